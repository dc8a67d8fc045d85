"""When an enemy picks a fight, and when it lets one go."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import heading_to
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import area_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.enemies.defeat import is_just_awake
from ecs_village.sim.enemies.dens import DenBlock, den_of
from ecs_village.sim.enemies.wards import ward_over
from ecs_village.sim.fighting.danger import gap_between, is_foe
from ecs_village.sim.fighting.fighter import Fighter
from ecs_village.sim.health import Health
from ecs_village.sim.minds.sparring import SeesFoe
from ecs_village.sim.minds.thinking import Thinking
from ecs_village.sim.plans.going import face
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.riding.rider import Footwork
from ecs_village.sim.things import Length, block_of
from ecs_village.sim.workouts.ride import TodaysRide
from ecs_village.sim.world import World

_GRUDGE_S = 6.0


@dataclass(frozen=True, slots=True)
class Noticed(Event):
    entity: Entity
    foe: Entity


def _spares(world: World, enemy: Entity, foe: Entity) -> bool:
    if is_just_awake(world, foe):
        return True
    if (den := den_of(world, enemy)) is None:
        return False
    if world.tick < ticks(block_of(world, den, DenBlock).spares_for) or world.has(foe, TodaysRide):
        return True
    return ward_over(world, area_of(world, foe), place_of(world, foe)) is not None


class SeesPrey(SeesFoe):
    """As `sees_foe`, except that it overlooks a player who has just woken.

    One that came out of a den also overlooks a new player, one on today's ride, and one within a `ward`.
    """

    key = "sees_prey"

    def _minds(self, world: World, actor: Entity, foe: Entity) -> bool:
        return not _spares(world, actor, foe)


class Notice(Verb):
    """Turns to a foe, and lets them know it."""

    key, short = "notice", "who"

    who: Name

    def run(self, act: Act) -> Outcome:
        world, actor, foe = act.world, act.actor, act[self.who]
        face(world, actor, heading_to(place_of(world, actor), place_of(world, foe)))
        if den_of(world, actor):
            world.get(actor, Thinking).haunt = place_of(world, actor)
        world.emit(Noticed(actor, foe))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)


class Lost(Condition):
    """They are no longer a foe, or have got away. Nobody who is squared up to it, or has just hurt it, has."""

    key, short = "lost", "who"

    who: Name
    """The variable that holds them."""
    beyond: Length = 26.0
    """Metres between them."""
    strayed: Length = 32.0
    """Metres from its haunt."""

    def holds(self, act: Act) -> bool:
        world, actor, foe = act.world, act.actor, act.find(self.who) or 0
        if (
            not (world.has(actor, Fighter) and is_foe(world, actor, foe))
            or gap_between(world, actor, foe) > self.beyond
        ):
            return True
        health, thinking = world.find(actor, Health), world.find(actor, Thinking)
        if world.has(foe, Footwork) or (health and health.hurt_at and world.tick - health.hurt_at < ticks(_GRUDGE_S)):
            return False
        strayed = thinking is not None and math.dist(place_of(world, actor), thinking.haunt) > self.strayed
        return strayed or _spares(world, actor, foe)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)
