"""The passes that turn a Scene into a picture, in order: shadows, reflection, solid things, sky, water, rain, ghost."""

import math
from dataclasses import replace
from functools import partial

import moderngl
import numpy as np

from ecs_village.art.cloud_shapes import cloud_shapes
from ecs_village.art.ground_noise import tiling_noise
from ecs_village.core.arrays import Array
from ecs_village.render.area import Area, Ground
from ecs_village.render.crowd import Crowd, upright
from ecs_village.render.draws import Draws, Rows
from ecs_village.render.lens import Lens
from ecs_village.render.looks import Look
from ecs_village.render.meshes import Meshes
from ecs_village.render.needs import ANIMATED, defines
from ecs_village.render.particles import ParticlePass
from ecs_village.render.precipitation import Precipitation
from ecs_village.render.presets import Preset
from ecs_village.render.shaders import Shaders, Unit, set_uniform
from ecs_village.render.shadows import ShadowMap
from ecs_village.render.targets import CLIP_DISTANCE, Target, scaled
from ecs_village.render.uniforms import ViewBlock, WorldBlock
from ecs_village.render.water import under_the_horizon
from ecs_village.sim.terrain import half_size, height_at
from ecs_village.view.frame import Ghost, Scene
from ecs_village.view.sky import CAVE_SIGHT_M, Sky

_SOLID = moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.PROGRAM_POINT_SIZE
_GLASS = {True: (0.98, 1.15, 1.22), False: (1.2, 0.2, 0.2)}
"""The ghost's colour, by whether it is allowed."""


