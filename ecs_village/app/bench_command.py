"""The `workbench` command."""

from collections.abc import Sequence
from pathlib import Path

from ecs_village.app.home import Home
from ecs_village.app.picture import Setting
from ecs_village.app.shelf import Shelf
from ecs_village.app.start import load_content
from ecs_village.core.errors import BadInput
from ecs_village.packs.loader import Loaded


def load_for(home: Home, folder: Path | None, packs: Sequence[Path]) -> tuple[Loaded, tuple[Path, ...]]:
    """The content, and the packs that were asked for. The one to be written to must be a folder, and must load."""
    if folder is None:
        return load_content(home, packs, forgiving=True), tuple(packs)
    if folder.is_file():
        raise BadInput(
            f"{folder} is a file, and the workbench writes to a pack's folder: unzip it, or name its folder."
        )
    if not (folder / "pack.yaml").is_file():
        raise BadInput(f"There is no pack in {folder}: check the name, or leave it out and make one in the workbench.")
    asked_for = (*packs, folder)
    loaded = load_content(home, asked_for, forgiving=True)
    listed = Shelf(home, asked_for).describe(loaded)
    pack = next((each for each in listed if each.path.resolve() == folder.resolve()), None)
    if pack is None or pack.provenance == "base":
        raise BadInput("The workbench never writes to the base game: name a pack of your own, or leave it out.")
    if not pack.loaded:
        raise BadInput("\n".join([*map(str, pack.errors), f"Mend {folder} first, or choose another pack."]))
    return loaded, asked_for


def open_workbench(folder: Path | None, packs: Sequence[Path], size: tuple[int, int], quality: Setting | None) -> None:
    from ecs_village.app.window import GameWindow

    home = Home.of_user()
    loaded, asked_for = load_for(home, folder, packs)
    window = GameWindow(loaded, home, size, quality)
    with window.opening():
        app = window.app
        app.shelf.asked_for = asked_for
        app.show_title()
        app.benching.open(folder)
        app.report_trouble()
        app.watch_files()
    window.run()
