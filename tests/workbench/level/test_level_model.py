"""Editing levels with no interface: what is made loads, begins and can be played."""

import math
from copy import deepcopy

import numpy as np
import pytest

from ecs_village.sim.areas import Underground
from ecs_village.sim.audit import problems
from ecs_village.sim.buildings.catalogue import prizes, remaining
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.health import HealthBlock
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import Scenario, begin, prepare, scenarios
from ecs_village.sim.things import Identity, Position, Thing
from ecs_village.workbench.history import History
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Part
from tests.levels import Desk


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Nothing is saved here."""
    return Desk(tmp_path_factory.mktemp("desk") / "mine")


def _begun(content, level):
    return begin(content, prepare(content, level.id))


def _random_edit(rng, content, level):
    def one(choices):
        return list(choices)[rng.integers(len(choices))]

    reach_m = one((40, 40, 120, 600))
    at, other = (tuple(rng.uniform(-reach_m, reach_m, 2).tolist()) for _ in range(2))
    part, size = one(model.parts(level)).part, rng.uniform(0, 60)
    part = Part(part.kind, part.index, one((None, 0, 1, 5))) if part.kind == "passage" else part
    brush = one(("raise", "lower", "smooth", "flatten", "paint"))
    edits = (
        *[lambda: model.place(level, one(model.placeable(content)), at, rng.uniform(-7, 7))] * 3,
        *[lambda: model.move(level, part, at)] * 2,
        lambda: model.add_treasure(level, one(content.kinds["loot"]), at),
        lambda: model.rotate(level, part, size),
        lambda: model.duplicate(level, part),
        lambda: model.delete(level, part),
        lambda: model.resize(level, part, size),
        lambda: model.set_own_fields(level, part, one(({}, {"name": "Special"}))),
        lambda: model.set_start(level, at, size),
        lambda: model.set_water(level, rng.uniform(-8, 8)),
        lambda: model.set_time(level, size),
        lambda: model.set_weather(level, one((None, *content.kinds["weather"]))),
        lambda: model.begin_stroke(level, brush, at, size * 2, rng.random(), one(content.kinds["surfaces"])),
        lambda: model.extend_stroke(level, at),
        lambda: model.carve_room(level, at, size, rng.random() < 0.8),
        lambda: model.add_passage(level, [at, other, at][: rng.integers(1, 4)], size),
        lambda: model.add_pool(level, at, size),
    )
    return one(edits)()


def try_edits(desk, seed, steps=150):
    rng, content = np.random.default_rng(seed), desk.content
    first = (model.new_valley, model.new_cave)[seed % 2](content, "mine", "Anything")
    history, drafts = History(first), [deepcopy(first.draft)]
    for _ in range(steps):
        if (after := _random_edit(rng, content, history.now)) != history.now:
            history.do(after)
            drafts.append(deepcopy(after.draft))
    assert len(drafts) > steps / 3
    desk.files.save(first.draft)
    on_disk = {path: path.read_bytes() for path in desk.folder.rglob("*.yaml")}
    files, last = desk.files, history.now
    game = _begun(desk.save(last).content, last)
    for _ in range(30):
        game.step([])
    assert model.parts(desk.open(last.id)) == model.parts(last)
    for draft in drafts[-2::-1]:
        history.undo()
        assert history.now.draft == draft
    files.save(history.now.draft)
    assert {path: path.read_bytes() for path in desk.folder.rglob("*.yaml")} == on_disk


@pytest.mark.parametrize("seed", range(2))
def test_any_edits_load_and_begin_and_undoing_them_restores_the_start(tmp_path, seed):
    try_edits(Desk(tmp_path / "mine"), seed)


@pytest.mark.parametrize("make", [model.new_valley, model.new_cave])
def test_every_thing_can_be_placed(desk, make):
    level, things = make(desk.content, "mine", "All"), model.placeable(desk.content)
    level = model.resize(level, Part("room"), 40) if level.cave else level
    for index, thing in enumerate(things):
        spot = 5 + index % 16 * 4, -30 + index // 16 * 4
        level = model.place(level, thing, (spot[0] - 33, spot[1] + 10) if level.cave else level.origin.place(spot))
    world = (game := _begun(desk.trial(level.draft).content, level)).world
    area = world.get(players(world)[0], Position).area
    assert world.has(area, Underground) == bool(level.cave)
    assert {each.thing for entity, each in world.each(Identity) if world.get(entity, Position).area == area} >= {
        *things
    }
    for _ in range(45):
        game.step([])


def test_a_room_is_joined_wherever_it_is_carved_unless_told_otherwise(desk):
    level = model.new_cave(desk.content, "mine", "Warren")
    assert not desk.trial(level.draft).warnings
    assert not problems(_begun(desk.trial(level.draft).content, level).world)
    for at in ((0, -90), (60, -40), (-150, 150), (5, 5), (-24, -40)):
        level = model.carve_room(level, at)
    level = model.move(level, Part("room", 2), (80, -20))
    assert not desk.trial(level.draft).warnings
    loaded = desk.trial(model.carve_room(level, (150, 150), joined=False).draft)
    assert not loaded.errors
    assert [each.message for each in loaded.warnings] == ["this room cannot be reached from the start"]
    assert len(model.delete(level, Part("room", 3)).listed("passages")) == len(level.listed("passages")) - 1
    assert model.delete(level, Part("passage", 0)) == level


def test_one_thing_has_its_own_values_and_they_go_with_it(tmp_path):
    desk = Desk(tmp_path / "mine")
    level = model.new_valley(desk.content, "mine", "Pack")
    before = desk.content
    for index, thing in enumerate(("base:wolf", "base:wolf", "base:cabin")):
        level = model.place(level, thing, level.origin.place((20, 15 * index)))
    level = model.set_own_fields(level, Part("thing", 1), {"health": {"points": 3}})
    level = model.duplicate(level, Part("thing", 1))
    level = model.set_own_fields(level, Part("thing", 3), {"health": {"points": 4}})
    level = model.set_own_fields(level, Part("thing", 2), {"name": "Lodge"})
    content = desk.save(level).content
    level = desk.open(level.id)
    things = [content.get(Thing, each.what) for each in model.parts(level)[1:]]
    assert things[0] is content.get(Thing, "base:wolf")
    assert [things[index].block(HealthBlock).points for index in (1, 3)] == [3, 4]
    assert model.own_fields(level, Part("thing", 2)) == {"name": "Lodge"}
    assert remaining(_begun(content, level).world, model.piece(level, Part("thing", 2)).what) == 0
    assert prizes(content) == prizes(before)
    level = model.delete(model.set_own_fields(level, Part("thing", 1), {}), Part("thing", 3))
    assert [each for each in desk.save(level).content.all(Thing) if each.startswith("mine:")] == ["mine:pack--cabin_1"]


def test_a_scenario_of_this_pack_is_edited_in_place(tmp_path):
    text = "# Hi\nden:\n  extends: cave_inside\n  inside: false\n  treasure: {table: tower_treasure, at: [9, 9]}\n"
    desk = Desk(tmp_path / "mine", scenarios=text)
    level = desk.open("mine:den")
    assert not desk.files.save(level.draft)
    assert [each.what for each in model.parts(level)] == ["base:rider", "base:den_mouth", "base:tower_treasure"]
    scenario = desk.save(model.delete(level, Part("thing"))).content.get(Scenario, "mine:den")
    assert (scenario.things, scenario.starts_at, scenario.keeps_its_land) == ((), None, True)
    assert (desk.folder / "scenarios" / "all.yaml").read_text().startswith(text)


def test_any_other_scenario_opens_as_an_heir_and_a_generated_cave_as_a_layout(desk):
    before = desk.content
    levels = [desk.open(each, as_cave=True) for each in scenarios(before)]
    loaded = desk.trial({key: value for level in levels for key, value in level.draft.items()})
    assert not loaded.errors
    assert not loaded.warnings
    assert scenarios(loaded.content)[0] == scenarios(before)[0]
    assert all(loaded.content.get(Scenario, each) == was for each, was in before.all(Scenario).items())
    caves = {level.id: loaded.content.get(CaveKind, level.cave).layout for level in levels if level.cave}
    assert len(caves["mine:cave_2"].rooms) > 9
    assert caves["mine:cave_inside_2"].things == before.get(CaveKind, "base:smugglers_den").layout.things


def test_places_and_headings_are_the_worlds(desk):
    level = model.new_valley(desk.content, "mine", "Here", seed=5)
    at = level.origin.place((30, 10))
    level = model.set_start(model.place(level, "base:chest", at, 1.0), (at[0] + 9, at[1]), 2.0)
    world = _begun(desk.trial(level.draft).content, level).world
    chests = [world.get(entity, Position) for entity, each in world.each(Identity) if each.thing == "base:chest"]
    chest, rider = min(chests, key=lambda each: math.dist((each.x, each.z), at)), world.get(players(world)[0], Position)
    assert (chest.x, chest.z, chest.heading) == pytest.approx((*at, 1.0), abs=0.02)
    assert (rider.x, rider.z, rider.heading) == pytest.approx((at[0] + 9, at[1], 2.0), abs=0.02)
