"""The tool that selects: in the view or from the list of what is placed. A drag moves, and a handle turns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import is_not

from ecs_village.core.geometry import Point, heading_to, to_world
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.view.frame import Ghost, Mark
from ecs_village.workbench.level import model, naming
from ecs_village.workbench.level.handling import STANDING, Handling
from ecs_village.workbench.level.model import Part, Piece
from ecs_village.workbench.level.placing import footing, ghost_at
from ecs_village.workbench.level.refusals import objection, refusal
from ecs_village.workbench.level.snapping import snapped, snapped_heading
from ecs_village.workbench.level.tool import Desk, Tool
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import Gui, Item, Picker, Shortcut

_GROUPS = ("start", "thing", "treasure", "room", "pool", "passage")
_HANDLE, _HANDLE_BEYOND = 13, 0.06
"""Its radius on the screen, and how far it stands off its thing as a share of the camera's distance."""


@dataclass(slots=True)
class _Grip:
    piece: Piece
    """As it was at the press."""
    offset: Point | None
    """From the mouse to the piece; None on the handle that turns it."""
    was_amiss: bool = False
    """What already stands where it should not may be moved anywhere, or it might be stuck."""
    refused: tuple[Point, str] | None = None


def _item_id(part: Part) -> str:
    return f"{part.kind} {part.index}"


