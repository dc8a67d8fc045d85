"""All that a file shows, as one array of the game's vertices."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakValueDictionary

import numpy as np

from ecs_village.art.gltf.cards import card_of, is_card
from ecs_village.art.gltf.document import Document, open_document
from ecs_village.art.gltf.materials import MAX_TEXTURES, Paint, paints_of
from ecs_village.art.gltf.omissions import omissions
from ecs_village.art.gltf.primitives import TRIANGLES, Corners, Placed, triangle_count
from ecs_village.art.gltf.spec import GltfError
from ecs_village.art.mesh import MAX_TRIANGLES, Texture
from ecs_village.core.arrays import Array, frozen
from ecs_village.core.numerics import connected_components, sparse
from ecs_village.packs.files import PackFile

MAX_PRIMITIVES = 2_000
"""Counting each once for every node that shows it."""
_SUNK_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Geometry:
    """In the file's units, with its nodes at rest. Each array has a row for each vertex."""

    document: Document
    vertices: Array
    nodes: Array
    """The four nodes that carry it, heaviest first."""
    weights: Array
    owners: Array
    """The node whose mesh it is part of."""
    bare: Array
    """Whether the file gives it no colour."""
    textures: tuple[Texture, ...]
    triangles: int
    """As the file counts them, without the backs of those that have two sides."""
    low: Array
    high: Array
    warnings: tuple[str, ...]

    @property
    def foot(self) -> float:
        """The height that belongs on the ground. Kits sink things a little on purpose, so that slopes show no gap."""
        low, high = float(self.low[1]), float(self.high[1])
        return 0.0 if -_SUNK_SHARE * (high - low) <= low <= 0 else low


_known: WeakValueDictionary[Document, Geometry] = WeakValueDictionary()
_latest: deque[Geometry] = deque(maxlen=4)
"""Keeps those that no model holds yet."""


def geometry_of(file: PackFile) -> Geometry:
    """Raises `GltfError`."""
    document = open_document(card_of(file) if is_card(file) else file)
    if (geometry := _known.get(document)) is None:
        geometry = _known[document] = _read(document)
        _latest.append(geometry)
    return geometry


def _read(document: Document) -> Geometry:
    shown = list(_shown(document))
    drawn = [each for each in shown if _has_triangles(document, each)]
    count = sum(triangle_count(document, each.primitive) for each in drawn)
    if count > MAX_TRIANGLES:
        raise GltfError("", f"it has {count:,} triangles, and a model may have {MAX_TRIANGLES:,} at most; decimate it")
    used = {each.primitive.material for each in drawn if each.primitive.material is not None}
    paints = paints_of(document, sorted(used))
    textures = tuple(dict.fromkeys(paint.layer.texture for paint in paints.values() if paint.layer))
    if len(textures) > MAX_TEXTURES:
        raise GltfError("textures", f"a model may use {MAX_TEXTURES} textures at most")

    parts: list[tuple[Corners, Paint | None]] = []
    for each in drawn:
        paint = None if each.primitive.material is None else paints[each.primitive.material]
        if not (paint and paint.unseen):
            corners = Corners(document, each)
            corners.paint(paint, textures.index(paint.layer.texture) + 1 if paint and paint.layer else 0)
            parts.append((corners, paint))
    if not parts:
        raise GltfError("", "it shows no triangles; export it again with its meshes selected and visible")
    vertices, carried = _faces(parts)
    if not len(vertices):
        raise GltfError("", "none of its triangles has any area")
    carried = frozen(carried)
    return Geometry(
        document,
        frozen(vertices),
        carried["nodes"],
        carried["weights"],
        carried["owner"],
        carried["bare"],
        textures,
        count,
        vertices["position"].min(axis=0).astype(float),
        vertices["position"].max(axis=0).astype(float),
        tuple(omissions(document.gltf, [each.primitive for each in shown], paints)),
    )


def _shown(document: Document) -> Iterator[Placed]:
    count = 0
    for node in document.order:
        if (mesh := document.gltf.nodes[node].mesh) is not None:
            for index, primitive in enumerate(document.gltf.meshes[mesh].primitives):
                if (count := count + 1) > MAX_PRIMITIVES:
                    raise GltfError("", f"it may show {MAX_PRIMITIVES:,} primitives at most; join its objects")
                yield Placed(node, primitive, f"meshes[{mesh}].primitives[{index}]")


def _has_triangles(document: Document, placed: Placed) -> bool:
    primitive = placed.primitive
    if "POSITION" not in primitive.attributes:
        raise GltfError(placed.where, "it has no POSITION")
    return primitive.mode >= TRIANGLES and triangle_count(document, primitive) > 0


def _faces(parts: list[tuple[Corners, Paint | None]]) -> tuple[Array, Array]:
    """Wound the right way, each with a normal, and with a back wherever one could be seen."""
    vertices = np.concatenate([corners.vertices for corners, _ in parts]).reshape(-1, 3)
    carried = np.concatenate([corners.carried for corners, _ in parts]).reshape(-1, 3)
    mirrored = np.concatenate([corners.inside_out for corners, _ in parts])
    vertices[mirrored], carried[mirrored] = vertices[mirrored, ::-1], carried[mirrored, ::-1]

    a, b, c = vertices["position"].astype(float).transpose(1, 0, 2)
    facing = np.cross(b - a, c - a)
    area = np.linalg.norm(facing, axis=1, keepdims=True)
    given = vertices["normal"].any(axis=2, keepdims=True)
    vertices["normal"] = np.where(given, vertices["normal"], (facing / np.maximum(area, 1e-100))[:, None])

    counts = [len(corners.inside_out) for corners, _ in parts]
    two_sided = np.repeat([bool(paint and paint.two_sided) for _, paint in parts], counts)
    holed = np.repeat([bool(paint and paint.layer and paint.layer.texture.cutoff) for _, paint in parts], counts)
    real = area[:, 0] > 0
    if (two_sided := two_sided & real).any() and (solid := real & ~holed).any():
        # Blender marks everything as two-sided, which would double the cost of most models.
        two_sided[solid] &= ~_sealed(vertices["position"][solid].astype(float))
    backs = vertices[two_sided, ::-1]
    backs["normal"] *= -1
    return (
        np.concatenate([vertices[real], backs]).ravel(),
        np.concatenate([carried[real], carried[two_sided, ::-1]]).ravel(),
    )


def _sealed(triangles: Array) -> Array:
    """Whether each is part of a closed surface that faces outwards."""
    points, corners = np.unique(triangles.reshape(-1, 3) + 0.0, axis=0, return_inverse=True)
    start = corners.reshape(-1, 3)
    end = np.roll(start, -1, axis=1)
    joined = sparse.coo_array((np.ones(start.size), (start.ravel(), end.ravel())), (len(points),) * 2)
    surface = connected_components(joined, directed=False)[1][start[:, 0]]
    loose = ~np.isin(start * len(points) + end, end * len(points) + start).all(axis=1)
    volume = np.bincount(surface, np.linalg.det(triangles - points.mean(axis=0)))
    sealed: Array = ((np.bincount(surface, loose) == 0) & (volume > 0))[surface]
    return sealed
