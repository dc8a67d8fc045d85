"""What a file's skin and animations become when its pack loads."""

import math

import numpy as np
import pytest

from ecs_village.app.content import KINDS, load_with_base
from ecs_village.art.gltf.armature import MAX_BONES, MAX_NODES
from ecs_village.art.gltf.keys import MAX_ANIMATIONS, MAX_KEYS
from ecs_village.art.models.model import Model
from ecs_village.packs.loader import load_packs
from ecs_village.sim.animation import Rig
from ecs_village.sim.clips import Clip, hits
from tests.gltf_files import Drawing, write_pack
from tests.skinning import HIPS, LEFT, LEG_M, TOP_M, Strider, animate

SWEEP_M = 2 * math.radians(20) * LEG_M
"""How far a foot goes back while it is down, in half a cycle."""


def load(folder, files, models, **kinds):
    drawings = {f"models/{name}.glb": drawing.glb() for name, drawing in files.items()}
    written = {f"{kind}/all.yaml": text for kind, text in {"models": models, **kinds}.items()}
    return load_with_base([write_pack(folder / "kit", drawings | written)])


def clips_of(content, model):
    return {
        name.removeprefix("kit:").removeprefix(f"{model}."): clip
        for name, clip in content.all(Clip).items()
        if clip.rig == f"kit:{model}"
    }


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    beast = Strider().nod("Idle_HitReact", 0, 9, 0, seconds=0.3).nod("Armature|Idle", 0, 3, 0, seconds=2)
    beast.gait("WalkCycle").gait("Gallop", 0.5, travel_m=3).nod("Bite", 0, 30, 0).nod("Sit Down", 0, -30)
    files = {"beast": beast, "pacer": Strider().gait("Walk"), "unused": Strider().gait("Walk")}
    files |= {"lid": Strider().nod("Open", 0, 80), "vane": Strider().nod("Action", 0, 9, 0)}
    models = """
big: {file: beast.glb, height: 3}
told:
  file: beast.glb
  seat: {at: [0, 1.4, 0.5], bone: Leg.L}
  tilts: false
  clips:
    idle: null
    walk: {speed: 0.5, events: []}
    run: {from: walkcycle, length: 0.25s}
    snap: {from: Bite, loops: false, events: {at: 0.2, bone: "rig:Hips", hit: true}}
statue: {file: beast.glb, still: true}
lid: {file: lid.glb}
vane: {file: vane.glb}
"""
    creatures = "beast: {extends: horse, model: beast.glb, body: {gaits: [pacer.walk]}}"
    loaded = load(tmp_path_factory.mktemp("moving"), files, models, creatures=creatures)
    assert loaded.errors == ()
    return loaded.content


def test_a_file_with_no_definition_brings_a_rig_and_clips_found_by_their_names(kit):
    clips = clips_of(kit, "beast")
    assert {name: (round(clip.length, 2), clip.loops) for name, clip in clips.items()} == {
        "idle": (2, True),
        "walk": (1, True),
        "run": (0.5, True),
        "attack": (1, False),
        "hurt": (0.3, False),
        "sit_down": (1, False),
    }
    assert hits(clips["attack"]) == [0.5]
    rig = kit.get(Rig, kit.get(Model, "kit:beast").rig)
    parents = {name: bone.parent for name, bone in rig.bones.items()}
    assert parents == {"whole": None, "hips": "whole", "leg_l": "hips", "leg_r": "hips"}
    assert rig.bones["leg_l"].at == pytest.approx((0.3, LEG_M, 0), abs=1e-5)
    assert (rig.seat, rig.seat_on, rig.tilts) == (pytest.approx((0, TOP_M, 0), abs=1e-5), "hips", True)


def test_a_gait_is_as_fast_as_its_feet_or_its_travel_at_the_size_that_it_is_given(kit):
    small, big = clips_of(kit, "beast"), clips_of(kit, "big")
    assert small["walk"].speed == pytest.approx(SWEEP_M / 0.5, rel=0.03)
    assert big["walk"].speed == pytest.approx(2 * small["walk"].speed)
    assert (small["run"].speed, big["run"].speed) == pytest.approx((6, 12), rel=1e-4)
    assert [(each.at, each.bone, each.step) for each in small["walk"].events] == [
        (0, "leg_l", True),
        (0.5, "leg_r", True),
    ]


def test_what_is_written_overrides_what_is_found(kit):
    clips, rig = clips_of(kit, "told"), kit.get(Rig, "kit:told")
    assert "idle" not in clips
    assert (clips["walk"].speed, clips["walk"].events) == (0.5, ())
    assert clips["run"].speed == pytest.approx(4 * clips_of(kit, "beast")["walk"].speed)
    assert (hits(clips["snap"]), clips["snap"].events[0].bone, clips["snap"].loops) == ([0.2], "hips", False)
    assert (rig.seat, rig.seat_on, rig.tilts) == ((0, 1.4, 0.5), "leg_l", False)


def test_only_what_is_used_and_moves_brings_anything(kit):
    assert (kit.get(Model, "kit:statue").rig, clips_of(kit, "statue"), clips_of(kit, "unused")) == (None, {}, {})
    assert kit.get(Model, "kit:pacer").rig == "kit:pacer"  # only its clip is named
    assert (list(clips_of(kit, "lid")), list(clips_of(kit, "vane"))) == (["open"], ["idle"])


