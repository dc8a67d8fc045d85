"""The card: what is under the cursor, and how it compares with what is worn."""

from dataclasses import dataclass

from ecs_village.sim.bonuses import BETTER_LOW, PLAIN_NUMBERS, Stat
from ecs_village.sim.gear.appraisal import Change, beats_worn, compare, name_of, rival_of, worth_of
from ecs_village.sim.gear.items import Item, item_block, rarity_of, slot_of
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.bag.tiles import Tile, item_tile
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Words
from ecs_village.ui.theme import Rgba

WIDTH, PICTURE = 352, 88
_MARGIN, _LINE = 20, 22
_LEAST_PITCH, _EXPLAINED_PITCH = 23, 50


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    amount: str
    about: str = ""
    change: str = ""
    better: bool | None = None


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    text: str = ""
    tile: Tile | None = None
    kind: str = ""
    verdict: str = ""
    better: bool | None = None
    rows: tuple[Row, ...] = ()
    foot: str = ""
    lore: str = ""
    """Shown under the rows, if they leave room."""
    trouble: str = ""
    """Why choosing it would be refused."""


def figure(words: Words, stat: Stat, amount: float, *, signed: bool = True) -> str:
    shown = amount if stat in PLAIN_NUMBERS else amount * 100
    sign = "" if not signed or not amount else "+" if amount > 0 else "\N{MINUS SIGN}"
    number = sign + words.figure(abs(shown), 1 if round(shown, 1) % 1 else 0)
    if stat not in PLAIN_NUMBERS:
        return words("bag_share", number=number)
    return words("bag_metres", number=number) if stat == "reach" else number


def stat_row(words: Words, change: Change, *, compared: bool = True) -> Row:
    stat, by = change.stat, figure(words, change.stat, change.by, signed=False)
    if stat in BETTER_LOW:
        told = words("bag_dearer" if change.by > 0 else "bag_cheaper", amount=by)
    else:
        told = words("bag_more" if change.by > 0 else "bag_less", amount=by)
    told = told if change.by else words("bag_same")
    amount = figure(words, stat, change.amount) if change.amount else "\N{EN DASH}"
    name, about = words(f"stat_{stat}"), words(f"bag_about_{stat}")
    return Row(name, amount, about, told if compared else "", change.better)


def item_name(ui: Interface, play: Play, item: Item) -> str:
    name = name_of(play.world, item)
    return ui.words(name.text, **name.values)


def item_card(ui: Interface, play: Play, item: Item) -> Card:
    world, words, slot = play.world, ui.words, slot_of(play.world, item)
    title, tile = item_name(ui, play, item), item_tile(ui, play, item, may_be_new=False)
    foot = words("bag_worth", count=worth_of(world, item))
    lore = ui.content.get(Thing, item.thing).description
    if slot is None:
        uses = [words.reason(use.told(world)) for use in item_block(world, item).use]
        text = "\n".join(filter(None, [*uses, lore]))
        return Card(title, text, tile, words("bag_usable") if uses else "", foot=foot)
    rival, changes = rival_of(world, play.player, item), compare(world, play.player, item)
    kind = words("bag_kind", rarity=rarity_of(world, item).name, slot=words(f"slot_{slot}"))
    rows = tuple(stat_row(words, change, compared=rival != item) for change in changes)
    if rival == item:
        return Card(title, "", tile, kind, words("bag_is_worn"), rows=rows, foot=foot, lore=lore)
    ways, upgrade = {change.better for change in changes} - {None}, beats_worn(world, play.player, item)
    if len(ways) == 2:
        verdict = words("bag_better_on_balance" if upgrade else "bag_worse_on_balance")
    else:
        verdict = words("bag_no_different") if not ways else words("bag_better" if upgrade else "bag_worse")
    against = words("bag_instead_of", name=item_name(ui, play, rival)) if rival else words("bag_nothing_there")
    return Card(title, against, tile, kind, verdict, upgrade if ways else None, rows, foot, lore)


def ink_for(better: bool | None) -> Rgba:
    return theme.GREY if better is None else theme.GREEN_INK if better else theme.RED


def draw_arrow(canvas: Canvas, x: float, y: float, better: bool, color: Rgba | None = None, side: float = 17) -> None:
    """Up always means better, even for a cost that has gone down."""
    canvas.sign("up" if better else "down", x, y, side, color or ink_for(better))


