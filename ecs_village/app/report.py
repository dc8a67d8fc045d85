"""Runs a game with no picture, as fast as it goes, and reports on it."""

import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from ecs_village.core.events import Event
from ecs_village.saves.snapshot import take
from ecs_village.sim.audit import problems
from ecs_village.sim.buildings.catalogue import on_offer
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.game import Game
from ecs_village.sim.goods import stock
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.villagers import population
from ecs_village.sim.world import Command

_AUDIT_EVERY = 900
_ALWAYS_COUNTED = (
    "building_finished",
    "cave_cleared",
    "chest_opened",
    "enemy_defeated",
    "mount_caught",
    "quest_completed",
)


def run(
    game: Game, ticks: int, commands: Callable[[Sequence[Event]], Sequence[Command]] = lambda _: ()
) -> dict[str, Any]:
    """`commands` is asked before each tick, and told what happened in the last."""
    happened: Sequence[Event] = ()
    world = game.world
    player = players(world)[0]
    first_m = world.get(player, Rider).distance_m
    events = Counter(dict.fromkeys(_ALWAYS_COUNTED, 0))
    found = dict.fromkeys(problems(world))
    costs = np.zeros(max(1, ticks))
    for index in range(ticks):
        asked = commands(happened)
        started = time.perf_counter()
        happened = game.step(asked)
        costs[index] = (time.perf_counter() - started) * 1000
        events.update(event.label() for event in happened)
        if world.tick % _AUDIT_EVERY == 0 or index == ticks - 1:
            found.update(dict.fromkeys(problems(world)))

    at = world.get(player, Position)
    counts = {True: Counter[str](), False: Counter[str]()}
    for building, _ in world.each(Building):
        counts[world.find(building, ConstructionStage) is None][world.get(building, Identity).thing] += 1
    return {
        "tick": world.tick,
        "digest": take(world).digest,
        "population": population(world),
        "player": {"position": [at.x, at.y, at.z], "distance_m": world.get(player, Rider).distance_m - first_m},
        "buildings": dict(sorted(counts[True].items())),
        "sites": dict(sorted(counts[False].items())),
        "stock": dict(sorted(stock(world, player).items())),
        "buildable": on_offer(world),
        "events": dict(sorted(events.items())),
        "problems": list(found),
        "tick_ms": {"mean": float(costs.mean()), "p99": float(np.percentile(costs, 99)), "max": float(costs.max())},
    }


def in_words(report: Mapping[str, Any]) -> str:
    def listed(counts: Mapping[str, int]) -> str:
        return ", ".join(f"{count} {name}" for name, count in counts.items() if count) or "none"

    costs = report["tick_ms"]
    rows = {
        "Tick": report["tick"],
        "Digest": report["digest"],
        "Population": report["population"],
        "Travelled": f"{report['player']['distance_m']:.0f} m",
        **{key.capitalize(): listed(report[key]) for key in ("buildings", "sites", "stock", "events")},
        "Problems": "; ".join(report["problems"]) or "none",
        "Tick cost": f"mean {costs['mean']:.3f} ms, p99 {costs['p99']:.3f} ms, max {costs['max']:.3f} ms",
    }
    return "\n".join(f"{name + ':':<12}{value}" for name, value in rows.items())
