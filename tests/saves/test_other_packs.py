"""What a player finds after a pack is added, changed, renamed or removed."""

from dataclasses import replace

import numpy as np
import pytest

from ecs_village.app.content import load_with_base
from ecs_village.app.start import Start
from ecs_village.saves.differences import Differences, differences
from ecs_village.saves.savefile import Save, capture, write_save
from ecs_village.sim.buildings.catalogue import grant, remaining
from ecs_village.sim.caves.cave import Cave
from ecs_village.sim.caves.entrances import go_in
from ecs_village.sim.construction import ConstructionStage, begin_stage
from ecs_village.sim.desires import Desire
from ecs_village.sim.gear.bag import outfit, worn
from ecs_village.sim.goods import Store
from ecs_village.sim.homes import residents
from ecs_village.sim.life.diary import announce
from ecs_village.sim.life.occasions import Gathering
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.plans.running import Running
from ecs_village.sim.quests.commands import AcceptQuest
from ecs_village.sim.quests.offering import offer
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.riding.saddle import Mounted
from ecs_village.sim.scenery import Scenery, pieces_near
from ecs_village.sim.things import Identity, Position, outline_of
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.villages import Village
from tests.busy_world import PACK
from tests.sandbox import Sandbox
from tests.saves.outliving import as_if_from_a_lost_pack, play, under

ORCHARD = {
    "buildings": "hut: {extends: cabin, name: Cider hut, storage: {}, buildable: {quantity: 0}}\n"
    "square: {extends: village_green, name: Square}",
    "goods": "apple: {extends: wood, name: Apples}",
    "items": "pruner: {extends: dagger, name: Pruner}",
    "creatures": "pony: {extends: horse, name: Pony}",
    "scenery": PACK["scenery"] + "\nreed: {name: Reeds, model: pile, radius: 0.4}",
    "caves": PACK["caves"],
    "desires": "thirst: {name: cider, label: Thirst, rises_in: 2d}",
    "quests": "errand: {extends: parcel, title: An errand}",
    "patches": "valley: {kind: landscapes, set: {mounts: {pony: 2}}}",
}


@pytest.fixture(scope="module")
def orchard(module_pack):
    loaded = module_pack(**ORCHARD)
    assert not loaded.errors
    return loaded.content


@pytest.fixture
def farm(orchard):
    game = Sandbox.flat(orchard, scenery=[("reed", 30, 30), ("cairn", 40, 30), ("reed", 50, 30)])
    game.centre, game.hut = game.put("square", (-12, -12)), game.put("hut", (10, -10))
    game.people = game.settle(2, home=game.hut)
    game.give(game.hut, wood=7, apple=3)
    game.give(apple=2, stone=1)
    game.run(1)
    return game


def _standing(game):
    return [piece.thing for piece in pieces_near(game.world, game.area, 40, 30, 20)]


def test_a_missing_packs_things_sleep_through_further_saves_and_come_back_whole(farm, orchard, content):
    pruner = outfit(farm.world, farm.player, "extra:pruner")
    grant(farm.world, "extra:hut", 4)
    quest = offer(farm.world, farm.centre, only="extra:errand")
    farm.world.get(quest, Quest).heard = True
    assert farm.do(AcceptQuest, quest) is None
    name, permits = farm.world.get(farm.centre, Village).name, remaining(farm.world, "extra:hut")

    away = under(content, farm)
    assert (away.stock, worn(away.world, away.player), _standing(away)) == ({"stone": 1}, {}, ["base:cairn"])
    assert not (away.world.exists(farm.hut) or away.world.exists(quest))
    assert away.world.get(farm.centre, Village).name == name
    cabin = away.put("cabin", (-20, 10))
    away.run(8)
    assert residents(away.world, cabin)
    away = under(content, under(content, away))

    back = under(orchard, away)
    assert back.stock == {"wood": 7, "apple": 5, "stone": 1}
    assert list(worn(back.world, back.player).values()) == [pruner]
    assert residents(back.world, farm.hut) == farm.people
    assert back.world.get(quest, Quest).player == back.player
    assert (remaining(back.world, "extra:hut"), _standing(back)) == (permits, _standing(farm))
    assert back.world.get(farm.centre, Identity).thing == "extra:square"
    assert not back.world.dormant
    play(back, 60)


