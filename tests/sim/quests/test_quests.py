import math

import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import grant, on_offer, remaining
from ecs_village.sim.buildings.commands import Demolish, raise_building
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.desires import wish_for
from ecs_village.sim.harvest import Harvested
from ecs_village.sim.heaps import put_down
from ecs_village.sim.life.errands import errand_of
from ecs_village.sim.life.leaving import leave, see_off
from ecs_village.sim.posing import Pose
from ecs_village.sim.progress.tally import tallied
from ecs_village.sim.quests.commands import MOST_IN_HAND, AbandonQuest, AcceptQuest, HandIn, HearQuest, TrackQuest
from ecs_village.sim.quests.offering import offer, withdraw
from ecs_village.sim.quests.quest import (
    Quest,
    QuestCompleted,
    QuestLog,
    QuestOffered,
    QuestPassedOn,
    RaceFinished,
    log_of,
)
from ecs_village.sim.quests.rewards import draw_prize, is_permit
from ecs_village.sim.quests.templates import QuestTemplate, mission_of
from ecs_village.sim.things import Identity, outline_of
from ecs_village.sim.work import StopWork
from ecs_village.sim.world import Reason
from tests.quests import aim, follow, hamlet, offered, taken
from tests.sandbox import Sandbox
from tools import bench_quests

PACK = {
    "scenery": "gem: {name: Gems, model: base:crate, collectible: {}}",
    "buildings": "folly: {extends: cabin, name: Folly, buildable: {quantity: 0}}",
    "quests": """
gems: {extends: hunt, rewards: [{things: [folly], count: [2, 2]}]}
shepherd: {extends: parcel, rewards: [{things: [sheep], count: [2, 2]}]}
dash: {extends: sprint, mission: {race: {gate: race_gate, courses: [Dash], metres: [120, 180], gates_every: 30}}}
""",
}


@pytest.fixture(scope="module")
def modded(module_pack):
    loaded = module_pack(**PACK)
    assert not loaded.errors
    return loaded.content


def finish(game):
    before = len(game.seen(QuestCompleted))
    for _ in range(30):
        assert follow(game) is None
        if len(game.seen(QuestCompleted)) > before:
            return game.seen(QuestCompleted)[-1]
    raise AssertionError(f"stuck at {aim(game)}")


def test_a_giver_stops_for_a_rider_and_then_gets_on_with_the_day(game):
    game.found()
    game.stand(60, 60)
    (giver,) = game.settle(1)
    game.until(QuestOffered)
    x, z = place_of(game.world, giver)
    game.stand(x + 3, z)
    game.run(1)
    assert errand_of(game.world, giver) is None
    game.ride(1)
    game.ride(1, effort=0)
    stood = place_of(game.world, giver)
    game.run(12)
    assert (errand_of(game.world, giver), place_of(game.world, giver)) == ("waiting for a word with you", stood)
    game.run(20)
    assert errand_of(game.world, giver) is None
    assert problems(game.world) == []


def test_the_first_villager_offers_a_short_quest_and_handing_it_in_offers_the_next(game):
    green = game.found()
    game.run(3)
    assert not game.world.count(Quest)
    (giver,) = game.settle(1)
    assert game.until(QuestOffered) <= 2
    ((_, quest),) = game.world.each(Quest)
    assert aim(game).target == giver
    assert all(math.dist(place, place_of(game.world, green)) <= 110 for place in quest.places)
    assert quest.prize.thing not in on_offer(game.world)
    completed = finish(game)
    assert completed.label() == "quest_completed"
    assert quest.prize.thing in on_offer(game.world)
    following = game.world.get(completed.next, Quest)
    assert (following.giver, following.heard) == (giver, True)
    assert following.template != quest.template


def test_a_mods_permits_appear_in_the_build_menu_and_count_down(modded):
    game = Sandbox.flat(modded)
    taken(game, hamlet(game)[0], "extra:gems")
    finish(game)
    game.stand(10, -20)
    for left, at in ((2, (20, -30)), (1, (20, -10))):
        assert ("extra:folly" in on_offer(game.world), remaining(game.world, "extra:folly")) == (True, left)
        game.place("folly", at)
    assert "extra:folly" not in on_offer(game.world)


def test_a_mods_collectible_and_limited_building_are_drawn_unasked(modded):
    game = Sandbox.flat(modded)
    green, _ = hamlet(game)
    quests = [offered(game, green, "hunt")[1] for _ in range(40)]
    assert "extra:gem" in {quest.thing for quest in quests}
    assert "base:race_gate" not in {quest.thing for quest in quests}
    assert "extra:folly" in {quest.prize.thing for quest in quests}


