import math

import pytest

from ecs_village.core.geometry import heading_to, wrap_angle
from ecs_village.sim.bodies import place_of, stand_at
from ecs_village.sim.bonuses import Bonuses
from ecs_village.sim.fighting.blows import Blocked, Missed, Shot, Struck
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.fighting.duelling import Attack, Break, HoldGuard, Lock
from ecs_village.sim.fighting.fighter import Stance, change_stamina, stamina_of, stance_of
from ecs_village.sim.fighting.stances import Freed, Staggered, begin_move, raise_guard
from ecs_village.sim.health import Health, damage
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.things import Position
from tests.sandbox import NORTH, SOUTH, Sandbox

CREATURES = """
dummy:
  name: Dummy
  model: farmhand
  radius: 0.4
  body: {gaits: [idle, walk]}
  health: {points: 100, heals_in: 100d}
  fighter:
    recovers: 10
    moves:
      attack: {clip: chop, wind_up: 0.5s, costs: 20, damage: 10}
      break: {kind: break, clip: chop, wind_up: 0.5s, costs: 30, staggers: 1s}
      pounce: {clip: chop, wind_up: 1s, damage: 10, lunge: 4}
      spit: {clip: chop, wind_up: 0.5s, damage: 7, reach: 20, missile: {model: parcel, speed: 10}}
      sweep: {clip: chop, wind_up: 0.5s, damage: 5, reach: 3, arc: 360, sweeps: true}
    block: {clip: idle, drains: 10, each_blow: 5, arc: 180}
rival: {extends: dummy, fighter: {side: other}}
champion: {extends: rival, rider: {}, fighter: {pedalling: 10}}
"""


@pytest.fixture(scope="module")
def arena(module_pack):
    return module_pack(creatures=CREATURES).content


@pytest.fixture
def game(arena):
    return Sandbox.flat(arena, size_m=96)


def pair(game, first="rival", apart=1.5):
    one, other = game.spawn(first, (30, 0)), game.spawn("dummy", (30, apart))
    stand_at(game.world, other, (30, apart), NORTH)
    return one, other


def lost(game, who):
    return round(100 - game.world.get(who, Health).points)


def begin(game, who, move, at):
    if move == "block":
        raise_guard(game.world, who, at)
    elif move:
        begin_move(game.world, who, move, at)


# For each of the two: health lost, and whether it is staggered.
PAIRINGS = {
    ("attack", None): ((0, False), (10, False)),
    ("attack", "attack"): ((10, False), (10, False)),
    ("attack", "block"): ((0, True), (0, False)),
    ("attack", "break"): ((0, True), (10, False)),
    ("block", "attack"): ((0, False), (0, True)),
    ("block", "block"): ((0, False), (0, False)),
    ("block", "break"): ((0, True), (0, False)),
    ("break", None): ((0, False), (0, True)),
    ("break", "attack"): ((10, False), (0, True)),
    ("break", "block"): ((0, False), (0, True)),
    ("break", "break"): ((0, True), (0, True)),
}


@pytest.mark.parametrize("by_buttons", [False, True])
@pytest.mark.parametrize(("moves", "outcome"), PAIRINGS.items(), ids=str)
def test_every_pairing_is_the_same_for_players_and_creatures(game, moves, outcome, by_buttons):
    one, other = pair(game, "champion" if by_buttons else "rival")
    if by_buttons:
        game.step({"attack": Attack, "break": Break, "block": HoldGuard}[moves[0]](one))
    else:
        begin(game, one, moves[0], other)
    begin(game, other, moves[1], one)
    game.run(0.6)
    assert tuple((lost(game, who), stance_of(game.world, who) == "staggered") for who in (one, other)) == outcome


def test_a_blow_lands_at_the_hit_event_and_costs_stamina_at_once(game):
    one, other = pair(game)
    begin(game, one, "attack", other)
    assert stamina_of(game.world, one) == 80
    assert game.until(Struck) == pytest.approx(0.5)


