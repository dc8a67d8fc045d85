"""The minimap: the land round the player, with the way that the camera faces at the top."""

import math
from functools import partial

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape, to_world
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.exploring import chart_of
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Surface, Terrain, half_size
from ecs_village.sim.things import Position, Thing, block_of, outline_of
from ecs_village.sim.villages import Village, VillageBlock, limits_in
from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas, around
from ecs_village.ui.maps.bearings import Bearings
from ecs_village.ui.maps.cave_plan import CavePlan, parchment_of
from ecs_village.ui.maps.pins import LOOKS, ROOF, draw_pin
from ecs_village.ui.maps.ways import strokes
from ecs_village.ui.play import Play
from ecs_village.ui.text import Words
from ecs_village.view.overlay import Picture

RADIUS = 80
_DASHES = 36
_RANGE_M, _RANGE_BELOW_M = 110.0, 48.0
_STEP_M = 20.0
"""The marks in range are picked again once the player has gone this far."""
_MOST_VILLAGES = 4
_KEPT_ON_THE_RIM = ("flag", "mount", "exit")
_SHALLOW, _DEEP = (0.5, 0.76, 0.84), (0.28, 0.56, 0.74)


def chart(assets: Assets, terrain: Terrain, scenery: Scenery) -> Picture:
    """One pixel for each corner of the terrain."""

    def color_of(surface: str) -> Array:
        return np.array(np.mean([assets.color(color) for color in assets.content.get(Surface, surface).colors], 0))

    def blend(color: object, share: Array) -> None:
        where = share > 0
        land[where] += (np.asarray(color, np.float32) - land[where]) * np.minimum(share[where], 1)[:, None]

    land = np.array([color_of(surface) for surface in terrain.surfaces], np.float32)[terrain.surface]
    southwards, eastwards = np.gradient(terrain.heights, terrain.cell_m)
    land *= (1.04 + np.clip((eastwards + southwards) * 0.45, -0.3, 0.2))[..., None]
    for index, kind in enumerate(scenery.kinds):
        thing = assets.content.get(Thing, kind)
        vertices = assets.mesh(thing.model, 1).vertices
        if thing.radius and len(vertices):
            corners = (
                scenery.position[(scenery.kind == index) & scenery.standing][:, [2, 0]] + half_size(terrain)
            ) / terrain.cell_m
            rows, columns = np.clip(np.rint(corners).astype(int), 0, len(land) - 1).T
            land[rows, columns] = np.median(vertices["color"], 0) ** (1 / 2.2) * 0.8
    blend(color_of(terrain.trail_surface) * 1.1, terrain.trail / np.float32(FIELD_STEPS_PER_M * 1.5) + 0.9)
    depth = terrain.water_level - terrain.heights
    blend(_SHALLOW, depth * 8)
    blend(_DEEP, depth / 3)
    pixels = np.full((*depth.shape, 4), 255, np.uint8)
    pixels[..., :3] = np.clip(land, 0, 1) * 255
    return Picture(pixels)


