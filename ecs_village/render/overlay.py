"""The interface pass: one draw for all panels and text, broken only by the minimap or a portrait."""

from itertools import pairwise

import moderngl
import numpy as np

from ecs_village.render.shaders import Shaders, array_of, set_uniform
from ecs_village.view.overlay import PAINT, Overlay, Paint, Picture


class OverlayPass:
    """Each draw reads one texture, since software GL would sample all three for every pixel."""

    def __init__(self, ctx: moderngl.Context, shaders: Shaders) -> None:
        self._ctx = ctx
        self._program = shaders.program("overlay")
        set_uniform(self._program, "u_picture", 0)
        self._runs: list[tuple[moderngl.Buffer, moderngl.VertexArray]] = []
        self._textures: dict[Paint, tuple[Picture, int, moderngl.Texture]] = {}

    def draw(self, overlay: Overlay, size: tuple[int, int], portrait: moderngl.Texture | None) -> None:
        quads, ctx = overlay.quads, self._ctx
        if not len(quads):
            return
        ctx.enable_only(moderngl.BLEND)
        ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        atlas = self._texture(Paint.ATLAS, overlay.atlas)
        textures = {Paint.MAP: self._texture(Paint.MAP, overlay.map) if overlay.map else None, Paint.PORTRAIT: portrait}
        set_uniform(self._program, "u_size", size)
        paints = np.maximum(quads[:, PAINT], Paint.ATLAS.value)
        breaks = ((paints[1:] != paints[:-1]).nonzero()[0] + 1).tolist()
        for index, (start, end) in enumerate(pairwise([0, *breaks, len(quads)])):
            if index == len(self._runs):
                buffer = ctx.buffer(reserve=1024, dynamic=True)
                layout = (buffer, "4f 4f 4f 4f/i", ("in_rect", "in_uv", "in_color", "in_style"))
                self._runs.append((buffer, array_of(self._program, [layout])))
            buffer, array = self._runs[index]
            buffer.orphan(quads[start:end].nbytes)
            buffer.write(quads[start:end])
            (textures.get(Paint(int(paints[start]))) or atlas).use(0)
            array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=end - start)
        ctx.disable(moderngl.BLEND)

    def _texture(self, paint: Paint, picture: Picture) -> moderngl.Texture:
        held, revision, texture = self._textures.get(paint, (None, -1, None))
        if texture is None or held is not picture:
            texture = self._ctx.texture((picture.pixels.shape[1], picture.pixels.shape[0]), 4, picture.pixels)
            texture.repeat_x = texture.repeat_y = False
        elif revision != picture.revision:
            texture.write(picture.pixels)
        self._textures[paint] = picture, picture.revision, texture
        return texture

    def release(self) -> None:
        """The renderer releases whatever is dropped."""
        self._runs, self._textures = [], {}
