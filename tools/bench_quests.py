"""Completes generated quests in real valleys, by following their objectives. The method is in docs/quests.md."""

import argparse
import json
import math
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ecs_village.app.content import load_base
from ecs_village.core.collector import spare_the_collector
from ecs_village.core.geometry import Point, heading_to, wrap_angle
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.packs.content import Content
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import on_offer, remaining
from ecs_village.sim.buildings.commands import Place, StartPlacing, raise_building
from ecs_village.sim.buildings.placement import check_spot
from ecs_village.sim.collecting import Collectible
from ecs_village.sim.desires import Need, wish_for
from ecs_village.sim.game import Game
from ecs_village.sim.goods import make
from ecs_village.sim.homes import move_in
from ecs_village.sim.mounts.catching import Catch, Dismount
from ecs_village.sim.mounts.mount import is_mounted
from ecs_village.sim.navigation.routes import find_route
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.objectives import Objective, objectives
from ecs_village.sim.obstacles import free_spot
from ecs_village.sim.quests.commands import AcceptQuest
from ecs_village.sim.quests.quest import Quest, QuestCompleted, quests_done
from ecs_village.sim.quests.rewards import is_permit
from ecs_village.sim.quests.templates import mission_of
from ecs_village.sim.ranking import ladder, renown_of
from ecs_village.sim.riding.rider import Busy, Ride, players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.things import Fixed, Position, definition, spawn
from ecs_village.sim.world import Command

MOST_S = 600
"""Of game time for one quest."""
WITHIN_M, BESIDE_M, CHASE_FROM_M = 2.0, 6.0, 25.0
SPRINT = 1.5


class Stuck(Exception):
    pass


@dataclass
class Tally:
    done: Counter[str] = field(default_factory=Counter)
    metres: dict[str, list[float]] = field(default_factory=dict)
    permits: int = 0
    failures: list[str] = field(default_factory=list)


