import weakref
from dataclasses import replace

import moderngl
import numpy as np
import pytest

from ecs_village.core.geometry import Shape
from ecs_village.render.context import NoGraphics, headless_context
from ecs_village.sim.terrain import height_at
from ecs_village.view.frame import Frame, Ghost, Mark
from ecs_village.view.overlay import QUAD_FLOATS, Overlay, Paint, Picture, Portrait

pytestmark = pytest.mark.gl


def portrait_of(model, heading=0.0):
    quads = np.zeros((1, QUAD_FLOATS), np.float32)
    quads[0] = 0, 0, 128, 96, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, Paint.PORTRAIT, 0
    atlas = Picture(np.zeros((4, 4, 4), np.uint8))
    return Frame((128, 96), overlay=Overlay(atlas, quads, portrait=Portrait(f"stage:{model}", heading, (128, 96))))


def test_every_preset_draws_the_same_busy_scene_without_an_error(_stage):
    busy = {
        "scenery": _stage.shrubs((-8, 1, -8)),
        "fixed": (_stage.batch("sail", (5, 1, -6)), _stage.batch("lantern", (0, 1, -6))),
        "moving": [_stage.batch("chest", (0, 1, -9))],
        "ghost": Ghost("stage:tower", (9, 1, -9), 1.0, False),
        "marks": [Mark(Shape(0, 0, radius=radius), (1, 1, 1)) for radius in range(3, 60, 3)],
    }
    shots = []
    for quality in ("low", "medium", "high"):
        _stage.renderer.set_quality(quality)
        shots.append(_stage.shoot((0, 6, 20), (0, 1, -8), hour=19.4, blur=0.5, **busy).pixels)
    assert shots[0].std() > 10
    assert max(abs(shot - shots[0]).mean() for shot in shots) < 8


def test_any_size_is_filled_and_the_first_frame_is_complete(stage):
    tower = (stage.batch("tower", (0, 1, -30)),)
    for size in ((97, 61), (1, 1), (40, 200), (1000, 500)):
        first = stage.shoot(size=size, fixed=tower)
        assert first.pixels.shape == (size[1], size[0], 3)
        assert first.red[first.where(0, 3, -28.5)] or size == (1, 1)
        assert first.pixels.sum(axis=-1).min() > 30
        assert abs(stage.shoot(size=size, fixed=tower).pixels - first.pixels).max() <= 1


def test_a_minimised_window_keeps_the_last_frame(stage):
    before = stage.shoot()
    assert (stage.show(Frame((0, 0))).pixels == before.pixels).all()


def test_no_scene_is_a_dark_warm_colour(stage):
    stage.shoot(size=(16, 16))
    ((red, green, blue),) = np.unique(stage.show(Frame((16, 16))).pixels.reshape(-1, 3), axis=0)
    assert 60 > red > green > blue


def test_blur_softens_and_dims(stage):
    sharp, soft = (stage.shoot(blur=blur, fixed=(stage.batch("tower", (0, 1, -30)),)).pixels for blur in (0, 1))
    assert soft.mean() < 0.8 * sharp.mean()
    assert abs(np.diff(soft, axis=1)).max() < 0.35 * abs(np.diff(sharp, axis=1)).max()


def rough(stage, corners, most_m):
    heights = np.random.default_rng(3).uniform(1, 1 + most_m, (corners, corners)).astype(np.float32)
    nothing = np.zeros(heights.shape, np.int8)
    return replace(
        stage.land("clay"), heights=heights, surface=nothing.view(np.uint8), trail=nothing - 99, clearance=nothing
    )


def test_near_ground_lies_on_the_triangles_that_feet_walk_on(stage):
    terrain = rough(stage, 33, 1.5)
    places = [(x, z) for x in (-2.7, -1, 1, 2.6) for z in (-1, 1.1)]
    for lift_m, shows in ((0.04, True), (-0.04, False)):
        tops = [(x, height_at(terrain, x, z) + lift_m, z) for x, z in places]
        pegs = stage.batch("blossom", *(np.array(tops) - (0, 0.245, 0)), scale=(0.2, 1, 0.2))
        shot = stage.shoot((0, 9, 0.01), (0, 0, 0), terrain=terrain, moving=[pegs], size=(600, 300))
        for row, column in (shot.where(*top) for top in tops):
            assert shot.blue[row - 2 : row + 3, column - 2 : column + 3].any() == shows


def test_no_sky_shows_between_patches_of_different_detail(stage):
    terrain = rough(stage, 513, 12)
    for x in (-431.0, -427.5, -410.0):
        shot = stage.shoot((x, 200, -430), (x + 10, 190.5, -420), terrain=terrain, size=(160, 160), hour=12.5)
        ground = shot.pixels[shot.where(60, 1, 60)[0] :]
        assert (ground[..., 2] - ground[..., 0]).max() < 50


@pytest.mark.parametrize("heading", [0.0, 0.8, 2.0])
def test_a_portrait_fills_its_picture_upright_and_uncut(stage, heading):
    shot = stage.show(portrait_of("tower", heading))
    rows = np.flatnonzero(shot.red[:, 64])
    assert 0 < rows[0] < 12
    assert 70 < rows[-1] < 95
    assert shot.pixels[0, 0, 2] > shot.pixels[0, 0, 0] + 30


def test_a_portrait_hides_what_is_under_the_ground(stage):
    pixels = stage.show(portrait_of("cellar")).pixels
    assert not (pixels[..., 0] > pixels[..., 1] + 70).any()


def test_without_opengl_one_sentence_says_what_to_do(monkeypatch):
    def refuse(**_):
        raise Exception("eglInitialize failed (0x3001)")

    monkeypatch.setattr(moderngl, "create_context", refuse)
    with pytest.raises(NoGraphics, match=r"^ECS Village needs OpenGL 3\.3: install[^.]*\.$"):
        headless_context()


def test_what_a_new_size_or_area_replaces_is_released(stage, monkeypatch):
    made = weakref.WeakSet()
    make = moderngl.Context.texture

    def remembered(*args, **kwargs):
        made.add(texture := make(*args, **kwargs))
        return texture

    monkeypatch.setattr(moderngl.Context, "texture", remembered)
    alive = []
    for width in (40, 50, 60):
        stage.shoot(size=(width, 30), terrain=stage.land())
        alive.append(len(made))
    assert alive[0] == alive[2] > 0
    assert not stage.ctx.objects
