"""Cruise control and toggles: what stays on after the hand has let go."""

from ecs_village.ui.actions import Action
from ecs_village.ui.settings import Settings


class Latches:
    def __init__(self) -> None:
        self._push = 0.0
        self._sprint = False
        self.squared_up = False
        """Pulling back is then a step in a fight, and does not stop the pedalling."""

    def clear(self) -> None:
        self._push, self._sprint = 0.0, False

    def end_sprint(self) -> None:
        self._sprint = False

    def flip(self, action: Action) -> None:
        if action == Action.SPRINT:
            self._sprint = not self._sprint
        elif action == Action.FORWARD:
            self._push = 0.0 if self._push else 1.0

    def hold(self, settings: Settings, push: float, *, meant: bool, brake: bool) -> tuple[float, bool]:
        """The push to ride with, and whether a sprint is on. `meant` is false for a stick that is mostly steering."""
        if brake and not self.squared_up:
            self.clear()
        elif settings.cruise_control and meant:
            self._push = max(self._push, push)
        push = max(push, self._push)
        self._sprint = self._sprint and push > 0
        return push, self._sprint
