import math

import numpy as np
import pytest

from ecs_village.sim.areas import Underground
from ecs_village.sim.audit import problems
from ecs_village.sim.banking import BankEffort, banked
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import buildable_block, remaining
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.chests.chest import Chest, ChestOpened, OpenChest, is_shut
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.enemies.enemy import EnemyDefeated
from ecs_village.sim.fighting.blows import Struck
from ecs_village.sim.fighting.duelling import Attack
from ecs_village.sim.gear.bag import worn
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.gear.uses import PermitWon
from ecs_village.sim.health import damage
from ecs_village.sim.loot.bringing import bring_forth, set_out_treasure
from ecs_village.sim.loot.tables import Find
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.riding.rider import Busy, Ride, RiderBlock
from ecs_village.sim.states import State
from ecs_village.sim.things import Identity, Position, Thing
from ecs_village.sim.work import StopWork
from ecs_village.ui.text import Words
from tests.chasing import chase, mount_up
from tests.sandbox import Sandbox
from tests.village import set_hour

HELD = ("blueprint", "horse", "cabin", "fountain", "slug_nest", "iron_chest")
PACK = {
    "creatures": "dire_wolf: {extends: wolf, name: Dire wolf, health: {points: 70}, drops: dire_drops}",
    "items": "fang_cleaver: {name: Fang cleaver, model: hand_axe, item: {slot: weapon, stats: {damage: 20}}}",
    "loot": "dire_drops: {always: [{thing: coin, count: 7}]}",
    "chests": "trapped_chest: {extends: chest, name: Trapped chest, chest: {spawn: [fang_cleaver, dire_wolf]}}\n"
    "noon_chest: {extends: chest, chest: {opens: [hours: [11:30, 12:30]], spawn: [{thing: wood, count: 20}]}}\n"
    + "".join(f"with_{name}: {{extends: chest, chest: {{spawn: [{name}]}}}}\n" for name in HELD),
}


@pytest.fixture(scope="module")
def pack(module_pack):
    return module_pack(**PACK).content


@pytest.fixture
def game(pack):
    return Sandbox.flat(pack, size_m=128)


def opened(game, name, seconds=2):
    chest = game.spawn(name, (0, 1.5))
    assert game.step(game.prompt.command) is None
    game.run(seconds)
    return chest


def all_of(game, name):
    return [entity for entity, identity in game.world.each(Identity) if identity.thing == game.id(name)]


def go_underground(game):
    game.world.add(game.area, Underground(game.area, (0.0, 0.0), (50.0, 50.0), 12.0))


def test_a_pack_adds_an_enemy_a_weapon_and_a_chest_that_holds_them(game):
    opened(game, "trapped_chest", 1.8)
    (wolf,) = all_of(game, "dire_wolf")
    assert worn(game.world, game.player)["weapon"].thing == "extra:fang_cleaver"
    for _ in range(40):
        game.do(Attack)
        game.run(0.5)
        if game.seen(EnemyDefeated):
            break
    assert [(each.entity, each.by) for each in game.seen(EnemyDefeated)] == [(wolf, game.player)]
    assert min(each.points for each in game.seen(Struck) if each.entity == wolf) > 25
    for entity, _ in game.world.each(Loose):
        if game.world.exists(entity):
            game.stand(*place_of(game.world, entity))
            game.run(1.5)
    assert (game.stock["coin"], problems(game.world)) == (7, [])


def test_a_chest_opens_once_and_then_offers_nothing(game):
    chest = opened(game, "chest")
    assert game.seen(ChestOpened) == [ChestOpened(game.player, chest)]
    assert game.stock["coin"] >= 2
    assert (game.world.get(chest, State).name, game.prompt, game.do(OpenChest, chest)) == ("open", None, "chest_empty")


def test_a_chest_is_opened_from_near_by_and_on_foot(game):
    assert game.do(OpenChest, game.spawn("chest", (0, 20))) == "too_far"
    assert game.do(OpenChest, game.player) == "gone"
    game.spawn("chest", (0, 2.5))
    mount_up(game)
    assert game.prompt.refusal.text == "mounted"


def test_a_blueprint_grants_a_permit(game):
    before = {each: remaining(game.world, each) for each in game.world.content.all(Thing)}
    opened(game, "with_blueprint")
    (won,) = game.seen(PermitWon)
    assert remaining(game.world, won.thing) == before[won.thing] + 1


def test_a_mount_from_a_chest_can_be_caught(pack):
    game = Sandbox.flat(pack, size_m=1024)
    opened(game, "with_horse", 0.5)
    assert chase(game, all_of(game, "horse")[0], 45, 1.3)


@pytest.mark.parametrize("name", ["cabin", "fountain"])
def test_a_building_stands_whole_and_spends_no_permit(game, name):
    before = remaining(game.world, game.id(name))
    opened(game, f"with_{name}")
    (building,) = all_of(game, name)
    assert game.world.has(building, Building)
    assert not game.world.has(building, ConstructionStage)
    assert (remaining(game.world, game.id(name)), problems(game.world)) == (before, [])


