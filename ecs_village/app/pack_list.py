"""`pack list`: what the Packs screen shows, for a terminal or a program."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ecs_village.app.content import design_warnings, playable
from ecs_village.app.home import Home
from ecs_village.app.shelf import Shelf
from ecs_village.core.errors import BadInput
from ecs_village.packs.listing import Listed, with_warnings
from ecs_village.packs.manifest import ranges

_PROVENANCES = {"base": "the game itself", "installed": "installed", "example": "example", "asked": "from --packs"}
_ABOUT = ("author", "description", "license")


def listed(home: Home, asked_for: Sequence[Path]) -> Sequence[Listed]:
    for path in asked_for:
        if not path.exists():
            raise BadInput(f"There is no pack or folder {path}: check the name.")
    shelf = Shelf(home, asked_for)
    loaded = playable(shelf.load())
    return with_warnings(shelf.listed, design_warnings(loaded))


def as_data(pack: Listed) -> dict[str, Any]:
    problems = {
        name: [{key: getattr(problem, key) for key in ("file", "line", "column", "message")} for problem in found]
        for name, found in (("errors", pack.errors), ("warnings", pack.warnings))
    }
    return {
        **{key: getattr(pack, key) for key in ("id", "name", "version", "state")},
        **{key: getattr(pack.manifest, key, "") for key in _ABOUT},
        "source": pack.provenance,
        "path": str(pack.path),
        "requires": ranges(pack.manifest.requires) if pack.manifest else {},
        **problems,
    }


def as_text(pack: Listed) -> str:
    manifest, lines = pack.manifest, []
    if manifest:
        lines += [f"{pack.name}, by {manifest.author}" if manifest.author else pack.name, manifest.description]
        lines += [f"Needs {', '.join(pack.requires)}"] if pack.requires else []
    lines += [str(pack.path), *map(str, pack.errors)]
    lines += [f"{warning.place}: warning: {warning.message}" for warning in pack.warnings]
    heading = f"{pack.id} {pack.version}".rstrip() + f": {pack.state} ({_PROVENANCES[pack.provenance]})"
    return "\n    ".join(_plain(line) for line in (heading, *lines) if line)


def _plain(text: str) -> str:
    """On one line, and with nothing in a file's name that could steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()
