"""Named actions: all that the interface knows of keys, mice and pads."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ecs_village.ui.input_names import LONG, Device


class Context(StrEnum):
    """Which set of bindings is live."""

    RIDING = auto()
    PLACING = auto()
    MENU = auto()
    TYPING = auto()
    PHOTO = auto()
    FIGHTING = auto()
    """Laid over riding while a foe is near: it borrows a few buttons, and leaves the rest as they are."""


_RIDING, _PLACING, _MENU, _TYPING, _PHOTO, _FIGHTING = Context
ON_THE_MOVE = (_RIDING, _FIGHTING)


class Action(StrEnum):
    """Its name, and where it applies. A line here puts it on the rebinding page and, until bound, in the quick menu."""

    contexts: tuple[Context, ...]

    def __new__(cls, name: str, *contexts: Context) -> "Action":
        action = str.__new__(cls, name)
        action._value_, action.contexts = name, contexts
        return action

    FORWARD = "forward", _RIDING, _PLACING, _PHOTO
    BRAKE = "brake", _RIDING, _PLACING, _PHOTO
    LEFT = "left", _RIDING, _PLACING, _PHOTO
    RIGHT = "right", _RIDING, _PLACING, _PHOTO
    ATTACK = "attack", _FIGHTING
    BLOCK = "block", _FIGHTING
    BREAK = "break", _FIGHTING
    INTERACT = "interact", _RIDING
    INSPECT = "inspect", _RIDING
    SEND = "send", _RIDING
    VILLAGE = "village", _RIDING
    JOURNAL = "journal", _RIDING, _MENU
    TODAYS_RIDE = "todays_ride", _RIDING
    BAG = "bag", _RIDING, _MENU
    MAP = "map", _RIDING, _MENU
    CONFIRM = "confirm", _PLACING, _MENU, _TYPING, _PHOTO
    BACK = "back", _PLACING, _MENU, _TYPING, _PHOTO
    GEAR_UP = "gear_up", _RIDING
    GEAR_DOWN = "gear_down", _RIDING
    BUILD = "build", _RIDING, _MENU
    PAUSE = "pause", _RIDING, _PLACING, _MENU
    SPRINT = "sprint", _RIDING
    JUMP = "jump", _RIDING
    DEMOLISH = "demolish", _RIDING
    MENU_UP = "menu_up", _MENU, _TYPING
    MENU_DOWN = "menu_down", _MENU, _TYPING
    MENU_LEFT = "menu_left", _MENU, _TYPING
    MENU_RIGHT = "menu_right", _MENU, _TYPING
    PREVIOUS_TAB = "previous_tab", _MENU
    NEXT_TAB = "next_tab", _MENU
    EXTRA = "extra", _MENU
    ERASE = "erase", _TYPING
    SUBMIT = "submit", _TYPING
    COMPLETE = "complete", _TYPING
    TURN_LEFT = "turn_left", _PLACING, _PHOTO
    TURN_RIGHT = "turn_right", _PLACING, _PHOTO
    QUICK_MENU = "quick_menu", *Context
    QUICK_SAVE = "quick_save", _RIDING, _PLACING, _MENU
    PHOTO = "photo", _RIDING
    ZOOM_IN = "zoom_in", _RIDING, _PLACING, _PHOTO
    ZOOM_OUT = "zoom_out", _RIDING, _PLACING, _PHOTO
    LOOK_LEFT = "look_left", _RIDING, _PLACING, _PHOTO
    LOOK_RIGHT = "look_right", _RIDING, _PLACING, _PHOTO
    LOOK_UP = "look_up", _RIDING, _PHOTO
    LOOK_DOWN = "look_down", _RIDING, _PHOTO
    CONSOLE = "console", _RIDING
    FULL_SCREEN = "full_screen", _RIDING, _PLACING, _MENU, _TYPING, _PHOTO


MOVING = (Action.FORWARD, Action.BRAKE, Action.LEFT, Action.RIGHT)
LOOKING = (Action.LOOK_LEFT, Action.LOOK_RIGHT, Action.LOOK_UP, Action.LOOK_DOWN)
FIGHT_BUTTONS = (Action.ATTACK, Action.BLOCK, Action.BREAK)
HELD = frozenset({*MOVING, *LOOKING, Action.SPRINT, Action.BLOCK})
"""These are read through Axes. All others are pressed."""
REPEATING = frozenset(
    {Action.MENU_UP, Action.MENU_DOWN, Action.MENU_LEFT, Action.MENU_RIGHT, Action.ERASE}
    | {Action.TURN_LEFT, Action.TURN_RIGHT, Action.ZOOM_IN, Action.ZOOM_OUT}
)

DIRECTIONS = {Action.MENU_LEFT: (-1, 0), Action.MENU_RIGHT: (1, 0), Action.MENU_UP: (0, -1), Action.MENU_DOWN: (0, 1)}
"""Right and down."""
DRAG_RADIANS = 3.5
"""What `Axes.look` holds for a drag as long as the window is high."""


def actions_in(context: Context) -> list[Action]:
    return [action for action in Action if context in action.contexts]


def live_in(context: Context) -> list[Action]:
    """Its own, and those of the context that it is laid over."""
    return list(dict.fromkeys((*actions_in(context), *(actions_in(_RIDING) if context == _FIGHTING else ()))))


def quick_actions_in(context: Context) -> list[Action]:
    """In a menu, the buttons that open screens only shut them again, which Back does too."""
    spare: tuple[Action, ...] = (
        (Action.BUILD, Action.JOURNAL, Action.BAG, Action.MAP) if context == Context.MENU else ()
    )
    if context == Context.FIGHTING:  # these can wait, and would make the list too long
        spare = (*LOOKING, Action.SEND, Action.DEMOLISH, Action.TODAYS_RIDE, Action.CONSOLE)
    if context == Context.TYPING:  # picking from the console's list does the same
        spare = (Action.COMPLETE,)
    return [action for action in live_in(context) if action not in (*spare, Action.QUICK_MENU)]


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
    guard: bool = False
    dragging: tuple[float, float] | None = None
    """The pointer's pixel, while it is dragged with the left button down."""


@dataclass(frozen=True, slots=True)
class Pressed:
    """A key or a mouse button going down or up, for a screen that takes them raw."""

    source: str
    down: bool
    pixel: tuple[float, float]
    held: frozenset[str]
    """All that was down at that moment."""


@dataclass(frozen=True, slots=True)
class Glyph:
    """How a key or button is drawn. `name` is its part of a binding, such as `e` or `dpad_up`."""

    name: str
    device: Device
    long: bool = False

    @classmethod
    def of(cls, device: Device, part: str) -> "Glyph":
        return cls(part.removeprefix(LONG), device, part.startswith(LONG))
