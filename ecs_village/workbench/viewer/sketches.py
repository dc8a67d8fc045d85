"""Lines and names drawn over the picture, so that they show through the model."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise

from ecs_village.core.arrays import Vec3
from ecs_village.core.geometry import Point, heading_to, to_world
from ecs_village.sim.animation import Rig
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas, around
from ecs_village.view.showcase import stands_of
from ecs_village.workbench.viewer.stage import DOOR, SOLID

Placing = Callable[[Vec3], Point | None]
_GRASP = 14.0
"""How near to a joint the pointer must be."""
_HEAD_M = 2.1


def joint_at(joints: Mapping[str, Vec3], place_of: Placing, pointer: Point) -> list[str]:
    """The nearest, and any others that are in the very same place."""
    away = {name: math.dist(place, pointer) for name, at in joints.items() if (place := place_of(at))}
    nearest = min(away, key=away.__getitem__, default=None)
    if nearest is None or away[nearest] > _GRASP:
        return []
    return [name for name in away if math.dist(joints[name], joints[nearest]) < 1e-3]


def draw_bones(canvas: Canvas, rig: Rig, joints: Mapping[str, Vec3], place_of: Placing, lit: list[str]) -> None:
    places = {name: place for name, at in joints.items() if (place := place_of(at))}
    links = [(places.get(bone.parent or ""), places.get(name)) for name, bone in rig.bones.items()]
    for color, thickness in ((theme.faded(theme.INK, 0.7), 5), (theme.WHITE, 2.5)):
        for start, end in links:
            _line(canvas, start, end, color, thickness)
    for name in sorted(places, key=lit.__contains__):
        side = 14 if name in lit else 8
        canvas.panel(around(*places[name], side + 3), theme.INK, side)
        canvas.panel(around(*places[name], side), theme.GOLD if name in lit else theme.WHITE, side)
    if named := [name for name in lit if name in places]:
        x, y = places[named[0]]
        _tag(canvas, ", ".join(named), (x, y - 26), theme.GOLD)


def draw_plan(canvas: Canvas, thing: Thing, place_of: Placing, door: str) -> None:
    """The solid parts, which the model's own floor would hide, and the door."""
    for solid in thing.solids((0.0, 0.0), 0.0):
        circle = [to_world(solid.centre, step * math.tau / 24, (0.0, solid.radius)) for step in range(24)]
        square = sorted(solid.corners(), key=lambda each: heading_to(solid.centre, each))
        corners = circle if solid.radius else square
        for start, end in pairwise(place_of((x, 0.0, z)) for x, z in [*corners, corners[0]]):
            _line(canvas, start, end, SOLID, 2.5)
    if thing.door and (place := place_of((thing.door[0], 0.0, thing.door[1]))):
        _tag(canvas, door, (place[0], place[1] + 22), theme.mixed(DOOR, theme.WHITE, 0.5))


def draw_spots(canvas: Canvas, thing: Thing, only: str, place_of: Placing, indoors: Callable[[str], str]) -> None:
    """Each name once, over its first place, and the way in to every place."""
    tags: dict[str, Point] = {}
    for name, stand in stands_of(thing, only):
        (x, z), y = stand.place, stand.floor_y or 0.0
        if foot := place_of((x, y, z)):
            _line(canvas, stand.entry and place_of((stand.entry[0], 0.0, stand.entry[1])), foot, theme.WHITE, 2)
            canvas.panel(around(*foot, 10), theme.WHITE, 5, border=2 if stand.indoors else 0)
        if head := place_of((x, y + _HEAD_M, z)):
            tags.setdefault(indoors(name) if stand.indoors else name, head)
    taken: list[tuple[float, float, float]] = []
    for text, (x, y) in sorted(tags.items(), key=lambda each: -each[1][1]):
        half = canvas.measure(text, 15, True) / 2 + 8
        while any(abs(x - other_x) < half + wide and abs(y - other_y) < 24 for other_x, other_y, wide in taken):
            y -= 6
        taken.append((x, y, half))
        _tag(canvas, text, (x, y), theme.WHITE)


def _line(canvas: Canvas, start: Point | None, end: Point | None, color: theme.Rgba, thickness: float) -> None:
    if start and end:
        box = around((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, math.dist(start, end), thickness)
        canvas.panel(box, color, thickness / 2, turn=math.atan2(end[1] - start[1], end[0] - start[0]))


def _tag(canvas: Canvas, text: str, place: Point, color: theme.Rgba) -> None:
    canvas.panel(around(*place, canvas.measure(text, 15, True) + 14, 22), theme.PANEL, 8)
    canvas.text(text, *place, 15, color, bold=True, align="centre")
