"""Work that is shared between loads, in one process or through the cache, never changes what a load finds."""

import pytest

from ecs_village.app.content import KINDS, seal_of_base
from ecs_village.art.assets import Assets
from ecs_village.art.models import model
from ecs_village.art.models.model import Model
from ecs_village.packs.loader import load_packs
from ecs_village.packs.memory import Memory, Passes
from tools.seal_base import fresh_seal

MODELS = """
post: {params: {height: 1}, parts: [{shape: box, size: [1, $height, 1], color: oak}]}
lamp: {parts: [{model: post, with: {height: 2}}, {light: flame}]}
tall_lamp: {extends: lamp, seed: 2}
"""
BASE = {"models": MODELS, "colors": '{oak: "#804000", flame: "#ff0000", spare: "#000000"}'}
SOUND = {"models": "gate: {parts: [{model: post}]}"}
PATCHES = [
    "post: {kind: models, set: {parts: [{shape: box, size: $height - 2}], params: {height: 3}}}",
    "post: {kind: models, set: {parts: [{shape: sphere, radius: $height}]}}",
    "lamp: {kind: models, append: {parts: [{shape: box, size: 5}]}}",
    'flame: {kind: colors, set: "#0000ff"}',
    "oak: {kind: colors, delete: true}",
    "spare: {kind: colors, delete: true}",
]


@pytest.fixture
def write(tmp_path):
    def write(name, files):
        folder = tmp_path / name
        requires = [] if name == "base" else ["base"]
        for kind, text in files.items():
            (folder / kind).mkdir(parents=True, exist_ok=True)
            (folder / kind / "all.yaml").write_text(text)
        (folder / "pack.yaml").write_text(f"{{id: {name}, name: N, version: 1.0.0, format: 1, requires: {requires}}}")
        return folder

    return write


@pytest.fixture
def laid_out(monkeypatch):
    """The models that loads have checked."""
    seen, lay_out = [], model.lay_out
    monkeypatch.setattr(model, "lay_out", lambda each, *rest: seen.append(each) or lay_out(each, *rest))
    return seen


def outcome(loaded):
    meshes = {name: Assets(loaded.content).mesh(name) for name in loaded.content.all(Model)}
    return loaded.errors, loaded.content.tables, {name: (m.vertices.tobytes(), m.lamps) for name, m in meshes.items()}


@pytest.mark.parametrize("patch", PATCHES)
def test_a_patch_has_the_same_outcome_after_other_loads_and_leaves_no_trace(write, tmp_path, patch):
    base, mod, memory = write("base", BASE), write("mod", {"patches": patch}), Memory()
    for sources in [base], [base, mod], [base, mod], [base]:
        again = load_packs(sources, KINDS, memory=memory, passes=Passes(tmp_path / "passes", "code"))
        assert outcome(again) == outcome(load_packs(sources, KINDS))
    assert outcome(load_packs([base, mod], KINDS)) != outcome(again)


def test_the_base_is_built_once_until_a_file_changes(write):
    base, memory = write("base", BASE), Memory()
    first = load_packs([base], KINDS, memory=memory).content.all(Model)
    second = load_packs([base, write("mod", SOUND)], KINDS, memory=memory).content.all(Model)
    assert all(second[name] is each for name, each in first.items())
    write("base", {"models": MODELS.replace("height: 2", "height: 0")})
    assert "must be more than 0" in load_packs([base], KINDS, memory=memory).errors[0].message


def test_models_that_passed_are_checked_again_only_when_the_code_or_their_pack_changes(write, tmp_path, laid_out):
    def checked(*sources, code="one"):
        laid_out.clear()
        errors = load_packs(sources, KINDS, passes=Passes(tmp_path / "cache" / "passes", code)).errors
        return len(laid_out), len(errors)

    base = write("base", BASE)
    assert [checked(base), checked(base), checked(base, code="two")] == [(3, 0), (0, 0), (3, 0)]
    assert checked(base, write("mod", SOUND)) == (1, 0)
    broken = write("mod", {"models": "gate: {parts: [{model: post, with: {height: 0}}]}"})
    assert [checked(base, broken), checked(base, broken)] == [(1, 1), (1, 1)]
    assert checked(write("base", {"models": MODELS + "# changed"})) == (3, 0)


@pytest.mark.parametrize("trouble", ["damaged", "a folder", "under a file"])
def test_a_cache_that_cannot_be_used_is_ignored(write, tmp_path, laid_out, trouble):
    file = tmp_path / "passes"
    if trouble == "a folder":
        file.mkdir()
    else:
        file.write_bytes(bytes(range(256)) * 500)
    passes = Passes(file / "passes" if trouble == "under a file" else file, "code")
    assert not load_packs([write("base", BASE)], KINDS, passes=passes).errors
    assert len(laid_out) == 3


EDITS = [
    {"colors": BASE["colors"].replace("#804000", "#123456")},
    {"colors": BASE["colors"].replace("oak:", "ash:")},
    {"models": MODELS.replace("post: {", "post: {abstract: true, ")},
    {"models": MODELS.replace("seed: 2", "seed: 3") + "lamp: {parts: []}"},
    {"models": MODELS.replace("post", "pole")},
    {"models": "post: ["},
]


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("edited", ["base", "mod"])
def test_an_edit_has_the_same_outcome_as_a_fresh_load_and_so_has_its_undoing(write, edit, edited):
    user = {"models": "gate: {extends: lamp, parts: [{model: post, color: oak}]}", "colors": ""}
    sources, memory = [write("base", BASE), write("mod", user)], Memory()
    start = outcome(load_packs(sources, KINDS, memory=memory))
    write(edited, edit)
    after = load_packs(sources, KINDS, memory=memory)
    assert (after.errors, after.content.tables) == ((fresh := load_packs(sources, KINDS)).errors, fresh.content.tables)
    assert (after.errors, after.content.tables) != start[:2]
    write("base", BASE), write("mod", user)
    assert outcome(load_packs(sources, KINDS, memory=memory)) == start


def test_a_name_comes_to_mean_a_new_definition_that_is_nearer(write):
    sources = [write("base", BASE), write("mod", {"models": "gate: {parts: [{shape: box, size: 1, color: oak}]}"})]
    load_packs(sources, KINDS, memory=(memory := Memory()))
    write("mod", {"colors": 'oak: "#ffffff"'})
    assert load_packs(sources, KINDS, memory=memory).content.get(Model, "mod:gate").parts[0].color == "mod:oak"


def test_definitions_in_other_files_survive_an_edit(write):
    base, memory = write("base", BASE), Memory()
    first = load_packs([base], KINDS, memory=memory).content.all(Model)
    write("base", {"colors": BASE["colors"].replace("}", ', new: "#ffffff"}')})
    second = load_packs([base], KINDS, memory=memory).content.all(Model)
    assert all(second[name] is each for name, each in first.items())


def test_a_seal_spares_the_checks_until_something_that_they_rest_on_changes(write, tmp_path, laid_out):
    base, seal = write("base", BASE), tmp_path / "seal"
    load_packs([base], KINDS, passes=(passes := Passes()))
    seal.write_bytes(b"\n".join(passes.earned))
    counts = []
    for edit in {"text": "hello: Hello"}, {"colors": BASE["colors"] + "# changed"}:
        laid_out.clear()
        load_packs([write("base", edit)], KINDS, passes=Passes(seal=seal))
        counts.append(len(laid_out))
    assert counts == [0, 3]


def test_the_base_passes_all_its_checks_and_its_seal_is_current():
    assert fresh_seal().split() == seal_of_base().read_bytes().split(), "run make reference"
