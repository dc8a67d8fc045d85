"""The village behind the title screen."""

import math
from contextlib import suppress
from functools import partial

from ecs_village.app.job import Job
from ecs_village.app.preparing import prepare_game
from ecs_village.app.session import Session
from ecs_village.art.assets import Assets
from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import wrap_angle
from ecs_village.sim.scenarios import Beginning, Scenario, begin
from ecs_village.sim.things import Position
from ecs_village.view.frame import Scene

_SWAY, _SWAY_S = 0.22, 70.0
_LENT_S = 0.02
_ASIDE = 0.2
"""Turns the view so that the village lies beside the menu and not behind it."""


def _chosen(assets: Assets) -> tuple[str, Scenario] | None:
    scenarios = reversed(list(assets.content.all(Scenario).items()))
    return next(((each, scenario) for each, scenario in scenarios if scenario.behind_title), None)


class Backdrop:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._seconds = 0.0
        self.session: Session | None = None
        self.job: Job[Beginning] | None = None
        self._wanted = _chosen(assets)
        self._title_is_up = False

    def under(self, assets: Assets) -> "Backdrop":
        """The same village under other content, unless that puts another behind the title."""
        if self.session and _chosen(assets) == _chosen(self._assets):
            with suppress(BadInput):
                self.session.under(assets)()
                self._assets = assets
                return self
        self.close()
        return Backdrop(assets)

    def _begin(self, beginning: Beginning) -> None:
        self.session = Session(self._assets, begin(self._assets.content, beginning))
        self.session.view.camera.distance = 13.0

    def close(self) -> None:
        if self.job:
            self.job.abandon()
            self.job = None

    def make(self, *, wait: bool = False) -> None:
        if self._wanted and not self.job:
            self.job = Job(partial(prepare_game, self._assets, self._wanted[0], None), self._begin)
        if self.job and (wait or self.job.done):
            job, self.job, self._wanted = self.job, None, None
            job.finish()

    def make_way(self) -> None:
        if self.job:
            self.job.wait(_LENT_S)

    def scene(self, dt: float, *, still: bool = False, giving_way: bool = False) -> Scene | None:
        """Making it would slow the title's first frame, or a game that the player is waiting for, so those go first."""
        if giving_way:
            self.close()
        elif self._title_is_up:
            self.make()
        self._title_is_up = True
        if self.session is None:
            return None
        for _ in self.session.advance(dt):
            pass
        self._seconds += 0.0 if still else dt
        self.session.view.camera.calm = still
        camera, heading = self.session.view.camera, self.session.world.get(self.session.player, Position).heading
        yaw = heading + _ASIDE + _SWAY * math.sin(self._seconds / _SWAY_S * math.tau)
        camera.swing(wrap_angle(camera.yaw - yaw), 0.0)
        return self.session.scene(dt, paused=False)
