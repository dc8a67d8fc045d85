"""The invariants of a world. A report lists the broken ones as its `problems`."""

from collections import Counter
from collections.abc import Iterator

from ecs_village.sim.bodies import Body, place_of
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.caves.cave import cave_problems
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.daylight import TICKS_PER_DAY
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.economy.flags import Flag
from ecs_village.sim.economy.parties import Party, party_of
from ecs_village.sim.enemies.dens import Den
from ecs_village.sim.exploring import landmarks
from ecs_village.sim.fighting.fighter import Stance
from ecs_village.sim.gear.making import item_problems
from ecs_village.sim.goods import Held, Inventory, Ledger, in_existence
from ecs_village.sim.homes import Home, beds, residents
from ecs_village.sim.life.friends import Friends, closeness
from ecs_village.sim.life.mood import Mood
from ecs_village.sim.minds.thinking import Thinking
from ecs_village.sim.mounts.mount import Mount, Mounted
from ecs_village.sim.navigation.travel import is_under_way
from ecs_village.sim.obstacles import room_at
from ecs_village.sim.plans.claims import Claims
from ecs_village.sim.plans.running import Running
from ecs_village.sim.posing import Inside
from ecs_village.sim.progress.lessons import Learning
from ecs_village.sim.quests.offering import quest_problems
from ecs_village.sim.riding.rider import Busy, Rider
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Position, definition
from ecs_village.sim.work import Working
from ecs_village.sim.workouts.ride import TodaysRide
from ecs_village.sim.world import World


def problems(world: World) -> list[str]:
    return [
        *_goods(world),
        *item_problems(world),
        *_bodies(world),
        *_buildings(world),
        *_players(world),
        *_flags(world),
        *_plans(world),
        *_lives(world),
        *_rides(world),
        *quest_problems(world),
        *_lessons(world),
        *_saddles(world),
        *_fights(world),
        *_landmarks(world),
        *cave_problems(world),
    ]


def _goods(world: World) -> Iterator[str]:
    found, expected = in_existence(world), world.only(Ledger).balance
    for good in sorted({*found, *expected}):
        if found[good] != expected.get(good, 0):
            yield f"there should be {expected.get(good, 0)} of {good}, and there are {found[good]}"
    for holder, inventory in world.each(Inventory):
        yield from (f"entity {holder} holds {count} of {good}" for good, count in inventory.goods.items() if count < 0)


def _bodies(world: World) -> Iterator[str]:
    for body, _ in world.each(Body):
        if (inside := world.find(body, Inside)) and world.exists(inside.thing):
            continue
        x, z = place_of(world, body)
        thing = definition(world, body)
        if room_at(world, world.get(body, Position).area, x, z, thing.radius) < thing.radius / 2:
            yield f"{thing.name} (entity {body}) is inside a wall or on forbidden ground at {x:.1f}, {z:.1f}"


def _buildings(world: World) -> Iterator[str]:
    for building, _ in world.each(Building):
        at = world.get(building, Position)
        if at.y < world.get(at.area, Terrain).water_level:
            yield f"{definition(world, building).name} (entity {building}) stands in water at {at.x:.1f}, {at.z:.1f}"


def _plans(world: World) -> Iterator[str]:
    held: Counter[tuple[int, str]] = Counter()
    waking = {entity for kind in (Running, Chooser) for entity, _ in world.timers[kind].pending()}
    for actor, running in world.each(Running):
        for entity, key, count in running.claims:
            held[entity, key] += count
        if actor not in waking and not is_under_way(world, actor):
            yield f"{definition(world, actor).name} (entity {actor}) is stuck in a plan that nothing will wake"
    minded = {entity for entity, _ in world.timers[Thinking].pending()}
    for creature, _ in world.each(Thinking):
        if creature not in minded:
            yield f"{definition(world, creature).name} (entity {creature}) will never think again"
    for entity, party in world.each(Party):
        if not party.members or any(party_of(world, each) is not party for each in party.members):
            yield f"the party that is entity {entity} has lost track of its members"
    for who, _ in world.each(Chooser):
        if who not in waking and not world.find(who, Running):
            yield f"{definition(world, who).name} (entity {who}) will never choose again"
    for entity, claims in world.each(Claims):
        for key, count in claims.counts.items():
            if held[entity, key] != count:
                yield f'entity {entity} has the claim "{key}" {count} times, and plans hold {held[entity, key]}'


def _lives(world: World) -> Iterator[str]:
    for who, mood in world.each(Mood):
        if world.tick - max(mood.ate_at, mood.famine_at) > TICKS_PER_DAY:
            yield f"entity {who} went a whole day without food while the village had some"
    for home, _ in world.each(Home):
        if len(residents(world, home)) > beds(world, home):
            yield f"{definition(world, home).name} (entity {home}) has more residents than beds"
    for who, friends in world.each(Friends):
        for other, close in friends.closeness.items():
            if world.exists(other) and closeness(world, other, who) != close:
                yield f"the friendship of entities {who} and {other} is one-sided"


def _landmarks(world: World) -> Iterator[str]:
    for _, landmark in landmarks(world):
        if len(set(landmark.found_by)) < len(landmark.found_by):
            yield f"{landmark.name} was found twice by one player"


def _fights(world: World) -> Iterator[str]:
    for fighter, stance in world.each(Stance):
        if not stance.move and is_under_way(world, fighter):
            yield f'{definition(world, fighter).name} (entity {fighter}) walks in the stance "{stance.kind}"'
    kept = {entity for entity, _ in world.timers[Den].pending()}
    yield from (f"the den (entity {den}) will never open again" for den, _ in world.each(Den) if den not in kept)


def _saddles(world: World) -> Iterator[str]:
    riding = {(player, mounted.mount) for player, mounted in world.each(Mounted)}
    ridden = {(mount.rider, entity) for entity, mount in world.each(Mount) if mount.rider}
    for player, mount in sorted(riding ^ ridden):
        yield f"entities {player} and {mount} disagree about whether one rides the other"
    for player, mount in sorted(riding & ridden):
        if place_of(world, player) != place_of(world, mount) or world.has(player, Busy):
            yield f"entity {player} is not moving as one with its mount"


def _lessons(world: World) -> Iterator[str]:
    for player, learning in world.each(Learning):
        if len(set(learning.done)) < len(learning.done):
            yield f"entity {player} has finished a lesson twice"


def _rides(world: World) -> Iterator[str]:
    for entity, collectible in world.each(Collectible):
        ride = world.find(collectible.owner, TodaysRide)
        if world.find(collectible.owner, Rider) and not (ride and entity in ride.laid):
            yield f"{definition(world, entity).name} (entity {entity}) was left behind by a ride"


def _flags(world: World) -> Iterator[str]:
    watched = {entity for entity, _ in world.timers[Flag].pending()}
    yield from (f"the flag (entity {flag}) will never come down" for flag, _ in world.each(Flag) if flag not in watched)


def _players(world: World) -> Iterator[str]:
    for player, _ in world.each(Held):
        if not world.find(player, Placing):
            yield f"entity {player} holds goods for a building that it is not placing"
    for player, _ in world.each(Busy):
        if not (world.find(player, Placing) or world.find(player, Working)):
            yield f"entity {player} is stopped with nothing to do"
    for worker, working in world.each(Working):
        if not world.exists(working.target):
            yield f"entity {worker} works on something that is gone"
