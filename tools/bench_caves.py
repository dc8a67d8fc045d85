"""Makes many caves, and checks each on the real navigation grid. The method is in docs/caves.md."""

import argparse
import sys
import time
from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from ecs_village.app.content import load_base
from ecs_village.core.arrays import Array
from ecs_village.core.collector import spare_the_collector
from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.cave import Cave, Entrance, EntranceBlock, kind_of
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.caves.entrances import go_in, go_out
from ecs_village.sim.caves.planning import plan
from ecs_village.sim.caves.refilling import refill
from ecs_village.sim.caves.scoring import chests_in, foes_in
from ecs_village.sim.caves.steps import finish
from ecs_village.sim.game import Game
from ecs_village.sim.navigation.grid import AMPLE_CM, grid_of
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.terrain import Terrain, heights_at
from ecs_village.sim.things import Position, Thing, definition, outline_of, spawn
from ecs_village.sim.trailways import network_of
from ecs_village.sim.world import World

_ARMS_LENGTH_M = 1.5
_APPROACH_TICKS = 240
"""Those in which a fast mount rides up to an entrance."""


def faults_of(world: World, player: Entity) -> Iterator[str]:
    """Of the cave that the player has just come into."""
    area, here = area_of(world, player), place_of(world, player)
    cave, below, grid = world.get(area, Cave), world.get(area, Underground), grid_of(world, area)
    kind = kind_of(world, cave)
    rooms = finish(plan(kind, world.get(cave.entrance, Entrance).seed)).rooms
    foes, chests = foes_in(world, area), chests_in(world, area) + chests_in(world, area, bonus=True)
    goals: list[tuple[str, Point, float]] = [("the way out", below.way_out, 0.0)]
    goals += [(f"the room at {room.at}", room.at, room.radius / 2) for room in rooms]
    goals += [(definition(world, each).name, place_of(world, each), 0.0) for each in foes]
    goals += [(definition(world, each).name, place_of(world, each), outline_of(world, each).reach) for each in chests]
    yield from (f"no route to {name}" for name, at, size_m in goals if not can_reach(world, area, here, at, size_m + 1))

    grid.draw(np.s_[0 : grid.size, 0 : grid.size])
    for radius in sorted({definition(world, player).radius, max(definition(world, each).radius for each in foes)}):
        regions, _ = ndimage.label(grid.room >= min(AMPLE_CM, radius * 100))
        reached = (regions == regions[grid.cell_at(here)]) & (regions > 0)
        for name, at, size_m in goals:
            if not reached[grid.around(at, size_m + radius + _ARMS_LENGTH_M * bool(size_m))].any():
                yield f"a body of radius {radius} cannot get to {name}"
        if not _rings_rock(world, area, reached):
            yield f"a body of radius {radius} has no loop"

    network = network_of(world, area)
    if network is None or not np.isfinite(network.metres_from(network.nearest(here))).all():
        yield "its paths are not all joined"
    elif min(grid.room[grid.cell_at(point)] for point in network.points.tolist()) < 100:
        yield "something stands within a metre of the middle of a path"
    if kind.layout is None and len(rooms) < min(kind.rooms) + min(kind.treasure_rooms):
        yield "it has too few rooms"
    yield from problems(world)


def _rings_rock(world: World, area: Entity, reached: Array) -> bool:
    rows, columns = np.nonzero(ndimage.binary_fill_holes(reached[::2, ::2]) & ~reached[::2, ::2])
    x, z = grid_of(world, area).axes(np.s_[0 : len(reached), 0 : len(reached)])
    heights = heights_at(world.get(area, Terrain), x[columns * 2], z[rows * 2])
    return bool((heights > world.get(area, Underground).roof_y).any())


def mouths_of(world: World) -> list[str]:
    """An entrance for each kind of cave that is generated."""
    blocks = ((name, thing.block(EntranceBlock)) for name, thing in world.content.all(Thing).items())
    return [name for name, block in blocks if block and not world.content.get(CaveKind, block.cave).layout]


def _timed_ms(game: Game) -> float:
    began = time.process_time()
    game.step()
    return (time.process_time() - began) * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--caves", type=int, default=200)
    count, content = parser.parse_args().caves, load_base()
    game = begin(content, prepare(content, "base:cave_inside"))
    world, (player,) = game.world, players(game.world)
    spare_the_collector()
    den = world.get(area_of(world, player), Cave).entrance
    go_out(world, player)
    refill(world, den, world.get(den, Entrance))
    at, kinds, failed = world.get(den, Position), mouths_of(world), 0
    world.delete(den)
    nearing, entering, foes, chests = list[float](), list[float](), list[int](), list[int]()
    for seed in range(count):
        mouth = spawn(world, kinds[seed % len(kinds)], at)
        world.get(mouth, Entrance).seed = seed
        nearing += [_timed_ms(game) for _ in range(_APPROACH_TICKS)]
        began = time.process_time()
        go_in(world, player, mouth)
        entering.append((time.process_time() - began) * 1000)
        foes.append(len(foes_in(world, area_of(world, player))))
        chests.append(len(chests_in(world, area_of(world, player))))
        if faults := list(faults_of(world, player)):
            failed += 1
            print(f"{kinds[seed % len(kinds)]}, seed {seed}: {'; '.join(faults)}")
        go_out(world, player)
        refill(world, mouth, world.get(mouth, Entrance))
        world.delete(mouth)
    print(f"{count - failed} of {count} caves are sound")
    for index, kind in enumerate(kinds):
        some = slice(index, None, len(kinds))
        print(f"{kind}: {min(foes[some])} to {max(foes[some])} foes, {min(chests[some])} to {max(chests[some])} chests")
    print(f"A tick near an entrance: p99 {np.percentile(nearing, 99):.1f} ms, most {max(nearing):.1f} ms of CPU time")
    print(f"Going in: median {np.median(entering):.1f} ms, most {max(entering):.1f} ms")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
