"""Happiness. Each hour it moves towards the sum of some named factors, and it sets the pace of work."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive, Schema, Seconds, Share
from ecs_village.sim.daylight import TICKS_PER_DAY
from ecs_village.sim.desires import URGENT, Desire, Need, NeedId, level
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.market import people_of, village_of
from ecs_village.sim.homes import home_of
from ecs_village.sim.life.beds import Community
from ecs_village.sim.life.decorations import charm_round
from ecs_village.sim.life.errands import Errand
from ecs_village.sim.life.friends import friends_of, spouse_of
from ecs_village.sim.life.larder import meals_in
from ecs_village.sim.plans.steps import HERE, HOME, ME, Scope
from ecs_village.sim.things import Block, Length, block_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Reason, World

HOUR = TICKS_PER_DAY // 24
_Pace = Annotated[float, Field(ge=0.1, le=10)]


class Comfort(Schema):
    """Something of which more is better, but ever less so."""

    most: Share
    """The happiness that any amount of it falls short of."""
    half_at: Positive
    """How much of it gives half of `most`."""

    def of(self, amount: float) -> float:
        return self.most * amount / (amount + self.half_at)


class Wishing(Schema):
    """How wishes come, and what they do to happiness."""

    after: Seconds = 360.0
    """How long a newcomer, or someone whose last wish has ended, is free of wishes."""
    far_off: Share = 0.3
    """Multiplies a wish's odds for each workplace that the village would first have to build."""
    granted: Share = 0.15
    """Added when a wish is granted."""
    granted_for: Seconds = 2880.0
    """How long that lasts."""
    unmet: Share = 0.06
    """Taken for a wish that has waited too long."""
    unmet_after: Seconds = 1440.0
    """How long is too long."""
    forgotten_after: Seconds = 7200.0
    """When a wish that was never granted is given up."""


class Departure(Errand):
    """How a wretched villager leaves. In its steps, `here` is the centre of the village."""

    below: Share = 0.3
    """Those who are less happy than this, and short of a bed or something vital, think of leaving."""
    warns_after: Seconds = 240.0
    """How long they are wretched before they say that they will go."""
    goes_after: Seconds = 1440.0
    """From the warning."""

    def faults(self, content: Content) -> Iterator[Fault]:
        return Scope(content, {ME, HERE, HOME}).steps(self.steps, "steps")


class MoodBlock(Block):
    """What makes a villager happy or unhappy. Each share is added to happiness, or taken from it."""

    key = "mood"
    needs = ("villager",)

    plain: Share = 0.55
    """With nothing to be glad or sorry about."""
    drift: Share = 0.25
    """How much of the way happiness moves in an hour."""
    work_rate: tuple[_Pace, _Pace] = (0.7, 1.25)
    """At no happiness, and at full."""
    going_without: Share = 0.8
    """For each vital desire that has been urgent for `patience`; less before that."""
    wanting: Share = 0.06
    """The same for each other desire."""
    patience: Annotated[Seconds, Field(gt=0)] = 480.0
    """How long an unmet desire takes to do its full harm."""
    no_bed: Share = 0.35
    """Taken for having no home."""
    married: Share = 0.05
    """Added for having a spouse."""
    friends: Comfort = Comfort(most=0.18, half_at=2)
    charm: Comfort = Comfort(most=0.2, half_at=3)
    """Of the decorations within `charm_within` of home."""
    charm_within: Length = 18.0
    """How near to their home a decoration must be to count, in metres."""
    pride: Comfort = Comfort(most=0.12, half_at=5)
    wishes: Wishing = Wishing()
    leaving: Departure = Departure()

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Mood(self.plain, world.tick, world.tick, world.tick))
        world.wake(entity, Mood, world.tick + 1 + int(world.random["moods"].integers(HOUR)))


@dataclass(slots=True)
class Joy:
    why: Reason
    share: float
    until: Tick


@component
@dataclass(slots=True)
class Mood:
    happiness: float
    ate_at: Tick
    famine_at: Tick
    """When their village last had nothing to eat."""
    wished_at: Tick
    """When they last had a wish."""
    urgent_hours: dict[NeedId, int] = field(default_factory=dict)
    joys: list[Joy] = field(default_factory=list)
    wretched_since: Tick | None = None
    warned: bool = False
    """They have said that they will leave."""


