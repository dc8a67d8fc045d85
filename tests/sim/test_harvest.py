import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.harvest import Felled, Harvest, Harvested, Regrowing, nearest_source
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.scenery import Scenery, StandsIn
from ecs_village.sim.things import Appeared
from ecs_village.sim.work import Blow, StopWork, Working
from tests.sandbox import NORTH, Sandbox


@pytest.fixture
def game(content):
    return Sandbox.flat(content, scenery=[("oak", 0, 3), ("rock", 0, -3.4), ("pine", 30, 0), ("bush", 2, 0)])


def fell(game):
    game.step(game.prompt.command)
    return game.until(Harvested)


def test_the_prompt_offers_what_lies_ahead_and_nothing_from_afar(game):
    assert game.prompt.target.thing == "base:oak"
    game.stand(0, 0, NORTH)
    assert game.prompt.target.thing == "base:rock"
    game.stand(15, 0)
    assert game.prompt is None


def test_a_tree_gives_wood_and_a_rock_stone(game):
    fell(game)
    game.stand(0, 0, NORTH)
    fell(game)
    assert game.stock == {"wood": 8, "stone": 8}
    assert problems(game.world) == []


def test_effort_sets_the_pace_and_resting_still_gets_there(content):
    def seconds(effort):
        game = Sandbox.flat(content, scenery=[("oak", 0, 3)])
        game.do(Ride, effort)
        return fell(game)

    resting, steady, hard = map(seconds, (0, 0.75, 1.5))
    assert resting > steady * 2 > hard * 2.8


def test_the_worker_steps_up_and_pedalling_does_not_carry_them_off(game):
    game.step(game.prompt.command)
    game.ride(2, effort=1)
    assert (game.at.x, game.at.z) == pytest.approx((0, 1.7), abs=0.05)


def test_stopping_keeps_what_was_earned_and_the_tree_remembers_its_blows(game):
    game.step(game.prompt.command)
    game.until(Blow)
    game.do(StopWork)
    assert game.stock["wood"] == 2
    fell(game)
    assert (game.stock["wood"], len(game.seen(Blow))) == (8, 4)


def test_two_players_share_one_trees_wood(game):
    other = game.spawn("rider", (0, 6))
    game.step(game.prompt.command)
    game.step(Harvest(other, entity=game.world.get(game.player, Working).target))
    game.until(Harvested)
    assert game.stock["wood"] == 4
    assert game.world.each(Working) == []
    assert problems(game.world) == []


@pytest.mark.parametrize(
    ("target", "reason"),
    [({"row": 2}, "too_far"), ({"row": 3}, "cannot"), ({"row": -1}, "gone"), ({"entity": 99}, "gone"), ({}, "gone")],
)
def test_refusals(game, target, reason):
    assert game.do(Harvest, **target) == reason


def test_a_felled_tree_leaves_a_solid_stump_then_regrows_and_stops_being_an_entity(game):
    fell(game)
    assert room_at(game.world, game.area, 0, 3, 1) < 0
    assert game.prompt is None
    assert nearest_source(game.world, game.player, "base:wood")[0] == "base:pine"
    assert game.until(Appeared, 600) == 8 * 60
    assert game.step(game.prompt.command) == "still_growing"
    game.run(90)
    assert game.world.get(game.area, Scenery).standing.all()
    assert game.world.each(StandsIn) == []
    fell(game)
    assert game.stock["wood"] == 16


def test_nothing_grows_through_someone_who_stands_on_the_rubble(game):
    game.stand(0, 0, NORTH)
    fell(game)
    game.stand(0, -3.4)
    game.world.tick += 16 * 60 * 30
    game.run(20)
    assert game.world.each(Regrowing) == []
    game.stand(0, 10)
    assert game.until(Appeared) <= 5


def test_building_over_a_stump_digs_it_out_for_good(game):
    game.found()
    fell(game)
    game.stand(0, -1)
    game.place("cabin", (0, 4))
    assert game.world.each(Felled) == []
    assert game.world.get(game.area, Scenery).standing.tolist() == [False, True, True, True]


def test_a_berry_bush_is_picked_though_it_is_in_nobodys_way(content):
    game = Sandbox.flat(content, scenery=[("berry_bush", 0, 2)])
    assert room_at(game.world, game.area, 0, 2, 1) == 1
    fell(game)
    assert game.stock == {"berries": 3}
    assert game.prompt is None
