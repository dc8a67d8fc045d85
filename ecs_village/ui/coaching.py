"""A word for a rider whose effort has been getting them nowhere for a while."""

from ecs_village.sim.mounts.fleeing import is_after, pressure_on
from ecs_village.sim.mounts.mount import quarry_of
from ecs_village.sim.strokes import is_stuck, pushes_on
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface

_LOOKS_EVERY_S = 0.5
_STUCK_S, _OUTRUN_S = 2.0, 15.0


class Coach:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self._unseen_s = self._stuck_s = self._outrun_s = 0.0

    def update(self, dt: float) -> None:
        self._unseen_s += dt
        if self._unseen_s < _LOOKS_EVERY_S:
            return
        dt, self._unseen_s = self._unseen_s, 0.0
        world, player = self._play.world, self._play.player
        trying = pushes_on(world, player)
        stuck_s = self._stuck_s + dt if trying and is_stuck(world, player) else 0.0
        outrun_s = self._outrun_s + (dt if trying and self._is_outrun() else 0.0)
        if self._stuck_s < _STUCK_S <= stuck_s:
            self._ui.refuse(self._ui.words("coach_stuck"))
        if self._outrun_s < _OUTRUN_S <= outrun_s:
            self._ui.refuse(self._ui.words("coach_calibrate"))
        self._stuck_s, self._outrun_s = stuck_s, outrun_s

    def _is_outrun(self) -> bool:
        """By a mount that is paced for a threshold which is only a guess."""
        world, player, bikes = self._play.world, self._play.player, self._ui.host.bikes
        if not bikes.has_pedals or bikes.live.simulated or bikes.household.cyclist.calibrated:
            return False
        quarry = quarry_of(world, player)
        return bool(quarry and is_after(world, player, quarry) and not pressure_on(world, quarry, player))
