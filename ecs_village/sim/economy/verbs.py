"""Verbs that move, make and use up goods."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Fault
from ecs_village.sim import goods
from ecs_village.sim.clips import Clip, ClipId
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import Job, enjoy, is_follower
from ecs_village.sim.economy.parties import party_of
from ecs_village.sim.economy.supply import Pickup, coming, leaving, room_for, unclaimed
from ecs_village.sim.goods import Belongings, GoodId, Goods, Store, contents
from ecs_village.sim.heaps import clear_if_empty
from ecs_village.sim.plans.going import go
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import HERE, HOME, ME, Name, Outcome, Scope, Verb
from ecs_village.sim.plans.verbs.changing import swing_at
from ecs_village.sim.wants import Wants, lacking, supply
from ecs_village.sim.world import Reason


@dataclass(frozen=True, slots=True)
class GoodsMade(Event):
    entity: Entity
    good: str
    count: int


def _job(act: Act) -> Job:
    if job := act.world.find(act.actor, Job):
        return job
    raise GiveUp(Reason("cannot"))


class _Handling(Verb):
    clip: ClipId | None = None
    """Played once as the goods change hands."""

    def _stoop(self, act: Act) -> bool:
        """Call it until it returns True, and wait in between."""
        if self.clip and not act.phase:
            act.phase = 1
            act.show(self.clip)
            act.wait(act.world.content.get(Clip, self.clip).length)
            return False
        act.phase = 0
        return True


def _collect(act: Act, pickup: Pickup) -> None:
    world = act.world
    act.release(pickup.source, leaving(pickup.good))
    if contents(world, pickup.source).get(pickup.good, 0) < pickup.count:
        raise GiveUp(Reason("needs_input", {"good": pickup.good, "count": pickup.count}))
    goods.move(world, pickup.source, act.actor, pickup.good, pickup.count)
    clear_if_empty(world, pickup.source)


class Fetch(_Handling):
    """Goes round for the offer's tool and all that it takes. What a workshop already holds stays there."""

    key, short = "fetch", "what"

    what: str = "inputs"
    """Always `inputs`."""

    def run(self, act: Act) -> Outcome:
        world, job = act.world, _job(act)
        offer = catalogue(world).offers[job.offer]
        belongings = world.find(act.actor, Belongings)
        if offer.tool and belongings and offer.tool in belongings.tools and offer.tool not in belongings.in_hand:
            if (home := act.find(HOME)) and not (go(act, home) and self._stoop(act)):
                return Outcome.WAIT
            belongings.in_hand.append(offer.tool)
        for pickup in list(job.pickups):
            if pickup.harvest:
                if (act.running.leg and not go(act, pickup.source)) or not swing_at(act, pickup.source):
                    return Outcome.WAIT
            elif pickup.source == job.here and offer.makes and pickup.good != offer.tool:
                continue
            else:
                if not (go(act, pickup.source) and self._stoop(act)):
                    return Outcome.WAIT
                _collect(act, pickup)
                if pickup.good == offer.tool:
                    goods.keep_tool(world, act.actor, pickup.good)
            job.pickups.remove(pickup)
        act.show()
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        if self.what.lower() != "inputs":
            yield Fault((), 'write "fetch: inputs"; the verb for other goods is "take"')


def _stands_in(act: Act, job: Job) -> bool:
    """Whether a companion has taken over from a leader who made nothing, and needs no inputs to do so."""
    return bool(job.coming) and not catalogue(act.world).offers[job.offer].takes


