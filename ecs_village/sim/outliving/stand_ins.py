"""What a world cannot do without gets a stand-in, until the original is defined again."""

from dataclasses import replace

import numpy as np

from ecs_village.core.arrays import changed, frozen
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.outliving.dormant import Fitting, Kept
from ecs_village.sim.outliving.ids import rewritten
from ecs_village.sim.outliving.marks import key_of
from ecs_village.sim.ranking import Rank, Renown, ladder
from ecs_village.sim.riding.rider import Rider, RiderBlock
from ecs_village.sim.scenery import Scenery, shape_of
from ecs_village.sim.terrain import Surface, Terrain
from ecs_village.sim.things import Identity, Position, Thing, outline_of
from ecs_village.sim.villages import Village, VillageBlock
from ecs_village.sim.weather import Spell, Thunderstorm, Weather, begin_weather


def stand_in(fitting: Fitting) -> None:
    _for_players_and_centres(fitting)
    _for_ground(fitting)
    _for_weather(fitting)
    _for_rank(fitting)


def _for_players_and_centres(fitting: Fitting) -> None:
    world, things = fitting.world, fitting.world.content.all(Thing)
    for kept in fitting.take("original", Identity):
        if world.exists(kept.entity):
            fitting.put_back(kept)
            fitting.altered.add(kept.entity)
    for role, block in ((Rider, RiderBlock), (Village, VillageBlock)):
        able = [each for each, thing in things.items() if thing.block(block)]
        for entity, _ in world.each(role):
            if able and world.get(entity, Identity).thing not in able:
                fitting.lift(entity, Identity, "original")
                world.add(entity, Identity(able[0]))
                fitting.altered.add(entity)


def _for_ground(fitting: Fitting) -> None:
    world, known = fitting.world, fitting.known
    for kept in fitting.take("original", Terrain):
        if world.exists(kept.entity):
            fitting.put_back(kept)
    plain = next(iter(world.content.all(Surface)))
    for area, terrain in world.each(Terrain):
        if not known.all_of(terrain):
            fitting.lift(area, Terrain, "original")
            world.add(
                area, rewritten(terrain, lambda kind, text: plain if kind and not known.has(kind, text) else text)
            )


def _for_weather(fitting: Fitting) -> None:
    """Weather passes anyway, so the original is not kept."""
    world = fitting.world
    for area, spell in world.each(Spell):
        if not fitting.known.all_of(spell):
            world.remove(area, Spell)
            world.remove(area, Thunderstorm)
            if weather := next(iter(world.content.all(Weather)), None):
                begin_weather(world, area, weather, at_once=True)


def _for_rank(fitting: Fitting) -> None:
    """The highest that is not above it."""
    world, ranks, rungs = fitting.world, fitting.world.content.all(Rank), ladder(fitting.world.content)
    for kept in fitting.take("original", Renown):
        now = world.find(kept.entity, Renown)
        if kept.component.rank not in ranks:
            fitting.kept.append(kept)
        elif now is None:
            fitting.put_back(kept)
        elif now.rank not in ranks or ranks[now.rank].order <= ranks[kept.component.rank].order:
            now.rank, now.stars, now.since = kept.component.rank, kept.component.stars, kept.component.since
    for entity, renown in world.each(Renown):
        if renown.rank not in ranks:
            fitting.lift(entity, Renown, "original")
            order = int(fitting.marks.get(key_of(Rank, renown.rank), 0))
            if rungs:
                below = [each for each in rungs if ranks[each].order <= order] or rungs[:1]
                world.add(entity, Renown(below[-1], dict(renown.tally)))


def thin_scenery(fitting: Fitting) -> None:
    """Rows of a kind that is gone stop standing. The original's `standing` says which they were."""
    world, things = fitting.world, fitting.world.content.all(Thing)
    originals = {each.entity: each for each in fitting.take("original", Scenery)}
    fitting.kept += [each for area, each in originals.items() if area in fitting.asleep]
    for area, scenery in world.each(Scenery):
        old: Scenery = originals[area].component if area in originals else scenery
        gone = np.array([kind not in things for kind in old.kinds], bool)[old.kind]
        kinds = tuple(kind if kind in things else next(iter(things)) for kind in old.kinds)
        if any(fitting.differs(Thing, kind) for kind in old.kinds if kind in things):
            fitting.replanted.add(area)
        if kinds == scenery.kinds == old.kinds:
            continue
        standing = scenery.standing | old.standing
        if kinds != old.kinds:
            fitting.kept.append(Kept(area, "original", replace(old, standing=frozen(standing & gone))))
        returning = np.flatnonzero(standing & ~gone & ~scenery.standing).tolist()
        new = world.add(area, replace(scenery, kinds=kinds, standing=frozen(standing & ~gone)))
        if returning:
            fitting.replanted.add(area)
            new.standing = changed(new.standing, _built_over(fitting, area, new, returning), False)


def _built_over(fitting: Fitting, area: Entity, scenery: Scenery, rows: list[int]) -> list[int]:
    """They count as cleared, as they would have had to be."""
    world, lost = fitting.world, []
    places = scenery.position[rows][:, ::2]
    for building, _ in world.each(Building):
        if world.get(building, Position).area == area and building not in fitting.woken:
            outline = outline_of(world, building)
            for index in np.flatnonzero(np.hypot(*(places - outline.centre).T) < outline.reach + 25).tolist():
                piece = shape_of(world, scenery, rows[index])
                lost += [rows[index]] if outline.distance(*piece.centre) < piece.radius + 1 else []
    return lost
