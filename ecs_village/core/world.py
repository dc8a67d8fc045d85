"""The one wrapper round esper. It lets several worlds coexist and makes every order repeatable."""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import Annotated, Any, TypeVar

import esper

from ecs_village.core.events import Event
from ecs_village.core.randomness import Generators
from ecs_village.core.ticks import Tick, Timers

Entity = Annotated[int, "entity"]
"""Marked, so that the ids in a stranger's save can be found and checked."""

_C = TypeVar("_C")
_E = TypeVar("_E", bound=Event)

_names = itertools.count()
_abandoned: list[str] = []
_NOTHING: dict[type, Any] = {}


class EntityWorld:
    """Entities, their components and timers, the tick, the generators and this tick's events."""

    def __init__(self, seed: int) -> None:
        self.tick: Tick = 0
        self.next_entity: Entity = 1
        self.random = Generators(seed)
        self.timers: defaultdict[type, Timers] = defaultdict(Timers)
        self.events: list[Event] = []
        self._revisions: defaultdict[type, int] = defaultdict(int)
        self._counts: defaultdict[type, int] = defaultdict(int)
        self._watchers: defaultdict[type, list[set[Entity]]] = defaultdict(list)
        self._owned: defaultdict[Entity, list[tuple[type, set[Entity]]]] = defaultdict(list)
        self._derived: dict[object, tuple[object, Any]] = {}
        self._rows: dict[type, list[tuple[Entity, Any]]] = {}
        self._name = f"world {next(_names)}"
        self._enter()
        # Looking up a component is the commonest call in the game, and three calls cheaper in esper's own table.
        self._table: dict[Entity, dict[type, Any]] = esper._entities
        # A finaliser may run on any thread, so it only leaves a note for the next world to act on.
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def create(self, *components: object) -> Entity:
        entity = self.next_entity
        self.next_entity += 1
        self.restore(entity, components)
        return entity

    def restore(self, entity: Entity, components: Iterable[object]) -> None:
        """Creates an entity under the id that it was saved with."""
        self._enter()
        esper._entity_count = itertools.count(entity)  # esper has no public way to choose an id
        esper.create_entity()
        for component in components:
            self.add(entity, component)

    def delete(self, entity: Entity) -> None:
        for component in self.components(entity):
            self.remove(entity, type(component))
        esper.delete_entity(entity, immediate=True)

    def exists(self, entity: Entity) -> bool:
        return entity in self._table

    def entities(self) -> list[Entity]:
        self._enter()
        return sorted(esper.get_entities())

    def components(self, entity: Entity) -> tuple[Any, ...]:
        self._enter()
        return esper.components_for_entity(entity)

    def add(self, entity: Entity, component: _C) -> _C:
        self._counts[type(component)] += type(component) not in self._table[entity]  # raises if it is gone
        self._enter()
        esper.add_component(entity, component)
        self._touch(entity, type(component))
        return component

    def remove(self, entity: Entity, kind: type) -> None:
        """Takes a component and its timer away, if the entity has one."""
        if self.has(entity, kind):
            self._enter()
            esper.remove_component(entity, kind)
            self._counts[kind] -= 1
            self._touch(entity, kind)
            if kind in self.timers:
                self.timers[kind].cancel(entity)

    def get(self, entity: Entity, kind: type[_C]) -> _C:
        component: _C = self._table[entity][kind]
        return component

    def find(self, entity: Entity, kind: type[_C]) -> _C | None:
        """None if the entity lacks the component, or is gone."""
        return self._table.get(entity, _NOTHING).get(kind)

    def has(self, entity: Entity, kind: type) -> bool:
        return kind in self._table.get(entity, _NOTHING)

    def each(self, kind: type[_C]) -> list[tuple[Entity, _C]]:
        """Everything with a component, in id order. Adding and removing while looping over it is safe."""
        rows = self._rows.get(kind)
        if rows is None:
            self._enter()
            rows = self._rows[kind] = sorted(esper.get_component(kind), key=itemgetter(0))
        return rows

    def count(self, kind: type) -> int:
        return self._counts[kind]

    def only(self, kind: type[_C]) -> _C:
        """A component that the whole world shares."""
        ((_, component),) = self.each(kind)
        return component

    def revision(self, kind: type) -> int:
        """Changes whenever a component of this kind is added, replaced or removed."""
        return self._revisions[kind]

    def watch(self, kind: type, owner: Entity = 0) -> set[Entity]:
        """A set that gathers each entity whose component of this kind comes, goes or is replaced. Empty it yourself."""
        changed: set[Entity] = set()
        self._watchers[kind].append(changed)
        if owner:
            self._owned[owner].append((kind, changed))
        return changed

    def forget(self, entity: Entity) -> None:
        """Drops the watchers that it owns, and each derived value whose key is a tuple with it in."""
        for kind, changed in self._owned.pop(entity, ()):
            self._watchers[kind] = [each for each in self._watchers[kind] if each is not changed]
        for key in [key for key in self._derived if isinstance(key, tuple) and entity in key]:
            del self._derived[key]

    def _touch(self, entity: Entity, kind: type) -> None:
        self._revisions[kind] += 1
        self._rows.pop(kind, None)
        for changed in self._watchers.get(kind, ()):
            changed.add(entity)

    def derived(self, key: object, stamp: object, build: Callable[[], _C]) -> _C:
        """An unsaved value that follows from saved state alone, built again when `stamp` changes."""
        known = self._derived.get(key)
        if known is None or known[0] != stamp:
            known = self._derived[key] = (stamp, build())
        value: _C = known[1]
        return value

    def wake(self, entity: Entity, kind: type, at: Tick) -> None:
        """Sets or moves the timer of one of an entity's components."""
        self.timers[kind].set(entity, at)

    def due(self, kind: type[_C]) -> Iterable[tuple[Entity, _C]]:
        """Most systems ask in every tick, and mostly nothing is."""
        return self._waking(kind) if self.timers[kind].soonest <= self.tick else ()

    def _waking(self, kind: type[_C]) -> Iterator[tuple[Entity, _C]]:
        for entity in self.timers[kind].due(self.tick):
            yield entity, self.get(entity, kind)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def happened(self, kind: type[_E]) -> list[_E]:
        """The events of a kind so far in this tick."""
        return [event for event in self.events if isinstance(event, kind)] if self.events else []

    def install(self, systems: Iterable[esper.Processor]) -> None:
        self._enter()
        for order, system in enumerate(systems):
            esper.add_processor(system, priority=-order)

    def run_systems(self) -> None:
        self._enter()
        esper.process(self)
