"""A level as a still world to look at. It is loaded and begun just as a game is, and only a drag takes a short cut."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from ecs_village.art.assets import Assets
from ecs_village.core.arrays import Vec3
from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import Point, Shape
from ecs_village.packs.content import Content
from ecs_village.packs.loader import Loaded
from ecs_village.packs.problems import Problem
from ecs_village.sim.caves.checking import CaveKind, unreached_in
from ecs_village.sim.game import Game
from ecs_village.sim.scenarios import Beginning, Scenario, begin
from ecs_village.sim.scenarios.reach import out_of_reach
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.unreached import Unreached
from ecs_village.sim.world import World
from ecs_village.view.frame import Camera, Ghost, Mark, Scene
from ecs_village.workbench.documents import Draft
from ecs_village.workbench.level.model import Level, Part
from ecs_village.workbench.level.preview_land import Lands, Sketch
from ecs_village.workbench.level.preview_rays import CAVE_FLOOR_Y, first_hit, on_ground, on_level, over
from ecs_village.workbench.level.preview_still import Still

_COLORS = {"start": (0.45, 0.95, 0.55), "treasure": (1.0, 0.72, 0.2), "pool": (0.4, 0.75, 1.0)}
_SELECTED, _HOVERED, _PLANNED = (1.0, 0.84, 0.35), (1.0, 1.0, 1.0), (0.95, 0.9, 0.8)


class Preview:
    def __init__(self, assets: Assets, trial: Callable[[Draft], Loaded]) -> None:
        self.errors: tuple[Problem, ...] = ()
        """Why the level last shown does not load. The one before it is then still to be seen."""
        self._assets, self._trial, self._lands = assets, trial, Lands()
        self._installed = assets.content
        """What the renderer has."""
        self._still: Still | None = None
        self._beginning: Beginning | None = None
        self._tried: Level | None = None
        self._shown: Level | None = None
        self._brushed: Terrain | None = None
        self._unreached: list[Unreached] | None = None

    @property
    def ready(self) -> bool:
        """False until a level has loaded. Until then there is no world, terrain or game."""
        return self._still is not None

    @property
    def _now(self) -> Still:
        assert self._still, "no level has loaded yet"
        return self._still

    @property
    def world(self) -> World:
        return self._now.world

    @property
    def content(self) -> Content:
        return self._still.world.content if self._still else self._assets.content

    @property
    def terrain(self) -> Terrain:
        return self._brushed or self._now.terrain

    def grow(self, level: Level) -> None:
        """Does the slow part of showing a level for the first time. It may run on a thread."""
        if not (loaded := self._trial(level.draft)).errors:
            with suppress(BadInput):  # `show` tells of it
                self._lands.prepare(loaded.content, level.id)

    def follow(self, assets: Assets) -> None:
        """After a reload. The land is kept if it still holds."""
        self._assets, self._installed, self._tried = assets, assets.content, None

    def try_again(self) -> None:
        """The error may have been in a file, and one that is put back as it was brings no reload."""
        if self.errors:
            self._tried = None

    def show(self, level: Level, settled: bool = True) -> None:
        if (settled or not self._still) and level is not self._tried and level != self._tried:
            self._settle(level)
        if self._still and level is not self._shown:
            self._shown = level
            if level.id == self._still.level.id:
                self._brushed = self._sketch.of(level)
                self._still.follow(level, self.terrain)

    def _settle(self, level: Level) -> None:
        self._tried, self._shown, loaded = level, None, self._trial(level.draft)
        self.errors = tuple(loaded.errors)
        if self.errors:
            return
        content = loaded.content
        try:
            beginning = self._lands.prepare(content, level.id)
            game = begin(content, beginning)
        except BadInput as trouble:
            self.errors = (Problem(level.name, 0, 0, str(trouble)),)
            return
        self._assets = self._assets.following(content)
        self._still = Still(self._assets, game.world, level, self._still)
        self._sketch = Sketch(level, self._still.terrain)
        self._beginning, self._unreached = beginning, None

    def game(self) -> Game:
        assert self._beginning
        return begin(self.content, self._beginning)

    def unreachable(self) -> list[Unreached]:
        """Of the level as it was last settled."""
        if self._still and self._beginning and self._unreached is None:
            level, content = self._still.level, self.content
            if level.cave and (rules := content.get(CaveKind, level.cave)).layout:
                self._unreached = list(unreached_in(content, rules, rules.layout))
            else:
                scenario = content.get(Scenario, level.id)
                self._unreached = list(out_of_reach(content, scenario, self._beginning, self.game().world))
        return self._unreached or []

    def height(self, at: Point) -> float:
        if not self._still:
            return 0.0
        return max(self._still.height(self.terrain, at), self.terrain.water_level)

    def focus(self) -> Vec3:
        if not self._still:
            return 0.0, 0.0, 0.0
        if self._still.level.cave:
            places = [each.at for each in self._still.pieces.values() if each.part.kind in ("start", "room")]
            x, z = ((min(along) + max(along)) / 2 for along in zip(*places, strict=True))
            return x, CAVE_FLOOR_Y, z
        x, z = self._still.outlines(Part("start"))[0].centre
        return x, self.height((x, z)), z

    def ground(self, origin: Vec3, direction: Vec3) -> Vec3 | None:
        if not self._still:
            return None
        if self._still.level.cave:
            return on_level(origin, direction, CAVE_FLOOR_Y)
        return on_ground(self.terrain, origin, direction)

    def pick(self, origin: Vec3, direction: Vec3, kinds: Sequence[str] = ("thing", "treasure", "start")) -> Part | None:
        if not (still := self._still):
            return None
        ground = self.ground(origin, direction)
        posts = [each for each in still.posts(self.terrain) if each.part.kind in kinds]
        within_m = math.dist(origin, ground) + 3 if ground else math.inf
        if part := first_hit(posts, origin, direction, within_m):
            return part
        pieces = [each for each in still.pieces.values() if each.part.kind in kinds]
        return over(pieces, ground[::2]) if ground else None

    def scene(
        self,
        camera: Camera,
        dt: float,
        marks: Sequence[Mark] = (),
        ghost: Ghost | None = None,
        selected: Part | None = None,
        hovered: Part | None = None,
    ) -> Scene | None:
        if not (still := self._still) or not still.can_be_drawn_with(self._installed):
            return None
        shown = [*marks, *self._rings(selected, _SELECTED, 0.18), *self._rings(hovered, _HOVERED, 0.06)]
        for part in still.undug():
            shown += self._rings(part, _COLORS.get(part.kind, _PLANNED), 0.3)
        spots = [each for each in still.pieces.values() if each.part.kind in ("start", "treasure")]
        for each in sorted(spots, key=lambda each: math.dist(each.at, camera.target[::2])):
            shown += self._rings(each.part, _COLORS[each.part.kind], 0.12)
        return replace(still.scene(camera, dt, self._brushed, hovered or selected), marks=shown, ghost=ghost)

    def _rings(self, part: Part | None, color: Vec3, fill: float) -> list[Mark]:
        outlines = self._now.outlines(part)[:6] if part else []
        return [Mark(_grown(each), color, 0.18 if each.reach < 5 else 0.4, fill) for each in outlines]


def _grown(shape: Shape) -> Shape:
    return replace(shape, radius=shape.radius + 0.3)
