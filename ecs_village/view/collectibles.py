"""How collectibles are drawn: they bob and turn under a beacon, and are dimmer until their turn comes."""

import math
from collections import defaultdict

import numpy as np

from ecs_village.art.effects import Effect
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body
from ecs_village.sim.collecting import Collectible, CollectibleBlock
from ecs_village.sim.things import Position, block_of, definition
from ecs_village.sim.world import World
from ecs_village.view.effects_rows import GROUND, SCALE, SOURCE, X, Y, Z
from ecs_village.view.frame import Batch, instances

_SEEN_M = 400.0
_LIFT_M, _BOB_M, _BOBS_PER_S, _TURNS_PER_S = 0.45, 0.15, 0.45, 0.2
_WAITING = 0.55


class Collectibles:
    def __init__(self, world: World) -> None:
        self._world = world
        self._beacons = {each.beacon: name for name, each in world.content.all(Effect).items() if each.beacon}

    def show(self, area: Entity, eye: Point, seconds: float) -> tuple[list[Batch], dict[str, Array]]:
        """Their models, and the sources of their beacons by effect."""
        world = self._world
        poses, lit = defaultdict(list), defaultdict(list)
        for entity, collectible in world.each(Collectible):
            at = world.get(entity, Position)
            if at.area != area or math.dist((at.x, at.z), eye) > _SEEN_M or world.has(entity, Body):
                continue
            y, heading = at.y, at.heading
            if collectible.ready and block_of(world, entity, CollectibleBlock).floats:
                y += _LIFT_M + _BOB_M * math.sin(seconds * _BOBS_PER_S * math.tau + entity)
                heading += seconds * _TURNS_PER_S * math.tau
            tint = 1.0 if collectible.ready else _WAITING
            poses[definition(world, entity).model].append((at.x, y, at.z, heading, at.scale, tint))
            if effect := self._beacons.get("ready" if collectible.ready else "waiting"):
                lit[effect].append((at.x, at.y, at.z, at.y, 1.0))
        batches = [batch_of(model, np.array(rows)) for model, rows in poses.items()]
        return batches, {effect: sources_of(rows) for effect, rows in lit.items()}


def batch_of(model: str, poses: Array) -> Batch:
    rows = instances(len(poses))
    rows["position"], rows["scale"], rows["tint"] = poses[:, :3], poses[:, 4:5], poses[:, 5:]
    rows["rotation"][:, 1], rows["rotation"][:, 3] = np.sin(poses[:, 3] / 2), np.cos(poses[:, 3] / 2)
    return Batch(model, rows)


def sources_of(places: list[tuple[float, float, float, float, float]]) -> Array:
    sources = np.zeros((len(places), SOURCE))
    sources[:, [X, Y, Z, GROUND, SCALE]] = places
    return sources
