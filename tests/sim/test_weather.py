import itertools
from collections import Counter
from dataclasses import astuple

import numpy as np
import pytest

from ecs_village.sim.weather import LightningStruck, Spell, Weather, WeatherChanged, begin_weather, conditions
from tests.sandbox import Sandbox


def now(game):
    return conditions(game.world, game.area)


def hold(game, weather, **options):
    begin_weather(game.world, game.area, f"base:{weather}", **options)
    game.world.timers[Spell].cancel(game.area)


def test_a_game_starts_clear_and_in_time_sees_every_weather_but_mostly_fair(game, content):
    assert game.world.get(game.area, Spell).weather == "base:clear"
    spent = Counter()
    for _ in range(400):
        ((_, ends_at),) = game.world.timers[Spell].pending()
        spent[game.world.get(game.area, Spell).weather] += ends_at - game.world.tick
        game.world.tick = ends_at - 1
        game.step()
    changes = [event.weather for event in game.seen(WeatherChanged)]
    assert set(changes) == set(content.all(Weather))
    assert all(after in content.get(Weather, before).next for before, after in itertools.pairwise(changes))
    assert spent["base:clear"] > spent.total() / 2


def test_weather_blends_without_a_jump_even_when_it_turns_in_mid_blend(game):
    trace = []
    for weather, seconds in (("storm", 15), ("snow", 100), ("fog", 10), ("rain", 45), ("clear", 50)):
        hold(game, weather)
        for _ in range(seconds * 30):
            game.step()
            trace.append(astuple(now(game)))
    assert np.abs(np.diff(trace, axis=0)).max() < 0.003
    assert np.ptp(trace, axis=0).min() > 0.3
    assert (now(game).rain, now(game).clouds) == (0, 0.3)


@pytest.mark.parametrize(("weather", "ground"), [("rain", "wet"), ("snow", "lying_snow")])
def test_the_ground_takes_time_to_follow_the_sky(game, weather, ground):
    hold(game, weather)
    game.run(120)
    assert getattr(now(game), ground) == 1
    hold(game, "clear")
    game.run(60)
    assert 0.3 < getattr(now(game), ground) < 1
    game.run(120)
    assert getattr(now(game), ground) == 0


def test_lightning_strikes_only_in_a_storm(game):
    hold(game, "storm", at_once=True)
    game.run(60)
    strikes = len(game.seen(LightningStruck))
    assert 3 <= strikes <= 12
    hold(game, "rain")
    game.run(60)
    assert len(game.seen(LightningStruck)) == strikes


def test_a_packs_weather_with_nothing_to_follow_goes_on(with_pack):
    game = Sandbox.flat(with_pack(weather="drizzle: {name: Drizzle, rain: 0.1, lasts: 2s, next: {clear: 0}}").content)
    begin_weather(game.world, game.area, "extra:drizzle", at_once=True)
    game.run(10)
    assert now(game).rain == pytest.approx(0.1)
