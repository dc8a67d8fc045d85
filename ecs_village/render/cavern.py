"""A cave's rock on the graphics card, in squares of which those in view are drawn, nearest first."""

import moderngl
import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.cave_rock import cave_rock
from ecs_village.art.vault import Vault
from ecs_village.render.cave_light import CaveLight
from ecs_village.render.lens import Lens
from ecs_village.render.presets import Preset
from ecs_village.render.shaders import array_of

_SQUARE_M = 12.0


class Cavern:
    def __init__(self, ctx: moderngl.Context, assets: Assets, vault: Vault, preset: Preset) -> None:
        rock = cave_rock(assets, vault)
        self.light = CaveLight(ctx, vault)
        self._preset = preset
        points = rock.points.astype(np.float32)
        column, row = np.floor(points[rock.triangles[:, 0], ::2] / _SQUARE_M).astype(np.int32).T
        order = (square := row * 4096 + column).argsort(kind="stable")
        triangles = rock.triangles[order].astype(np.uint32)
        _, starts = np.unique(square[order], return_index=True)
        self._squares = np.split(triangles, starts[1:])
        corners = points[triangles.ravel()]
        low, high = np.minimum.reduceat(corners, starts * 3), np.maximum.reduceat(corners, starts * 3)
        self._centres, self._radius = ((low + high) / 2).T, np.linalg.norm(high - low, axis=1) / 2
        vertices = ctx.buffer(np.column_stack([points, rock.colors]).astype(np.float32).tobytes())
        self.seen, self.reflected = RockSeen(ctx, vertices), RockSeen(ctx, vertices)

    def choose(self, lens: Lens) -> None:
        seen, distance = lens.sees(self._centres, self._radius, self._preset.step_m, self._preset.turn_rad)
        chosen = np.flatnonzero(seen)[distance[seen].argsort()]
        indices = b"".join(self._squares[index].tobytes() for index in chosen.tolist())
        (self.reflected if lens.mirrored else self.seen).write(indices)


class RockSeen:
    def __init__(self, ctx: moderngl.Context, vertices: moderngl.Buffer) -> None:
        self._ctx, self._vertices = ctx, vertices
        self._indices = ctx.buffer(reserve=12, dynamic=True)
        self._count = 0
        self._arrays: dict[moderngl.Program, moderngl.VertexArray] = {}

    def write(self, indices: bytes) -> None:
        self._count = len(indices) // 4
        if indices:
            self._indices.orphan(len(indices))
            self._indices.write(indices)

    def draw(self, program: moderngl.Program) -> None:
        if program not in self._arrays:
            inputs = [(self._vertices, "3f 4f", ("place", "color_wall"))]
            self._arrays[program] = array_of(program, inputs, self._indices)
        if self._count:
            self._arrays[program].render(moderngl.TRIANGLES, vertices=self._count)
