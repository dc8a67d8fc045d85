"""One model by itself, on a grassy disc, for the interface to show."""

import math
from dataclasses import replace

import moderngl
import numpy as np

from ecs_village.art.mesh import LEVELS, VERTEX, Mesh
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import Rotation
from ecs_village.render.crowd import Crowd, upright
from ecs_village.render.draws import Draws
from ecs_village.render.lens import Lens, axes_towards
from ecs_village.render.looks import Look
from ecs_village.render.meshes import Meshes, swept_points
from ecs_village.render.presets import Cascade, Preset
from ecs_village.render.shaders import Shaders, Unit
from ecs_village.render.shadows import ShadowMap
from ecs_village.render.targets import CLIP_DISTANCE, Target
from ecs_village.render.uniforms import ViewBlock, WorldBlock
from ecs_village.view.overlay import Figure, Portrait
from ecs_village.view.sky import sky_at

_SKY = replace(sky_at(0.45), light_dir=(-0.05, 0.6, 0.8), ambient=(0.55, 0.62, 0.76), haze_per_m=0.0)
_AXES = axes_towards((-0.5, -0.36, -0.85))
_LEVEL_AXES = axes_towards((0.0, -0.18, -1.0))
_ROOM_FOR_GEAR = 1.12
_SPREAD = math.tan(math.radians(13))
_GRASS, _EARTH = (0.15, 0.31, 0.05), (0.2, 0.12, 0.06)
_DISC_DEPTH = 0.07
_LENS_RADIUS_M = 5.0
"""Every model is scaled to about this size, so that one lens and one shadow map suit them all."""


class PortraitPass:
    def __init__(self, shaders: Shaders, meshes: Meshes, preset: Preset) -> None:
        ctx = shaders.ctx
        self._shaders, self._meshes, self._preset = shaders, meshes, preset
        self._world, self._view = WorldBlock(ctx), ViewBlock(ctx)
        self._model, self._ground = Draws(ctx, meshes, 2.0), Draws(ctx, meshes, 2.0)
        cascade = Cascade(_LENS_RADIUS_M * 1.6, 1024 if preset.fine else 512, 0)
        self._shadow = ShadowMap(shaders, meshes, cascade, 2.0, keep=False)
        self._disc = meshes.add([_disc()] * LEVELS)
        self._target: Target | None = None
        self._framed: tuple[object, float, Lens] | None = None

    def draw(self, portrait: Portrait, seconds: float) -> moderngl.Texture:
        ctx, meshes = self._shaders.ctx, self._meshes
        size = max(portrait.size[0], 1), max(portrait.size[1], 1)
        if self._target is None or self._target.size != size:
            self._target = Target(ctx, size, depth=True, samples=4)
        number = meshes.number(portrait.model)
        scale = _LENS_RADIUS_M / float(meshes.table["radius"][number])
        figure = portrait.figure
        if self._framed is None or self._framed[0] != (portrait.model, size, bool(figure)):
            points = swept_points(meshes.whole[number]) * scale * (_ROOM_FOR_GEAR if figure else 1)
            self._framed = (
                (portrait.model, size, bool(figure)),
                *_frame(points, size, _LEVEL_AXES if figure else _AXES),
            )
        _, disc_m, lens = self._framed
        if figure:
            self._model.choose_all(self._posed(figure, portrait.heading, scale))
        else:
            self._model.choose_all(self._placed(number, portrait.heading, scale, portrait.dyes))
        self._ground.choose_all(self._placed(self._disc, portrait.heading, disc_m))
        meshes.use()

        self._shadow.aim(np.array((0.0, 2.0, 0.0)), _SKY.light_dir, self._shadow.cascade.radius_m)
        self._world.set_sky(_SKY)
        self._world.set(eye=lens.eye, seconds=seconds, water_level=-100.0)
        self._world.set_shadow(0, self._shadow.matrix, self._shadow.texel_m)
        self._world.use()
        self._shadow.draw(self._model)

        self._target.begin()
        self._shadow.texture.use(Unit.NEAR_SHADOW)
        ctx.enable_direct(CLIP_DISTANCE)
        for draws, floor_y in ((self._model, 0.0), (self._ground, -100.0)):
            self._view.use_lens(lens, size, floor_y)
            draws.draw(self._program)
        ctx.disable_direct(CLIP_DISTANCE)
        self._shaders.fill(self._shaders.program("backdrop"))
        return self._target.resolve()

    def _placed(self, number: int, heading: float, scale: float, dyes: tuple[bytes, ...] = ()) -> Crowd:
        placed = upright(np.zeros((1, 3)), np.array([heading]), np.array([scale]))
        for index, dye in enumerate(dyes):
            placed["dyes"][0, index] = tuple(dye)
        return Crowd.of(self._meshes, np.array([number]), placed)

    def _posed(self, figure: Figure, heading: float, scale: float) -> Crowd:
        self._meshes.pose(figure.bones)
        numbers = [self._meshes.number(model) for model, rows in figure.parts for _ in rows]
        placed = np.concatenate([rows for _, rows in figure.parts])
        turned = Rotation.from_rotvec((0, heading, 0))
        placed["position"] = turned.apply(placed["position"]) * scale
        placed["rotation"] = (turned * Rotation.from_quat(placed["rotation"])).as_quat()
        placed["scale"] *= scale
        return Crowd.of(self._meshes, np.array(numbers), placed)

    def _program(self, needs: int) -> moderngl.Program:
        return Look(fine=self._preset.fine, cascades=1, clip=True).model(self._shaders, needs)


