"""Choosing: a free villager scores every opening at once, and takes one of the best that can really be done."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick, ticks
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.daylight import hour
from ecs_village.sim.desires import Craving, Desire, level
from ecs_village.sim.economy.catalogue import MINUTES, Catalogue, catalogue
from ecs_village.sim.economy.jobs import Job, PlanFinished, Proposal, enjoy, propose, start_job
from ecs_village.sim.economy.market import Market, Opening, village_of
from ecs_village.sim.economy.offers import Key
from ecs_village.sim.goods import contents
from ecs_village.sim.heaps import put_down
from ecs_village.sim.plans.running import INTERRUPTED, Running, end_plan, on_plan_end
from ecs_village.sim.posing import Pose, strike_pose
from ecs_village.sim.things import Identity, Thing, on_spawn
from ecs_village.sim.villagers import Villager, population
from ecs_village.sim.world import Reason, System, World

_HALF_AS_GOOD_M = 70.0
_WHIM = 0.25
"""Scores are shaken by up to this share, so that any of the best few may win."""
_PRESSING, _DESPERATION = 0.8, 60.0
"""Past this level a vital desire soon outweighs any work, whatever the hour."""
_MOST_TRIED = 40
_SURVEY_TURNS = 4
"""A survey takes about as long as this many choices, which wait for the next tick."""
_OWN_TRADE, _OTHER_TRADE = 2.5, 0.35
_BACK_OFF_S, _LONGEST_BACK_OFF_S = 10.0, 240.0
_BODY_CLOCK_MIN = 20
_LASTING = frozenset({"gone", "wrong_state", "not_wanted", "needs_input", "none_near", "stores_full", "nothing_to_do"})
"""Refusals that would be the same for anyone, and so close an opening until the next survey."""


@dataclass(slots=True)
class Setback:
    here: Entity
    offer: Key
    why: Reason
    times: int
    until: Tick


@component
@dataclass(slots=True)
class Chooser:
    """Its timer runs while the villager has nothing to do."""

    setbacks: list[Setback] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Board:
    """A village's openings as columns."""

    offer: Array
    usefulness: Array
    x: Array
    z: Array
    home: Array
    """For an offer to residents, whose home; otherwise 0."""


def _board(world: World, village: Entity, market: Market) -> _Board:
    def columns() -> _Board:
        index, offers = catalogue(world).index, catalogue(world).offers
        rows = [
            (index[each.offer], each.usefulness, each.x, each.z, each.here if offers[each.offer].residents else 0)
            for each in market.openings
        ]
        offer, usefulness, x, z, home = np.array(rows, float).reshape(-1, 5).T.copy()
        return _Board(offer.astype(np.intp), usefulness, x, z, home)

    return world.derived((_Board, village), market.surveyed_at, columns)


def _appeals(world: World, who: Entity, villager: Villager, known: Catalogue) -> Array:
    """For each offer in the packs: desire, time of day and skill."""
    minute = int(hour(world) * 60 + who * 7 % (2 * _BODY_CLOCK_MIN + 1) - _BODY_CLOCK_MIN) % MINUTES
    table, tick = world.get(who, Desire).table, world.tick
    levels = np.maximum([level(table[need], tick) if need in table else 0.0 for need in known.needs], known.least)
    skills = [1.0, 1.0, *[1.0] * len(known.trades)]
    for trade, skill in villager.skills.items():
        skills[known.trades[trade]] += skill
    if villager.trade:
        if villager.assigned:
            skills[1:] = [each * _OTHER_TRADE for each in skills[1:]]
        skills[known.trades[villager.trade]] = _OWN_TRADE * (1 + villager.skills.get(villager.trade, 0.0))
    weights = known.weights[minute] * (1 + known.vital * np.maximum(levels - _PRESSING, 0) * _DESPERATION)
    pull = (known.pulls * (levels * levels * weights)).sum(axis=1)
    appeals: Array = pull * known.appeals[minute] * np.array(skills)[known.trade_of]
    return appeals


def scores(world: World, who: Entity) -> tuple[list[Opening], Array]:
    """The village's openings and then the villager's own offers, and how much each appeals."""
    known, villager, village = catalogue(world), world.get(who, Villager), village_of(world, who)
    appeals, (x, z) = _appeals(world, who, villager, known), place_of(world, who)
    own = [Opening(who, key, 1.0, x, z) for key in known.pastimes.get(world.get(who, Identity).thing, ())]
    own_scores = appeals[[known.index[each.offer] for each in own]]
    if (market := world.find(village, Market)) is None:
        return own, own_scores
    board = _board(world, village, market)
    dx, dz = board.x - x, board.z - z
    nearness = _HALF_AS_GOOD_M / (_HALF_AS_GOOD_M + np.sqrt(dx * dx + dz * dz))
    # Home is worth the walk from anywhere.
    nearness = np.where(board.home == 0, nearness, board.home == (villager.home or -1))
    return market.openings + own, np.concatenate((appeals[board.offer] * board.usefulness * nearness, own_scores))


