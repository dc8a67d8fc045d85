from unittest.mock import patch

import pytest

from ecs_village.sim.goods import Inventory
from ecs_village.ui.bag.screen import BagScreen
from ecs_village.ui.dialog import Dialog
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.text import Words
from tests.quests import hamlet
from tests.sandbox import Sandbox
from tools.monkey.checks import Fault
from tools.monkey.sitting import Sitting


@pytest.fixture
def sitting(loaded, shared_assets):
    """In a hamlet, which costs less than a valley."""

    def start(seed):
        game = Sandbox.flat(loaded.content, scenery=[("pine", 4, 4)])
        hamlet(game)
        return Sitting(loaded, shared_assets, seed, game=game.game)

    return start


def test_a_short_run_gets_about_and_finds_nothing(sitting):
    (run := sitting(1)).run(500)
    assert len(run.reached.screens) >= 8
    assert len(run.reached.commands) >= 6


def test_a_seed_decides_the_run(sitting):
    first, again, other = (sitting(seed).run(60) for seed in (2, 2, 3))
    assert first == again != other


def test_it_finds_a_screen_with_no_way_back(sitting):
    def stuck(screen, _action):
        if not isinstance(screen.ui.top, BagScreen):
            screen.ui.open(BagScreen(screen.ui, screen.play))

    with (
        patch.object(RidingScreen, "handle", stuck),
        patch.object(BagScreen, "close"),
        pytest.raises(Fault, match="no way back from BagScreen"),
    ):
        sitting(1).run(500)


def test_it_finds_a_gap_left_in_a_text(sitting):
    unfilled = Words.__call__
    with (
        patch.object(Words, "__call__", lambda words, key, **_: unfilled(words, key)),
        pytest.raises(Fault, match="unfilled"),
    ):
        sitting(1).run(100)


def test_it_finds_a_cursor_on_nothing(sitting):
    astray = property(lambda _: 9, lambda *_: None)
    with patch.object(Dialog, "row", astray, create=True), pytest.raises(Fault, match="focus"):
        sitting(1).run(500)


def test_it_finds_goods_from_nowhere(sitting):
    run = sitting(1)
    world = run.game.world
    world.add(world.create(), Inventory({"base:wood": 5}))
    with pytest.raises(Fault, match="base:wood"):
        run.run(100)
