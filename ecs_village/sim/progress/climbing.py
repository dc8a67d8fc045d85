"""Climbing: how each requirement stands, reaching the next rank, and the stars beyond the top."""

from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.daylight import Calendar
from ecs_village.sim.ranking import Rank, Renown, Requirement, ladder, next_rank, rank_of, renown_of
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Position
from ecs_village.sim.world import Reason, World


@dataclass(frozen=True, slots=True)
class RankReached(Event):
    player: Entity
    rank: str
    at: Position
    stars: int = 0
    """How many there now are, if it is a star that has been earned."""


@dataclass(frozen=True, slots=True)
class Standing:
    need: Requirement
    have: int
    """Never more than `count`."""
    count: int

    @property
    def more(self) -> int:
        return self.count - self.have

    @property
    def share(self) -> float:
        return self.have / self.count if self.count else 1.0

    def told(self, world: World) -> Reason:
        return self.need.told(world, self.have, self.count)


def standing(world: World, need: Requirement, since: int = 0) -> Standing:
    count = need.wanted(world)
    return Standing(need, max(0, min(count, need.have(world) - since)), count)


def standings(world: World) -> list[Standing]:
    """For the next rank, or at the top for the next star."""
    renown, rank = renown_of(world), rank_of(world)
    if above := next_rank(world):
        return [standing(world, need) for need in world.content.get(Rank, above).needs]
    return [standing(world, *pair) for pair in zip(rank.stars, renown.since, strict=False)] if rank and renown else []


def _start_a_star(world: World, renown: Renown) -> None:
    renown.since = [need.have(world) for need in world.content.get(Rank, renown.rank).stars]


def begin_at(world: World, rank_id: str | None) -> None:
    """None is the top."""
    if rank_id := rank_id or next(reversed(ladder(world.content)), None):
        _start_a_star(world, world.add(world.each(Calendar)[0][0], Renown(rank_id)))


def climb(world: World, renown: Renown) -> None:
    above, stars = next_rank(world), world.content.get(Rank, renown.rank).stars
    if len(renown.since) != len(stars):  # a pack has changed them
        _start_a_star(world, renown)
    if not (above or stars) or any(each.more for each in standings(world)):
        return
    renown.rank, renown.stars = (above, 0) if above else (renown.rank, renown.stars + 1)
    _start_a_star(world, renown)
    for player in players(world):
        at = world.get(player, Position)
        world.emit(RankReached(player, renown.rank, Position(at.area, at.x, at.y, at.z, at.heading), renown.stars))
