"""Why something should not stand on a spot. The ghost and the click ask the same function."""

import math
from dataclasses import dataclass

from ecs_village.core.geometry import Point, Shape
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.terrain import STEEPEST_GRADE, WADING_DEPTH_M, Terrain, ground_at
from ecs_village.sim.things import Thing
from ecs_village.workbench.level.model import Part
from ecs_village.workbench.level.model.pieces import written_place
from ecs_village.workbench.level.naming import name_of, thing_of
from ecs_village.workbench.level.tool import Desk

_CAVE_FLOOR_TOP_M = 2.6
_LEAST_M = 0.3


@dataclass(frozen=True, slots=True)
class Refusal:
    text: str
    firm: bool = False
    """It cannot be overruled."""


def objection(desk: Desk, thing: Thing | None, at: Point, heading: float, moved: Part | None = None) -> Refusal | None:
    """With no thing, it is a bare spot. `moved` is not in its own way."""
    level, words = desk.level, desk.ui.words
    written = written_place(level, at)
    if math.dist(at, (written[0], written[1]) if level.cave else level.origin.place((written[0], written[1]))) > 0.1:
        return Refusal(words("level_off_the_map"), firm=True)
    outline = _outline(thing, at, heading)
    if why := _ground_fault(desk.preview.terrain, outline, in_cave=bool(level.cave)):
        return Refusal(words(why))
    for piece in desk.pieces:
        if piece.part == moved or piece.part.kind not in ("thing", "treasure", "start"):
            continue
        other = thing_of(desk.preview.content, piece)
        reach = outline.reach + _outline(other, at, 0.0).reach
        near = (place for place in piece.through if math.dist(place, at) < reach)
        if any(_collide(thing, at, heading, other, place, piece.heading) for place in near):
            return Refusal(words("level_in_the_way", name=name_of(desk.ui, desk.preview.content, piece)))
    return None


def refusal(desk: Desk, thing: Thing | None, at: Point, heading: float, moved: Part | None = None) -> str | None:
    """None if it may go there, which with Ctrl held it nearly always may."""
    found = objection(desk, thing, at, heading, moved)
    if found is None or (desk.pointer.ctrl and not found.firm):
        return None
    return found.text if found.firm else desk.ui.words("level_anyway", why=found.text)


def _outline(thing: Thing | None, at: Point, heading: float) -> Shape:
    if thing and thing.footprint:
        return thing.outline(at, heading)
    return Shape(*at, radius=max(thing.radius if thing else 0.0, _LEAST_M))


def _collide(one: Thing | None, at: Point, heading: float, other: Thing | None, there: Point, turned: float) -> bool:
    """Only two footprints keep each other off all their ground: a hen may stand in a yard."""
    whole = bool(one and other and one.footprint and other.footprint)

    def shapes(thing: Thing | None, place: Point, facing: float) -> list[Shape]:
        if thing and thing.footprint and not whole and not thing.block(BodyBlock):
            return thing.solids(place, facing)
        return [_outline(thing, place, facing)]

    return any(mine.overlaps(theirs) for mine in shapes(one, at, heading) for theirs in shapes(other, there, turned))


def _ground_fault(terrain: Terrain, outline: Shape, *, in_cave: bool) -> str | None:
    (x, z), step = outline.centre, max(outline.radius, terrain.cell_m / 2)
    ring = [(x + step, z), (x - step, z), (x, z + step), (x, z - step)]
    edge = outline.corners() if outline.half_width else ring
    middle, heights = ground_at(terrain, x, z), [ground_at(terrain, *each) for each in edge]
    if in_cave and max(middle, *heights) > _CAVE_FLOOR_TOP_M:
        return "level_in_rock"
    if middle < terrain.water_level - WADING_DEPTH_M / 4:
        return "level_in_water"
    if not in_cave and max(heights) - min(heights) > 0.7 * STEEPEST_GRADE * 2 * math.dist(edge[0], (x, z)):
        return "level_too_steep"
    return None
