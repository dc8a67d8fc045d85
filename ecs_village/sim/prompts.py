"""Prompts: what a player could do with whatever is nearest."""

from dataclasses import dataclass

from ecs_village.core.geometry import Shape, forward
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.chests.chest import ChestBlock, OpenChest, is_shut
from ecs_village.sim.construction import ConstructionBlock, ConstructionStage, HelpBuild, building_task
from ecs_village.sim.economy.flags import Flag, SendVillagers, TakeDownFlag, flag_over
from ecs_village.sim.economy.orders import Deliver, PickUp, delivery
from ecs_village.sim.enemies.shooing import shoo_for
from ecs_village.sim.fire import Burning
from ecs_village.sim.harvest import Harvest, HarvestBlock, UnworkableBlock, lasting
from ecs_village.sim.heaps import Heap
from ecs_village.sim.mounts.catching import Dismount, catch_for
from ecs_village.sim.mounts.mount import Mounted
from ecs_village.sim.obstacles import Obstacle, fixed_near, obstacles_near
from ecs_village.sim.riding.rider import Busy, Rider
from ecs_village.sim.scenery import pieces_near
from ecs_village.sim.things import Identity, Position, Thing, outline_of
from ecs_village.sim.trading import Greet, trader_near
from ecs_village.sim.work import REACH_M
from ecs_village.sim.world import Command, Reason, World

_BROWSING_SPEED = 8.0


@dataclass(frozen=True, slots=True)
class Prompt:
    target: Obstacle
    task: str | None = None
    command: Command | None = None
    """What starts the task, or else hands goods over or picks them up."""
    order: Command | None = None
    """The second thing to do there: send villagers, or call them off."""
    refusal: Reason | None = None
    """Why what is nearest cannot be worked on from the saddle."""
    line: Reason | None = None
    """What the button for `command` is said to do. It may have the gap {thing}."""


def prompt_for(world: World, player: Entity) -> Prompt | None:
    if world.find(player, Busy):
        return None
    if shoo := shoo_for(world, player):
        return Prompt(_as_target(world, shoo.enemy), command=shoo, line=Reason("shoo"))
    if catch := catch_for(world, player):
        return Prompt(_as_target(world, catch.mount), command=catch)
    if abs(world.get(player, Rider).speed) < _BROWSING_SPEED and (trader := trader_near(world, player)):
        return Prompt(_as_target(world, trader), command=Greet(player, trader), line=Reason("trade"))
    nearest = _nearest(world, player)
    if mounted := world.find(player, Mounted):
        refusal = nearest.command.check(world) if nearest and nearest.command and _reluctance(nearest) <= 0 else None
        return Prompt(_as_target(world, mounted.mount), command=Dismount(player), refusal=refusal)
    return nearest


def _as_target(world: World, entity: Entity) -> Obstacle:
    return Obstacle(world.get(entity, Identity).thing, outline_of(world, entity), (), entity=entity)


def _nearest(world: World, player: Entity) -> Prompt | None:
    at = world.get(player, Position)
    dx, dz = forward(at.heading)

    def nearness(outline: Shape) -> float:
        """What lies ahead wins over what lies as near behind."""
        return outline.distance(at.x + dx, at.z + dz)

    soft = (piece for piece in pieces_near(world, at.area, at.x, at.z, REACH_M) if not piece.shape.radius)
    undergrowth = (Obstacle(piece.thing, piece.shape, (), row=piece.row) for piece in soft)
    lying = (
        _as_target(world, each)
        for each in fixed_near(world, at.area, at.x, at.z, REACH_M)
        if world.find(each, Heap) or world.find(each, Flag)
    )
    prompts = [
        prompt
        for obstacle in lasting(world, [*obstacles_near(world, at.area, at.x, at.z, REACH_M), *undergrowth, *lying])
        if obstacle.outline.distance(at.x, at.z) <= REACH_M and (prompt := _prompt(world, player, obstacle))
    ]
    # Work comes before looking at a building, so that a tree beside a house can always be chosen.
    return min(prompts, key=lambda prompt: nearness(prompt.target.outline) + _reluctance(prompt), default=None)


def _reluctance(prompt: Prompt) -> float:
    return -1.5 if isinstance(prompt.command, OpenChest) else 0.0 if prompt.task else 1.5


def _prompt(world: World, player: Entity, obstacle: Obstacle) -> Prompt | None:
    thing, entity = world.content.get(Thing, obstacle.thing), obstacle.entity
    if entity and is_shut(world, entity) and (chest := thing.block(ChestBlock)):
        line = Reason("wind_chest" if chest.effort else "open_chest")
        return Prompt(obstacle, command=OpenChest(player, entity), line=line)
    if entity and world.find(entity, Heap):
        return Prompt(obstacle, command=PickUp(player, entity))
    if entity and world.find(entity, Flag):
        return Prompt(obstacle, order=TakeDownFlag(player, entity))
    if entity and delivery(world, player, entity):
        return Prompt(obstacle, command=Deliver(player, entity))
    if entity and world.find(entity, ConstructionStage) and (construction := thing.block(ConstructionBlock)):
        task = building_task(world.content, construction)
        return Prompt(obstacle, task, HelpBuild(player, entity) if task else None)
    if entity and world.find(entity, Burning):
        return None
    if thing.block(UnworkableBlock):
        return Prompt(obstacle, None, Harvest(player, obstacle.row, entity))
    if harvest := thing.block(HarvestBlock):
        return Prompt(obstacle, harvest.task, Harvest(player, obstacle.row, entity), _order(world, player, harvest))
    return Prompt(obstacle) if entity and world.find(entity, Building) else None


def _order(world: World, player: Entity, harvest: HarvestBlock) -> Command | None:
    good, at = max(harvest.yields, key=harvest.yields.__getitem__, default=None), world.get(player, Position)
    if good is None:
        return None
    flag = flag_over(world, at.area, (at.x, at.z), good)
    return TakeDownFlag(player, flag) if flag else SendVillagers(player, good)
