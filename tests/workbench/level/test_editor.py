import math

import pytest

from ecs_village.sim.health import HealthBlock
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import Scenario
from ecs_village.sim.things import Identity, Position, Thing
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Part
from tests.workbench.level.level_seat import choose, near_start, new_level, put, use

FIRST, SECOND = Part("thing", 0), Part("thing", 1)


def things(editor):
    return [each for each in model.parts(editor.level) if each.part.kind == "thing"]


def standing(world, thing):
    return [world.get(each, Position) for each, identity in world.each(Identity) if identity.thing == thing]


def test_a_thing_is_placed_selected_moved_turned_copied_and_deleted(bench):
    editor = new_level(bench, "cave")
    use(bench, "place")
    bench.pick("wolf", "things")
    bench.move(bench.pixel_of(5, 2))
    assert bench.picture.scene.ghost.allowed
    bench.drag(bench.pixel_of(5, 2), bench.pixel_of(-5, 2))
    (wolf,) = things(editor)
    assert (wolf.what, math.degrees(wolf.heading)) == ("base:wolf", pytest.approx(270))
    assert math.dist(wolf.at, (5, 2)) < 0.6

    bench.press("1")
    bench.move(bench.pixel_of(*wolf.at, 0.4))
    assert (editor.hovered, editor.selected, bench.texts.count("Wolf")) == (FIRST, None, 2)
    bench.drag(bench.pixel_of(*wolf.at, 0.4), bench.pixel_of(-4, -3, 0.4))
    assert editor.selected == FIRST
    assert math.dist(things(editor)[0].at, (-4, -3)) < 0.8
    (drawn,) = standing(editor.preview.world, "base:wolf")
    assert math.dist((drawn.x, drawn.z), things(editor)[0].at) < 0.5

    here, handle = things(editor)[0].at, editor.tool.handle()[1]
    bench.drag(handle, bench.pixel_of(here[0], here[1] + 8))
    assert (things(editor)[0].at, things(editor)[0].heading) == (here, 0)
    bench.press("ctrl+z", "r", "r", "shift+r")
    assert math.degrees(things(editor)[0].heading) == pytest.approx(255)
    bench.press("ctrl+d")
    one, other = things(editor)
    assert editor.selected == SECOND
    assert 1 < math.dist(one.at, other.at) < 4
    bench.click("placed thing 0")
    bench.press("delete")
    assert [each.at for each in things(editor)] == [other.at]
    assert editor.selected is None
    bench.press(*["ctrl+z"] * 6)
    assert things(editor) == [wolf]
    bench.press("ctrl+y")
    assert math.dist(things(editor)[0].at, (-4, -3)) < 0.8


def test_refusals_say_why_and_what_is_insisted_on_is_warned_of_when_saved(bench):
    editor = new_level(bench, "cave")
    put(bench, "chest", (0, 4))
    bench.move(bench.pixel_of(3, 4))
    bench.click_at(bench.pixel_of(0.3, 4))
    assert "In the way: Chest." in bench.said
    rock = editor.pixel_of((-24, 1.2, -8))
    bench.click_at(rock)
    assert "solid rock" in bench.said
    assert not bench.picture.scene.ghost.allowed
    assert len(things(editor)) == 1

    use(bench, "select")
    before = editor.level
    bench.move(bench.pixel_of(*things(editor)[0].at, 0.3))
    bench.controls.press("mouse:left")
    bench.move(editor.pointer.pixel)
    bench.move(bench.pixel_of(-6, 0))
    moved = editor.level
    bench.move(rock)
    assert before != moved == editor.level
    assert "solid rock" in bench.said
    bench.press("escape")
    bench.controls.release("mouse:left")
    assert (editor.level, editor.history.can_redo) == (before, False)

    use(bench, "place")
    bench.click_at(rock, holding=["ctrl"])
    bench.press("ctrl+s")
    bench.settle()
    assert not editor.history.dirty
    assert "Out of the rider's reach: 1" in bench.texts
    bench.click("In the rock")
    bench.wait(1)
    assert editor.selected == SECOND
    assert math.dist(editor.middle, things(editor)[1].at) < 0.5
    bench.press("delete")
    use(bench, "check")
    assert "The rider can get to everything." in bench.said


def test_fields_change_one_thing_alone_and_an_error_is_neither_played_nor_saved(bench):
    editor = new_level(bench, "cave")
    put(bench, "wolf", (5, 2))
    bench.click("put")
    use(bench, "select")
    bench.click("placed thing 0")
    bench.click("tab own")
    bench.fill("own.name", "Old Grey")
    bench.click("own.health")
    bench.fill("own.health.points", 99)
    bench.wait(0.4)
    grey, plain = (editor.preview.content.get(Thing, each.what) for each in things(editor))
    assert (grey.name, grey.block(HealthBlock).points, plain.name) == ("Old Grey", 99, "Wolf")
    assert bench.texts.count("Old Grey") == 2  # in the list, and over its fields

    bench.fill("own.radius", 0)
    bench.press("f5")
    assert not bench.bench.playing
    assert "Mend this or undo it" in bench.said
    bench.press("ctrl+s")
    assert "Not saved" in bench.texts
    assert not (bench.folder / "scenarios").exists()
    bench.press("escape", "ctrl+z", "f5")
    assert len(standing(bench.app.session.play.world, things(editor)[0].what)) == 1
    bench.press("f5")
    assert (bench.top, editor.history.dirty) == (editor, True)


