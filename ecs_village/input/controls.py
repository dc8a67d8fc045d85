"""Turns named inputs into actions and axes."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ecs_village.core.geometry import Point
from ecs_village.input.bindings import DEFAULTS, EVERYWHERE, REPEATING
from ecs_village.sim.riding.rider import STEADY_EFFORT
from ecs_village.ui.actions import Action, Axes, Context, Glyph
from ecs_village.ui.settings import Settings

REPEAT_AFTER_S = 0.4
REPEAT_EVERY_S = 0.1
_STICK_RADIANS_PER_S = 2.6
_DRAG_RADIANS = 3.5
"""For a drag as long as the window is high."""
_BRAKE_FROM = 0.5


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Pointed:
    pixel: Point
    clicked: bool = False


@dataclass(slots=True)
class _Repeat:
    source: str
    context: Context
    action: Action
    in_s: float = REPEAT_AFTER_S


class Controls:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.on_pad = False
        """Whether a pad was the last thing touched."""
        self.ignored: frozenset[str] = frozenset()
        """Inputs that do nothing, such as the key that a bike types."""
        self._held: dict[str, float] = {}
        self._tapped: set[str] = set()
        self._queue: deque[str | Typed | Pointed] = deque()
        self._repeat: _Repeat | None = None
        self._dragged = (0.0, 0.0)
        self._actions = {
            context: EVERYWHERE | {source: action for action, sources in actions.items() for source in sources}
            for context, actions in DEFAULTS.items()
        }

    def press(self, source: str) -> None:
        if source not in self._held and source not in self.ignored:
            self._held[source] = 1.0
            self._tapped.add(source)
            self._queue.append(source)
            self.on_pad = source.startswith("pad:")

    def release(self, source: str) -> None:
        self._held.pop(source, None)

    def tap(self, source: str) -> None:
        self.press(source)
        self.release(source)

    def release_all(self, device: str) -> None:
        """For a pad that is unplugged, or a window that loses the keyboard."""
        self._held = {source: value for source, value in self._held.items() if not source.startswith(f"{device}:")}

    def tilt(self, stick: str, x: float, y: float) -> None:
        """A stick's raw position, with y up. The dead zone is round, and the travel beyond it starts from zero."""
        length, dead = math.hypot(x, y), self.settings.dead_zone / 100
        scale = min(1.0, (length - dead) / (0.95 - dead)) / length if length > dead else 0.0
        for direction, value in (("right", x), ("left", -x), ("up", y), ("down", -y)):
            self._held[f"pad:{stick}_{direction}"] = max(0.0, value * scale)
        self.on_pad = self.on_pad or scale > 0

    def drag(self, right: float, up: float) -> None:
        """In window heights."""
        self._dragged = self._dragged[0] + right, self._dragged[1] + up

    def post(self, event: Typed | Pointed) -> None:
        if (
            isinstance(event, Pointed)
            and self._queue
            and isinstance(last := self._queue[-1], Pointed)
            and not last.clicked
        ):
            self._queue.pop()
        self._queue.append(event)

    def events(self, dt: float, context: Callable[[], Context]) -> Iterator[Action | Typed | Pointed]:
        """In the order they happened. Each may open a screen, so the context is asked for each."""
        fresh = False
        while self._queue:
            event = self._queue.popleft()
            if self._is_ignored(event):
                continue
            if not isinstance(event, str):
                yield event
            elif action := self._actions[context()].get(event):
                self._repeat, fresh = _Repeat(event, context(), action) if action in REPEATING else None, True
                yield action
        repeat = self._repeat
        if repeat and (repeat.source not in self._held or repeat.context != context()):
            self._repeat = None
        elif repeat and not fresh:
            repeat.in_s -= dt
            if repeat.in_s <= 1e-9:
                repeat.in_s = REPEAT_EVERY_S
                yield repeat.action

    def _is_ignored(self, event: object) -> bool:
        """A bike's key may be known as such only after it was pressed, and types as well as presses."""
        if isinstance(event, Typed):
            return f"key:{event.text.lower().replace(' ', 'space')}" in self.ignored
        return isinstance(event, str) and event in self.ignored

    def axes(self, dt: float, context: Context) -> Axes:
        """Call once a frame. A key that went down and up within the frame counts as held for it."""
        bindings, tapped = DEFAULTS[context], self._tapped

        def value(action: Action) -> float:
            sources = bindings.get(action, ())
            return max((1.0 if source in tapped else self._held.get(source, 0.0) for source in sources), default=0.0)

        right, ahead = value(Action.RIGHT) - value(Action.LEFT), value(Action.FORWARD) - value(Action.BRAKE)
        speed, flip = self.settings.look_speed / 100, -1 if self.settings.invert_look else 1
        stick = _STICK_RADIANS_PER_S * dt
        look_right = (value(Action.LOOK_RIGHT) - value(Action.LOOK_LEFT)) * stick + self._dragged[0] * _DRAG_RADIANS
        look_up = (value(Action.LOOK_UP) - value(Action.LOOK_DOWN)) * stick / 2 + self._dragged[1] * _DRAG_RADIANS
        self._tapped, self._dragged = set(), (0.0, 0.0)
        # A stick pushed forward and to the side is still pushed all the way, so steering costs no speed.
        push = min(1.0, math.hypot(ahead, right), ahead * 3) if ahead > 0 else 0.0
        brake = value(Action.BRAKE) > _BRAKE_FROM
        return Axes(
            move=(right, ahead),
            look=(look_right * speed, look_up * speed * flip),
            effort=push * STEADY_EFFORT,
            brake=brake,
            sprint=value(Action.SPRINT) > 0 and push > 0,
        )

    def glyph(self, context: Context, action: Action, *, on_pad: bool | None = None) -> Glyph | None:
        on_pad = self.on_pad if on_pad is None else on_pad
        for source in DEFAULTS[context].get(action, ()):
            device, _, part = source.partition(":")
            if device == ("pad" if on_pad else "key"):
                return Glyph(part, on_pad)
        return None
