"""Loads packs, all or nothing for each, and says why any is switched off."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ecs_village.core.collector import collector_held_off
from ecs_village.packs.assembly import Assembly
from ecs_village.packs.content import Content
from ecs_village.packs.frozen import FrozenDict
from ecs_village.packs.memory import Memory, Passes
from ecs_village.packs.order import in_order, named_in, unmet
from ecs_village.packs.pack import Pack, by_folder, collect, open_pack
from ecs_village.packs.problems import GivingUp, Problem, quoted
from ecs_village.packs.schema import Kind
from ecs_village.packs.sources import Source, find_sources
from ecs_village.packs.written import Written


@dataclass(frozen=True, slots=True)
class Loaded:
    content: Content
    """What the good packs define."""
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    disabled: Mapping[str, str]
    """Why each pack is switched off, by its id or, when it has none of its own, its folder's name."""
    written: Written


def load_packs(
    sources: Sequence[Path | Source],
    kinds: Sequence[Kind],
    *,
    memory: Memory | None = None,
    passes: Passes | None = None,
    left_out: Sequence[str] = (),
) -> Loaded:
    """A source is a pack's folder, a zip, or a folder of those. Bad input is reported, never raised.

    `left_out` has the ids of packs that the player has, and has switched off.
    """
    with collector_held_off():
        loading = _Loading(kinds, memory or Memory(), passes)
        for source in find_sources(sources):
            loading.add(source)
        return loading.finish(left_out)


class _Loading:
    def __init__(self, kinds: Sequence[Kind], memory: Memory, passes: Passes | None) -> None:
        self.kinds, self.memory, self.passes = kinds, memory, passes
        self.labels: list[str] = []
        self.folders = by_folder(kinds)
        self.packs: dict[str, Pack] = {}
        self.unnamed: list[tuple[str, list[Problem]]] = []
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.disabled: dict[str, str] = {}
        self.attempts: dict[tuple[Pack, ...], Assembly] = {}

    def add(self, source: Source) -> None:
        pack, problems = open_pack(source)
        self.warnings += [replace(warning, pack=pack.id if pack else source.label) for warning in source.warnings]
        if pack is None:
            self.unnamed.append((source.label, problems))
        elif (first := self.packs.setdefault(pack.id, pack)) is pack:
            self.labels.append(source.label)
            try:
                collect(pack, source, self.folders, self.memory.recall(source, pack.id, self.kinds))
            except GivingUp as stop:
                pack.errors, pack.definitions, pack.patches = stop.problems, {}, []
        elif first.digest != pack.digest:
            message = f"another pack already has the id {quoted(pack.id)}: {first.node.origin.file}"
            self.unnamed.append((source.label, [pack.at("id").problem(message)]))

    def finish(self, left_out: Sequence[str]) -> Loaded:
        for label, problems in self.unnamed:
            # A folder may share its name with a pack that loads, which must not look switched off.
            name, copy = label, 1
            while name in self.packs or name in self.disabled:
                copy += 1
                name = f"{label} ({copy})"
            self._switch_off(name, [replace(problem, pack=name) for problem in problems])
        while True:
            if problems := list(unmet(self.packs, {**dict.fromkeys(left_out, ""), **self.disabled})):
                for name in dict.fromkeys(problem.pack for problem in problems):
                    own = [problem for problem in problems if problem.pack == name]
                    self._switch_off(name, own, also=self._seen_in(self.packs[name]))
                continue
            order = in_order(self.packs)
            assembly = self._attempt(order)
            if assembly.errors:
                self._find_culprit(order)
            elif not self._settle_conflict(order):
                break
        for pack, other in named_in(order, "optional", in_range=False):
            message = f"version {other.manifest.version} of {quoted(other.id)} is out of range, so it is not used"
            self.warnings.append(pack.at("optional", other.id).problem(message))
        self.memory.forget(but=self.labels)
        errors = tuple(dict.fromkeys(self.errors))
        warnings = tuple(dict.fromkeys((*self.warnings, *assembly.findings.warnings)))
        return Loaded(assembly.content, errors, warnings, FrozenDict(self.disabled), assembly.written)

    def _attempt(self, packs: Sequence[Pack]) -> Assembly:
        if tuple(packs) not in self.attempts:
            self.attempts[tuple(packs)] = Assembly(packs, self.kinds, self.passes)
        return self.attempts[tuple(packs)]

    def _seen_in(self, pack: Pack) -> list[Problem]:
        """A pack's own errors, as far as they were seen before something it needs was switched off."""
        first = next((attempt for packs, attempt in self.attempts.items() if pack in packs), None)
        return [problem for problem in first.errors if problem.pack == pack.id] if first else pack.errors

    def _find_culprit(self, order: list[Pack]) -> None:
        """An error may show far from its cause, so the blame goes to the first pack whose arrival brings one."""
        packs = next(order[:count] for count in range(1, len(order) + 1) if self._attempt(order[:count]).errors)
        culprit = packs[-1]
        if not culprit.errors and self._settle_conflict(packs):
            return
        # Only a patch by tag can reach forward, into a pack that loads after its own.
        for suspect in packs[:-1]:
            if any(patch.tag for patch in suspect.patches):
                rest = _without(packs, suspect)
                if packs[-1] in rest and not self._attempt(rest).errors:
                    culprit = suspect
        self._switch_off(culprit.id, _sorted(self._attempt(packs).findings.blaming(culprit.id)))

    def _settle_conflict(self, packs: list[Pack]) -> bool:
        for pack, other in named_in(packs, "conflicts", in_range=True):
            message = f"conflicts with the pack {quoted(other.id)}"
            self._switch_off(pack.id, [pack.at("conflicts", other.id).problem(message)], also=pack.errors)
            return True
        return False

    def _switch_off(self, name: str, causes: list[Problem], also: Iterable[Problem] = ()) -> None:
        self.packs.pop(name, None)
        self.errors += [*causes, *_sorted(also)]
        more = f" (and {len(causes) - 1} more)" if len(causes) > 1 else ""
        self.disabled[name] = f"{causes[0]}{more}"


def _without(packs: list[Pack], unwanted: Pack) -> list[Pack]:
    gone = {unwanted.id}
    for pack in packs:
        if not gone.isdisjoint(pack.requires):
            gone.add(pack.id)
    return [pack for pack in packs if pack.id not in gone]


def _sorted(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: (problem.file.lower(), problem.line, problem.column))
