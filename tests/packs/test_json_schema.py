import re
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from ecs_village.app.content import KINDS
from ecs_village.core.paths import shipped
from ecs_village.packs.json_schema import MANIFEST, Schemas
from ecs_village.packs.manifest import Manifest
from ecs_village.packs.manual import about, entries, is_family, reached

SCHEMAS = Schemas(KINDS)
TELLING = {
    *("name", "description", "title", "version", "author", "license", "price", "count", "steps"),
    *("model", "color", "clip", "sound", "effect", "thing", "surface", "good", "goods"),
    *("radius", "height", "width", "volume", "scale"),
}
"""Keys that need no docstring. Nor does one that ends in its unit, `_m`."""


class EditorsLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """YAML 1.2, as editors read it: `on` and `18:30` are text, and so is every key."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


for tag, pattern in {
    "null": "|~|null",
    "bool": "true|false",
    "int": "[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?",
    "merge": "<<",
}.items():
    EditorsLoader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), None)


@cache
def validator(name):
    return Draft7Validator(SCHEMAS.of(SCHEMAS.name_for(name)))


def errors(kind, text):
    documents = yaml.load_all(text, EditorsLoader)
    return [
        f"{error.json_path}: {error.message[:200]}" for each in documents for error in validator(kind).iter_errors(each)
    ]


def errors_in_pack(folder):
    files = [file.relative_to(folder) for file in sorted(folder.rglob("*.yaml"))]
    assert len(files) > 1
    kinds = [next((part for part in file.parts if part in SCHEMAS.folders), MANIFEST) for file in files]
    found = {
        str(file): errors(kind, (folder / file).read_text("utf-8")) for file, kind in zip(files, kinds, strict=True)
    }
    return {file: each for file, each in found.items() if each}


@pytest.mark.parametrize("folder", sorted(shipped("content").glob("*/pack.yaml")), ids=lambda path: path.parent.name)
def test_every_shipped_file_passes(folder):
    assert errors_in_pack(folder.parent) == {}


@pytest.mark.outside
def test_the_wishing_well_passes(wishing_well):
    assert errors_in_pack(wishing_well) == {}


HUT = "name: Hut, model: cabin, footprint: [2, 2]"
OFFER = "a: {extends: bench, offers: {sit: {steps: %s}}}"
FINE = [
    ("buildings", f"a: {{{HUT}, tags: home, ward: 9, home: , construction: {{stages: site_pit, stage_time: 2min}}}}"),
    ("buildings", "a: {extends: cabin, buildable: {cost: {wood: unset}, in_rows: yes}, door: null, unset: [tags]}"),
    ("buildings", "a: {abstract: true, buildable: {refund: 1}}"),
    ("buildings", OFFER % "[go_home, {wait: {until: 18:30}}, {if: {when: {not: {weather: rain}}, then: go_home}}]"),
    ("colors", 'a: "#b5503c"'),
    ("models", "a: {params: {n: 2}, parts: {shape: box, size: $n / 2, color: stone}}"),
    ("patches", "base:cabin: [{set: {buildable: {refund: 1}}}, {multiply: {buildable: {cost: 2}}}]"),
    ("patches", 'base:timber: {kind: colours, set: "#6b4a2e"}'),
]
WRONG = [
    ("buildings", "a: {name: Hut}"),
    ("buildings", "a: {abstract: false, name: Hut}"),
    ("buildings", f"a: {{{HUT}, buildable: {{cost: {{wood: 1}}}}}}"),
    ("buildings", f"my hut: {{{HUT}}}"),
    ("buildings", f"- {{{HUT}}}"),
    ("buildings", "a: {extends: cabin, buildable: {cots: {wood: 1}}}"),
    ("buildings", "a: {extends: cabin, buildable: {cost: {wood: -1}}}"),
    ("buildings", "a: {extends: cabin, buildable: {cost: {wood: 1.5}}}"),
    ("buildings", "a: {extends: cabin, buildable: {quantity: lots}}"),
    ("buildings", "a: {extends: cabin, buildable: {in_rows: maybe}}"),
    ("buildings", "a: {extends: cabin, footprint: [3]}"),
    ("buildings", "a: {extends: cabin, footprint: [3, 0]}"),
    ("buildings", "a: {extends: cabin, construction: {stage_time: 10}}"),
    ("buildings", "a: {extends: cabin, construction: {stages: [{time: 1s}]}}"),
    ("buildings", OFFER % "[{wlak_to: seat}]"),
    ("buildings", OFFER % "[{walk_to: seat, wait: 1s}]"),
    ("buildings", OFFER % "[walk_to]"),
    ("buildings", OFFER % "[{play: {for: 1s}}]"),
    ("buildings", OFFER % "[{wait: {until: 25:00}}]"),
    ("models", "a: {parts: [{shape: cube, size: 1}]}"),
    ("patches", "base:cabin: {description: Snug}"),
    ("patches", "base:cabin: {optional: true}"),
    ("patches", "base:cabin: {set: {nmae: Hut}}"),
    ("patches", "base:cabin: {multiply: {cost: 2}}"),
    ("patches", "base:rain: {kind: weather, set: {footprint: [1, 1]}}"),
    ("patches", "base:cabin: {kind: houses, delete: true}"),
]


def test_the_schema_and_the_loader_accept_the_same_forms(with_pack):
    files = {}
    for number, (kind, text) in enumerate(FINE):
        assert errors(kind, text) == []
        files[kind] = files.get(kind, "") + re.sub("^a:", f"a{number}:", text) + "\n"
    assert with_pack(**files).errors == ()


def test_the_schema_and_the_loader_refuse_the_same_mistakes(with_pack):
    files, lines = {}, set()
    for number, (kind, text) in enumerate(WRONG):
        assert errors(kind, text), text
        files[kind] = files.get(kind, "") + "---\n" + re.sub("^a:", f"a{number}:", text) + "\n"
        lines.add((f"extra/{kind}/all.yaml", files[kind].count("\n")))
    assert {(error.file, error.line) for error in with_pack(**files).errors} == lines


def test_a_manifest_is_checked():
    whole = "{id: a, name: A, version: 1.0, format: 1, requires: [base]}"
    assert not errors(MANIFEST, whole)
    assert errors(MANIFEST, whole.replace("format: 1, ", "")) and errors(MANIFEST, whole.replace("requires", "needs"))


def test_fields_are_described_and_ids_offered(loaded):
    definitions = Schemas(KINDS, loaded.written).of("things")["definitions"]
    refund = definitions["BuildableBlock"]["properties"]["refund"]["description"]
    assert refund == "The share of the cost that demolishing gives back. Default: 0.5"
    assert "wood" in definitions["keys.goods"]["properties"] and "cabin" not in definitions["keys.goods"]["properties"]
    assert "building" in definitions["id.things.parents"]["examples"]
    assert "building" not in definitions["id.things"]["examples"]


def test_whatever_a_modder_writes_has_a_docstring_unless_its_name_tells():
    kinds, missing = [kind.schema for kind in KINDS], []
    for schema in reached([Manifest, *kinds]):
        if is_family(schema):
            continue
        if not about(schema) and (schema in kinds or hasattr(schema, "key")):
            missing.append(f"{schema.__module__}.{schema.__name__}")
        fields = entries(schema)
        if len(fields) == 1 and schema.short and about(schema):
            continue
        bare = [key for key, entry in fields.items() if not (entry.meaning or key in TELLING or key.endswith("_m"))]
        missing += [f"{schema.__module__}.{schema.__name__}.{key}" for key in bare]
    assert missing == []
