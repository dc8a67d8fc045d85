"""Which key or button means which action.

An input is named `device:part`. The first of a device's inputs for an action is the one that hints show.
Arrows, the d-pad and the triggers belong to menus, and are never bound to moving.
"""

from ecs_village.ui.actions import Action, Context

Bindings = dict[Context, dict[Action, tuple[str, ...]]]

_MOVING = {
    Action.FORWARD: ("key:w", "pad:left_up"),
    Action.BRAKE: ("key:s", "pad:left_down"),
    Action.LEFT: ("key:a", "pad:left_left"),
    Action.RIGHT: ("key:d", "pad:left_right"),
}
_LOOKING = {
    Action.LOOK_LEFT: ("key:left", "pad:right_left"),
    Action.LOOK_RIGHT: ("key:right", "pad:right_right"),
    Action.LOOK_UP: ("key:up", "pad:right_up"),
    Action.LOOK_DOWN: ("key:down", "pad:right_down"),
    Action.ZOOM_IN: ("key:pageup", "pad:dpad_right", "mouse:wheel_up"),
    Action.ZOOM_OUT: ("key:pagedown", "pad:dpad_left", "mouse:wheel_down"),
    Action.PHOTO: ("key:f2", "pad:rs"),
}
_STEPPING = {
    Action.MENU_UP: ("key:up", "pad:lt", "pad:dpad_up", "mouse:wheel_up"),
    Action.MENU_DOWN: ("key:down", "pad:rt", "pad:dpad_down", "mouse:wheel_down"),
    Action.MENU_LEFT: ("key:left", "pad:dpad_left"),
    Action.MENU_RIGHT: ("key:right", "pad:dpad_right"),
}

DEFAULTS: Bindings = {
    Context.RIDING: {
        **_MOVING,
        Action.SPRINT: ("key:shift", "pad:b", "pad:ls"),
        **_LOOKING,
        Action.JUMP: ("key:space", "pad:x"),
        Action.INTERACT: ("key:e", "key:enter", "pad:a"),
        Action.DEMOLISH: ("key:x", "key:delete", "pad:dpad_down"),
        Action.BUILD: ("key:b", "key:tab", "pad:y"),
        Action.GEAR_DOWN: ("key:q", "pad:lb"),
        Action.GEAR_UP: ("key:r", "pad:rb"),
        Action.PAUSE: ("key:escape", "key:p", "pad:start"),
        Action.QUICK_SAVE: ("key:f5", "pad:view"),
    },
    Context.PLACING: {
        **_MOVING,
        Action.LOOK_LEFT: ("key:left", "pad:right_left"),
        Action.LOOK_RIGHT: ("key:right", "pad:right_right"),
        Action.TURN_LEFT: ("key:q", "pad:lb", "pad:lt", "mouse:wheel_up"),
        Action.TURN_RIGHT: ("key:r", "pad:rb", "pad:rt", "mouse:wheel_down"),
        Action.ZOOM_IN: ("key:up", "key:pageup", "pad:dpad_up"),
        Action.ZOOM_OUT: ("key:down", "key:pagedown", "pad:dpad_down"),
        Action.CONFIRM: ("key:e", "key:enter", "key:space", "pad:a"),
        Action.BACK: ("key:escape", "key:backspace", "pad:b", "mouse:right"),
        Action.PAUSE: ("key:p", "pad:start"),
        Action.QUICK_SAVE: ("key:f5", "pad:view"),
    },
    Context.MENU: {
        **_STEPPING,
        Action.PREVIOUS_TAB: ("key:q", "key:pageup", "pad:lb"),
        Action.NEXT_TAB: ("key:r", "key:pagedown", "key:tab", "pad:rb"),
        Action.CONFIRM: ("key:enter", "key:e", "key:space", "pad:a"),
        Action.EXTRA: ("key:x", "pad:x"),
        Action.BACK: ("key:escape", "key:backspace", "pad:b", "mouse:right"),
        Action.BUILD: ("key:b", "pad:y"),
        Action.PAUSE: ("key:p", "pad:start"),
        Action.QUICK_SAVE: ("key:f5", "pad:view"),
    },
    Context.PHOTO: {
        **_MOVING,
        **_LOOKING,
        Action.TURN_LEFT: ("key:q", "pad:lb"),
        Action.TURN_RIGHT: ("key:r", "pad:rb"),
        Action.CONFIRM: ("key:e", "key:enter", "key:space", "pad:a"),
        Action.BACK: ("key:escape", "key:backspace", "pad:b", "pad:start", "mouse:right"),
    },
    Context.TYPING: {
        **_STEPPING,
        Action.CONFIRM: ("pad:a",),
        Action.ERASE: ("key:backspace", "pad:x"),
        Action.SUBMIT: ("key:enter", "pad:start", "pad:y"),
        Action.BACK: ("key:escape", "pad:b", "mouse:right"),
    },
}

EVERYWHERE = {"key:f11": Action.FULL_SCREEN}
"""Shortcuts for what a menu can also do."""

REPEATING = frozenset({*_STEPPING, Action.TURN_LEFT, Action.TURN_RIGHT, Action.ZOOM_IN, Action.ZOOM_OUT, Action.ERASE})
