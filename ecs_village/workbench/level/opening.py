"""The list from which a level is begun or opened."""

from collections.abc import Callable
from functools import partial

from ecs_village.core.errors import BadInput
from ecs_village.sim.caves.cave import EntranceBlock
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.scenarios import Scenario, scenarios
from ecs_village.sim.things import Thing
from ecs_village.sim.valley import Landscape
from ecs_village.ui.choices import message
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.renewing import reopens
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.level import model
from ecs_village.workbench.level.editor import LevelEditor
from ecs_village.workbench.level.model import Level
from ecs_village.workbench.level.model.opening import Written
from ecs_village.workbench.level.trying import Trying
from ecs_village.workbench.widgets import ask_text


def open_levels(bench: Bench) -> None:
    bench.ui.open(level_list(bench))


def edit_level(
    bench: Bench, make: Callable[[Trying], Level], then: Callable[[LevelEditor], None] = lambda _: None
) -> None:
    """In place of the open editor, once that has asked about unsaved work. The land is grown behind a meter."""
    ui = bench.ui

    def fail(why: str) -> None:
        ui.host.cue("denied")
        ui.open(message(ui, ui.words("level_not_opened"), why))

    def show(trying: Trying, level: Level) -> None:
        trying.preview.show(level)
        if not trying.preview.ready:
            fail(trying.preview.errors[0].message)
            return
        trying.note_disk(level)
        if before := bench.editor:
            before.close()
        ui.open(editor := LevelEditor(bench, level, trying, partial(open_levels, bench)))
        if level.id not in ui.content.all(Scenario):
            editor.history.mark_unsaved()
        then(editor)

    def begin() -> None:
        try:
            level = make(trying := Trying(bench))
        except BadInput as trouble:
            fail(str(trouble))
        else:
            bench.wait(lambda _: trying.preview.grow(level), lambda _: show(trying, level))

    def once_loaded() -> None:
        """A level that has just been saved must be known, or a new one might take its id."""
        bench.work_on(bench.folder, begin)

    bench.before_leaving(once_loaded)


@reopens
def level_list(bench: Bench) -> Dialog:
    ui, words, content = bench.ui, bench.ui.words, bench.ui.content
    lands = sorted(content.all(Landscape), key=lambda each: content.get(Landscape, each).size_m)
    doors = {door.cave: thing for thing in content.all(Thing).values() if (door := thing.block(EntranceBlock))}
    land = 0

    def start(make: Callable[[Trying], Level]) -> None:
        ui.top.close()  # this list, or the one that a reload has put in its place
        edit_level(bench, make)

    def named(suggestion: str, make: Callable[[str, Written], Level]) -> Button:
        def done(name: str) -> None:
            start(lambda trying: make(name, trying.written))

        return Button(words("level_begin"), partial(ask_text, ui, words("level_name_it"), suggestion, done))

    def other_land(step: int) -> None:
        nonlocal land
        land = (land + step) % len(lands)

    def new_valley() -> Entry:
        title, chosen = words("level_new_valley"), content.get(Landscape, lands[land])
        picture = content.get(Scenario, scenarios(content)[0]).picture
        size = words("level_land", name=chosen.name, metres=words.figure(chosen.size_m))
        return Entry(
            title,
            lambda: Detail(title, words("level_new_valley_about"), picture, footnote=size),
            words("level_metres", metres=words.figure(chosen.size_m)),
            choose=named(
                words("level_my_valley"),
                lambda name, written: model.new_valley(ui.content, bench.pack_id, name, lands[land], written=written),
            ),
            adjust=other_land,
        )

    def new_cave(like: str | None = None) -> Entry:
        title = content.get(CaveKind, like).name if like else words("level_new_cave")
        about = words("level_copy_cave_about" if like else "level_new_cave_about")
        door = doors.get(like or "") or next(iter(doors.values()), None)
        return Entry(
            title,
            lambda: Detail(title, about, door.model if door else None),
            words("level_a_cave") if like else "",
            choose=named(
                words("level_my_cave"),
                lambda name, written: model.new_cave(ui.content, bench.pack_id, name, like, written),
            ),
        )

    def existing(scenario_id: str) -> Entry:
        scenario, is_own = content.get(Scenario, scenario_id), _is_own(bench, scenario_id)

        def make(trying: Trying) -> Level:
            return model.open_level(ui.content, bench.pack_id, scenario_id, trying.written)

        footnote = scenario_id if is_own else words("level_copy_about")
        return Entry(
            scenario.name,
            lambda: Detail(scenario.name, scenario.description, scenario.picture, footnote=footnote),
            words("level_a_cave" if scenario.inside else "level_a_valley"),
            choose=Button(words("bench_open" if is_own else "level_copy"), partial(start, make)),
        )

    def tabs() -> list[Tab]:
        own = [existing(each) for each in scenarios(content) if _is_own(bench, each)]
        others = [existing(each) for each in scenarios(content) if not _is_own(bench, each)]
        opened = {door.cave for each in content.all(Scenario).values() if (door := _door_within(bench, each))}
        caves = [new_cave(each) for each in content.all(CaveKind) if each not in opened or _is_own(bench, each)]
        return [Tab(words("level_yours"), [new_valley(), new_cave(), *own]), Tab(words("level_copies"), others + caves)]

    return Dialog(ui, words("bench_tool_levels"), tabs, pauses=True)


def _is_own(bench: Bench, full_id: str) -> bool:
    return full_id.partition(":")[0] == bench.pack_id


def _door_within(bench: Bench, scenario: Scenario) -> EntranceBlock | None:
    """The one that it starts inside."""
    thing = bench.ui.content.all(Thing).get(scenario.starts_at or "")
    return thing.block(EntranceBlock) if thing and scenario.inside else None
