from dataclasses import fields, replace

import numpy as np
import pytest
from scipy import ndimage, signal

from ecs_village.art.wave_noise import WAVE_CELLS, WAVE_PX, cell_noise
from ecs_village.render import renderer
from ecs_village.sim.weather import Conditions
from ecs_village.view.sky import sky_at

pytestmark = pytest.mark.gl

ACROSS_THE_LAKE = {"eye": (0, 3, 34), "target": (0, 0, 0)}
FROM_ABOVE = {"eye": (0, 12, 44), "target": (0, 0, 44)}
CALM, GALE = Conditions(wind=0), Conditions(wind=1)


def open_lake(stage, bed="sand", depth=12):
    terrain = stage.land(ground=bed, bed=bed)
    return replace(terrain, heights=np.full_like(terrain.heights, -depth))


def detail(shot):
    """Brightness without its broad gradients."""
    grey = shot.pixels.mean(axis=-1)
    return grey - ndimage.gaussian_filter(grey, 3)


@pytest.mark.parametrize("level", [0, -40, 300])
def test_a_red_tower_is_mirrored_in_the_lake_at_any_level(stage, level):
    terrain = replace(stage.terrain, heights=stage.terrain.heights + level, water_level=level)
    view = {"eye": (0, level + 3, 34), "target": (0, level, 0), "terrain": terrain, "weather": CALM}
    bare, shot = stage.shoot(**view), stage.shoot(**view, fixed=(stage.batch("tower", (6, level + 1, -5)),))

    def redder(x, y):
        red, green, _ = shot.color(x, level + y, -3.5) - bare.color(x, level + y, -3.5)
        return red - green

    assert redder(6, -5) > 35
    assert abs(redder(-6, -5)) < 5
    assert abs(redder(6, -13)) < 5


def test_the_bed_shows_in_the_shallows_and_not_in_the_deep(stage):
    sand, clay = (stage.shoot((0, 40, 24), (0, 0, 15), terrain=stage.land(bed=bed)) for bed in ("sand", "clay"))
    assert abs(sand.color(0, 0, 2.4) - clay.color(0, 0, 2.4)).max() > 30
    assert abs(sand.color(0, 0, 28) - clay.color(0, 0, 28)).max() < 5


def test_water_stands_at_the_terrains_own_level(stage):
    dry = stage.shoot()
    flooded = stage.shoot(terrain=replace(stage.terrain, water_level=5.0))
    assert flooded.color(0, 1, -30)[2] > dry.color(0, 1, -30)[2] + 25


def test_the_waterline_on_a_post_rises_and_falls_with_the_wind(stage):
    post = (stage.batch("tower", (0, -6, 40), scale=(0.2, 1, 0.2)),)

    def rise_and_fall_m(weather):
        rows = []
        for seconds in np.arange(8) * 1.3:
            shot = stage.shoot((0, 1, 42.5), (0, 0, 40.3), fixed=post, seconds=seconds, weather=weather)
            # Under the waterline, and in the reflection, the post is mixed with the water's green.
            green = shot.pixels[:, 96, 1]
            rows.append(np.argmax(green > green[20] + 12))
        return np.ptp(rows) * 0.5 / (shot.where(0, -0.25, 40.3)[0] - shot.where(0, 0.25, 40.3)[0])

    assert rise_and_fall_m(CALM) < 0.05
    assert 0.12 < rise_and_fall_m(GALE) < 0.7


def test_slopes_are_those_of_the_heights():
    noise = cell_noise() - 0.5
    for channel, axis in ((1, 1), (2, 0)):
        slope = np.gradient(noise[..., 0], WAVE_CELLS / WAVE_PX, axis=axis)
        assert abs(slope - noise[..., channel]).mean() < 0.002


def test_wind_breaks_the_mirror_without_a_jump(stage):
    tower = (stage.batch("tower", (6, 1, -5)),)
    calm, breath, gale = (
        stage.shoot(**ACROSS_THE_LAKE, fixed=tower, seconds=5000.0, weather=Conditions(wind=wind)).pixels[70:]
        for wind in (0, 0.01, 1)
    )
    assert abs(gale - calm).mean() > 3
    assert abs(breath - calm).mean() < 0.5


def test_rain_rings_the_surface(stage):
    view = {"eye": (0, 5, 44), "target": (0, 0, 44)}
    dry, wet = (stage.shoot(**view, weather=Conditions(wind=0, rain=rain)) for rain in (0, 1))
    assert detail(wet).std() > 2 * detail(dry).std()


