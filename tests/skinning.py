"""A small skinned creature, and the glTF specification's own recipe for posing a .glb, which uses none of the game."""

import json
import math

import numpy as np
from scipy.interpolate import CubicHermiteSpline
from scipy.spatial import ConvexHull, KDTree
from scipy.spatial.transform import Rotation, Slerp

from tests.gltf_files import Drawing

ARMATURE, HIPS, LEFT, RIGHT = range(4)
LEG_M, TOP_M = 1.0, 1.5
_RESTS = {HIPS: (20, 70, -35), LEFT: (170, 10, 40), RIGHT: (-100, 25, 0)}
_JOINTS = {HIPS: (0, 1.2, 0), LEFT: (0.3, LEG_M, 0), RIGHT: (-0.3, LEG_M, 0)}
_UNITS = 0.01


class Strider(Drawing):
    """A long box on two pointed legs. As in a file from Mixamo, its armature is scaled and its joints lie any way."""

    def __init__(self):
        super().__init__()
        self.turns = {ARMATURE: Rotation.from_euler("x", 90, degrees=True)}
        self.turns |= {node: Rotation.from_euler("xyz", rest, degrees=True) for node, rest in _RESTS.items()}
        self.add("nodes", name="Armature", children=[HIPS], scale=[_UNITS] * 3, rotation=self.local_turn(ARMATURE))
        for node, name in ((HIPS, "rig:Hips"), (LEFT, "Leg.L"), (RIGHT, "Leg.R")):
            self.add("nodes", name=name, translation=self.local_place(node), rotation=self.local_turn(node))
        self.json["nodes"][HIPS]["children"] = [LEFT, RIGHT]
        binds = [np.linalg.inv(_matrix(_JOINTS[node], self.turns[node], _UNITS)).T.ravel() for node in _JOINTS]
        self.add("skins", joints=list(_JOINTS), inverseBindMatrices=self.accessor(binds))
        solids = [[(x, y, z) for x in (-0.4, 0.4) for y in (LEG_M, TOP_M) for z in (-0.9, 0.9)]]
        solids += [[(x, 0, 0), (x - 0.1, 0.9, -0.1), (x + 0.1, 0.9, -0.1), (x, 0.9, 0.1)] for x in (0.3, -0.3)]
        corners = [(joint, each[i]) for joint, each in enumerate(solids) for i in ConvexHull(each).simplices.ravel()]
        weights = [(0.6, 0.4, 0, 0) if point[1] == 0.9 else (1, 0, 0, 0) for _, point in corners]
        joints = self.accessor([(joint, 0, 0, 0) for joint, _ in corners], "uint8")
        mesh = self.mesh([point for _, point in corners], None, {"JOINTS_0": joints, "WEIGHTS_0": weights})
        self.add("nodes", name="Strider", mesh=mesh, skin=0)

    def local_turn(self, node, degrees=(0, 0, 0)):
        """With a further turn about the model's own axes."""
        turn = Rotation.from_euler("xyz", degrees, degrees=True) * self.turns[node]
        return (turn if node == ARMATURE else self.turns[_parent(node)].inv() * turn).as_quat().tolist()

    def local_place(self, node, by=(0, 0, 0)):
        way = np.add(_JOINTS[node], by) - _JOINTS.get(_parent(node), 0)
        return (self.turns[_parent(node)].inv().apply(way) / _UNITS).tolist()

    def act(self, name, *channels):
        animate(self, name, *channels)
        return self

    def gait(self, name, seconds=1.0, degrees=20, late=0.0, travel_m=0.0, way=1):
        """Each leg swings back low and comes forwards lifted. `late` is when the left one is furthest ahead."""
        times, channels = np.linspace(0, seconds, 41), []
        for node, lag in ((LEFT, late), (RIGHT, late + 0.5)):
            phases = (times / seconds - lag) % 1
            turns = [self.local_turn(node, (way * degrees * (1 - 4 * abs(each - 0.5)), 0, 0)) for each in phases]
            lifts = [self.local_place(node, (0, max(0, -0.5 * math.sin(each * math.tau)), 0)) for each in phases]
            channels += [(node, "rotation", times, turns), (node, "translation", times, lifts)]
        ends = [self.local_place(HIPS), self.local_place(HIPS, (0, 0, travel_m))]
        return self.act(name, *channels, (HIPS, "translation", [0, seconds], ends))

    def nod(self, name, *degrees, seconds=1.0):
        turns = [self.local_turn(HIPS, (each, 0, 0)) for each in degrees]
        return self.act(name, (HIPS, "rotation", np.linspace(0, seconds, len(degrees)), turns))


