"""Every mesh in one texture, and the bones that pose them in another. shaders/include/instance.glsl reads both."""

import logging
import math
from collections.abc import Sequence
from dataclasses import replace

import moderngl
import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.mesh import LEVELS, Mesh
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import Rotation
from ecs_village.render.atlas import Atlas
from ecs_village.render.needs import ANIMATED, HOLED, SKINNED, TEXTURED
from ecs_village.render.shaders import Unit

_log = logging.getLogger(__name__)

_VERTICES_A_ROW = 1024
_MOST_ROWS = 16_384
"""A vertex's number reaches the shader as a float."""
_BONES_A_ROW = 256
_MOST_WASTE = 0.5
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
_EXTRA = np.dtype(
    [
        ("uv", "f4", 2),
        ("stain", "u1", 4),  # and the cutoff
        ("picture", "u2"),  # 1 + its number in the atlas, or 0
        ("manner", "u2"),  # wrap across, wrap down and blocky, in two bits each
        ("joints", "u1", 4),
        ("weights", "u1", 4),
        ("unused", "u4", 2),
    ]
)
_MODEL = np.dtype(
    [
        ("first", "f4", LEVELS),
        ("count", "f4", LEVELS),
        ("middle", "f4"),  # the height of the centre of a sphere that holds it, whichever way it faces
        ("radius", "f4"),
        ("needs", "u1"),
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
        self.plain = True
        """Whether no model so far has a texture or shared vertices."""
        self._ctx = ctx
        self._atlas = Atlas(ctx)
        self._numbers: dict[str, int] = {}
        self._packed: Array = np.zeros(64 * _VERTICES_A_ROW, _PACKED)
        self._used = self._uploaded = 0
        self._room = min(_MOST_ROWS, ctx.info["GL_MAX_TEXTURE_SIZE"]) * _VERTICES_A_ROW
        self._texture: moderngl.Texture | None = None
        self._bones = self._data_texture((3 * _BONES_A_ROW, 1), "f4")

    def follow(self, assets: Assets) -> bool:
        """Forgets the models that have changed. Their room is not freed: False says that it is time to start afresh."""
        self.assets = assets
        stale = [model for model, row in self._numbers.items() if not assets.has(model, self.whole[row])]
        forgotten = [self.whole[self._numbers.pop(model)] for model in stale]
        if any(mesh.textures for mesh in forgotten):
            return False
        in_use = self.table["count"][list(self._numbers.values())].sum()
        return bool(self.table["count"].sum() <= in_use * (1 + _MOST_WASTE))

    def number(self, model: str) -> int:
        if model not in self._numbers:
            self._numbers[model] = self.add([self.assets.mesh(model, level) for level in range(LEVELS)])
        return self._numbers[model]

    def add(self, levels: Sequence[Mesh]) -> int:
        whole = levels[0]
        middle = (max(whole.low[1], 0.0) + whole.high[1]) / 2
        radius = np.linalg.norm(swept_points(whole) - (0, middle, 0), axis=1).max(initial=0.01)
        needs = _needs(levels)
        self.plain &= needs <= ANIMATED
        levels = self._fitted(levels, 2 if needs > ANIMATED else 1)
        stored = {mesh: self._store(mesh, extras=needs > ANIMATED) for mesh in dict.fromkeys(levels)}
        firsts = [stored[mesh] for mesh in levels]
        counts = [len(mesh.vertices) for mesh in levels]
        leafy = np.count_nonzero(whole.vertices["sway"]) > len(whole.vertices) / 5
        row = (firsts, counts, middle, radius, needs, leafy)
        self.table = np.append(self.table, np.array([row], _MODEL))
        self.whole.append(whole)
        return len(self.whole) - 1

    def _fitted(self, levels: Sequence[Mesh], slots_a_vertex: int) -> Sequence[Mesh]:
        def fit(meshes: Sequence[Mesh]) -> bool:
            return (
                self._used + sum(len(mesh.spins) + len(mesh.vertices) * slots_a_vertex for mesh in meshes) <= self._room
            )

        if fit(levels):
            return levels
        _log.warning("there is no room left for a model of %s triangles", levels[0].triangles)
        nothing = replace(levels[-1], vertices=levels[-1].vertices[:0], spins=())
        return [levels[-1] if fit(levels[-1:]) else nothing] * len(levels)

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
        self._atlas.use()

    def _store(self, mesh: Mesh, *, extras: bool) -> int:
        """Spins go just before the vertices, the first one last, and extras just after: each in a vertex's room."""
        first = self._used + len(mesh.spins)
        end = first + len(mesh.vertices)
        self._used = end + len(mesh.vertices) * extras
        while self._used > len(self._packed):
            self._packed = np.concatenate([self._packed, np.zeros_like(self._packed)])
        floats = self._packed.view(np.float32).reshape(-1, 8)
        for index, spin in enumerate(mesh.spins):
            axis = np.divide(spin.axis, math.hypot(*spin.axis))
            floats[first - 1 - index, :7] = (*spin.pivot, spin.radians_per_s, *axis)
        vertices, packed = mesh.vertices, self._packed[first:end]
        for name in ("position", "shade", "glow"):
            packed[name] = vertices[name]
        sway = np.ceil(np.clip(vertices["sway"], 0, 1) * 255)
        packed["parts"] = np.stack([vertices["bone"], vertices["spin"], vertices["dye"], sway], axis=-1)
        packed["normal"][:, :3] = np.rint((vertices["normal"] + 1) * 127)
        packed["color"][:, :3] = _color_bytes(vertices["color"])
        if extras:
            self._store_extras(mesh, self._packed[end : self._used].view(_EXTRA))
        return first

    def _store_extras(self, mesh: Mesh, extras: Array) -> None:
        vertices = mesh.vertices
        for name in ("uv", "joints", "weights"):
            extras[name] = vertices[name]
        extras["stain"][:, :3] = _color_bytes(vertices["stain"])
        for number, texture in enumerate(mesh.textures, 1):
            own = vertices["texture"] == number
            extras["picture"][own] = self._atlas.number(texture.picture) + 1
            extras["manner"][own] = texture.wrap[0] | texture.wrap[1] << 2 | texture.blocky << 4
            extras["stain"][own, 3] = round(texture.cutoff * 255)

    def _data_texture(self, size: tuple[int, int], dtype: str) -> moderngl.Texture:
        texture = self._ctx.texture(size, 4, dtype=dtype)
        texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
        return texture


def _needs(levels: Sequence[Mesh]) -> int:
    textures = levels[0].textures
    return (
        ANIMATED * bool(levels[0].spins)
        | SKINNED * any(mesh.vertices["weights"][:, 0].any() for mesh in levels)
        | TEXTURED * bool(textures)
        | HOLED * any(texture.cutoff for texture in textures)
    )


def _color_bytes(linear: Array) -> Array:
    rounded: Array = np.rint(np.sqrt(np.clip(linear, 0, 1)) * 255)
    return rounded


def swept_points(mesh: Mesh) -> Array:
    """Its vertices, and the places that its spinning parts pass through."""
    points = [mesh.vertices["position"]]
    for index, spin in enumerate(mesh.spins):
        arms = points[0][mesh.vertices["spin"] == index + 1] - spin.pivot
        step = np.divide(spin.axis, math.hypot(*spin.axis)) * math.tau / 12
        points += [Rotation.from_rotvec(step * steps).apply(arms) + spin.pivot for steps in range(1, 12)]
    return np.concatenate(points)
