"""A fake BlueZ on a private bus, for unmodified bleak to talk to. Ask for `bluez`, and mark the test `bus`.

trainer = bluez.add_trainer()           # advertises until something connects
trainer.ride(power_w=150)               # or notify(INDOOR_BIKE, b"...")
until(lambda: trainer.grade == 0.03)    # see also watts, level, released and written
trainer.drop(), trainer.restore()
"""

import asyncio
import shutil
import struct
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import pytest

from ecs_village.bike.bluetooth.pace import Pace

BRISK = Pace(
    poll_s=0.005,
    seek_s=0.2,
    first_retry_s=0.01,
    longest_retry_s=0.04,
    adapter_check_s=0.03,
    write_s=0.01,
    refused_s=0.03,
    hung_s=60,
    wake_s=60,
)
"""For `BluetoothBus(content, BRISK)`, so that tests need not wait as a radio does."""

FTMS, CPS, CSCS, HRS = 0x1826, 0x1818, 0x1816, 0x180D
INDOOR_BIKE, POWER, SPEED_CADENCE, HEART = 0x2AD2, 0x2A63, 0x2A5B, 0x2A37
FEATURES, RANGE, CONTROL_POINT, STATUS = 0x2ACC, 0x2AD6, 0x2AD9, 0x2ADA
_FLAGS = {FEATURES: ["read"], RANGE: ["read"], CONTROL_POINT: ["write", "indicate"]}
_ADAPTER = "/org/bluez/hci0"
_DEVICE1, _CHARACTERISTIC1, _ADAPTER1 = "org.bluez.Device1", "org.bluez.GattCharacteristic1", "org.bluez.Adapter1"
_CONFIG = """<busconfig><listen>unix:path={socket}</listen><auth>EXTERNAL</auth><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


def until(condition, each_time=lambda: None, patience_s=20):
    """Returns the condition's value once it is true. The patience only ends a test that has failed."""
    give_up = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        each_time()
        time.sleep(0.003)
    return value


def _uuid(short):
    return f"{short:08x}-0000-1000-8000-00805f9b34fb"


def _variants(properties):
    from dbus_fast import Variant

    kinds = {bool: "b", int: "n", str: "s", bytes: "ay", list: "as"}
    return {
        name: Variant("o" if name in ("Adapter", "Device", "Service") else kinds[type(value)], value)
        for name, value in properties.items()
    }


class Refusal(Exception):
    """Its arguments are the error's name and text."""


class FakeDevice:
    def __init__(self, bluez, name, services, values=None):
        """`services` lists the characteristics of each, and `values` what reading them gives."""
        self._bluez, self.name, self.services, self.values = bluez, name, services, values or {}
        self.address = f"AA:BB:CC:00:00:{len(bluez.devices) + 1:02X}"
        self.key, self.path = f"ble:{self.address}", f"{_ADAPTER}/dev_{self.address.replace(':', '_')}"
        self.in_range, self.connected, self.connections = True, False, 0
        self.refusal = None
        """The name of the error with which a connection is refused."""
        self.subscribed = set()
        self.characteristics = {
            f"{self.path}/service{service:04x}/char{each:04x}": each
            for service in services
            for each in services[service]
        }

    def notify(self, characteristic, data):
        """Lost, as it would be, if nobody is listening."""
        self._bluez.do(self._notify, characteristic, bytes(data))

    def drop(self):
        """Goes out of range."""
        self.in_range = False
        self._bluez.do(self._disconnect)

    def restore(self):
        self.in_range = True

    def _notify(self, characteristic, data):
        if characteristic in self.subscribed:
            path = next(path for path, each in self.characteristics.items() if each == characteristic)
            self._bluez._change(path, _CHARACTERISTIC1, Value=data)

    def _advertise(self):
        if self.path in self._bluez._objects:
            self._bluez._change(self.path, _DEVICE1, RSSI=-60)
            return
        names = {"Name": self.name, "Alias": self.name} if self.name else {"Alias": self.address.replace(":", "-")}
        fixed = {"Address": self.address, "Adapter": _ADAPTER, "UUIDs": [*map(_uuid, self.services)], **names}
        self._bluez._add(self.path, _DEVICE1, Connected=False, ServicesResolved=False, Paired=False, RSSI=-60, **fixed)

    def _connect(self):
        if self.refusal or not self.in_range:
            raise Refusal(self.refusal or "org.bluez.Error.Failed", "refused")
        bluez, self.connected, self.connections = self._bluez, True, self.connections + 1
        bluez._change(self.path, _DEVICE1, Connected=True)
        for service in self.services:
            path = f"{self.path}/service{service:04x}"
            bluez._add(path, "org.bluez.GattService1", UUID=_uuid(service), Device=self.path, Primary=True)
        for path, each in self.characteristics.items():
            flags, service = _FLAGS.get(each, ["notify"]), path.rpartition("/")[0]
            bluez._add(path, _CHARACTERISTIC1, UUID=_uuid(each), Service=service, Flags=flags, Value=b"")
        bluez._change(self.path, _DEVICE1, ServicesResolved=True)

    def _disconnect(self):
        if self.connected:
            self.connected, self.subscribed = False, set()
            self._bluez._change(self.path, _DEVICE1, ServicesResolved=False, Connected=False)

    def _write(self, data):
        raise Refusal("org.bluez.Error.NotPermitted", "Write not permitted")


