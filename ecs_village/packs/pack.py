"""One pack, read: its manifest, and the definitions and patches that its folders hold."""

import hashlib
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ecs_village.packs import limits
from ecs_village.packs.editions import PACK_FORMATS, Document
from ecs_village.packs.files import Files
from ecs_village.packs.manifest import NAME, NAME_RULE, Manifest, ranges
from ecs_village.packs.nodes import Map, Node, Origin, Pair, Text, items_of
from ecs_village.packs.problems import GivingUp, Problem, quoted, suggestion
from ecs_village.packs.reading import Reading, read
from ecs_village.packs.records import record_of, shape_of
from ecs_village.packs.schema import Kind, Schema
from ecs_village.packs.shapes import Walk, locate
from ecs_village.packs.single import parse
from ecs_village.packs.sources import MANIFESTS, Source

PATCH_FOLDERS = ("patches", "patch")
TRANSLATION_FOLDERS = ("translations", "translation")
EDITS = ("set", "unset", "remove", "append", "multiply")
"""In the order in which one patch applies them."""
_PATCH_FIELDS = (*EDITS, "delete", "kind", "tag", "optional")
_TRUTH = shape_of(bool)


Links = dict[tuple[str, str, Origin], tuple[Text, str]]
"""What each name meant, by its kind, text and file: a full id, or why there was none."""


@dataclass(frozen=True, slots=True, eq=False)
class Built:
    """A definition's value, and all that it rested on."""

    value: Any
    walk: Walk
    node: Node
    links: Links


@dataclass(slots=True, eq=False)
class Definition:
    id: str
    kind: Kind
    key: Text
    body: Node | None
    """None when its file could not be read."""
    extends: Text | None = None
    abstract: bool = False
    implied: bool = False
    """It stands for a file, and counts only if something names it."""
    built: Built | None = None
    """Kept, since finding a broken pack takes several passes."""
    inherited: tuple[Node, Links, Node] | None = None
    """Likewise: its parent's body, and its own merged over that."""

    @property
    def pack(self) -> str:
        return self.key.origin.pack

    @property
    def name(self) -> str:
        return self.id.partition(":")[2]


@dataclass(slots=True, eq=False)
class Patch:
    key: Text
    edits: dict[str, Node]
    kind: Text | None
    tag: str | None
    optional: bool
    delete: bool


@dataclass(slots=True, eq=False)
class ReadFile:
    data: bytes
    origin: Origin
    reading: Reading
    format: int
    definitions: dict[Text, Definition] = field(default_factory=dict)
    """Those without a fault, by their key."""


ReadFiles = dict[str, ReadFile]


@dataclass(slots=True, eq=False)
class Pack:
    manifest: Manifest
    node: Node
    digest: str
    definitions: dict[tuple[type[Schema], str], Definition] = field(default_factory=dict)
    patches: list[Patch] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    contents: dict[str, str] = field(default_factory=dict)
    """For each kind, a hash of the files that define it."""
    by_file: dict[str, Definition] = field(default_factory=dict)
    """The implied definitions, by their file's path."""
    translations: list[Map] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def requires(self) -> dict[str, str]:
        return ranges(self.manifest.requires)

    @property
    def only_words(self) -> bool:
        wording = all(definition.kind.wording for definition in self.definitions.values())
        return bool(self.translations) and wording and not self.patches and not self.manifest.renamed

    def at(self, *path: str) -> Node:
        """A place in `pack.yaml`."""
        return locate(record_of(Manifest), self.node, path, Walk())[0]


def by_folder(kinds: Sequence[Kind]) -> dict[str, Kind]:
    return {folder.lower(): kind for kind in kinds for folder in (kind.name, *kind.also)}


