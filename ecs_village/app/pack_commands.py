"""The `pack` commands, for modders. Each imports what it needs, as in cli.py."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from ecs_village.app.options import Json
from ecs_village.core.errors import BadInput

pack = typer.Typer(help="Commands for modders.", no_args_is_help=True, rich_markup_mode=None)


@pack.command()
def check(dirs: Annotated[list[Path], typer.Argument(metavar="DIR...")], as_json: Json = False) -> None:
    """Load packs on top of the base game and list everything that is wrong with them."""
    from ecs_village.app import content

    loaded = content.check(dirs)
    if as_json:
        keys = ("file", "line", "column", "message")
        lists = {"errors": loaded.errors, "warnings": loaded.warnings}
        print(
            json.dumps({name: [{key: getattr(p, key) for key in keys} for p in found] for name, found in lists.items()})
        )
    else:
        for warning in loaded.warnings:
            print(f"{warning.place}: warning: {warning.message}", file=sys.stderr)
        if not loaded.errors:
            print("No errors in", ", ".join(f"{each.id} {each.version}" for each in loaded.content.packs))
    if loaded.errors:
        raise BadInput("\n".join(map(str, loaded.errors)))
