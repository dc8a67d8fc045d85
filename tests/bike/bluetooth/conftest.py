from dataclasses import replace

import pytest

from ecs_village.bike.bluetooth.bus import BluetoothBus
from ecs_village.bike.devices import Found, Sort
from tests.fake_bluez import BRISK, until


@pytest.fixture
def new_bus(content):
    """Ask for it after `bluez`, so that it is closed first."""
    buses = []

    def start(content=content, **pace):
        buses.append(BluetoothBus(content, replace(BRISK, **pace)))
        return buses[-1]

    yield start
    for bus in buses:
        bus.close()


@pytest.fixture
def connect(bluez, new_bus):
    def connect(fake, bus=None, **options):
        device = (bus or new_bus(**options)).open(Found(fake.key, fake.name, Sort.BIKE))
        until(lambda: device.connected)
        return device

    return connect
