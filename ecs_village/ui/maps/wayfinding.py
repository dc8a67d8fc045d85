"""The part of the HUD that shows the way."""

import math
from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.sim.areas import Transported
from ecs_village.sim.exploring import LandmarkFound, found, landmarks
from ecs_village.sim.goals import Goal, Marker
from ecs_village.sim.goods import GoodsGained
from ecs_village.sim.work import Working
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.hud import draw_clock
from ecs_village.ui.maps import minimap, tracker
from ecs_village.ui.maps.bearings import Bearings
from ecs_village.ui.maps.cave_plan import parchment_of
from ecs_village.ui.maps.compass import draw_compass
from ecs_village.ui.maps.full_map import MapScreen
from ecs_village.ui.maps.markers import draw_markers
from ecs_village.ui.maps.pins import LOOKS
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Screen
from ecs_village.view.frame import Mark

_CORNER = 2 * minimap.RADIUS + 44
"""The width that the minimap takes."""
_COMPASS_M = 350.0
_ON_THE_COMPASS = ("unfound", "mount", "mouth", "exit", "chest")


def notice_lane(canvas: Canvas) -> Box:
    """Under the stock bar and the compass, and between the tracker and the minimap."""
    left = tracker.LEFT + tracker.WIDTH + 12
    return Box(left, tracker.TOP, canvas.width - _CORNER - 8 - left, canvas.height)


class Wayfinding:
    def __init__(self, screen: Screen, play: Play) -> None:
        self._screen, self._ui, self._play = screen, screen.ui, play
        self.bearings = Bearings(screen.ui, play)
        self._tracker = tracker.Tracker(screen)
        self._minimap = minimap.Minimap(screen.ui.assets, screen.ui.words, play, self.bearings)
        self._pinned: object = None
        parchment_of(screen.ui.assets, play)  # asked for early, since it is painted on a thread

    def open_map(self) -> None:
        self._ui.open(MapScreen(self._ui, self._play, self.bearings, parchment_of(self._ui.assets, self._play)))

    def notice(self, events: Sequence[Event]) -> None:
        world, player, words = self._play.world, self._play.player, self._ui.words
        for event in events:
            if isinstance(event, GoodsGained) and event.player == player:
                self.bearings.hurry()
            elif isinstance(event, Transported) and event.body == player:
                self.bearings.start_again()
                self.update(0.0)
            elif isinstance(event, LandmarkFound) and event.player == player:
                counts = {"count": len(found(world, player)), "total": len(landmarks(world))}
                text = words("viewpoint_found" if event.viewpoint else "landmark_found", name=event.name, **counts)
                self._ui.notices.post(text)

    def update(self, dt: float) -> None:
        if (pinned := (self._play.world.revision(Goal), self._play.world.revision(Marker))) != self._pinned:
            self._pinned = pinned
            self.bearings.hurry()
        if self.bearings.update(dt):
            self._tracker.show(self.bearings.objectives)
        self._tracker.update(dt)

    def chevrons(self) -> list[Mark]:
        bearings = self.bearings
        return bearings.way.chevrons(bearings.here, LOOKS[bearings.way_look][1]) if bearings.way else []

    def draw(self, canvas: Canvas, stock: Box, *, duelling: bool) -> None:
        """In a duel the cards and markers make way for the foe."""
        play, words, bearings = self._play, self._ui.words, self.bearings
        signposts = [bearings.signpost(each) for each in bearings.objectives[: tracker.MOST]]
        here, yaw, aims = bearings.here, play.camera.yaw, [pin for pin in signposts if pin]
        corner = Box(canvas.width - _CORNER, 0, _CORNER, _CORNER + 26)
        if not duelling:
            cards = self._tracker.draw(canvas, here, yaw, signposts)
            if not play.world.find(play.player, Working):
                draw_markers(canvas, words, play, aims, (cards, corner), self._screen.age_s)
        near = [
            pin for pin in bearings.places if pin.look in _ON_THE_COMPASS and math.dist(pin.place, here) < _COMPASS_M
        ]
        draw_compass(canvas, words, (stock.right + 12, corner.x - 8), here, yaw, near, aims)
        self.draw_minimap(canvas)

    def draw_minimap(self, canvas: Canvas) -> None:
        x = canvas.width - minimap.RADIUS - 24
        self._minimap.draw(canvas, x, minimap.RADIUS + 22)
        draw_clock(canvas, self._ui.words, self._play, x, 2 * minimap.RADIUS + 54)
