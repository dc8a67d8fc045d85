"""The trails of an area as a network, for laying out long ways."""

from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.geometry import Point
from ecs_village.core.numerics import KDTree, dijkstra, sparse
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.world import World

_JOINED_M = 4.0


@component
@dataclass(frozen=True, slots=True, eq=False)
class Trails:
    """On an area that has any."""

    lines: tuple[Array, ...]
    """float32 (n, 2) of x and z, about 2 m apart. The first is the lap of the lake."""


def lay_trails(world: World, area: Entity, lines: tuple[Array, ...]) -> None:
    if lines:
        world.add(area, Trails(tuple(frozen(np.array(line)) for line in lines)))


class Network:
    """Its nodes are the points of all the trails. Any two that are close together are joined."""

    def __init__(self, trails: Trails) -> None:
        self.points: Array = np.concatenate(trails.lines).astype(float)
        self._tree = KDTree(self.points)
        one, other = self._tree.query_pairs(_JOINED_M, output_type="ndarray").T
        metres = np.hypot(*(self.points[one] - self.points[other]).T) + 1e-6
        self.graph = sparse.coo_array((metres, (one, other)), shape=(len(self.points),) * 2).tocsr()

    def nearest(self, place: Point) -> int:
        return int(self._tree.query(place)[1])

    def metres_from(self, node: int) -> Array:
        """To every node along the trails; infinite where they do not lead."""
        metres: Array = dijkstra(self.graph, directed=False, indices=node)
        return metres

    def way(self, start: Point, goal: Point) -> list[Point]:
        """From the trail nearest one place to the trail nearest the other; empty if they are not joined."""
        node, last = self.nearest(start), self.nearest(goal)
        _, towards = dijkstra(self.graph, directed=False, indices=last, return_predecessors=True)
        nodes = [node]
        while node != last:
            if (node := int(towards[node])) < 0:
                return []
            nodes.append(node)
        return [(x, z) for x, z in self.points[nodes].tolist()]


def network_of(world: World, area: Entity) -> Network | None:
    trails = world.find(area, Trails)
    return world.derived((Network, area), trails, lambda: Network(trails)) if trails else None
