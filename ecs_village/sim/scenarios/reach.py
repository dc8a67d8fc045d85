"""What a rider cannot get to in a scenario's valley, judged on the navigation grid of a game that has just begun."""

from collections.abc import Iterator

from ecs_village.core.geometry import Point
from ecs_village.packs.content import Content
from ecs_village.sim.areas import place_above, valley_of
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.caves.cave import EntranceBlock
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios.beginning import Beginning
from ecs_village.sim.scenarios.origin import Origin
from ecs_village.sim.scenarios.scenario import Scenario, overlaps
from ecs_village.sim.terrain import STEEPEST_GRADE, WADING_DEPTH_M, Terrain, clearance_at, ground_at
from ecs_village.sim.things import Thing
from ecs_village.sim.unreached import ARMS_LENGTH_M, Unreached, Why
from ecs_village.sim.world import World


def out_of_reach(content: Content, scenario: Scenario, beginning: Beginning, world: World) -> Iterator[Unreached]:
    """`scenario` is as written: a town's districts are not looked at."""
    player, origin = players(world)[0], Origin(*beginning.valley.start)
    area, start = valley_of(world, player), place_above(world, player)
    terrain = world.get(area, Terrain)

    def is_reached(thing: Thing, at: Point, heading: float) -> bool:
        if door := thing.doorstep(at, heading):
            return can_reach(world, area, start, door, ARMS_LENGTH_M)
        if thing.block(BodyBlock) and clearance_at(terrain, *at) < -ARMS_LENGTH_M:
            return False
        return can_reach(world, area, start, at, thing.outline(at, heading).reach + ARMS_LENGTH_M)

    at = origin.place(scenario.player.at)
    if not scenario.starts_at and (clearance_at(terrain, *at) <= 0 or ground_at(terrain, *at) < terrain.water_level):
        yield Unreached("start", 0, at, _why(terrain, at, 0.0), scenario.player.thing)
    crowded = dict(overlaps(content, scenario.things))
    for index, placed in enumerate(scenario.things):
        thing, heading = content.get(Thing, placed.thing), origin.heading(placed.facing)
        places = [origin.place(spot) for spot in placed.spots()]
        if lost := next((each for each in places if not is_reached(thing, each, heading)), None):
            kind = "entrance" if thing.block(EntranceBlock) else "thing"
            yield Unreached(kind, index, lost, _why(terrain, lost), placed.thing)  # type: ignore[arg-type]
        elif index in crowded:
            yield Unreached("thing", index, places[0], "overlap", placed.thing)
    for index, spot in enumerate(scenario.treasure):
        if not can_reach(world, area, start, at := origin.place(spot.at), 2 * ARMS_LENGTH_M):
            yield Unreached("treasure", index, at, _why(terrain, at), spot.table)
    for mouth in beginning.valley.mouths:
        if not is_reached(content.get(Thing, mouth.thing), mouth.at, mouth.heading):
            yield Unreached("entrance", -1, mouth.at, _why(terrain, mouth.at), mouth.thing)
    for sight in beginning.valley.sights:
        if not is_reached(content.get(Thing, sight.thing), at := sight.clearing.centre, sight.clearing.heading):
            yield Unreached("thing", -1, at, _why(terrain, at), sight.thing)


def _why(terrain: Terrain, at: Point, wet_m: float = WADING_DEPTH_M) -> Why:
    (x, z), step = at, terrain.cell_m
    if (height := ground_at(terrain, x, z)) < terrain.water_level - wet_m:
        return "water"
    rises = (ground_at(terrain, x + dx, z + dz) - height for dx, dz in ((step, 0), (0, step), (-step, 0), (0, -step)))
    return "steep" if max(map(abs, rises)) > STEEPEST_GRADE * step * 0.7 else "cut_off"