def test_a_parcel_is_handed_to_someone_else_and_a_creature_can_be_the_reward(modded):
    game = Sandbox.flat(modded)
    green, (giver, neighbour) = hamlet(game)
    taken(game, green, "extra:shepherd", giver)
    assert aim(game).target == neighbour
    finish(game)
    assert [each.thing for _, each in game.world.each(Identity)].count("base:sheep") == 2


def test_a_course_recurs_any_time_finishes_it_and_a_new_best_pays_double(modded):
    game = Sandbox.flat(modded)
    green, _ = hamlet(game)
    courses, pay = [], []
    for dawdle_s in (2, 3, 1):
        _, quest = taken(game, green, "extra:dash")
        courses.append(quest.places)
        promised = quest.prize.count
        follow(game)
        assert aim(game).way
        game.stand(*quest.places[2])
        game.run(dawdle_s)
        assert quest.done == 1, "a gate out of turn does not count"
        pay.append(finish(game).deed.prize.count / promised)
    assert courses[0] == courses[1] == courses[2]
    assert pay == [1, 1, 2]
    (best,) = game.world.get(game.player, QuestLog).bests.values()
    assert (best.ticks, best.runs) == (game.seen(RaceFinished)[-1].ticks, 3)


def test_things_found_before_talking_count(game):
    entity, quest = offered(game, hamlet(game)[0], "first_supper")
    for place in list(quest.places):
        game.stand(*place)
        game.step()
    assert game.do(AcceptQuest, entity) == "quest_too_far"
    follow(game)
    assert isinstance(aim(game).command, HandIn)


def test_a_place_scouted_before_talking_counts(game):
    green, _ = hamlet(game)
    cairn = game.spawn("cairn", (90, 60))
    _, quest = offered(game, green, "scouting")
    assert quest.target == cairn
    game.stand(90, 52)
    game.run(1)
    follow(game)
    assert isinstance(aim(game).command, HandIn)
    assert offered(game, green, "scouting")[1].target == 0, "with every landmark found, it is some far place"


def test_goods_to_bring_are_gathered_afresh_and_counted_down_whatever_the_stock(content):
    game = Sandbox.flat(content, scenery=[("rock", 100, z) for z in range(0, 100, 10)])
    green, _ = hamlet(game)
    game.run(6)
    assert offer(game.world, green, only="base:short_supply") is None, "nothing is wanted"
    game.market(green).targets["base:stone"] = 50
    game.run(6)
    game.give(stone=20)
    entity, quest = taken(game, green, "short_supply")
    assert game.do(HandIn, entity) == "quest_unfinished"
    while not isinstance((objective := aim(game)).command, HandIn):
        assert objective.line.values["count"] == quest.count - (game.holding(game.player)["stone"] - 20)
        game.stand(objective.place[0] - 2.5, objective.place[1])
        assert game.step(objective.command) is None
        game.until(Harvested)
    stock = game.stock["stone"]
    assert follow(game) is None
    assert (game.holding(green)["stone"], game.stock["stone"]) == (quest.count, stock)
    assert problems(game.world) == []


def test_refunds_and_piles_count_neither_as_gathered_nor_as_made(content):
    game = Sandbox.flat(content, scenery=[("rock", 100, 0)])
    green, _ = hamlet(game)
    game.market(green).targets["base:stone"] = 50
    game.run(6)
    _, quest = taken(game, green, "short_supply")
    made = tallied(game.world, "made base:stone")
    game.stand(40, 40)
    game.give(stone=5)
    put_down(game.world, game.player)
    assert game.step(game.prompt.command) is None
    cabin = raise_building(game.world, game.area, "base:cabin", (40, 44), 0.0, {"base:stone": 8})
    assert game.do(Demolish, cabin) is None
    assert game.holding(game.player)["stone"] > 5
    assert (quest.done, tallied(game.world, "made base:stone")) == (0, made)
    game.stand(97.5, 0)
    game.step(aim(game).command)
    game.until(Harvested)
    assert quest.done == tallied(game.world, "made base:stone") - made > 0


