"""Placing: the camera goes overhead, and a ghost of the building moves and turns."""

import math
from typing import Self

from ecs_village.core.easing import ease
from ecs_village.core.geometry import Point, Shape, clamp, to_world
from ecs_village.sim.buildings.catalogue import BuildableBlock, Placing, needs_village
from ecs_village.sim.buildings.commands import CancelPlacing, Place, StartPlacing
from ecs_village.sim.buildings.placement import RANGE_M, floor_height
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.villages import VillageBlock, limits_in
from ecs_village.sim.world import Reason
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes, Context
from ecs_village.ui.canvas import Canvas, around
from ecs_village.ui.first_spot import first_spot
from ecs_village.ui.menus import pause_menu
from ecs_village.ui.motion import shake
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar
from ecs_village.view.camera import FURTHEST_M
from ecs_village.view.frame import Ghost, Mark
from ecs_village.view.lens import ground_under
from ecs_village.view.render_system import Pointers

_TURN = math.radians(15)
_GRID_M = 0.25
_SNAP_M = 0.6
_EDGE = 0.06
"""The share of the window, at each side, in which the mouse scrolls the view."""
_RECHECK_TICKS = 6
_MOST_LIMITS = 6
_GOOD, _BAD, _LIMITS = (0.85, 1.0, 0.8), (1.0, 0.2, 0.15), theme.GOLD[:3]


