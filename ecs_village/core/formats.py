"""The editions of a kind of file, and the way from each to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

_T = TypeVar("_T")


@dataclass(slots=True)
class Formats(Generic[_T]):
    steps: tuple[Callable[[_T], _T], ...] = ()
    """The first turns format 1 into format 2, and so on. A new field with a default needs none."""

    @property
    def current(self) -> int:
        return 1 + len(self.steps)

    def upgraded(self, data: _T, written_in: int) -> _T:
        for step in self.steps[written_in - 1 :]:
            data = step(data)
        return data
