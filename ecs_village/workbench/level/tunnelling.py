"""The tool that digs a cave's passages, and bends them."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ecs_village.core.geometry import Point, heading_to, length_m, to_world
from ecs_village.sim.caves.layout import MOST_OF_EACH, PASSAGE_M
from ecs_village.sim.caves.paths import curve, gaps_m
from ecs_village.workbench.level import model
from ecs_village.workbench.level.carving import Carving, Grip
from ecs_village.workbench.level.handles import Handle, handle
from ecs_village.workbench.level.model import Level, Part, Piece
from ecs_village.workbench.level.model.digging import bend_passage
from ecs_village.workbench.level.preview_rays import over
from ecs_village.workbench.level.snapping import snapped
from ecs_village.workbench.level.tool import Desk
from ecs_village.workbench.pointer import Pointer

_EVERY_M = 12.0
"""Between the places of one drawn by hand. Any closer, and each tremor would be a bend too tight to ride."""
_SHORTEST_M, _CATCHES_M = 6.0, 2.0


class Passages(Carving):
    name, sign, kind = "passages", "bend", "passage"
    limits, usual_width = PASSAGE_M, 9

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._trail: list[Point] = []

    def junction(self, at: Point, but: int = -1) -> Point | None:
        """Paths meet only in the middle of a room or of another passage, so an end anywhere in one is led there."""
        if room := over([each for each in self.hollows if each.part.kind == "room"], at):
            return next(each.at for each in self.hollows if each.part == room)
        for each in (each for each in self.pieces if each.part.index != but):
            gaps = np.hypot(*((line := curve(each.through)) - at).T)
            if gaps.min() <= each.radius + _CATCHES_M:
                written = min(each.through, key=lambda place: math.dist(place, at))
                x, z = line[gaps.argmin()].tolist()
                return written if math.dist(written, at) <= each.radius + _CATCHES_M else (x, z)
        return None

    def _end(self, at: Point) -> Point:
        return self.junction(at) or snapped(self.level, at)

    def press(self, pointer: Pointer) -> bool:
        self._trail = []
        return super().press(pointer)

    def drawn(self, grip: Grip, to: Point | None) -> Level:
        if not to:
            return grip.level
        if math.dist(self._trail[-1] if self._trail else grip.start, to) >= _EVERY_M:
            self._trail.append(snapped(self.level, to))
        ends = self._end(grip.start), self._end(to)
        trail = [] if self.desk.pointer.shift else self._trail
        through = [
            ends[0],
            *(at for at in trail if min(math.dist(at, end) for end in ends) >= _EVERY_M * 0.75),
            ends[1],
        ]
        return model.add_passage(grip.level, through, self.width) if length_m(through) >= _SHORTEST_M else grip.level

    def finish(self, grip: Grip, planned: Level | None) -> None:
        desk = self.desk
        if not planned and (part := over(self.pieces, grip.start)):
            desk.selected = replace(part, point=None)
            desk.ui.host.cue("move")
        elif not planned and desk.selected:
            desk.selected = None
        elif planned in (None, self.level) and len(self.pieces) < MOST_OF_EACH:
            desk.refuse(self.words("ground_drag_to_dig"))
        else:
            super().finish(grip, planned)

    def foreseen(self, spot: Point) -> Level:
        return self.level

    def changes(self) -> list[Piece]:
        """Before there is a passage, a ring shows where it would begin."""
        spot = self.desk.spot
        if (found := super().changes()) or not spot or self.hovered() or (self.grip and self.grip.handle):
            return found
        return [Piece(Part("passage", -1), self._end(spot), radius=self.width / 2)]

    def handles_of(self, piece: Piece, *, active: bool) -> list[Handle]:
        """Only the selected one has any, or they would be in the way wherever a branch might begin."""
        if not self.is_selected(piece):
            return []
        desk, part, line, found = self.desk, piece.part, curve(piece.through), list[Handle]()
        for point, at in enumerate(piece.through):
            found += handle(desk, "move", replace(part, point=point), at)
        for point, (start, end) in enumerate(pairwise(piece.through), 1):
            x, z = line[gaps_m(line, np.array([start, end]).mean(axis=0)[None]).argmin()].tolist()
            found += handle(desk, "bend", replace(part, point=point), (x, z))
        half = len(line) // 2
        middle, heading = tuple(line[half].tolist()), heading_to(tuple(line[half - 1]), tuple(line[half]))
        found += handle(desk, "resize", part, to_world(middle, heading, (-piece.radius, 0.0)), middle)
        return found + handle(desk, "delete", part, to_world(middle, heading, (piece.radius, 0.0)), middle)

    def handled(self, level: Level, held: Handle, start: Point, to: Point) -> Level:
        if held.role == "bend":
            return bend_passage(level, held.part, snapped(level, to))
        if held.role == "resize" and (piece := model.piece(level, held.part)):
            was_m, now_m = gaps_m(np.array([start, to]), curve(piece.through)).tolist()
            return model.resize(level, held.part, round((piece.radius + now_m - was_m) * 2) / 2)
        return super().handled(level, held, start, to)

    def landing(self, held: Handle, at: Point) -> Point:
        piece, start = model.piece(self.level, held.part), model.piece(self.level, Part("start"))
        is_end = piece and start and held.part.point in (0, len(piece.through) - 1) and piece.at != start.at
        return (is_end and self.junction(at, held.part.index)) or snapped(self.level, at)

    def measured(self, piece: Piece) -> tuple[str, bool]:
        words, ends = self.words, piece.through[:1] + piece.through[-1:]
        if not ends:
            return words("ground_drag_to_dig"), True
        if piece.part.index >= len(self.pieces) and not any(map(self.junction, ends)):
            return words("ground_joins_nothing"), False
        long_m = length_m(curve(piece.through).tolist())
        return words("ground_long", metres=words.figure(long_m), width=words.figure(2 * piece.radius)), True
