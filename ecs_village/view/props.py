"""How things that stay put are drawn: sites by stage, states, trees that shake, fall and grow, buildings that spring.

A thing is looked at only when it changes, or while it is in motion near the camera.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ecs_village.art.assets import Assets
from ecs_village.art.models.model import Lid, Model
from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body
from ecs_village.sim.buildings.commands import BuildingDemolished
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.construction import BuildingFinished, ConstructionStage, StageBegun
from ecs_village.sim.fire import Burning, FlammableBlock
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.harvest import Felled, HarvestBlock, Harvested, Regrowing
from ecs_village.sim.scenery import Scenery, StandsIn
from ecs_village.sim.states import State, StateChanged, phase_of
from ecs_village.sim.things import Identity, Position, Thing, block_of, definition, outline_of
from ecs_village.sim.work import Blow
from ecs_village.sim.world import World
from ecs_village.view.bare import BareGround
from ecs_village.view.cast import dye_of
from ecs_village.view.frame import Batch
from ecs_village.view.loops import looping_models
from ecs_village.view.prop import (
    FADE_S,
    SWING_S,
    TOPPLE_S,
    Packed,
    Prop,
    Resting,
    batches,
    going,
    lid_of,
    packed,
    standing,
)

_SPRING_S = 0.6
_SPRING, _SMALL_SPRING = 0.45, 0.1
_LINGER_S = 3.0
"""What was struck counts as in motion for this long, so that a run of blows leaves the rest alone."""
_NEAR_M, _SHAKES_M, _GROWS_M = 130.0, 70.0, 30.0
_FAR_NEWS_S = 2.0
"""Changes beyond `_NEAR_M` are shown together, since each makes the renderer choose again from all that stands."""
_GROWTH_STEPS = 12

Adornment = Callable[[World, Entity], Prop | None]


def _flames(world: World, entity: Entity) -> Prop | None:
    model = block_of(world, entity, FlammableBlock).flames
    return Prop(model, world.get(entity, Position)) if model else None


class Props:
    def __init__(self, assets: Assets, world: World, area: Entity, eye: Point) -> None:
        self.area = area
        self.fixed: tuple[Batch, ...] = ()
        """Those at rest. It stays the same tuple while they do."""
        self.scenery = replace(world.get(area, Scenery))
        """As it was when `fixed` was made, so that a tree is never in both or in neither."""
        self.bare = BareGround()
        self._assets, self._world = assets, world
        self._now = self._shown_at = 0.0
        self._eye = eye
        self._looping = looping_models(world.content)
        self._came = world.watch(Identity, area)
        self._came.update(entity for entity, _ in world.each(Identity))
        self._changed = [world.watch(kind, area) for kind in (ConstructionStage, Felled, Regrowing, State)]
        self._adornments: dict[type, Adornment] = {}
        self._resting, self._places = Resting(), dict[Entity, Point]()
        self._lively: dict[Entity, Packed] = {}
        self._lively_until: dict[Entity, float] = {}
        self._shaken: dict[Entity, tuple[float, float]] = {}
        self._sprung: dict[Entity, tuple[float, float]] = {}
        self._swung: dict[Entity, float] = {}
        self._falling: set[Entity] = set()
        self._growing: set[Entity] = set()
        self._growth_due: list[tuple[float, Entity]] = []
        self._ruins: list[tuple[float, Prop]] = []
        self._lit: Entity | None = None
        self.adorn(Burning, _flames)

    def adorn(self, kind: type, adornment: Adornment) -> None:
        """Draws one more model on whatever has this component. A model brings its own lights and steady effects."""
        self._adornments[kind] = adornment
        self._changed.append(self._world.watch(kind, self.area))
        self._changed[-1].update(entity for entity, _ in self._world.each(kind))

    def notice(self, events: Sequence[Event]) -> None:
        world = self._world
        for event in events:
            match event:
                case Blow(worker, target) if self._stir(target, _LINGER_S, _SHAKES_M):
                    self._shaken[target] = self._now, at.heading if (at := world.find(worker, Position)) else 0.0
                case Harvested(_, source) if self._stir(source, TOPPLE_S + FADE_S, _NEAR_M):
                    self._falling.add(source)
                case StageBegun(entity) | BuildingFinished(entity) if self._stir(entity, _SPRING_S, _NEAR_M):
                    self._sprung[entity] = self._now, _SPRING
                case StateChanged(entity) if self._stir(entity, _SPRING_S, _SHAKES_M):
                    self._sprung.setdefault(entity, (self._now, _SMALL_SPRING))
                    if (phase := phase_of(world, entity)) and phase.model and self._lid(phase.model):
                        self._stir(entity, SWING_S, _SHAKES_M)
                        self._swung[entity] = self._now
                case BuildingDemolished(_, thing, at, stage) if at.area == self.area:
                    self._ruins.append((self._now, standing(world.content, world.content.get(Thing, thing), at, stage)))

    def draw(self, eye: Point, dt: float, between_ticks: float, lit: Entity | None) -> list[Batch]:
        """Brings `fixed` up to date, and returns those in motion."""
        self._now, self._eye = self._now + dt, eye
        world, now = self._world, self._world.tick + between_ticks
        due = self._due(now)
        if lit != self._lit:
            due.update(entity for entity in (lit, self._lit) if entity)
            self._lit = lit
        near = [self._look_at(entity, now) for entity in sorted(due)]
        scenery = world.get(self.area, Scenery)
        stale = self._resting.stale or scenery.standing is not self.scenery.standing
        if stale and (any(near) or not dt or not self._shown_at or self._now - self._shown_at > _FAR_NEWS_S):
            self.fixed = self._resting.batches() if self._resting.stale else self.fixed
            self.scenery, self._shown_at = replace(scenery), self._now
        self._ruins = [(since, prop) for since, prop in self._ruins if self._now - since < FADE_S]
        return batches([*self._lively.values(), packed(self._sinking())])

    def _stir(self, entity: Entity, seconds: float, within_m: float) -> bool:
        """Sets a thing in motion, if it is near enough for that to show."""
        at = self._world.find(entity, Position)
        if not at or at.area != self.area or math.dist((at.x, at.z), self._eye) > within_m:
            return False
        self._lively_until[entity] = max(self._lively_until.get(entity, 0.0), self._now + seconds)
        return True

    def _due(self, now: float) -> set[Entity]:
        """Those that may look different from the last frame."""
        due = self._came.union(self._shaken, self._sprung, self._swung, self._falling, *self._changed)
        for entity in self._came:
            self.bare.put(entity, outline_of(self._world, entity) if self._is_prop(entity) else None)
        for changed in (self._came, *self._changed):
            changed.clear()
        while self._growth_due and self._growth_due[0][0] <= now:
            due.add(entity := heapq.heappop(self._growth_due)[1])
            self._growing.discard(entity)
        due.update(entity for entity in self._lively if entity in self._growing)
        for entity in [entity for entity, until in self._lively_until.items() if until <= self._now]:
            del self._lively_until[entity]
            due.add(entity)
        self._shaken, self._sprung = (
            {entity: each for entity, each in springs.items() if self._now - each[0] < _SPRING_S}
            for springs in (self._shaken, self._sprung)
        )
        self._swung = {entity: since for entity, since in self._swung.items() if self._now - since < SWING_S}
        self._falling &= self._lively_until.keys()
        return due

    def _is_prop(self, entity: Entity) -> bool:
        world, at = self._world, self._world.find(entity, Position)
        drawn_apart = world.find(entity, Body) or world.find(entity, Collectible) or world.find(entity, Loose)
        return bool(at and at.area == self.area and world.find(entity, Identity) and not drawn_apart)

    def _look_at(self, entity: Entity, now: float) -> bool:
        """Returns whether that changed what is at rest in a way that must be shown at once."""
        place, parts = self._places.pop(entity, None), Packed()
        was_lively, step_only = self._lively.pop(entity, None) is not None, False
        if self._is_prop(entity):
            at = self._world.get(entity, Position)
            place = self._places[entity] = at.x, at.z
            if (growing := self._world.find(entity, Regrowing)) and entity not in self._growing:
                step = (growing.ends_at - growing.starts_at) / _GROWTH_STEPS
                self._growing.add(entity)
                step_only = now - growing.starts_at >= step
                heapq.heappush(self._growth_due, (now + step, entity))
                self._stir(entity, step * TICK_S + 0.5, _GROWS_M)
            parts = packed(self._parts(entity, now))
            if entity in self._lively_until or entity == self._lit or not self._looping.isdisjoint(parts):
                self._lively[entity], parts = parts, {}
                return self._resting.put(entity, parts)
        urgent = was_lively or (place is not None and not step_only and math.dist(place, self._eye) < _NEAR_M)
        return self._resting.put(entity, parts) and urgent

    def _sinking(self) -> Iterator[Prop]:
        for since, prop in self._ruins:
            left = 1 - ((self._now - since) / FADE_S) ** 2
            yield replace(prop, scale=(prop.scale[0], prop.scale[1] * left, prop.scale[2]), sunk=1 - left)

    def _parts(self, entity: Entity, now: float) -> Iterator[Prop]:
        world = self._world
        for kind, adornment in self._adornments.items():
            if world.find(entity, kind) and (extra := adornment(world, entity)):
                yield extra
        stage, stands_in = world.find(entity, ConstructionStage), world.find(entity, StandsIn)
        thing = definition(world, entity)
        prop = standing(world.content, thing, world.get(entity, Position), stage.index if stage else None)
        if prop.model == thing.model and (phase := phase_of(world, entity)):
            dyes = dye_of(self._assets, phase.dye) if phase.dye else b""
            prop = replace(prop, model=phase.model or prop.model, dyes=dyes)
        if stands_in:
            prop = replace(prop, row=stands_in.row)
        if felled := world.find(entity, Felled):
            block = block_of(world, entity, HarvestBlock)
            if leaves := felled.leaves or block.leaves:
                yield Prop(leaves, prop.at)
            if entity in self._falling:
                yield going(prop, felled, block.falls, max(0.0, now - felled.at) * TICK_S)
            return
        if growing := world.find(entity, Regrowing):
            size = 0.2 + 0.8 * min(1.0, (now - growing.starts_at) / (growing.ends_at - growing.starts_at))
            prop = replace(prop, scale=(size, size, size))
        if entity in self._sprung:
            since, depth = self._sprung[entity]
            age = (self._now - since) / _SPRING_S
            height = 1 - depth * math.cos(age * 2.5 * math.pi) * (1 - age) ** 2
            prop = replace(prop, scale=(prop.scale[0], prop.scale[1] * height, prop.scale[2]))
        if entity in self._shaken:
            since, towards = self._shaken[entity]
            age = (self._now - since) / _SPRING_S
            swing = (0.012 if stage else 0.05) * math.sin(age * 5 * math.pi) * (1 - age) ** 2
            prop = replace(prop, lean=swing, lean_towards=towards)
        prop = replace(prop, lit=True) if entity == self._lit else prop
        yield prop
        if lid := self._lid(prop.model):
            yield lid_of(prop, lid, self._now - self._swung.get(entity, -math.inf))

    def _lid(self, model: str) -> Lid | None:
        return self._world.content.get(Model, model).lid
