"""The command line. Each command imports what it needs, so that --help is quick and none needs a display."""

import json
import math
import re
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ecs_village import __version__
from ecs_village.app import bike_commands, mocap_commands, model_commands, pack_commands
from ecs_village.app.options import Json, Packs, writing
from ecs_village.app.rescue import Rescued, rescuing
from ecs_village.app.terminal import plain_output
from ecs_village.core.collector import collector_held_off
from ecs_village.core.errors import BadInput

if TYPE_CHECKING:
    from ecs_village.app.start import Start

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
cli.add_typer(pack_commands.pack, name="pack")
cli.add_typer(model_commands.model, name="model")
cli.add_typer(mocap_commands.mocap, name="mocap")
cli.add_typer(bike_commands.bike, name="bike")

_LONGEST_RUN_MIN = 1_000_000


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


def _start(
    seed: int | None, scenario: str | None, villagers: int | None, load: Path | None, weather: str | None = None
) -> "Start":
    from ecs_village.app.start import Start

    if load and (seed is not None or scenario is not None or villagers is not None):
        raise typer.BadParameter(
            "a save has its own world, so leave out --seed, --scenario and --villagers", param_hint="--load"
        )
    return Start(seed, scenario, load, weather, villagers)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not match or not all(16 <= int(side) <= 8192 for side in match.groups()):
        raise typer.BadParameter("write it like 1280x720, with each side from 16 to 8192", param_hint="--size")
    return int(match[1]), int(match[2])


def _hour(text: str) -> float:
    if not (match := re.fullmatch(r"\s*([01]?\d|2[0-3]):([0-5]\d)\s*", text)):
        raise typer.BadParameter("write it like 06:30, from 00:00 to 23:59", param_hint="--time")
    return int(match[1]) + int(match[2]) / 60


def _chosen(quality: Preset | None) -> Any:
    return quality and str(quality)


def _print_report(report: dict[str, Any], as_json: bool) -> None:
    from ecs_village.app.report import in_words

    print(json.dumps(report) if as_json else in_words(report))


