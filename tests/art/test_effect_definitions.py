import math

import pytest

from ecs_village.app.content import KINDS
from ecs_village.art.assets import Assets
from ecs_village.packs.loader import load_packs


@pytest.fixture
def small_pack(tmp_path):
    def load(kind, text):
        files = {
            "pack.yaml": "{id: extra, name: Extra, version: 1.0.0, format: 1}",
            "effects/known.yaml": "pop: {layers: [{count: 1}]}\nsteam: {layers: [{rate: 1}]}",
            f"{kind}/all.yaml": text,
        }
        for name, written in files.items():
            (tmp_path / "extra" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "extra" / name).write_text(written)
        return load_packs([tmp_path / "extra"], KINDS)

    return load


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("effects", "{layers: [{shape: puff}]}", 'either "count"'),
        ("effects", "{layers: [{count: 1}, {rate: 1}]}", "every layer"),
        ("effects", "{layers: [{rate: 100, life: 5s}]}", "500 particles alive at once"),
        ("effects", "{layers: [{rate: 1, delay: 1s}]}", 'only for a layer with a "count"'),
        ("effects", "{layers: [{count: 1, speed: [3, 1]}]}", "smaller value first"),
        ("effects", "{layers: [{count: 1, direction: [0, 0, 0]}]}", "cannot be [0, 0, 0]"),
        ("effects", "{layers: [{count: 1}], ambient: {spacing: 9}}", "must be steady"),
        ("effects", "{layers: [{rate: 9}], ambient: {spacing: 2}}", 'widen "spacing"'),
        ("effects", "{layers: [{rate: 1}], footfall: {speed: 1}}", "needs a burst"),
        ("models", "{parts: [{effect: pop}]}", "is a burst"),
        ("models", "{parts: [{effect: steam, repeat: 17}]}", "16 effects at most"),
        ("cues", "{on: jumped, effect: steam}", "would never end"),
        ("cues", "{on: choose, effect: pop}", "no place"),
        ("cues", "{on: jumped}", 'needs a "sound", an "effect" or both'),
    ],
)
def test_mistakes_are_named_and_located(small_pack, kind, text, message):
    (error,) = small_pack(kind, f"# mine\nmine: {text}").errors
    assert message in str(error)
    assert f"{kind}/all.yaml:2:" in str(error)


def test_an_emitter_is_placed_turned_and_scaled_with_its_group(small_pack):
    loaded = small_pack("models", "saw: {parts: [{rotate: 90, scale: 2, parts: [{effect: steam, at: [0, 1, 3]}]}]}")
    (emitter,) = Assets(loaded.content).mesh("extra:saw").emitters
    assert emitter.effect == "extra:steam"
    assert (*emitter.at, emitter.heading, emitter.scale) == pytest.approx((6, 2, 0, math.pi / 2, 2))
