"""The settings dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from ecs_village.sim.fighting.danger import Difficulty, default_difficulty, difficulty_id
from ecs_village.ui.controls_screen import bindings_dialog, confirm_reset
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.input_names import Device
from ecs_village.ui.play import Play
from ecs_village.ui.presets import SECTIONS, Assists, Preset, preset_id
from ecs_village.ui.presets_screen import presets_dialog
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import stepped

_Value = str | int | bool
_SWITCH, _PERCENT = (False, True), range(0, 101, 10)

_PAGES: dict[str, dict[str, Sequence[_Value]]] = {
    "game": {
        "quality": ("auto", "low", "medium", "high"),
        "fullscreen": _SWITCH,
        "interface_scale": range(70, 151, 10),
        "reduced_motion": _SWITCH,
        "autosave_minutes": (0, 1, 3, 5, 10, 20),
        "debug_view": _SWITCH,
    },
    "sound": dict.fromkeys(("volume", "effects_volume", "ambience_volume", "music_volume"), _PERCENT),
    "controls": {
        "look_speed": range(20, 301, 20),
        "invert_look": _SWITCH,
        "dead_zone": range(0, 61, 5),
        "rumble": _SWITCH,
    },
    "assists": dict.fromkeys((*Assists.model_fields, "guidance"), _SWITCH),
}


@reopens
def settings_dialog(ui: Interface, play: Play | None = None) -> Dialog:
    def tabs() -> list[Tab]:
        pages = {page: [_setting(ui, *pair) for pair in settings.items()] for page, settings in _PAGES.items()}
        pages["controls"][:0] = _controls(ui)
        pages["wilds"] = _difficulties(ui, play)
        return [Tab(ui.words(f"settings_{page}"), entries) for page, entries in pages.items()]

    return Dialog(ui, ui.words("settings"), tabs, pauses=True)


def _setting(ui: Interface, name: str, values: Sequence[_Value]) -> Entry:
    words, value = ui.words, getattr(ui.host.settings, name)

    def adjust(step: int) -> None:
        if isinstance(value, bool | str):
            new = values[(values.index(value) + step) % len(values)]
        else:  # the file may hold a number between two steps
            new = stepped(value, step, [int(each) for each in values])
        ui.host.change_settings(ui.host.settings.model_copy(update={name: new}))

    if isinstance(value, bool):
        shown = words("on" if value else "off")
    elif isinstance(value, str):
        shown = words(f"{name}_{value}")
    elif name.endswith("_minutes"):
        shown = words("minutes", count=value) if value else words("off")
    else:
        shown = words("percent", count=value)
    label = words(f"setting_{name}")
    return Entry(label, lambda: Detail(label, words(f"setting_{name}_about")), shown, adjust=adjust)


def _difficulties(ui: Interface, play: Play | None) -> list[Entry]:
    """The HUD hands the choice on to the game."""
    content, chosen = ui.content, ui.host.settings.difficulty
    usual = difficulty_id(play.world) if play else default_difficulty(content)
    current = (chosen and content.find(Difficulty, chosen)) or usual

    def choose(full_id: str) -> None:
        ui.host.change_settings(ui.host.settings.model_copy(update={"difficulty": full_id}))

    return [
        Entry(
            level.name,
            partial(Detail, level.name, level.description, footnote=ui.words("difficulty_about")),
            ui.words("controls_in_use") if full_id == current else "",
            choose=Button(ui.words("select"), partial(choose, full_id)),
        )
        for full_id, level in sorted(content.all(Difficulty).items(), key=lambda pair: pair[1].order)
    ]


def _controls(ui: Interface) -> list[Entry]:
    words, settings = ui.words, ui.host.settings

    def entry(label: str, about: str, note: str, press: Callable[[], None]) -> Entry:
        return Entry(label, lambda: Detail(label, about), note, choose=Button(words("select"), press))

    def device_entry(device: Device) -> Entry:
        count = sum(map(len, getattr(settings, SECTIONS[device]).values()))
        note = words("controls_changes", count=count) if count else ""
        return entry(
            words(f"controls_{device}"), words("controls_about"), note, lambda: ui.open(bindings_dialog(ui, device))
        )

    preset = ui.content.get(Preset, preset_id(ui.content, settings.preset)).name
    return [
        entry(words("controls_preset"), words("controls_preset_about"), preset, lambda: ui.open(presets_dialog(ui))),
        *map(device_entry, Device),
        entry(words("controls_reset_all"), words("controls_reset_all_about"), "", partial(confirm_reset, ui)),
    ]
