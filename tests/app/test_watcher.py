import shutil
import time

import pytest
import watchfiles

from ecs_village.app.watcher import Watcher


@pytest.fixture(params=["events", "polling"])
def watch(request, monkeypatch):
    def refuse(*_, **__):
        raise OSError("OS file watch limit reached")

    if request.param == "polling":
        monkeypatch.setattr(watchfiles, "watch", refuse)
    monkeypatch.setattr("ecs_village.app.watcher._LOOK_S", 0.03)
    monkeypatch.setattr("ecs_village.app.watcher._QUIET_MS", 20)
    made = []

    def start(*places):
        made.append(Watcher(lambda: places, (".yaml", ".png")))
        assert made[-1].ready.wait(30)
        return made[-1]

    yield start
    for watcher in made:
        watcher.close()


def seen_until(watcher, path):
    seen = set()
    for _ in range(3000):
        if path in (seen := seen | watcher.changes()):
            return seen
        time.sleep(0.01)
    raise AssertionError(f"{path} was never reported, only {seen}")


def test_saves_are_seen_however_they_are_made_and_litter_is_not(watch, tmp_path):
    root = tmp_path / ".local" / "packs"
    (root / ".git").mkdir(parents=True)
    file, litter = root / "a.yaml", [root / name for name in (".a.yaml.swp", "a.yaml~", "notes.md", ".git/x.yaml")]
    watcher = watch(root)
    for path in (*litter, file):
        path.write_text("one")
    assert seen_until(watcher, file).isdisjoint(litter)
    (root / "a.tmp").write_text("two")
    (root / "a.tmp").replace(file)
    seen_until(watcher, file)
    (root / "B.PNG").write_text("")
    seen_until(watcher, root / "B.PNG")
    file.unlink()
    seen_until(watcher, file)


def test_a_folder_is_watched_once_it_appears_and_again_after_it_is_replaced(watch, tmp_path):
    root, other = tmp_path / "packs", tmp_path / "other"
    other.mkdir()
    watcher = watch(root)
    for make in (root.mkdir, lambda: (shutil.rmtree(root), other.rename(root))):
        make()
        seen_until(watcher, root)
        time.sleep(0.2)
        watcher.changes()
        (root / "a.yaml").write_text("one")
        seen_until(watcher, root / "a.yaml")


def test_a_zip_that_is_named_by_itself_is_watched(watch, tmp_path):
    (pack := tmp_path / "pack.zip").write_text("one")
    watcher = watch(pack)
    pack.write_text("other")
    seen_until(watcher, pack)
