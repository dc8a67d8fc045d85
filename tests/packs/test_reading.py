import codecs

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ecs_village.packs import limits, reading

HUT = "hut:\n  name: Café – no. 1\n  buildable:\n    cost: {wood: 5}\n"
FILE = "buildings/a.yaml"


@pytest.fixture(autouse=True, params=["CBaseLoader", "BaseLoader"])
def parser(request, monkeypatch):
    monkeypatch.setattr(reading, "LOADER", getattr(yaml, request.param, yaml.BaseLoader))


@pytest.mark.parametrize(
    "data",
    [
        HUT.encode(),
        HUT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + HUT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + HUT.encode("utf-16-be"),
        HUT.encode("cp1252"),
        HUT.replace("\n", "\r\n").encode(),
        HUT.replace("\n", "\r").encode(),
        HUT.replace("é", "e\u0301").encode(),
        HUT.replace("  ", "\u00a0\u00a0").encode(),
        HUT.replace(": ", ":\u00a0").encode(),
        HUT.replace(": ", ":\t").replace("\n", " \t\n\t\n").encode(),
        HUT.replace("5", '" 5 "').encode(),
        HUT.replace("hut", "Hut").replace("name", "NAME").replace("wood", "Base:Wood").encode(),
        f"---\nshed: {{name: Shed}}\n---\n---\n{HUT}...\n".encode(),
        f"\ufeffshed: {{name: Shed}}\n\ufeff{HUT}".encode(),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(shelf, data):
    hut = shelf.things({FILE: data})["mod:hut"]
    assert (hut.name, hut.buildable.cost) == ("Café – no. 1", {"base:wood": 5})


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing yet\n", "---\n# nothing yet\n"])
def test_a_file_may_say_nothing(shelf, text):
    assert shelf.things({FILE: text, "notes.yaml": text}).keys() == {
        "base:cabin",
        "base:lodge",
        "base:wood",
        "base:stone",
    }


@pytest.mark.parametrize("text", ["no", "12:30", "010", "1.10", "null", "1e3"])
def test_text_stays_as_written(shelf, text):
    assert shelf.things({FILE: f"hut:\n  name: {text}"})["mod:hut"].name == text


def test_an_unquoted_colour_is_the_colour(shelf):
    files = {
        "colors/a.yaml": "brick: #b5503c  # warm",
        "models/a.yaml": "hut:\n  parts:\n    - color: #B5503C\n      sides: 3\nshed: #todo\n",
    }
    content = shelf.good(files)
    assert content.get(shelf.schemas.Paint, "mod:brick").value == "#b5503c"
    assert content.get(shelf.schemas.Model, "mod:hut").parts[0].color == "#B5503C"


def test_aliases_and_merge_keys_share_values(shelf):
    things = shelf.things({FILE: "a: &a {name: A, tags: &t [x]}\nb: {<<: *a, name: B}\nc: {name: C, tags: *t}"})
    assert (things["mod:b"].name, things["mod:b"].tags, things["mod:c"].tags) == ("B", ("x",), ("x",))


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("hut:\n  name: A\n  Name: B", "3:3", 'duplicate key "Name"; it is also on line 2'),
        ("hut: {name: A}\nhut: {name: B}", "2:1", "already defined at mod/buildings/a.yaml:1:1"),
        ("hut:\n  name: A\n  buildable:\n    cost: {wood: 1, base:wood: 2}", "4:21", "duplicate key"),
        ("hut:\n\tname: A", "2:1", "tab"),
        ("hut:\n  name: @self", "2:9", 'put "@self" in quotes'),
        ("hut:\n  name: *new*", "2:9", "in quotes"),
        ("hut:\n  name: !wow", "2:9", "in quotes"),
        ("hut: {name: #b5503c, tags: []}\nshed: {name: B}", "1:13", 'put "#b5503c" in quotes'),
        ("hut:\n  name: A\n  buildable:\n    cost: {wood:5}", "4:12", 'space after the colon: "wood: 5"'),
        ("hut:\n  name:A\n  tags: []", "2:3", 'space after "name:"'),
        ("hut:\n  tags: []\n  name:A\n  model: cabin", "3:3", 'space after "name:"'),
        ("hut:\n  name: A\n  buildable:\n    cost:\n      wood:5", "5:7", "space after the colon"),
        ("hut:\n  name: Note: this", "2:9", "needs quotes"),
        ("hut:\n  name: A\n  shop:\n    for: 1,5s", "4:10", "decimal comma"),
        ("hut:\n  name: A\n  shop: {signs: {a: 1,5}}", "3:23", "decimal comma"),
        ("hut:\n  name: A\n  footprint: [1,5, 2]", "3:14", "decimal comma"),
        ("hut:\n  tags: [a, b\n  name: A", "2:9", "is closed"),
        ("hut:\n    name: A\n  tags: []", "3:3", "indentation"),
        ("hut:\n  name: A\x00", "2:10", "U+0000"),
        ("hut:\n  name: {{x}}", "2:10", "in quotes"),
        ("hut:\n  name: #1 hut", "2:8", "starts with # in quotes"),
        ("```yaml\nhut: {name: A}\n```", "1:1", "remove the ``` lines"),
        ("- hut", "1:1", "maps ids to definitions"),
        ("my hut: {name: A}", "1:1", "cannot be an id"),
        ("hut: &a {name: A, tags: *a}", "1:25", "alias"),
    ],
)
def test_a_slip_is_located_and_named(shelf, text, place, cause):
    error = shelf.error({FILE: text})
    assert error.startswith(f"mod/{FILE}:{place}: ")
    assert cause in error


def test_an_unreadable_file_does_not_make_errors_of_its_users(shelf):
    files = {"models/a.yaml": "hut:\n\tparts: []", FILE: "hut: {name: A, model: hut}"}
    assert "tab" in shelf.error(files)


def _laughs(levels):
    return "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * (limits.FILE_BYTES + 1), "larger than the limit"),
        ("a: " + "[" * 100_000, "nested past the limit"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(500)), "nested past the limit"),
        (_laughs(12), "counting aliases"),
    ],
    ids=["size", "depth", "depth by alias", "aliases"],
)
def test_a_file_past_a_limit_is_refused(shelf, text, cause):
    assert cause in shelf.error({FILE: text})


@pytest.mark.parametrize("levels", [4, 12], ids=["sound files", "refused files"])
def test_aliases_are_counted_across_the_pack(shelf, levels):
    files = {f"notes/{number}.yaml": _laughs(levels) for number in range(50)}
    assert any("the pack passes the limit" in error for error in shelf.errors(files))


_WORDS = (
    "name tags buildable cost wood cabin extends unset set append remove multiply delete tag kind shop sells stages "
)
_WORDS += "construction footprint quantity parts models abstract optional signs for home null 2 -1 1e308 5s <<"
_WORD = st.sampled_from([*_WORDS.split(), ""])
_TREES = st.recursive(_WORD, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORD, inner, max_size=3))


@settings(max_examples=60, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(thing=_TREES, verb=st.sampled_from(["set", "unset", "append", "remove", "multiply"]), change=_TREES)
def test_no_tree_of_values_raises_or_harms_the_base(shelf, thing, verb, change):
    files = {
        FILE: yaml.safe_dump({"hut": {"extends": "cabin", "buildable": thing}, "shed": thing}).replace("'", ""),
        "patches/a.yaml": yaml.safe_dump({"cabin": {verb: change}}).replace("'", ""),
    }
    shelf.write("mod", files)
    loaded = shelf.load()
    assert set(loaded.disabled) <= {"mod"}
    assert not [error for error in loaded.errors if "could not be checked" in error.message]
