import math

import numpy as np
import pytest

from ecs_village.sim.areas import transport
from ecs_village.sim.caves.cave import Entrance
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.caves.dressing import make_cavern
from ecs_village.sim.caves.entrances import go_in
from ecs_village.sim.caves.paths import Depths, paths_of
from ecs_village.sim.caves.planning import plan
from ecs_village.sim.caves.scoring import foes_in
from ecs_village.sim.caves.steps import finish
from ecs_village.sim.riding.rider import Bumped, Ride
from ecs_village.sim.riding.trail import trail_steer
from tests.caving import MOUTH, inside
from tools.bench_caves import faults_of


@pytest.mark.parametrize(
    ("mouth", "seed"), [("cave_mouth", 1), ("cave_mouth", 2), ("grotto_mouth", 3), ("deep_mouth", 4), ("den_mouth", 5)]
)
def test_a_cave_is_connected_and_has_a_loop(game, mouth, seed):
    entrance = game.spawn(mouth, MOUTH)
    game.world.get(entrance, Entrance).seed = seed
    go_in(game.world, game.player, entrance)
    assert list(faults_of(game.world, game.player)) == []


def test_a_seed_decides_the_cave(content):
    kind = content.get(CaveKind, "base:mossy_hollow")
    one, same, other = (finish(make_cavern(content, kind, seed)) for seed in (1, 1, 2))
    assert one.fixtures == same.fixtures != other.fixtures
    assert np.array_equal(one.hollow.terrain.heights, same.hollow.terrain.heights)


def test_the_guardian_and_its_hoard_are_in_the_largest_room_and_far_in(content):
    kind = content.get(CaveKind, "base:mossy_hollow")
    for seed in range(6):
        layout = finish(plan(kind, seed))
        lair = max(layout.rooms, key=lambda room: room.radius)
        there = {each.thing for each in layout.things if math.dist(each.at, lair.at) < lair.radius}
        assert there - set(kind.colonnade) == {kind.guardian, kind.hoard} != there
        depths = Depths(finish(paths_of(layout)), layout.start).of(np.array([room.at for room in layout.rooms]))
        assert depths[layout.rooms.index(lair)] == max(depths[: min(kind.rooms)])


def _follow(game, seconds, lean=0.0):
    for _ in range(seconds * 30):
        game.do(Ride, 0.9, trail_steer(game.world, game.player, lean) or 0.0)


def _emptied(game, mouth):
    inside(game, mouth)
    for foe in foes_in(game.world, game.at.area):
        game.world.delete(foe)


def test_following_the_trail_rides_round_without_a_bump(game):
    _emptied(game, "cave_mouth")
    _follow(game, 30)
    assert not game.seen(Bumped)
    assert game.rider.distance_m > 165


def test_the_trail_turns_a_rider_round_in_a_treasure_room(game):
    _emptied(game, "den_mouth")
    transport(game.world, game.player, game.at.area, (8.0, 40.0), 0.1)
    _follow(game, 10)
    assert not game.seen(Bumped)
    assert game.at.z < 36


_CAVES = """
pit:
  extends: limestone
  name: Pit
  layout:
    start: [0, -24]
    passages: [[[0, -24], [0, 12]], [[40, 0], [40, 30]]]
    rooms: [{at: [0, 12]}, {at: [-40, 12]}]
    things: [{thing: chest, at: [20, -20]}]
cramped: {extends: mossy_hollow, size_m: 160, rooms: [12, 12]}
astray: {extends: limestone, name: Astray, layout: {start: [9, 9], passages: [[[0, -24], [0, 12]]]}}
"""


def test_a_hand_written_cave_is_told_what_cannot_be_reached(with_pack):
    unfinished = with_pack(caves=_CAVES.partition("cramped")[0])
    assert not unfinished.errors
    for line, words in ((7, "this passage cannot"), (8, "this room cannot"), (9, "in rock")):
        assert any(each.line == line and words in each.message for each in unfinished.warnings), unfinished.warnings
    errors = "\n".join(map(str, with_pack(caves=_CAVES).errors))
    assert ":10:42: so many rooms" in errors
    assert "the start must be at one end of a passage" in errors
