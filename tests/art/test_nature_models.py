"""What is drawn by the thousand keeps to its budget."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from ecs_village.art.mesh import LEVELS
from ecs_village.art.models.model import Model
from tools import model_sheet

TREES = ["oak", "oak_tall", "maple", "birch", "pine", "pine_tall"]
COVER = ["tuft", "tuft_tall", "fern", "reeds", "flower_white", "flower_yellow", "flower_pink", "pebbles", "mushroom"]


def silhouette(mesh):
    image = Image.new("1", (120, 120))
    for triangle in mesh.vertices["position"][:, :2].reshape(-1, 3, 2) * 10 + (60, 5):
        ImageDraw.Draw(image).polygon(triangle.ravel().tolist(), fill=1)
    return np.array(image)


def test_every_model_meshes_at_every_level(shared_assets):
    for model_id in shared_assets.content.all(Model):
        for level in range(LEVELS):
            vertices = shared_assets.mesh(model_id, level).vertices
            assert np.isfinite(vertices["position"]).all(), model_id
            assert np.allclose(np.linalg.norm(vertices["normal"], axis=1), 1), model_id


@pytest.mark.parametrize("name", TREES)
def test_trees_get_cheaper_and_keep_their_outline(shared_assets, name):
    meshes = [shared_assets.mesh(f"base:{name}", level) for level in range(LEVELS)]
    assert all(mesh.triangles <= most for mesh, most in zip(meshes, (225, 60, 15), strict=True))
    whole, *coarser = map(silhouette, meshes)
    assert min((whole & each).sum() / (whole | each).sum() for each in coarser) > 0.7


@pytest.mark.parametrize("name", COVER)
def test_ground_cover_is_cheap_and_rooted(shared_assets, name):
    mesh = shared_assets.mesh(f"base:{name}")
    assert 4 <= mesh.triangles <= 16
    assert mesh.low[1] < 0


@pytest.mark.gl
def test_the_sheet_shows_a_draft(tmp_path):
    drafts, out = tmp_path / "drafts", tmp_path / "sheet.png"
    drafts.mkdir()
    (drafts / "ball.yaml").write_text('draft: {parts: [{shape: sphere, radius: 1, at: [0, 1, 0], color: "#ff0000"}]}')
    model_sheet.main(["draft"], out=out, drafts=[drafts], angle=[0, 90], cell=96)
    with Image.open(out) as sheet:
        red, green, _ = sheet.getpixel((144, 56))
        assert sheet.size == (192, 96)
    assert red > green + 60
