"""Instances of many models in one set of arrays, so that they are culled and sorted in bulk."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.render.meshes import Meshes
from ecs_village.render.presets import Detail
from ecs_village.view.frame import INSTANCE, Batch, instances

_INSTANCE_FLOATS = INSTANCE.itemsize // 4
ROW_FLOATS = _INSTANCE_FLOATS + 4
"""A row is an INSTANCE and then these four columns."""
FIRST, COUNT, REACH, SCENERY_ROW = range(_INSTANCE_FLOATS, ROW_FLOATS)
POSITION, ROTATION, SCALE, POSE = slice(0, 3), slice(3, 7), slice(7, 10), 14


@dataclass(frozen=True, slots=True, eq=False)
class Crowd:
    rows: Array
    """float32 (n, ROW_FLOATS)."""
    model: Array
    """Numbers in Meshes."""
    centres: Array
    """(3, n): with `radius`, a sphere that holds each."""
    radius: Array

    @staticmethod
    def of(meshes: Meshes, model: Array, placed: Array) -> "Crowd":
        """`placed` is an array of INSTANCE, or the same as floats."""
        rows = np.zeros((len(model), ROW_FLOATS), np.float32)
        rows[:, :_INSTANCE_FLOATS] = _floats(placed)
        rows[:, SCENERY_ROW] = -1
        x, _, z, _ = rows[:, ROTATION].T
        wide, tall, deep = abs(rows[:, SCALE].T)
        lift = meshes.table["middle"].take(model) * np.maximum(tall, 1e-3)
        centres = rows[:, POSITION].T.copy()
        centres[1] += lift
        # Something that leans, as a falling tree does, swings its centre about its foot.
        radius = meshes.table["radius"].take(model) * np.maximum(np.maximum(wide, deep), tall)
        return Crowd(rows, model, centres, radius + 2 * abs(lift) * np.sqrt(x * x + z * z))

    @staticmethod
    def of_batches(meshes: Meshes, batches: Sequence[Batch]) -> "Crowd":
        numbers = np.array([meshes.number(batch.model) for batch in batches], np.intp)
        model = numbers.repeat([len(batch.instances) for batch in batches])
        placed = np.concatenate([_floats(batch.instances) for batch in batches]) if batches else instances(0)
        return Crowd.of(meshes, model, placed)

    def head(self, count: int) -> "Crowd":
        return Crowd(self.rows[:count], self.model[:count], self.centres[:, :count], self.radius[:count])

    @staticmethod
    def joined(crowds: Sequence["Crowd"]) -> "Crowd":
        return Crowd(
            np.concatenate([crowd.rows for crowd in crowds]),
            np.concatenate([crowd.model for crowd in crowds]),
            np.concatenate([crowd.centres for crowd in crowds], axis=1),
            np.concatenate([crowd.radius for crowd in crowds]),
        )


def upright(position: Array, heading: Array, scale: Array) -> Array:
    """INSTANCE rows that are turned about y only."""
    placed = instances(len(position))
    placed["position"] = position
    placed["rotation"][:, 1] = np.sin(heading / 2)
    placed["rotation"][:, 3] = np.cos(heading / 2)
    placed["scale"] = scale[:, None]
    return placed


def levels_for(size: Array, detail: Detail) -> Array:
    """`size` is radius over distance."""
    levels: Array = (size < detail.sizes[0]).astype(np.intp) + (size < detail.sizes[1])
    return levels


def _floats(placed: Array) -> Array:
    return np.ascontiguousarray(placed).view(np.float32).reshape(-1, _INSTANCE_FLOATS)
