"""Slow work on a thread, finished on the main one."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from typing import Generic, TypeVar

_T = TypeVar("_T")


class Job(Generic[_T]):
    def __init__(self, work: Callable[[Callable[[float], None]], _T], then: Callable[[_T], None]) -> None:
        """`work` is given a function to report its progress to, from 0 to 1. It must not touch a world."""
        self.progress = 0.0
        self._then = then
        self._future: Future[_T] = Future()
        self._abandoned = False
        # Not a daemon: one that is stopped inside scipy's C++ as Python exits aborts the process.
        threading.Thread(target=self._run, args=(work,)).start()

    def _run(self, work: Callable[[Callable[[float], None]], _T]) -> None:
        try:
            self._future.set_result(work(self._report))
        except Exception as error:
            self._future.set_exception(error)

    def _report(self, progress: float) -> None:
        if self._abandoned:
            raise CancelledError
        self.progress = progress

    def abandon(self) -> None:
        """The work stops when it next reports."""
        self._abandoned = True

    @property
    def done(self) -> bool:
        return self._future.done()

    def wait(self, seconds: float | None) -> bool:
        """Whether it is done by then."""
        return bool(wait([self._future], seconds).done)

    def finish(self) -> None:
        """Waits if need be, and raises whatever the work raised."""
        self._then(self._future.result())
