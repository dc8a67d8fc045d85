"""Races: out along a trail and back through gates, against the rider's own best on that course."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.core.geometry import Point, heading_to, length_m
from ecs_village.core.randomness import generator
from ecs_village.core.ticks import TICKS_PER_S, Tick
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Prose
from ecs_village.sim.bodies import place_of
from ecs_village.sim.collecting import Collected, CollectibleBlock
from ecs_village.sim.mounts.mount import is_mounted
from ecs_village.sim.quests.quest import Best, Quest, QuestLog, RaceBegun, RaceFinished, area_of_quest, log_of
from ecs_village.sim.quests.scattering import laid_out, open_place_near, put_out, take_in
from ecs_village.sim.quests.templates import Distances, Gaps, Leg, Mission, QuestTemplate, luck
from ecs_village.sim.things import Thing, ThingId
from ecs_village.sim.trailways import network_of
from ecs_village.sim.world import Reason, World

_RUN_UP_M = 30.0
_GATE_ROOM_M = 0.8


def stopwatch(ticks: Tick, *, tenths: bool = True) -> str:
    minutes, rest = divmod(ticks * 10 // TICKS_PER_S, 600)
    return f"{minutes}:{rest // 10:02}" + (f".{rest % 10}" if tenths else "")


def _course_of(quest: Quest) -> str:
    return f"{quest.village} {quest.course or quest.name} {quest.template}"


def best_on(world: World, player: Entity, quest: Quest) -> Best | None:
    log = world.find(player, QuestLog)
    return log.bests.get(_course_of(quest)) if log else None


def _way(world: World, quest: Quest, start: Point, goal: Point) -> tuple[Point, ...]:
    network = network_of(world, area_of_quest(world, quest))
    return tuple(network.way(start, goal)) if network else ()


def _rough_length_m(places: list[Point]) -> int:
    return int(round(length_m(places), -1))


class Race(Mission):
    """Finishing is enough, so it is fair on any fitness. Beating one's best doubles the reward."""

    key, gaps = "race", ("course", "metres")

    gate: ThingId
    """The thing that marks each point of the course."""
    courses: Annotated[tuple[Annotated[str, Field(max_length=26), Prose()], ...], Field(min_length=1)]
    """Each name is always the same course from the same village."""
    metres: Distances = (500, 900)
    """There and back."""
    gates_every: Annotated[float, Field(ge=20, le=1000)] = 70.0
    """Metres."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if not content.get(Thing, self.gate).block(CollectibleBlock):
            yield Fault(("gate",), f'{self.gate} has no "collectible" block, so it cannot be ridden through')

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        if (network := network_of(world, area_of_quest(world, quest))) is None:
            return None
        drawn = luck(world).integers(len(self.courses))
        written = world.content.as_written.get(QuestTemplate, quest.template).mission
        assert isinstance(written, Race)
        quest.name, quest.course, quest.thing = self.courses[drawn], written.courses[drawn], self.gate
        home = place_of(world, quest.village)
        out = network.metres_from(network.nearest(home)) - _RUN_UP_M
        turns = np.flatnonzero((out >= self.metres[0] / 2) & (out <= self.metres[1] / 2))
        if not len(turns):
            return None
        turn = network.points[generator(world.random.seed, _course_of(quest)).choice(turns)]
        way = network.way(home, (turn[0], turn[1]))
        along = np.cumsum([0.0, *(math.dist(*pair) for pair in pairwise(way))])
        marks = np.linspace(_RUN_UP_M, along[-1], max(2, round((along[-1] - _RUN_UP_M) / self.gates_every) + 1))
        gates = [way[index] for index in np.searchsorted(along, marks - 1e-6).tolist()]
        quest.places = gates + gates[-2::-1]
        quest.count = len(quest.places)
        return {"course": quest.name, "metres": str(_rough_length_m(quest.places))}

    def tend(self, world: World, entity: Entity, quest: Quest) -> None:
        """Only the next two gates stand, since the way back is the way out."""
        if not quest.player or quest.done == quest.count:
            return
        quest.aided |= quest.done > 0 and is_mounted(world, quest.player)
        gates, due = laid_out(world, entity), range(quest.done, min(quest.done + 2, quest.count))
        if len(gates) != len(due):
            take_in(world, gates)
            for index in due:
                place = open_place_near(world, quest, quest.places[index], _GATE_ROOM_M)
                way = _way(world, quest, quest.places[index], quest.places[abs(index - 1)])
                heading = heading_to(way[min(2, len(way) - 1)], way[0])
                put_out(world, entity, self.gate, place, heading, ready=index == quest.done)

    def note(self, world: World, entity: Entity, quest: Quest, collected: Collected) -> None:
        quest.done += 1
        take_in(world, laid_out(world, entity))
        if quest.done == 1:
            quest.started_at = world.tick
            world.emit(RaceBegun(quest.player))
        elif quest.done == quest.count:
            _finish(world, quest)

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        gate, best = next(iter(laid_out(world, entity)), None), best_on(world, player, quest)
        values: dict[str, str | int] = {"best": stopwatch(best.ticks)} if best else {}
        way: tuple[Point, ...] = ()
        if quest.done:
            time = stopwatch(world.tick - quest.started_at, tenths=False)
            values |= {"done": quest.done, "all": quest.count - 1, "time": time}
            ends = quest.places[quest.done - 1], quest.places[quest.done]
            way = world.derived((Race, player, quest.name), ends, lambda: _way(world, quest, *ends))
        text = ("quest_race" if quest.done else "quest_race_start") + ("_best" if best else "")
        place = place_of(world, gate) if gate else quest.places[quest.done]
        later = tuple(dict.fromkeys(quest.places[quest.done + 1 :]))
        return Leg(Reason(text, values), place, later, way, gate, timed=quest.done > 0)


def _finish(world: World, quest: Quest) -> None:
    ticks, best = world.tick - quest.started_at, best_on(world, quest.player, quest)
    world.emit(RaceFinished(quest.player, ticks, best.ticks if best else None, not quest.aided))
    if quest.aided:
        return
    if best is None:
        log_of(world, quest.player).bests[_course_of(quest)] = Best(quest.name, _rough_length_m(quest.places), ticks)
        return
    if ticks < best.ticks and quest.prize:
        quest.prize.count *= 2
    best.ticks, best.runs = min(ticks, best.ticks), best.runs + 1
