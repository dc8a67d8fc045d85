"""A searchable list with icons and a turning preview."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets.fields import text_field
from ecs_village.workbench.widgets.gui import Gui, Spot
from ecs_village.workbench.widgets.layout import GAP, Rows, heading, paragraph, scroll

_HEIGHT, _ICON, _PAGE = 34, 30, 8
_PITCH, _HEADING_PITCH = _HEIGHT + 3, 26 + GAP
_HEARD_AFTER_S = 0.25


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    label: str
    model: str = ""
    note: str = ""
    """At the right of its row."""
    group: str = ""
    """A heading, over the items in a row that have it."""
    sign: str = ""
    color: theme.Rgba | None = None
    """Of its sign, or else of a swatch."""
    about: str = ""
    """Under its preview, in a pop-up."""


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("_", " "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matching(items: Sequence[Item], query: str) -> list[Item]:
    """Those that have every word, with the names that begin so first."""
    words = _plain(query).split()
    if not words:
        return list(items)
    phrase = " ".join(words)

    def rank(item: Item) -> tuple[bool, ...]:
        label = _plain(item.label)
        return label != phrase, not label.startswith(phrase), phrase not in label

    def has_words(item: Item) -> bool:
        text = _plain(f"{item.label} {item.id} {item.note} {item.group}")
        return all(word in text for word in words)

    return sorted(filter(has_words, items), key=rank)


class Picker:
    def __init__(
        self,
        items: Sequence[Item],
        choose: Callable[[str], None],
        *,
        key: str = "picker",
        preview: bool = True,
        heard: Callable[[str], None] | None = None,
    ) -> None:
        """`heard` is told of the item that the cursor comes to rest on."""
        self.items, self.key, self.query = items, key, ""
        self.cursor: Item | None = None
        self._choose, self._preview, self._heard = choose, preview, heard
        self._found: tuple[Sequence[Item], str, list[Item]] = (), "", []
        self._chosen: str | None = None
        self._revealing = 0
        """Frames for which to scroll to the cursor. The first only measures the list."""
        self._rested_at = math.inf
        self._pixel = Pointer().pixel

    @property
    def search_key(self) -> str:
        return f"{self.key} search"

    @property
    def shown(self) -> list[Item]:
        if self._found[0] is not self.items or self._found[1] != self.query:
            self._found = self.items, self.query, matching(self.items, self.query)
            self.cursor = next((item for item in self._found[2] if self.cursor and item.id == self.cursor.id), None)
        return self._found[2]

    def _search(self, gui: Gui, query: str) -> None:
        self.query, self._rested_at = query, gui.seconds
        self.cursor, self._revealing = next(iter(self.shown), None), 2

    def _rest_on(self, gui: Gui, item: Item) -> None:
        if item != self.cursor:
            self.cursor, self._rested_at = item, gui.seconds

    def _take(self, gui: Gui, item: Item) -> None:
        self.cursor, self._rested_at = item, math.inf
        gui.stop_typing()
        gui.ui.host.cue("choose")
        self._choose(item.id)

    def _key(self, gui: Gui, chord: str) -> bool:
        """At either end it lets the focus go on."""
        shown = self.shown
        at = shown.index(self.cursor) if self.cursor in shown else -1
        if chord == "enter" and self.cursor:
            self._take(gui, self.cursor)
            return True
        step = {"up": -1, "down": 1, "pageup": -_PAGE, "pagedown": _PAGE}.get(chord, 0)
        if not shown or not step or (to := max(0, min(at + step, len(shown) - 1))) == at:
            return bool(step and gui.typing)
        self._rest_on(gui, shown[to])
        self._revealing = 1
        gui.ui.host.cue("move")
        return True

    def draw(self, gui: Gui, box: Box, chosen: str | None = "") -> None:
        shown, rows, keys = self.shown, Rows(box), partial(self._key, gui)
        if chosen != self._chosen:
            self._chosen, self._revealing = chosen, 2
            self.cursor = next((item for item in shown if item.id == chosen), self.cursor)
        placeholder = gui.ui.words("bench_search")
        search = rows.next()
        typing = gui.typing is not None and gui.typing.key == self.search_key
        text_field(
            gui,
            search,
            self.search_key,
            self.query,
            partial(self._search, gui),
            placeholder=placeholder,
            live=True,
            sign="search",
            keys=keys if typing else None,
        )
        pictured = self._preview and box.height > 340 and any(item.model for item in self.items)
        picture = min(150.0, box.height / 4) if pictured else 0.0
        area = rows.next(box.bottom - rows.y - (picture + GAP if picture else 0))
        look = gui.add(Spot(self.key, area, keys=keys))
        with scroll(gui, self.key, area) as inside:
            self._draw_rows(gui, inside, shown, chosen, look.focused or typing)
        if picture:
            self.draw_preview(gui, rows.next(picture))
        if self._heard and self.cursor and gui.seconds - self._rested_at > _HEARD_AFTER_S:
            self._rested_at = math.inf
            self._heard(self.cursor.id)

    def draw_preview(self, gui: Gui, box: Box) -> None:
        gui.canvas.panel(box, theme.ROW, 10)
        if self.cursor and self.cursor.model and not gui.covered:  # a frame has only one portrait
            gui.canvas.portrait(box, self.cursor.model, 0.6 + gui.seconds * 0.7 * gui.canvas.motion, 10)

    def _draw_rows(self, gui: Gui, rows: Rows, shown: Sequence[Item], chosen: str | None, by_keys: bool) -> None:
        if not shown:
            paragraph(gui, rows, gui.ui.words("bench_nothing_found" if self.query else "bench_nothing_listed"))
        group, area, moved, self._pixel = "", rows.box, gui.pointer.pixel != self._pixel, gui.pointer.pixel
        for item in shown:
            if item.group != group and not self.query:
                group = item.group
                if area.y - _HEADING_PITCH < rows.y < area.bottom:
                    heading(gui, rows, group)
                else:
                    rows.skip(_HEADING_PITCH)
            y = rows.y
            rows.skip(_PITCH)
            if self._revealing and item is self.cursor:
                gui.scrolls[self.key].reveal(Box(area.x, y - _HEADING_PITCH, area.width, _HEADING_PITCH + _HEIGHT))
            if area.y - _HEIGHT < y < area.bottom:
                box = Box(area.x, y, area.width, _HEIGHT)
                look = gui.add(Spot(f"{self.key} {item.id}", box, release=partial(self._released, gui, item, box)))
                if look.hovered and moved:
                    self._rest_on(gui, item)
                _draw_row(gui, box, item, item.id == chosen, item == self.cursor and (by_keys or look.hovered))
        self._revealing = max(0, self._revealing - 1)

    def _released(self, gui: Gui, item: Item, box: Box, pointer: Pointer) -> None:
        if box.holds(pointer.place):
            self._take(gui, item)


def _draw_row(gui: Gui, box: Box, item: Item, chosen: bool, lit: bool) -> None:
    canvas, x, y = gui.canvas, box.x + 10, box.middle_y
    canvas.panel(box, theme.GOLD if chosen else theme.ROW_CHOSEN if lit else theme.ROW, 8)
    if lit:
        canvas.panel(box, theme.INK, 8, border=2)
    if item.model:
        canvas.sticker(item.model, x + 11, y, _ICON)
    elif item.sign or item.color:
        canvas.sign(item.sign or "disc", x + 11, y, 20, item.color or theme.GREY)
    x += _ICON + 2 if item.model or item.sign or item.color else 0
    x += canvas.text(item.label, x, y, theme.SMALL, theme.INK, bold=chosen, width=box.right - 8 - x)
    if item.note and (room := box.right - x - 22) > 36:
        canvas.text(item.note, box.right - 10, y, theme.SMALL - 2, theme.GREY, align="right", width=room)
