"""Measures what a town costs to simulate, and soaks the showcase. The method is in docs/performance.md."""

import argparse
import json
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import esper
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ecs_village.app.content import load_base
from ecs_village.core.collector import spare_the_collector
from ecs_village.core.ticks import TICK_S, TICKS_PER_S
from ecs_village.sim.audit import problems
from ecs_village.sim.daylight import TICKS_PER_DAY, hour
from ecs_village.sim.desires import Satisfied
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import Job, PlanFinished
from ecs_village.sim.navigation.travel import Routed
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import Villager, population
from ecs_village.sim.villages import VillageBlock

TICKS_PER_HOUR = TICKS_PER_DAY // 24
TURN, PLAIN_TURN = 300, 15
"""The town and the plain loop take turns of so many ticks, so that both meet the same machine."""
WHOLE_DAYS, MORNING_HOURS = (100, 1000), 3
"""Towns of other sizes run only for the morning, which is the busiest time, and is what the chart shows."""
AT_WORK_HOURS = (10, 15)
SOAKS = ((1, 10), (2, 2), (3, 2))
"""Seeds, and days."""
FOOD = "base:food"


@dataclass(slots=True)
class Place:
    x: float
    z: float


@dataclass(slots=True)
class Velocity:
    x: float
    z: float


@dataclass(slots=True)
class Needs:
    levels: list[float]


class Moving(esper.Processor):
    def process(self, seconds):
        for _, (place, velocity) in esper.get_components(Place, Velocity):
            place.x += velocity.x * seconds
            place.z += velocity.z * seconds


class Ageing(esper.Processor):
    def process(self, seconds):
        for _, needs in esper.get_component(Needs):
            levels = needs.levels
            for index in range(6):
                levels[index] += 0.001 * seconds


class PlainLoop:
    """The yardstick: 1,000 agents that only move, and age six needs each."""

    def __init__(self):
        esper.switch_world("plain")
        for _ in range(1000):
            esper.create_entity(Place(0.0, 0.0), Velocity(1.0, 0.5), Needs([0.0] * 6))
        esper.add_processor(Moving())
        esper.add_processor(Ageing())
        self.costs = []

    def take_turn(self, clock):
        esper.switch_world("plain")
        esper.process(TICK_S)  # untimed: the town has just emptied the processor's caches
        started = clock()
        for _ in range(PLAIN_TURN):
            esper.process(TICK_S)
        self.costs.append((clock() - started) * 1000 / PLAIN_TURN)


def share_at_work(world):
    offers = catalogue(world).offers
    return sum(offers[job.offer].is_work for _, job in world.each(Job)) / population(world)


def as_one_village(content, beginning):
    """The same buildings and people, with only the first centre, which takes on every district's targets."""
    things = beginning.scenario.things
    centres = [each for each in things if content.get(Thing, each.thing).block(VillageBlock)]
    first = centres[0].model_copy(update={"targets": {k: v * len(centres) for k, v in centres[0].targets.items()}})
    things = (first, *(each for each in things if each not in centres))
    return replace(beginning, scenario=beginning.scenario.model_copy(update={"things": things}))


def town(villagers, hours, cpu_time, one_village=False):
    content, clock = load_base(), time.thread_time if cpu_time else time.perf_counter
    spare_the_collector()  # as the game does
    started = clock()
    beginning = prepare(content, "base:town", villagers=villagers)
    game = begin(content, as_one_village(content, beginning) if one_village else beginning)
    made_s, world, plain = clock() - started, game.world, PlainLoop()
    costs, plans, waits, at_work = np.zeros(round(hours * TICKS_PER_HOUR)), 0, [], {}
    for index in range(len(costs)):
        if index % TURN == 0:
            plain.take_turn(clock)
        started = clock()
        events = game.step()
        costs[index] = (clock() - started) * 1000
        plans += sum(type(event) is PlanFinished for event in events)
        waits += [event.waited for event in events if type(event) is Routed]
        if world.tick % TICKS_PER_HOUR == 0 and (now := round(hour(world))) in AT_WORK_HOURS:
            at_work[f"{now}:00"] = share_at_work(world)
    morning = costs[: MORNING_HOURS * TICKS_PER_HOUR]
    return {
        "villagers": villagers,
        "hours": hours,
        "population_after": population(world),
        "made_s": made_s,
        "mean_ms": costs.mean(),
        "p99_ms": np.percentile(costs, 99),
        "max_ms": costs.max(),
        "morning_mean_ms": morning.mean(),
        "morning_p99_ms": np.percentile(morning, 99),
        "worst_hour_ms": max(each.mean() for each in np.array_split(costs, max(1, round(hours)))),
        "plain_ms": np.mean(plain.costs),
        "plain_loops": costs.mean() / np.mean(plain.costs),
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        "plans_each": plans / villagers,
        "routes_within_1s": np.mean(np.array(waits) <= TICKS_PER_S) if waits else 1.0,
        "at_work": at_work,
        "problems": problems(world),
    }


