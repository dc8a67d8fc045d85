"""The raw material of a layer: waves, noise, strings and struck things, and the filter that shapes them."""

import numpy as np

from ecs_village.art.sounds.sound import Layer, Wobble, hertz
from ecs_village.core.arrays import Array
from ecs_village.core.numerics import fft

RATE = 48_000
_TOP_HZ = 18_000.0
"""Overtones above this are left out, so that none folds back as a whistle."""

# Each overtone as a multiple of the pitch, and its strength.
_WAVES = {
    "sine": [(1, 1.0)],
    "triangle": [(k, (-1) ** (k // 2) / k**2) for k in range(1, 12, 2)],
    "square": [(k, 1 / k) for k in range(1, 24, 2)],
    "saw": [(k, 1 / k) for k in range(1, 25)],
}
# The modes of each material, and how much sooner its high ones die.
_MATERIALS = {
    "wood": ((1.0, 1.58, 2.31, 3.17, 4.43, 5.9), 2.2),
    "stone": ((1.0, 1.37, 1.93, 2.41, 3.29, 4.1, 5.3), 1.2),
    "metal": ((1.0, 1.51, 2.76, 4.07, 5.4, 8.93), 0.7),
    "bell": ((1.0, 2.0, 3.0, 4.16, 5.43, 6.79), 1.3),
    "bar": ((1.0, 3.98, 9.9), 2.5),
    "drum": ((1.0, 1.59, 2.14, 2.3, 2.65, 2.92), 5.0),
}
_STRING = (tuple(float(k) for k in range(1, 11)), 1.6)


def source(layer: Layer, count: int, shift: float, rng: np.random.Generator, endless: bool) -> Array:
    """`count` samples of about equal power whatever the layer. An endless one's end joins its start."""
    if layer.tone:
        pitches = [hertz(pitch) * shift for pitch in layer.tone]
        phase = _phase(pitches, layer.vibrato, count, rng, endless)
        samples = np.zeros(count, np.float32)
        for multiple, strength in _WAVES[layer.wave]:
            if multiple * max(pitches) < _TOP_HZ:
                samples += strength * np.sin(multiple * phase)
        return _filtered(samples, layer, 1.0, endless)
    if layer.noise:
        return _noise(layer, count, shift, rng, endless)
    ratios, damping = _STRING if layer.pluck else _MATERIALS[layer.material]
    pitch = hertz(layer.pluck or layer.strike or "") * shift
    along, samples = np.linspace(0, 1, count, dtype=np.float32), np.zeros(count, np.float32)
    for index, ratio in enumerate(ratios):
        if ratio * pitch < _TOP_HZ:
            strength = (0.15 + 0.8 * layer.brightness) ** index * (rng.uniform(0.7, 1.0) if index else 1.0)
            ring = np.sin(_radians(np.arange(count) * (ratio * pitch / RATE)))
            samples += (-1) ** index * strength * ring * np.exp(-damping * (ratio - 1) * along)
    return _filtered(samples, layer, 1.0, endless)


def wobble(shake: Wobble, count: int, rng: np.random.Generator, endless: bool) -> Array:
    """From -1 to 1."""
    cycles = shake.rate * count / RATE
    if endless:
        cycles = max(1, round(cycles))
    along = np.arange(count) * (cycles / count)
    if not shake.uneven:
        return np.sin(_radians(along + (rng.random() if endless else 0.0)))
    marks = rng.uniform(-1, 1, int(cycles) + 2)
    if endless:
        marks[int(cycles)] = marks[0]
    index = along.astype(np.intp)
    share = along - index
    result: Array = (marks[index] + np.diff(marks)[index] * share * share * (3 - 2 * share)).astype(np.float32)
    return result


def _radians(cycles: Array) -> Array:
    """Whole turns are dropped first, so that single precision is enough."""
    result: Array = ((cycles - np.floor(cycles)) * (2 * np.pi)).astype(np.float32)
    return result


def _phase(pitches: list[float], vibrato: Wobble | None, count: int, rng: np.random.Generator, endless: bool) -> Array:
    octaves = np.interp(np.linspace(0, len(pitches) - 1, count), np.arange(len(pitches)), np.log2(pitches))
    if vibrato:
        octaves += wobble(vibrato, count, rng, endless) * vibrato.depth / 6
    cycles = np.cumsum(np.exp2(octaves) / RATE)
    return _radians(cycles * (round(cycles[-1]) / cycles[-1]) if endless else cycles)


def _noise(layer: Layer, count: int, shift: float, rng: np.random.Generator, endless: bool) -> Array:
    size = count if endless else fft.next_fast_len(max(count, 2048), real=True)
    samples: Array = rng.standard_normal(size, np.float32)
    if layer.noise == "crackle":
        samples = np.tanh(samples) * (rng.random(size, np.float32) < layer.density / RATE)
    hz = fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    slope = {"pink": 0.5, "brown": 1.0}.get(layer.noise or "", 0.0)
    pitches = [hertz(pitch) * shift for pitch in layer.band]
    if pitches:
        # A slow rumble multiplied by a tone is a band round that tone, which can then glide as any tone does.
        rumble = fft.irfft(fft.rfft(samples) * _lowpass(hz, pitches[0] * layer.width / 2), size)[:count]
        samples = _filtered(rumble * np.sin(_phase(pitches, layer.vibrato, count, rng, endless)), layer, shift, endless)
    else:
        shape = _response(hz, layer, shift) * _highpass(hz, 35.0) / np.maximum(hz, 60.0) ** slope
        samples = fft.irfft(fft.rfft(samples) * shape, size)[:count]
    # Sparse crackles are all peak and no power, so they are levelled by their peak.
    level = max(float(np.std(samples)) * 2.0, float(np.abs(samples).max()) * 0.5, 1e-12)
    result: Array = (samples / level).astype(np.float32)
    return result


def _lowpass(hz: Array, cutoff: float) -> Array:
    """A second-order Butterworth filter, with its phase, so that nothing rings before it is struck."""
    s = 1j * (hz / cutoff)
    result: Array = 1 / (s * s + 2**0.5 * s + 1)
    return result


def _highpass(hz: Array, cutoff: float) -> Array:
    result: Array = -((hz / cutoff) ** 2) * _lowpass(hz, cutoff)
    return result


def _response(hz: Array, layer: Layer, shift: float) -> Array:
    response: Array = np.ones(len(hz), np.complex64)
    if layer.lowpass:
        response *= _lowpass(hz, layer.lowpass * shift) * _lowpass(hz, layer.lowpass * shift * 2)
    if layer.highpass:
        response *= _highpass(hz, layer.highpass * shift)
    return response


def _filtered(samples: Array, layer: Layer, shift: float, endless: bool) -> Array:
    if not (layer.lowpass or layer.highpass):
        return samples
    size = len(samples) if endless else fft.next_fast_len(len(samples) + RATE // 20, real=True)
    response = _response(fft.rfftfreq(size, 1 / RATE).astype(np.float32), layer, shift)
    result: Array = fft.irfft(fft.rfft(samples, size) * response, size)[: len(samples)]
    return result
