import ctypes.util
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from ecs_village.art.sounds.sources import RATE
from ecs_village.audio.speakers import MOST_SHOTS, Speakers
from ecs_village.audio.voices import Shot, Stream

SHOT = Shot("half", 0, 1.0, 0.5, lambda: np.full(100, 0.5, np.float32))


class Channel:
    def __init__(self, read, volume):
        self.read, self.volume, self.deleted = read, volume, False

    def delete(self):
        self.deleted = True

    def frames(self, count):
        return np.frombuffer(self.read(count * 4), "<i2").reshape(-1, 2) / 32767


class Device:
    def __init__(self):
        self.channels, self.now, self.unplugged = [], 0.0, False
        self.speakers = Speakers(self.start, lambda: self.now)

    def start(self, read, volume):
        if self.unplugged:
            raise OSError("unplugged")
        self.channels.append(Channel(read, volume))
        return self.channels[-1]

    def until(self, happened, passing_s=0.0):
        for _ in range(3000):
            if happened():
                return
            self.now += passing_s
            time.sleep(0.005)
        raise AssertionError("it never happened")


@pytest.fixture
def device():
    device = Device()
    yield device
    device.speakers.close()


def test_a_shot_is_panned_followed_by_silence_and_then_let_go(device):
    device.speakers.play(SHOT)
    device.until(lambda: device.channels)
    frames = device.channels[0].frames(150)
    assert np.allclose(frames[:100], [0.5, 0.25], atol=1e-4)
    assert not frames[100:].any()
    device.until(lambda: device.channels[0].deleted, passing_s=0.1)


def test_a_din_takes_only_so_many_channels(device):
    for count in range(1, MOST_SHOTS + 1):
        device.speakers.play(SHOT)
        device.until(lambda count=count: len(device.channels) == count)
    device.speakers.play(SHOT)
    device.speakers.hold(Stream("after", lambda: np.zeros((RATE, 2))), 1)
    device.until(lambda: device.channels[-1].volume == 0)
    assert len(device.channels) == MOST_SHOTS + 1


def test_a_stream_fades_in_joins_its_stretches_and_stops_at_silence(device):
    ramp = np.linspace(0, 1, RATE)[:, None] * [1, -1]
    device.speakers.hold(stream := Stream("ramp", lambda: ramp), 0.8)
    device.until(lambda: device.channels)
    (channel,) = device.channels
    assert channel.volume == 0
    assert np.allclose(channel.frames(2 * RATE), np.tile(ramp, (2, 1)), atol=1e-4)
    device.until(lambda: channel.volume > 0.79, passing_s=0.1)
    device.speakers.hold(stream, 0)
    device.until(lambda: channel.deleted, passing_s=0.1)
    assert channel.volume < 0.01


def test_a_dropped_stream_fades_out_and_is_forgotten(device):
    first, second = (Stream(name, lambda: np.zeros((RATE, 2))) for name in "ab")
    device.speakers.hold(first, 1)
    device.until(lambda: device.channels and device.channels[0].volume > 0.9, passing_s=0.1)
    device.speakers.drop(first)
    device.until(lambda: device.channels[0].deleted, passing_s=0.1)
    device.speakers.drop(second)
    assert device.channels[0].volume < 0.01 and not device.speakers._held


def test_a_device_that_fails_leaves_silence_and_no_channel_open(device):
    device.speakers.play(SHOT)
    device.until(lambda: device.channels)
    device.unplugged = True
    device.speakers.play(SHOT)
    device.until(lambda: device.speakers.failure)
    device.speakers.play(SHOT)
    assert [channel.deleted for channel in device.channels] == [True]


def with_openal(tmp_path, settings, script):
    """Runs pyglet on OpenAL Soft alone, with settings that keep it from the machine's own speakers."""
    (tmp_path / "alsoft.conf").write_text(settings)
    start = "import pyglet; pyglet.options.audio = ('openal', 'silent'); from ecs_village.audio.output import *\n"
    environment = {key: value for key, value in os.environ.items() if not key.startswith("ALSOFT")}
    return subprocess.run(
        [sys.executable, "-c", start + script],
        env=environment | {"ALSOFT_CONF": str(tmp_path / "alsoft.conf")},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=120,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="uses OpenAL Soft's settings")
def test_with_no_device_there_is_silence_and_no_complaint(tmp_path):
    settings = f"[general]\ndrivers=wave\n[wave]\nfile={tmp_path}/no/such/folder.wav\n"
    result = with_openal(tmp_path, settings, "print(type(open_output()).__name__)")
    assert (result.stdout, result.stderr) == ("NullOutput\n", "")


@pytest.mark.skipif(sys.platform != "linux" or not ctypes.util.find_library("openal"), reason="needs OpenAL Soft")
def test_a_real_driver_plays_the_right_pitch_in_the_right_ear(tmp_path):
    recording = tmp_path / "heard.wav"
    settings = f"[general]\ndrivers=wave\ndither=false\nchannels=stereo\nsample-type=int16\nfrequency={RATE}\n"
    settings += f"[wave]\nfile={recording}\n"
    script = f"""
import pathlib, time, numpy as np
output = open_output()
output.play(Shot("beep", 0, 1.0, 0.0, lambda: 0.5 * np.sin(np.arange({RATE // 5}) * 2 * np.pi * 1000 / {RATE})))
while np.count_nonzero(np.fromfile({str(recording)!r}, np.uint8)) < {RATE // 4}:
    time.sleep(0.05)
output.close()
"""
    result = with_openal(tmp_path, settings, script)
    assert (result.returncode, result.stderr) == (0, "")
    left, right = np.frombuffer(recording.read_bytes().partition(b"data")[2][4:], "<i2").reshape(-1, 2).T / 32768
    assert np.abs(np.fft.rfft(left)).argmax() * RATE / len(left) == pytest.approx(1000, abs=6)
    assert (np.abs(left).max(), np.abs(right).max()) == pytest.approx((0.5, 0), abs=0.02)
