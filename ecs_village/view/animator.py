"""Actors to posed instances, once a frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.poses.joints import lengths
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.geometry import to_world
from ecs_village.sim.clips import ClipEvent
from ecs_village.sim.terrain import Terrain
from ecs_village.view.cast import Cast, Figures, Member, Role, member
from ecs_village.view.footing import meet_ground
from ecs_village.view.frame import Batch
from ecs_village.view.handover import Handovers
from ecs_village.view.motion import Layers, Motion
from ecs_village.view.pose_table import levers, stiffen
from ecs_village.view.repertoire import Repertoires

_STIFFEN_RANGE_M = 25.0
"""Further off, nobody sees a limb shrink a little during a fade."""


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


@lru_cache(maxsize=1)
def _repertoires_of(assets: Assets) -> Repertoires:
    """What was baked for one game serves the next."""
    return Repertoires(assets.content)


class Animator:
    """It remembers only phases and fades, and only for those who were in the last frame."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._repertoires = _repertoires_of(assets)
        self._table = self._repertoires.table
        self._levers: dict[tuple[Skeleton, int], tuple[Array, Array]] = {}
        self._roles: list[Role] = []
        self._width = 0
        self._members: dict[Role, Member] = {}
        self._handovers = Handovers()
        self._rigid = Figures([], [])
        self._playing: tuple[Cast, Motion] | None = None

    def pose(self, actors: Sequence[Actor], dt: float, terrain: Terrain, eye: Vec3) -> Posed:
        """Each entity appears once. With a `dt` of 0, fades are already over and no moments pass."""
        states = np.array([actor.state for actor in actors], np.float64)
        return self.pose_rows([actor.role for actor in actors], states, dt, terrain, eye)

    def pose_rows(self, roles: list[Role], states: Array, dt: float, terrain: Terrain, eye: Vec3) -> Posed:
        """The same for a crowd, given as each actor's `role` and a row of its `state`."""
        if roles != self._roles or self._width != self._table.width:
            self._recast(roles)
        rigid = self._rigid
        batches = rigid.batches(rigid.placed(states.take(rigid.order, axis=0))) if rigid.members else []
        if self._playing is None:
            return Posed(batches, np.zeros((0, 3, 4), np.float32), [])
        cast, motion = self._playing
        columns = states.take(cast.order, axis=0)
        layers = motion.advance(dt, *columns.T[4:])
        places = columns[:, :4]
        away_m = lengths(places[:, :3] - eye)

        poses = self._table.blend(layers.strips, layers.phases, layers.weights)
        self._handovers.advance(dt, poses, cast, layers, self._table)
        if fading := [row for row in {*layers.fading, *self._handovers.rows} if away_m.item(row) < _STIFFEN_RANGE_M]:
            free, arms = zip(*(self._levers_of(cast.members[row].body) for row in fading), strict=True)
            poses[fading] = stiffen(poses[fading], np.array(free), np.array(arms))
        meet_ground(poses, cast, places, away_m, motion.leans, layers, terrain)
        moments = self._moments(poses, cast, places, layers) if dt else []
        rows = cast.placed(places)
        batches += cast.batches(rows) + _tools(self._handovers.tools(cast), rows, poses, cast, places)
        return Posed(batches, poses.reshape(-1, 3, 4), moments)

    def _recast(self, roles: list[Role]) -> None:
        known, before = self._members, self._playing
        everyone = [known.get(role) or member(role, self._assets, self._repertoires) for role in roles]
        self._roles, self._members, self._playing = roles, dict(zip(roles, everyone, strict=True)), None
        self._table.pack()
        self._width = self._table.width
        self._rigid = Figures(everyone, [index for index, each in enumerate(everyone) if not each.animated])
        if animated := [index for index, each in enumerate(everyone) if each.animated]:
            cast = Cast(everyone, animated, self._width)
            self._playing = cast, Motion(cast, self._repertoires, before[1] if before else None)
            if before:
                self._handovers.recast(before[0], cast)
        else:
            self._handovers = Handovers()

    def _levers_of(self, body: Skeleton) -> tuple[Array, Array]:
        key = (body, self._table.width)
        if key not in self._levers:
            self._levers[key] = levers(*key)
        return self._levers[key]

    def _moments(self, poses: Array, cast: Cast, places: Array, layers: Layers) -> list[Moment]:
        since = layers.phases[..., None] - self._table.events_at[layers.strips]
        passed = abs(np.floor(since) - np.floor(since - layers.advances[..., None])) > 0
        moments = []
        for row, layer, index in zip(*(axis.tolist() for axis in passed.nonzero()), strict=True):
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


def _tools(held: list[tuple[int, str, float]], bodies: Array, poses: Array, cast: Cast, places: Array) -> list[Batch]:
    """A tool's instance stands where the tool is, so that it is culled by its own bounds."""
    batches = []
    for model, alike in groupby(sorted(held, key=itemgetter(1)), key=itemgetter(1)):
        holders, _, sizes = zip(*alike, strict=True)
        rows = bodies.take(holders)
        rows["dyes"], rows["scale"] = 0, np.maximum(sizes, 0.01)[:, None]
        for index, row in enumerate(holders):
            bone = cast.members[row].body.tool
            rows["position"][index] = _in_world(places[row].tolist(), poses[row, bone, :, 3].tolist())
            rows["pose"][index] += bone
        batches.append(Batch(model, rows))
    for row, _, _ in held:
        poses[row, cast.members[row].body.tool, :, 3] = 0
    return batches
