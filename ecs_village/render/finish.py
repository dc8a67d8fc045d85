"""From the scene's picture to the screen: bloom, the blur behind a dialog, and scaling up."""

from itertools import pairwise

import moderngl

from ecs_village.render.shaders import Shaders, Unit, set_uniform
from ecs_village.render.targets import Target, scaled

_BLOOM_HEIGHTS = (270, 135, 68, 34)
_BLUR_HEIGHTS = (180, 90, 180)


class Finish:
    """Its steps have fixed heights, so that glow and blur look the same in a window of any size."""

    def __init__(self, shaders: Shaders, size: tuple[int, int], *, bloom: bool) -> None:
        def steps(heights: tuple[int, ...], dtype: str) -> list[Target]:
            return [Target(shaders.ctx, scaled(size, min(high / size[1], 1)), dtype=dtype) for high in heights]

        self._shaders = shaders
        self._bloom = steps(_BLOOM_HEIGHTS, "f2") if bloom else []
        self._blur = steps(_BLUR_HEIGHTS, "f1")

    def draw(
        self, picture: moderngl.Texture, screen: moderngl.Framebuffer, blur: float, lamp_level: float, fade: float
    ) -> None:
        ctx = self._shaders.ctx
        ctx.enable_only(moderngl.NOTHING)
        if self._bloom:
            # By day, sunlit plaster and clouds are brighter than any window is at night.
            set_uniform(self._shaders.program("soften", BRIGHT=True), "threshold", 2.4 - 1.3 * lamp_level)
            self._soften(picture, self._bloom[0], bright=True)
            for larger, smaller in pairwise(self._bloom):
                self._soften(larger.texture, smaller)
            ctx.enable_only(moderngl.BLEND)
            for smaller, larger in pairwise(reversed(self._bloom)):
                self._soften(smaller.texture, larger)
            ctx.enable_only(moderngl.NOTHING)
            self._bloom[0].texture.use(Unit.BLOOM)
        if blur > 0:
            blurred = picture
            for step in self._blur:
                self._soften(blurred, step)
                blurred = step.texture
            blurred.use(Unit.BLURRED)
        program = self._shaders.program("finish", BLOOM=bool(self._bloom), BLUR=blur > 0)
        set_uniform(program, "blur", blur)
        set_uniform(program, "brightness", 1 - fade)
        screen.use()
        picture.use(Unit.PICTURE)
        self._shaders.fill(program)

    def _soften(self, source: moderngl.Texture, target: Target, *, bright: bool = False) -> None:
        program = self._shaders.program("soften", BRIGHT=bright)
        width, height = min(source.size, target.size)
        set_uniform(program, "spread", (1 / width, 1 / height))
        target.use()
        source.use(Unit.PICTURE)
        self._shaders.fill(program)
