"""The Packs screen: every pack, its switch, and what is wrong with it."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from ecs_village.packs.listing import Listed, needed_by, needing
from ecs_village.sim.gear.bag import carried, worn
from ecs_village.sim.goods import stock
from ecs_village.sim.things import Identity, Thing
from ecs_village.ui import theme
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.packs.reading import Paragraph, ReadingScreen, problem_paragraphs
from ecs_village.ui.play import Play
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface, Screen

_MARKS = {
    "on": ("tick", theme.GREEN_INK),
    "off": ("disc", theme.faded(theme.GREY, 0.35)),
    "broken": ("cross", theme.RED),
}
_GLIMPSE = 400
"""Letters of a description or an error that the pane could show. The details page has the rest."""


def _names_of(packs: Sequence[Listed], ids: Collection[str]) -> str:
    return ", ".join(dict.fromkeys(pack.name for pack in packs if pack.id in ids))


def _key(pack: Listed) -> str:
    return f"{pack.id} {pack.path}"


@reopens
def packs_screen(ui: Interface, play: Play | None = None, *, at_trouble: bool = False) -> Dialog:
    shelf, words = ui.host.shelving, ui.words

    def entry(pack: Listed) -> Entry:
        details = Button(words("pack_read_errors" if pack.errors else "pack_details"), partial(_open_details, ui, pack))
        switch = Button(words("pack_switch_off" if pack.on else "pack_switch_on"), partial(_switch, ui, play, pack))
        waiting = shelf.is_switching(pack)
        return Entry(
            pack.name,
            partial(_detail, ui, pack),
            words("pack_state_waiting" if waiting else f"pack_state_{pack.state}"),
            choose=switch if pack.switchable else details,
            extra=details if pack.switchable else None,
            marked=True,
            mark=_MARKS["off" if waiting else pack.state],
            key=_key(pack),
        )

    def tabs() -> list[Tab]:
        adding = Entry(
            words("pack_add"),
            lambda: Detail(words("pack_add"), words("pack_add_about"), footnote=str(shelf.folder)),
            choose=Button(words("pack_open_folder"), partial(shelf.open_folder, shelf.folder)),
            marked=True,
            mark=("chest", theme.GREY),
            key="add",
        )
        return [Tab("", [*map(entry, shelf.packs), adding])]

    dialog = Dialog(ui, words("packs"), tabs, pauses=True)
    if at_trouble:
        dialog.select(0, next((index for index, pack in enumerate(shelf.packs) if pack.state == "broken"), 0))
    return dialog


def trouble_with_packs(ui: Interface, title: str, text: str) -> Screen:
    see = Choice(ui.words("packs_see"), lambda: ui.open(packs_screen(ui, at_trouble=True)))
    return message(ui, title, text, see, Choice(ui.words("packs_later"), lambda: None))


def _facts(ui: Interface, pack: Listed) -> str:
    words, manifest = ui.words, pack.manifest
    facts = [words("pack_version", version=pack.version)] if manifest else []
    facts += [words("pack_by", author=manifest.author)] if manifest and manifest.author else []
    return " · ".join([*facts, words(f"pack_from_{pack.provenance}")])


def _relations(ui: Interface, pack: Listed) -> Iterator[str]:
    packs = ui.host.shelving.packs
    names = {each.id: each.name for each in packs}
    if needs := [names.get(each, each) for each in pack.requires if each != packs[0].id]:
        yield ui.words("pack_needs", packs=", ".join(needs))
    if pack.switchable and pack.on and (others := needing(packs, pack.id) - {pack.id}):
        yield ui.words("pack_needed_by", packs=_names_of(packs, others))


def _detail(ui: Interface, pack: Listed) -> Detail:
    words, content = ui.words, ui.content
    lines = [_facts(ui, pack), pack.manifest.description if pack.manifest else "", *_relations(ui, pack)]
    own = (thing.model for each, thing in content.all(Thing).items() if each.startswith(f"{pack.id}:"))
    if pack.errors:
        footnote = f"{words('pack_errors', count=len(pack.errors))}\n{pack.errors[0]}"
    else:
        footnote = words("pack_warnings", count=len(pack.warnings)) if pack.warnings else ""
    return Detail(
        pack.name,
        "\n".join(line[:_GLIMPSE] for line in lines if line),
        next(own, None) if pack.loaded and not pack.errors else None,
        footnote=footnote[:_GLIMPSE],
        warning=bool(pack.errors),
    )


def _open_details(ui: Interface, shown: Listed) -> None:
    shelf = ui.host.shelving
    kept: list[tuple[object, list[Paragraph]]] = [(None, [])]

    def paragraphs() -> list[Paragraph]:
        if kept[0][0] is not shelf.packs:
            # Mending pack.yaml may give it an id that it did not have.
            here = [pack for pack in shelf.packs if pack.path == shown.path]
            pack = next((each for each in here if each.id == shown.id), here[0] if here else None)
            kept[0] = shelf.packs, list(_details(ui, pack)) if pack else [Paragraph(ui.words("pack_gone"))]
        return kept[0][1]

    opening = Button(ui.words("pack_open_folder"), partial(shelf.open_folder, shown.path))
    ui.open(ReadingScreen(ui, shown.name, paragraphs, opening))


def _details(ui: Interface, pack: Listed) -> Iterator[Paragraph]:
    words, manifest = ui.words, pack.manifest
    yield Paragraph(_facts(ui, pack))
    if manifest and manifest.description:
        yield Paragraph(manifest.description)
    yield from map(Paragraph, _relations(ui, pack))
    if manifest and manifest.license:
        yield Paragraph(words("pack_license", license=manifest.license), theme.GREY)
    yield Paragraph(words("pack_lies", id=pack.id, path=pack.path), theme.GREY)
    yield from problem_paragraphs(ui, pack.errors, pack.warnings)
    if not pack.errors and not pack.warnings:
        yield from (Paragraph(), Paragraph(words("pack_sound" if pack.on else "pack_unchecked"), theme.GREEN_INK))


def _in_use(play: Play, pack_ids: Collection[str]) -> bool:
    things = (*(each.thing for _, each in play.world.each(Identity)), *stock(play.world, play.player))
    items = (*carried(play.world, play.player), *worn(play.world, play.player).values())
    return any(thing.partition(":")[0] in pack_ids for thing in (*things, *(item.thing for item in items)))


def _switch(ui: Interface, play: Play | None, pack: Listed) -> None:
    """Asks first if other packs have to follow, or the game in hand would lose something."""
    shelf, words, on = ui.host.shelving, ui.words, not pack.on
    packs = shelf.packs
    if on:
        others = {each.id for each in packs if not each.on} & needed_by(packs, [pack.id]) - {pack.id}
    else:
        others = needing(packs, pack.id) - {pack.id}
    fixed = {each.id for each in packs if each.id in others and not each.switchable}
    switching = partial(shelf.switch, dict.fromkeys([pack.id, *sorted(others)], on))
    title = words("pack_switch_on_title" if on else "pack_switch_off_title", pack=pack.name)
    if fixed:
        ui.open(message(ui, title, words("pack_held_on", packs=_names_of(packs, fixed))))
        return
    lines = [words("pack_also_on" if on else "pack_also_off", packs=_names_of(packs, others))] if others else []
    if play and not on and _in_use(play, {pack.id, *others}):
        lines.append(words("pack_goes_to_sleep"))
    if lines:
        agree = Choice(
            words("pack_all_on" if on else "pack_all_off") if others else words("pack_switch_off"), switching
        )
        ui.open(message(ui, title, "\n".join(lines), agree, Choice(words("cancel"), lambda: None)))
    else:
        switching()
