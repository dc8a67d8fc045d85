"""The widget for one value, by its type."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from ecs_village.core.times import time_of_day
from ecs_village.packs import scalars
from ecs_village.packs.manual import scalar_of
from ecs_village.packs.naming import Link
from ecs_village.packs.scalars import Mismatch
from ecs_village.packs.shapes import NeededText, Single
from ecs_village.ui.canvas import Box, around
from ecs_village.workbench.documents.values import UNSET, Verbatim, spelt
from ecs_village.workbench.forms.asking import Asking, takes_formulas
from ecs_village.workbench.forms.fields import ABSENT, Field
from ecs_village.workbench.forms.naming import is_on, readable, unit_of
from ecs_village.workbench.forms.starting import bounds
from ecs_village.workbench.forms.suggesting import takes_names
from ecs_village.workbench.widgets import Gui, Item, button, dropdown, number, pick, slider, text_field, toggle

_LIST_WIDTH, _UNIT_WIDTH, _ROOM_FOR_A_UNIT = 30, 44, 112
_TEXTS = (Single, NeededText)


@dataclass(frozen=True, slots=True)
class Control:
    """One field, and the means to change it."""

    field: Field
    key: str
    tip: str
    put: Callable[[Any], None]
    clear: Callable[[], None]

    @property
    def faint(self) -> bool:
        return not self.field.is_own or self.field.is_unset


def draw_single(gui: Gui, box: Box, control: Control, asking: Asking) -> None:
    field = control.field
    sort, amount = scalar_of(field.form.shape), _converted(field)
    if asking.lists(field.form, field.key):
        _listed(gui, box, control, asking)
    elif sort == "truth":
        toggle(gui, box, "", is_on(field.value), control.put, key=control.key, tip=control.tip)
    elif sort == "text" and type(field.form.shape) in _TEXTS and not takes_formulas(field.slot) and takes_names(field):
        _text(gui, Box(box.x, box.y, box.width - _LIST_WIDTH - 3, box.height), control)
        place, ask = (
            Box(box.right - _LIST_WIDTH, box.y, _LIST_WIDTH, box.height),
            partial(asking.suggest, field, control.put),
        )
        button(gui, place, "", ask, sign="search", key=f"{control.key} list", tip=gui.ui.words("form_way_choice"))
    elif sort == "text" or takes_formulas(field.slot) or amount is None:
        _text(gui, box, control)
    elif sort == "duration":
        _duration(gui, box, control, amount)
    elif sort == "clock_time":
        put = control.put
        slider(
            gui,
            box,
            control.key,
            amount,
            0,
            24,
            lambda at: put(time_of_day(at)),
            step=0.25,
            show=time_of_day,
            tip=control.tip,
        )
    else:
        low, high = bounds(field.form)
        step = 1 if sort == "whole_number" else _step(field, high - low)
        unit = unit_of(field.key)
        options: dict[str, Any] = {"faint": control.faint, "tip": control.tip}
        number(gui, box, control.key, amount, control.put, low=low, high=high, step=step, unit=unit, **options)


def _converted(field: Field) -> Any:
    """None for what its field would refuse, which is then shown as it was written."""
    with suppress(Mismatch):
        return field.form.shape.convert(spelt(field.value)) if isinstance(field.form.shape, Single) else None
    return None


def _step(field: Field, reach: float) -> float:
    usual = field.entry.default if field.entry and isinstance(field.entry.default, int | float) else 0
    if unit_of(field.key) == "°" or abs(usual) >= 20:
        return 1.0
    return 0.01 if reach <= 2 or 0 < abs(usual) < 0.5 else 0.1


def _listed(gui: Gui, box: Box, control: Control, asking: Asking) -> None:
    field, shape = control.field, control.field.form.shape
    nothing = field.value in (None, "")
    item = Item("", gui.ui.words("form_choose" if field.required else "form_nothing"))
    if not nothing:
        item = (
            asking.naming.item(shape.kind, spelt(field.value))
            if isinstance(shape, Link)
            else Item("", readable(field.value))
        )
    if item.color:
        gui.canvas.panel(around(box.x + 13, box.middle_y, 26), item.color, 7)
        box = Box(box.x + 30, box.y, box.width - 30, box.height)
    clear = control.clear if field.optional else None
    ask = partial(asking.value, field, field.form, control.put, clear=clear, chosen=field.value)
    dropdown(gui, box, control.key, item.label, ask, model=item.model, faint=control.faint or nothing, tip=control.tip)


def _text(gui: Gui, box: Box, control: Control) -> None:
    field = control.field
    text = "" if field.value in (None, {}, []) else spelt(field.value).replace("\n", "\\n")

    def enter(typed: str) -> None:
        typed = typed.strip()[: int(field.form.limits.get("max_length", len(typed)))]
        value: Any = Verbatim(typed) if typed.lower() == UNSET else typed.replace("\\n", "\n")
        if typed == text:
            return
        if takes_formulas(field.slot) or scalar_of(field.form.shape).endswith("number"):
            with suppress(Mismatch):
                value = scalars.number(typed)
        if typed or not field.entry:
            control.put(value)
        elif field.optional:
            control.clear()
        elif field.required and field.under is ABSENT:
            gui.ui.host.cue("denied")
        else:
            control.put(ABSENT if field.required or (field.under is ABSENT and not field.entry.default) else "")

    text_field(gui, box, control.key, text, enter, faint=control.faint, tip=control.tip)


def _duration(gui: Gui, box: Box, control: Control, seconds: float) -> None:
    """It stays in the unit that it was written in. Another unit keeps the figure."""
    field, words = control.field, gui.ui.words
    written = re.sub(r"[^a-z]", "", spelt(field.value).lower())
    unit = next((each for each in scalars.SECONDS_PER_UNIT if written.startswith(each)), "s")
    low, high = bounds(field.form)
    size = scalars.SECONDS_PER_UNIT[unit]
    amount = seconds / size

    def put(figure: float, unit: str = unit) -> None:
        size = scalars.SECONDS_PER_UNIT[unit]
        control.put(f"{spelt(round(max(low, min(high, figure * size)) / size, 6))}{unit}")

    has_button = box.width >= _ROOM_FOR_A_UNIT
    left = Box(box.x, box.y, box.width - (_UNIT_WIDTH + 3) * has_button, box.height)
    is_brief = (gui.grabbed if gui.held == control.key else amount) < 3  # a drag keeps the step that it began with
    step = 0.5 if unit != "s" else 0.05 if is_brief else 1.0
    options: dict[str, Any] = {"faint": control.faint, "tip": control.tip, "unit": "" if has_button else unit}
    number(gui, left, control.key, amount, put, low=low / size, high=high / size, step=step, **options)
    if has_button:
        units = [Item(each, words(f"form_unit_{each}")) for each in scalars.SECONDS_PER_UNIT]
        ask = partial(pick, gui.ui, words("form_unit"), units, partial(put, amount), unit)
        place = Box(box.right - _UNIT_WIDTH, box.y, _UNIT_WIDTH, box.height)
        button(gui, place, unit, ask, key=f"{control.key} unit", tip=words(f"form_unit_{unit}"))
