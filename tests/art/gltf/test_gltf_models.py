import json

import numpy as np
import pytest
from typer.testing import CliRunner

from ecs_village.app.cli import cli
from ecs_village.app.content import KINDS
from ecs_village.art.assets import Assets
from ecs_village.art.models.model import Model
from ecs_village.core.errors import BadInput
from ecs_village.packs.loader import load_packs
from ecs_village.ui.icons import picture_of
from tests.gltf_files import BLUE, CLEAR, QUAD, RED, Drawing, png, write_pack


def mill():
    drawing = Drawing()
    mesh = drawing.mesh()
    tip = drawing.add("nodes", name="Tip", mesh=mesh, translation=[2, 0, 0])
    drawing.add("nodes", name="Sails.001", mesh=mesh, translation=[0, 3, 1], children=[tip])
    drawing.add("nodes", name="Tower", mesh=mesh)
    return drawing.glb()


def dome():
    x, z = np.mgrid[-1:1:61j, -1:1:61j].reshape(2, -1)
    a = np.arange(61 * 61).reshape(61, 61)[:-1, :-1].ravel()
    indices = np.column_stack([a, a + 1, a + 61, a + 1, a + 62, a + 61]).ravel()
    return Drawing().show(np.column_stack([x, 2 - x * x - z * z, z]), indices).glb()


FILES = {
    "models/sunk.glb": Drawing().show(np.add(QUAD, (0, -1, 0.5))).glb(),
    "models/bedded.glb": Drawing().show(np.add(QUAD, (0, -0.04, 0))).glb(),
    "models/mill.glb": mill(),
    "models/dome.glb": dome(),
    "models/flag.glb": Drawing().poster(png([[RED, RED], [BLUE, CLEAR]], 8), alphaMode="MASK").glb(),
    "models/blue.glb": Drawing().poster(png([[BLUE]])).glb(),
    "models/giant.glb": Drawing().show(np.multiply(QUAD, 40), targets=[{}]).glb(),
    "models/floor.glb": Drawing().show([(x, 0, -y) for x, y, _ in QUAD]).glb(),
    "models/vast.glb": Drawing().show(np.multiply(QUAD, 4000)).glb(),
    "models/broken.glb": mill()[:-20],
}


@pytest.fixture
def load(tmp_path):
    return lambda text: load_packs([write_pack(tmp_path / "kit", {**FILES, "models/all.yaml": text}, "[]")], KINDS)


@pytest.fixture
def mesh(load):
    def made(text, level=0):
        loaded = load(f"it: {text}")
        assert not loaded.errors, loaded.errors
        return Assets(loaded.content).mesh("kit:it", level)

    return made


@pytest.mark.parametrize(
    ("fields", "low", "high"),
    [
        ("file: sunk.glb", (-1, 0, 0.5), (1, 2, 0.5)),
        ("file: sunk.glb, scale: 3", (-3, 0, 1.5), (3, 6, 1.5)),
        ("file: sunk.glb, height: 1, turn: 90, offset: [1, -0.1, 0]", (1.25, -0.1, -0.5), (1.25, 0.9, 0.5)),
        ("file: sunk.glb, grounded: false", (-1, -1, 0.5), (1, 1, 0.5)),
        ("file: bedded.glb", (-1, -0.04, 0), (1, 1.96, 0)),
        ("file: sunk.glb, scale: 2, parts: [{shape: box, size: 1, at: [0, 5, 0]}]", (-2, 0, -0.5), (2, 5.5, 1)),
        ("parts: [{model: sunk.glb, at: [3, 1, 0], mirror: x}]", (-4, 1, 0.5), (4, 3, 0.5)),
    ],
)
def test_a_file_is_fitted_and_placed(mesh, fields, low, high):
    made = mesh(f"{{{fields}}}")
    assert np.allclose([made.low, made.high], [low, high], atol=1e-5)


def test_as_a_part_it_takes_its_holders_looks_and_is_never_inside_out(mesh):
    vertices = mesh('{parts: [{model: sunk, mirror: z, color: "#00ff00", glow: 1, sway: 1}]}').vertices
    a, b, c = vertices["position"].reshape(-1, 3, 3).transpose(1, 0, 2)
    assert np.sign(np.cross(b - a, c - a)[:, 2]).tolist() == vertices["normal"][::3, 2].tolist() == [1, 1, -1, -1]
    assert (vertices["color"] == (0, 1, 0)).all() and (vertices["glow"] == 1).all()
    assert np.allclose(vertices["sway"], vertices["position"][:, 1] / 2)


