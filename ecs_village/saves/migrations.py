"""Brings the chunks of an older save up to the current format."""

import json
from collections.abc import Callable

Chunks = dict[str, bytes]

STEPS: tuple[Callable[[Chunks], Chunks], ...] = ()
"""The first step turns format 1 into format 2, and so on. A field with a default needs no step."""

FORMAT = 1 + len(STEPS)


def migrate(chunks: Chunks, saved_format: int) -> Chunks:
    if saved_format == 1:
        chunks = _with_parties_renamed(chunks)
    for step in STEPS[saved_format - 1 :]:
        chunks = step(chunks)
    return chunks


def _with_parties_renamed(chunks: Chunks) -> Chunks:
    """The first saves called `InParty` `Companion`, which is now what follows a player. They had nothing dormant."""
    old, new = "components/Companion.json", "components/InParty.json"
    if any("party" in fields for _, fields in json.loads(chunks.get(old, b"[]"))):
        return {new if name == old else name: data for name, data in chunks.items()}
    return chunks
