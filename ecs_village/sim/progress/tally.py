"""The tally of all that has been done, which requirements read."""

from ecs_village.core.events import Event
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.economy.verbs import GoodsMade
from ecs_village.sim.goods import GoodsGained
from ecs_village.sim.ranking import Renown, renown_of
from ecs_village.sim.riding.rider import Busy, Controls, Rider
from ecs_village.sim.world import World

LOOK_EVERY = TICKS_PER_S // 5
"""Ticks between looks at how the riders are riding."""
_SPRINT_EFFORT, _STEERING, _MOVING = 1.1, 0.25, 0.5


def event_labels(kind: type[Event] = Event) -> set[str]:
    return {label for heir in kind.__subclasses__() for label in (heir.label(), *event_labels(heir))}


def tallied(world: World, key: str) -> int:
    renown = renown_of(world)
    return renown.tally.get(key, 0) if renown else 0


def note(renown: Renown, key: str, count: int = 1) -> None:
    renown.tally[key] = renown.tally.get(key, 0) + count


def count_events(world: World, renown: Renown, labels: frozenset[str]) -> None:
    known = world.derived(count_events, None, dict[type, str])  # working a label out is too slow for every event
    for event in world.events:
        if isinstance(event, GoodsMade) or (isinstance(event, GoodsGained) and event.afresh):
            note(renown, f"made {event.good}", event.count)
        if (label := known.get(type(event)) or known.setdefault(type(event), event.label())) in labels:
            # Villagers fell trees too, and their events then name them as the player.
            player = getattr(event, "player", None)
            if player is None or world.has(player, Rider):
                note(renown, label)


def count_riding(world: World, renown: Renown) -> None:
    for player, rider in world.each(Rider):
        controls, moving = world.get(player, Controls), abs(rider.speed) > _MOVING and not world.has(player, Busy)
        doing = {
            "steering": abs(controls.steer) > _STEERING,
            "sprinting": moving and rider.effort >= _SPRINT_EFFORT,
            "braking": controls.brake,
        }
        for how in (how for how, holds in doing.items() if holds):
            note(renown, f"riding {how}", LOOK_EVERY)