@cli.callback(invoke_without_command=True)
def title(
    context: typer.Context,
    packs: Packs = None,
    quality: Quality = None,
    size: Size = "1280x720",
    bike: Bike = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Ride through a valley, harvest, and build a village. With no command, opens the title screen."""
    if version:
        print(__version__)
        raise typer.Exit
    if context.invoked_subcommand is None:
        _open_game(None, packs, quality, _size(size), None, bike)
    elif packs or quality or bike or size != "1280x720":
        raise typer.BadParameter(f"put the options after {context.invoked_subcommand}")


@cli.command()
def play(
    seed: Seed = None,
    scenario: ScenarioId = None,
    villagers: Villagers = None,
    load: Load = None,
    packs: Packs = None,
    weather: WeatherId = None,
    quality: Quality = None,
    size: Size = "1280x720",
    record: Record = None,
    bike: Bike = None,
) -> None:
    """Go straight into the game."""
    _open_game(_start(seed, scenario, villagers, load, weather), packs, quality, _size(size), record, bike)


@cli.command()
def workbench(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="The pack to save into.")] = None,
    packs: Packs = None,
    quality: Quality = None,
    size: Size = "1280x720",
) -> None:
    """Edit levels, look at models and clips, and put events on animations."""
    with rescuing(on_screen=True):
        from ecs_village.app.bench_command import open_workbench

        open_workbench(folder, packs or (), _size(size), _chosen(quality))


@rescuing(on_screen=True)
def _open_game(
    start: "Start | None",
    packs: list[Path] | None,
    quality: Preset | None,
    size: tuple[int, int],
    record: Path | None,
    bike: str | None,
) -> None:
    with collector_held_off():
        from ecs_village.app.home import Home
        from ecs_village.app.start import load_content
        from ecs_village.app.window import GameWindow
        from ecs_village.saves.replay import check_recordable
        from ecs_village.saves.savefile import Damaged
        from ecs_village.saves.slots import Slot

    if bike is not None and not bike.strip():
        raise typer.BadParameter("give demo, or part of a name from `bike list`", param_hint="--bike")
    if record:
        check_recordable(record)
    home = Home.of_user()
    loaded = load_content(home, packs or (), forgiving=True)
    try:
        opened, damaged = start.open_and_compare(loaded.content) if start else None, None
    except Damaged as trouble:
        if trouble.instead is None:
            raise
        print(trouble, file=sys.stderr)
        opened, damaged = None, Slot(trouble.path, None)
    window = GameWindow(loaded, home, size, _chosen(quality))
    with window.opening():
        window.app.shelf.asked_for = tuple(packs or ())
        window.app.replay_path = record or window.app.replay_path
        if opened:
            window.app.enter_when_ready(*opened)
        else:
            window.app.show_title()
        window.app.report_trouble(quietly=opened is not None)
        if damaged:  # as from the Load screen, which offers the autosave
            window.app.load(damaged)
        if bike:
            window.app.cycling.seek(bike)
        window.app.watch_files()
    window.run()


@cli.command()
def simulate(
    minutes: Annotated[
        float, typer.Option(min=0, max=_LONGEST_RUN_MIN, metavar="M", help="Minutes of play; may be 0.")
    ],
    seed: Seed = None,
    scenario: ScenarioId = None,
    villagers: Villagers = None,
    load: Load = None,
    packs: Packs = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game at the end.")] = None,
    record: Record = None,
    bot: Annotated[bool, typer.Option("--bot", help="Let the bot play, through the players' commands.")] = False,
    bike: Annotated[str | None, typer.Option(metavar="demo", help="Put the simulated rider on the pedals.")] = None,
    fit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the simulated ride as a FIT file.")] = None,
    as_json: Json = False,
) -> None:
    """Run the game with no picture, as fast as it goes, and report on it."""
    from ecs_village.app.home import Home
    from ecs_village.app.report import run
    from ecs_village.app.simulated_ride import SimulatedRide
    from ecs_village.app.start import load_content
    from ecs_village.bike.rides.fit import write_fit
    from ecs_village.bot.player import Bot
    from ecs_village.core.ticks import TICKS_PER_S
    from ecs_village.saves.lifeline import Lifeline
    from ecs_village.saves.replay import Recorder, check_recordable
    from ecs_village.saves.savefile import capture, check_replaceable, write_save
    from ecs_village.sim.riding.rider import players

    if math.isnan(minutes):
        raise typer.BadParameter("it must be a number", param_hint="--minutes")
    start = _start(seed, scenario, villagers, load)
    if bike is not None and bike.strip().lower() != "demo":
        raise BadInput("A simulation runs faster than a real bike can: use --bike demo, or ride with `play`.")
    if fit and not bike:
        raise typer.BadParameter("a ride file holds only what a bike said, so add --bike demo", param_hint="--fit")
    if fit and fit.suffix.lower() != ".fit" and fit.exists():
        raise BadInput(f"{fit} is not a ride file, and would be overwritten: choose a name that ends in .fit.")
    if save:
        check_replaceable(save)
    if record:
        check_recordable(record)
        if save and save.resolve() == record.resolve():
            raise typer.BadParameter("it needs a different file from --save", param_hint="--record")
    game, lineage = start.open(load_content(Home.of_user(), packs or ()).content)
    first = capture(game.world, lineage)
    recorder, lifeline = Recorder(first, game.world.tick), Lifeline(game, first)
    playing = Bot(game.world, players(game.world)[0]) if bot else None
    ride = SimulatedRide(game.world, playing) if bike else None

    def commands(events: Sequence[Any]) -> list[Any]:
        asked = ride.commands(events) if ride else playing.commands() if playing else []
        if record:
            recorder.note(game.world.tick, asked)
        lifeline.note(asked)
        return asked

    with rescuing(lifeline):
        report = run(game, round(minutes * 60 * TICKS_PER_S), commands)
        if ride and fit:
            with writing(fit):
                write_fit(ride.journal.ride(), fit)
        if save:
            with writing(save):
                write_save(save, capture(game.world, lineage, "named", save.stem))
        if record:
            with writing(record):
                recorder.write(record, game.world)
    _print_report(report, as_json)


@cli.command()
def screenshot(
    out: Annotated[Path, typer.Option(metavar="FILE", help="A .png or .jpg file.")],
    seed: Seed = None,
    scenario: ScenarioId = None,
    villagers: Villagers = None,
    load: Load = None,
    packs: Packs = None,
    time: Annotated[str | None, typer.Option(metavar="HH:MM", help="The time of day.")] = None,
    weather: WeatherId = None,
    screen: Annotated[
        str, typer.Option(metavar="NAME", help="none hides the interface; a wrong name lists the others.")
    ] = "hud",
    quality: Quality = None,
    size: Size = "1280x720",
) -> None:
    """Draw one real frame. No display is needed."""
    from ecs_village.app.home import Home
    from ecs_village.app.screenshot import Studio, check_screen
    from ecs_village.app.start import load_content
    from ecs_village.saves.lifeline import Lifeline
    from ecs_village.saves.savefile import capture

    start, pixels, hour = (
        _start(seed, scenario, villagers, load, weather),
        _size(size),
        None if time is None else _hour(time),
    )
    if out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise BadInput(f"{out.name} is not a picture's name: end it in .png or .jpg.")
    screen, home = check_screen(screen), Home.of_user()
    loaded = load_content(home, packs or ())
    studio, (game, lineage) = Studio(loaded, home, packs or ()), start.open(loaded.content)
    with rescuing(Lifeline(game, capture(game.world, lineage))):
        picture = studio.shoot(
            game, screen, pixels, _chosen(quality if quality != Preset.auto else None) or "high", hour
        )
    with writing(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        picture.save(out, quality=90)


@cli.command()
def replay(file: Path, packs: Packs = None, as_json: Json = False) -> None:
    """Run recorded commands again, and check that they lead to the same world."""
    from ecs_village.app.home import Home
    from ecs_village.app.report import run
    from ecs_village.app.start import load_content
    from ecs_village.saves.replay import read_replay

    recorded = read_replay(file, load_content(Home.of_user(), packs or ()).content)
    report = run(recorded.game, recorded.ticks, lambda _: recorded.commands.get(recorded.game.world.tick, ()))
    matches = report["digest"] == recorded.digest
    _print_report({**report, "recorded_digest": recorded.digest, "matches": matches}, as_json)
    if recorded.fault and not recorded.digest:
        raise BadInput(f"The recording ended in a fault that did not happen this time: {recorded.fault}")
    if not matches:
        raise BadInput("The replay ended in a different world: run it on the build and platform that recorded it.")
    if not as_json:
        print("The replay matches its recording.")


@cli.command()
def doctor() -> None:
    """Say what was found of graphics, sound, pads, bikes and folders, and how to mend what was not."""
    from ecs_village.app.doctor import examine
    from ecs_village.app.home import Home

    examine(Home.of_user())


def main() -> None:
    with plain_output():
        try:
            with rescuing():
                cli(prog_name="ecs-village")
        except Rescued:
            sys.exit(Rescued.STATUS)
        except BadInput as trouble:
            print(trouble, file=sys.stderr)
            sys.exit(1)
