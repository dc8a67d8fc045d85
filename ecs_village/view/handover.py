"""Taking something up and putting it away: the arms ease over while the thing grows or shrinks in the hand."""

from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.view.cast import Cast, Member
from ecs_village.view.motion import Layers
from ecs_village.view.pose_table import PoseTable

_HANDOVER_S = 0.24


@dataclass(slots=True)
class _Handover:
    before: Member
    done: float = 0.0

    @property
    def eased(self) -> float:
        return self.done * self.done * (3 - 2 * self.done)


class Handovers:
    def __init__(self) -> None:
        self.rows: dict[int, _Handover] = {}

    def recast(self, before: Cast, cast: Cast) -> None:
        going, self.rows = self.rows, {}
        for key in cast.rows.keys() & before.rows.keys():
            row, old_row = cast.rows[key], before.rows[key]
            now, was, handover = cast.members[row], before.members[old_row], going.get(old_row)
            if len(now.repertoire.strips) != len(was.repertoire.strips):
                continue
            if now.tool != was.tool:
                undoing = handover and handover.before.tool == now.tool
                self.rows[row] = _Handover(was, 1 - handover.done if handover and undoing else 0.0)
            elif handover:
                self.rows[row] = handover

    def advance(self, dt: float, poses: Array, cast: Cast, layers: Layers, table: PoseTable) -> None:
        """Mixes in the poses that each would have had without the change."""
        for row, handover in list(self.rows.items()):
            handover.done += dt / _HANDOVER_S if dt else 1
            if handover.done >= 1:
                del self.rows[row]
                continue
            own, old = cast.members[row].repertoire.strips, handover.before.repertoire.strips
            strips = [old[own.index(strip)] if strip in own else strip for strip in layers.strips[row].tolist()]
            (was,) = table.blend(np.array([strips]), layers.phases[[row]], layers.weights[[row]])
            poses[row] += (was - poses[row]) * (1 - handover.eased)

    def tools(self, cast: Cast) -> list[tuple[int, str, float]]:
        """Each holder's row, the model and its size."""
        held = [(row, tool, self.rows[row].eased if row in self.rows else 1.0) for row, tool in cast.holding]
        return held + [(row, each.before.tool, 1 - each.eased) for row, each in self.rows.items() if each.before.tool]
