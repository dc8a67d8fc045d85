import math
import re
from pathlib import Path

import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import Walk, place_of
from ecs_village.sim.enemies.enemy import Enemy
from ecs_village.sim.enemies.senses import Noticed
from ecs_village.sim.fighting.danger import SetDifficulty, gap_between
from ecs_village.sim.fighting.duelling import Attack, HoldGuard
from ecs_village.sim.fighting.fighter import Stance, change_stamina, stamina_share, stance_of
from ecs_village.sim.fighting.stances import GuardRaised, Staggered, WoundUp, exhaust, raise_guard, stagger
from ecs_village.sim.health import damage
from ecs_village.sim.minds.thinking import ChangedMind, Thinking
from tests.sandbox import Sandbox

ROLLS = ("block", "drop_guard", "break", "attack", "guard")
# Under `only_block`, that roll always comes up and no other does.
DIFFICULTIES = "\n".join(
    f"only_{sure}: {{name: Test, odds: {{{', '.join(f'{roll}: {100 * (roll == sure)}' for roll in ROLLS)}}}}}"
    for sure in (*ROLLS, "nothing")
)


@pytest.fixture(scope="module")
def rigged(module_pack):
    return module_pack(difficulties=DIFFICULTIES).content


@pytest.fixture
def game(rigged):
    return Sandbox.flat(rigged, size_m=160)


def state(game, who):
    return game.world.get(who, Thinking).state


def squared_up(game, only, thing="wolf"):
    game.do(SetDifficulty, "extra:only_nothing")
    foe = game.spawn(thing, (0, 3))
    game.run(2)
    assert state(game, foe) == "fighting"
    game.do(SetDifficulty, f"extra:only_{only}")
    return foe


def moves(game, who):
    return [event.kind for event in game.seen(WoundUp) if event.entity == who]


def walking(game, who, seconds):
    seen = set()
    for _ in range(seconds * 5):
        game.run(0.2)
        seen.add(game.world.has(who, Walk))
    return seen


def test_unaware_it_wanders_and_sometimes_stands(game):
    wolf = game.spawn("wolf", (0, 22))
    assert walking(game, wolf, 30) == {True, False}
    assert not game.seen(Noticed)


def test_it_notices_a_foe_once_and_closes_in(game):
    game.do(SetDifficulty, "extra:only_nothing")
    wolf = game.spawn("wolf", (0, 10))
    game.run(4)
    assert game.seen(Noticed) == [Noticed(wolf, game.player)]
    assert [event.state for event in game.seen(ChangedMind)] == ["noticing", "fighting", "closing", "fighting"]
    assert gap_between(game.world, wolf, game.player) < 3.3


def test_it_does_not_see_through_a_house(game):
    game.put("cottage", (0, 5))
    game.spawn("wolf", (0, 10))
    game.run(1.1)
    assert not game.seen(Noticed)


def test_low_on_stamina_it_retreats_until_far_enough_and_returns_recovered(game):
    wolf = squared_up(game, "nothing")
    change_stamina(game.world, wolf, -85)
    game.run(2)
    assert state(game, wolf) == "resting"
    assert gap_between(game.world, wolf, game.player) > 6
    assert stamina_share(game.world, wolf) < 0.55
    game.run(4)
    assert state(game, wolf) == "fighting"


def test_a_retreat_ends_as_soon_as_it_has_recovered(game):
    wolf = squared_up(game, "nothing")
    change_stamina(game.world, wolf, -85)
    game.run(0.3)
    change_stamina(game.world, wolf, 85)
    game.run(0.1)
    assert [event.state for event in game.seen(ChangedMind)][-2:] == ["retreating", "fighting"]


@pytest.mark.parametrize(("only", "stance"), [("block", "block"), ("nothing", None)])
def test_it_rolls_to_block_an_attack(game, only, stance):
    wolf = squared_up(game, only)
    game.run(1)
    assert not game.seen(GuardRaised)
    game.do(Attack)
    game.run(0.3)
    assert stance_of(game.world, wolf) == stance


@pytest.mark.parametrize(("only", "stance"), [("drop_guard", None), ("nothing", "block")])
def test_it_rolls_to_drop_its_guard(game, only, stance):
    wolf = squared_up(game, only)
    raise_guard(game.world, wolf, game.player)
    game.run(0.4)
    assert stance_of(game.world, wolf) == stance


def test_it_rolls_to_break_only_a_blocker(game):
    wolf = squared_up(game, "break")
    game.run(1)
    assert not moves(game, wolf)
    game.do(HoldGuard)
    game.run(1.5)
    assert moves(game, wolf) == ["break"]
    assert Staggered(game.player, wolf) in game.events


