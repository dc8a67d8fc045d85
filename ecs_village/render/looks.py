"""Which features a pass compiles into the model and terrain shaders."""

from dataclasses import dataclass

import moderngl

from ecs_village.art.ground import TRAIL_RANGE_M
from ecs_village.render.shaders import Shaders


@dataclass(frozen=True, slots=True)
class Look:
    """Software GL runs both sides of every branch, so what a pass does not need must be left out of its source."""

    fine: bool = False
    cascades: int = 0
    lamps: bool = False
    veil: bool = False
    clip: bool = False
    plain_m: int = 0

    def model(self, shaders: Shaders, animated: bool) -> moderngl.Program:
        return shaders.program(
            "model",
            ANIMATED=animated,
            FINE=self.fine,
            CASCADES=self.cascades,
            LAMPS=self.lamps,
            VEIL=self.veil,
            CLIP=self.clip,
            PLAIN_M=self.plain_m,
        )

    def terrain(self, shaders: Shaders, *, marks: bool) -> moderngl.Program:
        return shaders.program(
            "terrain", FINE=self.fine, CASCADES=self.cascades, CLIP=self.clip, MARKS=marks, TRAIL_RANGE_M=TRAIL_RANGE_M
        )
