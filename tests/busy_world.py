"""A small world in which every feature is in use. A new feature adds itself here."""

import math
import random

import numpy as np

from ecs_village.core.geometry import heading_to, wrap_angle
from ecs_village.sim.banking import BankEffort
from ecs_village.sim.bonuses import Bonuses
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import CancelPlacing, Demolish, Place, StartPlacing
from ecs_village.sim.caves.entrances import go_in
from ecs_village.sim.caves.scoring import Points
from ecs_village.sim.chests.chest import Chest, OpenChest
from ecs_village.sim.economy.flags import TakeDownFlag
from ecs_village.sim.economy.jobs import propose, start_job
from ecs_village.sim.economy.market import Cause, Market, Order, market_of, village_of
from ecs_village.sim.economy.orders import AssignTrade, Deliver, PickUp, SetPriority, SetTarget
from ecs_village.sim.enemies.enemy import Enemy
from ecs_village.sim.enemies.shooing import Shoo
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.fighting.duelling import Attack, Break, HoldGuard
from ecs_village.sim.fighting.stances import begin_move
from ecs_village.sim.fire import Burning, ignite
from ecs_village.sim.gear.bag import carried, outfit
from ecs_village.sim.gear.commands import DropItem, Equip, MoveItem, SortBag, Unequip, UseItem
from ecs_village.sim.goals import PinGoal, PlaceMarker
from ecs_village.sim.goods import keep_tool
from ecs_village.sim.health import damage
from ecs_village.sim.heaps import put_down
from ecs_village.sim.life.diary import announce
from ecs_village.sim.life.friends import grow_closer
from ecs_village.sim.life.leaving import leave
from ecs_village.sim.mounts.catching import Catch, Dismount
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.posing import Inside
from ecs_village.sim.progress.lessons import Learning, NoteOpened, SkipLessons
from ecs_village.sim.prompts import prompt_for
from ecs_village.sim.quests.commands import AbandonQuest, AcceptQuest, DeclineQuest, HandIn, HearQuest, TrackQuest
from ecs_village.sim.quests.offering import offer
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.riding.rider import Jump, Ride, Shift, players
from ecs_village.sim.things import Position
from ecs_village.sim.trading import BuyItem, BuyThing, Greet, SellGoods, SellItem, Trader
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.trying import Give, SetTime, SetWeather, Spawn, Teleport, TeleportTo
from ecs_village.sim.villagers import Villager
from ecs_village.sim.weather import begin_weather
from ecs_village.sim.work import StopWork
from ecs_village.sim.workouts.intervals import Interval, Remark
from ecs_village.sim.workouts.ride import EndWorkout, StartWorkout
from ecs_village.sim.world import Reason
from tests.chasing import winded
from tests.sandbox import Sandbox

PACK = {
    "weather": "squall: {extends: storm, lasts: [3s, 5s], blend: 1s, lightning: 1s, next: {squall: 9}}",
    "scenery": "willow: {extends: birch, harvest: {blows: 2, returns_after: 3s, grows_for: 2s}}\n"
    "burrow_mouth: {extends: cave_mouth, entrance: burrow}",
    "caves": "burrow: {extends: limestone, name: Burrow, layout: {start: [0, -16], passages: [[[0, -16], [0, 6]]], "
    "rooms: [{at: [0, 6]}], things: [{thing: chest, at: [0, -1]}]}}",
    "creatures": "scarecrow: {extends: rider, unset: [rider, errands], drops: foe_drops, fighter: {side: wild, "
    "moves: {throw: {clip: chop, damage: 1, reach: 30, missile: {model: parcel, speed: 3}}}}}",
    "buildings": "hut: {extends: cabin, buildable: {quantity: 9}, construction: {stage_time: 2s}}",
}


