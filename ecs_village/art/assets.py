"""The one cache of everything that is made from definitions."""

from collections.abc import Callable, Iterable

from ecs_village.art.mesh import LEVELS, Mesh
from ecs_village.art.models.meshing import build_mesh
from ecs_village.art.models.model import Model
from ecs_village.art.palette import srgb, to_linear
from ecs_village.core.arrays import Vec3
from ecs_village.packs.content import Content


class Assets:
    def __init__(self, content: Content) -> None:
        self.content = content
        self._meshes: dict[tuple[str, int], Mesh] = {}

    def mesh(self, model_id: str, level: int = 0) -> Mesh:
        """Built on first use and then shared, so its vertices are read-only."""
        key = (model_id, level)
        if key not in self._meshes:
            if not 0 <= level < LEVELS:
                raise ValueError(f"there is no level of detail {level}")
            self._meshes[key] = build_mesh(self.content.get(Model, model_id), self.content, level)
        return self._meshes[key]

    def prepare(self, model_ids: Iterable[str], progress: Callable[[float], None] = lambda _: None) -> None:
        """Builds meshes ahead of their first use. It may run on a thread."""
        wanted = list(dict.fromkeys(model_ids))
        for index, model_id in enumerate(wanted):
            for level in range(LEVELS):
                self.mesh(model_id, level)
            progress((index + 1) / len(wanted))

    def color(self, color: str) -> Vec3:
        """A full palette id or `#rrggbb` as sRGB, from 0 to 1."""
        return srgb(self.content, color)

    def linear(self, color: str) -> Vec3:
        return to_linear(self.color(color))

    def release(self) -> None:
        self._meshes.clear()
