"""A level, and every edit to one. Each is a pure function from level to level, with places in the world's x and z."""

from ecs_village.sim.scenarios.strokes import RADIUS_M, Brush
from ecs_village.workbench.level.model.arranging import (
    add_treasure,
    delete,
    duplicate,
    move,
    place,
    placeable,
    rotate,
    set_entry,
    set_start,
)
from ecs_village.workbench.level.model.brushing import begin_stroke, extend_stroke, set_water, strokes_left
from ecs_village.workbench.level.model.configuring import (
    CAVE_SETTINGS,
    SETTINGS,
    set_cave_settings,
    set_setting,
    set_settings,
    set_time,
    set_weather,
)
from ecs_village.workbench.level.model.digging import (
    add_passage,
    add_pool,
    carve_room,
    resize,
)
from ecs_village.workbench.level.model.heirs import original, own_fields, set_own_fields
from ecs_village.workbench.level.model.opening import has_cave, new_cave, new_valley, open_level
from ecs_village.workbench.level.model.pieces import Part, PartKind, Piece, entry, entry_schema, last, parts, piece
from ecs_village.workbench.level.model.state import Level

__all__ = [
    "CAVE_SETTINGS",
    "RADIUS_M",
    "SETTINGS",
    "Brush",
    "Level",
    "Part",
    "PartKind",
    "Piece",
    "add_passage",
    "add_pool",
    "add_treasure",
    "begin_stroke",
    "carve_room",
    "delete",
    "duplicate",
    "entry",
    "entry_schema",
    "extend_stroke",
    "has_cave",
    "last",
    "move",
    "new_cave",
    "new_valley",
    "open_level",
    "original",
    "own_fields",
    "parts",
    "piece",
    "place",
    "placeable",
    "resize",
    "rotate",
    "set_cave_settings",
    "set_entry",
    "set_own_fields",
    "set_setting",
    "set_settings",
    "set_start",
    "set_time",
    "set_water",
    "set_weather",
    "strokes_left",
]
