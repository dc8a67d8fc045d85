"""Commands that the interface never offers at the wrong time, but that a replay or a script may send."""

import pytest

from ecs_village.sim.economy.flags import TakeDownFlag
from ecs_village.sim.economy.orders import PickUp
from ecs_village.sim.fighting.danger import SetDifficulty, difficulty_id
from ecs_village.sim.fighting.duelling import Break, HoldGuard
from ecs_village.sim.fighting.fighter import stance_of
from ecs_village.sim.goals import Goal, PinGoal
from ecs_village.sim.heaps import Heap, put_down
from ecs_village.sim.progress.lessons import Learning, NoteOpened
from ecs_village.sim.quests.commands import DeclineQuest, HearQuest, TrackQuest
from ecs_village.sim.trading import Greet, SellItem, TradeOpened
from ecs_village.sim.workouts.ride import EndWorkout
from tests.quests import hamlet, offered, taken


def test_only_a_building_can_be_pinned_as_a_goal(game):
    assert game.do(PinGoal, "base:wood") == game.do(PinGoal, "base:nothing") == "cannot"
    assert not game.world.has(game.player, Goal)


def test_an_unknown_difficulty_leaves_the_one_in_use(game):
    game.do(SetDifficulty, "base:fierce")
    assert game.do(SetDifficulty, "base:nightmare") == "cannot"
    assert difficulty_id(game.world) == "base:fierce"


def test_in_peace_nobody_breaks_or_blocks_but_a_guard_can_be_lowered(game):
    game.do(SetDifficulty, "base:peaceful")
    assert game.do(Break) == game.do(HoldGuard) == "peaceful"
    assert stance_of(game.world, game.player) is None
    assert game.do(HoldGuard, raised=False) is None


def test_only_a_flag_can_be_taken_down(game):
    cabin = game.put("cabin", (0, 8))
    assert game.do(TakeDownFlag, cabin) == "gone"
    assert game.world.exists(cabin)


def test_no_ride_can_be_ended_before_one_has_begun(game):
    assert game.do(EndWorkout) == "cannot"


def test_a_heap_is_picked_up_only_from_beside_it_and_only_once(game):
    game.give(stone=5)
    put_down(game.world, game.player)
    ((heap, _),) = game.world.each(Heap)
    game.stand(30, 0)
    assert game.do(PickUp, heap) == "too_far"
    assert not game.holding(game.player)
    game.stand(0, 0)
    assert game.step(PickUp(game.player, heap), PickUp(game.player, heap)) == "gone"
    assert game.holding(game.player) == {"stone": 5}


@pytest.mark.parametrize("kind", [HearQuest, DeclineQuest])
def test_an_offer_is_heard_or_declined_only_beside_its_giver_and_only_while_it_is_one(game, kind):
    green, _ = hamlet(game)
    entity, quest = offered(game, green, "first_supper")
    game.stand(60, 6)
    assert game.do(kind, entity) == "quest_too_far"
    assert game.world.exists(entity)
    assert not quest.heard
    held, _ = taken(game, green, "parcel")
    assert game.do(kind, held) == "quest_gone"
    assert game.world.exists(held)


def test_only_a_quest_in_hand_can_be_tracked(game):
    green, _ = hamlet(game)
    assert game.do(TrackQuest, offered(game, green, "first_supper")[0]) == "quest_gone"


def test_a_screen_is_noted_only_while_a_lesson_waits_for_it(game):
    assert game.do(NoteOpened, "inspect") == "cannot"
    game.world.add(game.player, Learning())
    assert game.do(NoteOpened, "console") == "cannot"
    assert game.do(NoteOpened, "inspect") is None


def test_a_trader_deals_only_with_someone_near_and_only_in_what_they_have(game):
    trader = game.spawn("trader", (0, 3))
    assert game.do(SellItem, trader, 12345) == "gone"
    game.stand(60, 0)
    assert game.do(Greet, trader) == "too_far"
    assert not game.seen(TradeOpened)
