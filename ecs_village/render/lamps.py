"""The point lights that models carry, and which of them to light a frame with."""

import math
from collections.abc import Sequence

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.render.lens import Lens
from ecs_village.render.meshes import Meshes
from ecs_village.view.frame import Batch

_FARTHEST_M = 160.0
_STEP_M = 20.0
_OUT_OF_VIEW = 4.0
GAIN = 2.4
"""The light close to a lamp of brightness 1, against about 1.5 for the sun."""
_SPREAD = 1.15
"""Light ends this much beyond a lamp's reach, since the last of it is too faint to see."""
_BY_DAY = 0.15
"""How much of its light a fire shows against the sun."""


def lamps_of(meshes: Meshes, batches: Sequence[Batch], *, flicker: bool = False) -> Array:
    """float32 (n, 8): position, reach, colour, and 1 for a lamp that is always lit, or else its `flicker`."""
    found = [np.zeros((0, 8), np.float32)]
    for batch in batches:
        placed = batch.instances
        for lamp in meshes.whole[meshes.number(batch.model)].lamps:
            x, y, z = (placed["scale"] * lamp.at).T
            i, j, k, w = placed["rotation"].T
            a, b, c = j * z - k * y + w * x, k * x - i * z + w * y, i * y - j * x + w * z
            rows = np.empty((len(placed), 8), np.float32)
            rows[:, :3] = placed["position"]
            rows.T[:3] += x + 2 * (j * c - k * b), y + 2 * (k * a - i * c), z + 2 * (i * b - j * a)
            rows[:, 3:] = lamp.reach_m * _SPREAD, *lamp.color, lamp.flicker if flicker else lamp.always
            found.append(rows)
    return np.concatenate(found)


class FixedLamps:
    """The lamps of things that stand still."""

    def __init__(self, meshes: Meshes) -> None:
        self.near = self._all = lamps_of(meshes, ())
        """Those close enough to be lit."""
        self._meshes = meshes
        self._fixed: tuple[Batch, ...] = ()
        self._by_batch: dict[Batch, Array] = {}
        self._eye: Array = np.zeros(3)

    def update(self, fixed: tuple[Batch, ...], lens: Lens) -> bool:
        """Returns whether `near` was chosen again."""
        if fixed is not self._fixed:
            known, self._fixed = self._by_batch, fixed
            self._by_batch = {each: known[each] if each in known else lamps_of(self._meshes, (each,)) for each in fixed}
            self._all = np.concatenate([self._all[:0], *self._by_batch.values()])
        elif math.dist(self._eye, lens.eye) < _STEP_M:
            return False
        self._eye, (x, _, z) = lens.eye, lens.eye.tolist()
        self.near = self._all[np.hypot(self._all[:, 0] - x, self._all[:, 2] - z) < _FARTHEST_M + _STEP_M]
        return True


def nearest_lamps(lamps: Array, lens: Lens, lamp_level: float, most: int) -> Array:
    """Rows for the World block. The last to be let in fade, so that none pops."""
    if not lamp_level:
        lamps = lamps[lamps[:, 7] > 0]
    if not len(lamps):
        return lamps
    across, up, ahead = lens.axes @ (lamps[:, :3] - lens.eye).T
    wide, tall = lens.spread
    outside = np.maximum(
        (abs(across) - ahead * wide) / math.hypot(1, wide), (abs(up) - ahead * tall) / math.hypot(1, tall)
    )
    # One whose light is out of view counts as farther off by degrees, so that the order never changes in a leap.
    distance = np.sqrt(across * across + up * up + ahead * ahead) + _OUT_OF_VIEW * np.maximum(outside - lamps[:, 3], 0)
    order = np.flatnonzero(distance < _FARTHEST_M)
    order = order[distance[order].argsort()]
    limit_m = float(distance[order[most]]) + 0.01 if len(order) > most else _FARTHEST_M
    order = order[:most]
    chosen: Array = lamps[order]
    level = lamp_level**2 + chosen[:, 7] * _BY_DAY * (1 - lamp_level)
    chosen[:, 4:7] *= (GAIN * level * np.minimum((1 - distance[order] / limit_m) * 4, 1))[:, None]
    chosen[:, 3] **= -2
    return chosen
