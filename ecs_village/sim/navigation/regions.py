"""Regions: which open cells are joined, worked out only as far as anyone asks.

Each chunk of a grid splits into connected patches, and patches that touch across a border are linked.
The answers depend on the grid alone, never on what was asked before.
"""

import heapq
import math
from collections.abc import Callable, Iterator

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.numerics import ndimage
from ecs_village.sim.navigation.search import Cell, Window

CHUNK = 80
"""Cells along a chunk's side."""

Chunk = tuple[int, int]
Patch = tuple[int, int, int]
"""A chunk and a label in it."""


def window_of(chunk: Chunk) -> Window:
    return np.s_[chunk[0] * CHUNK : (chunk[0] + 1) * CHUNK, chunk[1] * CHUNK : (chunk[1] + 1) * CHUNK]


def _rim(labels: Array) -> Array:
    return np.concatenate((labels[0], labels[-1], labels[:, 0], labels[:, -1]))


class Regions:
    def __init__(self, chunks: int, open_in: Callable[[Chunk], Array]) -> None:
        self._chunks, self._open_in = chunks, open_in
        self._labels: dict[Chunk, Array] = {}
        self._links: dict[Chunk, dict[int, list[tuple[Patch, Cell]]]] = {}
        self._parents: dict[Patch, Patch] = {}
        self._closed: set[Patch] = set()
        """The roots of regions whose every patch is known."""

    def labels(self, chunk: Chunk) -> Array:
        if chunk not in self._labels:
            self._labels[chunk] = ndimage.label(self._open_in(chunk), output=np.uint16)[0]
        return self._labels[chunk]

    def patch_at(self, cell: Cell) -> Patch:
        chunk = cell[0] // CHUNK, cell[1] // CHUNK
        return *chunk, self.labels(chunk).item(cell[0] % CHUNK, cell[1] % CHUNK)

    def redraw(self, chunk: Chunk) -> None:
        """A patch away from the rim is a region by itself, so only a change at the rim can join or part others."""
        before = self._labels.pop(chunk, None)
        if before is not None and not np.array_equal(_rim(before), _rim(self.labels(chunk))):
            for down, across in ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)):
                self._links.pop((chunk[0] + down, chunk[1] + across), None)
            self._parents, self._closed = {}, set()

    def _neighbours(self, patch: Patch) -> list[tuple[Patch, Cell]]:
        """The patches that touch this one, each with a cell of its own in the middle of their border."""
        chunk = patch[:2]
        if chunk not in self._links:
            links: dict[int, list[tuple[Patch, Cell]]] = {}
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                row, column = chunk[0] + down, chunk[1] + across
                if 0 <= row < self._chunks and 0 <= column < self._chunks:
                    ours, theirs = self.labels(chunk), self.labels((row, column))
                    ours, theirs = (ours, theirs) if down else (ours.T, theirs.T)
                    edge = 0 if down + across > 0 else CHUNK - 1
                    shared: dict[tuple[int, int], list[int]] = {}
                    for along, pair in enumerate(zip(ours[-1 - edge].tolist(), theirs[edge].tolist(), strict=True)):
                        if pair[0] and pair[1]:
                            shared.setdefault(pair, []).append(along)
                    for (label, other), cells in shared.items():
                        inside = (edge, cells[len(cells) // 2]) if down else (cells[len(cells) // 2], edge)
                        cell = row * CHUNK + inside[0], column * CHUNK + inside[1]
                        links.setdefault(label, []).append(((row, column, other), cell))
            self._links[chunk] = links
        return self._links[chunk].get(patch[2], [])

    def _root(self, patch: Patch) -> Patch:
        root, parents = patch, self._parents
        while root in parents:
            root = parents[root]
        while patch is not root and patch in parents:
            parents[patch], patch = root, parents[patch]
        return root

    def joined(self, one: Patch, other: Patch) -> bool:
        """Spreads from both until they meet or one runs out, so a pen costs only its own size, and only once."""
        roots = self._root(one), self._root(other)
        if roots[0] == roots[1]:
            return True
        if not self._closed.isdisjoint(roots):
            return False
        floods = (one, self._flood(one, other)), (other, self._flood(other, one))
        while True:
            for source, flood in floods:
                reached, root = next(flood, None), self._root(source)
                if reached is None:
                    self._closed.add(root)
                    return False
                if (found := self._root(reached)) != root:
                    self._parents[root] = found
                    if self._root(one) == self._root(other):
                        return True

    def _flood(self, source: Patch, towards: Patch) -> Iterator[Patch]:
        seen, frontier = {source}, [(0.0, source)]
        while frontier:
            for patch, _ in self._neighbours(heapq.heappop(frontier)[1]):
                if patch not in seen:
                    seen.add(patch)
                    heapq.heappush(frontier, (math.dist(patch[:2], towards[:2]), patch))
                    yield patch

    def crossings(self, start: Cell, goal: Cell) -> list[Cell]:
        """Where a good way between two joined cells enters each patch."""
        first, last = self.patch_at(start), self.patch_at(goal)
        came: dict[Patch, tuple[Patch, Cell]] = {}
        frontier = [(0.0, 0.0, first, first, start)]
        while last not in came:
            _, gone, patch, before, cell = heapq.heappop(frontier)
            if patch not in came:
                came[patch] = before, cell
                for other, entry in self._neighbours(patch):
                    if other not in came:
                        far = gone + math.dist(cell, entry)
                        # The guess is swollen so that few chunks beside the way are ever drawn.
                        heapq.heappush(frontier, (far + 1.4 * math.dist(entry, goal), far, other, patch, entry))
        cells = []
        while last != first:
            last, cell = came[last]
            cells.append(cell)
        return cells[::-1]
