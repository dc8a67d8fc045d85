"""Named actions: all that the interface knows of keys, mice and pads."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol


class Context(StrEnum):
    """Which set of bindings is live."""

    RIDING = auto()
    PLACING = auto()
    MENU = auto()
    TYPING = auto()
    PHOTO = auto()


class Action(StrEnum):
    # Held, and read through Axes.
    FORWARD = auto()
    BRAKE = auto()
    LEFT = auto()
    RIGHT = auto()
    SPRINT = auto()
    LOOK_LEFT = auto()
    LOOK_RIGHT = auto()
    LOOK_UP = auto()
    LOOK_DOWN = auto()
    # Pressed.
    JUMP = auto()
    INTERACT = auto()
    DEMOLISH = auto()
    BUILD = auto()
    GEAR_UP = auto()
    GEAR_DOWN = auto()
    PAUSE = auto()
    QUICK_SAVE = auto()
    PHOTO = auto()
    FULL_SCREEN = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    MENU_UP = auto()
    MENU_DOWN = auto()
    MENU_LEFT = auto()
    MENU_RIGHT = auto()
    PREVIOUS_TAB = auto()
    NEXT_TAB = auto()
    CONFIRM = auto()
    EXTRA = auto()
    BACK = auto()
    ERASE = auto()
    SUBMIT = auto()


@dataclass(frozen=True, slots=True)
class Axes:
    """What is being held during a frame."""

    move: tuple[float, float] = (0.0, 0.0)
    """Right and forward, each -1 to 1."""
    look: tuple[float, float] = (0.0, 0.0)
    """Right and up, in radians for this frame."""
    effort: float = 0.0
    """A share of the rider's threshold, from whichever device supplies it."""
    brake: bool = False
    sprint: bool = False
    pedals: bool = False
    """Whether the effort comes from a bike."""


@dataclass(frozen=True, slots=True)
class Glyph:
    """How a key or button is drawn. `name` is its part of a binding, such as `e` or `dpad_up`."""

    name: str
    on_pad: bool


class Glyphs(Protocol):
    def glyph(self, context: Context, action: Action, *, on_pad: bool | None = None) -> Glyph | None:
        """For the device last used, unless one is named."""