def test_a_saved_valley_is_under_new_game_and_opens_again_as_it_was_left(bench):
    editor = new_level(bench, "valley", "Home farm")
    cabin, spot, start = (near_start(editor, *each) for each in ((10, 8), (4, -6), (2, 4)))
    put(bench, "cabin", cabin)
    bench.press("1")
    bench.click("placed thing 0")
    bench.fill("entry.residents", 1)
    use(bench, "treasure")
    bench.click_at(bench.pixel_of(*spot))
    use(bench, "start")
    bench.click_at(bench.pixel_of(*start))
    bench.click("player.holds add")
    bench.pick("wood")
    use(bench, "level")
    bench.fill("level.description", "A quiet place.")
    bench.slide("time", 0.75)
    bench.click("weather")
    bench.pick("rain")
    bench.click("Save")
    bench.settle()
    level, scenario = editor.level, bench.app.ui.content.get(Scenario, editor.level.id)
    assert (scenario.weather, round(scenario.time), len(scenario.treasure)) == ("base:rain", 18, 1)
    assert (scenario.things[0].residents, list(scenario.player.holds)) == (1, ["base:wood"])

    assert editor.history.can_undo
    file = bench.folder / "scenarios" / "home_farm.yaml"
    file.write_text(file.read_text().replace("A quiet place.", "By hand."))
    bench.bench.saved()
    bench.settle()
    assert (editor.level.setting("description"), editor.history.dirty) == ("By hand.", False)

    bench.click("Levels")
    bench.click("Home farm")
    bench.settle()
    assert bench.editor is not editor
    assert (model.parts(bench.editor.level), bench.editor.history.dirty) == (model.parts(level), False)

    bench.click("Close")
    bench.click("Close")
    bench.click("New game")
    if "More…" in bench.texts and "Home farm" not in bench.texts:
        bench.click("More…")
    choose(bench, "Home farm")
    bench.settle()
    world = bench.app.session.play.world
    rider, (built,) = world.get(players(world)[0], Position), standing(world, "base:cabin")
    assert math.dist((rider.x, rider.z), start) < 0.5
    assert math.dist((built.x, built.z), cabin) < 0.5


def test_another_packs_level_opens_as_a_copy_and_unsaved_work_is_asked_about(bench):
    bench.open("Levels")
    bench.click("From a copy")
    bench.click("The smugglers' den")
    bench.settle()
    editor = bench.editor
    assert editor.level.id.startswith(bench.bench.pack_id)
    assert editor.level.cave
    assert things(editor)
    bench.click("Levels")
    bench.click("New cave")
    bench.press("enter")
    bench.click("Cancel")
    assert bench.top is editor


def test_a_level_begun_straight_after_a_save_does_not_take_the_saved_ones_place(bench):
    first = new_level(bench, "valley")
    bench.click("Levels")
    choose(bench, "New valley")
    bench.type("Test")
    bench.press("enter")
    bench.click("Save")
    bench.settle()  # the pack
    bench.settle()  # and then the land
    assert bench.editor.level.id != first.level.id
    assert bench.editor.history.dirty


@pytest.mark.parametrize("noticed", [True, False])
def test_a_file_that_is_broken_and_put_back_does_not_keep_a_level_from_being_saved(bench, noticed):
    editor = new_level(bench, "cave")
    bench.press("ctrl+s")
    bench.settle()
    file = bench.folder / "scenarios" / "test.yaml"
    good = file.read_text()

    def write(text):
        file.write_text(text)
        if noticed:
            bench.app.live.notice({file})
        bench.wait(0.5)
        bench.settle()

    write(good + "oops: [")
    editor.edit(editor.level.with_settings(description="Kept."))
    bench.wait(0.5)
    assert "undo it: scenarios/test.yaml" in bench.said
    write(good)
    assert not (noticed and editor.preview.errors)
    bench.press("ctrl+s")
    assert "Kept." in file.read_text()


def test_nothing_is_pointed_at_through_a_panel(bench):
    editor = new_level(bench, "cave")
    put(bench, "wolf", (5, 2))
    use(bench, "select")
    bench.move(bench.middle_of("tool_level"))
    bench.wait(0.5)
    x, _, z = editor.preview.ground(*editor.ray(editor.pointer.pixel))
    (wolf,), (middle_x, y, middle_z) = things(editor), editor.camera.target
    editor.camera.look_at((middle_x + wolf.at[0] - x, y, middle_z + wolf.at[1] - z))
    bench.wait(0.2)
    assert editor.preview.pick(*editor.ray(editor.pointer.pixel), editor.tool.picks)
    assert editor.hovered is None


def test_a_pad_can_place_and_delete(bench):
    editor = new_level(bench, "cave")

    def reach(key):
        for _ in range(60):
            if editor.gui.focus == key:
                return
            bench.pad("rb")
        raise AssertionError(f"a pad cannot get to {key}")

    for key, buttons in (("tool_place", ""), ("sort chests", ""), ("things", "dpad_down"), ("put", "")):
        reach(key)
        bench.pad(*buttons.split(), "a")
    assert len(things(editor)) == 1
    for key, buttons in (("tool_select", ""), ("placed", "dpad_down dpad_down"), ("delete", "")):
        reach(key)
        bench.pad(*buttons.split(), "a")
    assert not things(editor)