def busy_world(content):
    ring = [("willow" if i % 3 else "rock", 9 * math.sin(i / 2), 9 * math.cos(i / 2)) for i in range(12)]
    game = Sandbox.flat(
        content, height=lambda x, z: 2 + 0.3 * np.sin(z / 5) - 0.2 * np.maximum(x - 22, 0), scenery=ring, size_m=96
    )
    game.give(game.found((-20, -20)), wood=200, stone=200)
    begin_weather(game.world, game.area, "extra:squall")
    for index in range(4):
        game.spawn("rider", (index * 2 - 3, -3))
        game.spawn("sheep", (index * 3 - 4, 14))
        game.spawn("villager", (index * 3 - 4, -14))
    lay_trails(game.world, game.area, (np.array([(x, 0) for x in range(-40, 20, 2)], np.float32),))
    game.spawn("cairn", (14, -12))
    _add_village_life(game)
    _add_loose_goods(game)
    for player in players(game.world):
        game.world.add(player, Learning())
    _add_the_wild(game)
    winded(game, at=(1, 2))
    _add_quests(game)
    _add_a_fight(game)
    _add_loot(game)
    _add_a_cave(game)
    return game


def _add_a_cave(game):
    caver = game.spawn("rider", (4, -24))
    go_in(game.world, caver, game.spawn("burrow_mouth", (4, -36)))
    game.world.add(caver, Points(5))


def _add_a_fight(game):
    thrower = game.spawn("scarecrow", (0, -7))
    game.world.add(thrower, Bonuses({"critical": 0.5}))
    begin_move(game.world, thrower, "throw", game.player)
    game.spawn("wolf_den", (-42, 42))
    game.spawn("wolf", (6, -6))
    game.spawn("slug", (-6, 2))


def _fight_commands(world, player):
    if player == players(world)[1] and world.tick % 50 == 5:
        turn = world.tick // 50 % 6
        yield from [Attack(player), Break(player), HoldGuard(player), HoldGuard(player, False)][turn : turn + 1]
    if world.tick == 300:
        yield SetDifficulty(player, "base:fierce")
    if world.tick == 940:
        yield SetDifficulty(player, "base:peaceful")
    if world.tick > 940:
        yield from (Shoo(player, enemy) for enemy, _ in world.each(Enemy))


def _add_loot(game):
    for name in ("short_sword", "dagger", "healing_tonic", "sandals"):
        outfit(game.world, players(game.world)[2], game.id(name))
    game.spawn("chest", (-3, -5.5))
    game.spawn("effort_chest", (4, -5.5))
    game.spawn("buckler", (0, 6))
    game.spawn("trader", (-6, 2))
    game.spawn("construct", (5, -1))
    game.give(players(game.world)[2], coin=200)


