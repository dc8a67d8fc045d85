"""The `mocap` commands, for modders. Each imports what it needs, as in cli.py."""

import json
import math
import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ecs_village.app.options import Json, Packs, printable, writing
from ecs_village.core.errors import BadInput

if TYPE_CHECKING:
    from ecs_village.art.mocap.importing import Imported, Instant
    from ecs_village.packs.content import Content

mocap = typer.Typer(help="Commands for motion capture.", no_args_is_help=True, rich_markup_mode=None)

_INSTANT = re.compile(r"(\d{1,9}\.?\d{0,9}|\.\d{1,9}) *(s?|f)")


class Axis(StrEnum):
    x = "x"
    y = "y"
    z = "z"


@mocap.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    rig: Annotated[str, typer.Option(metavar="ID", help="A rig with two legs, such as villager.")],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A .yaml file for a pack's clips/. The rest of it is kept.")
    ],
    start: Annotated[
        str | None, typer.Option("--from", metavar="TIME", help="In seconds, as 1.5s, or in frames from 0, as 180f.")
    ] = None,
    end: Annotated[str | None, typer.Option("--to", metavar="TIME", help="Likewise.")] = None,
    loop: Annotated[bool, typer.Option("--loop", help="Blend the ends, and turn the travel into a speed.")] = False,
    cycle: Annotated[bool, typer.Option("--cycle", help="Find the best cycle in the range, and loop it.")] = False,
    mapping: Annotated[
        Path | None, typer.Option("--map", metavar="FILE", help='YAML lines such as "thigh_left: LeftUpLeg".')
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="ID", help="The clip's. The default is from --out.")] = None,
    tolerance: Annotated[
        float, typer.Option(min=0.1, max=30, metavar="DEGREES", help="How far thinning may stray. More is fewer keys.")
    ] = 2.0,
    up: Annotated[Axis | None, typer.Option(case_sensitive=False, help="The file's up, if it is misjudged.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a clip that was changed by hand.")] = False,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Turn a range of a BVH file into a clip."""
    import numpy as np

    from ecs_village.app.home import Home
    from ecs_village.app.start import load_content
    from ecs_village.art.mocap.bvh import MocapError
    from ecs_village.art.mocap.importing import Wishes, import_clip
    from ecs_village.sim.animation import Rig
    from ecs_village.workbench.captured import file_clip

    if math.isnan(tolerance):
        raise typer.BadParameter("it must be a number", param_hint="--tolerance")
    axis = np.eye(3)[list(Axis).index(up)] if up else None
    wishes = Wishes(_instant(start, "--from"), _instant(end, "--to"), loop, cycle, mapping, tolerance, axis)
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise BadInput(printable(f"{out} is not a name that a pack reads: end it in .yaml."))
    name = _name(name, out)
    content = load_content(Home.of_user(), packs or ()).content
    rig_id = _rig(content, rig)
    try:
        made = import_clip(file, content.get(Rig, rig_id), rig_id, wishes)
    except MocapError as error:
        raise BadInput(printable(f"{file}{f':{error.line}' * bool(error.line)}: {error}")) from None
    with writing(out):
        source = "{}, {:g}s to {:g}s".format(file.name, *made.range_s)
        replaced = file_clip(out, name, made.clip, source, replace=replace)
    report = _report(made) | {"clip": name, "out": str(out), "replaced": replaced}
    print(json.dumps(report) if as_json else "\n".join(map(printable, _in_words(report))))


def _instant(text: str | None, option: str) -> "Instant | None":
    from ecs_village.art.mocap.importing import Instant

    if text is None:
        return None
    if not (found := _INSTANT.fullmatch(text.strip().lower())):
        raise typer.BadParameter("write seconds like 1.5s, or a frame like 180f", param_hint=option)
    return Instant(float(found[1]), found[2] == "f")


def _name(asked: str | None, out: Path) -> str:
    from ecs_village.packs.manifest import NAME, NAME_RULE

    name = re.sub(r"\W+", "_", out.stem.lower())[:80] if asked is None else asked.lower()
    if not NAME.fullmatch(name):
        raise BadInput(f"--name cannot be a clip's id: {NAME_RULE}.")
    return name


def _rig(content: "Content", name: str) -> str:
    from ecs_village.art.mocap.build import is_biped
    from ecs_village.packs.problems import quoted
    from ecs_village.sim.animation import Rig

    fitting = [each for each, rig in content.all(Rig).items() if is_biped(rig)]
    if (rig_id := content.find(Rig, name)) is None or rig_id not in fitting:
        trouble = f"The rig {rig_id} has not got two `legs`" if rig_id else f"There is no rig {quoted(name)}"
        raise BadInput(printable(f"{trouble}: choose from {', '.join(fitting)}, or add its pack with --packs."))
    return rig_id


def _report(made: "Imported") -> dict[str, Any]:
    clip = made.clip
    tracks = [*clip.turn.values(), *clip.move.values(), *clip.knees.values()]
    return {
        "seconds": clip.length,
        "bones": len(made.matched),
        "matched": made.matched,
        "range": made.range_s,
        "loops": clip.loops,
        "speed": clip.speed,
        "keys": sum(len(track) if isinstance(track, dict) else 1 for track in tracks),
        "footfalls": len(clip.events),
        "cycles": made.cycles,
        "notes": made.notes,
    }


def _in_words(report: dict[str, Any]) -> list[str]:
    kind = f"a gait at {report['speed']:g} m/s" if report["speed"] else "a loop" if report["loops"] else "played once"
    lines = {
        "Clip": f"{report['clip']} in {report['out']}{', in place of the old one' * report['replaced']}",
        "Seconds": f"{report['seconds']:g}, from {report['range'][0]:g} to {report['range'][1]:g}; {kind}",
        "Bones": f"{report['bones']}: {', '.join(f'{bone} ({joint})' for bone, joint in report['matched'].items())}",
        "Keys": f"{report['keys']:,}",
        "Footfalls": str(report["footfalls"]),
        "Also try": "; ".join(f"--from {start:g} --to {end:g} --loop" for start, end in report["cycles"][1:]),
    }
    return [f"{label + ':':<11}{text}" for label, text in lines.items() if text] + list(report["notes"])