class Select(Tool):
    name, sign = "select", "cursor"
    picks = (*STANDING, "pool", "room", "passage")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._handling = Handling(desk)
        self._grip: _Grip | None = None
        self._picker = Picker((), self._choose, key="placed", preview=False)
        self._listed: tuple[object, ...] = (None,)
        self._pieces: dict[str, Piece] = {}

    def _choose(self, item_id: str) -> None:
        if piece := self._pieces.get(item_id):
            self.desk.selected = piece.part
            self.desk.go_to(piece.at)

    def _item(self, piece: Piece) -> Item:
        ui, content, kind = self.desk.ui, self.desk.preview.content, piece.part.kind
        thing = naming.thing_of(content, piece) if kind == "thing" else None
        copies = len(piece.through) if thing else 1
        return Item(
            _item_id(piece.part),
            naming.name_of(ui, content, piece),
            shown.pictured_by if (shown := naming.pictured(ui, thing)) else "",
            note=f"× {copies}" if copies > 1 else "",
            group="" if kind == "start" else self.words(f"level_group_{kind}"),
            sign=naming.SIGNS[kind],
        )

    def panel(self, gui: Gui, box: Box) -> None:
        desk = self.desk
        grounds = self.level, desk.preview.content, desk.ui.content
        if not self._grip and any(map(is_not, self._listed, grounds)):
            self._listed = grounds
            pieces = sorted(desk.pieces, key=lambda each: _GROUPS.index(each.part.kind))
            self._pieces = {_item_id(each.part): each for each in pieces}
            self._picker.items = [self._item(each) for each in pieces]
        self._picker.draw(gui, box, _item_id(desk.selected) if desk.selected else "")
        if piece := self._pieces.get(gui.hovered.removeprefix(f"{self._picker.key} ")):
            desk.hovered = piece.part

    def _thing(self, piece: Piece) -> Thing | None:
        return naming.thing_of(self.desk.preview.content, piece)

    def handle(self) -> tuple[Point, Point] | None:
        """The middle of the selected piece and the handle before it, on the canvas."""
        desk, piece = self.desk, self._handling.piece
        if not piece or not self._handling.turns(piece.part):
            return None
        thing = self._thing(piece)
        half_m = (thing.footprint[1] / 2 if thing.footprint else thing.radius) if thing else 1.0
        x, z = to_world(piece.at, piece.heading, (0.0, half_m + 0.5 + desk.camera.distance * _HANDLE_BEYOND))
        y = desk.preview.height(piece.at)
        middle, handle = desk.place_of((piece.at[0], y, piece.at[1])), desk.place_of((x, y, z))
        return (middle, handle) if middle and handle else None

    def _is_on_handle(self) -> bool:
        ends = self.handle()
        return ends is not None and math.dist(ends[1], self.desk.pointer.place) <= _HANDLE + 2

    def overlay(self, gui: Gui) -> None:
        if not (ends := self.handle()) or (self._grip and self._grip.offset and self.desk.pointer.dragged):
            return
        (from_x, from_y), (x, y), canvas = *ends, gui.canvas
        turn = math.atan2(x - from_x, from_y - y)
        lit = self._is_on_handle() or (self._grip is not None and self._grip.offset is None)
        canvas.sign("disc", x, y, 2 * _HANDLE + 10, theme.faded(theme.INK, 0.7))
        canvas.sign("disc", x, y, 2 * _HANDLE + 5, theme.WHITE if lit else theme.GOLD)
        canvas.sign("arrow", x, y, 16, theme.INK, turn)

    def press(self, pointer: Pointer) -> bool:
        desk, spot = self.desk, self.desk.spot
        if (piece := self._handling.piece) and self._is_on_handle():
            self._grip = _Grip(piece, None)
        elif spot and desk.hovered and (piece := model.piece(self.level, desk.hovered)):
            if desk.selected != piece.part:
                desk.ui.host.cue("move")
            # A room is all of the floor, so only a second press takes hold of it.
            if piece.part.kind in STANDING or desk.selected == piece.part:
                amiss = self._is_checked(piece) and objection(
                    desk, self._thing(piece), piece.at, piece.heading, piece.part
                )
                self._grip = _Grip(piece, (piece.at[0] - spot[0], piece.at[1] - spot[1]), bool(amiss))
            desk.selected = piece.part
        else:
            desk.selected = None
        return self._grip is not None

    def _is_checked(self, piece: Piece) -> bool:
        return self._handling.turns(piece.part)

    def drag(self, pointer: Pointer) -> None:
        desk, grip, spot = self.desk, self._grip, self.desk.spot
        if not (grip and spot and pointer.dragged):
            return
        piece, level = grip.piece, self.level
        if grip.offset is None:
            aim = heading_to(piece.at, spot)
            desk.edit(model.rotate(level, piece.part, aim if pointer.shift else snapped_heading(level, aim)), "drag")
            return
        to = snapped(level, (spot[0] + grip.offset[0], spot[1] + grip.offset[1]))
        is_free = grip.was_amiss or not self._is_checked(piece)
        why = None if is_free else refusal(desk, self._thing(piece), to, piece.heading, piece.part)
        grip.refused = (to, why) if why else None
        if not why:
            desk.edit(model.move(level, piece.part, to), "drag")

    def release(self, pointer: Pointer) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.refused:
            self.desk.refuse(grip.refused[1])
        elif grip and pointer.dragged:
            self.desk.ui.host.cue("turn")

    def cancel(self) -> bool:
        grip, self._grip = self._grip, None
        return grip is not None

    def leave(self) -> None:
        self._grip = None

    def marks(self) -> Sequence[Mark]:
        if (grip := self._grip) and grip.refused:
            return footing(self._thing(grip.piece), grip.refused[0], grip.piece.heading, allowed=False)
        return ()

    def ghost(self) -> Ghost | None:
        if (grip := self._grip) and grip.refused and (thing := self._thing(grip.piece)):
            return ghost_at(self.desk, thing, grip.refused[0], grip.piece.heading, allowed=False)
        return None

    def status(self) -> tuple[str, bool] | None:
        if self._grip and self._grip.refused:
            return self._grip.refused[1], False
        is_empty = not any(each.part.kind in ("thing", "treasure") for each in self._pieces.values())
        return (self.words("level_empty"), True) if is_empty and not self.desk.selected else None

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("mouse:left", self.words("level_hint_move" if self.desk.selected else "level_hint_select"))]
