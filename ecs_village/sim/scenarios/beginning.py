"""From a scenario to a game."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from ecs_village.core.errors import BadInput
from ecs_village.core.geometry import Point, Shape, heading_to, to_world
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.sim.areas import on_ground
from ecs_village.sim.bodies import BodyBlock, place_of, stand_at
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.buildings.commands import raise_building
from ecs_village.sim.caves.cave import Entrance
from ecs_village.sim.caves.entrances import before, dig_now, go_in
from ecs_village.sim.construction import begin_stage
from ecs_village.sim.daylight import Calendar
from ecs_village.sim.economy.market import Market, join, village_of
from ecs_village.sim.enemies.defeat import wake_here
from ecs_village.sim.game import Game
from ecs_village.sim.gear.bag import outfit
from ecs_village.sim.goals import PinGoal
from ecs_village.sim.goods import Ledger, make
from ecs_village.sim.homes import Home, free_beds, move_in
from ecs_village.sim.loot.bringing import set_out_treasure
from ecs_village.sim.loot.treasure import fill_spot, set_amount
from ecs_village.sim.mounts.pastures import turn_out
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.progress.climbing import begin_at
from ecs_village.sim.progress.lessons import Learning
from ecs_village.sim.quests.offering import offer
from ecs_village.sim.scenarios.origin import Origin
from ecs_village.sim.scenarios.placed import Placed
from ecs_village.sim.scenarios.scenario import Scenario
from ecs_village.sim.scenarios.sculpting import sculpted
from ecs_village.sim.scenarios.town import plan_town
from ecs_village.sim.scenery import clear_round
from ecs_village.sim.states import enter_state
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain, clearance_at
from ecs_village.sim.things import Identity, Position, Thing, definition, spawn
from ecs_village.sim.trailways import lay_trails
from ecs_village.sim.unreached import ARMS_LENGTH_M
from ecs_village.sim.valley import Landscape, Valley, generate, with_paths
from ecs_village.sim.valley.grid import grid_under
from ecs_village.sim.valley.ground import nearest_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import VillageBlock
from ecs_village.sim.weather import Weather, begin_weather
from ecs_village.sim.world import World

_BEFORE_A_CAVE_M = 18.0
_ROUND_TREASURE_M = 3.0


@dataclass(frozen=True, slots=True)
class Beginning:
    """The slow part of a new game, which touches no world and so can be made on a thread."""

    scenario: Scenario
    seed: int
    valley: Valley


def prepare(
    content: Content,
    scenario_id: str,
    seed: int | None = None,
    progress: Callable[[float], None] | None = None,
    villagers: int | None = None,
) -> Beginning:
    scenario = content.get(Scenario, scenario_id)
    seed = scenario.seed if seed is None else seed
    land_seed = scenario.seed if scenario.keeps_its_land else seed
    scenario, landscape = planned(content, scenario, land_seed, villagers)
    valley = generate(content, landscape, land_seed, progress)
    return Beginning(scenario, seed, sculpted(valley, scenario) if scenario.keeps_its_land else valley)


def planned(
    content: Content, scenario: Scenario, seed: int, villagers: int | None = None
) -> tuple[Scenario, Landscape]:
    """With a town's districts worked in, and the land for it."""
    if scenario.district:
        return plan_town(content, scenario, scenario.district, villagers, seed)
    if villagers is not None:
        sized = [each.partition(":")[2] for each, other in content.all(Scenario).items() if other.district]
        raise BadInput(
            f'"{scenario.name}" has its own population: --villagers goes with --scenario {" or ".join(sized)}.'
        )
    return scenario, content.get(Landscape, scenario.landscape)