def setback_at(world: World, who: Entity, here: Entity, key: Key) -> Setback | None:
    setbacks = world.get(who, Chooser).setbacks
    return next((each for each in setbacks if (each.here, each.offer) == (here, key) and each.until > world.tick), None)


def _candidates(world: World, who: Entity) -> Iterator[tuple[int, Opening]]:
    """The best so many, and then their own pastimes, so that they are never left standing."""
    openings, points = scores(world, who)
    points = points * (1 + _WHIM * world.random["choosing"].random(len(points)))
    order = np.argsort(-points, kind="stable")[: np.count_nonzero(points)].tolist()
    for rank, row in enumerate(order):
        if rank < _MOST_TRIED or openings[row].here == who:
            yield row, openings[row]


def choose(world: World, who: Entity) -> bool:
    village = village_of(world, who)
    market = world.find(village, Market) or Market()
    setbacks = world.get(who, Chooser).setbacks
    if contents(world, who) and _put_away(world, who, market):
        return True
    for row, opening in _candidates(world, who):
        if setbacks and setback_at(world, who, opening.here, opening.offer):
            continue
        proposal = propose(world, who, market, opening.here, opening.offer)
        if isinstance(proposal, Proposal):
            start_job(world, who, market, proposal)
            return True
        if opening.here != who and proposal.text in _LASTING:
            opening.usefulness = _board(world, village, market).usefulness[row] = 0.0
    return False


def _put_away(world: World, who: Entity, market: Market) -> bool:
    """With no store that will take it, a load is left on the ground, so that full stores stop nobody."""
    key = catalogue(world).chores.get("put_away")
    if key and not setback_at(world, who, who, key):
        proposal = propose(world, who, market, who, key)
        if isinstance(proposal, Proposal):
            start_job(world, who, market, proposal)
            return True
    put_down(world, who)
    strike_pose(world, who, Pose())
    return False


@on_spawn
def _begin_choosing(world: World, entity: Entity, thing: Thing) -> None:
    if world.find(entity, Villager):
        world.add(entity, Chooser())
        world.wake(entity, Chooser, world.tick + 2 + entity % 30)


@on_plan_end
def _choose_again(world: World, who: Entity, running: Running, why: Reason | None) -> None:
    chooser, job, pause_s = world.find(who, Chooser), world.find(who, Job), 0.0
    if chooser is None:
        return
    if job:
        world.remove(who, Job)
        old = next((each for each in chooser.setbacks if (each.here, each.offer) == (job.here, job.offer)), None)
        forgotten = world.tick - ticks(_LONGEST_BACK_OFF_S)
        chooser.setbacks[:] = [each for each in chooser.setbacks if each is not old and each.until > forgotten][-8:]
        if why is None:
            enjoy(world, who, job)
            world.emit(PlanFinished(who, job.offer))
        elif why != INTERRUPTED:
            times, pause_s = old.times + 1 if old else 1, 1.0
            wait_s = min(_BACK_OFF_S * 2 ** min(times - 1, 10), _LONGEST_BACK_OFF_S)
            chooser.setbacks.append(Setback(job.here, job.offer, why, times, world.tick + ticks(wait_s)))
        # A plan that takes no time is not run again and again.
        pause_s = max(pause_s, 1.0 if world.tick - job.since < 3 else 0.0)
    world.wake(who, Chooser, world.tick + (ticks(pause_s) if pause_s else 0))


def mend_choosers(world: World) -> None:
    for who, _ in world.each(Chooser):
        if not world.has(who, Running) and world.timers[Chooser].set_for(who) is None:
            world.wake(who, Chooser, world.tick + 1)


class ChoosingSystem(System):
    def process(self, world: World) -> None:
        for craving in world.happened(Craving):
            if job := world.find(craving.entity, Job):
                known = catalogue(world)
                if not known.offers[job.offer].deep and craving.need not in known.gains[job.offer]:
                    end_plan(world, craving.entity)
        # A crowd that is free all at once, as at dawn, waits its turn.
        turns = 2 + population(world) // 500
        if any(market.surveyed_at == world.tick for _, market in world.each(Market)):
            turns = max(0, turns - _SURVEY_TURNS)
        for who, _ in islice(world.due(Chooser), turns):
            if not world.find(who, Running) and not choose(world, who):
                world.wake(who, Chooser, world.tick + ticks(3.0))
