"""Draws a seed from above, north up: python tools/valley_map.py --seed 7 --out map.png"""

from pathlib import Path

import numpy as np
import typer
from PIL import Image, ImageDraw

from ecs_village.app.content import load_base
from ecs_village.art.palette import srgb
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, to_world
from ecs_village.packs.content import Content
from ecs_village.sim.terrain import Surface, Terrain, fields_at, half_size, heights_at
from ecs_village.sim.things import Thing
from ecs_village.sim.valley import Landscape, Valley, generate


def draw(content: Content, valley: Valley, pixels: int, span_m: float = 0) -> Image.Image:
    """The whole valley, or `span_m` round the start. A red line marks the end of reachable ground."""
    terrain, scenery = valley.terrain, valley.scenery
    centre = valley.start[:2] if span_m else (0.0, 0.0)
    span_m = span_m or 2 * half_size(terrain)
    axis = np.linspace(-span_m / 2, span_m / 2, pixels)
    image = Image.fromarray(_ground(content, terrain, *np.meshgrid(axis + centre[0], axis + centre[1])))
    pen, zoom = ImageDraw.Draw(image), pixels / span_m

    def pixel(point: Point) -> Point:
        return (point[0] - centre[0]) * zoom + pixels / 2, (point[1] - centre[1]) * zoom + pixels / 2

    inks = ["#2c5a28", "#1d4636", "#3f7330"]
    for kind, (x, _, z), scale in zip(scenery.kind, scenery.position.tolist(), scenery.scale, strict=True):
        radius = content.get(Thing, scenery.kinds[kind]).radius
        ink, size_m = ("#55555c", radius) if radius > 0.6 else (inks[kind % len(inks)], 0.8 + 3 * radius)
        pen.circle(pixel((x, z)), size_m * float(scale) * zoom, fill=ink)
    for deck in terrain.decks:
        pen.polygon([pixel(corner) for corner in deck.shape.corners()], fill="#5b2d1a")
    arrow = [to_world(valley.start[:2], valley.start[2], (x / zoom, z / zoom)) for x, z in ((-4, 0), (4, 0), (0, 13))]
    pen.polygon([pixel(corner) for corner in arrow], fill="red")
    return image


def _ground(content: Content, terrain: Terrain, x: Array, z: Array) -> Array:
    def color(surface: str) -> Array:
        return np.mean([srgb(content, one) for one in content.get(Surface, surface).colors], axis=0)

    last = len(terrain.heights) - 1
    row, column = (np.clip(np.rint(at / terrain.cell_m + last / 2), 0, last).astype(int) for at in (z, x))
    colors = np.array([color(surface) for surface in terrain.surfaces])[terrain.surface[row, column]]
    colors[fields_at(terrain, terrain.trail, x, z) > 0] = color(terrain.trail_surface)
    heights = heights_at(terrain, x, z)
    south, east = np.gradient(heights, x[0, 1] - x[0, 0])
    colors *= np.clip(0.3 + (0.7 + 0.9 * (south + east)) / np.sqrt(1 + south**2 + east**2), 0.35, 1.3)[..., None]
    colors += np.clip((terrain.water_level - heights) * 0.6, 0, 0.9)[..., None] * ((0.15, 0.45, 0.65) - colors)
    clearance = fields_at(terrain, terrain.clearance, x, z)
    colors[(clearance < 0) & (clearance > -0.8)] = (0.8, 0.2, 0.2)
    return (np.clip(colors, 0, 1) * 255).astype(np.uint8)


def main(
    seed: int = 1, landscape: str = "valley", out: Path = Path("map.png"), pixels: int = 1400, span_m: float = 0
) -> None:
    content = load_base()
    landscape_id = content.find(Landscape, landscape)
    if landscape_id is None:
        raise typer.BadParameter(f"there is no landscape called {landscape}")
    draw(content, generate(content, landscape_id, seed), pixels, span_m).save(out)


if __name__ == "__main__":
    typer.run(main)
