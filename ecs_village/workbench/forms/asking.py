"""The pop-ups by which a form gets a value: an id, a word, a new item or a new key."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ecs_village.art.palette import HEX
from ecs_village.packs.manual import Slot, entries, scalar_of
from ecs_village.packs.records import Record
from ecs_village.packs.scalars import Mismatch
from ecs_village.packs.shapes import Choice, Link, Single
from ecs_village.packs.words import OneWord
from ecs_village.workbench.documents.values import spelt
from ecs_village.workbench.forms.fields import Field, form_of, word_slot
from ecs_village.workbench.forms.naming import Naming, readable
from ecs_village.workbench.forms.starting import starter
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