def test_an_early_break_stops_a_blow_that_is_winding_up(game):
    one, other = pair(game)
    begin(game, one, "break", other)
    game.run(0.2)
    begin(game, other, "attack", one)
    game.run(2)
    assert lost(game, one) == 0


@pytest.mark.parametrize("moved_to", [(30, 2.2), (30, -1.2), (31.3, 0)], ids=["too far", "behind", "beside"])
def test_a_blow_misses_whoever_is_no_longer_in_reach_and_in_front(game, moved_to):
    one, other = pair(game)
    begin(game, one, "attack", other)
    game.run(0.4)
    stand_at(game.world, other, moved_to, NORTH)
    game.run(0.5)
    assert (lost(game, other), len(game.seen(Missed))) == (0, 1)


def test_a_narrow_guard_does_not_cover_the_back(game):
    one, other = pair(game)
    stand_at(game.world, other, (30, 1.5), SOUTH)
    raise_guard(game.world, other)
    begin(game, one, "attack", other)
    game.run(0.6)
    assert (lost(game, other), game.seen(Blocked)) == (10, [])


def test_a_held_guard_ends_in_exhaustion_which_doubles_damage_until_stamina_is_back(game):
    one, other = pair(game)
    begin(game, other, "block", one)
    game.run(10.1)
    assert stance_of(game.world, other) == "exhausted"
    begin(game, one, "attack", other)
    game.run(1)
    assert lost(game, other) == 20
    game.run(2.8)
    assert stance_of(game.world, other) == "exhausted"
    game.run(0.3)
    assert stance_of(game.world, other) is None


@pytest.mark.parametrize("blocked", [False, True])
def test_a_move_with_the_last_of_the_stamina_is_made_and_then_drops_its_maker(game, blocked):
    one, other = pair(game)
    change_stamina(game.world, one, -90)
    begin(game, other, "block" if blocked else None, one)
    begin(game, one, "attack", other)
    game.run(1)
    assert (lost(game, other), stance_of(game.world, one)) == (0 if blocked else 10, "exhausted")


def test_pedalling_harder_restores_stamina_faster(game):
    gained = []
    for effort in (0.0, 0.75, 1.5):
        rider = game.spawn("champion", (-30 + 10 * effort, -30))
        change_stamina(game.world, rider, -100)
        game.step(Ride(rider, effort))
        game.run(2 - 1 / 30)
        gained.append(stamina_of(game.world, rider))
    assert gained == pytest.approx([20, 40, 60], abs=1)


def test_a_lunge_closes_the_gap(game):
    one, other = pair(game, apart=4.5)
    begin(game, one, "pounce", other)
    game.run(1.1)
    assert lost(game, other) == 10


def test_a_sweep_strikes_every_foe_and_no_friend(game):
    one, other = pair(game)
    behind, friend = game.spawn("dummy", (30, -2)), game.spawn("rival", (32, 0))
    begin(game, one, "sweep", other)
    game.run(1)
    assert [lost(game, who) for who in (other, behind, friend)] == [5, 5, 0]


@pytest.mark.parametrize(("answer", "damage_done"), [(None, 7), ("block", 0), ("dodge", 0)])
def test_a_missile_takes_time_and_can_be_blocked_or_dodged(game, answer, damage_done):
    one, other = pair(game, apart=10)
    begin(game, one, "spit", other)
    game.run(1)
    game.reload()
    assert (game.world.count(Shot), lost(game, other)) == (1, 0)
    if answer == "dodge":
        stand_at(game.world, other, (33, 10), NORTH)
    else:
        begin(game, other, answer, one)
    game.run(1)
    assert (game.world.count(Shot), lost(game, other), game.seen(Staggered)) == (0, damage_done, [])


