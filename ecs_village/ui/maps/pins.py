"""Pins: the signs that stand for places, the same on the tracker, the compass and both maps."""

from dataclasses import dataclass

from ecs_village.core.geometry import Point
from ecs_village.sim.areas import Underground, area_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.cave import Entrance
from ecs_village.sim.chests.chest import Chest, is_shut
from ecs_village.sim.economy.flags import Flag
from ecs_village.sim.enemies.enemy import Enemy, is_enemy
from ecs_village.sim.exploring import Landmark, is_charted, is_viewpoint, landmarks
from ecs_village.sim.things import Position, definition
from ecs_village.sim.trading import Trader
from ecs_village.ui import theme
from ecs_village.ui.canvas import Canvas
from ecs_village.ui.play import Play

LOOKS: dict[str, tuple[str, theme.Rgba]] = {
    "you": ("arrow", theme.WHITE),
    "marker": ("pin", (0.45, 0.78, 1.0, 1.0)),
    "cave": ("rose", (0.5, 0.95, 0.85, 1.0)),
    "ride": ("hexagon", theme.CORAL),
    "lesson": ("disc", (0.62, 0.9, 0.5, 1.0)),
    "quest": ("diamond", theme.GOLD),
    "goal": ("square", (1.0, 0.68, 0.32, 1.0)),
    "rank": ("star", (0.82, 0.7, 1.0, 1.0)),
    "village": ("house", theme.CREAM),
    "landmark": ("tower", (0.86, 0.84, 0.8, 1.0)),
    "viewpoint": ("triangle", (0.6, 0.88, 0.82, 1.0)),
    "unfound": ("query", theme.CREAM),
    "flag": ("flag", theme.ZONES[4]),
    "mount": ("horseshoe", (0.93, 0.76, 0.55, 1.0)),
    "trader": ("purse", theme.GOLD),
    "mouth": ("cave", (1.0, 0.72, 0.42, 1.0)),
    "exit": ("sun", (1.0, 0.96, 0.78, 1.0)),
    "chest": ("chest", theme.GOLD),
    "foe": ("paw", theme.CORAL),
}
"""By an objective's sort, or a kind of place. No two share a shape."""
ROOF = 0.7, 0.3, 0.22, 1.0
_ON_A_DISC = ("unfound", "mount", "trader", "cave", "mouth", "chest", "foe")
"""These are too thin to be outlined."""


@dataclass(frozen=True, slots=True)
class Pin:
    look: str
    place: Point
    name: str = ""
    beyond_m: float = 0.0
    """How much further on the goal is, for a pin that only shows the way to it."""


def draw_pin(canvas: Canvas, look: str, x: float, y: float, side: float, turn: float = 0.0) -> None:
    sign, color = LOOKS[look]
    if look in _ON_A_DISC:
        canvas.sign("disc", x, y, side + 10, theme.INK)
        canvas.sign(sign, x, y, side - 1, color)
    else:
        canvas.sign(sign, x, y, side + 6, theme.INK, turn)
        canvas.sign(sign, x, y, side, color, turn)


def sights(play: Play) -> list[Pin]:
    """The landmarks that are found, and those that are only seen on the chart."""
    world, pins = play.world, []
    area = world.get(play.player, Position).area
    for entity, landmark in landmarks(world):
        if (at := world.get(entity, Position)).area != area:
            continue
        if world.has(entity, Entrance):
            continue
        if play.player in landmark.found_by:
            pins.append(Pin("viewpoint" if is_viewpoint(world, entity) else "landmark", (at.x, at.z), landmark.name))
        elif is_charted(world, play.player, (at.x, at.z)):
            pins.append(Pin("unfound", (at.x, at.z)))
    return pins


def mouths(play: Play) -> list[Pin]:
    """The entrances to caves that are on the chart. Those that are found have their names."""
    world, pins = play.world, []
    for entity, _ in world.each(Entrance):
        at, landmark = world.get(entity, Position), world.find(entity, Landmark)
        if at.area == area_of(world, play.player) and is_charted(world, play.player, (at.x, at.z)):
            pins.append(
                Pin("mouth", (at.x, at.z), landmark.name if landmark and play.player in landmark.found_by else "")
            )
    return pins


def in_the_cave(play: Play) -> list[Pin]:
    """Its way out, and the shut chests and foes that are on the chart."""
    world, area = play.world, area_of(play.world, play.player)
    if not (below := world.find(area, Underground)):
        return []
    chests = [("chest", entity) for entity, _ in world.each(Chest) if is_shut(world, entity)]
    foes = [("foe", entity) for entity, _ in world.each(Enemy) if is_enemy(world, entity)]
    here = (Pin(look, place_of(world, entity)) for look, entity in chests + foes if area_of(world, entity) == area)
    return [Pin("exit", below.way_out), *(pin for pin in here if is_charted(world, play.player, pin.place))]


def flags(play: Play) -> list[Pin]:
    world, area = play.world, play.world.get(play.player, Position).area
    places = (world.get(flag, Position) for flag, _ in world.each(Flag))
    return [Pin("flag", (at.x, at.z)) for at in places if at.area == area]


def traders(play: Play) -> list[Pin]:
    world, area = play.world, area_of(play.world, play.player)
    here = (each for each, _ in world.each(Trader) if area_of(world, each) == area)
    pins = (Pin("trader", place_of(world, each), definition(world, each).name) for each in here)
    return [pin for pin in pins if is_charted(world, play.player, pin.place)]
