"""The equipment panel: seven slots round the rider, and what they all add up to."""

from collections.abc import Iterable, Mapping

from ecs_village.sim.bodies import Body
from ecs_village.sim.bonuses import Stat
from ecs_village.sim.gear.appraisal import Change, totals
from ecs_village.sim.gear.bag import worn
from ecs_village.sim.gear.items import Item, Slot
from ecs_village.sim.things import Identity
from ecs_village.ui import theme
from ecs_village.ui.bag.card import Card, Row, draw_arrow, figure, ink_for
from ecs_village.ui.bag.shelves import HEIGHT, MARGIN, PITCH, TOP, WIDTH, Cell
from ecs_village.ui.bag.tiles import SIDE, item_tile
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.text import Words
from ecs_village.view.overlay import Figure
from ecs_village.view.wearers import Mannequin

WORN, TOTALS = "worn", ("totals", None)
_ROWS: tuple[tuple[Slot, ...], ...] = (("head", "weapon"), ("body", "shield"), ("hands", "charm"), ("feet",))
_INSET = 9
STAGE = Box(MARGIN, TOP, WIDTH - 2 * MARGIN, 3 * PITCH + SIDE + 2 * _INSET + 12)
_SUMS = Box(MARGIN, STAGE.bottom + 12, STAGE.width, HEIGHT - MARGIN - STAGE.bottom - 12)
_MOST_LESSER = 8


def outfit_rows(ui: Interface, play: Play) -> list[list[Cell]]:
    wearing, rows = worn(play.world, play.player), []
    for row, slots in enumerate(_ROWS):
        y, cells = STAGE.y + _INSET + row * (PITCH + 4), []
        for slot, x in zip(slots, (STAGE.x + _INSET, STAGE.right - _INSET - SIDE), strict=False):
            item = wearing.get(slot)
            cells.append(
                Cell(
                    (WORN, slot),
                    Box(x, y, SIDE, SIDE),
                    item_tile(ui, play, item, may_be_new=False) if item else None,
                    item,
                )
            )
        rows.append(cells)
    return [*rows, [Cell(TOTALS, _SUMS)]]


class Fitting:
    """The rider, trying things on."""

    def __init__(self, ui: Interface, play: Play) -> None:
        thing, looks = play.world.get(play.player, Identity).thing, play.world.get(play.player, Body).looks
        self._mannequin, self._shown_s = Mannequin(ui.assets, thing, looks), 0.0

    def wearing(self, items: Iterable[Item], now_s: float) -> Figure:
        dt, self._shown_s = max(0.0, now_s - self._shown_s), now_s
        batches, bones = self._mannequin.wearing(tuple(item.thing for item in items), dt)
        return Figure(batches[0].model, tuple((batch.model, batch.instances) for batch in batches), bones)


def totals_card(words: Words, play: Play) -> Card:
    rows = (
        Row(words(f"stat_{stat}"), figure(words, stat, each.amount, signed=index >= 4), words(f"bag_about_{stat}"))
        for index, (stat, each) in enumerate(totals(play.world, play.player).items())
    )
    return Card(words("bag_totals"), rows=tuple(rows))


def draw_totals(canvas: Canvas, words: Words, box: Box, sums: Mapping[Stat, Change]) -> None:
    chief, lesser = list(sums.values())[:4], list(sums.values())[4:]
    canvas.panel(box, theme.ROW, 11)
    for index, each in enumerate(chief):
        x, color = box.x + box.width * (index + 0.5) / 4, theme.INK if each.better is None else ink_for(each.better)
        number = figure(words, each.stat, each.amount, signed=each.amount < 0)
        wide = canvas.text(number, x, box.y + 21, theme.HEADING, color, bold=True, align="centre")
        if each.better is not None:
            draw_arrow(canvas, x + wide / 2 + 11, box.y + 21, each.better)
        name = words(f"stat_{each.stat}")
        canvas.text(name, x, box.y + 45, theme.SMALL, theme.GREY, align="centre", width=box.width / 4 - 2)
    if len(lesser) > _MOST_LESSER:  # those that would change are the ones to keep
        kept = sorted(lesser, key=lambda each: each.better is None)[: _MOST_LESSER - 1]
        more = words("bag_and_more", count=len(lesser) - len(kept))
        canvas.text(more, box.middle_x + 5, box.y + 73 + 3 * 22, theme.SMALL, theme.GREY)
        lesser = [each for each in lesser if each in kept]
    if len(lesser) > 1:
        canvas.panel(Box(box.middle_x - 2, box.y + 63, 1.5, (len(lesser) + 1) // 2 * 22 - 2), theme.GREY)
    for index, each in enumerate(lesser):
        row, column = divmod(index, 2)
        left, y = box.x + (box.width / 2 + 5 if column else 7), box.y + 73 + row * 22
        right, color = left + box.width / 2 - 12, theme.INK if each.better is None else ink_for(each.better)
        number = figure(words, each.stat, each.amount)
        right -= canvas.text(number, right, y, theme.SMALL, color, bold=True, align="right")
        if each.better is not None:
            draw_arrow(canvas, right - 8, y, each.better, side=13)
            right -= 13
        canvas.text(words(f"stat_{each.stat}"), left, y, theme.SMALL, color, width=right - left - 2)
