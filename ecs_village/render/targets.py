"""Pictures that are drawn into."""

import moderngl

CLIP_DISTANCE = 0x3000
"""GL_CLIP_DISTANCE0, for which moderngl has no flag."""


class Target:
    """Draw after `use`; `texture` holds the picture after `resolve`."""

    def __init__(
        self, ctx: moderngl.Context, size: tuple[int, int], *, depth: bool = False, samples: int = 0, dtype: str = "f1"
    ) -> None:
        self.size = size
        self.texture = ctx.texture(size, 4, dtype=dtype)
        self.texture.repeat_x = self.texture.repeat_y = False
        self._ctx = ctx
        samples = min(samples, ctx.max_samples)
        depths = ctx.depth_renderbuffer(size, samples=samples) if depth else None
        colors = ctx.renderbuffer(size, 4, samples=samples, dtype=dtype) if samples else self.texture
        self.framebuffer = ctx.framebuffer([colors], depths)
        self._resolved = ctx.framebuffer([self.texture]) if samples else None

    def use(self) -> None:
        self.framebuffer.use()

    def begin(self) -> None:
        self.framebuffer.use()
        self.framebuffer.clear()

    def resolve(self) -> moderngl.Texture:
        if self._resolved:
            self._ctx.copy_framebuffer(self._resolved, self.framebuffer)
        return self.texture


def scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