def test_it_rolls_to_attack_within_a_tenth_of_a_second(game):
    wolf = squared_up(game, "attack")
    game.run(0.1)
    assert moves(game, wolf) == ["attack"]


def test_it_rolls_to_guard_unprovoked(game):
    wolf = squared_up(game, "guard")
    game.run(0.2)
    assert stance_of(game.world, wolf) == "block"


def test_otherwise_it_pauses_and_circles(game):
    wolf = squared_up(game, "nothing")
    assert walking(game, wolf, 10) == {True, False}
    assert state(game, wolf) == "fighting"
    assert not game.seen(WoundUp)


@pytest.mark.parametrize("fell", [exhaust, lambda world, who: stagger(world, who, 2.0, 0)])
def test_one_that_reels_neither_walks_nor_chooses_and_then_goes_on(game, fell):
    wolf = game.spawn("wolf", (0, 12))
    game.wait_for(lambda: state(game, wolf) == "closing", 5)
    change_stamina(game.world, wolf, -100 if fell is exhaust else 0)
    fell(game.world, wolf)
    place = place_of(game.world, wolf)
    game.run(1.8)
    assert place_of(game.world, wolf) == place
    game.until(WoundUp, 15)


def test_a_rider_who_rides_on_is_never_stopped_and_they_go_home(game):
    game.stand(0, -70)
    homes = {game.spawn(name, at): at for name, at in (("wolf", (1, -45)), ("cave_troll", (0, -35)))}
    game.ride(22)
    assert len(game.seen(Noticed)) == 2
    assert game.at.z > 50
    assert not game.seen(Staggered)
    game.ride(20, effort=0)
    assert all(math.dist(place_of(game.world, each), at) < 10 for each, at in homes.items())


def test_no_blow_stops_a_rider_who_is_going_past(game):
    game.ride(2)
    stagger(game.world, game.player, 2.0, 0)
    assert stance_of(game.world, game.player) is None


def test_a_pack_takes_turns_and_keeps_apart(game):
    wolves, overlaps = [game.spawn("wolf", (0, 8)) for _ in range(3)], 0
    for _ in range(100):
        game.run(0.1)
        assert sum(1 for _, stance in game.world.each(Stance) if stance.move) <= 1
        standing = [place_of(game.world, each) for each in (game.player, *wolves) if not game.world.has(each, Walk)]
        overlaps += game.world.tick > 90 and any(
            math.dist(a, b) < 0.8 for i, a in enumerate(standing) for b in standing[:i]
        )
    assert len(game.seen(WoundUp)) > 2
    assert overlaps < 8
    assert problems(game.world) == []


def test_the_guardian_roars_once_at_half_health(game):
    guardian = squared_up(game, "attack", "guardian")
    damage(game.world, guardian, 130, game.player)
    game.run(9)
    states = [event.state for event in game.seen(ChangedMind)]
    assert states.count("roaring") == 1
    assert "raging" in states


@pytest.mark.parametrize(("metres", "spits"), [(2.5, False), (8, True)])
def test_a_spitter_needs_room_to_spit(game, metres, spits):
    game.do(SetDifficulty, "extra:only_attack")
    spitter = game.spawn("spitter", (0, metres))
    for _ in range(90):
        x, z = place_of(game.world, spitter)
        game.stand(x, z - metres)
        game.step()
    assert ("attack" in moves(game, spitter)) == spits


def test_a_nest_lets_out_its_slugs_once(game):
    nest = game.spawn("slug_nest", (0, 8))
    game.run(7)
    assert not game.world.exists(nest)
    assert game.world.count(Enemy) == len(game.seen(Noticed)) == 4


def test_mistakes_in_a_fighter_are_located_and_the_manuals_enemy_has_none(with_pack):
    manual = (Path(__file__).parents[3] / "docs" / "combat.md").read_text()
    boar, mind = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    wrong = "pup:\n  extends: slug\n  mind: wolf\nweakling:\n  extends: slug\n  fighter: {moves: {nip: {costs: 99}}}\n"
    lacking, costly = map(str, with_pack(creatures=wrong + boar, minds=mind).errors)
    assert "all.yaml:3" in lacking
    assert 'has no "block"' in lacking
    assert "all.yaml:6" in costly


def test_odds_for_a_roll_that_no_mind_makes_are_a_located_mistake(with_pack):
    (error,) = map(str, with_pack(difficulties="hard:\n  name: Hard\n  odds: {block: 2, atack: 2}\n").errors)
    assert "all.yaml:3" in error
    assert '"attack"' in error
