"""What the buses can see and reach, in words for a terminal."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from ecs_village.app import cycling
from ecs_village.app.home import Home, read_household
from ecs_village.app.start import load_content
from ecs_village.bike.devices import Bus, Found, Sort, Trouble
from ecs_village.bike.usb.bus import UsbBus
from ecs_village.bike.usb.link import Tap
from ecs_village.bike.usb.ports import RULES_FILE, udev_rule
from ecs_village.packs.content import Content
from ecs_village.ui.text import Words

_BEAT_S = 0.02
_OPENING_S = 4.0
"""Long enough for a Concept2 monitor to be called silent."""
_RELOAD = 'Then run "sudo udevadm control --reload" and plug it in again.'
_NO_USB = "USB devices cannot be listed: install the hidapi package again, and on Linux the system's libudev."


def wait_until(done: Callable[[], object], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:
        time.sleep(_BEAT_S)


@contextmanager
def surveying(content: Content | None = None) -> Iterator["Survey"]:
    home = Home.of_user()
    content = content or load_content(home, ()).content
    buses = cycling.real_buses(content, home)
    try:
        with suppress(KeyboardInterrupt):
            yield Survey(buses, home, Words(content))
    finally:
        for bus in buses:
            bus.close()


class Survey:
    def __init__(self, buses: Sequence[Bus], home: Home, words: Words) -> None:
        self.buses, self.words = buses, words
        self.household, self.household_trouble = read_household(home.household)
        self.usb = next(bus for bus in buses if isinstance(bus, UsbBus))
        self.radios = [bus for bus in buses if bus.prefix == "ble"]

    def found(self) -> list[Found]:
        return [found for bus in self.buses for found in bus.found()]

    def look(self, seconds: float, enough: Callable[[], object] = lambda: False) -> None:
        """USB answers at once, and only a working radio is worth waiting for."""
        for bus in self.buses:
            bus.scan(True)
        wait_until(lambda: self.usb.looked, _OPENING_S)
        wait_until(lambda: enough() or all(bus.trouble for bus in self.radios), seconds)

    def try_usb(self) -> dict[Found, Trouble | None]:
        """Opens each device for a moment, which is the only way to know that it can be."""
        taps: dict[Found, Tap] = {found: self.usb.tap(found.key) for found in self.usb.found()}
        wait_until(lambda: all(tap.connected or tap.trouble for tap in taps.values()), _OPENING_S)
        troubles = {found: None if tap.connected else tap.trouble or Trouble.SILENT for found, tap in taps.items()}
        for tap in taps.values():
            tap.closed = True
        return troubles

    def label(self, found: Found) -> str:
        sort = self.words(f"setup_sort_{found.sort}")
        return f"{found.name}  {found.key}" if sort == found.name else f"{found.name}  ({sort})  {found.key}"

    def advice(self, trouble: Trouble, key: str = "") -> list[str]:
        if trouble == Trouble.FORBIDDEN and (rule := udev_rule(key)):
            return [f"You may not open it. As root, add this line to {RULES_FILE}:", f"  {rule}", _RELOAD]
        if trouble == Trouble.FORBIDDEN and key.startswith("usb:"):
            return ["You may not open it. On macOS allow Input Monitoring; Windows keeps keyboards and mice to itself."]
        if trouble == Trouble.FORBIDDEN:
            return ["You may not use it. Allow Bluetooth for this program or user in the system's settings."]
        if trouble == Trouble.SILENT and key.startswith("usb:"):
            return ["It tells nothing that the game can read. Wake its monitor, or learn it in the game's bike set-up."]
        return [_NO_USB if trouble == Trouble.NO_USB else self.words(f"trouble_{trouble}")]

    def usb_lines(self, tried: dict[Found, Trouble | None]) -> list[str]:
        lines = self.advice(self.usb.trouble) if self.usb.trouble else [] if tried else ["Nothing is plugged in."]
        for found, trouble in sorted(tried.items(), key=lambda pair: pair[0].sort == Sort.UNKNOWN):
            if found.sort == Sort.UNKNOWN and trouble == Trouble.FORBIDDEN and (rule := udev_rule(found.key)):
                lines += [self.label(found), f"    If this is your bike, it needs the rule  {rule}"]
            else:
                lines += [self.label(found), *indented(self.advice(trouble, found.key) if trouble else ())]
        if any(found.sort == Sort.UNKNOWN for found in tried):
            lines.append("If one of these is your bike, the game's bike set-up can learn it.")
        if any("needs the rule" in line for line in lines):
            lines.append(f"As root, add its rule to {RULES_FILE}. {_RELOAD}")
        return lines + [f"This profile is left out: {problem}" for problem in self.usb.shelf.problems]

    def bluetooth_lines(self) -> list[str]:
        lines = [line for bus in self.radios if bus.trouble for line in self.advice(bus.trouble)]
        lines += [self.label(found) for bus in self.radios for found in bus.found()]
        return lines or ["Nothing was heard. Turn the pedals to wake the bike, and close any app that is using it."]

    def remembered_lines(self) -> list[str]:
        if self.household_trouble:
            return [f"They cannot be read: mend or remove {self.household_trouble}"]
        seen = {found.key for found in self.found()}
        return [
            f"{each.name or each.key}  {each.key}  {'is here' if each.key in seen else 'was not seen'}"
            for each in self.household.devices
        ] or ["None yet: choose one in the game's bike set-up."]

    def listing(self) -> list[str]:
        sections = {
            "USB": self.usb_lines(self.try_usb()),
            "Bluetooth": self.bluetooth_lines(),
            "Simulated": [self.label(found) for found in self.found() if found.sort == Sort.DEMO],
            "Remembered": self.remembered_lines(),
        }
        return [line for title, lines in sections.items() if lines for line in (title, *indented(lines))]


def indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in lines]
