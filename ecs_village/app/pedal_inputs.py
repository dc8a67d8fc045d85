"""Pedals never move a menu, though the system may take a USB bike for a keyboard or a pad."""

from collections.abc import Sequence

from ecs_village.bike.devices import Bus
from ecs_village.bike.usb.bus import UsbBus
from ecs_village.input.controls import Controls
from ecs_village.input.pads import Pads


def mute_pedals(buses: Sequence[Bus], controls: Controls, pads: Pads) -> None:
    """Call each frame, before the controls are read."""
    for bus in buses:
        if isinstance(bus, UsbBus):
            for ids, inputs in pads.muting.overheard().items():
                bus.overhear(ids, inputs)
            muted = bus.muted()
            controls.ignored = frozenset(muted.keys)
            pads.mute(muted.pads)
