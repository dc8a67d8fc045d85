"""One primitive of one node, as triangles that stand where the file shows them."""

from typing import NamedTuple

import numpy as np

from ecs_village.art.gltf.document import Document
from ecs_village.art.gltf.materials import Layer, Paint
from ecs_village.art.gltf.spec import GltfError, Primitive
from ecs_village.art.mesh import VERTEX
from ecs_village.art.sampling import average
from ecs_village.core.arrays import Array

TRIANGLES, STRIP, FAN = 4, 5, 6
CARRIED = np.dtype([("nodes", "i4", 4), ("weights", "f4", 4), ("owner", "i4"), ("bare", "?")])
_DIMMEST = 0.04
_OUTSHINES_TEXTURE = 0.5
_BRIGHTEST = 4.0


class Placed(NamedTuple):
    node: int
    primitive: Primitive
    where: str


def triangle_count(document: Document, primitive: Primitive) -> int:
    counted = primitive.attributes["POSITION"] if primitive.indices is None else primitive.indices
    count = document.gltf.accessors[counted].count
    return count // 3 if primitive.mode == TRIANGLES else max(count - 2, 0)


class Corners:
    """Three for each triangle."""

    def __init__(self, document: Document, placed: Placed) -> None:
        self._document = document
        self._node, self._primitive, self._where = placed
        self._count = document.gltf.accessors[self._primitive.attributes["POSITION"]].count
        self._rows = self._triangles().ravel()
        self.vertices: Array = np.zeros(len(self._rows), VERTEX)
        self.carried: Array = np.zeros(len(self._rows), CARRIED)
        self.vertices["shade"], self.carried["owner"] = 1, self._node
        self.inside_out = self._place()

    def paint(self, paint: Paint | None, texture: int) -> None:
        vertices, colors = self.vertices, self._attribute("COLOR_0", "VEC3", "VEC4")
        self.carried["bare"] = paint is None and colors is None
        stain = np.ones((len(vertices), 3)) if colors is None else np.clip(colors[:, :3], 0, 1)
        vertices["color"] = vertices["stain"] = stain * paint.color if paint else stain
        if paint is None:
            return
        if paint.layer:
            vertices["texture"], vertices["uv"] = texture, self._uv(paint.layer)
            vertices["color"] *= _over_each_triangle(paint.layer, vertices["uv"])
        if paint.emitted.max() > 0:
            self._shine(paint)

    def _shine(self, paint: Paint) -> None:
        vertices = self.vertices
        emitted = np.tile(paint.emitted, (len(vertices), 1))
        if paint.emitted_layer:
            emitted *= _over_each_triangle(paint.emitted_layer, self._uv(paint.emitted_layer))
        strength = emitted.max(axis=1, keepdims=True)
        lit = strength[:, 0] > _DIMMEST
        vertices["glow"][lit] = -np.minimum(strength[lit, 0] * 0.6, _BRIGHTEST)
        # The game's glow takes the surface's colour, so the surface takes on the light's.
        share = np.sqrt(np.minimum(strength[lit], 1))
        hue = emitted[lit] / strength[lit]
        if paint.layer and paint.emitted_layer and paint.layer.texture.picture is paint.emitted_layer.texture.picture:
            return
        vertices["color"][lit] += (hue - vertices["color"][lit]) * share
        if paint.layer and not paint.layer.texture.cutoff:
            vertices["texture"][strength[:, 0] > _OUTSHINES_TEXTURE] = 0

    def _uv(self, layer: Layer) -> Array:
        uv = self._attribute(layer.attribute, "VEC2")
        if uv is None:
            raise GltfError(self._where, f"its material has a texture, but it has no {layer.attribute}; unwrap it")
        moved: Array = np.clip(uv @ layer.transform[:, :2].T + layer.transform[:, 2], -1e6, 1e6)
        return moved

    def _triangles(self) -> Array:
        primitive = self._primitive
        if primitive.indices is None:
            rows = np.arange(self._count)
        else:
            rows = self._document.read(primitive.indices, "SCALAR")[:, 0]
            if rows.dtype.kind != "i" or rows.min() < 0:
                raise GltfError(f"{self._where}.indices", "they must be whole numbers from 0 up")
            if rows.max() >= self._count:
                raise GltfError(f"{self._where}.indices", f"one names vertex {rows.max():,} of {self._count:,}")
        if primitive.mode == TRIANGLES:
            return rows[: len(rows) // 3 * 3].reshape(-1, 3)
        n = np.arange(len(rows) - 2)
        corners = (n, n + 1 + n % 2, n + 2 - n % 2) if primitive.mode == STRIP else (n + 1, n + 2, n * 0)
        triangles: Array = rows[np.stack(corners, axis=1)]
        return triangles

    def _attribute(self, name: str, *types: str) -> Array | None:
        if (index := self._primitive.attributes.get(name)) is None:
            return None
        values = self._document.read(index, *types)
        if len(values) != self._count:
            raise GltfError(self._where, f"it has {len(values):,} of {name} for {self._count:,} positions")
        chosen: Array = values[self._rows]
        return chosen

    def _place(self) -> Array:
        """Gives, for each triangle, whether it has been mirrored."""
        matrices, points = self._matrices(), self._attribute("POSITION", "VEC3")
        assert points is not None
        points = (matrices[:, :, :3] @ points[:, :, None])[..., 0] + matrices[:, :, 3]
        if not abs(points).max() < 1e9:
            raise GltfError(self._where, "it is moved or scaled impossibly far")
        self.vertices["position"] = points
        if (normals := self._attribute("NORMAL", "VEC3")) is not None:
            self.vertices["normal"] = turned_normals(normals, matrices[:, :, :3])
        mirrored: Array = np.broadcast_to(np.linalg.det(matrices[::3, :, :3]) < 0, len(points) // 3)
        return mirrored

    def _matrices(self) -> Array:
        """3 by 4: one for all, or with a skin one for each corner."""
        document, carried = self._document, self.carried
        index = document.gltf.nodes[self._node].skin
        joints, weights = self._attribute("JOINTS_0", "VEC4"), self._attribute("WEIGHTS_0", "VEC4")
        if index is None or joints is None or weights is None:
            carried["nodes"], carried["weights"][:, 0] = self._node, 1
            return document.world[self._node, None, :3]
        skin, weights = document.gltf.skins[index], np.maximum(weights, 0).astype(np.float64)
        weights[weights.sum(axis=1) <= 0, 0] = 1
        order = np.argsort(-weights, axis=1, kind="stable")
        joints, weights = np.take_along_axis(joints, order, axis=1), np.take_along_axis(weights, order, axis=1)
        joints = np.where(weights > 0, joints, joints[:, :1])
        if joints.dtype.kind != "i" or joints.min() < 0 or joints.max() >= len(skin.joints):
            raise GltfError(self._where, f"it names joint {joints.max():g}, and its skin has {len(skin.joints)}")
        weights /= weights.sum(axis=1, keepdims=True)
        carried["nodes"], carried["weights"] = np.array(skin.joints)[joints], weights
        posed = document.world[carried["nodes"], :3]
        if skin.inverse_bind_matrices is not None:
            binds = document.read(skin.inverse_bind_matrices, "MAT4")
            if len(binds) < len(skin.joints):
                raise GltfError(f"skins[{index}]", f"it has {len(skin.joints)} joints, but {len(binds)} matrices")
            posed = posed @ binds.reshape(-1, 4, 4).transpose(0, 2, 1)[joints]
        blended: Array = np.einsum("nk,nkij->nij", weights, posed)
        return blended


def turned_normals(normals: Array, matrices: Array) -> Array:
    """By one 3 by 3 matrix, or one each. They stay square to a stretched or mirrored surface, and 0 stays 0."""
    x, y, z = np.moveaxis(matrices, -1, 0)
    across = np.cross(y, z)
    turned = across * normals[:, :1] + np.cross(z, x) * normals[:, 1:2] + np.cross(x, y) * normals[:, 2:]
    turned *= np.where((x * across).sum(axis=-1, keepdims=True) < 0, -1, 1)
    unit: Array = turned / np.maximum(np.linalg.norm(turned, axis=1, keepdims=True), 1e-100)
    return unit


def _over_each_triangle(layer: Layer, uv: Array) -> Array:
    return np.repeat(average(layer.texture, uv.reshape(-1, 3, 2)), 3, axis=0)
