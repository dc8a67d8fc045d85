"""What hangs or falls in the air: rain and its splashes, snow, lamps' halos and lightning. Shaders place all of it."""

import math

import moderngl

from ecs_village.render.presets import Preset
from ecs_village.render.shaders import Shaders, set_uniform
from ecs_village.view.frame import Scene

_BOLT_LIMBS, _BOLT_STEPS = 6, 32
_DROPS_A_SPLASH = 14


class Precipitation:
    def __init__(self, shaders: Shaders, preset: Preset) -> None:
        self._shaders, self._preset = shaders, preset
        self._arrays: dict[moderngl.Program, moderngl.VertexArray] = {}

    def draw(self, scene: Scene, lamps: range) -> None:
        """Over a finished scene, whose depths hide it and are left as they are. `lamps` are those with halos."""
        ctx, program, weather, most = self._shaders.ctx, self._shaders.program, scene.weather, self._preset.drops
        if not (weather.fog or weather.rain or weather.snow or scene.lightning):
            return
        target = ctx.fbo
        target.depth_mask = False
        ctx.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
        # As a second slide in one projector: light is added, but never past white.
        ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_COLOR
        if strike := scene.lightning:
            bolt = program("bolt", STEPS=_BOLT_STEPS)
            set_uniform(bolt, "strike", (strike.heading, strike.distance_m))
            self._triangles(bolt, 2 * _BOLT_LIMBS * _BOLT_STEPS)
        if weather.fog and lamps:
            self._triangles(program("halo"), 2 * len(lamps), 2 * lamps.start)
        ctx.blend_func = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA
        if weather.rain:
            self._scatter(program("splash"), most * weather.rain / _DROPS_A_SPLASH)
            self._scatter(program("falling", FLAKES=False), most * weather.rain)
        if weather.snow:
            self._scatter(program("falling", FLAKES=True), most * weather.snow)
        target.depth_mask = True

    def _scatter(self, program: moderngl.Program, count: float) -> None:
        set_uniform(program, "count", count)
        self._triangles(program, math.ceil(count))

    def _triangles(self, program: moderngl.Program, count: int, first: int = 0) -> None:
        if program not in self._arrays:
            self._arrays[program] = self._shaders.ctx.vertex_array(program, [])
        self._arrays[program].render(moderngl.TRIANGLES, vertices=3 * count, first=3 * first)
