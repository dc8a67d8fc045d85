"""Taking a thing out of the world, whatever it is in the middle of."""

from ecs_village.core.world import Entity
from ecs_village.sim.gear.making import delete_with_items
from ecs_village.sim.heaps import spill
from ecs_village.sim.plans.running import end_plan
from ecs_village.sim.riding.saddle import Mounted
from ecs_village.sim.work import finish_work_on
from ecs_village.sim.world import Reason, World


def remove_thing(world: World, entity: Entity) -> None:
    """The one way to take something out of the world in play. Its goods are left on the ground."""
    end_plan(world, entity, Reason("gone"))
    finish_work_on(world, entity)
    for player, mounted in world.each(Mounted):
        if mounted.mount == entity:
            world.remove(player, Mounted)
    spill(world, entity)
    delete_with_items(world, entity)