class PlacingScreen(Screen):
    """Open for exactly as long as the player has a Placing component, so it also resumes from a save."""

    context = Context.PLACING
    room = 960, 540

    def __init__(self, ui: Interface, play: Play) -> None:
        super().__init__(ui)
        self._play = play
        self.again = self._again
        play.last_built = self._thing_id = play.world.get(play.player, Placing).thing
        self._thing = ui.content.get(Thing, self._thing_id)
        self.heading = round((play.camera.yaw + math.pi) / _TURN) * _TURN  # its door faces the player
        self._free = first_spot(play, self._thing_id, self.heading)
        self.reason: Reason | None = None
        self._checked: object = None
        self._moving_s = 0.0
        self._last_in_row: Point | None = None
        self._joint: Point | None = None
        self._refused_s = -math.inf
        self._mouse: Point | None = None
        """The pixel that the ghost stays under, while the mouse is what moves it."""
        village, reach = self._thing.block(VillageBlock), self._thing.outline((0, 0), 0).reach
        play.camera.overhead = self._free
        play.camera.overhead_distance = min(FURTHEST_M, 1.8 * village.limits) if village else 22 + 3 * reach
        self._check()

    @property
    def place(self) -> Point:
        if self._joint and math.dist(self._joint, self._free) < _SNAP_M:
            return self._joint
        return round(self._free[0] / _GRID_M) * _GRID_M, round(self._free[1] / _GRID_M) * _GRID_M

    def _again(self) -> "PlacingScreen | None":
        camera = self._play.camera
        self._view, camera.overhead = (camera.overhead, camera.overhead_distance), None
        return PlacingScreen(self.ui, self._play) if self._play.world.has(self._play.player, Placing) else None

    def take_place_of(self, before: Self) -> None:
        super().take_place_of(before)
        self._free, self.heading = before._free, before.heading
        self._play.camera.overhead, self._play.camera.overhead_distance = before._view
        self._check()

    def handle(self, action: Action) -> None:
        play, cue = self._play, self.ui.host.cue
        match action:
            case Action.TURN_LEFT | Action.TURN_RIGHT:
                self.heading += _TURN if action == Action.TURN_LEFT else -_TURN
                cue("turn")
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                play.camera.zoom(1 if action == Action.ZOOM_IN else -1)
            case Action.CONFIRM if not any(isinstance(command, Place) for command in play.outbox):
                command = Place(play.player, *self.place, self.heading)
                if command.check(play.world):
                    cue("denied")
                    self._refused_s = self.age_s
                else:
                    play.send(command)
                    self._carry_on()
            case Action.BACK:
                cue("back")
                play.send(CancelPlacing(play.player))
            case Action.PAUSE:
                self.ui.open(pause_menu(self.ui, play))

    def _carry_on(self) -> None:
        """For things laid in rows: the next one is offered at the end of the last, away from the player."""
        play, block = self._play, self._thing.block(BuildableBlock)
        if block and block.in_rows and self._thing.footprint:
            play.send(StartPlacing(play.player, self._thing_id))
            at, last = play.world.get(play.player, Position), self._last_in_row
            ends = [to_world(self.place, self.heading, (side * self._thing.footprint[0], 0)) for side in (-1, 1)]
            self._last_in_row, self._mouse = self.place, None
            self._free = self._joint = max(ends, key=lambda end: math.dist(end, last or (at.x, at.z)))

    def point(self, pixel: Point) -> None:
        self._mouse = pixel
        self._follow_mouse()

    def _follow_mouse(self) -> None:
        world = self._play.world
        terrain = world.get(world.get(self._play.player, Position).area, Terrain)
        if self._mouse and (ground := ground_under(self._play.camera.view, self.ui.size, self._mouse, terrain)):
            self._move_to(ground)

    def _move_to(self, place: Point) -> None:
        at = self._play.world.get(self._play.player, Position)
        share = min(1.0, (RANGE_M + 2) / max(1e-6, math.dist(place, (at.x, at.z))))
        self._free = at.x + (place[0] - at.x) * share, at.z + (place[1] - at.z) * share

    def update(self, dt: float, axes: Axes) -> None:
        camera, placing = self._play.camera, self._play.world.find(self._play.player, Placing)
        if placing is None:
            camera.overhead, self._play.pointers = None, Pointers()
            self.close()
            return
        camera.swing(*axes.look)
        self._moving_s = self._moving_s + dt if any(axes.move) else 0.0
        if self._moving_s:
            step = dt * clamp(3 + self._moving_s * 14, 0, 14)  # a tap nudges, and holding speeds up
            self._move_to(to_world(self._free, camera.yaw, (-axes.move[0] * step, axes.move[1] * step)))
            self._mouse = None
        if self._mouse is None:
            camera.overhead = self._free
        elif self.ui.top is self:
            focus = camera.overhead or self._free
            if not all(_EDGE < at / side < 1 - _EDGE for at, side in zip(self._mouse, self.ui.size, strict=True)):
                share = ease(dt, 1.0)
                camera.overhead = (
                    focus[0] + (self._free[0] - focus[0]) * share,
                    focus[1] + (self._free[1] - focus[1]) * share,
                )
            self._follow_mouse()
        self._check()

    def _check(self) -> None:
        world, player = self._play.world, self._play.player
        stamp = self.place, self.heading, world.tick // _RECHECK_TICKS
        if stamp == self._checked:
            return
        self._checked, self.reason = stamp, Place(player, *self.place, self.heading).check(world)
        area, thing, color = world.get(player, Position).area, self._thing, _BAD if self.reason else _GOOD
        outline = thing.outline(self.place, self.heading)
        marks = [Mark(outline, color, 0.16, 0.25)]
        if doorstep := thing.doorstep(self.place, self.heading):
            marks.append(Mark(Shape(*doorstep, radius=0.5), color, 0.12, 0.6))
        if village := thing.block(VillageBlock):
            marks.append(Mark(Shape(*self.place, radius=village.limits), color, 0.6))
        nearest = sorted((limits for _, limits in limits_in(world, area)), key=lambda each: each.distance(*self.place))
        marks += [Mark(limits, _LIMITS, 0.6, 0.06 if needs_village(thing) else 0) for limits in nearest[:_MOST_LIMITS]]
        at = world.get(player, Position)
        if math.dist(self.place, (at.x, at.z)) > RANGE_M - 9:
            marks.append(Mark(Shape(at.x, at.z, radius=RANGE_M), theme.WHITE[:3], 0.3))
        terrain = world.get(area, Terrain)
        position = outline.x, max(floor_height(terrain, outline), terrain.water_level), outline.z
        self._play.pointers = Pointers(None, Ghost(thing.model, position, self.heading, not self.reason), marks)

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        text = words("good_spot_for_good" if self._thing.block(VillageBlock) else "good_spot", thing=self._thing_id)
        text = words.reason(self.reason) if self.reason else text
        aside = shake(self.age_s - self._refused_s, 12) * canvas.motion
        width = min(canvas.measure(text, theme.ROW_TEXT, True), canvas.width - 200)
        box = around(canvas.width / 2 + aside, canvas.height - 104, width + 76, 48)
        canvas.panel(box.grown(2), theme.SHADOW, 26)
        canvas.panel(box, theme.RED if self.reason else theme.CREAM, 24)
        sign, color = ("cross", theme.WHITE) if self.reason else ("tick", theme.GREEN_INK)
        canvas.sign(sign, box.x + 30, box.middle_y, 20, color)
        ink = theme.WHITE if self.reason else theme.INK
        canvas.text(text, box.x + 52, box.middle_y, theme.ROW_TEXT, ink, bold=True, width=width + 1)
        hints = (
            Hint((Action.CONFIRM,), words("place")),
            Hint((Action.FORWARD, Action.LEFT, Action.BRAKE, Action.RIGHT), words("do_move")),
            Hint((Action.TURN_LEFT, Action.TURN_RIGHT), words("do_turn")),
            Hint((Action.ZOOM_IN, Action.ZOOM_OUT), words("do_zoom")),
            Hint((Action.BACK,), words("done" if self._last_in_row else "cancel")),
        )
        draw_hint_bar(self, canvas, hints, canvas.width / 2, canvas.height - 66)
