import math
from dataclasses import replace

import numpy as np
import pytest

from ecs_village.sim.weather import Conditions, Weather
from ecs_village.view.weather import Lightning

pytestmark = pytest.mark.gl

CLOUDLESS, OVERCAST = Conditions(clouds=0, wind=0), Conditions(clouds=1, wind=0)
SKYWARD = {"eye": (0, 3, -10), "target": (0, 14, -30)}


def change(first, second):
    return abs(first.pixels - second.pixels).mean()


def test_fog_hides_a_far_tower_and_not_a_near_one(stage):
    view = {"eye": (55, 4, -30), "target": (0, 4, -30), "fixed": (stage.batch("tower", (40, 1, -36), (-55, 1, -25)),)}
    clear, foggy = (stage.shoot(**view, weather=replace(CLOUDLESS, fog=fog)) for fog in (0, 1))
    near, far = clear.where(40, 5, -36), clear.where(-55, 6, -25)
    assert clear.red[near] and clear.red[far]
    assert foggy.red[near]
    assert abs(foggy.pixels[far] - foggy.color(-55, 6, -35)).max() < 10


def test_a_lamp_has_a_halo_in_fog(stage):
    view = {"eye": (0, 3, -15), "target": (0, 3, -30), "hour": 0, "weather": Conditions(fog=1)}
    dark, lit = stage.shoot(**view), stage.shoot(**view, fixed=(stage.batch("lantern", (0, 1, -30)),))
    assert lit.color(0.5, 3.6, -27)[0] > dark.color(0.5, 3.6, -27)[0] + 20


def test_snow_whitens_a_roof_and_the_ground_but_not_a_wall_or_a_trail(stage):
    view = {"eye": (0, 20, -8), "target": (0, 6, -30), "fixed": (stage.batch("tower", (0, 1, -30)),)}
    view |= {"terrain": stage.land(trail_x=8.0), "weather": replace(OVERCAST, lying_snow=1)}
    shot = stage.shoot(**view)
    assert shot.color(0, 11, -30).min() > 170
    assert shot.color(-8, 1, -30).min() > 170
    assert shot.red[shot.where(0, 6, -28.5)]
    assert np.mean([shot.brightness(8, 1, z) for z in range(-40, -25)]) < shot.brightness(-8, 1, -30) - 25


def test_snow_spreads_in_patches(stage):
    shots = [stage.shoot(weather=replace(OVERCAST, lying_snow=lying)) for lying in (0, 0.5, 1)]
    none, some, full = ((shot.pixels[40:, :, 2] > 180).mean() for shot in shots)
    assert none == 0
    assert 0.1 < some < 0.8 < full


def test_cloud_softens_shadows_and_then_removes_them(stage):
    def shadow(clouds):
        view = {"weather": replace(CLOUDLESS, clouds=clouds), "hour": 9}
        bare, shaded = stage.shoot(**view), stage.shoot(**view, fixed=(stage.batch("tower", (0, 1, -30)),))
        return bare.brightness(-4, 1, -32) - shaded.brightness(-4, 1, -32)

    assert shadow(0) > shadow(0.7) + 10 > 11
    assert abs(shadow(1)) < 1


def test_shadows_of_clouds_drift_over_the_land_on_fine_presets(stage):
    seen = [
        stage.shoot(weather=Conditions(wind=0), wind_travel=(metres, 0), size=(48, 32)).brightness(0, 1, -30)
        for metres in range(0, 700, 35)
    ]
    assert (max(seen) - min(seen) > 15) == (stage.renderer.quality != "low")
    assert np.median(seen) > max(seen) - 5


def test_an_overcast_sky_has_no_blue_or_stars_and_is_not_flat(stage):
    assert stage.shoot(**SKYWARD, weather=CLOUDLESS).blue.mean() > 0.3
    grey = stage.shoot(**SKYWARD, weather=OVERCAST)
    assert not grey.blue.any()
    assert grey.pixels[:80].mean(axis=2).std(axis=1).mean() > 6
    starry, starless = (stage.shoot(**SKYWARD, hour=0, weather=each).pixels[..., 0] for each in (CLOUDLESS, OVERCAST))
    assert starry.max() > 140 > starless.max()


def test_clouds_drift_with_the_air_and_do_not_jump_when_the_wind_changes(stage):
    still = stage.shoot(**SKYWARD, weather=OVERCAST, seconds=900.0)
    assert change(still, stage.shoot(**SKYWARD, weather=replace(OVERCAST, wind=1), seconds=900.0)) < 0.1
    step, far = (stage.shoot(**SKYWARD, weather=OVERCAST, wind_travel=(metres, 0)) for metres in (0.2, 150))
    assert change(still, step) < 1 < 5 < change(still, far)


