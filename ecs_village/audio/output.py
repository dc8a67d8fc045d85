"""Where sound goes: the machine's speakers, or nowhere."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from ecs_village.art.sounds.sources import RATE
from ecs_village.audio.speakers import Channel, Device, Speakers
from ecs_village.audio.voices import Shot, Stream


class Output(Protocol):
    """No call waits or raises."""

    def play(self, shot: Shot) -> None: ...

    def hold(self, stream: Stream, volume: float) -> None:
        """Fades a stream to a volume and keeps it there. At 0 it stops."""

    def drop(self, stream: Stream) -> None:
        """Fades a stream out for good."""

    def prepare(self, jobs: Iterable[Callable[[], object]]) -> None:
        """Work that is worth doing in idle moments, if anything will be heard."""

    def close(self) -> None: ...


class NullOutput:
    """Makes no samples, and remembers what would have been heard."""

    def __init__(self) -> None:
        self.played: deque[Shot] = deque(maxlen=64)
        self.held: dict[str, float] = {}

    def play(self, shot: Shot) -> None:
        self.played.append(shot)

    def hold(self, stream: Stream, volume: float) -> None:
        if volume:
            self.held[stream.name] = volume
        else:
            self.drop(stream)

    def drop(self, stream: Stream) -> None:
        self.held.pop(stream.name, None)

    def prepare(self, jobs: Iterable[Callable[[], object]]) -> None:
        pass

    def close(self) -> None:
        self.held.clear()


def open_output() -> Output:
    try:
        with _hushed():
            device = _pyglet_device()
    except Exception:  # a missing library, a refused connection or a driver's own error: all mean no sound
        return NullOutput()
    return Speakers(device) if device else NullOutput()


@contextmanager
def _hushed() -> Iterator[None]:
    """Sound libraries write straight to the terminal about each device that they fail to find."""
    if sys.platform == "win32":
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def _let_die_quietly(worker: threading.Thread | None) -> None:
    """pyglet's own thread ends with a traceback when the sound server goes away."""
    report = threading.excepthook
    threading.excepthook = lambda failure: None if worker and failure.thread is worker else report(failure)


def _pyglet_device() -> Device | None:
    import pyglet

    pyglet.options.shadow_window = False  # or the import below needs a display
    import pyglet.gl  # media needs it too, and failing half way leaves a traceback for when Python exits
    from pyglet import media
    from pyglet.media.codecs import AudioData, AudioFormat

    driver = media.get_audio_driver()
    if driver is None or type(driver).__name__ == "SilentDriver":
        return None
    _let_die_quietly(getattr(driver, "worker", None))

    class Feed(media.StreamingSource):  # type: ignore[misc]
        """It never ends, so pyglet has no event to send to the window's thread."""

        def __init__(self, read: Callable[[int], bytes]) -> None:
            self.audio_format = AudioFormat(2, 16, RATE)
            self._read = read

        def is_precise(self) -> bool:
            return True

        def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> Any:
            return AudioData(self._read(num_bytes), num_bytes)

    class Player(media.Player):  # type: ignore[misc]
        @property
        def time(self) -> float:
            """The device's own clock. By any other, pyglet cuts or pads the sound to keep up, which clicks."""
            return (self._audio_player.get_time() if self._audio_player else None) or 0.0

    def start(read: Callable[[int], bytes], volume: float) -> Channel:
        player = Player()
        player.volume = volume
        player.queue(Feed(read))
        player.play()
        return player

    return start
