"""Small pictures of models, which stand in for them far away at the cost of one vertex each."""

import math
from collections.abc import Sequence
from functools import lru_cache

import moderngl
import numpy as np
from PIL import Image, ImageDraw

from ecs_village.art.mesh import Mesh
from ecs_village.art.sampling import faceted
from ecs_village.core.arrays import Array
from ecs_village.render.shaders import Unit

SPRITE_PX = 48


class Sprites:
    def __init__(self, ctx: moderngl.Context, meshes: Sequence[Mesh]) -> None:
        columns = math.isqrt(len(meshes)) + 1
        sheet = Image.new("RGBA", (columns * SPRITE_PX,) * 2)
        self.sources: Array = np.zeros((len(meshes), 3), np.float32)
        """For each mesh: its picture's column and row, and the side of the square it shows in metres."""
        for index, mesh in enumerate(meshes):
            row, column = divmod(index, columns)
            side_m = max(mesh.high[1], 2 * mesh.high[0], -2 * mesh.low[0], 0.01)
            sheet.paste(_from_the_front(mesh, side_m), (column * SPRITE_PX, row * SPRITE_PX))
            self.sources[index] = column, row, side_m
        self._texture = ctx.texture(sheet.size, 4, sheet.tobytes())
        self._texture.filter = (moderngl.NEAREST, moderngl.NEAREST)

    def use(self) -> None:
        self._texture.use(Unit.SPRITES)


@lru_cache(maxsize=256)
def _from_the_front(mesh: Mesh, side_m: float) -> Image.Image:
    """The square root of linear colour. Alpha is 0 around it, and otherwise how far a facet is turned right."""
    triangles = faceted(mesh, SPRITE_PX // 2).reshape(-1, 3)
    triangles = triangles[triangles["normal"][:, 0, 2] > 0]
    triangles = triangles[triangles["position"][..., 2].sum(axis=1).argsort()]
    normal = triangles["normal"][:, 0]
    color = (triangles["color"] * triangles["shade"][..., None]).mean(axis=1) * (0.85 + 0.4 * normal[:, 1:2])
    paint = np.column_stack([np.sqrt(color), 0.5 + 0.7 * normal[:, 0]])
    corners = (triangles["position"][..., :2] / side_m * (1, -1) + (0.5, 1)) * (SPRITE_PX - 1)
    picture = Image.new("RGBA", (SPRITE_PX, SPRITE_PX))
    pen = ImageDraw.Draw(picture)
    for points, fill in zip(corners.reshape(-1, 6), np.clip(paint * 255, 1, 255).astype(int), strict=True):
        pen.polygon(points.tolist(), tuple(fill.tolist()))
    return picture
