"""Entries that sleep while their holder stays awake: goods in a store, gear in a bag, a desire, a skill."""

from dataclasses import replace
from typing import Any

from ecs_village.core.world import Entity
from ecs_village.sim.economy.market import Market
from ecs_village.sim.gear.bag import Bag, Equipment, give_item, wear, worn
from ecs_village.sim.goods import Belongings, Inventory
from ecs_village.sim.outliving.blocks import discard
from ecs_village.sim.outliving.dormant import Fitting, Kept, goods_in
from ecs_village.sim.outliving.fates import IN_PART, SET_ASIDE
from ecs_village.sim.outliving.ids import Known, fields_with_ids, summed
from ecs_village.sim.riding.rider import players
from ecs_village.sim.world import World


def _split(known: Known, component: Any) -> tuple[Any, Any]:
    """Two of its class: one with the entries that are defined, and one with the others."""
    stays: dict[str, Any] = {}
    goes: dict[str, Any] = {}
    for name, ids in fields_with_ids(type(component)).items():
        value = getattr(component, name)
        if isinstance(value, dict):
            stays[name] = {key: each for key, each in value.items() if known.covers({key: each}, ids)}
            goes[name] = {key: each for key, each in value.items() if key not in stays[name]}
        elif isinstance(component, Bag):  # each item keeps its cell
            stays[name] = [each if known.covers([each], ids) else None for each in value]
            goes[name] = [None if known.covers([each], ids) else each for each in value]
        elif isinstance(value, list):
            stays[name] = [each for each in value if known.covers([each], ids)]
            goes[name] = [each for each in value if not known.covers([each], ids)]
        else:
            stays[name], goes[name] = (value, None) if known.covers(value, ids) else (None, value)
    return replace(component, **stays), replace(component, **goes)


def _joined(component: Any, part: Any) -> Any:
    joined = {}
    for name in fields_with_ids(type(component)):
        value, more = getattr(component, name), getattr(part, name)
        if isinstance(value, dict):
            joined[name] = summed([*value.items(), *more.items()])
        else:
            joined[name] = value + more if isinstance(value, list) else more or value
    return replace(component, **joined)


def sift(fitting: Fitting) -> None:
    world, known = fitting.world, fitting.known
    for _, market in world.each(Market):  # the next survey finds all of these again
        market.stock, market.holders, market.orders, market.openings = {}, {}, {}, []
    for kind in IN_PART:
        for entity, component in world.each(kind):
            if not known.all_of(component):
                stays, goes = _split(known, component)
                world.add(entity, stays)
                fitting.kept.append(Kept(entity, "part", goes))
    for kind in SET_ASIDE:
        for entity, component in world.each(kind):
            if not known.all_of(component):
                fitting.lift(entity, kind, "part")


def return_parts(fitting: Fitting) -> None:
    world, known = fitting.world, fitting.known
    shed = {(each.entity, type(each.component)) for each in fitting.kept if each.how == "shed"}
    for kept in fitting.take("part"):
        kind = type(kept.component)
        if kept.entity in fitting.asleep or (kept.entity, kind) in shed:
            fitting.kept.append(kept)
        elif kind in SET_ASIDE:
            if not known.all_of(kept.component):
                fitting.kept.append(kept)
            elif world.exists(kept.entity) and not world.has(kept.entity, kind) and not _is_second(world, kind):
                fitting.put_back(kept)
        else:
            back, waiting = _split(known, kept.component)
            if not known.all_of(waiting):
                fitting.kept.append(Kept(kept.entity, "part", waiting))
            _give_back(fitting, kept.entity, back)


def _is_second(world: World, kind: type) -> bool:
    """Of something that the whole world shares, and that stands on an entity of its own."""
    return any(len(world.components(entity)) == 1 for entity, _ in world.each(kind))


def _give_back(fitting: Fitting, owner: Entity, part: Any) -> None:
    world = fitting.world
    component = world.find(owner, type(part))
    if isinstance(part, Bag) and component:
        for cell, item in enumerate(part.slots):
            if item and component.slots[cell] is None:
                component.slots[cell] = item
            elif item:
                give_item(world, owner, item)
    elif isinstance(part, Equipment) and component:
        for slot, item in part.worn.items():
            if slot in worn(world, owner):
                give_item(world, owner, item)
            else:
                wear(world, owner, slot, item)
    elif component:
        world.add(owner, _joined(component, part))
    elif isinstance(part, Inventory | Belongings):  # as when a store is pulled down
        heir = players(world)[0]
        world.add(heir, _joined(world.find(heir, Inventory) or Inventory(), Inventory(dict(goods_in(part)))))
    else:
        discard(fitting, Kept(owner, "part", part))