def begin(content: Content, beginning: Beginning) -> Game:
    scenario, valley = beginning.scenario, beginning.valley
    world = World(content, beginning.seed)
    world.create(Calendar(scenario.time), Ledger())

    terrain, origin = valley.terrain, Origin(*valley.start)
    lanes = [([origin.place(spot) for spot in lane.through], lane.width) for lane in scenario.lanes]
    for width in sorted({width for _, width in lanes}):
        terrain = with_paths(terrain, [points for points, wide in lanes if wide == width], width)
    area = world.create(terrain, replace(valley.scenery))
    lay_trails(world, area, valley.trails)
    if weather := scenario.weather or next(iter(content.all(Weather)), None):
        begin_weather(world, area, weather, at_once=True)
    for points, width in lanes:
        for start, end in pairwise(points):
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            clear_round(world, area, Shape(*middle, heading_to(start, end), width / 2, math.dist(start, end) / 2), 0.5)
    for fixture in (*valley.fixtures, *valley.wildlife):
        spawn(world, fixture.thing, Position(area, fixture.x, fixture.y, fixture.z, fixture.heading))

    def turn(placed: Placed) -> tuple[bool, bool]:
        """Centres come first, for the rest to join, and creatures last, to step aside for what is on their spot."""
        thing = content.get(Thing, placed.thing)
        return bool(thing.block(BodyBlock)), not thing.block(VillageBlock)

    things = [
        (_put(world, area, beginning, placed, spot), placed)
        for placed in sorted(scenario.things, key=turn)
        for spot in placed.spots()
    ]
    for home, placed in things:
        for _ in range(placed.residents if scenario.villager else 0):
            _settle(world, scenario.villager or "", home)
    _house_the_rest(world)
    player = _put(world, area, beginning, scenario.player, scenario.player.at)
    for sight in valley.sights:
        clear_round(world, area, sight.clearing, 0.0)
        at = on_ground(world, area, sight.clearing.centre, sight.clearing.heading)
        set_out_treasure(world, spawn(world, sight.thing, at))
    turn_out(world, area, content.get(Landscape, scenario.landscape).mounts, place_of(world, player))
    for mouth in valley.mouths:
        spawn(world, mouth.thing, on_ground(world, area, mouth.at, mouth.heading))
    for each in scenario.treasure:
        place = origin.place(each.at)
        clear_round(world, area, Shape(*place), _ROUND_TREASURE_M)
        fill_spot(world, each.table, on_ground(world, area, place, origin.heading(each.facing)))
    if scenario.starts_at:
        _start_at(world, player, scenario.starts_at, inside=scenario.inside)
    PinGoal(player, scenario.goal).apply(world)
    begin_at(world, scenario.rank)
    for village, _ in world.each(Market)[:1] if scenario.quest else ():
        offer(world, village, only=scenario.quest)
    if scenario.lessons:
        world.add(player, Learning())
    return Game(world)


def _start_at(world: World, player: Entity, thing: str, *, inside: bool) -> None:
    mouth = next((each for each, _ in world.each(Entrance) if world.get(each, Identity).thing == thing), None)
    if mouth is None:
        raise BadInput("This valley has no room for the cave that the scenario starts at: try another seed.")
    at, near = world.get(mouth, Position), before(world, mouth, _BEFORE_A_CAVE_M)
    place = free_spot(world, at.area, near, definition(world, player).radius + 0.05) or near
    stand_at(world, player, place, heading_to(place, (at.x, at.z)))
    wake_here(world, player)
    dig_now(world, mouth)
    if inside:
        go_in(world, player, mouth)


def _room_for(world: World, area: Entity, beginning: Beginning, placed: Placed, place: Point) -> Point:
    terrain, radius = world.get(area, Terrain), world.content.get(Thing, placed.thing).radius + 0.05
    if not beginning.scenario.keeps_its_land:
        return free_spot(world, area, place, radius) or beginning.valley.start[:2]
    if clearance_at(terrain, *place) < -ARMS_LENGTH_M:
        # A creature that is stranded stays where its level's maker can see it, but the player must be able to ride.
        grid, roomy = grid_under(terrain), terrain.clearance > radius * FIELD_STEPS_PER_M
        if placed is not beginning.scenario.player or not (land := nearest_of(grid, roomy, place)):
            return place
        place = land
    return free_spot(world, area, place, radius) or place


def _put(world: World, area: Entity, beginning: Beginning, placed: Placed, spot: Point) -> Entity:
    thing, origin = world.content.get(Thing, placed.thing), Origin(*beginning.valley.start)
    place, heading = origin.place(spot), origin.heading(placed.facing)
    if thing.block(BodyBlock):
        place = _room_for(world, area, beginning, placed, place)
    else:
        clear_round(world, area, thing.outline(place, heading), 2.0)
    if block := thing.block(BuildableBlock):
        entity = raise_building(world, area, placed.thing, place, heading, dict(block.cost))
        if placed.stage:
            begin_stage(world, entity, placed.stage - 1)
    else:
        entity = spawn(world, placed.thing, on_ground(world, area, place, heading))
    set_amount(world, entity, placed.amount)
    make(world, entity, placed.holds)
    for item in placed.wears:
        outfit(world, entity, item)
    if placed.state:
        enter_state(world, entity, placed.state)
    if placed.targets:
        world.get(entity, Market).targets.update(placed.targets)
    return entity


def _settle(world: World, thing_id: str, home: Entity) -> None:
    at, thing = world.get(home, Position), definition(world, home)
    door = thing.doorstep((at.x, at.z), at.heading) or (at.x, at.z)
    near = to_world(door, at.heading, world.random["scenario"].uniform((-2.5, 0.3), (2.5, 2.5)).tolist())
    place = free_spot(world, at.area, near, world.content.get(Thing, thing_id).radius + 0.05) or door
    person = spawn(world, thing_id, on_ground(world, at.area, place, at.heading))
    move_in(world, person, home)
    join(world, person, village_of(world, home))


def _house_the_rest(world: World) -> None:
    for person, villager in world.each(Villager):
        if not villager.home and (free := [home for home, _ in world.each(Home) if free_beds(world, home) > 0]):
            move_in(
                world, person, min(free, key=lambda home: math.dist(place_of(world, person), place_of(world, home)))
            )
