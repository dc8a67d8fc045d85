"""Keeping a party together: meeting, closing in on a target, and carrying on when one drops out."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.geometry import Point, heading_to, to_world
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault, Seconds
from ecs_village.sim.bodies import Walk, place_of
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import enlist, take_the_lead
from ecs_village.sim.economy.market import market_of
from ecs_village.sim.economy.parties import InParty, Party, introduce, party_of, recruit
from ecs_village.sim.navigation.travel import can_reach, is_under_way, stand_still
from ecs_village.sim.plans.going import face, go_to_place, is_setting_out, setting_out_from
from ecs_village.sim.plans.running import Act, GiveUp, Running, end_plan, on_plan_end
from ecs_village.sim.plans.steps import Condition, Name, Outcome, Scope, Verb
from ecs_village.sim.things import Length, ModelId, Position
from ecs_village.sim.world import Reason, World

_MOST_REPLACED = 3
_MOST_CHASES = 30
_SLACK_M = 0.7
_WIDEST_GAP = math.radians(100)
"""Between neighbours round a target, so that nobody has to walk through it to reach the far side."""


class Leads(Condition):
    """True for the leader of a party, and for anyone alone."""

    key = "leads"

    def holds(self, act: Act) -> bool:
        party = party_of(act.world, act.actor)
        return party is None or party.members[0] == act.actor


class Meet(Verb):
    """Waits until the whole party has come to a `meet`. They all go on in the same tick."""

    key, short = "meet", "within"

    within: Seconds = 60.0
    """Whoever is not there this long after the first is left out."""
    tool: ModelId | None = None
    """Held meanwhile."""

    def run(self, act: Act) -> Outcome:
        world, party = act.world, party_of(act.world, act.actor)
        if party is None:
            return Outcome.DONE
        me = world.get(act.actor, InParty)
        if not act.phase:
            act.phase, me.meetings = 1, me.meetings + 1
        if me.meetings <= party.meetings:
            return Outcome.DONE
        party.waits_until = party.waits_until or world.tick + ticks(self.within)
        late = [each for each in party.members if world.get(each, InParty).meetings <= party.meetings]
        if not late:
            _rouse(world, party, but_not=act.actor)
            party.meetings, party.waits_until = party.meetings + 1, 0
            return Outcome.DONE
        act.show(tool=self.tool)
        act.wait_until(party.waits_until)
        if world.tick >= party.waits_until:
            for straggler in late:
                end_plan(world, straggler, Reason("too_slow"))
        return Outcome.WAIT


def _rouse(world: World, party: Party, but_not: Entity = 0) -> None:
    for member in party.members:
        if member != but_not and world.get(member, InParty).meetings > party.meetings:
            world.wake(member, Running, world.tick)


class Part(Verb):
    """From here on nobody is replaced, and the party goes on however few are left."""

    key = "part"

    def run(self, act: Act) -> Outcome:
        if party := party_of(act.world, act.actor):
            party.parted = True
        return Outcome.DONE


class Surround(Verb):
    """Goes to a place of one's own round a target, following it if it moves, and faces it."""

    key, short = "surround", "who"

    who: Name
    """The variable that holds the target."""
    at: Length = 2.0
    """Metres from its middle."""
    hurry: bool = False
    """Runs there."""
    tool: ModelId | None = None
    """Carried on the way."""

    def run(self, act: Act) -> Outcome:
        world, actor, target = act.world, act.actor, act[self.who]
        if target == actor:
            return Outcome.DONE
        goal, within = self._station(act, target)
        if not is_setting_out(act):
            walk = world.find(actor, Walk)
            if is_under_way(world, actor) and not (walk and walk.aim and math.dist(walk.aim.goal, goal) > _SLACK_M * 2):
                return act.wait(1.0)
            stand_still(world, actor)
            act.running.leg, act.phase = 0, act.phase + 1
            if act.phase > _MOST_CHASES:
                raise GiveUp(Reason("got_away"))
        there = act.phase > 0 and not act.running.leg and math.dist(place_of(world, actor), goal) <= within + _SLACK_M
        if there or go_to_place(act, goal, within, hurry=self.hurry):
            face(world, actor, heading_to(place_of(world, actor), place_of(world, target)))
            return Outcome.DONE
        act.show(tool=self.tool)
        return Outcome.WAIT if is_setting_out(act) else act.wait(1.0)

    def _station(self, act: Act, target: Entity) -> tuple[Point, float]:
        world, party = act.world, party_of(act.world, act.actor)
        middle, start = setting_out_from(world, target), setting_out_from(world, act.actor)
        bearing = heading_to(middle, start)
        if party:
            party.bearing = bearing if party.bearing is None else party.bearing
            ring = [each for each in party.members if each != target]
            gap = min(_WIDEST_GAP, math.tau / len(ring))
            bearing = party.bearing + gap * (ring.index(act.actor) - (len(ring) - 1) / 2)
        for turn in (0.0, 0.5, -0.5, 1.0, -1.0):
            goal = to_world(middle, bearing + turn, (0.0, self.at))
            if can_reach(world, world.get(act.actor, Position).area, start, goal):
                return goal, 0.0
        return middle, self.at

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)


class PartyOf(Condition):
    """The party has at least this many."""

    key, short = "party_of", "least"

    least: Annotated[int, Field(ge=1)]

    def holds(self, act: Act) -> bool:
        party = party_of(act.world, act.actor)
        return (len(party.members) if party else 1) >= self.least


@on_plan_end
def _regroup(world: World, who: Entity, running: Running, why: Reason | None) -> None:
    companion = world.find(who, InParty)
    if companion is None:
        return
    world.remove(who, InParty)
    if (party := world.find(companion.party, Party)) is None:
        return
    led = party.members[0] == who
    party.members.remove(who)
    party.parted = party.parted or why is None
    if not party.members:
        world.delete(companion.party)
    elif not party.parted and (reason := _make_up_numbers(world, companion.party, party, led)):
        world.delete(companion.party)
        for member in party.members:
            end_plan(world, member, reason)
    else:
        if led:
            take_the_lead(world, party, with_goods=not party.parted)
        introduce(world, party)
        _rouse(world, party)


def _make_up_numbers(world: World, entity: Entity, party: Party, leader_left: bool) -> Reason | None:
    offer, leader = catalogue(world).offers[party.offer], party.members[0]
    together, market = offer.together, market_of(world, leader)
    if not all(map(world.exists, party.shared.values())):
        return Reason("gone")
    # Only the first leader had the inputs.
    if together is None or market is None or (leader_left and offer.takes):
        return Reason("party_broke_up")
    if together.replaces and len(party.asked) < together.most + _MOST_REPLACED:
        found = recruit(world, leader, market, offer, together, party.asked, len(party.members))
        for newcomer in () if isinstance(found, Reason) else found[:1]:
            enlist(world, entity, newcomer)
            party.waits_until = 0
    return Reason("party_broke_up") if len(party.members) < together.least else None