def open_pack(source: Source) -> tuple[Pack | None, list[Problem]]:
    """The pack with only its manifest read, or what stopped it."""
    if source.errors:
        return None, source.errors
    names = [name for name, _ in source.in_order() if name.lower() in MANIFESTS]
    if len(names) != 1:
        return None, source.refuse(f"a pack needs one pack.yaml, and this has {len(names)}").errors
    origin = Origin(f"{source.label}/{names[0]}", source.label)
    manifest, node, problems = parse(source.files[names[0]], origin, Manifest, "pack.yaml")
    if manifest is None:
        return None, problems
    origin.pack = manifest.id
    return Pack(manifest, node, source.digest()), []


def collect(pack: Pack, source: Source, folders: Mapping[str, Kind], earlier: ReadFiles) -> None:
    """Files that are as they were in `earlier` are not read again."""
    for gone in earlier.keys() - source.files.keys():
        del earlier[gone]
    walk = Walk(problems=pack.errors)
    known = [*folders, *PATCH_FOLDERS, *TRANSLATION_FOLDERS]
    values, files, written_in = 0, Files(source.media), pack.manifest.format
    for name, data in source.in_order():
        if name.lower() in MANIFESTS:
            continue
        if name not in earlier or (earlier[name].data, earlier[name].format) != (data, written_in):
            origin = Origin(f"{source.label}/{name}", pack.id, files, posixpath.dirname(name))
            earlier[name] = ReadFile(data, origin, _read_up_to_date(name, data, origin, written_in), written_in)
        reading, sound = earlier[name].reading, earlier[name].definitions
        pack.errors += reading.problems
        top = Node(earlier[name].origin, 1, 1)
        values += reading.values
        if values > limits.PACK_VALUES:
            message = f"the pack passes the limit of {limits.PACK_VALUES:,} values, counting aliases"
            raise GivingUp([*pack.errors, top.problem(message)])
        parts = [part.strip() for part in name.lower().split("/")]
        folder = next((part for part in parts[:-1] if part in known), None)
        if folder is None:
            if reading.documents:
                choices = [*(kind.name for kind in folders.values()), PATCH_FOLDERS[0], TRANSLATION_FOLDERS[0]]
                advice = suggestion(parts[0].partition(".")[0], choices, or_list=True)
                walk.fail(top, f"this file is in no folder that names a kind{advice}")
            continue
        if folder in folders:
            _count_in(pack, folders[folder], name, data)
        for document in reading.documents:
            if not isinstance(document, Map):
                walk.fail(document, 'a file maps ids to definitions, so it starts with a line such as "my_id:"')
            elif folder in folders:
                for key, body in document.pairs:
                    before = len(walk.problems)
                    definition = _define(pack, folders[folder], key, body, walk, sound.get(key))
                    if definition and len(walk.problems) == before:
                        sound[key] = definition
            elif folder in TRANSLATION_FOLDERS:
                pack.translations.append(document)
            else:
                _add_patches(pack, document.pairs, walk)
        for lost in reading.lost_keys if folder in folders else ():
            _define(pack, folders[folder], top.as_text(lost), None, walk.aside())
    for name in sorted(source.media):
        if kind := next((kind for kind in folders.values() if name.lower().endswith(kind.files)), None):
            _imply(pack, kind, name, Node(Origin(f"{source.label}/{name}", pack.id, files), 0, 0))
    if source.media:  # any kind may name any of them
        pack.contents = {kind.name: pack.digest for kind in folders.values()}


def _read_up_to_date(name: str, data: bytes, origin: Origin, written_in: int) -> Reading:
    reading = read(data, origin)
    for place, document in enumerate(reading.documents):
        if isinstance(document, Map):
            reading.documents[place] = PACK_FORMATS.upgraded(Document(name, document), written_in).top
    return reading


def _count_in(pack: Pack, kind: Kind, name: str, data: bytes) -> None:
    so_far = (pack.contents.get(kind.name, "") + name.lower()).encode(errors="replace")
    pack.contents[kind.name] = hashlib.sha256(so_far + b"\0" + data.replace(b"\r\n", b"\n")).hexdigest()


