"""Each tick: moves wind up and land, guards drain, and the staggered and exhausted get up."""

from ecs_village.core.geometry import forward, heading_to
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of, stand_at, start_walk, stop_walk
from ecs_village.sim.bonuses import factor
from ecs_village.sim.fighting.blows import Shot, arrive, deliver
from ecs_village.sim.fighting.danger import gap_between, is_foe
from ecs_village.sim.fighting.fighter import Stance, rules_of, stamina_share
from ecs_village.sim.fighting.moves import Move
from ecs_village.sim.fighting.stances import exhaust, free, pose_for, tire
from ecs_village.sim.health import Fallen
from ecs_village.sim.obstacles import is_clear
from ecs_village.sim.posing import strike_pose
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Position, definition
from ecs_village.sim.world import System, World

_COMMITTED = 8
"""Ticks before its blow at which a creature stops following its target, so that it can be side-stepped."""
_GUARD_TURNS_EVERY = 20
"""Ticks. A guard with a narrow arc can be got round."""


class BoutSystem(System):
    def process(self, world: World) -> None:
        for entity, shot in world.due(Shot):
            arrive(world, entity, shot)
        # Blows of the same tick all land, so that the lower id has no advantage.
        landing = [pair for pair in world.each(Stance) if pair[1].move and pair[1].lands_at == world.tick]
        for fighter, stance in [pair for pair in landing if not world.has(pair[0], Fallen)]:
            if move := rules_of(world, fighter).moves.get(stance.move or ""):
                stop_walk(world, fighter)
                deliver(world, fighter, stance, move)
        for fighter, stance in world.each(Stance):
            _go_on(world, fighter, stance)


def _go_on(world: World, fighter: Entity, stance: Stance) -> None:
    rules = rules_of(world, fighter)
    if world.has(fighter, Fallen):
        free(world, fighter)
    elif stance.ends_at is not None and world.tick >= stance.ends_at:
        (exhaust if stance.last_gasp else free)(world, fighter)
    elif stance.kind == "exhausted" and stamina_share(world, fighter) >= rules.exhausted.until:
        free(world, fighter)
    else:
        strike_pose(world, fighter, pose_for(world, fighter, stance))  # a plan that ends puts its own pose back
        if not world.has(fighter, Rider) and is_foe(world, fighter, stance.target):
            _follow(world, fighter, stance, rules.moves.get(stance.move or ""))
        if stance.kind == "block" and rules.block:
            tire(world, fighter, rules.block.drains * TICK_S * factor(world, fighter, "block_cost"))


def _follow(world: World, fighter: Entity, stance: Stance, move: Move | None) -> None:
    commits_at, age = max(stance.since + 1, stance.lands_at - _COMMITTED), world.tick - stance.since
    if world.tick > commits_at if move else age % _GUARD_TURNS_EVERY != 1:
        return
    here = place_of(world, fighter)
    heading = heading_to(here, place_of(world, stance.target))
    stand_at(world, fighter, here, heading)
    if move and move.lunge and world.tick == commits_at < stance.lands_at:
        radius, (dx, dz) = definition(world, fighter).radius, forward(heading)
        metres = min(move.lunge, gap_between(world, fighter, stance.target) - radius - 0.2)
        end = here[0] + dx * metres, here[1] + dz * metres
        if metres > 0.1 and is_clear(world, world.get(fighter, Position).area, here, end, radius):
            start_walk(world, fighter, end, metres / ((stance.lands_at - world.tick) * TICK_S))
