"""The bike in the game: effort in, resistance out, the ride's log, and what happens when the bike goes away."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from ecs_village.app.home import Home
from ecs_village.app.named_bike import NamedBike
from ecs_village.app.session import Session
from ecs_village.bike.bluetooth.bus import BluetoothBus
from ecs_village.bike.demo import DemoBus
from ecs_village.bike.devices import Bus
from ecs_village.bike.hub import Attached, Bikes
from ecs_village.bike.outing import Outing
from ecs_village.bike.resistance import Resistance, road_under
from ecs_village.bike.rides.logbook import SHORTEST_RIDE_S, Logbook
from ecs_village.bike.usb.bus import UsbBus
from ecs_village.core.events import Event
from ecs_village.core.ticks import TICK_S
from ecs_village.packs.content import Content
from ecs_village.sim.riding.rider import STEADY_EFFORT
from ecs_village.sim.strokes import pedals_in_vain
from ecs_village.sim.workouts.ride import TodaysRide, target_effort
from ecs_village.sim.world import World
from ecs_village.ui.actions import ON_THE_MOVE, Axes
from ecs_village.ui.bike.devices import name_of
from ecs_village.ui.bike.lost import LostBike
from ecs_village.ui.rides.summary import summary_screen
from ecs_village.ui.screen import Interface

_log = logging.getLogger(__name__)

_BLIP_S = 1.0
"""A link that is back within this long does not pause the game."""
_LONGEST_FRAME_S = 2.0
"""A hidden window may draw once a second. Any longer gap is a computer that slept."""


def real_buses(content: Content, home: Home) -> tuple[Bus, ...]:
    return BluetoothBus(content), UsbBus(content, home.devices), DemoBus()


class Cycling:
    def __init__(self, bikes: Bikes, logbook: Logbook, ui: Interface) -> None:
        self._bikes, self._logbook, self._ui = bikes, logbook, ui
        self.outing: Outing | None = None
        self._resistance = Resistance()
        self.asked_for: str | None = None
        self._sought: NamedBike | None = None
        self._may_begin = True
        self._unbanked_s = 0.0
        self._connected: list[Attached] = []
        self._ridden: Attached | None = None
        """The bike that would be missed."""
        self._missing_s = 0.0

    @property
    def has_ride(self) -> bool:
        """One that is long enough to be kept."""
        return self.outing is not None and len(self.outing.journal.samples) >= SHORTEST_RIDE_S

    def seek(self, name: str) -> None:
        """Uses the device of this name as soon as it turns up."""
        self.asked_for, self._sought = name, NamedBike(self._bikes, name)
        if not self._sought.look():
            self._ui.notices.post(self._ui.words("bike_sought", name=name))

    def follow(self, content: Content, before: World | None, session: Session | None) -> None:
        """After a reload, which took the session out of the world `before`."""
        if self.outing and before and session:
            self.outing.follow(before, session.world)
        for bus in self._bikes.buses:
            if isinstance(bus, UsbBus):
                bus.shelf.follow(content)
            elif isinstance(bus, BluetoothBus):
                bus.follow(content)

    def update(self, dt: float, session: Session | None, axes: Axes) -> Axes:
        """Returns the axes with the pedals in place of the keys' effort."""
        dt, ui = min(dt, _LONGEST_FRAME_S), self._ui
        if self._sought and self._sought.look():
            self._sought = None
        live = self._bikes.update(dt)
        self._announce()
        self._miss_the_bike(dt, session)
        riding = session is not None and not ui.paused
        self._log_ride(dt, session, riding)
        self._resist(dt, session if riding else None)
        # A slow frame runs only so many ticks, and the strokes in the rest of it count too.
        ridden_s = min(dt, Session.MOST_TICKS * TICK_S) if live.effort and self._drives(session, axes) else 0.0
        self._bank(session, (dt - ridden_s) * live.effort / STEADY_EFFORT)
        return replace(axes, effort=live.effort, sprint=False, pedals=True) if self._bikes.has_pedals else axes

    def _drives(self, session: Session | None, axes: Axes) -> bool:
        """Whether the game has a use for the pedals just now."""
        if session is None or self._ui.top.context not in ON_THE_MOVE or axes.brake:
            return False
        world, player = session.world, session.player
        return not world.derived((Cycling, player), world.tick, lambda: pedals_in_vain(world, player))

    def notice(self, events: Sequence[Event]) -> None:
        if self.outing:
            self.outing.notice(events)

    def _announce(self) -> None:
        ui, connected = self._ui, [each for each in self._bikes.attached if each.device.connected]
        for each in connected:
            if each not in self._connected:
                ui.notices.post(ui.words("bike_connected", name=name_of(ui, each.found)))
                ui.host.cue("bike_connected")
        for each in self._connected:
            pauses = each is self._ridden and not self._bikes.has_pedals
            if each not in connected and each in self._bikes.attached and not pauses:
                ui.notices.post(ui.words("bike_dropped", name=name_of(ui, each.found)), good=False)
        self._connected = connected
        for shelf in (bus.shelf for bus in self._bikes.buses if isinstance(bus, UsbBus)):
            for problem in shelf.take_problems()[:1]:
                _log.warning("a device profile is left out: %s", problem)
                ui.notices.post(ui.words("learn_bad_profile", problem=problem), good=False)
        for trouble in self._logbook.take_troubles():
            _log.warning(trouble)
            ui.notices.post(trouble, good=False)

    def _miss_the_bike(self, dt: float, session: Session | None) -> None:
        bikes = self._bikes
        if bikes.has_pedals or self._ridden not in bikes.attached or session is None:
            self._ridden = next((each for each in bikes.attached if each.has_pedals), None) if session else None
            self._missing_s = 0.0
        elif self._ridden:
            self._missing_s += dt
            if self._missing_s > _BLIP_S and not self._ui.paused:
                self._ui.open(LostBike(self._ui, self._ridden))
                self._ridden = None

    def _log_ride(self, dt: float, session: Session | None, riding: bool) -> None:
        live, cyclist = self._bikes.live, self._bikes.household.cyclist
        if self.outing and not self.outing.is_for(cyclist, live):
            self.finish()
            self._may_begin = True
        self._may_begin = self._may_begin or riding
        if self.outing is None and live.pedalling and self._may_begin:
            names = [each.found.name for each in dict.fromkeys(self._bikes.sources.values())]
            self.outing = Outing(self._logbook.begin(cyclist, names, live.simulated), cyclist, live.simulated)
        if self.outing:
            self.outing.update(dt, live, session.world if session else None, session.player if session else 0)

    def _resist(self, dt: float, session: Session | None) -> None:
        bikes, cyclist = self._bikes, self._bikes.household.cyclist
        if session and bikes.trainers:
            share: float | None = cyclist.hold_power / 100
            if ride := session.world.find(session.player, TodaysRide):
                share = target_effort(session.world, session.player) if ride.hold else None
            holder = next((each for each in bikes.trainers if each.device.holds_power), None)
            watts = share * cyclist.threshold_w / holder.power_factor if share and holder else None
            self._resistance.follow(dt, road_under(session.world, session.player), cyclist, bikes.live, watts)
        else:
            self._resistance.release()
        bikes.set_load(self._ui.top.load or self._resistance.load)

    def _bank(self, session: Session | None, seconds: float) -> None:
        """Pedalling at the title waits for the game that is opened next."""
        self._unbanked_s += seconds
        if self.outing and seconds:
            self.outing.journal.banked(seconds)
        if session:
            session.play.unbanked_s, self._unbanked_s = session.play.unbanked_s + self._unbanked_s, 0.0

    def finish(self, then: Callable[[], None] | None = None, *, show: bool = False) -> None:
        """Ends the ride. Pedalling while its summary is shown does not begin another."""
        ride = self._logbook.finish(self.outing.journal) if self.outing else None
        if show and self.outing and not ride:
            self._ui.notices.post(self._ui.words("ride_too_short"))
        self.outing, self._may_begin = None, False
        if ride and show:
            self._ui.open(summary_screen(self._ui, ride, then))
        elif then:
            then()

    def close(self) -> None:
        try:
            self._bikes.close()
        finally:
            self.finish()
            self._logbook.close()
            for trouble in self._logbook.take_troubles():
                _log.warning(trouble)
