"""Takes a world that is being played across to other content, by way of a save that is never written."""

from dataclasses import fields
from pathlib import Path

import numpy as np

from ecs_village.packs.content import Content
from ecs_village.saves.differences import Differences, open_save
from ecs_village.saves.savefile import Save
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.game import Game
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.sim.world import World


def carry_over(world: World, save: Save, content: Content) -> tuple[Game, Differences]:
    """`save` is of `world`, which is left as it is.

    Ground that has not changed is the very same object afterwards, so whatever was drawn from it still holds.
    """
    game, differences = open_save(Path(save.header.village or "The game"), save, content)
    for area, terrain in game.world.each(Terrain):
        if (before := world.find(area, Terrain)) and _alike(before, terrain):
            game.world.add(area, before)
    for area, scenery in game.world.each(Scenery):
        if (pieces := world.find(area, Scenery)) and np.array_equal(pieces.position, scenery.position):
            scenery.position = pieces.position
    for player, placing in world.each(Placing):  # a save under other packs gives the goods back instead
        command = StartPlacing(player, placing.thing)
        if placing.thing in content.all(Thing) and not command.check(game.world):
            command.apply(game.world)
    return game, differences


def _alike(first: Terrain, second: Terrain) -> bool:
    pairs = ((getattr(first, each.name), getattr(second, each.name)) for each in fields(first))
    return all(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in pairs)
