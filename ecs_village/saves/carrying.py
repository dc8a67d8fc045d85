"""Takes a world that is being played across to other content, by way of a save that is never written."""

from dataclasses import fields
from pathlib import Path

import numpy as np

from ecs_village.packs.content import Content
from ecs_village.saves.savefile import Save, resume
from ecs_village.sim.game import Game
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.world import World


def carry_over(world: World, save: Save, content: Content) -> Game:
    """`save` is of `world`, which is left as it is.

    Ground that has not changed is the very same object afterwards, so whatever was drawn from it still holds.
    """
    game = resume(Path(save.header.village or "The game"), save, content)
    for area, terrain in game.world.each(Terrain):
        if (before := world.find(area, Terrain)) and _alike(before, terrain):
            game.world.add(area, before)
    for area, scenery in game.world.each(Scenery):
        if (pieces := world.find(area, Scenery)) and np.array_equal(pieces.position, scenery.position):
            scenery.position = pieces.position
    return game


def _alike(first: Terrain, second: Terrain) -> bool:
    pairs = ((getattr(first, each.name), getattr(second, each.name)) for each in fields(first))
    return all(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in pairs)
