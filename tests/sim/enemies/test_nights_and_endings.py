import math

import numpy as np
import pytest

from ecs_village.sim import goods
from ecs_village.sim.areas import Underground
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.daylight import Calendar, hour
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.enemies.defeat import Defeated, WokeUp
from ecs_village.sim.enemies.enemy import Enemy, EnemyDefeated
from ecs_village.sim.enemies.fright import Frightened
from ecs_village.sim.enemies.senses import Noticed
from ecs_village.sim.enemies.shooing import Shoo
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.fighting.stances import WoundUp
from ecs_village.sim.health import Hurt, damage, health_of
from ecs_village.sim.life.errands import errand_of
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.posing import Inside
from ecs_village.sim.riding.saddle import is_mounted
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.workouts.intervals import Interval
from ecs_village.sim.workouts.ride import StartWorkout, TodaysRide
from tests.caving import PACK, inside
from tests.chasing import winded
from tests.sandbox import Sandbox

LONG_AFTER_THE_START = 50_000


def set_hour(game, to):
    game.world.only(Calendar).first_hour += (to - hour(game.world)) % 24


def on_a_ride(game):
    lay_trails(game.world, game.area, (np.array([(x, 0) for x in range(-60, 60, 2)], np.float32),))
    assert game.do(StartWorkout, "Test", (Interval("steady", 600, 0.6, 0.7),)) is None


def test_a_den_lets_its_pack_out_at_night_and_has_it_back_by_day(game):
    set_hour(game, 18.9)
    game.spawn("wolf_den", (0, 70))
    game.run(4)
    assert not game.world.count(Enemy)
    game.wait_for(lambda: game.world.count(Enemy) == 2, 30)
    game.run(5)
    set_hour(game, 4.6)
    game.wait_for(lambda: not game.world.count(Enemy), 50)
    assert not game.seen(EnemyDefeated)
    assert problems(game.world) == []


def test_a_pack_from_far_off_reaches_a_village_before_bedtime(with_pack):
    den = "bold_den: {extends: wolf_den, den: {visits: 1}}"
    game = Sandbox.flat(with_pack(creatures=den).content, size_m=512)
    game.found((0, -30))
    set_hour(game, 18.9)
    game.spawn("bold_den", (0, 200))
    game.wait_for(lambda: any(place_of(game.world, each)[1] < 40 for each, _ in game.world.each(Enemy)), 150)
    assert hour(game.world) < 20.6


@pytest.mark.parametrize("player", ["fair game", "new", "on a ride", "by a lamp"])
def test_whom_a_prowler_spares(game, player):
    game.world.tick += 0 if player == "new" else LONG_AFTER_THE_START
    set_hour(game, 22)
    if player == "on a ride":
        on_a_ride(game)
    if player == "by a lamp":
        game.put("lamp_post", (0, -7))
    game.spawn("wolf_den", (0, 6))
    game.run(5)
    assert game.world.count(Enemy) == 2
    assert bool(game.seen(Noticed)) == (player == "fair game")


@pytest.mark.parametrize("difficulty", ["fair", "peaceful"])
def test_a_villager_runs_indoors_from_a_wolf_and_comes_out_again(game, difficulty):
    game.do(SetDifficulty, f"base:{difficulty}")
    game.found((-30, -30))
    (who,) = game.settle(1, at=(-30, -60), home=game.put("cottage", (-45, -55)))
    wolf = game.spawn("wolf", (-26, -62))
    game.run(2)
    if difficulty == "peaceful":
        assert not game.seen(Frightened)
        return
    assert game.seen(Frightened) == [Frightened(who, wolf)]
    assert errand_of(game.world, who) == "hiding from a wild beast"
    game.wait_for(lambda: game.world.has(who, Inside), 15)
    damage(game.world, wolf, 999, game.player)
    game.wait_for(lambda: game.world.has(who, Job), 25)
    assert problems(game.world) == []


@pytest.mark.parametrize("doing", ["placing", "mounted", "riding", "caving"])
def test_a_defeated_player_wakes_in_their_village_with_all_that_they_had(game, with_pack, doing):
    game = Sandbox.flat(with_pack(**PACK).content) if doing == "caving" else game
    game.give(game.found((-30, -30)), wood=30)
    game.run(0.2)
    stock = goods.stock(game.world, game.player)
    if doing == "placing":
        assert game.do(StartPlacing, game.id("fence")) is None
    if doing == "mounted":
        assert game.do(Catch, winded(game, at=(0, 1))) is None
    if doing == "riding":
        on_a_ride(game)
    if doing == "caving":
        inside(game)
        assert game.world.has(game.at.area, Underground)
    damage(game.world, game.player, 999, 0)
    game.until(WokeUp, 5)
    assert game.seen(Defeated) == [Defeated(game.player, 0)]
    assert game.at.area == game.area
    assert math.dist((game.at.x, game.at.z), (-30, -30)) < 9
    assert health_of(game.world, game.player) == 1
    assert goods.stock(game.world, game.player) == stock
    assert not is_mounted(game.world, game.player)
    assert game.world.has(game.player, TodaysRide) == (doing == "riding")
    assert problems(game.world) == []


def test_with_no_village_they_wake_where_they_began_and_are_left_alone(game):
    game.stand(0, 9)
    game.spawn("wolf", (0, 11))
    damage(game.world, game.player, 95, 0)
    game.until(WokeUp, 20)
    game.run(5)
    assert (game.at.x, game.at.z) == (0, 0)
    assert len(game.seen(Noticed)) == 1


def test_peace_ends_a_fight_and_shooing_defeats_the_enemy_once(game):
    wolf = game.spawn("wolf", (0, 4))
    game.until(WoundUp, 10)
    assert game.do(Shoo, wolf) == "cannot"
    game.do(SetDifficulty, "base:peaceful")
    game.run(1.5)
    assert not game.seen(Hurt)
    assert game.prompt.command == Shoo(game.player, wolf)
    assert game.do(Shoo, wolf) is None
    assert game.do(Shoo, wolf) == "gone"
    damage(game.world, wolf, 999, game.player)
    game.run(3)
    assert [(event.entity, event.by, event.thing) for event in game.seen(EnemyDefeated)] == [
        (wolf, game.player, "base:wolf")
    ]
    assert not game.world.exists(wolf)
    assert problems(game.world) == []
