"""Which definition a name means, to the pack that wrote it."""

import re
from collections.abc import Callable, Sequence

from ecs_village.packs import limits
from ecs_village.packs.files import Takes
from ecs_village.packs.manifest import ranges, satisfies
from ecs_village.packs.naming import file_named
from ecs_village.packs.nodes import Node, Text
from ecs_village.packs.pack import Definition, Links, Pack
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.schema import Kind, Schema
from ecs_village.packs.shapes import Unlinked


class Ids:
    def __init__(self, packs: Sequence[Pack], kinds: Sequence[Kind]) -> None:
        self.tables: dict[type[Schema], dict[str, Definition]] = {kind.schema: {} for kind in kinds}
        self.groups: dict[str, dict[str, Definition]] = {}
        """By the name of a kind or of a table."""
        self._compared = 0
        self.deleted: dict[Definition, Node] = {}
        self.reach: dict[str, tuple[str, ...]] = {}
        """The packs in which each one looks for names, nearest first."""
        self._endings = {kind.name: kind.files for kind in kinds if kind.files}
        self._by_file = {pack.id: pack.by_file for pack in packs}
        for kind in kinds:
            self.groups[kind.name] = {}
        versions: dict[str, str] = {}
        for pack in packs:
            wanted = pack.requires | ranges(pack.manifest.optional)
            near = [other for other in wanted if other in versions and satisfies(versions[other], wanted[other])]
            far = [further for other in near for further in self.reach[other]]
            self.reach[pack.id] = tuple(dict.fromkeys([pack.id, *near, *far]))
            versions[pack.id] = pack.manifest.version
            for definition in pack.definitions.values():
                self.tables[definition.kind.schema][definition.id] = definition
                self.groups[definition.kind.name][definition.id] = definition
        for kind in kinds:
            if kind.table:
                self.groups[kind.table] = self.tables[kind.schema]

    def find(self, among: dict[str, Definition], name: Text, *, but: Definition | None = None) -> Definition | None:
        owner, _, bare = name.text.lower().rpartition(":")
        for pack in self.reach[name.origin.pack]:
            if owner.strip() in ("", pack) and (found := among.get(f"{pack}:{bare.strip()}")) and found is not but:
                return found
        return None

    def link(self, group: str, name: Text) -> str:
        found = self.find(self.groups.get(group, {}), name) or self._file(group, name)
        if found is None:
            raise Unlinked(self.missing(self.groups.get(group, {}), name, group))
        if found.abstract:
            raise Unlinked(f"{quoted(name.text)} is abstract, so it can only be extended")
        if found in self.deleted:
            raise Unlinked(f"{quoted(name.text)} is deleted by the patch at {self.deleted[found].place}")
        return found.id

    def noting(self, links: Links) -> Callable[[str, Text], str]:
        """Links, and writes down each outcome."""

        def link(group: str, name: Text) -> str:
            key = group, name.text, name.origin
            try:
                links[key] = name, (found := self.link(group, name))
            except Unlinked as error:
                links[key] = name, str(error)
                raise
            return found

        return link

    def agree_with(self, links: Links) -> bool:
        """Whether each of these names still means what it did."""
        for (group, _, origin), (name, meant) in links.items():
            try:
                means = self.link(group, name) if origin.pack in self.reach else None
            except Unlinked as error:
                means = str(error)
            if means != meant:
                return False
        return True

    def _file(self, group: str, name: Text) -> Definition | None:
        if not (endings := self._endings.get(group)) or not re.search(r"\.[a-zA-Z]\w{1,4}$", name.text):
            return None
        if not name.text.lower().endswith(endings):
            raise Unlinked(f"{quoted(name.text)} is neither an id in {group} nor {Takes(*endings).wanted}")
        return self._by_file[name.origin.pack].get(file_named(name).name)

    def missing(self, among: dict[str, Definition], name: Text, group: str) -> str:
        """Why a name was not found."""
        text, reach = name.text.lower(), self.reach[name.origin.pack]
        owner, _, bare = text.rpartition(":")
        unknown = f"unknown id {quoted(name.text)} in {group}"
        self._compared += len(among)
        if self._compared > limits.IDS_COMPARED + len(among):
            return unknown
        elsewhere = [found.pack for found in among.values() if text in (found.id, found.name)]
        if owner and owner not in reach and (advice := suggestion(owner, reach)):
            return f"{unknown}: there is no pack {quoted(owner)}{advice}"
        if outsider := next((pack for pack in [*elsewhere, owner] if pack and pack not in reach), None):
            return f"{unknown}; to use the pack {quoted(outsider)}, list it under requires in pack.yaml"
        usable = [found for found in among.values() if found.pack in reach and found.name != bare]
        advice = suggestion(bare, [found.name for found in usable])
        for table in self.tables.values():
            if (other := self.find(table, name)) and other.id not in among and not advice:
                return f"{unknown}; there is one in {other.kind.name}"
        return unknown + advice
