"""What stands still in an area, scenery and buildings together, and which of it a camera sees."""

import moderngl
import numpy as np

from ecs_village.art.ground import canopy_over
from ecs_village.core.arrays import Array
from ecs_village.render.crowd import FIRST, SCENERY_ROW, Crowd, levels_for, upright
from ecs_village.render.draws import Draws, Rows
from ecs_village.render.land import Land
from ecs_village.render.lens import Lens
from ecs_village.render.meshes import Meshes
from ecs_village.render.presets import Preset
from ecs_village.render.sprites import Sprites
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.view.frame import Batch
from ecs_village.view.tints import scenery_tint

_LEAST_RADIUS_M = 2.6
_BUILT_FAVOUR = 1.15
"""What was built is looked at more than trees are, and keeps its detail this much farther out."""


class Stills:
    def __init__(self, ctx: moderngl.Context, meshes: Meshes, scenery: Scenery) -> None:
        self.scenery = scenery
        self._meshes = meshes
        content = meshes.assets.content
        numbers = np.array([meshes.number(content.get(Thing, kind).model) for kind in scenery.kinds], np.intp)
        self._kinds = [meshes.whole[number] for number in numbers]
        self.sprites = Sprites(ctx, self._kinds)
        rows = np.arange(len(scenery.kind))
        placed = upright(scenery.position, scenery.heading, scenery.scale)
        placed["tint"] = scenery_tint(rows)
        self._pieces = Crowd.of(meshes, numbers[scenery.kind], placed)
        self._pieces.rows[:, SCENERY_ROW] = rows
        self._fixed: tuple[Batch, ...] | None = None
        self._standing: Array | None = None
        self._by_batch: dict[Batch, Crowd] = {}
        self._room = self._pieces
        """The scenery and spare rows, so that a change to the fixed things does not copy the scenery."""
        self.crowd = self._pieces
        """The scenery's rows, then the fixed things."""
        self.present: Array = scenery.standing
        """A bool for each of the crowd. It is replaced whenever either changes."""

    def update(self, fixed: tuple[Batch, ...], standing: Array) -> None:
        if fixed is self._fixed and standing is self._standing:
            return
        if fixed is not self._fixed:
            self._set_fixed(fixed)
        self._fixed, self._standing = fixed, standing
        self.present = np.concatenate([standing, np.ones(len(self.crowd.model) - len(standing), bool)])

    def _set_fixed(self, fixed: tuple[Batch, ...]) -> None:
        known, start = self._by_batch, len(self._pieces.model)
        self._by_batch = {batch: known.get(batch) or Crowd.of_batches(self._meshes, (batch,)) for batch in fixed}
        built = Crowd.joined([self._pieces.head(0), *self._by_batch.values()])
        stop = start + len(built.model)
        if stop > len(self._room.model):
            self._room = Crowd.joined([self._pieces, built, built])
        room = self._room
        room.rows[start:stop], room.model[start:stop] = built.rows, built.model
        room.centres[:, start:stop], room.radius[start:stop] = built.centres, built.radius
        self.crowd = room.head(stop)

    def canopy(self, terrain: Terrain) -> Array:
        area_m2 = np.array([(mesh.high[0] - mesh.low[0]) * (mesh.high[2] - mesh.low[2]) / 2 for mesh in self._kinds])
        return canopy_over(terrain, self.scenery.position, area_m2[self.scenery.kind] * self.scenery.scale**2)


class StillsSeen:
    """The meshes and sprites to draw from near one lens."""

    def __init__(self, ctx: moderngl.Context, meshes: Meshes, preset: Preset) -> None:
        self.solid = Draws(ctx, meshes, preset.padding)
        self.leafy = Draws(ctx, meshes, preset.padding)
        """Apart from the solid ones, because a shader that can discard pixels is slower."""
        self.plain = Draws(ctx, meshes, preset.padding)
        """Those beyond the preset's `plain_m`."""
        self.sprites = Rows(ctx, instanced=False)
        self._meshes, self._preset = meshes, preset

    def choose(self, stills: Stills, land: Land, lens: Lens) -> None:
        preset, crowd = self._preset, stills.crowd
        detail = preset.mirror_detail if lens.mirrored else preset.detail
        seen, distance = lens.sees(crowd.centres, crowd.radius, preset.step_m, preset.turn_rad)
        chosen = np.flatnonzero(seen & stills.present & (crowd.radius > distance * detail.smallest))
        if lens.mirrored:
            chosen = chosen[_reflected(crowd, chosen, land, lens)]
        distance = distance.take(chosen)
        size = crowd.radius.take(chosen) / (distance + 0.01)
        is_scenery = chosen < len(stills.scenery.kind)
        # A bush or a fence is cheap, and coarse versions of small things look worst, so they count as larger.
        finely = np.maximum(size, _LEAST_RADIUS_M / (distance + 0.01))
        far = (finely < detail.sizes[2]) & is_scenery & (lens.sight_m == np.inf)  # a sprite takes no lamplight
        finely[~is_scenery] *= _BUILT_FAVOUR
        plain = distance - crowd.radius.take(chosen) - preset.step_m > (preset.plain_m or np.inf)
        in_a_cave = is_scenery & (lens.sight_m != np.inf)  # there all scenery thins out as foliage does
        leafy = (self._meshes.table["leafy"].take(crowd.model.take(chosen)) | in_a_cave) & (not lens.mirrored)
        near = ~far & ~plain
        for draws, part in ((self.solid, near & ~leafy), (self.leafy, near & leafy), (self.plain, ~far & plain)):
            draws.choose(crowd, chosen[part], levels_for(finely[part], detail), distance[part])
        order = np.flatnonzero(far)
        order = order.take(distance.take(order).astype(np.uint16).argsort(kind="stable"))
        chosen = chosen.take(order)
        rows = crowd.rows.take(chosen, axis=0)
        rows[:, FIRST : FIRST + 3] = stills.sprites.sources.take(stills.scenery.kind.take(chosen), axis=0)
        # The farthest sink into the ground before they are dropped.
        rows[:, FIRST + 2] *= np.minimum((size.take(order) / detail.smallest - 1) * 8 + 0.2, 1)
        self.sprites.write(rows)


def _reflected(crowd: Crowd, chosen: Array, land: Land, lens: Lens) -> Array:
    """Whether the line from the mirrored eye to the foot, middle or top of each passes through water."""
    x, y, z = crowd.centres.take(chosen, axis=1) - lens.eye.astype(np.float32)[:, None]
    below_m = max(land.terrain.water_level - float(lens.eye[1]), 0.01)
    share = below_m / np.maximum(y + crowd.radius.take(chosen) * np.array([[-1], [0], [1]], np.float32), below_m)
    return np.asarray(land.over_water(float(lens.eye[0]) + x * share, float(lens.eye[2]) + z * share).any(axis=0))
