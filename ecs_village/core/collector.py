"""Keeps Python's garbage collector from searching what cannot be garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_spared = False
"""Kept here because `gc.get_freeze_count` walks every frozen object, which takes longer than a frame."""


def spare_the_collector() -> None:
    """Modules and content last for good. Searching them for garbage would now and then stall a large town's tick."""
    global _spared
    if not _spared:
        _spared = True
        gc.freeze()
        gc.set_threshold(20_000)  # even the youngest generation holds every walk and plan in the town


@contextmanager
def collector_held_off() -> Iterator[None]:
    """For work that makes a great many objects, none of which is garbage yet."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not _spared:
            # This files it all as old, which spares the collector two searches of it on the way there.
            gc.freeze()
            gc.unfreeze()
        if collecting:
            gc.enable()
