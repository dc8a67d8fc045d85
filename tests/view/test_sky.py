import math
from dataclasses import astuple, fields, replace

import numpy as np
import pytest

from ecs_village.sim.weather import Conditions
from ecs_village.view.sky import sky_at
from ecs_village.view.tints import scenery_tint
from ecs_village.view.weather import Lightning

STORM = Conditions(clouds=1, fog=0.3, rain=1, wind=1)
WEATHERS = [Conditions(), Conditions(clouds=0.7), Conditions(fog=1), Conditions(clouds=0.9, snow=1), STORM]


def at(hour, day=0):
    return sky_at(day + hour / 24)


def test_the_sun_rises_in_the_east_passes_south_and_sets_in_the_west():
    assert at(6).sun_dir == pytest.approx((1, 0, 0), abs=1e-6)
    assert at(19).sun_dir == pytest.approx((-1, 0, 0), abs=1e-6)
    _, up, south = at(12.5).sun_dir
    assert up > 0.7
    assert south > 0.3
    assert at(1).sun_dir[1] < 0 < at(1).moon_dir[1]


def assert_smooth(skies):
    for name in {field.name for field in fields(skies[0])} - {"light_dir"}:
        assert abs(np.diff([getattr(sky, name) for sky in skies], axis=0)).max() < 0.06, name
    cast = [np.multiply(sky.light_dir, max(sky.light_color)) for sky in skies]
    assert abs(np.diff(cast, axis=0)).max() < 0.06


@pytest.mark.parametrize("weather", WEATHERS)
def test_nothing_jumps_from_one_moment_to_the_next(weather):
    assert_smooth([sky_at(days, weather) for days in np.linspace(0.5, 1.6, 3200)])


@pytest.mark.parametrize("hour", [0, 6.2, 12, 18.5])
def test_nothing_jumps_as_one_weather_turns_into_another(hour):
    blends = [np.linspace(astuple(WEATHERS[0]), astuple(weather), 200) for weather in WEATHERS[1:]]
    for blend in blends:
        assert_smooth([sky_at(hour / 24, Conditions(*numbers)) for numbers in blend])


def test_a_storm_hides_the_sun_and_lights_the_lamps_at_noon_yet_its_night_is_no_darker_than_a_clear_one():
    noon = sky_at(0.5, STORM)
    assert (noon.light_color, noon.lamp_level) == ((0, 0, 0), 1)
    assert sum(noon.ambient) < 0.5 * sum(sky_at(0.5, replace(STORM, rain=0)).ambient)
    assert sum(sky_at(0, STORM).ambient) >= sum(at(0).ambient)


def test_lightning_brightens_the_land_and_comes_from_where_it_struck():
    lit = sky_at(0, STORM, Lightning(math.pi / 2, 400, 1))
    assert sum(lit.ambient) > 2 * sum(sky_at(0, STORM).ambient)
    assert lit.flash_dir[0] > 0.9


def test_light_always_comes_from_well_above_the_horizon():
    for hour in range(24):
        assert at(hour).light_dir[1] > 0.25
        assert math.hypot(*at(hour).light_dir) == pytest.approx(1)


def test_lamps_are_lit_from_dusk_to_dawn_and_stars_show_only_at_night():
    assert [at(hour).lamp_level for hour in (12, 19, 0, 5)] == [0, 1, 1, 1]
    assert 0 < at(18.3).lamp_level < 1
    assert (at(18).stars, at(23).stars) == (0, 1)


def test_dusk_is_warm_and_night_is_blue():
    red, _, blue = at(18.4).light_color
    assert red > 3 * blue
    red, _, blue = at(0).light_color
    assert blue > 2 * red


def test_the_moon_waxes_and_wanes_in_eight_days_and_always_gives_light():
    nights = [at(0, day) for day in range(9)]
    assert len({round(night.moon_phase, 3) for night in nights}) == 8
    assert nights[8].moon_phase == pytest.approx(nights[0].moon_phase)
    brightness = [sum(night.light_color) for night in nights]
    assert 0.6 * max(brightness) < min(brightness) < max(brightness)


def test_a_piece_of_scenery_has_the_same_tint_alone_as_among_others():
    tints = scenery_tint(np.arange(200))
    assert (scenery_tint(np.array([57])) == tints[57]).all()
    assert len(np.unique(tints, axis=0)) > 190
    assert 0.6 < tints.min() < tints.max() < 1.5
