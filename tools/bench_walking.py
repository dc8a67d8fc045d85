"""Times navigation and walking alone: hamlets of cabins in the valley, with people going from door to door."""

import argparse
import json
import math
import random
import resource
import time

import numpy as np

from ecs_village.app.content import load_base
from ecs_village.core.geometry import Point
from ecs_village.core.ticks import TICK_S, TICKS_PER_S, ticks
from ecs_village.sim.bodies import Arrived, Body
from ecs_village.sim.buildings.commands import raise_building
from ecs_village.sim.game import Game
from ecs_village.sim.navigation.travel import Routed, Stranded, set_off
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.scenery import clear_round
from ecs_village.sim.terrain import Terrain, clearance_at, ground_at
from ecs_village.sim.things import Identity, Position, Thing

_PITCH_M = 11.0


def hamlets(people: int) -> tuple[Game, dict[int, list[Point]]]:
    """A hundred cabins for each hundred people, and the eight doors that each person goes between."""
    content, luck = load_base(), random.Random(1)
    game = begin(content, prepare(content, "base:new"))
    world = game.world
    at = world.get(players(world)[0], Position)
    terrain, cabin = world.get(at.area, Terrain), content.get(Thing, "base:cabin")
    middles = [(at.x + across * 130, at.z + down * 130) for across in range(-7, 8) for down in range(-7, 8)]
    rounds: dict[int, list[Point]] = {}
    for x, z in sorted(middles, key=lambda middle: math.dist(middle, (at.x, at.z))):
        lots = [(x + (lot % 10 - 4.5) * _PITCH_M, z + (lot // 10 - 4.5) * _PITCH_M) for lot in range(100)]
        lots = [lot for lot in lots if clearance_at(terrain, *lot) > 6 and math.dist(lot, (at.x, at.z)) > 6]
        if len(lots) < 70 or len(rounds) >= people:
            continue
        doors = []
        for lot in lots:
            place, heading = (lot[0] + luck.uniform(-1, 1), lot[1] + luck.uniform(-1, 1)), luck.uniform(0, math.tau)
            clear_round(world, at.area, cabin.outline(place, heading), 2.5)
            raise_building(world, at.area, "base:cabin", place, heading, {})
            doors.append(cabin.doorstep(place, heading))
        for _ in range(100):
            home = luck.choice(doors)
            position = Position(at.area, home[0], ground_at(terrain, *home), home[1])
            walker = world.create(Identity("base:villager"), position, Body(len(rounds)))
            rounds[walker] = [home, *luck.sample([door for door in doors if math.dist(door, home) < 70], 7)]
    return game, rounds


def walk(game: Game, rounds: dict[int, list[Point]], seconds: float, speed: float) -> dict[str, float]:
    """Everyone first sets off within the same five seconds, and each again on arriving."""
    luck, spent, waits, refused = random.Random(2), [], [], 0
    people, ready = list(rounds), []
    for tick in range(ticks(seconds)):
        ready += people[tick::150] if tick < 150 else []
        began = time.process_time()
        refused += sum(not set_off(game.world, walker, luck.choice(rounds[walker]), speed) for walker in ready)
        events = game.step()
        spent.append((time.process_time() - began) * 1000)
        ready = [event.walker for event in events if isinstance(event, Arrived | Stranded) and event.walker in rounds]
        waits += [event.waited * TICK_S for event in events if isinstance(event, Routed)]
    return {
        "people": len(people),
        "routes_a_tick": len(waits) / len(spent),
        "refused": refused,
        "tick_ms": np.mean(spent),
        "last_third_tick_ms": np.mean(spent[-len(spent) // 3 :]),
        "p99_tick_ms": np.percentile(spent, 99),
        "worst_tick_ms": max(spent),
        "worst_after_10_s_ms": max(spent[10 * TICKS_PER_S :], default=0),
        "p99_wait_s": np.percentile(waits, 99),
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--speed", type=float, default=1.4, help="metres a second; faster people ask for more routes")
    args = parser.parse_args()
    figures = walk(*hamlets(args.people), args.seconds, args.speed)
    print(json.dumps({name: round(float(value), 2) for name, value in figures.items()}))
