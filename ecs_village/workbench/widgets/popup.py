"""A picker in a window of its own."""

from collections.abc import Callable, Sequence

from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, around
from ecs_village.ui.input_names import Device
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint, draw_hint_bar
from ecs_village.workbench.widgets.buttons import button
from ecs_village.workbench.widgets.gui import Gui
from ecs_village.workbench.widgets.layout import Rows, heading, panel, paragraph, split
from ecs_village.workbench.widgets.picker import Item, Picker
from ecs_village.workbench.widgets.screen import Panel


class PickerPopup(Panel):
    def __init__(
        self,
        ui: Interface,
        title: str,
        items: Sequence[Item],
        choose: Callable[[str], None],
        chosen: str | None = "",
        heard: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__(ui)
        self.title, self._choose, self._chosen = title, choose, chosen
        self.picker = Picker(items, self._take, key="popup", preview=False, heard=heard)
        self.picker.cursor = next(iter(items), None)
        self.again = lambda: None  # what it lists may be gone
        self._has_pane = any(item.model or item.about for item in items)
        self._height = min(560, max(240, 110 + 37 * len(items) + 32 * len({item.group for item in items} - {""})))
        self._begun = False

    def _take(self, item_id: str) -> None:
        self.close()
        self._choose(item_id)

    def outside(self, event: str) -> None:
        if event == "release":
            self.back()

    def _key(self, chord: str) -> bool:
        if chord == "escape":
            self.gui.stop_typing()
        return super()._key(chord)

    def build(self, gui: Gui) -> None:
        canvas, words = gui.canvas, self.ui.words
        canvas.panel(Box(0, 0, canvas.width, canvas.height), theme.faded(theme.PANEL, 0.55))
        size = (820, max(420, self._height)) if self._has_pane else (480, self._height)
        box = around(canvas.width / 2, canvas.height / 2 - 24, *size)
        inner = panel(gui, box, self.title)
        left, *pane = split(inner, (1.15, 1) if self._has_pane else 1)
        self.picker.draw(gui, left, self._chosen)
        button(gui, Box(box.right - 44, box.y + 10, 32, 30), "", self.back, sign="cross", key="close")
        if pane and (item := self.picker.cursor):
            rows = Rows(Box(pane[0].x + 8, pane[0].y, pane[0].width - 8, pane[0].height))
            if item.model:
                self.picker.draw_preview(gui, rows.next(min(300, inner.height - 130)))
            heading(gui, rows, item.label)
            with canvas.clipped(rows.box):
                if ":" in item.id:  # for those who write YAML too
                    paragraph(gui, rows, item.id)
                paragraph(gui, rows, item.about, theme.INK)
        hints = [Hint((Action.CONFIRM,), words("select")), Hint((Action.MENU_UP, Action.MENU_DOWN), words("choose"))]
        draw_hint_bar(self, canvas, [*hints, Hint((Action.BACK,), words("back"))], box.middle_x, box.bottom + 14)
        if not self._begun:
            self._begun = True
            if self.ui.inputs.device == Device.PAD:
                gui.focus, gui.shows_focus = self.picker.key, True
            else:
                gui.start_typing(self.picker.search_key)


def pick(
    ui: Interface,
    title: str,
    items: Sequence[Item],
    choose: Callable[[str], None],
    chosen: str | None = "",
    heard: Callable[[str], None] | None = None,
) -> None:
    ui.open(PickerPopup(ui, title, items, choose, chosen, heard))
