"""How a save's packs differ from those that are loaded, and what that does to its world."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from ecs_village.packs.content import Content
from ecs_village.saves.header import Header
from ecs_village.saves.savefile import Save, names_in, resume_and_tell
from ecs_village.sim.game import Game

Counted = tuple[tuple[str, int], ...]
"""Names, and how many of each."""


@dataclass(frozen=True, slots=True)
class Differences:
    """Packs go by their names. False if there is nothing worth telling."""

    added: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    asleep: Counted = ()
    """What goes to sleep now; not what was asleep already."""
    awake: Counted = ()

    def __bool__(self) -> bool:
        return any((self.added, self.changed, self.missing, self.asleep, self.awake))


def pack_differences(header: Header, content: Content, *, with_base: bool = False) -> Differences:
    """From the header alone. The base, which is the first pack, changes with every update of the game."""
    saved, loaded = {pack.id: pack for pack in header.packs}, {pack.id: pack for pack in content.packs}
    compared = content.packs_of_rules[0 if with_base else 1 :]
    return Differences(
        added=tuple(pack.name for pack in content.packs_of_rules if pack.id not in saved),
        changed=tuple(pack.name for pack in compared if pack.id in saved and saved[pack.id].digest != pack.digest),
        missing=tuple(pack.name for pack in header.packs if pack.id not in loaded),
    )


def open_save(path: Path, save: Save, content: Content) -> tuple[Game, Differences]:
    game, adapted = resume_and_tell(path, save, content)
    if adapted is None:
        return game, Differences()
    names = {**save.header.names, **names_in(content)}

    def named(counts: Counter[str]) -> Counted:
        total: Counter[str] = Counter()
        for full_id, count in counts.items():
            total[names.get(full_id) or full_id.partition(":")[2].replace("_", " ").capitalize()] += count
        return tuple(total.items())

    packs = pack_differences(save.header, content, with_base=bool(adapted.asleep))
    return game, replace(packs, asleep=named(adapted.asleep), awake=named(adapted.awake))


def differences(save: Save, content: Content) -> Differences:
    """It opens the save to find out, so whoever also wants the game calls `open_save`."""
    return open_save(Path("The save"), save, content)[1]
