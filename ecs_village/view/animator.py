"""Actors to posed instances, once a frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array, Vec3
from ecs_village.sim.clips import ClipEvent
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.view.frame import Batch, instances


@dataclass(slots=True)
class Actor:
    entity: int
    thing: str
    looks: int
    position: Vec3
    heading: float
    speed: float = 0.0
    turning: float = 0.0
    airborne: bool = False
    clip: str | None = None
    phase: float = 0.0
    tool: str | None = None


@dataclass(frozen=True, slots=True)
class Moment:
    entity: int
    event: ClipEvent
    position: Vec3


@dataclass(frozen=True, slots=True)
class Posed:
    batches: list[Batch]
    bones: Array
    moments: list[Moment]


class Animator:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets

    def pose(self, actors: Sequence[Actor], dt: float, terrain: Terrain, eye: Vec3) -> Posed:
        batches = []
        for actor in actors:
            rows = instances(1)
            rows["position"] = actor.position
            rows["rotation"] = 0, math.sin(actor.heading / 2), 0, math.cos(actor.heading / 2)
            batches.append(Batch(self._assets.content.get(Thing, actor.thing).model, rows))
        return Posed(batches, np.zeros((0, 3, 4), np.float32), [])
