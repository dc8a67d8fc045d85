import copy
import pickle
from typing import Annotated, Literal

import pytest
from pydantic import Field

from ecs_village.packs.loader import load_packs
from ecs_village.packs.schema import Kind, Schema
from ecs_village.packs.single import read_yaml


def hut(line):
    return {"buildings/a.yaml": f"hut:\n  name: Hut\n  {line}\n"}


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ("for: 10s", "rest", 10),
        ("for: 1.5 min", "rest", 90),
        ("for: 3h", "rest", 180),
        ("for: 1D", "rest", 1440),
        ("for: null", "rest", None),
        ("from: 06:30", "opens", 6.5),
        ("lit: No", "lit", False),
        ("sells: Wood", "sells", ("base:wood",)),
        ("sells: [wood, hut]", "sells", ("base:wood", "mod:hut")),
        ("signs: {Door: 010, gate: ajar}", "signs", {"door": 10.0, "gate": "ajar"}),
    ],
)
def test_a_value_becomes_what_its_field_expects(shelf, written, field, value):
    assert getattr(shelf.things(hut(f"shop:\n    {written}"))["mod:hut"].shop, field) == value


def test_words_are_chosen_in_any_case(shelf):
    thing = shelf.things(hut("shop: {mood: Busy}\n  buildable: {quantity: UNLIMITED}"))["mod:hut"]
    assert (thing.shop.mood, thing.buildable.quantity) == (shelf.schemas.Mood.BUSY, "unlimited")


def test_short_and_empty_forms(shelf):
    thing = shelf.things(hut("construction: [site_pit]\n  shop:\n  buildable: ~"))["mod:hut"]
    assert (thing.construction.stages, thing.shop, thing.buildable) == (("base:site_pit",), shelf.schemas.Shop(), None)


def test_schemas_nest_in_themselves(shelf):
    content = shelf.good({"models/a.yaml": "hut: {parts: {size: 2, parts: [{size: [1, 2, 3], color: stone}]}}"})
    (outer,) = content.get(shelf.schemas.Model, "mod:hut").parts
    assert (outer.size, outer.parts[0].size, outer.parts[0].color) == (2, (1, 2, 3), "base:stone")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("buildable: {cots: {wood: 1}}", '3:15: unknown field "cots" in buildable; did you mean "cost"?'),
        ("buildable: {cost: {wod: 1}}", '3:22: cost: unknown id "wod" in goods; did you mean "wood"?'),
        ("buildable: {cost: {lodge: 1}}", '3:22: cost: unknown id "lodge" in goods; there is one in buildings'),
        ("buildable: {cost: {wood: -1}}", "3:28: wood: must be at least 0, not -1"),
        ("buildable: {cost: {wood: 1.5}}", '3:28: wood: expected a whole number, not "1.5"'),
        ("buildable: {cost: [wood]}", "3:21: cost: expected a map, not a list"),
        ("buildable: {quantity: -2}", "3:25: quantity: must be at least 0, not -2"),
        ("buildable: {quantity: lots}", '3:25: quantity: expected a whole number or unlimited, not "lots"'),
        ("footprint: [1, NaN]", '3:18: footprint: expected a number, not "NaN"'),
        ("footprint: [1, .nan]", '3:18: footprint: expected a number, not ".nan"'),
        (
            "shop: {signs: {a: 1}, for: 9999999d}",
            '3:30: for: expected at most 1,000,000,000 either side of 0, not "9999999d"',
        ),
        ("footprint: [1, 1e300]", '3:18: footprint: expected at most 1,000,000,000 either side of 0, not "1e300"'),
        ("footprint: [1, 1e-300]", "3:18: footprint: must be more than 0, not 1e-300"),
        ("footprint: [1, 0]", "3:18: footprint: must be more than 0, not 0"),
        ("footprint: [1]", "3:14: footprint: expected 2 values, not 1"),
        ("shop: {for: 10}", '3:15: for: expected a time with a unit, such as 10s, 2min, 3h or 1d, not "10"'),
        ("shop: {from: 25:00}", '3:16: from: expected a time of day, such as 06:30, not "25:00"'),
        ("shop: {mood: bussy}", '3:16: mood: expected one of calm, busy, not "bussy"; did you mean "busy"?'),
        ("model: ｃａｂｉｎ", '3:10: model: unknown id "ｃａｂｉｎ" in models; did you mean "cabin"?'),
        ("shop: {from: 19:00}", "3:9: shop: it closes before it opens"),
        ("shop: {sells: home}", '3:17: sells: "home" is abstract, so it can only be extended'),
        ("construction: {stage_time: 1s}", '3:17: construction needs the field "stages"'),
        ("construction: {stage: []}", '3:18: unknown field "stage" in construction; did you mean "stages"?'),
        ("tags: [priceless]\n  shop: {sells: [wood, hut]}", "4:24: mod:hut is not for sale"),
    ],
)
def test_a_wrong_value_is_located_and_explained(shelf, line, expected):
    assert shelf.error(hut(line)) == f"mod/buildings/a.yaml:{expected}"


