"""The weight of a blow: a moment's slowing, a flash on whoever took it, and a jolt of the camera."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.fighting.blows import Blocked, Struck
from ecs_village.sim.health import Slain
from ecs_village.view.frame import Camera

_CRAWL, _CATCHING_UP = 0.06, 0.3
"""The game's pace during a pause, and how much faster it runs afterwards until it is back in step with the clock."""
_MOST_BEHIND_S = 0.4
_FLASH_S, _JOLT_S = 0.2, 0.28


class Impacts:
    def __init__(self, player: Entity) -> None:
        self._player = player
        self._pause_s = self._behind_s = 0.0
        self._jolt_m, self._jolted_s = 0.0, _JOLT_S
        self.flashes: dict[Entity, float] = {}
        """From 1, for one who has just been struck, down to 0."""

    def notice(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Struck(entity, by, _, _, telling):
                    self.flashes[entity] = 1.0
                    if self._player in (entity, by):
                        self._jar(0.13 if telling else 0.07, 0.13 if telling or entity == self._player else 0.05)
                case Blocked(entity, by) if self._player in (entity, by):
                    self._jar(0.11, 0.07)
                case Slain(entity, by) if self._player in (entity, by):
                    self._jar(0.22, 0.13)

    def _jar(self, pause_s: float, jolt_m: float) -> None:
        self._pause_s = max(self._pause_s, min(pause_s, _MOST_BEHIND_S - self._behind_s))
        self._jolt_m, self._jolted_s = jolt_m, 0.0

    def pace(self, dt: float) -> float:
        """The game's seconds for this frame. What a pause holds back is paid back, so no pedal stroke is lost."""
        self._jolted_s += dt
        self.flashes = {who: left - dt / _FLASH_S for who, left in self.flashes.items() if left > dt / _FLASH_S}
        paused_s = min(dt, self._pause_s)
        held_s, repaid_s = paused_s * (1 - _CRAWL), min(self._behind_s, (dt - paused_s) * _CATCHING_UP)
        self._pause_s -= paused_s
        self._behind_s += held_s - repaid_s
        return dt - held_s + repaid_s

    def jolted(self, camera: Camera) -> Camera:
        if self._jolted_s >= _JOLT_S:
            return camera
        metres, angle, (x, y, z) = (
            self._jolt_m * (1 - self._jolted_s / _JOLT_S) ** 2,
            self._jolted_s * 60,
            camera.target,
        )
        aside = math.sin(angle * 0.7) * metres * 0.6
        return replace(camera, target=(x + aside, y + math.cos(angle) * metres, z - aside))
