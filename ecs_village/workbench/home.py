"""The workbench's first screen: the editors, and the pack that they write to."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.things import Thing
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.renewing import reopens
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.choosing import pack_dialog
from ecs_village.workbench.events.editor import open_events
from ecs_village.workbench.level.opening import open_levels
from ecs_village.workbench.viewer.screen import open_viewer


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    """Its texts are bench_tool_NAME and bench_tool_NAME_about."""
    open: Callable[[Bench], None]
    picture: str = ""
    """A kind, such as `creatures`, whose first thing stands for it."""
    needs_pack: bool = True


TOOLS: list[Tool] = [
    # one line for each editor
    Tool("levels", open_levels, picture="buildings"),
    Tool("viewer", partial(open_viewer, edit_events=open_events), picture="creatures", needs_pack=False),
    Tool("events", open_events, picture="chests"),
]


def _picture(bench: Bench, kind: str) -> str | None:
    content = bench.ui.content
    things = (content.all(Thing).get(each) for each in content.kinds.get(kind, ()))
    usual = next((each.picture for each in content.all(Scenario).values()), None)
    return next((thing.model for thing in things if thing and thing.model), usual)


@reopens
def home_screen(bench: Bench) -> Dialog:
    ui, words = bench.ui, bench.ui.words

    def entry(tool: Tool) -> Entry:
        name, start = words(f"bench_tool_{tool.name}"), partial(tool.open, bench)
        saves_to = words("bench_saves_to", pack=bench.pack.name) if bench.pack and tool.needs_pack else ""
        about = words(f"bench_tool_{tool.name}_about")
        return Entry(
            name,
            lambda: Detail(name, about, _picture(bench, tool.picture), footnote=saves_to),
            choose=Button(words("bench_open"), partial(bench.with_pack, start) if tool.needs_pack else start),
        )

    def tabs() -> list[Tab]:
        pack, title = bench.pack, words("bench_pack")
        which = Entry(
            title,
            lambda: Detail(
                pack.name if pack else title, words("bench_pack_about"), footnote=str(pack.path) if pack else ""
            ),
            pack.name if pack else words("bench_no_pack"),
            choose=Button(words("change"), lambda: ui.open(pack_dialog(bench))),
            extra=Button(words("pack_open_folder"), partial(ui.host.shelving.open_folder, pack.path)) if pack else None,
        )
        close = Entry(
            words("bench_close"),
            lambda: Detail(words("bench_close"), words("bench_close_about")),
            choose=Button(words("bench_close"), lambda: dialog.close()),
        )
        return [Tab("", [*map(entry, TOOLS), which, close])]

    dialog: Dialog = Dialog(ui, words("bench_title"), tabs, pauses=True)
    return dialog
