"""Obstacles: what stands near a place, and how a body slides round it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ecs_village.core.geometry import Point, Shape, clamp
from ecs_village.core.world import Entity
from ecs_village.sim.scenery import pieces_near
from ecs_village.sim.terrain import Terrain, clearance_at, towards_open_ground
from ecs_village.sim.things import Fixed, Identity, Position, definition
from ecs_village.sim.world import World

_CELL_M = 16.0
_EVERYWHERE_M = 6000.0
"""Across the largest valley. Further than this there are only empty cells, which could take for ever to count."""
_LONGEST_STEP_M = 0.3  # less than a body's radius, so that no wall is thin enough to be stepped through
_SKIN_M = 1e-3


@dataclass(frozen=True, slots=True)
class Obstacle:
    """A fixed entity, or a row of scenery."""

    thing: str
    outline: Shape
    solids: tuple[Shape, ...]
    doorstep: Point | None = None
    entity: Entity | None = None
    row: int | None = None


def _cells(x: float, z: float, reach: float) -> Iterator[tuple[int, int]]:
    for column in range(int((x - reach) // _CELL_M), int((x + reach) // _CELL_M) + 1):
        for row in range(int((z - reach) // _CELL_M), int((z + reach) // _CELL_M) + 1):
            yield column, row


class FixedIndex:
    """An area's fixed entities by cell. Only those that have come or gone are looked at again."""

    def __init__(self, world: World, area: Entity) -> None:
        self._area = area
        self._changed = world.watch(Fixed, area)
        self._changed.update(entity for entity, _ in world.each(Fixed))
        self._cells: defaultdict[tuple[int, int], dict[Entity, Obstacle]] = defaultdict(dict)
        self._known: dict[Entity, tuple[Obstacle, list[tuple[int, int]]]] = {}
        self.tallies: list[Counter[Shape]] = []
        """Each gains one for a solid that comes, and loses one for a solid that goes."""

    def catch_up(self, world: World) -> None:
        while self._changed:
            entity = self._changed.pop()
            if entity in self._known:
                obstacle, cells = self._known.pop(entity)
                for cell in cells:
                    del self._cells[cell][entity]
                for tally in self.tallies:
                    tally.subtract(obstacle.solids)
            if world.find(entity, Fixed) and world.get(entity, Position).area == self._area:
                self._enter(world, entity)

    def _enter(self, world: World, entity: Entity) -> None:
        at, thing = world.get(entity, Position), definition(world, entity)
        place = (at.x, at.z)
        outline, solids = thing.outline(place, at.heading, at.scale), thing.solids(place, at.heading, at.scale)
        doorstep = thing.doorstep(place, at.heading)
        obstacle = Obstacle(world.get(entity, Identity).thing, outline, tuple(solids), doorstep, entity)
        reach = max(math.dist(place, shape.centre) + shape.reach for shape in (outline, *solids))
        cells = list(_cells(at.x, at.z, max(reach, math.dist(place, doorstep or place))))
        self._known[entity] = obstacle, cells
        for cell in cells:
            self._cells[cell][entity] = obstacle
        for tally in self.tallies:
            tally.update(solids)

    def near(self, x: float, z: float, reach: float) -> list[tuple[Entity, Obstacle]]:
        found: dict[Entity, Obstacle] = {}
        for cell in _cells(x, z, reach) if reach < _EVERYWHERE_M else self._cells:
            if cell in self._cells:
                found.update(self._cells[cell])
        return sorted(found.items())


def fixed_index(world: World, area: Entity) -> FixedIndex:
    index = world.derived((Fixed, area), None, lambda: FixedIndex(world, area))
    index.catch_up(world)
    return index


def fixed_near(world: World, area: Entity, x: float, z: float, reach: float) -> list[Entity]:
    """The fixed entities whose outline comes within `reach`, in id order."""
    near = fixed_index(world, area).near(x, z, reach)
    return [entity for entity, obstacle in near if obstacle.outline.distance(x, z) <= reach]


def obstacles_near(world: World, area: Entity, x: float, z: float, reach: float) -> list[Obstacle]:
    """All that come within `reach`, and perhaps a few more."""
    entities = (obstacle for _, obstacle in fixed_index(world, area).near(x, z, reach))
    pieces = (piece for piece in pieces_near(world, area, x, z, reach) if piece.shape.radius)
    return [*entities, *(Obstacle(p.thing, p.shape, (p.shape,), row=p.row) for p in pieces)]


