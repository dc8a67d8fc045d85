from tests.sandbox import Sandbox


def test_the_map_is_drawn_in_a_window_that_has_shrunk_to_a_pixel(sit, content):
    seat = sit(Sandbox.flat(content, scenery=[("pine", 4, 4)]))
    seat.keys("m")
    seat.wait(0.5)
    seat.size = 1, 1
    seat.wait(0.2)
    assert seat.picture.size == (1, 1)
