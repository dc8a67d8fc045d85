"""The command line. Each command imports what it needs, so that --help is quick and none needs a display."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ecs_village import __version__
from ecs_village.app import bike_commands, headless_commands, mocap_commands, model_commands, pack_commands
from ecs_village.app.game_options import (
    Bike,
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
from ecs_village.app.options import Packs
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
        _open_game(None, packs, quality, size_of(size), None, bike)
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
    _open_game(start_of(seed, scenario, villagers, load, weather), packs, quality, size_of(size), record, bike)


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

        open_workbench(folder, packs or (), size_of(size), chosen(quality))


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
    loaded = load_content(home, packs or (), forgiving=True, cached=True)
    try:
        opened, damaged = start.open_and_compare(loaded.content) if start else None, None
    except Damaged as trouble:
        if trouble.instead is None:
            raise
        print(trouble, file=sys.stderr)
        opened, damaged = None, Slot(trouble.path, None)
    window = GameWindow(loaded, home, size, chosen(quality))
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


cli.command()(headless_commands.simulate)
cli.command()(headless_commands.screenshot)
cli.command()(headless_commands.replay)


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
