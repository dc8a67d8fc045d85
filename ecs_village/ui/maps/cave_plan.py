"""A cave's floor plan: inked on parchment for the full map, and pale on dark for the minimap."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageFilter

from ecs_village.art.assets import Assets
from ecs_village.art.vault import Vault
from ecs_village.core.arrays import Array
from ecs_village.sim.areas import area_of
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain
from ecs_village.ui.maps.parchment import PAPER, Parchment, tinted
from ecs_village.ui.play import Play
from ecs_village.view.overlay import Picture
from ecs_village.view.underground import vault_of

_SIDE = 900
_FLOOR, _WALL, _HATCH = (250, 242, 216), (62, 46, 34), (140, 114, 82)
_POOL = 122, 178, 200
_UNSEEN, _ROCK, _DIM_FLOOR, _DIM_PATH, _DIM_POOL = (
    (20, 20, 32),
    (58, 56, 76),
    (164, 152, 144),
    (200, 184, 156),
    (72, 142, 190),
)


class CavePlan(Parchment):
    def __init__(self, assets: Assets, vault: Vault, scenery: Scenery) -> None:
        self._vault, terrain = vault, vault.terrain
        super().__init__(assets, terrain, scenery)
        self._small = Image.new("RGBA", vault.wall_m.shape, (*_ROCK, 255))
        tinted(self._small, _DIM_FLOOR, vault.wall_m + 0.5)
        tinted(self._small, _DIM_PATH, terrain.trail / FIELD_STEPS_PER_M + 0.5)
        tinted(self._small, _DIM_POOL, (terrain.water_level - terrain.heights) * 3)
        tinted(self._small, _UNSEEN, -vault.wall_m / 4 - 0.5)
        self._shown: tuple[Array, Picture] | None = None

    def _paint(self, colors: Array) -> tuple[Image.Image, Image.Image]:
        def enlarged(field: Array) -> Array:
            return np.asarray(
                Image.fromarray(field.astype(np.float32)).resize((_SIDE, _SIDE), Image.Resampling.BICUBIC)
            )

        terrain, paper = self._vault.terrain, Image.new("RGBA", (_SIDE, _SIDE), (*PAPER, 255))
        wall_m, depth, land = (
            enlarged(self._vault.wall_m),
            enlarged(terrain.water_level - terrain.heights),
            paper.copy(),
        )
        stripes = abs(np.add.outer(np.arange(_SIDE), np.arange(_SIDE)) % 6 - 3).astype(np.float32) / 3
        tinted(land, _HATCH, np.clip(1 + wall_m / 5, 0, 1) * (0.25 + 0.75 * stripes**2))
        tinted(land, _FLOOR, wall_m * 3)
        tinted(land, _POOL, depth * 6)
        tinted(land, _WALL, 2 - abs(wall_m) * 2.6)
        return land, paper

    def stamps(self, apart_m: float) -> Array:
        return np.zeros((0, 7))

    def small(self, chart: Array) -> Picture:
        """For the minimap: dark wherever the chart is still covered."""
        if not self._shown or self._shown[0] is not chart:
            size = self._small.size
            known = Image.fromarray(chart.astype(np.uint8) * 255).filter(ImageFilter.BoxBlur(0.6))
            picture = Image.new("RGBA", size, (*_UNSEEN, 255))
            picture.paste(self._small, mask=known.resize(size, Image.Resampling.BILINEAR))
            self._shown = chart, Picture(np.asarray(picture))
        return self._shown[1]


def parchment_of(assets: Assets, play: Play) -> Parchment:
    """Of the player's area."""
    world, area = play.world, area_of(play.world, play.player)
    terrain, scenery, vault = world.get(area, Terrain), world.get(area, Scenery), vault_of(world, area)

    def paint() -> Parchment:
        if vault:
            return CavePlan(assets, vault, scenery)
        return assets.picture_of(Parchment, terrain, scenery, lambda: Parchment(assets, terrain, replace(scenery)))

    return world.derived((Parchment, area), terrain, paint)
