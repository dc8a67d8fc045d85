"""The workbench's screens, for the screenshot command."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ecs_village.app.application import Application
from ecs_village.app.backdrop import Backdrop
from ecs_village.app.new_pack import id_for, write_manifest
from ecs_village.sim.spots import spots_of
from ecs_village.sim.things import Thing
from ecs_village.sim.work import Task
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.choosing import pack_dialog
from ecs_village.workbench.viewer.screen import Viewer
from ecs_village.workbench.viewer.show import of_clip, of_thing, stages_of


def _building(bench: Bench) -> None:
    """The one with the most kinds of spot."""
    things = bench.ui.content.all(Thing)
    name = max(things, key=lambda each: len(spots_of(things[each])) * bool(stages_of(things[each])))
    bench.ui.open(Viewer(bench, replace(of_thing(bench.ui.content, name), footprint=True, spots=True, hour=17.0)))


def _clip(bench: Bench) -> None:
    """The first task, just before its blow."""
    content = bench.ui.content
    if show := of_clip(content, next(iter(content.all(Task).values())).clip):
        bench.ui.open(viewer := Viewer(bench, replace(show, bones=True)))
        viewer.playhead.seek(0.3)


BENCH_SHOTS: dict[str, Callable[[Bench], None]] = {
    "workbench": lambda _: None,
    "workbench-packs": lambda bench: bench.ui.open(pack_dialog(bench)),
    "workbench-model": _building,
    "workbench-clip": _clip,
}
"""Each is given the workbench at its first screen, with an empty pack of its own."""


def show_workbench(app: Application, screen: str, size: tuple[int, int]) -> None:
    """The pack is a passing one, so that a picture leaves nothing in the player's folder."""
    name = app.ui.words("bench_first_name")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, id_for(name, [pack.id for pack in app.shelving.packs]))
        write_manifest(folder, folder.name, name, app.ui.words("bench_made_here"))
        app.shelf.asked_for += (folder,)
        app.show_title(with_backdrop=False)
        app.benching.open(folder)
        app.finish_waiting()
        BENCH_SHOTS[screen](app.benching.bench)
        app.finish_waiting()
        if not app.benching.bench.editor:
            app.backdrop = Backdrop(app.ui.assets)
            if app.backdrop.job:
                app.backdrop.job.wait(None)
        app.compose(0.0, size)
