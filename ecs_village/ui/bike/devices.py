"""A device's row in the set-up screen, and the dialog of its options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ecs_village.bike.devices import Found, Sort, Trouble
from ecs_village.bike.hub import Attached
from ecs_village.bike.usb.ports import RULES_FILE, udev_rule
from ecs_village.ui import theme
from ecs_village.ui.bike.learn import learn_screen
from ecs_village.ui.bike.numbers import SHOWN, live_numbers, own_numbers
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import stepped

MOST_DEVICES = 24
_LONGEST_NAME = 60
_FACTORS = (*range(25, 80, 5), *range(80, 120), *range(120, 401, 5))


def name_of(ui: Interface, found: Found) -> str:
    """A device may call itself anything, or nothing."""
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in found.name).split())
    is_own = name and found.name != found.key and found.sort != Sort.DEMO
    return name[:_LONGEST_NAME] if is_own else ui.words(f"setup_sort_{found.sort}")


def found_entry(ui: Interface, found: Found, use: Callable[[Found], None], *, there: bool) -> Entry:
    words, name, demo = ui.words, name_of(ui, found), found.sort == Sort.DEMO
    full = not demo and len(ui.host.bikes.household.devices) >= MOST_DEVICES
    problem = words("setup_too_many") if full else "" if there else words("setup_gone_about")
    detail = Detail(name, words(f"setup_about_{found.sort}"), footnote=problem, warning=True, figure=live_numbers(ui))
    note = words(f"setup_sort_{found.sort}" if there else "setup_state_gone")
    if there and (demo or found.sort == Sort.UNKNOWN or note == name):
        note = ""
    choose = Button(words("setup_try" if demo else "setup_connect"), partial(use, replace(found, name=name)))
    extra = _learning(ui, found) if found.sort == Sort.LEARNED and there else None
    if found.sort == Sort.UNKNOWN:
        detail, choose = replace(detail, figure=None), _learning(ui, found)
    return Entry(name, lambda: detail, note, not problem, choose, extra, key=found.key)


def _learning(ui: Interface, found: Found) -> Button:
    label = ui.words("setup_learn" if found.sort == Sort.UNKNOWN else "setup_learn_again")
    return Button(label, lambda: ui.open(learn_screen(ui, replace(found, name=name_of(ui, found)))))


def attached_entry(ui: Interface, attached: Attached) -> Entry:
    words, found, device = ui.words, attached.found, attached.device
    state = "connected" if device.connected else device.trouble or "connecting"
    choose = Button(words("setup_options"), lambda: ui.open(options_dialog(ui, attached)))
    if found.sort == Sort.DEMO:
        choose = Button(words("setup_stop"), partial(ui.host.bikes.forget, found.key))
    note = words(f"setup_state_{state}")
    mark = ("cross", theme.RED) if device.trouble else ("diamond", theme.GREY)
    entry = Entry(name_of(ui, found), partial(_detail, ui, attached), note, choose=choose, marked=True, key=found.key)
    return replace(entry, mark=("tick", theme.GREEN_INK) if device.connected else mark)


def _detail(ui: Interface, attached: Attached) -> Detail:
    words, found, device = ui.words, attached.found, attached.device
    name, about = name_of(ui, found), words(f"setup_about_{found.sort}")
    if device.connected:
        sources = ui.host.bikes.sources
        given = [words(f"setup_value_{each}") for each in (*SHOWN, "level") if sources.get(each) is attached]
        if len(given) > 1:
            given[-2:] = [words("setup_and", first=given[-2], second=given[-1])]
        lines = [about, words("setup_supplies", values=", ".join(given)) if given else words("setup_supplies_nothing")]
        hills = "setup_feels_hills" if device.feels_hills else "setup_holds_power" if device.holds_power else None
        if hills or found.sort in (Sort.BIKE, Sort.CONCEPT2, Sort.LEARNED):
            lines.append(words(hills or "setup_no_hills"))
        return Detail(name, "\n".join(lines), figure=own_numbers(ui, attached))
    if device.trouble is None:
        return Detail(name, about, footnote=words("setup_connecting_about"), figure=own_numbers(ui, attached))
    advice = words(f"trouble_{device.trouble}")
    if device.trouble == Trouble.FORBIDDEN and (rule := udev_rule(found.key)):
        return Detail(name, f"{advice}\n\n{words('setup_udev', file=RULES_FILE)}", footnote=rule, warning=True)
    return Detail(name, about, footnote=advice, warning=True, figure=own_numbers(ui, attached))


def options_dialog(ui: Interface, attached: Attached) -> Dialog:
    words, bikes, found = ui.words, ui.host.bikes, attached.found
    name = name_of(ui, found)

    def entry(key: str) -> Entry:
        return Entry(words(key), lambda: Detail(words(key), words(f"{key}_about"), figure=own_numbers(ui, attached)))

    def percent() -> int:
        return round(attached.power_factor * 100)

    def correct(step: int) -> None:
        change = {"power_factor": stepped(percent(), step, _FACTORS)}
        devices = (it.model_copy(update=change) if it.key == found.key else it for it in bikes.household.devices)
        bikes.change(bikes.household.model_copy(update={"devices": tuple(devices)}))

    def forget() -> None:
        dialog.close()
        bikes.forget(found.key)
        ui.notices.post(words("setup_forgotten", name=name))

    def learn() -> None:
        dialog.close()
        _learning(ui, found).press()

    def tabs() -> list[Tab]:
        entries = []
        if attached.remembered and found.sort in (Sort.POWER_METER, Sort.BIKE, Sort.CONCEPT2):
            entries.append(replace(entry("setup_factor"), note=words("percent", count=percent()), adjust=correct))
        if found.sort == Sort.LEARNED:
            entries.append(replace(entry("setup_learn_again"), choose=Button(words("setup_learn"), learn)))
        return [Tab("", [*entries, replace(entry("setup_forget"), choose=Button(words("setup_forget"), forget))])]

    dialog = Dialog(ui, name, tabs, pauses=True)
    return dialog
