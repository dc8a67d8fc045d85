"""Lays a definition out in rows, with its maps and lists as parts that fold."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ecs_village.packs.explaining import FieldPath
from ecs_village.packs.manual import Slot, scalar_of
from ecs_village.packs.records import Record, record_of
from ecs_village.packs.schema import Schema
from ecs_village.packs.shapes import Many, Row, Single
from ecs_village.packs.words import OneWord
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.ui.screen import Interface
from ecs_village.workbench.forms import pieces
from ecs_village.workbench.forms.asking import Asking, takes_formulas, ways_of
from ecs_village.workbench.forms.fields import ABSENT, Field, can_be_spared, is_empty, is_part
from ecs_village.workbench.forms.naming import Naming
from ecs_village.workbench.forms.pieces import Tool
from ecs_village.workbench.forms.singles import Control, draw_single
from ecs_village.workbench.widgets import GAP, ROW, Gui, Item, Rows, button, paragraph, pick, scroll, split

_MOST_ALWAYS_SHOWN = 8
"""A part with more fields shows those that are written, and the rest on request."""
_MOST_UNFOLDED = 6
_INDENT, _NARROWEST = 10, 230
_KEEP: Any = object()


@dataclass(frozen=True, slots=True)
class _Column:
    gui: Gui
    rows: Rows
    indent: float = 0.0

    def next(self, height: float = ROW) -> Box:
        box = self.rows.next(height)
        return Box(box.x + self.indent, box.y, box.width - self.indent, height)


class Form:
    def __init__(
        self,
        ui: Interface,
        schema: type[Schema],
        value: Any,
        on_change: Callable[[Any, Hashable], None],
        inherited: Any = None,
        only: Sequence[str] = (),
        without: Sequence[str] = (),
        key: str = "form",
    ) -> None:
        """`on_change` gets the new value, and a key that is the same while one field is dragged or typed in.

        Each widget's key is `key` and its path, as in `form.buildable.cost.wood`.
        """
        self.ui, self.schema, self.key = ui, schema, key
        self.only, self.without = only, without
        self.options: Mapping[str, Sequence[str]] = {}
        """What to offer for fields of plain text, by their key."""
        self.faults: Mapping[FieldPath, str] = {}
        self._on_change, self._naming = on_change, Naming(ui)
        self._asking = Asking(self._naming, lambda: self.options)
        self._unfolded: dict[FieldPath, bool] = {}
        self._in_full: set[FieldPath] = set()
        self._told: set[FieldPath] = set()
        self._untold: list[str] = []
        self._to_reveal = ""
        self._root = self._rooted(value, inherited)

    @property
    def value(self) -> Any:
        return self._root.own

    def show(self, value: Any, inherited: Any = _KEEP, faults: Mapping[FieldPath, str] | None = None) -> None:
        """What is not given stays as it was."""
        inherited = self._root.under if inherited is _KEEP else ABSENT if inherited is None else inherited
        if value is not self._root.own or inherited is not self._root.under:
            self._root = self._rooted(value, inherited)
        if faults is not None:
            self.faults = faults

    def _rooted(self, value: Any, inherited: Any) -> Field:
        own, under = {} if value is None else value, ABSENT if inherited is None else inherited
        return Field(Slot(record_of(self.schema), {}), own, under, self._naming.full_id)

    def draw(self, gui: Gui, box: Box) -> None:
        with scroll(gui, self.key, box) as rows:
            self.draw_rows(gui, rows)

    def draw_rows(self, gui: Gui, rows: Rows) -> None:
        for message in self._untold if self.faults else ():
            paragraph(gui, rows, message, theme.RED)
        self._told = set()
        self._record(_Column(gui, rows), self._root)
        self._untold = [message for path, message in self.faults.items() if path not in self._told]

    def _name(self, field: Field, suffix: str = "") -> str:
        return ".".join([self.key, *map(str, field.path)]) + (f" {suffix}" if suffix else "")

    def _change(self, path: FieldPath, edit: Callable[[Field], Any], merge: Hashable = None) -> None:
        """By its path, since the value may have changed since the field was drawn."""
        try:
            field = self._root.follow(path)
        except LookupError:
            return
        self.show(value := edit(field))
        self._on_change(value, merge)

    def _put(self, path: FieldPath, value: Any) -> None:
        self._change(path, lambda field: field.set(value), (self.key, path))

    def _add(self, outer: Field, step: str | int, value: Any) -> None:
        path = (*outer.path, step)
        self._unfolded |= {outer.path: True, path: True}
        self._to_reveal = ".".join([self.key, *map(str, path)])
        self._change(
            outer.path, lambda field: field.appended(value) if isinstance(step, int) else field.set_child(step, value)
        )

    def _fold(self, field: Field, *, is_open: bool) -> None:
        self._unfolded[field.path], self._to_reveal = not is_open, self._name(field)

    def _reorder(self, field: Field, edit: Callable[[Field], Any]) -> None:
        """What is unfolded is known by its number in the list, so it is forgotten."""
        depth = len(field.path) - 1
        within = [path for path in self._unfolded if len(path) > depth and path[:depth] == field.path[:depth]]
        for path in within:
            del self._unfolded[path]
        self._change(field.path, edit)

    def _record(self, column: _Column, record: Field) -> None:
        fields, is_whole = {str(each.step): each for each in record.children}, record.parent is None
        if is_whole:
            fields = {key: fields[key] for key in self.only or fields if key in fields and key not in self.without}
        lacking = [each for each in fields.values() if is_part(each) and is_empty(each) and not each.required]
        lacking = lacking if len(lacking) > 2 and not (is_whole and self.only) else []
        shown = [each for each in fields.values() if not any(each is other for other in lacking)]
        spare = [each for each in shown if not (each.is_written or each.is_unset or each.required)]
        folds = not is_whole and len(shown) > _MOST_ALWAYS_SHOWN and len(spare) > 2
        for each in sorted(shown, key=is_part) if not (is_whole and self.only) else shown:
            if not folds or record.path in self._in_full or not any(each is other for other in spare):
                self._field(column, each)
        words = self.ui.words
        if folds:
            text = words("form_fewer") if record.path in self._in_full else words("form_more", count=len(spare))
            switch = partial(self._in_full.symmetric_difference_update, [record.path])
            pieces.link(column.gui, column.next(24), self._name(record, "more"), text, switch)
        if lacking:
            ask, key = partial(self._ask_for_part, record, lacking), self._name(record, "add")
            if is_whole:
                button(column.gui, column.next(), words("form_add_part"), ask, sign="plus", key=key)
            else:
                pieces.link(column.gui, column.next(24), key, words("form_add_part") + "…", ask)

    def _ask_for_part(self, record: Field, lacking: list[Field]) -> None:
        def choose(key: str) -> None:
            field = record.child(key)
            if field.is_unset and field.under is not ABSENT:
                self._add(record, key, ABSENT)
            elif isinstance(field.form.shape, Record | OneWord | Row):
                self._asking.new(field, field.slot, partial(self._add, record, key))
            else:
                self._ask_for_entry(field)

        items = [Item(str(each.step), self._naming.label(each), about=self._naming.help(each)) for each in lacking]
        pick(self.ui, self.ui.words("form_add_part"), sorted(items, key=lambda item: item.label), choose)

    def _ask_for_entry(self, outer: Field) -> None:
        if isinstance(outer.form.shape, Many):
            self._asking.new(outer, outer.form.parts[0], partial(self._add, outer, len(outer.children)))
        else:
            ask = self._asking.new
            self._asking.new_key(outer, lambda key: ask(outer, outer.form.parts[1], partial(self._add, outer, key)))

    def _field(self, column: _Column, field: Field) -> None:
        top, name = column.rows.y, self._name(field)
        if is_part(field) and not (field.value is None and isinstance(field.form.shape, Record) and field.optional):
            self._part(column, field)
        else:
            self._line(column, field)
            self._tell(column, field, deeper=True)
        if self._to_reveal == name and (within := column.gui.within):
            within.length += column.rows.y - top  # it is measured again at the end of the frame
            within.reveal(Box(0, top, 1, min(column.rows.y - top, within.box.height - 20)))
            self._to_reveal = ""

    def _tell(self, column: _Column, field: Field, *, deeper: bool) -> None:
        for path, message in self.faults.items():
            if path not in self._told and (path[: len(field.path)] if deeper else path) == field.path:
                self._told.add(path)
                paragraph(column.gui, column.rows, message, theme.RED)

    def _line(self, column: _Column, field: Field) -> None:
        gui, form, words = column.gui, field.form, self.ui.words
        label = "" if isinstance(field.step, int) else self._naming.label(field)
        cells = field.children if isinstance(form.shape, Row) and field.value is not None else [field]
        is_prose = type(form.shape) is not Row and scalar_of(form.shape) == "text" and not takes_formulas(field.slot)
        is_prose = is_prose and isinstance(form.shape, Single) and not self._asking.lists(form, field.key)
        stacked = bool(label) and (
            len(cells) > 2 or (is_prose and (field.required or len(str(field.value or "")) > 12))
        )
        above = column.next(ROW - 2 * GAP) if stacked else None
        column.rows.skip(-3 * stacked)
        box = column.next()
        if not column.rows.shows(box):
            return
        tip, tools = self._naming.help(field), self._tools(field)
        box, rest = pieces.without_tools(box, tools)
        if label:
            narrow = scalar_of(form.shape) == "truth"
            box = pieces.label(gui, above or box, label, tip, whole=stacked, narrow=narrow) or box
        is_open = self._asking.lists(form, field.key) or is_prose or takes_formulas(field.slot)
        if field.parent and field.value is None and not is_open:
            add = partial(self._asking.new, field, field.slot, partial(self._add, field.parent, field.step))
            pieces.vacancy(
                gui, box, self._name(field), words("form_choose" if field.required else "form_unset"), add, tip
            )
        else:
            for cell, place in zip(cells, split(box, len(cells) or 1), strict=False):
                clear = partial(self._change, cell.path, Field.cleared)
                draw_single(
                    gui, place, Control(cell, self._name(cell), tip, partial(self._put, cell.path), clear), self._asking
                )
        pieces.draw_tools(gui, rest, tools)

    def _part(self, column: _Column, field: Field) -> None:
        gui, naming, shape = column.gui, self._naming, field.form.shape
        inner = [each for each in field.children if not each.is_unset] if not isinstance(shape, Record) else []
        is_small = 0 < len(inner) <= _MOST_UNFOLDED and not any(map(is_part, inner))
        is_open = self._unfolded.get(field.path, is_small and not isinstance(field.step, int))
        is_list = not isinstance(shape, Record | OneWord)
        box = column.next()
        if column.rows.shows(box):
            tools = self._tools(field)
            if is_list and len(inner) < field.form.limits.get("max_length", len(inner) + 1):
                ask = partial(self._ask_for_entry, field)
                tools.insert(0, Tool(self._name(field, "add"), "plus", self.ui.words("form_add"), ask))
            box, rest = pieces.without_tools(box, tools)
            label = "" if isinstance(field.step, int) else naming.label(field)
            summary = "" if is_open and label else naming.summary(field)
            summary = summary or ("" if label and (inner or not is_list) else self.ui.words("form_nothing"))
            fold = partial(self._fold, field, is_open=is_open)
            state = None if is_list and not inner else is_open
            act = partial(self._ask_for_entry, field) if state is None else fold
            pieces.header(gui, box, self._name(field), label, summary, state, act, naming.help(field))
            pieces.draw_tools(gui, rest, tools)
        self._tell(column, field, deeper=not is_open)
        if is_open:
            top, indent = column.rows.y, _INDENT if column.rows.box.width - column.indent > _NARROWEST else 0
            self._inside(_Column(gui, column.rows, column.indent + indent), field, inner)
            pieces.rail(gui, box.x, top, column.rows.y - GAP, column.rows.box)
            self._tell(column, field, deeper=True)

    def _inside(self, column: _Column, field: Field, inner: list[Field]) -> None:
        if isinstance(field.form.shape, Record):
            self._record(column, field)
        elif isinstance(field.form.shape, OneWord):
            ask = partial(self._asking.value, field, field.form, partial(self._replace_word, field))
            shown = self._naming.label(inner[0]) if inner else self.ui.words("form_choose")
            pieces.word(column.gui, column.next(), self._name(field, "word"), shown, ask)
            for word in inner:
                self._record(column, word)
        else:
            for each in inner:
                self._field(column, each)

    def _replace_word(self, field: Field, word: dict[str, Any]) -> None:
        """An inherited word would be merged with it."""
        gone = [each.step for each in Field(field.slot, field.under, ABSENT, field.full_id).children]
        self._change(field.path, lambda now: now.set(dict.fromkeys(gone, "unset") | word))

    def _tools(self, field: Field) -> list[Tool | None]:
        """The buttons that end its row. The last one's place is kept, or a first change would shift the others."""
        path, is_item = field.path, isinstance(field.step, int)

        def tool(name: str, sign: str, act: Callable[..., None], *arguments: Any) -> Tool:
            return Tool(self._name(field, name), sign, self.ui.words(f"form_{name}"), partial(act, *arguments))

        def put(value: Any) -> None:
            self._change(path, lambda now: now.set(value))

        tools = [tool("way", "lines", self._asking.way, field, put)] if len(ways_of(field.slot)) > 1 else []
        if is_item and field.step and is_part(field):
            tools.append(tool("up", "up", self._reorder, field, Field.moved_up))
        has_usual = field.under is not ABSENT or (field.entry and field.entry.default is not None)
        if field.is_own and has_usual and not is_item:
            return [*tools, tool("reset", "undo", put, ABSENT)]
        remove = (self._reorder, field) if is_item else (self._change, path)
        return [*tools, tool("remove", "bin", *remove, Field.cleared) if can_be_spared(field) else None]
