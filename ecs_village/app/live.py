"""Live reload: from a saved file to new content or shaders, and to telling whoever saved it how that went."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ecs_village.app.reloader import Outcome, Reloader
from ecs_village.app.watcher import Watcher
from ecs_village.core.paths import shipped
from ecs_village.packs import files, limits
from ecs_village.packs.problems import Problem
from ecs_village.ui.mistakes import Mistake, Mistakes
from ecs_village.ui.screen import Interface
from ecs_village.view.renderer import Renderer

_log = logging.getLogger(__name__)

_ENDINGS = (".yaml", ".yml", ".zip", *files.ENDINGS, ".vert", ".frag", ".glsl")


class LiveReload:
    """It knows no game: what a swap means is up to the reloader's owner."""

    def __init__(self, reloader: Reloader, renderer: Renderer, ui: Interface) -> None:
        self._reloader, self._renderer, self._ui = reloader, renderer, ui
        self.mistakes = Mistakes(ui)
        self.watcher: Watcher | None = None
        self._shaders = shipped("shaders").resolve()
        self._saved: set[Path] = set()
        self._own = False
        self._shader_mistakes: Sequence[Problem] = ()

    def watch(self, packs: Callable[[], Sequence[Path]]) -> Watcher:
        self.watcher = Watcher(lambda: [*packs(), self._shaders], _ENDINGS)
        return self.watcher

    def update(self, *, may_swap: bool = True, wait: bool = False) -> None:
        if self.watcher and (saved := self.watcher.changes()):
            self.notice(saved)
        if self._renderer.mistakes != self._shader_mistakes:  # a variant that was first needed just now
            self._tell_of_shaders()
        if may_swap and (outcome := self._reloader.update(wait=wait)):
            self._tell_of_packs(outcome)

    def notice(self, saved: set[Path]) -> None:
        self._saved |= saved
        shaders = {path for path in saved if path.is_relative_to(self._shaders)}
        if packs := saved - shaders:
            self._reloader.notice(packs)
        if shaders:
            changed = self._renderer.reload_shaders()
            if changed or (self._shader_mistakes and not self._renderer.mistakes):
                self._cheer(self._ui.words("reloaded_shaders"))
            self._tell_of_shaders()

    def take_up_own(self, saved: Sequence[Path]) -> None:
        """For files that the game has written itself, of which only mistakes are worth a word."""
        self._own = True
        self._reloader.notice(saved)

    def close(self) -> None:
        self._reloader.close()
        if self.watcher:
            self.watcher.close()

    def _tell_of_shaders(self) -> None:
        self._shader_mistakes = self._renderer.mistakes
        self._show("shaders", self._shader_mistakes, "mistake_changed_nothing")

    def _tell_of_packs(self, outcome: Outcome) -> None:
        words, mended = self._ui.words, self.mistakes.has("packs") and not outcome.mistakes
        quiet, self._own = outcome.asked_for or self._own, self._own and self._reloader.busy
        if outcome.changed and not quiet:
            self._cheer(words("reloaded", packs=", ".join(outcome.changed)))
        elif mended and not quiet:
            self._cheer(words("mistake_mended"))
        self._show("packs", outcome.mistakes, "mistake_changed_nothing" if outcome.refused else "mistake_pack_off")

    def _cheer(self, text: str) -> None:
        self._ui.notices.post(text)
        self._ui.host.cue("reloaded")

    def _show(self, topic: str, problems: Sequence[Problem], upshot: str) -> None:
        for problem in problems:
            _log.warning("%s", problem)
        self.mistakes.show(topic, [Mistake(each, self._line_of(each), upshot) for each in problems])
        if problems:
            self._ui.host.cue("denied")

    def _line_of(self, problem: Problem) -> str:
        """Only of a file that has been saved, which is where nearly every mistake is."""
        for path in self._saved:
            if problem.line and path.as_posix().endswith(f"/{problem.file}"):
                with suppress(OSError, IndexError, UnicodeError):
                    if path.is_file() and path.stat().st_size <= limits.FILE_BYTES:
                        return path.read_text("utf-8-sig").split("\n")[problem.line - 1]
        return ""
