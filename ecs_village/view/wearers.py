"""What each rider is seen to wear, and whether their weapons are out."""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array
from ecs_village.core.world import Entity
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.fighting.fighter import FighterBlock, Stance
from ecs_village.sim.gear.bag import worn
from ecs_village.sim.mounts.mount import Mounted
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing, definition
from ecs_village.sim.work import Working
from ecs_village.sim.world import World
from ecs_village.view.animator import Actor, Animator
from ecs_village.view.frame import Batch
from ecs_village.view.outfits import Dress

_DRAWING_S = 0.15
_WARY_S = 3.0
"""Weapons stay out this long after a fight."""


def _weapon_of(thing: Thing) -> str | None:
    fighter = thing.block(FighterBlock)
    return fighter.weapon if fighter else None


class Wearers:
    def __init__(self, world: World) -> None:
        self._world = world
        self._last: dict[Entity, tuple[float, float]] = {}
        """How far each has drawn, and the seconds since they fought."""

    def dress(self, riders: Mapping[Entity, Actor], dt: float) -> dict[Entity, Dress]:
        """One who is ready to fight is also given their own weapon as a tool, so that they carry themselves so."""
        world, last, dresses = self._world, self._last, {}
        self._last = {}
        for entity, actor in riders.items():
            weapon = _weapon_of(definition(world, entity))
            drawn, calm_s = last.get(entity, (0.0, math.inf))
            if world.has(entity, Stance):
                calm_s = 0.0
            elif actor.tool not in (None, weapon) or world.has(entity, Working) or world.has(entity, Mounted):
                calm_s = math.inf
            else:
                calm_s = 0.0 if world.has(entity, Lock) else calm_s + dt
            if calm_s < _WARY_S:
                actor.tool = weapon
            step = dt / _DRAWING_S if dt else 1.0
            drawn = min(1.0, drawn + step) if calm_s < _WARY_S else max(0.0, drawn - step)
            self._last[entity] = drawn, calm_s
            dresses[entity] = Dress(tuple(item.thing for item in worn(world, entity).values()), drawn)
        return dresses


class Mannequin:
    """A body standing at the origin, facing +z, for a portrait."""

    def __init__(self, assets: Assets, thing: str, looks: int) -> None:
        self._animator, self._actor = Animator(assets), Actor(0, thing, looks, (0.0, 0.0, 0.0), 0.0)
        self._weapon = _weapon_of(assets.content.get(Thing, thing))
        nothing = np.zeros((2, 2), np.int8)
        self._floor = Terrain(100.0, -100.0, np.zeros((2, 2), np.float32), nothing, ("",), nothing, "", nothing)

    def wearing(self, items: Iterable[str], dt: float = 0.0, *, armed: bool = True) -> tuple[list[Batch], Array]:
        """Its batches and their bones, `dt` seconds further into its idling."""
        self._animator.dresses = {self._actor.entity: Dress(tuple(items), float(armed))}
        self._actor.tool = self._weapon if armed else None
        posed = self._animator.pose([self._actor], dt, self._floor, (0.0, 1.0, 3.0))
        return posed.batches, posed.bones
