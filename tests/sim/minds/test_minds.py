import math

import numpy as np
import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import Walk, place_of, start_walk
from ecs_village.sim.daylight import Calendar
from ecs_village.sim.health import Fallen, Hurt, damage, health_of
from ecs_village.sim.minds.herds import Herd
from ecs_village.sim.minds.thinking import ChangedMind, Thinking
from ecs_village.sim.posing import Pose
from tests.sandbox import Sandbox

PACK = {
    "creatures": """
hound: {name: Hound, model: sheep, radius: 0.4, body: {}, mind: hound}
goat: {name: Goat, model: sheep, radius: 0.4, body: {}, health: {points: 4, heals_in: 20s, lies_for: 2s}}
flock: {name: Flock, model: rubble, herd: {of: bison, count: 3, recovers_every: 5s}}
""",
    "minds": """
hound:
  remembers: [master]
  states:
    stray:
      rules:
        - {when: [near: {thing: goat, within: 2, as: goat}], do: [strike: {who: goat, clip: thrust}], to: fed}
        - {when: [near: {tag: rider, within: 5, as: master}], to: loyal}
    loyal: {rules: [{when: [idle], do: [follow: {who: master, for: 5s}]}]}
    fed: {}
""",
}


@pytest.fixture(scope="module")
def modded(module_pack):
    return module_pack(**PACK).content


def state(game, animal):
    return game.world.get(animal, Thinking).state


def gap(game, animal):
    return math.dist(place_of(game.world, animal), place_of(game.world, game.player))


def test_sheep_graze_near_where_they_were_put_and_round_buildings_and_lie_down_at_night(game):
    game.put("cabin", (15, 10))
    sheep, distances = game.spawn("sheep", (8, 10)), []
    for _ in range(80):
        game.run(1)
        distances.append(math.dist(place_of(game.world, sheep), (8, 10)))
        assert problems(game.world) == []
    assert 2 < max(distances) <= 10
    game.world.only(Calendar).first_hour += 13
    game.wait_for(lambda: game.world.find(sheep, Pose))
    assert game.world.get(sheep, Pose).clip == "base:lie"


def test_a_deer_looks_up_then_bolts_directly_away_and_settles(game):
    deer = game.spawn("deer", (0, 20))
    game.run(2)
    assert game.world.get(deer, Pose).clip == "base:alert"
    game.stand(0, 10)
    game.wait_for(lambda: state(game, deer) == "grazing", 8)
    assert [each.state for each in game.seen(ChangedMind)] == ["listening", "bolting", "grazing"]
    assert gap(game, deer) >= 40
    assert abs(place_of(game.world, deer)[0]) < 1


def test_a_deer_goes_round_a_building_and_breaks_out_of_a_corner(content):
    game = Sandbox.flat(content, height=lambda x, z: np.where((x > 20) | (z > 20), -3.0, 2.0), size_m=160)
    game.put("cabin", (-10, -10))
    cornered, hidden = game.spawn("deer", (17, 17)), game.spawn("deer", (-3, -3))
    game.stand(11, 11)
    for _ in range(30):
        game.run(0.5)
        assert problems(game.world) == []
    assert gap(game, cornered) > 25
    game.stand(*np.add(place_of(game.world, hidden), 2))
    game.run(8)
    assert gap(game, hidden) > 25


def test_bison_stand_their_ground_and_all_stampede_when_one_is_hurt(modded):
    game = Sandbox.flat(modded)
    herd = game.world.get(game.spawn("flock", (0, 3)), Herd)
    game.run(4)
    assert {state(game, each) for each in herd.members} == {"staring"}
    damage(game.world, herd.members[0], 1, game.player)
    game.run(6)
    assert min(gap(game, each) for each in herd.members) > 25


def test_a_hunted_herd_recovers(modded):
    game = Sandbox.flat(modded)
    herd = game.world.get(game.spawn("flock", (0, 30)), Herd)
    game.run(1)
    dead = herd.members[:2]
    for each in dead:
        damage(game.world, each, 99, game.player)
    game.run(5)
    assert len(herd.members) == 2
    game.run(15)
    assert len(set(herd.members) - set(dead)) == 3


def test_wounds_heal_and_the_fallen_are_taken_away(modded):
    game = Sandbox.flat(modded)
    goat = game.spawn("goat", (9, 9))
    damage(game.world, goat, 3, game.player)
    game.run(5)
    assert health_of(game.world, goat) == pytest.approx(0.5)
    damage(game.world, goat, 2, game.player)
    assert game.world.find(goat, Fallen)
    game.run(3)
    assert not game.world.exists(goat)


@pytest.mark.parametrize("dodges", [False, True])
def test_a_blow_lands_at_the_hit_event_if_the_target_is_still_in_reach(modded, dodges):
    game = Sandbox.flat(modded)
    game.spawn("hound", (20, 0))
    goat = game.spawn("goat", (21, 0))
    game.until(ChangedMind)
    if dodges:
        start_walk(game.world, goat, (30, 0), 5)
    game.run(0.55)
    assert not game.seen(Hurt)
    game.run(0.2)
    assert len(game.seen(Hurt)) == (0 if dodges else 1)


def test_a_mind_remembers_whom_it_follows(modded):
    game = Sandbox.flat(modded)
    game.put("cabin", (0, 15))
    hound = game.spawn("hound", (2, 0))
    game.run(2)
    game.stand(0, 30)
    game.run(12)
    assert gap(game, hound) < 3.1


def test_a_mind_far_from_every_player_thinks_seldom(content):
    game = Sandbox.flat(content, size_m=512)
    near, far = game.spawn("deer", (0, 40)), game.spawn("deer", (200, 200))
    game.run(1.1)
    waits = {entity: tick - game.world.tick for entity, tick in game.world.timers[Thinking].pending()}
    assert waits[near] <= 15
    assert waits[far] > 300


def test_an_animal_stops_when_a_building_is_placed_across_its_way(game):
    game.found()
    sheep = game.spawn("sheep", (10, -10))
    game.world.timers[Thinking].cancel(sheep)
    start_walk(game.world, sheep, (10.0, 10.0), 1.0)
    game.run(2)
    game.place("cabin", (10, 0))
    assert not game.world.find(sheep, Walk)
    assert -8.1 < place_of(game.world, sheep)[1] < -7.9


def test_unknown_states_and_variables_are_found_at_load(with_pack):
    loaded = with_pack(minds="daft: {states: {calm: {rules: [{to: clam}, {do: [flee: wolf]}]}}}")
    said = " ".join(map(str, loaded.errors))
    assert 'there is no state "clam"' in said
    assert 'nothing has set "wolf"' in said