def test_what_wakes_where_something_has_been_built_moves_aside_and_trees_are_cleared(farm, orchard, content):
    away = under(content, farm)
    cabin = away.put("cabin", (11, -10))
    away.put("cabin", (50, 30))
    back = under(orchard, away)
    hut, at = outline_of(back.world, farm.hut), back.world.get(cabin, Position)
    assert (at.x, at.z) == (11, -10)
    assert not hut.overlaps(outline_of(back.world, cabin))
    assert hut.distance(10, -10) < 15
    assert back.holding(farm.hut) == {"wood": 7, "apple": 3}
    assert sorted(_standing(back)) == ["base:cairn", "extra:reed"]


def test_goods_whose_store_was_pulled_down_go_to_the_player(farm, orchard, content):
    farm.give(cabin := farm.put("cabin", (20, 10)), apple=9)
    away = under(content, farm)
    away.world.delete(cabin)
    back = under(orchard, away)
    assert back.holding(back.player)["apple"] == 11


def test_a_rider_is_left_on_foot_and_the_mount_comes_back_free(farm, orchard, content):
    pony = farm.spawn("pony", (0, 2))
    Catch(farm.player, pony).apply(farm.world)
    away = under(content, farm)
    assert not away.world.count(Mounted)
    play(away, 20)
    assert under(orchard, away).world.get(pony, Mount).rider is None


def test_a_player_in_a_missing_cave_comes_out_at_its_mouth_and_finds_it_as_it_was(farm, orchard, content):
    go_in(farm.world, farm.player, mouth := farm.spawn("burrow_mouth", (-40, 40)))
    cave = farm.at.area
    inside = [each for each, at in farm.world.each(Position) if at.area == cave and each != farm.player]
    away = under(content, farm)
    assert (away.at.area, away.world.count(Cave)) == (farm.area, 0)
    assert np.hypot(away.at.x + 40, away.at.z - 40) < 15
    back = under(orchard, away)
    go_in(back.world, back.player, mouth)
    assert back.at.area == cave
    assert inside
    assert all(map(back.world.exists, inside))


def test_an_added_pack_brings_its_desires_and_mounts_once(game, orchard, content):
    lay_trails(game.world, game.area, (np.array([(x, 0) for x in range(-100, 100, 2)], np.float32),))
    game.found()
    (who,) = game.settle()
    game.spawn("horse", (0, 20))
    added = under(orchard, under(content, under(orchard, game)))
    assert added.world.get(who, Desire).table["extra:thirst"].rate
    assert [each.thing for _, each in added.world.each(Identity)].count("extra:pony") == 2
    play(added, 30)


def test_a_changed_building_is_finished_refitted_and_pushes_people_out(farm, with_pack):
    site = farm.put("hut", (20, 20))
    begin_stage(farm.world, site, 1)
    farm.stand(20, 25)
    smaller = "hut: {extends: cabin, home: 1, footprint: [14, 14], door: null, unset: [offers, spots, solid], "
    smaller += "construction: {stages: [site_pit]}}\nsquare: {extends: village_green}"
    loaded = with_pack(**{**ORCHARD, "buildings": smaller})
    assert not loaded.errors
    after = under(loaded.content, farm)
    assert not (after.world.has(site, ConstructionStage) or after.world.has(farm.hut, Store))
    assert len(residents(after.world, farm.hut)) == 1
    assert after.holding(farm.hut) == {"wood": 7, "apple": 3}
    assert outline_of(after.world, site).distance(after.at.x, after.at.z) > 0
    play(after, 60)


