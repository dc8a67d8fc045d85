"""The one interface to every bike and sensor. Nothing here ever blocks: devices do their waiting on threads."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Reading:
    """What one packet said. None is "not said", which is never the same as zero."""

    power_w: float | None = None
    cadence_rpm: float | None = None
    speed_kmh: float | None = None
    hr_bpm: float | None = None
    turning: bool | None = None
    """For a packet with counters: whether any has moved on. Some devices repeat their last power after a stop."""
    level: float | None = None
    """From a device that measures in no known unit: its speed, as a share of what it showed when pedalled hard."""


class Sort(StrEnum):
    """What a device is, as far as can be told before it is opened."""

    POWER_METER = auto()
    BIKE = auto()
    """A fitness machine or trainer."""
    CONCEPT2 = auto()
    SPEED_CADENCE = auto()
    LEARNED = auto()
    HEART = auto()
    UNKNOWN = auto()
    """A USB device that no profile describes. It must be learned before it can be used."""
    DEMO = auto()


@dataclass(frozen=True, slots=True)
class Found:
    key: str
    """The same every time it is seen, and prefixed by its bus: `ble:ADDRESS`, `usb:VENDOR:PRODUCT...` or `demo`."""
    name: str
    sort: Sort


class Trouble(StrEnum):
    """Why a device or a bus cannot be used. Each is worded by the text `trouble_NAME`."""

    ABSENT = auto()
    """Unplugged, asleep or out of range."""
    BUSY = auto()
    FORBIDDEN = auto()
    SILENT = auto()
    """It connects, and offers nothing that the game can read."""
    NO_BLUETOOTH = auto()
    BLUETOOTH_OFF = auto()
    NO_USB = auto()


@dataclass(frozen=True, slots=True)
class Load:
    """What a trainer is asked to feel like."""

    grade: float = 0.0
    """Rise over run."""
    rolling: float = 0.004
    """The coefficient of rolling resistance."""
    watts: float | None = None
    """A power to hold, in place of the other two."""


class Device(Protocol):
    """An open device. It keeps trying to connect, and to connect again, until it is closed."""

    @property
    def connected(self) -> bool: ...

    @property
    def trouble(self) -> Trouble | None:
        """Why it is not connected; None during the first try."""

    @property
    def feels_hills(self) -> bool:
        """Whether it can follow a load's grade."""

    @property
    def holds_power(self) -> bool:
        """Whether it can follow a load's watts."""

    def readings(self, dt: float) -> list[Reading]:
        """All that has arrived since the last call, `dt` seconds ago."""

    def set_load(self, load: Load | None) -> None:
        """Called every frame. None releases the resistance, and so does not being called for a few seconds."""

    def close(self) -> None:
        """Releases the resistance and lets go of the device, in the background."""


class Bus(Protocol):
    """A way of reaching devices. It starts no thread, and loads no library, until it is used."""

    @property
    def prefix(self) -> str:
        """Of its devices' keys."""

    @property
    def trouble(self) -> Trouble | None: ...

    def scan(self, on: bool) -> None: ...

    def found(self) -> list[Found]:
        """What scanning has seen and is still there, in the order it was first seen."""

    def open(self, found: Found) -> Device:
        """It need not have been seen by this scan, nor be there yet."""

    def close(self) -> None:
        """The only call that may wait, and for at most two seconds: until every trainer has been released."""
