"""Named random generators that are saved with the game."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np


def generator(seed: int, name: str) -> np.random.Generator:
    """Any integer is a seed, and each name gives an unrelated stream."""
    return np.random.default_rng(int.from_bytes(hashlib.sha256(f"{seed}/{name}".encode()).digest()[:16]))


class Generators:
    """Each feature draws from its own stream, so that adding one does not change another's luck."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._streams: dict[str, np.random.Generator] = {}

    def __getitem__(self, name: str) -> np.random.Generator:
        if name not in self._streams:
            self._streams[name] = generator(self.seed, name)
        return self._streams[name]

    def states(self) -> dict[str, Mapping[str, Any]]:
        return {name: self._streams[name].bit_generator.state for name in sorted(self._streams)}

    def restore(self, states: Mapping[str, Mapping[str, Any]]) -> None:
        for name, state in states.items():
            self[name].bit_generator.state = dict(state)
