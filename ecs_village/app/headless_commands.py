"""The commands that run a game with no window."""

import json
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ecs_village.app.game_options import (
    Load,
    Preset,
    Quality,
    Record,
    ScenarioId,
    Seed,
    Size,
    Villagers,
    WeatherId,
    chosen,
    size_of,
    start_of,
)
from ecs_village.app.options import Json, Packs, writing
from ecs_village.app.rescue import rescuing
from ecs_village.core.errors import BadInput

_LONGEST_RUN_MIN = 1_000_000


def _hour(text: str) -> float:
    if not (match := re.fullmatch(r"\s*([01]?\d|2[0-3]):([0-5]\d)\s*", text)):
        raise typer.BadParameter("write it like 06:30, from 00:00 to 23:59", param_hint="--time")
    return int(match[1]) + int(match[2]) / 60


def _print_report(report: dict[str, Any], as_json: bool) -> None:
    from ecs_village.app.report import in_words

    print(json.dumps(report) if as_json else in_words(report))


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
    start = start_of(seed, scenario, villagers, load)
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
    from ecs_village.app.start import load_content
    from ecs_village.app.studio import Studio, check_screen
    from ecs_village.saves.lifeline import Lifeline
    from ecs_village.saves.savefile import capture

    start, pixels, hour = (
        start_of(seed, scenario, villagers, load, weather),
        size_of(size),
        None if time is None else _hour(time),
    )
    if out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise BadInput(f"{out.name} is not a picture's name: end it in .png or .jpg.")
    screen, home = check_screen(screen), Home.of_user()
    loaded = load_content(home, packs or ())
    studio, (game, lineage) = Studio(loaded, home, packs or ()), start.open(loaded.content)
    with rescuing(Lifeline(game, capture(game.world, lineage))):
        picture = studio.shoot(
            game, screen, pixels, chosen(quality if quality != Preset.auto else None) or "high", hour
        )
    with writing(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        picture.save(out, quality=90)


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
