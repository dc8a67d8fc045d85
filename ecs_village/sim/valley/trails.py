"""The network of trails. Every trail is a ring or joins others at both ends, so none is a dead end."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import forward
from ecs_village.core.numerics import KDTree, ndimage
from ecs_village.sim.valley.curves import faired, resampled, turns
from ecs_village.sim.valley.grid import ramp
from ecs_village.sim.valley.relief import Relief
from ecs_village.sim.valley.routes import Surveyor, course_over, loose
from ecs_village.sim.valley.site import Site
from ecs_village.sim.valley.waters import APPROACH_M, Crossing, Waters

STEP_M = 2.0
_TIGHTEST_BEND_M = 12.0
_SMOOTHINGS = 12
_TOUR_STOPS = 8
_LONELY_M = 120.0
"""A place this far from every trail deserves a byway."""


@dataclass(frozen=True, slots=True, eq=False)
class Trail:
    points: Array
    straight: Array
    """True on crossings and at the start, where the trail takes its height from the ground."""
    closed: bool


def lay_trails(site: Site, waters: Waters, relief: Relief, rng: np.random.Generator) -> list[Trail]:
    """The lap of the first lake comes first, and begins at the start."""
    network = _Network(site, waters, relief, Surveyor(site, waters, relief.heights, rng))
    network.add_lap()
    if site.landscape.trails.tour:
        network.add_tour(rng)
        network.add_links()
    while unused := network.surveyor.unused():
        network.surveyor.use(unused[0])
        network.add_byway(course_over(unused[0]))
    for _ in range(site.landscape.trails.byways):
        network.visit_loneliest_place()
    return network.trails


def _without_spurs(course: Array) -> Array:
    """A course may reach a stop in a corner and come back the same way. This takes the short cut."""
    first, last = KDTree(course[:, :2]).query_pairs(3 * STEP_M, output_type="ndarray").T
    pins = np.cumsum(course[:, 2])
    doubles_back = (last - first > 10) & (last - first < len(course) / 2) & (pins[first] == pins[last])
    kept = np.ones(len(course), bool)
    for out, back in zip(first[doubles_back], last[doubles_back], strict=True):
        kept[out + 1 : back] = False
    return course[kept]


class _Network:
    def __init__(self, site: Site, waters: Waters, relief: Relief, surveyor: Surveyor) -> None:
        self.site, self.waters, self.surveyor = site, waters, surveyor
        self.trails: list[Trail] = []
        places = surveyor.points
        shore_m, rim_m = site.grid.sample(waters.shore_m, places), site.grid.sample(site.rim_m, places)
        self._open = (shore_m > 22) & (rim_m < -45) & (site.grid.sample(site.meadow_m, places) > 40)
        self._charm = 0.5 * ramp(shore_m, 60, 25)
        for summit in relief.summits:
            self._charm = np.maximum(self._charm, ramp(np.linalg.norm(places - summit.centre, axis=1), 110, 0))
        self._rim_m = rim_m

    def add_lap(self) -> None:
        plan, at = self.site.landscape.start, self.site.at
        ahead, behind = plan.trail_ahead_m + 3, -plan.trail_behind_m - 3
        leaving = np.array([(*at(0, 0), 1), (*at(0, ahead), 1), (*at(1, max(ahead, plan.meadow_ahead_m) + 10), 0)])
        arriving = np.array([(*at(1, behind - 14), 0), (*at(0, behind), 1), (*at(0, 0), 1)])
        self.surveyor.tread(resampled(np.array([at(0, behind), at(0, ahead)]), STEP_M))
        stops = [leaving]
        for stop in self.waters.round_lake:
            if isinstance(stop, Crossing):
                self.surveyor.use(stop)
            stops.append(course_over(stop) if isinstance(stop, Crossing) else loose(np.array([stop])))
        self._add_ring([*stops, arriving])

    def add_tour(self, rng: np.random.Generator) -> None:
        places, turn = self.surveyor.points, rng.random()
        sector = (np.arctan2(*places.T) / math.tau * _TOUR_STOPS + turn) % _TOUR_STOPS
        stops = []
        for number in range(_TOUR_STOPS):
            depth_m = self.site.floor_m * rng.uniform(0.1, 0.3)
            score = self._charm - abs(self._rim_m + depth_m) / 130 - 2 * abs(sector - number - 0.5)
            stops.append(loose(places[[np.argmax(score - 100 * ~self._open)]]))
        self._add_ring([*stops, stops[0]])

    def add_links(self) -> None:
        lap, tour = (self._junctions([trail]) for trail in self.trails)
        for degrees in (-70, 70, -115, 115):
            origin = lap[np.argmax(lap @ forward(self.site.start.heading + math.radians(degrees)))]
            self._add([self.surveyor.course(origin, tour)])
            lap = lap[np.linalg.norm(lap - origin, axis=1) > 60]
            tour = tour[np.linalg.norm(tour - self.trails[-1].points[-1], axis=1) > 150]
            if not len(lap) or not len(tour):
                return

    def visit_loneliest_place(self) -> None:
        lonely_m = self.surveyor.untrodden_m() * self._open
        best = np.argmax((lonely_m > _LONELY_M * (1 - 0.35 * self._charm)) * lonely_m * (1 + self._charm))
        if lonely_m[best] > _LONELY_M * (1 - 0.35 * self._charm[best]):
            self.add_byway(loose(self.surveyor.points[[best]]))

    def add_byway(self, middle: Array) -> None:
        """Joins both ends of a short course to the network, on opposite sides if it can."""
        goals, first, last = self._junctions(self.trails), middle[0, :2], middle[-1, :2]
        self.surveyor.tread(resampled(middle, STEP_M))
        before = self.surveyor.course(first, goals)
        back = before[-1, :2] - last
        offsets = goals - last
        opposite = offsets @ back < -0.2 * np.linalg.norm(offsets, axis=1) * np.linalg.norm(back)
        apart = np.linalg.norm(goals - before[-1, :2], axis=1) > 60
        after = self.surveyor.course(last, goals[opposite if len(middle) == 1 and opposite.any() else apart])
        self._add([before[::-1], middle, after])

    def _add_ring(self, stops: list[Array]) -> None:
        """Each stop is a short course, and the last ends where the first begins."""
        parts = [stops[0]]
        for previous, stop in pairwise(stops):
            parts += [self.surveyor.course(previous[-1, :2], stop[:1, :2]), stop]
        self._add(parts, closed=True)

    def _junctions(self, trails: list[Trail]) -> Array:
        """The points where another trail may join: not at the start, nor on a crossing."""
        points = np.concatenate([trail.points for trail in trails])
        free = self.site.grid.sample(self.site.meadow_m, points) > 12
        for crossing in self.waters.crossings:
            free &= np.linalg.norm(points - crossing.shape.centre, axis=1) > APPROACH_M + 6
        junctions: Array = points[free]
        return junctions

    def _add(self, parts: list[Array], *, closed: bool = False) -> None:
        course = resampled(_without_spurs(resampled(np.concatenate(parts), STEP_M)), STEP_M)
        course[:, 2] = course[:, 2] > 0.999
        rough = np.ones(len(course), bool)
        for _ in range(_SMOOTHINGS):
            pinned = (course[:, 2] > 0.5) | ~rough
            pinned[[0, -1]] |= not closed
            course[:, :2] = faired(course[:, :2], pinned, stiffness=6, closed=closed)
            course = resampled(course, STEP_M)
            sharp = turns(course[:, :2], closed=closed) > STEP_M / _TIGHTEST_BEND_M
            rough = ndimage.maximum_filter1d(sharp, 31, mode="wrap" if closed else "nearest")
            if not rough.any():
                break
        self.surveyor.tread(course)
        self.trails.append(Trail(course[:, :2], course[:, 2] > 0.5, closed))
