from itertools import product

import pytest
import yaml

from ecs_village.core.errors import BadInput
from ecs_village.packs.explaining import definitions_called, explain
from ecs_village.packs.nodes import Origin
from ecs_village.packs.reading import read
from ecs_village.packs.records import record_of
from ecs_village.packs.showing import as_json, as_yaml, flow

MOD = {
    "models/own.yaml": "cabin:\nporch:\n",
    "buildings/own.yaml": "villa:\n  extends: lodge\n  name: Villa\n  buildable: {cost: {stone: unset}}\n",
    "patches/all.yaml": """\
        base:cabin:
          append: {tags: cosy}
          set: {construction: [site_pit, porch]}
        base:lodge:
          multiply:
            buildable: {cost: {wood: 1.5}}
            construction: {stage_time: 3}
        """,
}


@pytest.fixture
def told(shelf):
    shelf.write("mod", MOD, "requires: [base]\nrenamed: {manor: villa}")

    def told(name, kind="things", **options):
        written = shelf.load().written
        return [explain(written, each, **options) for each in definitions_called(written, name, shelf.kinds, kind)]

    return told


def test_each_field_names_the_line_that_set_it(told):
    found = as_json(told("villa")[0])
    fields = {".".join(map(str, f["path"])): (f["value"], f["file"], f["line"]) for f in found["fields"]}
    assert fields["name"] == ("Villa", "mod/buildings/own.yaml", 3)
    assert fields["tags.0"] == ("home", "base/buildings/homes.yaml", 3)
    assert fields["tags.1"] == ("cosy", "mod/patches/all.yaml", 2)
    assert fields["buildable.cost.wood"] == (8, "mod/patches/all.yaml", 6)
    assert fields["construction.stage_time"] == ("15s", "mod/patches/all.yaml", 7)
    assert fields["shop.until"] == ("17:00", "base/buildings/homes.yaml", 10)
    assert "buildable.cost.stone" not in fields and "shop.lit" not in fields
    assert [(step["what"], step["name"]) for step in found["steps"]] == [
        ("parent", "base:home"),
        ("parent", "base:cabin"),
        ("patch", "mod"),
        ("parent", "base:lodge"),
        ("patch", "mod"),
        ("definition", "mod:villa"),
    ]
    assert "buildable: {cost: {wood: 8}} # mod/patches/all.yaml:6" in " ".join(as_yaml(told("villa")[0]).split())


def test_a_name_that_would_mean_something_else_here_is_given_in_full(told):
    assert told("villa")[0].body.plain()["model"] == "base:cabin"
    assert told("lodge")[0].body.plain()["model"] == "cabin"
    assert told("lodge")[0].body.plain()["construction"]["stages"] == ["site_pit", "mod:porch"]


def test_defaults_are_marked_when_asked_for(told):
    shown = " ".join(as_yaml(told("villa", defaults=True)[0]).split())
    assert 'from: "08:00" # default' in shown and "mood: calm # default" in shown


def test_parents_and_deleted_definitions_say_so(told, shelf):
    shelf.write("purge", {"patches/all.yaml": "base:lodge: {delete: true}"})
    assert "(abstract)" in as_yaml(told("home")[0])
    assert "DELETED by purge" in as_yaml(told("lodge")[0]) and "DELETED" not in as_yaml(told("villa")[0])


def test_a_bare_name_finds_every_pack_and_kind(told):
    found = [(each.definition.id, each.definition.kind.name) for each in told("cabin", None)]
    assert found == [("base:cabin", "buildings"), ("base:cabin", "models"), ("mod:cabin", "models")]


@pytest.mark.parametrize(
    ("name", "kind", "advice"),
    [
        ("vila", None, 'did you mean "villa"'),
        ("vila", None, "For a pack that is not on, add --packs"),
        ("base:logde", None, 'did you mean "base:lodge"'),
        ("bsae:lodge", None, 'did you mean "base"'),
        ("orchard:press", None, "--packs"),
        ("porch", "goods", "there is one in models"),
        ("manor", None, 'renamed it "villa"'),
        ("pit", None, "site_pit"),
        ("", None, "There is no"),
        ("cabin", "modles", 'did you mean "models"'),
    ],
)
def test_a_wrong_name_gets_advice(told, name, kind, advice):
    with pytest.raises(BadInput, match=advice):
        told(name, kind)


def test_any_text_is_printed_harmlessly_and_reads_back():
    texts = ["".join(letters) for letters in product("aé1 -:#,]'$\x1b\u202e", repeat=3)]
    assert flow(texts).isprintable()
    assert yaml.load(flow(texts), yaml.BaseLoader) == texts


def test_what_is_printed_for_the_base_pack_loads_as_the_same(loaded):
    written = loaded.written
    bulky = [each for each in written.drafts if each.kind.name in ("models", "clips", "text")]
    for each in [*(each for each in written.drafts if each not in bulky), *bulky[::40]]:
        if not each.abstract:
            text = as_yaml(explain(written, each))
            origin = Origin("explained", each.pack, each.key.origin.files, each.key.origin.folder)
            (document,) = read(text.encode(), origin).documents
            again = record_of(each.kind.schema).build(document.pairs[0][1], walk := written.walk.aside(), each.name)
            assert not walk.problems, text
            assert again.model_dump(serialize_as_any=True) == loaded.content.get(each.kind.schema, each.id).model_dump(
                serialize_as_any=True
            ), text