class FakeTrainer(FakeDevice):
    """It keeps its target through a lost link and a reset, as the least forgiving of real ones would."""

    def __init__(self, bluez, name, *, simulation=True, resistance=True, power=True, levels=(0, 200, 1), also=None):
        offers = resistance << 2 | power << 3 | simulation << 13
        services = {FTMS: [INDOOR_BIKE, FEATURES, RANGE, CONTROL_POINT, STATUS], **(also or {})}
        values = {FEATURES: struct.pack("<II", 0x4002, offers), RANGE: struct.pack("<hhH", *levels)}
        super().__init__(bluez, name, services, values)
        self.opcodes = {0x00, 0x01, 0x07, *[0x04] * resistance, *[0x05] * power, *[0x11] * simulation}
        self.level_bytes, self._least = 1, levels[0]
        self.reply = lambda opcode, result: bytes((0x80, opcode, result))
        """May return None, for no reply."""
        self.written, self.controlled, self.grants_control = [], False, True
        self.grade = self.rolling = self.watts = self.level = None

    @property
    def released(self):
        return not (self.grade or self.rolling or self.watts) and self.level in (None, self._least)

    def ride(self, power_w=150, cadence_rpm=80, speed_kmh=25):
        self.notify(INDOOR_BIKE, struct.pack("<HHHh", 0x0044, round(speed_kmh * 100), round(cadence_rpm * 2), power_w))

    def lose_control(self):
        self.controlled = False
        self.notify(STATUS, b"\xff")

    def _disconnect(self):
        self.controlled = False
        super()._disconnect()

    def _write(self, data):
        if CONTROL_POINT not in self.subscribed:
            raise Refusal("org.bluez.Error.Failed", "Operation failed with ATT error: 0xfd")
        self.written.append(data)
        result = self._obey(data[0], data[1:])
        if (reply := self.reply(data[0], result)) is not None:
            asyncio.get_running_loop().call_soon(self._notify, CONTROL_POINT, reply)

    def _obey(self, opcode, rest):
        if opcode not in self.opcodes:
            return 2
        if opcode == 0x00:
            self.controlled = self.grants_control
        if not self.controlled:
            return 5
        if len(rest) != {0x04: self.level_bytes, 0x05: 2, 0x11: 6}.get(opcode, 0):
            return 3
        self.controlled = opcode != 0x01
        if opcode == 0x11:
            _, grade, rolling, _ = struct.unpack("<hhBB", rest)
            self.grade, self.rolling, self.watts, self.level = grade / 10_000, rolling / 10_000, None, None
        elif rest:
            number = int.from_bytes(rest, "little")
            self.watts, self.level = (number, None) if opcode == 0x05 else (None, number)
            self.grade = self.rolling = None
        return 1