def gladden(world: World, who: Entity, why: Reason, share: float, seconds: float) -> None:
    if mood := world.find(who, Mood):
        mood.joys = [*(joy for joy in mood.joys if joy.why != why), Joy(why, share, world.tick + ticks(seconds))]


def shortages(world: World, who: Entity) -> list[tuple[Reason, float]]:
    """The factors that someone might leave over, worst first."""
    found = _lacks(world, who, vital=True)
    if home_of(world, who) is None:
        found.append((Reason("no_bed"), -block_of(world, who, MoodBlock).no_bed))
    return sorted(found, key=lambda pair: pair[1])


def _lacks(world: World, who: Entity, *, vital: bool) -> list[tuple[Reason, float]]:
    block, needs = block_of(world, who, MoodBlock), world.content.all(Need)
    text, most = ("going_without", block.going_without) if vital else ("longing", block.wanting)
    return [
        (Reason(text, {"want": needs[need].name}), -most * min(1.0, hours * HOUR / ticks(block.patience)))
        for need, hours in sorted(world.get(who, Mood).urgent_hours.items())
        if needs[need].vital == vital
    ]


def mood_factors(world: World, who: Entity) -> list[tuple[Reason, float]]:
    """All that raises or lowers their happiness, the weightiest first."""
    mood = world.find(who, Mood)
    if mood is None:
        return []
    block = block_of(world, who, MoodBlock)
    found = [*shortages(world, who), *_lacks(world, who, vital=False)]
    found += [(joy.why, joy.share) for joy in mood.joys if joy.until > world.tick]
    for need, urge in world.get(who, Desire).table.items():
        if not urge.rate and world.tick - urge.since >= ticks(block.wishes.unmet_after):
            found.append((Reason("wish_unmet", {"want": world.content.get(Need, need).name}), -block.wishes.unmet))
    friends = len(friends_of(world, who))
    found.append(
        (Reason("has_friends" if friends > 1 else "has_a_friend", {"count": friends}), block.friends.of(friends))
    )
    if spouse := spouse_of(world, who):
        found.append((Reason("married", {"name": world.get(spouse, Villager).name}), block.married))
    if home := home_of(world, who):
        found.append((Reason("pretty_home"), block.charm.of(charm_round(world, home, block.charm_within))))
    if community := world.find(village_of(world, who), Community):
        found.append((Reason("handsome_village"), block.pride.of(community.pride)))
    return sorted((pair for pair in found if pair[1]), key=lambda pair: -abs(pair[1]))


def mean_happiness(world: World, village: Entity) -> float:
    """1 while nobody lives there."""
    moods = [mood.happiness for who in people_of(world, village) if (mood := world.find(who, Mood))]
    return sum(moods) / len(moods) if moods else 1.0


def pass_an_hour(world: World, who: Entity, mood: Mood) -> None:
    block, job, needs = block_of(world, who, MoodBlock), world.find(who, Job), world.content.all(Need)
    # A sleeper is rested only on waking, but is hardly going without, and feels no other lack grow.
    offer = catalogue(world).offers[job.offer] if job else None
    asleep = offer is not None and offer.deep
    in_hand = offer.satisfies if offer and asleep else {}
    mood.urgent_hours = {
        need: mood.urgent_hours.get(need, 0) + (not asleep)
        for need, urge in world.get(who, Desire).table.items()
        if urge.rate and level(urge, world.tick) >= URGENT and need not in in_hand and not needs[need].work
    }
    mood.urgent_hours = {need: hours for need, hours in mood.urgent_hours.items() if hours}
    mood.joys = [joy for joy in mood.joys if joy.until > world.tick]
    if not meals_in(world, village_of(world, who)):
        mood.famine_at = world.tick
    aim = min(1.0, max(0.0, block.plain + sum(share for _, share in mood_factors(world, who))))
    mood.happiness += (aim - mood.happiness) * block.drift
    slowest, fastest = block.work_rate
    world.get(who, Villager).work_rate = slowest + (fastest - slowest) * mood.happiness
