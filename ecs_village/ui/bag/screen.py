"""The bag: what is carried, beside what is worn."""

from functools import partial
from typing import cast

from ecs_village.core.easing import ease
from ecs_village.core.geometry import wrap_angle
from ecs_village.sim.gear.appraisal import totals
from ecs_village.sim.gear.bag import Bag, carried, worn
from ecs_village.sim.gear.commands import SORTS, DropItem, Equip, MoveItem, Sort, SortBag, Unequip, UseItem
from ecs_village.sim.gear.items import Item, Slot, slot_of
from ecs_village.sim.world import Command
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.bag.browsing import Browsing
from ecs_village.ui.bag.card import Card, item_card
from ecs_village.ui.bag.outfit import STAGE, TOTALS, WORN, Fitting, draw_totals, outfit_rows, totals_card
from ecs_village.ui.bag.shelves import COLUMNS, MARGIN, PITCH, TOP, WIDTH, Cell, cell_box
from ecs_village.ui.bag.tiles import item_tile
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint

BAG, SORT, DROP = "bag", ("sort", None), ("drop", None)
_TURN_RADIANS_PER_S = 0.5
_FIRST_HEADING = -0.35


class BagScreen(Browsing):
    def __init__(self, ui: Interface, play: Play) -> None:
        super().__init__(ui, play)
        self.again = lambda: BagScreen(ui, play)
        self._sorted_by: Sort | None = None
        self._heading = self._turning_to = _FIRST_HEADING
        self._tried: Item | None = None
        self._fitting = Fitting(ui, play)
        slots = play.world.get(play.player, Bag).slots
        new = (cell for cell, item in enumerate(slots) if item and item.serial not in play.seen_items)
        self.cursor = BAG, next(new, 0)
        self.refresh()
        self.shelves[1].reveal(self.cell)

    def stock_shelves(self) -> None:
        ui, play, cells = self.ui, self.play, []
        for index, item in enumerate(play.world.get(play.player, Bag).slots):
            box = cell_box(index % COLUMNS, TOP + index // COLUMNS * PITCH)
            cells.append(Cell((BAG, index), box, item_tile(ui, play, item) if item else None, item))
        y = cells[-1].box.bottom + 12
        buttons = [Cell(SORT, Box(MARGIN, y, 206, 45)), Cell(DROP, Box(MARGIN + 216, y, WIDTH - 2 * MARGIN - 216, 45))]
        self.shelves[0].rows = outfit_rows(ui, play)
        self.shelves[1].rows = [*(cells[first : first + COLUMNS] for first in range(0, len(cells), COLUMNS)), buttons]

    @property
    def _next_sort(self) -> Sort:
        return SORTS[(SORTS.index(self._sorted_by) + 1) % len(SORTS)] if self._sorted_by else SORTS[0]

    @property
    def _trying(self) -> Item | None:
        """What the rider and the totals are shown with."""
        cell = self.cell_at(self.held) if self.held else self.cell
        return cell.item if cell.place[0] == BAG and cell.item and slot_of(self.play.world, cell.item) else None

    def card(self, cell: Cell) -> Card:
        words, (kind, which) = self.ui.words, cell.place
        if cell.item:
            return item_card(self.ui, self.play, cell.item)
        if kind == WORN:
            return Card(words(f"slot_{which}"), words("bag_slot_empty"))
        if cell.place == TOTALS:
            return totals_card(words, self.play)
        if cell.place == SORT:
            return Card(words(f"bag_sort_{self._next_sort}"), words("bag_sort_about"))
        if cell.place == DROP:
            return Card(words("bag_drop"), words("bag_drop_about"))
        return Card(words("bag_cell_empty"), words("bag_cell_about"))

    def command(self, cell: Cell) -> Command | None:
        player, (kind, which) = self.play.player, cell.place
        if cell.item is None:
            return SortBag(player, self._next_sort) if cell.place == SORT else None
        if kind == WORN:
            return Unequip(player, cast("Slot", which))
        return (Equip if slot_of(self.play.world, cell.item) else UseItem)(player, cell.item.serial)

    def command_to_put(self, source: Cell, target: Cell) -> Command | None:
        """Anywhere on the equipment panel will do for putting something on."""
        world, player, item = self.play.world, self.play.player, source.item
        if item is None or target.place == SORT:
            return None
        if target.place == DROP:
            return DropItem(player, item.serial)
        if target.place[0] != BAG:
            return Equip(player, item.serial) if source.place[0] == BAG else None
        if source.place[0] == BAG:
            return MoveItem(player, cast("int", source.place[1]), cast("int", target.place[1]))
        if target.item and slot_of(world, target.item) == source.place[1]:
            return Equip(player, target.item.serial)
        return Unequip(player, cast("Slot", source.place[1]), cast("int", target.place[1]))

    def handle(self, action: Action) -> None:
        match action:
            case Action.EXTRA if self.held:
                super().handle(Action.CONFIRM)
            case Action.EXTRA if self.cell.item:
                self.pick_up()
            case Action.EXTRA:
                self.send(None)
            case Action.NEXT_TAB if self.held:
                self.send(self.command_to_put(self.cell_at(self.held), self.cell_at(DROP)))
            case Action.NEXT_TAB:
                self.send(self.command(self.cell_at(SORT)))
            case Action.PREVIOUS_TAB:
                slot = slot_of(self.play.world, self.cell.item) if self.cell.item else None
                on_the_left = self.cell in self.shelves[0].cells
                self.point_at(self._in_the_bag() if on_the_left else (WORN, slot or "weapon"))
            case _:
                super().handle(action)

    def _in_the_bag(self) -> tuple[str, int]:
        """The first cell with something for the slot under the cursor."""
        slots = self.play.world.get(self.play.player, Bag).slots
        fitting = (i for i, item in enumerate(slots) if item and slot_of(self.play.world, item) == self.cursor[1])
        return BAG, next(fitting, 0)

    def send(self, command: Command | None) -> None:
        super().send(command)
        if command in self.play.at_once:
            self._sorted_by = command.by if isinstance(command, SortBag) else None
            if isinstance(command, Equip):
                self.play.seen_items.add(command.serial)

    def update(self, dt: float, axes: Axes) -> None:
        super().update(dt, axes)
        if (trying := self._trying) and trying != self._tried:  # comes round to show it
            self._turning_to = self._heading + wrap_angle(_FIRST_HEADING - self._heading)
        self._tried = trying
        if axes.dragging and not self.held:
            self._turning_to += axes.look[0] * 3
        elif not self.ui.host.settings.reduced_motion:
            self._turning_to += dt * _TURN_RADIANS_PER_S
        self._heading += (self._turning_to - self._heading) * ease(dt, 9)

    def hints(self) -> list[Hint]:
        words, cell = self.ui.words, self.cell
        if self.held:
            match self.command_to_put(self.cell_at(self.held), cell):
                case Equip():
                    put = words("bag_equip")
                case DropItem():
                    put = words("bag_drop")
                case _:
                    put = words("bag_swap" if cell.item and self.held != cell.place else "bag_put_here")
            offered = [(Action.CONFIRM, put), (Action.NEXT_TAB, words("bag_drop")), (Action.BACK, words("bag_cancel"))]
        else:
            verbs = {Equip: "bag_equip", Unequip: "bag_take_off", UseItem: "bag_use", SortBag: "bag_sort"}
            command = self.command(cell)
            offered = [
                (Action.CONFIRM, words(verbs[type(command)]) if command else ""),
                (Action.EXTRA, words("bag_move") if cell.item else ""),
                (Action.PREVIOUS_TAB, words("action_bag" if cell in self.shelves[0].cells else "bag_equipment")),
                (Action.NEXT_TAB, words("bag_sort")),
                (Action.BACK, words("back")),
            ]
        return [Hint((action,), text) for action, text in offered if text]

    def draw_shelves(self, canvas: Canvas) -> None:
        words, play, shelf, opacity = self.ui.words, self.play, self.shelves[1], canvas.opacity
        box, room = shelf.box, len(play.world.get(play.player, Bag).slots)
        count = len(carried(play.world, play.player))
        left = box.x + MARGIN + 3
        left += canvas.text(words("action_bag"), left, box.y + 38, theme.TITLE, theme.INK, bold=True, width=120)
        if self._sorted_by:
            canvas.text(words(f"bag_by_{self._sorted_by}"), left + 12, box.y + 42, theme.BODY, theme.GREY, width=140)
        fullness = words("bag_count", count=count, room=room) if count < room else words("bag_no_room")
        color = theme.GREY if count < room else theme.RED
        canvas.text(fullness, box.right - MARGIN - 3, box.y + 41, theme.ROW_TEXT, color, bold=True, align="right")
        for cell in (cell for cell in shelf.cells if shelf.showing(cell.box)):
            canvas.opacity, spot = opacity * shelf.showing(cell.box), shelf.shown(cell.box)
            ready = cell.place == DROP and self.held is not None
            canvas.panel(spot, theme.RED if ready else theme.ROW, 11)
            if cell.place in (SORT, DROP):
                label = words("bag_drop") if cell.place == DROP else words(f"bag_sort_{self._next_sort}")
                color = theme.WHITE if ready else theme.GREY if cell.place == DROP else theme.INK
                canvas.sign("lines" if cell.place == SORT else "down", spot.x + 24, spot.middle_y, 20, color)
                canvas.text(label, spot.x + 42, spot.middle_y, theme.BODY, color, bold=True, width=spot.width - 48)
        canvas.opacity = opacity

    def draw_extras(self, canvas: Canvas) -> None:
        words, play, shelf, trying = self.ui.words, self.play, self.shelves[0], self._trying
        box, wanted = shelf.box, slot_of(play.world, trying) if trying else None
        canvas.text(words("bag_equipment"), box.x + MARGIN + 3, box.y + 38, theme.TITLE, theme.INK, bold=True)
        wearing = {**worn(play.world, play.player), **({wanted: trying} if wanted and trying else {})}
        figure = self._fitting.wearing(wearing.values(), self.age_s * canvas.motion)
        canvas.figure(shelf.shown(STAGE), figure, self._heading, 14)
        if trying:
            right = box.right - MARGIN - 3
            canvas.text(words("bag_trying_on"), right, box.y + 42, theme.BODY, theme.GREY, align="right", width=150)
        for cell in shelf.cells:
            spot, (_, slot) = shelf.shown(cell.box), cell.place
            if cell.place == TOTALS:
                stamp = spot, trying, play.world.tick, play
                canvas.kept("totals", stamp, partial(self._draw_totals, canvas, spot))
                continue
            if slot == wanted:
                canvas.panel(spot.grown(5), theme.GOLD, 15)
            canvas.panel(spot, theme.faded(theme.CREAM, 0.8), 11)
            canvas.sign(f"slot_{slot}", spot.middle_x, spot.middle_y, 40, theme.faded(theme.GREY, 0.55))

    def _draw_totals(self, canvas: Canvas, box: Box) -> None:
        draw_totals(canvas, self.ui.words, box, totals(self.play.world, self.play.player, self._trying))
