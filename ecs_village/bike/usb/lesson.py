"""Learning a device: the phases that the rider is led through, and what comes of them."""

import math
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from enum import StrEnum, auto

from ecs_village.bike.devices import Found, Reading, Sort
from ecs_village.bike.usb.keys import keys_down
from ecs_village.bike.usb.learning import Doubt, Spans, work_out
from ecs_village.bike.usb.link import Report, Tap
from ecs_village.bike.usb.pedals import Pedals
from ecs_village.bike.usb.ports import Port
from ecs_village.bike.usb.profile import Profile
from ecs_village.bike.usb.shelf import Shelf
from ecs_village.bike.usb.traces import Span, streams, traces


class Phase(StrEnum):
    WAITING = auto()
    """For the device. The lesson starts again whenever it is lost."""
    REST = auto()
    GENTLE = auto()
    HARD = auto()
    STOP = auto()
    """Only for a device that says nothing until something changes, and so has not yet shown its rest."""
    THINKING = auto()
    LEARNED = auto()
    FAILED = auto()


_SECONDS = {Phase.REST: (3, 3), Phase.GENTLE: (3, 7), Phase.HARD: (3, 5), Phase.STOP: (5, 2)}
"""To get there, and then to keep it up."""
_PEDALLING = (Phase.GENTLE, Phase.HARD)
_FLASH_S, _QUIET_S = 0.35, 2.0
_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


