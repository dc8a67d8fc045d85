"""What `pack translate` does: finds the words that a pack lacks, and writes them out to be filled in."""

import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from ecs_village.app.home import Home
from ecs_village.app.start import load_content
from ecs_village.core.errors import BadInput
from ecs_village.packs.pack import TRANSLATION_FOLDERS, open_pack
from ecs_village.packs.sources import find_sources
from ecs_village.packs.untranslated import template


def still_to_translate(folder: Path, home: Home, others: Sequence[Path]) -> tuple[str, int]:
    """The YAML, and how many entries it has. The pack's own warnings are printed, since each leaves words out."""
    opened = [open_pack(source) for source in find_sources([folder])] if folder.is_dir() else []
    if len(opened) != 1:
        raise BadInput(f"{folder} is not a pack's folder: give the one that holds pack.yaml.")
    pack, problems = opened[0]
    if pack is None:
        raise BadInput("\n".join(map(str, problems)))
    if not (wanted := [*pack.requires, *pack.manifest.optional]):
        raise BadInput(f'{pack.id} has nothing to translate: put "requires: [base]" in its pack.yaml.')
    loaded = load_content(home, [*others, folder])
    for warning in loaded.warnings:
        if warning.pack == pack.id:
            print(f"{warning.place}: warning: {warning.message}", file=sys.stderr)
    return template(loaded, pack.id, wanted)


def write_template(folder: Path, text: str) -> Path:
    """Never over a file that is there."""
    (parent := folder / TRANSLATION_FOLDERS[0]).mkdir(exist_ok=True)
    path = next(each for each in (parent / f"words_{number}.yaml" for number in count(1)) if not each.exists())
    path.write_text(text, encoding="utf-8")
    return path
