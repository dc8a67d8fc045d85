"""Finding the nearest thing of some sort that nobody else has claimed, among entities and scenery alike."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.core.arrays import Array
from ecs_village.core.geometry import Point
from ecs_village.core.spatial import PointGrid
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Schema
from ecs_village.sim.bodies import Body, BodyBlock, bodies_near, place_of
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.fire import Burning
from ecs_village.sim.goods import GoodId
from ecs_village.sim.harvest import Felled, Harvestable, HarvestBlock, Regrowing
from ecs_village.sim.health import Fallen
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.obstacles import fixed_index
from ecs_village.sim.plans.claims import WHOLE, claimed
from ecs_village.sim.plans.going import can_get_to, free_place, setting_out_from, take_place
from ecs_village.sim.plans.running import Act, Running, on_plan_end
from ecs_village.sim.plans.steps import ME, Name
from ecs_village.sim.scenery import Scenery, StandsIn, bring_to_life, put_back, shape_of
from ecs_village.sim.spots import spots_of
from ecs_village.sim.states import is_in_state
from ecs_village.sim.things import Fixed, Identity, Position, Thing, ThingId
from ecs_village.sim.work import workers_on
from ecs_village.sim.world import Reason, World

_FIRST_LOOK_M = 24.0
_FEW, _M2_A_LOOK = 16, 40.0
_MOST_TRIED = 48
"""How many of the nearest may turn out to be out of reach before the search is given up."""


class Query(Schema):
    """What to look for. It must fit all that is given."""

    short = "tag"

    tag: Name | None = None
    """A tag that it must have."""
    thing: ThingId | None = None
    """What it must be."""
    yields: GoodId | None = None
    """Something that can be harvested for this."""
    state: tuple[Name, ...] = ()
    """It must be in one of these."""
    spot: Name | None = None
    """Something with a free place at this spot. Only that place is claimed."""
    within: Annotated[float, Field(gt=0, le=500)] = 40.0
    """How far to look, in metres."""
    near: Name = ME
    """The variable that the search starts from."""
    shared: bool = False
    """Whether others may have it at the same time."""

    def fits(self, thing_id: str, thing: Thing) -> bool:
        harvest = thing.block(HarvestBlock)
        return (
            (self.tag is None or self.tag in map(str.lower, thing.tags))
            and self.thing in (None, thing_id)
            and (self.yields is None or bool(harvest and harvest.yields.get(self.yields)))
            and (self.spot is None or self.spot in spots_of(thing))
        )

    def faults(self, content: Content) -> Iterator[Fault]:
        if not (self.tag or self.thing or self.yields or self.spot):
            yield Fault((), 'say what to look for, with "tag", "thing", "yields" or "spot"')
        elif not any(self.fits(*pair) for pair in content.all(Thing).items()):
            yield Fault((), "no thing fits this, so it would never be found")


@dataclass(frozen=True, slots=True)
class Sighting:
    """An entity, or a row of scenery."""

    metres: float
    place: Point
    entity: Entity = 0
    row: int = -1


@dataclass(frozen=True, slots=True)
class _Sorts:
    things: frozenset[str]
    moving: bool
    fixed: bool
    rows: Array
    grid: PointGrid


def _sorts(world: World, area: Entity, query: Query) -> _Sorts:
    def index(things: frozenset[str]) -> _Sorts:
        scenery = world.get(area, Scenery)
        rows = np.flatnonzero(np.array([kind in things for kind in scenery.kinds], bool)[scenery.kind])
        bodies = [world.content.get(Thing, each).block(BodyBlock) is not None for each in things]
        grid = PointGrid(scenery.position[rows, 0], scenery.position[rows, 2], 16.0)
        return _Sorts(things, any(bodies), not all(bodies), rows, grid)

    things = things_for(world, query)
    return world.derived((_Sorts, area, things), world.get(area, Scenery), lambda: index(things))


def things_for(world: World, query: Query) -> frozenset[str]:
    def fitting() -> frozenset[str]:
        return frozenset(each for each, thing in world.content.all(Thing).items() if query.fits(each, thing))

    return world.derived((Query, query.tag, query.thing, query.yields, query.spot), None, fitting)


def _all_of(world: World, things: frozenset[str]) -> set[Entity]:
    """Every entity that is one of these things."""

    def start() -> tuple[set[Entity], set[Entity]]:
        changed = world.watch(Identity)
        changed.update(entity for entity, _ in world.each(Identity))
        return set(), changed

    known, changed = world.derived((Identity, things), None, start)
    known -= changed
    known.update(each for each in changed if (identity := world.find(each, Identity)) and identity.thing in things)
    changed.clear()
    return known


def _entities(world: World, area: Entity, sorts: _Sorts, origin: Point, reach: float) -> Iterator[Sighting]:
    # A rare sort, or a wide search, is quicker by looking at each one there is than at everything nearby.
    if len(everyone := _all_of(world, sorts.things)) <= _FEW + reach * reach / _M2_A_LOOK:
        for entity in everyone:
            if world.get(entity, Position).area == area and (world.has(entity, Fixed) or world.has(entity, Body)):
                place = place_of(world, entity)
                if (metres := math.dist(origin, place)) <= reach:
                    yield Sighting(metres, place, entity)
        return
    near = bodies_near(world, area, *origin, reach) if sorts.moving else []
    for entity, place in near:
        if world.get(entity, Identity).thing in sorts.things:
            yield Sighting(math.dist(origin, place), place, entity)
    for entity, obstacle in fixed_index(world, area).near(*origin, reach) if sorts.fixed else ():
        if obstacle.thing in sorts.things:
            place = place_of(world, entity)
            yield Sighting(math.dist(origin, place), place, entity)


def _pieces(world: World, area: Entity, sorts: _Sorts, origin: Point, reach: float, most: int) -> list[Sighting]:
    if not (near := sorts.grid.near(*origin, reach)):
        return []
    scenery = world.get(area, Scenery)
    rows = sorts.rows[near]
    rows = rows[scenery.standing[rows]]
    x, z = scenery.position[rows, 0].astype(float), scenery.position[rows, 2].astype(float)
    metres = np.sqrt((x - origin[0]) ** 2 + (z - origin[1]) ** 2)
    order = np.argsort(metres, kind="stable")[:most]
    columns = (column[order].tolist() for column in (metres, x, z, rows))
    return [Sighting(far, (px, pz), row=row) for far, px, pz, row in zip(*columns, strict=True)]


def sightings(world: World, area: Entity, query: Query, origin: Point) -> Iterator[Sighting]:
    """Nearest first, whether claimed or not."""
    sorts, done_m = _sorts(world, area, query), -1.0
    reach = min(_FIRST_LOOK_M, query.within) if sorts.fixed else query.within
    while done_m < query.within:
        found = [*_entities(world, area, sorts, origin, reach), *_pieces(world, area, sorts, origin, reach, 64)]
        found.sort(key=lambda each: (each.metres, each.entity, each.row))
        for each in found:
            if done_m < each.metres <= reach and _is_ready(world, query, each):
                yield each
        done_m, reach = reach, min(query.within, reach * 2.2)


def _is_ready(world: World, query: Query, sighting: Sighting) -> bool:
    entity = sighting.entity
    if not entity:
        return not query.state
    if world.find(entity, ConstructionStage) or world.find(entity, Felled) or world.find(entity, Regrowing):
        return False
    if world.find(entity, Burning) or world.find(entity, Fallen):
        return False
    return not query.state or is_in_state(world, entity, query.state)


def look_for(
    world: World, seeker: Entity, query: Query, origin: Point, accept: Callable[[Sighting], bool] | None = None
) -> Sighting | Reason:
    """Claims nothing."""
    area, start, tried = world.get(seeker, Position).area, setting_out_from(world, seeker), 0
    scenery = world.get(area, Scenery)
    for each in sightings(world, area, query, origin):
        if each.entity == seeker or (accept and not accept(each)):
            continue
        if each.entity:
            if query.spot and free_place(world, each.entity, query.spot) is None:
                continue
            if not (query.shared or query.spot) and claimed(world, each.entity, WHOLE):
                continue
            if can_get_to(world, seeker, each.entity):
                return each
        else:
            if can_reach(world, area, start, each.place, shape_of(world, scenery, each.row).radius + 1.1):
                return each
        tried += 1
        if tried == _MOST_TRIED:
            break
    sought = min(things_for(world, query), default="")
    return Reason("none_in_reach" if tried else "none_near", {"thing": sought})


def take_sighting(act: Act, query: Query, sighting: Sighting) -> Entity:
    """Claims it. A piece of scenery becomes an entity."""
    world = act.world
    entity = sighting.entity or bring_to_life(world, world.get(act.actor, Position).area, sighting.row)
    if query.spot:
        take_place(act, entity, query.spot)
    else:
        act.claim(entity, WHOLE)
    return entity


@on_plan_end
def _put_back_untouched(world: World, actor: Entity, running: Running, why: Reason | None) -> None:
    for entity, key, _ in running.claims:
        if key == WHOLE and world.has(entity, StandsIn) and not claimed(world, entity, WHOLE):
            harvestable = world.find(entity, Harvestable)
            struck = world.find(entity, Felled) or world.find(entity, Regrowing) or (harvestable and harvestable.blows)
            if not struck and not workers_on(world, entity) and not world.find(entity, Burning):
                put_back(world, entity)
