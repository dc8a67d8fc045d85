"""Runs the game's path search on Moving AI benchmarks. With no arguments, checks all of ../shared/data/paths/."""

import argparse
import json
import math
import sys
import time
from pathlib import Path

import numpy as np
import tcod.path

from ecs_village.core.arrays import Array
from ecs_village.sim.navigation.regions import CHUNK, Regions, window_of
from ecs_village.sim.navigation.search import Cell, find_cells, length_of

BENCHMARKS = Path(__file__).resolve().parents[2] / "shared" / "data" / "paths"
WORST_RATIO = 1.05

Problem = tuple[Cell, Cell, float]


def read_map(path: Path) -> Array:
    return np.array([[cell == "." for cell in line] for line in path.read_text().splitlines()[4:] if line])


def read_problems(path: Path) -> list[Problem]:
    rows = [line.split()[-5:] for line in path.read_text().splitlines()[1:] if line.strip()]
    return [((int(y), int(x)), (int(to_y), int(to_x)), float(best)) for x, y, to_x, to_y, best in rows]


def game_search(walkable: Array, problems: list[Problem]) -> tuple[list[Array | None], float]:
    """The paths, and the milliseconds that each took, with the drawing of regions counted in."""
    began, chunks = time.process_time(), math.ceil(max(walkable.shape) / CHUNK)
    padded = np.pad(walkable, [(0, chunks * CHUNK - side) for side in walkable.shape])
    costs, regions = walkable.astype(np.float32), Regions(chunks, lambda chunk: padded[window_of(chunk)])
    paths = [
        find_cells(costs.__getitem__, costs.shape, start, goal)
        if walkable[start] and walkable[goal] and regions.joined(regions.patch_at(start), regions.patch_at(goal))
        else None
        for start, goal, _ in problems
    ]
    return paths, (time.process_time() - began) * 1000 / max(len(problems), 1)


def tcod_exact_ms(walkable: Array, problems: list[Problem]) -> float:
    """One graph and one pathfinder, made beforehand and cleared between searches."""
    cost, graph = walkable.astype(np.int8), tcod.path.CustomGraph(walkable.shape)
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            if down and across:
                beside = np.roll(cost, -down, 0) & np.roll(cost, -across, 1)
                graph.add_edge((down, across), 99, cost=cost, condition=beside)
            elif down or across:
                graph.add_edge((down, across), 70, cost=cost)
    graph.set_heuristic(cardinal=70, diagonal=99)
    finder, began = tcod.path.Pathfinder(graph), time.process_time()
    for start, goal, _ in problems:
        finder.clear()
        finder.add_root(start)
        finder.path_to(goal)
    return (time.process_time() - began) * 1000 / len(problems)


def fault_in(walkable: Array, problem: Problem, path: Array | None) -> str | None:
    start, goal, best = problem
    if best == 0 and start != goal:
        return None if path is None else "a path where there is none"
    if path is None:
        return "no path"
    rows, columns = path.T
    stood_on = (
        walkable[rows, columns].all() and (walkable[rows[1:], columns[:-1]] & walkable[rows[:-1], columns[1:]]).all()
    )
    joined = (np.abs(np.diff(path, axis=0)).max(axis=1) == 1).all()
    if not (stood_on and joined and tuple(path[0]) == start and tuple(path[-1]) == goal):
        return "an illegal path"
    return "too long" if length_of(path) > best * WORST_RATIO + 1e-6 else None


def check(map_path: Path, scenario_path: Path) -> bool:
    walkable, problems = read_map(map_path), read_problems(scenario_path)
    paths, ours_ms = game_search(walkable, problems)
    theirs_ms, solved = tcod_exact_ms(walkable, problems), list(zip(problems, paths, strict=True))
    faults = [f"{fault} for {each[:2]}" for each, path in solved if (fault := fault_in(walkable, each, path))]
    worst = max((length_of(path) / best for (_, _, best), path in solved if path is not None and best), default=1)
    print(
        f"{map_path.stem}: {len(paths)} problems, {sum(path is None for path in paths)} with no path, "
        f"worst {worst - 1:.1%} over the best, {ours_ms:.2f} ms each against tcod's exact {theirs_ms:.2f} ms"
    )
    if ours_ms > theirs_ms:
        faults.append("slower than tcod's exact search")
    for fault in faults[:10]:
        print(f"  {fault}")
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", nargs="?", type=Path)
    parser.add_argument("scen", nargs="?", type=Path)
    parser.add_argument("--json", action="store_true", help="print the paths, as [x, y] cells, and ms_per_path")
    args = parser.parse_args()
    if not (args.map or args.json):
        if not (maps := sorted(BENCHMARKS.glob("*.map"))):
            print(f"Nothing to check: {BENCHMARKS} holds no maps.")
        return sum(not check(each, each.with_suffix(".map.scen")) for each in maps)
    if not (args.scen and args.map.is_file() and args.scen.is_file()):
        parser.error("give a .map file and its .scen file")
    if not args.json:
        return int(not check(args.map, args.scen))
    paths, ms = game_search(read_map(args.map), read_problems(args.scen))
    print(
        json.dumps({"paths": [None if path is None else path[:, ::-1].tolist() for path in paths], "ms_per_path": ms})
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