def test_each_part_keeps_its_own_texture_and_level_of_detail(mesh):
    text = "{parts: [{model: blue}, {model: flag, detail: 0}, {model: sunk}, {model: blue}]}"
    made = mesh(text)
    assert made.vertices["texture"][::6].tolist() == [1, 2, 0, 1]
    assert [texture.cutoff for texture in made.textures] == [0, 0.5]
    assert mesh(text, 1).triangles == 6


def test_a_named_object_spins_or_hides_with_its_children(mesh):
    made = mesh("{file: mill.glb, scale: 2, nodes: {sails.001: {spin: {rpm: 6}}}}")
    assert [(spin.pivot, spin.axis) for spin in made.spins] == [((0, 6, 2), (0, 0, 1))]
    assert ((made.vertices["spin"] == 1) == (made.vertices["position"][:, 2] == 2)).all()
    assert mesh("{file: mill.glb, nodes: {Sails.001: {hidden: true}}}").triangles == 2


def test_far_levels_have_fewer_triangles_and_the_same_outline(mesh):
    whole, middle, far = (mesh("{file: dome.glb}", level) for level in range(3))
    assert whole.triangles == 7200 > middle.triangles > 3 * far.triangles > 300
    assert np.allclose([far.low, far.high], [whole.low, whole.high], atol=2 / 18)


def test_an_icon_shows_the_texture_and_its_holes(mesh):
    icon = np.asarray(picture_of(mesh("{file: flag.glb}"), 40))
    assert icon[12, 14].argsort()[-2:].tolist() == [0, 3]
    assert icon[28, 14].argsort()[-2:].tolist() == [2, 3]
    assert icon[30, 27, 3] == 0


@pytest.mark.parametrize(
    ("fields", "at", "said"),
    [
        ("file: broken.glb", "broken", "models/broken.glb: the file is cut short"),
        ("file: sunc.glb", "sunc", 'did you mean "sunk.glb"'),
        ("file: floor.glb, height: 2", "2", "flat"),
        ("file: vast.glb", "vast", 'give a "height"'),
        ("file: mill.glb, nodes: {Towr: {hidden: true}}", None, 'did you mean "Tower"'),
        ("file: mill.glb, nodes: {Tower: {sway: 7}}", "7", "at most 1"),
        ("file: sunk.glb, scale: 2, height: 2", None, "not both"),
        ("scale: 2, parts: []", None, 'for fitting a "file"'),
        ("seed: 2", None, '"parts" or a "file"'),
        ("parts: [{model: dome, repeat: 6}]", "dome", "40,000 triangles"),
    ],
)
def test_a_mistake_is_one_located_error(load, fields, at, said):
    text = f"it: {{{fields}}}"
    (error,) = load(text).errors
    assert said.lower() in error.message.lower()
    assert (error.file, error.line) == ("kit/models/all.yaml", 1)
    assert at is None or error.column == text.index(at) + 1


def test_what_is_left_out_or_oddly_sized_is_a_warning(load):
    loaded = load("it: {file: giant.glb}")
    assert "kit:it" in loaded.content.all(Model)
    morphs, size = (warning.message for warning in loaded.warnings)
    assert "giant.glb: its morph targets" in morphs and "80 m long" in size
    assert len(load("it: {file: giant.glb, height: 80}").warnings) == 1


def test_model_check_reports_on_a_file(tmp_path):
    drawing = Drawing().show(np.add(QUAD, (9, 0, 0)), targets=[{}])
    drawing.json["nodes"][0]["name"] = "Door\x1b[2J"
    (file := tmp_path / "door.gltf").write_bytes(drawing.gltf("door.bin"))
    missing = CliRunner().invoke(cli, ["model", "check", str(file)]).exception
    assert isinstance(missing, BadInput) and "door.gltf: buffers[0]" in str(missing)
    assert "is a folder" in str(CliRunner().invoke(cli, ["model", "check", str(tmp_path)]).exception)

    (tmp_path / "door.bin").write_bytes(drawing.buffer)
    report = json.loads(CliRunner().invoke(cli, ["model", "check", str(file), "--json"]).stdout)
    assert (report["triangles"], report["size"], report["clips"]) == (2, [2, 2, 0], [])
    words = CliRunner().invoke(cli, ["model", "check", str(file)]).output
    assert all(said in words for said in ("Door?[2J", "offset: [-9, 0, 0]", "warning: its morph targets"))
    assert 'define it in models/ as {file: "door.gltf"' in words
