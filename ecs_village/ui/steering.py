"""Shares the steering between the player's hand and the trail."""

from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.riding.trail import looking_m, trail_steer
from ecs_village.sim.strokes import is_stuck, pushes_on
from ecs_village.sim.things import Position
from ecs_village.ui.maps.ways import Way
from ecs_village.ui.play import Play

_REAL_FROM = 0.3
"""Less than this is only a nudge."""
_LEAN_S = 4.0
"""How long a nudge waits for a fork."""
_STEP = 0.05
"""Coarse steps keep replays short."""
_PATIENCE_S, _TURNING_ON_S = 0.5, 0.3
"""A rider who has been stuck for the first is turned until free, and on for the second, so as not to go back in."""


class Steering:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._lean = self._lean_s = self._stuck_s = self._freeing_s = 0.0

    def steer(self, dt: float, hand: float, *, assisted: bool, way: Way | None = None) -> float:
        self._lean_s -= dt
        if hand:
            self._lean, self._lean_s = 1.0 if hand > 0 else -1.0, _LEAN_S
        if not assisted or abs(hand) >= _REAL_FROM:
            self._stuck_s = self._freeing_s = 0.0
            return hand
        if self._frees(dt):
            return self._lean or 1.0
        world, player, lean = self._play.world, self._play.player, self._lean if self._lean_s > 0 else 0.0
        wanted = world.derived((Steering, player), (world.tick, lean), lambda: self._wanted(lean, way))
        return hand if wanted is None else round(wanted / _STEP) * _STEP

    def _frees(self, dt: float) -> bool:
        world, player = self._play.world, self._play.player
        stuck = pushes_on(world, player) and world.derived(
            (is_stuck, player), world.tick, lambda: is_stuck(world, player)
        )
        self._stuck_s = self._stuck_s + dt if stuck else 0.0
        again = stuck and self._freeing_s > 0
        self._freeing_s = _TURNING_ON_S if again or self._stuck_s > _PATIENCE_S else self._freeing_s - dt
        return self._freeing_s > 0

    def _wanted(self, lean: float, way: Way | None) -> float | None:
        """At a fork, a nudge counts for more than the way."""
        world, player = self._play.world, self._play.player
        at, metres = world.get(player, Position), looking_m(world.get(player, Rider))
        return trail_steer(world, player, lean, way.ahead((at.x, at.z), metres) if way and not lean else None)
