"""Brings the chunks of an older save up to the current format."""

from collections.abc import Callable

Chunks = dict[str, bytes]

STEPS: tuple[Callable[[Chunks], Chunks], ...] = ()
"""The first step turns format 1 into format 2, and so on. A field with a default needs no step."""

FORMAT = 1 + len(STEPS)


def migrate(chunks: Chunks, saved_format: int) -> Chunks:
    for step in STEPS[saved_format - 1 :]:
        chunks = step(chunks)
    return chunks
