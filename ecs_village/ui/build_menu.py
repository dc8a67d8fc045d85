"""The build menu, and the question before demolishing."""

from collections.abc import Iterable
from functools import partial

from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import (
    BuildableBlock,
    Category,
    check_start,
    first_centre,
    in_menu,
    locked_by,
    remaining,
)
from ecs_village.sim.buildings.commands import Demolish, StartPlacing, refund
from ecs_village.sim.economy.offers import offers_of
from ecs_village.sim.goals import Goal, PinGoal, next_errand
from ecs_village.sim.goods import contents, shortfall
from ecs_village.sim.homes import HomeBlock
from ecs_village.sim.things import Position, Thing, definition
from ecs_village.sim.villages import VillageBlock, limits_in
from ecs_village.ui import theme
from ecs_village.ui.detail import Amount, Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.directions import way_words
from ecs_village.ui.play import Play
from ecs_village.ui.progress.guidance import advised_building
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface
from ecs_village.ui.stock import in_order
from ecs_village.ui.text import Text


@reopens
def build_menu(ui: Interface, play: Play, start_at: str | None = None) -> Dialog:
    world, player, words = play.world, play.player, ui.words
    categories = sorted(ui.content.all(Category).items(), key=lambda pair: pair[1].order)

    def listed(category: str) -> list[tuple[str, BuildableBlock]]:
        blocks = ((each, ui.content.get(Thing, each).block(BuildableBlock)) for each in in_menu(world))
        return [(each, block) for each, block in blocks if block and block.category == category]

    def place(thing: str) -> None:
        play.send(StartPlacing(player, thing))
        del ui.screens[1:]  # also whichever page led here

    def entry(thing: str, block: BuildableBlock) -> Entry:
        reason, left = check_start(world, player, thing), remaining(world, thing)
        pinned = world.find(player, Goal) == Goal(thing)
        if lock := locked_by(world, thing):
            detail = partial(_building_detail, ui, play, thing, block)
            return Entry(words.name(thing), detail, lock.name, enabled=False, marked=True, mark=("lock", theme.GREY))
        notes = [] if left is None else [words("count_left", count=left)]
        if reason:
            brief = f"note_{reason.text}"
            notes.append(words(brief, **reason.values) if ui.content.find(Text, brief) else words.reason(reason))
        return Entry(
            words.name(thing),
            partial(_building_detail, ui, play, thing, block),
            " · ".join(notes),
            enabled=reason is None,
            choose=Button(words("place"), partial(place, thing)),
            extra=Button(
                words("unpin" if pinned else "pin"), partial(play.send, PinGoal(player, None if pinned else thing))
            ),
            marked=pinned,
        )

    def shown() -> list[tuple[Category, list[tuple[str, BuildableBlock]]]]:
        return [(category, pairs) for category_id, category in categories if (pairs := listed(category_id))]

    def tabs() -> list[Tab]:
        offered = [Tab(category.name, [entry(*pair) for pair in pairs]) for category, pairs in shown()]
        return offered or [Tab("", (), words("nothing_here"))]

    dialog = Dialog(ui, words("do_build"), tabs)
    goal = world.find(player, Goal)
    first = first_centre(world) if not limits_in(world, world.get(player, Position).area) else None
    advised = advised_building(ui, play)
    for tab, (_, pairs) in enumerate(shown()):
        for index, (thing, _) in enumerate(pairs):
            if thing == (start_at or first or (goal.thing if goal else advised or play.last_built)):
                dialog.select(tab, index)
    return dialog


def _building_detail(ui: Interface, play: Play, thing_id: str, block: BuildableBlock) -> Detail:
    world, player, words = play.world, play.player, ui.words
    thing, missing = ui.content.get(Thing, thing_id), shortfall(world, player, block.cost)
    amounts = [
        Amount(
            ui.content.get(Thing, good).pictured_by,
            words("cost_short" if good in missing else "amount", count=cost, good=good, missing=missing.get(good)),
            good in missing,
        )
        for good in in_order(ui.content, block.cost)
        if (cost := block.cost[good])
    ]
    reason, footnote = check_start(world, player, thing_id), ""
    if reason and reason.text in ("locked", "underground"):
        footnote = words.reason(reason)
    elif reason and reason.text == "no_village" and (centre := first_centre(world)):
        footnote = words("found_first", thing=centre)
    elif errand := next_errand(world, player, thing_id):
        at = world.get(player, Position)
        footnote = words("find_more", count=errand.count, good=errand.good)
        if errand.place:
            way = way_words(words, (at.x, at.z), errand.place)
            footnote = words("find_more_at", count=errand.count, good=errand.good, source=errand.source, way=way)
    elif reason:
        footnote = words.reason(reason)
    elif thing.block(VillageBlock):
        footnote = words("is_centre")
    elif block.anywhere:
        footnote = words("is_outpost")
    about = "\n".join(filter(None, (thing.description, _uses(ui, thing))))
    return Detail(thing.name, about, thing.model, amounts, footnote, warning=reason is not None)


def _uses(ui: Interface, thing: Thing) -> str:
    def names(goods: Iterable[str]) -> str:
        every = [ui.words.within(ui.words.name(good)) for good in dict.fromkeys(goods)]
        return ui.words("and_last", others=", ".join(every[:-1]), last=every[-1]) if every[1:] else "".join(every)

    offers, home = [offer for offer in offers_of(thing).values() if offer.outputs], thing.block(HomeBlock)
    goods = names(good for offer in offers for good in offer.outputs)
    inputs = names(good for offer in offers for good in offer.takes)
    uses = (
        [ui.words("building_makes_from" if inputs else "building_makes", goods=goods, inputs=inputs)] if goods else []
    )
    return " ".join(uses + ([ui.words("building_beds", count=home.beds)] if home else []))


@reopens
def demolish_dialog(ui: Interface, play: Play, building: Entity) -> Dialog:
    words, thing = ui.words, definition(play.world, building)
    back = refund(play.world, building)
    amounts = [
        Amount(ui.content.get(Thing, good).pictured_by, words("amount", count=back[good], good=good))
        for good in in_order(ui.content, back)
    ]
    footnote = words("stores_kept") if contents(play.world, building) else ""
    detail = Detail(
        thing.name, words("demolish_gives" if back else "demolish_gives_nothing"), thing.model, amounts, footnote
    )

    def answer(demolish: bool) -> None:
        if demolish:
            play.send(Demolish(play.player, building))
        dialog.close()

    entries = [
        Entry(words(key), lambda: detail, choose=Button(words(key), partial(answer, key == "demolish")))
        for key in ("keep_it", "demolish")
    ]
    dialog = Dialog(ui, words("demolish_title"), lambda: [Tab("", entries)], pauses=True)
    return dialog
