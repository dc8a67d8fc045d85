import copy
import random

from ecs_village.app.content import KINDS
from ecs_village.packs.manual import Slot, entries, is_family, reached
from ecs_village.packs.records import record_of
from ecs_village.sim.kinds import BLOCKS, ThingWithBlocks
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.terrain import Surface
from ecs_village.sim.things import Thing
from ecs_village.sim.weather import Weather
from ecs_village.ui.canvas import Box
from ecs_village.workbench.documents import PackFolder, resolved
from ecs_village.workbench.documents.splicing import rewritten
from ecs_village.workbench.forms.naming import Naming
from ecs_village.workbench.forms.starting import starter
from ecs_village.workbench.widgets import Rows
from tests.workbench.forms.form_desk import desk

POKES = 1
BAKERY = ("buildings", "base:bakery")


def heir(bench, loaded, key=BAKERY, **own):
    return desk(bench, ThingWithBlocks, {"extends": key[1], **own}, inherited=resolved(loaded, key))


def test_an_heir_gets_only_what_is_changed_and_it_loads(bench, loaded):
    editor = heir(bench, loaded)
    bench.fill("form.name", "no")
    bench.click("form.model")
    bench.pick("windmill")
    bench.click("form.buildable")
    bench.fill("form.buildable.cost.wood", 7)
    bench.click("form.buildable.cost.stone remove")
    bench.click("form.buildable.cost add")
    bench.pick("Brick")
    bench.click("form.construction")
    bench.fill("form.construction.stage_time", 2)
    bench.click("form.construction.stage_time unit")
    bench.pick("Minutes")
    bench.fill("form.footprint.0", 9)
    bench.click("form.offers")
    bench.click("form.offers.bake_cake remove")
    assert editor.state == {
        "extends": "base:bakery",
        "name": "no",
        "model": "windmill",
        "buildable": {"cost": {"wood": 7, "stone": "unset", "brick": 1}},
        "construction": {"stage_time": "2min"},
        "footprint": [9, 7.6],
        "offers": {"bake_cake": "unset"},
    }
    mine = ("buildings", f"{bench.bench.pack_id}:mine")
    trial = PackFolder(bench.folder, bench.bench.loaded).trial(bench.bench.loaded, {mine: editor.state})
    assert not trial.errors
    assert trial.loaded.content.get(Thing, mine[1]).buildable.cost == {"base:wood": 7, "base:brick": 1}
    for key in ("name", "model", "buildable", "construction.stage_time", "footprint", "offers"):
        bench.click(f"form.{key} reset")
    assert editor.state == {"extends": "base:bakery"}


def test_a_first_change_moves_no_button_from_under_the_mouse(bench, loaded):
    editor = heir(bench, loaded, ("chests", "base:chest"))
    for key in ("form.chest", "form.chest.spawn", "form.chest.spawn.0"):
        bench.click(key)
    for key, reset in (("form.chest.spawn.0.count more", "form.chest.spawn reset"), ("form.chest.spawn add", "")):
        box = editor.gui.spots[key].box
        bench.click(key)
        assert (editor.gui.spots[key].box.x, "chest" in editor.state) == (box.x, True)
        if reset:
            bench.click(reset)


def test_blocks_come_and_go(bench, loaded):
    editor = heir(bench, loaded)
    bench.click("form.buildable remove")
    bench.click("form add")
    bench.pick("Flammable")
    assert editor.state == {"extends": "base:bakery", "buildable": "unset", "flammable": {}}
    bench.click("form add")
    bench.pick("Buildable")
    bench.click("form.flammable remove")
    assert editor.state == {"extends": "base:bakery"}


def test_lists_keep_their_limits_and_ask_which_thing(bench):
    things = [{"thing": "bench", "at": [1, 2]}]
    editor = desk(bench, Scenario, {"things": things}, only=("time", "lessons", "things"))
    bench.click("form.things add")
    bench.pick("Bakery")
    bench.click("form.things.1 up")
    bench.click("form.things.1")
    bench.click("form.things.1 more")
    bench.fill("form.things.1.count", -5)
    bench.slide("form.time", 0.27)
    bench.click("form.lessons")
    assert editor.state == {
        "things": [{"thing": "bakery", "at": [0, 0]}, {"thing": "bench", "at": [1, 2]}],
        "time": "06:30",
        "lessons": True,
    }
    assert things == [{"thing": "bench", "at": [1, 2]}]


