"""Delving: clearing a cave by the tracker's lead, and making use of what is found."""

from functools import partial

from ecs_village.bot.fighting import fight
from ecs_village.bot.following import follow
from ecs_village.bot.hands import Doing, Hands
from ecs_village.bot.pilot import ride_along, ride_to
from ecs_village.core.geometry import Point, to_world
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import Underground, area_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.cave import Cave, Entrance
from ecs_village.sim.caves.entrances import before
from ecs_village.sim.enemies.enemy import is_enemy
from ecs_village.sim.fighting.danger import gap_between
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.fighting.fighter import stamina_share
from ecs_village.sim.gear.appraisal import beats_worn
from ecs_village.sim.gear.bag import carried, has_room, worn
from ecs_village.sim.gear.commands import Equip, UseItem
from ecs_village.sim.gear.ground import loose_near
from ecs_village.sim.gear.items import slot_of
from ecs_village.sim.health import Fallen, Health, health_of
from ecs_village.sim.objectives import Objective, objectives

_TEMPTING_M = 80.0
"""It goes into a cave that is this near, if it has a weapon."""
_LOOT_M = 14.0
_MET_M = 7.0
_FIT = 0.75
_HURT = 0.5


def tempting_cave(hands: Hands) -> Entity | None:
    world = hands.world
    for mouth, entrance in world.each(Entrance) if "weapon" in worn(world, hands.player) else ():
        cave = world.find(entrance.area, Cave)
        near = area_of(world, mouth) == hands.at.area and hands.metres_to(place_of(world, mouth)) < _TEMPTING_M
        if near and not (cave and cave.cleared_at):
            return mouth
    return None


def attacker(hands: Hands) -> Entity | None:
    """An enemy that has just drawn blood, and is still at hand."""
    world = hands.world
    health, lock = world.find(hands.player, Health), world.find(hands.player, Lock)
    hurt = health and health.hurt_at is not None and world.tick - health.hurt_at < ticks(1.0)
    return lock.foe if hurt and lock and is_enemy(world, lock.foe) and not world.has(hands.player, Fallen) else None


def _pass_through(hands: Hands, front: Point, doorway: Point) -> Doing:
    area = hands.at.area

    def through() -> bool:
        return hands.at.area != area

    if (yield from ride_to(hands, front, 1.5, through)):
        yield from ride_along(hands, [doorway], through)
    return through()


def _lead(hands: Hands) -> Objective | None:
    return next((each for each in objectives(hands.world, hands.player) if each.sort == "cave"), None)


def _foe_at_hand(hands: Hands) -> Entity | None:
    world, lock = hands.world, hands.world.find(hands.player, Lock)
    met = lock and is_enemy(world, lock.foe) and gap_between(world, hands.player, lock.foe) < _MET_M
    return lock.foe if lock and met else None


def _gather_loot(hands: Hands) -> Doing:
    world, area = hands.world, hands.at.area
    for loose in loose_near(world, area, *hands.place, _LOOT_M) if has_room(world, hands.player) else ():

        def over(loose: Entity = loose) -> bool:
            return not world.exists(loose) or hands.at.area != area or _foe_at_hand(hands) is not None

        if not over() and (yield from ride_to(hands, place_of(world, loose), 2.0, over)):
            hands.stand()
            too_late = world.tick + ticks(1.5)
            while not over() and world.tick < too_late:
                yield
    return True


def _make_ready(hands: Hands) -> Doing:
    """Puts on what is better, drinks if it is hurt, and gets its breath back."""
    world, player = hands.world, hands.player
    for item in carried(world, player):
        if slot_of(world, item) and beats_worn(world, player, item):
            yield from hands.send(Equip(player, item.serial))
        elif not slot_of(world, item) and health_of(world, player) < _HURT:
            yield from hands.send(UseItem(player, item.serial))
    hands.stand()
    while min(health_of(world, player), stamina_share(world, player)) < _FIT and not _foe_at_hand(hands):
        yield
    return True


def _same_lead(hands: Hands, first: Objective) -> Objective | None:
    now = _lead(hands)
    return now if now and now.target == first.target and not _foe_at_hand(hands) else None


def delve(hands: Hands, mouth: Entity | None = None) -> Doing:
    """One step: in through the mouth, or to the next foe or chest, or out again."""
    world = hands.world
    if mouth:
        return (yield from _pass_through(hands, before(world, mouth), before(world, mouth, -1.5)))
    if foe := _foe_at_hand(hands):
        return (yield from fight(hands, foe))
    yield from _gather_loot(hands)
    yield from _make_ready(hands)
    lead, below = _lead(hands), world.find(hands.at.area, Underground)
    if below is None or lead is None or lead.place is None or _foe_at_hand(hands):
        return (yield from hands.wait(0.1))
    if lead.target is None:
        front, back = (to_world(below.way_out, below.heading, (0.0, metres)) for metres in (6.0, -1.5))
        return (yield from _pass_through(hands, front, back))
    if is_enemy(world, lead.target):
        return (yield from fight(hands, lead.target))
    yield from follow(hands, partial(_same_lead, hands, lead))
    hands.stand()
    return (yield from hands.wait(0.6))
