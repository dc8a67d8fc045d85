"""The `bike` commands, for finding and diagnosing bikes. Each imports what it needs, as in cli.py."""

import json
import math
import re
from enum import StrEnum
from typing import Annotated

import typer

from ecs_village.core.errors import BadInput

bike = typer.Typer(help="Find and diagnose bikes.", no_args_is_help=True, rich_markup_mode=None)

_VALUES = ("power_w", "cadence_rpm", "speed_kmh", "hr_bpm")


class Characteristic(StrEnum):
    ftms = "ftms"
    power = "power"
    csc = "csc"
    heart = "heart"


def _a_number(seconds: float | None) -> float | None:
    if seconds is not None and math.isnan(seconds):
        raise typer.BadParameter("it must be a number")
    return seconds


@bike.command("list")
def list_bikes(
    seconds: Annotated[float, typer.Option(min=0, max=600, callback=_a_number, help="How long to look.")] = 4,
) -> None:
    """Look for bikes and sensors, and say why any cannot be used."""
    from ecs_village.app.survey import surveying

    with surveying() as survey:
        survey.look(seconds)
        print("\n".join(survey.listing()))


@bike.command()
def monitor(
    name: Annotated[
        str | None, typer.Argument(help="Part of a name or key, or demo. The default is the remembered devices.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, callback=_a_number, help="Stop after this long, and not at Ctrl+C.")
    ] = None,
    raw: Annotated[bool, typer.Option("--raw", help="Print a USB device's reports too.")] = False,
) -> None:
    """Print a bike's numbers as they come. A USB device that has not been learned shows its bytes."""
    from ecs_village.app.monitoring import watch
    from ecs_village.app.survey import surveying

    with surveying() as survey:
        watch(survey, name, math.inf if seconds is None else seconds, raw=raw)


@bike.command()
def decode(
    kind: Annotated[Characteristic, typer.Argument(case_sensitive=False, metavar="ftms|power|csc|heart")],
    packets: Annotated[list[str], typer.Argument(metavar="HEX...", help="One packet each; quote any with spaces.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")] = False,
) -> None:
    """Feed Bluetooth packets in order to one decoder, and print what each says."""
    from ecs_village.bike.packets.decoders import DECODERS

    decoder = DECODERS[kind]()
    readings = [decoder.feed(_bytes_of(text)) for text in packets]
    said = [{name: value for name in _VALUES if (value := getattr(each, name)) is not None} for each in readings]
    lines = ("  ".join(f"{name} {value:g}" for name, value in each.items()) or "nothing" for each in said)
    print(json.dumps(said) if as_json else "\n".join(lines))


def _bytes_of(text: str) -> bytes:
    from ecs_village.packs.problems import quoted

    try:
        return b"".join(bytes.fromhex(part) for part in re.split(r"[\s:,-]+|0x", text.lower()))
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a packet: write two hex digits a byte, like 44025e0b.") from None
