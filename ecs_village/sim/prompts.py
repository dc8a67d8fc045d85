"""Prompts: what a player could do with whatever is nearest."""

from dataclasses import dataclass

from ecs_village.core.geometry import Shape, forward
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.construction import ConstructionBlock, ConstructionStage, HelpBuild, building_task
from ecs_village.sim.harvest import Harvest, HarvestBlock, lasting
from ecs_village.sim.obstacles import Obstacle, obstacles_near
from ecs_village.sim.riding.rider import Busy
from ecs_village.sim.scenery import pieces_near
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.work import REACH_M
from ecs_village.sim.world import Command, World


@dataclass(frozen=True, slots=True)
class Prompt:
    target: Obstacle
    task: str | None = None
    command: Command | None = None
    """What starts the task. A finished building has neither."""


def prompt_for(world: World, player: Entity) -> Prompt | None:
    if world.find(player, Busy):
        return None
    at = world.get(player, Position)
    dx, dz = forward(at.heading)

    def nearness(outline: Shape) -> float:
        """What lies ahead wins over what lies as near behind."""
        return outline.distance(at.x + dx, at.z + dz)

    soft = (piece for piece in pieces_near(world, at.area, at.x, at.z, REACH_M) if not piece.shape.radius)
    undergrowth = (Obstacle(piece.thing, piece.shape, (), row=piece.row) for piece in soft)
    prompts = [
        prompt
        for obstacle in lasting(world, [*obstacles_near(world, at.area, at.x, at.z, REACH_M), *undergrowth])
        if obstacle.outline.distance(at.x, at.z) <= REACH_M and (prompt := _prompt(world, player, obstacle))
    ]
    # Work comes before looking at a building, so that a tree beside a house can always be chosen.
    return min(prompts, key=lambda prompt: nearness(prompt.target.outline) + (0 if prompt.task else 1.5), default=None)


def _prompt(world: World, player: Entity, obstacle: Obstacle) -> Prompt | None:
    thing, entity = world.content.get(Thing, obstacle.thing), obstacle.entity
    if entity and world.find(entity, ConstructionStage) and (construction := thing.block(ConstructionBlock)):
        task = building_task(world.content, construction)
        return Prompt(obstacle, task, HelpBuild(player, entity) if task else None)
    if harvest := thing.block(HarvestBlock):
        return Prompt(obstacle, harvest.task, Harvest(player, obstacle.row, entity))
    return Prompt(obstacle) if entity and world.find(entity, Building) else None
