"""A clip's timeline: its buttons, its ruler, and a pin for each event."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ecs_village.core.geometry import clamp
from ecs_village.sim.clips import Clip, ClipEvent
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.text import Words
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.viewer.lists import short
from ecs_village.workbench.viewer.playhead import SPEEDS, Playhead
from ecs_village.workbench.widgets import Gui, Option, Spot, button, strip

HEIGHT = 116.0
BUTTONS = 32.0
"""The height of the top row."""
BUTTONS_WIDTH = 560.0
"""The rest of that row is free."""
_RULER, _PIN, _PIN_ROWS, _TEXT = 24.0, 24.0, 2, 15
_FLASH_S = 0.35
_TICKS_S = (0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0)


def caption(event: ClipEvent) -> str:
    """Its effect and sound. One with neither has only its sign."""
    return ", ".join(dict.fromkeys(short(name) for name in (event.effect, event.sound) if name))


def sign_of(event: ClipEvent) -> str:
    if event.hit or event.step:
        return "bolt" if event.hit else "slot_feet"
    return "star" if event.effect else "speaker" if event.sound else "diamond"


def color_of(event: ClipEvent) -> theme.Rgba:
    return theme.RED if event.hit else theme.GREEN_INK if event.step else theme.BLUE


def _described(words: Words, event: ClipEvent, clip: Clip) -> str:
    parts = [
        words("viewer_seconds", seconds=words.figure(event.at * clip.length, 2)),
        event.hit and words("viewer_event_hit"),
        event.step and words("viewer_event_step"),
        event.effect and words("viewer_event_effect", name=short(event.effect)),
        event.sound and words("viewer_event_sound", name=short(event.sound)),
        event.bone and words("viewer_event_bone", name=event.bone),
    ]
    return " · ".join(part for part in parts if part)


def _away(x: float, box: Box) -> float:
    return abs(box.x - x)


def _clear_of(pins: Iterable[Box], box: Box, lane: Box, *, rightwards: bool) -> Box:
    """The first free place along its row, going the other way if that is past the end."""
    row = sorted((each for each in pins if each.y == box.y), key=lambda each: each.x)
    for way in (rightwards, not rightwards):
        x = box.x
        for each in row if way else reversed(row):
            if each.x < x + box.width + 2 and x < each.right + 2:
                x = each.right + 2 if way else each.x - box.width - 2
        if lane.x - 1 <= x <= lane.right - box.width + 1:
            break
    return Box(x, box.y, box.width, box.height)


def _on_enter(do: Callable[[], None]) -> Callable[[str], bool]:
    """For a widget that takes the mouse in its own way."""

    def keys(chord: str) -> bool:
        if chord == "enter":
            do()
        return chord == "enter"

    return keys


class Timeline:
    def __init__(self, playhead: Playhead) -> None:
        self.selected: int | None = None
        self.on_select: Callable[[int], None] | None = None
        self.on_move: Callable[[int, float], None] | None = None
        self.on_add: Callable[[float], None] | None = None
        self.track = Box(0, 0, 1, 1)
        """From the clip's start to its end, as last drawn."""
        self._playhead = playhead
        self._grip = 0.0
        """From the pointer to the time of the pin that it holds."""
        self._flashes: dict[ClipEvent, float] = {}

    def notice(self, dt: float, passed: Sequence[ClipEvent]) -> None:
        """A pin lights up as its event happens."""
        fading = {event: left - dt / _FLASH_S for event, left in self._flashes.items()}
        self._flashes = {event: left for event, left in fading.items() if left > 0} | dict.fromkeys(passed, 1.0)

    def draw(self, gui: Gui, box: Box, clip: Clip, events: Sequence[ClipEvent]) -> None:
        canvas, head = gui.canvas, self._playhead
        self._buttons(gui, Box(box.x, box.y, BUTTONS_WIDTH, BUTTONS), clip)
        lane = Box(box.x, box.y + BUTTONS + 6, box.width, box.height - BUTTONS - 6)
        self.track = Box(lane.x + _PIN / 2, lane.y, lane.width - _PIN, lane.height)
        look = gui.add(
            Spot("timeline", lane, press=self._press, drag=self._scrub, adjust=head.step, keys=_on_enter(head.toggle))
        )
        canvas.panel(lane, theme.ROW, 8)
        if look.focused:
            canvas.panel(lane, theme.GOLD, 8, border=2)
        self._ruler(canvas, gui.ui.words, clip)
        x = self._x_of(head.phase)
        canvas.panel(Box(x - 1, lane.y, 2, lane.height), theme.INK)
        canvas.sign("triangle", x, lane.y + 3, 16, theme.INK, math.pi)
        captions = [caption(event) for event in events]
        boxes, crowded = self._laid_out(canvas, lane, events, captions)
        if crowded:
            captions = [""] * len(events)
            boxes, _ = self._laid_out(canvas, lane, events, captions)
        for event, pin in zip(events, boxes, strict=True):
            top = lane.y + _RULER - 8
            canvas.panel(Box(self._x_of(event.at) - 1, top, 2, pin.y - top + 2), color_of(event))
        for index, (event, pin, text) in enumerate(zip(events, boxes, captions, strict=True)):
            self._pin(gui, index, event, pin, text, _described(gui.ui.words, event, clip))

    def _buttons(self, gui: Gui, row: Box, clip: Clip) -> None:
        words, head = gui.ui.words, self._playhead
        buttons: tuple[tuple[str, str, Callable[[], None]], ...] = (
            ("step_back", "step_back", partial(head.step, -1)),
            ("play", "pause" if head.playing else "play", head.toggle),
            ("step_on", "step_on", partial(head.step, 1)),
        )
        for index, (key, sign, press) in enumerate(buttons):
            place = Box(row.x + 44 * index, row.y, 40, row.height)
            button(gui, place, "", press, sign=sign, key=key, tip=words(f"viewer_{key}"))
        speeds = [Option(str(speed), words("viewer_speed", percent=round(speed * 100))) for speed in SPEEDS]
        strip(gui, Box(row.x + 140, row.y, 268, row.height), speeds, str(head.speed), self._slow)
        now, length = words.figure(head.phase * clip.length, 2), words.figure(clip.length, 2)
        text = words("viewer_time", now=now, length=length)
        gui.canvas.text(text, row.x + 420, row.middle_y, theme.SMALL, theme.INK, bold=True, width=row.width - 420)

    def _slow(self, speed: str) -> None:
        self._playhead.speed = float(speed)

    def _ruler(self, canvas: Canvas, words: Words, clip: Clip) -> None:
        track = self.track
        step = next((each for each in _TICKS_S if each / clip.length * track.width > 64), clip.length / 8)
        for count in range(int(clip.length / step + 1e-6) + 1):
            x = self._x_of(count * step / clip.length)
            canvas.panel(Box(x - 0.5, track.y + 4, 1, track.height - 8), theme.faded(theme.GREY, 0.35))
            if x + 40 < track.right:
                canvas.text(words.figure(count * step, 2 if step < 1 else 0), x + 5, track.y + 12, 14, theme.GREY)

    def _laid_out(
        self, canvas: Canvas, lane: Box, events: Sequence[ClipEvent], captions: list[str]
    ) -> tuple[list[Box], bool]:
        """Each pin's box, and whether any had to be pushed aside. Pins are pushed towards the middle."""
        boxes: dict[int, Box] = {}
        crowded = False
        for index in sorted(range(len(events)), key=lambda each: -abs(events[each].at - 0.5)):
            width = _PIN + (canvas.measure(captions[index], _TEXT) + 8 if captions[index] else 0)
            x = min(self._x_of(events[index].at) - _PIN / 2, lane.right - width)
            rows = (Box(x, lane.y + _RULER + row * (_PIN + 2), width, _PIN) for row in range(_PIN_ROWS))
            places = [_clear_of(boxes.values(), box, lane, rightwards=events[index].at < 0.5) for box in rows]
            boxes[index] = min(places, key=partial(_away, x))
            crowded |= boxes[index].x != x
        return [boxes[index] for index in range(len(events))], crowded

    def _pin(self, gui: Gui, index: int, event: ClipEvent, box: Box, text: str, tip: str) -> None:
        take = partial(self._take, index, event)
        drag = partial(self._drag, index) if self.on_move else None
        spot = Spot(
            f"event{index}", box, press=take, drag=drag, keys=_on_enter(partial(self._visit, index, event)), tip=tip
        )
        look, canvas = gui.add(spot), gui.canvas
        if index == self.selected or look.focused or look.hovered:
            canvas.panel(box.grown(3), theme.GOLD if index == self.selected else theme.WHITE, 9)
        canvas.panel(box, theme.mixed(color_of(event), theme.GOLD, self._flashes.get(event, 0.0)), 7)
        canvas.sign(sign_of(event), box.x + _PIN / 2, box.middle_y, 15, theme.WHITE)
        if text:
            canvas.text(text, box.x + _PIN, box.middle_y, _TEXT, theme.WHITE)

    def _x_of(self, phase: float) -> float:
        return self.track.x + phase * self.track.width

    def _phase_at(self, x: float) -> float:
        return clamp((x - self.track.x) / self.track.width, 0.0, 1.0)

    def _press(self, pointer: Pointer) -> None:
        self._playhead.playing = False
        self._playhead.jump(self._phase_at(pointer.place[0]))
        if pointer.double and self.on_add:
            self.on_add(self._playhead.phase)

    def _scrub(self, pointer: Pointer) -> None:
        self._playhead.seek(self._phase_at(pointer.place[0]))

    def _visit(self, index: int, event: ClipEvent) -> None:
        self._playhead.arrive(event.at)
        if self.on_select:
            self.on_select(index)

    def _take(self, index: int, event: ClipEvent, pointer: Pointer) -> None:
        self._grip = self._x_of(event.at) - pointer.place[0]
        self._visit(index, event)

    def _drag(self, index: int, pointer: Pointer) -> None:
        if self.on_move and pointer.dragged:
            self._playhead.jump(self._phase_at(pointer.place[0] + self._grip))
            self.on_move(index, self._playhead.phase)
