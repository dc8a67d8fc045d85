from copy import copy
from dataclasses import replace

import numpy as np
import pytest

from ecs_village.app.content import KINDS
from ecs_village.art.assets import Assets
from ecs_village.packs.loader import load_packs
from ecs_village.render.atlas import arranged
from ecs_village.render.renderer import GLRenderer
from ecs_village.view.frame import Ghost
from tests.gltf_files import BLUE, CLEAR, QUAD_UV, RED, WHITE, Drawing, png, write_pack
from tests.render.conftest import PACK

CHECKS = png([[RED, BLUE], [BLUE, BLUE]], 32)
TWICE = np.multiply(QUAD_UV, 2)
DRAWINGS = {
    "repeated": Drawing().poster(CHECKS, TWICE),
    "clamped": Drawing().poster(CHECKS, TWICE, {"wrapS": 33071, "wrapT": 33071}),
    "mirrored": Drawing().poster(CHECKS, TWICE, {"wrapS": 33648}),
    "painted": Drawing().poster(png([[(188, 255, 99, 255)]], 128), factor=(1, 0.25, 1, 1)),
    "holed": Drawing().poster(png([[RED, CLEAR]] * 2, 16), alphaMode="MASK", doubleSided=True),
    "whole": Drawing().poster(png([[WHITE]]), doubleSided=True),
}
MODELS = "".join(f"{name}: {{file: {name}.glb, height: 8, ground_shade: 1}}\n" for name in DRAWINGS) + (
    'plain: {ground_shade: 1, parts: [{shape: blade, size: 8, at: [0, 4, 0], color: "#bc8963"}]}'
)
SQUARE_ON = {"eye": (0, 5, -18), "target": (0, 5, -30)}
MIDDLE = (0, 1, -30)


class Bendy(Assets):
    """Adds a model whose top is shared between two bones."""

    def mesh(self, model_id, level=0):
        mesh = super().mesh(model_id.replace("bendy", "repeated"), level)
        if "bendy" in model_id:
            mesh = replace(mesh, vertices=mesh.vertices.copy())
            top = mesh.vertices["position"][:, 1] > 1
            mesh.vertices["joints"][top], mesh.vertices["weights"][top] = (0, 1, 0, 0), (191, 64, 0, 0)
        return mesh


@pytest.fixture(scope="module")
def gallery(_stage, _quality, tmp_path_factory):
    files = {**PACK, "models/files.yaml": MODELS, **{f"{name}.glb": each.glb() for name, each in DRAWINGS.items()}}
    loaded = load_packs([write_pack(tmp_path_factory.mktemp("packs") / "stage", files)], KINDS)
    assert not loaded.errors, loaded.errors
    stage = copy(_stage)
    stage.renderer = GLRenderer(stage.ctx, Bendy(loaded.content), _quality, offscreen=True)
    yield stage
    stage.renderer.release()


def show(gallery, model, **scene):
    return gallery.shoot(**{**SQUARE_ON, **scene}, fixed=(gallery.batch(model, MIDDLE),))


@pytest.mark.gl
@pytest.mark.parametrize(
    ("model", "rows"),
    [("repeated", "R.R. .... R.R. ...."), ("clamped", "R... .... .... ...."), ("mirrored", "R..R .... R..R ....")],
)
def test_a_texture_is_upright_and_wraps_as_it_says(gallery, model, rows):
    shot = show(gallery, model)
    cells = [[shot.where(x, y, -30) for x in (-3, -1, 1, 3)] for y in (8, 6, 4, 2)]
    assert (
        " ".join("".join("R" if shot.red[at] else "." if shot.blue[at] else "?" for at in row) for row in cells) == rows
    )


@pytest.mark.gl
def test_a_texture_is_lit_like_paint_of_the_same_colour(gallery):
    painted, plain = (show(gallery, model).color(0, 5, -30) for model in ("painted", "plain"))
    assert abs(painted - plain).max() <= 4


@pytest.mark.gl
def test_a_hole_shows_what_is_behind_and_lets_the_sun_through(gallery):
    empty, holed = gallery.shoot(**SQUARE_ON), show(gallery, "holed")
    assert holed.red[holed.where(-2, 3, -30)]
    assert abs(holed.color(2, 7, -30) - empty.color(2, 7, -30)).max() < 8
    above = {"eye": (0, 25, -30.5), "target": (0, 1, -30)}
    lit = gallery.shoot(**above).pixels[..., 1]
    half, whole = ((lit - show(gallery, model, **above).pixels[..., 1] > 25).sum() for model in ("holed", "whole"))
    assert 0.35 < half / whole < 0.65


@pytest.mark.gl
def test_a_ghost_shows_its_texture(gallery):
    shot = gallery.shoot(**SQUARE_ON, ghost=Ghost("stage:repeated", MIDDLE, 0.0, True))
    assert shot.color(-3, 8, -30)[0] > shot.color(-1, 8, -30)[0] + 40


@pytest.mark.gl
def test_a_vertex_follows_each_bone_by_its_weight(gallery):
    bones = np.tile(np.eye(3, 4, dtype=np.float32), (2, 1, 1))
    bones[1, 0, 3] = 12
    shot = gallery.shoot(**SQUARE_ON, moving=[gallery.batch("bendy", MIDDLE, pose=0)], bones=bones)
    leaning = [x + 3 * (y - 1) / 8 for x, y in ((-3, 8), (-1, 8), (-3, 4))]
    assert [shot.red[shot.where(x, y, -30)] for x, y in zip(leaning, (8, 8, 4), strict=True)] == [True, False, True]


@pytest.mark.parametrize("sides", [[1], [4, 16, 1, 16, 8, 2], [32] * 5 + [4] * 3, [64, 8]])
def test_the_atlas_holds_every_picture_apart_and_shrinks_only_the_largest(sides):
    side, cells = arranged(sides, largest=64)
    covered = np.zeros((side, side), int)
    for (x, y, size), wanted in zip(cells, sides, strict=True):
        assert x % size == y % size == 0 and size == (wanted if wanted < 32 else wanted // 2)
        covered[y : y + size, x : x + size] += 1
    assert covered.max() == 1 and covered.sum() == sum(size**2 for _, _, size in cells) > side**2 / 4
