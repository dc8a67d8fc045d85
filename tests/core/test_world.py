from dataclasses import dataclass

import pytest

from ecs_village.core.randomness import Generators
from ecs_village.core.world import EntityWorld


@dataclass(slots=True)
class Bell:
    note: str = ""


def test_two_worlds_keep_their_own_entities():
    first, second = EntityWorld(1), EntityWorld(1)
    a, b = first.create(Bell("first")), second.create(Bell("second"))
    assert a == b
    assert (first.get(a, Bell).note, second.get(b, Bell).note) == ("first", "second")


def test_queries_come_in_id_order_whatever_the_history():
    world = EntityWorld(1)
    entities = [world.create() for _ in range(200)]
    for entity in entities[::-37]:
        world.add(entity, Bell())
    assert [entity for entity, _ in world.each(Bell)] == sorted(entities[::-37])


def test_a_dead_id_is_never_used_again_and_takes_no_component():
    world = EntityWorld(1)
    dead = world.create(Bell())
    world.delete(dead)
    assert world.create() != dead
    assert world.each(Bell) == []
    with pytest.raises(KeyError):
        world.add(dead, Bell())


def test_timers_come_due_once_in_order_of_tick_and_entity():
    world = EntityWorld(1)
    a, b, c, moved, removed, deleted = (world.create(Bell()) for _ in range(6))
    for entity, tick in ((c, 2), (b, 3), (a, 3), (a, 3), (moved, 1), (moved, 9), (removed, 1), (deleted, 1)):
        world.wake(entity, Bell, tick)
    world.remove(removed, Bell)
    world.delete(deleted)
    world.tick = 5
    assert [entity for entity, _ in world.due(Bell)] == [c, a, b]
    assert list(world.due(Bell)) == []
    world.tick = 9
    assert [entity for entity, _ in world.due(Bell)] == [moved]


def test_one_stream_of_luck_does_not_disturb_another():
    quiet, busy = Generators(-5), Generators(-5)
    busy["weather"].random(100)
    assert quiet["loot"].random() == busy["loot"].random() != Generators(5)["loot"].random()
