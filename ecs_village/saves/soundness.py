"""Whether a world that came from a file can be played. A right digest proves nothing: anyone can work one out.

Nothing here may refuse a world that the game could make, so the bounds are wide and the last word is a trial run.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import chain
from operator import attrgetter
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np

from ecs_village.core.registry import COMPONENTS
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.saves.snapshot import Snapshot, restore
from ecs_village.sim.audit import problems
from ecs_village.sim.economy.parties import InParty, Party
from ecs_village.sim.gear.bag import Bag
from ecs_village.sim.outliving.ids import Known, fields_with_ids
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenery import Scenery, StandsIn
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Position, definition
from ecs_village.sim.trailways import Trails
from ecs_village.sim.valley.landscape import MOST_CELLS, Landscape
from ecs_village.sim.villages import Village, VillageBlock
from ecs_village.sim.world import World

_LARGEST, _LARGEST_WHOLE = 1e12, 1 << 63
_LONGEST_TEXT = 20_000
_FURTHEST_M, _LARGEST_SCALE = 20_000, 100
_LAST_TICK = ticks(10 * 365 * 24 * 3600)
_MOST_ENTITIES, _MOST_AREAS = 200_000, 1_000
_TRIAL = ticks(3)
_TRIAL_WORK = 20_000
"""Ticks times entities, so that a large town is not kept waiting."""


def _require(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(what)


@cache
def _getters(kind: type) -> list[Callable[[Any], Any]]:
    return [attrgetter(each.name) for each in fields(kind)] if is_dataclass(kind) else []


def check_values(values: Iterable[Any]) -> None:
    """Raises ValueError for a number or text that no game holds, however deep in them. It goes a column at a time."""
    by_kind: dict[type, list[Any]] = {}
    for value in values:
        by_kind.setdefault(type(value), []).append(value)
    for kind, alike in by_kind.items():
        if kind is float:
            _require(np.abs(alike).max() <= _LARGEST, "a number is absurd")  # NaN fails this too
        elif kind is int:
            _require(max(map(abs, alike)) < _LARGEST_WHOLE, "a whole number is absurd")
        elif kind is str:
            _require(max(map(len, alike)) <= _LONGEST_TEXT, "a text is too long")
        elif kind is np.ndarray:
            # A file can name one array any number of times.
            for array in {(each.ctypes.data, each.nbytes): each for each in alike if each.size}.values():
                _require(array.min() >= -_LARGEST and array.max() <= _LARGEST, "an array is absurd")
        elif kind in (list, tuple):
            check_values(chain.from_iterable(alike))
        elif kind is dict:
            check_values(chain.from_iterable((*table, *table.values()) for table in alike))
        else:
            for getter in _getters(kind):
                check_values(map(getter, alike))


@cache
def _hints(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {each.name: hints[each.name] for each in fields(kind)}


def entities_in(hint: Any, values: Iterable[Any]) -> Iterable[Entity]:
    """All that values of this type refer to."""
    present, origin, parts = [value for value in values if value is not None], get_origin(hint), get_args(hint)
    if hint == Entity or not present:
        return present
    if origin in (Union, UnionType):
        columns = [(part, [each for each in present if type(each) is _class_of(part)]) for part in parts]
    elif origin is dict:
        columns = [(parts[0], list(chain(*present))), (parts[1], list(chain(*map(dict.values, present))))]
    elif origin is list or (origin is tuple and Ellipsis in parts):
        columns = [(parts[0], list(chain(*present)))]
    elif origin is tuple:
        columns = [(part, [row[index] for row in present]) for index, part in enumerate(parts)]
    elif isinstance(hint, type) and is_dataclass(hint):
        columns = [(part, list(map(attrgetter(name), present))) for name, part in _hints(hint).items()]
    else:
        return ()
    return chain.from_iterable(entities_in(*column) for column in columns)


def _class_of(hint: Any) -> Any:
    return int if hint == Entity else get_origin(hint) or hint


def _check_ground(terrain: Terrain) -> None:
    side, fields_ = len(terrain.heights), (terrain.heights, terrain.surface, terrain.trail, terrain.clearance)
    _require(2 <= side <= MOST_CELLS + 1 and 0.1 <= terrain.cell_m <= 8, "the ground's size is absurd")
    _require(all(each.shape == (side, side) for each in fields_), "the ground is not square")
    _require([each.dtype.kind for each in fields_] == ["f", "u", "i", "i"], "the ground is of the wrong numbers")
    _require(terrain.surface.max() < len(terrain.surfaces), "a surface is not listed")
    _require(max(np.abs(terrain.heights).max(), abs(terrain.water_level)) <= _FURTHEST_M, "the ground is too high")


def _check_scenery(scenery: Scenery, largest: float) -> None:
    count, columns = len(scenery.kind), (scenery.kind, scenery.heading, scenery.scale, scenery.standing)
    _require(scenery.position.shape == (count, 3) and all(each.shape == (count,) for each in columns), "uneven scenery")
    kinds = [each.dtype.kind for each in (*columns, scenery.position)]
    _require(kinds == ["u", "f", "f", "b", "f"], "scenery is of the wrong numbers")
    if count:
        _require(scenery.kind.max() < len(scenery.kinds), "a kind of scenery is not listed")
        _require(np.abs(scenery.position).max() <= _FURTHEST_M, "scenery is far off")
        _require(np.abs(scenery.scale).max() <= largest, "scenery is vast")


def check_state(world: World) -> None:
    """What holds under any packs. It comes first, since an absurd world could keep anything else busy for ever."""
    entities = world.entities()
    _require(0 <= world.tick <= _LAST_TICK, "the tick is absurd")
    _require(len(entities) <= _MOST_ENTITIES and world.count(Terrain) <= _MOST_AREAS, "there is too much of it")
    _require(entities and 0 < entities[0] <= entities[-1] < world.next_entity <= 1 << 31, "the ids are absurd")
    check_values(component for kind in COMPONENTS.values() for _, component in world.each(kind))
    for kind in COMPONENTS.values():  # one that has gone may still be remembered, but not one that never was
        referred = entities_in(kind, (component for _, component in world.each(kind)))
        _require(all(0 <= each < world.next_entity for each in referred), f"a {kind.__name__} refers to nothing")
    for _, terrain in world.each(Terrain):
        _check_ground(terrain)
    largest = max([_LARGEST_SCALE, *(2 * max(each.scale) for each in world.content.all(Landscape).values())])
    for _, scenery in world.each(Scenery):
        _check_scenery(scenery, largest)
    for _, trails in world.each(Trails):
        _require(all(line.shape[1:] == (2,) for line in trails.lines), "a trail is not a row of places")
    for entity, stands_in in world.each(StandsIn):
        rows = world.get(world.get(entity, Position).area, Scenery).kind
        _require(0 <= stands_in.row < len(rows), "something stands in for no scenery")
    for _, at in world.each(Position):
        _require(world.has(at.area, Terrain), "something is in no area")
        _require(max(abs(at.x), abs(at.y), abs(at.z)) <= _FURTHEST_M, "something is far off")
        _require(abs(at.scale) <= largest, "something is vast")


def check_fitted(world: World) -> None:
    """Once it has been fitted to the packs, which puts to sleep whatever they do not define and fills gaps."""
    known = Known(world.content)
    for kind in filter(fields_with_ids, COMPONENTS.values()):
        _require(all(known.all_of(component) for _, component in world.each(kind)), f"a {kind.__name__} is unknown")
    # Only a screen or a later moment would come upon these.
    for player in players(world):
        _require(world.has(player, Bag), "a player has no bag")
    for entity, _ in world.each(Village):
        _require(definition(world, entity).block(VillageBlock), "a village has no centre")
    for entity, party in world.each(Party):
        _require(all(world.get(each, InParty).party == entity for each in party.members), "a party has come apart")


def try_out(snapshot: Snapshot, content: Content) -> None:
    """Raises whatever the first moments of play would."""
    copy = restore(snapshot, content)
    problems(copy.world)
    for _ in range(max(2, min(_TRIAL, _TRIAL_WORK // len(copy.world.entities())))):
        copy.step()