def _imply(pack: Pack, kind: Kind, path: str, at: Node) -> None:
    """In its kind's folder a file's name is its id, if that is free. Otherwise its whole path is."""
    *parents, file = path.lower().split("/")
    names = [file.rpartition(".")[0]] if {kind.name, *kind.also} & set(parents) else []
    for name in (*names, *(".".join([*parents, file]) + "_" * clash for clash in range(len(pack.by_file) + 2))):
        name = re.sub(r"[^\w.-]+", "_", name)
        body = at.as_map([(at.as_text("file"), at.as_text(path))])
        definition = Definition(f"{pack.id}:{name}", kind, at.as_text(name), body, implied=True)
        if pack.definitions.setdefault((kind.schema, definition.id), definition) is definition:
            pack.by_file[path] = definition
            return


def _define(
    pack: Pack, kind: Kind, key: Text, body: Node | None, walk: Walk, kept: Definition | None = None
) -> Definition | None:
    if kept and (kind.schema, kept.id) not in pack.definitions:
        pack.definitions[kind.schema, kept.id] = kept
        return kept
    owner, _, name = key.text.lower().rpartition(":")
    if owner not in ("", pack.id):
        walk.fail(key, f"{quoted(key.text)} belongs to another pack; change it with a file in patches/")
        return None
    if not NAME.fullmatch(name):
        walk.fail(key, f"{quoted(key.text)} cannot be an id; {NAME_RULE}")
        return None
    definition = Definition(f"{pack.id}:{name}", kind, key, body)
    first = pack.definitions.setdefault((kind.schema, definition.id), definition)
    if first is not definition:
        walk.fail(key, f"duplicate id {quoted(name)}; it is already defined at {first.key.place}")
    elif isinstance(body, Map):
        own = _fields([pair for pair in body.pairs if pair[0].text.lower() in ("extends", "abstract")], walk)
        # Placed at its id, which is where an error about the whole definition belongs.
        definition.body = key.as_map([pair for pair in body.pairs if pair[0].text.lower() not in own])
        definition.abstract = _flag(own, "abstract", walk)
        definition.extends = _word(own, "extends", walk)
        if "extends" in own and definition.extends is None:
            definition.body = None
    return definition


def _add_patches(pack: Pack, pairs: list[Pair], walk: Walk) -> None:
    _fields(pairs, walk)
    for key, value in pairs:
        for body in items_of(value) or [value]:
            if not isinstance(body, Map):
                walk.fail(body, f"a patch is a map with one of {', '.join(EDITS)} or delete")
                continue
            before = len(walk.problems)
            for written, _ in body.pairs:
                if written.text.lower() not in _PATCH_FIELDS:
                    advice = suggestion(written.text.lower(), _PATCH_FIELDS) or '; put fields to change under "set"'
                    walk.fail(written, f"unknown field {quoted(written.text)} in a patch{advice}")
            own = _fields(body.pairs, walk)
            tag = _word(own, "tag", walk)
            edits = {edit: own[edit] for edit in EDITS if edit in own}
            flags = _flag(own, "optional", walk), _flag(own, "delete", walk)
            patch = Patch(key, edits, _word(own, "kind", walk), tag.text if tag else None, *flags)
            if len(walk.problems) > before:
                continue
            if not edits and "delete" not in own:
                walk.fail(key, f"this patch changes nothing; give it one of {', '.join(EDITS)} or delete")
            pack.patches.append(patch)


def _fields(pairs: list[Pair], walk: Walk) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    for key, value in pairs:
        if key.text.lower() in fields:
            walk.fail(key, f"duplicate key {quoted(key.text)}")
        fields.setdefault(key.text.lower(), value)
    return fields


def _flag(fields: dict[str, Node], name: str, walk: Walk) -> bool:
    return name in fields and _TRUTH.build(fields[name], walk, name) is True


def _word(fields: dict[str, Node], name: str, walk: Walk) -> Text | None:
    if (node := fields.get(name)) is None:
        return None
    if isinstance(node, Text) and node.text:
        return replace(node, text=node.text.lower())
    walk.fail(node, f"{name} takes one name")
    return None
