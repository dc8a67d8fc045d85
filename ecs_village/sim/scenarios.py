"""Scenarios: how a new game begins."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point, Shape, heading_to, to_world, wrap_angle
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Ref, Schema, TimeOfDay
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.buildings.catalogue import BuildableBlock, buildable_block
from ecs_village.sim.buildings.commands import raise_building
from ecs_village.sim.construction import ConstructionBlock, begin_stage
from ecs_village.sim.daylight import Calendar
from ecs_village.sim.game import Game
from ecs_village.sim.goals import PinGoal
from ecs_village.sim.goods import Goods, Ledger, StorageBlock, make
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.scenery import clear_round
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Length, ModelId, Position, Thing, ThingId, spawn
from ecs_village.sim.valley import Landscape, Valley, generate, with_paths
from ecs_village.sim.weather import Weather, WeatherId, begin_weather
from ecs_village.sim.world import World

_Metres = Annotated[float, Field(ge=-2000, le=2000)]
_Spot = tuple[_Metres, _Metres]


class Placed(Schema):
    thing: ThingId
    at: _Spot
    """Metres to the right of the landscape's start, and ahead of it."""
    facing: float = 0.0
    """Degrees to the right of straight ahead."""
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    step: _Spot = (0.0, 0.0)
    """From one of the `count` to the next."""
    stage: Annotated[int, Field(ge=1)] | None = None
    """Leaves a building unfinished, at the start of this stage."""
    holds: Goods = Field(default_factory=dict)

    def spots(self) -> list[Point]:
        return [(self.at[0] + self.step[0] * copy, self.at[1] + self.step[1] * copy) for copy in range(self.count)]

    def faults(self, content: Content) -> Iterator[Fault]:
        thing = content.get(Thing, self.thing)
        construction = thing.block(ConstructionBlock) if thing.block(BuildableBlock) else None
        if self.stage and self.stage > (stages := len(construction.stages) if construction else 0):
            yield Fault(("stage",), f'"{self.thing}" is built in {stages} stages')
        if self.holds and not (thing.block(StorageBlock) or thing.block(BodyBlock)):
            yield Fault(("holds",), f'"{self.thing}" has no "storage" block, so nobody could use what it holds')


class Lane(Schema):
    short = "through"

    through: Annotated[tuple[_Spot, ...], Field(min_length=2)]
    width: Length = 2.4


class Scenario(Schema):
    name: str
    description: str = ""
    picture: ModelId | None = None
    """Turns beside the description under New game."""
    order: int = 100
    """Its place under New game: lowest first. The first is the default."""
    behind_title: bool = False
    """Whether it is the view behind the title screen. The last one that says so is used."""
    landscape: Annotated[str, Ref("landscapes")]
    seed: int = 1
    """Used when none is asked for."""
    time: TimeOfDay = 8.0
    weather: WeatherId | None = None
    """What it starts with. Left out, it is the first that is defined."""
    player: Placed
    goal: ThingId | None = None
    """A building that starts pinned."""
    things: tuple[Placed, ...] = ()
    lanes: tuple[Lane, ...] = ()

    def faults(self, content: Content) -> Iterator[Fault]:
        if not content.get(Thing, self.player.thing).block(RiderBlock):
            yield Fault(("player", "thing"), 'a player needs a "rider" block')
        if self.goal and not buildable_block(content, self.goal):
            yield Fault(("goal",), 'a goal needs a "buildable" block')
        size_m, taken = content.get(Landscape, self.landscape).size_m, list[tuple[str, Shape]]()
        for path, placed in (
            (("player",), self.player),
            *((("things", i), each) for i, each in enumerate(self.things)),
        ):
            thing = content.get(Thing, placed.thing)
            for right, ahead in placed.spots():
                outline = thing.outline((-right, ahead), -math.radians(placed.facing))
                near = (
                    pair for pair in taken if math.dist(pair[1].centre, outline.centre) < pair[1].reach + outline.reach
                )
                if math.hypot(right, ahead) > size_m / 2:
                    yield Fault((*path, "at"), f"this is off the map, which is {size_m:g} m across")
                    break
                if thing.footprint and (other := next((name for name, shape in near if shape.overlaps(outline)), None)):
                    yield Fault((*path, "at"), f'this overlaps the "{other}" listed before it')
                    break
                taken += [(placed.thing, outline)] if thing.footprint else []


def scenarios(content: Content) -> list[str]:
    return sorted(content.all(Scenario), key=lambda each: content.get(Scenario, each).order)


@dataclass(frozen=True, slots=True)
class Beginning:
    """The slow part of a new game, which touches no world and so can be made on a thread."""

    scenario: Scenario
    seed: int
    valley: Valley


def prepare(
    content: Content, scenario_id: str, seed: int | None = None, progress: Callable[[float], None] | None = None
) -> Beginning:
    scenario = content.get(Scenario, scenario_id)
    seed = scenario.seed if seed is None else seed
    return Beginning(scenario, seed, generate(content, scenario.landscape, seed, progress))


def begin(content: Content, beginning: Beginning) -> Game:
    scenario, valley = beginning.scenario, beginning.valley
    world = World(content, beginning.seed)
    world.create(Calendar(scenario.time), Ledger())

    terrain = valley.terrain
    lanes = [([_place(valley, spot) for spot in lane.through], lane.width) for lane in scenario.lanes]
    for width in sorted({width for _, width in lanes}):
        terrain = with_paths(terrain, [points for points, wide in lanes if wide == width], width)
    area = world.create(terrain, replace(valley.scenery))
    if weather := scenario.weather or next(iter(content.all(Weather)), None):
        begin_weather(world, area, weather, at_once=True)
    for points, width in lanes:
        for start, end in pairwise(points):
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            clear_round(world, area, Shape(*middle, heading_to(start, end), width / 2, math.dist(start, end) / 2), 0.5)
    for fixture in valley.fixtures:
        spawn(world, fixture.thing, Position(area, fixture.x, fixture.y, fixture.z, fixture.heading))

    # Creatures come last, so that they can step aside for whatever stands on their spot.
    for placed in sorted(scenario.things, key=lambda each: bool(content.get(Thing, each.thing).block(BodyBlock))):
        for spot in placed.spots():
            _put(world, area, valley, placed, spot)
    player = _put(world, area, valley, scenario.player, scenario.player.at)
    PinGoal(player, scenario.goal).apply(world)
    return Game(world)


def _place(valley: Valley, spot: Point) -> Point:
    x, z, heading = valley.start
    return to_world((x, z), heading, (-spot[0], spot[1]))


def _put(world: World, area: Entity, valley: Valley, placed: Placed, spot: Point) -> Entity:
    thing = world.content.get(Thing, placed.thing)
    place = _place(valley, spot)
    heading = wrap_angle(valley.start[2] - math.radians(placed.facing))
    if thing.block(BodyBlock):
        place = free_spot(world, area, place, thing.radius + 0.05) or valley.start[:2]
    else:
        clear_round(world, area, thing.outline(place, heading), 2.0)
    if block := thing.block(BuildableBlock):
        entity = raise_building(world, area, placed.thing, place, heading, dict(block.cost))
        if placed.stage:
            begin_stage(world, entity, placed.stage - 1)
    else:
        y = ground_at(world.get(area, Terrain), *place)
        entity = spawn(world, placed.thing, Position(area, place[0], y, place[1], heading))
    make(world, entity, placed.holds)
    return entity
