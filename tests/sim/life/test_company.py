import math
from collections import Counter, defaultdict

import pytest

from ecs_village.core.geometry import heading_to, wrap_angle
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import Body, BodyBlock, model_of, place_of
from ecs_village.sim.daylight import Calendar, hour
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.parties import party_of
from ecs_village.sim.homes import home_of
from ecs_village.sim.life.diary import OccasionNews, announce
from ecs_village.sim.life.friends import MOST_KNOWN, Befriended, Friends, friends_of, grow_closer, marry, spouse_of
from ecs_village.sim.life.leaving import leave
from ecs_village.sim.life.mood import mood_factors
from ecs_village.sim.life.newcomers import Welcome
from ecs_village.sim.life.occasions import Guest
from ecs_village.sim.plans.going import Inside
from ecs_village.sim.posing import Pose
from ecs_village.sim.things import Position, block_of, definition
from ecs_village.sim.world import Reason
from ecs_village.ui.text import Words
from ecs_village.ui.village_news import village_news
from tests.sandbox import Sandbox
from tests.village import doing, feel, found, set_hour


def clip_of(game, who):
    return ((game.world.find(who, Pose) or Pose()).clip or "").partition(":")[2]


def stages(game):
    return [news.stage for news in game.seen(OccasionNews)]


def dress_as(game, who, model):
    thing, block = definition(game.world, who), block_of(game.world, who, BodyBlock)
    game.world.get(who, Body).looks = next(n for n in range(99) if model_of(thing, block, n) == f"base:{model}")


def lonely(game, people):
    for each in people:
        feel(game, each, company=1, fun=0, warmth=0, food=0, rest=0)


def test_idlers_talk_face_to_face_with_matched_clips_and_become_friends(game):
    found(game, (-90, -90))
    one, other = people = game.settle(2)
    set_hour(game, 18.5)
    lonely(game, people)
    heard = set()
    while not game.seen(Befriended):
        assert game.world.tick < 5000
        lonely(game, people)
        game.run(1)
        if {"talk", "listen"} & set(clips := (clip_of(game, one), clip_of(game, other))):
            heard.add(clips)
            assert game.world.get(one, Pose).since == game.world.get(other, Pose).since
            for who, whom in (people, people[::-1]):
                here, there = place_of(game.world, who), place_of(game.world, whom)
                assert 0.6 < math.dist(here, there) < 2.1
                assert abs(wrap_angle(game.world.get(who, Position).heading - heading_to(here, there))) < 0.05
    assert heard == {("talk", "listen"), ("listen", "talk")}
    assert (friends_of(game.world, one), friends_of(game.world, other)) == ([other], [one])


def test_a_friend_is_sought_out_over_someone_nearer(game):
    found(game, (-90, -90))
    (who, near), (friend,) = game.settle(2), game.settle(at=(25, -6))
    grow_closer(game.world, who, friend, 0.6)
    set_hour(game, 18.5)
    lonely(game, [who, near, friend])
    game.wait_for(lambda: party_of(game.world, who))
    assert set(party_of(game.world, who).members) == {who, friend}


def test_someone_who_has_had_enough_company_is_not_drawn_in(game):
    found(game, (-90, -90))
    who, other = game.settle(2)
    set_hour(game, 18.5)
    for each in (who, other):
        feel(game, each, company=0)
    game.run(30)
    assert (party_of(game.world, who), game.world.count(Friends)) == (None, 0)


def test_only_so_many_are_known_and_the_slightest_is_forgotten_on_both_sides(game):
    who, spouse, slightest, *others = game.settle(MOST_KNOWN + 2)
    marry(game.world, who, spouse)
    grow_closer(game.world, who, slightest, 0.1)
    for each in others:
        grow_closer(game.world, each, who, 0.5)
    assert friends_of(game.world, who) == [spouse, *others]
    assert game.world.get(slightest, Friends).closeness == {}


def test_the_festival_is_announced_and_draws_a_hundred_guests_round_a_crowded_green(game):
    green = found(game, (0, 20))
    game.put("storehouse", (10, 20))
    people = game.settle(100)
    game.world.only(Calendar).first_hour = 2 * 24 + 14.6
    game.wait_for(lambda: "beginning" in stages(game), 60)
    assert 0 < game.world.count(Guest) < 20
    game.wait_for(lambda: "opened" in stages(game), 60)
    game.run(15)
    places = [place_of(game.world, each) for each in people]
    assert max(math.dist(place, place_of(game.world, green)) for place in places) < 12
    assert min(math.dist(a, b) for index, a in enumerate(places) for b in places[:index]) > 0.3
    clips = Counter(clip_of(game, each) for each in people)
    assert (clips["fiddle"], clips["dance"] > 40, clips[""]) == (1, True, 0)
    game.wait_for(lambda: not game.world.count(Guest))
    assert stages(game) == ["announced", "beginning", "opened", "over"]
    for each in people:
        assert "celebrated" in [reason.text for reason, _ in mood_factors(game.world, each)]
    game.run(3)
    assert sum(bool(doing(game, each)) for each in people) > 90
    assert problems(game.world) == []