def soak(seed, days):
    content = load_base()
    spare_the_collector()
    game = begin(content, prepare(content, "base:showcase", seed))
    world, found, ate_at, longest = game.world, {}, {}, 0
    for _ in range(round(days * TICKS_PER_DAY)):
        for event in game.step():
            if type(event) is Satisfied and event.need == FOOD:
                longest = max(longest, world.tick - ate_at.get(event.entity, world.tick))
                ate_at[event.entity] = world.tick
        if world.tick % 900 == 1:
            found.update(dict.fromkeys(problems(world)))
            for person, _ in world.each(Villager):
                longest = max(longest, world.tick - ate_at.setdefault(person, world.tick))
    return {
        "seed": seed,
        "days": days,
        "population": population(world),
        "left": sum(not world.find(person, Villager) for person in ate_at),
        "longest_fast_h": longest / TICKS_PER_HOUR,
        "problems": list(found),
    }


def alone(work, *arguments):
    """In a process of its own, so that its memory and its garbage are its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def targets(towns, soaks):
    """Each is a name, the figure, and the least and most that it may be."""
    by_size = {each["villagers"]: each for each in towns}
    if large := by_size.get(1000):
        yield "mean tick at 1,000, in plain loops", large["plain_loops"], 0, 4
        yield "p99 at 1,000, ms", large["p99_ms"], 0, 8
        yield "peak memory at 1,000, MB", large["peak_mb"], 0, 600
        yield "routes ready within 1 s at 1,000", large["routes_within_1s"], 0.99, 1
        yield from ((f"share at work at {when}", share, 0.5, 1) for when, share in large["at_work"].items())
        if small := by_size.get(100):
            yield "plans each, 1,000 against 100", large["plans_each"] / max(small["plans_each"], 1e-9), 0.8, 1.2
    for size, run in by_size.items():
        if (tenfold := by_size.get(10 * size)) and tenfold["hours"] == run["hours"]:
            yield f"cost, {10 * size:,} against {size:,}", tenfold["plain_loops"] / run["plain_loops"], 0, 12
    yield "problems", sum(len(each["problems"]) for each in (*towns, *soaks)), 0, 0
    if soaks:
        yield "villagers who left the showcase", sum(each["left"] for each in soaks), 0, 0
        yield "longest without food there, hours", max(each["longest_fast_h"] for each in soaks), 0, 24


def chart(towns, path):
    """Drawn at twice the size and shrunk, for smooth lines."""
    picture = Image.new("RGB", (1440, 840), "white")
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(26)
    most = max(each["villagers"] for each in towns)
    top = int(max(each["morning_p99_ms"] for each in towns) / 4 + 1) * 4

    def at(villagers, ms):
        return 110 + 1220 * villagers / most, 740 - 660 * ms / top

    for ms in np.linspace(0, top, 5):
        draw.line([at(0, ms), at(most, ms)], "#dddddd", 2)
        draw.text((95, at(0, ms)[1]), f"{ms:g}", "#444444", font, "rm")
    for each in towns:
        draw.text((at(each["villagers"], 0)[0], 755), f"{each['villagers']:,}", "#444444", font, "mt")
    for key, name, color in (("morning_p99_ms", "p99", "#c8742c"), ("morning_mean_ms", "mean", "#2f6f4f")):
        points = [at(each["villagers"], each[key]) for each in towns]
        draw.line(points, color, 5)
        for x, y in points:
            draw.ellipse((x - 8, y - 8, x + 8, y + 8), color)
        draw.text((points[-1][0] + 18, points[-1][1]), name, color, font, "lm")
    draw.text((40, 25), "Milliseconds a tick in the town, from 08:00 to 11:00", "black", font)
    draw.text((720, 800), "Villagers", "black", font, "mt")
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.resize((720, 420), Image.Resampling.LANCZOS).save(path, optimize=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[100, 500, 1000, 5000], help="the towns' populations")
    parser.add_argument("--hours", type=float, default=24, help="the most game hours in a town, from 08:00")
    parser.add_argument("--one-village", type=float, default=1, metavar="HOURS", help="1,000 with one centre; 0 skips")
    parser.add_argument("--soak", type=float, default=1, metavar="SHARE", help="of the soak's days; 0 skips it")
    parser.add_argument("--cpu-time", action="store_true", help="leave out time lost to other programs")
    parser.add_argument("--chart", type=Path, default=Path("build/village-cost.png"))
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    if asked.hours < 0.01:
        parser.error("--hours must be at least 0.01")
    lengths = {size: asked.hours if size in WHOLE_DAYS else min(asked.hours, MORNING_HOURS) for size in asked.sizes}
    towns = [alone(town, size, hours, asked.cpu_time) for size, hours in sorted(lengths.items())]
    single = alone(town, 1000, asked.one_village, asked.cpu_time, True) if asked.one_village > 0 else None
    soaks = [alone(soak, seed, days * asked.soak) for seed, days in SOAKS if asked.soak > 0]
    if towns:
        chart(towns, asked.chart)
    results = [
        {"name": name, "figure": figure, "least": least, "most": most, "met": bool(least <= figure <= most)}
        for name, figure, least, most in targets(towns, soaks)
    ]
    if asked.json:
        print(json.dumps({"towns": towns, "one_village": single, "soaks": soaks, "targets": results}))
        return
    for name, runs in (("town", towns), ("one village", [single] if single else []), ("showcase", soaks)):
        for run in runs:
            print(f"{name}:", ", ".join(f"{k} {round(v, 3) if isinstance(v, float) else v}" for k, v in run.items()))
    for each in results:
        print("{name:<38}{figure:>9.3f}  from {least} to {most}:".format(**each), "met" if each["met"] else "MISSED")


if __name__ == "__main__":
    main()
