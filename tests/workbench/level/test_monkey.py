"""Whatever is clicked, dragged and pressed, nothing breaks, and undoing all of it gives the first level again."""

import os
import random

import pytest

from tests.workbench.level.level_seat import new_level, put, use

_KEYS = ("r", "shift+r", "ctrl+d", "ctrl+d", "delete", "ctrl+z", "ctrl+y", "up", "left", "f", "bracketright", "enter")
_WAYS_OUT = ("Close", "Levels", "Play", "Save")
_SEEDS, _ROUNDS = range(int(os.environ.get("MONKEYS", "1"))), int(os.environ.get("MONKEY_ROUNDS", "1"))


def _is_live(spot):
    return (spot.takes_focus or spot.release) and spot.holds((spot.box.middle_x, spot.box.middle_y))


def _act(bench, editor, dice):
    def in_view():
        return dice.gauss(680, 90), dice.gauss(330, 110)

    gui, roll = getattr(bench.top, "gui", None), dice.random()
    widgets = [key for key, spot in gui.spots.items() if _is_live(spot)] if gui else []
    widgets = [key for key in widgets if key not in _WAYS_OUT and not key.startswith("tool_")]
    if bench.top is not editor and (roll < 0.2 or not widgets):
        bench.press("escape")
    elif bench.top is not editor or roll < 0.25:
        box = gui.spots[dice.choice(widgets)].box
        start = box.x + box.width * dice.random(), box.middle_y
        bench.drag(start, *[(start[0] + dice.uniform(-90, 90), start[1])] * (dice.random() < 0.3), steps=1)
        if gui.typing and bench.top is editor:
            bench.type(dice.choice(("0", "7", "-3", "1e9", "nan", "wo", ": #", " ")))
            bench.press("enter")
    elif roll < 0.4 and (rows := [key for key in widgets if key.startswith("placed ")]):
        box = gui.spots[dice.choice(rows)].box
        bench.click_at((box.middle_x, box.middle_y))
    elif roll < 0.8:
        path = [in_view() for _ in range(dice.randint(1, 3))]
        bench.drag(*path, holding=dice.choice(((), (), ("ctrl",), ("shift",))), steps=1)
    elif roll < 0.85:
        bench.click_at(in_view(), button="right")
    else:
        bench.press(dice.choice(_KEYS))


@pytest.mark.parametrize("seed", _SEEDS)
@pytest.mark.parametrize("sort", ["cave", "valley"])
def test_undoing_whatever_a_monkey_did_restores_the_start(bench, sort, seed):
    editor, dice = new_level(bench, sort), random.Random(seed)
    start = editor.level
    put(bench, "chest", (editor.middle[0] + 3, editor.middle[1] + 3))
    for _ in range(_ROUNDS):
        for tool in dice.sample(list(editor.tools), len(editor.tools)):
            use(bench, tool)
            for _ in range(dice.randint(2, 4)):
                _act(bench, editor, dice)
            while bench.top is not editor:
                bench.press("escape")
    steps, end = 0, editor.level
    while editor.history.can_undo:  # with no frames between, each of which would build the level anew
        steps += 1
        editor.undo()
    bench.wait(0.4)
    assert steps > 3
    assert (editor.level, editor.preview.errors) == (start, ())
    for _ in range(steps):
        editor.redo()
    assert editor.level == end
