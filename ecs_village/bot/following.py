"""Following the game's own guidance, as the tracker shows it."""

import math
from collections.abc import Callable

from ecs_village.bot.building import build
from ecs_village.bot.chasing import catch, dismount
from ecs_village.bot.fighting import fight
from ecs_village.bot.gathering import keep_working
from ecs_village.bot.hands import Doing, Hands
from ecs_village.bot.keeping import somewhere
from ecs_village.bot.pilot import ride_to
from ecs_village.core.geometry import Point
from ecs_village.core.ticks import ticks
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.enemies.enemy import is_enemy
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.objectives import Objective
from ecs_village.sim.prompts import prompt_for
from ecs_village.sim.world import Command

_LOOK_EVERY_S = 0.7
_MOVED_M = 3.0
_LINGER_S = 1.5
_NEARNESS_M = (1.2, 3.5, 6.5, 12.0)
"""Tried in turn, since what is pointed at may be solid."""

Look = Callable[[], Objective | None]
"""Gives an objective as it stands now, or None once it is over."""


def _do(hands: Hands, command: Command) -> Doing:
    return (yield from hands.send(command)) and (yield from keep_working(hands))


def _head_for(hands: Hands, objective: Objective, place: Point, look: Look) -> Doing:
    """Until its command can be given, or it points somewhere else. Failing that, it does what the prompt says."""
    world, command = hands.world, objective.command
    look_at, changed = world.tick + ticks(_LOOK_EVERY_S), False

    def over() -> bool:
        nonlocal look_at, changed
        if world.tick >= look_at:
            look_at, now = world.tick + ticks(_LOOK_EVERY_S), look()
            moved_m = _MOVED_M + hands.metres_to(place) / 4 if now and now.line == objective.line else 0.1
            changed = not (now and now.place and now.command == command) or math.dist(now.place, place) > moved_m
        return changed or (command is not None and command.check(world) is None)

    for within in _NEARNESS_M:
        if (yield from ride_to(hands, place, within, over)):
            break
    else:
        return False
    look_at, too_late = world.tick, world.tick + ticks(_LINGER_S)
    while not over():
        hands.stand()
        if command:
            yield from dismount(hands)
        if world.tick > too_late:
            if (now := look()) is None or now.place != place:
                return True
            yield from dismount(hands)
            prompt = prompt_for(world, hands.player)
            return bool(prompt and prompt.command and (yield from _do(hands, prompt.command)))
        yield
    return True


def is_actionable(objective: Objective) -> bool:
    return bool(objective.place or objective.command)


def follow(hands: Hands, look: Look) -> Doing:
    """Until something has been built, caught or done for it, or it is over."""
    world = hands.world
    while now := look():
        if isinstance(now.command, StartPlacing):
            project = next(somewhere(hands, now.command.thing), None)
            return project is not None and (yield from build(hands, *project))
        if now.target and world.find(now.target, Mount):
            return (yield from catch(hands, now.target))
        if now.target and is_enemy(world, now.target):
            return (yield from fight(hands, now.target))
        if now.command and now.command.check(world) is None:
            return (yield from _do(hands, now.command))
        if not (now.place and (yield from _head_for(hands, now, now.place, look))):
            return False
        yield
    return True
