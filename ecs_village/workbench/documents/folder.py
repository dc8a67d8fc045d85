"""The pack that an editor reads from and saves to."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ecs_village.core.errors import BadInput
from ecs_village.packs.loader import Loaded
from ecs_village.packs.nodes import Node
from ecs_village.packs.pack import open_pack
from ecs_village.packs.problems import Problem, quoted
from ecs_village.packs.records import record_of
from ecs_village.packs.sources import Source, find_sources
from ecs_village.workbench.documents.layout import Unreadable
from ecs_village.workbench.documents.places import Draft, Files, Key, Places
from ecs_village.workbench.documents.requiring import requiring
from ecs_village.workbench.documents.splicing import Unwritable
from ecs_village.workbench.documents.storing import store
from ecs_village.workbench.documents.trials import Trial, TrialLoader, failed
from ecs_village.workbench.documents.values import alike, plain, says


class Refused(BadInput):
    """Nothing was changed. Its text is for the player."""


class Changed(Refused):
    """A definition was changed both in the editor and on disk."""


class PackFolder:
    def __init__(self, folder: Path, loaded: Loaded) -> None:
        """Raises `Refused` if the folder holds no pack."""
        self.folder = folder
        source = self._source()
        pack, problems = open_pack(source)
        if pack is None:
            raise Refused(str(problems[0]))
        self.pack_id = pack.id
        self._places, self._loader = Places(pack.id, loaded.written.kinds), TrialLoader()
        self._others = [each.id for each in loaded.written.packs if each.id != pack.id]
        self._at_first: Files = source.files
        self._known: dict[Key, Files] = {}
        """The pack as it was when each definition was last read or saved, if not at first."""
        self._before: dict[Key, Any] = {}
        """What each was before it was first saved from here."""

    def read(self, key: Key) -> Any:
        """None if this pack neither defines nor patches it. Raises `Refused` if its file is broken."""
        files = self._source().files
        value = self._value(files, key)
        self._known[key] = files
        self._before.pop(key, None)
        return value

    def save(self, draft: Draft, *, force: bool = False) -> list[Path]:
        """Gives the files that changed. What was saved from here before, and is not in the draft, is put back."""
        source = self._source()
        files, edits = source.files, self._edits(source.files, draft)
        if not force and (clashes := self._clashes(files, edits)):
            raise Changed(f"{quoted(clashes[0][1])} has been changed on disk since it was opened.")
        after = self._applied(files, edits)
        changes = {name: after.get(name) for name in {**files, **after} if after.get(name) != files.get(name)}
        try:
            store({source.path / name: data for name, data in changes.items()})
        except OSError as error:
            raise Refused(f"{error.filename} cannot be saved: {error.strerror}.") from None
        for key in edits:
            self._before.setdefault(key, self._value(files, key))
            self._known[key] = after
        self._before = {key: value for key, value in self._before.items() if key in draft}
        return [source.path / name for name in changes]

    def save_copy(self, draft: Draft, folder: Path) -> None:
        source = self._source()
        files = {**source.media, **self._applied(source.files, self._edits(source.files, draft))}
        store({folder / name: data for name, data in files.items()})

    def trial(self, loaded: Loaded, draft: Draft) -> Trial:
        self._others = [each.id for each in loaded.written.packs if each.id != self.pack_id]
        try:
            source = self._source()
            files = self._applied(source.files, self._edits(source.files, draft))
        except Refused as error:
            return Trial(failed(loaded, Problem(self.folder.name, 0, 0, str(error.__cause__ or error), self.pack_id)))
        places = {key: place for key in draft if (place := self._places.find(files, key))}
        return Trial(self._loader.load(loaded, replace(source, files=dict(files))), places)

    def _source(self) -> Source:
        source = next(find_sources([self.folder]), None)
        if source and source.errors:
            raise Refused(str(source.errors[0]))
        if source is None or not source.path.is_dir():
            raise Refused(f"{self.folder} is not a pack's folder.")
        return source

    def _node(self, files: Files, key: Key) -> Node | None:
        try:
            place = self._places.find(files, key)
        except Unreadable as error:
            raise Refused(f"Mend this file first. {error}") from error
        return place.value if place else None

    def _last_known(self, key: Key) -> Node | None:
        try:
            return self._node(self._known.get(key, self._at_first), key)
        except Refused:
            return None

    def _value(self, files: Files, key: Key) -> Any:
        node = self._node(files, key)
        return plain(node, record_of(self._places.kinds[key[0]].schema)) if node else None

    def _holds(self, node: Node | None, key: Key, value: Any) -> bool:
        if node is None:
            return value is None or (value == {} and not self._places.is_own(key))
        return value is not None and says(node, value)

    def _edits(self, files: Files, draft: Draft) -> dict[Key, Any]:
        """What the editor has left as it found it is no edit, whatever has become of it on disk, short of going."""
        edits = {}
        for key, value in {**self._before, **draft}.items():
            node = self._node(files, key)
            if not self._holds(node, key, value) and (
                node is None or not self._holds(self._last_known(key), key, value)
            ):
                edits[key] = value
            elif self._holds(node, key, value):
                self._known[key] = files
        return edits

    def _clashes(self, files: Files, edits: Draft) -> list[Key]:
        return [key for key in edits if (node := self._node(files, key)) and not alike(node, self._last_known(key))]

    def _applied(self, files: Files, edits: Draft) -> Files:
        for key, value in edits.items():
            try:
                if self._last_known(key) and (was := self._places.find(self._known.get(key, self._at_first), key)):
                    self._places.check_readable(files, was.file)
                files = self._places.changed(files, key, value)
            except Unreadable as error:
                raise Refused(f"Mend this file first. {error}") from None
            except Unwritable as error:
                raise Refused(f"{quoted(key[1])} cannot be written: {error}") from None
        try:
            return requiring(files, edits, self._others)
        except (Unreadable, Unwritable) as error:
            raise Refused(f"Mend this file first. {error}") from None
