import io
import struct
import wave

import numpy as np
import pytest
from scipy.io import wavfile

from ecs_village.app.content import KINDS
from ecs_village.art.sounds.bank import SoundBank
from ecs_village.art.sounds.cues import Cue
from ecs_village.art.sounds.sound import Sound
from ecs_village.art.sounds.sources import RATE
from ecs_village.packs.loader import load_packs


def tone(rate, seconds=0.5):
    return np.sin(np.arange(int(rate * seconds)) * (440 * 2 * np.pi / rate)) * 0.5


def wav(samples, rate=44_100):
    wavfile.write(buffer := io.BytesIO(), rate, samples)
    return buffer.getvalue()


def wav_24(samples):
    with wave.open(buffer := io.BytesIO(), "wb") as file:
        file.setparams((1, 3, 44_100, 0, "NONE", ""))
        file.writeframes((samples * 2**23).astype("<i4").view("u1").reshape(-1, 4)[:, :3].tobytes())
    return buffer.getvalue()


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


GOOD = wav((tone(44_100) * 2**15).astype("i2"))


@pytest.fixture
def load(tmp_path):
    def load(data, **files):
        (tmp_path / "pack.yaml").write_text("{id: mod, name: M, version: 1.0.0, format: 1}")
        for kind, text in ({"sounds": "bell: {file: Bell.wav}"} | files).items():
            (tmp_path / kind).mkdir(exist_ok=True)
            (tmp_path / kind / "all.yaml").write_text(text)
        (tmp_path / "sounds" / "bell.WAV").write_bytes(data)
        return load_packs([tmp_path], KINDS)

    return load


@pytest.mark.parametrize(
    "data",
    [
        GOOD,
        GOOD[:4] + struct.pack("<I", len(GOOD) + 4) + GOOD[8:] + b"note\4\0\0\0text",
        wav((tone(8000) * 127 + 128).astype("u1"), 8000),
        wav(np.stack([tone(96_000), tone(96_000)], axis=1).astype("f4"), 96_000),
        wav((tone(RATE) * 2**31).astype("i4"), RATE),
        wav_24(tone(44_100)),
    ],
    ids=["16 bits", "labelled", "8 bits", "stereo floats", "32 bits", "24 bits"],
)
def test_a_recording_keeps_its_pitch_and_length_and_peaks_at_its_volume(load, data):
    loaded = load(data)
    assert not loaded.errors
    samples = SoundBank(loaded.content).take("mod:bell")
    assert (len(samples), pitch(samples)) == (RATE // 2, pytest.approx(440, abs=2))
    assert (samples.max(), samples.min()) == pytest.approx((0.3, -0.3), abs=0.01)


def test_a_recording_can_be_played_as_a_note_and_as_a_loop(load):
    bank = SoundBank(load(GOOD, sounds="{bell: {file: bell.wav}, hum: {file: bell.wav, loop: true}}").content)
    assert pitch(bank.note("mod:bell", 12)) == pytest.approx(880, abs=4)
    assert bank.wide("mod:hum").shape == (RATE // 2, 2)


@pytest.mark.parametrize("name", ["bell", "bell.wav", "sounds/bell.wav"])
def test_a_file_needs_no_definition(load, name):
    content = load(GOOD, sounds="", cues=f"done: {{on: building_finished, sound: {name}}}").content
    assert content.get(Sound, content.get(Cue, "mod:done").sound).file.data == GOOD


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"OggS" + bytes(99), "an Ogg file"),
        (GOOD[:20] + b"\2\0" + GOOD[22:], "ADPCM"),
        (GOOD[:30], "cut short"),
        (b"", "cannot be read as a WAV"),
        (wav(np.zeros(0, "i2")), "no sound"),
        (wav(np.full(9, np.nan, "f4")), "no sound"),
        (wav(np.zeros(4000 * 121, "u1"), 4000), "the limit is 120s"),
        (wav(np.zeros(9, "u1"), 1), "sample rate"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_played_is_named_with_the_cause(load, data, said):
    (error,) = load(data).errors
    assert (error.line, "bell.WAV" in error.message, said in error.message) == (1, True, True)


def test_a_damaged_header_is_an_error_or_a_sound_and_never_a_traceback(load):
    rng = np.random.default_rng(1)
    for _ in range(60):
        data = bytearray(GOOD[:2000])
        data[rng.integers(44)] = rng.choice([0, 1, 3, 255])
        loaded = load(bytes(data))
        assert all("bell.WAV" in error.message for error in loaded.errors), loaded.errors
        assert loaded.errors or np.isfinite(SoundBank(loaded.content).take("mod:bell")).all()
