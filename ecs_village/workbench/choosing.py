"""Choosing the pack that the workbench writes to."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ecs_village.packs.listing import Listed
from ecs_village.ui import theme
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.renewing import reopens
from ecs_village.workbench.widgets import ask_text

if TYPE_CHECKING:
    from ecs_village.workbench.bench import Bench


@reopens
def pack_dialog(bench: "Bench", then: Callable[[], None] = lambda: None) -> Dialog:
    ui, words = bench.ui, bench.ui.words

    def choose(pack: Listed) -> None:
        dialog.close()
        bench.work_on(pack.path, then)

    def make(name: str = "") -> None:
        ui.top.close()  # this dialog, or the one that a reload has put in its place
        bench.new_pack(then, name)

    def entry(pack: Listed) -> Entry:
        broken = pack.state == "broken" or pack.manifest is None
        trouble = words("bench_pack_broken", pack=pack.name) if broken else ""
        about = pack.manifest.description if pack.manifest else ""
        return Entry(
            pack.name,
            lambda: Detail(pack.name, about, footnote=trouble or str(pack.path), warning=broken),
            pack.version,
            enabled=not broken,
            choose=Button(words("select"), partial(choose, pack)),
            marked=bench.pack is not None and pack.path == bench.pack.path,
            mark=("tick", theme.GREEN_INK),
        )

    def tabs() -> list[Tab]:
        new = Entry(
            words("bench_new_pack"),
            lambda: Detail(
                words("bench_new_pack"), words("bench_new_pack_about"), footnote=str(ui.host.shelving.folder)
            ),
            choose=Button(words("bench_make"), make),
            extra=Button(
                words("bench_name_it"), lambda: ask_text(ui, words("bench_new_pack"), words("bench_first_name"), make)
            ),
        )
        return [Tab("", [new, *map(entry, bench.packs)])]

    dialog = Dialog(ui, words("bench_which_pack"), tabs, pauses=True)
    return dialog
