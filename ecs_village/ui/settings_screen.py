"""The settings dialog."""

from collections.abc import Sequence
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Dialog, Entry, Tab
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import draw_glyph

_Value = str | int | bool
_SWITCH, _PERCENT = (False, True), range(0, 101, 10)

_PAGES: dict[str, dict[str, Sequence[_Value]]] = {
    "game": {
        "quality": ("auto", "low", "medium", "high"),
        "fullscreen": _SWITCH,
        "autosave_minutes": (0, 1, 3, 5, 10, 20),
    },
    "sound": dict.fromkeys(("volume", "effects_volume", "ambience_volume", "music_volume"), _PERCENT),
    "controls": {
        "look_speed": range(20, 301, 20),
        "invert_look": _SWITCH,
        "dead_zone": range(0, 61, 5),
        "rumble": _SWITCH,
    },
}

_LISTS = {
    Context.RIDING: {
        "do_forward": (Action.FORWARD,),
        "do_steer": (Action.LEFT, Action.RIGHT),
        "do_brake": (Action.BRAKE,),
        "do_sprint": (Action.SPRINT,),
        "do_jump": (Action.JUMP,),
        "do_gear": (Action.GEAR_DOWN, Action.GEAR_UP),
        "do_look": (Action.LOOK_LEFT, Action.LOOK_RIGHT),
        "do_interact": (Action.INTERACT,),
        "do_build": (Action.BUILD,),
        "demolish": (Action.DEMOLISH,),
        "slot_quick": (Action.QUICK_SAVE,),
        "photo_mode": (Action.PHOTO,),
    },
    Context.PLACING: {
        "do_move": (Action.FORWARD, Action.LEFT, Action.BRAKE, Action.RIGHT),
        "do_turn": (Action.TURN_LEFT, Action.TURN_RIGHT),
        "do_zoom": (Action.ZOOM_IN, Action.ZOOM_OUT),
        "place": (Action.CONFIRM,),
        "cancel": (Action.BACK,),
    },
}


def settings_dialog(ui: Interface) -> Dialog:
    def tabs() -> list[Tab]:
        pages = {page: [_setting(ui, *pair) for pair in settings.items()] for page, settings in _PAGES.items()}
        pages["controls"] += [_controls(ui, context) for context in _LISTS]
        return [Tab(ui.words(f"settings_{page}"), entries) for page, entries in pages.items()]

    return Dialog(ui, ui.words("settings"), tabs, pauses=True)


def _setting(ui: Interface, name: str, values: Sequence[_Value]) -> Entry:
    words, value = ui.words, getattr(ui.host.settings, name)

    def adjust(step: int) -> None:
        if isinstance(value, bool | str):
            new = values[(values.index(value) + step) % len(values)]
        else:  # the file may hold a number between two steps
            beyond = [each for each in values if (int(each) - value) * step > 0]
            new = (beyond[0] if step > 0 else beyond[-1]) if beyond else value
        ui.host.change_settings(ui.host.settings.model_copy(update={name: new}))

    if isinstance(value, bool):
        shown = words("on" if value else "off")
    elif isinstance(value, str):
        shown = words(f"{name}_{value}")
    elif name.endswith("_minutes"):
        shown = words("minutes", count=value) if value else words("off")
    else:
        shown = words("percent", count=value)
    label = words(f"setting_{name}")
    return Entry(label, lambda: Detail(label, words(f"setting_{name}_about")), shown, adjust=adjust)


def _controls(ui: Interface, context: Context) -> Entry:
    label = ui.words(f"controls_{context}")
    return Entry(label, lambda: Detail(label, figure=partial(_draw_controls, ui, context)))


def _draw_controls(ui: Interface, context: Context, canvas: Canvas, box: Box) -> None:
    for row, (key, actions) in enumerate(_LISTS[context].items()):
        y = box.y + 12 + row * 32
        canvas.text(ui.words(key), box.x + 2, y, theme.BODY, theme.INK, width=180)
        for on_pad, x in ((False, box.x + 190), (True, box.x + 345)):
            for action in actions:
                if glyph := ui.glyphs.glyph(context, action, on_pad=on_pad):
                    x += draw_glyph(ui, canvas, glyph, x, y) + 5