def test_a_gale_bends_foliage_the_way_that_it_blows(stage):
    def middle(wind, heading):
        weather = replace(CLOUDLESS, wind=wind, wind_heading=heading)
        shots = [
            stage.shoot((0, 6, -20), scenery=stage.shrubs((0, 1, -30)), weather=weather, seconds=seconds)
            for seconds in (0, 0.7, 1.4, 2.1)
        ]
        return np.mean([shot.blue[30:].nonzero()[1].mean() for shot in shots])

    assert middle(1, -math.pi / 2) + 1 < middle(0, 0) < middle(1, math.pi / 2) - 1


def test_wet_ground_is_darker_and_only_trails_hold_puddles(stage):
    view = {"eye": (0, 6, -12), "terrain": stage.land(trail_x=0.0)}
    dry, wet = (stage.shoot(**view, weather=replace(OVERCAST, wet=wet)) for wet in (0, 1))
    assert wet.brightness(-7, 1, -26) < dry.brightness(-7, 1, -26) - 8

    def puddles(shot, x):
        return sum(shot.color(x, 1, z)[2] > shot.color(x, 1, z)[0] for z in np.arange(-45, -19, 0.25))

    assert puddles(wet, 0) > puddles(dry, 0) == puddles(wet, 4) == 0


@pytest.mark.parametrize("falling", ["rain", "snow"])
def test_what_falls_moves_with_time_and_not_with_the_camera(stage, falling):
    def drops(eye_x, seconds):
        view = {"eye": (eye_x, 40, -10), "target": (eye_x, 50, -30), "seconds": seconds, "hour": 0}
        shot = stage.shoot(**view, weather=replace(CLOUDLESS, **{falling: 1})).pixels[..., 0]
        return shot > stage.shoot(**view, weather=CLOUDLESS).pixels[..., 0] + 20

    first = drops(0, 0)
    assert first.mean() > 0.005
    assert drops(0.002, 0)[first].mean() > 0.8
    assert drops(0, 0.5)[first].mean() < 0.5
    assert drops(1.5, 0)[first].mean() < 0.5


def test_a_bolt_shows_only_where_it_struck(stage):
    view = {"eye": (0, 3, -10), "target": (0, 6, -30), "hour": 0, "weather": OVERCAST}
    ahead, behind = (stage.shoot(**view, lightning=Lightning(heading, 400, 0.6)) for heading in (math.pi, 0))
    assert (ahead.pixels.min(axis=2) > 225).sum() > 20
    assert behind.pixels.min(axis=2).max() < 225
    assert behind.pixels.mean() > stage.shoot(**view).pixels.mean() + 10


def test_a_hill_shades_the_land_behind_it_at_dawn_on_fine_presets(stage):
    heights = stage.terrain.heights.copy()
    heights[:30, 52:] = 40
    view = {"eye": (-10, 9, -22), "target": (-10, 1, -30), "hour": 6.6, "weather": CLOUDLESS}
    level, hilly = stage.shoot(**view), stage.shoot(**view, terrain=replace(stage.terrain, heights=heights))
    assert (level.brightness(-10, 1, -30) > hilly.brightness(-10, 1, -30) + 10) == (stage.renderer.quality != "low")


def test_every_weather_draws_without_error_and_looks_unlike_the_others(stage, content):
    def shot(weather):
        falling = {"wet": float(weather.rain > 0), "lying_snow": float(weather.snow > 0)}
        now = Conditions(weather.clouds, weather.fog, weather.rain, weather.snow, weather.wind, **falling)
        return stage.shoot((0, 4, -30), (0, 4, 0), weather=now, size=(96, 64))

    first = stage.renderer.quality
    for quality in [first, "medium"] if first == "high" else [first]:
        stage.renderer.set_quality(quality)
        shots = [shot(weather) for weather in content.all(Weather).values()]
        assert min(change(one, other) for index, one in enumerate(shots) for other in shots[:index]) > 5


def test_a_creature_keeps_a_shade_under_it_when_the_sun_is_hidden(stage):
    view = {"eye": (0, 9, -24), "target": (0, 1, -30), "weather": Conditions(clouds=1.0)}
    bones = np.eye(3, 4, dtype=np.float32)[None]
    thing, creature = (
        stage.shoot(**view, moving=[stage.batch("tower", (0, 1, -30), scale=(0.1, 0.4, 0.1), pose=pose)], bones=bones)
        for pose in (-1, 0)
    )
    assert creature.brightness(0.5, 1, -29.7) < 0.9 * thing.brightness(0.5, 1, -29.7)
    assert creature.brightness(4, 1, -30) == thing.brightness(4, 1, -30)
