"""What actions and inputs are called on screen."""

from ecs_village.ui.actions import Action, Context, Glyph
from ecs_village.ui.input_names import SIGNS, Device
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Text

_KEYPAD = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": ".", "separator": ",", "begin": "5"}


def _first(ui: Interface, *keys: str) -> str | None:
    return next((ui.words(key) for key in keys if ui.content.find(Text, key)), None)


def action_name(ui: Interface, context: Context, action: Action) -> str:
    return _first(ui, f"action_{context}_{action}", f"action_{action}") or action.replace("_", " ").capitalize()


def legend(ui: Interface, glyph: Glyph) -> str:
    """What is printed on it."""
    if glyph.device == Device.KEY and glyph.name.startswith("num_"):
        part = glyph.name.removeprefix("num_")
        return ui.words("key_num", key=_KEYPAD.get(part) or legend(ui, Glyph(part.replace("_", ""), glyph.device)))
    plain = glyph.name.upper() if len(glyph.name) < 3 else glyph.name.replace("_", " ").capitalize()
    return _first(ui, f"{glyph.device}_{glyph.name}") or SIGNS.get(glyph.name, plain)


def input_name(ui: Interface, device: Device, part: str) -> str:
    glyph = Glyph.of(device, part)
    return ui.words("controls_long", input=legend(ui, glyph)) if glyph.long else legend(ui, glyph)
