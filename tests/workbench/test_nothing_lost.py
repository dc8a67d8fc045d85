"""What a modder has written or typed outlasts whatever else they do at the workbench."""

import pytest

from ecs_village.ui.typing_screen import TypingScreen
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Part
from tests.levels import Desk
from tests.skinning import Strider
from tests.workbench.level.level_seat import choose, new_level, put, use
from tests.workbench.sampler import Sampler

PARENTS = {
    "scenarios/parents.yaml": "test: {abstract: true, seed: 7}\n",
    "caves/parents.yaml": "test_2: {abstract: true, roof_m: 12}\n",
    "models/parents.yaml": "strider: {abstract: true, seed: 3}\n",
}
STATUE = {
    "models/statue.yaml": "NAME: {parts: [{shape: box, size: 0.3}]}\n",
    "scenery/statue.yaml": "NAME: {name: Effigy, model: NAME}\n",
}


def write(bench, files, name=""):
    for path, data in files.items():
        (file := bench.folder / path).parent.mkdir(exist_ok=True)
        file.write_bytes(data if isinstance(data, bytes) else data.replace("NAME", name).encode())
    bench.app.live.notice({bench.folder / path for path in files})
    bench.settle()


def test_nothing_new_takes_the_place_of_an_abstract_definition(bench):
    write(bench, PARENTS | {"models/kit/Strider.glb": Strider().glb()})
    new_level(bench, "cave")
    bench.press("ctrl+s")
    bench.settle()
    assert not bench.editor.is_unsaved
    assert {path: (bench.folder / path).read_text() for path in PARENTS} == PARENTS
    bench.click("Close")
    choose(bench, "Models and clips")
    bench.settle()
    bench.pick("Strider.glb")
    bench.click("Add it")
    bench.settle()
    assert bench.editor.show.model == f"{bench.bench.pack_id}:strider_2"
    assert {path: (bench.folder / path).read_text() for path in PARENTS} == PARENTS


def test_a_level_outlasts_the_renaming_of_a_model_that_stands_in_it(bench):
    write(bench, STATUE, "statue")
    editor = new_level(bench, "cave")
    put(bench, "Effigy", (5, 2))
    use(bench, "select")
    bench.click("placed thing 0")
    write(bench, STATUE, "idol")
    bench.wait(0.2)
    assert "statue" in editor.preview.errors[0].message
    assert editor.shown is None, "the renderer no longer has that model"
    bench.press("delete")
    bench.wait(0.2)
    assert editor.shown
    assert not editor.preview.errors


def test_what_is_taken_from_the_player_of_a_reopened_level_stays_away(tmp_path):
    player = "{thing: rider, at: [0, 0], facing: unset, holds: {wood: 3}}"
    desk = Desk(tmp_path / "mine", scenarios=f"dell: {{name: Dell, landscape: glade, player: {player}}}")
    level, start = desk.open("mine:dell"), Part("start")
    bare = {key: value for key, value in model.entry(level, start).items() if key != "holds"}
    moved = model.set_start(model.set_entry(level, start, bare), level.origin.place((3, 4)))
    assert moved.scenario["player"] == bare | {"at": [3, 4]}


def test_events_of_other_clips_are_rescued_though_one_clip_has_gone(bench, tmp_path):
    write(bench, {"clips/mine.yaml": "hail: {rig: villager, length: 2s}\nbow: {rig: villager, length: 1s}\n"})
    bench.open("Animation events")
    bench.editor.add(0.25)
    bench.click("clip")
    bench.pick("bow")
    bench.editor.add(0.75)
    write(bench, {"clips/mine.yaml": "bow: {rig: villager, length: 1s}\n"})
    bench.editor.save_copy(tmp_path / "rescued")
    assert "at: 0.75" in (tmp_path / "rescued" / "clips" / "mine.yaml").read_text()


@pytest.fixture
def sampler(at_bench):
    seat = at_bench(with_pack=False)
    seat.bench.open(lambda: Sampler(seat.bench))
    seat.frame()
    return seat


def test_scrolling_away_from_a_field_hands_over_what_was_typed(sampler):
    sampler.click("name")
    sampler.type("Glen")
    sampler.wheel(-99)
    assert sampler.editor.state["name"] == "Glen"


def test_a_pad_changes_the_end_of_a_long_text_and_keeps_the_rest(sampler):
    long = "A quiet valley, with a lake to the north and wolves in the woods"
    sampler.editor.setter("name")(long + "!")
    sampler.frame()
    sampler.editor.gui.focus = "name"
    sampler.pad("a")
    keyboard = sampler.top
    assert isinstance(keyboard, TypingScreen)
    sampler.press("backspace")
    sampler.type(" too")
    assert any(text.endswith("woods too") for text in sampler.texts)
    sampler.press("enter")
    assert sampler.editor.state["name"] == long + " too"
