"""The pop-ups by which a form gets a value: an id, a word, a new item or a new key."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ecs_village.art.palette import HEX
from ecs_village.packs.manual import Slot, entries, scalar_of
from ecs_village.packs.naming import Choice, Link
from ecs_village.packs.records import Record
from ecs_village.packs.scalars import Mismatch
from ecs_village.packs.shapes import Either, Many, Row, Single
from ecs_village.packs.words import OneWord
from ecs_village.workbench.documents.values import spelt
from ecs_village.workbench.forms.fields import Field, form_of, word_slot
from ecs_village.workbench.forms.naming import Naming, readable
from ecs_village.workbench.forms.starting import starter
from ecs_village.workbench.forms.suggesting import elsewhere, near
from ecs_village.workbench.widgets import Item, ask_text, pick

_NOTHING, _OTHER = " nothing", " other"
Take = Callable[[Any], None]


class Asking:
    def __init__(self, naming: Naming, options: Callable[[], Mapping[str, Sequence[str]]]) -> None:
        self.naming, self.ui, self._options = naming, naming.ui, options

    def offered(self, key: str) -> Sequence[str] | None:
        """For a field of plain text."""
        return self._options().get(key, self.naming.tags() if key in ("tag", "tags") else None)

    def lists(self, slot: Slot, key: str) -> bool:
        """Whether its value is picked."""
        shape = slot.shape
        is_text = isinstance(shape, Single) and scalar_of(shape) == "text"
        return isinstance(shape, Link | Choice | OneWord) or (
            is_text and (key in self._options() or key in ("tag", "tags"))
        )

    def value(
        self,
        field: Field,
        slot: Slot,
        take: Take,
        *,
        clear: Callable[[], None] | None = None,
        chosen: object = None,
        but: Sequence[str] = (),
        title: str = "",
    ) -> None:
        """From a list. `clear` adds a line for nothing."""
        shape, words, naming = slot.shape, self.ui.words, self.naming
        title, is_color = title or naming.label(field), isinstance(shape, Link) and shape.literal is not None
        if isinstance(shape, Link | Choice | OneWord):
            items = naming.items(shape)
        else:
            items = [Item(each, readable(each)) for each in self.offered(field.key) or ()]
        items = [item for item in items if item.id not in but]
        if is_color or not isinstance(shape, Link | Choice | OneWord):
            items.append(Item(_OTHER, words("form_other_color" if is_color else "form_other"), sign="plus"))
        if clear:
            items.insert(0, Item(_NOTHING, words("form_nothing"), sign="cross"))

        def choose(item: str) -> None:
            if item == _NOTHING and clear:
                clear()
            elif item == _OTHER:
                self.typed(slot, words("form_color_code") if is_color else title, take, chosen)
            elif isinstance(shape, OneWord):
                take({item: starter(naming, word_slot(shape, item), readable(item))})
            else:
                take(naming.written_id(shape.kind, item) if isinstance(shape, Link) else item)

        marked = naming.full_id(shape.kind, spelt(chosen)) if isinstance(shape, Link) else spelt(chosen)
        pick(self.ui, title, items, choose, marked)

    def suggest(self, field: Field, take: Take) -> None:
        content, words = self.ui.content, self.ui.words
        groups = dict.fromkeys(near(content, field), words("form_near"))
        groups |= {name: words("form_elsewhere") for name in elsewhere(content, field) if name not in groups}
        items = [Item(name, name, group=group) for name, group in groups.items()]
        pick(self.ui, self.naming.label(field), items, take, spelt(field.value))

    def typed(self, slot: Slot, title: str, take: Take, now: object = None) -> None:
        shape = slot.shape

        def check(text: str) -> None:
            text = text.strip()
            try:
                if isinstance(shape, Link):
                    text = f"#{text}" if re.fullmatch(HEX, f"#{text}") else text
                    if not (shape.literal and shape.literal.fullmatch(text)):
                        raise Mismatch(self.ui.words("form_color_code"), text)
                elif isinstance(shape, Single):
                    shape.convert(text)
            except Mismatch as error:
                self.ui.notices.post(readable(error), good=False)
                self.ui.host.cue("denied")
            else:
                if text:
                    take(text)

        ask_text(self.ui, title, now if isinstance(now, str) and now.startswith("#") else "", check)

    def new(self, field: Field, slot: Slot, take: Take) -> None:
        """Something to put there. What cannot be guessed, such as which thing, is asked first."""
        slot, label = form_of(slot, None), self.naming.label(field)
        shape = slot.shape
        if self.lists(slot, field.key):
            self.value(field, slot, take)
            return
        fresh = starter(self.naming, slot, label)
        needed = [each for each in entries(shape.schema).values() if each.required] if isinstance(shape, Record) else []
        if link := next((each for each in needed if isinstance(each.slot.shape, Link)), None):
            title = f"{label}: {readable(link.key)}"
            self.value(field, link.slot, lambda name: take({**fresh, link.key: name}), title=title)
        else:
            take(fresh)

    def new_key(self, table: Field, take: Take) -> None:
        keys = table.form.parts[0]
        taken = [table.same_key(each.step) for each in table.children if each.is_written]

        def check(key: str) -> None:
            if table.same_key(key) in taken:
                self.ui.notices.post(self.ui.words("form_taken", text=key), good=False)
            else:
                take(key.lower())

        if self.lists(keys, table.key):
            self.value(table, keys, check, but=taken)
        else:
            title = self.ui.words("form_new_key", label=self.naming.label(table), way=self.naming.way(keys))
            self.typed(keys, title, check)

    def way(self, field: Field, take: Take) -> None:
        """Another member of its union, keeping the value where that makes sense."""
        ways = ways_of(field.slot)

        def choose(index: str) -> None:
            slot, kept = ways[int(index)], field.children[0].value if field.children else field.value
            fresh = starter(self.naming, slot)
            if slot is field.form:
                return
            if isinstance(slot.shape, Row | Many) and kept is not None and _alike(slot.parts[0], field.form):
                fresh = [kept] * len(slot.parts)
            elif field.children and _alike(field.form.parts[0], slot):
                fresh = kept
            take(fresh)

        items = [Item(str(index), self.naming.way(slot)) for index, slot in enumerate(ways)]
        now = next((str(index) for index, slot in enumerate(ways) if slot is field.form), "0")
        pick(self.ui, self.naming.label(field), items, choose, now)


def _alike(inner: Slot, single: Slot) -> bool:
    return isinstance(single.shape, Single) and single.shape.wanted in inner.shape.wanted


def ways_of(slot: Slot) -> list[Slot]:
    parts = slot.parts if isinstance(slot.shape, Either) else ()
    return [each for each in parts if not (takes_formulas(slot) and each.shape.wanted == "text")]


def takes_formulas(slot: Slot) -> bool:
    """A number or text, which one field of text serves."""
    sorts = {scalar_of(part.shape) for part in slot.parts if type(part.shape) is Single}
    return isinstance(slot.shape, Either) and "text" in sorts and bool(sorts & {"number", "whole_number"})
