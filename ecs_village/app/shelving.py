"""What the player does with packs: switching them, opening their folders, and dropping new ones on the window."""

import logging
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ecs_village.app.content import design_warnings
from ecs_village.app.installing import NotInstalled, Parcel, install, unwrap
from ecs_village.app.job import Job
from ecs_village.app.preparing import Progress
from ecs_village.app.reloader import Reloader
from ecs_village.app.shelf import Shelf
from ecs_village.packs.content import PackInfo
from ecs_village.packs.listing import Listed, with_warnings
from ecs_village.packs.loader import Loaded
from ecs_village.packs.problems import Problem
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.packs.reading import Paragraph, ReadingScreen, problem_paragraphs
from ecs_village.ui.screen import Interface

_log = logging.getLogger(__name__)

_Task = tuple[Callable[[Progress], Any], Callable[[Any], None]]


class Shelving:
    """See Shelving in ui/screen.py."""

    def __init__(self, shelf: Shelf, ui: Interface, reloader: Reloader, opener: Callable[[Path], bool]) -> None:
        self._shelf, self._ui, self._reloader, self._opener = shelf, ui, reloader, opener
        self._wanted: dict[str, bool] = {}
        self._listed: Sequence[Listed] = ()
        self._shown: Sequence[Listed] = ()
        self._judged: Sequence[PackInfo] = ()
        self._unsearched: Loaded | None = None
        self._news: list[str] = []
        """Told once the packs have been swapped, which clears the notices."""
        self._tasks: deque[_Task] = deque()
        self._job: Job[Any] | None = None

    @property
    def folder(self) -> Path:
        return self._shelf.folder

    @property
    def packs(self) -> Sequence[Listed]:
        listed = self.listed
        if loaded := self._unsearched:
            self._unsearched = None
            self._tasks.append((lambda _: design_warnings(loaded), partial(self._warn, self._listed)))
        return listed

    @property
    def listed(self) -> Sequence[Listed]:
        shelf, loaded = self._shelf, self._reloader.loaded
        shelf.listed = shelf.listed or shelf.describe(loaded, self._ui.host.settings.packs)
        if (self._listed is not shelf.listed or self._judged != loaded.content.packs) and not self._reloader.busy:
            self._listed, self._shown, self._judged = shelf.listed, shelf.listed, loaded.content.packs
            self._unsearched = loaded if len(loaded.content.packs) > 1 else None
        shown = self._shown or shelf.listed
        if not self._wanted:
            return shown
        return [replace(each, on=self._wanted[each.id]) if self.is_switching(each) else each for each in shown]

    def _warn(self, listed: Sequence[Listed], warnings: Sequence[Problem]) -> None:
        """Faults of design are looked for only once somebody looks at the list."""
        if listed is self._listed:
            self._shown = with_warnings(listed, warnings)

    @property
    def broken(self) -> int:
        return len(self._reloader.loaded.disabled)

    def is_switching(self, pack: Listed) -> bool:
        return pack.switchable and pack.id in self._wanted

    def switch(self, switches: Mapping[str, bool]) -> None:
        host = self._ui.host
        self._wanted |= switches
        host.change_settings(host.settings.model_copy(update={"packs": {**host.settings.packs, **switches}}))
        self._reloader.ask()

    def open_folder(self, path: Path) -> None:
        folder = path.parent if path.is_file() else path

        def show(_: Progress) -> bool:
            if folder == self.folder:
                with suppress(OSError):
                    folder.mkdir(parents=True, exist_ok=True)
            return self._opener(folder)

        def shown(worked: bool) -> None:
            if worked:
                self._ui.notices.post(self._ui.words("pack_folder_opened"))
            else:
                self._tell(self._ui.words("pack_open_folder"), self._ui.words("pack_not_opened", path=folder))

        self._tasks.append((show, shown))

    def drop(self, paths: Sequence[Path]) -> None:
        if paths:
            self._ui.notices.post(self._ui.words("install_checking", name=paths[0].name))
            switches, running = self._ui.host.settings.packs, [pack.id for pack in self._ui.content.packs]
            self._tasks.append((lambda _: unwrap(self._shelf, switches, paths, running), self._consider))

    def _consider(self, parcel: Parcel) -> None:
        ui, words = self._ui, self._ui.words
        strays = words("install_no_pack", name=", ".join(path.name for path in parcel.strays))
        if not parcel.arrivals:
            self._refuse(f"{strays}\n{words('install_what_is')}")
            return
        if parcel.strays:
            ui.notices.post(strays, good=False)
        if broken := [each.pack for each in parcel.arrivals if not each.pack.loaded]:
            errors = [error for pack in broken for error in pack.errors]
            text = [Paragraph(words("install_broken", packs=", ".join(pack.name for pack in broken)))]
            text += problem_paragraphs(ui, errors, [warning for pack in broken for warning in pack.warnings])
            ui.host.cue("denied")
            ui.open(ReadingScreen(ui, words("install_refused"), lambda: text))
            return
        go_on = partial(self._tasks.append, (partial(install, self._shelf, parcel), partial(self._installed, parcel)))
        lines = [
            words("install_replaces", pack=each.pack.name, old=each.replaces.version, new=each.pack.version)
            for each in parcel.arrivals
            if each.replaces
        ]
        agree = Choice(words("install_replace" if lines else "install_anyway"), go_on)
        if parcel.upsets:
            lines.insert(0, words("install_upsets", packs=", ".join(pack.name for pack in parcel.upsets)))
        if any(each.replaces for each in parcel.arrivals):
            lines.append(words("install_keeps", path=self._shelf.replaced))
        if lines:
            self._tell(words("install_question"), "\n".join(lines), agree, Choice(words("cancel"), lambda: None))
        else:
            go_on()

    def _installed(self, parcel: Parcel, kept: list[Path]) -> None:
        words = self._ui.words
        lines = [
            words("install_known" if each.known else "install_done", pack=each.pack.name, version=each.pack.version)
            for each in parcel.arrivals
        ]
        if parcel.needs:
            lines.append(words("install_also_on", packs=", ".join(pack.name for pack in parcel.needs)))
        for path in kept:
            _log.info("the pack that was replaced is kept as %s", path)
        self._news += lines
        self.switch({pack.id: True for pack in (*parcel.needs, *(each.pack for each in parcel.arrivals))})

    def _refuse(self, text: str) -> None:
        self._ui.host.cue("denied")
        self._tell(self._ui.words("install_refused"), text)

    def _tell(self, title: str, text: str, *choices: Choice) -> None:
        self._ui.open(message(self._ui, title, text, *choices))

    def update(self, *, wait: bool = False) -> None:
        if not self._reloader.busy:
            if self._news:
                self._ui.notices.post("\n".join(self._news))
                self._ui.host.cue("saved")
            self._wanted, self._news = {}, []
        while self._job or self._tasks:
            self._job = job = self._job or Job(*self._tasks.popleft())
            if not (wait or job.done):
                break
            self._job = None
            try:
                job.finish()
            except NotInstalled as why:
                self._refuse(self._ui.words(why.text, **why.values))
            except OSError as error:
                self._refuse(self._ui.words("install_failed", trouble=error.strerror or error, path=self.folder))
            except Exception:  # a game in progress matters more than any pack
                _log.exception("a pack could not be looked at")
                self._ui.notices.post(self._ui.words("pack_unexpected"), good=False)

    def close(self) -> None:
        if self._job:
            self._job.abandon()
