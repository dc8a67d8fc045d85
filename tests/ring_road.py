"""A small world with trails: two rings that touch where the player stands. The eastern one goes over a hill."""

import numpy as np

from ecs_village.sim.trailways import lay_trails
from tests.sandbox import Sandbox


def ring_road(content):
    game = Sandbox.flat(content, height=lambda x, z: 2 + 0.1 * np.maximum(x, 0), size_m=320)
    turn = np.linspace(0, 2 * np.pi, 220)
    rings = [np.column_stack([side * 70 * (1 - np.cos(turn)), 70 * np.sin(turn)]) for side in (-1, 1)]
    lay_trails(game.world, game.area, tuple(ring.astype(np.float32) for ring in rings))
    return game
