"""Draws a Scene's particles. The shader moves them, so nothing is uploaded until their rows are replaced."""

import moderngl
import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.render.presets import Preset
from ecs_village.render.shaders import Shaders, array_of
from ecs_village.view.effects_rows import LOOKS, RANK, REACH, VECTORS, X, Z
from ecs_village.view.effects_steady import STEP_M
from ecs_village.view.frame import Scene


class _Cloud:
    def __init__(self, ctx: moderngl.Context, program: moderngl.Program) -> None:
        self.rows: Array | None = None
        self.count = 0
        self.buffer = ctx.buffer(reserve=1024, dynamic=True)
        self.quads = array_of(program, [(self.buffer, " ".join(["4f"] * len(VECTORS)) + "/i", VECTORS)])


class ParticlePass:
    def __init__(self, shaders: Shaders, preset: Preset) -> None:
        self._ctx, self._share = shaders.ctx, preset.particles
        looks = {f"A_{look.upper()}": float(number) for number, look in enumerate(LOOKS)}
        weather = {"IN_MIST": True, "IN_WET": False, "IN_SNOW": False}
        self._program = shaders.program("particle", SHARE=float(preset.particles), **weather, **looks)
        self._clouds: list[_Cloud] = []

    def draw(self, scene: Scene) -> None:
        """Into the bound target, behind whatever is already nearer."""
        ctx = self._ctx
        while len(self._clouds) < len(scene.particles):
            self._clouds.append(_Cloud(ctx, self._program))
        ctx.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        # Colours come multiplied by their opacity, so that one call can both cover and add light.
        ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        ctx.fbo.depth_mask = False
        for cloud, rows in zip(self._clouds, scene.particles, strict=False):
            if rows is not cloud.rows:
                self._upload(cloud, rows, scene)
            if cloud.count:
                cloud.quads.render(moderngl.TRIANGLE_STRIP, 4, instances=cloud.count)
        ctx.fbo.depth_mask = True
        ctx.blend_func = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA

    def _upload(self, cloud: _Cloud, rows: Array, scene: Scene) -> None:
        cloud.rows = rows
        if self._share < 1:
            x, _, z = scene.camera.eye
            # The rows may have been chosen a step ago, and may last for another.
            near = np.hypot(rows[:, X] - x, rows[:, Z] - z) < rows[:, REACH] * self._share + 2 * STEP_M
            rows = rows[near & (rows[:, RANK] < self._share)]
        cloud.count = len(rows)
        if cloud.count:
            cloud.buffer.orphan(rows.nbytes)
            cloud.buffer.write(rows.data)
