"""Whatever a save, a village or a rider is called, its file has a name that Linux, Windows and macOS all accept."""

import re
import unicodedata
from datetime import datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ecs_village.app.new_pack import id_for
from ecs_village.bike.household import Cyclist
from ecs_village.bike.rides.journal import heading_for
from ecs_village.bike.rides.logbook import _file_name
from ecs_village.saves.files import file_stem
from ecs_village.saves.savefile import capture, read_save
from ecs_village.saves.slots import SaveFolder
from ecs_village.sim.villages import Village

AWKWARD = ["", " ", ".", "..", "../up", "C:\\x", "CON", "nul.txt", "COM¹", "a.", "a ", "a:b", "\0", "\u202e", "\ud800"]
AWKWARD += ["𠮷" * 300, "ﷺ" * 28, "한" * 80, "ᾂ" * 80, "／＼：", "℀", "quick", "Straße", "İ"]
names = st.text(max_size=300) | st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=3).map("".join)


def assert_portable(file_name):
    assert not re.search(r'[<>:"/\\|?*\x00-\x1f]|^[. -]|[. ]$', file_name)
    assert not re.fullmatch(r"(?i)con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]", file_name.split(".")[0].strip())
    assert len(file_name.encode()) <= 255
    assert len(unicodedata.normalize("NFD", file_name).encode("utf-16-le")) <= 2 * 255  # as HFS+ keeps it


@given(names)
def test_any_name_gives_a_portable_file_name(name):
    assert_portable(f"{file_stem('save', name)}-999.village")


@given(names)
@example("Café Straße ΣΑΣ")
def test_names_that_some_systems_take_as_one_are_one_on_all(name):
    stem = file_stem("save", name)
    assert {file_stem("save", unicodedata.normalize(form, name)) for form in ("NFC", "NFD")} == {stem}
    assert file_stem("save", unicodedata.normalize("NFD", name).casefold()) == stem


@given(names.map(lambda name: name[:24].encode(errors="replace").decode()).filter(bool))
def test_so_does_any_riders(name):
    assert_portable(_file_name(heading_for(Cyclist(name=name), [], True, datetime.now().astimezone())))


@given(names)
@example("Con")
def test_and_any_new_packs(name):
    assert_portable(id_for(name, ()))


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_such_a_save_of_such_a_village_is_written_and_replaced(game, tmp_path, name):
    game.world.add(game.found(), Village(name.encode(errors="replace").decode()))
    folder = SaveFolder(tmp_path / "saves")
    paths = [folder.write(capture(game.world, "ab", "named", name)).result() for _ in range(2)]
    folder.close()
    assert_portable(paths[0].name)
    assert [paths[0]] == [paths[1]] == [path for path in tmp_path.rglob("*") if path.suffix == ".village"]
    assert read_save(paths[0]).header.occasion == "named"


def test_a_save_is_replaced_by_its_name_whatever_its_file_is_called(game, tmp_path):
    folder = SaveFolder(tmp_path)
    renamed = folder.write(capture(game.world, "ab", "named", "Straße")).result().rename(tmp_path / "old.village")
    folder.slots()
    assert folder.write(capture(game.world, "ab", "named", "STRASSE")).result() == renamed
    folder.close()
