"""Chosen rows of a Crowd, on the graphics card and ready to draw in a few calls."""

import math
from collections.abc import Callable

import moderngl
import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.render.crowd import COUNT, FIRST, POSE, Crowd
from ecs_village.render.meshes import Meshes
from ecs_village.render.needs import COMBINATIONS
from ecs_village.render.shaders import array_of

ModelProgram = Callable[[int], moderngl.Program]
"""Gives a pass's program, by the meshes' needs."""

_ROW = {
    "position": "3f",
    "rotation": "4f",
    "scale": "3f",
    "tint": "3f",
    "highlight_pose": "2f",
    "dyes": "4u",
    "source": "4f",
}


class Rows:
    """A buffer of Crowd rows that any program may read: one for each instance, or one for each vertex."""

    def __init__(self, ctx: moderngl.Context, *, instanced: bool) -> None:
        self.count = 0
        self._divisor = "/i" if instanced else ""
        self._buffer = ctx.buffer(reserve=1024, dynamic=True)
        self._arrays: dict[moderngl.Program, moderngl.VertexArray] = {}

    def write(self, rows: Array) -> None:
        self.count = len(rows)
        if self.count:
            self._buffer.orphan(rows.nbytes)
            self._buffer.write(rows.data)

    def bound_to(self, program: moderngl.Program) -> moderngl.VertexArray:
        if program not in self._arrays:
            layout = " ".join(_ROW.values()) + self._divisor
            self._arrays[program] = array_of(program, [(self._buffer, layout, tuple(_ROW))])
        return self._arrays[program]


class Draws:
    """One call for each size of mesh, whatever the models are."""

    def __init__(self, ctx: moderngl.Context, meshes: Meshes, padding: float) -> None:
        self._ctx = ctx
        self._meshes = meshes
        self._sizes_per_log = 1 / math.log(padding)
        self._buffers: list[Rows] = []
        self._calls: list[tuple[Rows, int, int]] = []

    def choose(self, crowd: Crowd, chosen: Array, levels: Array | int, distance: Array | None = None) -> None:
        """`chosen` indexes the crowd; `levels` and `distance` have a value for each chosen row."""
        self._calls = []
        if not len(chosen):
            return
        table, model = self._meshes.table, crowd.model.take(chosen)
        mesh = model * table["count"].shape[1] + levels
        count = table["count"].take(mesh)
        needs = table["needs"].take(model) | (crowd.rows[chosen, POSE] >= 0)
        # Keys of 16 bits sort much faster.
        kinds, bits = (2, np.uint16) if self._meshes.plain else (COMBINATIONS, np.uint32)
        size = np.minimum(np.log(count + 1) * self._sizes_per_log, 127).astype(bits)
        # Large meshes first and near before far, so that less is painted over.
        group = (127 - size) * kinds + needs
        key = group << 8 if distance is None else group << 8 | np.minimum(np.sqrt(distance) * 6, 255).astype(np.uint16)
        order = key.argsort(kind="stable")
        rows = crowd.rows.take(chosen.take(order), axis=0)
        rows[:, FIRST] = table["first"].take(mesh.take(order))
        rows[:, COUNT] = count = count.take(order)
        group = group.take(order)
        starts = [0, *(np.flatnonzero(group[1:] != group[:-1]) + 1).tolist()]
        largest = np.maximum.reduceat(count, starts).tolist()
        while len(self._buffers) < len(starts):
            self._buffers.append(Rows(self._ctx, instanced=True))
        for buffer, start, end, vertices in zip(self._buffers, starts, [*starts[1:], len(rows)], largest, strict=False):
            if vertices:
                buffer.write(rows[start:end])
                self._calls.append((buffer, int(vertices), int(group[start]) % kinds))

    @property
    def empty(self) -> bool:
        return not self._calls

    def choose_all(self, crowd: Crowd) -> None:
        self.choose(crowd, np.arange(len(crowd.model)), 0)

    def draw(self, program_for: ModelProgram) -> None:
        programs: dict[int, moderngl.Program] = {}
        for buffer, vertices, needs in self._calls:
            if needs not in programs:
                programs[needs] = program_for(needs)
            buffer.bound_to(programs[needs]).render(moderngl.TRIANGLES, vertices, instances=buffer.count)