class Make(Verb):
    """Uses up what the offer takes, and makes what it makes. Both happen at once, so nothing is ever half made."""

    key, short = "make", "what"

    what: str = "outputs"
    """Always `outputs`."""
    into: Name = HERE
    """The variable that holds where the goods go."""

    def run(self, act: Act) -> Outcome:
        world, job = act.world, _job(act)
        if is_follower(world, act.actor) and not _stands_in(act, job):
            enjoy(world, act.actor, job)
            return Outcome.DONE
        offer, receiver = catalogue(world).offers[job.offer], act[self.into] if act.find(self.into) else act.actor
        for pickup in [each for each in job.pickups if each.source == job.here]:
            _collect(act, pickup)
            job.pickups.remove(pickup)
        for good, count in offer.takes.items():
            if (short := count - contents(world, act.actor).get(good, 0)) > 0:
                raise GiveUp(Reason("needs_input", {"good": good, "count": short}))
        goods.use_up(world, act.actor, offer.takes)
        goods.make(world, receiver, offer.makes)
        if offer.makes and (party := party_of(world, act.actor)):
            party.parted = True  # so that nobody takes over and makes it all again
        for good, count in offer.makes.items():
            world.emit(GoodsMade(receiver, good, count))
        if offer.makes and receiver != act.actor:
            job.coming = {}
        if offer.tool and world.random["wear"].random() * (catalogue(world).goods[offer.tool].lasts or 1e99) < 1:
            goods.wear_out(world, act.actor, offer.tool)
        enjoy(world, act.actor, job)
        act.show()
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.into, "into")
        if self.what.lower() != "outputs":
            yield Fault((), 'write "make: outputs", and list the goods under the offer\'s "makes"')


class Put(_Handling):
    """Goes to a thing and unloads: what a site or a fire wants, what a store has room for, or else everything."""

    key, short = "put", "into"

    into: Name = HERE
    """The variable that holds the thing."""

    def run(self, act: Act) -> Outcome:
        world, receiver = act.world, act[self.into]
        load = dict(contents(world, act.actor))
        if not load and not act.running.leg:
            return Outcome.DONE
        beside = act.running.beside
        if not ((beside and beside[0] == receiver and not act.running.leg) or go(act, receiver)):
            return Outcome.WAIT
        if not self._stoop(act):
            return Outcome.WAIT
        wants = world.find(receiver, Wants)
        for good in load:
            act.release(receiver, coming(good))
        if wants and wants.keeps:
            load = {good: min(count, lacking(world, receiver).get(good, 0)) for good, count in load.items()}
        elif world.find(receiver, Store):
            load = {good: min(count, room_for(world, receiver, good)) for good, count in load.items()}
        supply(world, act.actor, receiver, {good: count for good, count in load.items() if count > 0})
        if job := world.find(act.actor, Job):
            job.coming = {}
        act.show()
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.into)


class Take(_Handling):
    """Goes to a thing and takes these goods from it, or all that nobody else has claimed."""

    key, short = "take", "source"

    source: Name = Field(HERE, alias="from")
    """The variable that holds the thing."""
    goods: Goods = Field(default_factory=dict)

    def run(self, act: Act) -> Outcome:
        world, source = act.world, act[self.source]
        if not (go(act, source) and self._stoop(act)):
            return Outcome.WAIT
        load = self.goods or {good: unclaimed(world, source, good) for good in contents(world, source)}
        for good, count in load.items():
            if unclaimed(world, source, good) < count:
                raise GiveUp(Reason("needs_input", {"good": good, "count": count}))
        supply(world, source, act.actor, {good: count for good, count in load.items() if count > 0})
        clear_if_empty(world, source)
        act.show()
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.source)


class Consume(Verb):
    """Uses up what is carried of a good, such as berries just picked."""

    key, short = "consume", "good"

    good: GoodId
    most: Annotated[int, Field(ge=1)] = 1000
    """It uses up no more than this many."""

    def run(self, act: Act) -> Outcome:
        if not (count := min(self.most, contents(act.world, act.actor).get(self.good, 0))):
            raise GiveUp(Reason("needs_input", {"good": self.good, "count": 1}))
        goods.use_up(act.world, act.actor, {self.good: count})
        act.show()
        return Outcome.DONE


class Satisfy(Verb):
    """Gives the offer's satisfaction now. Otherwise that comes with `make`, or at the end."""

    key = "satisfy"

    def run(self, act: Act) -> Outcome:
        enjoy(act.world, act.actor, _job(act))
        return Outcome.DONE


class Stow(Verb):
    """Leaves one's tools at home."""

    key = "stow"

    def run(self, act: Act) -> Outcome:
        if belongings := act.world.find(act[ME], Belongings):
            belongings.in_hand.clear()
        return Outcome.DONE
