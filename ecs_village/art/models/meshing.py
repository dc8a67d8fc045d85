"""Placed pieces to one array of vertices, all pieces at once."""

from functools import lru_cache

import numpy as np

from ecs_village.art.mesh import VERTEX, Mesh
from ecs_village.art.models.imported import imported_vertices
from ecs_village.art.models.layout import Layout, Piece, lay_out
from ecs_village.art.models.model import Model
from ecs_village.art.models.shapes import surface
from ecs_village.art.palette import srgb, to_linear
from ecs_village.core.arrays import Array, frozen
from ecs_village.packs.content import Content

_SMALLEST_SHARE = (0.0, 0.04, 0.12)
"""By level: a piece is dropped when it is smaller than this share of the model."""
_GROUND_SHADE_M = 1.2


def build_mesh(model: Model, content: Content, level: int) -> Mesh:
    layout = lay_out(model, content, model.seed)
    vertices, textures = np.zeros(0, VERTEX), tuple(layout.textures)
    if layout.pieces or layout.imports:
        breadths, size_m, top_m = _measure(layout)
        if layout.pieces and (pieces := _drawn(layout.pieces, breadths, size_m, level)):
            vertices = _vertices(pieces, content, level)
        if imports := [each for each in layout.imports if _within(each.style.levels or (0, level), level)]:
            colors = [to_linear(srgb(content, each.style.color)) for each in imports]
            made = (imported_vertices(*pair, textures, level, size_m) for pair in zip(imports, colors, strict=True))
            vertices = np.concatenate([vertices, *made])
        height = vertices["position"][:, 1]
        lit = np.clip(height / min(_GROUND_SHADE_M, 0.6 * top_m), 0, 1)
        vertices["shade"] *= model.ground_shade + (1 - model.ground_shade) * lit
        vertices["sway"] *= np.clip(height / top_m, 0, 1)
    positions = vertices["position"] if len(vertices) else np.zeros((1, 3))
    low, high = tuple(positions.min(axis=0).tolist()), tuple(positions.max(axis=0).tolist())
    carried = tuple(layout.spins), tuple(layout.lamps), tuple(layout.emitters)
    return Mesh(frozen(vertices), low, high, *carried, textures)


@lru_cache(maxsize=1)
def _measure(layout: Layout) -> tuple[Array, float, float]:
    """The side of a square as large as each piece looks; then the model's size and top, which all levels share."""
    breadths, corners = _breadths(layout.pieces) if layout.pieces else (np.zeros(0), np.zeros((0, 3)))
    corners = np.concatenate([corners, *(each.points() for each in layout.imports)])
    return breadths, float(np.ptp(corners, axis=0).max()), max(float(corners[:, 1].max()), 1e-3)


def _breadths(pieces: list[Piece]) -> tuple[Array, Array]:
    """With all their corners."""
    surfaces = [surface(piece.form) for piece in pieces]
    matrices = np.array([piece.matrix for piece in pieces])
    sides = np.sort(np.linalg.norm(matrices[:, :, :3], axis=1) * [each.extent for each in surfaces], axis=1)
    owner = np.repeat(np.arange(len(pieces)), [len(each.corners) for each in surfaces])
    corners = _placed(np.concatenate([each.corners for each in surfaces]), matrices[owner])
    return np.sqrt(sides[:, 1] * sides[:, 2]), corners


def _within(levels: tuple[int, int], level: int) -> bool:
    return levels[0] <= level <= levels[1]


def _drawn(pieces: list[Piece], breadths: Array, size_m: float, level: int) -> list[Piece]:
    # A model made only of small pieces, such as a heap, keeps its larger ones.
    smallest = min(_SMALLEST_SHARE[level] * size_m, 0.6 * breadths.max())

    def shows(piece: Piece, breadth: float) -> bool:
        if piece.style.levels is not None:
            return _within(piece.style.levels, level)
        # A lit window is what shows of a far house at night.
        return bool(piece.style.glow) or breadth >= smallest

    return [piece for piece, breadth in zip(pieces, breadths.tolist(), strict=True) if shows(piece, breadth)]


