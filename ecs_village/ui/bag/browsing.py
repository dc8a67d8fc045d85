"""What the bag and the stall have in common: two shelves, a cursor, something in hand, and the card."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from ecs_village.core.easing import ease
from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.sim.world import Command
from ecs_village.ui import theme
from ecs_village.ui.actions import DIRECTIONS, Action, Axes
from ecs_village.ui.bag import card as cards
from ecs_village.ui.bag.card import Card, draw_card
from ecs_village.ui.bag.flights import Flights, Perch
from ecs_village.ui.bag.shelves import HEIGHT, TOP, WIDTH, Cell, Place, Shelf, stepped
from ecs_village.ui.bag.tiles import SIDE
from ecs_village.ui.canvas import Box, Canvas, Hotspot
from ecs_village.ui.motion import shake
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar

_GAP = 10
_ACROSS = 2 * (WIDTH + _GAP) + cards.WIDTH
_SLIDE_S, _SLIDE = 0.28, 300.0


class Browsing(Screen):
    pauses = blurs = True
    room = _ACROSS + 16, HEIGHT + 116

    def __init__(self, ui: Interface, play: Play) -> None:
        super().__init__(ui)
        ui.notices.clear()  # the cards of what was just found would cover the top row
        self.play = play
        self.shelves = Shelf(), Shelf()
        self.cursor: Place = ("", None)
        self.held: Place | None = None
        """The cell whose tile has been picked up."""
        self.flights = Flights()
        self._cells: dict[Place, tuple[Shelf, Cell]] = {}
        self._card = Card("")
        self._hovered: Place | None = None
        self._pointer: Point | None = None
        """During a drag."""
        self._column_x: float | None = None
        """Kept while the cursor goes up and down, so that a wide cell does not lead it astray."""
        self._glide: Box | None = None
        self._eased, self._layers = 1.0, 0
        self._shaken_s = -math.inf
        ui.host.cue("bag")

    def take_place_of(self, before: Self) -> None:
        super().take_place_of(before)
        self.cursor = before.cursor if before.cursor in self._cells else self.cursor
        self.refresh()

    def stock_shelves(self) -> None:
        raise NotImplementedError

    def card(self, cell: Cell) -> Card:
        raise NotImplementedError

    def command(self, cell: Cell) -> Command | None:
        """What choosing it does."""
        raise NotImplementedError

    def command_to_put(self, source: Cell, target: Cell) -> Command | None:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        raise NotImplementedError

    def draw_shelves(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_extras(self, canvas: Canvas) -> None:
        """Whatever else lies under the tiles."""
        raise NotImplementedError

    def cell_at(self, place: Place) -> Cell:
        return self._cells[place][1]

    @property
    def cell(self) -> Cell:
        return self.cell_at(self.cursor)

    def refresh(self) -> None:
        self.stock_shelves()
        self._cells = {cell.place: (shelf, cell) for shelf in self.shelves for cell in shelf.cells}
        if self.cursor not in self._cells:
            self.cursor = next(iter(self._cells))
        self.held = self.held if self.held in self._cells else None
        for shelf in self.shelves:
            shelf.wanted_scroll = min(shelf.wanted_scroll, shelf.most_scroll)
        self._show_card()

    def _show_card(self) -> None:
        source = self.cell_at(self.held) if self.held else self.cell
        command = self._chosen()
        reason = command.check(self.play.world) if command and source.tile else None
        self._card = replace(self.card(source), trouble=self.ui.words.reason(reason) if reason else "")

    def _chosen(self) -> Command | None:
        return self.command_to_put(self.cell_at(self.held), self.cell) if self.held else self.command(self.cell)

    def notice(self, events: Sequence[Event]) -> None:
        self.refresh()

    def handle(self, action: Action) -> None:
        match action:
            case _ if action in DIRECTIONS:
                (right, down), column_x = DIRECTIONS[action], self._column_x or self.cell.box.middle_x
                self.point_at(stepped(self.shelves, *self._cells[self.cursor], right, down, column_x).place)
                self._column_x = column_x if down else None
            case Action.CONFIRM | Action.BACK if self.held == self.cursor:
                self.put_back()
            case Action.BACK if self.held:
                self.put_back()
            case Action.CONFIRM:
                self.send(self._chosen())
            case Action.BACK | Action.PAUSE | Action.BAG:
                self.ui.host.cue("back")
                self.close()

    def send(self, command: Command | None) -> None:
        """Its event makes the sound."""
        reason = command.check(self.play.world) if command else None
        if command and not reason:
            self.play.at_once.append(command)
            self.held = None
            return
        self.ui.host.cue("denied")
        self._shaken_s = self.age_s
        if reason:
            self.ui.notices.post(self.ui.words.reason(reason), good=False)

    def pick_up(self) -> None:
        self.held = self.cursor
        self.ui.host.cue("lift")
        self._show_card()

    def put_back(self) -> None:
        self.held = None
        self.ui.host.cue("back")
        self._show_card()

    def point_at(self, place: Place, *, scroll: bool = True) -> None:
        if place != self.cursor and place in self._cells:
            left, self.cursor, self._column_x = self.cell, place, None
            self.ui.host.cue("move")
            if scroll:
                self._cells[place][0].reveal(self.cell)
            if left.tile and left.tile.new:
                self._seen(left)
                self.refresh()
            else:
                self._show_card()

    def _seen(self, cell: Cell) -> None:
        if cell.item:
            self.play.seen_items.add(cell.item.serial)

    def close(self) -> None:
        self._seen(self.cell)
        super().close()

    def _hover(self, place: Place) -> None:
        self._hovered = place
        self.point_at(place, scroll=False)

    def point(self, pixel: Point) -> None:
        self._hovered = None

    def update(self, dt: float, axes: Axes) -> None:
        self._eased = ease(dt, 26)
        for shelf in self.shelves:
            shelf.scroll += (shelf.wanted_scroll - shelf.scroll) * ease(dt, 18)
        if axes.dragging:
            self._drag((axes.dragging[0] / self.ui.scale, axes.dragging[1] / self.ui.scale))
        elif self._pointer:
            self._pointer = None
            if self.held and self._hovered not in (None, self.held):
                self.send(self._chosen())
            if self.held:
                self.put_back()

    def _drag(self, pointer: Point) -> None:
        if self._pointer is None and not self.held and self.cell.tile and self._hovered == self.cursor:
            self.pick_up()
        self._pointer = pointer
        if self.held:
            self._hovered = None
            for place, (shelf, cell) in self._cells.items():
                if shelf.shown(cell.box).grown(3).holds(pointer) and shelf.showing(cell.box):
                    self._hover(place)

    def draw(self, canvas: Canvas) -> None:
        away = max(0.0, 1 - self.age_s / _SLIDE_S) ** 3
        left, top = (canvas.width - _ACROSS) / 2, min((canvas.height - HEIGHT) / 2 - 6, canvas.height - HEIGHT - 66)
        slide = _SLIDE * away * canvas.motion
        self.shelves[0].box = Box(left - slide, top, WIDTH, HEIGHT)
        self.shelves[1].box = Box(left + WIDTH + _GAP, top + slide / 10, WIDTH, HEIGHT)
        card = Box(left + 2 * (WIDTH + _GAP) + slide / 2, top, cards.WIDTH, HEIGHT)
        canvas.opacity = 1 - 0.8 * away
        for box in (card, *(shelf.box for shelf in self.shelves)):
            canvas.sheet(box)
        # New letters and pictures are slow to make, so one more layer joins in each frame of the fade.
        self._layers += 1
        layers = self.draw_shelves, self.draw_extras, partial(self._draw_card, box=card), self._draw_tiles
        for layer in layers[: self._layers if away else None]:
            layer(canvas)
        for shelf in self.shelves:
            self._draw_scroll_bar(canvas, shelf)
            for cell in (cell for cell in shelf.cells if shelf.showing(cell.box) == 1):
                click = partial(self.handle, Action.CONFIRM)
                canvas.hotspots.append(Hotspot(shelf.shown(cell.box).grown(3), click, partial(self._hover, cell.place)))
        hints, inputs = self.hints(), self.ui.inputs
        draw_hints = partial(draw_hint_bar, self, canvas, hints, canvas.width / 2, top + HEIGHT + 12)
        canvas.kept("shelf hints", (hints, inputs.device, inputs.bindings), draw_hints)

    def _draw_card(self, canvas: Canvas, box: Box) -> None:
        card = self._card
        pictured = card.tile is not None and canvas.has_sticker(card.tile.model, cards.PICTURE)
        canvas.kept("card", (card, box, pictured), partial(draw_card, canvas, self.ui.words, box, card))

    def _draw_tiles(self, canvas: Canvas) -> None:
        cursor = self._glided(canvas)
        self.flights.draw(canvas, self._perches(cursor), self.age_s, partial(self._draw_cursor, canvas, cursor))

    def _glided(self, canvas: Canvas) -> Box:
        shelf, cell = self._cells[self.cursor]
        goal = shelf.shown(cell.box)
        was, share = self._glide or goal, self._eased if canvas.motion and self.age_s > _SLIDE_S else 1.0
        sides = zip((was.x, was.y, was.width, was.height), (goal.x, goal.y, goal.width, goal.height), strict=True)
        self._glide = Box(*(old + (new - old) * share for old, new in sides))
        return self._glide

    def _draw_cursor(self, canvas: Canvas, box: Box) -> None:
        aside = shake(self.age_s - self._shaken_s, 7) * canvas.motion
        ring = replace(box, x=box.x + aside).grown(8)
        canvas.panel(ring.grown(2), theme.WHITE, 20, border=10)
        canvas.panel(ring, theme.RED if self._card.trouble else theme.INK, 18, border=5.5)

    def _perches(self, cursor: Box) -> list[Perch]:
        perches = []
        for place, (shelf, cell) in self._cells.items():
            if cell.tile and place == self.held:
                perches.append(Perch(cell.tile, None, self._pointer or (cursor.right - 6, cursor.y + 4), size=1.15))
            elif cell.tile:
                box = shelf.shown(cell.box)
                size = 1.01 if place == self.cursor else 1.0  # so that its badges lie over the cursor
                perches.append(Perch(cell.tile, place, (box.middle_x, box.y + SIDE / 2), shelf.showing(cell.box), size))
        return perches

    def _draw_scroll_bar(self, canvas: Canvas, shelf: Shelf) -> None:
        if most := shelf.most_scroll:
            track = Box(shelf.box.right - 11, shelf.box.y + TOP, 6, HEIGHT - TOP - 20)
            length = track.height * track.height / (track.height + most)
            thumb = Box(track.x, track.y + (track.height - length) * min(1.0, shelf.scroll / most), 6, length)
            canvas.panel(track, theme.ROW, 3)
            canvas.panel(thumb, theme.GREY, 3)
