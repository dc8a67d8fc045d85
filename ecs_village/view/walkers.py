"""Every body but the riders. Python touches one only when it changes, and only the nearest are animated."""

import math

import numpy as np

from ecs_village.art.mesh import DYES
from ecs_village.core.arrays import Array
from ecs_village.core.easing import ease
from ecs_village.core.geometry import heading_to, wrap_angle
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, Places, places
from ecs_village.sim.clips import Clip
from ecs_village.sim.posing import Pose
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.terrain import Terrain, grounds_at
from ecs_village.sim.things import Identity
from ecs_village.sim.world import World
from ecs_village.view.cast import BEGAN, HEADING, PHASE, SIZE, SPEED, STATE_COLUMNS, Figures, Role, Wardrobe, X, Y, Z
from ecs_village.view.frame import Batch, Camera

MOST_ANIMATED = 160
_ANIMATED_M = 150.0
_DRAWN_M = 330.0
_ALL_ROUND_M = 45.0
"""Nearer than this, those behind the camera are kept too, for their sounds and shadows and for a quick turn."""
_ASIDE = 0.2
"""The cosine of the angle from straight ahead within which one may come into view before the next choice."""
_CHOOSE_EVERY_S, _CHOOSE_AFTER_M, _CHOOSE_AFTER_RAD = 0.4, 12.0, 0.35
_THRESHOLD_S = 0.3
"""How long going in or coming out takes."""
_LAST_PHASE = 0.9999

_SINCE, _RATE, _MOST, _OUT, _FLOOR, _HEADING, _LIFT, _SIZE = range(8)
"""A row: when the clip began, its laps a tick and in all, 1 if out of doors, the height of any deck,
and the heading, height above the ground and size as shown."""
_PLAIN = Pose()


