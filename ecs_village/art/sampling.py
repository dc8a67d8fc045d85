"""Textures without a graphics card: for icons, sprites, maps and the colour of a whole triangle."""

import numpy as np

from ecs_village.art.mesh import Mesh, Texture, Wrap
from ecs_village.core.arrays import Array

_BYTES = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_BYTES <= 0.04045, _BYTES / 12.92, ((_BYTES + 0.055) / 1.055) ** 2.4)
_SPREAD = np.array([(2, 2, 2), (4, 1, 1), (1, 4, 1), (1, 1, 4), (1, 2.5, 2.5), (2.5, 1, 2.5), (2.5, 2.5, 1)]) / 6
"""Points all over a triangle."""
_MOST_FACETS = 30_000


def sample(texture: Texture, uv: Array) -> Array:
    """Linear colour and alpha."""
    pixels = texture.picture.pixels
    column, row = (
        np.clip(_wrapped(uv[..., axis], wrap) * len(pixels), 0, len(pixels) - 1).astype(np.intp)
        for axis, wrap in enumerate(texture.wrap)
    )
    texels = pixels[row, column]
    return np.concatenate([_LINEAR[texels[..., :3]], _BYTES[texels[..., 3:]]], axis=-1)


def average(texture: Texture, uv: Array) -> Array:
    """The colour of each triangle, from the `uv` of its three corners. Holes do not count."""
    texels = sample(texture, _SPREAD @ uv)
    weights = (texels[..., 3:] >= texture.cutoff) + 1e-3
    colors: Array = (texels[..., :3] * weights).sum(axis=1) / weights.sum(axis=1)
    return colors


def faceted(mesh: Mesh, across: int) -> Array:
    """Its vertices, with whatever is textured cut into plain facets, of which about so many would span it."""
    if not mesh.textures:
        return mesh.vertices
    triangles = mesh.vertices.reshape(-1, 3)
    longest = float(np.subtract(mesh.high, mesh.low).max()) / across
    while True:
        edges = np.linalg.norm(triangles["position"] - np.roll(triangles["position"], -1, axis=1), axis=2)
        large = (triangles["texture"][:, 0] > 0) & (edges.max(axis=1) > longest)
        if not large.any() or len(triangles) + large.sum() > _MOST_FACETS:
            break
        triangles = np.concatenate([triangles[~large], *_halves(triangles[large], edges[large].argmax(axis=1))])
    triangles, solid = triangles.copy(), np.ones(len(triangles), bool)
    for number, texture in enumerate(mesh.textures, 1):
        own = triangles["texture"][:, 0] == number
        texels = sample(texture, triangles["uv"][own].mean(axis=1))
        triangles["color"][own] = triangles["stain"][own] * texels[:, None, :3]
        solid[own] = texels[:, 3] >= texture.cutoff
    vertices: Array = triangles[solid].ravel()
    return vertices


def _halves(triangles: Array, edge: Array) -> tuple[Array, Array]:
    first = np.take_along_axis(triangles, (edge[:, None] + np.arange(3)) % 3, axis=1)
    second = first.copy()
    for name in ("position", "normal", "uv", "stain", "shade"):
        first[name][:, 1] = second[name][:, 0] = first[name][:, :2].mean(axis=1)
    return first, second


def _wrapped(share: Array, wrap: Wrap) -> Array:
    wrapped: Array = share if wrap is Wrap.CLAMP else share % 1 if wrap is Wrap.REPEAT else 1 - abs(share % 2 - 1)
    return wrapped
