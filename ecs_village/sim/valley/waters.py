"""Lakes, the river between them, and the places where it can be crossed."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, Shape, forward
from ecs_village.sim.valley.curves import distance_to, resampled, run_m
from ecs_village.sim.valley.grid import between, local, ramp
from ecs_village.sim.valley.landscape import River
from ecs_village.sim.valley.site import Site

APPROACH_M = 34.0
"""A trail lines up with a crossing this far from the middle of the river."""


@dataclass(frozen=True, slots=True)
class Crossing:
    shape: Shape
    """In mid-river, facing the left bank as one looks away from the first lake."""
    bridged: bool


@dataclass(frozen=True, slots=True, eq=False)
class Waters:
    shore_m: Array
    """Distance from the water's edge; negative in the water."""
    round_lake: tuple[Point | Crossing, ...]
    """What a lap of the first lake passes, in order."""
    crossings: tuple[Crossing, ...]


def lay_waters(site: Site, rng: np.random.Generator) -> Waters:
    grid, river = site.grid, site.landscape.river
    wet = np.zeros(site.rim_m.shape, bool)
    bays = grid.noise(rng, 60, octaves=2)
    ends, far_shore = _first_lake(site, rng, bays, wet)
    lakes = _place_lakes(site, rng, ends)
    for lake in lakes:
        window, x, z = grid.around(lake.centre, lake.radius * 2)
        across, along = local(lake, x, z)
        wet[window] |= np.hypot(across * 1.2, along / 1.2) < lake.radius * (1 + 0.3 * np.tanh(bays[window] * 0.7))
    for pond in site.landscape.start.ponds:
        centre = site.at(pond.left_m, pond.ahead_m)
        window, x, z = grid.around(centre, pond.radius_m * 2)
        wet[window] |= np.hypot(x - centre[0], z - centre[1]) < pond.radius_m * (1 + 0.15 * np.tanh(bays[window]))

    reaches = [_meander(rng, *link) for link in _links(site, ends, lakes)] if river else []
    if river and reaches:
        distance, _ = distance_to(grid, np.concatenate(reaches), river.width_m)
        wet |= distance < river.width_m / 2 * (1.1 + 0.13 * np.tanh(bays))
    shore_m = grid.distance_inside(~wet)

    crossings: list[Crossing] = []

    def cross(reach: Array, share: float) -> list[Crossing]:
        found = [one] if river and (one := _crossing(site, river, shore_m, reach, share, crossings)) else []
        crossings.extend(found)
        return found

    ahead, behind = (cross(reaches[end], 0) if end < len(reaches) else [] for end in (0, 1))
    for number, reach in enumerate(reaches):
        cross(reach, 0.75 if number < 2 else 0.5)
    return Waters(shore_m, (*ahead, *far_shore, *behind), tuple(crossings))


def _first_lake(site: Site, rng: np.random.Generator, bays: Array, wet: Array) -> tuple[list[Point], tuple[Point, ...]]:
    """Floods the lake beside the start, and returns its two ends and its far shore."""
    plan = site.landscape.start
    width, front, back = between(rng, plan.lake_width_m), between(rng, plan.lake_ends_m), between(rng, plan.lake_ends_m)
    first, last = -plan.trail_behind_m, plan.trail_ahead_m
    window, x, z = site.grid.around(site.start.centre, plan.shore_m + width + last - first + front + back)
    left, ahead = local(site.start, x, z)
    past = np.maximum(np.maximum((ahead - last) / front, (first - ahead) / back), 0)
    bends = rng.uniform(0, 1.3, 2).tolist()
    across = (left - plan.shore_m) / width * 2 - 1 - np.where(ahead > 0, *bends) * np.minimum(past, 1.4) ** 2
    # The shore beside the straight hardly wanders; the rest is free to.
    wander = 2.6 / width + 0.3 * np.maximum(ramp(past, 0, 0.5), ramp(across, -0.8, 0.5))
    wet[window] |= np.hypot(across, past) < 1 + wander * np.tanh(bays[window])

    middle, beyond = plan.shore_m + width / 2, plan.shore_m + width * 1.18 + 18
    ends = [
        site.at(middle + bend * 0.6**2 * width / 2, ahead_m)
        for bend, ahead_m in zip(bends, (last + front * 0.6, first - back * 0.6), strict=True)
    ]
    return ends, (site.at(beyond, last), site.at(beyond, first))


