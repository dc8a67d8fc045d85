from dataclasses import replace

import numpy as np
import pytest

from ecs_village.core.arrays import changed
from ecs_village.core.geometry import Shape
from ecs_village.render import meshes
from ecs_village.sim.terrain import Deck
from ecs_village.view.frame import Ghost, Mark

pytestmark = pytest.mark.gl

MIDDLE = (0, 1, -30)
CLOSE = {"eye": (0, 4, -18), "target": (0, 3, -30)}


def test_cleared_scenery_goes(stage):
    scenery = stage.shrubs((-5, 1, -30), (5, 1, -30))
    both = stage.shoot(scenery=scenery)
    scenery.standing = changed(scenery.standing, 0, False)
    one = stage.shoot(scenery=scenery)
    left, right = both.where(-5, 3, -30), both.where(5, 3, -30)
    assert [both.blue[left], both.blue[right], one.blue[left], one.blue[right]] == [True, True, False, True]


def test_far_scenery_is_still_drawn_in_its_own_colour(stage):
    view = {"eye": (0, 12, 260), "target": MIDDLE, "size": (400, 400)}
    bare, shot = stage.shoot(**view), stage.shoot(**view, scenery=stage.shrubs(MIDDLE))
    assert shot.color(0, 2.5, -30)[1] < bare.color(0, 2.5, -30)[1] - 15


def test_turning_the_camera_by_small_steps_never_leaves_a_thing_out(stage):
    ring = [(22 * np.sin(turn), 1, 22 * np.cos(turn) - 32) for turn in np.arange(0, 6.28, 0.21)]
    scenery = stage.shrubs(*ring)

    def look(turn):
        return stage.shoot((0, 3, -32), (np.sin(turn), 3, np.cos(turn) - 32), scenery=scenery, size=(64, 32))

    for turns in ((3, 3.035), (3, 3.19), (3, 3.19, 3.38, 3.57)):
        *_, stepped = map(look, turns)
        look(0)
        assert (stepped.blue == look(turns[-1]).blue).mean() > 0.995
        assert stepped.blue.any()


def test_a_highlight_warms_only_what_it_is_on(stage):
    scenery = stage.shrubs((-5, 1, -30), (5, 1, -30))
    plain, lit = (
        stage.shoot(scenery=scenery, lit_scenery=row, moving=[stage.batch("block", MIDDLE, highlight=row > 0)])
        for row in (-1, 1)
    )
    warmer = [lit.color(x, 2.5, -29)[0] - plain.color(x, 2.5, -29)[0] for x in (-5, 0, 5)]
    assert warmer[0] < 3
    assert min(warmer[1:]) > 10


def test_a_dye_replaces_the_colour_only_when_it_is_set(stage):
    blocks = stage.batch("block", (-3, 1, -30), (3, 1, -30))
    blocks.instances["dyes"][:, 2] = (220, 20, 20, 255), (220, 20, 20, 0)
    shot = stage.shoot(**CLOSE, moving=[blocks])
    assert (shot.red[shot.where(-3, 2, -29)], shot.red[shot.where(3, 2, -29)]) == (True, False)


def test_a_bone_moves_its_own_part(stage):
    bones = np.tile(np.eye(3, 4, dtype=np.float32), (301, 1, 1))
    bones[300, 0, 3] = 4
    shot = stage.shoot(**CLOSE, moving=[stage.batch("chest", MIDDLE, pose=299)], bones=bones)
    assert (shot.red[shot.where(4, 4, -30)], shot.red[shot.where(0, 4, -30)]) == (True, False)
    assert np.ptp(shot.color(0, 2, -29)) < 25


def test_a_sail_spins_about_its_pivot(stage):
    sail = (stage.batch("sail", MIDDLE),)
    now, later = (stage.shoot(**CLOSE, fixed=sail, seconds=seconds) for seconds in (0.0, 1.0))
    assert now.red[now.where(0, 5, -30)] and later.red[now.where(0, 5, -30)]
    assert (now.red & later.red).sum() < 0.3 * now.red.sum()


def test_foliage_thins_in_front_of_the_player_and_walls_do_not(stage):
    view = {"eye": (0, 3, -20), "target": (0, 2, -36)}
    things = {"scenery": stage.shrubs(MIDDLE), "fixed": (stage.batch("tower", (3.2, 1, -30)),)}
    solid, thinned = stage.shoot(**view, **things), stage.shoot(**view, **things, see_through=(0, 2, -36))
    sky = stage.shoot(**view).blue
    assert (thinned.blue & ~sky).sum() < 0.5 * (solid.blue & ~sky).sum()
    assert thinned.red.sum() > 0.97 * solid.red.sum()


def test_a_body_that_is_thinned_is_seen_through(stage):
    whole, thin = stage.batch("tower", MIDDLE), stage.batch("tower", MIDDLE)
    thin.instances["highlight"] = -0.8
    counts = [stage.shoot(**CLOSE, moving=[each]).red.sum() for each in (whole, thin)]
    assert 0 < counts[1] < 0.4 * counts[0]


