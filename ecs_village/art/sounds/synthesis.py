"""A sound's definition to its samples."""

from functools import cache

import numpy as np

from ecs_village.art.sounds.recordings import recording
from ecs_village.art.sounds.sound import Layer, Repeat, Sound
from ecs_village.art.sounds.sources import RATE, source, wobble
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import fft

_ECHO_S = 1.4
_SHORTEST_S = 0.001
"""Anything that starts or stops faster than this clicks."""
_ONCE = Repeat(every=0.0)


def synthesise(sound: Sound, rng: np.random.Generator, semitones: float = 0.0) -> Array:
    """Mono float32 at `RATE`, whose peak is the sound's volume."""
    pieces = [piece for layer in sound.layers for piece in _pieces(sound, layer, rng, semitones)]
    if sound.file:
        shift = 1.0 if sound.loop else 2 ** (semitones / 12)  # a loop keeps its length
        pieces.append((0, recording(sound.file).at_rate(RATE / shift)))
    mix: Array = np.zeros(max(start + len(samples) for start, samples in pieces), np.float32)
    for start, samples in pieces:
        mix[start : start + len(samples)] += samples
    if sound.echo:
        mix = _with_echo(mix, sound.echo)
    if sound.loop:
        count = _count(sound.loop_s)
        mix = np.pad(mix, (0, -len(mix) % count)).reshape(-1, count).sum(axis=0)
    result: Array = (mix * (sound.volume / max(float(np.abs(mix).max()), 1e-9))).astype(np.float32)
    return result


def _count(seconds: float) -> int:
    return round(max(seconds, _SHORTEST_S) * RATE)


def _pieces(sound: Sound, layer: Layer, rng: np.random.Generator, semitones: float) -> list[tuple[int, Array]]:
    """Each repeat's first sample, and its samples."""
    endless, repeat, pieces = layer.decay is None, layer.repeat or _ONCE, []
    envelope = np.ones(_count(sound.loop_s), np.float32) if endless else _envelope(layer)
    for index in range(repeat.count):
        note = semitones + repeat.notes[index % len(repeat.notes)] + rng.uniform(-1, 1) * repeat.detune
        volume = layer.volume * (1 - repeat.fade * index / max(repeat.count - 1, 1))
        volume *= 1 - 0.7 * repeat.scatter * rng.random()
        if sound.variants > 1:
            volume *= rng.uniform(0.75, 1.0)
        samples = source(layer, len(envelope), 2 ** (note / 12), rng, endless) * envelope * volume
        if layer.tremolo:
            samples *= 1 - layer.tremolo.depth * (1 - wobble(layer.tremolo, len(samples), rng, endless)) / 2
        start_s = layer.at + (index + repeat.scatter * rng.random()) * repeat.every
        pieces.append((round(start_s * RATE), samples))
    return pieces


def _envelope(layer: Layer) -> Array:
    rise = np.sin(np.linspace(0, np.pi / 2, _count(layer.attack))) ** 2
    along = np.linspace(0, 1, _count(layer.decay or 0.0))
    fall = np.exp(-3.5 * along) * (1 - along**2) ** 2
    return np.concatenate([rise, np.ones(round(layer.hold * RATE)), fall]).astype(np.float32)


@cache
def _valley() -> Array:
    """What follows a click out of doors: a dull wash that dies away."""
    count = _count(_ECHO_S)
    along = np.linspace(0, 1, count)
    hiss = fft.rfft(np.random.default_rng(0).standard_normal(count)) / (1 + (fft.rfftfreq(count, 1 / RATE) / 3000) ** 2)
    wash = fft.irfft(hiss, count) * np.exp(-5 * along) * (1 - along) * np.clip(along * 30 - 0.4, 0, 1)
    result: Array = (wash / np.linalg.norm(wash) * 0.4).astype(np.float32)
    return result


def _with_echo(dry: Array, share: float) -> Array:
    count = len(dry) + len(_valley())
    size = fft.next_fast_len(count, real=True)
    wet: Array = fft.irfft(fft.rfft(dry, size) * fft.rfft(_valley(), size), size)[:count] * share
    wet[: len(dry)] += dry
    return wet
