"""The workbench's screens, for the screenshot command."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ecs_village.app.application import Application
from ecs_village.app.backdrop import Backdrop
from ecs_village.app.new_pack import id_for, write_manifest
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.spots import spots_of
from ecs_village.sim.things import Thing
from ecs_village.sim.work import Task
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.choosing import pack_dialog
from ecs_village.workbench.events.editor import EventEditor, open_events
from ecs_village.workbench.level import model
from ecs_village.workbench.level.editor import LevelEditor
from ecs_village.workbench.level.opening import edit_level, open_levels
from ecs_village.workbench.viewer.screen import Viewer
from ecs_village.workbench.viewer.show import of_clip, of_thing


def _building(bench: Bench) -> None:
    """The one with the most spots, but no ring of onlookers to hide it."""
    things = bench.ui.content.all(Thing)
    name = max(things, key=lambda each: sum(-9 if ways[0].ring else 1 for ways in spots_of(things[each]).values()))
    bench.ui.open(Viewer(bench, replace(of_thing(bench.ui.content, name), footprint=True, spots=True, hour=17.0)))


def _clip(bench: Bench) -> None:
    """The first task that has a tool."""
    content = bench.ui.content
    if show := of_clip(content, next(task.clip for task in content.all(Task).values() if task.tool)):
        bench.ui.open(viewer := Viewer(bench, replace(show, bones=True)))
        viewer.playhead.seek(0.3)


def _events(bench: Bench) -> None:
    open_events(bench)
    if isinstance(editor := bench.editor, EventEditor) and editor.events():
        editor.visit(0)


def _cave_level(bench: Bench) -> None:
    """A copy of the first cave that a scenario starts in."""
    content = bench.ui.content
    name = next(each for each, scenario in content.all(Scenario).items() if scenario.inside)
    edit_level(bench, lambda _: model.open_level(content, bench.pack_id, name, lambda *_: None))


def _valley_level(bench: Bench) -> None:
    """The first things of the scenario that has the most, on the smallest land, with one of them selected."""
    content = bench.ui.content
    fullest = max(content.all(Scenario).values(), key=lambda each: len(each.things))
    level = model.new_valley(content, bench.pack_id, fullest.name)
    for each in fullest.things[:15]:
        level = model.place(level, each.thing, level.origin.place(each.at), level.origin.heading(each.facing))

    def select_one(editor: LevelEditor) -> None:
        editor.selected = model.Part("thing", 2)
        editor.camera.orbit(0.5, -0.1)

    edit_level(bench, lambda _: model.set_time(level, 10), then=select_one)


BENCH_SHOTS: dict[str, Callable[[Bench], None]] = {
    "workbench": lambda _: None,
    "workbench-packs": lambda bench: bench.ui.open(pack_dialog(bench)),
    "workbench-levels": open_levels,
    "workbench-valley": _valley_level,
    "workbench-cave": _cave_level,
    "workbench-model": _building,
    "workbench-clip": _clip,
    "workbench-events": _events,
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
            app.backdrop.make(wait=True)
        app.compose(0.0, size)
