import numpy as np
import pytest
from PIL import Image

from tools import clip_strip


@pytest.mark.gl
def test_a_strip_shows_a_row_of_different_poses_for_each_clip(tmp_path):
    out = tmp_path / "strip.png"
    clip_strip.main(["run", "chop"], out=out, angle=[90], frames=3, cell=48)
    cells = np.array(Image.open(out)).reshape(2, 48, 3, 48, 3)
    assert all((cells[row, :, 1] != cells[row, :, 2]).any() for row in range(2))
