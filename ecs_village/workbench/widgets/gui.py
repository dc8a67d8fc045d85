"""What lasts between frames of widgets that are drawn afresh in each: focus, hover, capture, scrolling and typing."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from ecs_village.core.geometry import Point
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.input_names import Device
from ecs_village.ui.screen import Interface
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets.typing import LONGEST, Typable, Typing, ask_text

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TIP_AFTER_S, _TIP_WIDTH = 0.5, 340


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a widget was drawn, and what it does. One that does nothing still keeps the mouse off the view."""

    key: str
    box: Box
    click: Callable[[], None] | None = None
    """Also Enter, and a pad's A."""
    press: Callable[[Pointer], None] | None = None
    drag: Callable[[Pointer], None] | None = None
    release: Callable[[Pointer], None] | None = None
    wheel: Callable[[int], None] | None = None
    """Up is positive."""
    adjust: Callable[[int], None] | None = None
    """Left and right, while it has the focus."""
    keys: Callable[[str], bool] | None = None
    """Is offered each key first while it has the focus, and says whether it took it."""
    typable: Typable | None = None
    tip: str = ""
    within: "Scrolled | None" = None

    @property
    def takes_focus(self) -> bool:
        return bool(self.click or self.adjust or self.keys or self.typable)

    @property
    def is_in_sight(self) -> bool:
        area = (self.within or self).box
        return self.box.bottom > area.y and self.box.y < area.bottom

    def holds(self, place: Point) -> bool:
        return self.box.holds(place) and (self.within is None or self.within.box.holds(place))


@dataclass(frozen=True, slots=True)
class Look:
    key: str
    """With a number after it, if an earlier widget had the same."""
    hovered: bool
    focused: bool
    """Only while the keys or a pad are moving the focus."""
    held: bool


@dataclass(slots=True, eq=False)
class Scrolled:
    box: Box
    offset: float = 0.0
    length: float = 0.0
    """Of what is in it."""

    def move_to(self, offset: float) -> None:
        self.offset = max(0.0, min(offset, self.length - self.box.height))

    def reveal(self, box: Box) -> None:
        self.move_to(self.offset + min(0.0, box.y - 4 - self.box.y) + max(0.0, box.bottom + 4 - self.box.bottom))