def _frame(points: Array, size: tuple[int, int], axes: Array) -> tuple[float, Lens]:
    """The disc's radius, and the nearest lens that holds it and the model at every heading."""
    points = points[points[:, 1] >= 0]
    out, high = np.hypot(points[:, 0], points[:, 2]), points[:, 1]
    disc_m = max(float(out.max(initial=0)) * 1.05, _LENS_RADIUS_M * 0.45)
    rings = np.unique(np.round(np.column_stack([[*out, disc_m], [*high, -disc_m * _DISC_DEPTH]]), 1), axis=0)
    turn = np.linspace(0, math.tau, 24, endpoint=False)[:, None]
    swept = np.stack(np.broadcast_arrays(rings[:, 0] * np.sin(turn), rings[:, 1], rings[:, 0] * np.cos(turn)))
    across, up, ahead = axes @ swept.reshape(3, -1)
    spread = (_SPREAD * size[0] / size[1], _SPREAD)
    wide, tall = spread[0] * 0.94, spread[1] * 0.92
    top, bottom = (up - ahead * tall).max(), (-up - ahead * tall).max()
    back = max((top + bottom) / (2 * tall), (abs(across) / wide - ahead).max())
    return disc_m, Lens(axes[1] * (top - bottom) / 2 - axes[2] * back, axes, spread)


def _disc(sides: int = 40) -> Mesh:
    turn = np.linspace(0, math.tau, sides + 1)
    rim = np.stack([np.sin(turn), np.zeros(sides + 1), np.cos(turn)], axis=-1)
    under = rim * 0.97 - (0, _DISC_DEPTH, 0)
    corners = [rim[:-1] * 0, rim[:-1], rim[1:], rim[:-1], under[:-1], under[1:], rim[:-1], under[1:], rim[1:]]
    vertices = np.zeros((sides, 9), VERTEX)
    vertices["position"] = np.stack(corners, axis=1)
    vertices["normal"][:, :3], vertices["normal"][:, 3:] = (0, 1, 0), rim[:-1, None]
    vertices["color"][:, :3], vertices["color"][:, 3:] = _GRASS, _EARTH
    vertices["shade"] = 1
    vertices["shade"][:, 0] = 1.2
    return Mesh(vertices.ravel(), (-1.0, -_DISC_DEPTH, -1.0), (1.0, 0.0, 1.0))
