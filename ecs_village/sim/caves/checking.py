"""The pack kind `caves`, with the checks that a cave can be ridden."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, to_world
from ecs_village.core.numerics import ndimage
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.caves.hollowing import Hollow, hollow_out
from ecs_village.sim.caves.kind import CaveRules
from ecs_village.sim.caves.layout import Layout
from ecs_village.sim.caves.paths import facing_of, way_in
from ecs_village.sim.caves.planning import least_size_m
from ecs_village.sim.caves.steps import finish
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, WADING_DEPTH_M
from ecs_village.sim.things import Thing
from ecs_village.sim.unreached import ARMS_LENGTH_M, Unreached, Why
from ecs_village.sim.valley.grid import grid_under, outside

ARRIVAL_M = 11.0
"""How far in front of a doorway a rider comes out of it."""
_RIDER_M = 0.7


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
            yield from map(_as_warning, unreached_in(content, self, self.layout))


def _as_warning(lost: Unreached) -> Fault:
    """A cave that is unfinished still loads."""
    if lost.kind == "start":
        return Fault(
            ("layout", "start"), f"a rider needs {ARRIVAL_M:g} m of straight, open passage to come in by", True
        )
    if lost.kind in ("room", "passage"):
        return Fault(
            ("layout", f"{lost.kind}s", lost.index), f"this {lost.kind} cannot be reached from the start", True
        )
    why = {"walled_in": "is in rock", "water": "is in deep water"}.get(lost.why, "cannot be reached from the start")
    return Fault(("layout", "things" if lost.kind == "thing" else "treasure", lost.index, "at"), f"this {why}", True)


@lru_cache(maxsize=8)
def _hollowed(rules: CaveRules, layout: Layout) -> Hollow:
    """Kept, since every reload checks each cave again, and few have changed."""
    return finish(hollow_out(rules, layout, layout.seed or 0, bare=layout.seed is None))


def unreached_in(content: Content, rules: CaveRules, layout: Layout) -> Iterator[Unreached]:
    """With no seed of its own, only the ground that is open with every seed counts."""
    hollow = _hollowed(rules, layout)
    grid = grid_under(hollow.terrain)
    room_m = hollow.terrain.clearance / FIELD_STEPS_PER_M
    ground_m = room_m.copy()
    ridden = np.concatenate([path.points for path in hollow.paths])
    standing = [(each.thing, each.at, facing_of(ridden, each.at, each.facing)) for each in layout.things]
    for thing_id, at, heading in ((rules.exit, layout.start, hollow.heading), *standing):
        thing = content.get(Thing, thing_id)
        for solid in () if thing.block(BodyBlock) else thing.solids(at, heading):
            window, x, z = grid.around(solid.centre, solid.reach + 2)
            np.minimum(room_m[window], outside(solid, x, z) - solid.radius, out=room_m[window])
    regions, _ = ndimage.label(room_m >= _RIDER_M)
    arrival = regions[grid.nearest(np.array(to_world(layout.start, hollow.heading, (0.0, ARRIVAL_M))))]
    if not arrival:
        yield Unreached("start", 0, layout.start)
        return
    reached: Array = regions == arrival

    def is_reached(at: Point, within_m: float) -> bool:
        window, x, z = grid.around(at, within_m + 1)
        return bool((reached[window] & (np.hypot(x - at[0], z - at[1]) <= within_m)).any())

    def why_not(at: Point, girth_m: float, reach_m: float) -> Why | None:
        corner = grid.nearest(np.array(at))
        if ground_m[corner] >= max(girth_m, 0.1):
            return None if is_reached(at, reach_m + ARMS_LENGTH_M) else "cut_off"
        if hollow.terrain.heights[corner] < layout.water_level - WADING_DEPTH_M / 4:
            return "water"
        return "walled_in" if hollow.rock_m[corner] > -girth_m - 1 else "cut_off"

    for index, passage in enumerate(layout.passages):
        if lost := next((at for at in passage.through if not is_reached(at, passage.width / 2)), None):
            yield Unreached("passage", index, lost)
    for index, room in enumerate(layout.rooms):
        if not is_reached(room.at, room.radius):
            yield Unreached("room", index, room.at)
    for index, each in enumerate(layout.things):
        thing = content.get(Thing, each.thing)
        if why := why_not(each.at, thing.radius if thing.block(BodyBlock) else 0.0, thing.outline(each.at, 0).reach):
            yield Unreached("thing", index, each.at, why, each.thing)
    for index, spot in enumerate(layout.treasure):
        if why := why_not(spot.at, 0.0, 0.0):
            yield Unreached("treasure", index, spot.at, why, spot.table)
