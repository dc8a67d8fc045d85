"""Givers: who asks, and where a rider finds them."""

import math
from collections.abc import Collection

from ecs_village.core.geometry import Point
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.economy.market import people_of
from ecs_village.sim.homes import home_of
from ecs_village.sim.life.leaving import Leaving
from ecs_village.sim.plans.going import setting_out_from
from ecs_village.sim.posing import Pose
from ecs_village.sim.quests.templates import luck
from ecs_village.sim.things import Position, definition, outline_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import World

TALK_M = 7.0
_MOST_ASKED = 12


def is_staying(world: World, who: Entity) -> bool:
    return world.has(who, Villager) and not world.has(who, Leaving)


def some_people(world: World, village: Entity, but_not: Collection[Entity] = ()) -> list[Entity]:
    """A handful at random, so that a town costs no more to look through than a hamlet."""
    people = people_of(world, village)
    drawn = (people[index] for index in luck(world).permutation(len(people))[:_MOST_ASKED].tolist())
    return [who for who in drawn if is_staying(world, who) and who not in but_not]


def is_indoors(world: World, who: Entity) -> bool:
    pose = world.find(who, Pose)
    return pose is not None and pose.indoors


def _door_of(world: World, thing: Entity) -> Point:
    at = world.get(thing, Position)
    return definition(world, thing).doorstep((at.x, at.z), at.heading) or (at.x, at.z)


def meeting_place(world: World, who: Entity) -> Point:
    """Where they are, or the way in to whatever they are in."""
    if not world.has(who, Villager):
        return _door_of(world, who)
    return setting_out_from(world, who)


def metres_to(world: World, player: Entity, who: Entity) -> float:
    """To the nearest place where they can be spoken to. A knock at their home finds someone who is indoors anywhere."""
    if not world.exists(who) or world.get(who, Position).area != world.get(player, Position).area:
        return math.inf
    place = place_of(world, player)
    metres = min(math.dist(place, meeting_place(world, who)), _gap_m(world, who, place))
    home = home_of(world, who) if is_indoors(world, who) else None
    return min(metres, outline_of(world, home).distance(*place)) if home else metres


def _gap_m(world: World, who: Entity, place: Point) -> float:
    if world.has(who, Villager):
        return math.dist(place, place_of(world, who))
    return outline_of(world, who).distance(*place)