def _loot_commands(world, player):
    if player == players(world)[2]:
        first = next((item.serial for item in carried(world, player)), 0)
        turns = [OpenChest(player, world.each(Chest)[0][0]), Equip(player, first), Unequip(player, "feet")]
        turns += [MoveItem(player, 0, 7), SortBag(player, "worth"), DropItem(player, first), UseItem(player, first)]
        trader, stock = world.each(Trader)[0]
        turns += [Greet(player, trader), BuyItem(player, trader, stock.wares[0].serial if stock.wares else 0)]
        turns += [SellItem(player, trader, first), BuyThing(player, trader, "base:wood")]
        turns += [SellGoods(player, trader, "base:stone")]
        yield from turns[world.tick // 20 :][:1] if world.tick % 20 == 0 else ()


def _console_commands(world, player):
    if player == players(world)[3] and world.tick >= 960:
        turns = [Spawn(player, "base:sheep"), Give(player, "base:wood", 3), Teleport(player, -9, 9)]
        turns += [TeleportTo(player, "base:cairn"), SetTime(player, 22), SetWeather(player, "extra:squall")]
        yield from turns[world.tick - 960 :][:1]


def _add_quests(game):
    world = game.world
    for template in ("base:first_supper", "base:parcel", "base:scouting"):
        world.get(offer(world, world.each(Market)[0][0], only=template), Quest).heard = True


def _quest_commands(world, player):
    kinds = (HearQuest, AcceptQuest, TrackQuest, HandIn, AbandonQuest, DeclineQuest)
    turn, rest = divmod(world.tick, 120)
    for quest, _ in world.each(Quest)[: 2 if turn < 4 else 1] if rest == 60 and player == players(world)[0] else ():
        yield kinds[turn % len(kinds)](player, quest)


def _add_the_wild(game):
    world, (leader, *_) = game.world, game.settle(2, at=(-22, 18))
    game.spawn("deer_herd", (-20, 32))
    damage(world, game.spawn("deer", (-34, 30)), 99, leader)
    ignite(world, tree := game.spawn("willow", (-38, 20)))
    world.wake(tree, Burning, 30)  # or the squall would put it out unseen
    game.spawn("bison", (-30, 24))
    lodge, market = game.put("hunting_lodge", (-30, 6)), market_of(world, leader)
    market.orders["base:meat"] = Order(12, 1.0, Cause("target"))
    start_job(world, leader, market, propose(world, leader, market, lodge, ("base:hunting_lodge", "hunt")))


def _add_loose_goods(game):
    game.put("campfire", (-20, -34))
    (owner,) = game.settle(1, at=(-15, -18))
    game.give(owner, brush=1, clay=2)
    keep_tool(game.world, owner, "base:brush")
    put_down(game.world, owner)
    game.world.add(owner, Inside(village_of(game.world, owner), (-14.0, -18.0)))
    market, green = market_of(game.world, owner), village_of(game.world, owner)
    start_job(game.world, owner, market, propose(game.world, owner, market, green, ("base:village_green", "sit")))


def _add_village_life(game):
    game.put("flower_bed", (-30, -20))
    friend, leaver = game.settle(2, at=(-28, -14))
    grow_closer(game.world, friend, leaver, 0.5)
    leave(game.world, leaver, Reason("no_bed"))
    announce(game.world, village_of(game.world, friend), "base:festival", 28)


def _village_order(world, player, luck):
    village, good = world.each(Market)[0][0], luck.choice(["base:wood", "base:stone"])
    return luck.choice(
        [
            SetTarget(player, village, good, luck.randrange(400)),
            SetPriority(player, village, good, luck.choice([0.5, 2.0])),
            AssignTrade(player, luck.choice(world.each(Villager))[0], luck.choice(["base:woodcutter", None])),
            Deliver(player, village),
            PickUp(player, village),
            TakeDownFlag(player, village),
        ]
    )


def commands(world):
    """What restless players do in this tick. It depends only on the world, so two runs that agree go on agreeing."""
    for player in players(world):
        luck, at, prompt = (
            random.Random(f"{world.tick} {player}"),
            world.get(player, Position),
            prompt_for(world, player),
        )
        roll = luck.random()
        if player == players(world)[0] and world.tick in (0, 90):
            yield Dismount(player) if world.tick else Catch(player, world.each(Mount)[0][0])
        if player == players(world)[0] and world.tick in (100, 500):
            intervals = Interval("steady", 5, 0.6, 0.7, (Remark(1, "Go"),)), Interval("climb", 40, 1.0, 1.0)
            yield StartWorkout(player, "Busy", intervals) if world.tick == 100 else EndWorkout(player)
        yield from _quest_commands(world, player)
        yield from _fight_commands(world, player)
        yield from _loot_commands(world, player)
        yield from _console_commands(world, player)
        if world.tick == 200 + 10 * player:
            yield from (NoteOpened(player, "inspect"), SkipLessons(player))
        if world.find(player, Placing):
            if roll < 0.4:
                yield Place(player, at.x + luck.uniform(-9, 9), at.z + luck.uniform(-9, 9), luck.uniform(0, 6))
            elif roll < 0.45:
                yield CancelPlacing(player)
        elif prompt and roll < 0.15:
            yield prompt.command or Demolish(player, prompt.target.entity)
        elif prompt and prompt.order and roll < 0.17:
            yield prompt.order
        elif roll > 0.99:
            yield _village_order(world, player, luck)
        elif roll > 0.9:
            home = -wrap_angle(heading_to((at.x, at.z), (0, 0)) - at.heading)
            steer = home if math.hypot(at.x, at.z) > 11 else luck.uniform(-1, 1)
            yield Ride(player, luck.uniform(0.3, 1.5), steer, luck.random() < 0.1, luck.random() < 0.3)
        elif roll > 0.87:
            thing = luck.choice(["extra:hut", "base:fence", "base:camp"])
            rare = [
                StartPlacing(player, thing),
                PinGoal(player, thing),
                PlaceMarker(player, (luck.uniform(-30, 30), -20.0)),
                Jump(player),
                BankEffort(player, luck.uniform(0.5, 4)),
                Shift(player, luck.choice([-1, 1])),
            ]
            yield luck.choice([*rare, StopWork(player)])
