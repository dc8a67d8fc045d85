"""Built meshes, kept from one start to the next."""

import threading
from dataclasses import replace
from pickle import PickleBuffer
from typing import Any

import numpy as np

from ecs_village.art.mesh import VERTEX, Mesh
from ecs_village.saves.cache import CacheFile

Meshes = dict[tuple[str, int], Mesh]
"""By model and level of detail."""
Grounds = dict[str, frozenset[str]]
_APART: Any = None
"""The cache takes no arrays, so vertices go beside their mesh, as bytes."""


class MeshCache:
    """Those with textures are left out, since they share their pictures with one another."""

    def __init__(self, file: CacheFile) -> None:
        self._file = file
        self._held: set[tuple[str, int]] | None = None
        self._turn = threading.Lock()
        """The title's village and a game may be prepared at once."""

    def recall(self, meshes: Meshes, grounds: Grounds) -> None:
        """Adds what the file holds, the first time that it is called."""
        with self._turn:
            if self._held is None:
                rows = self._file.read() or {}
                for key, (mesh, vertices, its_grounds) in rows.items():
                    grounds.setdefault(key[0], its_grounds)
                    meshes.setdefault(key, replace(mesh, vertices=np.frombuffer(vertices, VERTEX)))
                self._held = set(rows)

    def keep(self, meshes: Meshes, grounds: Grounds) -> None:
        with self._turn:
            rows = {
                key: (replace(mesh, vertices=_APART), PickleBuffer(mesh.vertices.view(np.uint8).data), grounds[key[0]])
                for key, mesh in meshes.copy().items()
                if not mesh.textures and key[0] in grounds
            }
            if set(rows) != self._held:
                self._file.write(rows)
                self._held = set(rows)
