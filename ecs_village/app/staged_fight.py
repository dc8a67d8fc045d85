"""A fight set up for its picture."""

import math

from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import forward
from ecs_village.core.ticks import ticks
from ecs_village.sim.fighting.duelling import HoldGuard
from ecs_village.sim.fighting.fighter import FighterBlock, Stance, change_stamina, rules_of
from ecs_village.sim.fighting.stances import begin_move
from ecs_village.sim.health import HealthBlock, damage, most_health
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position, Thing, spawn
from ecs_village.ui.fighting.foes import BOSS
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface

_LANDS_AFTER_S = 1.6
"""A little longer than a screenshot waits."""


def stage_fight(ui: Interface, play: Play, *, boss: bool) -> None:
    """The first such foe in the packs stands before the player, and is winding up when the picture is taken."""
    world, player = play.world, play.player
    side, at = rules_of(world, player).side, world.get(player, Position)
    for thing_id, thing in ui.content.all(Thing).items():
        rules = thing.block(FighterBlock)
        move = rules and (rules.first("break" if boss else "attack") or rules.first("attack"))
        if rules and move and rules.side != side and thing.block(HealthBlock) and (BOSS in thing.tags) == boss:
            (dx, dz), apart_m = forward(at.heading), thing.radius + 1.5
            x, z = at.x + dx * apart_m, at.z + dz * apart_m
            y = ground_at(world.get(at.area, Terrain), x, z)
            foe = spawn(world, thing_id, Position(at.area, x, y, z, at.heading + math.pi))
            begin_move(world, foe, move, player)
            stance = world.get(foe, Stance)
            stance.lands_at = world.tick + ticks(_LANDS_AFTER_S)
            stance.ends_at = world.tick + ticks(_LANDS_AFTER_S / 0.6)
            for each, share in ((foe, 0.35), (player, 0.2)):
                damage(world, each, most_health(world, each) * share, foe + player - each)
            change_stamina(world, player, -45)
            play.outbox += HoldGuard(player), HoldGuard(player, raised=False)
            return
    raise BadInput("No pack has such a foe to fight.")
