"""The pinned goal: a panel that says what is missing, and a marker on where to find it."""

import math

from ecs_village.core.geometry import Point, heading_to
from ecs_village.sim.buildings.catalogue import buildable_block, check_start
from ecs_village.sim.goals import Errand, Goal, next_errand
from ecs_village.sim.goods import shortfall, stock
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Position
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.directions import distance_words
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Screen
from ecs_village.ui.widgets import Hint, draw_hint, draw_meter
from ecs_village.view.lens import pixel_of

_REFRESH_S = 0.5


class GoalPanel:
    def __init__(self, screen: Screen, play: Play) -> None:
        self._screen, self._play = screen, play
        self._errand: Errand | None = None
        self._stamp: object = None

    @property
    def place(self) -> Point | None:
        return self._errand.place if self._errand else None

    def update(self) -> None:
        """Searching the whole valley is left for when something has changed, or half a second has passed."""
        world, player = self._play.world, self._play.player
        goal = world.find(player, Goal)
        stamp = goal and (goal, stock(world, player), int(self._screen.age_s / _REFRESH_S))
        if stamp != self._stamp:
            self._stamp, self._errand = stamp, next_errand(world, player, goal.thing) if goal else None

    def draw(self, canvas: Canvas, *, with_marker: bool) -> None:
        world, player, words = self._play.world, self._play.player, self._screen.ui.words
        goal = world.find(player, Goal)
        block = buildable_block(world.content, goal.thing) if goal else None
        if not goal or not block:
            return
        at, errand = world.get(player, Position), self._errand
        if with_marker and self.place:
            self._draw_marker(canvas, at, self.place)
        box = Box(20, 74, 320, 90)
        canvas.panel(box, theme.PANEL, 12)
        canvas.text(words("goal", thing=goal.thing), 36, 96, 20, theme.GOLD, bold=True, width=288)
        if errand:
            cost = block.cost[errand.good]
            line = words("goal_have", have=cost - errand.count, cost=cost, good=errand.good)
            if errand.place:
                line = words(
                    "goal_next", have=line, distance=distance_words(words, math.dist((at.x, at.z), errand.place))
                )
                turn = self._play.camera.yaw - heading_to((at.x, at.z), errand.place)
                canvas.sign("arrow", box.right - 27, 123, 20, theme.GOLD, turn)
            canvas.text(line, 36, 123, theme.SMALL + 1, theme.CREAM, width=264)
        elif reason := check_start(world, player, goal.thing):
            canvas.text(words.reason(reason), 36, 123, theme.SMALL + 1, theme.CREAM, width=288)
        else:
            draw_hint(self._screen, canvas, Hint((Action.BUILD,), words("goal_ready")), 36, 124, theme.SMALL + 1)
        missing = sum(shortfall(world, player, block.cost).values())
        draw_meter(canvas, Box(36, 144, 288, 9), 1 - missing / max(1, sum(block.cost.values())))

    def _draw_marker(self, canvas: Canvas, at: Position, place: Point) -> None:
        y = ground_at(self._play.world.get(at.area, Terrain), *place) + 2.6
        pixel = pixel_of(self._play.camera.view, canvas.size, (place[0], y, place[1]))
        distance = math.dist((at.x, at.z), place)
        if pixel and distance > 5:
            x, y = pixel[0] / canvas.scale, pixel[1] / canvas.scale + 4 * math.sin(self._screen.age_s * 3)
            label = distance_words(self._screen.ui.words, distance)
            box = around(x, y - 32, canvas.measure(label, theme.SMALL, True) + 18, 26)
            if Box(0, 0, canvas.width, canvas.height).grown(-60).holds((x, y)):
                canvas.sign("diamond", x, y, 32, theme.INK)
                canvas.sign("diamond", x, y, 25, theme.GOLD)
                canvas.panel(box, theme.PANEL, 13)
                canvas.text(label, x, box.middle_y, theme.SMALL, theme.CREAM, bold=True, align="centre")
