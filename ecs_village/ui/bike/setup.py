"""The set-up screen: scan, choose, see live numbers, done."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ecs_village.bike.calibration import measure_in_use
from ecs_village.bike.devices import Found, Sort, Trouble
from ecs_village.ui.actions import Axes
from ecs_village.ui.bike.calibrating import CalibrationScreen
from ecs_village.ui.bike.devices import attached_entry, found_entry
from ecs_village.ui.bike.numbers import live_numbers
from ecs_village.ui.bike.riders import rider_entries
from ecs_village.ui.bike.tuning import calibration_offer, effort_entries, trainer_entries
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.screen import Interface, Screen

_PATIENCE_S = 15.0


def bike_screen(ui: Interface) -> Screen:
    return SetupScreen(ui)


class SetupScreen(Dialog):
    """Its first row always says what to do next, and in the end is Done."""

    def __init__(self, ui: Interface) -> None:
        self._bikes, self._household = ui.host.bikes, ui.host.bikes.household
        self._seen: dict[str, Found] = {}
        """A device that goes keeps its row, so that no other slides under the cursor."""
        self._there: set[str] = set()
        self._awaited: str | None = None
        """The key of the device that was just chosen."""
        self._offered = {self._bikes.household.cyclist.id} if self._real_bike else set()
        self._bikes.keep_scanning()
        super().__init__(ui, ui.words("setup_title"), self._all_tabs, pauses=True)

    @property
    def _real_bike(self) -> bool:
        return self._bikes.has_pedals and not any(each.found.sort == Sort.DEMO for each in self._bikes.attached)

    def update(self, dt: float, axes: Axes) -> None:
        if not isinstance(self.ui.top, CalibrationScreen):
            self._bikes.keep_scanning()
        super().update(dt, axes)
        if self is not self.ui.top:
            return
        if self._household is not self._bikes.household:
            self.refresh()
        awaited = self._bikes.find(self._awaited) if self._awaited else None
        if awaited and awaited.device.connected:
            self._awaited = None
            if self._bikes.has_pedals and self.selected and self.selected.key == awaited.found.key:
                self.select(0, 0)
        cyclist = self._bikes.household.cyclist
        due = not cyclist.calibrated and cyclist.id not in self._offered
        if due and self._real_bike and measure_in_use(self._bikes):
            self._offered.add(cyclist.id)
            self.ui.open(calibration_offer(self.ui))

    def _use(self, found: Found) -> None:
        self._bikes.use(found)
        self._awaited = found.key

    def _all_tabs(self) -> list[Tab]:
        ui, words, found = self.ui, self.ui.words, self._bikes.found()
        self._household = self._bikes.household
        self._seen |= {each.key: each for each in found}
        self._there = {each.key for each in found}
        return [
            Tab(words("setup_tab_devices"), self._device_entries()),
            Tab(words("setup_tab_effort"), effort_entries(ui)),
            Tab(words("setup_tab_trainer"), trainer_entries(ui)),
            Tab(words("setup_tab_riders"), rider_entries(ui)),
        ]

    def _unused(self, *sorts: Sort) -> list[Entry]:
        unused = (each for each in self._seen.values() if each.sort in sorts and not self._bikes.find(each.key))
        return [found_entry(self.ui, each, self._use, there=each.key in self._there) for each in unused]

    def _device_entries(self) -> list[Entry]:
        used = [attached_entry(self.ui, each) for each in self._bikes.attached]
        offered = self._unused(*set(Sort) - {Sort.UNKNOWN, Sort.DEMO})
        first = next((1 + len(used) + place for place, each in enumerate(offered) if each.enabled), None)
        troubles = map(self._trouble, dict.fromkeys(self._bikes.troubles()))
        other_usb = [self._other_usb()] if self._unused(Sort.UNKNOWN) else []
        return [self._next_step(first), *used, *offered, *troubles, *other_usb, *self._unused(Sort.DEMO)]

    def _next_step(self, first_found: int | None) -> Entry:
        words, bikes = self.ui.words, self._bikes
        cyclist, footnote, choose = bikes.household.cyclist, "", None
        if bikes.has_pedals:
            key, choose = "setup_ready", Button(words("done"), self.close)
            if self._real_bike:
                footnote = words("setup_ready_remembered")
                if not cyclist.calibrated and measure_in_use(bikes):
                    footnote += "\n" + words("setup_ready_uncalibrated", name=cyclist.name)
        elif any(each.found.sort != Sort.HEART for each in bikes.attached):
            key = "setup_waiting"
        elif first_found:
            key, choose = "setup_pick", Button(words("setup_to_list"), partial(self.select, 0, first_found))
        else:
            key, footnote = "setup_looking", words("setup_looking_long") if self.age_s > _PATIENCE_S else ""
        detail = Detail(words(key), words(f"{key}_about"), footnote=footnote, figure=live_numbers(self.ui))
        entry = Entry(detail.title, lambda: detail, choose=choose, key="next step")
        if bikes.has_pedals:
            return replace(entry, label=words("done"), note=detail.title)
        return entry if choose else replace(entry, note="•" * (1 + int(self.age_s * 2) % 3))

    def _trouble(self, trouble: Trouble) -> Entry:
        detail = Detail(self.ui.words(f"setup_state_{trouble}"), self.ui.words(f"trouble_{trouble}"))
        return Entry(detail.title, lambda: detail, enabled=False, key=trouble)

    def _other_usb(self) -> Entry:
        ui, words = self.ui, self.ui.words
        detail = Detail(words("setup_other_usb"), words("setup_other_usb_about"))
        entries, learned = partial(self._unused, Sort.UNKNOWN), partial(self.select, 0, 0)
        choose = Button(words("setup_show"), lambda: ui.open(_OtherUsb(ui, entries, learned)))
        return Entry(detail.title, lambda: detail, str(len(self._unused(Sort.UNKNOWN))), choose=choose, key="other usb")


class _OtherUsb(Dialog):
    """It steps aside once one of its devices has been learned."""

    def __init__(self, ui: Interface, entries: Callable[[], list[Entry]], learned: Callable[[], None]) -> None:
        self._in_use, self._learned = list(ui.host.bikes.attached), learned
        empty = ui.words("setup_other_usb_none")
        super().__init__(ui, ui.words("setup_other_usb"), lambda: [Tab("", entries(), empty)], pauses=True)

    def update(self, dt: float, axes: Axes) -> None:
        super().update(dt, axes)
        if any(each not in self._in_use for each in self.ui.host.bikes.attached):
            self.close()
            self._learned()
