import math

import pytest

from ecs_village.sim.areas import is_underground
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import check_start
from ecs_village.sim.caves.entrances import go_in
from ecs_village.sim.daylight import clock, days
from ecs_village.sim.enemies.enemy import Enemy
from ecs_village.sim.gear.bag import BAG_SLOTS, carried
from ecs_village.sim.life.diary import OccasionNews, announce
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.riding.rider import halt
from ecs_village.sim.riding.saddle import is_mounted
from ecs_village.sim.things import Identity, Thing
from ecs_village.sim.trying import Conjured, Give, SetTime, SetWeather, Spawn, Teleport, TeleportTo, destinations
from ecs_village.sim.weather import conditions
from tests.chasing import winded
from tests.sandbox import Sandbox
from tests.village import doing, feel


def count(game, thing_id):
    return sum(identity.thing == thing_id for _, identity in game.world.each(Identity))


def test_everything_can_be_spawned_and_the_audit_stays_clean(content):
    things = list(content.all(Thing))
    for first in range(0, len(things), 49):
        game = Sandbox.flat(content, size_m=320)
        for index, thing_id in enumerate(things[first : first + 49]):
            game.stand(index % 7 * 40 - 120, index // 7 * 40 - 130)
            before = count(game, thing_id)
            command = Spawn(game.player, thing_id)
            assert command.check(game.world) is None, thing_id
            command.apply(game.world)
            assert count(game, thing_id) > before, thing_id
        game.run(0.5)
        assert problems(game.world) == []


def test_spawning_stops_when_the_room_runs_out_and_says_how_many_came(game):
    game.do(Spawn, "base:windmill", 30)
    (conjured,) = game.seen(Conjured)
    assert 1 < conjured.count == count(game, "base:windmill") < 30
    assert game.do(Spawn, "base:windmill") == "no_place"
    assert problems(game.world) == []


def test_giving_enters_goods_fills_the_bag_and_pays_for_a_building(game):
    game.found()
    game.do(Give, "base:coin", 500)
    game.do(Give, "base:dagger", 20)
    game.do(Give, "base:dagger", 20)
    assert [each.count for each in game.seen(Conjured)] == [500, 20, BAG_SLOTS - 20]
    assert (game.stock["coin"], len(carried(game.world, game.player))) == (500, BAG_SLOTS)
    assert game.do(Give, "base:dagger") == "bag_full"
    assert check_start(game.world, game.player, "base:sundial")
    game.do(Give, "base:sundial")
    assert check_start(game.world, game.player, "base:sundial") is None
    assert problems(game.world) == []


@pytest.mark.parametrize(
    ("kind", "fields", "why"),
    [
        (Spawn, ("base:nothing",), "cannot"),
        (Spawn, ("base:wolf", 31), "count_range"),
        (Give, ("base:wood", -5), "count_range"),
        (Give, ("base:wolf",), "not_carried"),
        (Teleport, (129, 0), "off_the_map"),
        (Teleport, (math.nan, 0), "off_the_map"),
        (TeleportTo, ("base:rider",), "none_about"),
        (SetTime, (24,), "no_such_hour"),
        (SetTime, (math.nan,), "no_such_hour"),
        (SetWeather, ("base:frogs",), "cannot"),
    ],
)
def test_refusals(game, kind, fields, why):
    assert game.do(kind, *fields) == why


def test_teleporting_lands_on_dry_free_ground(content):
    game = Sandbox.flat(content, height=lambda x, z: 2 - 0.2 * (x > 20) * (x - 20), scenery=[("oak", -60, 8)])
    game.put("cabin", (-30, 30))
    for asked, within in (((5, -40), 0.01), ((-30, 30), 7), ((-60, 8), 3), ((120, 0), 95), ((-128, -128), 15)):
        assert game.do(Teleport, *asked) is None
        assert math.dist(place_of(game.world, game.player), asked) <= within
        assert room_at(game.world, game.area, game.at.x, game.at.z, 1) > 0.3
    halt(game.world, game.player)
    assert game.do(Teleport, 0, 0) == "busy"


def test_teleporting_into_a_lake_lands_well_back_from_the_deep_water(content):
    game = Sandbox.flat(content, height=lambda x, z: 2 - 0.2 * (x > 20) * (x - 20), size_m=128)
    game.do(Teleport, 60, 0)
    assert room_at(game.world, game.area, game.at.x, game.at.z, 2) >= 1.5


def test_teleporting_to_a_kind_finds_the_nearest_and_brings_the_mount(content):
    game = Sandbox.flat(content, scenery=[("oak", -90, 0), ("oak", 70, 0)])
    game.put("cabin", (0, 100))
    mount = winded(game, at=(1, 2))
    game.do(Catch, mount)
    assert {"base:oak", "base:cabin"} <= destinations(game.world, game.player)
    game.do(TeleportTo, "base:oak")
    assert math.dist(place_of(game.world, game.player), (70, 0)) < 6
    game.do(TeleportTo, "base:cabin")
    assert math.dist(place_of(game.world, mount), (0, 100)) < 9
    assert is_mounted(game.world, game.player)
    assert problems(game.world) == []


def test_in_a_cave_nothing_is_built_and_a_thing_in_the_valley_leads_out(with_pack):
    layout = "{start: [0, -16], passages: [[[0, -16], [0, 6]]], rooms: [{at: [0, 6]}]}"
    loaded = with_pack(
        scenery="burrow_mouth: {extends: cave_mouth, entrance: burrow}",
        caves=f"burrow: {{extends: limestone, name: Burrow, layout: {layout}}}",
    )
    game = Sandbox.flat(loaded.content, scenery=[("oak", 40, 0)], size_m=96)
    mouth = game.spawn("burrow_mouth", (0, -30))
    game.do(TeleportTo, "extra:burrow_mouth")
    game.run(0.2)
    assert not is_underground(game.world, game.player)
    go_in(game.world, game.player, mouth)
    assert game.do(Spawn, "base:cabin") == "underground"
    assert game.do(SetWeather, "base:rain") is game.do(Teleport, 0, 6) is None
    assert is_underground(game.world, game.player)
    assert conditions(game.world, game.area).rain > 0
    game.do(TeleportTo, "base:oak")
    assert not is_underground(game.world, game.player)
    assert problems(game.world) == []


def test_the_clock_only_moves_on_and_no_ticks_are_skipped(game):
    for time, shown in ((12, (1, 12, 0)), (12, (1, 12, 0)), (6.5, (2, 6, 30)), (0, (3, 0, 0))):
        tick = game.world.tick
        game.do(SetTime, time)
        assert (clock(days(game.world)), game.world.tick) == (shown, tick + 1)


def test_sleepers_wake_when_the_night_is_skipped(game):
    game.found()
    (sleeper,) = game.settle(1, home=game.put("cabin", (8, -8)))
    game.do(SetTime, 23)
    feel(game, sleeper, rest=0.05)
    game.run(30)
    assert doing(game, sleeper) == "sleep"
    feel(game, sleeper, rest=1)
    game.do(SetTime, 12)
    game.run(25)
    assert doing(game, sleeper) != "sleep"


def test_dens_and_festivals_keep_to_the_clock(game):
    green = game.found()
    game.settle(8)
    game.spawn("wolf_den", (60, 60))
    game.do(SetTime, 10)
    game.run(25)
    assert announce(game.world, green, "base:festival", 300)
    game.do(SetTime, 23)
    game.run(4)
    assert game.world.count(Enemy)
    assert [news.stage for news in game.seen(OccasionNews)][-1] == "called_off"
