"""The pack kind `caves`, with the checks that a cave can be ridden."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import to_world
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.caves.hollowing import CELL_M, Hollow, hollow_out
from ecs_village.sim.caves.kind import CaveRules
from ecs_village.sim.caves.layout import Layout
from ecs_village.sim.caves.paths import way_in
from ecs_village.sim.caves.planning import least_size_m
from ecs_village.sim.caves.steps import finish
from ecs_village.sim.terrain import FIELD_STEPS_PER_M
from ecs_village.sim.things import Thing
from ecs_village.sim.valley.grid import Grid, outside

ARRIVAL_M = 11.0
"""How far in front of a doorway a rider comes out of it."""
_RIDER_M, _ARMS_LENGTH_M = 0.7, 2.0


class CaveKind(CaveRules):
    """What lies behind an entrance: generated afresh each time, or laid out by hand."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if any(solid.distance(0, 0) < 1 for solid in content.get(Thing, self.exit).solids((0, 0), 0)):
            yield Fault(("exit",), f'nobody could ride into "{self.exit}": leave its middle out of its "solid" parts')
        for index, each in enumerate(self.decoration):
            if content.get(Thing, each.thing).block(BodyBlock):
                yield Fault(("decoration", index), f'"{each.thing}" is a creature, so it belongs under "dwellers"')
        if self.layout is None:
            if self.size_m < (least := least_size_m(self)):
                yield Fault(("size_m",), f"so many rooms of this size need a size_m of at least {least:.0f}")
        elif way_in(self.layout) is None:
            yield Fault(("layout", "start"), "the start must be at one end of a passage that is not a loop")
        else:
            yield from _out_of_reach(content, self.layout, finish(hollow_out(self, self.layout, 0, bare=True)))


def _out_of_reach(content: Content, layout: Layout, hollow: Hollow) -> Iterator[Fault]:
    grid = Grid(len(hollow.terrain.heights) - 1, CELL_M)
    room_m = hollow.terrain.clearance / FIELD_STEPS_PER_M
    ground_m = room_m.copy()
    for each in layout.things:
        thing = content.get(Thing, each.thing)
        for solid in () if thing.block(BodyBlock) else thing.solids(each.at, np.radians(each.facing or 0.0)):
            window, x, z = grid.around(solid.centre, solid.reach + 2)
            np.minimum(room_m[window], outside(solid, x, z) - solid.radius, out=room_m[window])
    regions, _ = ndimage.label(room_m >= _RIDER_M)
    arrival = regions[grid.nearest(np.array(to_world(layout.start, hollow.heading, (0.0, ARRIVAL_M))))]
    if not arrival:
        yield Fault(("layout", "start"), f"a rider needs {ARRIVAL_M:g} m of straight, open passage to come in by")
        return
    reached: Array = regions == arrival

    def is_reached(at: tuple[float, float], within_m: float) -> bool:
        window, x, z = grid.around(at, within_m + 1)
        return bool((reached[window] & (np.hypot(x - at[0], z - at[1]) <= within_m)).any())

    for index, passage in enumerate(layout.passages):
        if not all(is_reached(at, passage.width / 2) for at in passage.through):
            yield Fault(("layout", "passages", index), "this passage cannot be reached from the start")
    for index, room in enumerate(layout.rooms):
        if not is_reached(room.at, room.radius):
            yield Fault(("layout", "rooms", index), "this room cannot be reached from the start")
    for index, each in enumerate(layout.things):
        thing = content.get(Thing, each.thing)
        if ground_m[grid.nearest(np.array(each.at))] < max(thing.radius if thing.block(BodyBlock) else 0.0, 0.1):
            yield Fault(("layout", "things", index, "at"), "this is in rock or deep water, or cut off from the start")
        elif not is_reached(each.at, thing.outline(each.at, 0).reach + _ARMS_LENGTH_M):
            yield Fault(("layout", "things", index, "at"), "this cannot be reached from the start")