def test_only_plans_that_rest_on_a_change_are_broken_off_and_all_in_a_save_without_marks(game, orchard):
    game.found()
    game.settle(3)
    game.run(3)
    plans, save = game.world.each(Running), capture(game.world, "ab")
    assert plans
    assert under(orchard, save).world.each(Running) == plans
    roots = {f"{running.frames[0].address[0]} {running.frames[0].address[1]}": "other" for _, running in plans}
    for marks in (save.header.marks | roots, {}):
        after = under(orchard, Save(save.header.model_copy(update={"marks": marks}), save.snapshot))
        assert not after.world.each(Running)
        after.run(2)
        assert after.world.each(Running)


def test_renamed_ids_follow_in_things_maps_and_tables(farm, tmp_path):
    names = {"hut": "shed", "apple": "pippin", "reed": "rush", "thirst": "drought"}
    (tmp_path / "pack.yaml").write_text(
        f"{{id: extra, name: Extra, version: 2.0.0, format: 1, requires: [base], renamed: {names}}}"
    )
    for kind, text in ORCHARD.items():
        for old, new in names.items():
            text = text.replace(f"{old}: {{", f"{new}: {{")
        (tmp_path / kind).mkdir()
        (tmp_path / kind / "all.yaml").write_text(text)
    after = under(load_with_base([tmp_path]).content, farm)
    assert not after.world.dormant
    assert after.world.get(farm.hut, Identity).thing == "extra:shed"
    assert after.stock == {"wood": 7, "pippin": 5, "stone": 1}
    assert after.world.get(after.area, Scenery).kinds == ("extra:rush", "base:cairn")
    urges = (each.world.get(farm.people[0], Desire).table for each in (farm, after))
    assert next(urges)["extra:thirst"] == next(urges)["extra:drought"]


def test_differences_name_what_sleeps_and_a_new_base_alone_is_not_worth_telling(farm, game, orchard, content):
    save = capture(farm.world, "ab")
    told = differences(save, content)
    assert replace(told, asleep=()) == Differences(missing=("Extra",))
    assert dict(told.asleep) == {"Square": 1, "Cider hut": 1, "Apples": 5, "Reeds": 2, "Thirst": 1, "Wood": 7}
    assert not differences(save, orchard)
    assert under(orchard, save).digest == farm.digest
    assert dict(differences(capture(under(content, save).world, "ab"), orchard).awake) == dict(told.asleep)
    updated = replace(content, packs=(replace(content.packs[0], version="9.0", digest="new"),))
    assert not differences(capture(game.world, "ab"), updated)


def test_the_player_is_told_first_and_may_cancel(farm, sit, home):
    write_save(path := home / "saves" / "farm.village", capture(farm.world, "ab"))
    before, seat = path.read_bytes(), sit()
    seat.click("Load")
    assert "Packs missing: Extra" in seat.said
    for answer in ("Cancel", "Open"):
        assert seat.app.session is None
        seat.keys("enter")
        seat.settle()
        assert "Cider hut" in seat.said
        seat.click(answer)
    assert seat.app.session.world.dormant
    assert path.read_bytes() == before


def test_the_command_line_tells_too(farm, sit, content, tmp_path, capsys):
    write_save(path := tmp_path / "farm.village", capture(farm.world, "ab"))
    opened, seat = Start(load=path).open_and_compare(content), sit()
    said = capsys.readouterr()
    assert (said.out, said.err.splitlines()[:2]) == (
        "",
        ["farm.village was saved with other packs.", "  Packs missing: Extra"],
    )
    seat.app.enter_when_ready(*opened)
    seat.wait(0.2)
    assert seat.app.session is None
    seat.click("Open")
    seat.settle()
    assert seat.app.session.world is opened[0].world


def test_an_occasion_outlasts_all_its_guests_going_to_sleep(game, content):
    centre = game.found()
    game.settle(4)
    assert announce(game.world, centre, "base:festival", 0.1)
    game.run(0.3)
    assert game.world.get(centre, Gathering).uncalled
    play(under(content, as_if_from_a_lost_pack(game.world, {"base:villager"})), 60)
