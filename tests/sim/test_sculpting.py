"""Scenarios that reshape their valley."""

import numpy as np
import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.design.levels import level_flaws
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.scenarios.origin import Origin
from ecs_village.sim.terrain import clearance_at, fields_at, height_at, heights_at, surface_at
from ecs_village.sim.things import Identity, Position

_LEVELS = """
plain: {name: Plain, landscape: glade, seed: 3, player: {thing: rider, at: [0, 0]}}
shaped:
  extends: plain
  terrain:
    - {brush: raise, by: 4, radius: 12, through: [[40, 60]]}
    - {brush: lower, by: 6, radius: 14, through: [[30, 0], [50, 0]]}
    - {brush: raise, by: 8, radius: 6, through: [[50, -30]]}
    - {brush: smooth, radius: 20, through: [[50, -30]]}
    - {brush: flatten, height: 0.8, radius: 20, through: [[-50, -20], [-50, 20]]}
    - {brush: raise, by: 3, radius: 40, through: [[35, 125]]}
    - {brush: paint, surface: snow, radius: 5, through: [[0, 20], [10, 20]]}
    - {brush: paint, surface: trail, radius: 2, through: [[10, 40], [35, 125]]}
  things: [{thing: wood, amount: 12, at: [8, 8]}, {thing: chest, at: [40, 0]}]
  treasure: [{table: tower_treasure, at: [12, -12]}]
flooded: {extends: plain, water_level: 3.5}
"""


@pytest.fixture(scope="module")
def levels(module_pack):
    loaded = module_pack(scenarios=_LEVELS)
    assert not loaded.errors
    return loaded.content


@pytest.fixture(scope="module")
def plain(levels):
    return prepare(levels, "extra:plain").valley


def test_strokes_shape_the_ground_and_everything_follows(levels, plain):
    beginning, at = prepare(levels, "extra:shaped"), Origin(*plain.start).place
    terrain, scenery, was = beginning.valley.terrain, beginning.valley.scenery, plain.terrain
    rises = [
        height_at(terrain, *at(spot)) - height_at(was, *at(spot)) for spot in ((40, 60), (40, 0), (50, -30), (8, 8))
    ]
    assert rises[:2] + rises[3:] == pytest.approx([4, -6, 0], abs=0.25)
    assert 0.5 < rises[2] < 4
    assert height_at(terrain, *at((-50, 0))) == pytest.approx(0.8)
    assert clearance_at(terrain, *at((40, 0))) < 0 < clearance_at(was, *at((40, 0)))
    surfaces = [surface_at(terrain, *at(spot)) for spot in ((40, 0), (0, 20), (10, 40))]
    assert surfaces == ["base:lake_bed", "base:snow", terrain.trail_surface]
    x, y, z = scenery.position.T
    assert y == pytest.approx(heights_at(terrain, x, z), abs=1e-3)
    assert (y - heights_at(was, x, z)).max() > 2
    assert fields_at(terrain, terrain.trail, x, z).max() < 0
    world = begin(levels, beginning).world
    area = world.get(players(world)[0], Position).area
    assert can_reach(world, area, at((0, 0)), at((-50, 0)))
    assert [each.count for _, each in world.each(Loose)] == [12]
    there = [entity for entity, each in world.each(Position) if (each.x, each.z) == at((12, -12))]
    assert [world.get(each, Identity).thing for each in there] == ["base:effort_chest"]


def test_a_flood_drowns_scenery_and_trails_and_the_player_starts_ashore(levels, plain):
    beginning = prepare(levels, "extra:flooded")
    terrain, scenery = beginning.valley.terrain, beginning.valley.scenery
    assert scenery.position[:, 1].min() > 3.5 > plain.scenery.position[:, 1].min()
    assert all(fields_at(terrain, terrain.clearance, *line.T).min() > 0 for line in beginning.valley.trails)
    game = begin(levels, beginning)
    for _ in range(30):
        game.step([])
    rider = game.world.get(players(game.world)[0], Position)
    assert clearance_at(terrain, rider.x, rider.z) > 0
    assert not problems(game.world)


def test_another_seed_changes_only_the_luck_of_an_edited_valley(levels, plain):
    assert not np.array_equal(prepare(levels, "extra:plain", 9).valley.terrain.heights, plain.terrain.heights)
    other = prepare(levels, "extra:flooded", 9)
    assert other.seed == 9
    assert np.array_equal(other.valley.terrain.heights, plain.terrain.heights)


def test_a_check_warns_of_what_is_out_of_reach(levels):
    found = {(flaw.site.id, flaw.site.path): flaw.message for flaw in level_flaws(levels)}
    assert "in the water" in found["extra:shaped", ("things", 1, "at")]
    assert "in the water" in found["extra:flooded", ("player", "at")]
    assert [path for level, path in found if level == "extra:shaped"] == [("things", 1, "at")]


def test_bad_strokes_are_refused_at_their_lines(with_pack):
    text = f"""
a: {{extends: new, terrain: [{{brush: paint, through: [[0, 0]]}}]}}
b: {{extends: new, terrain: [{{brush: raise, through: [[0, 0], [700, 0]]}}]}}
c: {{extends: new, terrain: [&one {{brush: raise, radius: 2, through: [[0, 0], [500, 0]]}}{", *one" * 80}]}}
d: {{extends: new, treasure: [{{table: tower_treasure, at: [1500, 0]}}]}}
"""
    errors = {each.line: each.message for each in with_pack(scenarios=text).errors}
    for line, words in ((2, 'needs a "surface"'), (3, "split it"), (4, "the limit is 10,000"), (5, "off the map")):
        assert words in errors[line]
