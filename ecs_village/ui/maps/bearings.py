"""Bearings: what there is to do and where things are, looked up a few times a second for all that shows it."""

from ecs_village.core.geometry import Point
from ecs_village.sim.areas import is_underground
from ecs_village.sim.bodies import Body, place_of
from ecs_village.sim.mounts.mount import free_mounts
from ecs_village.sim.objectives import Objective, objectives
from ecs_village.sim.things import Position
from ecs_village.ui.maps.detours import Detour
from ecs_village.ui.maps.pins import Pin, flags, in_the_cave, mouths, sights, traders
from ecs_village.ui.maps.tracker import MOST
from ecs_village.ui.maps.ways import Way
from ecs_village.ui.play import Play
from ecs_village.ui.progress.guidance import shown
from ecs_village.ui.screen import Interface

_REFRESH_S = 0.25
_MOUNTS_M = 160.0
_LEADS_M, _LEADS_BELOW_M = 35.0, 14.0
_SHOWN_BELOW = ("marker", "cave", "ride")
"""What waits in the open air is left off the tracker in a cave."""


class Bearings:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self.objectives: list[Objective] = []
        self.places: list[Pin] = []
        """Landmarks, caves, flags and the free mounts nearby; underground, what the cave holds."""
        self.way: Way | None = None
        """Of the first objective that leads anywhere."""
        self.way_look = ""
        self._points: tuple[Point, ...] = ()
        self._detour = Detour(play)
        self._due_s = 0.0

    @property
    def here(self) -> Point:
        at = self._play.world.get(self._play.player, Position)
        return at.x, at.z

    def hurry(self) -> None:
        self._due_s = 0.0

    def start_again(self) -> None:
        """For a player who is suddenly somewhere else."""
        self._detour = Detour(self._play)
        self.hurry()

    def update(self, dt: float) -> bool:
        """Returns whether it looked again."""
        self._due_s -= dt
        if self._due_s > 0:
            return False
        play, world = self._play, self._play.world
        self._due_s, self.objectives = _REFRESH_S, shown(self._ui, objectives(world, play.player))
        if is_underground(world, play.player):
            self.objectives = [each for each in self.objectives if each.sort in _SHOWN_BELOW]
        mounts = free_mounts(world, world.get(play.player, Position).area, self.here, _MOUNTS_M)
        self.places = [*sights(play), *flags(play), *(Pin("mount", place_of(world, each)) for each in mounts)]
        self.places += mouths(play) + traders(play) + in_the_cave(play)
        leading = next((each for each in self.objectives if each.place or each.way), None)
        if leading:
            index = self.objectives.index(leading)
            leading = self.objectives[index] = self._detour.round_water(leading)
        points, self.way_look = (leading.way, leading.sort) if leading else ((), "")
        if points != self._points:
            self._points, self.way = points, Way(points) if len(points) > 1 else None
        return True

    def place_of(self, objective: Objective) -> Point | None:
        """A target that is there to be chased is followed from frame to frame."""
        world, target = self._play.world, objective.target
        if objective.place and target and world.find(target, Body):
            now = place_of(world, target)
            if abs(now[0] - objective.place[0]) + abs(now[1] - objective.place[1]) < 12:
                return now
        return objective.place

    def signpost(self, objective: Objective) -> Pin | None:
        """Where to head for: a little further along its way, since the straight line may cross a lake."""
        if not (place := self.place_of(objective)):
            return None
        if self.way and objective.way == self._points and (goal_m := self.way.reached(place)) is not None:
            reached_m = self.way.reached(self.here)
            leads_m = _LEADS_BELOW_M if is_underground(self._play.world, self._play.player) else _LEADS_M
            if reached_m is not None and (beyond_m := goal_m - reached_m - leads_m) > 0:
                return Pin(objective.sort, self.way.ahead(self.here, leads_m) or place, beyond_m=beyond_m)
        return Pin(objective.sort, place)

    def aims(self) -> list[Pin]:
        """The places of the objectives that are tracked."""
        return [Pin(each.sort, place) for each in self.objectives[:MOST] if (place := self.place_of(each))]

    def others(self) -> list[Pin]:
        return [Pin(each.sort, place) for each in self.objectives[:MOST] for place in each.others]
