"""The full map's land: a wash of colour on parchment, and the woods, peaks and trails that are inked over it."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from PIL import Image, ImageFilter

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array
from ecs_village.sim.harvest import HarvestBlock
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Surface, Terrain, fields_at, half_size, heights_at
from ecs_village.sim.things import Thing
from ecs_village.view.overlay import Picture

PAPER = 233, 216, 176
SIGNS = "round_tree", "pointed_tree", "peak", "peak_light"
_SEPIA, _RIM = (104, 76, 48), (229, 210, 168)
_SHORE, _SHALLOW, _DEEP = (62, 104, 122), (166, 208, 206), (112, 170, 192)
_ROCK, _LIT_ROCK = (0.62, 0.55, 0.47), (0.95, 0.91, 0.82)
_CONTOUR_M = 8.0
_PEAKS_FROM_M = 55.0
_TREES_A_HECTARE = 60


def tinted(image: Image.Image, color: tuple[int, int, int], share: Array) -> None:
    image.paste(color, mask=Image.fromarray((np.clip(share, 0, 1) * 255).astype(np.uint8)))


def _blotches(side: int, count: int) -> Image.Image:
    grain = np.random.default_rng(count).integers(0, 256, (count, count), np.uint8)
    return Image.fromarray(grain).resize((side, side), Image.Resampling.BICUBIC)


def _tree_looks(assets: Assets, scenery: Scenery) -> Array:
    """For each kind, a size, an index into SIGNS and a colour. What is not a tree has no size."""
    looks = np.zeros((len(scenery.kinds), 5))
    for index, kind in enumerate(scenery.kinds):
        thing = assets.content.get(Thing, kind)
        harvest = thing.block(HarvestBlock)
        if harvest and harvest.falls and len(vertices := assets.mesh(thing.model, 1).vertices):
            x, y, _ = vertices["position"].T
            pointed = abs(x[y >= np.quantile([y.min(), y.max()], 0.75)]).max() < abs(x).max() * 0.55
            color = np.median(vertices["color"], 0) ** (1 / 2.2) * 0.75 + np.array(PAPER) / 255 * 0.2
            looks[index] = 1.25, pointed, *color
    return looks


class Parchment:
    def __init__(self, assets: Assets, terrain: Terrain, scenery: Scenery) -> None:
        self._terrain, self._scenery, self._looks = terrain, scenery, _tree_looks(assets, scenery)
        colors = [
            np.mean([assets.color(color) for color in assets.content.get(Surface, each).colors], 0)
            for each in terrain.surfaces
        ]
        painter = ThreadPoolExecutor(1, "map")
        self._painted = painter.submit(self._paint, np.array(colors))
        painter.shutdown(wait=False)
        self._chart: Array | None = None
        self._picture = Picture(np.zeros((1, 1, 4), np.uint8))
        self._stamps: dict[float, Array] = {}

    def _paint(self, colors: Array) -> tuple[Image.Image, Image.Image]:
        """The land, and the paper that covers it. A ghost of the land shows through, to tempt the rider on."""
        side = len(self._terrain.heights)
        paper = Image.new("RGB", (side, side), PAPER)
        paper.paste((214, 190, 142), mask=_blotches(side, 26).point(lambda value: value // 4))
        land = self._wash(paper, colors)
        cover = Image.blend(paper, land, 0.12)
        # The outermost pixels are stretched over whatever lies beyond the land, so they must be all alike.
        rim = np.clip(1.1 - np.minimum(np.arange(side), np.arange(side)[::-1]) / (side * 0.06), 0, 1).astype(np.float32)
        for each in (land, cover):
            tinted(each, _RIM, np.maximum(rim, rim[:, None]))
        return land.convert("RGBA"), cover.convert("RGBA")

    def _wash(self, paper: Image.Image, colors: Array) -> Image.Image:
        terrain = self._terrain
        land = Image.fromarray(terrain.surface.astype(np.uint8))
        land.putpalette((colors * 255).astype(np.uint8).tobytes())
        land = Image.blend(land.convert("RGB").filter(ImageFilter.BoxBlur(2)), paper, 0.56)
        height = terrain.heights - np.float32(terrain.water_level)
        south, east = np.gradient(height, np.float32(terrain.cell_m))
        slope = np.sqrt(south * south + east * east) + np.float32(1e-3)
        tinted(land, _SEPIA, np.minimum(-(east + south) * 0.5, 0.2))
        tinted(land, (255, 250, 222), np.minimum((east + south) * 0.7, 0.3))
        levels = height / _CONTOUR_M
        to_contour = abs(levels - np.rint(levels)) * _CONTOUR_M / slope
        tinted(land, _SEPIA, (1 - to_contour / 2) * 0.3 * (height > _CONTOUR_M / 2) * (slope < 0.45))
        tinted(land, _SHALLOW, -height * 8)
        tinted(land, _DEEP, -height / 6)
        wet = Image.fromarray((height < 0).astype(np.uint8) * 255).filter(ImageFilter.BoxBlur(1))
        land.paste(_SHORE, mask=wet.point(lambda value: 230 - abs(value - 128) * 230 // 127))
        return land

    def picture(self, chart: Array) -> Picture:
        """With bare paper wherever the chart is still covered."""
        if chart is not self._chart:
            (land, cover), side = self._painted.result(), len(chart) * 3
            known = Image.fromarray(chart.astype(np.uint8) * 255).filter(ImageFilter.BoxBlur(1))
            soft = np.asarray(known.resize((side, side), Image.Resampling.BILINEAR), np.int16)
            soft = soft + np.asarray(_blotches(side, len(chart) * 2 // 3)) // 3 - 42
            mask = Image.fromarray(np.clip((soft - 80) * 4, 0, 255).astype(np.uint8))
            sheet = Image.composite(land, cover, mask.resize(land.size, Image.Resampling.BILINEAR))
            self._chart, self._picture = chart, Picture(np.asarray(sheet))
        return self._picture

    def stamps(self, apart_m: float) -> Array:
        """From north to south: x, z, size as a share of `apart_m`, an index into SIGNS, and a colour."""
        if apart_m not in self._stamps:
            rows = np.concatenate([self._woods(apart_m), self._peaks(apart_m)])
            self._stamps[apart_m] = rows[np.argsort(rows[:, 1], kind="stable")]
        return self._stamps[apart_m]

    def _woods(self, apart_m: float) -> Array:
        scenery, looks = self._scenery, self._looks
        trees = np.flatnonzero(scenery.standing & (looks[scenery.kind, 0] > 0))
        x, z = scenery.position[trees][:, ::2].T
        rows = np.floor(z / apart_m)
        columns = x / apart_m + rows / 2
        central = np.argsort(abs(columns % 1 - 0.5) + abs(z / apart_m - rows - 0.5))
        _, first, counts = np.unique((rows * 4096 + np.floor(columns))[central], return_index=True, return_counts=True)
        chosen = central[first[counts > _TREES_A_HECTARE * apart_m**2 / 10_000]]
        return np.column_stack([x[chosen], z[chosen], looks[scenery.kind[trees[chosen]]]])

    def _peaks(self, apart_m: float) -> Array:
        terrain, step = self._terrain, apart_m * 2
        axis = np.arange(step / 2 - half_size(terrain), half_size(terrain) - step / 2, step)
        x, z = (each.ravel() for each in np.meshgrid(axis, axis))
        x, z = np.array([x, z]) + np.random.default_rng(0).uniform(-0.35, 0.35, (2, len(x))) * step
        height = heights_at(terrain, x, z) - terrain.water_level
        high = (height > _PEAKS_FROM_M) & (fields_at(terrain, terrain.clearance, x, z) < 0)
        places = np.column_stack([x, z, 2.2 + np.minimum(height / 160, 1.6)])[high]
        return np.concatenate(
            [np.column_stack([places, np.tile(look, (len(places), 1))]) for look in ((2, *_ROCK), (3, *_LIT_ROCK))]
        )
