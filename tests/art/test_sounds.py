from itertools import islice

import numpy as np
import pytest

from ecs_village.app.content import KINDS
from ecs_village.art.sounds.ambience import within
from ecs_village.art.sounds.bank import SoundBank
from ecs_village.art.sounds.composer import Band, compose
from ecs_village.art.sounds.music import SCALES, Music
from ecs_village.art.sounds.sound import Layer, Sound, hertz
from ecs_village.art.sounds.sources import RATE
from ecs_village.art.sounds.synthesis import synthesise
from ecs_village.packs.loader import load_packs


@pytest.fixture(scope="module")
def bank(content):
    return SoundBank(content)


@pytest.fixture
def small_pack(tmp_path):
    """Loads a pack that holds three sounds and one more file."""

    def load(kind, text):
        files = {
            "pack.yaml": "{id: extra, name: Extra, version: 1.0.0, format: 1}",
            "sounds/few.yaml": "jump: &a [{pluck: C4, decay: 1s}]\nharp: *a\nwind: {loop: 1s, layers: [{tone: A4}]}",
            f"{kind}/all.yaml": text,
        }
        for name, written in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(written)
        return load_packs([tmp_path], KINDS)

    return load


def made(loop=None, **layer):
    return synthesise(Sound(layers=(Layer(**layer),), loop=loop), np.random.default_rng(1))


def power(samples):
    return np.abs(np.fft.rfft(samples * np.hanning(len(samples)), 4 * RATE)) ** 2, np.fft.rfftfreq(4 * RATE, 1 / RATE)


def pitch(samples):
    strength, hz = power(samples)
    return hz[strength.argmax()]


def share_above(samples, cutoff):
    strength, hz = power(samples)
    return strength[hz > cutoff].sum() / strength.sum()


@pytest.mark.parametrize(("name", "hz"), [("A4", 440), ("c4", 261.63), ("F#3", 185), ("Bb2", 116.54), ("300", 300)])
def test_notes_have_their_concert_pitch(name, hz):
    assert hertz(name) == pytest.approx(hz, abs=0.01)


@pytest.mark.parametrize(
    "layer", [{"tone": ["A3"]}, {"tone": ["A3"], "wave": "saw"}, {"pluck": "A3"}, {"strike": "A3"}]
)
def test_every_source_is_in_tune(layer):
    assert pitch(made(decay=1, **layer)) == pytest.approx(220, abs=0.5)


@pytest.mark.parametrize(
    "layer", [{"tone": ["400", "1600"]}, {"noise": "white", "band": ["400", "1600"], "width": 0.05}]
)
def test_a_glide_is_even_in_octaves(layer):
    samples = made(hold=2, decay=0, **layer)
    pitches = [pitch(samples[start : start + 2400]) for start in (0, RATE - 1200, 2 * RATE - 2400)]
    assert pitches == pytest.approx([400, 800, 1600], rel=0.08)


def test_filters_keep_their_own_side():
    assert share_above(made(noise="white", lowpass=500, hold=1, decay=0), 1000) < 0.05
    assert share_above(made(noise="brown", highpass=2000, hold=1, decay=0), 1000) > 0.9


def test_a_high_saw_does_not_fold_back_below_its_pitch():
    assert share_above(made(tone=["7000"], wave="saw", hold=1, decay=0), 6900) > 0.9999


