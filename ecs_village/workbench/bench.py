"""The workbench as a whole: the pack that is being written to, the open editor, and what they ask of the game."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol, TypeVar

from ecs_village.audio.moments import hear_moments
from ecs_village.audio.soundscape import Soundscape
from ecs_village.core.arrays import Vec3
from ecs_village.core.errors import BadInput
from ecs_village.packs.listing import Listed
from ecs_village.packs.loader import Loaded
from ecs_village.sim.game import Game
from ecs_village.sim.terrain import Terrain
from ecs_village.ui.choices import message
from ecs_village.ui.menus import WaitScreen
from ecs_village.ui.screen import Interface
from ecs_village.view.animator import Moment
from ecs_village.view.frame import Scene
from ecs_village.workbench.choosing import pack_dialog
from ecs_village.workbench.editor import Editor

_T = TypeVar("_T")
Progress = Callable[[float], None]


class Workshop(Protocol):
    """The application's side."""

    sound: Soundscape

    @property
    def loaded(self) -> Loaded: ...

    @property
    def busy(self) -> bool: ...

    @property
    def progress(self) -> float: ...

    @property
    def playing(self) -> bool: ...

    def reload_quietly(self) -> None: ...

    def make_pack(self, name: str) -> Path: ...

    def play(self, game: Game) -> None: ...

    def stop(self) -> None: ...

    def wait(self, work: Callable[[Progress], _T], then: Callable[[_T], None], text: str) -> None: ...


class Bench:
    def __init__(self, ui: Interface, workshop: Workshop) -> None:
        self.ui, self._workshop = ui, workshop
        self.pack: Listed | None = None
        self._content = ui.content
        self._awaited: tuple[Path, Callable[[], None], WaitScreen] | None = None

    @property
    def loaded(self) -> Loaded:
        return self._workshop.loaded

    @property
    def busy(self) -> bool:
        """The packs are being loaded."""
        return self._workshop.busy

    @property
    def folder(self) -> Path:
        assert self.pack, "an editor that writes is opened only once there is a pack"
        return self.pack.path

    @property
    def pack_id(self) -> str:
        assert self.pack, "an editor that writes is opened only once there is a pack"
        return self.pack.id

    @property
    def packs(self) -> list[Listed]:
        """Those that may be written to: the player's own folders, and never the base, an example or a zip."""
        own = (pack for pack in self.ui.host.shelving.listed if pack.provenance in ("installed", "asked"))
        return [pack for pack in own if pack.path.is_dir()]

    def work_on(self, folder: Path, then: Callable[[], None] = lambda: None) -> None:
        """Switches it on if need be. `then` is called once it has loaded, with all that has been saved to it."""
        listed = self._listed(folder)
        is_loaded = listed is not None and listed.loaded
        if is_loaded and not self.busy:
            self.pack = listed
            then()
            return
        if listed and not (is_loaded or listed.on):
            self.ui.host.shelving.switch({listed.id: True})
        elif not is_loaded:
            self.saved()
        self.ui.open(meter := WaitScreen(self.ui, self.ui.words("bench_loading"), lambda: self._workshop.progress))
        self._awaited = folder, then, meter

    def new_pack(self, then: Callable[[], None] = lambda: None, name: str = "") -> None:
        try:
            self.work_on(self._workshop.make_pack(name or self.ui.words("bench_first_name")), then)
        except OSError as error:
            self.ui.notices.post(self.ui.words("bench_pack_not_made", trouble=error.strerror or error), good=False)

    def with_pack(self, then: Callable[[], None]) -> None:
        if self.pack and self.pack.loaded:
            then()
        else:
            self.ui.open(pack_dialog(self, then))

    def _listed(self, folder: Path) -> Listed | None:
        return next((pack for pack in self.packs if pack.path.resolve() == folder.resolve()), None)

    def update(self) -> None:
        """Call it after any swap of the packs, and before the editor is given input."""
        if self.playing:
            return
        if self.ui.content is not self._content:
            self._content = self.ui.content
            if self.pack:  # an open editor keeps its pack, whatever has become of that
                self.pack = self._listed(self.pack.path) or (self.pack if self.editor else None)
            if self.editor:
                self.editor.reloaded()
        if self._awaited and not self.busy:
            (folder, then, meter), self._awaited = self._awaited, None
            meter.close()
            listed = self._listed(folder)
            if listed and listed.loaded:
                self.pack = listed
                then()
            else:
                self.ui.notices.post(self.ui.words("bench_pack_broken", pack=folder.name), good=False)

    @property
    def editor(self) -> Editor[Any] | None:
        return next((screen for screen in reversed(self.ui.screens) if isinstance(screen, Editor)), None)

    def open(self, make: Callable[[], Editor[Any] | None]) -> None:
        """In place of the open editor, which asks first about unsaved work."""
        before = self.editor

        def replace() -> None:
            try:
                editor = make()
            except BadInput as trouble:
                self.ui.open(message(self.ui, self.ui.words("not_loaded_title"), str(trouble)))
                return
            if editor:
                if before:
                    before.close()
                self.ui.open(editor)

        self.before_leaving(replace)

    def before_leaving(self, leave: Callable[[], None]) -> None:
        self.stop()
        if editor := self.editor:
            editor.before_leaving(leave)
        else:
            leave()

    def scene(self, dt: float) -> Scene | None:
        if editor := self.editor:
            editor.shown = editor.scene(dt)
        return editor.shown if editor else None

    def saved(self) -> None:
        """Takes up files that the workbench has written itself, with no word of reloading."""
        self._workshop.reload_quietly()

    @property
    def playing(self) -> bool:
        return self._workshop.playing

    def play(self, game: Game) -> None:
        """Until the player comes back to the editor. The game may rest on content that has not been saved."""
        self._workshop.play(game)

    def stop(self) -> None:
        self._workshop.stop()

    def wait(self, work: Callable[[Progress], _T], then: Callable[[_T], None], text: str = "shaping") -> None:
        """Runs `work` on a thread behind a meter. `text` is a key."""
        self._workshop.wait(work, then, text)

    def hear(self, sound: str, at: Vec3 | None = None) -> None:
        self._workshop.sound.play(sound, at)

    def hear_moments(self, terrain: Terrain, moments: Iterable[Moment]) -> None:
        hear_moments(self._workshop.sound, terrain, moments)