def animate(drawing, name, *channels):
    """Each is a node, a path, times, values and perhaps an interpolation."""
    samplers = [
        {"input": drawing.accessor(times), "output": drawing.accessor(values), "interpolation": (*how, "LINEAR")[0]}
        for _, _, times, values, *how in channels
    ]
    targets = [{"sampler": i, "target": {"node": node, "path": path}} for i, (node, path, *_) in enumerate(channels)]
    drawing.add("animations", name=name, channels=targets, samplers=samplers)


def posed_by_the_book(glb, animation=None, seconds=0.0):
    """Every vertex of its first mesh, in the file's units."""
    end = 20 + int.from_bytes(glb[12:16], "little")
    gltf, binary = json.loads(glb[20:end]), glb[end + 8 :]

    def read(index):
        accessor = gltf["accessors"][index]
        view = gltf["bufferViews"][accessor["bufferView"]]
        kind = np.dtype({5121: "u1", 5123: "u2", 5126: "f4"}[accessor["componentType"]])
        width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}[accessor["type"]]
        start, stride = view.get("byteOffset", 0) + accessor.get("byteOffset", 0), width * kind.itemsize
        return np.ndarray(
            (accessor["count"], width), kind, binary, start, (view.get("byteStride", stride), kind.itemsize)
        )

    nodes = gltf["nodes"]
    for played in (each for each in gltf.get("animations", ()) if each["name"] == animation):
        for channel in played["channels"]:
            keys, path = played["samplers"][channel["sampler"]], channel["target"]["path"]
            value = _keyed(read(keys["input"])[:, 0], read(keys["output"]), keys.get("interpolation"), path, seconds)
            nodes[channel["target"]["node"]][path] = value

    def world(index):
        node = nodes[index]
        turn = Rotation.from_quat(node.get("rotation", (0, 0, 0, 1)))
        local = _matrix(node.get("translation", 0), turn, node.get("scale", 1))
        return next((world(i) @ local for i, each in enumerate(nodes) if index in each.get("children", ())), local)

    skin, attributes = gltf["skins"][0], gltf["meshes"][0]["primitives"][0]["attributes"]
    binds = read(skin["inverseBindMatrices"]).reshape(-1, 4, 4)
    matrices = [world(joint) @ bind.T for joint, bind in zip(skin["joints"], binds, strict=True)]
    vertices = zip(*(read(attributes[name]) for name in ("POSITION", "JOINTS_0", "WEIGHTS_0")), strict=True)
    return np.array(
        [
            sum(weight * matrices[joint] @ (*point, 1) for joint, weight in zip(joints, weights, strict=True))[:3]
            for point, joints, weights in vertices
        ]
    )


def drawn(mesh, bones, instance):
    """Where the vertex shader puts each vertex, in the model's own space."""
    vertices, first = mesh.vertices, int(instance["pose"])
    shared = vertices["weights"].any(axis=1)[:, None]
    joints = np.where(shared, vertices["joints"], vertices["bone"][:, None]).astype(int)
    weights = np.where(shared, vertices["weights"] / 255, 0.25)
    return np.einsum("nk,nkij,nj->ni", weights, bones[first + joints], np.insert(vertices["position"], 3, 1, axis=1))


def furthest_apart(points, others):
    return max(KDTree(points).query(others)[0].max(), KDTree(others).query(points)[0].max())


def _keyed(times, values, interpolation, path, seconds):
    seconds = min(max(seconds, times[0]), times[-1])
    if interpolation == "STEP":
        return values[times <= seconds][-1].copy()
    if interpolation == "CUBICSPLINE":
        key = min((times <= seconds).sum(), len(times) - 1) - 1
        _, start, leaving, arriving, end, _ = values[3 * key : 3 * key + 6]
        return CubicHermiteSpline(times[key : key + 2], [start, end], [leaving, arriving])(seconds)
    if path == "rotation":
        return Slerp(times, Rotation.from_quat(values.copy()))(seconds).as_quat()
    return [np.interp(seconds, times, column) for column in values.T]


def _matrix(place, turn, scale):
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn.as_matrix() * scale, place
    return matrix


def _parent(node):
    return ARMATURE if node == HIPS else HIPS