class Errands:
    """A young village, and a rider who is moved only to where a route leads, and otherwise sends commands."""

    def __init__(self, content: Content, seed: int) -> None:
        self.game: Game = begin(content, prepare(content, "base:new", seed))
        self.world, self.metres = self.game.world, 0.0
        self.player = players(self.world)[0]
        self.at = self.world.get(self.player, Position)
        self.completed: QuestCompleted | None = None
        self._found_village(seed)

    def _found_village(self, seed: int) -> None:
        world, area = self.world, self.at.area
        self.home = place_of(world, self.player)
        green, *cabins = (
            raise_building(world, area, thing, self._spot_for(thing), 0.0, {})
            for thing in ("base:village_green", *["base:cabin"] * 3)
        )
        self.home = place_of(world, green)
        make(world, green, {"base:berries": 400})
        wishes = [name for name, need in world.content.all(Need).items() if need.wish_every]
        for index, cabin in enumerate(cabins * 2):
            x, z = free_spot(world, area, place_of(world, cabin), 0.8)
            who = spawn(world, "base:villager", Position(area, x, ground_at(world.get(area, Terrain), x, z), z))
            move_in(world, who, cabin)
            wish_for(world, who, wishes[index % len(wishes)])
        self.step()
        if seed % 2 and (renown := renown_of(world)):  # half of the villages may build anything
            renown.rank = ladder(world.content)[-1]

    def _spots(self) -> Iterator[Point]:
        for ring in range(10, 56, 4):
            for step in range(ring):
                angle = math.tau * step / ring
                yield self.home[0] + ring * math.sin(angle), self.home[1] + ring * math.cos(angle)

    def _spot_for(self, thing: str) -> Point:
        for spot in self._spots():
            if not check_spot(self.world, self.player, thing, spot, 0.0):
                return spot
        raise Stuck(f"no room for {thing}")

    def step(self, *commands: Command) -> None:
        for event in self.game.step(commands):
            self.completed = event if isinstance(event, QuestCompleted) else self.completed

    def go(self, place: Point, within: float) -> None:
        start, radius = (self.at.x, self.at.z), definition(self.world, self.player).radius
        if math.dist(start, place) > within:
            if not (route := find_route(self.world, self.at.area, start, place, within, radius)):
                raise Stuck(f"no route from {start} to {place}")
            self.metres += sum(map(math.dist, [start, *route], route))
            self.at.x, self.at.z = route[-1]
            self.at.y = ground_at(self.world.get(self.at.area, Terrain), *route[-1])

    def objective(self) -> Objective | None:
        return next((each for each in objectives(self.world, self.player) if each.sort == "quest"), None)

    def follow(self, objective: Objective | None) -> None:
        world, command = self.world, objective and objective.command
        if objective is None or objective.place is None or world.has(self.player, Busy):
            for _ in range(10):
                self.step()
        elif isinstance(command, Catch):
            self._chase(command)
        elif is_mounted(world, self.player):
            self.step(Dismount(self.player))
        else:
            self.go(objective.place, self._nearest_approach(objective))
            if isinstance(command, StartPlacing):
                self.step(command, Place(self.player, *self._spot_for(command.thing)))
            else:
                self.step(*([command] if command else []))

    def _nearest_approach(self, objective: Objective) -> float:
        """The middle of a building or a landmark is solid."""
        target, place = objective.target or 0, objective.place
        if not self.world.has(target, Fixed) or self.world.has(target, Collectible):
            return BESIDE_M if isinstance(objective.command, StartPlacing) else WITHIN_M
        start = self.at.x, self.at.z
        return next((m for m in range(3, 20) if can_reach(self.world, self.at.area, start, place, m - 1)), WITHIN_M)

    def _chase(self, catch: Catch) -> None:
        """A real sprint, from within sight of it."""
        self.go(place_of(self.world, catch.mount), CHASE_FROM_M)
        for _ in range(3 * TICKS_PER_S):
            if catch.check(self.world) is None:
                self.step(catch, Ride(self.player))
                for _ in range(TICKS_PER_S):
                    self.step()
                return
            off = wrap_angle(heading_to((self.at.x, self.at.z), place_of(self.world, catch.mount)) - self.at.heading)
            self.step(Ride(self.player, SPRINT, -3 * off, pedals=True))
        self.step(Ride(self.player))

    def complete_one(self, tally: Tally) -> None:
        world, mission, title, ends = self.world, "", "an offer", self.world.tick + MOST_S * TICKS_PER_S
        self.completed, permits = None, None
        while self.completed is None:
            objective = self.objective()
            if world.tick > ends:
                raise Stuck(f"{title}: out of time at {objective}")
            if objective and isinstance(objective.command, AcceptQuest):
                quest, self.metres = world.get(objective.command.quest, Quest), 0.0
                mission, title = mission_of(world, quest).key, f"{quest.template} ({quest.title})"
                permits = remaining(world, quest.prize.thing) if quest.prize else None
            self.follow(objective)
        tally.done[mission] += 1
        tally.metres.setdefault("first" if quests_done(world, self.player) == 1 else mission, []).append(self.metres)
        if (prize := self.completed.deed.prize) and is_permit(world, prize.thing):
            if prize.thing not in on_offer(world) or remaining(world, prize.thing) != (permits or 0) + prize.count:
                raise Stuck(f"{title}: the build menu did not gain {prize}")
            tally.permits += 1
        if not self.completed.next:
            raise Stuck(f"{title}: nothing was offered next")


def run(content: Content, seed: int, count: int, tally: Tally) -> None:
    rider = Errands(content, seed)
    try:
        for _ in range(count):
            rider.complete_one(tally)
    except Stuck as stuck:
        tally.failures.append(f"seed {seed}: {stuck}")
    tally.failures += [f"seed {seed}: {problem}" for problem in problems(rider.world)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=list(range(1, 11)))
    parser.add_argument("--each", type=int, default=50, help="quests for each seed")
    options, content, tally = parser.parse_args(), load_base(), Tally()
    spare_the_collector()
    for seed in options.seeds:
        run(content, seed, options.each, tally)
        print(
            f"seed {seed}: {tally.done.total()} done, {time.process_time():.0f} s",
            *tally.failures[-1:],
            file=sys.stderr,
        )
    report = {
        "completed": tally.done.total(),
        "by_mission": dict(sorted(tally.done.items())),
        "median_route_m": {name: round(float(np.median(each))) for name, each in sorted(tally.metres.items())},
        "longest_route_m": {name: round(max(each)) for name, each in sorted(tally.metres.items())},
        "permits_seen_in_menu": tally.permits,
        "failures": tally.failures,
    }
    print(json.dumps(report, indent=2))
    return bool(tally.failures)


if __name__ == "__main__":
    sys.exit(main())