def test_foam_laps_at_the_shore_and_not_in_open_water(stage):
    clay = stage.land(ground="clay", bed="clay")
    shots = [stage.shoot((0, 9, 3), (0, 0, 3), hour=8, terrain=clay, seconds=step * 0.9) for step in range(6)]
    white = np.array([(shot.pixels.min(axis=-1) > 135)[:, 80:112].mean(axis=1) for shot in shots])
    edge, off, far = (shots[0].where(0, 0, z)[0] for z in (0.25, 0.8, 4.0))
    assert white[:, edge].mean() > 0.4
    assert np.ptp(white[:, off]) > 0.3
    assert white[:, far:].max() == 0


def test_a_lamp_lays_a_long_broken_streak(stage):
    night = {**ACROSS_THE_LAKE, "hour": 0, "size": (288, 192)}
    dark, lit = stage.shoot(**night), stage.shoot(**night, fixed=(stage.batch("lantern", (0, 1, -5)),))
    warm = (lit.pixels - dark.pixels)[lit.where(0, 0, 3)[0] :, :, 0] > 50
    # Its plain mirror image would be three rows tall.
    assert warm[:, 124:164].any(axis=1).sum() > 25
    assert ndimage.label(warm)[1] > 2
    assert not warm[:, :70].any()


@pytest.mark.parametrize(("hour", "source"), [(17.8, "sun_dir"), (21.0, "moon_dir")])
def test_a_path_of_glitter_leads_to_the_sun_or_moon(stage, hour, source):
    x, _, z = getattr(sky_at(hour / 24), source)
    shot = stage.shoot((0, 3, 0), (x * 20, 0, z * 20), hour=hour, terrain=open_lake(stage))
    sparkle = detail(shot)[64:] > 22
    assert sparkle[:, 76:116].mean() > 0.02 + 3 * sparkle[:, :40].mean()


def test_water_reads_with_no_light_at_all(stage, monkeypatch):
    sky = sky_at(0.0)
    colors = [f.name for f in fields(sky) if isinstance(getattr(sky, f.name), tuple) and not f.name.endswith("_dir")]
    monkeypatch.setattr(renderer, "sky_at", lambda *_: replace(sky, stars=0.0, **dict.fromkeys(colors, (0, 0, 0))))
    shot = stage.shoot((0, 5, 30), (0, 0, 14))
    assert shot.brightness(0, 1, -10) < 5
    assert shot.brightness(0, 0, 20) > 15
    assert detail(shot)[80:].std() > 1


def test_the_waves_do_not_repeat(stage):
    # From here the shortest layer's tile fits into the picture more than twice.
    waves = detail(stage.shoot((0, 30, 0), (0, 0, 0), hour=8, size=(384, 384), terrain=open_lake(stage), weather=GALE))
    waves /= np.sqrt(ndimage.gaussian_filter(waves**2, 12))
    overlap = signal.fftconvolve(np.ones_like(waves), np.ones_like(waves))
    likeness = signal.fftconvolve(waves, waves[::-1, ::-1]) / overlap
    shift = np.hypot(*(np.indices(likeness.shape) - 383))
    assert likeness[(shift > 20) & (overlap > 0.2 * waves.size)].max() < 0.3


def test_no_crack_shows_the_bed(stage):
    sand, clay = open_lake(stage), open_lake(stage, "clay")
    for eye in ((3, 6, 50), (-41, 14, 37)):
        first, second = (
            stage.shoot(eye, (0, -8, 20), terrain=bed, weather=GALE, size=(384, 256)) for bed in (sand, clay)
        )
        assert abs(first.pixels - second.pixels).max() < 8


def test_far_water_does_not_shimmer(stage):
    lake = open_lake(stage)
    before, after = (
        stage.shoot((step, 2, 60 - step), (step, 2, 0), terrain=lake, seconds=step / 3, size=(288, 192))
        for step in (0.0, 0.05)
    )
    far = slice(before.where(0, 0, -50)[0], before.where(0, 0, 30)[0])
    assert abs(before.pixels - after.pixels)[far].mean() < 1


def test_waves_move(stage):
    before, after = (stage.shoot(**FROM_ABOVE, seconds=seconds).pixels for seconds in (0.0, 0.7))
    assert abs(before - after).mean() > 0.3
