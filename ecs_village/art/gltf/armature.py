"""The nodes that move a file's vertices, as the bones of a model."""

import re

import numpy as np

from ecs_village.art.gltf.geometry import Geometry
from ecs_village.art.gltf.keys import Take, read_takes
from ecs_village.art.gltf.spec import GltfError
from ecs_village.core.arrays import Array
from ecs_village.sim.animation import TOOL

MAX_BONES = 127
MAX_NODES = 500
"""The bones, and all the nodes that they hang from."""
WHOLE = "whole"
"""The first bone, which carries all the others and whatever no animation moves."""


def plain_name(name: str) -> str:
    """As it is written in YAML. Blender puts `Armature|` before a name, and Mixamo `mixamorig:`."""
    return re.sub("[^a-z0-9]+", "_", re.split("[|:]", name.lower().rstrip("|:"))[-1]).strip("_")


def unlike(name: str, taken: list[str]) -> str:
    return next(each for each in (name, *(f"{name}_{n}" for n in range(2, len(taken) + 3))) if each not in taken)


class Armature:
    """All is in the model's space. A pose has a 3x4 matrix for each bone, from the model at rest to the model posed."""

    def __init__(self, geometry: Geometry, fitting: Array) -> None:
        self._document = document = geometry.document
        self.geometry, self._fitting = geometry, fitting
        self.takes, self.warnings = read_takes(document)
        self._nodes, self.bones = self._find_bones(geometry)
        """`bones` gives the one that carries each node."""
        self._involved = self._with_ancestors()
        self.names, self.parents = [WHOLE], [0]
        for node in self._nodes:
            name = plain_name(document.gltf.nodes[node].name or "") or f"node_{node}"
            self.names.append(unlike(name, [*self.names, TOOL]))
            self.parents.append(int(self.bones[document.parents[node]]) if document.parents[node] >= 0 else 0)
        at_rest = fitting @ np.array([document.world[node] for node in self._nodes]).reshape(-1, 4, 4)
        self._from_rest = np.linalg.pinv(at_rest)
        self.joints: Array = np.vstack((np.zeros(3), at_rest[:, :3, 3]))
        self.points: Array = geometry.vertices["position"] @ fitting[:3, :3].T + fitting[:3, 3]
        """Every vertex at rest, and in `carriers` the bone that weighs most on it."""
        self.carriers: Array = self.bones[geometry.nodes[:, 0]]
        self.size: Array = np.maximum(np.ptp(self.points, axis=0), 1e-3)
        sides = np.linalg.svd(at_rest[:, :3, :3], compute_uv=False)
        self.stretches = bool((sides[:, 0] > 1.02 * sides[:, 2]).any()) or any(
            curve.path == "scale"
            and not np.allclose(curve.at(curve.times), document.gltf.nodes[curve.node].scale, rtol=0.02)
            for take in self.takes
            for curve in take.curves
        )
        """Some bone changes its size or its shape."""

    def _find_bones(self, geometry: Geometry) -> tuple[list[int], Array]:
        """A node that cannot move by itself goes with the nearest above it that can."""
        document = self._document
        free = {curve.node for take in self.takes for curve in take.curves}
        free.update(joint for skin in document.gltf.skins for joint in skin.joints)
        movers = {-1: -1}
        for node in self._parents_first():
            movers[node] = node if node in free else movers[document.parents[node]]
        needed = {movers[node] for node in np.unique(geometry.nodes[geometry.weights > 0]).tolist()}
        nodes, bones = list[int](), np.zeros(len(document.gltf.nodes) + 1, np.intp)
        for node in list(movers)[1:]:
            nodes += [node] * (node in needed)
            bones[node] = len(nodes) if node in needed else bones[document.parents[node]]
        if len(nodes) > MAX_BONES:
            raise GltfError("", f"{len(nodes):,} joints and moving parts carry it, and {MAX_BONES} is the most")
        return nodes, bones[:-1]

    def _parents_first(self) -> list[int]:
        """A skin's joints may lie outside the scene that is shown."""
        document = self._document
        order = [node for node in range(len(document.gltf.nodes)) if document.parents[node] < 0]
        for node in order:
            order += document.gltf.nodes[node].children
        return order

    def _with_ancestors(self) -> list[int]:
        found: dict[int, None] = {}
        for node in self._nodes:
            chain = [node]
            while (above := int(self._document.parents[chain[-1]])) >= 0 and above not in found:
                chain.append(above)
            found |= dict.fromkeys(reversed(chain))
        if len(found) > MAX_NODES:
            raise GltfError("", f"its bones hang from {len(found):,} nodes, and {MAX_NODES} is the most")
        return list(found)

    def poses(self, take: Take | None, phases: Array) -> Array:
        """float32 (phases, bones, 3, 4). With no take, at rest."""
        poses = np.tile(np.eye(3, 4, dtype=np.float32), (len(phases), len(self.names), 1, 1))
        if take is None:
            return poses
        document, keyed = self._document, dict[int, dict[str, Array]]()
        world = {-1: np.broadcast_to(self._fitting, (len(phases), 4, 4))}
        for curve in {(each.node, each.path): each for each in take.curves if each.node in self._involved}.values():
            keyed.setdefault(curve.node, {})[curve.path] = curve.at(take.starts_s + phases * take.lasts_s)
        for node in self._involved:
            rest = document.gltf.nodes[node]
            own = {"translation": rest.translation, "rotation": rest.rotation, "scale": rest.scale} | keyed.get(
                node, {}
            )
            local = _matrices(len(phases), *map(np.asarray, own.values())) if node in keyed else document.local[node]
            world[node] = world[int(document.parents[node])] @ local
        for bone, node in enumerate(self._nodes):
            poses[:, bone + 1] = np.nan_to_num(world[node] @ self._from_rest[bone])[:, :3].clip(-1e6, 1e6)
        return poses

    def carried(self, poses: Array, vertices: Array) -> Array:
        """(phases, vertices, 3): roughly where these go, each by its heaviest bone."""
        return placed(poses[:, self.carriers[vertices]], self.points[vertices])

    def outline(self) -> Array:
        """A few vertices that span each bone's share of the model."""
        found = []
        for bone in np.unique(self.carriers):
            own = (self.carriers == bone).nonzero()[0]
            found += [*own[self.points[own].argmin(axis=0)], *own[self.points[own].argmax(axis=0)]]
        return np.unique(found)


def placed(matrices: Array, points: Array) -> Array:
    moved: Array = (matrices[..., :3] @ points[..., None])[..., 0] + matrices[..., 3]
    return moved


def _matrices(count: int, translation: Array, rotation: Array, scale: Array) -> Array:
    x, y, z, w = np.broadcast_to(rotation, (count, 4)).T
    halved = np.array(
        (
            (-y * y - z * z, x * y - z * w, x * z + y * w),
            (x * y + z * w, -x * x - z * z, y * z - x * w),
            (x * z - y * w, y * z + x * w, -x * x - y * y),
        )
    )
    turns = (2 * halved / np.maximum(x * x + y * y + z * z + w * w, 1e-12)).transpose(2, 0, 1) + np.eye(3)
    matrices = np.tile(np.eye(4), (count, 1, 1))
    matrices[:, :3, :3], matrices[:, :3, 3] = turns * scale[..., None, :], translation
    return matrices
