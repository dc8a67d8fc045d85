"""All the devices in use, and the best source for each value among them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ecs_village.bike.devices import Bus, Device, Found, Load, Sort, Trouble
from ecs_village.bike.effort import CREEPING_KMH, with_effort
from ecs_village.bike.household import Household, Remembered
from ecs_village.bike.live import Live
from ecs_village.bike.steadying import FIELDS, Steadied

_SCAN_LINGERS_S = 0.25
_SAME_BIKE_S = 3.0
"""Devices on one bike all notice the first strokes within this long."""
_MOVING_ABOVE = {"power_w": 0.0, "cadence_rpm": 0.0, "speed_kmh": CREEPING_KMH, "level": 0.0}
_BEST_FIRST = {
    "power_w": (Sort.POWER_METER,),
    "cadence_rpm": (Sort.POWER_METER, Sort.SPEED_CADENCE),
    "speed_kmh": (Sort.BIKE, Sort.CONCEPT2),
    "hr_bpm": (Sort.HEART,),
    "level": (),
}
"""What is made to measure a value comes before whatever else passes it on."""


@dataclass(slots=True, eq=False)
class Attached:
    found: Found
    device: Device
    remembered: bool
    power_factor: float = 1.0
    steadied: Steadied = field(default_factory=Steadied)
    moving_s: float = 0.0
    resting_s: float = math.inf
    unridden: bool = False
    """It stayed still when another device began to move, so it is on a bike that nobody is riding."""

    @property
    def has_pedals(self) -> bool:
        return self.device.connected and self.found.sort != Sort.HEART and not self.unridden

    def update(self, dt: float) -> None:
        self.steadied.update(dt, self.device.readings(dt))
        if any((self.value(name) or 0.0) > least for name, least in _MOVING_ABOVE.items()):
            self.moving_s, self.resting_s, self.unridden = self.moving_s + dt, 0.0, False
        else:
            self.moving_s, self.resting_s = 0.0, self.resting_s + dt

    def value(self, name: str) -> float | None:
        """One of FIELDS. A device that tells a value and has gone quiet is at rest; a quiet strap tells nothing."""
        if not (self.device.connected and self.steadied.tells(name)):
            return None
        value = self.steadied.value(name)
        return value if name == "hr_bpm" else (value or 0.0) * (self.power_factor if name == "power_w" else 1.0)


class Bikes:
    def __init__(
        self, buses: Sequence[Bus], household: Household, keep: Callable[[Household], Household | None] = lambda _: None
    ) -> None:
        """Starts connecting to the household's devices. `keep` is given each change, and may return it amended."""
        self.buses, self.household, self._keep = buses, household, keep
        self.attached: list[Attached] = []
        self.live = Live()
        self.load: Load | None = None
        self.sources: dict[str, Attached] = {}
        """Where each of the live values comes from."""
        self._scan_left_s: float | None = None
        self._follow_household()

    def scan(self, on: bool) -> None:
        self._scan_left_s = None
        for bus in self.buses:
            bus.scan(on)

    def keep_scanning(self) -> None:
        """Scans until shortly after the last call, so a screen may call it every frame and be closed by any route."""
        if self._scan_left_s is None:
            self.scan(True)
        self._scan_left_s = _SCAN_LINGERS_S

    def found(self) -> list[Found]:
        """What scanning has seen, apart from what is in use."""
        return [found for bus in self.buses for found in bus.found() if not self.find(found.key)]

    def troubles(self) -> list[Trouble]:
        return [bus.trouble for bus in self.buses if bus.trouble]

    def find(self, key: str) -> Attached | None:
        return next((each for each in self.attached if each.found.key == key), None)

    def use(self, found: Found) -> None:
        """Connects now and whenever the game starts. The simulated rider is never remembered, nor mixed with others."""
        if found.sort == Sort.DEMO:
            self._attach(found, remembered=False)
            return
        self._detach(lambda each: each.found.sort == Sort.DEMO)
        others = tuple(each for each in self.household.devices if each.key != found.key)
        new = Remembered.model_validate({"key": found.key, "name": found.name[:200], "sort": str(found.sort)})
        self.change(self.household.model_copy(update={"devices": (*others, new)}))

    def forget(self, key: str) -> None:
        self._detach(lambda each: each.found.key == key)
        devices = tuple(each for each in self.household.devices if each.key != key)
        self.change(self.household.model_copy(update={"devices": devices}))

    def change(self, household: Household) -> None:
        if household != self.household:
            self.household = self._keep(household) or household
            self._follow_household()

    def _follow_household(self) -> None:
        wanted = {each.key: each for each in self.household.devices}
        self._detach(lambda each: each.remembered and each.found.key not in wanted)
        for key, each in wanted.items():
            if attached := self._attach(Found(key, each.name or key, Sort(each.sort)), remembered=True):
                attached.power_factor = each.power_factor / 100

    def _attach(self, found: Found, *, remembered: bool) -> Attached | None:
        bus = next((bus for bus in self.buses if found.key.partition(":")[0] == bus.prefix), None)
        if bus and not self.find(found.key):
            self.attached.append(Attached(found, bus.open(found), remembered))
        return self.find(found.key)

    def _detach(self, unwanted: Callable[[Attached], bool]) -> None:
        for each in filter(unwanted, list(self.attached)):
            self.attached.remove(each)
            each.device.close()
            for other in self.attached:
                other.unridden = False

    def _in_play(self) -> list[Attached]:
        """A ride is all simulated or all real."""
        return [each for each in self.attached if each.found.sort == Sort.DEMO] or self.attached

    @property
    def has_pedals(self) -> bool:
        return any(each.has_pedals for each in self._in_play())

    @property
    def trainers(self) -> list[Attached]:
        devices = ((each, each.device) for each in self._in_play())
        return [each for each, device in devices if device.connected and (device.feels_hills or device.holds_power)]

    def update(self, dt: float) -> Live:
        if self._scan_left_s is not None and self._scan_left_s <= 0:
            self.scan(False)
        elif self._scan_left_s is not None:
            self._scan_left_s -= dt
        for each in self.attached:
            each.update(dt)
        playing = self._in_play()
        ridden_s = min((each.moving_s for each in playing if each.moving_s > _SAME_BIKE_S), default=math.inf)
        for each in playing:
            each.unridden |= each.resting_s > ridden_s
        self.sources = {name: source for name in FIELDS if (source := _best(playing, name))}
        values = {name: source.value(name) for name, source in self.sources.items()}
        measured = Live(
            values.get("power_w"),
            values.get("cadence_rpm"),
            values.get("speed_kmh"),
            values.get("hr_bpm"),
            simulated=any(each.found.sort == Sort.DEMO for each in playing),
        )
        proven = [name for name, source in self.sources.items() if source.steadied.proven(name)]
        self.live = with_effort(measured, proven, self.household.cyclist, values.get("level"))
        return self.live

    def set_load(self, load: Load | None) -> None:
        playing, self.load = self._in_play(), load
        for each in self.attached:
            each.device.set_load(load if each in playing else None)

    def close(self) -> None:
        self._detach(lambda _: True)
        for bus in self.buses:
            bus.close()


def _best(attached: list[Attached], name: str) -> Attached | None:
    def rank(each: Attached) -> tuple[bool, bool, int]:
        order, steadied = _BEST_FIRST[name], each.steadied
        place = order.index(each.found.sort) if each.found.sort in order else len(order)
        return not steadied.proven(name), steadied.value(name) is None, place

    heeded = (each for each in attached if name == "hr_bpm" or not each.unridden)
    return min((each for each in heeded if each.value(name) is not None), key=rank, default=None)
