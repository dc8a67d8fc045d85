import numpy as np

from ecs_village.ui.raster import nearest_faces


def test_triangles_that_pass_through_each_other_each_show_where_they_are_nearer():
    corner = [(0, 0), (16, 0), (0, 16)]
    shown = nearest_faces(np.array([corner, corner], float), np.array([(1, -1, 1), (0, 0, 0)], float), 16)
    rows = shown.reshape(16, 16)
    assert rows[1].tolist() == [0] * 8 + [1] * 6 + [-1] * 2
    assert rows[12].tolist() == [0] * 3 + [-1] * 13
