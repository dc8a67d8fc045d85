"""Undo and redo over immutable states."""

from collections.abc import Hashable
from typing import Generic, TypeVar

_T = TypeVar("_T")


def _same(one: object, other: object) -> bool:
    return one is other or one == other


class History(Generic[_T]):
    def __init__(self, start: _T) -> None:
        self.reset(start)

    def reset(self, state: _T) -> None:
        """Begins again, with nothing to undo or to save."""
        self.now = state
        self._saved: object = state
        self.dirty = False
        self._before: list[_T] = []
        self._after: list[_T] = []
        self._merging: Hashable = None

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._after)

    def do(self, new: _T, merge: Hashable = None) -> None:
        """Edits in a row that give the same `merge`, such as those of one drag, are one step until it is sealed."""
        if _same(new, self.now):
            return
        if merge is None or merge != self._merging:
            self._before.append(self.now)
        elif _same(new, self._before[-1]):  # dragged back to where it began
            self._before.pop()
            merge = None
        self._after.clear()
        self._go_to(new, merge)

    def seal(self) -> None:
        self._merging = None

    def undo(self) -> None:
        if self._before:
            self._after.append(self.now)
            self._go_to(self._before.pop())

    def redo(self) -> None:
        if self._after:
            self._before.append(self.now)
            self._go_to(self._after.pop())

    def take_back_to(self, state: _T) -> None:
        """For a drag that is called off: its steps go, and cannot be redone."""
        while self._before and not _same(self.now, state):
            self._go_to(self._before.pop())

    def mark_saved(self) -> None:
        self._saved = self.now
        self._go_to(self.now)

    def mark_unsaved(self) -> None:
        """For something new, of which no state is on the disk yet."""
        self._saved, self.dirty = object(), True

    def _go_to(self, state: _T, merging: Hashable = None) -> None:
        self.now, self._merging, self.dirty = state, merging, not _same(state, self._saved)
