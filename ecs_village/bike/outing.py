"""The ride under way: what the pedals and the game put into its journal."""

from collections.abc import Sequence

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides.journal import Journal
from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.goods import GoodsGained
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Position
from ecs_village.sim.world import World


class Outing:
    def __init__(self, journal: Journal, cyclist: Cyclist, simulated: bool) -> None:
        self.journal = journal
        self._whose = cyclist.id, simulated
        self._world: World | None = None
        self._player: Entity = 0
        self._travelled_m = 0.0

    def is_for(self, cyclist: Cyclist, live: Live) -> bool:
        return self._whose == (cyclist.id, live.simulated)

    def update(self, dt: float, live: Live, world: World | None, player: Entity) -> None:
        """A ride goes on through the title screen and from one save to another."""
        travelled_m = world.get(player, Rider).distance_m if world else 0.0
        gone_m = travelled_m - self._travelled_m if world is self._world else 0.0
        self._world, self._player, self._travelled_m = world, player, travelled_m
        height_m = world.get(player, Position).y if world else None
        self.journal.record(dt, live, gone_m, height_m, resting=not live.pedalling)

    def follow(self, before: World, after: World) -> None:
        """The same game goes on in another world, so no distance is lost between them."""
        self._world = after if self._world is before else self._world

    def notice(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case GoodsGained(player, good, count) if player == self._player:
                    self.journal.gained(good, count)
                case BuildingFinished(_, thing):
                    self.journal.built(thing)
