"""Leaving: lasting shortage brings a warning, and then a walk out of the village."""

from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.economy.market import village_of
from ecs_village.sim.heaps import spill
from ecs_village.sim.life.errands import send
from ecs_village.sim.life.friends import be_forgotten
from ecs_village.sim.life.mood import Mood, MoodBlock, shortages
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.plans.running import Running, on_plan_end
from ecs_village.sim.things import Identity, Thing, block_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Reason, World


@component
@dataclass(slots=True)
class Leaving:
    """Its timer is set when the walk ends, however that is."""


@dataclass(frozen=True, slots=True)
class ThinkingOfLeaving(Event):
    entity: Entity
    name: str
    village: Entity
    why: Reason


@dataclass(frozen=True, slots=True)
class VillagerLeaving(Event):
    entity: Entity
    name: str
    village: Entity
    why: Reason


def brood(world: World, who: Entity, mood: Mood) -> None:
    """An hour's thought of leaving."""
    rules, village = block_of(world, who, MoodBlock).leaving, village_of(world, who)
    short = shortages(world, who) if village and mood.happiness < rules.below else []
    if not short:
        mood.wretched_since, mood.warned = None, False
        return
    if mood.wretched_since is None:
        mood.wretched_since = world.tick
    overdue = world.tick - mood.wretched_since - ticks(rules.warns_after)
    if overdue >= 0 and not mood.warned:
        mood.warned = True
        world.emit(ThinkingOfLeaving(who, world.get(who, Villager).name, village, short[0][0]))
    elif overdue >= ticks(rules.goes_after):
        leave(world, who, short[0][0])


def leave(world: World, who: Entity, why: Reason) -> None:
    """Their goods and tools stay in the village."""
    village, address = village_of(world, who), (Thing.__name__, world.get(who, Identity).thing, "mood", "leaving")
    send(world, who, block_of(world, who, MoodBlock).leaving, address, village)
    spill(world, who)
    world.add(who, Leaving())
    world.emit(VillagerLeaving(who, world.get(who, Villager).name, village, why))


@on_plan_end
def _walked_away(world: World, who: Entity, running: Running, why: Reason | None) -> None:
    if world.find(who, Leaving):
        world.wake(who, Leaving, world.tick)


def see_off(world: World, who: Entity) -> None:
    be_forgotten(world, who)
    remove_thing(world, who)
