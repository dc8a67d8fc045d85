"""Objectives: what each feature would have a player do next. The tracker, the maps and the bot all read them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.world import Command, Reason, World

Sort = Literal["marker", "ride", "lesson", "quest", "goal", "rank"]
_ORDER: tuple[Sort, ...] = ("marker", "ride", "lesson", "quest", "goal", "rank")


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


Guide = Callable[[World, Entity], Iterable[Objective]]
_GUIDES: list[Guide] = []


def guides(guide: Guide) -> Guide:
    """It is asked a few times a second, and must change nothing."""
    _GUIDES.append(guide)
    _GUIDES.sort(key=lambda each: (each.__module__, each.__name__))
    return guide


def objectives(world: World, player: Entity) -> list[Objective]:
    """The most pressing first."""
    return sorted(
        (each for guide in _GUIDES for each in guide(world, player)), key=lambda each: _ORDER.index(each.sort)
    )
