"""Some days after it is cleared, a cave goes, and its entrance leads to a new one."""

from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of
from ecs_village.sim.caves.cave import Cave, Entrance, new_seed
from ecs_village.sim.exploring import forget_charts
from ecs_village.sim.gear.ground import Loose, throw
from ecs_village.sim.gear.making import delete_with_items
from ecs_village.sim.goals import take_markers_from
from ecs_village.sim.goods import contents, unpack_belongings, use_up
from ecs_village.sim.plans.running import end_plan
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.world import World

_LOOK_AGAIN = ticks(30)


@dataclass(frozen=True, slots=True)
class CaveRefilled(Event):
    name: str
    left_outside: int
    """How many things that lay in it now lie at its entrance."""


def refill(world: World, mouth: Entity, entrance: Entrance) -> None:
    """It waits for the last player to leave."""
    area = entrance.area
    if any(area_of(world, player) == area for player in players(world)):
        world.wake(mouth, Entrance, world.tick + _LOOK_AGAIN)
        return
    inside, saved = [entity for entity, at in world.each(Position) if at.area == area], 0
    for other in [each for each in inside if (deeper := world.find(each, Entrance)) and deeper.area]:
        refill(world, other, world.get(other, Entrance))
        if world.get(other, Entrance).area:
            world.wake(mouth, Entrance, world.tick + _LOOK_AGAIN)
            return
    below, inside = world.get(area, Underground), [entity for entity, at in world.each(Position) if at.area == area]
    for entity in inside:
        end_plan(world, entity)
    for entity in filter(world.exists, inside):
        if loose := world.find(entity, Loose):
            thing = world.get(entity, Identity).thing
            throw(world, Position(below.above, below.mouth[0], 0.0, below.mouth[1]), thing, loose)
            saved += 1
        unpack_belongings(world, entity)
        use_up(world, entity, dict(contents(world, entity)))
        delete_with_items(world, entity)
    forget_charts(world, area)
    take_markers_from(world, area)
    world.emit(CaveRefilled(world.get(area, Cave).name, saved))
    world.delete(area)
    world.forget(area)
    entrance.area, entrance.seed = 0, new_seed(world)
