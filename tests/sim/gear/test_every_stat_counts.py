"""Each stat is worn on a charm, and something that a player would notice is measured with it and without."""

from typing import get_args

import pytest

from ecs_village.sim.bonuses import Stat
from ecs_village.sim.chests.chest import OpenChest
from ecs_village.sim.fighting.blows import Struck
from ecs_village.sim.fighting.duelling import Attack, Break, HoldGuard
from ecs_village.sim.fighting.fighter import change_stamina, stamina_of
from ecs_village.sim.fighting.stances import Freed, Staggered
from ecs_village.sim.fighting.stances import begin_move as begin
from ecs_village.sim.gear.bag import Bag, outfit, wear
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.gear.items import Item, Rolled, rarity_of
from ecs_village.sim.harvest import Harvest, Harvested
from ecs_village.sim.health import damage, health_of
from ecs_village.sim.mounts.mount import Mounted
from ecs_village.sim.riding.rider import Ride
from tests.chasing import chase, mount_up
from tests.sandbox import Sandbox

PACK = {
    "creatures": "dummy: {name: Dummy, model: farmhand, radius: 0.4, body: {gaits: [idle, walk]}, health: 1000,"
    " fighter: {moves: {attack: {clip: chop, wind_up: 0.3s, damage: 20}}}}",
    "items": "bead: {name: Bead, model: amber_ring, item: {slot: charm}}",
    "scenery": "heap_of_logs: {name: Logs, model: crate, radius: 0.5, harvest: {task: chop, yields: {wood: 40}}}",
    "chests": "armory: {extends: chest, chest: {spawn: [{thing: dagger, count: 40}]}}",
}


@pytest.fixture(scope="module")
def pack(module_pack):
    return module_pack(**PACK).content


def wearing(pack, stat, amount, **ground):
    game = Sandbox.flat(pack, size_m=160, **ground)
    wear(
        game.world,
        game.player,
        "charm",
        Item(0, "extra:bead", "base:common", (Rolled("base:keen", ((stat, amount),)),)),
    )
    return game


def blow(game):
    game.spawn("dummy", (0, 1.8))
    game.do(Attack)
    return game.until(Struck), game.seen(Struck)[0].points


def health_lost(game):
    begin(game.world, game.spawn("dummy", (0, -1.2)), "attack", game.player)
    game.until(Struck)
    return 1 - health_of(game.world, game.player)


def stamina_spent(game, kind, seconds):
    game.spawn("dummy", (0, 1.8))
    before = stamina_of(game.world, game.player)
    game.do(kind)
    game.run(seconds)
    return before - stamina_of(game.world, game.player)


def stamina_after(game, seconds):
    change_stamina(game.world, game.player, -99)
    game.run(seconds)
    return stamina_of(game.world, game.player)


def far_blows(game):
    game.spawn("dummy", (0, 4))
    begin(game.world, game.player, "slash")
    game.run(1)
    return 1 + len(game.seen(Struck))


def stagger_s(game):
    dummy = game.spawn("dummy", (0, 1.8))
    game.do(Break)
    game.until(Staggered)
    start = game.world.tick
    while Freed(dummy) not in game.events:
        game.step()
    return game.world.tick - start


def health_after_a_blow(game):
    damage(game.world, game.player, 90, 0)
    blow(game)
    return health_of(game.world, game.player)


def chop(game):
    game.step(Ride(game.player, 0.75), Harvest(game.player, entity=game.spawn("heap_of_logs", (0, 2))))
    return game.until(Harvested), game.stock["wood"]


def speed(game):
    game.ride(4)
    return game.rider.speed


def meter_spent(game):
    game.ride(1, sprint=True)
    return 1 - game.rider.meter


def mount_tired(game):
    mount_up(game)
    game.run(1)
    return 1 - game.world.get(game.player, Mounted).stamina


def stars_found(game):
    game.do(OpenChest, game.spawn("armory", (0, 2)))
    game.run(0.5)
    return sum(rarity_of(game.world, loose.item).stars for _, loose in game.world.each(Loose))


CASES = {
    "damage": (5, lambda game: blow(game)[1], 1.5),
    "armor": (100, health_lost, 0.5),
    "health": (100, health_lost, 0.5),
    "stamina": (50, lambda game: stamina_after(game, 18), 1.5),
    "reach": (2, far_blows, 2),
    "attack_speed": (1, lambda game: blow(game)[0], 0.5),
    "attack_cost": (-0.5, lambda game: stamina_spent(game, Attack, 0.1), 0.5),
    "block_cost": (-0.5, lambda game: stamina_spent(game, HoldGuard, 1), 0.5),
    "stagger": (0.5, stagger_s, 1.5),
    "recovery": (0.5, lambda game: stamina_after(game, 3), 1.5),
    "critical": (1, lambda game: blow(game)[1], 2),
    "leech": (1, health_after_a_blow, 2),
    "work_pace": (1, lambda game: chop(game)[0], 0.5),
    "harvest": (0.25, lambda game: chop(game)[1], 1.25),
    "speed": (0.2, speed, 1.2),
    "climbing": (1, speed, 1.26),
    "sprint_time": (1, meter_spent, 0.5),
    "mount_stamina": (1, mount_tired, 0.5),
    "luck": (2, stars_found, 1.8),
}


@pytest.mark.parametrize("stat", get_args(Stat))
def test_a_stat_changes_play(pack, stat):
    amount, measure, ratio = CASES[stat]
    ground = {"height": lambda x, z: 20 + 0.2 * z} if stat == "climbing" else {}
    bare, geared = (measure(wearing(pack, stat, each, **ground)) for each in (0, amount))
    assert geared / bare == pytest.approx(ratio, rel=0.2 if stat == "luck" else 0.08)


def test_boots_do_not_speed_up_a_horse(pack):
    games = [wearing(pack, "speed", each) for each in (0, 0.5)]
    for game in games:
        mount_up(game)
    assert speed(games[0]) == speed(games[1])


def test_a_mount_can_be_run_down_in_the_heaviest_armour(content):
    game = Sandbox.flat(content, size_m=1024)
    for name in ("mail_shirt", "tower_shield", "iron_boots"):
        outfit(game.world, game.player, game.id(name))
    assert game.world.get(game.player, Bag).slots[0] is None
    assert chase(game, game.spawn("horse", (0, 14)), 45, 1.3)
