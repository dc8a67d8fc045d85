"""Keeps a device fed, away from the frame.

Each sound is a channel of its own, which the device mixes and buffers most of a second ahead. So a sound starts at
once, and yet a slow frame cannot starve it, as it would a single stream mixed here.
"""

import atexit
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from ecs_village.art.sounds.sources import RATE
from ecs_village.audio.voices import Shot, Stream
from ecs_village.core.arrays import Array

MOST_SHOTS = 16
_BYTES_PER_S = RATE * 4
_AHEAD_BYTES = 2 * _BYTES_PER_S
_STALE_S = 0.5
"""A sound that has waited this long would no longer match what is seen."""
_LATENCY_S = 0.4
"""How far behind a device may be, as wireless headphones are."""
_BEAT_S = 0.04
_FADE_S = 0.25
_INAUDIBLE = 0.002


class Channel(Protocol):
    volume: float

    def delete(self) -> None: ...


Device = Callable[[Callable[[int], bytes], float], Channel]
"""Starts a channel at a volume. From a thread of its own, it asks for so many bytes of 16-bit stereo at a time."""


class _Tape:
    """One thread writes and another reads. Past the end there is silence."""

    def __init__(self) -> None:
        self._bytes = bytearray()

    def __len__(self) -> int:
        return len(self._bytes)

    def write(self, stereo: Array) -> None:
        self._bytes.extend((np.clip(stereo, -1, 1) * 32767).astype("<i2").tobytes())

    def read(self, count: int) -> bytes:
        taken = bytes(self._bytes[:count])
        del self._bytes[: len(taken)]
        return taken.ljust(count, b"\0")


@dataclass(slots=True)
class _Held:
    wanted: float = 0.0
    tape: _Tape = field(default_factory=_Tape)
    channel: Channel | None = None
    dropped: bool = False


class Speakers:
    """An output that falls silent for good if anything goes wrong."""

    def __init__(self, device: Device, clock: Callable[[], float] = time.monotonic) -> None:
        self.failure: Exception | None = None
        self._device, self._clock = device, clock
        self._waiting: deque[tuple[float, Shot]] = deque(maxlen=MOST_SHOTS)
        self._sounding: list[tuple[float, Channel]] = []
        self._held: dict[Stream, _Held] = {}
        self._jobs: deque[Callable[[], object]] = deque()
        self._faded_at = clock()
        self._wake, self._closed = threading.Event(), threading.Event()
        self._threads = [
            threading.Thread(target=self._guarded, args=(work,), name=name, daemon=True)
            for name, work in (("speakers", self._drive), ("synthesis", self._synthesise))
        ]
        for thread in self._threads:
            thread.start()
        atexit.register(self.close)  # runs before the driver's own, which was registered earlier

    def play(self, shot: Shot) -> None:
        self._waiting.append((self._clock(), shot))
        self._wake.set()

    def hold(self, stream: Stream, volume: float) -> None:
        if stream not in self._held:
            self._held = self._held | {stream: _Held()}  # a copy, since the other threads are looping over it
        self._held[stream].wanted = volume

    def drop(self, stream: Stream) -> None:
        # Those dropped earlier have faded by now, and can be forgotten.
        self._held = {each: held for each, held in self._held.items() if held.channel or not held.dropped}
        if held := self._held.get(stream):
            held.wanted, held.dropped = 0.0, True

    def prepare(self, jobs: Iterable[Callable[[], object]]) -> None:
        self._jobs.extend(jobs)

    def close(self) -> None:
        self._closed.set()
        self._wake.set()
        atexit.unregister(self.close)
        for thread in self._threads:
            thread.join(1.0)

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:  # the game goes on without sound
            self.failure = error
            self._closed.set()

    def _synthesise(self) -> None:
        while not self._closed.is_set():
            wanted = [(stream, held) for stream, held in self._held.items() if held.wanted > _INAUDIBLE]
            low = [(stream, held) for stream, held in wanted if len(held.tape) < _AHEAD_BYTES]
            if low:
                stream, held = min(low, key=lambda pair: (pair[1].channel is None, len(pair[1].tape)))
                held.tape.write(stream.more())
            elif self._jobs:
                self._jobs.popleft()()
            else:
                self._closed.wait(0.1)

    def _drive(self) -> None:
        try:
            while not self._closed.is_set():
                self._wake.wait(_BEAT_S)
                self._wake.clear()
                while self._waiting:
                    self._start(*self._waiting.popleft())
                self._tend()
        finally:
            for channel in [each for _, each in self._sounding] + [held.channel for held in self._held.values()]:
                if channel:
                    with suppress(Exception):
                        channel.delete()

    def _start(self, asked_at: float, shot: Shot) -> None:
        if len(self._sounding) < MOST_SHOTS and self._clock() - asked_at < _STALE_S:
            tape = _Tape()
            tape.write(shot.samples()[:, None] * np.array([shot.left, shot.right], np.float32))
            length_s = len(tape) / _BYTES_PER_S
            channel = self._device(tape.read, 1.0)
            self._sounding.append((self._clock() + length_s + _LATENCY_S, channel))

    def _tend(self) -> None:
        now = self._clock()
        for ended in [each for each in self._sounding if each[0] < now]:
            self._sounding.remove(ended)
            ended[1].delete()
        share, self._faded_at = 1 - math.exp((self._faded_at - now) / _FADE_S), now
        for held in self._held.values():
            if held.channel is None:
                if held.wanted > _INAUDIBLE and len(held.tape) >= _AHEAD_BYTES:
                    held.channel = self._device(held.tape.read, 0.0)
            elif max(held.wanted, held.channel.volume) <= _INAUDIBLE:
                channel, held.channel = held.channel, None
                channel.delete()
            elif abs(gap := held.wanted - held.channel.volume) > _INAUDIBLE / 2:
                held.channel.volume += gap * share
            elif held.wanted <= _INAUDIBLE:
                held.channel.volume = held.wanted
