"""JSON Schema for a pack's files, by which editors complete and check them.

It is draft 7, which every editor reads. The loader tolerates more (any letter case, numbers in quotes) and checks more
(that ids exist, and rules across fields).
"""

from collections.abc import Mapping, Sequence
from functools import partial

from ecs_village.core.errors import BadInput
from ecs_village.packs.json_values import PATHS, TRUTHS, Json, Values, any_of, described
from ecs_village.packs.manifest import Manifest
from ecs_village.packs.manual import entries
from ecs_village.packs.pack import EDITS, PATCH_FOLDERS, TRANSLATION_FOLDERS
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.schema import PATCHED_BY_DEFAULT, Kind
from ecs_village.packs.translating import PACKS
from ecs_village.packs.written import Written

MANIFEST = "pack"
PATCHES = PATCH_FOLDERS[0]
TRANSLATIONS = TRANSLATION_FOLDERS[0]

_ID = r"^([^\s:]+:)?[^\s:]{1,80}$"
_INHERITANCE = {
    "extends": "Starts from another definition: maps merge and lists replace.",
    "abstract": "Makes it a parent only. It may be incomplete, and only `extends` can name it.",
    "unset": "Inherited keys to drop, by path, as in `[buildable.cost.wood]`.",
}
_PATCH = {
    "set": "Merges into the target, as an heir does.",
    "unset": "Drops keys, by path, as in `[buildable.cost.wood]`.",
    "remove": "Takes items out of a list, or listed keys out of a map.",
    "append": "Adds items to the end of a list.",
    "multiply": "Multiplies a number, or every number written in a map or list.",
    "delete": "Removes the definition.",
    "kind": "Where to look for the target. Without it, the target is a thing that can stand in the world.",
    "tag": "Targets everything with this tag, in every pack. The key is then only a label.",
    "optional": "A missing target, or a missing part of it, is no error.",
}


class Schemas:
    def __init__(self, kinds: Sequence[Kind], written: Written | None = None) -> None:
        """The ids in `written` are offered as completions."""
        self._groups = {kind.table or kind.name: kind for kind in kinds}
        self.folders = {
            **{folder: kind.table or kind.name for kind in kinds for folder in (kind.name, *kind.also)},
            **dict.fromkeys(PATCH_FOLDERS, PATCHES),
            **dict.fromkeys(TRANSLATION_FOLDERS, TRANSLATIONS),
        }
        """The name of the schema for the files in each."""
        self.names = (MANIFEST, PATCHES, TRANSLATIONS, *self._groups)
        self._ids = _ids(written) if written else {}

    def name_for(self, typed: str) -> str:
        known = {**self.folders, **{name: name for name in self.names}, "pack.yaml": MANIFEST}
        if (word := typed.strip().strip("/").lower()) not in known:
            raise BadInput(f"There is no kind {quoted(word)}{suggestion(word, known, or_list=True)}")
        return known[word]

    def of(self, name: str) -> Json:
        """For `pack.yaml`, or for a file of one kind."""
        values = Values(self._ids)
        title = "pack.yaml" if name == MANIFEST else name
        return _document(f"ECS Village: {title}", self._file(values, name), values)

    def of_any_file(self) -> Json:
        values = Values(self._ids)
        files = [values.define(f"file.{name}", partial(self._file, values, name)) for name in self.names]
        return _document("ECS Village: any file of a pack", {"anyOf": files}, values)

    def _file(self, values: Values, name: str) -> Json:
        if name == MANIFEST:
            manifest = values.record_with(Manifest, {})
            del manifest["properties"]["unset"]
            return {**manifest, "type": "object", "allOf": [values.whole(Manifest)]}
        if name == TRANSLATIONS:
            kinds = {*self.folders, *self._groups, PACKS} - {*PATCH_FOLDERS, *TRANSLATION_FOLDERS}
            return {
                "description": "Maps kinds to ids, and each id to its words. `pack translate` lists them.",
                "type": ["object", "null"],
                "properties": {kind: {"type": ["object", "null"]} for kind in sorted(kinds)},
                "additionalProperties": False,
            }
        if name == PATCHES:
            patch = values.define("patch", lambda: self._patch(values))
            return {
                "description": "Maps the id of each target to a patch, or to a list of them.",
                "type": ["object", "null"],
                "allOf": [values.known_keys("patched")],
                "additionalProperties": {"anyOf": [patch, {"type": "array", "items": patch}]},
            }
        return {
            "description": "Maps ids to definitions.",
            "type": ["object", "null"],
            "propertyNames": {"pattern": _ID, "patternErrorMessage": "An id has letters, digits and underscores."},
            "additionalProperties": self._definition(values, name),
        }

    def _definition(self, values: Values, group: str) -> Json:
        schema = self._groups[group].schema
        own = {"extends": values.known_ids(f"{group}.parents"), "abstract": any_of(TRUTHS), "unset": PATHS}
        definition = values.record_with(schema, {key: described(own[key], _INHERITANCE[key]) for key in own})
        if whole := values.whole(schema):
            is_true = {"properties": {"abstract": {"enum": [True, "yes", "on"]}}, "required": ["abstract"]}
            definition |= {"if": {"anyOf": [{"required": ["extends"]}, is_true]}, "else": whole}
        return definition

    def _patch(self, values: Values) -> Json:
        spellings = {
            group: sorted({group, *(folder for folder, each in self.folders.items() if each == group)})
            for group in self._groups
        }
        fields: Json = {edit: {} for edit in EDITS} | {
            "unset": PATHS,
            "delete": any_of(TRUTHS),
            "kind": {"enum": sorted(word for words in spellings.values() for word in words)},
            "tag": {"type": "string"},
            "optional": any_of(TRUTHS),
        }
        by_kind = [
            {
                "if": {
                    "properties": {"kind": {"enum": words}},
                    **({} if group == PATCHED_BY_DEFAULT else {"required": ["kind"]}),
                },
                "then": {"properties": self._edits(values, group)},
            }
            for group, words in spellings.items()
        ]
        return {
            "type": "object",
            "properties": {key: described(value, _PATCH[key]) for key, value in fields.items()},
            "additionalProperties": False,
            "anyOf": [{"required": [change]} for change in (*EDITS, "delete")],
            "allOf": by_kind,
        }

    def _edits(self, values: Values, group: str) -> Json:
        """Only `set` is written as a definition is. Of the other edits, the first keys are checked."""
        schema = self._groups[group].schema
        keys = {key: described({}, entry.meaning) for key, entry in entries(schema).items()}
        fields = values.define(f"fields.{group}", lambda: {"properties": keys, "additionalProperties": False})
        return {"set": values.record(schema), "remove": fields, "append": fields, "multiply": fields}


def _ids(written: Written) -> Mapping[str, list[str]]:
    found: dict[str, set[str]] = {}
    for each in written.drafts:
        group = each.kind.table or each.kind.name
        found.setdefault(f"{group}.parents", set()).add(each.name)
        if not each.abstract:
            for name in (group, each.kind.name):
                found.setdefault(name, set()).add(each.name)
        if group == PATCHED_BY_DEFAULT:
            found.setdefault("patched", set()).add(each.id)
    return {name: sorted(ids) for name, ids in found.items()}


def _document(title: str, body: Json, values: Values) -> Json:
    draft = "http://json-schema.org/draft-07/schema#"
    return {"$schema": draft, "title": title, **body, "definitions": values.definitions}
