"""What a form calls fields, values and ids, and the lists that it offers."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ecs_village.art import kinds as art
from ecs_village.art.palette import HEX, Swatch
from ecs_village.packs.manual import Slot, about, scalar_of
from ecs_village.packs.naming import Choice, Link
from ecs_village.packs.records import Record
from ecs_village.packs.scalars import Mismatch, truth
from ecs_village.packs.schema import PATCHED_BY_DEFAULT, Schema
from ecs_village.packs.shapes import Keyed, Many, Row, Single, Table
from ecs_village.packs.words import OneWord
from ecs_village.sim import kinds as sim
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Text
from ecs_village.workbench.documents.values import spelt
from ecs_village.workbench.forms.fields import Field
from ecs_village.workbench.widgets import Item

_SCHEMAS = {kind.name: kind.schema for kind in (*sim.KINDS, *art.KINDS)} | {PATCHED_BY_DEFAULT: Thing}
_UNITS = {"_m": "m", "_s": "s", "_kmh": "km/h", "_deg": "°", "_hz": "Hz", "_w": "W", "_kg": "kg", "_rpm": "rpm"}
_MOST_SUMMED = 4


def readable(name: object) -> str:
    words = spelt(name).replace("_", " ")
    return words[:1].upper() + words[1:]


def unit_of(key: str) -> str:
    return "°" if key == "facing" else next((unit for ending, unit in _UNITS.items() if key.endswith(ending)), "")


def is_on(value: object) -> bool:
    with suppress(Mismatch):
        return truth(spelt(value))
    return False


class Naming:
    def __init__(self, ui: Interface) -> None:
        self.ui = ui

    def full_id(self, kind: str, name: str) -> str:
        """Later packs come first, as they do for the pack that is being written."""
        name, schema = name.lower(), _SCHEMAS.get(kind, Text)
        table = self.ui.content.tables.get(schema, {})
        return next((each for pack in self.ui.content.packs[::-1] if (each := f"{pack.id}:{name}") in table), name)

    def written_id(self, kind: str, full_id: str) -> str:
        """Bare, if it is the base's and nothing else has its name."""
        owner, _, name = full_id.partition(":")
        return name if owner == self.ui.content.packs[0].id and self.full_id(kind, name) == full_id else full_id

    def ids(self, kind: str) -> list[str]:
        content = self.ui.content
        return list(content.all(Thing) if kind == PATCHED_BY_DEFAULT else content.kinds.get(kind, ()))

    def item(self, kind: str, name: str) -> Item:
        content, full_id = self.ui.content, self.full_id(kind, name)
        owner, _, bare = full_id.rpartition(":")
        found: Schema | None = content.tables.get(_SCHEMAS.get(kind, Text), {}).get(full_id)
        code = found.hex if isinstance(found, Swatch) else name
        red, green, blue = bytes.fromhex(code[1:]) if re.fullmatch(HEX, code) else (-1, 0, 0)
        return Item(
            full_id,
            getattr(found, "name", "") or readable(bare) if found else name,
            found.pictured_by if isinstance(found, Thing) else full_id if found and kind == "models" else "",
            note=next((pack.name for pack in content.packs[1:] if pack.id == owner), ""),
            color=None if red < 0 else (red / 255, green / 255, blue / 255, theme.WHITE[3]),
            about=getattr(found, "description", ""),
        )

    def items(self, shape: Link | Choice | OneWord) -> list[Item]:
        if isinstance(shape, Link):
            return sorted((self.item(shape.kind, each) for each in self.ids(shape.kind)), key=lambda item: item.label)
        if isinstance(shape, OneWord):
            return [Item(key, readable(key), about=about(word)) for key, word in sorted(shape.family.words.items())]
        return [Item(word, readable(word)) for word in shape.options]

    def tags(self) -> list[str]:
        return sorted({tag for thing in self.ui.content.all(Thing).values() for tag in thing.tags})

    def label(self, field: Field) -> str:
        """A text called `field_` and the key stands in for a key that says too little."""
        if field.entry:
            key = field.entry.key
            if self.ui.content.find(Text, f"field_{key}"):
                return self.ui.words(f"field_{key}")
            return readable(next((key.removesuffix(ending) for ending in _UNITS if key.endswith(ending)), key))
        outer = field.parent.form.shape if field.parent else None
        if isinstance(outer, Table) and isinstance(outer.keys, Link):
            return self.item(outer.keys.kind, spelt(field.step)).label
        return self.label(field.parent) if field.parent and isinstance(field.step, int) else readable(field.step)

    def shown(self, field: Field) -> str:
        """One value."""
        shape = field.form.shape
        if isinstance(shape, Link):
            return self.item(shape.kind, spelt(field.value)).label
        return readable(field.value) if isinstance(shape, Choice) else spelt(field.value)

    def summary(self, field: Field) -> str:
        """For a folded part: the first few things in it."""
        parts = []
        for part in self._parts(field):
            parts.append(part)
            if len(parts) == _MOST_SUMMED:
                break
        return ", ".join(parts)

    def _parts(self, field: Field) -> Iterator[str]:
        shape = field.form.shape
        if isinstance(shape, Single):
            if scalar_of(shape) != "truth":
                yield self.shown(field)
            elif is_on(field.value):
                yield self.label(field)
        elif isinstance(shape, Row):
            yield "(" + ", ".join(part for each in field.children for part in self._parts(each)) + ")"
        for each in field.children if isinstance(shape, Keyed | Many) else ():
            if not each.is_written or each.value is None:
                continue
            is_number = scalar_of(each.form.shape) in ("number", "whole_number")
            if isinstance(shape, OneWord):
                yield f"{self.label(each)} {self.summary(each)}".strip()
            elif isinstance(shape, Table) or (isinstance(shape, Record) and is_number):
                yield self.label(each) + f" {self.shown(each)}" * is_number
            else:
                yield from self._parts(each)

    def help(self, field: Field) -> str:
        if field.entry:
            return field.entry.meaning.replace("`", "")
        shape = field.form.shape
        if isinstance(shape, OneWord) and field.children:
            return self.help(field.children[0])
        own = about(shape.schema).replace("`", "") if isinstance(shape, Record) else ""
        return own or (self.help(field.parent) if field.parent and field.parent.parent else "")

    def way(self, slot: Slot) -> str:
        """One of the ways in which a union can be written."""
        shape, words = slot.shape, self.ui.words
        if isinstance(shape, Row):
            return words("form_way_row", count=len(shape.items))
        if isinstance(shape, Link | Choice):
            return words("form_way_choice")
        if isinstance(shape, Single):
            return words(f"form_way_{scalar_of(shape).removeprefix('whole_')}")
        return words("form_way_list" if isinstance(shape, Many) else "form_way_map")
