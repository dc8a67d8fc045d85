"""Every body but the riders. Python touches one only when it changes, and only the nearest are animated."""

import math

import numpy as np

from ecs_village.art.mesh import DYES
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import heading_to, wrap_angle
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, Walk
from ecs_village.sim.clips import Clip
from ecs_village.sim.posing import Pose
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.terrain import Terrain, grounds_at
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.world import World
from ecs_village.view.camera import ease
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

_X, _Z, _DX, _DZ, _FROM, _UNTIL, _FACING, _SINCE, _RATE, _MOST, _OUT, _HEADING, _SIZE = range(13)
"""A row: a straight leg (place, metres a tick, ticks, heading), the pose, and the heading and size as shown."""
_PLAIN = Pose()


class Walkers:
    def __init__(self, world: World, wardrobe: Wardrobe) -> None:
        self._world, self._wardrobe = world, wardrobe
        self._came = world.watch(Body)
        self._moved, self._posed = (world.watch(Walk), world.watch(Position)), world.watch(Pose)
        self._area: Entity | None = None
        self._clear()

    def _clear(self) -> None:
        self._rows: dict[Entity, int] = {}
        self._roles: list[Role] = []
        self._free: list[int] = []
        self._table: Array = np.zeros((0, _SIZE + 1))
        self._models: Array = np.zeros(0, np.intp)
        """-1 until it is first in sight."""
        self._dyes: Array = np.zeros((0, 4 * DYES), np.uint8)
        self._rigged: Array = np.zeros(0, bool)
        self._chosen: Array = np.zeros(0, np.intp)
        """The rows to animate, and then those to draw at rest."""
        self._animated: list[int] = []
        self._far: Figures | None = None
        self._chosen_for: tuple[Camera, float] | None = None
        self._age_s = 0.0

    def show(
        self, area: Entity, camera: Camera, between_ticks: float, dt: float
    ) -> tuple[list[Role], Array, list[Batch]]:
        """The roles and states of those to animate, and batches of those too far off for it."""
        now = self._world.tick + between_ticks
        self._catch_up(area, now, paused=not dt)
        if not self._rows:
            return [], np.zeros((0, STATE_COLUMNS)), []
        self._age_s += dt
        if self._is_due(camera):
            self._choose(camera, now)
        states, near = self._states(area, now, dt), len(self._animated)
        far = self._far.batches(self._far.placed(states[near:])) if self._far else []
        return [self._roles[row] for row in self._animated], states[:near], far

    def _catch_up(self, area: Entity, now: float, *, paused: bool) -> None:
        world = self._world
        if area != self._area:
            self._area = area
            self._clear()
            self._came.update(body for body, _ in world.each(Body))
        for body in sorted(self._came):
            self._leave(body)
        for body in sorted(self._came.union(*self._moved, self._posed)):
            at = world.find(body, Position)
            if not (at and at.area == area and (each := world.find(body, Body))) or world.find(body, Rider):
                self._leave(body)
                continue
            new = body not in self._rows
            row = self._join(body, each) if new else self._rows[body]
            self._table[row, :_SINCE] = self._leg(body, now)
            if new or body in self._posed:
                self._take_pose(row, world.find(body, Pose) or _PLAIN)
                self._chosen_for = None if paused else self._chosen_for
            if new:
                self._table[row, _HEADING:] = self._table[row, (_FACING, _OUT)]
        for changed in (self._came, *self._moved, self._posed):
            changed.clear()

    def _leave(self, body: Entity) -> None:
        if (row := self._rows.pop(body, None)) is not None:
            self._table[row], self._chosen_for = 0, None
            self._table[row, _UNTIL] = math.inf
            self._free.append(row)

    def _join(self, body: Entity, each: Body) -> int:
        if not self._free:
            count = len(self._table)
            self._table, self._models, self._dyes, self._rigged = (
                np.concatenate((column, np.zeros((count + 16, *column.shape[1:]), column.dtype)))
                for column in (self._table, self._models, self._dyes, self._rigged)
            )
            self._table[count:, _UNTIL] = math.inf
            self._roles += [(0, "", 0, None, None)] * (count + 16)
            self._free = list(range(len(self._table) - 1, count - 1, -1))
        row = self._rows[body] = self._free.pop()
        self._roles[row] = body, self._world.get(body, Identity).thing, each.looks, None, None
        self._models[row], self._chosen_for = -1, None
        return row

    def _leg(self, body: Entity, now: float) -> tuple[float, ...]:
        at, walk = self._world.get(body, Position), self._world.find(body, Walk)
        if walk is None:
            return at.x, at.z, 0, 0, 0, math.inf, at.heading
        length = walk.ends_at - walk.starts_at
        return (
            at.x,
            at.z,
            (walk.to[0] - at.x) / length,
            (walk.to[1] - at.z) / length,
            walk.starts_at,
            math.inf,
            at.heading,
        )

    def _take_pose(self, row: int, pose: Pose) -> None:
        clip = self._world.content.get(Clip, pose.clip) if pose.clip else None
        rate, most = (pose.pace * TICK_S / clip.length, math.inf if clip.loops else _LAST_PHASE) if clip else (0, 0)
        self._table[row, _SINCE:_HEADING] = pose.since, rate, most, not pose.indoors
        self._roles[row] = *self._roles[row][:3], pose.clip, pose.holding

    def _is_due(self, camera: Camera) -> bool:
        if self._chosen_for is None or self._age_s > _CHOOSE_EVERY_S:
            return True
        was, yaw = self._chosen_for
        return (
            math.dist(was.eye, camera.eye) > _CHOOSE_AFTER_M or abs(wrap_angle(yaw - _yaw(camera))) > _CHOOSE_AFTER_RAD
        )

    def _choose(self, camera: Camera, now: float) -> None:
        self._chosen_for, self._age_s = (camera, _yaw(camera)), 0.0
        table = self._table
        rows = (table[:, _OUT] + table[:, _SIZE]).nonzero()[0]
        x, z = self._places(rows, table.take(rows, axis=0).T, now)
        (eye_x, eye_y, eye_z), way = camera.eye, np.subtract(camera.target, camera.eye)
        x, y, z = x - eye_x, camera.target[1] - eye_y, z - eye_z
        away_m = np.sqrt(x * x + y * y + z * z)
        ahead = x * way[0] + y * way[1] + z * way[2] > _ASIDE * math.hypot(*way) * away_m
        drawn = away_m < np.where(ahead, _DRAWN_M, _ALL_ROUND_M)
        # Those who were out of sight have had all the time they needed to turn, or to go in.
        unseen = np.ones(len(table), bool)
        unseen[self._chosen] = False
        table[unseen, _HEADING] = table[unseen, _FACING]
        table[rows[~drawn], _SIZE] = table[rows[~drawn], _OUT]
        rows, away_m = rows[drawn], np.where(ahead, away_m, 2 * away_m)[drawn]
        for row in rows[self._models[rows] < 0].tolist():
            costume = self._wardrobe.costume(*self._roles[row][1:3])
            self._models[row], self._rigged[row] = self._wardrobe.models.number(costume.model), bool(costume.rig)
            self._dyes[row] = np.frombuffer(costume.dyes, np.uint8)
        moves = (self._rigged[rows] | (table[rows, _RATE] > 0)) & (away_m < _ANIMATED_M)
        moves[(indices := moves.nonzero()[0])[away_m[indices].argsort()[MOST_ANIMATED:]]] = False
        far = rows[~moves]
        self._far = Figures(self._wardrobe.models, far, self._models[far], self._dyes[far]) if len(far) else None
        self._animated = rows[moves].tolist()
        self._chosen = np.concatenate((rows[moves], self._far.order if self._far else far))

    def _places(self, rows: Array, columns: Array, now: float) -> tuple[Array, Array]:
        """Moves those who have reached a corner on to their next leg, in `columns` too."""
        for index in (columns[_UNTIL] <= now).nonzero()[0].tolist():
            row = rows.item(index)
            self._table[row, :_SINCE] = columns[:_SINCE, index] = self._leg(self._roles[row][0], now)
        gone = np.maximum(now - columns[_FROM], 0)
        return columns[_X] + columns[_DX] * gone, columns[_Z] + columns[_DZ] * gone

    def _states(self, area: Entity, now: float, dt: float) -> Array:
        columns = self._table.take(self._chosen, axis=0).T
        states = np.zeros((STATE_COLUMNS, len(self._chosen)))
        states[X], states[Z] = self._places(self._chosen, columns, now)
        states[Y] = grounds_at(self._world.get(area, Terrain), states[X], states[Z])
        turn = columns[_FACING] - columns[_HEADING]
        states[HEADING] = columns[_HEADING] + (turn - np.rint(turn / math.tau) * math.tau) * ease(dt, 7)
        self._table[self._chosen, _HEADING], states[SIZE] = states[HEADING], 1
        if np.count_nonzero(change := columns[_OUT] - columns[_SIZE]) or columns[_OUT].min(initial=1) < 1:
            step = dt / _THRESHOLD_S if dt else 1.0
            size = self._table[self._chosen, _SIZE] = columns[_SIZE] + np.minimum(np.maximum(change, -step), step)
            states[SIZE] = size * (2 - size)
        near, own = states[:, : len(self._animated)], columns[:, : len(self._animated)]
        near[SPEED] = np.hypot(own[_DX], own[_DZ]) / TICK_S
        near[PHASE] = np.minimum(np.maximum(now - own[_SINCE], 0) * own[_RATE], own[_MOST]) % 1
        near[BEGAN] = own[_SINCE]
        return states.T


def _yaw(camera: Camera) -> float:
    return heading_to(camera.eye[::2], camera.target[::2])
