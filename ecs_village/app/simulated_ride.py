"""`simulate --bike demo`: the simulated rider on the pedals, keeping to the trails unless the bot steers."""

from collections.abc import Sequence
from datetime import datetime

from ecs_village.bike.demo import DEMO, DemoBus
from ecs_village.bike.devices import Load
from ecs_village.bike.household import Household
from ecs_village.bike.hub import Bikes
from ecs_village.bike.outing import Outing
from ecs_village.bike.resistance import Resistance, road_under
from ecs_village.bike.rides.journal import Journal
from ecs_village.bot.hands import SPRINT_EFFORT
from ecs_village.bot.player import Bot
from ecs_village.core.events import Event
from ecs_village.core.ticks import TICK_S
from ecs_village.sim.riding.rider import Controls, Ride, players
from ecs_village.sim.riding.trail import trail_steer
from ecs_village.sim.world import Command, World


class SimulatedRide:
    def __init__(self, world: World, bot: Bot | None = None) -> None:
        self._world, self._player, self._bot = world, players(world)[0], bot
        self._bikes, self._resistance = Bikes([DemoBus()], Household()), Resistance()
        self._bikes.use(DEMO)
        cyclist = self._bikes.household.cyclist
        self.journal = Journal.in_memory(cyclist, [DEMO.name], True, datetime.now().astimezone())
        self._outing = Outing(self.journal, cyclist, simulated=True)

    def commands(self, last_events: Sequence[Event]) -> list[Command]:
        world, player, bikes = self._world, self._player, self._bikes
        live = bikes.update(TICK_S)
        self._outing.update(TICK_S, live, world, player)
        self._outing.notice(last_events)
        self._resistance.follow(TICK_S, road_under(world, player), bikes.household.cyclist, live)
        sprint = Load(watts=SPRINT_EFFORT * bikes.household.cyclist.threshold_w)
        bikes.set_load(sprint if self._bot and self._bot.is_sprinting else self._resistance.load)
        if self._bot:
            return self._bot.commands(round(live.effort, 2))
        controls = Controls(round(live.effort, 2), round(trail_steer(world, player) or 0.0, 2), pedals=True)
        if controls == world.get(player, Controls):
            return []
        return [Ride(player, controls.effort, controls.steer, pedals=True)]
