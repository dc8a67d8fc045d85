from contextlib import contextmanager

import pytest

from ecs_village.saves import files
from tests.disks import posix_only
from tools.kill_saving import kill_while_saving

pytestmark = [posix_only, pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")]


def test_a_kill_in_the_middle_of_each_kind_of_save_leaves_the_last_good_one(game, tmp_path):
    tally = kill_while_saving(game.game, tmp_path, kills=6, seed=1)
    assert [tally[occasion] for occasion in ("named", "quick", "auto")] == [2, 2, 2]


def test_it_would_notice_a_save_that_is_not_replaced_in_one_step(game, tmp_path, monkeypatch):
    @contextmanager
    def carelessly(path, atomically=files.atomically):
        path.unlink(missing_ok=True)
        with atomically(path) as file:
            yield file

    monkeypatch.setattr(files, "atomically", carelessly)
    with pytest.raises(AssertionError, match="a save has gone"):
        kill_while_saving(game.game, tmp_path, kills=3, seed=1)
