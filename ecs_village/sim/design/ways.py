"""Every way in which a thing or a good can come into a game, and which of them can ever be taken."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from ecs_village.packs.schema import Ref, Schema
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.collecting import CollectibleBlock
from ecs_village.sim.construction import ConstructionBlock, Stage
from ecs_village.sim.design.parts import Parts, Site
from ecs_village.sim.economy.flags import FlagBlock
from ecs_village.sim.economy.offers import Offer, offers_of
from ecs_village.sim.economy.verbs import Consume, Take
from ecs_village.sim.fuel import FuelBlock
from ecs_village.sim.gear.uses import Permit
from ecs_village.sim.life.occasions import Occasion
from ecs_village.sim.loot.tables import Entry, LootTable
from ecs_village.sim.minds.rules import Mind
from ecs_village.sim.plans.conditions import Has
from ecs_village.sim.plans.finding import Query
from ecs_village.sim.plans.steps import Plan
from ecs_village.sim.quests.fetching import Collect
from ecs_village.sim.quests.seeking import CatchMount
from ecs_village.sim.scenarios import Placed, Scenario
from ecs_village.sim.scenarios.district import District
from ecs_village.sim.things import Thing
from ecs_village.sim.trading import TraderBlock

_CARRIERS: dict[str, type[Schema]] = {
    **dict.fromkeys(("things", "goods"), Thing),
    **{"loot": LootTable, "caves": CaveKind, "minds": Mind, "plans": Plan},
}
"""Definitions that do nothing until something names them. Scenarios, landscapes, quests and the rest always count."""
_ONLY_ASKED_FOR: dict[type[Schema], tuple[str, ...]] = {
    BuildableBlock: ("cost",),
    CatchMount: ("things",),
    Consume: ("good",),
    District: ("only_with",),
    FuelBlock: ("good",),
    Has: ("goods",),
    Occasion: ("takes",),
    Offer: ("takes", "tool", "brings"),
    Permit: ("buildings",),
    Placed: ("targets",),
    Query: ("thing", "yields"),
    Scenario: ("goal", "starts_at"),
    Stage: ("needs",),
    Take: ("goods",),
    TraderBlock: ("money", "buys"),
}
"""Any other field that names a thing is taken to bring it in, so that a new feature raises no false alarm."""


@dataclass(frozen=True, slots=True)
class Way:
    site: Site
    needs: tuple[Site, ...]
    gives: Site


def _refs(annotation: Any) -> Iterator[str]:
    if isinstance(annotation, Ref):
        yield annotation.kind
    for inner in get_args(annotation):
        yield from _refs(inner)


@cache
def _giving_fields(kind: type[Schema]) -> list[tuple[str, type[Schema]]]:
    asked = {name for owner, names in _ONLY_ASKED_FOR.items() if issubclass(kind, owner) for name in names}
    return [
        (name, _CARRIERS[ref])
        for name, field in kind.model_fields.items()
        for each in (field.annotation, *field.metadata)
        for ref in _refs(each)
        if ref in _CARRIERS and name not in asked
    ]


def _ids(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from (key for key, count in value.items() if count != 0)
    elif isinstance(value, tuple):
        yield from (each for inner in value for each in _ids(inner))


def _things(ids: Iterable[str]) -> tuple[Site, ...]:
    return tuple(Site(Thing, each) for each in ids)


def offer_needs(site: Site, offer: Offer) -> tuple[Site, ...]:
    return (*([site.whole] if site.schema is Thing else ()), *_things(_ids((offer.takes, offer.tool))))


def _needs(parts: Parts, site: Site) -> tuple[Site, ...]:
    """What must be there before the part at this site does anything."""
    if site.schema is Thing and site.path:
        thing = parts.content.get(Thing, site.id)
        if site.path[0] == "offers":
            return offer_needs(site, offers_of(thing)[str(site.path[1])])
        if site.path[0] == TraderBlock.key and (trader := thing.block(TraderBlock)):
            return site.whole, Site(Thing, trader.money)
    return (site.whole,) if site.schema in _CARRIERS.values() else ()


def _named_ways(parts: Parts) -> Iterator[Way]:
    for site, part in parts.all(Schema):
        if not (isinstance(part, Entry) and part.count in (0, (0, 0))):
            for name, schema in _giving_fields(type(part)):
                for each in _ids(getattr(part, name)):
                    yield Way(site.at(name), _needs(parts, site), Site(schema, each))


def _own_ways(site: Site, thing: Thing, *, any_collectible: bool) -> Iterator[Way]:
    """Those in which the game picks a thing by its blocks."""
    if buildable := thing.block(BuildableBlock):
        stages = (thing.block(ConstructionBlock) or ConstructionBlock()).stages
        costs = (buildable.cost, *(stage.needs for stage in stages))
        yield Way(site.at(buildable.key, "cost"), _things(_ids(costs)), site)
    trader = thing.block(TraderBlock)
    if thing.block(FlagBlock) or (trader and trader.settles_at) or (any_collectible and thing.block(CollectibleBlock)):
        yield Way(site, (), site)
    if trader:
        for sold in [(), *([good] for good in trader.buys)][0 if trader.pays else 1 :]:
            yield Way(site.at(trader.key, "buys"), (site, *_things(sold)), Site(Thing, trader.money))


def ways_in(parts: Parts) -> list[Way]:
    ways = list(_named_ways(parts))
    any_collectible = any(not mission.things for _, mission in parts.all(Collect))
    for full_id, thing in parts.content.all(Thing).items():
        ways += _own_ways(Site(Thing, full_id), thing, any_collectible=any_collectible)
    return ways


def within_reach(ways: list[Way]) -> set[Site]:
    lacking = [set(way.needs) for way in ways]
    waiting: dict[Site, list[int]] = defaultdict(list)
    for index, needs in enumerate(lacking):
        for need in needs:
            waiting[need].append(index)
    found = [way.gives for way in ways if not way.needs]
    for site in found:
        for index in waiting.pop(site, ()):
            lacking[index].remove(site)
            found += [] if lacking[index] else [ways[index].gives]
    return set(found)
