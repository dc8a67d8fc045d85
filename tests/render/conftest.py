"""A small hand-made area: a level meadow 1 m high in the north, and south of z = 0 a lake that deepens to 6 m."""

from dataclasses import replace

import numpy as np
import pytest

from ecs_village.app.content import KINDS
from ecs_village.art.assets import Assets
from ecs_village.packs.loader import load_packs
from ecs_village.render.context import NoGraphics, headless_context
from ecs_village.render.lens import Lens
from ecs_village.render.renderer import GLRenderer
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain
from ecs_village.view.frame import Batch, Camera, Frame, Scene, instances

PACK = {
    "pack.yaml": "{id: stage, name: Stage, version: 1.0.0, format: 1}",
    "rigs/rigs.yaml": "hinge: {bones: {foot: {}, lid: {parent: foot}}}",
    "scenery/scenery.yaml": "shrub: {name: Shrub, model: shrub}",
    "surfaces/surfaces.yaml": """
turf: {name: Turf, colors: ["#6fa043"]}
flowery: {name: Flowery, colors: ["#6fa043"], cover: {blossom: 3}}
sand: {name: Sand, colors: ["#dcc790"]}
clay: {name: Clay, colors: ["#c03020"]}
""",
    "models/models.yaml": """
tower: {ground_shade: 1, parts: [{shape: box, size: [3, 10, 3], at: [0, 5, 0], color: "#e01010"}]}
block: {ground_shade: 1, parts: [{shape: box, size: 2, at: [0, 1, 0], color: "#909090", dye: shirt}]}
cellar: {ground_shade: 1, parts: [{model: block}, {shape: box, size: [2, 6, 2], at: [0, -3.1, 0], color: "#e01010"}]}
shrub: {ground_shade: 1, parts: [{shape: box, size: 3, at: [0, 1.5, 0], color: "#1020e0", sway: 0.5}]}
blossom: {ground_shade: 1, parts: [{shape: box, size: 0.25, at: [0, 0.12, 0], color: "#1020e0"}]}
lantern:
  parts: [{shape: box, size: 0.5, at: [0, 2, 3], color: "#ffd080", glow: 1, light: {color: "#ffc070", reach: 7}}]
sail: {parts: [{shape: box, size: [6, 0.8, 0.2], at: [0, 4, 0], color: "#e01010", spin: {axis: z, rpm: 15}}]}
signal:
  parts:
    - {shape: box, size: 3, at: [0, 2, 0], color: "#e01010", detail: 0}
    - {shape: box, size: 3, at: [0, 2, 0], color: "#1020e0", detail: [1, 2]}
chest:
  rig: hinge
  parts: [{model: block}, {shape: box, size: 1.5, at: [0, 3, 0], color: "#e01010", bone: lid}]
""",
}


class Shot:
    """A drawn frame, asked about by places in the world."""

    def __init__(self, image, camera):
        self.pixels = np.asarray(image).astype(int)
        self._matrix = Lens.of(camera, image.size).matrix()
        red, green, blue = np.moveaxis(self.pixels, -1, 0)
        self.red = (red > green + 35) & (red > blue + 20)
        self.blue = (blue > green + 50) & (blue > red + 80)

    def where(self, *point):
        x, y, _, w = self._matrix @ (*point, 1)
        height, width, _ = self.pixels.shape
        assert max(abs(x), abs(y)) < w, f"{point} is out of view"
        return int((1 - y / w) / 2 * height), int((1 + x / w) / 2 * width)

    def color(self, *point):
        return self.pixels[self.where(*point)]

    def brightness(self, *point):
        return self.color(*point).mean()


class Stage:
    def __init__(self, ctx, assets):
        self.ctx = ctx
        self.renderer = GLRenderer(ctx, assets, "low", offscreen=True)
        self.terrain = self.land()
        self.no_scenery = self.shrubs()

    @staticmethod
    def land(ground="turf", bed="sand", trail_x=-50.0):
        z, x = np.indices((65, 65)) * 2.0 - 64
        heights = np.clip(-z / 4, -6, 1).astype(np.float32)
        trail = np.clip((2 - abs(x - trail_x)) * FIELD_STEPS_PER_M, -127, 127).astype(np.int8)
        surfaces = (f"stage:{ground}", f"stage:{bed}")
        open_ground = np.full(heights.shape, 127, np.int8)
        return Terrain(2.0, 0.0, heights, (z >= 0).astype(np.uint8), surfaces, trail, "stage:sand", open_ground)

    @staticmethod
    def shrubs(*positions):
        count = len(positions)
        places = np.array(positions, np.float32).reshape(-1, 3)
        kind, heading, scale = np.zeros(count, np.uint16), np.zeros(count, np.float32), np.ones(count, np.float32)
        return Scenery(("stage:shrub",), kind, places, heading, scale, np.ones(count, bool))

    @staticmethod
    def batch(model, *positions, **fields):
        rows = instances(len(positions))
        rows["position"] = positions
        for name, value in fields.items():
            rows[name] = value
        return Batch(f"stage:{model}", rows)

    def shoot(self, eye=(0, 14, -10), target=(0, 1, -30), *, hour=12.5, size=(192, 128), blur=0.0, **scene):
        """The camera looks north across the meadow unless told otherwise."""
        plain = Scene(Camera(eye, target), hour / 24, 0.0, self.terrain, self.no_scenery)
        return self.show(Frame(size, replace(plain, **scene), blur))

    def show(self, frame):
        self.renderer.draw(frame)
        assert self.ctx.error == "GL_NO_ERROR"
        return Shot(self.renderer.read(), frame.scene.camera if frame.scene else Camera((0, 0, 1), (0, 0, 0)))


@pytest.fixture(scope="session")
def stage_assets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "stage"
    for name, text in PACK.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    loaded = load_packs([folder], KINDS)
    assert not loaded.errors, "\n".join(map(str, loaded.errors))
    return Assets(loaded.content)


@pytest.fixture(scope="module")
def _stage(stage_assets):
    # One context for each module, since a test elsewhere may make another one current.
    try:
        ctx = headless_context()
    except NoGraphics as error:
        pytest.skip(str(error))
    made = Stage(ctx, stage_assets)
    yield made
    made.renderer.release()
    ctx.release()


@pytest.fixture(params=["low", "high"], scope="module")
def _quality(request):
    return request.param


@pytest.fixture
def stage(_stage, _quality):
    _stage.renderer.set_quality(_quality)
    return _stage
