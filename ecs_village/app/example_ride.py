"""A simulated ride over made-up hills, for pictures of the summary."""

import math
from datetime import datetime

from ecs_village.bike.demo import DEMO, DemoRider
from ecs_village.bike.devices import Load
from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.rides.journal import Journal
from ecs_village.bike.rides.ride import Ride
from ecs_village.packs.content import Content
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.things import Thing

_RIDE_S = 41 * 60 + 18
_BUILDINGS = 3


def _height_m(distance_m: float) -> float:
    return 44 + 22 * math.sin(distance_m / 1500 - 1.5) + 9 * math.sin(distance_m / 520) + 2 * math.sin(distance_m / 190)


def example_ride(content: Content, cyclist: Cyclist, started: datetime) -> Ride:
    journal, rider = Journal.in_memory(cyclist, [DEMO.name], True, started), DemoRider()
    for _ in range(_RIDE_S):
        height_m = _height_m(journal.distance_m)
        rider.set_load(Load(grade=_height_m(journal.distance_m + 1) - height_m))
        now = rider.readings(1.0)[-1]
        live = Live(now.power_w, now.cadence_rpm, now.speed_kmh, now.hr_bpm, (now.power_w or 0) / cyclist.threshold_w)
        journal.record(1.0, live, (now.speed_kmh or 0) / 3.6, height_m, resting=False)
    costs = {name: block.cost for name, thing in content.all(Thing).items() if (block := thing.block(BuildableBlock))}
    for name in sorted(costs, key=lambda name: -sum(costs[name].values()))[:_BUILDINGS]:
        journal.built(name)
        for good, count in costs[name].items():
            journal.gained(good, count)
    journal.banked(200)
    return journal.ride()
