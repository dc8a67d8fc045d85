"""Things that stand in the world lose and gain components with their blocks."""

from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body
from ecs_village.sim.economy.market import Member
from ecs_village.sim.enemies.shooing import RunningOff
from ecs_village.sim.fire import Burning
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.gear.making import destroy_item
from ecs_village.sim.harvest import Felled
from ecs_village.sim.health import Fallen
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.outliving.dormant import Fitting, Kept, items_in
from ecs_village.sim.outliving.fates import BROUGHT_BY, ENDED_WITH
from ecs_village.sim.things import Block, Fixed, definition, outfit_again, set_in_the_way
from ecs_village.sim.villagers import Villager

_BLOCK_OF = {kind: block for block, kinds in BROUGHT_BY.items() for kind in kinds}


def shed(fitting: Fitting) -> None:
    """What an earlier fitting shed comes back with its block, so that a chest is not opened twice."""
    world = fitting.world
    for kept in fitting.take("shed"):
        thing = fitting.thing(kept.entity)
        if thing and thing.block(_BLOCK_OF[type(kept.component)]):
            fitting.put_back(kept)
            fitting.altered.add(kept.entity)

        elif thing or kept.entity in fitting.asleep:
            fitting.kept.append(kept)
        else:
            discard(fitting, kept)
    for entity in sorted(fitting.altered):
        thing = definition(world, entity)
        for kind in sorted(map(type, world.components(entity)), key=lambda each: each.__name__):
            if kind in _BLOCK_OF and not thing.block(_BLOCK_OF[kind]):
                if kind is Body:
                    stand_still(world, entity)
                if kind is Villager:
                    world.remove(entity, Member)
                fitting.lift(entity, kind, "shed")
        for block, kinds in ENDED_WITH.items():
            for kind in () if thing.block(block) else kinds:
                world.remove(entity, kind)


def discard(fitting: Fitting, kept: Kept) -> None:
    """Its owner has left the world meanwhile, and would have taken it along."""
    for item in items_in(kept.component):
        destroy_item(fitting.world, item)


def gain(fitting: Fitting) -> None:
    world = fitting.world
    for entity in sorted(fitting.altered):
        # A plan that was broken off may have returned its tree to the scenery.
        if world.exists(entity) and not any(world.has(entity, kind) for kind in (Loose, Fallen, RunningOff, Burning)):
            _attach_new_blocks(fitting, entity)


def _attach_new_blocks(fitting: Fitting, entity: Entity) -> None:
    world = fitting.world
    blocks = [value for _, value in definition(world, entity) if isinstance(value, Block)]
    if any(block.mobile for block in blocks):
        set_in_the_way(world, entity, False)
    elif not (world.has(entity, Fixed) or world.has(entity, Felled)):
        set_in_the_way(world, entity, True)
    for block in blocks:
        kinds = BROUGHT_BY.get(type(block), ())
        if kinds and not any(world.has(entity, kind) for kind in kinds):
            block.attach(world, entity)
    outfit_again(world, entity)
