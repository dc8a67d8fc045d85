"""The `auto` preset: trades picture quality for frame rate, by watching how long frames take."""

from dataclasses import dataclass
from statistics import median

from ecs_village.view.renderer import Quality

_WATCH_S = 2.0
_FEWEST_FRAMES = 3
_FIRST_WAIT_S = 6.0
_WAIT_GROWTH = 8


@dataclass(frozen=True, slots=True)
class Rung:
    quality: Quality
    resolution: float
    """Scales each side of the scene. Changing only this is cheap, so each preset has a rung that does."""
    slowest_fps: float
    """Below this, the next rung down is used."""
    climb_fps: float
    """The rung below must reach this before this one is tried."""


LADDER = (
    Rung("low", 0.7, 0, 0),
    Rung("low", 1.0, 13, 18),
    Rung("medium", 0.7, 40, 57),
    Rung("medium", 1.0, 45, 57),
    Rung("high", 0.75, 48, 57),
    Rung("high", 1.0, 48, 57),
)


class Pacer:
    """A display's refresh rate hides spare time, so the only way to know that a rung fits is to try it.

    One that fails is left for longer each time, so the picture does not keep changing.
    """

    def __init__(self, first: Quality) -> None:
        self._at = max(index for index, rung in enumerate(LADDER) if rung.quality == first)
        self._frames: list[float] = []
        self._watched_s = self._fast_s = 0.0
        self._waits_s = [_FIRST_WAIT_S] * len(LADDER)

    @property
    def rung(self) -> Rung:
        return LADDER[self._at]

    def watch(self, dt: float) -> None:
        self._frames.append(dt)
        self._watched_s += dt
        if self._watched_s < _WATCH_S or len(self._frames) < _FEWEST_FRAMES:
            return
        fps, above = 1 / max(median(self._frames), 1e-6), self._at + 1  # the median, so that one hitch changes nothing
        spare = above < len(LADDER) and fps >= LADDER[above].climb_fps
        self._fast_s = self._fast_s + self._watched_s if spare else 0.0
        self._frames, self._watched_s = [], 0.0
        if fps < self.rung.slowest_fps:
            self._waits_s[self._at] *= _WAIT_GROWTH
            self._at -= 1
        elif spare and self._fast_s >= self._waits_s[above]:
            self._at, self._fast_s = above, 0.0
