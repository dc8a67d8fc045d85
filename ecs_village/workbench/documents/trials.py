"""The packs as they would load with one of them changed, without touching the disk or reading the others again."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ecs_village.packs.assembly import Assembly
from ecs_village.packs.explaining import FieldPath
from ecs_village.packs.loader import Loaded
from ecs_village.packs.memory import Memory, Passes
from ecs_village.packs.nodes import List, Map, Node
from ecs_village.packs.order import in_order, unmet
from ecs_village.packs.pack import by_folder, collect, open_pack
from ecs_village.packs.problems import GivingUp, Problem
from ecs_village.packs.sources import Source
from ecs_village.workbench.documents.places import Key, Place


@dataclass(frozen=True, slots=True)
class Trial:
    loaded: Loaded
    """With errors, it lacks whatever is broken, and must not be played."""
    places: Mapping[Key, Place] = field(default_factory=dict)

    @property
    def errors(self) -> tuple[Problem, ...]:
        return self.loaded.errors

    def faults(self, key: Key) -> dict[FieldPath, str]:
        """Errors by their path in the draft's value. The empty path stands for the whole."""
        if (place := self.places.get(key)) is None or place.value is None:
            return {}
        paths = {(node.line, node.column): path for path, node in _paths(place.value, ())}
        paths[place.key.line, place.key.column] = ()
        found: dict[FieldPath, str] = {}
        for error in self.errors:
            if error.file.endswith("/" + place.file) and (path := paths.get((error.line, error.column))) is not None:
                found.setdefault(path, error.message)
        return found


def _paths(node: Node, path: FieldPath) -> Iterator[tuple[FieldPath, Node]]:
    """A map starts where its first key does. The map comes later, since an editor writes no unknown keys."""
    for key, value in node.pairs if isinstance(node, Map) else ():
        yield (*path, key.text.lower()), key
        yield from _paths(value, (*path, key.text.lower()))
    for index, item in enumerate(node.items if isinstance(node, List) else ()):
        yield from _paths(item, (*path, index))
    yield path, node


class _Passed(Passes):
    """The slow checks that the running packs, or an earlier trial, have passed."""

    def __init__(self) -> None:
        super().__init__()
        self._known: set[bytes] = set()

    def __contains__(self, mark: bytes) -> bool:
        return mark in self._known

    def note(self, marks: Iterable[bytes]) -> None:
        self._known.update(marks)


class TrialLoader:
    def __init__(self) -> None:
        self._memory, self._passed = Memory(), _Passed()

    def load(self, loaded: Loaded, source: Source) -> Loaded:
        kinds = loaded.written.kinds
        self._passed.note(loaded.written.passed)
        pack, problems = open_pack(source)
        if pack:
            packs = {each.id: each for each in loaded.written.packs} | {pack.id: pack}
            try:
                collect(pack, source, by_folder(kinds), self._memory.recall(source, pack.id, kinds))
                problems = list(unmet(packs, loaded.disabled))
            except GivingUp as stop:
                problems = stop.problems
            if not problems:
                tried = Assembly(in_order(packs), kinds, self._passed)
                return Loaded(tried.content, tuple(tried.errors), tuple(tried.findings.warnings), {}, tried.written)
        return failed(loaded, *problems)


def failed(loaded: Loaded, *problems: Problem) -> Loaded:
    return Loaded(loaded.content, problems, (), loaded.disabled, loaded.written)
