import math
import zipfile

import pytest

from ecs_village.app.bench_command import load_for
from ecs_village.app.home import Home
from ecs_village.app.preparing import prepare_models
from ecs_village.core.errors import BadInput
from ecs_village.core.paths import shipped
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Position
from ecs_village.ui.menus import TitleScreen, pause_menu
from tests.sandbox import Sandbox
from tests.workbench.sampler import START, Sampler

MANIFEST = "{id: %s, name: %s, version: 1.0.0, format: 1, requires: [base]}"


def edit(seat, game=None):
    area = game and game.world.get(game.player, Position).area
    land = game and (game.world.get(area, Terrain), game.world.get(area, Scenery))
    seat.bench.open(lambda: Sampler(seat.bench, land))
    seat.wait(0.1)
    return seat.editor


def test_from_the_title_to_a_new_pack_and_back(sit, shared_assets, home):
    prepare_models(shared_assets, lambda _: None)
    seat = sit()
    for text in ("Workbench", "Pack", "New pack"):
        seat.click(text)
    seat.settle()
    assert seat.app.benching.bench.folder == home / "packs" / "my_pack"
    assert "my_pack" in [pack.id for pack in seat.app.ui.content.packs]
    seat.wait(0.3)
    assert "My pack" in seat.texts
    assert "eloaded" not in seat.said
    for text in ("Pack", "New pack"):
        seat.click(text)
    seat.settle()
    assert seat.app.benching.bench.pack_id == "my_pack_2"
    seat.click("Close")
    assert isinstance(seat.top, TitleScreen)


def test_only_the_players_own_folders_are_offered_and_one_that_is_off_is_switched_on(at_bench, home):
    (home / "packs" / "mine").mkdir(parents=True)
    (home / "packs" / "mine" / "pack.yaml").write_text(MANIFEST % ("mine", "Mine"))
    with zipfile.ZipFile(home / "packs" / "zipped.zip", "w") as archive:
        archive.writestr("pack.yaml", MANIFEST % ("zipped", "Zipped"))
    seat, opened = at_bench(with_pack=False), []
    seat.app.shelving.switch({"mine": False})
    seat.settle()
    assert [pack.id for pack in seat.bench.packs] == ["mine"]
    seat.bench.with_pack(lambda: opened.append(seat.bench.pack_id))
    seat.frame()
    seat.keys("down", "enter", "escape")  # it cannot be left before the editor opens
    assert opened or "Loading the pack…" in seat.texts
    seat.settle()
    assert opened == ["mine"]


def test_saving_reloads_quietly_and_the_editor_keeps_its_history(bench):
    editor = edit(bench)
    bench.click("name")
    bench.type("Glen")
    bench.press("ctrl+s")
    bench.app.live.notice({bench.folder / "colors" / "made.yaml"})  # as the watcher would
    bench.settle()
    assert "Glen" in (bench.folder / "colors" / "made.yaml").read_text()
    assert (bench.top, editor.reloads, editor.history.dirty) == (editor, 1, False)
    assert "Saved in My pack" in bench.texts
    assert "eloaded" not in bench.said
    bench.press("ctrl+z")
    assert (editor.state, editor.history.dirty) == (START, True)

    (file := bench.folder / "colors" / "made.yaml").write_text("made: '#ffffff'\n")
    bench.app.live.notice({file})
    bench.settle()
    assert "eloaded" in bench.said


@pytest.mark.parametrize("way", ["escape", "button", "another", "window"])
def test_every_way_out_asks_first(at_bench, way):
    seat = at_bench(with_pack=False)
    editor = edit(seat)
    leave = {
        "escape": lambda: seat.press("escape"),
        "button": lambda: seat.click("Close"),
        "another": lambda: edit(seat),
        "window": lambda: [seat.app.quit(at_once=True) for _ in range(2)],
    }[way]
    seat.click("On")
    leave()
    seat.frame()
    seat.click("Cancel")
    assert (seat.top, seat.app.running) == (editor, True)
    leave()
    seat.frame()
    seat.click("Discard")
    assert not seat.app.running if way == "window" else seat.editor is not editor


def test_a_save_that_fails_keeps_the_editor_open(bench):
    editor = edit(bench)
    (bench.folder / "colors").write_text("in the way")
    bench.click("On")
    bench.click("Close")
    bench.click("Save")
    assert "Not saved" in bench.texts
    assert (bench.editor, editor.history.dirty) == (editor, True)


def test_the_view_follows_the_mouse(at_bench, game):
    seat = at_bench(with_pack=False)
    editor = edit(seat, game)
    camera = editor.camera
    camera.look_at((0, 2, 0))
    seat.drag((640, 300), (700, 330), button="right")
    assert camera.yaw < 0
    seat.wheel(2)
    assert camera.distance < 20
    held = seat.pixel_of(0, 0)
    seat.drag(held, (held[0] + 60, held[1]), button="middle", holding=["shift"])
    assert math.dist(seat.pixel_of(0, 0), (held[0] + 60, held[1])) < 2
    seat.click("Drag")
    seat.drag(seat.pixel_of(1, 1), seat.pixel_of(2, -3))
    assert editor.state["at"] == pytest.approx((2, -3), abs=0.01)
    seat.press("ctrl+z")
    assert editor.state["at"] is None


def test_a_drag_ends_when_the_window_loses_the_mouse(at_bench):
    seat = at_bench(with_pack=False)
    editor = edit(seat)
    seat.move(seat.middle_of("On"))
    seat.controls.press("mouse:left")
    seat.frame()
    seat.controls.release_all("mouse")
    seat.frame()
    assert (editor.pointer.down, editor.gui.held, editor.state) == (False, "", START)


def test_a_level_is_played_on_unsaved_content_and_leaves_nothing_behind(at_bench, with_pack, home):
    seat = at_bench(with_pack=False)
    editor, content = edit(seat), seat.app.ui.content
    seat.click("On")
    trial = with_pack(colors="unsaved: '#123456'").content
    for key in ("escape", "f5"):
        seat.bench.play(Sandbox.flat(trial).game)
        seat.app.save_as("trial")
        seat.hold("w", 0.2)
        assert seat.app.ui.content is trial
        assert "Back to the editor" in seat.texts
        seat.press(key)
        assert (seat.top, seat.app.session, seat.app.ui.content) == (editor, None, content)
    seat.bench.play(Sandbox.flat(trial).game)
    seat.app.ui.open(pause_menu(seat.app.ui, seat.app.session.play))  # as when a pad is unplugged
    seat.app.leave()
    seat.settle()
    assert "Unsaved changes" in seat.texts
    assert editor.reloads == 0
    assert not seat.app.slots()
    assert not seat.app.replay_path.exists()


def test_the_command_takes_only_a_pack_that_it_can_write_to(tmp_path, home):
    (folder := tmp_path / "mine").mkdir()
    for path, said in ((folder, "no pack in"), (shipped("content") / "base", "never writes to the base")):
        with pytest.raises(BadInput, match=said):
            load_for(Home(home), path, ())
    (folder / "pack.yaml").write_text("id: mine\n")
    for path, said in ((folder, r"pack\.yaml:1"), (folder / "pack.yaml", "is a file")):
        with pytest.raises(BadInput, match=said):
            load_for(Home(home), path, ())
    (folder / "pack.yaml").write_text(MANIFEST % ("mine", "Mine"))
    assert load_for(Home(home), folder, ())[0].content.packs[-1].id == "mine"