def test_a_count_of_parts_past_the_schemas_limit_is_refused(shelf):
    assert "limit of 2000" in shelf.error({"models/a.yaml": f"hut: {{parts: [{'{}, ' * 2001}]}}"})


def test_one_run_reports_every_error(shelf):
    files = hut("model: nothing\n  buildable: {cost: {wod: 1, stone: -1}, quantity: x}\n  colour: red") | {
        "buildings/b.yaml": "shed: {name: S, tags: priceless, shop: {sells: shed}}\nbarn: {}",
        "goods/a.yaml": "a: [",
    }
    places = [error.split(": ")[0].removeprefix("mod/") for error in shelf.errors(files)]
    assert places[:-1] == [
        f"buildings/{at}"
        for at in (
            "a.yaml:3:10",
            "a.yaml:4:22",
            "a.yaml:4:37",
            "a.yaml:4:52",
            "a.yaml:5:3",
            "b.yaml:1:48",
            "b.yaml:2:1",
        )
    ]
    assert places[-1].startswith("goods/a.yaml")


def test_definitions_cannot_be_changed_but_can_be_hashed_and_copied(shelf):
    things = shelf.things()
    cabin = things["base:cabin"]
    for mapping in (things, cabin.buildable.cost, cabin.shop.signs):
        with pytest.raises(TypeError):
            mapping["x"] = 1
        with pytest.raises(TypeError):
            mapping.clear()
    assert copy.deepcopy(cabin) in {cabin}
    assert pickle.loads(pickle.dumps(cabin.buildable.cost)) == {"base:wood": 5, "base:stone": 2}


class Stroll(Schema):
    do: Literal["walk"]
    far: float = 1


class Wait(Schema):
    do: Literal["wait"]
    far: Annotated[int, Field(le=3)] = 0


class Settings(Schema):
    volume: Annotated[float, Field(le=1)] = 1
    steps: tuple[Stroll | Wait, ...] = ()


def test_a_single_file_is_read_as_tolerantly(tmp_path):
    path = tmp_path / "settings.yaml"
    path.write_text('Volume: "0.5"\r\nsteps: [{do: wait, far: 2}, {do: walk}]', encoding="utf-16")
    assert read_yaml(path, Settings) == (Settings(volume=0.5, steps=(Wait(do="wait", far=2), Stroll(do="walk"))), [])
    path.write_text("# all as it comes")
    assert read_yaml(path, Settings) == (Settings(), [])


def test_a_single_files_errors_are_located(tmp_path):
    path = tmp_path / "settings.yaml"
    assert "cannot be read" in read_yaml(path, Settings)[1][0].message
    path.write_text("volume: 2\nsteps: [{do: wait, far: 4}]")
    settings, problems = read_yaml(path, Settings)
    assert settings is None
    assert [str(problem) for problem in problems] == [
        f"{path}:1:9: volume: must be at most 1, not 2",
        f"{path}:2:25: far: must be at most 3, not 4",
    ]


def test_every_kind_has_a_table_and_shared_ones_answer_to_their_base_class(shelf):
    content = load_packs([shelf.folder], [*shelf.kinds, Kind("presets", Settings)]).content
    assert (content.all(Settings), content.kinds["presets"]) == ({}, ())
    assert content.all(shelf.schemas.Thing) == content.all(shelf.schemas.FullThing)
    assert content.kinds["buildings"] == ("base:cabin", "base:lodge")
    assert Schema not in content.tables
