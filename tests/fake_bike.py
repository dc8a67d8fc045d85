"""A bus whose devices say whatever a test sets, for tests of everything above the protocols."""

from ecs_village.bike.devices import Found, Reading, Sort, Trouble


class FakeDevice:
    """Sends its values every `every_s`. `loads` gathers each change of load that it was given."""

    def __init__(self, found, every_s=0.25, trainer=False, **values):
        self.found, self.every_s, self.values = found, every_s, values
        self.feels_hills = self.holds_power = trainer
        self.trouble = None
        self.is_open = False
        self.loads = [None]
        self._queued, self._since_s = [], 0.0

    @property
    def connected(self):
        return self.is_open and self.trouble is None

    @property
    def load(self):
        return self.loads[-1]

    def pedal(self, **values):
        """The next frame has them."""
        self.values.update(values)
        self._since_s = self.every_s

    def send_once(self, **values):
        self._queued.append(Reading(**{**self.values, **values}))
        self._since_s = 0.0

    def unplug(self, trouble=Trouble.ABSENT):
        self.trouble = trouble

    def plug_in(self):
        self.trouble = None

    def readings(self, dt):
        self._since_s += dt
        if self._since_s >= self.every_s - 1e-9 and self.values:
            self.send_once()
        queued, self._queued = self._queued, []
        return queued if self.connected else []

    def set_load(self, load):
        if load != self.load:
            self.loads.append(load)

    def close(self):
        self.set_load(None)
        self.is_open = False


class FakeBus:
    def __init__(self, prefix="ble"):
        self.prefix, self.trouble, self.scanning = prefix, None, False
        self.devices = {}

    def add(self, name="Trainer", sort=Sort.BIKE, **options):
        found = Found(f"{self.prefix}:{len(self.devices)}", name, sort)
        self.devices[found.key] = FakeDevice(found, **options)
        return self.devices[found.key]

    def scan(self, on):
        self.scanning = on

    def found(self):
        return [each.found for each in self.devices.values() if self.scanning and each.trouble != Trouble.ABSENT]

    def open(self, found):
        if found.key not in self.devices:
            self.devices[found.key] = FakeDevice(found)
            self.devices[found.key].unplug()
        self.devices[found.key].is_open = True
        return self.devices[found.key]

    def close(self):
        self.scanning = False


def on_a_bike(sit, game, **options):
    """The application in a game, with one device in use."""
    bus = FakeBus()
    bike, seat = bus.add(**options), sit(game, buses=[bus])
    seat.app.bikes.use(bike.found)
    bike.pedal()
    seat.frame()
    return seat, bike
