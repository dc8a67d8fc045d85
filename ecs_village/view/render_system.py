"""The render system: once a frame, outside the tick, it turns a world into a Scene. It never changes the world."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ecs_village.art.assets import Assets
from ecs_village.core.events import Event
from ecs_village.core.geometry import wrap_angle
from ecs_village.core.ticks import TICK_S
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import Body, place_of, walking_speed
from ecs_village.sim.clips import Clip
from ecs_village.sim.daylight import days
from ecs_village.sim.obstacles import Obstacle
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.work import Blow, Task, Working
from ecs_village.sim.world import World
from ecs_village.view.animator import Actor, Animator, Moment
from ecs_village.view.camera import FollowCamera, Subject, ease
from ecs_village.view.frame import Ghost, Mark, Scene
from ecs_village.view.props import Props

_FOLLOW_THROUGH_S = 0.2


@dataclass(slots=True)
class Pointers:
    """What the interface wants shown in the world."""

    target: Obstacle | None = None
    ghost: Ghost | None = None
    marks: list[Mark] = field(default_factory=list)


class RenderSystem:
    def __init__(self, assets: Assets, world: World, player: Entity) -> None:
        self._world, self._player = world, player
        self._animator, self._props = Animator(assets), Props()
        self._before: dict[Entity, tuple[Position, float]] = {}
        self._last_blows: dict[Entity, tuple[str, float, float]] = {}
        """The task, phase and time of a blow that ended the work. The swing is shown to its end all the same."""
        self._headings: dict[Entity, float] = {}
        self._seconds = world.tick * TICK_S
        self.camera = FollowCamera(assets, self._subject(self._rider(player, 1.0)))
        self.moments: list[Moment] = []
        """The clip events that the last frame passed."""

    def before_tick(self) -> None:
        world = self._world
        self._before = {
            rider: (
                replace(world.get(rider, Position)),
                working.phase if (working := world.find(rider, Working)) else 0.0,
            )
            for rider, _ in world.each(Rider)
        }

    def after_tick(self, events: Sequence[Event]) -> None:
        self._props.notice(self._world, events)
        for event in events:
            if isinstance(event, Blow) and event.worker in self._before and not self._world.find(event.worker, Working):
                self._last_blows[event.worker] = event.task, self._before[event.worker][1], self._seconds

    def scene(self, dt: float, share: float, pointers: Pointers, *, paused: bool = False) -> Scene:
        """`share` is how far the picture is from the tick before last to the last one."""
        world, area = self._world, self._world.get(self._player, Position).area
        terrain, played = world.get(area, Terrain), 0.0 if paused else dt
        self._seconds += played
        actors = {
            body: self._rider(body, share) if world.find(body, Rider) else self._walker(body, share, played, terrain)
            for body, _ in world.each(Body)
            if world.get(body, Position).area == area
        }
        self._headings = {body: actor.heading for body, actor in actors.items()}
        camera = self.camera.follow(world, self._subject(actors[self._player]), dt)
        posed = self._animator.pose(list(actors.values()), played, terrain, camera.eye)
        self.moments = posed.moments

        target, working = pointers.target, world.find(self._player, Working)
        lit = target.entity if target else working.target if working else None
        fixed, moving = self._props.draw(world, area, played, share - 1, lit)
        return Scene(
            camera=camera,
            days=days(world, share - 1),
            seconds=self._seconds,
            terrain=terrain,
            scenery=world.get(area, Scenery),
            fixed=fixed,
            moving=moving + posed.batches,
            bones=posed.bones,
            bare=self._props.bare(world, area),
            lit_scenery=target.row if target and target.row is not None else -1,
            see_through=camera.target,
            ghost=pointers.ghost,
            marks=pointers.marks,
        )

    def _subject(self, actor: Actor) -> Subject:
        area = self._world.get(actor.entity, Position).area
        return Subject(area, actor.position, actor.heading, actor.speed, working=actor.clip is not None)

    def _actor(self, body: Entity, x: float, y: float, z: float, heading: float) -> Actor:
        return Actor(body, self._world.get(body, Identity).thing, self._world.get(body, Body).looks, (x, y, z), heading)

    def _rider(self, body: Entity, share: float) -> Actor:
        world = self._world
        now, rider, working = world.get(body, Position), world.get(body, Rider), world.find(body, Working)
        was, phase = self._before.get(body, (now, working.phase if working else 0.0))
        actor = self._actor(
            body,
            was.x + (now.x - was.x) * share,
            was.y + (now.y - was.y) * share,
            was.z + (now.z - was.z) * share,
            was.heading + wrap_angle(now.heading - was.heading) * share,
        )
        actor.speed, actor.turning, actor.airborne = rider.speed, rider.turning, rider.rising is not None
        if working:
            self._show_task(actor, working.task, phase + (working.phase - phase) % 1 * share)
        elif body in self._last_blows:
            task, phase, since = self._last_blows[body]
            age_s = min(self._seconds - since, _FOLLOW_THROUGH_S)
            self._show_task(
                actor, task, phase + age_s / world.content.get(Clip, world.content.get(Task, task).clip).length
            )
            if age_s == _FOLLOW_THROUGH_S:
                del self._last_blows[body]
        return actor

    def _show_task(self, actor: Actor, task_id: str, phase: float) -> None:
        task = self._world.content.get(Task, task_id)
        actor.clip, actor.tool, actor.phase = task.clip, task.tool, phase % 1

    def _walker(self, body: Entity, share: float, dt: float, terrain: Terrain) -> Actor:
        (x, z), heading = place_of(self._world, body, share - 1), self._world.get(body, Position).heading
        shown = self._headings.get(body, heading)
        actor = self._actor(body, x, ground_at(terrain, x, z), z, shown + wrap_angle(heading - shown) * ease(dt, 6))
        actor.speed = walking_speed(self._world, body)
        return actor
