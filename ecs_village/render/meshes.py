"""Every mesh in one texture, and the bones that pose them in another. shaders/include/instance.glsl reads both."""

import math
from collections.abc import Sequence

import moderngl
import numpy as np
from scipy.spatial.transform import Rotation

from ecs_village.art.assets import Assets
from ecs_village.art.mesh import LEVELS, Mesh
from ecs_village.core.arrays import Array
from ecs_village.render.shaders import Unit

_VERTICES_A_ROW = 1024
_BONES_A_ROW = 256
_PACKED = np.dtype(
    [
        ("position", "f4", 3),
        ("parts", "u1", 4),
        ("normal", "u1", 4),
        ("color", "u1", 4),
        ("shade", "f4"),
        ("glow", "f4"),
    ]
)
_MODEL = np.dtype(
    [
        ("first", "f4", LEVELS),
        ("count", "f4", LEVELS),
        ("middle", "f4"),  # the height of the centre of a sphere that holds it, whichever way it faces
        ("radius", "f4"),
        ("spins", "?"),
        ("leafy", "?"),  # a good part of it sways, so it may be thinned out where it hides the view
    ]
)


class Meshes:
    """Models are loaded when first asked for, and known from then on by a number: their row in `table`."""

    def __init__(self, ctx: moderngl.Context, assets: Assets) -> None:
        self.assets = assets
        self.table: Array = np.zeros(0, _MODEL)
        self.whole: list[Mesh] = []
        """Level 0 of each model."""
        self._ctx = ctx
        self._numbers: dict[str, int] = {}
        self._packed: Array = np.zeros(64 * _VERTICES_A_ROW, _PACKED)
        self._used = self._uploaded = 0
        self._texture: moderngl.Texture | None = None
        self._bones = self._data_texture((3 * _BONES_A_ROW, 1), "f4")

    def number(self, model: str) -> int:
        if model not in self._numbers:
            self._numbers[model] = self.add([self.assets.mesh(model, level) for level in range(LEVELS)])
        return self._numbers[model]

    def add(self, levels: Sequence[Mesh]) -> int:
        whole = levels[0]
        middle = (max(whole.low[1], 0.0) + whole.high[1]) / 2
        radius = np.linalg.norm(swept_points(whole) - (0, middle, 0), axis=1).max(initial=0.01)
        firsts, counts = [self._store(mesh) for mesh in levels], [len(mesh.vertices) for mesh in levels]
        leafy = np.count_nonzero(whole.vertices["sway"]) > len(whole.vertices) / 5
        row = (firsts, counts, middle, radius, bool(whole.spins), leafy)
        self.table = np.append(self.table, np.array([row], _MODEL))
        self.whole.append(whole)
        return len(self.whole) - 1

    def pose(self, bones: Array) -> None:
        rows, rest = divmod(len(bones), _BONES_A_ROW)
        if rows >= self._bones.height:
            self._bones = self._data_texture((3 * _BONES_A_ROW, 2 * rows), "f4")
        bones = np.ascontiguousarray(bones, np.float32)
        if rows:
            self._bones.write(bones[: len(bones) - rest].data, (0, 0, 3 * _BONES_A_ROW, rows))
        if rest:
            self._bones.write(bones[-rest:].data, (0, rows, 3 * rest, 1))

    def use(self) -> None:
        """Call once every model that will be drawn has been asked for."""
        height = len(self._packed) // _VERTICES_A_ROW
        if self._texture is None or self._texture.height != height:
            self._texture, self._uploaded = self._data_texture((2 * _VERTICES_A_ROW, height), "u4"), 0
        if self._uploaded < self._used:
            start, end = self._uploaded // _VERTICES_A_ROW, math.ceil(self._used / _VERTICES_A_ROW)
            rows = self._packed[start * _VERTICES_A_ROW : end * _VERTICES_A_ROW]
            self._texture.write(rows.tobytes(), (0, start, 2 * _VERTICES_A_ROW, end - start))
            self._uploaded = self._used
        self._texture.use(Unit.MESHES)
        self._bones.use(Unit.BONES)

    def _store(self, mesh: Mesh) -> int:
        """Spins go just before the vertices, the first one last, each in the room of one vertex."""
        first = self._used + len(mesh.spins)
        self._used = first + len(mesh.vertices)
        while self._used > len(self._packed):
            self._packed = np.concatenate([self._packed, np.zeros_like(self._packed)])
        floats = self._packed.view(np.float32).reshape(-1, 8)
        for index, spin in enumerate(mesh.spins):
            axis = np.divide(spin.axis, math.hypot(*spin.axis))
            floats[first - 1 - index, :7] = (*spin.pivot, spin.radians_per_s, *axis)
        vertices, packed = mesh.vertices, self._packed[first : self._used]
        for name in ("position", "shade", "glow"):
            packed[name] = vertices[name]
        sway = np.ceil(np.clip(vertices["sway"], 0, 1) * 255)
        packed["parts"] = np.stack([vertices["bone"], vertices["spin"], vertices["dye"], sway], axis=-1)
        packed["normal"][:, :3] = np.rint((vertices["normal"] + 1) * 127)
        packed["color"][:, :3] = np.rint(np.sqrt(np.clip(vertices["color"], 0, 1)) * 255)
        return first

    def _data_texture(self, size: tuple[int, int], dtype: str) -> moderngl.Texture:
        texture = self._ctx.texture(size, 4, dtype=dtype)
        texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
        return texture


def swept_points(mesh: Mesh) -> Array:
    """Its vertices, and the places that its spinning parts pass through."""
    points = [mesh.vertices["position"]]
    for index, spin in enumerate(mesh.spins):
        arms = points[0][mesh.vertices["spin"] == index + 1] - spin.pivot
        step = np.divide(spin.axis, math.hypot(*spin.axis)) * math.tau / 12
        points += [Rotation.from_rotvec(step * steps).apply(arms) + spin.pivot for steps in range(1, 12)]
    return np.concatenate(points)
