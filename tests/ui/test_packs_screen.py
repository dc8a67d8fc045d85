import pytest

from ecs_village.app.home import Home, read_settings
from ecs_village.app.shelf import Shelf
from ecs_village.sim.trying import Give
from ecs_village.ui.actions import Action
from ecs_village.ui.input_names import Device
from ecs_village.ui.packs.reading import ReadingScreen
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.pack_folders import JAM, running, write_pack, zipped
from tests.sandbox import Sandbox


@pytest.fixture
def start(sit, home, tmp_path):
    def start(*, in_game=False, **options):
        loaded = Shelf(Home(home), shipped_folder=tmp_path / "examples").load()
        seat = sit(Sandbox.flat(loaded.content, size_m=64) if in_game else None, loaded=loaded, **options)
        seat.app.shelf.shipped_folder = tmp_path / "examples"
        return seat

    return start


def test_a_pad_switches_packs_in_a_running_game_with_what_they_need(start, home, tmp_path):
    write_pack(tmp_path / "examples" / "orchard", goods=JAM, more="author: Ann\ndescription: Fruit trees.")
    write_pack(tmp_path / "examples" / "pies", requires=["orchard"])
    seat = start(in_game=True, pads=FakePorts(pad := FakePad()))
    hands = Hands(seat, Device.PAD, pad)
    hands.do(Action.PAUSE)
    hands.choose("Packs")
    hands.choose("Pies")
    assert "will be switched on too: Orchard" in seat.said
    hands.choose("Switch them all on")
    seat.settle()
    seat.wait(0.3)
    seat.settle()
    assert running(seat.app.session.world.content) == ["orchard", "pies"]
    assert (seat.top.selected.label, seat.top.selected.note) == ("Pies", "On")
    hands.do(Action.MENU_UP)
    assert "Version 1.0 · by Ann · comes with the game Fruit trees. Needed by: Pies" in seat.said
    assert "Warnings: 1" in seat.texts  # nobody can get jam
    seat.app.session.play.at_once.append(Give(seat.app.session.player, "orchard:jam"))
    seat.frame()
    hands.do(Action.CONFIRM)
    assert "They will be put to sleep" in seat.said
    hands.choose("Switch them all off")
    seat.settle()
    assert running(seat.app.ui.content) == []
    assert read_settings(Home(home).settings)[0].packs == {"orchard": False, "pies": False}


def test_the_titles_message_leads_to_every_error_however_many_and_long(start, home):
    goods = "\n".join(f"jam{number}: {{name: Jam, model: parcel, fault{number}: 1}}" for number in range(40))
    write_pack(home / "packs" / "typo", goods=goods, more=f"description: {'x' * 5000} the end")
    seat = start()
    seat.click("See the packs")
    assert (seat.top.selected.label, seat.top.selected.note) == ("Typo", "Not working")
    seat.click("Read the errors")
    read = set(seat.texts)
    for _ in range(20):
        seat.keys("pagedown")
        read |= set(seat.texts)
    assert any(line.endswith("the end") for line in read)
    for number in range(40):
        assert any(line.startswith(f"typo/goods/all.yaml, line {number + 1}, column") for line in read)
        assert any(f'"fault{number}"' in line for line in read)
    assert not [line for line in read if line.endswith("…")]


@pytest.mark.parametrize("works", [True, False])
def test_the_folder_is_opened_or_else_named(start, home, works):
    opened = []
    seat = start(show_folder=lambda folder: opened.append(folder) or works)
    for text in ("Packs", "Add a pack"):
        seat.click(text)
    seat.settle()
    assert opened == [home / "packs"]
    assert opened[0].is_dir()
    assert (f"Thefolderis:{home / 'packs'}" in seat.said.replace(" ", "")) != works


def dropped(seat, *paths):
    seat.app.shelving.drop(paths)
    seat.settle()


def test_a_dropped_pack_is_live_at_once_and_another_version_only_by_consent(start, home, tmp_path):
    seat = start(in_game=True)
    dropped(seat, zipped(write_pack(tmp_path / "orchard", goods=JAM)))
    assert "Installed Orchard 1.0" in seat.said
    assert running(seat.app.session.world.content) == ["orchard"]
    for answer, version in (("Cancel", "1.0"), ("Replace it", "2.0")):
        dropped(seat, write_pack(tmp_path / "orchard", version="2.0", goods=JAM))
        assert "You have Orchard 1.0" in seat.said
        seat.click(answer)
        seat.settle()
        assert seat.app.ui.content.packs[1].version == version
    assert (home / "replaced-packs" / "orchard-1.0" / "pack.yaml").is_file()


def test_a_broken_pack_or_any_other_file_is_explained_and_not_installed(start, home, tmp_path):
    seat = start()
    dropped(seat, write_pack(tmp_path / "typo", goods=JAM.replace("name", "nmae")))
    assert isinstance(seat.top, ReadingScreen)
    assert 'typo/goods/all.yaml, line 1, column 7 unknown field "nmae"' in seat.said
    (tmp_path / "house.glb").write_bytes(b"glTF")
    dropped(seat, tmp_path / "house.glb")
    assert "There is no pack in house.glb." in seat.said
    assert not (home / "packs").exists()