class Minimap:
    def __init__(self, assets: Assets, words: Words, play: Play, bearings: Bearings) -> None:
        self._assets, self._words, self._play, self._bearings = assets, words, play, bearings
        self._range_m = _RANGE_M
        self._changed = [play.world.watch(kind) for kind in (Building, ConstructionStage, Village)]
        self._area: Entity | None = None
        self._marks: dict[Entity, bytes] = {}
        """Rows of `_rows` for each building, and under the area for its bridges."""
        self._near = _rows([])
        self._near_to: Point = (math.inf, math.inf)
        self._villages: list[Point] = []
        self._edition = 0

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        world, yaw = self._play.world, self._play.camera.yaw
        at = world.get(self._play.player, Position)
        terrain = world.get(at.area, Terrain)
        if isinstance(plan := parchment_of(self._assets, self._play), CavePlan):
            land, self._range_m = plan.small(chart_of(world, self._play.player)), _RANGE_BELOW_M
        else:
            assets, scenery = self._assets, world.get(at.area, Scenery)
            paint = partial(assets.picture_of, Minimap, terrain, scenery, partial(chart, assets, terrain, scenery))
            land, self._range_m = world.derived((Minimap, at.area), terrain, paint), _RANGE_M

        span = len(terrain.heights) * terrain.cell_m
        u, v, reach = 0.5 + at.x / span, 0.5 + at.z / span, self._range_m / span
        canvas.panel(around(x, y, 2 * RADIUS + 10), theme.PANEL, RADIUS + 5)
        canvas.map(around(x, y, 2 * RADIUS), land, (u - reach, v - reach, u + reach, v + reach), math.pi - yaw)
        # The marks are placed again once they would have moved by half a pixel.
        self._catch_up(at)
        stamp = (
            self,
            self._edition,
            self._bearings.objectives,
            self._bearings.places,
            round(at.x * 1.5),
            round(at.z * 1.5),
            round(yaw * 2 * RADIUS),
            round(at.heading * 25),
        )
        canvas.kept("minimap", stamp, lambda: self._draw_marks(canvas, x, y))

    def _draw_marks(self, canvas: Canvas, x: float, y: float) -> None:
        world, yaw, per_m = self._play.world, self._play.camera.yaw, RADIUS / self._range_m
        at = world.get(self._play.player, Position)
        sin, cos, bearings = math.sin(yaw), math.cos(yaw), self._bearings
        turning = np.array([[-cos, -sin], [sin, -cos]]) * per_m

        def spot(place: Point, most: float = RADIUS - 9) -> Point:
            """Where a place is drawn, kept within `most` of the middle."""
            left, ahead = Shape(at.x, at.z, yaw).local(*place)
            scale = min(per_m, most / (math.hypot(left, ahead) or 1.0))
            return x - left * scale, y - ahead * scale

        rows = self._near.copy()
        rows[:, :2] = (rows[:, :2] - (at.x, at.z)) @ turning
        rows = rows[np.hypot(rows[:, 0], rows[:, 1]) + rows[:, 2:4].max(1) / 2 < RADIUS]
        rows[:, :2] += x, y
        rows[:, 4] = yaw - rows[:, 4]
        canvas.tiles(rows)
        if way := bearings.way:
            line = (way.rest((at.x, at.z), 5.0, 4 * _RANGE_M) - (at.x, at.z)) @ turning
            inside = np.hypot(*line.T) < RADIUS - 2
            starts, ends = (each[inside[:-1] & inside[1:]] + (x, y) for each in (line[:-1], line[1:]))
            for width, color in ((6, theme.INK), (3.5, LOOKS[bearings.way_look][1])):
                canvas.tiles(strokes(starts, ends, width, color))
        for centre in self._villages:
            draw_pin(canvas, "village", *spot(centre), 14)
        for pins, side in ((bearings.places, 15), (bearings.others(), 9)):
            for pin in pins:
                if pin.look in _KEPT_ON_THE_RIM or math.dist(pin.place, (at.x, at.z)) < self._range_m:
                    draw_pin(canvas, pin.look, *spot(pin.place), side - 4 * (pin.look == "foe"))
        north = spot((at.x, at.z - 1e4), RADIUS + 1)
        canvas.panel(around(*north, 23), theme.INK, 12)
        canvas.text(self._words("north_letter"), *north, theme.SMALL, theme.CREAM, bold=True, align="centre")
        for pin in reversed(bearings.aims()):
            draw_pin(canvas, pin.look, *spot(pin.place), 15)
        draw_pin(canvas, "you", x, y, 18, yaw - at.heading)

    def _catch_up(self, at: Position) -> None:
        """Looks at the buildings that have changed, and picks the marks within range if any of those did."""
        world = self._play.world
        changed = set[Entity]().union(*self._changed)
        for each in self._changed:
            each.clear()
        stale = math.dist(self._near_to, (at.x, at.z)) > _STEP_M
        if at.area != self._area:
            decks = [(deck.shape, theme.GREY) for deck in world.get(at.area, Terrain).decks]
            self._area, self._marks, stale = at.area, {at.area: _rows(decks).tobytes()}, True
            changed = {entity for kind in (Building, Village) for entity, _ in world.each(kind)}
        for building in sorted(changed):
            was, now = self._marks.pop(building, b""), _rows(self._shapes(building)).tobytes()
            if now:
                self._marks[building] = now
            stale = stale or (now != was and (bool(world.find(building, Village)) or len(_within(was + now, at)) > 0))
        if stale:
            self._near, self._near_to = _within(b"".join(self._marks.values()), at), (at.x, at.z)
            centres = (limits.centre for _, limits in limits_in(world, at.area))
            self._villages = sorted(centres, key=lambda centre: math.dist(centre, self._near_to))[:_MOST_VILLAGES]
            self._edition += 1

    def _shapes(self, building: Entity) -> list[tuple[Shape, theme.Rgba]]:
        """Its outline or, for a village's centre, the dashes of its limits."""
        world = self._play.world
        if not (at := world.find(building, Position)) or at.area != self._area:
            return []
        if world.find(building, Village):
            radius, dashes = block_of(world, building, VillageBlock).limits, range(_DASHES)
            turns = (math.tau * dash / _DASHES for dash in dashes)
            return [(Shape(*to_world((at.x, at.z), turn, (0, radius)), turn, 1.6, 0.5), theme.CREAM) for turn in turns]
        outline = outline_of(world, building)
        if not world.find(building, Building) or min(outline.half_width, outline.half_depth) < 1:
            return []
        return [(outline, theme.GOLD if world.find(building, ConstructionStage) else ROOF)]


def _rows(shapes: list[tuple[Shape, theme.Rgba]]) -> Array:
    """x and z, width and depth as drawn, heading and colour."""
    scale = 2 * RADIUS / _RANGE_M
    rows = [(s.x, s.z, s.half_width * scale + 1, s.half_depth * scale + 1, s.heading, *color) for s, color in shapes]
    return np.array(rows, float).reshape(-1, 9)


def _within(marks: bytes, at: Position) -> Array:
    rows = np.frombuffer(marks).reshape(-1, 9)
    near: Array = rows[np.hypot(rows[:, 0] - at.x, rows[:, 1] - at.z) < _RANGE_M + 2 * _STEP_M]
    return near
