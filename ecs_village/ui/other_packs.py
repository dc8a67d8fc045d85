"""Telling the player that a save was made with other packs."""

from collections.abc import Callable, Sequence

from ecs_village.saves.differences import Counted, Differences
from ecs_village.ui.choices import Choice, Choices, message
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Words

_ROOM = 110
"""Letters in one list, so that every line fits in the dialog."""


def _listed(words: Words, names: Sequence[str], room: int | None) -> str:
    shown = len(names)
    while room and shown > 1 and len(", ".join(names[:shown])) > room:
        shown -= 1
    listed = ", ".join(names[:shown])
    return listed if shown == len(names) else words("other_packs_more", list=listed, count=len(names) - shown)


def _counted(words: Words, counts: Counted) -> list[str]:
    return [name if count == 1 else words("other_packs_count", name=name, count=count) for name, count in counts]


def difference_lines(words: Words, differences: Differences, *, in_full: bool = False) -> list[str]:
    lists = {
        "other_packs_missing": differences.missing,
        "other_packs_changed": differences.changed,
        "other_packs_added": differences.added,
        "other_packs_asleep": _counted(words, differences.asleep),
        "other_packs_awake": _counted(words, differences.awake),
    }
    room = None if in_full else _ROOM
    return [words(key, list=_listed(words, names, room)) for key, names in lists.items() if names]


def other_packs_dialog(ui: Interface, differences: Differences, go_on: Callable[[], None]) -> Choices:
    words = ui.words
    comfort = words("other_packs_kept" if differences.asleep else "other_packs_unharmed")
    text = "\n".join([*difference_lines(words, differences), comfort])
    choices = Choice(words("other_packs_open"), go_on), Choice(words("cancel"), lambda: None)
    return message(ui, words("other_packs_title"), text, *choices)
