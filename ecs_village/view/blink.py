"""The fade that hides a leap from one place to another."""

from dataclasses import replace

from ecs_village.view.frame import Scene

_CLOSES_S, _OPENS_S = 0.16, 0.5
_LONGEST_STEP_S = 0.1
"""A frame that was held up by the new place must not use up the fade."""


class Blink:
    """The last picture of the old place darkens; the new place is first drawn in the dark, and then brightens."""

    def __init__(self) -> None:
        self._last: Scene | None = None
        self._closing = False
        self._dark = 0.0

    def begin(self) -> None:
        self._closing = self._last is not None

    def held(self, dt: float) -> Scene | None:
        """The old place, for as long as it shows. A frame that takes no time cuts straight to the new one."""
        if not (self._closing and self._last):
            return None
        self._closing = dt > 0 and self._dark < 1
        self._dark = min(1.0, self._dark + dt / _CLOSES_S) if dt else 0.0
        return replace(self._last, fade=self._dark) if self._closing else None

    def shown(self, scene: Scene, dt: float) -> Scene:
        scene.fade, self._last = self._dark, scene
        self._dark = max(0.0, self._dark - min(dt, _LONGEST_STEP_S) / _OPENS_S)
        return scene
