"""Things that stay put and still move, as a mill's sails do: those whose model's file has an idle."""

from functools import lru_cache

import numpy as np

from ecs_village.art.models.model import Model
from ecs_village.art.poses.imported import IDLE, puppet_of
from ecs_village.core.arrays import Array
from ecs_village.packs.content import Content
from ecs_village.view.frame import Batch

_FRAMES_A_SECOND, _FEWEST_FRAMES, _MOST_FRAMES = 60, 60, 900
_OUT_OF_STEP = 4
"""Neighbours are spread over this many points of the loop."""


@lru_cache(maxsize=1)
def looping_models(content: Content) -> frozenset[str]:
    puppets = ((name, puppet_of(content, model.rig)) for name, model in content.all(Model).items() if model.rig == name)
    return frozenset(name for name, puppet in puppets if puppet and IDLE in puppet.acts)


class Loops:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._baked: dict[str, tuple[Array, float]] = {}

    def play(self, batches: list[Batch], bones: Array, seconds: float) -> tuple[list[Batch], Array]:
        """The same batches with such things posed, and the bones with theirs added."""
        if not (looping := looping_models(self._content)):
            return batches, bones
        shown = []
        for batch in batches:
            if batch.model not in looping:
                shown.append(batch)
                continue
            frames, length = self._loop(batch.model)
            between, frame = np.modf((seconds / length + np.arange(_OUT_OF_STEP) * 0.618) % 1 * (len(frames) - 1))
            before, after = frames[frame.astype(np.intp)], frames[frame.astype(np.intp) + 1]
            poses = before + (after - before) * between.astype(np.float32).reshape(-1, 1, 1, 1)
            rows = batch.instances.copy()
            rows["pose"] = len(bones) + rows["position"] @ (0.7, 0, 1.3) // 1 % _OUT_OF_STEP * poses.shape[1]
            shown.append(Batch(batch.model, rows))
            bones = np.concatenate((bones, poses.reshape(-1, 3, 4)))
        return shown, bones

    def _loop(self, model: str) -> tuple[Array, float]:
        if model not in self._baked and (puppet := puppet_of(self._content, model)):
            idle = puppet.acts[IDLE]
            count = min(max(round(idle.clip.length * _FRAMES_A_SECOND), _FEWEST_FRAMES), _MOST_FRAMES)
            self._baked[model] = puppet.poses(idle, np.linspace(0, 1, count + 1)), idle.clip.length
        return self._baked[model]
