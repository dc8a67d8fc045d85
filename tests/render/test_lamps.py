import numpy as np

from ecs_village.render.lamps import nearest_lamps
from ecs_village.render.lens import Lens
from ecs_village.view.frame import Camera


def test_sixteen_lamps_are_lit_and_none_pops_as_the_camera_moves_and_turns():
    luck = np.random.default_rng(1)
    lamps = np.ones((70, 8), np.float32)
    lamps[:, 0], lamps[:, 2], lamps[:, 3] = luck.uniform(-30, 30, 70), luck.uniform(0, 110, 70), 8
    before, largest_step = None, 0.0
    for z in np.arange(0, 50, 0.05):
        chosen = nearest_lamps(lamps, Lens.of(Camera((0, 3, z), (np.sin(z / 8), 3, z + 1)), (16, 9)), 1.0, 16)
        assert len(chosen) == 16
        strength = (lamps[:, :1] == chosen[:, 0]) @ chosen[:, 4]
        largest_step = max(largest_step, 0 if before is None else abs(strength - before).max())
        before = strength
    assert 0 < largest_step < 0.15 * strength.max()
