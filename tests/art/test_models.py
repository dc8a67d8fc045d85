"""The model language, from YAML in a pack to vertices."""

import itertools
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from ecs_village.art.assets import Assets
from ecs_village.art.kinds import KINDS
from ecs_village.packs.loader import load_packs

ROOT = Path(__file__).parents[2]
RIG = "biped: {bones: {hips: {}, arm_left: {parent: hips}, arm_right: {parent: hips}}}"
COLORS = "\n".join(
    f'{name}: "{value}"'
    for name, value in {"stone": "#808080", "timber": "#0000ff", "plank": "#00ff00", "roof_red": "#ff0000"}.items()
)
CUBE = "shape: box, size: 1"


@pytest.fixture
def load(tmp_path):
    numbers = itertools.count()

    def load(models):
        pack = tmp_path / str(next(numbers))
        files = {"models/m.yaml": models, "rigs/r.yaml": RIG, "colours/c.yaml": COLORS}
        files["pack.yaml"] = "{id: base, name: Base, version: 0.1.0, format: 1}"
        for name, text in files.items():
            (pack / name).parent.mkdir(parents=True, exist_ok=True)
            (pack / name).write_text(text)
        return load_packs([pack], KINDS)

    return load


@pytest.fixture
def assets(load):
    def assets(models):
        loaded = load(models)
        assert not loaded.errors
        return Assets(loaded.content)

    return assets


@pytest.fixture
def mesh(assets):
    return lambda *parts, level=0, fields="": assets(model(*parts, fields=fields)).mesh("base:it", level)


def model(*parts, fields=""):
    return f"it:\n  {fields}\n  parts:\n" + "".join(f"    - {{{part}}}\n" for part in parts)


def corners(mesh):
    return mesh.vertices["position"].reshape(-1, 3, 3).astype(float)


def volume(mesh):
    return np.linalg.det(corners(mesh)).sum() / 6


def is_closed(mesh):
    edges = Counter((tuple(t[i]), tuple(t[i - 1])) for t in corners(mesh).tolist() for i in range(3))
    return all(edges[b, a] == count for (a, b), count in edges.items())


def cube_centres(mesh):
    cubes = mesh.vertices["position"].reshape(-1, 36, 3)
    return (cubes.min(axis=1) + cubes.max(axis=1)) / 2


SOLIDS = {
    "shape: box, size: [1, 2, 3]": 6,
    "shape: box, size: [1, 2, 3], taper: 0": 2,
    "shape: roof, size: [1, 2, 3]": 3,
    "shape: wedge, size: [1, 2, 3]": 3,
    "shape: pyramid, size: [1, 2, 3]": 2,
    "shape: cylinder, radius: 1, height: 3, sides: 4": 6,
    "shape: cone, radius: 1, height: 3, sides: 4": 2,
    "shape: sphere, size: [2, 1, 2], sides: 48": 2 * np.pi / 3,
    "shape: lathe, sides: 4, profile: [[1, 3], [1, 0]]": 6,
    "shape: lathe, sides: 4, profile: [[1, 0], [2, 0], [2, 1], [1, 1], [1, 0]]": 6,
    "shape: prism, depth: 2, points: [[0, 0], [0, 2], [1, 2], [1, 1], [2, 1], [2, 0]]": 6,
    "shape: beam, from: [1, 1, 1], to: [2, 3, -1], thickness: [0.5, 2]": 3,
    "shape: beam, from: [0, 3, 0], to: [0, 0, 0], thickness: 2, sides: 4": 6,
}


@pytest.mark.parametrize(("part", "expected"), SOLIDS.items())
def test_solids_face_outwards_and_stay_closed(mesh, part, expected):
    assert volume(mesh(part)) == pytest.approx(expected, rel=0.01)
    assert volume(mesh(f"{part}, mirror: [x, z], rotate: [10, 20, 30]")) == pytest.approx(4 * expected, rel=0.01)
    assert all(is_closed(mesh(f"{part}, jitter: 0.05", level=level)) for level in (0, 2))


def test_a_roof_is_centred_with_its_ridge_along_x(mesh):
    roof = mesh("shape: roof, size: [4, 1, 2], at: [0, 3, 0]")
    assert (roof.low, roof.high) == ((-2, 2.5, -1), (2, 3.5, 1))
    assert {tuple(p) for p in roof.vertices["position"] if p[1] > 3} == {(-2, 3.5, 0), (2, 3.5, 0)}


def test_a_blade_shows_from_both_sides(mesh):
    blade = "shape: blade, size: [1, 2], taper: 0"
    assert sorted(mesh(blade).vertices["normal"][::3, 2]) == [-1, 1]
    assert (mesh(blade, fields="normals: up").vertices["normal"] == (0, 1, 0)).all()


