"""What moves, sorted afresh each frame by how finely it is to be drawn."""

import moderngl
import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.render.crowd import FIRST, POSE, Crowd, levels_for
from ecs_village.render.draws import Draws, Rows
from ecs_village.render.lens import Lens
from ecs_village.render.meshes import Meshes
from ecs_village.render.presets import Preset
from ecs_village.render.sprites import Sprites
from ecs_village.view.frame import Scene

_SHADOW_REACH_M = 12.0
"""Something that moves is drawn from this far outside the view, for its shadow and its reflection."""
_FAVOUR = 3
"""People are small and matter more than bushes do, so they keep their detail this much farther out."""
_LARGEST_SPRITE_M = 2.0
_LARGEST_TOOL_M = 0.6


class Movers:
    def __init__(self, ctx: moderngl.Context, meshes: Meshes, preset: Preset) -> None:
        self.near = Draws(ctx, meshes, preset.padding)
        self.plain = Draws(ctx, meshes, preset.padding)
        """Those beyond the preset's `plain_m`, which cast no shadows either."""
        self.sprites = Rows(ctx, instanced=False)
        """Small ones beyond its `crowd_m`."""
        self.blobs = Rows(ctx, instanced=True)
        """The near creatures, for the shade under them."""
        self.pictures = Sprites(ctx, ())
        self._ctx, self._meshes, self._preset = ctx, meshes, preset
        self._pictured: dict[int, int] = {}

    def choose(self, scene: Scene, lens: Lens, *, blobs: bool) -> None:
        preset, crowd = self._preset, Crowd.of_batches(self._meshes, scene.moving)
        seen, distance = lens.sees(crowd.centres, crowd.radius, _SHADOW_REACH_M)
        size = _FAVOUR * crowd.radius / (distance + 0.01)
        seen &= size > preset.detail.smallest
        far = (distance > preset.crowd_m) & (crowd.radius < _LARGEST_SPRITE_M)
        self._choose_sprites(crowd, (seen & far).nonzero()[0])
        seen &= ~far
        parts = [(self.near, seen)]
        if preset.plain_m:
            plain = distance - crowd.radius > preset.plain_m
            parts = [(self.near, seen & ~plain), (self.plain, seen & plain)]
        for draws, part in parts:
            chosen = part.nonzero()[0]
            levels = levels_for(size.take(chosen), preset.detail)
            for model, level in scene.levels.items():
                levels[crowd.model.take(chosen) == self._meshes.number(model)] = level
            draws.choose(crowd, chosen, levels)
        self.blobs.count = 0
        if blobs:
            creatures = parts[0][1] & (crowd.rows[:, POSE] >= 0) & (crowd.radius > _LARGEST_TOOL_M)
            rows = crowd.rows[creatures]
            rows[:, FIRST] = crowd.radius[creatures] * 0.7
            self.blobs.write(rows)
        self._meshes.pose(scene.bones)

    def _choose_sprites(self, crowd: Crowd, chosen: Array) -> None:
        rows = crowd.rows.take(chosen, axis=0)
        if len(chosen):
            models = crowd.model.take(chosen)
            present = np.bincount(models).nonzero()[0].tolist()
            if new := [model for model in present if model not in self._pictured]:
                self._pictured = {model: index for index, model in enumerate([*self._pictured, *new])}
                self.pictures = Sprites(self._ctx, [self._meshes.whole[model] for model in self._pictured])
            sources = np.zeros((present[-1] + 1, 3), np.float32)
            sources[present] = self.pictures.sources[[self._pictured[model] for model in present]]
            rows[:, FIRST : FIRST + 3] = sources.take(models, axis=0)
        self.sprites.write(rows)