class ScenePass:
    def __init__(self, shaders: Shaders, meshes: Meshes, preset: Preset, spare: Ground | None = None) -> None:
        ctx = self._ctx = shaders.ctx
        self._shaders, self._meshes, self._preset = shaders, meshes, preset
        self._world, self._view, self._mirror_view = WorldBlock(ctx), ViewBlock(ctx), ViewBlock(ctx)
        self._shadows = [
            ShadowMap(shaders, meshes, cascade, preset.padding, keep=preset.keep_shadows) for cascade in preset.cascades
        ]
        self._ghost = Draws(ctx, meshes, preset.padding)
        self._particles = ParticlePass(shaders, preset)
        self._noise = _noise_texture(ctx, tiling_noise(), fine=preset.fine)
        self._clouds = _noise_texture(ctx, cloud_shapes(), fine=preset.fine)
        self._precipitation = Precipitation(shaders, preset)
        self._areas: dict[bool, Area] = {}
        """By whether it is a cave. The valley is kept through a visit to one."""
        self._spare, self._haloed = spare, range(0)
        self._targets: tuple[Target, Target] | None = None

    def draw(self, scene: Scene, sky: Sky, size: tuple[int, int], resolution: float) -> moderngl.Texture:
        target, mirror = self._targets_for(size, resolution)
        lens = Lens.of(scene.camera, size, CAVE_SIGHT_M if scene.below else math.inf)
        area = self._prepare(scene, sky, lens)
        for shadow, unit in zip(self._shadows, (Unit.NEAR_SHADOW, Unit.FAR_SHADOW), strict=False):
            if sky.overcast < 1:
                shadow.draw(area.movers.near if unit is Unit.NEAR_SHADOW else None)
            shadow.texture.use(unit)
        self._ctx.enable_only(_SOLID)
        plain = Look.in_weather(scene, every=self._preset.fine)
        if area.water.count:
            mirror.framebuffer.scissor = under_the_horizon(lens, mirror.size)
            mirror.begin()
            level = area.land.shown.water_level
            self._mirror_view.use_lens(lens.mirror(level), mirror.size, floor_y=level - 0.1)
            self._draw_reflection(area, sky, plain)
        target.begin()
        self._view.use_lens(lens, target.size)
        self._draw_solids(area, sky, plain, marks=bool(scene.marks))
        if area.movers.blobs.count:
            self._draw_blobs(area.movers.blobs, plain)
        if area.water.count:
            self._draw_water(scene, sky, area, target, mirror)
        self._particles.draw(scene)
        self._precipitation.draw(scene, self._haloed)
        if scene.ghost:
            self._draw_ghost(scene.ghost, scene.seconds)
        return target.resolve()

    def spare_ground(self) -> Ground | None:
        """The valley's, which is slow to make, for the pass that replaces this one."""
        return self._areas[False].spare_ground() if False in self._areas else self._spare

    def _targets_for(self, size: tuple[int, int], resolution: float) -> tuple[Target, Target]:
        preset = self._preset
        size = scaled(size, min(1.0, resolution * min(1.0, math.sqrt(preset.most_pixels / (size[0] * size[1])))))
        if self._targets is None or self._targets[0].size != size:
            dtype = "f2" if preset.fine else "f1"
            self._targets = (
                Target(self._ctx, size, depth=True, samples=preset.samples, dtype=dtype),
                Target(self._ctx, scaled(size, preset.mirror_scale), depth=True, dtype=dtype),
            )
        return self._targets

    def _area_of(self, scene: Scene) -> Area:
        is_cave = scene.below is not None
        if not is_cave:
            self._areas.pop(True, None)
        if is_cave not in self._areas or not self._areas[is_cave].shows(scene):
            self._areas[is_cave] = Area(self._ctx, self._meshes, scene, self._preset, self._spare)
            self._spare = self._spare if is_cave else None
        return self._areas[is_cave]

    def _set_lamps(self, area: Area, scene: Scene, lens: Lens, sky: Sky) -> None:
        if not scene.below:
            self._world.set_lamps(lamps := area.lamps(scene, lens, sky.lamp_level))
            self._haloed = range(len(lamps))
            return
        # Those that stand still light the cave through its maps, and are listed past the count only for their halos.
        moving, standing = area.cave_lamps(scene, lens)
        self._world.set_lamps(np.concatenate([moving, standing]))
        self._world.set(lamp_count=len(moving), flicker=scene.below.flickers)
        self._haloed = range(len(moving), len(moving) + len(standing))

    def _prepare(self, scene: Scene, sky: Sky, lens: Lens) -> Area:
        """Everything that comes before drawing: choosing, uploading and binding."""
        area, world, terrain = self._area_of(scene), self._world, scene.retouched or scene.terrain
        area.update(scene, lens, blobs=sky.overcast > 0 or not self._preset.fine)
        if ghost := scene.ghost:
            placed = upright(np.array([ghost.position]), np.array([ghost.heading]), np.ones(1))
            self._ghost.choose_all(Crowd.of(self._meshes, np.array([self._meshes.number(ghost.model)]), placed))
        for index, shadow in enumerate(() if scene.below else self._shadows):
            x, _, z = (lens.eye + lens.axes[2] * shadow.cascade.radius_m * 0.6).tolist()
            shadow.follow(area.stills, np.array((x, height_at(terrain, x, z), z)), sky.light_dir)
            world.set_shadow(index, shadow.matrix, shadow.texel_m)
        world.set_sky(sky)
        world.set_weather(scene.weather, scene.wind_travel)
        self._set_lamps(area, scene, lens, sky)
        world.set_marks(scene.marks)
        world.set(
            eye=lens.eye,
            seconds=scene.seconds,
            water_level=terrain.water_level,
            land_half_m=half_size(terrain),
            cell_m=terrain.cell_m,
            land_corners=len(terrain.heights),
            lit_row=scene.lit_scenery if scene.lit_scenery >= 0 else -2,
            see_through=scene.see_through or scene.camera.eye,
            see_through_on=scene.see_through is not None,
        )
        world.use()
        self._meshes.use()
        area.land.use()
        area.stills.sprites.use()
        self._noise.use(Unit.NOISE)
        self._clouds.use(Unit.CLOUD_SHAPES)
        return area

    def _draw_solids(self, area: Area, sky: Sky, plain: Look, *, marks: bool) -> None:
        preset, shaders = self._preset, self._shaders
        # What shadows would have cost software GL pays for the rain.
        cascades = len(self._shadows) if (preset.fine or sky.overcast < 1) and not plain.cave else 0
        plain_m = 0 if plain.cave else preset.plain_m
        look = plain._replace(fine=preset.fine, cascades=cascades, lamps=True, plain_m=plain_m)
        for draws in (area.seen.solid, area.meadow.draws):
            draws.draw(partial(look.model, shaders))
        for draws in (area.movers.near, area.seen.leafy):
            draws.draw(partial(look._replace(veil=True).model, shaders))
        for draws in (area.seen.plain, area.movers.plain):
            draws.draw(partial((look if plain.cave else plain).model, shaders))
        if area.movers.sprites.count:
            area.movers.pictures.use()
            self._draw_sprites(area.movers.sprites, plain)
            area.stills.sprites.use()
        if area.cavern:
            area.cavern.seen.draw(look.rock(shaders, marks=True))
        else:
            area.land.draw(area.ground, look.terrain(shaders, marks=marks or preset.fine))
        self._draw_distance(area.seen.sprites, sky, plain)

    def _draw_blobs(self, blobs: Rows, plain: Look) -> None:
        ctx, fine = self._ctx, self._preset.fine
        program = self._shaders.program("blob", FINE=fine, IN_MIST=plain.mist, IN_WET=False, IN_SNOW=False)
        ctx.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        ctx.fbo.depth_mask = False
        blobs.bound_to(program).render(moderngl.TRIANGLE_STRIP, 4, instances=blobs.count)
        ctx.fbo.depth_mask = True
        ctx.enable_only(_SOLID)

    def _draw_reflection(self, area: Area, sky: Sky, plain: Look) -> None:
        ctx, fine, reflected = self._ctx, self._preset.fine, area.reflected
        look = plain._replace(clip=True, lamps=fine or plain.cave)
        ctx.front_face = "cw"
        ctx.enable_direct(CLIP_DISTANCE)
        for draws in (reflected.solid, reflected.plain, *([area.movers.near] if fine else [])):
            draws.draw(partial(look.model, self._shaders))
        if area.cavern:
            area.cavern.reflected.draw(look.rock(self._shaders, marks=False))
        else:
            area.land.draw(area.reflected_ground, look.terrain(self._shaders, marks=False))
        ctx.disable_direct(CLIP_DISTANCE)
        ctx.front_face = "ccw"
        # In a coarse mirror stars are only blots.
        self._draw_distance(reflected.sprites, sky if fine else replace(sky, stars=0.0), plain)

    def _draw_sprites(self, sprites: Rows, plain: Look) -> None:
        if sprites.count:
            program = plain._replace(fine=self._preset.fine).sprite(self._shaders)
            sprites.bound_to(program).render(moderngl.POINTS, sprites.count)

    def _draw_distance(self, sprites: Rows, sky: Sky, plain: Look) -> None:
        self._draw_sprites(sprites, plain)
        self._shaders.fill(plain._replace(fine=self._preset.fine).sky(self._shaders, night=sky.stars > 0))

    def _draw_water(self, scene: Scene, sky: Sky, area: Area, target: Target, mirror: Target) -> None:
        fine = self._preset.fine
        mirror.texture.use(Unit.REFLECTION)
        if fine:
            target.resolve().use(Unit.REFRACTION)
            target.use()
        else:
            self._ctx.enable_only(_SOLID | moderngl.BLEND)
        area.water.draw(self._shaders, scene, sky)

    def _draw_ghost(self, ghost: Ghost, seconds: float) -> None:
        needs = int(self._meshes.table["needs"][self._meshes.number(ghost.model)])
        program = self._shaders.program("ghost", **defines(needs & ~ANIMATED))
        set_uniform(program, "glass", _GLASS[ghost.allowed])
        self._ctx.enable_only(_SOLID | moderngl.BLEND)
        self._ctx.enable_direct(CLIP_DISTANCE)
        # First unseen, to find its nearest surface: only that one is then blended.
        for opacity in (0.0, 0.72 + 0.06 * math.sin(seconds * 4)):
            set_uniform(program, "opacity", opacity)
            self._ghost.draw(lambda _: program)
        self._ctx.disable_direct(CLIP_DISTANCE)


def _noise_texture(ctx: moderngl.Context, noise: Array, *, fine: bool) -> moderngl.Texture:
    pixels = noise.astype(np.float16) if fine else np.rint(noise * 255).astype(np.uint8)
    texture = ctx.texture((len(noise), len(noise)), 4, pixels.tobytes(), dtype="f2" if fine else "f1")
    if fine:
        texture.build_mipmaps()
    return texture
