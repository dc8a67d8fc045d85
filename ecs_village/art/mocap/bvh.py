"""A BVH file as arrays."""

import codecs
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ecs_village.art.poses.joints import about, turned
from ecs_village.core.arrays import Array
from ecs_village.core.errors import BadInput
from ecs_village.packs.problems import quoted

MOST_BYTES = 64_000_000
MOST_JOINTS = 512
MOST_POSES = 2_000_000
"""Frames times joints."""
_LARGEST = 1e7
_FRAME_S = (0.0005, 1.0)
_CHANNELS = [f"{axis}{what}" for what in ("position", "rotation") for axis in "xyz"]
_WORD = re.compile(r"[{}]|[^\s{}]+")
_COUNT = re.compile(r"frames\s*:?\s*(\d{1,9})", re.IGNORECASE | re.ASCII)
_TIME = re.compile(r"frame\s*time\s*:?\s*(\S+)", re.IGNORECASE)


class MocapError(BadInput):
    """The text does not name the file, which the caller knows."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Joint:
    name: str
    """Empty for an End Site."""
    parent: int | None
    offset: tuple[float, ...]
    channels: tuple[int, ...]
    """0 to 2 are positions, and 3 to 5 rotations."""


@dataclass(frozen=True, slots=True, eq=False)
class Capture:
    joints: list[Joint]
    """Each comes after its parent."""
    values: Array
    """(frames, channels)"""
    frame_s: float

    def above(self, joint: int) -> list[int]:
        """From its parent up to the root."""
        line = []
        while (parent := self.joints[joint].parent) is not None:
            line.append(joint := parent)
        return line

    def children(self, joint: int) -> list[int]:
        return [index for index, each in enumerate(self.joints) if each.parent == joint]

    def posed(self, values: Array | None = None) -> tuple[Array, Array]:
        """Every joint's rotation (frames, joints, 3, 3) and place (frames, joints, 3), in the file's space."""
        values = self.values if values is None else values
        turns = np.empty((len(values), len(self.joints), 3, 3))
        places = np.empty((len(values), len(self.joints), 3))
        columns = iter(values.T)
        for index, joint in enumerate(self.joints):
            turn, place = np.eye(3)[None], np.tile(joint.offset, (len(values), 1))
            for channel, column in zip(joint.channels, columns, strict=False):
                if channel >= 3:
                    turn = turn @ about(channel - 3, np.radians(column))
                # Most writers put the whole offset in these channels, and a few leave them at zero.
                elif column.any():
                    place[:, channel] = column
            if joint.parent is not None:
                place = places[:, joint.parent] + turned(turns[:, joint.parent], place)
                turn = turns[:, joint.parent] @ turn
            turns[:, index], places[:, index] = turn, place
        return turns, places

    def at_rest(self) -> Array:
        """(joints, 3): the places that the offsets alone give."""
        places: Array = self.posed(np.zeros((1, self.values.shape[1])))[1][0]
        return places


def read_bvh(path: Path) -> Capture:
    try:
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise MocapError(f"this cannot be read: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise MocapError(f"it is larger than the limit of {MOST_BYTES:,} bytes; export a shorter take")
    return parse(data)


def parse(data: bytes) -> Capture:
    wide = data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = data.decode("utf-16" if wide else "utf-8-sig", "replace").rstrip("\x1a\x00")
    lines = ((number, line.strip()) for number, line in enumerate(_lines(text), 1) if line.strip())
    reader = _Reader(lines)
    joints = reader.hierarchy()
    return Capture(joints, *reader.motion(joints))


def _lines(text: str) -> Iterator[str]:
    return (found[1] for found in re.finditer(r"([^\r\n]*)(?:\r*\n|\r|\Z)", text))


class _Reader:
    def __init__(self, lines: Iterator[tuple[int, str]]) -> None:
        self._lines, self._line = lines, 1
        self._words: Iterator[re.Match[str]] = iter(())

    def hierarchy(self) -> list[Joint]:
        if self._word("HIERARCHY").upper() != "HIERARCHY":
            raise self._error("this is not a BVH file, which begins with HIERARCHY; export the take as BVH")
        joints: list[Joint] = []
        opened: list[int] = []
        while True:
            wanted = 'JOINT, End Site or "}"' if opened else "MOTION" if joints else "ROOT"
            word = self._word(wanted)
            if word == "}" and opened:
                opened.pop()
            elif word.upper() == "MOTION" and joints and not opened:
                return joints
            elif word.upper() in (("JOINT", "END") if opened else ("ROOT",)):
                if len(joints) == MOST_JOINTS:
                    raise self._error(f"there are more joints than the limit of {MOST_JOINTS}")
                joints.append(self._joint(opened[-1] if opened else None, is_end=word.upper() == "END"))
                opened.append(len(joints) - 1)
            elif word.upper() == "CHANNELS" and opened and opened[-1] == len(joints) - 1 and not joints[-1].channels:
                joints[-1] = Joint(joints[-1].name, joints[-1].parent, joints[-1].offset, self._channels())
            else:
                raise self._error(f"expected {wanted}, but found {quoted(word)}")

    def _joint(self, parent: int | None, *, is_end: bool) -> Joint:
        name, line = list[str](), self._line
        while (word := self._word('"{"')) != "{":
            if name and (self._line != line or len(name) > 8):
                raise self._error(f'expected "{{", but found {quoted(word)}')
            name.append(word)
        if (word := self._word("OFFSET")).upper() != "OFFSET":
            raise self._error(f"expected OFFSET, but found {quoted(word)}")
        offset = tuple(self._number(self._word("the three numbers of OFFSET")) for _ in range(3))
        return Joint("" if is_end else " ".join(name)[:100], parent, offset, ())

    def _channels(self) -> tuple[int, ...]:
        if (count := self._word("the number of channels")) not in list("0123456"):
            raise self._error(f"CHANNELS takes a count from 0 to 6, not {quoted(count)}")
        channels = []
        for _ in range(int(count)):
            if (word := self._word("a channel")).lower() not in _CHANNELS:
                raise self._error(f"expected a channel such as Xposition or Zrotation, but found {quoted(word)}")
            channels.append(_CHANNELS.index(word.lower()))
        return tuple(channels)

    def motion(self, joints: list[Joint]) -> tuple[Array, float]:
        if not (width := sum(len(joint.channels) for joint in joints)):
            raise self._error("no joint has CHANNELS, so nothing moves")
        count = int(self._heading(_COUNT, "Frames: 100"))
        if not count:
            raise self._error("there are no frames")
        if count > (most := MOST_POSES // len(joints)):
            raise self._error(f"{count:,} frames is past the limit of {most:,} for this skeleton; export fewer")
        frame_s = self._number(self._heading(_TIME, "Frame Time: 0.0333"))
        if not _FRAME_S[0] <= frame_s <= _FRAME_S[1]:
            raise self._error(f"Frame Time is in seconds, from {_FRAME_S[0]:g} to {_FRAME_S[1]:g}, not {frame_s:g}")
        rows: list[Array] = []
        for number, line in self._lines:
            self._line = number
            if len(rows) == count:
                raise self._error(f'there are more frames than the {count:,} that "Frames:" gives')
            rows.append(self._frame(line.split(maxsplit=width), width))
        if len(rows) < count:
            raise self._error(f"the file ends after {len(rows):,} of its {count:,} frames; it may be cut short")
        return np.array(rows), frame_s

    def _frame(self, words: list[str], width: int) -> Array:
        if len(words) > width:
            raise self._error(f"this frame has more numbers than the {width} channels")
        if len(words) < width:
            raise self._error(f"this frame has only {len(words)} of its {width} numbers; the file may be cut short")
        try:
            row = np.array(words, np.float64)
            if abs(row).max() <= _LARGEST:
                return row
        except ValueError:
            pass
        return np.array([self._number(word) for word in words])

    def _heading(self, pattern: re.Pattern[str], example: str) -> str:
        self._line, line = next(self._lines, (self._line, ""))
        if not (found := pattern.fullmatch(line)):
            instead = f"found {quoted(line)}" if line else "the file ends here"
            raise self._error(f'expected a line like "{example}", but {instead}')
        return found[1]

    def _word(self, wanted: str) -> str:
        while (found := next(self._words, None)) is None:
            self._line, line = next(self._lines, (self._line, ""))
            if not line:
                raise self._error(f"expected {wanted}, but the file ends here; it may be cut short")
            self._words = _WORD.finditer(line)
        return found[0]

    def _number(self, word: str) -> float:
        try:
            # Some exporters follow the desktop's locale.
            number = float(word.replace(",", "."))
        except ValueError:
            number = math.nan
        if not abs(number) <= _LARGEST:
            raise self._error(f"expected a number within ±{_LARGEST:,.0f}, but found {quoted(word)}")
        return number

    def _error(self, message: str) -> MocapError:
        return MocapError(message, self._line)
