"""A small cave behind an entrance in the sandbox."""

from ecs_village.sim.areas import transport
from ecs_village.sim.bodies import place_of
from ecs_village.sim.caves.entrances import go_in
from ecs_village.sim.chests.chest import OpenChest
from ecs_village.sim.things import Position, spawn

MOUTH = (0, -20)
"""It faces the origin."""

PACK = {
    "caves": """
burrow:
  extends: limestone
  name: Burrow
  points: 7
  refills_after: 4s
  layout:
    start: [0, -24]
    passages: [[[0, -24], [0, 12]]]
    rooms: [{at: [0, 12], radius: 12}]
    things: [{thing: slug, at: [0, 20]}, {thing: chest, at: [9, 12]}, {thing: moon_chest, at: [-9, 12]}]
""",
    "scenery": "burrow_mouth: {extends: cave_mouth, entrance: burrow}",
}


def inside(game, mouth="burrow_mouth"):
    entrance = game.spawn(mouth, MOUTH)
    go_in(game.world, game.player, entrance)
    return entrance


def put(game, name, at):
    """In whatever area the player is in."""
    return spawn(game.world, game.id(name), Position(game.at.area, float(at[0]), 1.0, float(at[1])))


def open_chest(game, chest):
    x, z = place_of(game.world, chest)
    transport(game.world, game.player, game.at.area, (x - 2 if x > 0 else x + 2, z), 0.0)
    return game.do(OpenChest, chest)
