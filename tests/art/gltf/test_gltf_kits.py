"""Models as modders bring them."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from ecs_village.app.content import load_with_base
from ecs_village.art.assets import Assets
from ecs_village.art.gltf.report import report_on
from ecs_village.packs.files import PackFile
from ecs_village.sim.things import Position, Thing
from ecs_village.view.prop import standing
from tests.gltf_files import write_pack
from tests.sandbox import Sandbox

KITS = Path(__file__).parents[4] / "shared" / "data" / "gltf"
pytestmark = [pytest.mark.outside, pytest.mark.skipif(not KITS.is_dir(), reason="there is no shared folder")]

HOUSE = {
    "models/house.yaml": """
house: {file: building_home_A_red.gltf, scale: 6}
heaps: {file: building_stage_A.gltf, scale: 6}
frame: {file: building_stage_B.gltf, scale: 6}
walls: {file: building_stage_C.gltf, scale: 6}
""",
    "buildings/house.yaml": """
red_house:
  name: Red house
  model: house
  footprint: [7, 7]
  buildable: {category: homes, cost: {wood: 1}}
  construction: {stages: [heaps, frame, walls], stage_time: 2s}
""",
}


@pytest.mark.parametrize(
    ("name", "triangles", "tall", "textures"),
    [
        ("khronos/Box.glb", 12, 1, 0),
        ("khronos/BoxInterleaved.glb", 12, 1, 0),
        ("khronos/Box-embedded.gltf", 12, 1, 0),
        ("khronos/BoxVertexColors.gltf", 12, 1, 0),
        ("khronos/TriangleWithoutIndices.gltf", 1, 1, 0),
        ("khronos/Box With Spaces/Box With Spaces.gltf", 12, 2, 1),
        ("khronos/OrientationTest.glb", 524, 10.66, 0),
        ("khronos/Fox.glb", 576, 79, 1),
        ("kaykit/building_windmill_red.gltf", 2653, 1.46, 1),
        ("kenney/building-small-a.glb", 452, 0.95, 1),
    ],
)
def test_each_is_read(name, triangles, tall, textures):
    report = report_on(PackFile.on_disk(KITS / name))
    assert (report.triangles, report.size[1], report.textures) == (triangles, pytest.approx(tall, 0.01), textures)
    assert report.clips == (["Survey", "Walk", "Run"] if "Fox" in name else [])


def test_the_kit_house_builds_through_its_three_stages(tmp_path):
    shutil.copytree(KITS / "kaykit", tmp_path / "kit" / "kaykit")
    loaded = load_with_base([write_pack(tmp_path / "kit", HOUSE)])
    assert not loaded.errors and not loaded.warnings
    game, assets = Sandbox.flat(loaded.content), Assets(loaded.content)
    game.found()
    site, house = game.place("kit:red_house", at=(10, 0)), loaded.content.get(Thing, "kit:red_house")
    seen = []
    for _ in range(4):
        seen.append(assets.mesh(standing(loaded.content, house, Position(0, 0, 0, 0), game.stage_of(site)).model))
        game.run(seconds=2.1)
    assert [mesh.triangles for mesh in seen] == [784, 902, 1218, 1011]
    assert len({mesh.textures[0].picture for mesh in seen}) == 1
    roof = seen[-1].vertices[seen[-1].vertices["normal"][:, 1] > 0.5]["color"]
    assert np.any(roof[:, 0] > 8 * roof[:, 1])
