"""Rides today's ride with simple riders, and tells how near its time each gets home.

python tools/bench_rides.py [--seeds 1 2 3] [--minutes 30] [--workouts hills]
"""

import argparse
import math
import time
from dataclasses import dataclass
from functools import cached_property

from ecs_village.app.content import load_base
from ecs_village.bike.effort import with_effort
from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.core.geometry import clamp, heading_to, wrap_angle
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.sim.audit import problems
from ecs_village.sim.game import Game
from ecs_village.sim.riding.rider import STEADY_EFFORT, Ride, Rider, players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.things import Position
from ecs_village.sim.workouts.errands import leg_in_hand
from ecs_village.sim.workouts.intervals import Workout, stretched
from ecs_village.sim.workouts.ride import StartWorkout, TodaysRide, WorkoutFinished, profile_of, second_of
from ecs_village.sim.world import Command, World

LOOKS_EVERY = 6


@dataclass
class Follower:
    """Follows the way, and rides each target as a share of what it can really keep up. With no watts it has keys."""

    watts: int | None
    calibrated: bool = True
    sprinting: bool = False

    def __str__(self) -> str:
        return f"{self.watts} W, {'calibrated' if self.calibrated else 'default'}" if self.watts else "keys"

    @cached_property
    def cyclist(self) -> Cyclist:
        return Cyclist(threshold_w=self.watts) if self.watts and self.calibrated else Cyclist()

    def commands(self, world: World, player: Entity) -> list[Command]:
        leg = next(iter(leg_in_hand(world, player)), None)
        if leg is None or leg.place is None:
            return []
        if leg.command and not leg.command.check(world):
            return [leg.command]
        at, rider, ride = world.get(player, Position), world.get(player, Rider), world.get(player, TodaysRide)
        here, reach = (at.x, at.z), 3 + 0.4 * rider.speed
        goal = next((point for point in leg.way if math.dist(here, point) > reach), leg.place)
        steer = clamp(-2 * wrap_angle(heading_to(here, goal) - at.heading), -1.0, 1.0)
        profile = profile_of(world, player, ride)
        second = second_of(ride, profile)
        if self.watts is None:
            self.sprinting = bool(profile.hard[second]) and rider.meter > (0.1 if self.sprinting else 0.7)
            return [Ride(player, STEADY_EFFORT, steer, sprint=self.sprinting)]
        live = with_effort(Live(power_w=self.watts * float(profile.effort[second])), {"power_w"}, self.cyclist)
        return [Ride(player, live.effort, steer, pedals=True)]


@dataclass
class Outcome:
    finished: WorkoutFinished
    seconds: float
    courses: int
    slowest_ms: float


def ride_out(game: Game, follower: Follower) -> Outcome:
    """Until the ride that is under way ends."""
    world, player = game.world, players(game.world)[0]
    first, courses, slowest = world.tick, set(), 0.0
    while not (finished := world.happened(WorkoutFinished)):
        ride = world.get(player, TodaysRide)
        courses.add(ride.drafted_at)
        commands = [] if world.tick % LOOKS_EVERY else follower.commands(world, player)
        before = time.process_time() if ride.draft else None
        game.step(commands)
        if before:
            slowest = max(slowest, time.process_time() - before)
    return Outcome(finished[0], (world.tick - first) / TICKS_PER_S, len(courses) - 1, slowest * 1000)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--workouts", nargs="+")
    parser.add_argument("--riders", type=int, nargs="+", default=range(5), help="which of the five, from 0")
    options, content, missed = parser.parse_args(), load_base(), 0
    followers = [Follower(90), Follower(250), Follower(90, False), Follower(250, False), Follower(None)]
    print("seed workout    rider              late s  home    km  zone finds gates mounts courses  planning tick ms")
    for seed in options.seeds:
        beginning = prepare(content, "base:new", seed)
        for name, workout in content.all(Workout).items():
            if options.workouts and name.partition(":")[2] not in options.workouts:
                continue
            for follower in (followers[each] for each in options.riders):
                game = begin(content, beginning)
                intervals = stretched(workout, options.minutes)
                game.step([StartWorkout(players(game.world)[0], workout.name, intervals, bool(follower.watts))])
                outcome = ride_out(game, follower)
                late_s, tally = outcome.seconds - options.minutes * 60, outcome.finished.ride.tally
                missed += abs(late_s) > 180 or not outcome.finished.at_home
                print(
                    f"{seed:4} {workout.name:10} {follower!s:18} {late_s:6.0f} {outcome.finished.at_home!s:>5}",
                    f"{tally.metres / 1000:5.1f} {sum(tally.zone_ticks) / TICKS_PER_S / options.minutes / 60:5.0%}",
                    f"{tally.finds:5} {tally.gates:5} {tally.catches:6} {outcome.courses:7} {outcome.slowest_ms:6.1f}",
                    *problems(game.world),
                    flush=True,
                )
    print(f"{missed} were not home within 3 minutes of their time")
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
