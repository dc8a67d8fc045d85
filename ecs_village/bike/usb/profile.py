"""A profile: which USB device is meant, and where in its reports the pedals show."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Kind, Prose, Schema

LONGEST_REPORT = 1024
_HEX_DIGITS = frozenset("0123456789abcdef")
_MUTE = re.compile(r"pad|(key|pad):[a-z0-9_]+")
Byte = Annotated[int, Field(ge=0, le=255)]
Level = Annotated[float, Field(ge=-1e7, le=1e7)]


class Profile(Schema):
    """How a USB device is read as a bike.

    Of those that fit a device, the player's own beats a pack's, and a later one beats an earlier.
    """

    name: Annotated[str, Field(max_length=80), Prose()] = ""
    """Shown in place of what the device calls itself."""
    vendor: str
    """Four hexadecimal digits, as `bike list` shows them."""
    product: str | None = None
    """The same. Left out, it is every product of the vendor."""
    signal: Literal["csafe", "axis", "counter", "pulse", "key"]
    """`csafe` is a Concept2 monitor, and needs nothing more. An `axis` moves further with speed, a `counter` counts
    on, a `pulse` comes and goes, and a `key` is held while the pedals turn."""
    interface: Annotated[int, Field(ge=-1, le=255)] | None = None
    """Reports from the device's other interfaces are passed over."""
    report: Byte | None = None
    """The report id. Reports that begin with another byte are passed over."""
    length: Annotated[int, Field(ge=1, le=LONGEST_REPORT)] | None = None
    """In bytes. Shorter and longer reports are passed over."""
    byte: Annotated[int, Field(ge=0, lt=LONGEST_REPORT)] = 0
    """Where the signal is, counting from 0 and including the report id."""
    bits: Annotated[int, Field(ge=8, le=16)] = 8
    """Of an axis or counter: 8, or 16 with the low byte first."""
    signed: bool = False
    """Of an axis."""
    bit: Annotated[int, Field(ge=0, le=7)] | None = None
    """Of a pulse or key: which bit of the byte it is."""
    code: Byte | None = None
    """In place of `bit`: a key code, which may be anywhere from `byte` on."""
    rest: Level = 0
    """The value of an axis or bit at rest."""
    noise: Annotated[float, Field(ge=0, le=1e7)] = 0
    """How far an axis may stray from that and still be at rest."""
    hard: Level | None = None
    """When pedalling hard: the value of an axis, or the pulses or counts a minute (below 0 if it counts down)."""
    per_turn: Annotated[float, Field(ge=0.01, le=1e6)] | None = None
    """Pulses or counts for each turn of the pedals. Only with this does the device tell a cadence."""
    debounce_ms: Annotated[int, Field(ge=0, le=1000)] = 25
    """A pulse counts only after a gap this long."""
    mutes: tuple[str, ...] = ()
    """What the pedals also press, which the game ignores while the device is in use: a key such as `key:w`, a part of
    this device as a pad such as `pad:left_up` or `pad:a`, or `pad` for all of it."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for field, digits in (("vendor", self.vendor), ("product", self.product)):
            if digits is not None and not (len(digits) == 4 and _HEX_DIGITS.issuperset(digits.lower())):
                yield Fault((field,), "write four hexadecimal digits, such as 04d8")
        if self.bits not in (8, 16):
            yield Fault(("bits",), "this is 8 or 16")
        if self.signal == "axis" and (self.hard is None or abs(self.hard - self.rest) <= self.noise):
            yield Fault(("signal",), 'an axis needs a "hard" that is further from "rest" than "noise"')
        if self.signal in ("counter", "pulse") and not (self.hard or self.per_turn):
            yield Fault(("signal",), f'a {self.signal} needs "per_turn" or "hard"')
        if self.signal in ("pulse", "key") and (self.bit is None) == (self.code is None):
            yield Fault(("signal",), f'a {self.signal} needs either "bit" or "code"')
        width = self.bits // 8 if self.signal in ("axis", "counter") else 1
        if self.length is not None and self.byte + width > self.length:
            yield Fault(("byte",), f"this runs past the end of a report of {self.length} bytes: the first is byte 0")
        for place, name in enumerate(self.mutes):
            if not _MUTE.fullmatch(name):
                yield Fault(("mutes", place), "write this in small letters, like key:w, pad:a or pad")

    def fits(self, vendor: int, product: int) -> bool:
        return int(self.vendor, 16) == vendor and (self.product is None or int(self.product, 16) == product)


KINDS = (Kind("devices", Profile),)
