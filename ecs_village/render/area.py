"""One area on the graphics card, and what of it is in view. That is worked out again only when something changes."""

from typing import NamedTuple

import moderngl
import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.render.cavern import Cavern
from ecs_village.render.lamps import FixedLamps, lamps_of, nearest_lamps
from ecs_village.render.land import Land, Patches
from ecs_village.render.lens import Lens
from ecs_village.render.meadow import Meadow
from ecs_village.render.meshes import Meshes
from ecs_village.render.movers import Movers
from ecs_village.render.presets import Preset
from ecs_village.render.retouching import changed_part
from ecs_village.render.stills import Stills, StillsSeen
from ecs_village.render.water import Water
from ecs_village.sim.terrain import Terrain
from ecs_village.view.frame import Scene

_EARLY = 0.8
_MOST_CARRIED = 4
_RIDERS_LIGHT = 16.0**-2, 1.25, 1.1, 0.9, 1.0
"""The end of a row of the World block."""
_OVER_THE_RIDER_M, _TOWARDS_THE_EYE = 2.8, 0.3


class Ground(NamedTuple):
    land: Land
    look: object


class Area:
    def __init__(
        self, ctx: moderngl.Context, meshes: Meshes, scene: Scene, preset: Preset, spare: Ground | None = None
    ) -> None:
        """`spare` is from before a reload, and is used if it still looks right."""
        self.stills = Stills(ctx, meshes, scene.scenery)
        self._look = meshes.assets.look_of(scene.terrain, scene.scenery)
        if spare and spare.land.terrain is scene.terrain and spare.look == self._look:
            self.land = spare.land
        else:
            shade = self.stills.canopy(scene.terrain) if scene.shade is None else scene.shade
            self.land = Land(ctx, meshes.assets, scene.terrain, shade, preset)
        self.meadow = Meadow(ctx, meshes, scene.terrain, preset)
        self.seen, self.reflected = StillsSeen(ctx, meshes, preset), StillsSeen(ctx, meshes, preset)
        self.movers = Movers(ctx, meshes, preset)
        self.ground = Patches(ctx, preset.patch_cells)
        self.reflected_ground = Patches(ctx, preset.patch_cells, stride=1 if preset.fine else 2)
        self.water = Water(ctx, self.land, preset)
        self.cavern = Cavern(ctx, meshes.assets, scene.below.vault, preset) if scene.below else None
        self._meshes, self._preset = meshes, preset
        self._standing_lamps: tuple[object, Array] = None, lamps_of(meshes, ())
        self._chosen_for: dict[str, tuple[Lens, object]] = {}
        self._spare_choices = 0
        self._lamps: tuple[Lens, float, Array] | None = None
        self._fixed_lamps = FixedLamps(meshes)

    def spare_ground(self) -> Ground:
        return Ground(self.land, self._look)

    def shows(self, scene: Scene) -> bool:
        return scene.terrain is self.land.terrain and scene.scenery.position is self.stills.scenery.position

    def update(self, scene: Scene, lens: Lens, *, blobs: bool) -> None:
        self.stills.update(scene.fixed, scene.scenery.standing)
        self.land.worn.update(scene.wear)
        if (ground := scene.retouched or scene.terrain) is not self.land.shown:
            self._retouch(ground)
        self._spare_choices = 1
        if self._is_due("ground", lens, None):
            self._choose_ground(lens)
            self.water.choose(lens, rehearse=bool(self.cavern) and "stills" not in self._chosen_for)
        if self._is_due("stills", lens, self.stills.present):
            self.seen.choose(self.stills, self.land, lens)
        if self._is_due("meadow", lens, scene.bare):
            self.meadow.set_bare(scene.bare)
            self.meadow.choose(lens)
        if self.water.count and self._is_due("reflection", lens, self.stills.present):
            mirror = lens.mirror(self.land.shown.water_level)
            self._choose_ground(mirror)
            self.reflected.choose(self.stills, self.land, mirror)
        self.movers.choose(scene, lens, blobs=blobs)

    def _retouch(self, terrain: Terrain) -> None:
        if part := changed_part(self.land.shown, terrain):
            self.land.retouch(self._meshes.assets, terrain, part)
            self.water.retouch(part)
            for choice in ("ground", "reflection"):
                self._chosen_for.pop(choice, None)
        self.land.shown = terrain

    def _choose_ground(self, lens: Lens) -> None:
        if self.cavern:
            self.cavern.choose(lens)
        else:
            (self.reflected_ground if lens.mirrored else self.ground).write(self.land.patches_seen(lens))

    def cave_lamps(self, scene: Scene, lens: Lens) -> tuple[Array, Array]:
        """Those that move, the rider's first, and the nearest of those that the cavern's maps hold."""
        assert scene.below
        assert self.cavern
        if (stamp := (scene.below.pieces, scene.fixed)) != self._standing_lamps[0]:
            self._standing_lamps = stamp, lamps_of(self._meshes, (*stamp[0], *stamp[1]), flicker=True)
        standing = self._standing_lamps[1]
        self.cavern.light.update(standing)
        self.cavern.light.use()
        place = np.add(scene.below.rider, (0, _OVER_THE_RIDER_M, 0))
        place[::2] += (lens.eye - place)[::2] * _TOWARDS_THE_EYE
        carried = nearest_lamps(lamps_of(self._meshes, scene.moving), lens, 1.0, _MOST_CARRIED)
        chosen = nearest_lamps(standing, lens, 1.0, self._preset.lamps - _MOST_CARRIED - 1)
        self.water.choose_lamps(chosen, lens)
        return np.concatenate([[(*place, *_RIDERS_LIGHT)], carried]), chosen

    def lamps(self, scene: Scene, lens: Lens, lamp_level: float) -> Array:
        if self._fixed_lamps.update(scene.fixed, lens):
            self._lamps = None
        carried, last = lamps_of(self._meshes, scene.moving), self._lamps
        # They are let in and faded by distance, which changes too slowly to need working out in every frame.
        if not last or len(carried) or abs(last[1] - lamp_level) > 0.002 or lens.drift(last[0], 0.4, 0.02) > 1:
            chosen = nearest_lamps(
                np.concatenate([self._fixed_lamps.near, carried]), lens, lamp_level, self._preset.lamps
            )
            self.water.choose_lamps(chosen, lens)
            last = lens, lamp_level, chosen
            self._lamps = None if len(carried) else last
        return last[2]

    def _is_due(self, choice: str, lens: Lens, revision: object) -> bool:
        """One choice a frame is made a little early, so that they do not all fall on the same frame."""
        last = self._chosen_for.get(choice)
        if last and last[1] is revision:
            drift = lens.drift(last[0], self._preset.step_m, self._preset.turn_rad)
            if drift < (_EARLY if self._spare_choices > 0 else 1):
                return False
        self._spare_choices -= 1
        self._chosen_for[choice] = (lens, revision)
        return True
