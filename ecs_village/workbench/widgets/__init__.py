"""The editors' widgets. Each is drawn in every frame, given its value and what to call when that should change."""

from ecs_village.workbench.widgets.buttons import Option, button, button_width, dropdown, strip, toggle
from ecs_village.workbench.widgets.fields import number, slider, text_field
from ecs_village.workbench.widgets.gui import Gui, Look, Spot
from ecs_village.workbench.widgets.layout import GAP, ROW, Rows, heading, labelled, panel, paragraph, scroll, split
from ecs_village.workbench.widgets.picker import Item, Picker
from ecs_village.workbench.widgets.popup import PickerPopup, pick
from ecs_village.workbench.widgets.screen import Panel, Shortcut
from ecs_village.workbench.widgets.typing import ask_text

__all__ = [
    "GAP", "ROW", "Gui", "Item", "Look", "Option", "Panel", "Picker", "PickerPopup", "Rows", "Shortcut", "Spot",
    "ask_text", "button", "button_width", "dropdown", "heading", "labelled", "number", "panel", "paragraph", "pick",
    "scroll", "slider", "split", "strip", "text_field", "toggle",
]  # fmt: skip
