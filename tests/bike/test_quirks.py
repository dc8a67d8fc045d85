import pytest

from ecs_village.bike.devices import Reading
from ecs_village.bike.packets.decoders import WITHOUT_PACKS, IndoorBikeData, SpeedAndCadence
from ecs_village.bike.quirks import KINDS, PacketShape, Quirk
from ecs_village.packs.loader import load_packs

PACKET = bytes.fromhex("44025e0bf0007a0054")


def test_a_decoder_without_packs_knows_what_the_base_pack_does(content):
    assert [each.model_dump() for each in content.all(Quirk).values()] == [each.model_dump() for each in WITHOUT_PACKS]


def test_quirks_add_up_and_keep_to_their_packets():
    shaped = Quirk(packets=(PacketShape(flags=0x0244, length=9),), power_factor=2, ignore=("heart", "speed"))
    decoder = IndoorBikeData([Quirk(names=("*",), power_factor=3, cadence_factor=0.5), shaped])
    assert decoder.feed(PACKET) == Reading(244, 60)
    assert decoder.feed(PACKET + b"\0") == Reading(366, 60, 29.1, 84)


def test_a_later_quirk_can_put_a_field_back_to_its_default():
    tripled, plain = Quirk(names=("*",), power_factor=3), Quirk(names=("*",), power_factor=1)
    assert IndoorBikeData([tripled, plain]).feed(PACKET).power_w == 122


def test_a_wheel_may_be_of_another_size():
    decoder = SpeedAndCadence([Quirk(names=("*",), wheel_m=1)])
    decoder.feed(bytes.fromhex("01000000000000"))
    assert decoder.feed(bytes.fromhex("01050000000004")).speed_kmh == pytest.approx(18)


def test_a_quirk_must_say_whom_it_is_for(tmp_path):
    (tmp_path / "pack.yaml").write_text("{id: extra, name: Extra, version: 1.0.0, format: 1}")
    (tmp_path / "quirks").mkdir()
    (tmp_path / "quirks" / "all.yaml").write_text("mine: {names: [Spin*], ignore: [heart]}\nall: {power_factor: 2}")
    (error,) = load_packs([tmp_path], KINDS).errors
    assert "every bike" in error.message
