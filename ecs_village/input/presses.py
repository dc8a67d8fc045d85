"""Presses in time: short and long ones, and the repeat of a held button."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ecs_village.ui.actions import FIGHT_BUTTONS, REPEATING, Action, Context
from ecs_village.ui.input_names import LONG

REPEAT_AFTER_S = 0.4
REPEAT_EVERY_S = 0.1
LONG_PRESS_S = 0.4


def long_form(source: str) -> str:
    return source.replace(":", f":{LONG}", 1)


@dataclass(slots=True)
class _Timer:
    source: str
    context: Context
    in_s: float


class Presses:
    """Turns buttons going down and up into the inputs that they amount to, such as `pad:lb` or `pad:long lb`."""

    def __init__(self, meaning: Callable[[Context, str], Action | None]) -> None:
        self._meaning = meaning
        self.held_long: set[str] = set()
        self._undecided: dict[str, _Timer] = {}
        self._repeat: _Timer | None = None
        self._fresh: set[str] = set()
        """Pressed in this frame, whose time has not begun to count."""

    def down(self, source: str, context: Context, *, may_be_long: bool = False) -> Iterator[str]:
        """A button that has a long press too, or that may begin a drag, waits to see which it is."""
        self._fresh.add(source)
        if may_be_long or self._meaning(context, long_form(source)):
            self._undecided[source] = _Timer(source, context, LONG_PRESS_S)
        elif source.startswith("mouse:") and self._meaning(context, source) not in FIGHT_BUTTONS:
            self._undecided[source] = _Timer(source, context, float("inf"))
        else:
            if action := self._meaning(context, source):
                self._repeat = _Timer(source, context, REPEAT_AFTER_S) if action in REPEATING else None
            yield source

    def up(self, source: str, context: Context) -> Iterator[str]:
        timer = self._undecided.get(source)
        self.forget(source)
        if timer and timer.context == context:
            yield source

    def forget(self, source: str) -> None:
        self._undecided.pop(source, None)
        self.held_long.discard(long_form(source))
        if self._repeat and self._repeat.source in (source, long_form(source)):
            self._repeat = None

    def wait(self, dt: float, context: Context) -> list[str]:
        due = []
        fresh, self._fresh = self._fresh, set()
        if self._repeat and self._repeat.context != context:
            self._repeat = None
        if (repeat := self._repeat) and repeat.source not in fresh:
            repeat.in_s -= dt
            if repeat.in_s <= 1e-9:
                repeat.in_s = REPEAT_EVERY_S
                due.append(repeat.source)
        for source, timer in list(self._undecided.items()):
            timer.in_s -= 0.0 if source in fresh else dt
            if timer.context != context:
                del self._undecided[source]
            elif timer.in_s <= 1e-9:
                del self._undecided[source]
                self.held_long.add(long := long_form(source))
                due.append(long)
                if self._meaning(context, long) in REPEATING:
                    self._repeat = _Timer(long, context, REPEAT_AFTER_S)
        return due
