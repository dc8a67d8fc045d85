"""Work that pauses every millisecond or two, so that it can be spread over ticks."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")
Steps = Generator[None, None, _T]


def finish(steps: Steps[_T]) -> _T:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: _T = done.value
        return result
