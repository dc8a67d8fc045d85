"""The panels beside the figure: the clip's events on the left, and the fields of one on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ecs_village.sim.clips import Clip, ClipEvent
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, around
from ecs_village.ui.input_names import Device
from ecs_village.workbench.events.edits import in_time
from ecs_village.workbench.events.keeping import home_of
from ecs_village.workbench.viewer.lists import NOTHING, short
from ecs_village.workbench.viewer.timeline import caption, color_of, sign_of
from ecs_village.workbench.widgets import (
    Gui,
    Item,
    Picker,
    Rows,
    Spot,
    button,
    dropdown,
    heading,
    labelled,
    number,
    panel,
    paragraph,
    scroll,
    split,
    toggle,
)

if TYPE_CHECKING:
    from ecs_village.workbench.events.editor import EventEditor

LEFT, RIGHT = 300.0, 300.0
_SWITCH, _LABEL = 26, 0.36
_FURTHEST_M = 100.0


class Choosing:
    """A list in place of the fields, and not over the figure, so that an effect is seen as it is pointed at."""

    def __init__(
        self, field: str, items: list[Item], choose: Callable[[str], None], heard: Callable[[str], None]
    ) -> None:
        self.field, self.picker = field, Picker(items, choose, key=f"{field} list", preview=False, heard=heard)
        self._begun = False

    def draw(self, gui: Gui, box: Box, chosen: str | None, close: Callable[[], object]) -> None:
        def leave() -> None:
            close()

        self.picker.draw(gui, panel(gui, box, gui.ui.words(f"events_{self.field}")), chosen or NOTHING)
        button(gui, Box(box.right - 44, box.y + 10, 32, 30), "", leave, sign="cross", key="close list")
        if not self._begun:
            self._begun = True
            if gui.ui.inputs.device == Device.PAD:
                gui.focus, gui.shows_focus = self.picker.key, True
            else:
                gui.start_typing(self.picker.search_key)


def draw_list(editor: "EventEditor", gui: Gui, box: Box, clip: Clip) -> None:
    words, events, chosen = gui.ui.words, editor.events(), editor.selected is not None
    column = Rows(panel(gui, box, words("events_of", name=short(editor.show.clip))))
    add, copy, delete = split(column.next(), (4, 1, 1))
    button(gui, add, words("events_add"), editor.add, sign="plus", key="add", tip=words("events_add_about"))
    button(gui, copy, "", editor.duplicate, sign="copy", key="copy", enabled=chosen, tip=words("events_copy_about"))
    button(gui, delete, "", editor.delete, sign="bin", key="delete", enabled=chosen, tip=words("events_delete"))
    with scroll(gui, "events", column.rest()) as rows:
        for index in in_time(events):
            _draw_row(editor, gui, rows.next(30), index, clip)
        if not events:
            paragraph(gui, rows, words("events_empty"))
        if editor.has_lost_its_blow:
            paragraph(gui, rows, words("events_no_blow"), theme.RED)
        heading(gui, rows, words("events_tried_on"))
        editor.body_rows(gui, rows)
        paragraph(gui, rows, _destination(editor))


def _destination(editor: "EventEditor") -> str:
    bench, home = editor.bench, home_of(editor.ui.content, editor.show.clip)
    how = "patch" if not home.key[1].startswith(f"{bench.pack_id}:") else "model" if home.act else "own"
    return editor.ui.words(f"events_saved_{how}", pack=bench.pack.name if bench.pack else "", name=short(home.key[1]))


def _draw_row(editor: "EventEditor", gui: Gui, box: Box, index: int, clip: Clip) -> None:
    canvas, words, event = gui.canvas, gui.ui.words, editor.events()[index]
    look = gui.add(Spot(f"row{index}", box, click=partial(editor.visit, index)))
    lit = look.hovered or look.focused
    canvas.panel(box, theme.GOLD if index == editor.selected else theme.ROW_CHOSEN if lit else theme.ROW, 8)
    canvas.panel(around(box.x + 16, box.middle_y, 22), color_of(event), 7)
    canvas.sign(sign_of(event), box.x + 16, box.middle_y, 14, theme.WHITE)
    time = words.figure(event.at * clip.length, 2)
    x = box.x + 42 + canvas.text(time, box.x + 34, box.middle_y, theme.SMALL, theme.INK, bold=True)
    plain = "events_hit" if event.hit else "events_step" if event.step else "events_nothing_yet"
    canvas.text(caption(event) or words(plain), x, box.middle_y, theme.SMALL, theme.INK, width=box.right - x - 6)


def draw_fields(editor: "EventEditor", gui: Gui, box: Box, clip: Clip, event: ClipEvent) -> None:
    words = gui.ui.words
    inner = panel(gui, box, words("events_event"))
    again = Box(box.right - 44, box.y + 10, 32, 30)
    button(gui, again, "", editor.set_off, sign="play", key="set off", tip=words("events_set_off"))

    def row(name: str) -> Box:
        return labelled(gui, rows.next(), words(f"events_{name}"), _LABEL, tip=words(f"events_{name}_about"))

    def retime(seconds: float) -> None:
        editor.alter("time", at=seconds / clip.length)

    def shift(axis: int, metres: float) -> None:
        editor.alter(f"offset {axis}", offset=(*event.offset[:axis], metres, *event.offset[axis + 1 :]))

    def switch(name: str, on: bool) -> None:
        editor.alter(None, **{name: on})

    with scroll(gui, "fields", inner) as rows:
        seconds = round(event.at * clip.length, 3)
        number(gui, row("time"), "time", seconds, retime, low=0.0, high=clip.length, step=0.01, unit="s")
        for name, value in (("effect", event.effect), ("sound", event.sound), ("bone", event.bone)):
            shown = short(value) if value else words("events_no_bone" if name == "bone" else "events_none")
            dropdown(gui, row(name), name, shown, partial(editor.offer, name), faint=not value)
        heading(gui, rows, words("events_offset"))
        for axis, name in enumerate("xyz"):
            value_m, change = event.offset[axis], partial(shift, axis)
            place = labelled(gui, rows.next(), words(f"events_{name}"), _LABEL, tip=words("events_offset_about"))
            number(gui, place, name, value_m, change, low=-_FURTHEST_M, high=_FURTHEST_M, step=0.01, unit="m")
        for name, on in (("hit", event.hit), ("step", event.step)):
            label, tip = words(f"events_{name}"), words(f"events_{name}_about")
            toggle(gui, rows.next(_SWITCH), label, on, partial(switch, name), key=name, tip=tip)


def draw_advice(gui: Gui, box: Box) -> None:
    words = gui.ui.words
    lines = gui.canvas.wrapped(words("events_advice"), theme.SMALL, box.width - 30)
    inner = panel(gui, replace(box, height=58 + 22 * len(lines)), words("events_event"))
    paragraph(gui, Rows(inner), words("events_advice"))


def draw_place(editor: "EventEditor", gui: Gui, event: ClipEvent) -> None:
    """A ring where it happens."""
    if place := editor.place_of(editor.stage.place_of(event)):
        gui.canvas.panel(around(*place, 32), theme.faded(theme.INK, 0.7), 16, border=5)
        gui.canvas.panel(around(*place, 30), theme.GOLD, 15, border=3)
