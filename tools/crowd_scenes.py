"""The same crowd of moving boxes in our renderer and in Panda3D, for bench_render.py."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from ecs_village.app.content import load_with_base
from ecs_village.art.assets import Assets
from ecs_village.core.arrays import frozen
from ecs_village.render.context import headless_context
from ecs_village.render.renderer import GLRenderer
from ecs_village.sim.bodies import start_walk
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import Beginning, Placed, Scenario, begin
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.things import Position, spawn
from ecs_village.sim.valley import Valley, make_terrain
from ecs_village.view.frame import Frame
from ecs_village.view.lens import pixel_of
from ecs_village.view.render_system import Pointers, RenderSystem

BOXES, SIDE_PX = 2000, 64
WARM_UP, FRAMES = 40, 200
EYE_M, PITCH = 110.0, np.radians(56)
SPEED = 1.5
_PACK = {
    "pack.yaml": "{id: crowd, name: Crowd, version: 1.0.0, format: 1, requires: [base]}",
    "models/box.yaml": "box: {parts: [{shape: box, size: [1, 1, 1], at: [0, 0.5, 0], color: roof_red}]}",
    "creatures/box.yaml": "box: {name: Box, model: box, radius: 0.5, body: {}}\nwatcher: {extends: box, rider: {}}",
}


def _walks() -> tuple[np.ndarray, np.ndarray]:
    """Where each box starts, and the way that it goes. All stay in view."""
    luck = np.random.default_rng(1)
    turns = luck.uniform(0, 2 * np.pi, BOXES)
    return luck.uniform(-26, 26, (BOXES, 2)), np.stack([np.sin(turns), np.cos(turns)], 1)


def _mean_ms(frame: Callable[[], None]) -> float:
    for _ in range(WARM_UP):
        frame()
    started = time.perf_counter()
    for _ in range(FRAMES):
        frame()
    return (time.perf_counter() - started) / FRAMES * 1000


def our_crowd() -> float:
    """A tick, the render system and the renderer on `low`, on a plain ground. The player is one box more."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in _PACK.items():
            (Path(folder) / name).parent.mkdir(exist_ok=True)
            (Path(folder) / name).write_text(text)
        content = load_with_base([Path(folder)]).content
    ground = "base:sand"
    terrain = make_terrain(
        np.full((9, 9), 2.0), cell_m=16.0, water_level=0.0, surface_id=ground, trail_surface=ground, start=(0, 0)
    )
    empty = (
        np.zeros(0, np.uint16),
        np.zeros((0, 3), np.float32),
        np.zeros(0, np.float32),
        np.zeros(0, np.float32),
        np.zeros(0, bool),
    )
    scenario = Scenario(name="Crowd", landscape="base:glade", player=Placed(thing="crowd:watcher", at=(0, 0)))
    game = begin(
        content, Beginning(scenario, 1, Valley(terrain, Scenery((), *map(frozen, empty)), (0.0, 0.0, 0.0), (), ()))
    )
    world, player = game.world, players(game.world)[0]
    for (x, z), (dx, dz) in zip(*(each.tolist() for each in _walks()), strict=True):
        box = spawn(world, "crowd:box", Position(world.get(player, Position).area, x, 2.0, z))
        start_walk(world, box, (x + dx * 14, z + dz * 14), SPEED)

    assets, ctx = Assets(content), headless_context()
    view, renderer, pointers = (
        RenderSystem(assets, world, player),
        GLRenderer(ctx, assets, "low", offscreen=True),
        Pointers(),
    )
    view.camera.overhead, view.camera.overhead_distance = (0.0, 0.0), EYE_M

    def frame() -> None:
        view.before_tick()
        view.after_tick(game.step())
        renderer.draw(Frame((SIDE_PX, SIDE_PX), view.scene(1 / 30, 1.0, pointers)))
        ctx.finish()

    cost = _mean_ms(frame)
    scene = view.scene(0.0, 1.0, pointers)
    boxes = [at for batch in scene.moving if batch.model == "crowd:box" for at in batch.instances["position"].tolist()]
    pixels = np.array([pixel_of(scene.camera, (SIDE_PX, SIDE_PX), place) for place in boxes])
    assert len(pixels) == BOXES + 1
    assert ((pixels >= 0) & (pixels <= SIDE_PX)).all(), "a box left the view"
    _check_shown(np.asarray(renderer.read()))
    return cost


def _check_shown(pixels: np.ndarray) -> None:
    red, green = (pixels[..., channel].astype(int) for channel in (0, 1))
    assert (red > green * 1.5).mean() > 0.1, "the boxes were not drawn"


def panda3d_crowd() -> float:
    """One lit node for each box, each moved from Python every frame."""
    from panda3d.core import DirectionalLight, GeomNode, NodePath, loadPrcFileData

    loadPrcFileData("", f"window-type offscreen\nwin-size {SIDE_PX} {SIDE_PX}\naudio-library-name null\nsync-video 0")
    loadPrcFileData("", "notify-level error\nmodel-cache-dir")
    from direct.showbase.ShowBase import ShowBase

    base = ShowBase()
    base.disableMouse()
    base.camLens.setFov(50, 50)
    base.camera.setPos(0, -EYE_M * np.cos(PITCH), EYE_M * np.sin(PITCH))
    base.camera.lookAt(0, 0, 0)
    base.render.setLight(base.camera.attachNewNode(DirectionalLight("sun")))
    box = base.loader.loadModel("models/box")
    box.flattenStrong()
    (shape,) = (each.node() for each in box.findAllMatches("**/+GeomNode"))
    nodes: list[NodePath] = []
    for _ in range(BOXES):
        node = GeomNode("box")
        node.addGeomsFrom(shape)
        nodes.append(base.render.attachNewNode(node))
    base.render.setTextureOff(1)
    base.render.setColor(0.7, 0.3, 0.2, 1, 1)
    places, ways = _walks()

    def frame() -> None:
        places[:] += ways * SPEED / 30
        for node, (x, y) in zip(nodes, places.tolist(), strict=True):
            node.setPos(x, y, 0)
        base.graphicsEngine.renderFrame()

    cost = _mean_ms(frame)
    _check_shown(np.frombuffer(base.win.getScreenshot().getRamImageAs("RGB"), np.uint8).reshape(-1, 3))
    return cost