def chain(count, *, meshes):
    drawing = Drawing()
    shown = {"mesh": drawing.mesh()}
    for node in range(count):
        drawing.add("nodes", **(shown if meshes or node == 0 else {}), children=[node - 1] * (node > 0))
    animate(drawing, "Idle", *((node, "scale", [0], [(1, 1, 1)]) for node in range(count)))
    return drawing


def test_mistakes_are_located_and_explained(tmp_path):
    many, long = Strider(), Strider()
    for _ in range(MAX_ANIMATIONS + 1):
        many.nod("Idle", 0, 1)
    long.act("Idle", (HIPS, "scale", np.arange(1000), np.ones((1000, 3))))
    long.json["animations"][0]["channels"] *= MAX_KEYS // 1000 + 1
    files = {
        "a": Strider().gait("Walk").nod("Survey", 0, 1, 0),
        "short": Strider().act("Idle", (HIPS, "scale", [0, 1], [(1, 1, 1)] * 2, "CUBICSPLINE")),
        "jumbled": Strider().act("Idle", (HIPS, "scale", [1, 0], [(1, 1, 1)] * 2)),
        "narrow": Strider().act("Idle", (HIPS, "rotation", [0, 1], [(1, 1, 1)] * 2)),
        "plain": Drawing().show(),
        "bony": chain(MAX_BONES + 1, meshes=True),
        "deep": chain(MAX_NODES + 1, meshes=False),
        "many": many,
        "long": long,
    }
    wrong = {
        "{file: a.glb, clips: {idle: Survy}}": 'no animation "Survy"; did you mean "Survey"?',
        "{file: a.glb, clips: {run: {speed: 3}}}": 'no animation "run"; choose from Walk, Survey',
        "{file: a.glb, clips: {my walk: Walk}}": "cannot be a clip's name",
        "{file: a.glb, seat: {bone: hipz}}": 'no bone "hipz"; did you mean "hips"?',
        "{file: a.glb, clips: {walk: {events: {at: 0, bone: tail}}}}": "choose from whole, hips, leg_l, leg_r",
        "{file: a.glb, rig: villager, tilts: true}": 'a model with a "rig" of its own',
        "{file: plain.glb, clips: {idle: Idle}}": "this model has neither",
        "{file: short.glb}": "animations[0].samplers[0]: its 2 keys need 6 values, and there are 2",
        "{file: jumbled.glb}": "not in order of time",
        "{file: narrow.glb}": "it is VEC3, where VEC4 is needed",
        "{file: bony.glb}": f'{MAX_BONES} is the most; "still: true"',
        "{file: deep.glb}": f"{MAX_NODES} is the most",
        "{file: many.glb}": f"animations, and may have {MAX_ANIMATIONS} at most",
        "{file: long.glb}": f"keys, and may have {MAX_KEYS:,} at most",
        "{file: a.glb, clips: {" + ", ".join(f"g{n}: {{speed: 1}}" for n in range(9)) + "}}": "at most 8 clips",
        "{file: a.glb}": 'brings "m15.walk" to clips, and so does kit/clips/all.yaml:1',
    }
    models = "\n".join(f"m{line}: {text}" for line, text in enumerate([*wrong, "{file: bony.glb, still: true}"]))
    creatures = "beast: {extends: horse, model: m0, body: {gaits: [m0.wolk]}}"
    loaded = load(tmp_path, files, models, clips="m15.walk: {length: 1s}", creatures=creatures)
    elsewhere, *errors = loaded.errors
    assert 'did you mean "m0.walk"?' in elsewhere.message
    assert [error.line for error in errors] == list(range(1, len(wrong) + 1))
    for error, words in zip(errors, wrong.values(), strict=True):
        assert words in error.message
    assert errors[0].column == models.index("Survy") + 1


def test_what_is_left_out_is_named_and_a_model_that_faces_backwards_is_noticed(tmp_path):
    files = {"a": Strider().gait("Walk", way=-1).act("Smile", (LEFT, "weights", [0, 1], [0, 1]))}
    loaded = load(tmp_path, files, "back: {file: a.glb}\nturned: {file: a.glb, turn: 180}")
    said = [(each.line, word) for each in loaded.warnings for word in ("morph", "turn: 180") if word in each.message]
    assert (loaded.errors, sorted(set(said))) == ((), [(1, "morph"), (1, "turn: 180"), (2, "morph")])


def test_a_patch_that_takes_a_rig_away_is_the_one_blamed(tmp_path):
    files = {"models/a.glb": Strider().gait("Walk").glb(), "models/all.yaml": "a: {file: a.glb}"}
    kit = write_pack(tmp_path / "kit", files | {"clips/all.yaml": "bow: {rig: a, length: 1s}"}, "[]")
    patch = write_pack(tmp_path / "late", {"patches/all.yaml": "a: {kind: models, set: {still: true}}"}, "[kit]")
    loaded = load_packs([kit, patch], KINDS)
    assert (list(loaded.disabled), list(clips_of(loaded.content, "a"))) == (["late"], ["bow", "walk"])
