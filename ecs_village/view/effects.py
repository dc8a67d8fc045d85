"""What starts a burst: clips' events, footfalls and the game's events. It reads the world and never changes it."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.effects import Effect
from ecs_village.art.sounds.cues import answer, cues_by_event, doer, subject
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.events import Event
from ecs_village.core.geometry import Shape, to_world
from ecs_village.sim.harvest import Felled
from ecs_village.sim.posing import Staged
from ecs_village.sim.terrain import ground_at, surface_at
from ecs_village.sim.things import Position
from ecs_village.sim.world import World
from ecs_village.view.animator import Moment
from ecs_village.view.cast import HEADING, SPEED, Role
from ecs_village.view.effects_rows import (
    AT,
    BORN,
    GROUND,
    LONGEST_LIFE,
    NO_PARTICLES,
    SEED,
    SOURCE,
    Templates,
    Y,
    thinned,
)
from ecs_village.view.effects_steady import SteadyEffects, weathered
from ecs_village.view.frame import Batch, Scene

MOST_PARTICLES = 2_000
"""In all bursts together. Past this, the oldest bursts end early."""
_MOST_STEPS_A_FRAME = 6
_WADING_M = 0.04
_SNOWY = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class Burst:
    effect: str
    at: Vec3
    ends_s: float
    rows: Array


class Effects:
    def __init__(self, assets: Assets) -> None:
        self.bursts: list[Burst] = []
        """Those under way, oldest first."""
        self._effects = assets.content.all(Effect)
        self._templates = Templates(assets)
        self._steady = SteadyEffects(assets, self._templates)
        self._cues = cues_by_event(assets.content, "effect")
        self._footfalls = [(name, each.footfall) for name, each in self._effects.items() if each.footfall][::-1]
        self._steps_reach_m = max((self._effects[name].reach for name, _ in self._footfalls), default=0.0)
        self._chance = random.Random(0)
        self._cued: list[tuple[str, float, Shape, float]] = []
        self._shown: list[Burst] = []
        self._rows = NO_PARTICLES

    def notice(self, world: World, player: int, events: Sequence[Event]) -> None:
        """Takes the events of one tick. Their effects start with the next frame."""
        for event in events:
            if isinstance(event, Staged) and event.effect and event.at.area == world.get(player, Position).area:
                spot = Shape(event.at.x, event.at.z, event.at.heading)
                self._cued.append((event.effect, event.at.y, spot, event.at.scale))
            if not (cues := self._cues.get(event.label())):
                continue
            about, actor = subject(world, event), doer(event, player)
            cue, at = answer(cues, about, events), about.at or world.find(actor, Position)
            if not (cue and cue.effect and at) or (cue.private and actor != player):
                continue
            if at.area == world.get(player, Position).area:
                felled = world.find(about.entity, Felled) if about.entity is not None else None
                place = (at.x, at.z), felled.towards if felled else at.heading
                outline = about.thing.outline(*place, at.scale) if about.thing else Shape(*place[0])
                sides = outline.half_width + outline.radius, outline.half_depth + outline.radius
                self._cued.append((cue.effect, at.y, Shape(at.x, at.z, place[1], *sides), at.scale))

    def clear(self) -> None:
        """Ends every burst that is under way."""
        self.bursts.clear()

    def light(self, beacons: dict[str, Array]) -> None:
        """By steady effect, the places where it goes on besides those that models carry."""
        self._steady.light(beacons)

    def show(
        self, scene: Scene, stirring: Sequence[Batch], moments: Sequence[Moment], roles: Sequence[Role], states: Array
    ) -> tuple[Array, Array]:
        """The steady particles and those of bursts. `roles` and `states` are the actors whose moments these are."""
        self.bursts = [burst for burst in self.bursts if burst.ends_s > scene.seconds]
        for cued in self._cued:
            self.start(scene, *cued)
        self._cued.clear()
        if moments:
            self._follow(scene, moments, roles, states)
        # A burst that is over draws nothing, so its rows can wait for the next upload.
        if self.bursts[-1:] != self._shown[-1:]:
            while len(self.bursts) > 1 and sum(len(burst.rows) for burst in self.bursts) > MOST_PARTICLES:
                del self.bursts[0]
            self._shown = self.bursts.copy()
            self._rows = np.concatenate([NO_PARTICLES, *(burst.rows for burst in self.bursts)])
        return self._steady.particles(scene, stirring), self._rows

    def start(self, scene: Scene, effect_id: str, y: float, place: Shape, scale: float = 1.0) -> None:
        """Starts a burst now, at this height over the middle of `place`, if that is within its reach."""
        terrain, effect = scene.terrain, self._effects[effect_id]
        if math.dist(place.centre, scene.camera.eye[::2]) > effect.reach:
            return
        ground = ground_at(terrain, place.x, place.z)
        if effect.in_water and ground < terrain.water_level - _WADING_M:
            effect_id, effect = effect.in_water, self._effects[effect.in_water]
        at = place.x, max(y, terrain.water_level), place.z
        strength = weathered(effect, scene.weather)
        if not strength or math.dist(at, scene.camera.eye) > effect.reach:
            return
        rows = thinned(self._templates.of(effect_id, 4 * (place.half_width + place.half_depth)), strength).copy()
        floor = max(ground, terrain.water_level)
        rows[:, :SOURCE] = (*at, place.heading, scale, floor, place.half_width, place.half_depth)
        # A layer that starts some way off, such as where a tree's crown lands, follows the slope.
        for x, z in {layer.at[::2] for layer in effect.layers if math.hypot(*layer.at[::2]) > 1}:
            there = to_world(place.centre, place.heading, (x * scale, z * scale))
            chosen = (rows[:, AT][:, ::2] == np.array((x, z), np.float32)).all(axis=1)
            rows[np.ix_(chosen, (Y, GROUND))] += max(ground_at(terrain, *there), terrain.water_level) - floor
        ends_s = scene.seconds + float((rows[:, BORN] + rows[:, LONGEST_LIFE]).max())
        rows[:, BORN] += scene.seconds
        rows[:, SEED] += self._chance.randrange(1 << 22)
        self.bursts.append(Burst(effect_id, at, ends_s, rows))

    def _follow(self, scene: Scene, moments: Sequence[Moment], roles: Sequence[Role], states: Array) -> None:
        eye = scene.camera.eye
        steps = [each for each in moments if each.event.step and math.dist(each.position, eye) < self._steps_reach_m]
        steps.sort(key=lambda step: math.dist(step.position, eye))
        chosen = [each for each in moments if each.event.effect]
        chosen += [step for step in steps[:_MOST_STEPS_A_FRAME] if not step.event.effect]
        entities = [role[0] for role in roles] if chosen else []
        for moment in chosen:
            row, (x, y, z) = entities.index(moment.entity), moment.position
            if effect_id := moment.event.effect or self._footfall(scene, x, z, abs(states.item(row, SPEED))):
                self.start(scene, effect_id, y, Shape(x, z, states.item(row, HEADING)))

    def _footfall(self, scene: Scene, x: float, z: float, speed: float) -> str | None:
        terrain = scene.terrain
        wading = ground_at(terrain, x, z) < terrain.water_level - _WADING_M
        ground = "water" if wading else "snow" if scene.weather.lying_snow > _SNOWY else "land"
        surface = surface_at(terrain, x, z)
        for name, footfall in self._footfalls:
            if footfall.ground == ground and speed >= footfall.speed and (not footfall.on or surface in footfall.on):
                return name
        return None
