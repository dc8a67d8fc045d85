"""What bodies have in their hands."""

import numpy as np

from ecs_village.art.models.model import Model
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import Rotation
from ecs_village.packs.content import Content
from ecs_village.view.cast import HEADING, SPEED, Cast, Names
from ecs_village.view.frame import Batch
from ecs_village.view.handover import Handovers
from ecs_village.view.outfits import Outfits


class Held:
    def __init__(self, content: Content, names: Names) -> None:
        self._content, self._names = content, names

    def batches(
        self, cast: Cast, handovers: Handovers, bodies: Array, poses: Array, states: Array, outfits: Outfits
    ) -> list[Batch]:
        """A tool's instance stands where the tool is, so that it is culled by its own bounds."""
        holders, tools, sizes = handovers.tools()
        for row, (outfit, _) in outfits.items():
            if outfit.weapon:
                kept = (holders != row) | (tools != self._names.number(outfit.weapon))
                holders, tools, sizes = holders[kept], tools[kept], sizes[kept]
        if not len(holders):
            return []
        rows, bones, (heading, size) = bodies.take(holders), cast.tool_bone[holders], states[holders].T[HEADING:SPEED]
        (x, y, z), sin, cos = poses[holders, bones, :, 3].T * size, np.sin(heading), np.cos(heading)
        rows["position"] += np.array((x * cos + z * sin, y, z * cos - x * sin), np.float32).T
        rows["dyes"], rows["scale"] = 0, np.maximum(sizes * size, 0.01)[:, None]
        rows["pose"] += bones
        poses[holders, bones, :, 3] = 0
        runs = self._names.runs(tools)
        for model, alike in runs:
            if self._content.get(Model, model).rig:
                _at_rest(rows[alike], poses[holders[alike], bones[alike], :, :3])
        return [Batch(model, rows[alike]) for model, alike in runs]


def _at_rest(rows: Array, turns: Array) -> None:
    """A model with bones of its own cannot borrow just one, so its instance is turned instead."""
    left, _, right = np.linalg.svd(turns)
    left[..., 2] *= np.linalg.det(left @ right)[:, None]
    rows["rotation"] = (Rotation.from_quat(rows["rotation"]) * Rotation.from_matrix(left @ right)).as_quat()
    rows["pose"] = -1
