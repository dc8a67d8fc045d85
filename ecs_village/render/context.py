"""Getting OpenGL 3.3, or saying why there is none."""

import sys
from typing import Any

import moderngl

from ecs_village.core.errors import BadInput

_ADVICE = (
    "install or update your graphics driver (on Debian or Ubuntu, the packages libegl1, libgl1 and libgl1-mesa-dri)"
    if sys.platform == "linux"
    else "install or update your graphics driver"
)
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


class NoGraphics(BadInput):
    """Its text is one sentence for the player."""

    def __init__(self, text: str = f"ECS Village needs OpenGL 3.3: {_ADVICE}.") -> None:
        super().__init__(text)


def headless_context() -> moderngl.Context:
    """A context that needs no window, nor on Linux a display."""
    if sys.platform == "linux":
        return _first_of({"standalone": True, "backend": "egl"}, {"standalone": True})
    return _first_of({"standalone": True})


def window_context() -> moderngl.Context:
    """The context of the window that is current."""
    return _first_of({})


def is_software(ctx: moderngl.Context) -> bool:
    name = str(ctx.info["GL_RENDERER"]).lower()
    return any(word in name for word in _SOFTWARE)


def _first_of(*ways: dict[str, Any]) -> moderngl.Context:
    failure = None
    for settings in ways:
        try:
            return moderngl.create_context(require=330, **settings)
        except Exception as error:  # glcontext raises nothing more exact
            failure = error
    raise NoGraphics from failure
