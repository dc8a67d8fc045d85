"""What to offer in place of a damaged save."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ecs_village.core.errors import BadInput
from ecs_village.saves.files import opening_of
from ecs_village.saves.savefile import read_header, read_save
from ecs_village.saves.slots import Slot, slots_in


@dataclass(frozen=True, slots=True)
class Fallbacks:
    slots: tuple[Slot, ...] = ()
    """The newest whole autosave, and then any newer save that the player made."""
    same_game: bool = True
    """False if nothing tells which game the damaged save was of, so that these are the newest of any."""


def lineage_of(path: Path) -> str | None:
    """From an autosave's name, or the header, or whatever is left of that."""
    if named := re.fullmatch(r"(?:auto|quit)-([0-9a-f]{1,16})(?:-\d+)?", path.stem):
        return named[1]
    with suppress(BadInput):
        return read_header(path).lineage
    found = re.search(rb'"lineage": ?"([0-9a-f]{1,16})"', opening_of(path))
    return found[1].decode() if found else None


def fallbacks(path: Path, saves: Path, refused: Collection[Path] = ()) -> Fallbacks:
    """From the player's folder of saves and the file's own. It reads whole saves, so it belongs on a thread."""
    lineage, own = lineage_of(path), path.resolve().parent
    if lineage is None and own != saves.resolve():
        return Fallbacks()
    listed = [(slot.header, slot) for folder in {own, saves.resolve()} for slot in slots_in(folder) if slot.header]
    passed_over = {each.resolve() for each in (path, *refused)}
    found: list[Slot] = []
    for header, slot in sorted(listed, key=lambda pair: pair[0].saved_at, reverse=True):
        automatic = header.occasion in ("auto", "quit")
        if lineage in (None, header.lineage) and slot.path not in passed_over and (automatic or not found):
            with suppress(BadInput):
                read_save(slot.path)
                found.insert(0, slot)
                if automatic:
                    break
    return Fallbacks(tuple(found), lineage is not None)


def to_continue(slots: Sequence[Slot]) -> Slot | None:
    """The last one written, even if it is damaged, as long as there is an autosave that may stand in for it."""
    readable = [(slot.header, slot) for slot in slots if slot.header]
    if not readable:
        return None
    newest, lineages = readable[0][1], {None, *(header.lineage for header, _ in readable)}
    if not any(header.occasion in ("auto", "quit") for header, _ in readable):
        return newest
    damaged = (slot for slot in slots if slot.damaged and lineage_of(slot.path) in lineages)
    return max([newest, *damaged], key=_written_at)


def newly_unreadable(slots: Sequence[Slot]) -> list[Slot]:
    """Only the player removes such a file, so it stops being news once the player has saved again."""
    last_saved = max((_written_at(slot) for slot in slots if slot.header), default=0.0)
    return [slot for slot in slots if slot.trouble and _written_at(slot) >= last_saved]


def _written_at(slot: Slot) -> float:
    with suppress(OSError):
        return slot.path.stat().st_mtime
    return 0.0
