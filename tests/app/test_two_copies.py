"""Two games in one home. The locks belong to open files, so they hold between threads as between processes."""

import logging
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from ecs_village.app import log
from ecs_village.app.home import Home, read_household, read_settings
from ecs_village.bike.household import Remembered
from ecs_village.saves.files import atomically, sweep
from ecs_village.saves.replay import read_replay
from ecs_village.saves.savefile import capture, read_save
from ecs_village.saves.slots import SaveFolder, slots_in


@pytest.fixture
def folders(home):
    pair = SaveFolder(home / "saves"), SaveFolder(home / "saves")
    yield pair
    for folder in pair:
        folder.close()


@pytest.mark.parametrize(("occasion", "kept"), [("named", 1), ("quick", 1), ("quit", 1), ("auto", 3)])
def test_saving_the_same_game_at_once_keeps_the_progress_of_both(game, folders, occasion, kept):
    saves = []
    for _ in range(12):
        game.step()
        saves.append(capture(game.world, "ab", occasion, "Mine" if occasion == "named" else ""))
    for written in [folders[index % 2].write(save) for index, save in enumerate(saves)]:
        written.result()
    found = {read_save(slot.path).header.digest for slot in slots_in(folders[0].folder)}
    assert found == {save.header.digest for save in saves[-2 * kept :]}


def test_names_that_share_a_file_name_do_not_race_for_it(game, folders):
    names = [f"a{sign}b" for sign in "/:?*!|<>"]
    saves = [capture(game.world, "ab", "named", name) for name in names]
    for written in [folders[index % 2].write(save) for index, save in enumerate(saves)]:
        written.result()
    assert sorted(slot.header.name for slot in folders[0].slots()) == sorted(names)


def test_the_others_named_save_is_replaced_once_the_player_has_seen_it(game, folders):
    path = folders[0].write(capture(game.world, "ab", "named", "Mine")).result()
    folders[1].slots()
    assert folders[1].write(capture(game.world, "cd", "named", "MINE")).result() == path


def test_a_later_start_rotates_what_an_earlier_one_wrote(game, home):
    for _ in range(5):
        (folder := SaveFolder(home)).write(capture(game.world, "ab", "auto"))
        folder.close()
    assert len(slots_in(home)) == 3


def test_only_abandoned_drafts_are_swept(sit, home):
    with atomically(home / "saves" / "slow.village") as file:
        (writing,) = (home / "saves").iterdir()
        dead = [home / folder / ".0123456789ab.part" for folder in ("", "saves", "photos", "rides", "replays")]
        fresh, other = home / ".ba9876543210.part", home / "film.part"
        for path in (*dead, fresh, other):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(b"half")
        for path in (*dead, writing, other):
            os.utime(path, (0, 0))
        sit()
        file.write(b"whole")
    sweep(home / "nowhere")
    assert set(home.rglob("*.part")) == {fresh, other}
    assert (home / "saves" / "slow.village").read_bytes() == b"whole"


def change(seat, **changes):
    seat.app.change_settings(seat.app.settings.model_copy(update=changes))


def test_each_keeps_the_others_settings(sit, home):
    first, second = sit(), sit()
    change(first, volume=10, packs={"cider": True})
    change(second, rumble=False, packs={"caravan": True})
    change(first, volume=20, packs={})
    settings, trouble = read_settings(Home(home).settings)
    assert (settings.volume, settings.rumble, settings.packs, trouble) == (20, False, {"caravan": True}, None)
    assert second.app.settings.volume == 80


def test_each_keeps_the_others_riders_and_bikes(sit, home):
    first, second = sit().app.bikes, sit().app.bikes
    for bikes, name in ((first, "Ana"), (second, "Ben")):
        bikes.change(bikes.household.with_new_rider(name))
        bikes.change(bikes.household.model_copy(update={"devices": (Remembered(key=f"none:{name}"),)}))
    first.change(first.household.with_cyclist(threshold_w=200))
    second.change(second.household.with_new_rider("Cy"))
    first.change(first.household.with_new_rider("Di"))
    household, _ = read_household(Home(home).household)
    assert [(each.id, each.name) for each in household.riders[1:]] == [(2, "Ana"), (3, "Ben"), (4, "Cy"), (5, "Di")]
    assert (first.household.cyclist.id, second.household.cyclist.id) == (5, 4)
    assert household.riders[1].threshold_w == 200
    assert [each.key for each in household.devices] == ["none:Ana", "none:Ben"]


def test_the_last_replay_is_one_or_the_other_whole(sit, game, home, content):
    apps = [sit(game).app, sit(game).app]
    sessions = [app.session for app in apps]
    game.digest  # noqa: B018  only the main thread may run a query for the first time
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda each: each.recorder.write(Home(home).last_replay, each.world), sessions * 4))
    assert read_replay(Home(home).last_replay, content).digest == game.digest
    assert len(list(Home(home).last_replay.parent.iterdir())) == 1


def test_a_shared_log_loses_no_line_as_it_rolls_over(home, monkeypatch):
    monkeypatch.setattr(log, "_MOST_BYTES", 1000)
    monkeypatch.setattr(log, "_PATIENCE_S", 30)

    def write(name):
        handler = log.SharedLog(Home(home).log)
        for number in range(150):
            handler.handle(logging.makeLogRecord({"msg": f"{name}{number:03}"}))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write, "ab"))
    older, newer = ((home / "logs" / name).read_text().split() for name in ("game.log.1", "game.log"))
    assert (len(older), len(newer), len({*older, *newer})) == (200, 100, 300)


@pytest.mark.parametrize("name", ["settings", "bikes"])
def test_a_newer_versions_settings_are_left_for_it(sit, home, name):
    home.mkdir()
    (theirs := home / f"{name}.yaml").write_text("format: 2\nholograms: true\n")
    seat = sit()
    assert "Your settings are from a newer version" in seat.texts
    change(seat, volume=10)
    seat.app.bikes.change(seat.app.bikes.household.with_cyclist(name="Ana"))
    later = sit()
    assert "newer" not in later.said
    assert (later.app.settings.volume, later.app.bikes.household.cyclist.name) == (10, "Ana")
    assert theirs.read_text() == "format: 2\nholograms: true\n"
