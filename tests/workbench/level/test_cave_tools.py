import math

import pytest

from ecs_village.sim.terrain import clearance_at, height_at
from ecs_village.sim.things import Thing
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Part
from ecs_village.workbench.level.preview_rays import CAVE_FLOOR_Y
from tests.workbench.level.level_seat import new_level, use


@pytest.fixture
def editor(bench):
    editor = new_level(bench, "cave")
    bench.wheel(-3, (800, 400))
    return editor


def floor(editor, x, z):
    return editor.pixel_of((x, CAVE_FLOOR_Y, z))


def pieces(editor, kind):
    return [each for each in model.parts(editor.level) if each.part.kind == kind]


def handle(editor, role, part):
    return next(each.place for each in editor.tool.handles() if (each.role, each.part) == (role, part))


def test_a_room_is_carved_then_moved_resized_and_deleted_by_its_handles(bench, editor):
    start, room = editor.level, Part("room", 1)
    use(bench, "rooms")
    bench.drag(floor(editor, -40, 10), floor(editor, -40, 21))
    assert (model.piece(editor.level, room).at, model.piece(editor.level, room).radius) == ((-40, 10), 11)
    assert clearance_at(editor.preview.terrain, -40, 18) > 0

    bench.drag(handle(editor, "move", room), floor(editor, -36, -10))
    assert pieces(editor, "passage")[1].through[-1] == model.piece(editor.level, room).at == (-36, -10)
    bench.drag(handle(editor, "resize", room), floor(editor, -52, -10))
    assert model.piece(editor.level, room).radius == 16

    scenery, content = bench.picture.scene.scenery, editor.preview.content
    tops = [bench.app.ui.assets.mesh(content.get(Thing, each).model).high[1] for each in scenery.kinds]
    assert max(tops[kind] * scale for kind, scale in zip(scenery.kind, scenery.scale, strict=True)) < 7.01

    sized = editor.level
    bench.move(handle(editor, "move", room))
    bench.controls.press("mouse:left")
    bench.move(floor(editor, -50, 20))
    bench.press("escape")
    bench.controls.release("mouse:left")
    bench.move(floor(editor, -30, -10))
    bench.drag(handle(editor, "delete", room), floor(editor, -30, -10))
    assert editor.level == sized, "Escape drops a drag, and so does sliding off the bin"
    bench.click_at(handle(editor, "delete", room))
    assert (len(pieces(editor, "room")), len(pieces(editor, "passage"))) == (1, 1)

    bench.press(*["ctrl+z"] * 4)
    assert (editor.level, editor.history.can_undo) == (start, False)

    bench.click("joined")
    bench.press("bracketright", "bracketright")
    bench.click_at(floor(editor, -50, 0))
    assert (model.piece(editor.level, room).radius, len(pieces(editor, "passage"))) == (14, 1)


def test_a_passage_joins_what_it_ends_in_and_is_bent_widened_and_deleted(bench, editor):
    use(bench, "rooms")
    bench.click("joined")
    bench.click_at(floor(editor, -45, 5))
    use(bench, "passages")
    bench.click_at(floor(editor, -45, -30))
    assert "Drag from where the passage should begin" in bench.said

    bench.drag(*(floor(editor, *at) for at in ((-40, 0), (-40, -20), (-2, -19))), steps=6)
    passage = Part("passage", 1)
    through = model.piece(editor.level, passage).through
    assert (through[0], through[-1][0], len(through) > 3) == ((-45, 5), 0, True)
    assert editor.preview.unreachable() == []
    bench.press("ctrl+z")
    bench.drag(*(floor(editor, *at) for at in ((-40, 0), (-25, -20), (-5, 5))), holding=["shift"])
    assert model.piece(editor.level, passage).through == ((-45, 5), (0, 0))

    bench.click_at(floor(editor, -22, 2))
    assert editor.selected == passage
    bench.drag(handle(editor, "bend", bend := Part("passage", 1, 1)), floor(editor, -22, 16))
    bench.drag(handle(editor, "move", bend), floor(editor, -22, 20))
    assert model.piece(editor.level, passage).through == ((-45, 5), (-22, 20), (0, 0))
    x, y = handle(editor, "resize", passage)
    bench.drag((x, y), (x, y + math.copysign(60, y - floor(editor, -22, 20)[1])))
    assert model.piece(editor.level, passage).radius > 6
    bench.click_at(handle(editor, "delete", passage))
    assert len(pieces(editor, "passage")) == 1

    bench.click_at(floor(editor, 0, -20))
    bench.click_at(handle(editor, "delete", Part("passage", 0)))
    assert len(pieces(editor, "passage")) == 1, "the way in stays"


def test_a_pool_holds_water_at_the_level_that_is_set(bench, editor):
    use(bench, "pools")
    bench.slide("width", 0)
    bench.click_at(floor(editor, 10, 8))
    pool = Part("pool", 0)
    bench.move(floor(editor, 11, 7))
    places = [handle(editor, role, pool) for role in ("move", "resize", "delete")]
    assert min(math.dist(places[0], each) for each in places[1:]) > 30, "a small one's handles keep apart"
    bench.drag(places[1], (places[1][0] + 22, places[1][1]))
    assert model.piece(editor.level, pool).radius > 6
    bench.slide("water", 0.5)
    assert (
        height_at(editor.preview.terrain, 10, 8) < editor.preview.terrain.water_level == pytest.approx(-0.85, abs=0.06)
    )

    bench.click_at(handle(editor, "move", pool))
    bench.press("delete")
    assert not pieces(editor, "pool")