def test_the_second_quest_is_a_ride_and_not_a_chore(game):
    green, (_, wisher) = hamlet(game, stone=50)
    game.spawn("rock", (100, 100))
    game.give(wood=200)
    wish_for(game.world, wisher, "base:chair")
    game.run(6)
    log_of(game.world, game.player).completed = 1
    missions = set()
    for _ in range(25):
        entity = offer(game.world, green)
        missions.add(mission_of(game.world, game.world.get(entity, Quest)).key)
        withdraw(game.world, entity)
    assert missions == {"collect", "scout"}, "the trail here is too short for a race"


def test_permits_are_the_usual_reward_until_they_pile_up_unspent(game):
    def permits():
        prizes = [draw_prize(game.world, game.world.content.get(QuestTemplate, "base:hunt")) for _ in range(100)]
        return sum(prize.count for prize in prizes if is_permit(game.world, prize.thing))

    assert 55 < permits() < 90
    grant(game.world, "base:fountain", 5)
    assert 10 < permits() < 45


def test_a_real_wish_asks_for_the_missing_building_which_may_be_built_first(game):
    green, (_, wisher) = hamlet(game)
    game.give(wood=200, stone=200)
    assert offer(game.world, green, only="base:missing_building") is None
    wish_for(game.world, wisher, "base:chair")
    entity, quest = offered(game, green, "missing_building")
    assert quest.giver == wisher
    assert "a chair" in quest.ask
    game.put(quest.thing, (20, -30))
    follow(game)
    assert aim(game).command == HandIn(game.player, entity)


def test_abandoning_clears_only_what_that_quest_put_out(game):
    green, _ = hamlet(game)
    (first, kept), (second, _) = taken(game, green, "first_supper"), taken(game, green, "stray_lambs")
    assert aim(game).title.values["title"] == "Stray lambs"
    game.do(TrackQuest, first)
    assert aim(game).title.values["title"] == kept.title
    assert game.do(HandIn, first) == "quest_unfinished"
    game.do(AbandonQuest, second)
    assert [each.owner for _, each in game.world.each(Collectible)] == [first] * 3
    assert game.do(AbandonQuest, second) == "quest_gone"


def test_an_offer_once_heard_can_be_taken_from_afar_until_hands_are_full(game):
    green, _ = hamlet(game)
    entity, _ = offered(game, green, "parcel")
    assert game.do(HearQuest, entity) is None
    game.stand(100, 100)
    assert game.do(AcceptQuest, entity) is None
    for _ in range(MOST_IN_HAND - 1):
        taken(game, green, "parcel")
    assert game.do(AcceptQuest, offered(game, green, "parcel")[0]) == "quest_hands_full"


@pytest.mark.parametrize("template", ["first_supper", "parcel"])
def test_a_quest_passes_to_a_neighbour_and_then_to_the_green(game, template):
    green, people = hamlet(game)
    _, quest = taken(game, green, template, people[0])
    for who, heir in zip(people, (people[1], green), strict=True):
        leave(game.world, who, Reason("no_bed"))
        see_off(game.world, who)
        aim(game)
        game.run(0.5)
        assert quest.giver == heir
    assert game.seen(QuestPassedOn)[-1].heir == green
    assert finish(game).next is None


def test_someone_indoors_answers_at_home(game):
    green, (giver, neighbour) = hamlet(game)
    entity, _ = taken(game, green, "parcel", giver)
    game.stand(-34, -7)
    assert HandIn(game.player, entity).check(game.world).text == "too_far"
    game.world.add(neighbour, Pose(indoors=True))
    assert game.do(HandIn, entity) is None


def test_a_collectible_moves_out_from_under_a_new_building(game):
    _, quest = taken(game, hamlet(game)[0], "first_supper")
    x, z = quest.places[0]
    game.stand(x, z + 8)
    site = game.place("village_green", (x, z))
    game.do(StopWork)
    lying = [place_of(game.world, each) for each, _ in game.world.each(Collectible)]
    assert len(lying) == 3
    assert all(outline_of(game.world, site).distance(*place) > 1 for place in lying)
    finish(game)


def test_a_templates_mistakes_are_named(with_pack):
    bad = "bad: {title: '{course}', mission: {collect: {things: [pine]}}, asks: [Hello], thanks: [Bye]}"
    errors = " ".join(map(str, with_pack(quests=bad).errors))
    assert "has no gap {course}" in errors
    assert 'has no "collectible" block' in errors


def test_a_sample_of_generated_quests_can_be_completed_in_a_real_valley(content):
    tally = bench_quests.Tally()
    bench_quests.run(content, 2, 12, tally)
    assert tally.failures == []
    assert tally.done.total() == 12
    assert len(tally.done) >= 4
