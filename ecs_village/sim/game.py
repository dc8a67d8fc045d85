"""The one way in to the simulation."""

from collections.abc import Iterable

from ecs_village.core.events import Event
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.schedule import SYSTEMS
from ecs_village.sim.world import Command, Reason, Refused, World


class Game:
    def __init__(self, world: World) -> None:
        self.world = world
        self.mid_tick = False
        """It stays so after an exception, which leaves a world that must not be saved."""
        world.install(system() for system in SYSTEMS)

    def step(self, commands: Iterable[Command] = ()) -> list[Event]:
        """Advances one tick and returns what happened in it."""
        world = self.world
        self.mid_tick, world.events = True, []
        world.tick += 1
        for command in commands:
            if reason := command.check(world) if world.find(command.player, Rider) else Reason("cannot"):
                world.emit(Refused(command.player, reason))
            else:
                command.apply(world)
        world.run_systems()
        self.mid_tick = False
        return world.events
