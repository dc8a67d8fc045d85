"""Rides today's ride from a small village with simple riders, and tells how near its time each gets home.

python tools/bench_rides.py [--seeds 1 2 3] [--minutes 30] [--workouts hills]
"""

import argparse
import math
import time
from dataclasses import dataclass
from functools import cache, cached_property

from ecs_village.app.content import load_base
from ecs_village.bike.effort import with_effort
from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bot.building import build, finish
from ecs_village.bot.hands import Doing, Hands
from ecs_village.bot.pilot import ride_to
from ecs_village.bot.plots import in_the_way, village_sites
from ecs_village.core.geometry import Point, clamp, heading_to, wrap_angle
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.saves.snapshot import restore, take
from ecs_village.sim.audit import problems
from ecs_village.sim.buildings.commands import BuildingPlaced, Place, StartPlacing
from ecs_village.sim.buildings.placement import check_spot
from ecs_village.sim.game import Game
from ecs_village.sim.goods import make
from ecs_village.sim.riding.rider import STEADY_EFFORT, Ride, Rider, players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.trailways import network_of
from ecs_village.sim.villages import Village
from ecs_village.sim.workouts.errands import leg_in_hand
from ecs_village.sim.workouts.intervals import Workout, stretched
from ecs_village.sim.workouts.ride import StartWorkout, TodaysRide, WorkoutFinished, profile_of, second_of
from ecs_village.sim.world import Command, World

LOOKS_EVERY = 6
CENTRE, HOUSES, OFF_TRAIL_M = "base:village_green", ["base:cabin"] * 4, 45


@dataclass
class Follower:
    """Follows the way, and rides each target as a share of what it can really keep up. With no watts it has keys."""

    watts: int | None
    calibrated: bool = True
    sprinting: bool = False
    was_at: Point = (math.inf, math.inf)
    side: float = 1.0
    wedged: int = 0
    """How many more looks it will spend turning out of a corner."""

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
        self.wedged = max(0, self.wedged - 1)
        if not self.wedged and rider.speed > 1 and math.dist(here, self.was_at) < 0.02:
            self.wedged, self.side = 8, -self.side
        among_houses = math.dist(here, ride.home) < 45 and not self.wedged
        brake = among_houses and abs(wrap_angle(heading_to(here, goal) - at.heading)) > 1
        self.was_at, steer = here, self.side if self.wedged else steer
        profile = profile_of(world, player, ride)
        second = second_of(ride, profile)
        if self.watts is None:
            self.sprinting = bool(profile.hard[second]) and rider.meter > (0.1 if self.sprinting else 0.7)
            return [Ride(player, STEADY_EFFORT, steer, brake, sprint=self.sprinting)]
        live = with_effort(Live(power_w=self.watts * float(profile.effort[second])), {"power_w"}, self.cyclist)
        return [Ride(player, live.effort, steer, brake, pedals=True)]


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
        before = time.process_time() if ride.draft or ride.surveyed < 300 else None
        game.step(commands)
        if before:
            slowest = max(slowest, time.process_time() - before)
    return Outcome(finished[0], (world.tick - first) / TICKS_PER_S, len(courses) - 1, slowest * 1000)


def _founding(hands: Hands) -> Doing:
    world, player, area = hands.world, hands.player, hands.at.area
    network = network_of(world, area)
    for site in village_sites(world, area, hands.place, world.content.get(Thing, CENTRE)):
        off_trail_m = math.dist(site.centre, network.points[network.nearest(site.centre)])
        if off_trail_m < OFF_TRAIL_M or in_the_way(world, area, site):
            continue
        if (yield from ride_to(hands, site.centre, 20)) and not check_spot(world, player, CENTRE, site.centre, 0):
            yield from hands.send(StartPlacing(player, CENTRE))
            yield from hands.send(Place(player, *site.centre))
            green = world.happened(BuildingPlaced)[0].site
            yield from finish(hands, green)
            built = 0
            for house in HOUSES:
                built += yield from build(hands, house, green)
            print(
                f"     {world.get(green, Village).name}: {built} houses, {off_trail_m:.0f} m from a trail", flush=True
            )
            return True
    raise SystemExit("There is no site for a village.")


def with_village(game: Game) -> Game:
    """The bot builds it by the player's commands, from goods that it is given."""
    hands = Hands(game.world, players(game.world)[0])
    make(game.world, hands.player, {"base:wood": 300, "base:stone": 300})
    for _ in _founding(hands):
        game.step(hands.commands())
    return game


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--workouts", nargs="+")
    parser.add_argument("--riders", type=int, nargs="+", default=range(5), help="which of the five, from 0")
    options, content, missed = parser.parse_args(), load_base(), 0
    followers = [Follower(90, False), Follower(250, False), Follower(90), Follower(250), Follower(None)]
    print("seed workout    rider              late s  home    km  zone finds gates mounts courses  planning tick ms")
    village = cache(lambda seed: take(with_village(begin(content, prepare(content, "base:new", seed))).world))
    for follower in (followers[each] for each in options.riders):
        for seed in options.seeds:
            for name, workout in content.all(Workout).items():
                if options.workouts and name.partition(":")[2] not in options.workouts:
                    continue
                game = restore(village(seed), content)
                intervals = stretched(workout, options.minutes)
                game.step([StartWorkout(players(game.world)[0], workout.name, intervals, bool(follower.watts))])
                outcome = ride_out(game, follower)
                late_s, tally = outcome.seconds - options.minutes * 60, outcome.finished.ride.tally
                missed += abs(late_s) > 180 or not outcome.finished.at_home or tally.metres < 30 * options.minutes
                print(
                    f"{seed:4} {workout.name:10} {follower!s:18} {late_s:6.0f} {outcome.finished.at_home!s:>5}",
                    f"{tally.metres / 1000:5.1f} {sum(tally.zone_ticks) / TICKS_PER_S / options.minutes / 60:5.0%}",
                    f"{tally.finds:5} {tally.gates:5} {tally.catches:6} {outcome.courses:7} {outcome.slowest_ms:6.1f}",
                    *problems(game.world),
                    flush=True,
                )
    print(f"{missed} got stuck, or were not home within 3 minutes of their time")
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
