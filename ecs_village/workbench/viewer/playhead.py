"""Where a clip has got to, and what it has gone past."""

import math
from collections.abc import Iterable

from ecs_village.core.geometry import clamp
from ecs_village.core.ticks import TICK_S
from ecs_village.sim.clips import Clip, ClipEvent

SPEEDS = (1.0, 0.5, 0.25, 0.1)
_LINGER_S = 0.6
"""A clip that does not loop holds its end for this long before it plays again."""


class Playhead:
    def __init__(self) -> None:
        self.phase = 0.0
        """From 0 to 1."""
        self.playing = True
        self.speed = 1.0
        self.length_s = 1.0
        self._swept = 0.0
        """How far it has gone forwards since events were last looked for."""
        self._lingered_s = 0.0

    def toggle(self) -> None:
        self.playing = not self.playing

    def jump(self, phase: float) -> None:
        """No events pass."""
        self.phase, self._swept, self._lingered_s = clamp(phase, 0.0, 1.0), 0.0, 0.0

    def seek(self, phase: float) -> None:
        """Pauses. Events pass on the way forwards."""
        phase = clamp(phase, 0.0, 1.0)
        self.phase, self._swept, self.playing = phase, max(0.0, self._swept + phase - self.phase), False

    def arrive(self, phase: float) -> None:
        """Pauses there. Only what happens at that very moment passes."""
        self.phase, self._swept, self.playing = phase, 1e-6, False

    def step(self, frames: int) -> None:
        """To a whole tick of the game, round the ends."""
        count = max(1, math.ceil(self.length_s / TICK_S - 1e-6))
        now = self.phase * self.length_s / TICK_S
        frame = (math.floor(now + 1e-6) if frames > 0 else math.ceil(now - 1e-6)) + frames
        phase = frame % count * TICK_S / self.length_s
        self._swept = self._swept + (phase - self.phase) % 1 if frames > 0 else 0.0
        self.phase, self.playing = phase, False

    def advance(self, dt: float, clip: Clip) -> None:
        self.length_s = clip.length
        if not self.playing:
            return
        gone = dt * self.speed / clip.length
        if not clip.loops and self.phase + gone >= 1 and self._lingered_s < _LINGER_S:
            self._lingered_s += dt
            self.phase, self._swept = 1.0, self._swept + 1 - self.phase
        else:
            self.phase, self._swept, self._lingered_s = (self.phase + gone) % 1, self._swept + gone, 0.0

    def passed(self, events: Iterable[ClipEvent]) -> list[ClipEvent]:
        """Since this was last asked."""
        swept, self._swept = self._swept, 0.0
        # The margin lets a step that ends just on an event count it, whatever the rounding.
        return [event for event in events if (self.phase - event.at + 1e-9) % 1 < swept]
