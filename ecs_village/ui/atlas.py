"""One texture that holds every letter and icon in use, drawn at the size it is shown."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial

import numpy as np
from fontpkg_atkinson_hyperlegible import ROOT
from PIL import Image, ImageDraw, ImageFont

from ecs_village.core.arrays import Array, frozen
from ecs_village.view.overlay import QUAD_FLOATS, Paint, Picture

Uv = tuple[float, float, float, float]


class AtlasFull(Exception):
    """Draw the frame again on a new atlas."""


@lru_cache(maxsize=64)
def _font(pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = ROOT / "files" / f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=16384)
def _advance(letter: str, following: str, pixels: int, bold: bool) -> float:
    """Including the kerning against the next letter."""
    font = _font(pixels, bold)
    return font.getlength(letter + following) - font.getlength(following)


@lru_cache(maxsize=4096)
def _bounds(letter: str, pixels: int, bold: bool) -> tuple[int, ...]:
    return tuple(map(int, _font(pixels, bold).getbbox(letter, anchor="ls")))


@lru_cache(maxsize=4096)
def text_width(text: str, pixels: int, bold: bool) -> float:
    return sum(_advance(letter, text[index + 1 : index + 2], pixels, bold) for index, letter in enumerate(text))


@lru_cache(maxsize=4096)
def _glyph(letter: str, pixels: int, bold: bool) -> Image.Image:
    """Kept, since every reload and resize begins a new atlas."""
    left, top, right, bottom = _bounds(letter, pixels, bold)
    image = Image.new("RGBA", (right - left, bottom - top), (255, 255, 255, 0))
    ImageDraw.Draw(image).text((-left, -top), letter, "white", _font(pixels, bold), anchor="ls")
    return image


class Atlas:
    def __init__(self, side: int) -> None:
        self.side = side
        self.picture = Picture(np.zeros((side, side, 4), np.uint8))
        self.drawings: dict[str, object] = {}
        """What a canvas keeps between frames. It points into this atlas, and so goes with it."""
        self._places: dict[Hashable, Uv] = {}
        self._x = self._y = self._shelf = 0
        self.line = lru_cache(maxsize=2048)(self._line)
        self.line_at = lru_cache(maxsize=512)(self._line_at)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._places

    def place_of(self, key: Hashable) -> Uv:
        return self._places[key]

    def place(self, key: Hashable, draw: Callable[[], Image.Image]) -> Uv:
        if key not in self._places:
            image = draw().convert("RGBa")
            width, height = image.size
            if self._x + width + 2 > self.side:
                self._x, self._y, self._shelf = 0, self._y + self._shelf, 0
            if self._y + height + 2 > self.side or width + 2 > self.side:
                raise AtlasFull
            x, y = self._x + 1, self._y + 1
            self.picture.pixels[y : y + height, x : x + width] = np.asarray(image)
            self.picture.revision += 1
            self._x, self._shelf = self._x + width + 2, max(self._shelf, height + 2)
            self._places[key] = x / self.side, y / self.side, (x + width) / self.side, (y + height) / self.side
        return self._places[key]

    def _line_at(self, text: str, pixels: int, bold: bool, x: int, y: int, *color: float) -> Array:
        """Most text stands still from one frame to the next."""
        quads = self.line(text, pixels, bold).copy()
        quads[:, :2] += x, y
        quads[:, 8:12] = color
        return frozen(quads)

    def _line(self, text: str, pixels: int, bold: bool) -> Array:
        """White quads for a line whose baseline starts at the origin."""
        pen, quads = 0.0, []
        for index, letter in enumerate(text):
            left, top, right, bottom = _bounds(letter, pixels, bold)
            if right > left and bottom > top:
                uv = self.place((letter, pixels, bold), partial(_glyph, letter, pixels, bold))
                quads.append(
                    (round(pen) + left, top, right - left, bottom - top, *uv, 1, 1, 1, 1, 0, 0, Paint.ATLAS, 0)
                )
            pen += _advance(letter, text[index + 1 : index + 2], pixels, bold)
        return np.array(quads, np.float32).reshape(-1, QUAD_FLOATS)
