"""Tells the player, on screen, what a fault left and where."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ecs_village.app.rescue import Remains
from ecs_village.saves.slots import Slot
from ecs_village.ui.actions import Action
from ecs_village.ui.choices import Choice, Choices
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Words

_DEAF_S = 0.5
"""Buttons that were meant for the game are still arriving."""


class FaultMessage(Choices):
    def __init__(self, ui: Interface, remains: Remains, home: Path, read: Callable[[], None]) -> None:
        words, self._read = ui.words, read
        slot = next(
            (each for each in ui.host.slots() if each.header and each.path.name == Path(remains.save).name), None
        )
        folder = Path(remains.edits or remains.log).parent
        choices = [Choice(words("ok"), self.close)]
        if slot:
            choices.insert(0, Choice(words("fault_carry_on"), partial(self._load, slot)))
        elif remains.edits or remains.log:
            choices.append(Choice(words("pack_open_folder"), partial(ui.host.shelving.open_folder, folder)))
        super().__init__(ui, words("fault_title"), choices, _text(words, remains, home.absolute()))
        ui.host.cue("denied")

    def handle(self, action: Action) -> None:
        if self.age_s >= _DEAF_S:
            super().handle(action)

    def _load(self, slot: Slot) -> None:
        self.close()
        self.ui.host.load(slot)

    def close(self) -> None:
        super().close()
        self._read()


def _text(words: Words, remains: Remains, home: Path) -> str:
    sentences = {
        "fault_about": True,
        "fault_saved": remains.save and not remains.seconds_lost,
        "fault_saved_before": remains.save and remains.seconds_lost,
        "fault_may_recur": not remains.plays_on,
        "fault_lost_game": remains.lost_game,
        "fault_edits_kept": remains.edits,
        "fault_lost_edits": remains.lost_edits,
        "fault_ride_kept": remains.ride_kept,
    }
    lines = [" ".join(words(key, seconds=remains.seconds_lost) for key, applies in sentences.items() if applies)]
    files = {"fault_save": remains.save, "fault_edits": remains.edits}
    files |= {"fault_log": remains.log, "fault_replay": remains.replay}
    if paths := {key: Path(path) for key, path in files.items() if path}:
        # With a home that cannot be written, they share a temporary folder.
        first = next(iter(paths.values()))
        folder = home if first.is_relative_to(home) else first.parent
        lines += ["", words("fault_folder", folder=folder)]
        lines += [
            words(key, file=path.relative_to(folder) if path.is_relative_to(folder) else path)
            for key, path in paths.items()
        ]
    return "\n".join(lines)
