"""A rider on a mount: two actors that move as one."""

import math
from dataclasses import replace

import numpy as np

from ecs_village.art.models.model import Model
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.world import Entity
from ecs_village.sim.animation import Rig
from ecs_village.sim.bodies import Body
from ecs_village.sim.clips import Clip
from ecs_village.sim.mounts.mount import MountBlock, Mounted
from ecs_village.sim.things import Identity, block_of, definition
from ecs_village.sim.world import World
from ecs_village.view.animator import Actor

_LEAP_S, _LEAP_M = 0.4, 0.6
_STICKS = 0.8
"""A faster seat is kept down to this share of its speed, so that the rider does not flit between two."""


class Saddles:
    def __init__(self, world: World) -> None:
        self._world = world
        self._last: dict[Entity, tuple[Entity | None, Actor]] = {}
        """Each rider's mount and actor in the last frame."""
        self._leaps: dict[Entity, tuple[Array, float]] = {}
        """How far from its place a rider was drawn when it got on or off, and the seconds since."""

    def seat(self, riders: dict[Entity, Actor], dt: float) -> dict[Entity, Actor]:
        """Lifts those who are mounted into the saddle, and returns the mount under each."""
        mounts = {}
        for entity, rider in riders.items():
            mounted = self._world.find(entity, Mounted)
            mount = mounted.mount if mounted else None
            was_on, last = self._last.get(entity, (mount, rider))
            if mount:
                thing, looks = self._world.get(mount, Identity).thing, self._world.get(mount, Body).looks
                mounts[entity] = replace(rider, entity=mount, thing=thing, looks=looks, clip=None, tool=None)
                self._sit(rider, mount, last, dt)
            if mount != was_on and dt:
                self._leaps[entity] = np.subtract(last.position, rider.position), 0.0
            if entity in self._leaps:
                rider.position = self._leaping(entity, rider.position, dt)
            self._last[entity] = mount, rider
        return mounts

    def _sit(self, rider: Actor, mount: Entity, last: Actor, dt: float) -> None:
        content, block, (x, y, z) = self._world.content, block_of(self._world, mount, MountBlock), rider.position
        rig = content.get(Model, definition(self._world, mount).model).rig
        seat = content.get(Rig, rig).seat if rig else None
        in_order = sorted(block.seats, key=block.seats.__getitem__)
        fitting = [
            each for each in in_order if rider.speed >= block.seats[each] * (_STICKS if each == last.clip else 1)
        ]
        rider.clip, rider.tool = (fitting or in_order[:1])[-1], block.reins
        rider.phase = (last.phase + dt / content.get(Clip, rider.clip).length) % 1
        rider.position, rider.speed, rider.turning, rider.airborne = (x, y + (seat[1] if seat else 1), z), 0, 0, False

    def _leaping(self, entity: Entity, place: Vec3, dt: float) -> Vec3:
        offset, age_s = self._leaps.pop(entity)
        share = min(1.0, (age_s + dt) / _LEAP_S)
        if share < 1:
            self._leaps[entity] = offset, age_s + dt
        x, y, z = (place + offset * (1 - share)).tolist()
        return x, y + _LEAP_M * math.sin(math.pi * share), z
