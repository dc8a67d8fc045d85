import numpy as np
import pytest

pytestmark = pytest.mark.gl


@pytest.mark.parametrize("stands", ["fixed", "moving"])
def test_shadows_swing_with_the_sun(stage, stands):
    tower = {stands: (stage.batch("tower", (0, 1, -30)),)}
    west, east = (-6, 1, -32), (6, 1, -32)
    morning, evening = stage.shoot(hour=8, **tower), stage.shoot(hour=17, **tower)
    assert morning.brightness(*west) < 0.8 * morning.brightness(*east)
    assert evening.brightness(*east) < 0.8 * evening.brightness(*west)


def test_a_shadow_leaves_with_what_cast_it(stage):
    before = stage.shoot(hour=8)
    stage.shoot(hour=8, moving=[stage.batch("tower", (0, 1, -30))])
    assert abs(stage.shoot(hour=8).pixels - before.pixels).max() <= 1


def test_a_lamp_lights_the_ground_under_it_at_night_only(stage):
    quarter_turn = (0, np.sqrt(0.5), 0, np.sqrt(0.5))
    lantern = (stage.batch("lantern", (0, 1, -30), rotation=quarter_turn),)
    under, behind = (4, 1, -29), (-4, 1, -29)
    night, noon = stage.shoot(hour=0, fixed=lantern), stage.shoot(fixed=lantern)
    assert night.brightness(*under) > night.brightness(*behind) + 20
    assert night.brightness(3, 3, -30) > 170
    assert abs(noon.brightness(*under) - stage.shoot().brightness(*under)) < 3


def test_sixteen_lamps_shine_at_once(stage):
    places = [(x, 1, z) for x in (-24, -8, 8, 24) for z in (-58, -44, -30, -16)]
    above = {"eye": (0, 70, -33), "target": (0, 1, -34), "hour": 0}
    dark, lit = stage.shoot(**above), stage.shoot(**above, fixed=(stage.batch("lantern", *places),))
    assert all(lit.brightness(x + 1.5, y, z + 3) > dark.brightness(x + 1.5, y, z + 3) + 10 for x, y, z in places)


def test_night_is_dark_but_readable(stage):
    assert 25 < stage.shoot(hour=0).pixels.mean() < 0.5 * stage.shoot().pixels.mean()


def test_the_sky_glows_on_the_side_of_the_setting_sun(stage):
    west, east = (stage.shoot((0, 3, -30), (x, 40, -30), hour=18.9).pixels for x in (-100, 100))
    assert west[..., 0].mean() > east[..., 0].mean() + 15
