"""Writes docs/reference/ from the schemas: a page for each kind, and one for each family of words."""

import re
from collections.abc import Iterator
from pathlib import Path

from ecs_village.app.content import KINDS
from ecs_village.packs.manifest import Manifest
from ecs_village.packs.manual import Entry, Slot, about, entries, holds, is_family, reached, scalar_of, short_entry
from ecs_village.packs.naming import Choice, File, Link
from ecs_village.packs.records import Record
from ecs_village.packs.schema import Kind, Schema
from ecs_village.packs.shapes import Either, Many, Row, Table
from ecs_village.packs.showing import flow
from ecs_village.packs.words import OneWord

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
SHARED = "shared"
_NOTE = "<!-- Written by `make reference`. Change the docstring under the field, not this page. -->"
_SCALARS = {
    "number": "number",
    "whole_number": "whole number",
    "truth": "yes or no",
    "duration": "time",
    "clock_time": "time of day",
    "text": "text",
}
_INDEX = """# Reference

Every field of every kind. [Packs](../packs.md) has the rules that they share: ids, values, `extends` and patches.

- A field in **bold** is needed, unless it is inherited.
- *Short form* names the field that a lone value fills, so `ward: 9` is `ward: {within: 9}`.
- A list of one may be written as its item. A time has a unit, as in `10s`. Lengths are metres and angles degrees.
- A *variable* is one of a [plan's](../villagers.md), such as `me` or `here`.
"""


class Reference:
    def __init__(self) -> None:
        self.kinds: dict[type[Schema], list[Kind]] = {}
        for kind in sorted(KINDS, key=lambda each: (not each.table, each.name)):
            self.kinds.setdefault(kind.schema, []).append(kind)
        self.families = sorted(filter(is_family, reached(self.kinds)), key=_title)
        self.roots = {
            Manifest: "pack",
            **{schema: kinds[0].table or kinds[0].name for schema, kinds in self.kinds.items()},
            **{family: _title(family).lower().replace(" ", "_") + "s" for family in self.families},
        }
        self.id_pages = {kind.name: self.roots[kind.schema] for kind in KINDS}
        self.homes: dict[type[Schema], tuple[str, str]] = {root: (page, "") for root, page in self.roots.items()}
        """The page and heading of each record. One that several pages need is written once, on a page of such."""
        for root, page in self.roots.items():
            for schema, heading in self._inside(root, "", {}).items():
                self.homes[schema] = (SHARED, _title(schema)) if schema in self.homes else (page, heading)
        taken: set[tuple[str, str]] = set()
        for schema, (page, heading) in self.homes.items():
            number = next(n for n in range(1, 99) if (page, _anchor(heading + f" {n}" * (n > 1))) not in taken)
            self.homes[schema] = page, heading + f" {number}" * (number > 1)
            taken.add((page, _anchor(self.homes[schema][1])))

    def pages(self) -> dict[str, str]:
        """By file name."""
        found = {"README": self._index()}
        for root, page in self.roots.items():
            found[page] = [*self._opening(root), *self._sections(page)]
        found[SHARED] = ["# Shared parts", "These are written the same way in several kinds.", *self._sections(SHARED)]
        return {f"{page}.md": "\n\n".join(filter(None, [_NOTE, *blocks])) + "\n" for page, blocks in found.items()}

    def _inside(self, schema: type[Schema], path: str, found: dict[type[Schema], str]) -> dict[type[Schema], str]:
        """Each record under a root, by the path at which it is first met."""
        if is_family(schema):
            inner = [(word.key, word) for word in holds(schema)]
        else:
            slots = ((key, slot) for key, entry in entries(schema).items() for slot in entry.slot.within())
            inner = [(key, slot.shape.schema) for key, slot in slots if isinstance(slot.shape, Record)]
        for key, held in inner:
            if held not in found and held not in self.roots:
                found[held] = f"`{path}{key}`"
                self._inside(held, f"{path}{key}.", found)
        return found

    def _index(self) -> list[str]:
        rows = ["| [pack.yaml](pack.md) | Who a pack is, and which others it needs. |"]
        for schema, kinds in self.kinds.items():
            folders = f"[{', '.join(f'{kind.name}/' for kind in kinds)}]({self.roots[schema]}.md)"
            rows.append(f"| {folders} | {_cell(re.split(r'(?<=[.]) ', about(schema))[0])} |")
        others = [f"[{_title(family)}s]({self.roots[family]}.md)" for family in self.families]
        inside = f"Written inside those: {', '.join(others)} and [shared parts]({SHARED}.md)."
        return [_INDEX.strip(), "\n".join(["| Where | Defines |", "|---|---|", *rows]), inside]

    def _opening(self, root: type[Schema]) -> list[str]:
        if root is Manifest:
            return ["# pack.yaml", self._table(root)]
        if is_family(root):
            words = ", ".join(self._link(word, f"`{word.key}`", self.roots[root]) for word in holds(root))
            how = "Each is written `name: value`, or as its bare name where no field is needed."
            return [f"# {_title(root)}s", how, words]
        kinds = self.kinds[root]
        folders = _listed([f"`{folder}/`" for kind in kinds for folder in (kind.name, *kind.also)])
        endings = _listed([f"`{ending}`" for kind in kinds for ending in kind.files])
        files = f" A {endings} file needs no definition." if endings else ""
        where = f"Defined in {folders}.{files}"
        return [f"# {self.roots[root].capitalize()}", f"{_summary(root)} {where}".strip(), self._table(root)]

    def _sections(self, page: str) -> Iterator[str]:
        here = [(heading, schema) for schema, (home, heading) in self.homes.items() if home == page and heading]
        for heading, schema in sorted(here, key=lambda each: each[0].strip("`").split(".")):
            yield from (f"{'###' if '.' in heading else '##'} {heading}", _summary(schema), self._table(schema))

    def _table(self, schema: type[Schema]) -> str:
        rows = [self._row(entry, self.homes[schema][0]) for entry in entries(schema).values()]
        return "\n".join(["| Field | Takes | Default | Meaning |", "|---|---|---|---|", *rows]) if rows else ""

    def _row(self, entry: Entry, page: str) -> str:
        key = f"**`{entry.key}`**" if entry.required else f"`{entry.key}`"
        default = "" if entry.default is None else f"`{flow(entry.default)}`"
        meaning = entry.doc or re.split(r"(?<=[.]) ", entry.meaning)[0]
        return "| " + " | ".join(map(_cell, (key, self._takes(entry.slot, page), default, meaning))) + " |"

    def _takes(self, slot: Slot, page: str) -> str:
        shape, parts = slot.shape, [self._takes(part, page) for part in slot.parts]
        if isinstance(shape, Either):
            return " or ".join(dict.fromkeys(parts))
        if isinstance(shape, Record):
            return self._link(shape.schema, "fields", page)
        if isinstance(shape, OneWord):
            return self._link(shape.family, _title(shape.family).lower(), page)
        if isinstance(shape, Row):
            return f"{len(parts)} × ({parts[0]})" if len(set(parts)) == 1 else f"({'; '.join(parts)})"
        if isinstance(shape, Many | Table):
            count = _span(slot.limits.get("min_length"), slot.limits.get("max_length"))
            item = f"({parts[-1]})" if " or " in parts[-1] else parts[-1]
            what = f"list of {item}" if isinstance(shape, Many) else f"map of {parts[0]} to {item}"
            return f"{what}, {count} entries" if count else what
        if isinstance(shape, Link):
            return f"[{shape.kind}]({self.id_pages.get(shape.kind, shape.kind)}.md) id"
        if isinstance(shape, Choice):
            return _listed([f"`{option}`" for option in shape.options])
        if isinstance(shape, File):
            return shape.wanted.removeprefix("a ")
        return " ".join(filter(None, (_SCALARS[scalar_of(shape)], _bounds(slot))))

    def _link(self, schema: type[Schema], text: str, page: str) -> str:
        home, heading = self.homes[schema]
        target = ("" if home == page and heading else f"{home}.md") + (f"#{_anchor(heading)}" if heading else "")
        return f"[{text}]({target})"


