"""Objectives: what each feature would have a player do next. The tracker, the maps and the bot all read them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of
from ecs_village.sim.world import Command, Reason, World, add_hook

Sort = Literal["marker", "cave", "ride", "lesson", "quest", "goal", "rank"]
_ORDER: tuple[Sort, ...] = ("marker", "cave", "ride", "lesson", "quest", "goal", "rank")


@dataclass(frozen=True, slots=True)
class Objective:
    sort: Sort
    title: Reason
    line: Reason
    """How it stands, such as "3 of 5 found"."""
    share: float | None = None
    place: Point | None = None
    """Where to head for now."""
    others: tuple[Point, ...] = ()
    """Later or other places, for the maps."""
    way: tuple[Point, ...] = ()
    """A route to `place`, where the way matters."""
    target: Entity | None = None
    """What is there, if it is an entity. It may be moving."""
    command: Command | None = None
    """What to do on getting there, if riding over it is not enough."""
    action: str | None = None
    """The name of an action whose button is shown with the line."""
    timed: bool = False
    """A clock is running on it."""


Guide = Callable[[World, Entity], Iterable[Objective]]
_GUIDES: list[Guide] = []
_OF_THE_PLACE: tuple[Sort, ...] = ("marker", "cave")
"""These are in the player's own area. All others are in the open air."""


def guides(guide: Guide) -> Guide:
    """It is asked a few times a second, and must change nothing."""
    return add_hook(_GUIDES, guide)


def objectives(world: World, player: Entity) -> list[Objective]:
    """The most pressing first. From underground, the way to anything in the open air is the way out."""
    every = [each for guide in _GUIDES for each in guide(world, player)]
    if below := world.find(area_of(world, player), Underground):
        every = [each if each.sort in _OF_THE_PLACE else _by_the_way_out(each, below) for each in every]
    return sorted(every, key=lambda each: _ORDER.index(each.sort))


def _by_the_way_out(objective: Objective, below: Underground) -> Objective:
    if objective.place is None:
        return objective
    return replace(objective, place=below.way_out, others=(), way=(), target=None, command=None, action=None)
