import math

import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of, start_walk
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.economy.jobs import PlanFinished, propose, start_job, users
from ecs_village.sim.economy.market import market_of
from ecs_village.sim.economy.parties import Party, party_of
from ecs_village.sim.plans.claims import WHOLE, claimed
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.plans.running import Running, end_plan
from ecs_village.sim.posing import Pose
from tests.sandbox import Sandbox

RING = "extra:maypole", "ring"


@pytest.fixture(scope="module")
def modded(module_pack):
    return module_pack(
        creatures="goat: {name: Goat, model: sheep, radius: 0.5, body: {}}",
        buildings="""
maypole:
  extends: bench
  offers:
    ring:
      satisfies: {fun: 0.1}
      appeal: 0.001
      together: {least: 2, most: 3}
      finds: {goat: {thing: goat}}
      steps:
        - surround: {who: goat, at: 2}
        - meet: 40s
        - if: {when: [leads], then: [{play: {clip: talk, for: 2s}}], else: [{play: {clip: listen, for: 2s}}]}
""",
    ).content


def gathering(content, count):
    game = Sandbox.flat(content, size_m=96)
    game.found((-20, -20))
    game.pole, game.goat, people = game.put("maypole", (10, -10)), game.spawn("goat", (10, 10)), game.settle(count)
    market = market_of(game.world, people[0])
    proposal = propose(game.world, people[0], market, game.pole, RING)
    if count > 1:
        start_job(game.world, people[0], market, proposal)
    return game, people, proposal


def finishers(game):
    return {each.entity for each in game.seen(PlanFinished) if each.offer == RING}


def clips(game, people):
    return [(pose := game.world.find(each, Pose)) and pose.clip for each in people]


def test_the_nearest_come_and_close_in_on_a_moving_target_and_begin_in_the_same_tick(modded):
    game, people, _ = gathering(modded, 5)
    assert party_of(game.world, people[0]).members == people[:3]
    assert users(game.world, game.pole, RING) == 1
    start_walk(game.world, game.goat, (20, 10), 1.0)
    for _ in range(1200):
        game.step()
        if any(clips(game, people[:3])):
            break
    assert clips(game, people[:3]) == ["base:talk", "base:listen", "base:listen"]
    places = [place_of(game.world, each) for each in people[:3]]
    assert all(1 < math.dist(each, (20, 10)) < 3 for each in places)
    assert min(math.dist(places[i], places[i - 1]) for i in range(3)) > 1


def test_one_alone_is_told_how_many_more_it_takes(modded):
    reason = gathering(modded, 1)[2]
    assert (reason.text, reason.values) == ("too_few", {"count": 1})


def test_another_is_found_when_the_leader_goes_and_the_claims_last(modded):
    game, people, _ = gathering(modded, 4)
    end_plan(game.world, people[3])
    remove_thing(game.world, people[0])
    assert party_of(game.world, people[1]).members == people[1:]
    assert game.world.get(people[3], Running).variables["leader"] == people[1]
    assert claimed(game.world, game.goat, WHOLE)
    assert users(game.world, game.pole, RING) == 1
    game.wait_for(lambda: finishers(game) == set(people[1:]), 40)
    assert problems(game.world) == []


def test_too_few_give_up_cleanly_and_know_why(modded):
    game, people, _ = gathering(modded, 2)
    game.run(2)
    end_plan(game.world, people[1])
    assert [each.why.text for each in game.world.get(people[0], Chooser).setbacks] == ["party_broke_up"]
    assert not claimed(game.world, game.goat, WHOLE)
    assert not game.world.each(Party)
    assert problems(game.world) == []


def test_a_straggler_is_left_out(modded):
    game, people, _ = gathering(modded, 3)
    game.world.wake(people[2], Running, 10**6)
    game.wait_for(lambda: finishers(game) == set(people[:2]), 70)
    assert game.world.get(people[2], Chooser).setbacks[0].why.text == "too_slow"


def test_a_party_can_be_saved_at_any_step(modded):
    steady, reloaded = gathering(modded, 3)[0], gathering(modded, 3)[0]
    for _ in range(36):
        reloaded.reload()
        reloaded.run(0.5)
        steady.run(0.5)
    assert len(finishers(steady)) == 3
    assert steady.digest == reloaded.digest