class FakeBlueZ:
    """All that it says on the bus is said from its own thread."""

    def __init__(self, address):
        self.devices, self.scanners = [], set()
        self._objects = {_ADAPTER: {_ADAPTER1: {"Powered": True, "Roles": ["central"], "Address": "00:00:00:00:00:01"}}}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(address), self._loop).result(20)

    def add(self, name, services):
        self.devices.append(FakeDevice(self, name, services))
        return self.devices[-1]

    def add_trainer(self, name="Trainer", **options):
        self.devices.append(FakeTrainer(self, name, **options))
        return self.devices[-1]

    def add_power_meter(self, name="Pedals"):
        return self.add(name, {CPS: [POWER]})

    def add_cadence_sensor(self, name="Cadence"):
        return self.add(name, {CSCS: [SPEED_CADENCE]})

    def add_strap(self, name="Strap"):
        return self.add(name, {HRS: [HEART]})

    def switch(self, on):
        """The adapter. Switching it off ends every scan and link."""
        self.do(self._switch, on)

    def do(self, action, *arguments):
        async def call():
            action(*arguments)

        asyncio.run_coroutine_threadsafe(call(), self._loop).result(20)

    def close(self):
        async def leave():
            self._advertising.cancel()
            self._bus.disconnect()
            await self._bus.wait_for_disconnect()

        asyncio.run_coroutine_threadsafe(leave(), self._loop).result(20)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self, address):
        from dbus_fast.aio import MessageBus

        self._bus = await MessageBus(bus_address=address).connect()
        self._bus.add_message_handler(self._heard)
        await self._bus.request_name("org.bluez")
        self._advertising = self._loop.call_soon(self._advertise)

    def _advertise(self):
        for device in self.devices:
            if self.scanners and device.in_range and not device.connected:
                device._advertise()
        self._advertising = self._loop.call_later(0.015, self._advertise)

    def _switch(self, on):
        self._change(_ADAPTER, _ADAPTER1, Powered=on)
        if not on:
            self.scanners.clear()
            for device in self.devices:
                device._disconnect()

    def _signal(self, path, interface, member, signature, *body):
        from dbus_fast import Message

        self._bus.send(Message.new_signal(path, f"org.freedesktop.DBus.{interface}", member, signature, list(body)))

    def _add(self, path, interface, **properties):
        if path not in self._objects:
            self._objects[path] = {interface: properties}
            self._signal(
                "/", "ObjectManager", "InterfacesAdded", "oa{sa{sv}}", path, {interface: _variants(properties)}
            )

    def _change(self, path, interface, **properties):
        self._objects[path][interface].update(properties)
        self._signal(path, "Properties", "PropertiesChanged", "sa{sv}as", interface, _variants(properties), [])

    def _heard(self, call):
        from dbus_fast import Message, MessageType

        if call.message_type != MessageType.METHOD_CALL:
            return None
        try:
            signature, *body = self._answer(call) or ("",)
        except Refusal as refusal:
            return Message.new_error(call, *refusal.args)
        return Message.new_method_return(call, signature, body)

    def _answer(self, call):
        if call.member == "GetManagedObjects":
            return "a{oa{sa{sv}}}", {
                path: {interface: _variants(properties) for interface, properties in interfaces.items()}
                for path, interfaces in self._objects.items()
            }
        if not self._objects[_ADAPTER][_ADAPTER1]["Powered"] and call.member != "Disconnect":
            raise Refusal("org.bluez.Error.NotReady", "Resource Not Ready")
        if call.path != _ADAPTER:
            return self._answer_for(next(each for each in self.devices if call.path.startswith(each.path)), call)
        if call.member == "StartDiscovery":
            if call.sender in self.scanners:
                raise Refusal("org.bluez.Error.InProgress", "Operation already in progress")
            self.scanners.add(call.sender)
        elif call.member == "StopDiscovery":
            self.scanners.discard(call.sender)
        return None

    def _answer_for(self, device, call):
        characteristic = device.characteristics.get(call.path)
        if characteristic and not device.connected:
            raise Refusal("org.bluez.Error.Failed", "Not connected")
        match call.member:
            case "Connect":
                device._connect()
            case "Disconnect":
                device._disconnect()
            case "StartNotify":
                device.subscribed.add(characteristic)
            case "WriteValue":
                device._write(bytes(call.body[0]))
            case "ReadValue":
                return "ay", device.values[characteristic]
        return None


@pytest.fixture
def private_bus(monkeypatch):
    """The address of an empty bus, which this process and its children take for the system's."""
    if not shutil.which("dbus-daemon"):
        pytest.skip("dbus-daemon is not installed")
    pytest.importorskip("dbus_fast", reason="bleak speaks to BlueZ only on Linux")
    # A socket's path must be short, and pytest's own folders are not.
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "bus.conf"
        config.write_text(_CONFIG.format(socket=Path(folder) / "bus"))
        command = ["dbus-daemon", f"--config-file={config}", "--nofork", "--print-address"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
            try:
                address = daemon.stdout.readline().strip()
                assert address, "dbus-daemon did not start"
                monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", address)
                yield address
            finally:
                daemon.terminate()


@pytest.fixture
def bluez(private_bus):
    fake = FakeBlueZ(private_bus)
    yield fake
    fake.close()