def _place_lakes(site: Site, rng: np.random.Generator, ends: list[Point]) -> list[Shape]:
    """The first two lie up and down the valley from the start; the rest go wherever there is room."""
    plan = site.landscape.lakes
    taken = [Shape(*end, radius=90) for end in ends] + [Shape(*site.at(-40, 20), radius=110)]
    lakes: list[Shape] = []
    for _ in range(plan.count):
        number, radius = len(lakes), between(rng, plan.radius_m)
        spots = rng.uniform(-site.floor_m, site.floor_m, (600, 2))
        room = np.min([np.linalg.norm(spots - one.centre, axis=1) - one.radius for one in taken + lakes], axis=0)
        fits = (room > radius + 110) & (site.grid.sample(site.rim_m, spots) < -1.5 * radius - 50)
        if number < len(ends):
            left, ahead = local(site.start, *(spots - ends[number] + site.start.centre).T)
            fits &= abs(left - 0.1 * abs(ahead)) < 0.6 * ahead * (-1 if number else 1)
        if fits.any():
            # Asking for the most room of all would put a lake in each corner of every seed.
            enough = np.minimum(room, radius + (250 if number < len(ends) else 190))
            x, z = spots[np.argmax(np.where(fits, enough * rng.uniform(0.9, 1, len(room)), -1))].tolist()
            lakes.append(Shape(x, z, rng.uniform(0, math.pi), radius=radius))
    return lakes


def _links(site: Site, ends: list[Point], lakes: list[Shape]) -> list[tuple[Point, Point]]:
    """A reach from each end of the first lake, and one more if it can keep well away from the start."""
    links = [(end, lake.centre) for end, lake in zip(ends, lakes, strict=False)]
    onward = sorted(((a.centre, b.centre) for a in lakes[:2] for b in lakes[2:]), key=lambda link: math.dist(*link))
    home = np.array([*ends, site.at(-40, 20)])
    for link in onward:
        if np.linalg.norm(np.linspace(*link, 30)[:, None] - home, axis=2).min() > 220:
            return [*links, link]
    return links


def _meander(rng: np.random.Generator, source: Point, mouth: Point) -> Array:
    line = resampled(np.array([source, mouth]), 2.0)
    run = run_m(line)
    swing = sum(
        size * np.sin(run * math.tau / (wavelength * rng.uniform(0.9, 1.2)) + rng.uniform(0, math.tau))
        for size, wavelength in ((20, 160), (26, 390))
    )
    swing = swing * ramp(run, 20, 150) * ramp(run[-1] - run, 0, 100)
    dx, dz = (line[-1] - line[0]) / run[-1]
    return resampled(line + swing[:, None] * (dz, -dx), 1.0)


def _crossing(
    site: Site, river: River, shore_m: Array, reach: Array, share: float, others: list[Crossing]
) -> Crossing | None:
    """The place with room on both banks that is closest to `share` of the way along a reach."""
    flow = np.gradient(reach, axis=0)
    across = flow[:, ::-1] * (1, -1) / np.linalg.norm(flow, axis=1, keepdims=True)
    banks = np.minimum(*(site.grid.sample(shore_m, reach + across * side) for side in (APPROACH_M, -APPROACH_M)))
    score = np.minimum(banks - (APPROACH_M - river.width_m / 2 - 4), 0) * 25
    score -= abs(np.arange(len(reach)) - share * len(reach))
    score[banks < APPROACH_M / 2] = -np.inf
    for other in others:
        score[np.linalg.norm(reach - other.shape.centre, axis=1) < 90] = -np.inf
    best = int(np.argmax(score))
    if np.isinf(score[best]):
        return None
    x, z = reach[best].tolist()
    bridged = river.crossings[len(others) % len(river.crossings)] == "bridge"
    return Crossing(Shape(x, z, math.atan2(*across[best])), bridged)


def line_over(crossing: Crossing, offsets_m: Array) -> Array:
    """Points on the way across, by their distance from mid-river."""
    line: Array = np.add(crossing.shape.centre, np.outer(offsets_m, forward(crossing.shape.heading)))
    return line
