"""Occasions, such as a festival or a wedding: what they are, and one village's holding of one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Prose, Ref, Seconds, Share, TimeOfDay
from ecs_village.sim.desires import NeedId, satisfy
from ecs_village.sim.economy.offers import PARTNER
from ecs_village.sim.goods import Goods
from ecs_village.sim.life.errands import Errand
from ecs_village.sim.life.mood import gladden
from ecs_village.sim.plans.running import Act, Running, on_plan_end
from ecs_village.sim.plans.steps import HERE, HOME, ME, Condition, Outcome, Scope, Verb
from ecs_village.sim.things import ModelId, Thing
from ecs_village.sim.villages import VillageBlock
from ecs_village.sim.world import Reason, World

OccasionId = Annotated[str, Ref("occasions")]
COUPLE = "couple"
"""The variable that holds one of the couple."""


class Couple(Errand):
    """The two closest friends who are not yet married. In their steps each is the other's `partner`."""

    closeness: Share = 0.7
    """The least."""
    never: tuple[ModelId, ...] = ()
    """Those who are drawn with these models, such as children."""


class Occasion(Errand):
    """A gathering of a village, such as a festival. Its own `doing` and `steps` are those of an ordinary guest."""

    name: Annotated[str, Field(min_length=1, max_length=60), Prose()]
    """Follows "enjoyed", as in "the festival"."""
    first_day: Annotated[int, Field(ge=1)] = 1
    """The day of the game on which it is first held."""
    every_days: Annotated[int, Field(ge=1)] = 12
    """The days from one to the next."""
    at: TimeOfDay
    """When everyone breaks off and sets out."""
    notice: Annotated[Seconds, Field(gt=0, le=1380)] = 360.0
    """How long before that it is announced."""
    gathers_for: Seconds = 45.0
    """How long the guests have to arrive."""
    lasts: Seconds = 90.0
    """From its opening."""
    least_people: Annotated[int, Field(ge=1)] = 3
    """A village with fewer does not hold it."""
    takes: Goods = Field(default_factory=dict)
    """It is announced only if the village has these to spare, and they are used up as it opens."""
    couple: Couple | None = None
    """It is held only if there is one."""
    parts: tuple[Errand, ...] = ()
    """Each is played by one guest, such as a fiddler."""
    satisfies: dict[NeedId, Share] = Field(default_factory=dict)
    """How far it lowers each of a guest's desires, from 0 to 1."""
    joy: Share = 0.15
    """Added to the happiness of those who stay to the end."""
    joy_for: Seconds = 2880.0
    """How long its `joy` lasts."""

    def faults(self, content: Content) -> Iterator[Fault]:
        """It must suit at least one sort of village centre."""
        centres: list[Thing | None] = [each for each in content.all(Thing).values() if each.block(VillageBlock)]
        fewest = min((list(self._faults_at(content, centre)) for centre in centres or [None]), key=len)
        return iter(fewest)

    def _faults_at(self, content: Content, centre: Thing | None) -> Iterator[Fault]:
        scope = Scope(content, {ME, HERE, HOME, *([COUPLE] if self.couple else [])}, centre)
        yield from scope.branch().steps(self.steps, "steps")
        for index, part in enumerate(self.parts):
            yield from scope.branch().steps(part.steps, "parts", index, "steps")
        if self.couple:
            yield from Scope(content, {*scope.variables, PARTNER}, centre).steps(self.couple.steps, "couple", "steps")


@component
@dataclass(slots=True)
class Gathering:
    """On a village's centre, from the announcement to the end."""

    occasion: OccasionId
    calls_at: Tick
    opens_at: Tick
    couple: list[Entity]
    called: bool = False
    uncalled: list[Entity] = field(default_factory=list)
    """The last is next."""
    ends_at: Tick | None = None
    """Set when it opens."""


@component
@dataclass(slots=True)
class Guest:
    village: Entity
    occasion: OccasionId
    ready: bool = False


def _gathering_of(act: Act) -> Gathering | None:
    guest = act.world.find(act.actor, Guest)
    return act.world.find(guest.village, Gathering) if guest else None


class AwaitOpening(Verb):
    """Waits until an occasion opens, which it does only once its couple are waiting too."""

    key = "await_opening"

    def run(self, act: Act) -> Outcome:
        gathering = _gathering_of(act)
        if gathering is None or gathering.ends_at is not None:
            return Outcome.DONE
        act.world.get(act.actor, Guest).ready = True
        act.show()
        return act.wait_until(gathering.opens_at + 1)


class OccasionOver(Condition):
    """No gathering is going on for this villager."""

    key = "occasion_over"

    def holds(self, act: Act) -> bool:
        return _gathering_of(act) is None


@on_plan_end
def _go_home_glad(world: World, who: Entity, running: Running, why: Reason | None) -> None:
    if guest := world.find(who, Guest):
        world.remove(who, Guest)
        if why is None:
            occasion = world.content.get(Occasion, guest.occasion)
            satisfy(world, who, occasion.satisfies.items())
            gladden(world, who, Reason("celebrated", {"occasion": occasion.name}), occasion.joy, occasion.joy_for)
