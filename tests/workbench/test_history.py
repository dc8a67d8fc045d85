import random

from ecs_village.workbench.history import History


def test_undoing_everything_restores_the_start_and_redoing_it_the_end():
    for seed in range(200):
        chance, history = random.Random(seed), History(0)
        for _ in range(40):
            chance.choice([history.undo, history.redo, history.seal, lambda: None, lambda: None])()
            history.do(chance.randrange(4), chance.choice([None, "a", "b"]))
        end = history.now
        steps = 0
        while history.can_undo:
            before, steps = history.now, steps + 1
            history.undo()
            assert history.now != before
        assert (history.now, history.dirty) == (0, False)
        for _ in range(steps):
            history.redo()
        assert history.now == end


def test_saving_in_the_middle_of_a_drag_can_be_returned_to():
    history = History(0)
    history.do(1, "drag")
    history.mark_saved()
    history.do(2, "drag")
    assert history.dirty
    history.undo()
    assert (history.now, history.dirty) == (1, False)
    history.undo()
    assert history.dirty
