"""The town scenario."""

from collections import Counter

import numpy as np
import pytest

from ecs_village.core.errors import BadInput
from ecs_village.sim.audit import problems
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.market import Market, people_of, village_of
from ecs_village.sim.homes import Home, free_beds
from ecs_village.sim.scenarios import Scenario, begin, prepare
from ecs_village.sim.scenarios.district import build
from ecs_village.sim.scenarios.placed import beds_in
from ecs_village.sim.scenarios.town import plan_town
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import Villager
from tests.sandbox import Sandbox


@pytest.fixture(scope="module")
def town(content):
    return content.get(Scenario, "base:town")


def test_a_district_of_any_size_has_a_bed_each_and_none_to_spare(content, town):
    for people in range(1, town.district.people + 1):
        things = build(content, town.district, people, np.random.default_rng(people))
        assert sum(each.residents for each in things) == people
        assert sum(beds_in(content, each.thing) for each in things) == max(people, 2)  # no home has one bed


@pytest.mark.parametrize("villagers", [101, 2345])
def test_a_town_is_planned_for_exactly_so_many(content, town, villagers):
    planned, _ = plan_town(content, town, town.district, villagers, 1)
    assert sum(each.residents for each in planned.things) == villagers


def test_nothing_in_a_town_overlaps_however_it_is_shuffled(content, town):
    planned, _ = plan_town(content, town, town.district, 400, 7)
    assert list(planned.model_copy(update={"landscape": "base:valley"}).faults(content)) == []


@pytest.mark.parametrize("scenario", ["base:town", "base:showcase"])
def test_every_trade_has_a_workplace(content, town, scenario):
    things = content.get(Scenario, scenario).things or build(content, town.district, 100, np.random.default_rng(1))
    workplaces = {
        each for each, thing in content.all(Thing).items() if any(o.outputs and o.trade for o in thing.offers.values())
    }
    assert workplaces - {"base:flag", "base:villager"} <= {each.thing for each in things}


def test_two_districts_each_go_to_work(content):
    game = Sandbox(begin(content, prepare(content, "base:town", 3, villagers=131)))
    world = game.world
    assert [len(people_of(world, centre)) for centre, _ in world.each(Market)] == [66, 65]
    assert not any(free_beds(world, home) for home, _ in world.each(Home))
    assert all(village_of(world, who) == village_of(world, each.home) for who, each in world.each(Villager))
    game.run(60)
    working = Counter(
        village_of(world, who) for who, job in world.each(Job) if catalogue(world).offers[job.offer].is_work
    )
    assert len(working) == 2
    assert min(working.values()) > 45
    assert problems(world) == []


@pytest.mark.parametrize(
    ("scenario", "villagers", "complaint"),
    [("base:new", 5, "goes with --scenario town"), ("base:town", 0, "from 1 to"), ("base:town", 10**6, "from 1 to")],
)
def test_a_population_that_cannot_be_had_is_refused(content, scenario, villagers, complaint):
    with pytest.raises(BadInput, match=complaint):
        prepare(content, scenario, villagers=villagers)


def test_a_district_that_could_not_work_is_refused_at_load(with_pack):
    errors = with_pack(
        scenarios="""
        odd:
          extends: town
          things: [{thing: cabin, at: [-9, 0], residents: 3, state: whit, targets: {wood: 1}}]
          district:
            things: []
            streets: [{from: [0, 0], to: [9, 0], left: [cabin, cabin]}]
        """
    ).errors
    said = " ".join(error.message for error in errors)
    for complaint in ("has 2 beds", 'mean "white"', "not the centre", "needs one centre", "only 4 beds", "9 m long"):
        assert complaint in said