def test_repeats_play_their_notes_on_time():
    samples = made(tone=["A4"], at=0.5, decay=0.2, repeat={"every": 0.5, "notes": [0, 12]})
    assert not samples[: RATE // 2].any()
    assert [pitch(samples[RATE // 2 : RATE]), pitch(samples[RATE:])] == pytest.approx([440, 880], abs=2)


def test_a_loop_of_an_awkward_pitch_has_no_seam():
    twice = np.tile(made(loop=0.77, tone=["101.3"], tremolo={"rate": 3.3, "uneven": True}, lowpass=900), 2)
    assert np.abs(np.diff(twice, 2)).max() < 1e-3


def test_base_sounds_peak_at_their_volume_and_have_no_click_at_either_end(content, bank):
    for name, sound in content.all(Sound).items():
        samples = bank.take(name)
        assert np.abs(samples).max() == pytest.approx(sound.volume), name
        assert abs(samples.mean()) < 0.003, name
        if sound.loop:
            assert abs(samples[0] - samples[-1]) < 5 * np.diff(samples).std(), name
        else:
            assert max(abs(samples[0]), abs(samples[-1])) < 1e-4, name


def test_takes_differ_but_each_is_always_the_same(content, bank):
    first, second = bank.take("base:step_grass", 0), bank.take("base:step_grass", 1)
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.7
    assert np.array_equal(first, SoundBank(content).take("base:step_grass", 0))


def test_a_tree_is_loudest_when_it_lands(bank):
    assert np.abs(bank.take("base:tree_fall")).argmax() / RATE == pytest.approx(1.45, abs=0.1)


def test_hours_may_span_midnight_and_fade_at_their_ends():
    assert [within((20, 5), hour) for hour in (12, 20.25, 23, 2, 4.75, 6)] == [0, 0.5, 1, 1, 0.5, 0]


def test_every_piece_keeps_to_its_key_and_ends_on_the_key_note(content):
    for music in content.all(Music).values():
        key = round(12 * np.log2(hertz(music.key) / hertz("C4")))
        bars = list(compose(music, np.random.default_rng(3)))
        heard = {(note.semitones - key) % 12 for bar in bars for note in bar if note.part.plays != "beat"}
        assert heard == set(SCALES[music.scale])
        assert {(note.semitones - key) % 12 for note in bars[-1] if note.part.plays in ("bass", "melody")} == {0}


def test_a_piece_is_different_each_time(content):
    music = content.get(Music, "base:morning")
    first, second = (
        [note.semitones for bar in islice(compose(music, np.random.default_rng(seed)), 8) for note in bar]
        for seed in (1, 2)
    )
    assert first != second


def test_effort_brings_in_more_of_the_band_without_clipping(bank):
    def played(effort):
        band = Band(bank, np.random.default_rng(1))
        band.effort = effort
        return np.concatenate([band.more() for _ in range(3)])

    resting, steady, sprinting = map(played, (0.0, 0.75, 1.5))
    assert resting.std() * 1.1 < steady.std() < sprinting.std()
    assert np.abs(sprinting).max() < 0.7


def test_notes_ring_on_across_the_bar_line(bank):
    band = Band(bank, np.random.default_rng(1))
    first, second = band.more(), band.more()
    assert np.abs(first[-100:]).max() > 0.005
    assert np.abs(np.diff(np.concatenate([first[-3:], second[:3]]), 2, axis=0)).max() < 1e-3


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("sounds", "[{tone: H4, decay: 1s}]", "expected a note such as A4"),
        ("sounds", "[{tone: 0, decay: 1s}]", "from 16 to 16000 hertz"),
        ("sounds", "[{tone: A4}]", 'needs a "decay"'),
        ("sounds", "[{tone: A4, noise: pink, decay: 1s}]", "exactly one of"),
        ("sounds", "[{tone: A4, material: bell, decay: 1s}]", 'does nothing without "strike"'),
        ("sounds", "[{noise: pink, lowpass: 100, highpass: 900, decay: 1s}]", "leaves nothing to hear"),
        ("sounds", "[{tone: A4, decay: 1s, repeat: {times: 100, every: 1s}}]", "the limit is 20s"),
        ("sounds", "[{tone: A4, decay: 15s, repeat: {times: 100, every: 0.01s}}]", "the limit is 120s"),
        ("cues", "{on: harvestd, sound: jump}", 'did you mean "harvested"'),
        ("cues", "{on: jumped, sound: wind}", "cannot play a loop"),
        ("ambience", "{loop: jump}", 'no "loop" length'),
        ("ambience", "{volume: 1}", 'needs a "loop" or some "calls"'),
        ("music", "{chords: [[1]], parts: {a: {sound: harp, plays: bass, rhythms: x-x}}}", "x (a note)"),
    ],
)
def test_mistakes_are_named_and_located(small_pack, kind, text, message):
    (error,) = small_pack(kind, f"# mine\nmine: {text}").errors
    assert message in str(error)
    assert f"{kind}/all.yaml:2:" in str(error)


def test_the_edges_of_what_is_allowed_still_give_finite_samples(small_pack):
    loaded = small_pack(
        "sounds",
        """
instant: [{noise: crackle, density: 1, attack: 0, decay: 0}]
shrill: [{strike: 16000, decay: 0.1s, repeat: {every: 0, notes: [36, -36], detune: 24}}]
narrow: [{noise: brown, band: 16, width: 0.01, decay: 0.01s, tremolo: {rate: 0.001, uneven: true}}]
drone: {loop: 0.5s, echo: 1, layers: [{tone: 16, at: 3s, vibrato: {rate: 0.001, uneven: true}}]}
""",
    )
    assert not loaded.errors
    for name in ("instant", "shrill", "narrow", "drone"):
        assert np.abs(SoundBank(loaded.content).note(f"extra:{name}", -60)).max() <= 0.301, name
