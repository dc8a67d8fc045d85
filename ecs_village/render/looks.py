"""Which features a pass compiles into the shaders of the land, the sky and what stands there."""

from typing import NamedTuple, Self

import moderngl

from ecs_village.art.ground import TRAIL_RANGE_M
from ecs_village.render.needs import defines
from ecs_village.render.shaders import Shaders
from ecs_village.render.sprites import SPRITE_PX
from ecs_village.view.frame import Scene


class Look(NamedTuple):
    """Software GL runs both sides of every branch, so what a pass does not need must be left out of its source."""

    fine: bool = False
    cascades: int = 0
    lamps: bool = False
    veil: bool = False
    clip: bool = False
    plain_m: int = 0
    mist: bool = False
    wet: bool = False
    snow: bool = False
    cave: bool = False

    @classmethod
    def in_weather(cls, scene: Scene, *, every: bool) -> Self:
        """With `every`, all weathers are compiled in, so that a change never has to wait for the compiler."""
        if scene.below:
            return cls(mist=True, cave=True)
        weather = scene.weather
        mist = weather.fog > 0 or scene.lightning is not None
        return cls(mist=every or mist, wet=every or weather.wet > 0, snow=every or weather.lying_snow > 0)

    def model(self, shaders: Shaders, needs: int) -> moderngl.Program:
        return shaders.program(
            "model",
            **defines(needs),
            FINE=self.fine,
            CASCADES=self.cascades,
            LAMPS=self.lamps,
            VEIL=self.veil,
            CLIP=self.clip,
            PLAIN_M=self.plain_m,
            **self._weather(),
        )

    def terrain(self, shaders: Shaders, *, marks: bool) -> moderngl.Program:
        return shaders.program(
            "terrain",
            FINE=self.fine,
            CASCADES=self.cascades,
            CLIP=self.clip,
            MARKS=marks,
            TRAIL_RANGE_M=TRAIL_RANGE_M,
            **self._weather(),
        )

    def rock(self, shaders: Shaders, *, marks: bool) -> moderngl.Program:
        return shaders.program("cavern", FINE=self.fine, CLIP=self.clip, MARKS=marks, **self._weather())

    def sprite(self, shaders: Shaders) -> moderngl.Program:
        return shaders.program("sprite", FINE=self.fine, SPRITE_PX=SPRITE_PX, **self._weather())

    def sky(self, shaders: Shaders, *, night: bool) -> moderngl.Program:
        if self.cave:
            return shaders.program("gloom")
        return shaders.program("sky", FINE=self.fine, NIGHT=night, IN_MIST=self.mist, IN_WET=False, IN_SNOW=False)

    def _weather(self) -> dict[str, bool]:
        return {"IN_MIST": self.mist, "IN_WET": self.wet, "IN_SNOW": self.snow, "IN_CAVE": self.cave}
