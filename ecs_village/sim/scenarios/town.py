"""A town: districts side by side on a meadow that grows to hold them."""

import math
from dataclasses import dataclass

import numpy as np

from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import Point
from ecs_village.packs.content import Content
from ecs_village.sim.scenarios.district import District, build
from ecs_village.sim.scenarios.placed import Lane
from ecs_village.sim.scenarios.scenario import Scenario
from ecs_village.sim.valley.landscape import MOST_CELLS, Clump, Landscape, Spot

MOST_VILLAGERS = 10_000
_VERGE_M = 3.0
"""Between the lakeside trail and the first districts."""
_OUTSKIRTS_M = 90.0


@dataclass(frozen=True, slots=True)
class _Plot:
    """Where a district lies. It may be mirrored either way."""

    middle: Point
    across: int
    along: int

    def at(self, spot: Point) -> Point:
        return self.middle[0] + spot[0] * self.across, self.middle[1] + spot[1] * self.along

    def facing(self, degrees: float) -> float:
        return (degrees if self.along > 0 else 180 - degrees) * self.across

    def circle(self, spot: Point, radius_m: float) -> dict[str, float]:
        right, ahead = self.at(spot)
        return {"ahead_m": ahead, "left_m": -right, "radius_m": radius_m}


def plan_town(
    content: Content, scenario: Scenario, district: District, villagers: int | None, seed: int
) -> tuple[Scenario, Landscape]:
    """The scenario with every district's things and lanes in it, and the land for them."""
    villagers = district.people if villagers is None else villagers
    if not 1 <= villagers <= MOST_VILLAGERS:
        raise BadInput(f"A town holds from 1 to {MOST_VILLAGERS:,} villagers.")
    count, (width, depth) = math.ceil(villagers / district.people), district.size
    rows = 2 * round((math.sqrt(count) - 1) / 2) + 1  # odd, so that one district lies beside the start
    columns = math.ceil(count / rows)
    landscape = _grown(content.get(Landscape, scenario.landscape), _VERGE_M + columns * width, rows * depth)

    rng = np.random.default_rng([int(seed < 0), abs(seed), villagers])
    things, lanes = list(scenario.things), list(scenario.lanes)
    clumps, ponds = list(landscape.start.clumps), list(landscape.start.ponds)
    for index in range(count):
        column, row = divmod(index, rows)
        row = (row + 1) // 2 * (1 if row % 2 else -1)
        mirrors = rng.choice((-1, 1), 2).tolist() if index else (1, 1)
        plot = _Plot((_VERGE_M + (column + 0.5) * width, row * depth), *mirrors)
        for each in build(content, district, (villagers + count - 1 - index) // count, rng):
            moved = {"facing": plot.facing(each.facing), "count": 1}
            things += [each.model_copy(update={**moved, "at": plot.at(spot)}) for spot in each.spots()]
        streets = [Lane(through=(street.start, street.to)) for street in district.streets]
        for lane in (*streets, *district.lanes):
            lanes.append(lane.model_copy(update={"through": tuple(map(plot.at, lane.through))}))
        ponds += [Spot(**plot.circle(each.at, each.radius)) for each in district.ponds]
        for grove in district.groves:
            circle = plot.circle(grove.at, grove.radius)
            clumps.append(Clump.model_construct(None, things=grove.things, count=grove.count, **circle))
    start = landscape.start.model_copy(update={"clumps": tuple(clumps), "ponds": tuple(ponds)})
    return (
        scenario.model_copy(update={"things": tuple(things), "lanes": tuple(lanes)}),
        landscape.model_copy(update={"start": start}),
    )


def _grown(landscape: Landscape, width_m: float, depth_m: float) -> Landscape:
    """Its lake and trail run the whole length of the town."""
    lengths = dict.fromkeys(("trail_behind_m", "trail_ahead_m", "meadow_ahead_m"), depth_m / 2)
    start = landscape.start.model_copy(update={**lengths, "meadow_right_m": width_m})
    floor_m = max(depth_m + 2 * max(start.lake_ends_m), width_m + start.shore_m + max(start.lake_width_m))
    # The valley's corners are rounded, and the town's are not.
    size_m = max(landscape.size_m, 1.2 * floor_m + 2 * (_OUTSKIRTS_M + landscape.mountains.width_m))
    cells = math.ceil(size_m / landscape.cell_m / 64) * 64
    if cells > MOST_CELLS:
        raise BadInput("A town of so many does not fit on a map: ask for fewer villagers.")
    return landscape.model_copy(update={"start": start, "size_m": cells * landscape.cell_m})