def cuts(shape: Shape, start: Point, end: Point, margin: float = 0.0) -> bool:
    """Whether a straight line passes through a shape, or within `margin` of it."""
    (x, z), (to_x, to_z) = shape.local(*start), shape.local(*end)
    dx, dz, width, depth, margin = to_x - x, to_z - z, shape.half_width, shape.half_depth, margin + shape.radius
    if min(x, to_x) > width + margin or max(x, to_x) < -width - margin:
        return False
    if min(z, to_z) > depth + margin or max(z, to_z) < -depth - margin:
        return False
    overlap = min(x, to_x) < width and max(x, to_x) > -width and min(z, to_z) < depth and max(z, to_z) > -depth
    if overlap and abs(x * dz - z * dx) < width * abs(dz) + depth * abs(dx):
        return True
    for corner_x, corner_z in {(-width, -depth), (width, -depth), (width, depth), (-width, depth)}:
        along = clamp(((corner_x - x) * dx + (corner_z - z) * dz) / (dx * dx + dz * dz or 1.0), 0.0, 1.0)
        if math.hypot(x + dx * along - corner_x, z + dz * along - corner_z) < margin:
            return True
    return min(shape.distance(*start), shape.distance(*end)) < margin - shape.radius


def solids_near(world: World, area: Entity, x: float, z: float, reach: float) -> list[Shape]:
    near = obstacles_near(world, area, x, z, reach)
    return [solid for obstacle in near for solid in obstacle.solids if solid.distance(x, z) <= reach]


def room_at(world: World, area: Entity, x: float, z: float, most: float) -> float:
    """Metres to the nearest solid or forbidden ground, up to `most`; negative inside."""
    distances = (solid.distance(x, z) for solid in solids_near(world, area, x, z, most))
    return min(most, clearance_at(world.get(area, Terrain), x, z), *distances)


def is_clear(world: World, area: Entity, start: Point, end: Point, radius: float) -> bool:
    """Whether a body can walk this straight line."""
    steps = math.ceil(math.dist(start, end) / _LONGEST_STEP_M)
    terrain = world.get(area, Terrain)
    solids = solids_near(world, area, *start, math.dist(start, end) + radius)
    for step in range(1, steps + 1):
        x, z = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        if _deepest(terrain, solids, x, z, radius):
            return False
    return True


@dataclass(frozen=True, slots=True)
class Contact:
    depth: float
    outward: Point
    wall: bool
    """A wall or a shore, as opposed to a trunk or a rock."""


def _deepest(terrain: Terrain, solids: list[Shape], x: float, z: float, radius: float) -> Contact | None:
    nearest, distance = None, clearance_at(terrain, x, z)
    for solid in solids:
        if (gap := solid.distance(x, z)) < distance:
            nearest, distance = solid, gap
    if distance >= radius:
        return None
    if nearest is None:
        return Contact(radius - distance, towards_open_ground(terrain, x, z), wall=True)
    return Contact(radius - distance, nearest.outward(x, z), wall=not nearest.radius)


def _push_out(terrain: Terrain, solids: list[Shape], x: float, z: float, radius: float) -> Point | None:
    """The nearest free place, or None for a body that is wedged between things."""
    for _ in range(6):
        contact = _deepest(terrain, solids, x, z, radius)
        if contact is None:
            return x, z
        x += contact.outward[0] * (contact.depth + _SKIN_M)
        z += contact.outward[1] * (contact.depth + _SKIN_M)
    return None


def slide(world: World, area: Entity, start: Point, move: Point, radius: float) -> tuple[Point, Contact | None]:
    """Where a move ends, going round whatever is in the way, and the last thing touched."""
    terrain = world.get(area, Terrain)
    length = math.hypot(*move)
    solids = solids_near(world, area, *start, length + radius + 1)
    steps = max(1, math.ceil(length / _LONGEST_STEP_M))
    dx, dz = move[0] / steps, move[1] / steps
    (x, z), touched = start, None
    for _ in range(steps):
        contact = _deepest(terrain, solids, x + dx, z + dz, radius)
        if contact is None:
            x, z = x + dx, z + dz
            continue
        touched = contact
        # Part of the blocked move goes sideways, so that even a dead-centre hit rolls off.
        nx, nz = contact.outward
        aside = max(0.0, -(dx * nx + dz * nz)) * math.copysign(0.2 if contact.wall else 0.7, dx * nz - dz * nx)
        x, z = _push_out(terrain, solids, x + dx + nz * aside, z + dz - nx * aside, radius) or (x, z)
    return (x, z), touched


def free_spot(world: World, area: Entity, near: Point, radius: float) -> Point | None:
    """The closest place with room for a body, within 60 m of `near`."""
    for ring in range(120):
        count = max(1, ring * 6)
        for step in range(count):
            angle = math.tau * step / count
            x, z = near[0] + ring * 0.5 * math.sin(angle), near[1] + ring * 0.5 * math.cos(angle)
            if room_at(world, area, x, z, radius + 1) >= radius:
                return x, z
    return None
