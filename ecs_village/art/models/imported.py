"""A glTF file as a piece of a model: fitted, placed, styled, and thinned for the distance."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ecs_village.art.gltf.geometry import Geometry, geometry_of
from ecs_village.art.gltf.primitives import turned_normals
from ecs_village.art.gltf.spec import GltfError
from ecs_village.art.mesh import Texture
from ecs_village.art.models.parts import Blueprint, Part
from ecs_village.art.models.reading import ModelError, Reader, placement
from ecs_village.art.models.style import Style
from ecs_village.core.arrays import Array, Vec3
from ecs_village.packs.problems import quoted, suggestion

_CELLS = (0, 44, 18)
"""By level: corners are merged on a grid with this many cells along the model's longest side."""
_FEW_TRIANGLES = 100
_LIKELY_M = (0.02, 40.0)


class Import(NamedTuple):
    geometry: Geometry
    matrix: Array
    """3 by 4, from the file to the model."""
    style: Style
    chosen: Array
    """Which of the geometry's vertices this piece is."""
    bones: Array | None = None
    """For each node, the bone of the model's rig that moves it."""

    def points(self) -> Array:
        points: Array = self.geometry.vertices["position"][self.chosen] @ self.matrix[:, :3].T + self.matrix[:, 3]
        return points


def opened(blueprint: Blueprint) -> Geometry:
    assert blueprint.file
    try:
        return geometry_of(blueprint.file)
    except GltfError as error:
        raise ModelError(("file",), f"{blueprint.file.name}: {error}") from None


def cautions(blueprint: Blueprint) -> Iterator[str]:
    """What is left out of a file that loads, and whether it seems to need fitting."""
    geometry = opened(blueprint)
    yield from geometry.warnings
    longest = float((geometry.high - geometry.low).max())
    if not (blueprint.scale or blueprint.height or _LIKELY_M[0] <= longest <= _LIKELY_M[1]):
        yield f'it would be {longest:.3g} m long; give the model a "height" or a "scale"'


def fitting(blueprint: Blueprint, geometry: Geometry) -> Array:
    """The 4 by 4 matrix from the file's space to the model's."""
    scale, tall = blueprint.scale or 1.0, float(geometry.high[1] - geometry.low[1])
    if blueprint.height:
        if tall <= 1e-6 * float((geometry.high - geometry.low).max()):
            raise ModelError(("height",), 'the file is flat, so it has no height to fit; give a "scale"')
        scale = blueprint.height / tall
    x, y, z = blueprint.offset
    lift = -geometry.foot * scale if blueprint.grounded else 0.0
    return placement((x, y + lift, z), (0.0, blueprint.turn, 0.0), (scale, scale, scale))


def styled_nodes(
    blueprint: Blueprint,
    geometry: Geometry,
    read: Reader,
    outer: Style,
    restyled: Callable[[Part, Reader, Array, Style], Style],
) -> Iterator[tuple[Style, Array]]:
    """Each style that the blueprint's `nodes` bring about, and which vertices have it."""
    if not blueprint.nodes:
        yield outer, np.ones(len(geometry.owners), bool)
        return
    document = geometry.document
    names = {node: document.gltf.nodes[node].name or "" for node in document.order}
    known, keys = {name.lower() for name in names.values()}, {key.lower(): key for key in blueprint.nodes}
    for key in blueprint.nodes:
        if key.lower() not in known:
            raise ModelError(("nodes", key), f"the file has no object {quoted(key)}{suggestion(key, names.values())}")
    styles: dict[int, Style | None] = {}
    for node, name in names.items():
        style = styles.get(document.parents[node], outer)
        if style and (written := keys.get(name.lower())) is not None:
            look = blueprint.nodes[written]
            part = Part.model_construct(spin=look.spin, glow=look.glow, sway=look.sway, dye=look.dye, bone=look.bone)
            at = Reader(read.values, ("nodes", written))
            style = None if look.hidden else restyled(part, at, document.world[node], style)
        styles[node] = style
    for style in dict.fromkeys(styles.values()):
        chosen = np.isin(geometry.owners, [node for node, own in styles.items() if own == style])
        if style and chosen.any():
            yield style, chosen


def imported_vertices(piece: Import, color: Vec3, textures: tuple[Texture, ...], level: int, size_m: float) -> Array:
    """`color` is for what the file leaves bare, and `textures` are those of the whole model."""
    geometry, style, chosen = piece.geometry, piece.style, piece.chosen
    vertices: Array = geometry.vertices[chosen]
    vertices["position"] = piece.points()
    vertices["normal"] = turned_normals(vertices["normal"], piece.matrix[:, :3])
    vertices["texture"] = np.array([0, *(textures.index(each) + 1 for each in geometry.textures)])[vertices["texture"]]
    bare, height = geometry.bare[chosen], vertices["position"][:, 1]
    vertices["color"][bare] = vertices["stain"][bare] = color
    vertices["shade"] = np.interp(height, (height.min(), height.max() + 1e-6), style.shade)
    for name in ("glow", "sway", "bone", "spin", "dye"):
        if value := getattr(style, name):
            vertices[name] = value
    if piece.bones is not None:
        _bind(vertices, piece.bones[geometry.nodes[chosen]], geometry.weights[chosen])
    triangles = vertices.reshape(-1, 3)
    if np.linalg.det(piece.matrix[:, :3]) < 0:
        triangles = triangles[:, ::-1].copy()
    if style.normals == "up":
        triangles["normal"] = (0, 1, 0)
    coarseness = level - (style.levels or (0,))[0]
    if coarseness > 0 and len(triangles) > _FEW_TRIANGLES:
        triangles = _thinned(triangles, size_m / _CELLS[coarseness])
    return triangles.ravel()


def _bind(vertices: Array, bones: Array, weights: Array) -> None:
    vertices["bone"], vertices["joints"] = bones[:, 0], bones
    shares = np.rint(weights * 255).astype(int)
    shares[:, 0] += 255 - shares.sum(axis=1)
    shared = ((bones != bones[:, :1]) & (shares > 0)).any(axis=1)
    vertices["weights"][shared] = shares[shared]


def _thinned(triangles: Array, cell_m: float) -> Array:
    """Moves all the corners in a cell to one of them, and drops the triangles that this flattens or doubles."""
    vertices = triangles.ravel().copy()
    points = vertices["position"].astype(float)
    x, y, z = ((points - points.min(axis=0)) / cell_m + 0.5).astype(np.int64).T
    # Corners on different bones stay apart, or one leg would be webbed to the other.
    cells = np.unique(((x << 10 | y) << 10 | z) << 8 | vertices["bone"], return_inverse=True)[1]
    # The outermost corner is the one kept, so that the model does not shrink.
    order = np.lexsort((-np.linalg.norm(points - points.mean(axis=0), axis=1), cells))
    kept = order[np.searchsorted(cells[order], cells)]
    for name in ("position", "joints", "weights"):
        vertices[name] = vertices[name][kept]
    a, b, c = corners = cells.reshape(-1, 3).T
    whole = np.flatnonzero((a != b) & (b != c) & (c != a))
    if not len(whole):
        return triangles
    from_least = np.take_along_axis(corners, (corners.argmin(axis=0) + np.arange(3)[:, None]) % 3, axis=0)
    unique = np.unique(from_least.T[whole], axis=0, return_index=True)[1]
    thinned: Array = vertices.reshape(-1, 3)[whole[np.sort(unique)]]
    return thinned
