"""Chases the mounts of real valleys with a simple driver, and then rides them hands-off round the trails."""

import argparse
import math
import statistics
import time
from dataclasses import dataclass

from ecs_village.app.content import load_base
from ecs_village.core.geometry import clamp, heading_to, to_world, wrap_angle
from ecs_village.core.ticks import TICK_S, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of, stand_at
from ecs_village.sim.game import Game
from ecs_village.sim.mounts.catching import Catch, Dismount, catch_for
from ecs_village.sim.mounts.mount import Mount
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.riding.rider import Bumped, Ride, Rider, players
from ecs_village.sim.riding.trail import trail_steer
from ecs_village.sim.scenarios import Beginning, begin, prepare
from ecs_village.sim.terrain import Terrain, field_at
from ecs_village.sim.things import Position
from ecs_village.sim.trailways import Trails

_GIVE_UP_S = 60


@dataclass(frozen=True)
class Style:
    effort: float
    gear: int = 2
    sprint: bool = False


STYLES = {
    "1.3": Style(1.3),
    "1.5": Style(1.5),
    "sprint key": Style(0.75, sprint=True),
    "0.75, top gear": Style(0.75, gear=4),
}


def chase(game: Game, player: Entity, mount: Entity, style: Style) -> float | None:
    """Steers straight at it from 20 m off. Returns the seconds until it is caught."""
    world, at, rider = game.world, game.world.get(player, Position), game.world.get(player, Rider)
    there, turn = place_of(world, mount), world.random["bench"].random() * math.tau
    start = free_spot(world, at.area, to_world(there, turn, (0, 20)), 1.0) or there
    stand_at(world, player, start, heading_to(start, there))
    rider.gear, rider.meter, rider.winded, rider.speed = style.gear, 1.0, False, 6.0
    for tick in range(ticks(_GIVE_UP_S)):
        if catch_for(world, player) == Catch(player, mount):
            return tick * TICK_S
        steer = clamp(-3 * wrap_angle(heading_to((at.x, at.z), place_of(world, mount)) - at.heading), -1, 1)
        game.step([Ride(player, style.effort, steer, sprint=style.sprint)])
    return None


def lap(game: Game, player: Entity, mount: Entity, effort: float) -> str:
    """Follows the trail for a minute."""
    world, at, rider = game.world, game.world.get(player, Position), game.world.get(player, Rider)
    line, terrain = world.get(at.area, Trails).lines[0].tolist(), world.get(at.area, Terrain)
    for body in (player, mount):
        stand_at(world, body, line[0], heading_to(line[0], line[2]))
    state = world.get(mount, Mount)
    state.wind, state.pressed_at, rider.gear = 0.0, world.tick, 4
    game.step([Catch(player, mount)])
    on = bumps = 0
    first_m = rider.distance_m
    for _ in range(ticks(60)):
        events = game.step([Ride(player, effort, trail_steer(world, player) or 0.0)])
        on += field_at(terrain, terrain.trail, at.x, at.z) > -0.5
        bumps += any(isinstance(event, Bumped) for event in events)
    game.step([Dismount(player)])
    return f"{(rider.distance_m - first_m) / 60:.0f} m/s, {on / ticks(60):.0%} on the trail, {bumps} bumps"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--scenario", default="base:new")
    parser.add_argument("--mounts", type=int, default=12, help="how many to chase in each valley")
    args, content = parser.parse_args(), load_base()
    beginnings: list[Beginning] = [prepare(content, args.scenario, seed) for seed in args.seeds]
    for name, style in STYLES.items():
        times, faults, started, ran = [], [], time.process_time(), 0
        for beginning in beginnings:
            game = begin(content, beginning)
            (player,) = players(game.world)
            for mount, _ in game.world.each(Mount)[: args.mounts]:
                times.append(chase(game, player, mount, style))
                faults += problems(game.world)
            ran += game.world.tick
        caught = sorted(each for each in times if each is not None)
        spread = f", in {caught[0]:.0f} to {caught[-1]:.0f} s, median {statistics.median(caught):.0f}" if caught else ""
        timely, cost_ms = sum(20 <= each <= 40 for each in caught), (time.process_time() - started) / ran * 1000
        print(f"{name}: {len(caught)} of {len(times)} caught{spread}; {timely} in 20 to 40 s; {cost_ms:.2f} ms a tick")
        print(*faults, sep="\n", end="\n" if faults else "")
    for beginning in beginnings:
        game = begin(content, beginning)
        for (mount, _), effort in zip(game.world.each(Mount)[:3], (0.75, 1.5, 1.5), strict=False):
            print(f"seed {beginning.seed}, effort {effort}: {lap(game, players(game.world)[0], mount, effort)}")


if __name__ == "__main__":
    main()
