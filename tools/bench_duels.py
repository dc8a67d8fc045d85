"""Seeded duels on open ground, between each enemy and players who use only the game's own commands."""

import argparse
import statistics
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ecs_village.app.content import load_base
from ecs_village.bot.fighting import fight
from ecs_village.bot.hands import Doing, Hands
from ecs_village.core.arrays import frozen
from ecs_village.core.ticks import TICK_S, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.sim.enemies.enemy import is_enemy
from ecs_village.sim.fighting.blows import Blocked, Missed, Struck
from ecs_village.sim.fighting.danger import Difficulty, SetDifficulty
from ecs_village.sim.fighting.duelling import Attack, Break, HoldGuard, Lock
from ecs_village.sim.fighting.fighter import stamina_share, stance_of, winding_up
from ecs_village.sim.game import Game
from ecs_village.sim.health import Fallen, Hurt
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import Beginning, Placed, Scenario, begin
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.things import Position, Thing, spawn
from ecs_village.sim.valley import Valley, make_terrain

_LONGEST_S = 150
_PRESS_S = 0.2
Style = Callable[[Hands, Entity], Doing]


def masher(hands: Hands, foe: Entity) -> Doing:
    hands.ride()
    while True:
        yield from hands.send(Attack(hands.player))
        yield from hands.wait(_PRESS_S)


def blocker(hands: Hands, foe: Entity) -> Doing:
    """Blocks every wind-up, and strikes whenever the foe is not winding up and there is breath for it."""
    world, player = hands.world, hands.player
    hands.ride()
    while True:
        blow = winding_up(world, foe)
        yield from hands.send(HoldGuard(player, blow is not None and blow.lands_at - world.tick < ticks(0.45)))
        opening = stance_of(world, foe) in ("staggered", "exhausted") or stamina_share(world, player) > 0.95
        if opening and not stance_of(world, player) and stamina_share(world, player) > 0.3:
            yield from hands.send(Attack(player))


def breaker(hands: Hands, foe: Entity) -> Doing:
    """Never guards: it breaks, and strikes while the foe reels."""
    world, player = hands.world, hands.player
    hands.ride()
    while True:
        yield
        lock, reeling = world.find(player, Lock), stance_of(world, foe) in ("staggered", "exhausted")
        if lock and not stance_of(world, player) and stamina_share(world, player) > (0.2 if reeling else 0.6):
            yield from hands.send(Attack(player) if reeling else Break(player))


STYLES: dict[str, Style] = {"reader": fight, "masher": masher, "blocker": blocker, "breaker": breaker}


@dataclass
class Result:
    won: bool = False
    lost_points: float = 0.0
    seconds: float = 0.0
    errors: int = 0
    """The enemy struck a guard or thin air, or took a blow that it was free to block."""


def arena(content: Content, seed: int) -> Game:
    terrain = make_terrain(
        np.full((49, 49), 2.0),
        cell_m=2.0,
        water_level=0.0,
        surface_id="base:grass",
        trail_surface="base:trail",
        start=(0, 0),
    )
    none = [frozen(np.zeros(shape, kind)) for shape, kind in ((0, np.uint16), ((0, 3), "f4"), (0, "f4"), (0, "f4"))]
    bare = Scenery((), none[0], none[1], none[2], none[3], frozen(np.zeros(0, bool)))
    scenario = Scenario(name="Duel", landscape="base:glade", player=Placed(thing="base:rider", at=(0, 0)))
    return begin(content, Beginning(scenario, seed, Valley(terrain, bare, (0.0, 0.0, 0.0), (), ())))


def duel(content: Content, enemy: str, style: Style, seed: int, count: int = 1, difficulty: str = "fair") -> Result:
    game, result = arena(content, seed), Result()
    world = game.world
    hands = Hands(world, player := players(world)[0])
    thing = content.find(Thing, enemy) or enemy
    foes = [spawn(world, thing, Position(hands.at.area, 3.0 * each, 2.0, 11.0)) for each in range(count)]
    game.step([SetDifficulty(player, content.find(Difficulty, difficulty) or difficulty)])
    for _ in range(30 + seed % 15):
        game.step()

    def one_by_one() -> Doing:
        for foe in foes:
            skill = style(hands, foe)
            while is_enemy(world, foe) and next(skill, False) is None:
                yield
        return True

    for _ in one_by_one():
        free = [foe for foe in foes if stance_of(world, foe) is None]
        for event in game.step(hands.commands()):
            if isinstance(event, Hurt) and event.entity == player:
                result.lost_points += event.points
            result.errors += isinstance(event, Blocked) and event.by in foes
            result.errors += isinstance(event, Missed) and event.entity in foes
            result.errors += isinstance(event, Struck) and event.kind == "attack" and event.entity in free
        result.seconds += TICK_S
        if world.has(player, Fallen) or result.seconds > _LONGEST_S:
            break
    result.won = not world.has(player, Fallen) and not any(is_enemy(world, foe) for foe in foes)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=200)
    parser.add_argument("--enemies", nargs="+", default=["wolf"], help="wolf*2 is a pair")
    parser.add_argument("--styles", nargs="+", default=["reader", "masher"], choices=list(STYLES))
    parser.add_argument("--difficulty", default="fair")
    args, content = parser.parse_args(), load_base()
    print(f"{'enemy':12}{'player':9}{'won':>6}{'health lost':>13}{'seconds':>9}{'errors':>8}{'erred in':>10}")
    for written in args.enemies:
        enemy, _, count = written.partition("*")
        for style in args.styles:
            all_ = [duel(content, enemy, STYLES[style], n, int(count or 1), args.difficulty) for n in range(args.duels)]
            won, lost, seconds, errors, erred = (
                statistics.mean(column)
                for column in zip(
                    *((r.won, r.lost_points, r.seconds, r.errors, r.errors > 0) for r in all_), strict=True
                )
            )
            print(f"{written:12}{style:9}{won:6.0%}{lost:13.1f}{seconds:9.1f}{errors:8.1f}{erred:10.0%}", flush=True)


if __name__ == "__main__":
    main()
