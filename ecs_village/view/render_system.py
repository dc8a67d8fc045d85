"""The render system: once a frame, outside the tick, it turns a world into a Scene. It never changes the world."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.events import Event
from ecs_village.core.geometry import Shape
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Transported
from ecs_village.sim.bodies import place_of
from ecs_village.sim.companions import companions_of
from ecs_village.sim.daylight import days
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.navigation.wear import worn_tiles
from ecs_village.sim.obstacles import Obstacle
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.weather import conditions
from ecs_village.sim.work import Working
from ecs_village.sim.world import World
from ecs_village.view.actors import Riders
from ecs_village.view.animator import Actor, Animator, Moment
from ecs_village.view.blink import Blink
from ecs_village.view.camera import FollowCamera, Subject
from ecs_village.view.cast import SIZE, STATE_COLUMNS, Role, X, Z
from ecs_village.view.collectibles import Collectibles
from ecs_village.view.effects import Effects
from ecs_village.view.frame import Camera, Ghost, Mark, Scene
from ecs_village.view.impacts import Impacts
from ecs_village.view.loops import Loops
from ecs_village.view.loot import LooseLoot
from ecs_village.view.missiles import height_of, missiles
from ecs_village.view.outfits import outfit_of
from ecs_village.view.props import Props
from ecs_village.view.ringside import Opponent, looms
from ecs_village.view.saddles import Saddles
from ecs_village.view.sightlines import Sightlines
from ecs_village.view.underground import CAVE_AIR, below
from ecs_village.view.walkers import Walkers
from ecs_village.view.wearers import Wearers
from ecs_village.view.weather import Flashes, Gusts

_CHEST_M, _EYES_M = 1.2, 1.7
_TOO_CLOSE_M = 1.2
_RING, _RING_MARGIN_M = (1.0, 0.84, 0.35), 0.35
_WIDEST = 2.4
"""The width over the height of the widest picture that `heads` allows for."""


@dataclass(slots=True)
class Pointers:
    """What the interface wants shown in the world."""

    target: Obstacle | None = None
    ghost: Ghost | None = None
    marks: list[Mark] = field(default_factory=list)
    body: Entity | None = None
    """Has a ring on the ground round it."""
    hours_ahead: float = 0.0
    """Shows the light of another time of day."""


@dataclass(frozen=True, slots=True)
class Head:
    entity: Entity
    position: Vec3
    """The top of it, as drawn."""
    away_m: float
    """From the camera."""


class RenderSystem:
    def __init__(self, assets: Assets, world: World, player: Entity) -> None:
        self._world, self._player = world, player
        self._assets, self._animator = assets, Animator(assets)
        self._loops = Loops(world.content)
        self._riders, self._walkers = Riders(world), Walkers(world, self._animator.wardrobe)
        self._saddles, self._wearers = Saddles(world), Wearers(world)
        self.impacts, self._sightlines = Impacts(player), Sightlines(world, player)
        self._gusts, self._flashes = Gusts(), Flashes()
        self._seconds = world.tick * TICK_S
        area = world.get(player, Position).area
        self.camera = FollowCamera(assets, _subject(area, self._riders.actors(area, 1.0, 0.0)[player]))
        self._visited: dict[Entity, Props] = {}
        self._props = self._props_here()
        self._blink, self._leapt = Blink(), False
        self.effects, self._collectibles = Effects(assets), Collectibles(world)
        self._loot = LooseLoot(assets, world)
        self.moments: list[Moment] = []
        """The clip events that the last frame passed."""
        self._shown: tuple[Camera, list[Role], Array, int] | None = None
        """The last frame's actors, and how many of the first are riders."""
        self._heads: dict[tuple[int, float], list[Head]] = {}
        """Several parts of the HUD ask in each frame."""

    def take_over(self, before: "RenderSystem") -> None:
        """From the view of the same game under other content, so that neither the camera nor the clouds jump."""
        self.camera, self._gusts, self._seconds = before.camera, before._gusts, before._seconds
        self.camera.use(self._assets)
        outfit_of.cache_clear()  # each holds the whole of the content that it came from
        self._riders.take_over(before._riders)
        self._leapt = before._leapt or before._props.area != self._props.area

    def _props_here(self) -> Props:
        """An area's are kept for as long as it lasts, so that coming back to a town costs only what has changed."""
        world, at = self._world, self._world.get(self._player, Position)
        self._visited = {area: props for area, props in self._visited.items() if world.has(area, Terrain)}
        if at.area not in self._visited:
            self._visited[at.area] = Props(self._assets, world, at.area, (at.x, at.z))
        return self._visited[at.area]

    def before_tick(self) -> None:
        self._riders.before_tick()

    def after_tick(self, events: Sequence[Event]) -> None:
        self._riders.after_tick(events)
        if any(isinstance(event, Transported) and event.body == self._player for event in events):
            self._leap()
        self._props.notice(events)
        self._loot.notice(events)
        self.impacts.notice(events)
        self.effects.notice(self._world, self._player, events)
        self._flashes.notice(events, self._world.get(self._player, Position).area)

    def _leap(self) -> None:
        """The player is suddenly somewhere else."""
        self._riders.before_tick()
        self._saddles, self._flashes, self._leapt = Saddles(self._world), Flashes(), True
        self._props, self._shown, self.moments = self._props_here(), None, []
        self.effects.clear()
        self._blink.begin()

    def scene(self, dt: float, share: float, pointers: Pointers, *, paused: bool = False) -> Scene:
        """`share` is how far the picture is from the tick before last to the last one."""
        world, area = self._world, self._world.get(self._player, Position).area
        terrain, played = world.get(area, Terrain), 0.0 if paused else dt
        self._seconds += played
        if area != self._props.area:
            self._leap()
        if held := self._blink.held(dt):
            return held

        riders = self._riders.actors(area, share, played)
        subject = _subject(area, riders[self._player])
        self._animator.dresses = self._wearers.dress(riders, played)
        mounts = self._saddles.seat(riders, played)
        if self._leapt:
            self._leapt = False
            self.camera.cut(replace(subject, mounted=self._player in mounts))
        foe = self._foe()
        camera = self.camera.follow(world, replace(subject, mounted=self._player in mounts, foe=foe), dt)
        watched = [] if self.camera.pan else [subject.position[::2], *([foe.place] if foe else [])]
        self._animator.thinned = self._sightlines.thin(camera.eye[::2], watched, dt)
        camera = camera if self.camera.calm else self.impacts.jolted(camera)
        self._animator.flashes = {} if self.camera.calm else self.impacts.flashes
        # Backed against a wall, the camera looks out from where the rider is, and so leaves them out.
        x, y, z = riders[self._player].position
        if math.dist(camera.eye, (x, y + _EYES_M, z)) < _TOO_CLOSE_M:
            del riders[self._player]
        riders |= {mount.entity: mount for mount in mounts.values()}
        self._animator.seats = {rider: mount.entity for rider, mount in mounts.items()}
        ridden = np.array([each.state for each in riders.values()]).reshape(-1, STATE_COLUMNS)
        roles, states, far = self._walkers.show(area, camera, share, played)
        if mounts:
            free = [row for row, role in enumerate(roles) if role[0] not in riders]
            roles, states = [roles[row] for row in free], states[free]
        roles, states = [each.role for each in riders.values()] + roles, np.concatenate((ridden, states))
        posed = self._animator.pose_rows(roles, states, played, terrain, camera.eye)
        self._shown, self._heads = (camera, roles, states, len(riders)), {}
        self.moments = posed.moments

        target, working = pointers.target, world.find(self._player, Working)
        lit = working.target if working else target.entity if target else None
        props = self._props
        moving = props.draw(camera.target[::2], played, share - 1, lit)
        collectibles, beacons = self._collectibles.show(area, camera.eye[::2], self._seconds)
        loot, glints = self._loot.show(area, camera.eye[::2], self._seconds, world.tick + share - 1)
        beacons |= glints
        standing, bones = self._loops.play(moving + collectibles + loot, posed.bones, self._seconds)
        self.effects.light(beacons)
        cave = below(world, area, props.scenery, (x, y, z), calm=self.camera.calm)
        weather = CAVE_AIR if cave else conditions(world, area, share - 1)
        lightning = self._flashes.show(dt)
        scene = Scene(
            camera=camera,
            days=days(world, share - 1) + pointers.hours_ahead / 24,
            seconds=self._seconds,
            terrain=terrain,
            scenery=props.scenery,
            weather=weather,
            wind_travel=self._gusts.blow(weather, played),
            lightning=None if self.camera.calm else lightning,
            fixed=props.fixed,
            moving=standing + posed.batches + far + missiles(self._assets, world, area, world.tick + share - 1),
            bones=bones,
            bare=props.bare.near(camera.eye[::2]),
            wear=worn_tiles(world, area),
            lit_scenery=target.row if target and target.row is not None else -1,
            see_through=(camera.target[0], y + _CHEST_M, camera.target[2]),
            ghost=pointers.ghost,
            marks=self._ring(pointers.body, roles, states) + pointers.marks,
            below=cave,
        )
        scene.particles = self.effects.show(scene, moving, posed.moments, roles, states)
        return self._blink.shown(scene, dt)

    def _foe(self) -> Opponent | None:
        world, lock = self._world, self._world.find(self._player, Lock)
        if not (lock and world.exists(lock.foe)):
            return None
        ally = next((place_of(world, each) for each in companions_of(world, self._player)), None)
        foe = Opponent(place_of(world, lock.foe), height_of(self._assets, world, lock.foe), ally)
        speed = world.get(self._player, Rider).speed
        return foe if lock.engaged or looms(place_of(world, self._player), speed, foe) else None

    def heads(self, most: int, within_m: float = 60.0) -> list[Head]:
        """Of the bodies ahead of the camera in the last frame, nearest first. Riders and those indoors are left out."""
        if self._shown is None:
            return []
        if (most, within_m) not in self._heads:
            self._heads[most, within_m] = self._find_heads(*self._shown, most, within_m)
        return self._heads[most, within_m]

    def _find_heads(
        self, camera: Camera, roles: list[Role], states: Array, riders: int, most: int, within_m: float
    ) -> list[Head]:
        offsets, way = states[:, :3] - camera.eye, np.subtract(camera.target, camera.eye)
        away_m, spread = np.linalg.norm(offsets, axis=1), math.tan(math.radians(camera.fov_deg) / 2) * _WIDEST
        seen = (offsets @ way > away_m * math.hypot(*way) / math.hypot(1, spread)) & (away_m < within_m)
        rows = (seen & (states[:, SIZE] > 0.5))[riders:].nonzero()[0] + riders
        return [
            Head(roles[row][0], self._animator.crown(roles[row], states[row].tolist()), away_m.item(row))
            for row in rows[away_m[rows].argsort()[:most]].tolist()
        ]

    def _ring(self, body: Entity | None, roles: list[Role], states: Array) -> list[Mark]:
        row = next((row for row, role in enumerate(roles) if role[0] == body), None) if body else None
        if row is None or states[row, SIZE] < 0.5:
            return []
        radius = self._world.content.get(Thing, roles[row][1]).radius + _RING_MARGIN_M
        return [Mark(Shape(states.item(row, X), states.item(row, Z), radius=radius), _RING, 0.1, 0.15)]


def _subject(area: Entity, actor: Actor) -> Subject:
    return Subject(area, actor.position, actor.heading, actor.speed, working=actor.clip is not None)
