"""Finding the easiest way over the land, on a coarse lattice."""

from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.numerics import dijkstra, ndimage, sparse
from ecs_village.sim.valley.grid import ramp
from ecs_village.sim.valley.site import Site
from ecs_village.sim.valley.waters import APPROACH_M, Crossing, Waters, line_over

_MOVES = ((0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1))
_STRAIGHT_M = 20.0


@dataclass(frozen=True, slots=True, eq=False)
class _Gate:
    crossing: Crossing
    nodes: tuple[int, int]


def loose(points: Array) -> Array:
    """A course is rows of x, z and a pin, which is 1 where smoothing must leave it alone."""
    return np.column_stack([points, np.zeros(len(points))])


def course_over(crossing: Crossing) -> Array:
    offsets = np.array([-APPROACH_M, -_STRAIGHT_M, _STRAIGHT_M, APPROACH_M])
    return np.column_stack([line_over(crossing, offsets), [0, 1, 1, 0]])


class Surveyor:
    """Finds courses that keep off water, steep ground, the meadow and each other. Each crossing is used once."""

    def __init__(self, site: Site, waters: Waters, heights: Array, rng: np.random.Generator) -> None:
        grid = site.grid
        stride = max(grid.cells // 170, 3)
        coarse = np.s_[::stride, ::stride]
        self._step_m = stride * grid.cell_m
        self._usable = site.rim_m[coarse] < 30
        rows, columns = np.nonzero(self._usable)
        self.points: Array = np.stack([grid.axis[columns * stride], grid.axis[rows * stride]], axis=1).astype(float)
        self._half_m = grid.half_m
        self._index = np.full(self._usable.shape, -1)
        self._index[self._usable] = np.arange(len(rows))
        self._nearest = ndimage.distance_transform_edt(~self._usable, return_distances=False, return_indices=True)
        self._trodden = np.zeros_like(self._usable)

        shore_m = waters.shore_m[coarse]
        # The noise makes trails wind where the land gives them no reason to.
        toll = np.exp(0.55 * grid.noise(rng, 55)[coarse]) + 12 * ramp(grid.grade(heights)[coarse], 0.25, 0.7)
        toll += 25 * ramp(shore_m, 20, 8) + 1e4 * ramp(shore_m, 9, 4) + 30 * ramp(site.rim_m[coarse], -15, 20)
        toll += 60 * (site.meadow_m[coarse] < 6)
        self._toll = toll[self._usable]

        padded = np.pad(self._index, 2, constant_values=-1)
        ends = np.concatenate([padded[rows + 2 + down, columns + 2 + right] for down, right in _MOVES])
        self._from, self._to = np.tile(np.arange(len(rows)), len(_MOVES))[ends >= 0], ends[ends >= 0]
        self._length = np.linalg.norm(self.points[self._from] - self.points[self._to], axis=1)
        level = heights[coarse][self._usable]
        grade = abs(level[self._from] - level[self._to]) / self._length
        self._climb = (grade / site.landscape.trails.steepest_grade) ** 2 * 1.6
        self._gates = [self._gate(crossing) for crossing in waters.crossings]

    def _gate(self, crossing: Crossing) -> _Gate:
        near, far = self._nodes(line_over(crossing, np.array([-APPROACH_M, APPROACH_M])))
        return _Gate(crossing, (int(near), int(far)))

    def _cells(self, points: Array) -> tuple[Array, Array]:
        cell = np.clip(np.rint((points[:, :2] + self._half_m) / self._step_m), 0, len(self._index) - 1).astype(int)
        return cell[:, 1], cell[:, 0]

    def _nodes(self, points: Array) -> Array:
        rows, columns = self._cells(points)
        nodes: Array = self._index[tuple(self._nearest[:, rows, columns])]
        return nodes

    def unused(self) -> list[Crossing]:
        return [gate.crossing for gate in self._gates]

    def use(self, crossing: Crossing) -> None:
        self._gates = [gate for gate in self._gates if gate.crossing is not crossing]

    def tread(self, points: Array) -> None:
        """Makes later courses keep away from these points."""
        self._trodden[self._cells(points)] = True

    def untrodden_m(self) -> Array:
        """How far each of `points` is from every course so far."""
        distance: Array = ndimage.distance_transform_edt(~self._trodden)[self._usable] * self._step_m
        return distance

    def course(self, origin: Array, goals: Array) -> Array:
        """The easiest way from a point to any one of the goals, with both ends."""
        toll = self._toll + 14 * ramp(self.untrodden_m(), 5 * self._step_m, 0)
        cost = self._length * ((toll[self._from] + toll[self._to]) / 2 + self._climb)
        over = np.array([gate.nodes for gate in self._gates], int).reshape(-1, 2)
        graph = sparse.csr_array(
            (
                np.append(cost, np.full(len(over), APPROACH_M)),
                (np.append(self._from, over[:, 0]), np.append(self._to, over[:, 1])),
            ),
            shape=(len(toll),) * 2,
        )
        costs, previous = dijkstra(
            graph, directed=False, indices=self._nodes(origin[None])[0], return_predecessors=True
        )
        goal_nodes = self._nodes(goals)
        goal = int(np.argmin(costs[goal_nodes] + np.linalg.norm(self.points[goal_nodes] - goals, axis=1)))
        nodes = [int(goal_nodes[goal])]
        while previous[nodes[-1]] >= 0:
            nodes.append(int(previous[nodes[-1]]))
        nodes.reverse()
        self.tread(self.points[nodes])

        parts = [loose(self.points[[node]]) for node in nodes]
        parts[0] = parts[-1] = np.empty((0, 3))
        for step in range(len(nodes) - 1):
            for gate in self._gates:
                if set(gate.nodes) == set(nodes[step : step + 2]):
                    parts[step] = course_over(gate.crossing)[:: 1 if nodes[step] == gate.nodes[0] else -1]
                    parts[step + 1] = np.empty((0, 3))
                    self.use(gate.crossing)
        return np.concatenate([loose(origin[None]), *parts, loose(goals[[goal]])])
