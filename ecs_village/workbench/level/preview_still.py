"""A level's world just as it has begun, with its parts matched to what stands in it."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.models.model import Model
from ecs_village.core.geometry import Point, Shape, heading_to, to_world
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.obstacles import Obstacle
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Surface, Terrain, ground_at
from ecs_village.sim.things import Identity, Position, Thing, definition
from ecs_village.sim.weather import Conditions
from ecs_village.sim.world import World
from ecs_village.view.camera import FollowCamera, Subject
from ecs_village.view.frame import Camera, Scene
from ecs_village.view.render_system import Pointers, RenderSystem
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Level, Part, Piece
from ecs_village.workbench.level.preview_cutaway import CUT_Y, Cutaway, cut_away, cut_down
from ecs_village.workbench.level.preview_rays import Post

_LEAST_M, _SPOT_M = 0.6, 1.6
_NOON = 0.5


class _Held(FollowCamera):
    at: Camera

    def follow(self, world: World, subject: Subject, dt: float) -> Camera:
        return self.at


class Still:
    def __init__(self, assets: Assets, world: World, level: Level, before: "Still | None") -> None:
        self.world, self.level, self._assets = world, level, assets
        self._player = players(world)[0]
        self._area = world.get(self._player, Position).area
        if before:
            self._keep_ground(before)
        self.terrain = world.get(self._area, Terrain)
        self._settled = {each.part: each for each in model.parts(level)}
        self.pieces = self._settled
        """As they are now, which in a drag is not as they were settled."""
        self._entities = self._matched()
        self._began = {each: replace(world.get(each, Position)) for row in self._entities.values() for each in row}
        self._view = RenderSystem(assets, world, self._player)
        self._view.camera = self._camera = _Held(assets, Subject(self._area, (0.0, 0.0, 0.0), 0.0, 0.0))
        self._cutaway: Cutaway | None = None
        if level.cave:
            kept = before._cutaway if before and before.terrain is self.terrain else None
            self._cutaway = kept or cut_away(self.terrain)
            self._low_scenery = cut_down(assets, world.get(self._area, Scenery))
            for entity, at in self._began.items():
                if at.y > CUT_Y:  # it is in the rock, and would hang over what is left of that
                    at.y = CUT_Y
                    self._put(entity, at)
        self._seconds: float = before._seconds if before else 0.0

    def _keep_ground(self, before: "Still") -> None:
        """The renderer builds an area again when it is given other arrays, even with the same in them."""
        terrain, was = self.world.get(self._area, Terrain), before.terrain
        fields = ("water_level", "surfaces", "trail_surface", "heights", "surface", "trail", "clearance")
        if all(np.array_equal(getattr(terrain, each), getattr(was, each)) for each in fields):
            self.world.add(self._area, was)
        scenery, old = self.world.get(self._area, Scenery), before.world.get(before._area, Scenery)
        if all(np.array_equal(getattr(scenery, each), getattr(old, each)) for each in ("kinds", "kind", "position")):
            scenery.position = old.position

    def _matched(self) -> dict[Part, list[Entity]]:
        """A creature may have stepped aside, so each takes the nearest of its kind."""
        standing = defaultdict[str, dict[Entity, Point]](dict)
        for entity, identity in self.world.each(Identity):
            if (at := self.world.find(entity, Position)) and at.area == self._area:
                standing[identity.thing][entity] = at.x, at.z
        found = defaultdict[Part, list[Entity]](list)
        for each in self._settled.values():
            what = each.what
            if each.part.kind == "start" and self.level.cave:
                what = self.world.content.get(CaveKind, self.level.cave).exit
            for place in each.through if each.part.kind in ("start", "thing") else ():
                if free := standing[what]:
                    found[each.part].append(nearest := min(free, key=lambda one: math.dist(free[one], place)))
                    del free[nearest]
        return dict(found)

    def follow(self, level: Level, terrain: Terrain) -> None:
        """Moves what has been moved since the level settled. Whatever is new or gone waits until it does again."""
        now = self._settled if level is self.level else {each.part: each for each in model.parts(level)}
        for part, entities in self._entities.items():
            was, piece = self._settled[part], now.get(part)
            if piece and piece != self.pieces.get(part) and (piece.what, len(now)) == (was.what, len(self._settled)):
                for entity, place in zip(entities, piece.through, strict=False):
                    y = self.height(terrain, place)
                    there = Position(self._area, place[0], y, place[1], piece.heading)
                    self._put(entity, self._began[entity] if piece == was else there)
        self.pieces = now

    def height(self, terrain: Terrain, at: Point) -> float:
        return min(ground_at(terrain, *at), CUT_Y if self.level.cave else math.inf)

    def _put(self, entity: Entity, there: Position) -> None:
        self.world.add(entity, replace(there))
        for kind in (Identity, Loose):  # the view looks again at a thing whose component is replaced
            if component := self.world.find(entity, kind):
                self.world.add(entity, component)
        self._view.before_tick()

    def can_be_drawn_with(self, content: Content) -> bool:
        """A level that no longer loads may be left with models, ground or scenery that a reload has taken away."""
        own, scenery = self.world.content, self.world.get(self._area, Scenery)
        has_art = all(own.all(schema).keys() <= content.all(schema).keys() for schema in (Model, Surface))
        return has_art and all(kind in content.all(Thing) for kind in scenery.kinds)

    def undug(self) -> list[Part]:
        """The rooms, pools and passages that are not in the rock yet as they now are."""
        hollow = (each for each in self.pieces.values() if each.part.kind in ("room", "pool", "passage"))
        return [each.part for each in hollow if each != self._settled.get(each.part)]

    def outlines(self, part: Part) -> list[Shape]:
        if not (piece := self.pieces.get(replace(part, point=None))):
            return []
        if part.kind == "passage":
            if part.point is not None:
                return [Shape(*at, radius=piece.radius) for at in piece.through[part.point : part.point + 1]]
            return [_between(start, end, piece.radius) for start, end in pairwise(piece.through)]
        if part.kind in ("room", "pool", "treasure"):
            return [Shape(*piece.at, radius=piece.radius or _SPOT_M)]
        found = []
        for thing, at in self._standing(piece):
            outline = thing.outline((at.x, at.z), at.heading)
            found.append(outline if thing.footprint else replace(outline, radius=max(outline.radius, _LEAST_M)))
        return found or [Shape(*piece.at, radius=_SPOT_M)]

    def _standing(self, piece: Piece) -> Iterator[tuple[Thing, Position]]:
        if (was := self._settled.get(piece.part)) and was.what == piece.what:
            for entity in self._entities.get(piece.part, ()):
                yield definition(self.world, entity), self.world.get(entity, Position)

    def posts(self, terrain: Terrain) -> Iterator[Post]:
        for piece in self.pieces.values():
            if piece.part.kind == "treasure":
                y = self.height(terrain, piece.at)
                yield Post(piece.part, Shape(*piece.at, 0.0, _SPOT_M, _SPOT_M), y, y + 1)
            for thing, at in self._standing(piece):
                mesh = self._assets.mesh(thing.model)
                (left, _, back), (right, top, front) = mesh.low, mesh.high
                middle = to_world((at.x, at.z), at.heading, ((left + right) / 2, (back + front) / 2))
                base = Shape(*middle, at.heading, max((right - left) / 2, _LEAST_M), max((front - back) / 2, _LEAST_M))
                yield Post(piece.part, base, at.y, at.y + max(top, 1.3))

    def scene(self, camera: Camera, dt: float, brushed: Terrain | None, lit: Part | None = None) -> Scene:
        glowing = next(iter(self._entities.get(lit, ())), None) if lit else None
        pointers = Pointers(Obstacle("", Shape(0.0, 0.0), (), entity=glowing))
        self._camera.at, self._seconds = camera, self._seconds + dt
        scene = replace(self._view.scene(dt, 1.0, pointers), seconds=self._seconds, see_through=None)
        if not (cut := self._cutaway):
            return replace(scene, retouched=brushed)
        flooded = brushed and replace(cut.terrain, water_level=brushed.water_level)
        scene = replace(scene, terrain=cut.terrain, shade=cut.shade, retouched=flooded, below=None, wear={})
        scene = replace(scene, scenery=self._low_scenery)
        return replace(scene, days=_NOON, weather=Conditions(clouds=0.0, wind=0.0))


def _between(start: Point, end: Point, radius: float) -> Shape:
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    return Shape(*middle, heading_to(start, end), 0.0, math.dist(start, end) / 2, radius)