class Lesson:
    def __init__(self, tap: Tap, shelf: Shelf) -> None:
        self.tap, self._shelf = tap, shelf
        self.start_again()

    def start_again(self) -> None:
        self.phase, self.left_s = Phase.WAITING, 0.0
        self._quiet_s = math.inf
        self.doubt: Doubt | None = None
        self.profile: Profile | None = None
        self.counts_turns = False
        """Whether it seemed to, which the rider may deny."""
        self.reading = Reading()
        """From the profile, once there is one."""
        self._reports: list[Report] = []
        self._spans: dict[Phase, Span] = {}
        self._began_s: float | None = None
        self._keys: dict[Phase, set[str]] = {phase: set() for phase in _SECONDS}
        self._pad: dict[Phase, Counter[str]] = {phase: Counter() for phase in _SECONDS}
        self._verdict: Future[Profile | Doubt] | None = None
        self._pedals: Pedals | None = None

    @property
    def share_done(self) -> float:
        return 1 - self.left_s / sum(_SECONDS[self.phase]) if self.phase in _SECONDS else 0.0

    @property
    def activity(self) -> float:
        """1 as a report differs from the one before, and fading."""
        return max(0.0, 1 - self._quiet_s / _FLASH_S)

    @property
    def sending(self) -> bool:
        return self._quiet_s < _QUIET_S

    def update(self, dt: float) -> None:
        before = {report.data for report in self.tap.standing.values()}
        reports, now_s = self.tap.take(), self.tap.clock()
        self._quiet_s = 0.0 if any(report.data not in before for report in reports) else self._quiet_s + dt
        if self.phase == Phase.WAITING and self.tap.connected:
            self._enter(Phase.REST)
        if self.phase in _SECONDS:
            self._record(reports, dt, now_s)
        elif self.phase == Phase.THINKING and self._verdict and self._verdict.done():
            if isinstance(verdict := self._verdict.result(), Doubt):
                self.phase, self.doubt = Phase.FAILED, verdict
            else:
                self.phase, self.profile, self._pedals = Phase.LEARNED, verdict, Pedals(verdict)
                self.counts_turns, reports = bool(verdict.per_turn), list(self.tap.standing.values())
        if self._pedals:
            self.reading = self._pedals.reading(reports, now_s) if self.tap.connected else Reading()

    def _enter(self, phase: Phase) -> None:
        self.phase, self.left_s, self._began_s = phase, sum(_SECONDS.get(phase, ())), None

    def _record(self, reports: list[Report], dt: float, now_s: float) -> None:
        if not (self.tap.connected and (port := self.tap.port)):
            self.start_again()
            return
        self._reports += reports
        self._keys[self.phase] |= self._keys_in([*self.tap.standing.values(), *reports])
        self.left_s -= dt
        if self._began_s is None and self.left_s <= _SECONDS[self.phase][1]:
            self._began_s = now_s
        if self.left_s > 0 or self._began_s is None:
            return
        self._spans[self.phase] = self._began_s, now_s
        if self.phase == Phase.REST or self.phase == Phase.GENTLE:
            self._enter(Phase.GENTLE if self.phase == Phase.REST else Phase.HARD)
        elif self.phase == Phase.HARD and not self._rest_was_seen():
            self._enter(Phase.STOP)
        else:
            self._think(port)

    def _rest_was_seen(self) -> bool:
        ended_s = self._spans[Phase.REST][1]
        return all(stream[0].at_s <= ended_s for stream in streams(self._reports, self.tap.numbered).values())

    def _keys_in(self, reports: list[Report]) -> set[str]:
        keyboards = self.tap.port.keyboards if self.tap.port else frozenset()
        return {key for report in reports if report.interface in keyboards for key in keys_down(report.data)}

    def _think(self, port: Port) -> None:
        spans, reports, numbered = self._spans, list(self._reports), dict(self.tap.numbered)
        judged = Spans(spans.get(Phase.STOP, spans[Phase.REST]), spans[Phase.GENTLE], spans[Phase.HARD])
        unheard = () if self._pad[Phase.HARD] or port.keyboards else ("pad",)  # it may be a pad on another day
        mutes = (*sorted(self._pedal_keys()), *self._pedal_inputs(), *unheard)

        def conclude() -> Profile | Doubt:
            every = list(traces(reports, numbered, port.keyboards))
            fields = work_out(every, judged) if reports else Doubt.SILENT
            if fields == Doubt.RESTLESS:  # a flywheel may outlast the second rest, and have been still in the first
                fields = work_out(every, judged._replace(rest=spans[Phase.REST]))
            if isinstance(fields, Doubt):
                return fields
            ids = {"name": port.name, "vendor": f"{port.vendor:04x}", "product": f"{port.product:04x}"}
            return Profile.model_validate({**ids, **fields, "mutes": mutes})

        thinker = ThreadPoolExecutor(1, "usb learning")
        self._verdict = thinker.submit(conclude)
        thinker.shutdown(wait=False)
        self._enter(Phase.THINKING)

    def overhear(self, inputs: set[str]) -> None:
        if self.phase in _SECONDS and self._began_s is not None:
            self._pad[self.phase].update({"pad", *inputs})

    def _pedal_keys(self) -> set[str]:
        return self._keys[Phase.GENTLE] & self._keys[Phase.HARD]

    def _pedal_inputs(self) -> list[str]:
        """What the pedals pressed as a pad. Steering goes both ways, and an axis may rest at one end."""
        rest, gentle, hard = (self._pad[phase] for phase in (Phase.REST, *_PEDALLING))
        names = {name for name in hard if name in gentle or hard[name] > hard["pad"] / 2}
        names |= {name for name in rest if rest[name] > 0.8 * rest["pad"]}
        muted = set()
        for name in names - {"pad"}:
            stick, _, direction = name.rpartition("_")
            if direction not in _OPPOSITE:
                muted.add(name)
            elif hard[opposite := f"{stick}_{_OPPOSITE[direction]}"] == 0 or hard[name] == 0:
                muted |= {name, opposite}
        return sorted(muted)

    def mutes(self) -> set[str]:
        """Until the pedals are known, all that the device presses. Afterwards only them, for it may be a keyboard."""
        if self.profile:
            return set(self.profile.mutes)
        if self.phase == Phase.FAILED:
            return {*self._pedal_keys(), *self._pedal_inputs()}
        if self.phase == Phase.WAITING:
            return set()
        unread = self._keys_in(list(self.tap.waiting.copy()))
        return {"pad", *unread, *(key for keys in self._keys.values() for key in keys)}

    def toggle_cadence(self) -> None:
        """Only the rider can see whether the pulses or counts really are turns of the pedals."""
        if self.profile and self.counts_turns:
            self.profile = self.profile.model_copy(update={"per_turn": None if self.profile.per_turn else 1.0})
            self._pedals = Pedals(self.profile)

    def keep(self) -> tuple[Found, OSError | None]:
        """If the profile cannot be written, it still serves until the game closes."""
        assert self.profile
        found = Found(self.tap.key, self.profile.name, Sort.LEARNED)
        try:
            self._shelf.keep(self.profile)
        except OSError as error:
            return found, error
        return found, None

    def close(self) -> None:
        self.tap.closed = True
