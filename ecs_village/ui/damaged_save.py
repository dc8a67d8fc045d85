"""Telling the player that a save is damaged, and offering the nearest whole one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ecs_village.saves.fallbacks import Fallbacks
from ecs_village.ui.choices import Choice, Choices, message
from ecs_village.ui.save_screens import saved_when, slot_label, slot_summary
from ecs_village.ui.screen import Interface


def damaged_save_dialog(
    ui: Interface, damaged: Path, fallbacks: Fallbacks, load: Callable[[Path], None], *, tried: bool
) -> Choices:
    """`tried` if the file was read whole and only its world failed, which may be no fault of the file's."""
    words = ui.words
    offers = [
        Choice(
            slot_label(words, header),
            partial(load, slot.path),
            words(
                "damaged_offer",
                about=slot_summary(words, header),
                when=saved_when(header),
            ),
        )
        for slot in fallbacks.slots
        if (header := slot.header)
    ]
    advice = "damaged_nothing" if not offers else "damaged_same_game" if fallbacks.same_game else "damaged_any_game"
    text = f"{words('damaged_or_fault' if tried else 'damaged_about', file=damaged.name)}\n{words(advice)}"
    choices = [*offers, Choice(words("cancel"), lambda: None)] if offers else []
    return message(ui, words("not_loaded_title"), text, *choices)