def test_short_forms_and_other_spellings_are_understood(bench, loaded):
    wolf = ("creatures", "base:wolf")
    editor = heir(bench, loaded, wolf, tags="pet", unset=["fighter.moves.bite"])
    assert "Pet" in bench.texts
    bench.click("form.points")
    short = record_of(ThingWithBlocks).shapes["points"].members[0].schema.short
    bench.fill(f"form.points.{short}", 25)
    assert editor.state["points"] == {short: 25}
    bench.click("form.fighter")
    bench.click("form.fighter.moves")
    assert "Barge" in bench.texts
    assert "Bite" not in bench.texts
    heir(bench, loaded, buildable={"cost": {"base:wood": 3}})
    bench.click("form.buildable")
    bench.box_of("form.buildable.cost.stone")
    assert bench.texts.count("Wood") == 1


def test_errors_stand_at_their_fields_even_when_folded_or_hidden(bench, loaded):
    editor = desk(bench, ThingWithBlocks, resolved(loaded, BAKERY), only=("name", "buildable", "model"))
    editor.form.show(editor.state, faults={("buildable", "cost", "wood"): "Too dear", ("door",): "In the wall"})
    bench.frame()
    bench.frame()
    order = [text for text in bench.texts if text in ("In the wall", "Name", "Buildable", "Too dear", "Model")]
    assert order == ["In the wall", "Name", "Buildable", "Too dear", "Model"]


def test_names_that_are_not_ids_can_be_picked_too(bench):
    editor = desk(bench, Scenario, {"things": [{"thing": "iron_chest", "at": [0, 0]}]}, only=("name", "things"))
    assert "form.name list" not in editor.gui.spots
    for key in ("things", "things.0", "things.0 more", "things.0.state list"):
        bench.click(f"form.{key}")
    bench.pick("open")
    assert editor.state["things"][0]["state"] == "open"
    desk(bench, ThingWithBlocks, {"fighter": {}}, only=("fighter",))
    for key in ("fighter", "fighter.side list"):
        bench.click(f"form.{key}")
    assert "Used elsewhere" in bench.texts


def test_a_union_changes_its_way_and_a_list_keeps_its_least(bench):
    editor = desk(bench, Weather, {"lasts": "3h"}, only=("lasts",))
    bench.click("form.lasts way")
    bench.pick("2 values")
    bench.fill("form.lasts.1", 5)
    assert editor.state == {"lasts": ["3h", "5h"]}
    editor = desk(bench, Surface, {"colors": ["#112233"]}, only=("colors",))
    assert "form.colors.0 remove" not in editor.gui.spots
    bench.click("form.colors add")
    bench.pick("brick")
    bench.click("form.colors.0 remove")
    assert editor.state == {"colors": ["brick"]}


def test_it_works_from_a_pad(bench):
    editor = desk(bench, Scenario, {}, only=("lessons", "weather"))
    for _ in range(8):
        if editor.gui.focus != "form.lessons":
            bench.pad("dpad_down")
    bench.pad("a", "dpad_down", "a", "dpad_down", "a")
    assert editor.state["lessons"] is True
    assert editor.state["weather"]


class Everything(dict):
    def get(self, *_):
        return True


def test_it_opens_on_every_kind_and_every_block_and_survives_any_clicks(bench, loaded):
    content, chance = loaded.content, random.Random(9)
    keys = {(kind.name, content.kinds[kind.name][0]): kind.schema for kind in KINDS if content.kinds[kind.name]}
    for block in BLOCKS:
        having = [("things", name) for name, thing in content.all(Thing).items() if thing.block(block)]
        keys[next((key for key in having if key in keys), having[0])] = ThingWithBlocks
    for key, schema in keys.items():
        value = resolved(loaded, key)
        original = copy.deepcopy(value)
        editor = desk(bench, schema, {}, inherited=value) if chance.random() < 0.4 else desk(bench, schema, value)
        editor.form._unfolded, gui = Everything(), editor.gui
        for _ in range(POKES + 1):
            gui.begin(gui.canvas)
            editor.form.draw_rows(gui, Rows(Box(0, 0, 316, 1500)))
            poke(bench, editor, chance)
        assert value == original
        rewritten(b"", "it", editor.state)


def poke(bench, editor, chance):
    spots = [spot for key, spot in editor.gui.spots.items() if key.startswith("form") and spot.takes_focus]
    spot = chance.choice(spots) if spots else None
    if spot and spot.click:
        spot.click()
    elif spot and spot.typable:
        spot.typable.enter(chance.choice(["", "3", "-1e9", "unset", "a: b"]))
    elif spot:
        spot.adjust(1)
    while (top := bench.top) is not editor:
        if hasattr(top, "picker") and top.picker.items:
            top._take(chance.choice(top.picker.items).id)
        else:
            top.close()


def test_whatever_is_added_starts_with_all_that_it_needs(bench):
    naming = Naming(bench.app.ui)
    for schema in reached(kind.schema for kind in KINDS):
        if not is_family(schema):
            fresh = starter(naming, Slot(record_of(schema), {}), "New")
            needed = {each.key for each in entries(schema).values() if each.required}
            assert {key for key, value in fresh.items() if value != ""} == needed, schema