class Walkers:
    """Its arrays have a row for each of the area's `Places`."""

    def __init__(self, world: World, wardrobe: Wardrobe) -> None:
        self._world, self._wardrobe = world, wardrobe
        self._posed = world.watch(Pose)
        self._entities: Array = np.zeros(0, np.int64)
        self._rows: dict[Entity, int] = {}
        self._roles: dict[Entity, Role] = {}
        self._table: Array = np.zeros((0, _SIZE + 1))
        self._models: Array = np.zeros(0, np.intp)
        """-1 until it is first in sight."""
        self._dyes: Array = np.zeros((0, 4 * DYES), np.uint8)
        self._rigged: Array = np.zeros(0, bool)
        self._chosen: Array = np.zeros(0, np.intp)
        """The rows to animate, and then those to draw at rest."""
        self._animated: list[Entity] = []
        self._far: Figures | None = None
        self._chosen_for: Camera | None = None
        self._age_s = 0.0

    def show(self, area: Entity, camera: Camera, share: float, dt: float) -> tuple[list[Role], Array, list[Batch]]:
        """The roles and states of those to animate, and batches of those too far off for it."""
        now = self._world.tick + share
        at = places(self._world, area, now)
        if at.entities is not self._entities:
            self._line_up(at)
        for body in self._posed & self._roles.keys():
            self._take_pose(body)
        self._age_s += dt
        if self._is_due(camera) or (self._posed and not dt):
            self._choose(camera, at)
        self._posed.clear()
        if not len(self._chosen):
            return [], np.zeros((0, STATE_COLUMNS)), []
        states, near = self._states(self._world.get(area, Terrain), at, now, dt), len(self._animated)
        far = self._far.batches(self._far.placed(states[near:])) if self._far else []
        return [self._roles[body] for body in self._animated], states[:near], far

    def _line_up(self, at: Places) -> None:
        """Someone has come or gone."""
        world, was = self._world, self._entities
        _, kept, old = np.intersect1d(at.entities, was, assume_unique=True, return_indices=True)

        def carried_over(column: Array, blank: int = 0) -> Array:
            fresh = np.full((len(at.entities), *column.shape[1:]), blank, column.dtype)
            fresh[kept] = column[old]
            return fresh

        self._chosen = kept[np.isin(old, self._chosen)]
        self._table, self._dyes, self._rigged = map(carried_over, (self._table, self._dyes, self._rigged))
        self._entities, self._models, self._chosen_for = at.entities, carried_over(self._models, -1), None
        for body in np.delete(was, old).tolist():
            del self._rows[body]
            self._roles.pop(body, None)
        moved = kept[kept != old]
        self._rows.update(zip(at.entities[moved].tolist(), moved.tolist(), strict=True))
        for row in np.delete(np.arange(len(at.entities)), kept).tolist():
            self._rows[body := at.entities.item(row)] = row
            if not world.find(body, Rider):
                self._roles[body] = body, world.get(body, Identity).thing, world.get(body, Body).looks, None, None
                self._take_pose(body)
                self._table[row, _SIZE] = self._table[row, _OUT]

    def _take_pose(self, body: Entity) -> None:
        pose = self._world.find(body, Pose) or _PLAIN
        clip = self._world.content.get(Clip, pose.clip) if pose.clip else None
        rate, most = (pose.pace * TICK_S / clip.length, math.inf if clip.loops else _LAST_PHASE) if clip else (0, 0)
        floor_y = -math.inf if pose.floor_y is None else pose.floor_y
        self._table[self._rows[body], :_HEADING] = pose.since, rate, most, not pose.indoors, floor_y
        self._roles[body] = *self._roles[body][:3], pose.clip, pose.holding

    def _is_due(self, camera: Camera) -> bool:
        if (was := self._chosen_for) is None or self._age_s > _CHOOSE_EVERY_S:
            return True
        turned = abs(wrap_angle(_yaw(was) - _yaw(camera)))
        return math.dist(was.eye, camera.eye) > _CHOOSE_AFTER_M or turned > _CHOOSE_AFTER_RAD

    def _choose(self, camera: Camera, at: Places) -> None:
        self._chosen_for, self._age_s, table = camera, 0.0, self._table
        (eye_x, eye_y, eye_z), way = camera.eye, np.subtract(camera.target, camera.eye)
        x, y, z = at.x - eye_x, camera.target[1] - eye_y, at.z - eye_z
        away_m = np.sqrt(x * x + y * y + z * z)
        ahead = x * way[0] + y * way[1] + z * way[2] > _ASIDE * math.hypot(*way) * away_m
        in_sight = away_m < np.where(ahead, _DRAWN_M, _ALL_ROUND_M)
        # Those who were out of sight have had all the time they needed to turn, or to go in.
        unseen = np.ones(len(table), bool)
        unseen[self._chosen] = False
        table[unseen, _HEADING] = at.heading[unseen]
        table[~in_sight, _SIZE] = table[~in_sight, _OUT]
        rows = (in_sight & (table[:, _OUT] + table[:, _SIZE] > 0)).nonzero()[0]
        away_m = np.where(ahead, away_m, 2 * away_m)[rows]
        for row in rows[self._models[rows] < 0].tolist():
            costume = self._wardrobe.costume(*self._roles[at.entities.item(row)][1:3])
            self._models[row], self._rigged[row] = self._wardrobe.models.number(costume.model), bool(costume.rig)
            self._dyes[row] = np.frombuffer(costume.dyes, np.uint8)
        moves = (self._rigged[rows] | (table[rows, _RATE] > 0)) & (away_m < _ANIMATED_M)
        candidates = moves.nonzero()[0]
        moves[candidates[away_m[candidates].argsort()[MOST_ANIMATED:]]] = False
        far = rows[~moves]
        self._far = Figures(self._wardrobe.models, far, self._models[far], self._dyes[far]) if len(far) else None
        self._animated = at.entities[rows[moves]].tolist()
        self._chosen = np.concatenate((rows[moves], self._far.order if self._far else far))

    def _states(self, terrain: Terrain, at: Places, now: float, dt: float) -> Array:
        chosen = self._chosen
        since, rate, most, out, floor_y, heading, lift, size = self._table.take(chosen, axis=0).T
        states = np.zeros((STATE_COLUMNS, len(chosen)))
        states[X], states[Z], states[SPEED] = at.x.take(chosen), at.z.take(chosen), at.speed.take(chosen)
        ground = grounds_at(terrain, states[X], states[Z])
        lift = self._table[chosen, _LIFT] = lift + (np.maximum(floor_y - ground, 0) - lift) * (ease(dt, 4) if dt else 1)
        states[Y] = ground + lift
        turn = at.heading.take(chosen) - heading
        turn -= np.rint(turn / math.tau) * math.tau
        self._table[chosen, _HEADING] = states[HEADING] = heading + turn * ease(dt, 7)
        if np.count_nonzero(change := out - size):
            step = dt / _THRESHOLD_S if dt else 1.0
            size = self._table[chosen, _SIZE] = size + np.minimum(np.maximum(change, -step), step)
        states[SIZE], near = size * (2 - size), slice(len(self._animated))
        states[PHASE, near] = np.minimum(np.maximum(now - since[near], 0) * rate[near], most[near]) % 1
        states[BEGAN] = since
        return states.T


def _yaw(camera: Camera) -> float:
    return heading_to(camera.eye[::2], camera.target[::2])
