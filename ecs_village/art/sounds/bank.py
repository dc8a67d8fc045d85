"""The cache of samples."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from ecs_village.art.sounds.sound import Sound
from ecs_village.art.sounds.synthesis import synthesise
from ecs_village.core.arrays import Array, frozen
from ecs_village.core.randomness import generator
from ecs_village.packs.content import Content

KEPT = 400
"""Takes and notes."""


@dataclass(frozen=True, slots=True, eq=False)
class _Recipe:
    name: str
    sound: Sound


class SoundBank:
    """Makes each take on first use, the same every time. Any thread may ask."""

    def __init__(self, content: Content, before: "SoundBank | None" = None) -> None:
        """It keeps the takes of the bank `before` for every sound that has not changed."""
        self.content = content
        self._made: Callable[[_Recipe, int, float], Array] = before._made if before else lru_cache(KEPT)(_make)
        known = before._recipes if before else {}
        self._recipes: dict[str, _Recipe] = {
            name: known[name] if name in known and known[name].sound == sound else _Recipe(name, sound)
            for name, sound in content.all(Sound).items()
        }

    def take(self, sound_id: str, variant: int = 0) -> Array:
        """Mono and read-only."""
        return self.taker(sound_id, variant)()

    def taker(self, sound_id: str, variant: int) -> Callable[[], Array]:
        """The same for later. It holds no content, which a reload may replace meanwhile."""
        sound = self.content.get(Sound, sound_id)
        semitones = sound.vary * (2 * variant / (sound.variants - 1) - 1) if sound.variants > 1 else 0.0
        return partial(self._made, self._recipes[sound_id], variant, semitones)

    def note(self, sound_id: str, semitones: float) -> Array:
        """The sound moved up or down, and in tune whatever its takes do."""
        return self._made(self._recipes[sound_id], 0, semitones)

    def wide(self, sound_id: str) -> Array:
        """A loop in stereo: each ear hears it mostly from a different point, so that it seems all around."""
        near = self.take(sound_id)
        far = np.roll(near, len(near) * 3 // 7)
        return np.stack([near * 0.8 + far * 0.2, far * 0.8 + near * 0.2], axis=1)


def _make(recipe: _Recipe, variant: int, semitones: float) -> Array:
    return frozen(synthesise(recipe.sound, generator(variant, recipe.name), semitones))
