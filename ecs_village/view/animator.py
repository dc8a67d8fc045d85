"""Actors to posed instances, once a frame."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.poses.joints import lengths
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array, Vec3
from ecs_village.sim.clips import ClipEvent
from ecs_village.sim.terrain import Terrain
from ecs_village.view.cast import SIZE, SPEED, Cast, Figures, Member, Role, Wardrobe, member
from ecs_village.view.footing import meet_ground
from ecs_village.view.frame import Batch
from ecs_village.view.handover import Handovers
from ecs_village.view.held import Held
from ecs_village.view.motion import ACTION, Layers, Motion
from ecs_village.view.outfits import Dress, Outfits, all_bones, dressed, outfit_of
from ecs_village.view.pose_table import levers, stiffen
from ecs_village.view.repertoire import NO_STRIP, Repertoires
from ecs_village.view.study import Study, in_world

_STIFFEN_RANGE_M = 25.0
"""Further off, nobody sees a limb shrink a little during a fade."""
_FLASH = np.array((3.5, 2.2, 1.8), np.float32)
_MOST_MOMENTS = 8
"""In a frame, nearest first."""
_BETWEEN_BAKES_S = 0.045
"""Baking a clip takes most of a frame, so a crowd that wants many gets them one by one."""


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
    began: float = 0.0
    """The clip starts afresh when this changes."""

    @property
    def role(self) -> Role:
        return self.entity, self.thing, self.looks, self.clip, self.tool

    @property
    def state(self) -> tuple[float, ...]:
        return (*self.position, self.heading, 1.0, self.speed, self.turning, self.airborne, self.phase, self.began)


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
    studies: Mapping[int, Study] = field(default_factory=dict)
    """Of those who are pinned."""


def _repertoires_of(assets: Assets) -> Repertoires:
    """What was baked for one game serves the next."""
    known: Repertoires | None = assets.handed_down.get(Repertoires)
    if not (known and known.follow(assets.content)):
        known = assets.handed_down[Repertoires] = Repertoires(assets.content)
    return known


@dataclass(frozen=True, slots=True)
class _Stage:
    cast: Cast
    motion: Motion
    handovers: Handovers
    chosen: Array
    """For each row of the cast, its index among the roles."""


class Animator:
    """It remembers only phases and fades, and only for those who were in the last frame."""

    def __init__(self, assets: Assets, wardrobe: Wardrobe | None = None) -> None:
        self.wardrobe = wardrobe or Wardrobe(assets)
        self._assets, self._held = assets, Held(assets.content, self.wardrobe.models)
        self._repertoires = _repertoires_of(assets)
        self._table = self._repertoires.table
        self._levers: dict[tuple[Skeleton, int], tuple[Array, Array]] = {}
        self._roles: list[Role] = []
        """As they are played, which is not yet as they are asked for while a clip waits to be baked."""
        self._width = 0
        self._rigid: Figures | None = None
        self._stage: _Stage | None = None
        self._since_bake_s = math.inf
        self._poses: Array | None = None
        self.flashes: Mapping[int, float] = {}
        """How brightly each of these is lit by a blow, from 0 to 1."""
        self.thinned: Mapping[int, float] = {}
        """The share of each of these that is seen through."""
        self.seats: Mapping[int, int] = {}
        """The mount under each seated actor, who stands as far above it as its rig's `seat`."""
        self.dresses: Mapping[int, Dress] = {}
        """What the few who wear gear have on."""
        self.pinned: Mapping[int, float] = {}
        """Those whose gaits are held at these phases, so that they can be studied."""

    def pose(self, actors: Sequence[Actor], dt: float, terrain: Terrain, eye: Vec3) -> Posed:
        """Each entity appears once. With a `dt` of 0, fades are already over and no moments pass."""
        states = np.array([actor.state for actor in actors], np.float64)
        return self.pose_rows([actor.role for actor in actors], states, dt, terrain, eye)

    def pose_rows(self, roles: list[Role], states: Array, dt: float, terrain: Terrain, eye: Vec3) -> Posed:
        """The same for a crowd, given as each actor's `role` and a row of its `state`."""
        self._since_bake_s += dt
        if roles != self._roles or self._width != self._table.width:
            self._recast(roles, at_once=not dt or not self._roles)
        rigid, self._poses = self._rigid, None
        batches = rigid.batches(rigid.placed(states.take(rigid.order, axis=0))) if rigid else []
        if self._stage is None:
            return Posed(batches, np.zeros((0, 3, 4), np.float32), [])
        cast, motion, handovers = self._stage.cast, self._stage.motion, self._stage.handovers
        columns = states.take(self._stage.chosen, axis=0)
        pinned = {entity: row for (entity, _), row in cast.rows.items() if entity in self.pinned} if self.pinned else {}
        for entity, row in pinned.items():
            motion.pin(row, self.pinned[entity])
        layers = motion.advance(dt, *columns.T[SPEED:])
        places = columns[:, :SIZE]
        away_m = lengths(places[:, :3] - eye)

        poses = self._table.blend(layers.strips, layers.phases, layers.weights)
        handovers.advance(dt, poses, layers, self._table)
        if fading := [row for row in {*layers.fading, *handovers.rows.tolist()} if away_m.item(row) < _STIFFEN_RANGE_M]:
            free, arms = zip(*(self._levers_of(cast.members[row].body) for row in fading), strict=True)
            poses[fading] = stiffen(poses[fading], np.array(free), np.array(arms))
        meet_ground(poses, cast, places, away_m, motion.leans, layers, terrain)
        if self.seats:
            _carry(poses, cast, self.seats)
        moments = self._moments(poses, cast, places, away_m, layers) if dt else []
        studies = {}
        for entity, row in pinned.items():
            events = self._table.strips[layers.strips[row, layers.weights[row].argmax()]].events
            studies[entity] = Study(cast.members[row].body, poses[row].copy(), places[row].tolist(), events)
        rows = cast.placed(columns)
        for row, each in enumerate(cast.members) if self.flashes or self.thinned else ():
            rows["highlight"][row] = -self.thinned.get(each.entity, 0.0)
            rows["tint"][row] *= 1 + _FLASH * self.flashes.get(each.entity, 0.0)
        # Before the tools, which take the tool's bone for their own.
        outfits = self._outfits(cast)
        gear, gear_bones = dressed(outfits, rows, poses)
        batches += cast.batches(rows) + self._held.batches(cast, handovers, rows, poses, columns, outfits) + gear
        self._poses = poses
        return Posed(batches, all_bones(outfits, poses, gear_bones), moments, studies)

    def crown(self, role: Role, place: Sequence[float]) -> Vec3:
        """The top of the head in the last frame, for one who is at this x, y, z and heading."""
        costume = self.wardrobe.costume(role[1], role[2])
        point = np.array((0.0, self._assets.mesh(costume.model).high[1], 0.0))
        row = self._stage.cast.rows.get((role[0], costume.model)) if self._stage else None
        if self._stage and self._poses is not None and row is not None:
            joints = self._stage.cast.members[row].body.joints
            bone = int(joints[:-1, 1].argmax())
            point[2], pose = joints[bone, 2], self._poses[row, bone]
            point = pose[:, :3] @ point + pose[:, 3]
        return in_world(place, point.tolist())

    def _recast(self, roles: list[Role], *, at_once: bool) -> None:
        """Only a change in who is there makes the cast again. A change of clip or tool touches one row."""
        played = self._roles
        changed = [index for index, (now, was) in enumerate(zip(roles, played, strict=False)) if now != was]
        if len(roles) != len(played) or any(roles[i][:3] != played[i][:3] or not self._rig(roles[i]) for i in changed):
            known = {role[:3]: role for role in played}
            self._roles = played = [
                known.get(role[:3], (*role[:3], None, None)) if self._rig(role) else role for role in roles
            ]
            self._gather()
            changed = [index for index, (now, was) in enumerate(zip(roles, played, strict=True)) if now != was]
        for index in changed:
            if self._stage and self._assign(self._stage, roles[index], at_once=at_once):
                played[index] = roles[index]
        self._table.pack()
        if self._width != self._table.width:
            self._gather()

    def _rig(self, role: Role) -> str | None:
        return self.wardrobe.costume(role[1], role[2]).rig

    def _assign(self, stage: _Stage, role: Role, *, at_once: bool) -> bool:
        """False if it must wait its turn for a clip to be baked, so that no frame bakes more than one."""
        costume = self.wardrobe.costume(role[1], role[2])
        row = stage.cast.rows[role[0], costume.model]
        was = stage.cast.members[row]
        if not at_once and not self._repertoires.knows(was.body, costume.block, role[3], role[4]):
            if self._since_bake_s >= _BETWEEN_BAKES_S:
                self._since_bake_s = 0.0
                self._repertoires.practise(was.body, costume.block, role[3], role[4])
            if not self._repertoires.knows(was.body, costume.block, role[3], role[4]):
                return False
        now = member(role, self.wardrobe, self._repertoires)
        stage.cast.assign(row, now)
        stage.motion.change_hands(row, was.repertoire, now.repertoire)
        if stage.motion.is_new(row):
            stage.handovers.skip(row)
        else:
            stage.handovers.begin(row, was, now)
        return True

    def _gather(self) -> None:
        before, names = self._stage, self.wardrobe.models
        known = (
            {(each.entity, each.costume): each for each in before.cast.members if each.costume.rig} if before else {}
        )
        everyone: list[Member] = [
            known.get((role[0], self.wardrobe.costume(role[1], role[2])))
            or member(role, self.wardrobe, self._repertoires)
            for role in self._roles
        ]
        self._table.pack()
        self._width, self._stage, self._rigid = self._table.width, None, None
        moves = np.array([bool(each.costume.rig) or each.task != NO_STRIP for each in everyone], bool)
        if len(rigid := (~moves).nonzero()[0]):
            costumes = [everyone[index].costume for index in rigid.tolist()]
            dyes = np.frombuffer(b"".join(each.dyes for each in costumes), np.uint8)
            self._rigid = Figures(names, rigid, np.array([names.number(each.model) for each in costumes]), dyes)
        if len(animated := moves.nonzero()[0]):
            cast = Cast(names, [everyone[index] for index in animated.tolist()], self._width)
            old = np.array([before.cast.rows.get(key, -1) if before else -1 for key in cast.rows])
            motion = Motion(cast, self._repertoires, before.motion if before else None, old)
            handovers = Handovers(cast, before.handovers if before else None, old)
            self._stage = _Stage(cast, motion, handovers, animated.take(cast.order))

    def _outfits(self, cast: Cast) -> Outfits:
        outfits = {}
        for entity, dress in self.dresses.items():
            if (role := next((role for role in self._roles if role[0] == entity), None)) and self._rig(role):
                row = cast.rows[entity, self.wardrobe.costume(role[1], role[2]).model]
                outfits[row] = (
                    outfit_of(self._assets.content, role[1], cast.members[row].body, dress.items),
                    dress.drawn,
                )
        return outfits

    def _levers_of(self, body: Skeleton) -> tuple[Array, Array]:
        key = (body, self._table.width)
        if key not in self._levers:
            self._levers[key] = levers(*key)
        return self._levers[key]

    def _moments(self, poses: Array, cast: Cast, places: Array, away_m: Array, layers: Layers) -> list[Moment]:
        since = layers.phases[..., None] - self._table.events_at[layers.strips]
        passed = abs(np.floor(since) - np.floor(since - layers.advances[..., None])) > 0
        moments: list[Moment] = []
        found = zip(*(axis.tolist() for axis in passed.nonzero()), strict=True)
        for row, layer, index in sorted(found, key=lambda each: away_m.item(each[0])):
            if len(moments) == _MOST_MOMENTS:
                break
            event, who = self._table.strips[layers.strips[row, layer]].events[index], cast.members[row]
            # The simulation counts a blow however little of its clip shows.
            if not (event.hit and layer == ACTION) and not _leads(layer, layers.weights[row].tolist()):
                continue
            point = Study(who.body, poses[row], places[row].tolist()).point(event.bone, event.offset)
            moments.append(Moment(who.entity, event, point))
        return moments


def _carry(poses: Array, cast: Cast, seats: Mapping[int, int]) -> None:
    """Each rider goes with its mount's back, through every bound, lean and slope."""
    rows = {entity: row for (entity, _), row in cast.rows.items()}
    for rider, mount in seats.items():
        if rider in rows and mount in rows and (seat := (body := cast.members[rows[mount]].body).rig.seat):
            back = poses[rows[mount], body.seat]
            poses[rows[rider]] = back[:, :3] @ poses[rows[rider]]
            poses[rows[rider], :, :, 3] += back[:, :3] @ seat + back[:, 3] - (0, seat[1], 0)


def _leads(layer: int, weights: list[float]) -> bool:
    """Whether a layer shows enough for its events to count. Of two gaits, only one ever does."""
    _, slower, faster, _ = weights
    if layer in (1, 2):
        return slower + faster > 0.3 and layer == (1 if slower >= faster else 2)
    return weights[layer] >= 0.5
