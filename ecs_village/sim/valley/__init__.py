"""The valley: ground, water, trails and scenery, grown from a landscape and a seed."""

from ecs_village.sim.valley.generator import Fixture, Valley, generate
from ecs_village.sim.valley.ground import make_terrain, with_paths
from ecs_village.sim.valley.landscape import Landscape

__all__ = ["Fixture", "Landscape", "Valley", "generate", "make_terrain", "with_paths"]