def _bounds(slot: Slot) -> str:
    limits, unit = slot.limits, "s" * (scalar_of(slot.shape) == "duration")
    if "max_length" in limits:
        return f"of up to {limits['max_length']} characters"
    told = {name: f"{value:,}{unit}" for name, value in limits.items()}
    if unit and limits.get("ge") == 0:
        del told["ge"]
    if "gt" not in told and "lt" not in told:
        return _span(told.get("ge"), told.get("le"))
    signs = {"gt": ">", "ge": "≥", "lt": "<", "le": "≤"}
    return ", ".join(f"{sign} {told[name]}" for name, sign in signs.items() if name in told)


def _span(least: object, most: object) -> str:
    if least is not None and most is not None:
        return f"{least} to {most}"
    return f"≥ {least}" if least is not None else f"≤ {most}" if most is not None else ""


def _summary(schema: type[Schema]) -> str:
    short, needs = short_entry(schema), [f"`{key}`" for key in getattr(schema, "needs", ())]
    told = (
        about(schema),
        short and f"Short form: `{short.key}`.",
        needs and f"The thing also needs {' and '.join(needs)}.",
    )
    return " ".join(filter(None, told))


def _title(schema: type[Schema]) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", schema.__name__.lstrip("_")).capitalize()


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _listed(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _cell(text: str) -> str:
    return text.replace("|", r"\|")


def main() -> None:
    pages = Reference().pages()
    FOLDER.mkdir(exist_ok=True)
    for stale in FOLDER.glob("*.md"):
        if stale.name not in pages:
            stale.unlink()
    for name, text in pages.items():
        (FOLDER / name).write_text(text, "utf-8", newline="\n")
    print(f"Wrote {len(pages)} pages in {FOLDER}")


if __name__ == "__main__":
    main()