def test_smooth_normals_point_away_from_a_spheres_centre(mesh):
    ball = mesh("shape: sphere, radius: 1, normals: smooth").vertices
    assert (ball["normal"] * ball["position"]).sum(axis=1).min() > 0.99


def test_open_sides_are_left_out(mesh):
    normals = {tuple(n) for n in mesh(f"{CUBE}, open: [bottom, back, left]").vertices["normal"]}
    assert normals == {(0, 1, 0), (0, 0, 1), (-1, 0, 0)}


@pytest.mark.parametrize(
    ("rotate", "expected"), [("90", (3, 2, -1)), ("[90, 0, 0]", (1, -3, 2)), ("[90, 90, 90]", (2, 1, -3))]
)
def test_a_group_turns_its_parts(mesh, rotate, expected):
    assert np.allclose(cube_centres(mesh(f"rotate: {rotate}, parts: [{{{CUBE}, at: [1, 2, 3]}}]")), [expected])


def test_repeats_nest_and_number_their_copies(mesh):
    row = f"{{{CUBE}, at: [0, $row, 0], repeat: {{count: $row + 1, step: [2, 0, 0], centred: true}}, if: $i != 2}}"
    found = cube_centres(mesh(f"repeat: {{count: 3, as: row}}, parts: [{row}]"))
    assert found[:, :2].tolist() == [[0, 0], [-1, 1], [1, 1], [-2, 2], [0, 2]]


def test_a_repeat_about_an_axis_fills_the_circle(mesh):
    found = cube_centres(mesh(f"{CUBE}, at: [0, 0, 2], repeat: {{count: 4, axis: y}}"))
    assert np.allclose(found[:, ::2], [(0, 2), (2, 0), (0, -2), (-2, 0)])


def test_jitter_differs_by_copy_and_seed_and_never_by_run(mesh):
    part = f"{CUBE}, at: [0, 5, 0], repeat: 9, jitter: {{position: 0.5, brightness: 0.1}}"
    first = mesh(part)
    assert first.vertices.tobytes() == mesh(part).vertices.tobytes() != mesh(part, fields="seed: 1").vertices.tobytes()
    assert 0.3 < abs(cube_centres(first) - (0, 5, 0)).max() <= 0.5
    assert len(set(first.vertices["shade"])) == 9


def test_parameters_give_variants(assets):
    art = assets("""
post:
  params: {height: 2, paint: stone, cap: false, half: $height / 2}
  parts:
    - {shape: box, size: [1, $height, 1], at: [0, $half, 0], color: $paint}
    - {shape: pyramid, size: 1, if: $cap}
tall: {extends: post, params: {height: 6, paint: "#ff0000"}}
gate:
  params: {wood: timber}
  parts: [{model: post, let: {h: 1 + 2}, with: {height: $h, paint: $wood, cap: true}}]
""")
    tall, gate = art.mesh("base:tall"), art.mesh("base:gate")
    assert (tall.high[1], tall.triangles, *tall.vertices["color"][0]) == (6, 12, 1, 0, 0)
    assert (gate.high[1], gate.triangles, *gate.vertices["color"][0]) == (3, 18, 0, 0, 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("hypot($a, 4)", 5), ("atan2(1, 1)", 45), ("round(2.5) * sin(30)", 1.5), ("7 if $a > 2 and not $a % 3 else 1", 7)],
)
def test_arithmetic(mesh, text, expected):
    assert mesh(f'shape: box, size: "{text}"', fields="params: {a: 3}").high[0] * 2 == pytest.approx(expected)


def test_children_inherit_looks_and_a_mirror_swaps_hands(mesh):
    arm = f"{{{CUBE}, bone: arm_left, mirror: x, at: [1, 0, 0]}}"
    lamp = f"{{{CUBE}, dye: 1, glow: {{strength: 2, always: true}}}}"
    cubes = mesh(f"dye: shirt, glow: 1, parts: [{arm}, {lamp}]", fields="rig: biped").vertices[::36]
    assert cubes[["bone", "dye", "glow"]].tolist() == [(1, 3, 1), (2, 3, 1), (0, 1, -2)]


def test_the_ground_darkens_and_holds_still(mesh):
    pole = "shape: box, size: [1, 4, 1], at: [0, 2, 0], sway: 0.5"
    found = np.unique(mesh(pole).vertices[["shade", "sway"]].tolist(), axis=0)
    assert np.allclose(found, [(0.6, 0), (1, 0.5)])
    assert (mesh(pole, fields="ground_shade: 1").vertices["shade"] == 1).all()


