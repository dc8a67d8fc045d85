"""Ground under a brush is drawn by changing only a part of its maps."""

from dataclasses import replace

import numpy as np
import pytest

pytestmark = pytest.mark.gl


def test_retouched_ground_looks_as_it_does_when_built_afresh_and_can_be_put_back(stage):
    heights, surface = stage.terrain.heights.copy(), stage.terrain.surface.copy()
    heights[15:18, 34:37], heights[18:21, 28:31], surface[12:15, 28:31] = 4, -2, 1
    after = replace(stage.terrain, heights=heights, surface=surface)
    plain, retouched, put_back = stage.shoot(), stage.shoot(retouched=after), stage.shoot()
    afresh = stage.shoot(terrain=after)
    assert (np.abs(plain.pixels - afresh.pixels).max(axis=-1) > 20).mean() > 0.05
    assert (np.abs(retouched.pixels - afresh.pixels).max(axis=-1) > 20).mean() < 0.002
    assert np.abs(put_back.pixels - plain.pixels).max() <= 2
