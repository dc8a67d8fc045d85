"""The tools that carve a cave's rooms and pools, and what they share with the one for passages."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from ecs_village.core.geometry import Point, clamp, to_world
from ecs_village.sim.caves.layout import HALF_M, POOL_M, ROOM_M
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box
from ecs_village.workbench.level import model
from ecs_village.workbench.level.flooding import water_slider
from ecs_village.workbench.level.handles import Handle, draw_handle, draw_rim, handle, handle_under
from ecs_village.workbench.level.handling import Handling
from ecs_village.workbench.level.model import Level, Part, Piece
from ecs_village.workbench.level.model.pieces import PartKind
from ecs_village.workbench.level.preview_rays import over
from ecs_village.workbench.level.snapping import snapped
from ecs_village.workbench.level.tool import Desk, Tool
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets import Gui, Rows, Shortcut, labelled, paragraph, scroll, slider, toggle

_WATER = (0.55, 0.82, 1.0, 1.0)


@dataclass(frozen=True, slots=True)
class Grip:
    level: Level
    """As it was at the press. Each move of the mouse is worked out from this, so nothing is picked up on the way."""
    start: Point
    handle: Handle | None
    """None while something new is drawn."""


class Carving(Tool, ABC):
    """A press on a handle changes what is there, and any other begins something new. The rock is cut on release."""

    valleys = rings_selection = False
    kind: PartKind
    limits: tuple[float, float]
    """Of its width."""
    usual_width: float
    color = theme.GOLD
    cue = "carve"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.width = self.usual_width
        self.grip: Grip | None = None
        self._planned: Level | None = None
        self._listed: tuple[Level | None, list[Piece]] = None, []
        self._near: Part | None = None

    @abstractmethod
    def handles_of(self, piece: Piece, *, active: bool) -> list[Handle]: ...

    @abstractmethod
    def drawn(self, grip: Grip, to: Point | None) -> Level:
        """With the new one, for a drag to there or, given None, for a click."""

    def handled(self, level: Level, held: Handle, start: Point, to: Point) -> Level:
        piece = model.piece(level, held.part)
        assert piece
        if held.role == "resize":
            radius = piece.radius + math.dist(piece.at, to) - math.dist(piece.at, start)
            return model.resize(level, held.part, round(radius * 2) / 2)
        return model.move(
            level, held.part, self.landing(held, (piece.at[0] + to[0] - start[0], piece.at[1] + to[1] - start[1]))
        )

    def landing(self, held: Handle, at: Point) -> Point:
        return snapped(self.level, at)

    @property
    def hollows(self) -> list[Piece]:
        if self._listed[0] is not self.level:
            self._listed = self.level, [each for each in model.parts(self.level) if each.radius]
        return self._listed[1]

    @property
    def pieces(self) -> list[Piece]:
        return [each for each in self.hollows if each.part.kind == self.kind]

    def is_selected(self, piece: Piece) -> bool:
        return self.desk.selected is not None and replace(self.desk.selected, point=None) == piece.part

    def handles(self) -> list[Handle]:
        every = (
            self.handles_of(each, active=self.is_selected(each) or each.part == self._near) for each in self.pieces
        )
        return [one for each in every for one in each]

    def hovered(self) -> Handle | None:
        return handle_under(self.handles(), self.desk.pointer.place) if self.desk.spot else None

    def update(self, dt: float) -> None:
        """The handles of what the mouse is in stay while it crosses the rim to reach them."""
        if self.grip:
            return
        if hovered := self.hovered():
            self._near = replace(hovered.part, point=None)
            return
        spot = self.desk.spot
        wider = [replace(each, radius=each.radius + self.desk.camera.distance / 30) for each in self.pieces]
        self._near = replace(part, point=None) if spot and (part := over(wider, spot)) else None

    def press(self, pointer: Pointer) -> bool:
        if not (spot := self.desk.spot):
            return False
        if not (held := self.hovered()) and max(map(abs, spot)) > HALF_M:
            self.desk.refuse(self.words("ground_too_far"))
            return False
        self.grip = Grip(self.level, spot, held)
        return True

    def drag(self, pointer: Pointer) -> None:
        if not ((grip := self.grip) and (spot := self.desk.spot) and pointer.dragged):
            return
        if not grip.handle:
            self._planned = self.drawn(grip, spot)
        elif grip.handle.role != "delete":
            self._planned = self.handled(grip.level, grip.handle, grip.start, spot)

    def release(self, pointer: Pointer) -> None:
        desk, grip, planned = self.desk, self.grip, self._planned
        self.cancel()
        if not grip or grip.level is not self.level:  # a key has deleted or changed something meanwhile
            return
        if not grip.handle:
            self.finish(grip, planned)
        elif grip.handle.role != "delete":
            desk.edit(planned or self.level)
            desk.ui.host.cue(self.cue if planned else "move")
            if not planned and grip.handle.role == "move":  # its panel would cover the cave after every drag
                desk.selected = grip.handle.part
            elif grip.handle.role == "bend":
                desk.selected = replace(grip.handle.part, point=None)
        elif self.hovered() == grip.handle:
            desk.selected, self._near = grip.handle.part, None
            Handling(desk).delete()

    def finish(self, grip: Grip, planned: Level | None) -> None:
        if (after := planned or self.drawn(grip, None)) == self.level:
            self.desk.refuse(self.words("level_full"))
        else:
            self.desk.edit(after)
            self.desk.selected = None
            self.desk.ui.host.cue(self.cue)

    def cancel(self) -> bool:
        grip, self.grip, self._planned = self.grip, None, None
        return grip is not None

    def leave(self) -> None:
        self.cancel()

    def set_width(self, metres: float) -> None:
        self.width = clamp(metres, *self.limits)

    def wheel(self, notches: int, pointer: Pointer) -> bool:
        if pointer.ctrl:
            self.set_width(self.width + notches)
        return pointer.ctrl

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut("mouse:left", self.words(f"ground_hint_{self.name}")),
            Shortcut("bracketleft+bracketright", self.words("ground_size")),
            Shortcut("bracketleft", do=lambda: self.set_width(self.width - 1), repeats=True),
            Shortcut("bracketright", do=lambda: self.set_width(self.width + 1), repeats=True),
        ]

    def panel(self, gui: Gui, box: Box) -> None:
        with scroll(gui, self.name, box) as rows:
            track = labelled(gui, rows.next(), self.words("ground_width"))
            slider(gui, track, "width", self.width, *self.limits, self.set_width, step=1, unit="m")
            self.options(gui, rows)
            paragraph(gui, rows, self.words(f"ground_help_{self.name}"))

    def options(self, gui: Gui, rows: Rows) -> None:
        """What else its panel has."""

    def foreseen(self, spot: Point) -> Level:
        """What a click there would make."""
        return self.drawn(Grip(self.level, spot, None), None)

    def changes(self) -> list[Piece]:
        """What is about to be new or different."""
        spot, after = self.desk.spot, self._planned
        if not after and spot and not self.hovered() and not (self.grip and self.grip.handle):
            after = self.foreseen(spot)
        return [each for each in model.parts(after) if each.radius and each not in self.hollows] if after else []

    def overlay(self, gui: Gui) -> None:
        canvas, desk, changes = gui.canvas, self.desk, self.changes()
        for piece in changes:
            color = self.color if piece.part.kind == self.kind else theme.CREAM
            draw_rim(canvas, desk, piece, color if self.grip else theme.mixed(color, theme.WHITE, 0.5))
        if not self._planned:
            hovered = self.hovered()
            for piece in filter(self.is_selected, self.hollows):
                draw_rim(canvas, desk, piece, theme.GOLD)
            if hovered and (owner := model.piece(self.level, replace(hovered.part, point=None))):
                draw_rim(canvas, desk, owner, theme.CORAL if hovered.role == "delete" else theme.WHITE)
            for each in self.handles():
                chosen = desk.selected is not None and desk.selected.kind == self.kind
                chosen = chosen and desk.selected in (each.part, replace(each.part, point=None))
                draw_handle(canvas, each, lit=each == hovered, chosen=chosen)
        elif self.grip and (held := self.grip.handle):
            draw_handle(canvas, replace(held, place=desk.pointer.place), lit=True, chosen=True)

    def status(self) -> tuple[str, bool] | None:
        if self._planned:
            piece = next((each for each in self.changes() if each.part.kind == self.kind), None)
            return self.measured(piece) if piece else None
        hovered = self.hovered()
        return (self.words(f"ground_handle_{hovered.role}"), True) if hovered else None

    def measured(self, piece: Piece) -> tuple[str, bool]:
        return self.words("ground_across", metres=self.words.figure(2 * piece.radius)), True


class _Round(Carving):
    def handles_of(self, piece: Piece, *, active: bool) -> list[Handle]:
        desk, part = self.desk, piece.part
        found = handle(desk, "move", part, piece.at)
        if active:
            right, beyond = (to_world(piece.at, desk.camera.yaw, at) for at in ((-piece.radius, 0), (0, piece.radius)))
            found += handle(desk, "resize", part, right, piece.at) + handle(desk, "delete", part, beyond, piece.at)
        return found

    def radius_for(self, grip: Grip, to: Point | None) -> float:
        return round(math.dist(grip.start, to) * 2) / 2 if to else self.width / 2


class Rooms(_Round):
    name, sign, kind = "rooms", "cave", "room"
    limits, usual_width = (2 * ROOM_M[0], 2 * ROOM_M[1]), 26
    joined = True

    def drawn(self, grip: Grip, to: Point | None) -> Level:
        return model.carve_room(grip.level, snapped(grip.level, grip.start), self.radius_for(grip, to), self.joined)

    def options(self, gui: Gui, rows: Rows) -> None:
        toggle(gui, rows.next(), self.words("ground_joined"), self.joined, self._join, key="joined")

    def _join(self, joined: bool) -> None:
        self.joined = joined


class Pools(_Round):
    name, sign, kind = "pools", "drop", "pool"
    limits, usual_width = (2 * POOL_M[0], 2 * POOL_M[1]), 14
    color, cue = _WATER, "flood"

    def drawn(self, grip: Grip, to: Point | None) -> Level:
        return model.add_pool(grip.level, snapped(grip.level, grip.start), self.radius_for(grip, to))

    def options(self, gui: Gui, rows: Rows) -> None:
        water_slider(self.desk, gui, rows)
