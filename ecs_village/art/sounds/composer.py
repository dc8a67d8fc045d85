"""Makes up a piece of music bar by bar, and plays the bars into samples."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from ecs_village.art.sounds.ambience import within
from ecs_village.art.sounds.bank import SoundBank
from ecs_village.art.sounds.music import SCALES, Music, Part
from ecs_village.art.sounds.sound import Sound, hertz
from ecs_village.art.sounds.sources import RATE
from ecs_village.core.arrays import Array
from ecs_village.core.geometry import clamp

_JOINS_OVER = 0.25
"""A part fades in over this much effort."""
_TUNE_RANGE = range(-1, 9)
"""Degrees of the scale, where 0 is the key note."""
_ARPEGGIOS = ((0, 1, 2, 3, 2, 1), (0, 2, 1, 3), (0, 1, 2, 1), (0, 2, 3, 2, 1, 2))


@dataclass(frozen=True, slots=True)
class Note:
    part: Part
    at: float
    """How far through its bar."""
    semitones: float
    """From C4."""
    strength: float


@dataclass(frozen=True, slots=True)
class _Figure:
    """A bar's rhythm and shape. A tune is heard as one because these come back over other chords."""

    rhythm: str
    moves: tuple[int, ...]
    arpeggio: tuple[int, ...]


def bar_s(music: Music) -> float:
    return music.beats * 60 / music.tempo


def compose(music: Music, rng: np.random.Generator) -> Iterator[list[Note]]:
    """The notes of each bar. Verses go in pairs that share their chords and figures, and the piece ends at home."""
    key = round(12 * math.log2(hertz(music.key) / hertz("C4")), 2)
    scale, parts = SCALES[music.scale], list(music.parts.values())
    tunes = [4] * len(parts)

    def bar(chord: int, figures: list[_Figure]) -> list[Note]:
        notes = []
        for index, (part, figure) in enumerate(zip(parts, figures, strict=True)):
            for step, degree in _degrees(part, figure, chord, tunes[index]):
                tunes[index] = degree
                semitones = 0 if part.plays == "beat" else key + 12 * (part.octave + degree // 7) + scale[degree % 7]
                strength = (1.0 if figure.rhythm[step] == "x" else 0.6) * rng.uniform(0.85, 1.0)
                notes.append(Note(part, step / len(figure.rhythm), semitones, strength))
        return notes

    for verse in range(music.verses):
        if verse % 2 == 0:
            chords = music.chords[rng.integers(len(music.chords))]
            themes = [[_figure(part, rng) for part in parts] for _ in range(3)]
        for index, chord in enumerate(chords):
            yield bar(chord - 1, themes[(0, 1, 0, 2)[index % 4]])
    tunes[:] = [0] * len(parts)
    yield bar(0, [_Figure("x", (0,), (0,))] * len(parts))


def _figure(part: Part, rng: np.random.Generator) -> _Figure:
    rhythm = part.rhythms[rng.integers(len(part.rhythms))]
    moves = rng.choice([-2, -1, -1, 1, 1, 2], len(rhythm)).tolist()
    return _Figure(rhythm, tuple(moves), _ARPEGGIOS[rng.integers(len(_ARPEGGIOS))])


def _degrees(part: Part, figure: _Figure, chord: int, tune: int) -> Iterator[tuple[int, int]]:
    """The step and the degree of each note."""
    # The chord's notes are kept to one octave round the key note, so that no part leaps when it changes.
    triad = sorted((chord + third + 2) % 7 - 2 for third in (0, 2, 4))
    steps = [step for step, mark in enumerate(figure.rhythm) if mark != "."]
    for nth, step in enumerate(steps):
        if part.plays == "chord":
            yield from ((step, degree) for degree in triad)
        elif part.plays == "arpeggio":
            yield step, (*triad, triad[0] + 7)[figure.arpeggio[nth % len(figure.arpeggio)]]
        elif part.plays == "melody":
            # Notes ring on, so only a soft one may lie outside the chord.
            reach = (0, 2, 4) if figure.rhythm[step] == "x" else (0, 2, 4, *_passing(chord))
            allowed = [degree for degree in _TUNE_RANGE if (degree - chord) % 7 in reach]
            move = figure.moves[step] * (1 if tune + 2 * figure.moves[step] in _TUNE_RANGE else -1)
            tune = min((abs(degree - tune - 1.6 * move), degree) for degree in allowed)[1]
            yield step, tune
        else:
            yield step, (chord + 2) % 7 - 2


def _passing(chord: int) -> tuple[int, ...]:
    """The ninth above the chord's root, where that is one of the key's five mildest notes."""
    return (1,) if (chord + 1) % 7 in (1, 4, 5) else ()


def presence(part: Part, effort: float) -> float:
    """How much of a part is heard."""
    return clamp(1 + (effort - part.effort) / min(_JOINS_OVER, part.effort), 0.0, 1.0) if part.effort else 1.0


def ears(pan: float) -> tuple[float, float]:
    """The gains for left and right, at an even power. Neither is above 1."""
    angle = (pan + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)


class Band:
    """Plays one piece after another. Any thread may set `effort`, `hour` and `underground`, for the next bar."""

    def __init__(self, bank: SoundBank, rng: np.random.Generator) -> None:
        self.effort = 0.0
        self.hour = 12.0
        self.underground = False
        self._bank, self._rng = bank, rng
        self._ringing: Array = np.zeros((2, 0), np.float32)
        self._bars = self._programme()

    def more(self) -> Array:
        """The next bar, in stereo."""
        length_s, notes = next(self._bars)
        length, effort = round(length_s * RATE), self.effort
        played = [
            (round(note.at * length), self._samples(note), gain, note.part.pan)
            for note in notes
            if (gain := presence(note.part, effort) * note.part.volume * note.strength)
        ]
        end = max(length, self._ringing.shape[1], *(start + len(samples) for start, samples, _, _ in played))
        mix = np.pad(self._ringing, ((0, 0), (0, end - self._ringing.shape[1])))
        for start, samples, gain, pan in played:
            mix[:, start : start + len(samples)] += np.array(ears(pan), np.float32)[:, None] * gain * samples
        self._ringing = mix[:, length:]
        result: Array = np.tanh(mix[:, :length].T)  # a crowded piece is squeezed, not clipped
        return result

    def _samples(self, note: Note) -> Array:
        if note.part.plays == "beat":
            variants = self._bank.content.get(Sound, note.part.sound).variants
            return self._bank.take(note.part.sound, int(self._rng.integers(variants)))
        return self._bank.note(note.part.sound, note.semitones)

    def _programme(self) -> Iterator[tuple[float, list[Note]]]:
        last = None
        while True:
            underground, known = self.underground, self._bank.content.all(Music).values()
            pieces = [music for music in known if music.underground == underground and within(music.hours, self.hour)]
            pieces = [music for music in pieces if music is not last] or pieces
            if not pieces:
                yield 1.0, []
                continue
            last = pieces[self._rng.integers(len(pieces))]
            length_s = bar_s(last)
            bars = ((length_s, notes) for notes in compose(last, self._rng))
            for bar in chain(bars, repeat((1.0, list[Note]()), math.ceil(last.rest))):
                yield bar
                if self.underground != underground:
                    break