class Gui:
    canvas: Canvas
    """Of the frame that is being drawn."""

    def __init__(self, ui: Interface) -> None:
        self.ui = ui
        self.pointer = Pointer()
        self.seconds = 0.0
        self.spots: dict[str, Spot] = {}
        self.scrolls: dict[str, Scrolled] = {}
        self.within: Scrolled | None = None
        self.focus = self.hovered = self.held = ""
        self.shows_focus = self.covered = False
        self.typing: Typing | None = None
        self.grabbed = 0.0
        """For the held widget to remember something by, such as its value at the press."""
        self._hovered_at = 0.0

    def begin(self, canvas: Canvas, *, covered: bool = False) -> None:
        self.canvas, self.spots, self.within, self.covered = canvas, {}, None, covered
        self.hovered = "" if covered else self.hovered

    def add(self, spot: Spot) -> Look:
        key, count = spot.key, 1
        while key in self.spots:
            count += 1
            key = f"{spot.key} #{count}"
        self.spots[key] = spot if key == spot.key and not self.within else replace(spot, key=key, within=self.within)
        if self.typing and self.typing.key == key and spot.typable:
            self.typing.typable = spot.typable
        focused = self.shows_focus and key == self.focus
        return Look(key, key == self.hovered and not self.shows_focus, focused, key == self.held)

    def end(self) -> None:
        if self.typing and self.typing.key not in self.spots:
            self.typing = None
        self._hover()
        spot = self.spots.get(self.focus if self.shows_focus else self.hovered)
        if spot is None or not spot.is_in_sight:
            return
        if self.shows_focus:
            color = theme.GOLD if spot.key.startswith("hint ") else theme.INK
            with self.canvas.clipped((spot.within or spot).box.grown(2)):
                self.canvas.panel(spot.box.grown(2), color, 10, border=3)
        if spot.tip and not (self.held or self.typing) and self.seconds - self._hovered_at > _TIP_AFTER_S:
            self._draw_tip(spot)

    def _draw_tip(self, spot: Spot) -> None:
        canvas, lines = self.canvas, self.canvas.wrapped(spot.tip, theme.SMALL, _TIP_WIDTH, 8)
        width, height = max(canvas.measure(line, theme.SMALL) for line in lines) + 24, len(lines) * 22 + 14
        below = spot.box.bottom + 8
        x = max(4.0, min(spot.box.middle_x - width / 2, canvas.width - width - 4))
        y = below if below + height < canvas.height else spot.box.y - 8 - height
        canvas.panel(Box(x, y, width, height), theme.INK, 9)
        for index, line in enumerate(lines):
            canvas.text(line, x + 12, y + 18 + index * 22, theme.SMALL, theme.CREAM)

    def under_pointer(self) -> list[Spot]:
        """The topmost first."""
        place = self.pointer.place
        return [spot for spot in reversed(self.spots.values()) if spot.holds(place)]

    def _hover(self) -> None:
        key = self.held or ("" if self.pointer.down else next((spot.key for spot in self.under_pointer()), ""))
        if key != self.hovered:
            self.hovered, self._hovered_at = key, self.seconds

    def move(self) -> None:
        self.shows_focus = False
        self._hover()
        if (spot := self.spots.get(self.held)) and spot.drag:
            spot.drag(self.pointer)

    def press(self) -> bool:
        """Whether it was on a widget or a panel."""
        spot = next(iter(self.under_pointer()), None)
        if self.typing and (spot is None or spot.key != self.typing.key):
            self.stop_typing()
        self.shows_focus = False
        self.held, self.focus = spot.key if spot else "", spot.key if spot and spot.takes_focus else ""
        if spot and spot.press:
            spot.press(self.pointer)
        return spot is not None

    def release(self) -> None:
        spot, self.held = self.spots.get(self.held), ""
        if spot and spot.release:
            spot.release(self.pointer)
        if spot and spot.holds(self.pointer.place) and not (spot.drag and self.pointer.dragged):
            self._activate(spot)

    def wheel(self, notches: int) -> bool:
        spots = self.under_pointer()
        if turn := next((spot.wheel for spot in spots if spot.wheel), None):
            if self.typing and not self.typing.typable.live:  # its field may scroll out of being drawn
                self.stop_typing()
            turn(notches)
        return bool(spots)

    def _activate(self, spot: Spot) -> None:
        self._hovered_at = math.inf  # its tip would cover what the press brings up
        if spot.click:
            spot.click()
        elif spot.typable and self.ui.inputs.device == Device.PAD:
            ask_text(self.ui, self.ui.words("type_it"), spot.typable.text, spot.typable.enter, LONGEST)
        elif spot.typable:
            self.start_typing(spot.key)

    def start_typing(self, key: str) -> None:
        if self.typing and self.typing.key == key:
            self.typing.selected = False
        elif (spot := self.spots.get(key)) and spot.typable:
            self.stop_typing()
            self.focus, self.typing = key, Typing(key, spot.typable)

    def stop_typing(self) -> None:
        """Hands over what was typed."""
        typing, self.typing = self.typing, None
        if typing:
            typing.finish()

    def key(self, chord: str) -> bool:
        """A key such as `down` or `shift+tab`, or what a pad's button amounts to. Returns whether it did anything."""
        spot = self.spots.get(self.focus)
        if spot and spot.keys and spot.keys(chord):
            return True
        if self.typing:
            if self.typing.press(chord):
                return True
            if chord == "escape":
                self.typing = None
            elif chord in ("enter", "tab", "shift+tab", "up", "down"):
                self.stop_typing()
            if chord in ("escape", "enter"):
                return True
        if chord == "enter" and spot:
            self._activate(spot)
        elif chord in ("left", "right") and spot and spot.adjust:
            spot.adjust(_STEPS[chord][0])
        elif chord in ("tab", "shift+tab", "enter") or chord in _STEPS:
            self._go_to(self._beside(spot, *_STEPS[chord]) if spot and chord in _STEPS else self._next(chord))
        else:
            return False
        self.shows_focus = True
        return True

    def _next(self, chord: str) -> Spot | None:
        keys = [key for key, spot in self.spots.items() if spot.takes_focus]
        step = -1 if chord == "shift+tab" else 1
        index = keys.index(self.focus) + step if self.focus in keys else min(0, step)
        return self.spots[keys[index % len(keys)]] if keys else None

    def _beside(self, start: Spot, right: int, down: int) -> Spot | None:
        """The nearest in that direction. A scrolled panel is left only at its end."""

        def cost(spot: Spot) -> tuple[bool, float]:
            box, here = spot.box, start.box
            across = (
                max(0.0, box.x - here.right, here.x - box.right),
                max(0.0, box.y - here.bottom, here.y - box.bottom),
            )
            along, aside = across if right else across[::-1]
            leaves = bool(down) and spot.within is not start.within
            return leaves, along + 3 * aside + math.dist((box.x, box.y), (here.x, here.y)) / 100

        def lies_there(spot: Spot) -> bool:
            box, here = spot.box, start.box
            gaps = {(1, 0): box.x - here.right, (-1, 0): here.x - box.right, (0, 1): box.y - here.bottom}
            seen = spot.within is start.within or spot.holds((box.middle_x, box.middle_y))
            return spot.takes_focus and seen and gaps.get((right, down), here.y - box.bottom) > -3

        return min(filter(lies_there, self.spots.values()), key=cost, default=None)

    def _go_to(self, spot: Spot | None) -> None:
        if spot:
            self.focus, self._hovered_at = spot.key, self.seconds
            self.ui.host.cue("move")
            if spot.within:
                spot.within.reveal(spot.box)
