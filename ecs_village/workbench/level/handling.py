"""What keys and buttons do to the selected part."""

import math
from collections.abc import Iterator
from functools import partial

from ecs_village.core.geometry import Point, to_world
from ecs_village.workbench.level import model, naming
from ecs_village.workbench.level.model import Part, Piece
from ecs_village.workbench.level.refusals import objection
from ecs_village.workbench.level.snapping import GRID_M, TURN, snapped, snapped_heading
from ecs_village.workbench.level.tool import Desk
from ecs_village.workbench.widgets import Shortcut

STANDING = ("thing", "treasure", "start")
_NUDGES = {"up": (0, 1), "down": (0, -1), "left": (1, 0), "right": (-1, 0)}
_BESIDE_M = 1.0


class Handling:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @property
    def piece(self) -> Piece | None:
        return model.piece(self._desk.level, self._desk.selected) if self._desk.selected else None

    def turns(self, part: Part) -> bool:
        return part.kind in STANDING and not (part.kind == "start" and self._desk.level.cave)

    def deselect(self) -> None:
        self._desk.selected = None

    def turn(self, steps: int) -> None:
        desk = self._desk
        if (piece := self.piece) and self.turns(piece.part):
            heading = snapped_heading(desk.level, piece.heading - steps * TURN)
            desk.edit(model.rotate(desk.level, piece.part, heading), "turn")
            desk.ui.host.cue("turn")

    def nudge(self, left: int, ahead: int) -> None:
        """Along whichever line of the grid is nearest to that way on the screen."""
        desk = self._desk
        if piece := self.piece:
            grid = 0.0 if desk.level.cave else desk.level.origin.heading(0.0)
            along = grid + round((desk.camera.yaw - grid) / (math.pi / 2)) * math.pi / 2
            to = snapped(desk.level, to_world(piece.at, along, (left * GRID_M, ahead * GRID_M)))
            desk.edit(model.move(desk.level, piece.part, to), "nudge")

    def duplicate(self) -> None:
        desk, level = self._desk, self._desk.level
        if not (piece := self.piece):
            return
        if piece.part.kind == "start":
            desk.refuse(desk.ui.words("level_one_start"))
        elif (after := model.duplicate(level, piece.part, self._room_beside(piece))) == level:
            desk.refuse(desk.ui.words("level_full"))
        else:
            desk.edit(after)
            desk.selected = model.last(after, piece.part.kind)
            desk.ui.host.cue("building_placed")

    def _room_beside(self, piece: Piece) -> Point | None:
        desk = self._desk
        if piece.part.kind not in STANDING:
            return None
        thing = naming.thing_of(desk.preview.content, piece)
        sides = (thing.footprint or (2 * thing.radius,) * 2) if thing else (2.0, 2.0)

        def round_it() -> Iterator[Point]:
            for far in range(1, 5):
                for across, along in ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)):
                    offset = across * far * (sides[0] + _BESIDE_M), along * far * (sides[1] + _BESIDE_M)
                    yield snapped(desk.level, to_world(piece.at, piece.heading, offset))

        return next((at for at in round_it() if not objection(desk, thing, at, piece.heading)), None)

    def delete(self) -> None:
        desk = self._desk
        if not (piece := self.piece):
            return
        if (after := model.delete(desk.level, piece.part)) == desk.level:
            desk.refuse(desk.ui.words("level_one_start" if piece.part.kind == "start" else "level_way_in_stays"))
        else:
            desk.selected = None
            desk.edit(after)
            desk.ui.host.cue("item_dropped")

    def shortcuts(self) -> list[Shortcut]:
        if not (piece := self.piece):
            return []
        words, is_start = self._desk.ui.words, piece.part.kind == "start"
        return [
            Shortcut("r", words("level_rotate") if self.turns(piece.part) else "", lambda: self.turn(1), repeats=True),
            Shortcut("shift+r", do=lambda: self.turn(-1), repeats=True),
            Shortcut("ctrl+d", "" if is_start else words("level_duplicate"), self.duplicate),
            Shortcut("delete", "" if is_start else words("level_delete"), self.delete),
            Shortcut("backspace", do=self.delete),
            *(Shortcut(key, do=partial(self.nudge, *way), repeats=True) for key, way in _NUDGES.items()),
        ]
