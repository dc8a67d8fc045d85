"""Chasing: running a mount down, and getting off it again."""

from ecs_village.bot.hands import SPRINT_EFFORT, Doing, Hands
from ecs_village.bot.pilot import pursue
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.mounts.catching import Catch, Dismount
from ecs_village.sim.mounts.mount import is_mounted

_SPRINT_FROM_M = 20.0
_LONGEST_APPROACH_S = 240.0
_LONGEST_SPRINT_S = 60.0


def dismount(hands: Hands) -> Doing:
    """Does nothing on foot."""
    if is_mounted(hands.world, hands.player):
        hands.stand()
        yield from hands.send(Dismount(hands.player))
        yield from hands.wait(0.5)
    return True


def catch(hands: Hands, mount: Entity) -> Doing:
    """Cruises up to it, then sprints for as long as a person could."""
    world, leap = hands.world, Catch(hands.player, mount)

    def near() -> bool:
        return not world.exists(mount) or hands.metres_to(place_of(world, mount)) < _SPRINT_FROM_M

    if not (yield from pursue(hands, mount, near, _LONGEST_APPROACH_S)):
        return False
    yield from dismount(hands)
    yield from pursue(hands, mount, lambda: leap.check(world) is None, _LONGEST_SPRINT_S, SPRINT_EFFORT)
    return (yield from hands.send(leap))
