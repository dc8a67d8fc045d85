"""The two uniform blocks of shaders/include/world.glsl."""

import math
from collections.abc import Sequence
from dataclasses import fields

import moderngl
import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point, forward
from ecs_village.render.lens import Lens
from ecs_village.render.shaders import Block
from ecs_village.sim.weather import Conditions
from ecs_village.view.frame import Mark
from ecs_village.view.sky import Sky

MAX_LAMPS = 24
MAX_MARKS = 16

_PAIRS = (
    ("eye", "seconds"),
    ("light_dir", "lamp_level"),
    ("light_color", "water_level"),
    ("zenith", "stars"),
    ("horizon", "moon_phase"),
    ("afterglow", "haze_per_m"),
    ("ambient", "lit_row"),
    ("sun_dir", "lamp_count"),
    ("moon_dir", "mark_count"),
    ("cloud_color", "see_through_on"),
    ("see_through", "land_half_m"),
    ("wind", "rain"),
)
_WORLD = np.dtype(
    [
        *(member for vector, number in _PAIRS for member in ((vector, "f4", (3,)), (number, "f4", ()))),
        ("wind_travel", "f4", (2,)),
        ("wet", "f4", ()),
        ("lying_snow", "f4", ()),
        ("sun_color", "f4", (3,)),
        ("overcast", "f4", ()),
        ("flash_dir", "f4", (3,)),
        *((number, "f4", ()) for number in ("flash", "clouds", "fog", "snow", "mist_per_m")),
        ("cell_m", "f4", ()),
        ("land_corners", "f4", ()),
        ("shadow_texel_m", "f4", (2,)),
        ("world_padding", "f4", (3,)),
        ("flicker", "f4", ()),
        ("to_shadow", "f4", (2, 4, 4)),
        ("lamps", "f4", (MAX_LAMPS, 8)),
        ("marks", "f4", (MAX_MARKS, 16)),
    ]
)
_SKY_FIELDS = tuple(field.name for field in fields(Sky))


class WorldBlock:
    def __init__(self, ctx: moderngl.Context) -> None:
        self.values = np.zeros((), _WORLD)
        self._buffer = ctx.buffer(reserve=_WORLD.itemsize, dynamic=True)
        self.set(lit_row=-2)

    def set(self, **values: object) -> None:
        for name, value in values.items():
            self.values[name] = value

    def set_sky(self, sky: Sky) -> None:
        for name in _SKY_FIELDS:
            self.values[name] = getattr(sky, name)

    def set_weather(self, weather: Conditions, wind_travel: Point) -> None:
        self.set(wind=(*forward(weather.wind_heading), weather.wind), wind_travel=wind_travel)
        for name in ("clouds", "fog", "rain", "snow", "wet", "lying_snow"):
            self.values[name] = getattr(weather, name)

    def set_shadow(self, cascade: int, matrix: Array, texel_m: float) -> None:
        """`matrix` takes the world to the shadow map's clip space."""
        to_texture = matrix * 0.5
        to_texture[:3, 3] += 0.5
        self.values["to_shadow"][cascade] = to_texture.T
        self.values["shadow_texel_m"][cascade] = texel_m

    def set_lamps(self, lamps: Array) -> None:
        self.values["lamps"][: len(lamps)] = lamps
        self.values["lamp_count"] = len(lamps)

    def set_marks(self, marks: Sequence[Mark]) -> None:
        for index, mark in enumerate(marks[:MAX_MARKS]):
            shape = mark.shape
            place = (shape.x, shape.z, math.sin(shape.heading), math.cos(shape.heading))
            size = (shape.half_width, shape.half_depth, shape.radius, mark.line_m)
            half_arc = math.radians(mark.arc_deg) / 2
            wedge = (math.cos(half_arc), -math.sin(half_arc), 0 if mark.arc_deg < 360 else -1e6, 0)
            self.values["marks"][index] = (*place, *size, *mark.color, mark.fill, *wedge)
        self.values["mark_count"] = min(len(marks), MAX_MARKS)

    def use(self) -> None:
        self._buffer.write(self.values.tobytes())
        self._buffer.bind_to_uniform_block(Block.WORLD)


class ViewBlock:
    """Each pass has its own, so that writing one never waits for another's drawing."""

    def __init__(self, ctx: moderngl.Context) -> None:
        self._values = np.zeros((9, 4), np.float32)
        self._buffer = ctx.buffer(reserve=self._values.nbytes, dynamic=True)

    def use_lens(self, lens: Lens, size: tuple[int, int], floor_y: float = 0.0) -> None:
        values = self._values
        values[4, :3] = lens.eye
        values[5:8, :3] = lens.axes * ((lens.spread[0],), (lens.spread[1],), (1.0,))
        values[4:7, 3] = floor_y, size[1] / 2 / lens.spread[1], -1 if lens.mirrored else 1
        values[8, :2] = 1 / size[0], 1 / size[1]
        self.use_matrix(lens.matrix())

    def use_matrix(self, matrix: Array) -> None:
        self._values[:4] = matrix.T
        self._buffer.write(self._values.tobytes())
        self._buffer.bind_to_uniform_block(Block.VIEW)
