"""The one cache of everything that is made from definitions."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ecs_village.art.mesh import LEVELS, Mesh
from ecs_village.art.mesh_cache import MeshCache
from ecs_village.art.models.grounds import grounds_of, is_alike
from ecs_village.art.models.meshing import build_mesh
from ecs_village.art.models.model import Model
from ecs_village.art.palette import srgb, to_linear
from ecs_village.core.arrays import Vec3
from ecs_village.packs.content import Content
from ecs_village.saves.cache import CacheFile
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Surface, Terrain
from ecs_village.sim.things import Thing

_T = TypeVar("_T")


class Assets:
    def __init__(self, content: Content, cache: CacheFile | None = None) -> None:
        """`cache` keeps the meshes that `prepare` builds, for the next start."""
        self.content = content
        self._cache = cache and MeshCache(cache)
        self._meshes: dict[tuple[str, int], Mesh] = {}
        self.handed_down: dict[type, Any] = {}
        """What others have made from this content, or from content before it. Each must check that it still holds."""
        self._grounds: dict[str, frozenset[str]] = {}
        self._pictures: dict[object, tuple[Terrain, object, Any]] = {}
        self._inherited: dict[object, tuple[Terrain, object, Any]] = {}

    def following(self, content: Content) -> "Assets":
        """For content that takes the place of this, with every mesh that still holds. It may run on a thread."""
        after, known = Assets(content), self._grounds.copy()
        changed = {name for name in frozenset().union(*known.values()) if not is_alike(name, self.content, content)}
        after._grounds = {each: grounds for each, grounds in known.items() if changed.isdisjoint(grounds)}
        after._meshes = {key: mesh for key, mesh in self._meshes.copy().items() if key[0] in after._grounds}
        after._inherited, after.handed_down = self._pictures.copy(), self.handed_down.copy()
        return after

    def has(self, model_id: str, mesh: Mesh) -> bool:
        """Whether this is still the model's whole mesh."""
        return self._meshes.get((model_id, 0)) is mesh

    def look_of(self, terrain: Terrain, scenery: Scenery) -> object:
        """All that content adds to a picture of some ground."""
        surfaces = [self.content.get(Surface, each) for each in (*terrain.surfaces, terrain.trail_surface)]
        things = [self.content.get(Thing, kind) for kind in scenery.kinds]
        colors = [[self.color(color) for color in surface.colors] for surface in surfaces]
        return colors, things, [self.mesh(thing.model) for thing in things]

    def picture_of(self, key: object, terrain: Terrain, scenery: Scenery, paint: Callable[[], _T]) -> _T:
        """Paints some ground, unless the assets before these left a picture of it that still holds."""
        look, left = self.look_of(terrain, scenery), self._inherited.pop(key, None)
        picture: _T = left[2] if left and left[0] is terrain and left[1] == look else paint()
        self._pictures[key] = terrain, look, picture
        return picture

    def mesh(self, model_id: str, level: int = 0) -> Mesh:
        """Built on first use and then shared, so its vertices are read-only."""
        key = (model_id, level)
        if key not in self._meshes:
            if not 0 <= level < LEVELS:
                raise ValueError(f"there is no level of detail {level}")
            self._meshes[key] = build_mesh(self.content.get(Model, model_id), self.content, level)
            if model_id not in self._grounds:
                self._grounds[model_id] = grounds_of(model_id, self.content)
        return self._meshes[key]

    def unbuilt(self, model_ids: Iterable[str]) -> list[str]:
        """Those that `prepare` would have to build, once the cache has given what it has. It may run on a thread."""
        if self._cache:
            self._cache.recall(self._meshes, self._grounds)
        return [
            each for each in dict.fromkeys(model_ids) if any((each, at) not in self._meshes for at in range(LEVELS))
        ]

    def prepare(self, model_ids: Iterable[str], progress: Callable[[float], None] = lambda _: None) -> None:
        """Builds meshes ahead of their first use. It may run on a thread."""
        wanted = self.unbuilt(model_ids)
        for index, model_id in enumerate(wanted):
            for level in range(LEVELS):
                self.mesh(model_id, level)
            progress((index + 1) / len(wanted))
        if self._cache and wanted:
            self._cache.keep(self._meshes, self._grounds)
        progress(1.0)

    def color(self, color: str) -> Vec3:
        """A full palette id or `#rrggbb` as sRGB, from 0 to 1."""
        return srgb(self.content, color)

    def linear(self, color: str) -> Vec3:
        return to_linear(self.color(color))

    def release(self) -> None:
        self._meshes.clear()
