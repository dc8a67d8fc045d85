"""Which file of a pack holds a definition or a patch, and the pack's files with it changed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ecs_village.packs.nodes import List, Map, Node, Origin, Text, items_of
from ecs_village.packs.pack import PATCH_FOLDERS, TRANSLATION_FOLDERS, by_folder
from ecs_village.packs.reading import Reading, read
from ecs_village.packs.schema import PATCHED_BY_DEFAULT, Kind
from ecs_village.saves.files import is_reserved
from ecs_village.workbench.documents.ids import numbered
from ecs_village.workbench.documents.layout import Unreadable
from ecs_village.workbench.documents.splicing import rewritten
from ecs_village.workbench.documents.values import plain

Key = tuple[str, str]
"""A kind, and a full id."""
Draft = Mapping[Key, Any]
"""Definitions as they are written. For another pack's id, what a patch sets. None removes."""
Files = Mapping[str, bytes]


@dataclass(frozen=True, slots=True)
class Place:
    file: str
    key: Text
    nth: int
    """How many of the file's earlier documents have this key."""
    whole: Node
    value: Node | None
    """The definition, or the patch's `set` if it has one."""
    index: int = 0
    """Of the patch among those under its key."""


@lru_cache(maxsize=512)
def _reading(name: str, data: bytes) -> Reading:
    return read(data, Origin(name, ""))


class Places:
    def __init__(self, pack_id: str, kinds: Sequence[Kind]) -> None:
        self.pack_id = pack_id
        self.kinds = by_folder(kinds)
        self.kinds |= {kind.table: kind for kind in reversed(kinds) if kind.table}
        self._folders = {*self.kinds, *PATCH_FOLDERS, *TRANSLATION_FOLDERS} - {kind.table for kind in kinds}

    def is_own(self, key: Key) -> bool:
        return key[1].lower().rpartition(":")[0] in ("", self.pack_id)

    def find(self, files: Files, key: Key) -> Place | None:
        """Raises `Unreadable` if it seems to be in a file that is broken."""
        name, found = key[1].lower().rpartition(":")[2], None
        spellings = (name, key[1].lower())
        for file in self._files_for(files, key):
            reading = _reading(file, files[file])
            if any(lost.lower() in spellings for lost in reading.lost_keys):
                raise Unreadable(reading.problems[0])
            seen: list[str] = []
            for written, node in _pairs(reading):
                if (spelling := written.text.lower()) in spellings:
                    if self.is_own(key):
                        return Place(file, written, 0, node, node)
                    if ":" in spelling or not self.find(files, (key[0], name)):
                        for index, body in enumerate(items_of(node)):
                            if (fields := self._patch_of(body, key)) and (
                                "set" in fields or not (found and found.value)
                            ):
                                found = Place(file, written, seen.count(spelling), node, fields.get("set"), index)
                    seen.append(spelling)
        return found

    def check_readable(self, files: Files, file: str) -> None:
        if problems := _reading(file, files.get(file, b"")).problems:
            raise Unreadable(problems[0])

    def changed(self, files: Files, key: Key, value: Any) -> dict[str, bytes]:
        """All the files. One that has nothing left in it is left out."""
        place, own = self.find(files, key), self.is_own(key)
        if not own:
            value = self._patched(place, key, None if value == {} else value)
        if place:
            file, name, nth = place.file, place.key.text, place.nth
        else:
            name = key[1].rpartition(":")[2] if own else key[1]
            file, nth = self._new_home(files, key, name), 0
        data = rewritten(files.get(file, b""), name, value, nth=nth, file=file)
        return {each: held for each, held in {**files, file: data}.items() if each != file or held.strip()}

    def _patched(self, place: Place | None, key: Key, value: Any) -> Any:
        """All that stands under the target's id."""
        if place is None:
            kind = self.kinds[key[0]]
            aim = {} if kind.table == PATCHED_BY_DEFAULT else {"kind": kind.name}
            return None if value is None else {**aim, "set": value}
        patches = [plain(each) for each in items_of(place.whole)]
        patch = patches[place.index]
        patch["set"] = value
        if value is None:
            del patch["set"]
            if patch.keys() <= {"kind", "optional"}:
                del patches[place.index]
        return None if not patches else patches if isinstance(place.whole, List) else patches[0]

    def _patch_of(self, body: Node, key: Key) -> dict[str, Node] | None:
        fields = {name.text.lower(): node for name, node in body.pairs} if isinstance(body, Map) else {}
        kind = self.kinds.get(getattr(fields.get("kind"), "text", PATCHED_BY_DEFAULT).lower())
        return fields if kind and kind.schema is self.kinds[key[0]].schema and "tag" not in fields else None

    def _folder(self, file: str) -> str:
        return next((part for part in map(str.strip, file.lower().split("/")[:-1]) if part in self._folders), "")

    def _files_for(self, files: Files, key: Key) -> Iterator[str]:
        schema = self.kinds[key[0]].schema
        for file in sorted(files, key=lambda file: (file.lower(), file)):
            kind = self.kinds.get(folder := self._folder(file))
            if (kind and kind.schema is schema) if self.is_own(key) else folder in PATCH_FOLDERS:
                yield file

    def _new_home(self, files: Files, key: Key, name: str) -> str:
        kind = self.kinds[key[0]].name
        folder, stem = (kind, name) if self.is_own(key) else (PATCH_FOLDERS[0], kind)
        tops = (file.partition("/")[0] for file in files)
        folder = next((top for top in tops if top.lower() == folder), folder)
        spellings = {file.lower(): file for file in files}
        choices = (f"{folder}/{each}.yaml" for each in numbered(stem) if not is_reserved(each))
        for file in (spellings.get(choice.lower(), choice) for choice in choices):
            reading = _reading(file, files.get(file, b""))
            is_sound = not reading.problems and all(isinstance(each, Map) for each in reading.documents)
            if is_sound and all(written.text.lower() != name.lower() for written, _ in _pairs(reading)):
                break
        return file


def _pairs(reading: Reading) -> Iterator[tuple[Text, Node]]:
    return (pair for document in reading.documents if isinstance(document, Map) for pair in document.pairs)
