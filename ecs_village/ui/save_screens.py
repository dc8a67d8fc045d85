"""Saving and loading."""

from dataclasses import replace
from functools import partial

from ecs_village.saves.differences import pack_differences
from ecs_village.saves.header import Header
from ecs_village.saves.slots import Slot
from ecs_village.sim.daylight import clock
from ecs_village.sim.things import Thing
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.directions import clock_words
from ecs_village.ui.other_packs import difference_lines
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Words
from ecs_village.ui.typing_screen import TypingScreen


def slot_summary(words: Words, header: Header) -> str:
    day = clock(header.days)[0]
    return words("village_day", village=header.village, day=day) if header.village else words("day", day=day)


def slot_label(words: Words, header: Header) -> str:
    return header.name or words(f"slot_{header.occasion}")


def saved_when(header: Header) -> str:
    return header.saved_at.astimezone().strftime("%Y-%m-%d %H:%M")


def _entry(ui: Interface, slot: Slot, choose: Button) -> Entry:
    words, header = ui.words, slot.header
    if slot.damaged:
        about = words("damaged_about", file=slot.path.name)
        detail = Detail(slot.path.stem, words("damaged_slot_about"), footnote=about, warning=True)
        look = replace(choose, label=words("damaged_look"))
        return Entry(slot.path.stem, lambda: detail, words("damaged_note"), choose=look, marked=True)
    if header is None:
        detail = Detail(slot.path.stem, footnote=slot.trouble or "", warning=True)
        return Entry(slot.path.stem, lambda: detail, words("cannot_open"), enabled=False)
    renamed = {old: new for pack in ui.content.packs for old, new in pack.renamed.items()}
    things, built = ui.content.all(Thing), header.newest_building or ""
    newest = things.get(built) or things.get(renamed.get(built, ""))
    detail = Detail(
        header.village or words("no_village_yet"),
        words("save_about", clock=clock_words(words, header.days), count=header.buildings),
        newest.model if newest else None,
        footnote=words("saved_at", when=saved_when(header)),
    )
    if header.occasion == "emergency":
        detail = replace(detail, footnote=f"{words('slot_emergency_about')}\n{detail.footnote}")
    if differences := pack_differences(header, ui.content):
        detail = replace(detail, footnote="\n".join(difference_lines(words, differences)), warning=True)
    label = slot_label(words, header)
    return Entry(label, lambda: detail, slot_summary(words, header), choose=choose, marked=bool(differences))


@reopens
def load_dialog(ui: Interface) -> Dialog:
    words = ui.words
    entries = [_entry(ui, slot, Button(words("load"), partial(ui.host.load, slot))) for slot in ui.host.slots()]
    return Dialog(ui, words("load"), lambda: [Tab("", entries, words("nothing_saved"))], pauses=True)


@reopens
def save_dialog(ui: Interface) -> Dialog:
    words = ui.words
    named = [(slot, slot.header.name) for slot in ui.host.slots() if slot.header and slot.header.name]
    taken = {name.casefold() for _, name in named}

    def write(name: str | None) -> None:
        dialog.close()
        if name is None:
            ui.host.quick_save()
        else:
            ui.host.save_as(name)

    def save_as(name: str) -> None:
        if name.casefold() in taken:
            keep, overwrite = Choice(words("keep_it"), lambda: None), Choice(words("replace"), partial(write, name))
            ui.open(message(ui, words("replace_title"), words("replace_about", name=name), keep, overwrite))
        else:
            write(name)

    def ask_name() -> None:
        names = (words("save_name", number=number) for number in range(1, len(taken) + 2))
        suggested = next((name for name in names if name.casefold() not in taken), "")
        ui.open(TypingScreen(ui, words("name_this_save"), suggested, save_as))

    def fixed(key: str, choose: Button) -> Entry:
        return Entry(words(key), lambda: Detail(words(key), words(f"{key}_about")), choose=choose)

    entries = [
        fixed("new_save", Button(words("name_it"), ask_name)),
        fixed("slot_quick", Button(words("save"), partial(write, None))),
        *(_entry(ui, slot, Button(words("replace"), partial(save_as, name))) for slot, name in named),
    ]
    dialog = Dialog(ui, words("save"), lambda: [Tab("", entries)], pauses=True)
    return dialog
