import math

import numpy as np
import pytest

from ecs_village.sim.scenarios import prepare
from ecs_village.sim.terrain import height_at, surface_at
from ecs_village.workbench.level.model import brushing
from tests.workbench.level.level_seat import near_start, new_level, use


def strokes(editor):
    return editor.level.listed("terrain")


def drawn(bench):
    scene = bench.picture.scene
    return scene.retouched or scene.terrain


def hold(bench, start, *path, seconds=0.0):
    bench.move(start)
    bench.controls.press("mouse:left")
    bench.frame()
    for pixel in path:
        bench.move(pixel)
    bench.wait(seconds)


def let_go(bench):
    bench.controls.release("mouse:left")
    bench.frame()


def test_a_stroke_shows_as_it_is_drawn_is_one_step_and_is_saved_as_it_was_shown(bench):
    editor = new_level(bench, "valley")
    start, before = editor.level, drawn(bench)
    path = [near_start(editor, right, 12 + right % 8) for right in (6, 12, 18, 24)]
    pixels = [bench.pixel_of(*at) for at in path]
    use(bench, "shape")
    bench.move(pixels[0])
    assert any(
        math.dist(mark.shape.centre, path[0]) < 0.1 and mark.shape.radius == 10 for mark in bench.picture.scene.marks
    )

    hold(bench, *pixels)
    assert [height_at(drawn(bench), *at) - height_at(before, *at) for at in path] == pytest.approx([2] * 4, abs=0.1)
    let_go(bench)
    raised, world = editor.level, editor.preview.world
    bench.press("b", "b")
    bench.drag(pixels[0], pixels[2])
    bench.press("b")
    bench.click_at(pixels[3])
    bench.press("ctrl+z", "ctrl+y")
    assert [each["brush"] for each in strokes(editor)] == ["raise", "smooth", "flatten"]
    assert editor.preview.world is world, "the valley is not built again between strokes"

    sketched = drawn(bench).heights
    bench.wait(1)
    assert bench.picture.scene.retouched is None
    assert np.array_equal(drawn(bench).heights, sketched)
    bench.press("ctrl+s")
    bench.settle()
    assert np.array_equal(prepare(bench.app.ui.content, editor.level.id).valley.terrain.heights, sketched)

    bench.press("ctrl+z", "ctrl+z")
    assert editor.level == raised
    bench.press("ctrl+z")
    assert (editor.level, editor.history.can_undo) == (start, False)
    assert np.array_equal(drawn(bench).heights, before.heights)


def test_the_brush_is_set_by_sliders_keys_and_the_wheel_and_digs_on_while_held(bench, monkeypatch):
    editor = new_level(bench, "valley")
    at, distance = near_start(editor, 14, 10), editor.camera.distance
    pixel = bench.pixel_of(*at)
    use(bench, "shape")
    bench.slide("size", 0)
    bench.press("right")
    assert "5 m" in bench.texts
    bench.slide("strength", 1)
    bench.press("bracketright", "bracketright", "bracketleft", "minus")
    bench.wheel(2, pixel, holding=["ctrl"])
    bench.wheel(-3, pixel, holding=["shift"])
    assert {"8 m", "80%"} <= set(bench.texts)
    assert editor.camera.distance == distance

    bench.click_at(pixel, holding=["shift"])
    assert [(each["brush"], each["radius"], each["by"]) for each in strokes(editor)] == [("lower", 4, 1.6)]
    dabbed = editor.level
    bench.click("lower")
    hold(bench, pixel, seconds=1.5)
    assert (len(strokes(editor)), strokes(editor)[1]["by"] > 4) == (2, True)
    assert "under water" in bench.said
    bench.press("escape")
    let_go(bench)
    assert editor.level == dabbed

    monkeypatch.setattr(brushing, "LONGEST_M", 12)
    bench.drag(pixel, bench.pixel_of(*near_start(editor, 14, 40)), steps=12)
    assert len(strokes(editor)) > 2
    assert strokes(editor)[-1]["through"][-1][1] > 35, "a long drag goes on in a new stroke"
    bench.press("ctrl+z")
    assert editor.level == dabbed

    monkeypatch.setattr(brushing, "MOST_STROKES", 1)
    bench.click_at(pixel)
    assert editor.level == dabbed
    assert "as many strokes as one can hold" in bench.said


def test_surfaces_are_painted_from_swatches_and_the_water_is_set_three_ways(bench):
    editor = new_level(bench, "valley")
    first, second, third = (near_start(editor, right, 10) for right in (8, 16, 24))
    use(bench, "paint")
    bench.drag(bench.pixel_of(*first), bench.pixel_of(*second))
    bench.click("swatch base:snow")
    bench.click_at(bench.pixel_of(*second))
    bench.click_at(bench.pixel_of(*first), holding=["shift"])
    bench.click_at(bench.pixel_of(*third))
    assert [surface_at(drawn(bench), *at) for at in (first, second, third)] == ["base:trail", "base:snow", "base:trail"]
    assert len(strokes(editor)) == 3

    use(bench, "water")
    painted = editor.level
    hold(bench, (800, 400), (800, 380), (800, 350))
    assert drawn(bench).water_level == 1
    let_go(bench)
    bench.press("ctrl+z")
    assert editor.level == painted
    bench.click_at(bench.pixel_of(*first))
    assert editor.level.water_level == pytest.approx(height_at(drawn(bench), *first), abs=0.06)
    bench.slide("water", 0)
    assert drawn(bench).water_level == editor.level.water_range[0]
    bench.click("usual water")
    assert editor.level.water_level == painted.water_level
