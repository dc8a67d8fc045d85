"""Drawing for the interface. Lengths are pixels at 720p, and everything scales with the window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypeVar, cast

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.ui import icons
from ecs_village.ui.atlas import Atlas, Uv, text_width
from ecs_village.ui.clipping import clip_quads
from ecs_village.ui.theme import CREAM, SHADOW, SMALL, WHITE, Rgba
from ecs_village.view.cast import dye_of
from ecs_village.view.overlay import PAINT, QUAD_FLOATS, Figure, Overlay, Paint, Picture, Portrait

FULL_ROOM = 1180.0, 720.0
"""The least room that a screen has at the usual scale."""
_NO_UV = (0.0, 0.0, 1.0, 1.0)
_STICKERS_A_FRAME = 4
_SQUEEZED = 0.75

_T = TypeVar("_T")

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle_x(self) -> float:
        return self.x + self.width / 2

    @property
    def middle_y(self) -> float:
        return self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def meets(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def around(x: float, y: float, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(x - width / 2, y - height / 2, width, height)


@dataclass(frozen=True, slots=True)
class Hotspot:
    box: Box
    click: Callable[[], None]
    hover: Callable[[], None] | None = None


@dataclass(frozen=True, slots=True)
class Label:
    """A piece of text as it was drawn."""

    text: str
    box: Box
    color: Rgba


@dataclass(frozen=True, slots=True)
class _Kept:
    stamp: object
    quads: Array
    hotspots: list[Hotspot]
    labels: list[Label]
    result: Any


def scale_for(size: tuple[int, int], wanted: float = 1.0, room: tuple[float, float] = FULL_ROOM) -> float:
    """Pixels to a unit: `wanted` times the usual, or as near to that as leaves `room`.

    In a window under 720p the text keeps its size, and the margins give way first.
    """
    usual = min(size[0] / FULL_ROOM[0], size[1] / FULL_ROOM[1])
    return min(max(usual, 1.0) * wanted, max(usual, min(size[0] / room[0], size[1] / room[1])))


class Canvas:
    """Collects one frame's quads, and the places in it that answer the mouse."""

    def __init__(
        self, assets: Assets, atlas: Atlas, size: tuple[int, int], scale: float | None = None, *, still: bool = False
    ) -> None:
        self.size = size
        self.scale = scale or scale_for(size)
        self.motion = 0.0 if still else 1.0
        """Multiplies whatever slides, shakes, turns or flashes for show."""
        self.width, self.height = size[0] / self.scale, size[1] / self.scale
        self.opacity = 1.0
        self.hotspots: list[Hotspot] = []
        self.labels: list[Label] = []
        self.urgent: list[Box] = []
        """What no notice may hide, even for a moment."""
        self._assets, self._atlas = assets, atlas
        self._overlay = Overlay(atlas.picture)
        self._stickers_left = _STICKERS_A_FRAME
        self._runs: list[Array] = []
        self._loose: list[tuple[float, ...]] = []

    def finish(self) -> Overlay:
        self._end_run()
        if self._runs:
            self._overlay.quads = np.concatenate(self._runs)
        return self._overlay

    def kept(self, name: str, stamp: object, draw: Callable[[], _T]) -> _T:
        """Calls `draw`, or repeats what it drew and returned last time if `stamp`, all it depends on, is the same."""
        self._end_run()
        stamp, kept = (stamp, self.size, self.scale, self.opacity), self._atlas.drawings.get(name)
        if isinstance(kept, _Kept) and kept.stamp == stamp:
            self._runs.append(kept.quads)
            self.hotspots += kept.hotspots
            self.labels += kept.labels
        else:
            runs, hotspots, labels = len(self._runs), len(self.hotspots), len(self.labels)
            result = draw()
            self._end_run()
            quads = np.concatenate([np.zeros((0, QUAD_FLOATS), np.float32), *self._runs[runs:]])
            kept = self._atlas.drawings[name] = _Kept(
                stamp, quads, self.hotspots[hotspots:], self.labels[labels:], result
            )
        return cast("_T", kept.result)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """What is drawn meanwhile is cut off at the edges of the box."""
        self._end_run()
        runs, labels, s = len(self._runs), len(self.labels), self.scale
        yield
        self._end_run()
        if len(self._runs) > runs:
            corners = (round(box.x * s), round(box.y * s)), (round(box.right * s), round(box.bottom * s))
            self._runs[runs:] = [clip_quads(np.concatenate(self._runs[runs:]), *corners)]
        self.labels[labels:] = [each for each in self.labels[labels:] if box.y <= each.box.middle_y <= box.bottom]

    def _end_run(self) -> None:
        if self._loose:
            self._runs.append(np.array(self._loose, np.float32).reshape(-1, QUAD_FLOATS))
            self._loose = []

    def _quad(self, box: Box, uv: Uv, color: Rgba, radius: float, border: float, paint: Paint, turn: float) -> None:
        s = self.scale
        radius = min(radius, box.width / 2, box.height / 2)
        place = (box.x * s, box.y * s, box.width * s, box.height * s)
        self._loose.append((*place, *uv, *color[:3], color[3] * self.opacity, radius * s, border * s, paint, turn))

    def panel(self, box: Box, color: Rgba, radius: float = 0.0, *, border: float = 0.0, turn: float = 0.0) -> None:
        """Filled, or only an outline if it has a border."""
        self._quad(box, _NO_UV, color, radius, border, Paint.FLAT, turn)

    def sheet(self, box: Box, radius: float = 20) -> None:
        """The paper that a dialog or a card is written on."""
        self.panel(box.grown(3), SHADOW, radius + 3)
        self.panel(box, CREAM, radius)

    def tiles(self, rows: Array) -> None:
        """Many small turned rectangles at once. Each row is x and y of the middle, width, height, turn and a colour."""
        quads = np.zeros((len(rows), QUAD_FLOATS), np.float32)
        quads[:, :2], quads[:, 2:4] = (rows[:, :2] - rows[:, 2:4] / 2) * self.scale, rows[:, 2:4] * self.scale
        quads[:, 8:12], quads[:, 12], quads[:, 15] = rows[:, 5:] * (1, 1, 1, self.opacity), self.scale, rows[:, 4]
        self._end_run()
        self._runs.append(quads)

    def sign(self, name: str, x: float, y: float, side: float, color: Rgba, turn: float = 0.0) -> None:
        """Centred on x and y, and turned clockwise."""
        pixels = max(2, round(side * self.scale))
        uv = self._atlas.place(("sign", name, pixels), lambda: icons.sign(name, pixels))
        self._quad(around(x, y, side), uv, color, 0, 0, Paint.ATLAS, turn)

    def stamps(self, names: tuple[str, ...], usual_side: float, rows: Array) -> None:
        """Many signs at once. Each row is x and y of the middle, a side, an index into `names` and a colour."""
        pixels = max(2, round(usual_side * self.scale))
        uvs = [self._atlas.place(("sign", name, pixels), partial(icons.sign, name, pixels)) for name in names]
        quads = np.zeros((len(rows), QUAD_FLOATS), np.float32)
        quads[:, :2], quads[:, 2:4] = (rows[:, :2] - rows[:, 2:3] / 2) * self.scale, rows[:, 2:3] * self.scale
        quads[:, 4:8], quads[:, 8:12] = np.array(uvs)[rows[:, 3].astype(int)], rows[:, 4:] * (1, 1, 1, self.opacity)
        quads[:, PAINT] = Paint.ATLAS
        self._end_run()
        self._runs.append(quads)

    def icon(self, model: str, x: float, y: float, side: float) -> None:
        pixels = max(2, round(side * self.scale))
        uv = self._atlas.place(("model", model, pixels), lambda: icons.icon_of(self._assets, model, pixels))
        self._quad(around(x, y, side), uv, WHITE, 0, 0, Paint.ATLAS, 0)

    def has_sticker(self, model: str, side: float) -> bool:
        """Only a few are made in a frame, so that a full bag opens without a stall."""
        pixels = max(2, round(side * self.scale))
        if (key := ("sticker", model, pixels)) not in self._atlas and self._stickers_left:
            self._stickers_left -= 1
            self._atlas.place(key, lambda: icons.icon_of(self._assets, model, pixels, outlined=True))
        return key in self._atlas

    def sticker(self, model: str, x: float, y: float, side: float, zoom: float = 1.0) -> None:
        """A larger icon, which may be left out until a later frame."""
        if self.has_sticker(model, side):
            uv = self._atlas.place_of(("sticker", model, max(2, round(side * self.scale))))
            self._quad(around(x, y, side * zoom), uv, WHITE, 0, 0, Paint.ATLAS, 0)

    def map(self, box: Box, picture: Picture, uv: Uv, turn: float, radius: float | None = None) -> None:
        self._overlay.map = picture
        self._quad(box, uv, WHITE, box.width / 2 if radius is None else radius, 0, Paint.MAP, turn)

    def portrait(self, box: Box, model: str, heading: float, radius: float, dyes: tuple[str | None, ...] = ()) -> None:
        size = max(1, round(box.width * self.scale)), max(1, round(box.height * self.scale))
        self._overlay.portrait = Portrait(model, heading, size, tuple(dye_of(self._assets, dye) for dye in dyes))
        self._quad(box, _NO_UV, WHITE, radius, 0, Paint.PORTRAIT, 0)

    def figure(self, box: Box, figure: Figure, heading: float, radius: float) -> None:
        """A portrait of someone in a pose."""
        size = max(1, round(box.width * self.scale)), max(1, round(box.height * self.scale))
        self._overlay.portrait = Portrait(figure.model, heading, size, figure=figure)
        self._quad(box, _NO_UV, WHITE, radius, 0, Paint.PORTRAIT, 0)

    def _pixels(self, size: float) -> int:
        return max(4, round(size * self.scale))

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return text_width(text, self._pixels(size), bold) / self.scale

    def shortened(self, text: str, size: float, bold: bool, width: float) -> str:
        if self.measure(text, size, bold) <= width:
            return text
        while text and self.measure(text + "…", size, bold) > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def wrapped(self, text: str, size: float, width: float, most_lines: int = 99, *, bold: bool = False) -> list[str]:
        lines: list[str] = []
        for paragraph in text.splitlines():
            lines.append("")
            for word in paragraph.split():
                if lines[-1] and self.measure(f"{lines[-1]} {word}", size, bold) > width:
                    lines.append("")
                lines[-1] = f"{lines[-1]} {word}".lstrip()
                while len(lines[-1]) > 1 and self.measure(lines[-1], size, bold) > width:  # a long path, say
                    cut = max(1, len(self.shortened(lines[-1], size, bold, width)) - 1)
                    lines[-1:] = lines[-1][:cut], lines[-1][cut:]
        if len(lines) > most_lines > 0:
            lines[most_lines - 1] = self.shortened(" ".join(lines[most_lines - 1 : most_lines + 1]), size, bold, width)
        return lines[:most_lines]

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Rgba,
        *,
        bold: bool = False,
        align: Align = "left",
        width: float | None = None,
    ) -> float:
        """One line with its middle at y, made a little smaller and then shortened to fit `width`.

        Returns how wide it came out.
        """
        text = " ".join(text.splitlines())
        if width is not None:
            least = max(SMALL, size * _SQUEEZED)
            while size - 1 >= least and self.measure(text, size, bold) > width:
                size -= 1
            text = self.shortened(text, size, bold, width)
        wide = self.measure(text, size, bold)
        left = x - {"left": 0.0, "centre": wide / 2, "right": wide}[align]
        start, ink = (round(left * self.scale), round((y + size * 0.34) * self.scale)), color[3] * self.opacity
        self._end_run()
        self._runs.append(self._atlas.line_at(text, self._pixels(size), bold, *start, *color[:3], ink))
        self.labels.append(Label(text, Box(left, y - size / 2, wide, size), color))
        return wide
