"""What `model check` says of a file."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ecs_village.art.gltf.armature import Armature
from ecs_village.art.gltf.geometry import Geometry, geometry_of
from ecs_village.art.models.moving import named_takes
from ecs_village.packs.files import PackFile

_HEAVY_TRIANGLES = 8_000


class Report(NamedTuple):
    triangles: int
    size: list[float]
    """Along x, y and z, in the file's units."""
    clips: list[str]
    textures: int
    nodes: list[str]
    """The names of those that have a mesh."""
    warnings: list[str]
    advice: list[str]
    bones: list[str]
    plays: dict[str, str]
    """The game's name for each animation, unless `clips` says otherwise."""


def report_on(file: PackFile) -> Report:
    """Raises `GltfError`."""
    geometry = geometry_of(file)
    gltf, armature = geometry.document.gltf, Armature(geometry, np.eye(4))
    return Report(
        geometry.triangles,
        [float(f"{side:.5g}") for side in geometry.high - geometry.low],
        [animation.name or f"clip{index}" for index, animation in enumerate(gltf.animations)],
        len({texture.picture for texture in geometry.textures}),
        [name for node in np.unique(geometry.owners) if (name := gltf.nodes[node].name)],
        [*geometry.warnings, *armature.warnings],
        list(_advice(geometry, posixpath.basename(file.name))),
        armature.names[1:],
        {name: take.name for name, take in named_takes(armature, {}).items()},
    )


def _advice(geometry: Geometry, name: str) -> Iterator[str]:
    wide, tall, deep = size = geometry.high - geometry.low
    fit = "height: 2" if tall > 0.01 * size.max() else "scale: 2"
    how = f'define it in models/ as {{file: "{name}", {fit}}}'
    yield f"A unit is a metre, and a villager is about 1.8 tall. To resize it, {how}"
    x, _, z = (geometry.low + geometry.high) / 2
    if np.hypot(x, z) > 0.5 * max(wide, deep):
        offset = f"offset: [{-x + 0.0:.3g}, 0, {-z + 0.0:.3g}]"
        yield f'It lies to one side of its origin. At scale 1, "{offset}" would centre it.'
    if geometry.foot < 0:
        yield 'It reaches below its origin, so it is lifted onto the ground. "grounded: false" leaves it sunk.'
    if geometry.triangles > _HEAVY_TRIANGLES:
        yield f"More than {_HEAVY_TRIANGLES:,} triangles will be slow for anything that there are many of."
