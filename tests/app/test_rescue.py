"""Real faults, put into the whole application."""

import os
import threading
from pathlib import Path

import pytest

from ecs_village.app.application import Application, Machine
from ecs_village.app.content import load_with_base
from ecs_village.app.fault_message import FaultMessage
from ecs_village.app.guard import Guard
from ecs_village.app.home import Home
from ecs_village.app.report import run
from ecs_village.app.rescue import Rescued, untold
from ecs_village.bike.rides import writing
from ecs_village.bike.rides.logbook import Logbook
from ecs_village.core.errors import BadInput
from ecs_village.saves import slots
from ecs_village.saves.replay import read_replay
from ecs_village.saves.savefile import read_save, resume
from ecs_village.sim.audit import problems
from ecs_village.sim.banking import banked
from ecs_village.sim.clips import Clip
from ecs_village.sim.riding.rider import Jump
from ecs_village.sim.scenarios import Scenario
from ecs_village.ui.menus import TitleScreen
from ecs_village.ui.riding import RidingScreen
from ecs_village.view.renderer import NullRenderer
from tests.fake_bike import on_a_bike
from tests.fake_pad import FakePad, FakePorts
from tests.sandbox import Sandbox
from tests.workbench.level.level_seat import new_level, put


class Injected(Exception):
    pass


def fail(*_, **__):
    raise Injected("on purpose")


@pytest.fixture
def guard(home):
    """Puts a seat's frames under a guard, as the window does."""
    guards = []

    def guard(seat):
        def start_again():
            seat.machine = Machine(pads=seat.machine.pads)
            seat.app = Application(seat.app.reloader.loaded, seat.app.reloader.assets, Home(home), seat.machine)
            return seat.app

        def guarded_frame():
            with watching.watching():
                frame()

        guards.append(watching := Guard(seat.app, home, start_again))
        frame, seat.frame = seat.frame, guarded_frame
        seat.frame()
        return seat

    yield guard
    for each in reversed(guards):
        each.close()


def opened(path, content):
    return Sandbox(resume(Path(path), read_save(Path(path)), content))


def test_a_fault_half_way_through_a_tick_leaves_the_tick_before_a_log_and_a_replay_that_repeats_it(
    sit, guard, game, content, home, monkeypatch, capsys
):
    def half_a_jump(self, world):
        game.rider.gear, game.at.x = 0, 99.0
        fail()

    seat = guard(sit(game))
    seat.hold("w", 1)
    seat.keys("f5")
    seat.settle()
    quick, before = (home / "saves" / "quick.village").read_bytes(), game.digest
    monkeypatch.setattr(Jump, "apply", half_a_jump)
    seat.keys("space")

    left, said = untold(home), capsys.readouterr().err
    assert sorted(path.name for path in (home / "saves").glob("*.village")) == [Path(left.save).name, "quick.village"]
    assert (home / "saves" / "quick.village").read_bytes() == quick
    assert opened(left.save, content).digest == before
    assert "in half_a_jump" in Path(left.log).read_text(encoding="utf-8")
    assert "Traceback" not in said
    for path in (left.save, left.log, left.replay):
        assert path in said
        assert Path(path).name in seat.said

    replay = read_replay(Path(left.replay), content)
    with pytest.raises(Injected):
        run(replay.game, replay.ticks, lambda _: replay.commands.get(replay.game.world.tick, ()))
    assert replay.game.world.tick == game.world.tick

    seat.wait(0.6)
    seat.click("Carry on from the emergency save")
    seat.settle()
    seat.hold("w", 1)
    assert isinstance(seat.top, RidingScreen)
    assert seat.app.session.world.tick > game.world.tick + 25
    assert problems(seat.app.session.world) == []
    assert untold(home) is None


@pytest.mark.parametrize("part", [(RidingScreen, "draw"), (RidingScreen, "update"), (NullRenderer, "draw")])
def test_a_fault_outside_a_tick_saves_the_world_as_it_is(sit, guard, game, content, home, monkeypatch, part):
    seat = guard(sit(game))
    seat.hold("w", 0.5)
    with monkeypatch.context() as patch:
        patch.setattr(*part, fail)
        seat.frame()
    assert opened(untold(home).save, content).digest == game.digest
    assert isinstance(seat.top, FaultMessage)


def test_a_pad_dismisses_the_message_and_the_load_screen_names_the_save(sit, guard, game, home, monkeypatch):
    seat = guard(sit(game, pads=FakePorts(pad := FakePad())))
    monkeypatch.setattr(RidingScreen, "draw", fail)
    seat.wait(0.2)
    pad.tap("a")  # meant for the game
    seat.wait(0.5)
    assert "Your game was saved just as it was." in seat.said
    pad.tap("b")
    seat.wait(0.2)
    assert isinstance(seat.top, TitleScreen)
    assert untold(home) is None
    seat.click("Load")
    assert {"Emergency save", "Written when the game ran into a fault."} <= set(seat.texts)


def test_a_renderer_that_stays_broken_ends_the_game_and_the_next_start_tells(sit, guard, game, home, monkeypatch):
    seat = guard(sit(game))
    with monkeypatch.context() as patch, pytest.raises(Rescued):
        patch.setattr(NullRenderer, "draw", fail)
        seat.wait(0.2)
    (save,) = (home / "saves").glob("*.village")

    seat = guard(sit())
    seat.wait(0.6)
    assert save.name in seat.said
    seat.click("OK")
    assert not isinstance(guard(sit()).top, FaultMessage)


def test_two_faults_in_a_second_leave_two_saves(sit, guard, content, home, monkeypatch):
    for _ in range(2):
        seat = guard(sit(Sandbox.flat(content)))
        with monkeypatch.context() as patch:
            patch.setattr(RidingScreen, "update", fail)
            seat.frame()
    assert len(list((home / "saves").glob("emergency-*.village"))) == 2


