from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from ecs_village.sim.audit import problems
from ecs_village.sim.gear.bag import outfit, put_in_bag, take_item
from tests.item_machine import ItemMachine


def test_no_sequence_of_operations_loses_or_doubles_an_item(content):
    run_state_machine_as_test(lambda: ItemMachine(content), settings=settings(max_examples=20, stateful_step_count=30))


def test_the_audit_sees_a_lost_item_and_a_doubled_one(game):
    lost, doubled = (outfit(game.world, game.player, "base:dagger") for _ in range(2))
    take_item(game.world, game.player, lost.serial)
    put_in_bag(game.world, game.player, doubled)
    assert problems(game.world) == [
        "there should be 1 of item 1, and there are 0",
        "there should be 1 of item 2, and there are 2",
    ]