def test_bonuses_change_what_a_blow_does(game):
    one, other = pair(game, apart=2.8)
    game.world.add(one, Bonuses({"damage": 10, "reach": 1, "critical": 1, "leech": 0.5, "attack_speed": 0.5}))
    game.world.add(other, Bonuses({"armor": 100}))
    damage(game.world, one, 30, other)
    begin(game, one, "attack", other)
    assert game.until(Struck) == pytest.approx(1 / 3)
    assert (lost(game, other), lost(game, one)) == (20, 20)


def test_a_rider_who_attacks_squares_up_circles_and_rides_on_after_pulling_back(game):
    rider, foe = game.spawn("champion", (27, -5)), game.spawn("dummy", (30, 0))
    world = game.world
    game.step(Ride(rider, 0.75), Attack(rider))
    game.run(2)
    first = place_of(world, rider)
    game.step(Ride(rider, 0.75, steer=1.0))
    game.run(1)
    at = world.get(rider, Position)
    assert math.dist(first, (at.x, at.z)) > 2
    assert math.dist((at.x, at.z), place_of(world, foe)) == pytest.approx(1.6, abs=0.3)
    assert abs(wrap_angle(heading_to((at.x, at.z), place_of(world, foe)) - at.heading)) < 0.15
    game.step(Ride(rider, 0.75, brake=True))
    game.run(0.9)
    game.step(Ride(rider, 0.75))
    nearest = math.dist(place_of(world, rider), place_of(world, foe))
    for _ in range(90):
        game.step()
        assert math.dist(place_of(world, rider), place_of(world, foe)) >= nearest
    assert not world.has(rider, Lock)


def test_a_short_pull_back_steps_out_of_a_blow_and_then_closes_in_again(game):
    rider, foe = pair(game, "champion")
    game.step(HoldGuard(rider), HoldGuard(rider, False))
    begin(game, foe, "break", rider)
    game.step(Ride(rider, 0.75, brake=True))
    game.step(Ride(rider, 0.75))
    game.run(2)
    assert (game.seen(Missed), game.seen(Staggered)) == ([Missed(foe)], [])
    assert math.dist(place_of(game.world, rider), place_of(game.world, foe)) < 2


def test_a_press_from_afar_closes_in_and_then_strikes(game):
    rider, foe = pair(game, "champion", apart=7)
    game.step(Attack(rider))
    game.run(2)
    assert (lost(game, foe), game.seen(Missed)) == (10, [])


def test_a_rider_who_presses_nothing_rides_past(game):
    game.spawn("dummy", (1, 8))
    game.ride(2)
    assert not game.world.get(game.player, Lock).engaged
    game.run(3)
    assert (round(game.at.x, 3), game.at.z > 20) == (0, True)


def test_a_press_just_before_a_move_ends_is_not_lost(game):
    rider, foe = pair(game, "champion")
    game.step(Attack(rider))
    game.run(0.6)
    game.step(Attack(rider))
    game.run(1.2)
    assert lost(game, foe) == 20


def test_a_held_guard_goes_up_again_after_a_stagger_and_down_when_let_go(game):
    rider, foe = pair(game, "champion")
    game.step(HoldGuard(rider))
    begin(game, foe, "break", rider)
    game.run(1.7)
    assert (len(game.seen(Staggered)), stance_of(game.world, rider)) == (1, "block")
    game.step(HoldGuard(rider, False))
    assert game.world.happened(Freed) == [Freed(rider)]
    assert not game.world.has(rider, Stance)


@pytest.mark.parametrize(("difficulty", "damage_done"), [("peaceful", 0), ("gentle", 6), ("fierce", 14)])
def test_difficulty_scales_what_players_suffer(game, difficulty, damage_done):
    rider, foe = pair(game, "champion")
    begin(game, foe, "attack", rider)
    game.do(SetDifficulty, f"base:{difficulty}")
    game.run(1)
    assert lost(game, rider) == damage_done
    assert game.do(Attack) == ("peaceful" if difficulty == "peaceful" else None)
