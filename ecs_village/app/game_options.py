"""The options of the commands that begin a game or draw one."""

import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from ecs_village.app.start import Start


class Preset(StrEnum):
    low = "low"
    medium = "medium"
    high = "high"
    auto = "auto"


Seed = Annotated[int | None, typer.Option(help="Which valley. The default is the scenario's own.")]
ScenarioId = Annotated[
    str | None, typer.Option(metavar="ID", help="How the game begins: new, showcase, town, or a pack's.")
]
Villagers = Annotated[
    int | None, typer.Option(metavar="N", help="The population of --scenario town. The default is 100.")
]
Load = Annotated[Path | None, typer.Option(metavar="FILE", help="Start from a save.")]
WeatherId = Annotated[
    str | None, typer.Option(metavar="ID", help="clear, cloudy, fog, rain, storm, snow, or a pack's.")
]
Quality = Annotated[Preset | None, typer.Option(case_sensitive=False, help="Picture quality.")]
Size = Annotated[str, typer.Option(metavar="WxH", help="In pixels.")]
Record = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a replay here.")]
Bike = Annotated[
    str | None, typer.Option(metavar="NAME", help="demo for a simulated rider, or part of a name from `bike list`.")
]


def start_of(
    seed: int | None, scenario: str | None, villagers: int | None, load: Path | None, weather: str | None = None
) -> "Start":
    from ecs_village.app.start import Start

    if load and (seed is not None or scenario is not None or villagers is not None):
        raise typer.BadParameter(
            "a save has its own world, so leave out --seed, --scenario and --villagers", param_hint="--load"
        )
    return Start(seed, scenario, load, weather, villagers)


def size_of(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not match or not all(16 <= int(side) <= 8192 for side in match.groups()):
        raise typer.BadParameter("write it like 1280x720, with each side from 16 to 8192", param_hint="--size")
    return int(match[1]), int(match[2])


def chosen(quality: Preset | None) -> Any:
    return quality and str(quality)