def test_where_a_building_cannot_stand_the_finder_gets_what_it_takes_to_build_one(game):
    go_underground(game)
    bring_forth(game.world, [Find("base:fountain"), Find("base:cabin")], game.at, game.at)
    game.run(1.5)
    assert (all_of(game, "fountain"), remaining(game.world, "base:fountain")) == ([], 1)
    assert game.stock["wood"] == buildable_block(game.world.content, "base:cabin").cost["base:wood"]


def test_a_nest_lets_out_slugs(game):
    opened(game, "with_slug_nest", 4)
    assert len(all_of(game, "slug")) > 1


def test_a_chest_may_hold_a_chest(game):
    opened(game, "with_iron_chest")
    (inner,) = all_of(game, "iron_chest")
    assert game.do(OpenChest, inner) is None


def test_every_thing_in_the_base_pack_can_be_brought_forth(content):
    names = [name for name, thing in content.all(Thing).items() if not thing.block(RiderBlock)]
    game = Sandbox.flat(content, size_m=1024)
    for index, name in enumerate(names):
        game.stand(index % 16 * 60 - 450, index // 16 * 60 - 450)
        first = game.world.next_entity
        bring_forth(game.world, [Find(name)], game.at, game.at)
        made = (game.world.find(entity, Identity) for entity in range(first, game.world.next_entity))
        assert name in [each.thing for each in made if each]
    game.run(0.5)
    assert problems(game.world) == []


def test_on_a_narrow_shore_everything_comes_out_where_it_can_be_reached(pack):
    game = Sandbox.flat(pack, height=lambda x, z: np.where((abs(x) < 5) | (abs(x) > 9), 2.0, -4.0), size_m=96)
    chest, first = game.spawn("chest", (0, 2)), game.world.next_entity
    finds = [Find("base:dagger", 8), Find("base:sheep", 4), Find("base:coin", 9), Find("base:chest", 2)]
    bring_forth(game.world, finds, game.world.get(chest, Position), game.at)
    places = [(at.x, at.z) for entity, at in game.world.each(Position) if entity >= first]
    assert len(places) == 17
    assert all(abs(x) < 5 and can_reach(game.world, game.area, (0, 0), (x, z), 1.5) for x, z in places)


@pytest.mark.parametrize("underground", [False, True])
@pytest.mark.parametrize(
    ("hour", "opens"), [(12, False), (18.999, False), (19.001, True), (0, True), (5.999, True), (6.001, False)]
)
def test_the_moon_chest_opens_only_at_night_and_says_so(game, hour, opens, underground):
    chest = game.spawn("moon_chest", (0, 2))
    if underground:
        go_underground(game)
    set_hour(game, hour)
    if reason := game.prompt.command.check(game.world):
        assert Words(game.world.content).reason(reason) == "The moon chest opens only at night, from 19:00"
    assert game.do(OpenChest, chest) == (None if opens else "only_at_night")
    assert is_shut(game.world, chest) != opens


def test_the_moon_chest_glows_while_it_can_be_opened(game):
    chest, states = game.spawn("moon_chest", (0, 20)), []
    for hour in (12, 22, 7):
        set_hour(game, hour)
        game.run(1)
        states.append(game.world.get(chest, State).name)
    assert states == ["shut", "ready", "shut"]


def test_a_chest_may_keep_any_hours(game):
    chest = game.spawn("noon_chest", (0, 1.5))
    reason = OpenChest(game.player, chest).check(game.world)
    assert Words(game.world.content).reason(reason) == "The chest opens only from 11:30 to 12:30"
    set_hour(game, 12)
    game.do(OpenChest, chest)
    game.run(2)
    assert game.stock["wood"] == 20


def test_the_hoard_stays_shut_while_it_is_guarded(game):
    hoard, guard = game.spawn("hoard", (0, 2)), game.spawn("shieldcap", (0, 12))
    assert game.do(OpenChest, hoard) == "guarded"
    damage(game.world, guard, 999, game.player)
    assert game.do(OpenChest, hoard) is None


@pytest.mark.parametrize(
    ("controls", "seconds"),
    [({"effort": 3}, 6), ({"sprint": True}, 6), ({"effort": 0.75}, 15.4), ({"effort": 0.45, "pedals": True}, 42.7)],
)
def test_the_effort_chest_takes_sustained_effort_and_a_weak_rider_only_longer(game, controls, seconds):
    game.step(Ride(game.player, **controls), OpenChest(game.player, game.spawn("effort_chest", (0, 2))))
    assert game.until(ChestOpened) == pytest.approx(seconds, abs=0.2)
    assert not game.world.has(game.player, Busy)


def test_the_meter_slips_back_at_rest_and_banked_effort_is_neither_used_nor_spent(game):
    chest = game.spawn("effort_chest", (0, 2))
    game.step(BankEffort(game.player, 30), OpenChest(game.player, chest))
    game.ride(3, 1.2)
    game.ride(3, 0)
    assert game.world.get(chest, Chest).meter == pytest.approx(0.25, abs=0.02)
    game.do(StopWork)
    game.do(OpenChest, chest)
    assert (game.world.get(chest, Chest).meter, banked(game.world, game.player)) == (0, 30)


def test_a_landmarks_treasure_stands_before_it(game):
    set_out_treasure(game.world, game.spawn("standing_stones", (0, -30)))
    (chest,) = all_of(game, "moon_chest")
    assert math.dist(place_of(game.world, chest), (0, -19)) < 6
