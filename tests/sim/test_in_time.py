"""What happens by itself: states, fuel, cravings and finds."""

from ecs_village.sim.collecting import Collected, Collectible
from ecs_village.sim.desires import Craving, cravings
from ecs_village.sim.states import State, StateChanged, enter_state, phase_of
from tests.village import feel, set_hour


def test_a_state_gives_way_to_the_next_when_it_has_lasted(game):
    swing = game.put("swing_tree", (20, 20))
    enter_state(game.world, swing, "swinging")
    lasts = phase_of(game.world, swing).lasts
    assert abs(game.until(StateChanged, 30) - lasts) < 0.1
    assert game.world.get(swing, State).name == "still"


def test_fuel_burns_a_piece_at_a_time_and_only_in_its_hours(game):
    set_hour(game, 12)
    early = game.put("campfire", (20, 20))
    game.give(early, wood=3)
    game.run(0.2)
    assert (game.world.get(early, State).name, game.holding(early)["wood"]) == ("out", 3)
    set_hour(game, 18)
    empty = game.put("campfire", (-20, 20))
    game.run(5.5)
    assert (game.world.get(early, State).name, game.holding(early)["wood"]) == ("lit", 2)
    assert game.world.get(empty, State).name == "out"


def test_a_vital_desire_becomes_a_craving_once_as_it_turns_urgent(game):
    (villager,) = game.settle()
    feel(game, villager, food=0.898, fun=0.898)
    assert cravings(game.world, villager) == []
    game.until(Craving, 10)
    game.run(3)
    assert [(each.entity, each.need) for each in game.seen(Craving)] == [(villager, "base:food")]
    assert cravings(game.world, villager) == ["base:food"]


def test_riding_past_collects_what_is_in_reach_and_ready(game):
    near, far, later = game.spawn("acorn", (2, 6)), game.spawn("acorn", (3, 6)), game.spawn("shell", (0, 6))
    game.world.get(later, Collectible).ready = False
    game.ride(4)
    assert game.at.z > 10
    assert [each.collected for each in game.seen(Collected)] == [near]
    assert game.stock == {"wood": 2}
    assert [game.world.exists(each) for each in (near, far, later)] == [False, True, True]
