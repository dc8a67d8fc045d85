"""Actors to posed instances, once a frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.poses.joints import about, lengths
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.geometry import to_world
from ecs_village.sim.clips import ClipEvent
from ecs_village.sim.terrain import Terrain
from ecs_village.view.cast import Cast, Member, Role, member
from ecs_village.view.footing import Footing, Stance, nearest, slope_ahead
from ecs_village.view.frame import Batch
from ecs_village.view.motion import Layers, Motion
from ecs_village.view.pose_table import levers, stiffen
from ecs_village.view.repertoire import Repertoires

_TILT_RANGE_M = 70.0


@dataclass(slots=True)
class Actor:
    entity: int
    thing: str
    looks: int
    """Seeds the model and its dyes."""
    position: Vec3
    heading: float
    speed: float = 0.0
    """Metres a second; negative while backing up."""
    turning: float = 0.0
    """From -1 for full left to 1 for full right."""
    airborne: bool = False
    clip: str | None = None
    """A task's clip, shown at `phase`."""
    phase: float = 0.0
    tool: str | None = None
    """A model that it holds."""

    @property
    def role(self) -> Role:
        return self.entity, self.thing, self.looks, self.clip, self.tool

    @property
    def state(self) -> tuple[float, ...]:
        return (*self.position, self.heading, self.speed, self.turning, self.airborne, self.phase)


@dataclass(frozen=True, slots=True)
class Moment:
    """A clip's event that passed during this frame."""

    entity: int
    event: ClipEvent
    position: Vec3


@dataclass(frozen=True, slots=True)
class Posed:
    batches: list[Batch]
    bones: Array
    moments: list[Moment]


class Animator:
    """It remembers only phases and fades, and only for those who were in the last frame."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._repertoires = Repertoires(assets.content)
        self._table = self._repertoires.table
        self._footing = Footing()
        self._levers: dict[tuple[Skeleton, int], tuple[Array, Array]] = {}
        self._roles: list[Role] = []
        self._members: dict[Role, Member] = {}
        self._playing: tuple[Cast, Motion] | None = None

    def pose(self, actors: Sequence[Actor], dt: float, terrain: Terrain, eye: Vec3) -> Posed:
        """Each entity appears once. With a `dt` of 0, fades are already over and no moments pass."""
        states = np.array([actor.state for actor in actors], np.float64)
        return self.pose_rows([actor.role for actor in actors], states, dt, terrain, eye)

    def pose_rows(self, roles: list[Role], states: Array, dt: float, terrain: Terrain, eye: Vec3) -> Posed:
        """The same for a crowd, given as each actor's `role` and a row of its `state`."""
        if roles != self._roles:
            self._recast(roles)
        if self._playing is None:
            return Posed([], np.zeros((0, 3, 4), np.float32), [])
        cast, motion = self._playing
        columns = states.take(cast.order, axis=0)
        layers = motion.advance(dt, *columns.T[4:])
        places = columns[:, :4]

        poses = self._table.blend(layers.strips, layers.phases, layers.weights)
        if len(layers.fading):
            free, arms = zip(*(self._levers_of(cast.members[row].body) for row in layers.fading.tolist()), strict=True)
            poses[layers.fading] = stiffen(poses[layers.fading], np.array(free), np.array(arms))
        self._meet_ground(poses, cast, places, motion.lean, layers.aloft, terrain, eye)
        moments = self._moments(poses, cast, places, layers) if dt else []
        return Posed(_batches(poses, cast, places), poses.reshape(-1, 3, 4), moments)

    def _recast(self, roles: list[Role]) -> None:
        known = self._members
        self._members = {role: known.get(role) or member(role, self._assets, self._repertoires) for role in roles}
        self._roles = roles
        if not roles:
            self._playing = None
            return
        self._table.pack()
        cast = Cast([self._members[role] for role in roles], self._table.width)
        self._playing = cast, Motion(cast, self._repertoires, self._playing[1] if self._playing else None)

    def _levers_of(self, body: Skeleton) -> tuple[Array, Array]:
        key = (body, self._table.width)
        if key not in self._levers:
            self._levers[key] = levers(*key)
        return self._levers[key]

    def _meet_ground(
        self, poses: Array, cast: Cast, places: Array, lean: Array, aloft: Array, terrain: Terrain, eye: Vec3
    ) -> None:
        distances = lengths(places[:, :3] - eye)
        slopes = np.zeros(len(places))
        for row in np.flatnonzero(cast.tilting & (distances < _TILT_RANGE_M)).tolist():
            slopes[row] = slope_ahead(terrain, places[row].tolist())
        if len(rows := np.flatnonzero(abs(slopes) + abs(lean) > 1e-3)):
            tips = about(0, -np.arctan(slopes[rows])) @ about(2, lean[rows])
            poses[rows] = tips.astype(np.float32)[:, None] @ poses[rows]

        stances = []
        for row, strength in sorted(nearest(distances)):
            body, place = cast.members[row].body, places[row].tolist()
            if body.legs:
                slope = slopes.item(row) if body.rig.tilts else slope_ahead(terrain, place)
                stances.append(Stance(row, body, place, strength * (1 - aloft.item(row)), slope))
        if stances:
            self._footing.plant(poses, stances, terrain)

    def _moments(self, poses: Array, cast: Cast, places: Array, layers: Layers) -> list[Moment]:
        since = layers.phases[..., None] - self._table.events_at[layers.strips]
        passed = abs(np.floor(since) - np.floor(since - layers.advances[..., None])) > 0
        moments = []
        for row, layer, index in np.argwhere(passed).tolist():
            event, who = self._table.strips[layers.strips[row, layer]].events[index], cast.members[row]
            # The simulation counts a blow however little of its clip shows.
            if not (event.hit and layer == 3) and not _leads(layer, layers.weights[row].tolist()):
                continue
            point = np.array(event.offset)
            if (bone := who.body.rows.get(event.bone or "")) is not None:
                point = poses[row, bone, :, :3] @ (point + who.body.joints[bone]) + poses[row, bone, :, 3]
            moments.append(Moment(who.entity, event, _in_world(places[row].tolist(), point.tolist())))
        return moments


def _leads(layer: int, weights: list[float]) -> bool:
    """Whether a layer shows enough for its events to count. Of two gaits, only one ever does."""
    _, slower, faster, _ = weights
    if layer in (1, 2):
        return slower + faster > 0.3 and layer == (1 if slower >= faster else 2)
    return weights[layer] >= 0.5


def _in_world(place: Sequence[float], point: Sequence[float]) -> Vec3:
    x, z = to_world((place[0], place[2]), place[3], (point[0], point[2]))
    return x, place[1] + point[1], z


def _batches(poses: Array, cast: Cast, places: Array) -> list[Batch]:
    # Numpy copies a record field by field, which is far slower than copying its bytes.
    rows = cast.instances.view(np.uint8).copy().view(cast.instances.dtype)
    rows["position"] = places[:, :3]
    rows["rotation"][:, 1::2] = np.sin(places[:, 3:] / 2 + (0, math.pi / 2))
    batches = [Batch(model, rows[wearers]) for model, wearers in cast.models]
    for tool, holders in cast.holders.items():
        held = rows.take(holders)
        held["dyes"] = 0
        # A tool's instance stands where the tool is, so that it is culled by its own bounds.
        for index, row in enumerate(holders):
            bone = cast.members[row].body.tool
            held["position"][index] = _in_world(places[row].tolist(), poses[row, bone, :, 3].tolist())
            held["pose"][index] += bone
            poses[row, bone, :, 3] = 0
        batches.append(Batch(tool, held))
    return batches