@pytest.fixture
def engaged(game):
    game.green = found(game)
    game.world.remove(game.green, Welcome)
    game.people = [each for x in (5, 15, 25) for each in game.settle(2, home=game.put("cottage", (x, 8)))]
    game.couple = game.people[0], game.people[-1]
    for each, model in zip(game.couple, ("smith", "weaver"), strict=True):
        dress_as(game, each, model)
    grow_closer(game.world, *game.couple, 0.8)
    return game


def test_close_friends_marry_before_everyone_and_then_share_a_home(engaged):
    game, (one, other) = engaged, engaged.couple
    game.world.only(Calendar).first_hour = 24 + 13.6
    game.wait_for(lambda: clip_of(game, one) == "embrace")
    game.reload()
    assert clip_of(game, other) == "embrace"
    assert math.dist(place_of(game.world, one), place_of(game.world, other)) < 0.7
    assert all(math.dist(place_of(game.world, each), (-12, -12)) < 10 for each in game.people)
    assert (spouse_of(game.world, one), spouse_of(game.world, other)) == (other, one)
    assert home_of(game.world, one) == home_of(game.world, other)
    text, _ = next(village_news(game.world, game.player, Words(game.world.content), game.events))
    assert "will hold a wedding for " in text
    assert text.endswith(" at 14:00")
    game.wait_for(lambda: not game.world.count(Guest))
    assert not announce(game.world, game.green, "base:wedding", 1)
    assert problems(game.world) == []


def test_children_do_not_marry(engaged):
    dress_as(engaged, engaged.couple[0], "lad")
    assert not announce(engaged.world, engaged.green, "base:wedding", 1)


def test_a_wedding_is_called_off_when_the_bride_leaves(engaged):
    game, (one, bride) = engaged, engaged.couple
    assert announce(game.world, game.green, "base:wedding", 1)
    game.run(20)
    assert game.world.count(Guest) == 6
    leave(game.world, bride, Reason("no_bed"))
    game.run(5)
    assert stages(game)[-1] == "called_off"
    assert (game.world.count(Guest), spouse_of(game.world, one)) == (0, None)
    assert doing(game, one)
    assert problems(game.world) == []


def test_a_day_has_its_rhythm_of_work_meals_evenings_at_the_fire_and_sleep_in_ones_own_bed(content):
    game = Sandbox.flat(content, scenery=[("pine", x, z) for x in range(-50, -20, 4) for z in range(-40, 20, 4)])
    green = found(game, wood=10_000)
    game.world.remove(green, Welcome)
    game.give(green, bread=40)
    game.put("storehouse", (-10, -30))
    people = [each for x in (2, 12) for each in game.settle(2, home=game.put("cabin", (x, 4)))]
    world, seen = game.world, defaultdict(Counter)
    for _ in range(24 * 12):
        for _ in range(150):
            game.game.step()
        for who in people:
            job, inside = world.find(who, Job), world.find(who, Inside)
            offer = job and catalogue(world).offers[job.offer]
            seen[int(hour(world))].update(
                work=bool(offer and offer.is_work),
                meal=doing(game, who) == "eat",
                fire=doing(game, who) in ("sit", "warm_up"),
                bed=bool(doing(game, who) == "sleep" and inside and inside.thing == home_of(world, who)),
            )

    def share(what, *hours):
        return sum(seen[each][what] for each in hours) / (len(hours) * 12 * len(people))

    assert share("work", 9, 10, 14, 15, 16) > 0.4
    assert share("work", 20, 21, 22) == 0
    assert min(share("meal", 6, 7, 8), share("meal", 12, 13), share("meal", 18, 19, 20)) > 0
    assert share("meal", 23, 0, 1, 2, 3, 4) == 0
    assert share("fire", 19, 20) > max(0.2, 2 * share("fire", 9, 10, 14, 15, 16))
    assert share("bed", 0, 1, 2, 3, 4, 5) == 1
    assert problems(world) == []
