"""A shadow map that follows the camera without shimmering."""

import math

import moderngl
import numpy as np

from ecs_village.core.arrays import Array, Vec3
from ecs_village.render.draws import Draws
from ecs_village.render.lens import axes_towards
from ecs_village.render.meshes import Meshes
from ecs_village.render.needs import HOLED, TEXTURED, defines
from ecs_village.render.presets import Cascade
from ecs_village.render.shaders import Shaders
from ecs_village.render.stills import Stills
from ecs_village.render.uniforms import ViewBlock

_SMALLEST_TEXELS = 2.5
_SLACK = 0.12
"""Casters are chosen again when the map has moved by this share of its radius..."""
_SLACK_RAD = 0.02
_KEPT_RAD = 0.004
"""...or the light has turned this far: less when the picture itself is kept, since shadows then move in steps."""
_RESTING_RAD = 0.0005


class ShadowMap:
    """With `keep`, what stands still is drawn into a second map now and then, and copied from there each frame."""

    def __init__(self, shaders: Shaders, meshes: Meshes, cascade: Cascade, padding: float, *, keep: bool) -> None:
        ctx = shaders.ctx
        self.cascade = cascade
        self.matrix: Array = np.eye(4)
        self.texture = ctx.depth_texture((cascade.pixels,) * 2)
        self.texture.repeat_x = self.texture.repeat_y = False
        self.texture.filter = (moderngl.LINEAR, moderngl.LINEAR)
        self.texel_m = 1.0
        self._shaders = shaders
        self._target = _depth_target(ctx, self.texture, copied=keep)
        self._kept = _depth_target(ctx, ctx.depth_texture(self.texture.size), copied=True) if keep else None
        self._kept_is_stale, self._was_still = True, False
        self._view = ViewBlock(ctx)
        self._casters = Draws(ctx, meshes, padding)
        self._centre: Array = np.zeros(3)
        self._aimed: tuple[Array, Vec3] = self._centre, (0.0, 1.0, 0.0)
        self._resting = False
        self._chosen_for: tuple[Array, Array, Vec3] | None = None

    def aim(self, centre: Array, light_dir: Vec3, radius_m: float) -> None:
        axes = axes_towards((-light_dir[0], -light_dir[1], -light_dir[2]))
        self.texel_m = 2 * radius_m / self.cascade.pixels
        # Whole texels from where it last was, not from the origin: that way a turning sun barely slides the grid.
        self._centre = self._centre + np.rint(axes @ (centre - self._centre) / self.texel_m) * self.texel_m @ axes
        self.matrix[:3, :3] = axes / ((radius_m,), (radius_m,), (radius_m * 4,))
        self.matrix[:3, 3] = -self.matrix[:3, :3] @ self._centre

    def follow(self, stills: Stills, centre: Array, light_dir: Vec3) -> None:
        radius_m, last = self.cascade.radius_m, self._chosen_for
        stale = (
            last is None
            or last[0] is not stills.present
            or math.dist(last[1], centre) > radius_m * _SLACK
            or math.dist(last[2], light_dir) > (_KEPT_RAD if self._kept else _SLACK_RAD)
        )
        # Nothing moves in a far map but the sun and the map itself, so it can rest for as long as neither shows.
        self._resting = not stale and math.dist(self._aimed[0], centre) < self.cascade.slack_m
        self._resting = self._resting and math.dist(self._aimed[1], light_dir) < _RESTING_RAD
        if stale or not (self._kept or self._resting):
            self._aimed = centre, light_dir
            self.aim(centre, light_dir, radius_m)
            self._kept_is_stale = True
        if stale:
            self._chosen_for, self._kept_is_stale = (stills.present, centre, light_dir), True
            crowd, matrix = stills.crowd, self.matrix.astype(np.float32)
            across, up, deep = matrix[:3, :3] @ crowd.centres + matrix[:3, 3:]
            reach = 1 + (0 if self._kept else _SLACK) + crowd.radius / radius_m
            casts = (across * across + up * up < reach * reach) & (abs(deep) < 0.6) & stills.present
            chosen = np.flatnonzero(casts & (crowd.radius > self.texel_m * _SMALLEST_TEXELS))
            outer = np.hypot(np.hypot(across[chosen], up[chosen]), deep[chosen] * 4) > (0.8 if not self._kept else 0.6)
            self._casters.choose(crowd, chosen, np.minimum(self.cascade.level + outer, 2))

    def draw(self, movers: Draws | None) -> None:
        ctx, still = self._shaders.ctx, movers is None or movers.empty
        if (self._kept or self._resting) and not self._kept_is_stale and still and self._was_still:
            return
        self._was_still = still
        ctx.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        ctx.polygon_offset = (1.6, 4.0)
        self._view.use_matrix(self.matrix)
        if self._kept_is_stale or not self._kept:
            target = self._kept or self._target
            target.use()
            target.clear()
            self._casters.draw(self._program)
            self._kept_is_stale = False
        if self._kept:
            self._target.use()
            ctx.copy_framebuffer(self._target, self._kept)
        if movers:
            movers.draw(self._program)
        ctx.polygon_offset = (0.0, 0.0)

    def _program(self, needs: int) -> moderngl.Program:
        shaping = defines(needs if needs & HOLED else needs & ~TEXTURED)
        return self._shaders.program("caster", **shaping, IN_MIST=False, IN_WET=False, IN_SNOW=False)


def _depth_target(ctx: moderngl.Context, depths: moderngl.Texture, *, copied: bool) -> moderngl.Framebuffer:
    if not copied:
        return ctx.framebuffer(depth_attachment=depths)
    # moderngl copies depth only along with a colour attachment.
    target = ctx.framebuffer([ctx.renderbuffer(depths.size, 1)], depths)
    target.color_mask = (False, False, False, False)
    return target
