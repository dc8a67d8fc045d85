"""Loads the packs again off the frame, and decides whether what came of it can replace what is running."""

import logging
import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ecs_village.app.job import Job
from ecs_village.app.preparing import Progress, prepare_models
from ecs_village.art.assets import Assets
from ecs_village.core.errors import BadInput
from ecs_village.packs.loader import Loaded
from ecs_village.packs.pack import Pack
from ecs_village.packs.problems import Problem, quoted
from ecs_village.ui.text import Text

_log = logging.getLogger(__name__)

_LATE_S, _MOST_LENT_S = 0.025, 0.15


@dataclass(frozen=True, slots=True)
class Outcome:
    changed: tuple[str, ...] = ()
    """The names of the packs that came, went or differ."""
    mistakes: tuple[Problem, ...] = ()
    refused: bool = False
    """The mistakes kept everything as it was. Otherwise they are in packs that were not running anyway."""
    asked_for: bool = False


@dataclass(frozen=True, slots=True)
class _Attempt:
    loaded: Loaded
    assets: Assets
    obstacles: tuple[Problem, ...] = ()


class Reloader:
    def __init__(
        self, loaded: Loaded, assets: Assets, load: Callable[[], Loaded], swap: Callable[[Assets], None]
    ) -> None:
        """`load` runs on a thread. `swap` runs on the main one, and may raise BadInput if it has changed nothing."""
        self.loaded, self.assets = loaded, assets
        self._load, self._swap = load, swap
        self._job: Job[_Attempt] | None = None
        self._due = self._asked_for = False
        self._saved: set[Path] = set()
        self._last_errors = set(loaded.errors)
        self._minded: set[str] = set()
        """Broken packs that someone is working on, as opposed to those that were broken all along."""
        self._outcome: Outcome | None = None
        self._updated_at = time.monotonic()

    @property
    def busy(self) -> bool:
        return self._due or self._job is not None

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 0.0

    def ask(self) -> None:
        """For a new choice of packs. A broken one is switched off, as at the start."""
        self._due = self._asked_for = True

    def notice(self, saved: Collection[Path]) -> None:
        """For files that have changed. Breaking a running pack changes nothing."""
        self._due = True
        self._saved.update(saved)

    def update(self, *, wait: bool = False) -> Outcome | None:
        """Call it between frames, whenever a swap would do no harm."""
        self._outcome = None
        while self.busy:
            if self._job is None:
                self._due = False
                self._job = Job(partial(self._attempt, self._asked_for), self._take_up)
            if not self._job.wait(None if wait else self._time_to_lend()):
                break
            job, self._job = self._job, None
            try:
                job.finish()
            except Exception as error:  # a game in progress matters more than any reload
                if not isinstance(error, BadInput):
                    _log.exception("reloading failed")
                self._conclude((), (Problem("", 0, 0, str(error) or repr(error)),), refused=True)
        self._updated_at = time.monotonic()
        return self._outcome

    def _time_to_lend(self) -> float:
        """Frames that are already late leave a thread next to none of the interpreter, so they make way for it."""
        frame_s = time.monotonic() - self._updated_at
        return min(2 * frame_s, _MOST_LENT_S) if frame_s > _LATE_S else 0.0

    def close(self) -> None:
        if self._job:
            self._job.abandon()

    def _attempt(self, lenient: bool, progress: Progress) -> _Attempt:
        loaded = self._load()
        if obstacles := tuple(_obstacles(self.loaded, loaded, lenient)):
            return _Attempt(loaded, self.assets, obstacles)
        if loaded.content.packs == self.loaded.content.packs:
            return _Attempt(replace(loaded, content=self.loaded.content, written=self.loaded.written), self.assets)
        assets = self.assets.following(loaded.content)
        prepare_models(assets, progress)
        return _Attempt(loaded, assets)

    def _take_up(self, attempt: _Attempt) -> None:
        if self._due:  # it may have read a save that was half done
            return
        errors = attempt.loaded.errors
        self._minded |= {each.pack for each in errors if each not in self._last_errors or self._was_saved(each)}
        self._minded &= set() if self._asked_for else {each.pack for each in errors}
        self._last_errors = set(errors)
        if attempt.obstacles:
            self._conclude((), attempt.obstacles, refused=True)
            return
        before, after = self.loaded.content.packs, attempt.loaded.content.packs
        if attempt.assets is not self.assets:
            self._swap(attempt.assets)
        self.loaded, self.assets = attempt.loaded, attempt.assets
        changed = {pack.id: pack.name for pack in (*before, *after) if (pack in before) != (pack in after)}
        self._conclude(tuple(changed.values()), tuple(each for each in errors if each.pack in self._minded))

    def _was_saved(self, problem: Problem) -> bool:
        return any(problem.file.partition("/")[0] in path.parts for path in self._saved)

    def _conclude(self, changed: tuple[str, ...], mistakes: tuple[Problem, ...], *, refused: bool = False) -> None:
        self._outcome = Outcome(changed, mistakes, refused, self._asked_for)
        if not self._due:
            self._asked_for, self._saved = False, set()


def _obstacles(running: Loaded, loaded: Loaded, lenient: bool) -> Iterator[Problem]:
    """The errors of each running pack that has broken. One that is only gone, or needs one that is, has none."""
    packs, present = running.written.packs, {pack.id for pack in loaded.content.packs}
    for pack in packs:
        if pack.id not in present and present.issuperset(pack.requires) and (pack.id == "base" or not lenient):
            yield from (each for each in loaded.errors if _is_in(each, pack))
    if "base" not in present:
        if not any(_is_in(each, pack) for each in loaded.errors for pack in packs if pack.id == "base"):
            yield next(pack for pack in packs if pack.id == "base").at("id").problem("the base pack must keep its id")
        return
    # The code asks for these by name, so no check of the packs alone can miss them.
    for full_id in running.content.all(Text):
        pack_id, _, key = full_id.partition(":")
        if pack_id == "base" and full_id not in loaded.content.all(Text):
            yield running.written.at(Text, full_id).problem(f"the running game needs the text {quoted(key)}")


def _is_in(problem: Problem, pack: Pack) -> bool:
    """One whose pack.yaml cannot be read is known only by its folder or zip."""
    return problem.pack == pack.id or pack.node.origin.file.startswith(problem.file.partition("/")[0] + "/")
