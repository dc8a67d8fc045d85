"""A Show to a Scene, through the game's own props, animator and effects."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.effects import Effect
from ecs_village.art.models.model import Model
from ecs_village.core.arrays import Array, Vec3
from ecs_village.core.geometry import Shape
from ecs_village.sim.animation import TOOL, Rig
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip, ClipEvent
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.weather import Conditions
from ecs_village.ui import theme
from ecs_village.view.animator import Actor, Animator, Moment
from ecs_village.view.cast import SPEED, STATE_COLUMNS, dye_of
from ecs_village.view.effects import Effects
from ecs_village.view.frame import Batch, Camera, Mark, Scene
from ecs_village.view.prop import SWING_S, Prop, batches, lid_of, packed, standing
from ecs_village.view.study import Study
from ecs_village.view.weather import Gusts
from ecs_village.workbench.viewer.company import LEAD, MOUNT, StageWardrobe, extras, leads
from ecs_village.workbench.viewer.grounds import field_of, no_scenery, usual_ground
from ecs_village.workbench.viewer.playhead import Playhead
from ecs_village.workbench.viewer.show import Show, possible

FOOTPRINT, SOLID, DOOR = theme.GOLD, theme.CORAL, theme.ZONES[1]
_FAIR = Conditions()
_DAY = 1
"""Its night has a full moon."""
_LAST_PHASE = 0.9999
"""The animator takes 1 for the start again."""
_SUNK, _HANDY_M = 0.2, 2.5
"""With no footprint, a model is laid on the ground if more than this share is below it, or if it is this small."""


class Stage:
    def __init__(self, assets: Assets) -> None:
        self.seconds = 0.0
        self._gusts, self._scenery = Gusts(), no_scenery()
        self.field = field_of(usual_ground(assets.content))
        self._bare: tuple[Shape, ...] = ()
        self.follow(assets)

    def follow(self, assets: Assets) -> None:
        """Takes up other packs, with no jump in the clouds or the smoke."""
        self._assets, self._content = assets, assets.content
        self._animator, self.effects = Animator(assets, StageWardrobe(assets)), Effects(assets)
        self._animator.seats = {LEAD: MOUNT}
        self._fired: list[ClipEvent] = []
        self._study: Study | None = None
        self.moments: list[Moment] = []
        """The events that the last scene passed."""
        self.events: Sequence[ClipEvent] = ()
        self.joints: dict[str, Vec3] = {}

    def fire(self, event: ClipEvent) -> None:
        """It happens in the next scene, wherever the playhead is."""
        self._fired.append(event)

    def place_of(self, event: ClipEvent) -> Vec3:
        return self._study.point(event.bone, event.offset) if self._study else event.offset

    def props(self, show: Show) -> list[Prop]:
        """The subject as it stands still, and then its lid."""
        content, prop = self._content, Prop(show.model, Position(0, 0.0, 0.0, 0.0))
        thing = content.all(Thing).get(show.thing)
        if thing and show.stage is not None:
            prop = standing(content, thing, prop.at, show.stage)
        elif thing and (states := states_of(thing)):
            phase = states[show.state or next(iter(states))]
            prop = replace(prop, model=phase.model or prop.model, dyes=dye_of(self._assets, phase.dye))
        elif thing:
            prop = replace(prop, dyes=self._animator.wardrobe.costume(show.thing, show.looks).dyes)
        mesh = self._assets.mesh(prop.model)
        rooted = show.clip or (thing and (thing.footprint or thing.radius))
        size = np.subtract(mesh.high, mesh.low)
        if not rooted and (-mesh.low[1] > _SUNK * size[1] or size.max() < _HANDY_M):
            prop = replace(prop, sunk=min(0.0, mesh.low[1]))
        lid = content.get(Model, prop.model).lid
        return [prop, lid_of(prop, lid, SWING_S)] if lid else [prop]

    def bounds(self, show: Show) -> tuple[Array, Array]:
        """The low and high corners of the subject at rest."""
        prop = self.props(show)[0]
        mesh = self._assets.mesh(prop.model)
        low, high = np.array((mesh.low, mesh.high)) * prop.scale - (0, prop.sunk, 0)
        return low, high

    def extent(self, show: Show) -> tuple[Array, Array]:
        """The same with its mount, its footprint and the rider beside it."""
        corners = [*self.bounds(show)]
        if show.clip and len(pair := leads(self._content, show, 0.0)) > 1:
            mount = self._assets.mesh(self._content.get(Thing, pair[1].thing).model)
            corners = [np.array(mount.low), np.array(mount.high), corners[1] * 0.7 + pair[0].position]
        if (thing := self._content.all(Thing).get(show.thing)) and thing.footprint:
            corners += [np.array((x, 0.0, z)) for x, z in thing.outline((0.0, 0.0), 0.0).corners()]
        for rider in extras(self._content, replace(show, spots=False), np.max(corners, axis=0).item(0)):
            mesh = self._assets.mesh(self._content.get(Thing, rider.thing).model)
            corners += [np.add(mesh.low, rider.position), np.add(mesh.high, rider.position)]
        return np.min(corners, axis=0), np.max(corners, axis=0)

    def scene(
        self, show: Show, camera: Camera, playhead: Playhead, dt: float, events: Sequence[ClipEvent] | None = None
    ) -> Scene:
        """`events` take the place of the clip's own."""
        shown = possible(self._content, show)
        if clip := self._content.all(Clip).get(shown.clip if shown else ""):
            playhead.advance(dt, clip)
            dt *= playhead.speed if playhead.playing else 1.0
        self.seconds += dt
        ground = (shown and shown.ground) or usual_ground(self._content)
        if self.field.trail_surface != ground:
            self.field = field_of(ground)
        scene = Scene(camera, _DAY + show.hour / 24, self.seconds, self.field, self._scenery, _FAIR)
        scene.wind_travel = self._gusts.blow(_FAIR, dt)
        self._study, self.joints = None, {}
        actors, carrying = self._set(scene, shown, playhead.phase) if shown else ([], [])
        self.events = events if events is not None else self._study.events if self._study else ()
        happening, self._fired = [*playhead.passed(self.events), *self._fired], []
        known = [each for each in happening if self._study and self._is_known(each)]
        self.moments = [Moment(LEAD, each, self.place_of(each)) for each in known]
        states = np.array([each.state for each in actors]).reshape(-1, STATE_COLUMNS)
        # It runs on the spot, but raises the dust of its speed.
        states[:1, SPEED] = clip.speed if clip else 0.0
        scene.particles = self.effects.show(scene, carrying, self.moments, [each.role for each in actors], states)
        return scene

    def _is_known(self, event: ClipEvent) -> bool:
        """One that is still being written may name an effect that has just been deleted."""
        return not event.effect or event.effect in self._content.all(Effect)

    def _set(self, scene: Scene, show: Show, phase: float) -> tuple[list[Actor], list[Batch]]:
        """Returns the actors, and the props whose steady effects show."""
        content, props, (low, high) = self._content, self.props(show), self.bounds(show)
        thing, phase = content.all(Thing).get(show.thing), min(phase, _LAST_PHASE)
        outline = thing.outline((0.0, 0.0), 0.0) if thing else Shape(0.0, 0.0)
        actors = leads(content, show, phase) if show.clip else []
        actors += extras(content, show, max(high.item(0), outline.half_width + outline.radius))
        self._animator.pinned = {each.entity: self.seconds / 4 % 1 for each in actors} | {LEAD: phase, MOUNT: phase}
        still = batches([packed(props)])
        scene.moving, scene.levels = [] if show.clip else [*still], {prop.model: show.level for prop in props}
        if actors:
            posed = self._animator.pose(actors, 0.0, scene.terrain, scene.camera.eye)
            scene.moving += posed.batches
            scene.bones, self._study = posed.bones, posed.studies.get(LEAD)
        if rig := content.all(Rig).get(content.get(Model, props[0].model).rig or ""):
            self.joints = self._joints(rig, show, props[0].sunk)
        (x, _, z), (wide, _, deep) = ((low + high) / 2).tolist(), ((high - low) / 2).tolist()
        # Tufts would hide feet and small things.
        clear = outline if thing and thing.footprint else Shape(x, z, 0.0, max(wide, 1.5), max(deep, 1.5))
        scene.bare = self._bare = self._bare if self._bare == (clear,) else (clear,)
        scene.marks = _ground_plan(thing) if thing and show.footprint else []
        return actors, [] if thing and thing.block(BodyBlock) else still

    def _joints(self, rig: Rig, show: Show, sunk: float) -> dict[str, Vec3]:
        if not self._study:
            return {name: (bone.at[0], bone.at[1] - sunk, bone.at[2]) for name, bone in rig.bones.items()}
        wields = show.tool or self._content.get(Clip, show.clip).tool
        return {name: self._study.point(name) for name in self._study.body.rows if name != TOOL or wields}


def _ground_plan(thing: Thing) -> list[Mark]:
    origin = 0.0, 0.0
    marks = [Mark(thing.outline(origin, 0.0), FOOTPRINT[:3], 0.1, 0.15)] if thing.footprint or thing.radius else []
    if thing.door:
        marks.append(Mark(Shape(*thing.door, radius=0.4), DOOR[:3], 0.1, 0.6))
    return marks + [Mark(solid, SOLID[:3], 0.07, 0.5) for solid in thing.solids(origin, 0.0) if thing.solid]
