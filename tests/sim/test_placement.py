import math

import numpy as np
import pytest

from ecs_village.sim.buildings.commands import Place, StartPlacing
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.villages import Village
from tests.sandbox import EAST, NORTH, Sandbox


@pytest.fixture
def village(content):
    """A lake to the east and a hillside to the south."""
    game = Sandbox.flat(
        content,
        height=lambda x, z: 2 - 0.2 * np.maximum(x - 20, 0) + 0.4 * np.clip(z - 25, 0, 20),
        scenery=[("oak", -20, 10), ("rock", -30, 10), ("bush", 10, 10)],
    )
    game.found()
    game.spawn("sheep", (10, -20))
    return game


@pytest.mark.parametrize(
    ("at", "reason"),
    [
        ((10, 0), None),
        ((-10, -10), "in_the_way"),
        ((-21, 11), "in_the_way"),
        ((-30, 13), "in_the_way"),
        ((11, -21), "in_the_way"),
        ((1, 1), "on_you"),
        ((31, 0), "on_water"),
        ((0, 33), "too_steep"),
        ((0, -60), "too_far"),
        ((math.nan, 0), "cannot"),
    ],
)
def test_the_command_and_the_preview_give_the_same_reason(village, at, reason):
    village.give(wood=12, stone=4)
    village.do(StartPlacing, "base:cabin")
    assert village.why_not("cabin", at) == reason
    assert village.do(Place, *at) == reason


def test_the_reason_names_what_is_in_the_way(village):
    village.give(wood=12, stone=4)
    village.do(StartPlacing, "base:cabin")
    spots = ((-10, -10), (-21, 11), (-30, 13), (11, -21))
    names = [Place(village.player, *at).check(village.world).values["thing"] for at in spots]
    assert names == ["base:village_green", "base:oak", "base:rock", "base:sheep"]


def test_turning_a_building_changes_what_it_covers(village):
    assert village.why_not("fence", (1.5, 0)) == "on_you"
    assert village.why_not("fence", (1.5, 0), EAST) is None


def test_a_bush_is_simply_cleared(village):
    village.place("cabin", (10, 10))
    assert village.world.get(village.area, Scenery).standing.tolist() == [True, True, False]


def test_buildings_lie_wholly_within_limits_but_outposts_go_anywhere(game):
    assert game.why_not("cabin", (10, 0)) == "no_village"
    assert game.why_not("camp", (10, 0)) is None
    game.found((-35, 0))
    assert game.why_not("cabin", (17, 0)) is None
    assert game.why_not("cabin", (18, 0)) == "outside_village"
    assert game.why_not("watchtower", (40, 0)) is None


def test_there_can_be_several_villages_each_with_its_own_name_and_limits(game):
    game.found((-35, 0))
    assert game.why_not("village_green", (10, 0)) == "inside_village"
    game.place("village_green", (30, 0))
    assert game.why_not("cabin", (42, 0)) is None
    assert len({village.name for _, village in game.world.each(Village)}) == 2


def test_nothing_may_stand_on_a_doorstep(game):
    game.found()
    game.put("cabin", (10, 0))
    assert game.why_not("fence", (10, 3.3)) == "seals_door"
    assert game.why_not("fence", (10, 5.5)) is None


def test_a_buildings_own_door_must_be_reachable(game):
    game.found()
    game.put("cabin", (10, 10))
    assert game.why_not("cabin", (10, 4.9)) == "own_door"
    assert game.why_not("cabin", (10, 4.9), NORTH) is None


def pen(game, centre, half):
    """A square of fences with one left out; returns where that one would go."""
    spots = []
    for along in range(-half + 2, half, 4):
        for side in (-1, 1):
            spots.append(((centre[0] + along, centre[1] + side * (half + 0.15)), 0.0))
            spots.append(((centre[0] + side * (half + 0.15), centre[1] + along), EAST))
    for at, heading in spots[1:]:
        game.put("fence", at, heading)
    return spots[0]


@pytest.mark.parametrize("half", [2, 10, 28])
def test_a_pen_of_any_size_cannot_be_closed_round_the_player(game, half):
    game.found((-35, -12))
    assert game.why_not("fence", *pen(game, (0, 0), half)) == "shuts_you_in"


def test_a_pen_can_be_closed_only_while_it_holds_no_door_or_creature(game):
    game.found()
    gap = pen(game, (20, 0), 8)
    assert game.why_not("fence", *gap) is None
    sheep = game.spawn("sheep", (24, 4))
    assert game.why_not("fence", *gap) == "shuts_in"
    game.world.delete(sheep)
    game.put("cabin", (22, 0))
    assert game.why_not("fence", *gap) == "seals_door"


def test_a_house_inside_a_closed_pen_would_have_no_way_to_its_door(game):
    game.found()
    game.put("fence", *pen(game, (24, 0), 14))
    assert game.why_not("cabin", (24, 0)) == "own_door"


def test_a_causeway_cannot_be_walled_off_behind_the_player(content):
    game = Sandbox.flat(
        content, height=lambda x, z: np.where((np.hypot(x, z) < 9) | (abs(x) < 5) & (z > 0) | (z > 30), 0.6, -3)
    )
    game.found((20, 45))
    game.put("fence", (-3.5, 20))
    assert game.why_not("fence", (0.5, 20)) == "shuts_you_in"
