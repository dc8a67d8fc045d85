import math

import numpy as np
import pytest

from ecs_village.bot.hands import Hands
from ecs_village.bot.pilot import pursue, ride_to
from ecs_village.sim.bodies import place_of, start_walk
from ecs_village.sim.riding.rider import Bumped, Jumped
from tests.botting import carry_out
from tests.sandbox import Sandbox


@pytest.fixture
def hands(game):
    return Hands(game.world, game.player)


def pen(game):
    """Open to the north, so that the way south leads out backwards."""
    for x in (-4, 0, 4):
        game.put("fence", (x, 4))
    for x in (-6, 6):
        for z in (2, -2):
            game.put("fence", (x, z), math.pi / 2)


def test_it_rides_out_of_a_pen_without_hitting_it(game, hands):
    pen(game)
    assert carry_out(game, hands, ride_to(hands, (0, 30)), most_s=15)
    assert hands.metres_to((0, 30)) < 2.5
    assert not game.seen(Bumped)


def test_it_finds_another_way_when_one_is_closed_in_front_of_it(game, hands):
    doing = ride_to(hands, (0, 30))
    next(doing)
    pen(game)
    assert carry_out(game, hands, doing, most_s=30)
    assert hands.metres_to((0, 30)) < 2.5


def test_it_gives_up_at_once_on_a_place_beyond_water(content):
    game = Sandbox.flat(content, height=lambda x, z: np.where(abs(z - 20) < 6, -3.0, 2.0))
    hands = Hands(game.world, game.player)
    assert not carry_out(game, hands, ride_to(hands, (0, 50)), most_s=1)


def test_it_catches_up_with_someone_who_is_walking_away(game, hands):
    walker = game.spawn("rider", (20, -20))
    start_walk(game.world, walker, (100, 60), 3.0)
    close = lambda: hands.metres_to(place_of(game.world, walker)) < 2  # noqa: E731
    assert carry_out(game, hands, pursue(hands, walker, close, 30), most_s=20)
    assert hands.metres_to((20, -20)) > 10


def test_it_waits_while_the_one_on_the_pedals_rests(game, hands):
    hands.pedalled, doing = 0.0, ride_to(hands, (0, -30))
    for _ in range(450):
        next(doing)
        game.step(*hands.commands())
    assert hands.place == (0, 0) and not game.seen(Jumped)
    hands.pedalled = 0.75
    assert carry_out(game, hands, doing, most_s=10)
