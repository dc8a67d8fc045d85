"""Lists under `requires` each pack that an edit takes something from, since its ids mean nothing otherwise."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ecs_village.packs.manifest import NAME, Manifest, ranges
from ecs_village.packs.nodes import Origin
from ecs_village.packs.single import parse
from ecs_village.packs.sources import MANIFESTS
from ecs_village.workbench.documents.layout import Layout
from ecs_village.workbench.documents.places import Draft, Files
from ecs_village.workbench.documents.splicing import rewritten
from ecs_village.workbench.documents.values import is_list, plain


def requiring(files: Files, edits: Draft, packs: Sequence[str]) -> Files:
    """`packs` are the others that are loaded."""
    named = set(_owners([(key[1], value) for key, value in edits.items() if value]))
    name = next((name for name in files if name.lower() in MANIFESTS), None)
    if name is None or named.isdisjoint(packs):
        return files
    manifest = parse(files[name], Origin(name, ""), Manifest, name)[0]
    listed = ranges(manifest.requires) | ranges(manifest.optional) if manifest else named
    if not (lacking := [pack for pack in packs if pack in named and pack not in listed]):
        return files
    now = plain(Layout(files[name], name).documents[0].node).get("requires") or []
    more = {**now, **dict.fromkeys(lacking, "any")} if isinstance(now, Mapping) else [*_listed(now), *lacking]
    return {**files, name: rewritten(files[name], "requires", more, file=name)}


def _listed(value: Any) -> Any:
    return value if is_list(value) else [value]


def _owners(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        owner, _, name = value.lower().partition(":")
        yield from [owner] if NAME.fullmatch(name) else []
    for inner in value.items() if isinstance(value, Mapping) else value if is_list(value) else ():
        yield from _owners(inner)