def test_the_ride_is_kept_the_trainer_released_and_strokes_banked(sit, guard, game, content, home, monkeypatch):
    seat, bike = on_a_bike(sit, game, trainer=True, power_w=150)
    guard(seat).wait(1)
    assert bike.load is not None
    for _ in range(12):
        seat.app.frame(1.0, seat.size)
    seat.keys("escape")
    seat.wait(1)
    owed = banked(game.world, game.player) + seat.app.session.play.unbanked_s
    assert seat.app.session.play.unbanked_s > 1
    with monkeypatch.context() as patch:
        patch.setattr(NullRenderer, "draw", fail)
        seat.frame()
    seat.frame()
    assert (bike.load, bike.is_open) == (None, False)
    (ride,) = Logbook(home / "rides").history().result().rides
    assert ride.totals.ride_s >= 13
    assert ride.path.with_suffix(".fit").exists()
    assert banked(opened(untold(home).save, content).world, game.player) == pytest.approx(owed, abs=0.1)
    assert "Your ride has been kept." in seat.said


def test_a_ride_outlives_the_thread_that_writes_it(sit, guard, game, home, monkeypatch):
    seat, _ = on_a_bike(sit, game, power_w=150)
    guard(seat)
    for _ in range(12):
        seat.app.frame(1.0, seat.size)
    with monkeypatch.context() as patch:
        patch.setattr(writing.Draft, "catch_up", fail)
        scribe = seat.app.logbook._scribe
        thread = scribe._thread
        scribe.hurry()
        thread.join()
    seat.frame()
    assert untold(home).save
    (ride,) = Logbook(home / "rides").history().result().rides
    assert ride.totals.ride_s >= 11


def test_a_fault_on_any_thread_is_seen_to_on_the_main_one(sit, guard, game, content, home):
    seat = guard(sit(game))
    (thread := threading.Thread(target=fail)).start()
    thread.join()
    seat.frame()
    assert "in fail" in Path(untold(home).log).read_text(encoding="utf-8")
    assert opened(untold(home).save, content).digest == game.digest


def test_the_end_of_a_librarys_own_thread_does_not_end_the_game(sit, guard, game, monkeypatch):
    class SoundWorker(threading.Thread):
        run = fail

    monkeypatch.setattr(threading, "excepthook", (passed_on := []).append)
    seat = guard(sit(game))
    (worker := SoundWorker()).start()
    worker.join()
    seat.frame()
    assert (type(seat.top), [each.thread for each in passed_on]) == (RidingScreen, [worker])


def test_a_fault_in_the_thread_that_saves_still_leaves_a_save(sit, guard, game, content, home, monkeypatch):
    seat = guard(sit(game))
    monkeypatch.setattr(slots, "write_save", fail)
    seat.keys("f5")
    while not untold(home):
        seat.frame()
    assert opened(untold(home).save, content).digest == game.digest


def test_with_a_home_that_cannot_be_written_the_files_go_elsewhere(
    sit, guard, game, content, home, monkeypatch, capsys
):
    monkeypatch.setattr("tempfile.tempdir", str(home.parent))
    home.write_text("a file, in the folder's place")
    seat = guard(sit(game))
    monkeypatch.setattr(RidingScreen, "draw", fail)
    seat.wait(0.1)
    (folder,) = home.parent.glob("ecs-village-*")
    assert sorted(path.suffix for path in folder.iterdir()) == [".log", ".replay", ".village"]
    assert opened(next(folder.glob("*.village")), content).digest == game.digest
    assert str(folder) in capsys.readouterr().err
    assert folder.name in "".join(seat.texts)


def test_bad_input_with_nothing_to_lose_stays_a_sentence(sit, guard, home, monkeypatch):
    def refuse(*_):
        raise BadInput("No.")

    seat = guard(sit())
    monkeypatch.setattr(NullRenderer, "draw", refuse)
    with pytest.raises(BadInput):
        seat.frame()
    assert not (home / "logs").exists()


def files_in(folder):
    return {os.fspath(path): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("playing", [False, True])
def test_an_unsaved_level_is_kept_in_a_copy_of_its_pack(bench, guard, home, monkeypatch, playing):
    editor = new_level(bench, "cave")
    put(bench, "wolf", (5, 2))
    if playing:
        bench.press("f5")
        bench.settle()
        assert bench.app.session
    pack, before = bench.folder, files_in(bench.folder)
    guard(bench)
    with monkeypatch.context() as patch:
        patch.setattr(NullRenderer, "draw", fail)
        bench.frame()
    bench.frame()
    left = untold(home)
    assert (files_in(pack), left.save) == (before, "")
    assert Path(left.edits).name in bench.said
    copy = load_with_base([Path(left.edits)])
    assert not copy.errors
    assert editor.level.id in copy.content.all(Scenario)
    assert any(b"wolf" in data for data in files_in(Path(left.edits)).values())


def test_unsaved_animation_events_come_back_when_their_copy_is_dropped_on_the_window(bench, guard, home, monkeypatch):
    bench.open("Animation events")
    count = len(bench.app.ui.content.get(Clip, "base:chop").events)
    bench.click("Add an event")
    bench.click("effect")
    bench.pick("forge sparks")
    guard(bench)
    with monkeypatch.context() as patch:
        patch.setattr(type(bench.editor), "scene", fail)
        bench.frame()
    edits = Path(untold(home).edits)
    bench.wait(0.6)
    bench.keys("enter")
    bench.app.shelving.drop([edits])
    bench.settle()
    assert "Replace it" in bench.texts
    bench.keys("enter")
    bench.settle()
    bench.settle()
    assert len(bench.app.ui.content.get(Clip, "base:chop").events) == count + 1