def draw_card(canvas: Canvas, words: Words, box: Box, card: Card) -> None:
    left, width = box.x + _MARGIN, box.width - 2 * _MARGIN
    y, bottom = _draw_head(canvas, box, card), box.bottom - 14
    if card.verdict:
        pill = Box(left, y, width, 34)
        canvas.panel(pill, theme.ROW if card.better is None else ink_for(card.better), 17)
        color = theme.INK if card.better is None else theme.WHITE
        wide = canvas.text(card.verdict, pill.middle_x + 8, y + 17, theme.BODY, color, bold=True, align="centre")
        if card.better is not None:
            draw_arrow(canvas, pill.middle_x - wide / 2 - 7, y + 17, card.better, theme.WHITE)
        y += 40
    size = theme.SMALL if card.rows else theme.BODY
    for line in canvas.wrapped(card.text, size, width, 2 if card.rows else 11):
        canvas.text(line, left, y + size / 2 + 2, size, theme.GREY if card.rows else theme.INK)
        y += size + 5
    if card.foot:
        bottom -= 36
        canvas.panel(Box(left, bottom, width, 2), theme.ROW)
        canvas.text(card.foot, left, bottom + 21, theme.BODY, theme.INK, bold=True, width=width)
    if lines := canvas.wrapped(card.trouble, theme.SMALL, width - 24, 4):
        bottom -= len(lines) * _LINE + 6
        canvas.sign("cross", left + 8, bottom + 11, 15, theme.RED)
        for index, line in enumerate(lines):
            canvas.text(line, left + 24, bottom + 11 + index * _LINE, theme.SMALL, theme.RED)
    if card.rows:
        y = _draw_rows(canvas, words, Box(left, y + 6, width, bottom - y - 10), card.rows)
    lines = canvas.wrapped(card.lore, theme.SMALL, width)
    if (top := bottom - len(lines) * _LINE - 4) > y + 8:
        for index, line in enumerate(lines):
            canvas.text(line, left, top + 9 + index * _LINE, theme.SMALL, theme.GREY)


def _draw_head(canvas: Canvas, box: Box, card: Card) -> float:
    """Returns where it ends."""
    left, tile = box.x + _MARGIN, card.tile
    if tile is None:
        canvas.text(card.title, left, box.y + 39, theme.HEADING, theme.INK, bold=True, width=box.width - 2 * _MARGIN)
        return box.y + 64
    frame = Box(left, box.y + _MARGIN, PICTURE + 12, PICTURE + 12)
    canvas.panel(frame, theme.mixed(theme.ROW_CHOSEN, tile.color, 0.42), 14)
    canvas.panel(frame.grown(-10), theme.faded(theme.WHITE, 0.35), PICTURE)
    canvas.panel(frame, tile.rim, 14, border=3)
    canvas.sticker(tile.model, frame.middle_x, frame.middle_y, PICTURE)
    if tile.stars:
        badge = around(frame.middle_x, frame.bottom - 3, tile.stars * 17 + 10, 22)
        canvas.panel(badge, theme.mixed(tile.color, theme.INK, 0.62), 11)
        for star in range(tile.stars):
            canvas.sign("star", badge.x + 13.5 + star * 17, badge.middle_y + 0.5, 17, theme.WHITE)
    left, width = frame.right + 14, box.right - 14 - frame.right - 14
    lines = canvas.wrapped(card.title, theme.ROW_TEXT, width, 3, bold=True)
    y = frame.middle_y - (len(lines) + bool(card.kind) - 1) * 12.5
    for index, line in enumerate(lines):
        canvas.text(line, left, y + index * 25, theme.ROW_TEXT, theme.INK, bold=True)
    if card.kind:
        color = theme.mixed(tile.color, theme.INK, 0.55)
        canvas.text(card.kind, left, y + len(lines) * 25, theme.SMALL, color, bold=True, width=width)
    return frame.bottom + 18


def _draw_rows(canvas: Canvas, words: Words, box: Box, rows: tuple[Row, ...]) -> float:
    """With room to spare, each stat is explained. Returns where they end."""
    room = max(1, int(box.height // _LEAST_PITCH))
    if len(rows) > room:
        rows = (*rows[: room - 1], Row(words("bag_and_more", count=len(rows) - room + 1), ""))
    explained = len(rows) * _EXPLAINED_PITCH <= box.height
    pitch = _EXPLAINED_PITCH if explained else min(34.0, box.height / len(rows))
    for index, row in enumerate(rows):
        top = box.y + index * pitch
        y, right = top + (15 if explained else pitch / 2), box.right
        if index % 2 == 0:
            canvas.panel(Box(box.x - 8, top, box.width + 16, pitch), theme.faded(theme.ROW, 0.55), 7)
        if row.change:
            bold = row.better is not None
            right -= max(0.0, canvas.measure(row.change, theme.SMALL, bold) - 108)
            canvas.text(row.change, right - 102, y, theme.SMALL, ink_for(row.better), bold=bold)
            if row.better is not None:
                draw_arrow(canvas, right - 114, y, row.better)
            right -= 132
        right -= canvas.text(row.amount, right, y, theme.BODY, theme.INK, bold=True, align="right")
        canvas.text(row.name, box.x, y, 18, theme.INK, width=right - box.x - 4)
        if explained:
            canvas.text(row.about, box.x, y + 21, theme.SMALL, theme.GREY, width=box.width)
    return box.y + len(rows) * pitch
