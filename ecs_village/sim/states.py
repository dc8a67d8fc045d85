"""States: a field that is bare, green or ripe; a fire that is lit or out; a house that has been painted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from ecs_village.core.events import Event
from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Color, Fault, Prose, Schema, Seconds
from ecs_village.sim.things import ModelId, Thing, definition, on_spawn
from ecs_village.sim.world import System, World


class Phase(Schema):
    """One of a thing's `states`. It begins in the first."""

    name: Annotated[str, Prose()] = ""
    """What a player is told, such as "Ripening"."""
    model: ModelId | None = None
    """In place of the thing's own."""
    dye: Color | None = None
    """The colour of the model's parts that have `dye: 1`."""
    lasts: Seconds | None = None
    """How long until it changes to `next`."""
    next: Annotated[str, AfterValidator(str.lower)] | None = None
    """The state that follows by itself once it has lasted."""


@component
@dataclass(frozen=True, slots=True)
class State:
    name: str


@dataclass(frozen=True, slots=True)
class StateChanged(Event):
    entity: Entity
    name: str


def states_of(thing: Thing) -> dict[str, Phase]:
    return thing.table("states", Phase)


def state_faults(thing: Thing) -> Iterator[Fault]:
    states = states_of(thing)
    for name, phase in states.items():
        if phase.next and phase.next not in states:
            advice = suggestion(phase.next, states, or_list=True)
            yield Fault(("states", name, "next"), f'there is no state "{phase.next}"{advice}')
        if (phase.lasts is None) != (phase.next is None):
            yield Fault(("states", name), '"lasts" and "next" go together')


def phase_of(world: World, entity: Entity) -> Phase | None:
    state = world.find(entity, State)
    return states_of(definition(world, entity)).get(state.name) if state else None


def is_in_state(world: World, entity: Entity, names: tuple[str, ...]) -> bool:
    state = world.find(entity, State)
    return state is not None and state.name in names


def enter_state(world: World, entity: Entity, name: str) -> None:
    phase = states_of(definition(world, entity))[name]
    if world.find(entity, State):
        world.emit(StateChanged(entity, name))
    world.remove(entity, State)
    world.add(entity, State(name))
    if phase.lasts is not None and phase.next:
        world.wake(entity, State, world.tick + ticks(phase.lasts))


@on_spawn
def _enter_first_state(world: World, entity: Entity, thing: Thing) -> None:
    if states := states_of(thing):
        enter_state(world, entity, next(iter(states)))


def mend_states(world: World) -> None:
    for entity, state in world.each(State):
        states = states_of(definition(world, entity))
        phase, ends_at = states.get(state.name), world.timers[State].set_for(entity)
        if not states:
            world.remove(entity, State)
        elif phase is None:
            enter_state(world, entity, next(iter(states)))
        elif phase.lasts is not None:
            latest = world.tick + ticks(phase.lasts)
            world.wake(entity, State, min(ends_at or latest, latest))


class StateSystem(System):
    def process(self, world: World) -> None:
        for entity, _ in world.due(State):
            if (phase := phase_of(world, entity)) and phase.next:
                enter_state(world, entity, phase.next)
