"""A well-filled bag and a trader to show it to, for pictures of those screens."""

from dataclasses import replace
from itertools import cycle

from ecs_village.core.errors import BadInput
from ecs_village.core.world import Entity
from ecs_village.sim import goods
from ecs_village.sim.gear.bag import carried, outfit
from ecs_village.sim.gear.items import ItemBlock, Rarity, block_for
from ecs_village.sim.things import Position, Thing, spawn
from ecs_village.sim.trading import Greet, TraderBlock, trader_near
from ecs_village.ui.play import Play

_MOST_ITEMS, _NEW_ITEMS = 27, 4
_COINS = 38


def fill_bag(play: Play) -> None:
    """One that holds anything is left as it is."""
    world, player = play.world, play.player
    if not carried(world, player):
        rarities = sorted(world.content.all(Rarity), key=lambda each: world.content.get(Rarity, each).stars)
        things = [
            name
            for name, thing in world.content.all(Thing).items()
            if (it := thing.block(ItemBlock)) and not it.at_once
        ]
        mixed = [things[index] for start in (2, 0, 1, 3) for index in range(start, len(things), 4)]
        for thing, rarity in zip(mixed[:_MOST_ITEMS], cycle([*rarities[:2], *rarities]), strict=False):
            outfit(world, player, thing, rarity if block_for(world, thing).slot else None)
    play.seen_items.update(item.serial for item in carried(world, player)[:-_NEW_ITEMS])


def meet_trader(play: Play) -> None:
    fill_bag(play)
    play.send(Greet(play.player, trader_near(play.world, play.player) or _summon_trader(play)))


def _summon_trader(play: Play) -> Entity:
    world, at = play.world, play.world.get(play.player, Position)
    for name, thing in world.content.all(Thing).items():
        if block := thing.block(TraderBlock):
            goods.make(world, play.player, {block.money: _COINS})
            return spawn(world, name, replace(at, z=at.z + 2))
    raise BadInput("No pack defines a trader.")
