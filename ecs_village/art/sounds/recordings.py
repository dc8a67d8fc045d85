"""WAV files as samples."""

import io
import struct
import warnings
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.numerics import wavfile
from ecs_village.packs.files import PackFile

LONGEST_RECORDING_S = 120.0
_RATES = 4_000, 192_000
_ADVICE = "save it again as an uncompressed (PCM) WAV"
_IMPOSTORS = {b"OggS": "an Ogg", b"fLaC": "a FLAC", b"ID3": "an MP3", b"\xff\xfb": "an MP3", b"FORM": "an AIFF"}


class BadRecording(Exception):
    pass


class Recording(NamedTuple):
    samples: Array
    """Mono, with a peak of 1."""
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at_rate(self, rate: float) -> Array:
        """Through its spectrum, so that nothing too high for the new rate folds back, and a loop still joins."""
        count = max(1, round(len(self.samples) * rate / self.rate))
        if count == len(self.samples):
            return self.samples
        return np.fft.irfft(np.fft.rfft(self.samples), count).astype(np.float32) * (count / len(self.samples))


@lru_cache(maxsize=16)
def recording(file: PackFile) -> Recording:
    """Raises `BadRecording`."""
    for start, kind in _IMPOSTORS.items():
        if file.data.startswith(start):
            raise BadRecording(f"this is {kind} file under another name; {_ADVICE}")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about labels and other chunks that hold no sound
            rate, samples = wavfile.read(io.BytesIO(file.data))
    except (ValueError, TypeError, ArithmeticError, UnboundLocalError, struct.error) as error:
        cause = str(error).split(". Supported")[0] if "format" in str(error) else "it is damaged or cut short"
        raise BadRecording(f"this cannot be read as a WAV ({cause}); {_ADVICE}") from None
    if not _RATES[0] <= rate <= _RATES[1]:
        raise BadRecording(f"its sample rate is {rate:,}; it must be from {_RATES[0]:,} to {_RATES[1]:,}")
    if len(samples) > rate * LONGEST_RECORDING_S:
        raise BadRecording(f"it lasts {len(samples) / rate:.0f}s; the limit is {LONGEST_RECORDING_S:g}s")
    if not samples.size or not np.isfinite(samples).all():
        raise BadRecording("it holds no sound")
    mono = samples.reshape(len(samples), -1).mean(axis=1, dtype=np.float64) - 128 * (samples.dtype == np.uint8)
    return Recording(frozen((mono / max(float(np.abs(mono).max()), 1e-12)).astype(np.float32)), rate)
