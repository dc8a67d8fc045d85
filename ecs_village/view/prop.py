"""One model of a thing that stays put, and the instance that draws it."""

import math
import struct
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from ecs_village.art.mesh import DYES
from ecs_village.art.models.model import Lid, Model
from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import forward, to_world
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.harvest import Felled
from ecs_village.sim.things import Position, Thing
from ecs_village.view.frame import INSTANCE, Batch
from ecs_village.view.tints import scenery_tint

TOPPLE_S = 1.4
FADE_S = 0.8
SWING_S = 0.75
_AT_ITS_STOP = 0.6
"""The share of a lid's swing after which it only rebounds."""
_INSTANCE = struct.Struct(f"15f{4 * DYES}s")


@dataclass(frozen=True, slots=True)
class Prop:
    model: str
    at: Position
    scale: Vec3 = (1.0, 1.0, 1.0)
    lean: float = 0.0
    lean_towards: float = 0.0
    sunk: float = 0.0
    row: int | None = None
    lit: bool = False
    dyes: bytes = b""


Packed = dict[str, bytes]
"""By model, the bytes of its instances."""


def packed(props: Iterable[Prop]) -> Packed:
    found: Packed = {}
    for prop in props:
        at, scale = prop.at, (max(1e-3, side * prop.at.scale) for side in prop.scale)
        row = _INSTANCE.pack(
            at.x, at.y - prop.sunk, at.z, *_rotation(prop), *scale, *_tint(prop.row), prop.lit, -1, prop.dyes
        )
        found[prop.model] = found.get(prop.model, b"") + row
    return found


def batches(everything: Iterable[Packed]) -> list[Batch]:
    by_model = defaultdict(list)
    for each in everything:
        for model, rows in each.items():
            by_model[model].append(rows)
    return [_batch(model, rows) for model, rows in by_model.items()]


class Resting:
    """The props that stand still. A change makes one model's batch again, and the others stay the same objects."""

    def __init__(self) -> None:
        self.stale: set[str] = set()
        """The models that have changed since `batches`."""
        self._by_entity: dict[Entity, Packed] = {}
        self._by_model: defaultdict[str, dict[Entity, bytes]] = defaultdict(dict)
        self._batches: dict[str, Batch] = {}

    def put(self, entity: Entity, now: Packed) -> bool:
        """Returns whether that is a change."""
        was = self._by_entity.pop(entity, {})
        if now:
            self._by_entity[entity] = now
        if now == was:
            return False
        for model in was.keys() - now.keys():
            del self._by_model[model][entity]
        for model, rows in now.items():
            self._by_model[model][entity] = rows
        self.stale.update(was, now)
        return True

    def batches(self) -> tuple[Batch, ...]:
        for model in sorted(self.stale):
            if rows := self._by_model[model]:
                self._batches[model] = _batch(model, rows.values())
            else:
                self._batches.pop(model, None)
        self.stale.clear()
        return tuple(self._batches.values())


def _batch(model: str, rows: Iterable[bytes]) -> Batch:
    return Batch(model, np.frombuffer(b"".join(rows), INSTANCE))


@lru_cache(maxsize=512)
def _tint(row: int | None) -> list[float]:
    tint: list[float] = [1.0, 1.0, 1.0] if row is None else scenery_tint(np.array([row]))[0].tolist()
    return tint


def standing(content: Content, thing: Thing, at: Position, stage: int | None) -> Prop:
    construction = thing.block(ConstructionBlock)
    if stage is None or not construction or not construction.stages:
        return Prop(thing.model, at)
    model = construction.stages[min(stage, len(construction.stages) - 1)].model
    fits = content.get(Model, model).fits
    if not (fits and thing.footprint):
        return Prop(model, at)
    wide, deep = thing.footprint[0] / fits[0], thing.footprint[1] / fits[1]
    return Prop(model, at, (wide, min(1.4, max(0.5, (wide * deep) ** 0.4)), deep))


def going(prop: Prop, felled: Felled, falls: bool, age_s: float) -> Prop:
    if not falls:
        left = max(0.0, 1 - age_s / 0.35)
        return replace(prop, scale=(left**0.3, left, left**0.3))
    after = max(0.0, age_s - TOPPLE_S) / FADE_S
    bounce = 0.1 * abs(math.sin(after * math.tau)) * (1 - after) ** 2
    size = max(0.0, 1 - after**3)
    lean = 1.42 * min(1.0, age_s / TOPPLE_S) ** 2.6 - bounce
    return replace(prop, lean=lean, lean_towards=felled.towards, scale=(size, size, size))


def lid_of(prop: Prop, lid: Lid, age_s: float) -> Prop:
    at, share = prop.at, min(1.0, age_s / SWING_S)
    across, up, ahead = (offset * side * at.scale for offset, side in zip(lid.at, prop.scale, strict=True))
    x, z = to_world((at.x, at.z), at.heading, (across, ahead))
    after = max(0.0, share - _AT_ITS_STOP) / (1 - _AT_ITS_STOP)
    swung = min(1.0, share / _AT_ITS_STOP) ** 1.3 - 0.1 * math.sin(after * math.pi)
    hinge, lean = replace(at, x=x, y=at.y + up, z=z), -math.radians(lid.opens) * swung
    return replace(prop, model=lid.model, at=hinge, lean=lean, lean_towards=at.heading)


def _rotation(prop: Prop) -> tuple[float, float, float, float]:
    """Its heading, then its lean."""
    dx, dz = forward(prop.lean_towards)
    sin, cos = math.sin(prop.lean / 2), math.cos(prop.lean / 2)
    x, z, turn_sin, turn_cos = dz * sin, -dx * sin, math.sin(prop.at.heading / 2), math.cos(prop.at.heading / 2)
    return x * turn_cos - z * turn_sin, cos * turn_sin, x * turn_sin + z * turn_cos, cos * turn_cos