def _vertices(pieces: list[Piece], content: Content, level: int) -> Array:
    styles = [piece.style for piece in pieces]
    surfaces = [surface(piece.form, level - (piece.style.levels or (0,))[0]) for piece in pieces]
    matrices = np.array([piece.matrix for piece in pieces])
    seeds = np.array([piece.seed for piece in pieces], np.uint32)

    corner_owner, corner_number, first_corner = _owners([len(each.corners) for each in surfaces])
    corners = _placed(np.concatenate([each.corners for each in surfaces]), matrices[corner_owner])
    roughness_m = np.array([style.roughness_m for style in styles])
    if roughness_m.any():
        shifts = _noise(seeds[corner_owner, None], corner_number[:, None] * 4 + np.arange(3))
        corners += shifts * roughness_m[corner_owner, None]

    owner, number, _ = _owners([len(each.triangles) for each in surfaces])
    triangles = np.concatenate([each.triangles for each in surfaces]) + first_corner[owner, None]
    reflected = (np.linalg.det(matrices[:, :, :3]) < 0)[owner]
    triangles[reflected] = triangles[reflected, ::-1]
    a, b, c = corners[triangles.T]
    facing = np.cross(b - a, c - a)
    has_area = np.linalg.norm(facing, axis=1) > 1e-10
    triangles, facing, owner, number = triangles[has_area], facing[has_area], owner[has_area], number[has_area]

    by_piece = np.zeros(len(pieces), VERTEX)
    colors = {color: to_linear(srgb(content, color)) for color in {style.color for style in styles}}
    by_piece["color"] = [colors[style.color] for style in styles]
    for name in ("glow", "sway", "bone", "spin", "dye"):
        by_piece[name] = [getattr(style, name) for style in styles]
    vertices: Array = by_piece.take(np.repeat(owner, 3))
    vertices["position"] = corners[triangles.ravel()]
    vertices["normal"] = _normals(triangles, facing, np.array([style.normals for style in styles])[owner], len(corners))

    bottom, top = np.array([style.shade for style in styles])[owner].T[:, :, None]
    rise = np.concatenate([each.rise for each in surfaces])[triangles]
    mottle = 1 + np.array([style.mottle for style in styles])[owner] * _noise(seeds[owner], number * 4 + 3)
    vertices["shade"] = ((bottom + (top - bottom) * rise) * mottle[:, None]).ravel()
    return vertices


def _normals(triangles: Array, facing: Array, manner: Array, corner_count: int) -> Array:
    normals = np.repeat(facing[:, None], 3, axis=1)
    if (smooth := manner == "smooth").any():
        sums = np.zeros((corner_count, 3))
        np.add.at(sums, triangles[smooth], normals[smooth])
        blended = sums[triangles[smooth]]
        # The two sides of a blade cancel out.
        normals[smooth] = np.where(np.linalg.norm(blended, axis=2, keepdims=True) > 1e-10, blended, normals[smooth])
    normals[manner == "up"] = (0, 1, 0)
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    return normals.reshape(-1, 3)


def _owners(counts: list[int]) -> tuple[Array, Array, Array]:
    """For rows joined end to end: whose each is, its number within that owner, and where each owner starts."""
    owner = np.repeat(np.arange(len(counts)), counts)
    starts = np.cumsum(counts) - counts
    return owner, np.arange(len(owner)) - starts[owner], starts


def _placed(corners: Array, matrices: Array) -> Array:
    placed: Array = np.einsum("nij,nj->ni", matrices[:, :, :3], corners) + matrices[:, :, 3]
    return placed


def _noise(seeds: Array, numbers: Array) -> Array:
    """From -1 to 1. A hash in place of a generator, so that dropping one piece leaves the others as they were."""
    value = seeds + numbers.astype(np.uint32) * np.uint32(0x9E3779B1)
    value = (value ^ value >> 16) * np.uint32(0x7FEB352D)
    value = (value ^ value >> 15) * np.uint32(0x846CA68B)
    noise: Array = (value ^ value >> 16) / 2**31 - 1
    return noise
