"""Changing a tool or a clip: the body eases over while what it holds grows or shrinks in the hand."""

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.easing import smooth
from ecs_village.view.cast import NO_TOOL, Cast, Member
from ecs_village.view.motion import ACTION, Layers
from ecs_village.view.pose_table import PoseTable
from ecs_village.view.repertoire import NO_STRIP

_HANDOVER_S = 0.24


class Handovers:
    def __init__(self, cast: Cast, before: "Handovers | None", old_rows: Array) -> None:
        self._cast = cast
        count = len(cast.members)
        self._progress: Array = np.ones((2, count))
        self._done, self._phase = self._progress
        self._was: Array = np.array((cast.stand, cast.tool, np.full(count, NO_STRIP)))
        self._stand, self._tool, self._action = self._was
        """What each is changing from. A clip that was cut short stays at its `_phase`."""
        if before:
            kept = old_rows >= 0
            self._progress[:, kept] = before._progress[:, old_rows[kept]]
            self._was[:, kept] = before._was[:, old_rows[kept]]
        self.rows: Array = np.zeros(0, np.intp)
        """Those who are changing over."""
        self._eased: Array = np.zeros(0)

    def begin(self, row: int, was: Member, now: Member) -> None:
        if was.tool != now.tool or was.repertoire is not now.repertoire:
            undoing = self._done[row] < 1 and self._tool[row] == now.tool
            self._done[row] = 1 - self._done[row] if undoing else 0.0
            self._was[:, row] = was.repertoire.stand, was.tool, NO_STRIP

    def skip(self, row: int) -> None:
        self._done[row], self._was[:, row] = 1.0, (self._cast.stand[row], self._cast.tool[row], NO_STRIP)

    def advance(self, dt: float, poses: Array, layers: Layers, table: PoseTable) -> None:
        """Mixes in the poses that each would have had without the change."""
        for row, strip, phase in layers.cut_short:
            self._done[row], self._action[row], self._phase[row] = 0.0, strip, phase
        self.rows = rows = (self._done < 1).nonzero()[0]
        if not len(rows):
            return
        self._done[rows] = done = self._done[rows] + (dt / _HANDOVER_S if dt else 1)
        for row in rows[done >= 1].tolist():
            self.skip(row)
        rows, done = rows[done < 1], done[done < 1]
        self.rows = rows
        if not len(rows):
            return
        self._eased = smooth(done)
        strips, phases, first = layers.strips[rows], layers.phases[rows], self._cast.stand[rows, None]
        strips += (self._stand[rows, None] - first) * ((strips >= first) & (strips <= self._cast.last[rows, None]))
        cut = self._action[rows] != NO_STRIP
        strips[cut, ACTION], phases[cut, ACTION] = self._action[rows[cut]], self._phase[rows[cut]]
        was = table.blend(strips, phases, layers.weights[rows])
        poses[rows] = was + (poses[rows] - was) * self._eased.astype(np.float32).reshape(-1, 1, 1, 1)

    def tools(self) -> tuple[Array, Array, Array]:
        """Each holder's row, the model's number and its size."""
        tools, rows = self._cast.tool, self.rows
        holders, sizes = np.arange(len(tools)), np.ones(len(tools))
        if len(rows):
            swapping = self._tool[rows] != tools[rows]
            rows, eased = rows[swapping], self._eased[swapping]
            sizes[rows] = eased
            holders, sizes = np.concatenate((holders, rows)), np.concatenate((sizes, 1 - eased))
            tools = np.concatenate((tools, self._tool[rows]))
        order = (tools != NO_TOOL).nonzero()[0]
        order = order.take(tools.take(order).argsort())
        return holders.take(order), tools.take(order), sizes.take(order)
