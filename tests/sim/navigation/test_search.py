import json
import subprocess
import sys

import numpy as np
import pytest
from scipy import ndimage

from ecs_village.sim.navigation.regions import CHUNK, Regions, window_of
from ecs_village.sim.navigation.search import find_cells
from tools import bench_paths


def test_regions_and_the_search_agree_with_plain_labelling_on_rubble():
    random = np.random.default_rng(1)
    walkable = random.random((2 * CHUNK, 2 * CHUNK)) > 0.38
    labels, costs = ndimage.label(walkable)[0], walkable.astype(np.float32)
    regions, outcomes = Regions(2, lambda chunk: walkable[window_of(chunk)]), set()
    for start, goal in random.choice(np.argwhere(walkable), (25, 2)).tolist():
        start, goal = tuple(start), tuple(goal)
        path, joined = find_cells(costs.__getitem__, costs.shape, start, goal), labels[start] == labels[goal]
        assert regions.joined(regions.patch_at(start), regions.patch_at(goal)) == joined == (path is not None)
        assert bench_paths.fault_in(walkable, (start, goal, 1e9 if joined else 0), path) is None
        outcomes.add(joined)
    assert outcomes == {True, False}


def test_the_tool_prints_cells_as_x_and_y_and_cuts_no_corner(tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 4\nmap\n.@T.\n..@.\n")
    (tmp_path / "a.scen").write_text("version 1\n0 a.map 4 2 0 0 1 1 2\n0\ta.map\t4\t2\t0\t0\t3\t0\t0\n")
    command = [sys.executable, bench_paths.__file__, tmp_path / "a.map", tmp_path / "a.scen", "--json"]
    assert json.loads(subprocess.check_output(command))["paths"] == [[[0, 0], [0, 1], [1, 1]], None]


@pytest.mark.outside
@pytest.mark.parametrize("name", ["AR0011SR", "brc997d", "den520d"])
def test_a_sample_of_the_benchmarks_is_legal_and_near_the_best(name):
    if not (path := bench_paths.BENCHMARKS / f"{name}.map").exists():
        pytest.skip("no shared folder")
    walkable, problems = bench_paths.read_map(path), bench_paths.read_problems(path.with_suffix(".map.scen"))[::40]
    paths, _ = bench_paths.game_search(walkable, problems)
    assert {bench_paths.fault_in(walkable, *each) for each in zip(problems, paths, strict=True)} == {None}
