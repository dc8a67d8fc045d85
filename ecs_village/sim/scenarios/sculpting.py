"""Working strokes into a valley, and making all that stands on it follow."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point
from ecs_village.core.numerics import ndimage
from ecs_village.sim.scenarios.origin import Origin
from ecs_village.sim.scenarios.scenario import Scenario
from ecs_village.sim.scenarios.strokes import Stroke
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import STEEPEST_GRADE, Terrain, clearance_at, fields_at, ground_at, heights_at
from ecs_village.sim.valley import Valley
from ecs_village.sim.valley.grid import Grid, Window, grid_under, ramp
from ecs_village.sim.valley.ground import FIELD_REACH_M, opened_from, packed

_DRY_M = 0.15
_SHORTEST_TRAIL = 4
"""In points."""


def sculpted(valley: Valley, scenario: Scenario) -> Valley:
    """The valley itself is left as it is."""
    before, origin = valley.terrain, Origin(*valley.start)
    start = origin.place(scenario.player.at)
    if not scenario.terrain and scenario.water_level is None and clearance_at(before, *start) > 0:
        return valley
    level = before.water_level if scenario.water_level is None else scenario.water_level
    terrain = shaped(replace(before, water_level=level), scenario.terrain, origin)
    moved = (terrain.heights != before.heights) | (level != before.water_level)
    if valley.repaint and moved.any():
        terrain = replace(terrain, surface=frozen(np.where(moved, valley.repaint(terrain), terrain.surface)))
    terrain = opened_from(painted(terrain, scenario.terrain, origin), start)

    def is_dry(x: float, z: float) -> bool:
        return ground_at(terrain, x, z) > level

    wildlife = (each for each in valley.wildlife if is_dry(each.x, each.z))
    return replace(
        valley,
        terrain=terrain,
        scenery=_left_standing(valley.scenery, before, terrain),
        trails=tuple(part for line in valley.trails for part in _open_parts(line, before, terrain)),
        sights=tuple(each for each in valley.sights if is_dry(*each.clearing.centre)),
        wildlife=tuple(
            replace(each, y=ground_at(terrain, each.x, each.z))
            for each in wildlife
            if clearance_at(terrain, each.x, each.z) > 0
        ),
    )


def shaped(terrain: Terrain, strokes: Sequence[Stroke], origin: Origin) -> Terrain:
    """Only its heights change."""
    grid, heights = grid_under(terrain), terrain.heights.copy()
    for stroke in (each for each in strokes if each.brush != "paint"):
        places = [origin.place(spot) for spot in stroke.through]
        window, metres = _swept(grid, places, stroke.radius, stroke.radius * 1.5)
        share, here = ramp(metres, stroke.radius, 0.0), heights[window]
        if not here.size:
            continue
        if stroke.brush in ("raise", "lower"):
            here += share * (stroke.by if stroke.brush == "raise" else -stroke.by)
        elif stroke.brush == "smooth":
            even = ndimage.gaussian_filter(here, max(0.8, stroke.radius / 4 / grid.cell_m), mode="nearest", truncate=2)
            here += (even - here) * share * stroke.strength
        else:
            level = heights[grid.nearest(np.array(places[0]))] if stroke.height is None else stroke.height
            here += (level - here) * ramp(metres, stroke.radius, stroke.radius / 2) * stroke.strength
    return replace(terrain, heights=frozen(heights))


def painted(terrain: Terrain, strokes: Sequence[Stroke], origin: Origin) -> Terrain:
    """Only its surfaces and paths change."""
    if not any(each.surface for each in strokes):
        return terrain
    grid, surface, trail = grid_under(terrain), terrain.surface.copy(), terrain.trail.copy()
    surfaces = list(terrain.surfaces)
    for stroke in (each for each in strokes if each.surface):
        places = [origin.place(spot) for spot in stroke.through]
        window, metres = _swept(grid, places, stroke.radius, stroke.radius + FIELD_REACH_M)
        if stroke.surface == terrain.trail_surface:
            np.maximum(trail[window], packed(stroke.radius - metres), out=trail[window])
        elif stroke.surface:
            surfaces += [] if stroke.surface in surfaces else [stroke.surface]
            surface[window][metres <= stroke.radius] = surfaces.index(stroke.surface)
            np.minimum(trail[window], packed(metres - stroke.radius), out=trail[window])
    return replace(terrain, surface=frozen(surface), surfaces=tuple(surfaces), trail=frozen(trail))


def _swept(grid: Grid, places: list[Point], radius: float, reach_m: float) -> tuple[Window, Array]:
    """The corners round a line, and their metres from it, up to `reach_m`."""
    points, axis = np.array(places), grid.axis

    def within(ends: Array, of: Array, x_or_z: int) -> slice:
        return slice(*np.searchsorted(of, (ends[:, x_or_z].min() - reach_m, ends[:, x_or_z].max() + reach_m)))

    window = within(points, axis, 1), within(points, axis, 0)
    across, down = axis[window[1]], axis[window[0]]
    metres = np.full((len(down), len(across)), reach_m, np.float32)
    for start, end in pairwise(points if len(points) > 1 else points[[0, 0]]):
        for ends in pairwise(np.linspace(start, end, 2 + int(math.dist(start, end) / (2 * radius)))):
            rows, columns = within(np.array(ends), down, 1), within(np.array(ends), across, 0)
            (dx, dz), x, z = (ends[1] - ends[0]).tolist(), across[columns] - ends[0][0], down[rows, None] - ends[0][1]
            along = np.clip((x * dx + z * dz) / (dx * dx + dz * dz + 1e-9), 0, 1)
            metres[rows, columns] = np.minimum(metres[rows, columns], np.hypot(x - along * dx, z - along * dz))
    return window, metres


def _left_standing(scenery: Scenery, before: Terrain, terrain: Terrain) -> Scenery:
    """Without what is now drowned, on a cliff or on a path."""
    x, was, z = scenery.position.T
    y, grid = heights_at(terrain, x, z), grid_under(terrain)
    moved = y != heights_at(before, x, z)
    steep = grid.sample(grid.grade(terrain.heights), scenery.position[:, ::2]) > STEEPEST_GRADE
    kept = (y > terrain.water_level + _DRY_M) & ~(moved & steep) & (fields_at(terrain, terrain.trail, x, z) < -0.5)
    position = np.stack([x, np.where(moved, y, was), z], axis=1).astype(np.float32)
    columns = scenery.kind, position, scenery.heading, scenery.scale, scenery.standing
    return Scenery(scenery.kinds, *(frozen(column[kept]) for column in columns))


def _open_parts(line: Array, before: Terrain, terrain: Terrain) -> list[Array]:
    """Routes are laid along trails, so a trail ends where it can no longer be ridden."""
    now, then = (fields_at(each, each.clearance, *line.T) for each in (terrain, before))
    shut = (now <= 0) & (then > 0)
    runs, _ = ndimage.label(~shut)
    parts = (run for (run,) in ndimage.find_objects(runs))
    return [frozen(line[run].copy()) for run in parts if (now[run] > 0).sum() >= _SHORTEST_TRAIL]
