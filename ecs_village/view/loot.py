"""How loose loot is drawn: it flies out, bobs and turns under its rarity's glint, and darts to whoever takes it."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, clamp, to_world
from ecs_village.core.world import Entity
from ecs_village.sim.gear.ground import FLIGHT_TICKS, Loose, loose_near
from ecs_village.sim.gear.items import rarity_of
from ecs_village.sim.loot.picking import LootTaken
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Position, Thing, definition
from ecs_village.sim.world import World
from ecs_village.view.collectibles import batch_of, sources_of
from ecs_village.view.frame import Batch

_SEEN_M = 140.0
_LIFT_M, _BOB_M, _BOBS_PER_S, _TURNS_PER_S = 0.8, 0.08, 0.45, 0.25
_ARC_M, _DART_S, _CHEST_M = 1.8, 0.25, 1.1
_ITEM_M, _GOOD_M, _LARGEST_M = 0.85, 0.5, 1.4
"""A ring at its true size could not be seen from the saddle."""

_TINT = 1.3

_Poses = dict[str, list[tuple[float, ...]]]


class LooseLoot:
    def __init__(self, assets: Assets, world: World) -> None:
        self._assets, self._world = assets, world
        self._darting: list[tuple[float, LootTaken]] = []
        self._seconds = 0.0

    def notice(self, events: Sequence[Event]) -> None:
        self._darting += [(self._seconds, event) for event in events if isinstance(event, LootTaken)]

    def show(self, area: Entity, eye: Point, seconds: float, tick: float) -> tuple[list[Batch], dict[str, Array]]:
        """Their models, and the sources of their glints by effect."""
        world, self._seconds = self._world, seconds
        poses: _Poses = defaultdict(list)
        lit = defaultdict(list)
        for entity in world.derived(
            LooseLoot, (area, world.revision(Loose), eye[0] // 8, eye[1] // 8), lambda: self._near(area, eye)
        ):
            loose, at = world.get(entity, Loose), world.get(entity, Position)
            ground = max(at.y, world.get(area, Terrain).water_level)
            flown = clamp(1 - (loose.lands_at - tick) / FLIGHT_TICKS, 0.0, 1.0) if loose.thrown_from else 1.0
            from_x, from_z = loose.thrown_from or (at.x, at.z)
            rise = 4 * _ARC_M * flown * (1 - flown) + _BOB_M * math.sin(seconds * _BOBS_PER_S * math.tau + entity)
            middle = from_x + (at.x - from_x) * flown, ground + _LIFT_M + rise, from_z + (at.z - from_z) * flown
            heading = at.heading + (seconds * _TURNS_PER_S + flown) * math.tau
            size = (_ITEM_M if loose.item else _GOOD_M), min(1.0, 0.3 + flown * 3)
            self._pose(poses, definition(world, entity).model, middle, heading, *size)
            if flown == 1 and loose.item and (glint := rarity_of(world, loose.item).glint):
                lit[glint].append((at.x, ground, at.z, ground, 1.0))
        self._darting = [(since, taken) for since, taken in self._darting if seconds - since < _DART_S]
        for since, taken in self._darting:
            if (to := world.find(taken.player, Position)) and to.area == taken.at.area == area:
                at, gone = taken.at, ((seconds - since) / _DART_S) ** 2
                y = at.y + _LIFT_M + (to.y + _CHEST_M - at.y - _LIFT_M) * gone
                middle = at.x + (to.x - at.x) * gone, y, at.z + (to.z - at.z) * gone
                self._pose(
                    poses, world.content.get(Thing, taken.thing).model, middle, at.heading, _GOOD_M, 1 - 0.8 * gone
                )
        batches = [batch_of(model, np.array(rows)) for model, rows in poses.items()]
        return batches, {effect: sources_of(rows) for effect, rows in lit.items()}

    def _near(self, area: Entity, eye: Point) -> list[Entity]:
        return loose_near(self._world, area, *eye, _SEEN_M)

    def _pose(self, poses: _Poses, model: str, middle: Vec3, heading: float, least_m: float, share: float) -> None:
        mesh = self._assets.mesh(model)
        longest = max(1e-3, *(high - low for low, high in zip(mesh.low, mesh.high, strict=True)))
        scale = clamp(longest, least_m, _LARGEST_M) / longest * share
        x, y, z = (-(low + high) / 2 * scale for low, high in zip(mesh.low, mesh.high, strict=True))
        x, z = to_world(middle[::2], heading, (x, z))
        poses[model].append((x, middle[1] + y, z, heading, scale, _TINT))
