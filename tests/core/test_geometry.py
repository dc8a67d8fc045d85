import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_village.core.geometry import Shape
from ecs_village.core.spatial import PointGrid

metres, halves, angles = st.floats(-6, 6), st.floats(0.2, 4), st.floats(-7, 7)
shapes = st.builds(Shape, metres, metres, angles, halves, halves) | st.builds(Shape, metres, metres, radius=halves)


@given(shapes, shapes)
def test_shapes_overlap_when_they_share_ground(a, b):
    steps = np.arange(-a.reach, a.reach, 0.2)
    deepest = min(max(a.distance(a.x + x, a.z + z), b.distance(a.x + x, a.z + z)) for x in steps for z in steps)
    assert a.overlaps(b) == b.overlaps(a)
    if not -0.01 < deepest < 0.2:
        assert a.overlaps(b) == (deepest < 0)


def test_crossed_walls_overlap_and_walls_in_a_row_do_not():
    wall = Shape(0, 0, 0, 2, 0.15)
    assert wall.overlaps(Shape(0, 0, math.pi / 2, 2, 0.15))
    assert not wall.overlaps(Shape(4, 0, math.pi, 2, 0.15))


@given(shapes, metres, metres)
def test_stepping_outward_by_the_depth_reaches_the_edge(shape, x, z):
    (nx, nz), distance = shape.outward(x, z), shape.distance(x, z)
    assert shape.distance(x - nx * distance, z - nz * distance) == pytest.approx(0, abs=1e-6)


@given(st.floats(-80, 80), st.floats(-80, 80), st.floats(0, 30))
def test_the_grid_misses_no_point_within_reach(x, z, reach):
    xs, zs = np.random.default_rng(1).uniform(-50, 50, (2, 500))
    assert set(np.flatnonzero(np.hypot(xs - x, zs - z) <= reach)) <= set(PointGrid(xs, zs).near(x, z, reach))
