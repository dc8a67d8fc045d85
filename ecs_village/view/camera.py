"""The camera: behind the rider, or overhead while a building is placed. It never enters ground or walls."""

import math
from dataclasses import dataclass, replace

from ecs_village.art.assets import Assets
from ecs_village.art.vault import Vault
from ecs_village.core.arrays import Vec3
from ecs_village.core.easing import ease, smooth
from ecs_village.core.geometry import Point, Shape, clamp, forward, wrap_angle
from ecs_village.core.world import Entity
from ecs_village.sim.obstacles import obstacles_near
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Fixed, Position, Thing
from ecs_village.sim.world import World
from ecs_village.view.frame import Camera
from ecs_village.view.ringside import Framing, Opponent, framing, ringside_yaw
from ecs_village.view.underground import vault_of

FURTHEST_M = 120.0
_LENS_M = 0.45
"""The room that the near plane needs."""
_CELL_M = 2.0
_HEAD_M = 1.75
_SADDLE_M, _SADDLE_BACK = 0.5, 0.2
"""How much higher it looks at a mounted rider, and the share by which it draws back."""
_STOOP_M = 0.6
"""How much lower it looks at a rider who is working, so that the work shows above the HUD."""
_LONGEST_LEAP_M = 10.0
_PITCH = math.radians(11)
_RINGSIDE_PITCH = math.radians(17)
_DUCKED_PITCH = math.radians(1)
_PITCHES = math.radians(-8), math.radians(70)
_OVERHEAD_PITCH = math.radians(56)
_SWING_S = 0.7
_RECENTRE_AFTER_S = 1.2


@dataclass(frozen=True, slots=True)
class Subject:
    area: Entity
    position: Vec3
    heading: float
    speed: float
    working: bool = False
    mounted: bool = False
    foe: Opponent | None = None
    """The one that they are squared up to."""


@dataclass(frozen=True, slots=True)
class _Block:
    shape: Shape
    reach: float
    top: float
    hides: bool
    """A wall, which the camera stays in front of; it only keeps out of a post or a trunk."""

    def within(self, x: float, z: float, margin: float) -> bool:
        """A quick test that errs towards yes."""
        return math.hypot(x - self.shape.x, z - self.shape.z) < self.reach + margin


