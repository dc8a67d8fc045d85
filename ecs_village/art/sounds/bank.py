"""The cache of samples."""

from functools import lru_cache

import numpy as np

from ecs_village.art.sounds.sound import Sound
from ecs_village.art.sounds.synthesis import synthesise
from ecs_village.core.arrays import Array, frozen
from ecs_village.core.randomness import generator
from ecs_village.packs.content import Content

KEPT = 400
"""Takes and notes."""


class SoundBank:
    """Makes each take on first use, the same every time. Any thread may ask."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._kept = lru_cache(KEPT)(self._make)

    def take(self, sound_id: str, variant: int = 0) -> Array:
        """Mono and read-only."""
        sound = self.content.get(Sound, sound_id)
        semitones = sound.vary * (2 * variant / (sound.variants - 1) - 1) if sound.variants > 1 else 0.0
        return self._kept(sound_id, variant, semitones)

    def note(self, sound_id: str, semitones: float) -> Array:
        """The sound moved up or down, and in tune whatever its takes do."""
        return self._kept(sound_id, 0, semitones)

    def wide(self, sound_id: str) -> Array:
        """A loop in stereo: each ear hears it mostly from a different point, so that it seems all around."""
        near = self.take(sound_id)
        far = np.roll(near, len(near) * 3 // 7)
        return np.stack([near * 0.8 + far * 0.2, far * 0.8 + near * 0.2], axis=1)

    def _make(self, sound_id: str, variant: int, semitones: float) -> Array:
        return frozen(synthesise(self.content.get(Sound, sound_id), generator(variant, sound_id), semitones))
