"""The ways in which particular Bluetooth bikes depart from the specifications."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Kind, Schema

Factor = Annotated[float, Field(ge=0.001, le=1000)]


class PacketShape(Schema):
    flags: Annotated[int, Field(ge=0, le=0xFFFF)]
    """The flags with which the packet begins, as a number: the bytes `fa 09` are 2554."""
    length: Annotated[int, Field(ge=1, le=512)]
    """In bytes, with the flags."""


class Quirk(Schema):
    """Corrections for one model of bike. Where several quirks fit a device, the last to set a field wins."""

    names: tuple[Annotated[str, Field(min_length=1, max_length=64)], ...] = ()
    """The names that it advertises, in any case, where `*` stands for anything. If none is given, any name fits."""
    packets: tuple[PacketShape, ...] = ()
    """Limits the corrections to packets of these shapes, for a model that cannot be told by its name."""
    power_factor: Factor = 1.0
    """Multiplies the power."""
    cadence_factor: Factor = 1.0
    """Multiplies the cadence: 0.1 for a bike that tells ten times too much."""
    speed_factor: Factor = 1.0
    """Multiplies the speed."""
    ignore: tuple[Literal["power", "cadence", "speed", "heart"], ...] = ()
    """Values that it sends and that mean nothing."""
    unflagged_cadence: bool = False
    """Its Indoor Bike Data holds a cadence although the flags say that it does not."""
    wheel_m: Annotated[float, Field(ge=0.1, le=10)] = 2.105
    """The way round the wheel whose turns it counts, in metres."""
    two_byte_resistance: bool = False
    """It wants a resistance level in two bytes, where the specification has one. Needs `names`."""
    hills_by_resistance: bool = False
    """It offers to simulate a grade and does not, so it is sent resistance levels. Needs `names`."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if not self.names and not self.packets:
            yield Fault((), "this would change every bike: give `names`, `packets` or both")
        for field in ("two_byte_resistance", "hills_by_resistance"):
            if getattr(self, field) and self.packets:
                yield Fault((field,), "this is about what is sent to a trainer, so it goes by `names` alone")

    def fits_name(self, name: str) -> bool:
        return not self.names or any(fnmatchcase(name.casefold(), each.casefold()) for each in self.names)


def combined(quirks: Iterable[Quirk], shape: tuple[int, int] | None = None) -> Quirk:
    """All that holds for a packet of these flags and this length, or without one for the device as a whole."""
    fields: dict[str, object] = {}
    for quirk in quirks:
        if not quirk.packets or any((each.flags, each.length) == shape for each in quirk.packets):
            fields |= quirk.model_dump(exclude_unset=True, exclude={"names", "packets"})
    return _NONE.model_copy(update=fields) if fields else _NONE


_NONE = Quirk()
KINDS = (Kind("quirks", Quirk),)
