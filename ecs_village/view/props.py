"""How things that stay put are drawn: sites by stage, trees that shake, fall and grow, buildings that spring up."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ecs_village.art.models.model import Model
from ecs_village.core.arrays import Vec3
from ecs_village.core.events import Event
from ecs_village.core.geometry import Shape, forward
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body
from ecs_village.sim.buildings.commands import BuildingDemolished
from ecs_village.sim.construction import BuildingFinished, ConstructionBlock, ConstructionStage, StageBegun
from ecs_village.sim.harvest import Felled, HarvestBlock, Harvested, Regrowing
from ecs_village.sim.scenery import StandsIn
from ecs_village.sim.things import Identity, Position, Thing, block_of, definition, outline_of
from ecs_village.sim.work import Blow
from ecs_village.sim.world import World
from ecs_village.view.frame import Batch, instances
from ecs_village.view.tints import scenery_tint

_TOPPLE_S = 1.4
_FADE_S = 0.8
_SPRING_S = 0.6


@dataclass(frozen=True, slots=True)
class _Prop:
    model: str
    at: Position
    scale: Vec3 = (1.0, 1.0, 1.0)
    lean: float = 0.0
    lean_towards: float = 0.0
    sunk: float = 0.0
    row: int | None = None
    lit: bool = False


class Props:
    def __init__(self) -> None:
        self._now = 0.0
        self._shaken: dict[Entity, tuple[float, float]] = {}
        self._sprung: dict[Entity, float] = {}
        self._falling: set[Entity] = set()
        self._ruins: list[tuple[float, _Prop]] = []
        self._stamp: object = None
        self._fixed: tuple[Batch, ...] = ()
        self._bare_stamp: object = None
        self._bare: tuple[Shape, ...] = ()

    def notice(self, world: World, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Blow(worker, target):
                    self._shaken[target] = self._now, world.get(worker, Position).heading
                case Harvested(_, source):
                    self._falling.add(source)
                case StageBegun(entity) | BuildingFinished(entity):
                    self._sprung[entity] = self._now
                case BuildingDemolished(_, thing, at, stage):
                    self._ruins.append((self._now, _standing(world, world.content.get(Thing, thing), at, stage)))

    def draw(
        self, world: World, area: Entity, dt: float, between_ticks: float, lit: Entity | None
    ) -> tuple[tuple[Batch, ...], list[Batch]]:
        """Those at rest, which stay the same tuple while they do, and those in motion."""
        self._now += dt
        now = world.tick + between_ticks
        self._shaken = {key: shake for key, shake in self._shaken.items() if self._now - shake[0] < _SPRING_S}
        self._sprung = {key: since for key, since in self._sprung.items() if self._now - since < _SPRING_S}
        self._ruins = [(since, prop) for since, prop in self._ruins if self._now - since < _FADE_S]
        self._falling = {
            entity
            for entity in self._falling
            if (felled := world.find(entity, Felled)) and (now - felled.at) * TICK_S < _TOPPLE_S + _FADE_S
        }
        # Whatever a prompt refers to counts as in motion, so that a run of blows does not rebuild the rest.
        lively = {*self._shaken, *self._sprung, *self._falling, *(sapling for sapling, _ in world.each(Regrowing))}
        lively = {entity for entity in (*lively, lit) if entity and world.exists(entity)}

        stamp = area, frozenset(lively), *(world.revision(kind) for kind in (Identity, ConstructionStage, Felled))
        if stamp != self._stamp:
            still = (entity for entity in _props_in(world, area) if entity not in lively)
            self._stamp, self._fixed = stamp, tuple(_batches(p for e in still for p in self._parts(world, e, now)))
        moving = [
            replace(prop, lit=entity == lit and not world.find(entity, Felled))
            for entity in sorted(lively)
            if world.get(entity, Position).area == area
            for prop in self._parts(world, entity, now)
        ]
        for since, prop in self._ruins:
            left = 1 - ((self._now - since) / _FADE_S) ** 2
            moving.append(replace(prop, scale=(prop.scale[0], prop.scale[1] * left, prop.scale[2]), sunk=1 - left))
        return self._fixed, _batches(moving)

    def bare(self, world: World, area: Entity) -> tuple[Shape, ...]:
        if (stamp := (area, world.revision(Identity))) != self._bare_stamp:
            self._bare_stamp = stamp
            outlines = (outline_of(world, entity) for entity in _props_in(world, area))
            bare = tuple(shape for shape in outlines if min(shape.half_width, shape.half_depth) > 0.4)
            self._bare = self._bare if bare == self._bare else bare
        return self._bare

    def _parts(self, world: World, entity: Entity, now: float) -> Iterator[_Prop]:
        stage, stands_in = world.find(entity, ConstructionStage), world.find(entity, StandsIn)
        prop = _standing(world, definition(world, entity), world.get(entity, Position), stage.index if stage else None)
        prop = replace(prop, row=stands_in.row if stands_in else None)
        if felled := world.find(entity, Felled):
            block = block_of(world, entity, HarvestBlock)
            if block.leaves:
                yield _Prop(block.leaves, prop.at)
            if entity in self._falling:
                yield _going(prop, felled, block.falls, max(0.0, now - felled.at) * TICK_S)
            return
        if growing := world.find(entity, Regrowing):
            size = 0.2 + 0.8 * min(1.0, (now - growing.starts_at) / (growing.ends_at - growing.starts_at))
            prop = replace(prop, scale=(size, size, size))
        if entity in self._sprung:
            age = (self._now - self._sprung[entity]) / _SPRING_S
            height = 1 - 0.45 * math.cos(age * 2.5 * math.pi) * (1 - age) ** 2
            prop = replace(prop, scale=(prop.scale[0], prop.scale[1] * height, prop.scale[2]))
        if entity in self._shaken:
            since, towards = self._shaken[entity]
            age = (self._now - since) / _SPRING_S
            swing = (0.012 if stage else 0.05) * math.sin(age * 5 * math.pi) * (1 - age) ** 2
            prop = replace(prop, lean=swing, lean_towards=towards)
        yield prop


def _props_in(world: World, area: Entity) -> Iterator[Entity]:
    for entity, _ in world.each(Identity):
        if world.get(entity, Position).area == area and not world.find(entity, Body):
            yield entity


def _standing(world: World, thing: Thing, at: Position, stage: int | None) -> _Prop:
    construction = thing.block(ConstructionBlock)
    if stage is None or not construction or not construction.stages:
        return _Prop(thing.model, at)
    model = construction.stages[min(stage, len(construction.stages) - 1)].model
    fits = world.content.get(Model, model).fits
    if not (fits and thing.footprint):
        return _Prop(model, at)
    wide, deep = thing.footprint[0] / fits[0], thing.footprint[1] / fits[1]
    return _Prop(model, at, (wide, min(1.4, max(0.5, (wide * deep) ** 0.4)), deep))


def _going(prop: _Prop, felled: Felled, falls: bool, age_s: float) -> _Prop:
    if not falls:
        left = max(0.0, 1 - age_s / 0.35)
        return replace(prop, scale=(left**0.3, left, left**0.3))
    after = max(0.0, age_s - _TOPPLE_S) / _FADE_S
    bounce = 0.1 * abs(math.sin(after * math.tau)) * (1 - after) ** 2
    size = max(0.0, 1 - after**3)
    lean = 1.42 * min(1.0, age_s / _TOPPLE_S) ** 2.6 - bounce
    return replace(prop, lean=lean, lean_towards=felled.towards, scale=(size, size, size))


def _rotation(prop: _Prop) -> tuple[float, float, float, float]:
    """Its heading, then its lean."""
    dx, dz = forward(prop.lean_towards)
    sin, cos = math.sin(prop.lean / 2), math.cos(prop.lean / 2)
    x, z, turn_sin, turn_cos = dz * sin, -dx * sin, math.sin(prop.at.heading / 2), math.cos(prop.at.heading / 2)
    return x * turn_cos - z * turn_sin, cos * turn_sin, x * turn_sin + z * turn_cos, cos * turn_cos


def _batches(props: Iterable[_Prop]) -> list[Batch]:
    by_model = defaultdict(list)
    for prop in props:
        by_model[prop.model].append(prop)
    batches = []
    for model, group in by_model.items():
        rows = instances(len(group))
        rows["position"] = [(prop.at.x, prop.at.y - prop.sunk, prop.at.z) for prop in group]
        rows["rotation"] = [_rotation(prop) for prop in group]
        rows["scale"] = [[max(1e-3, side * prop.at.scale) for side in prop.scale] for prop in group]
        rows["highlight"] = [prop.lit for prop in group]
        if scenery := [(index, prop.row) for index, prop in enumerate(group) if prop.row is not None]:
            indices, scenery_rows = np.array(scenery).T
            rows["tint"][indices] = scenery_tint(scenery_rows)
        batches.append(Batch(model, rows))
    return batches
