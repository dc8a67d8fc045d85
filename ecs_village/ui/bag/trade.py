"""The trader's stall: their wares beside what the player has to sell."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.gear.items import Item, ItemBlock
from ecs_village.sim.gear.making import commonest
from ecs_village.sim.goods import stock
from ecs_village.sim.things import Identity, Thing
from ecs_village.sim.trading import Deal, Traded, for_sale, money_of, wanted
from ecs_village.sim.world import Command
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.bag.browsing import Browsing
from ecs_village.ui.bag.card import Card, item_card
from ecs_village.ui.bag.shelves import COLUMNS, HEADING_PITCH, HIGHEST, MARGIN, Cell, Place, Shelf, cell_box
from ecs_village.ui.bag.tiles import SIDE, Tile, item_tile
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.motion import hop
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint

WARES, BUY_BACK, ITEMS, GOODS = "wares", "buy_back", "items", "goods"
_SHELVES = (WARES, BUY_BACK), (ITEMS, GOODS)
_CELL_HEIGHT, _ROW_PITCH = 86, 90
_CHANGE_S = 1.5


class TradeScreen(Browsing):
    def __init__(self, ui: Interface, play: Play, trader: Entity) -> None:
        super().__init__(ui, play)
        self.again = lambda: TradeScreen(ui, play, trader)
        self._trader, self._money = trader, money_of(play.world, trader)
        self._name = ui.words.name(play.world.get(trader, Identity).thing)
        self._keys: dict[str, list[Hashable]] = {section: [] for shelf in _SHELVES for section in shelf}
        """What lies in each cell. A sale leaves a gap, so that a second press never sells a neighbour."""
        self._deals: dict[Place, Deal] = {}
        self._coins, self._change, self._changed_s = 0, 0, -_CHANGE_S
        self.refresh()

    def stock_shelves(self) -> None:
        world, player = self.play.world, self.play.player
        theirs, yours = for_sale(world, player, self._trader), wanted(world, player, self._trader)
        sections = {
            WARES: [deal for deal in theirs if deal.sort != "buy_back"],
            BUY_BACK: [deal for deal in theirs if deal.sort == "buy_back"],
            ITEMS: [deal for deal in yours if deal.item],
            GOODS: [deal for deal in yours if not deal.item],
        }
        self._coins, self._deals = stock(world, player)[self._money], {}
        for shelf, names in zip(self.shelves, _SHELVES, strict=True):
            shelf.rows, y = [], float(HIGHEST)
            for name in names:
                deals = self._laid_out(name, sections[name])
                y += HEADING_PITCH
                for first in range(0, max(len(deals), name == names[0]), COLUMNS):
                    row = [*deals[first : first + COLUMNS], *[None] * COLUMNS][:COLUMNS]
                    boxes = (cell_box(column, y, _CELL_HEIGHT) for column in range(COLUMNS))
                    shelf.rows.append([self._cell((name, first + i), box, row[i]) for i, box in enumerate(boxes)])
                    y += _ROW_PITCH

    def _laid_out(self, section: str, deals: list[Deal]) -> list[Deal | None]:
        by_key: dict[Hashable, Deal] = {_key(section, deal): deal for deal in deals}
        keys = self._keys[section]
        for key in (key for key in by_key if key not in keys):
            gap = next((index for index, old in enumerate(keys) if old not in by_key), len(keys))
            keys[gap : gap + 1] = [key]
        return [by_key.get(key) for key in keys]

    def _cell(self, place: tuple[str, int], box: Box, deal: Deal | None) -> Cell:
        if deal is None:
            return Cell(place, box)
        self._deals[place], section = deal, place[0]
        world, thing, key = self.play.world, self.ui.content.get(Thing, deal.thing), _key(section, deal)
        item = deal.item or (Item(0, deal.thing, commonest(world)) if thing.block(ItemBlock) else None)
        if item:
            tile = replace(item_tile(self.ui, self.play, item, may_be_new=section == ITEMS), key=key)
        elif deal.sort == "special":
            tile = Tile(key, thing.pictured_by, theme.GOLD)
        else:
            tile = Tile(key, thing.pictured_by, count=deal.count)
        if not deal.item and (reason := deal.command.check(world)):
            locked = reason.text == "sold_from_rank"
            tile = replace(tile, locked=locked, faint=locked or section == GOODS or reason.text == "have_one")
        return Cell(place, box, tile, item)

    def card(self, cell: Cell) -> Card:
        words, (section, _) = self.ui.words, cell.place
        if (deal := self._deals.get(cell.place)) is None:
            return Card(words(f"trade_{section}"), words(f"trade_about_{section}"))
        foot = words(f"trade_price_{section}", count=deal.price, money=self._money)
        if cell.item:
            return replace(item_card(self.ui, self.play, cell.item), foot=foot)
        thing, have = self.ui.content.get(Thing, deal.thing), stock(self.play.world, self.play.player)[deal.thing]
        title = words("trade_lot", count=deal.count, thing=deal.thing) if deal.count > 1 else thing.name
        kind = "" if deal.sort == "special" else words("trade_you_have", count=have)
        return Card(title, thing.description, cell.tile, kind, foot=foot)

    def command(self, cell: Cell) -> Command | None:
        deal = self._deals.get(cell.place)
        return deal.command if deal else None

    def command_to_put(self, source: Cell, target: Cell) -> Command | None:
        across = (source.place[0] in _SHELVES[0]) != (target.place[0] in _SHELVES[0])
        return self.command(source) if across else None

    def handle(self, action: Action) -> None:
        if action in (Action.PREVIOUS_TAB, Action.NEXT_TAB):
            sections = [name for shelf in _SHELVES for name in shelf if self._first_of(name)]
            step = 1 if action == Action.NEXT_TAB else -1
            self.point_at(
                self._first_of(sections[(sections.index(self.cursor[0]) + step) % len(sections)]) or self.cursor
            )
        elif action == Action.EXTRA:
            self.send(self._undoing())
        else:
            super().handle(action)

    def _first_of(self, section: str) -> Place | None:
        cells = [cell for shelf in self.shelves for cell in shelf.cells if cell.place[0] == section]
        return min(cells, key=lambda cell: cell.tile is None).place if cells else None

    def _undoing(self) -> Command | None:
        """Buys back whatever was sold last."""
        deals = for_sale(self.play.world, self.play.player, self._trader)
        return next((deal.command for deal in deals if deal.sort == "buy_back"), None)

    def notice(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Traded) and event.player == self.play.player:
                self._change, self._changed_s = -event.price if event.bought else event.price, self.age_s
        if self.play.world.exists(self._trader):
            self.refresh()
        else:
            self.close()

    def hints(self) -> list[Hint]:
        words, place = self.ui.words, self.held or self.cursor
        hints = [Hint((Action.CONFIRM,), words(f"trade_do_{place[0]}"))] if place in self._deals else []
        if any(section == BUY_BACK for section, _ in self._deals):
            hints.append(Hint((Action.EXTRA,), words("trade_undo")))
        tabs = Hint((Action.PREVIOUS_TAB, Action.NEXT_TAB), words("trade_shelves"))
        return [*hints, tabs, Hint((Action.BACK,), words("back"))]

    def draw_shelves(self, canvas: Canvas) -> None:
        words, coin = self.ui.words, self.ui.content.get(Thing, self._money).pictured_by
        for shelf, title, room in zip(self.shelves, (self._name, words("trade_yours")), (340, 150), strict=True):
            box = shelf.box
            canvas.text(title, box.x + MARGIN + 3, box.y + 38, theme.TITLE, theme.INK, bold=True, width=room)
            stamp = box, round(shelf.scroll, 1), shelf.rows, self._coins, self.play.world.tick
            canvas.kept(f"stall {room}", stamp, partial(self._draw_cells, canvas, shelf, coin))

    def _draw_cells(self, canvas: Canvas, shelf: Shelf, coin: str) -> None:
        opacity = canvas.opacity
        for cell in shelf.cells:
            (section, index), spot = cell.place, shelf.shown(cell.box)
            heading = replace(cell.box, y=cell.box.y - HEADING_PITCH, height=cell.box.height + HEADING_PITCH)
            if index == 0 and (showing := shelf.showing(heading)):
                canvas.opacity = opacity * showing
                text = self.ui.words(f"trade_{section}")
                canvas.text(text, spot.x + 3, spot.y - 16, theme.SMALL, theme.GREY, bold=True, width=340)
            canvas.opacity = opacity * shelf.showing(cell.box)
            deal = self._deals.get(cell.place)
            dear = deal is not None and shelf is self.shelves[0] and deal.price > self._coins
            if canvas.opacity:
                canvas.panel(spot, theme.RED if dear else theme.ROW, 11)
            if canvas.opacity and deal:
                x, y = spot.x + (SIDE - canvas.measure(str(deal.price), 18, True) - 19) / 2, spot.bottom - 9.5
                canvas.icon(coin, x + 8, y, 15)
                canvas.text(str(deal.price), x + 19, y, 18, theme.WHITE if dear else theme.INK, bold=True)
        canvas.opacity = opacity

    def draw_extras(self, canvas: Canvas) -> None:
        box, coin = self.shelves[1].box, self.ui.content.get(Thing, self._money).pictured_by
        width = canvas.measure(str(self._coins), theme.HEADING, True) + 62
        purse, since_s = Box(box.right - MARGIN - width, box.y + 17, width, 42), self.age_s - self._changed_s
        canvas.panel(purse, theme.INK, 21)
        canvas.icon(coin, purse.x + 24, purse.middle_y - hop(since_s) * canvas.motion, 28)
        canvas.text(str(self._coins), purse.x + 44, purse.middle_y, theme.HEADING, theme.GOLD, bold=True)
        if since_s < _CHANGE_S:
            change = f"{self._change:+}".replace("-", "\N{MINUS SIGN}")
            color = theme.faded(theme.GREEN_INK if self._change > 0 else theme.RED, min(1, (_CHANGE_S - since_s) * 3))
            canvas.text(change, purse.x - 10, purse.middle_y, theme.HEADING, color, bold=True, align="right")


def _key(section: str, deal: Deal) -> Hashable:
    return deal.item.serial if deal.item else (section, deal.thing)
