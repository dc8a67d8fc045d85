"""The `model` commands, for modders. Each imports what it needs, as in cli.py."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from ecs_village.app.options import Json, printable
from ecs_village.core.errors import BadInput

model = typer.Typer(help="Commands for glTF models.", no_args_is_help=True, rich_markup_mode=None)

_MOST_NAMED = 20


@model.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: Json = False) -> None:
    """Read a .gltf or .glb file, and say what the game makes of it."""
    from ecs_village.art.gltf.report import report_on
    from ecs_village.art.gltf.spec import GltfError
    from ecs_village.packs.files import NoSuchFile, PackFile

    try:
        report = report_on(PackFile.on_disk(file))
    except (GltfError, NoSuchFile) as error:
        raise BadInput(printable(f"{file}: {error}")) from None
    if as_json:
        print(json.dumps(report._asdict()))
        return
    wide, tall, deep = report.size
    lines = {
        "Triangles": f"{report.triangles:,}",
        "Size": f"{wide:g} wide, {tall:g} tall and {deep:g} deep, in the file's units",
        "Textures": str(report.textures),
        "Objects": _listed(report.nodes),
        "Clips": _listed(report.clips),
        "Played as": _listed([f"{name}: {clip}" for name, clip in report.plays.items()]),
        "Bones": _listed(report.bones, most=len(report.bones)),
    }
    for label, text in lines.items():
        print(printable(f"{label + ':':<11}{text}"))
    for advice in report.advice:
        print(printable(advice))
    for warning in report.warnings:
        print(printable(f"{file}: warning: {warning}"), file=sys.stderr)


def _listed(names: list[str], most: int = _MOST_NAMED) -> str:
    more = f" and {len(names) - most} more" * (len(names) > most)
    return ", ".join(name[:60] for name in names[:most]) + more or "none"
