"""The interface pass: every quad of an Overlay in one draw."""

import moderngl

from ecs_village.render.shaders import Shaders
from ecs_village.view.overlay import QUAD_FLOATS, Overlay, Picture

_ATLAS, _MAP, _PORTRAIT = 0, 1, 2


class OverlayPass:
    def __init__(self, ctx: moderngl.Context, shaders: Shaders) -> None:
        self._ctx = ctx
        self._program = shaders.program("overlay")
        self._quads = ctx.buffer(reserve=QUAD_FLOATS * 4 * 256, dynamic=True)
        layout = (self._quads, "4f 4f 4f 4f/i", "in_rect", "in_uv", "in_color", "in_style")
        self._array = ctx.vertex_array(self._program, [layout])
        self._textures: dict[int, tuple[Picture, int, moderngl.Texture]] = {}

    def draw(self, overlay: Overlay, size: tuple[int, int], portrait: moderngl.Texture | None) -> None:
        if not len(overlay.quads):
            return
        ctx = self._ctx
        ctx.enable_only(moderngl.BLEND)
        ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        atlas = self._texture(_ATLAS, overlay.atlas)
        chart = self._texture(_MAP, overlay.map) if overlay.map else atlas
        for name, unit, texture in (("atlas", _ATLAS, atlas), ("map", _MAP, chart), ("portrait", _PORTRAIT, portrait)):
            (texture or atlas).use(unit)
            self._program[f"u_{name}"] = unit
        self._program["u_size"] = size
        self._quads.orphan(max(self._quads.size, overlay.quads.nbytes))
        self._quads.write(overlay.quads)
        self._array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(overlay.quads))
        ctx.disable(moderngl.BLEND)

    def _texture(self, unit: int, picture: Picture) -> moderngl.Texture:
        held, revision, texture = self._textures.get(unit, (None, -1, None))
        if texture is None or held is not picture:
            if texture is not None:
                texture.release()
            texture = self._ctx.texture((picture.pixels.shape[1], picture.pixels.shape[0]), 4, picture.pixels)
            texture.repeat_x = texture.repeat_y = False
        elif revision != picture.revision:
            texture.write(picture.pixels)
        self._textures[unit] = picture, picture.revision, texture
        return texture

    def release(self) -> None:
        for _, _, texture in self._textures.values():
            texture.release()
        self._array.release()
        self._quads.release()
