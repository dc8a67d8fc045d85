import math

import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.economy.jobs import PlanFinished
from ecs_village.sim.economy.parties import Party
from ecs_village.sim.goods import in_existence
from ecs_village.sim.health import Fallen, Hurt, Slain
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.valley import generate
from ecs_village.sim.villagers import Villager
from tests.sandbox import Sandbox


def hunt_under_way(content, people=12, seed=1):
    game = Sandbox.flat(content, seed=seed, size_m=160)
    game.give(game.found((-14, -14)), berries=60)
    game.put("hunting_lodge", (10, -10))
    game.spawn("bison_herd", (20, 35))
    game.settle(people)
    game.wait_for(lambda: hunters(game))
    return game


def hunters(game):
    return next((list(party.members) for _, party in game.world.each(Party) if party.offer[1] == "hunt"), [])


def test_hunters_strike_together_and_bring_everything_home(content):
    game = hunt_under_way(content)
    party = hunters(game)
    game.until(Slain)
    assert len({each.by for each in game.world.happened(Hurt)} & set(party)) == 2
    game.wait_for(lambda: not set(party) & set(hunters(game)))
    assert not game.world.each(Fallen)
    assert in_existence(game.world)["base:hair"] == 3
    assert in_existence(game.world)["base:hide"] == 2
    assert {each.entity for each in game.seen(PlanFinished) if each.offer[1] == "hunt"} == set(party)
    assert game.world.get(game.seen(Slain)[0].by, Villager).skills["base:hunter"] > 0
    assert problems(game.world) == []


def test_the_hunt_goes_on_without_its_leader(content):
    game = hunt_under_way(content, 6)
    game.run(20)
    leader = hunters(game)[0]
    remove_thing(game.world, leader)
    rest = hunters(game)
    game.until(Slain)
    assert game.seen(Slain)[0].by in rest
    assert problems(game.world) == []


@pytest.mark.parametrize("seed", [1, 2])
def test_a_new_valley_has_herds_near_the_start(content, seed):
    valley = generate(content, "base:glade", seed)
    near = {each.thing for each in valley.wildlife if 50 < math.dist((each.x, each.z), valley.start[:2]) < 170}
    assert near >= {"base:bison_herd", "base:deer_herd"}
