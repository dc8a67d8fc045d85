"""The block button: a tap gives a short guard, and with toggles on, one that stays up."""

from ecs_village.input.presses import LONG_PRESS_S

TAP_S = 0.9
"""Long enough for a tap at the start of a quick wind-up to meet its blow."""


class Guarding:
    def __init__(self) -> None:
        self._left_s = self._held_s = 0.0
        self._latched = self._spent = False

    def press(self, *, toggles: bool) -> None:
        if self._latched:
            self.lower()
        else:
            self._left_s, self._latched, self._spent = TAP_S, toggles, False

    def lower(self) -> None:
        """A button that is still down counts for nothing until it is pressed again."""
        self._left_s, self._latched, self._spent = 0.0, False, True

    def strike(self) -> None:
        """A button that is still down raises the guard again after the blow."""
        self._left_s, self._latched = 0.0, False

    def hold(self, dt: float, *, down: bool) -> bool:
        """Whether the guard is up. One that was held for long goes down with its button, toggles or not."""
        self._held_s = self._held_s + dt if down else 0.0
        if self._held_s > LONG_PRESS_S:
            self._left_s, self._latched = 0.0, False
        raised = self._latched or self._left_s > 0 or (down and not self._spent)
        self._left_s = max(0.0, self._left_s - dt)
        return raised
