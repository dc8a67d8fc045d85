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


def _delete(ui: Interface, slot: Slot) -> None:
    words, file = ui.words, slot.path.name
    try:
        trouble = "" if ui.host.delete(slot) else words("not_deleted_changed", file=file)
    except OSError as error:
        trouble = words("not_deleted", file=file, trouble=error.strerror or error, folder=slot.path.parent)
    for screen in ui.screens:
        screen.saves_changed()
    if trouble:
        ui.host.cue("denied")
        ui.open(message(ui, words("not_deleted_title"), trouble))
    else:
        ui.notices.post(words("save_deleted"))


def _ask_to_delete(ui: Interface, slot: Slot) -> None:
    words, which = ui.words, slot.path.name
    if header := slot.header:
        label, about = slot_label(words, header), slot_summary(words, header)
        which = words("delete_save_which", name=label, about=about, when=saved_when(header))
    keep, delete = Choice(words("keep_it"), lambda: None), Choice(words("delete_save"), partial(_delete, ui, slot))
    ui.open(message(ui, words("delete_save_title"), f"{which}\n{words('delete_save_about')}", keep, delete))


def _load_entry(ui: Interface, slot: Slot) -> Entry:
    entry = _entry(ui, slot, Button(ui.words("load"), partial(ui.host.load, slot)))
    return replace(entry, extra=Button(ui.words("delete_save"), partial(_ask_to_delete, ui, slot)))


class _LoadDialog(Dialog):
    def __init__(self, ui: Interface) -> None:
        self._entries: list[Entry] = []
        super().__init__(ui, ui.words("load"), lambda: [Tab("", self._entries, ui.words("nothing_saved"))], pauses=True)
        self.saves_changed()

    def saves_changed(self) -> None:
        self._entries = [_load_entry(self.ui, slot) for slot in self.ui.host.slots()]
        self.refresh()


@reopens
def load_dialog(ui: Interface) -> Dialog:
    return _LoadDialog(ui)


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