def test_spins_and_lamps_follow_their_group(mesh):
    sails = f"{{{CUBE}, at: [0, 0, 2], spin: {{rpm: 60}}, light: {{color: roof_red, brightness: 2, reach: 5}}}}"
    mill = mesh(CUBE, f"at: [0, 4, 0], rotate: 90, parts: [{sails}]")
    (spin,), (lamp,) = mill.spins, mill.lamps
    assert (spin.pivot, spin.axis, spin.radians_per_s) == ((2, 4, 0), (1, 0, 0), pytest.approx(2 * np.pi))
    assert (lamp.at, lamp.color, lamp.reach_m) == ((2, 4, 0), (2, 0, 0), 5)
    assert mill.vertices["spin"][::36].tolist() == [0, 1]


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ("shape: box, size: 0.1", [12, 0, 0]),
        (CUBE, [12, 12, 0]),
        ("shape: box, size: 0.1, detail: 2", [12, 12, 12]),
        ("shape: box, size: 0.1, glow: 1", [12, 12, 12]),
        ("shape: box, size: 5, detail: [1, 2]", [0, 12, 12]),
        (f"detail: 1, parts: [{{{CUBE}, detail: [1, 2]}}]", [0, 12, 0]),
        ("shape: cone, radius: 3, height: 3, sides: 20, open: bottom", [20, 13, 8]),
    ],
)
def test_levels_of_detail(mesh, part, expected):
    assert [mesh("shape: box, size: 10", part, level=level).triangles - 12 for level in range(3)] == expected


def test_a_model_with_nothing_to_draw_is_an_empty_mesh(mesh):
    assert mesh("light: stone").triangles == mesh(f"{CUBE}, detail: 0", level=1).triangles == 0


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("shape: box", 'needs "size"'),
        ("shape: cylinder, radius: 1", 'needs "radius" and "height"'),
        (f"{CUBE}, radius: 1", 'takes no "radius"'),
        ("at: [0, 0, 0]", "needs one of"),
        ("shape: box, size: $widht", 'did you mean "$width"'),
        ("shape: box, size: $width +", "neither a number nor arithmetic"),
        ("shape: box, size: $width.real", "neither a number nor arithmetic"),
        ("shape: box, size: open(1)", 'unknown function "open"'),
        ("shape: box, size: 1 / ($width - 2)", "divides by zero"),
        ("shape: box, size: 9 ** 9 ** 9", "has no value"),
        ("shape: box, size: 1 - $width", "more than 0"),
        (f"{CUBE}, color: $width", "a colour is needed"),
        (f"{CUBE}, dye: shrit", '"shirt"'),
        (f"{CUBE}, bone: hips", '"rig"'),
        ("model: arm, with: {side: 2}", 'did you mean "size"'),
        ("model: arm, with: {size: stone}", "in base:arm.parts[0].size"),
        ("model: arm, with: {size: 5}", 'no bone "tail"'),
        ("model: it", "contains itself"),
        ("shape: prism, depth: 1, points: [[0, 0], [1, 1], [1, 0], [0, 1]]", "crosses itself"),
        ("shape: beam, from: [1, 1, 1], to: [1, 1, 1], thickness: 1", "differ"),
        ("repeat: 9000, parts: [{repeat: 9000, if: 0, parts: []}]", "8,000 parts"),
        ("shape: sphere, radius: 1, sides: 48, repeat: 50", "40,000 triangles"),
        (f"scale: 999, parts: [{{{CUBE}, scale: 999}}]", "past 2,000 m"),
        (f"{CUBE}, spin: {{rpm: $i}}, repeat: 5", "4 spinning parts"),
        ("light: stone, repeat: 17", "16 lights"),
    ],
)
def test_a_mistake_is_located_at_load(load, part, message):
    arm = f"{{shape: box, size: $size}}, {{{CUBE}, bone: tail, if: $size > 4}}"
    text = model(CUBE, part, fields="params: {width: 2}") + f"arm: {{rig: biped, params: {{size: 1}}, parts: [{arm}]}}"
    (error,) = map(str, load(text).errors)
    assert "m.yaml:5:" in error
    assert message in error


def test_assets_share_meshes_until_released(assets):
    art = assets(model(CUBE))
    first = art.mesh("base:it")
    assert art.mesh("base:it") is first
    art.release()
    assert art.mesh("base:it") is not first
    assert art.color("#ff0000") == art.color("base:roof_red") == (1, 0, 0)
    assert art.linear("base:stone")[0] == pytest.approx(0.2159, abs=1e-4)


def test_the_manuals_examples_load(assets):
    art = assets("\n".join(re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/models.md").read_text("utf-8"), re.S)))
    assert (art.mesh("base:long_fence").triangles, art.mesh("base:pen").triangles) == (11 * 12, 4 * 8 * 12)


@pytest.mark.outside
def test_the_wishing_well_loads_unchanged(assets):
    path = ROOT.parent / "shared/packs/wishing_well/models/well.yaml"
    if not path.exists():
        pytest.skip("the shared folder is absent")
    well = assets(path.read_text()).mesh("base:wishing_well")
    assert well.high == pytest.approx((1.4, 3.05, 1.016), abs=0.001)
    assert well.triangles == 2 * 28 + 2 * 12 + 8