def test_the_ghost_is_red_when_refused_and_shows_inside_other_things(stage):
    wall = (stage.batch("block", MIDDLE, scale=2, tint=0.2),)
    hidden = stage.shoot(**CLOSE, fixed=wall)
    allowed, refused = (
        stage.shoot(**CLOSE, fixed=wall, ghost=Ghost("stage:block", MIDDLE, 0.0, ok)) for ok in (True, False)
    )
    at = hidden.where(0, 2, -29)
    assert (allowed.red[at], refused.red[at]) == (False, True)
    assert allowed.pixels[at].min() > hidden.pixels[at].max() + 40


def test_a_mark_outlines_its_shape_on_ground_and_water(stage):
    mark = Mark(Shape(0, 0, heading=np.pi / 2, half_width=14, half_depth=6), (1, 0, 0), line_m=1.5)
    shot = stage.shoot((0, 45, 1), (0, 0, 0), marks=[mark])
    on, off = [(0, 1, -14), (0, 0, 14), (6, 0, 8)], [(0, 1, -6), (0, 0, 8), (14, 0, 8)]
    assert [shot.red[shot.where(*point)] for point in on + off] == [True] * 3 + [False] * 3


@pytest.mark.parametrize(("arc_deg", "painted"), [(80, 1), (220, 2), (360, 3)])
def test_a_mark_can_be_a_wedge_about_its_heading(stage, arc_deg, painted):
    mark = Mark(Shape(0, 0, heading=np.pi / 2, radius=12), (1, 0, 0), fill=1, arc_deg=arc_deg)
    shot = stage.shoot((0, 45, 1), (0, 0, 0), marks=[mark])
    ahead, beside, behind = (8, 0, 0), (0, 0, 8), (-8, 0, 0)
    assert [shot.red[shot.where(*point)] for point in (ahead, beside, behind)] == [n < painted for n in range(3)]


def test_cover_keeps_off_trails_decks_and_bare_ground(stage):
    deck = Deck(Shape(6, -33, half_width=2, half_depth=2), 1.0, 0.0, "stage:sand")
    terrain = replace(stage.land("flowery", trail_x=-6), decks=(deck,))
    above = {"eye": (0, 12, -31), "target": (0, 1, -32), "terrain": terrain, "size": (256, 128)}

    def blossoms(shot, x):
        (top, left), (bottom, right) = shot.where(x - 1.2, 1, -34.2), shot.where(x + 1.2, 1, -31.8)
        return shot.blue[top:bottom, left:right].sum()

    wild, built = stage.shoot(**above), stage.shoot(**above, bare=(Shape(0, -33, radius=2.5),))
    assert blossoms(wild, 0) > 10
    assert [blossoms(wild, -6), blossoms(wild, 6), blossoms(built, 0)] == [0, 0, 0]
    stage.shoot((0, 12, 500), (0, 1, 0), terrain=terrain)
    assert (stage.shoot(**above).blue == wild.blue).all()


@pytest.mark.parametrize("away_m", [20, 60, 120, 340])
def test_something_that_moves_is_seen_in_its_own_colour_at_every_level_of_detail(stage, away_m):
    view = {"eye": (0, 3 + away_m / 5, away_m - 30), "target": MIDDLE, "size": (900, 900)}
    moving = [stage.batch("tower", MIDDLE, scale=(0.5, 0.25, 0.5))]
    assert stage.shoot(**view, moving=moving).red.sum() > stage.shoot(**view).red.sum()


def test_a_shadow_goes_when_the_last_thing_that_moves_does(stage):
    before = stage.shoot()
    assert not np.array_equal(stage.shoot(moving=[stage.batch("tower", MIDDLE)]).pixels, before.pixels)
    assert np.array_equal(stage.shoot().pixels, before.pixels)


def test_models_past_the_room_for_meshes_get_coarser_and_then_are_left_out(stage, stage_assets, monkeypatch, caplog):
    monkeypatch.setattr(meshes, "_MOST_ROWS", 1)
    store, tower = meshes.Meshes(stage.ctx, stage_assets), stage_assets.mesh("stage:tower")
    for _ in range(12):
        store.add([tower, replace(tower), replace(tower)])
    assert (store.table["first"] + store.table["count"]).max() <= 1024
    assert [len(set(firsts)) for firsts in store.table["first"][8:10].tolist()] == [3, 1]
    assert store.table["count"][:, 0].tolist() == [36] * 10 + [0] * 2
    assert "no room left" in caplog.text


def test_a_level_of_detail_can_be_asked_for_however_near_it_is(stage):
    moving = [stage.batch("signal", MIDDLE)]
    usual, coarse = (stage.shoot(**CLOSE, moving=moving, levels=levels) for levels in ({}, {"stage:signal": 2}))
    middle = usual.where(0, 3, -30)
    assert [usual.red[middle], coarse.blue[middle]] == [True, True]
