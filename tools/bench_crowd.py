"""What a frame's Python costs in a busy town, by population.

The bodies have no minds: a script changes their poses and walks, so that only the view and the renderer are timed.
"""

import argparse
import math
import random
import time
from collections.abc import Iterator
from unittest.mock import patch

import moderngl
import numpy as np

from ecs_village.app.content import load_base
from ecs_village.art.assets import Assets
from ecs_village.core.arrays import frozen
from ecs_village.packs.content import Content
from ecs_village.render.context import headless_context
from ecs_village.render.renderer import GLRenderer
from ecs_village.sim.bodies import Body, follow, place_of, stop_walk
from ecs_village.sim.clips import Clip
from ecs_village.sim.game import Game
from ecs_village.sim.harvest import Regrowing
from ecs_village.sim.posing import Pose, strike_pose
from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import Beginning, Placed, Scenario, begin
from ecs_village.sim.scenery import Scenery, bring_to_life
from ecs_village.sim.states import State, enter_state, states_of
from ecs_village.sim.things import Identity, Position, definition, spawn
from ecs_village.sim.valley import Valley, make_terrain
from ecs_village.view.frame import Frame
from ecs_village.view.render_system import Pointers, RenderSystem

VILLAGE_M, PER_VILLAGE, TREES_EACH = 150.0, 100, 6
BUILDINGS = ("base:cabin", "base:cottage", "base:wheat_field", "base:campfire", "base:bakery", "base:smithy")
LOADS = (None, "base:log", "base:stone_block", "base:axe")
WARM_UP, FRAMES = 600, 360


def town(content: Content, people: int, luck: random.Random) -> Game:
    """Villages in a square, with as many buildings as people, and the player in the middle."""
    half = math.sqrt(people / PER_VILLAGE) * VILLAGE_M / 2
    heights = np.full((int(half / 4) + 20,) * 2, 2.0)
    terrain = make_terrain(
        heights, cell_m=8.0, water_level=0.0, surface_id="base:grass", trail_surface="base:trail", start=(0, 0)
    )
    trees = people * TREES_EACH
    places = np.random.default_rng(1).uniform((-half, 2, -half), (half, 2, half), (trees, 3)).astype(np.float32)
    ones = np.ones(trees, np.float32)
    scenery = Scenery(("base:oak",), *map(frozen, (np.zeros(trees, np.uint16), places, ones, ones, ones > 0)))
    scenario = Scenario(name="Town", landscape="base:glade", player=Placed(thing="base:rider", at=(0, 0)))
    game = begin(content, Beginning(scenario, 1, Valley(terrain, scenery, (0.0, 0.0, 0.0), (), ())))
    area = game.world.get(players(game.world)[0], Position).area

    def somewhere() -> Position:
        return Position(area, luck.uniform(-half, half), 2.0, luck.uniform(-half, half))

    for _ in range(people):
        spawn(game.world, luck.choice(BUILDINGS), somewhere())
        game.world.create(Identity("base:villager"), somewhere(), Body(luck.getrandbits(30)))
    return game


def bustle(game: Game, luck: random.Random) -> Iterator[None]:
    """For each hundred people, a pose a tick; for each thousand, a tree and a state a second."""
    world = game.world
    bodies = [body for body, _ in world.each(Body) if body not in players(world)]
    area, changing = world.get(bodies[0], Position).area, [entity for entity, _ in world.each(State)]
    clips = [name for name, clip in world.content.all(Clip).items() if clip.rig == "base:villager" and not clip.speed]
    rows = iter(range(len(bodies)))
    while True:
        world.tick += 1
        world.events = []
        for body in luck.sample(bodies, len(bodies) // 100):
            if luck.random() < 0.5:
                x, z = place_of(world, body)
                follow(world, body, [(x + luck.uniform(-9, 9), z + luck.uniform(-9, 9)) for _ in range(4)], 1.4)
                strike_pose(world, body, Pose(holding=luck.choice(LOADS)))
            else:
                stop_walk(world, body)
                strike_pose(
                    world, body, Pose(luck.choice(clips), luck.choice(LOADS), world.tick, 1.0, luck.random() < 0.1)
                )
        if luck.random() < len(bodies) / 30_000:
            world.add(bring_to_life(world, area, next(rows)), Regrowing(world.tick, world.tick + 1800))
            thing = luck.choice(changing)
            enter_state(world, thing, luck.choice(list(states_of(definition(world, thing)))))
        yield


def measure(assets: Assets, renderer: GLRenderer, people: int) -> str:
    """Sixty frames a second on `high`, with every draw call made but given no vertices."""
    luck = random.Random(1)
    game = town(assets.content, people, luck)
    view, ticks, costs = RenderSystem(assets, game.world, players(game.world)[0]), bustle(game, luck), []
    for frame in range(WARM_UP + FRAMES):
        if frame % 2 == 0:
            next(ticks)
        started = time.thread_time()
        view.after_tick(game.world.events if frame % 2 == 0 else [])
        # A paused frame bakes at once, so that most of the baking is over before the timing starts.
        scene = view.scene(1 / 60 if frame > WARM_UP - 40 else 0.0, frame % 2 / 2, Pointers())
        viewed = time.thread_time()
        if frame > WARM_UP - 20:
            renderer.draw(Frame((64, 36), scene))
        costs.append((viewed - started, time.thread_time() - viewed))
    view_ms, render_ms = np.array(costs[WARM_UP:]).T * 1000
    return (
        f"{people:>5} people: view {view_ms.mean():.2f} ms (median {np.median(view_ms):.2f}), "
        f"renderer {render_ms.mean():.2f} ms, both at p99 {np.percentile(view_ms + render_ms, 99):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", type=int, nargs="*", default=[100, 1000, 5000])
    sizes, assets, ctx = parser.parse_args().people, Assets(load_base()), headless_context()
    renderer, render = GLRenderer(ctx, assets, "high", offscreen=True), moderngl.VertexArray.render
    with (
        patch.object(moderngl.VertexArray, "render", lambda array, mode=None, *_, **__: render(array, mode, 0)),
        patch.object(moderngl.Framebuffer, "clear", lambda *_, **__: None),
    ):
        for people in sizes:
            print(measure(assets, renderer, people))


if __name__ == "__main__":
    main()
