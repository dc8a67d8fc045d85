"""The thread that keeps one device open and passes its reports on."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ecs_village.bike.devices import Trouble
from ecs_village.bike.usb import csafe
from ecs_village.bike.usb.ports import Port, why_not_open
from ecs_village.bike.usb.profile import LONGEST_REPORT

_log = logging.getLogger(__name__)

_ASK_EVERY_S = 0.2
"""A monitor needs 50 ms between frames."""
_SILENT_AFTER_S = 3.0
_WAIT_MS, _TURN_MS = 50, 4
"""For a report: from a lone interface, and from each of several."""
_REPORT_ID_ITEM = 0x84


class Report(NamedTuple):
    at_s: float
    interface: int
    data: bytes


class Tap:
    """One listener's view of a device. The link's thread writes it and the frame reads it."""

    def __init__(self, key: str, clock: Callable[[], float]) -> None:
        self.key, self.clock = key, clock
        self.connected = self.closed = False
        self.trouble: Trouble | None = None
        self.port: Port | None = None
        """None while it is unplugged."""
        self.numbered: dict[int, bool] = {}
        """Whether an interface's reports begin with an id, where its descriptor can be read."""
        self.waiting: deque[Report] = deque(maxlen=4096)
        self.standing: dict[tuple[int, int, int], Report] = {}
        """The last report of each kind that was taken. A held key is reported only once."""

    def take(self) -> list[Report]:
        reports = [self.waiting.popleft() for _ in range(len(self.waiting))]
        for report in reports:
            report_id = report.data[0] if self.numbered.get(report.interface) else 0
            self.standing[report.interface, report_id, len(report.data)] = report
        if self.trouble:
            self.standing.clear()
        return reports


class Link:
    """Shared by every tap on the device, since some systems let it be opened only once."""

    def __init__(self, hid: Any, port: Port, taps: Callable[[], list[Tap]], clock: Callable[[], float], asks: bool):
        """It ends when the device fails or `taps` gives none. `asks` is for one that only speaks in reply."""
        self.port = port
        self._hid, self._taps, self._clock, self._asks = hid, taps, clock, asks
        self._handles: dict[Any, int] = {}
        self._numbered: dict[int, bool] = {}
        self.thread = threading.Thread(target=self._run, name="usb link", daemon=True)
        self.thread.start()

    def _run(self) -> None:
        trouble = Trouble.ABSENT
        try:
            trouble = self._open() or self._listen()
        except Exception:  # a driver's own error must not end the ride
            _log.exception("%s failed", self.port.name)
        for handle in list(self._handles):
            self._drop(handle)
        self._tell(trouble)

    def _tell(self, trouble: Trouble | None) -> None:
        for tap in self._taps():
            tap.numbered, tap.trouble, tap.connected = self._numbered, trouble, trouble is None

    def _open(self) -> Trouble | None:
        trouble = Trouble.ABSENT
        for path, interface in self.port.paths.items():
            handle = self._hid.device()
            try:
                handle.open_path(path)
            except OSError:
                trouble = why_not_open(handle, path)
                continue
            self._handles[handle] = interface
            with suppress(OSError, AttributeError):
                self._numbered[interface] = _numbers_reports(bytes(handle.get_report_descriptor()))
        return None if self._handles else trouble

    def _drop(self, handle: Any) -> None:
        del self._handles[handle]
        with suppress(Exception):
            handle.close()

    def _listen(self) -> Trouble:
        """Windows opens a keyboard and then refuses every read, so a device is connected only once a read works."""
        trouble, began_s = Trouble.FORBIDDEN, self._clock()
        asked_s = answered_s = began_s - _SILENT_AFTER_S
        while self._handles and self._taps():
            if self._asks and self._clock() - asked_s >= _ASK_EVERY_S:
                for handle in self._handles:
                    with suppress(OSError):  # the next read fails too, or no answer comes
                        handle.write(csafe.REQUEST)
                asked_s = self._clock()
            reports = self._read()
            if not self._handles:
                break
            trouble, now_s = Trouble.ABSENT, self._clock()
            for tap in self._taps():
                tap.waiting.extend(reports)
            if not self._asks or any(csafe.unframe(report.data) for report in reports):
                answered_s = now_s
            if now_s - answered_s < _SILENT_AFTER_S and answered_s >= began_s:
                self._tell(None)
            elif now_s - began_s >= _SILENT_AFTER_S:
                self._tell(Trouble.SILENT)
        return trouble

    def _read(self) -> list[Report]:
        reports, alone = [], len(self._handles) == 1
        for handle, interface in list(self._handles.items()):
            try:
                for _ in range(1 if alone else 16):  # or a quiet interface would hold up a busy one
                    if not (data := handle.read(LONGEST_REPORT, _WAIT_MS if alone else _TURN_MS)):
                        break
                    reports.append(Report(self._clock(), interface, bytes(data)))
            except OSError:
                self._drop(handle)
        return reports


def _numbers_reports(descriptor: bytes) -> bool:
    at = 0
    while at < len(descriptor):
        if descriptor[at] & 0xFC == _REPORT_ID_ITEM:
            return True
        at += 1 + (0, 1, 2, 4)[descriptor[at] & 3]
    return False
