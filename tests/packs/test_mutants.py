"""A quick sample of what tools/mutate_packs.py does at length, and each kind of failure that it has found."""

import pytest

from ecs_village.sim.plans.removing import remove_thing
from ecs_village.ui.village.inspecting import open_inspect
from tests.mutant_trials import SLOW_KINDS, Trial
from tests.mutants import Breeder, sift


def test_each_change_to_the_base_gets_a_located_error_or_runs(loaded, tmp_path, home):
    breeder = Breeder(loaded)
    # Checking every model again would take most of the time.
    kinds = [kind for kind in breeder.trees if kind not in (*SLOW_KINDS, "models", "colors", "rigs", "effects")]
    litter = breeder.litter(1, 70, kinds)
    spoilt, running, refused = sift(litter, tmp_path)
    assert len({each.how for each in litter}) >= 10
    assert refused.total() >= 15 and len(running) >= 15
    assert spoilt.content.tables != loaded.content.tables
    trial = Trial(spoilt, home)
    try:
        for _, step in trial.steps(running, village_s=6):
            step()
    finally:
        trial.close()


def test_a_text_that_the_game_asks_for_cannot_be_deleted(with_pack):
    (error,) = with_pack(patches="why_gone: {kind: text, delete: true}").errors
    assert str(error) == (
        'extra/patches/all.yaml:1:1: the game asks for "base:why_gone" by name, so it cannot be deleted; use "set"'
    )


@pytest.mark.parametrize("kind", ["controls", "rarities", "scenarios", "workouts"])
def test_the_last_of_a_kind_that_the_game_needs_cannot_be_deleted(with_pack, content, kind):
    patches = [f"{each}: {{kind: {kind}, delete: true}}" for each in content.kinds[kind]]
    errors = with_pack(patches="\n".join(patches)).errors
    assert any(f"the last of the {kind}" in error.message and error.line for error in errors)


def test_all_but_the_last_can_be(with_pack, content):
    patches = [f"{each}: {{kind: workouts, delete: true}}" for each in content.kinds["workouts"][1:]]
    assert with_pack(patches="\n".join(patches)).content.kinds["workouts"] == content.kinds["workouts"][:1]


def test_a_player_cannot_be_made_a_thing_to_pick_up(with_pack):
    (error,) = with_pack(patches="rider: {set: {good: {order: 1}}}").errors
    assert (error.place, '"good" would take them out' in error.message) == ("extra/patches/all.yaml:1:21", True)


def test_a_thing_may_go_in_the_frame_in_which_it_is_first_inspected(sit, game):
    seat, wood = sit(game), game.spawn("wood", (0, 3))
    open_inspect(seat.app.ui, seat.app.session.play, wood)
    remove_thing(game.world, wood)
    seat.frame()
    assert "Wood" in seat.texts