class FollowCamera:
    def __init__(self, assets: Assets, subject: Subject) -> None:
        self._assets = assets
        self.yaw = subject.heading
        """The heading that it looks along."""
        self.distance = 7.0
        self.overhead: Point | None = None
        """The place to look down on, in place of following."""
        self.overhead_distance = 30.0
        self.pan: Point | None = None
        """For a photo: how far from the rider it looks. It then stays wherever it is swung."""
        self.automatic = False
        """Looks into bends, draws back at speed, and comes round even behind a rider who stands still."""
        self.calm = False
        """For reduced motion."""
        self._heading, self._lead, self._drawn_back = subject.heading, 0.0, 1.0
        self._pitch = _PITCH
        self._since_swung = math.inf
        self._boom = self.distance
        self._height = subject.position[1]
        self._place: Point = subject.position[0], subject.position[2]
        self._mounted, self._lag = subject.mounted, (0.0, 0.0)
        self._fov, self._framed = 50.0, Framing()
        self._raised = self._duck = 0.0
        self._gathered: tuple[object, list[_Block]] = None, []
        self._focus: Point = subject.position[0], subject.position[2]
        self._zoom = self.overhead_distance
        self.view = Camera(subject.position, subject.position)

    def use(self, assets: Assets) -> None:
        self._assets, self._gathered = assets, (None, [])

    def cut(self, subject: Subject) -> None:
        """Starts again behind a rider who is suddenly somewhere else."""
        x, self._height, z = subject.position
        self.yaw = self._heading = subject.heading
        self._place = self._focus = x, z
        self._mounted, self._lag, self._lead, self._raised = subject.mounted, (0.0, 0.0), 0.0, 0.0
        self._boom, self._pitch, self._since_swung = self.distance, _PITCH, math.inf
        self.view = Camera((x, self._height + _HEAD_M, z), subject.position)

    def swing(self, right: float, up: float) -> None:
        """Turns the view by so many radians."""
        if right or up:
            self.yaw = wrap_angle(self.yaw - right)
            self._pitch = clamp(self._pitch - (0.0 if self.overhead else up), *_PITCHES)
            self._since_swung = 0.0

    @property
    def stance(self) -> tuple[float, float, float]:
        """All that the player can change about it."""
        return self.yaw, self._pitch, self.distance

    @stance.setter
    def stance(self, stance: tuple[float, float, float]) -> None:
        self.yaw, self._pitch, self.distance = stance

    def zoom(self, steps: float) -> None:
        """Positive is closer."""
        if self.overhead:
            self.overhead_distance = clamp(self.overhead_distance * 0.85**steps, 14.0, FURTHEST_M)
        else:
            self.distance = clamp(self.distance * 0.88**steps, 3.0, 16.0)

    def follow(self, world: World, subject: Subject, dt: float) -> Camera:
        terrain = world.get(subject.area, Terrain)
        if self.pan:
            x, z = subject.position[0] + self.pan[0], subject.position[2] + self.pan[1]
            subject = Subject(subject.area, (x, max(ground_at(terrain, x, z), terrain.water_level), z), self.yaw, 0.0)
            self._since_swung = 0.0
        self._drift(subject, dt)
        subject = self._eased(subject, dt)
        x, y, z = subject.position
        head = (x, max(self._height, y - 1.0) + _HEAD_M, z)
        blocks = self._blocks(world, subject.area, (x, z), self.distance * self._drawn_back + 1)
        # Among trees it ducks under their crowns, unless the player has swung it somewhere.
        vault = vault_of(world, subject.area)
        wooded = (
            not vault
            and self._since_swung == math.inf
            and any(block.shape.radius > _LENS_M and block.top > y + 4 for block in blocks)
        )
        self._duck += (wooded - self._duck) * ease(dt, 2.5 if wooded else 0.8)
        pitch = self._pitch + (_DUCKED_PITCH - self._pitch) * self._duck
        free = self._free_length(blocks, head, pitch, self.distance * self._drawn_back * (1 - 0.25 * self._duck))
        if vault:
            free = _under_rock(vault, head, self.yaw, pitch, free)
        self._boom = min(free, self._boom + (free - self._boom) * ease(dt, 3))  # in at once, out gently
        eye, target = _behind(head, self.yaw, pitch, self._boom), (x, head[1] + 0.06 * self._boom * (1 - self._duck), z)

        self._raised = clamp(self._raised + (dt if self.overhead else -dt) / _SWING_S, 0.0, 1.0)
        goal = self.overhead or (x, z)
        self._focus = _mix2(self._focus, goal, ease(dt, 7) if self._raised else 1.0)
        self._zoom += (self.overhead_distance - self._zoom) * ease(dt, 6)
        if self._raised:
            share = smooth(self._raised)
            ground = (self._focus[0], max(ground_at(terrain, *self._focus), terrain.water_level), self._focus[1])
            eye = _mix3(eye, _behind(ground, self.yaw, _OVERHEAD_PITCH, self._zoom), share)
            target = _mix3(target, ground, share)
            blocks = self._blocks(world, subject.area, (eye[0], eye[2]), 2.0)
        eye = _keep_out(terrain, blocks, eye, target, self.view.eye)
        self.view = Camera(_in_the_open(vault, eye, head, self.view.eye) if vault else eye, target, self._fov)
        return self.view

    def _eased(self, subject: Subject, dt: float) -> Subject:
        """Getting on or off moves a rider at once, and the camera catches up."""
        x, y, z = subject.position
        if subject.mounted != self._mounted and math.dist(self._place, (x, z)) < _LONGEST_LEAP_M:
            self._lag = self._place[0] - x, self._place[1] - z
        self._mounted, self._lag = subject.mounted, _mix2(self._lag, (0.0, 0.0), ease(dt, 5))
        self._place = x + self._lag[0] + self._framed.shift[0], z + self._lag[1] + self._framed.shift[1]
        return replace(subject, position=(self._place[0], y, self._place[1]))

    def _drift(self, subject: Subject, dt: float) -> None:
        """Comes round behind a rider who is moving, and to the side of one who is working."""
        self._since_swung += dt
        turning = wrap_angle(subject.heading - self._heading) / dt if dt and self.automatic and not self.calm else 0.0
        self._heading = subject.heading
        self._lead += (clamp(turning * 0.3, -0.35, 0.35) - self._lead) * ease(dt, 2.5)
        place, foe = subject.position[::2], subject.foe
        framed = framing(place, foe) if foe else Framing()
        self._framed = replace(framed, shift=_mix2(self._framed.shift, framed.shift, ease(dt, 4)))
        if not self.pan:
            back = 1 + clamp(subject.speed / 10, 0, 1) * 0.25 * (self.automatic and not self.calm)
            back = framed.back if foe else back + _SADDLE_BACK * subject.mounted
            self._drawn_back += (back - self._drawn_back) * ease(dt, 2.5 if foe else 0.8)
        if not self.overhead and self._since_swung > _RECENTRE_AFTER_S:
            gap = wrap_angle(subject.heading - self.yaw)
            if foe:
                self.yaw += wrap_angle(ringside_yaw(self.yaw, place, foe) - self.yaw) * ease(dt, 3.5)
                self._pitch += (_RINGSIDE_PITCH - self._pitch) * ease(dt, 2)
            elif subject.working:
                self.yaw += (gap - math.copysign(0.75, gap)) * ease(dt, 2)
            elif self.automatic or abs(subject.speed) > 0.5 or self._since_swung == math.inf:
                self.yaw += (gap + self._lead) * ease(dt, 3.5)
                self._pitch += (_PITCH - self._pitch) * ease(dt, 1)
                self._since_swung = math.inf
        height = subject.position[1] + _SADDLE_M * subject.mounted + framed.lift_m
        height -= _STOOP_M * (subject.working and not foe)
        self._height += (height - self._height) * ease(dt, 8)
        self._fov += (50 + clamp(subject.speed - 6, 0, 8) * (0 if self.calm else 1.2) - self._fov) * ease(dt, 2)

    def _blocks(self, world: World, area: Entity, place: Point, reach: float) -> list[_Block]:
        """Those within reach. They are gathered afresh only when the camera moves on or something changes."""
        cell = round(place[0] / _CELL_M) * _CELL_M, round(place[1] / _CELL_M) * _CELL_M
        stamp = area, cell, math.ceil(reach), world.revision(Fixed)
        if stamp != self._gathered[0]:
            self._gathered = stamp, self._gather(world, area, cell, math.ceil(reach) + _CELL_M)
        return [block for block in self._gathered[1] if block.within(*place, reach)]

    def _gather(self, world: World, area: Entity, place: Point, reach: float) -> list[_Block]:
        terrain, blocks = world.get(area, Terrain), []
        for obstacle in obstacles_near(world, area, *place, reach):
            mesh = self._assets.mesh(world.content.get(Thing, obstacle.thing).model)
            if obstacle.entity:
                at = world.get(obstacle.entity, Position)
                top = at.y + mesh.high[1] * at.scale
            else:
                top = ground_at(terrain, *obstacle.outline.centre) + mesh.high[1] * 1.35
            for solid in obstacle.solids:
                wide = min(solid.half_width, solid.half_depth) > 0.6
                grown = replace(solid, radius=solid.radius + _LENS_M)
                blocks.append(_Block(grown, grown.reach, top + _LENS_M, wide))
        return blocks

    def _free_length(self, blocks: list[_Block], head: Vec3, pitch: float, most: float) -> float:
        """How far back the camera can go before a wall would come between it and the rider."""
        walls = [block for block in blocks if block.hides]
        length = 0.5
        while walls and length < most:
            x, y, z = _behind(head, self.yaw, pitch, length)
            gap = min((wall.shape.distance(x, z) for wall in walls if y < wall.top), default=math.inf)
            if gap < -0.1:
                return length
            length += max(gap, 0.1)
        return most


