"""The folder of rides. Nothing here makes its caller wait for the disk, apart from `close`."""

import os
import re
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import Literal

from ecs_village.bike.household import Cyclist
from ecs_village.bike.rides.history import History
from ecs_village.bike.rides.journal import Journal, heading_for
from ecs_village.bike.rides.lines import SUFFIX, Listed, Unreadable, read_ends, read_ride
from ecs_village.bike.rides.ride import Heading, Ride
from ecs_village.bike.rides.writing import Draft, Scribe, finish_abandoned

SHORTEST_RIDE_S = 10


def _local_time() -> datetime:
    return datetime.now().astimezone()


def _file_name(heading: Heading) -> str:
    """The random part keeps two running games apart without a look at the disk."""
    rider = re.findall(r"[^\W_]+", heading.rider)
    mark = ["simulated"] if heading.simulated else []
    return "-".join([f"{heading.started:%Y-%m-%d-%H%M}", *rider, *mark, secrets.token_hex(3)]) + SUFFIX


def _why(error: OSError | Unreadable) -> str:
    return f"cannot be used: {error.strerror}" if isinstance(error, OSError) else str(error)


class Logbook:
    def __init__(self, folder: Path, now: Callable[[], datetime] = _local_time) -> None:
        self.folder, self.now = folder, now
        self._troubles: deque[str] = deque()
        self._scribe = Scribe(self._troubles.append)
        self._reader = ThreadPoolExecutor(1, "ride history")
        self._listed: dict[Path, Listed] = {}
        """A finished journal never changes, so it is read once."""

    def begin(self, cyclist: Cyclist, devices: Sequence[str], simulated: bool) -> Journal:
        heading = heading_for(cyclist, devices, simulated, self.now())
        path = self.folder / _file_name(heading)
        journal = Journal(heading, path)
        self._scribe.add(Draft(journal, path))
        return journal

    def finish(self, journal: Journal) -> Ride | None:
        """The export follows in the background. A ride of a few seconds is None, and leaves no files."""
        ride = journal.ride() if len(journal.samples) >= SHORTEST_RIDE_S else None
        if draft := self._draft(journal.path):
            draft.ride, draft.unwanted = ride, ride is None
            self._scribe.hurry()
        return ride

    def _draft(self, path: Path | None) -> Draft | None:
        return next((draft for draft in self._scribe.drafts if draft.path == path), None)

    def state(self, ride: Ride) -> Literal["written", "writing", "failing"]:
        draft = self._draft(ride.path)
        return "written" if draft is None else "failing" if draft.failing else "writing"

    def take_troubles(self) -> list[str]:
        """Sentences for the player. A trouble that lasts is told once."""
        return [self._troubles.popleft() for _ in range(len(self._troubles))]

    def recover(self) -> Future[History]:
        """Finishes and exports the rides that a killed game left."""
        return self._reader.submit(self._read_history, recovering=True)

    def history(self) -> Future[History]:
        """Includes finished rides that are still waiting for the disk."""
        return self._reader.submit(self._read_history, recovering=False)

    def read(self, listed: Listed) -> Future[Ride | None]:
        """None, and a trouble, if the file has gone or been damaged since it was listed."""
        return self._reader.submit(self._read, listed.path)

    def close(self) -> None:
        """Waits for the writing. A ride that was never finished is left for `recover`."""
        self._scribe.close()
        self._reader.shutdown()
        self._reader = ThreadPoolExecutor(1, "ride history")

    def _read(self, path: Path) -> Ride | None:
        if (draft := self._draft(path)) and draft.ride:
            return draft.ride
        try:
            return read_ride(path.read_bytes(), path)
        except (OSError, Unreadable) as error:
            self._troubles.append(f"The ride {path.name} {_why(error)}.")
            return None

    def _read_history(self, *, recovering: bool) -> History:
        drafts, skipped = {draft.path: draft.ride for draft in self._scribe.drafts}, {}
        rides = [Listed(path, ride.heading, ride.totals) for path, ride in drafts.items() if ride]
        try:
            paths = sorted(path for path in self.folder.iterdir() if path.suffix == SUFFIX and path not in drafts)
        except FileNotFoundError:
            paths = []
        except OSError as error:
            paths, skipped[self.folder.name] = [], _why(error)
        for path in paths:
            try:
                listed = self._listed.get(path) or read_ends(path)
                if listed is None and recovering:
                    finish_abandoned(path)
                    listed = read_ends(path)
            except (OSError, Unreadable) as error:
                if not os.path.lexists(path):  # another running game has dropped a ride that was too short
                    continue
                skipped[path.name] = _why(error)
                if recovering and isinstance(error, OSError):
                    self._troubles.append(f"The ride {path.name} {_why(error)}.")
            else:
                if listed:
                    self._listed[path] = listed
                    rides.append(listed)
        return History(tuple(sorted(rides, key=lambda each: each.heading.started, reverse=True)), skipped)
