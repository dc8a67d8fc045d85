"""The dialog: tabs, pages of six entries and "More…", and a pane that shows the selected one.

Building, saving, loading and settings are all this widget with different entries.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from ecs_village.core.easing import ease
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.canvas import Box, Canvas, Hotspot, around
from ecs_village.ui.detail import Amount, Detail, draw_detail
from ecs_village.ui.dialog_layout import ROOM, TALL_ROOM, lay_out
from ecs_village.ui.motion import arrive, shake
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar

PAGE = 6
_ROW_HEIGHT, _ROW_PITCH = 53, 61
_REFRESH_S = 0.25


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    press: Callable[[], None]


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    detail: Callable[[], Detail]
    note: str = ""
    """Shown at the right of the row."""
    enabled: bool = True
    """A disabled entry is grey. It can be selected, to read why, and cannot be chosen."""
    choose: Button | None = None
    extra: Button | None = None
    adjust: Callable[[int], None] | None = None
    """Makes left and right change its value."""
    marked: bool = False
    mark: tuple[str, theme.Rgba] = ("diamond", theme.RED)
    """The sign and colour that it is marked with."""
    key: str = ""
    """The cursor stays on an entry that has one, wherever in its tab it moves to."""


@dataclass(frozen=True, slots=True)
class Tab:
    name: str
    entries: Sequence[Entry]
    when_empty: str = ""


@dataclass(frozen=True, slots=True)
class Speech:
    """Shown above the entries, which it leaves room for three of."""

    speaker: str
    line: str
    about: Amount | None = None


class Dialog(Screen):
    blurs = True
    room, tall_room = ROOM, TALL_ROOM

    def __init__(
        self,
        ui: Interface,
        title: str,
        tabs: Callable[[], Sequence[Tab]],
        *,
        pauses: bool = False,
        speech: Speech | None = None,
    ) -> None:
        """`tabs` is asked again several times a second, so entries follow the game."""
        super().__init__(ui)
        self.title, self.pauses = title, pauses
        self.tab = self.page = self.row = 0
        self._speech = speech
        self._source = tabs
        self._tabs: Sequence[Tab] = ()
        self._detail: Detail | None = None
        self._refreshed_s = self._shaken_s = -math.inf
        self._cursor = 0.0
        self.refresh()
        ui.host.cue("open")

    def refresh(self) -> None:
        was = self.selected if self._tabs else None
        on_more = bool(self._tabs) and was is None and self._pages > 1
        self._tabs = self._source() or (Tab("", ()),)
        self.tab = min(self.tab, len(self._tabs) - 1)
        if was and was.key:
            keys = [entry.key for entry in self._tabs[self.tab].entries]
            self.page, self.row = divmod(keys.index(was.key) if was.key in keys else 0, PAGE)
        self.page = min(self.page, self._pages - 1)
        self.row = len(self._shown) if on_more else self.row
        self.row = min(self.row, max(0, self._rows - 1))
        self._detail = self.selected.detail() if self.selected else None
        self._refreshed_s = self.age_s

    def take_place_of(self, before: Self) -> None:
        super().take_place_of(before)
        self.tab, self.page, self.row, self._tabs = before.tab, before.page, before.row, before._tabs
        self._cursor = before._cursor
        self.refresh()

    def select(self, tab: int, index: int) -> None:
        self.tab, (self.page, self.row) = tab, divmod(index, PAGE)
        self._cursor = self._slot(self.row)
        self.refresh()

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._tabs[self.tab].entries) / PAGE))

    @property
    def _shown(self) -> Sequence[Entry]:
        return self._tabs[self.tab].entries[self.page * PAGE : (self.page + 1) * PAGE]

    @property
    def _rows(self) -> int:
        return len(self._shown) + (self._pages > 1)

    def _slot(self, row: int) -> int:
        """ "More…" keeps the last place on a page that is not full."""
        return row if row < len(self._shown) or self._pages == 1 else PAGE

    @property
    def selected(self) -> Entry | None:
        """None on "More…", and in an empty tab."""
        return self._shown[self.row] if self.row < len(self._shown) else None

    def handle(self, action: Action) -> None:
        self.refresh()
        entry = self.selected
        step = -1 if action in (Action.MENU_UP, Action.MENU_LEFT, Action.PREVIOUS_TAB) else 1
        match action:
            case Action.MENU_UP | Action.MENU_DOWN if self._rows:
                self._point_at((self.row + step) % self._rows)
            case Action.MENU_LEFT | Action.MENU_RIGHT if entry and entry.adjust:
                entry.adjust(step)
                self.ui.host.cue("move")
            case Action.MENU_LEFT | Action.MENU_RIGHT if entry is None and self._pages > 1:
                self._turn_page(step)
            case Action.MENU_LEFT | Action.MENU_RIGHT | Action.PREVIOUS_TAB | Action.NEXT_TAB if len(self._tabs) > 1:
                self._open_tab((self.tab + step) % len(self._tabs))
            case Action.CONFIRM:
                self._choose(entry)
            case Action.EXTRA if entry and entry.extra:
                self.ui.host.cue("choose")
                entry.extra.press()
            case Action.BACK | Action.PAUSE | Action.BUILD if action != Action.BUILD or not self.pauses:
                self.ui.host.cue("back")
                self.close()
        self.refresh()

    def _point_at(self, row: int) -> None:
        if row != self.row:
            self.row = row
            self.ui.host.cue("move")
            self.refresh()

    def _open_tab(self, tab: int) -> None:
        self.ui.host.cue("page")
        self.select(tab, 0)

    def _turn_page(self, step: int) -> None:
        self.ui.host.cue("page")
        self.page = (self.page + step) % self._pages
        self.row = len(self._shown)  # still on "More…", so that pressing again goes on round

    def _choose(self, entry: Entry | None) -> None:
        if entry is None and self._pages > 1:
            self._turn_page(1)
        elif entry and entry.enabled and entry.choose:
            self.ui.host.cue("choose")
            entry.choose.press()
        elif entry and entry.adjust:
            self.handle(Action.MENU_RIGHT)
        else:
            self.ui.host.cue("denied")
            self._shaken_s = self.age_s

    def update(self, dt: float, axes: Axes) -> None:
        self._cursor += (self._slot(self.row) - self._cursor) * ease(dt, 28)
        if self.age_s - self._refreshed_s > _REFRESH_S:
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        layout = lay_out(canvas, arrive(canvas, self.age_s), tabbed=len(self._tabs) > 1)
        box, rows = layout.sheet, layout.rows
        canvas.sheet(box)
        title = canvas.text(self.title, box.x + 33, box.y + 41, theme.TITLE, theme.INK, bold=True, width=500)
        if len(self._tabs) > 1:
            self._draw_tabs(canvas, layout.tabs(title))
        if self._speech:
            said = Box(rows.x, rows.y, rows.width, rows.height - 3 * _ROW_PITCH)
            _draw_speech(canvas, said, self._speech)
            self._draw_rows(canvas, Box(rows.x, said.bottom + 8, rows.width, 3 * _ROW_PITCH))
        elif self._rows:
            self._draw_rows(canvas, rows)
        else:
            for index, line in enumerate(canvas.wrapped(self._tabs[self.tab].when_empty, theme.ROW_TEXT, 600)):
                canvas.text(line, box.middle_x, box.middle_y + index * 30, theme.ROW_TEXT, theme.GREY, align="centre")
        if detail := self._detail or (self._next_page() if self._rows else None):
            draw_detail(canvas, layout.pane, detail, self.age_s * canvas.motion)
        hints = self._hints()
        for row, some in enumerate(filter(None, (hints[:3], hints[3:]) if layout.stacked else (hints,))):
            draw_hint_bar(self, canvas, some, box.middle_x, box.bottom + 16 + row * 52)

    def _next_page(self) -> Detail:
        first = (self.page + 1) % self._pages * PAGE
        labels = (entry.label for entry in self._tabs[self.tab].entries[first : first + PAGE])
        return Detail(self.ui.words("on_next_page"), "\n".join(labels))

    def _draw_tabs(self, canvas: Canvas, strip: Box) -> None:
        room = min(len(self._tabs), max(1, int(strip.width // 115)))
        first = min(max(0, self.tab - room // 2), len(self._tabs) - room)  # packs may add more than fit
        width = min(150.0, strip.width / room)
        for place, index in enumerate(range(first, first + room)):
            box = Box(strip.right - (room - place) * width + 4, strip.y, width - 8, strip.height)
            if index == self.tab:
                canvas.panel(box, theme.INK, box.height / 2)
            color = theme.CREAM if index == self.tab else theme.INK
            name = self._tabs[index].name
            canvas.text(name, box.middle_x, box.middle_y, 20, color, bold=True, align="centre", width=box.width - 16)
            canvas.hotspots.append(Hotspot(box, partial(self._open_tab, index)))

    def _draw_rows(self, canvas: Canvas, area: Box) -> None:
        boxes = [
            Box(area.x, area.y + self._slot(row) * _ROW_PITCH, area.width, _ROW_HEIGHT) for row in range(self._rows)
        ]
        for box in boxes:
            canvas.panel(box, theme.ROW, 11)
        aside = shake(self.age_s - self._shaken_s, 9) * canvas.motion
        slot = self._cursor if canvas.motion else self._slot(self.row)
        cursor = Box(area.x + aside, area.y + slot * _ROW_PITCH, area.width, _ROW_HEIGHT)
        canvas.panel(cursor, theme.ROW_CHOSEN, 11)
        canvas.panel(cursor, theme.RED if self.selected and not self.selected.enabled else theme.INK, 11, border=3)

        more = Entry(self.ui.words("more"), self._next_page, f"{self.page + 1} / {self._pages}", adjust=self._turn_page)
        for row, (box, entry) in enumerate(zip(boxes, (*self._shown, more), strict=False)):
            canvas.hotspots.append(Hotspot(box, partial(self.handle, Action.CONFIRM), partial(self._point_at, row)))
            right = box.right - 20
            if entry.adjust:
                right -= self._draw_value(canvas, box, row, entry.note)
            elif entry.note:
                right -= canvas.text(entry.note, right, box.middle_y, theme.SMALL, theme.GREY, align="right", width=190)
            left = box.x + 22
            if entry.marked:
                canvas.sign(entry.mark[0], left + 6, box.middle_y, 18, entry.mark[1])
                left += 22
            color = theme.INK if entry.enabled else theme.GREY
            canvas.text(
                entry.label, left, box.middle_y, theme.ROW_TEXT, color, bold=row == self.row, width=right - left - 8
            )

    def _draw_value(self, canvas: Canvas, row_box: Box, row: int, value: str) -> float:
        middle, y = row_box.right - 86, row_box.middle_y
        canvas.text(value, middle, y, theme.BODY, theme.INK, bold=True, align="centre", width=100)
        for side, action in ((-1, Action.MENU_LEFT), (1, Action.MENU_RIGHT)):
            canvas.sign("triangle", middle + side * 62, y, 15, theme.GREY, side * math.pi / 2)
            spot = around(middle + side * 58, y, 50)
            canvas.hotspots.append(Hotspot(spot, partial(self.handle, action), partial(self._point_at, row)))
        return 136

    def _hints(self) -> list[Hint]:
        words, entry, hints = self.ui.words, self.selected, []
        if entry is None and self._rows:
            hints.append(Hint((Action.CONFIRM,), words("next_page")))
        if entry and entry.choose and entry.enabled:
            hints.append(Hint((Action.CONFIRM,), entry.choose.label))
        if entry and entry.adjust:
            hints.append(Hint((Action.MENU_LEFT, Action.MENU_RIGHT), words("change")))
        if entry and entry.extra:
            hints.append(Hint((Action.EXTRA,), entry.extra.label))
        hints.append(Hint((Action.BACK,), words("back")))
        if self._rows > 1:
            hints.append(Hint((Action.MENU_UP, Action.MENU_DOWN), words("choose")))
        if len(self._tabs) > 1:
            hints.append(Hint((Action.PREVIOUS_TAB, Action.NEXT_TAB), words("tabs")))
        return hints


def _draw_speech(canvas: Canvas, box: Box, speech: Speech) -> None:
    canvas.sign("person", box.x + 14, box.y + 14, 22, theme.GREEN_INK)
    canvas.text(
        speech.speaker, box.x + 32, box.y + 14, theme.ROW_TEXT, theme.GREEN_INK, bold=True, width=box.width - 32
    )
    for index, line in enumerate(canvas.wrapped(speech.line, theme.ROW_TEXT, box.width - 8, 5 if speech.about else 7)):
        canvas.text(line, box.x + 3, box.y + 48 + index * 28, theme.ROW_TEXT, theme.INK)
    if about := speech.about:
        y = box.bottom - 26
        canvas.icon(about.model, box.x + 20, y, 38)
        canvas.text(about.text, box.x + 46, y, theme.ROW_TEXT, theme.INK, bold=True, width=box.width - 46)