def _behind(pivot: Vec3, yaw: float, pitch: float, length: float) -> Vec3:
    dx, dz = forward(yaw)
    level = length * math.cos(pitch)
    return pivot[0] - dx * level, pivot[1] + length * math.sin(pitch), pivot[2] - dz * level


def _under_rock(vault: Vault, head: Vec3, yaw: float, pitch: float, most: float) -> float:
    """How far back the camera can go in a cave. It may leave a rider who brushes a wall, so long as it gets clearer."""
    length, needed = 0.5, min(_LENS_M, vault.room_m(head) - 0.05)
    while length < most:
        if (gap := vault.room_m(_behind(head, yaw, pitch, length)) - needed) < 0.02:
            return length
        length += max(gap * 0.7, 0.05)
    return most


def _in_the_open(vault: Vault, eye: Vec3, head: Vec3, last: Vec3) -> Vec3:
    """The first place on the way to the head that is clear of rock."""
    places = (_mix3(eye, head, step / 24) for step in range(24))
    return next((place for place in places if vault.room_m(place) > _LENS_M / 2), last)


def _keep_out(terrain: Terrain, blocks: list[_Block], eye: Vec3, target: Vec3, last: Vec3) -> Vec3:
    x, y, z = eye
    for block in blocks * 2:  # twice, for corners between two things
        if y < block.top and block.within(x, z, 0) and (depth := -block.shape.distance(x, z)) > 0:
            if block.top - y < depth:
                y = block.top
            else:
                nx, nz = block.shape.outward(x, z)
                x, z = x + nx * depth, z + nz * depth
    if any(y < block.top and block.within(x, z, 0) and block.shape.distance(x, z) < -0.1 for block in blocks):
        return last  # a gap too narrow for it: it waits outside until it can pass
    for share in (0.0, 0.25, 0.5):  # high enough to see the target over a crest
        floor = max(ground_at(terrain, *_mix2((x, z), (target[0], target[2]), share)), terrain.water_level)
        y = max(y, (floor + _LENS_M * 1.6 - target[1] * share) / (1 - share))
    return x, y, z


def _mix2(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _mix3(a: Vec3, b: Vec3, share: float) -> Vec3:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share
