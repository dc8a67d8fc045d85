"""Offers: what a thing advertises, with the steps that go with it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Prose, Schema, Share, TimeOfDay
from ecs_village.sim.desires import Need, NeedId
from ecs_village.sim.goods import GoodId, Goods
from ecs_village.sim.plans.finding import Query
from ecs_village.sim.plans.steps import HERE, HOME, ME, Conditions, Name, Path, Scope, Steps
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Thing
from ecs_village.sim.villagers import TradeId

STORE = "store"
"""The variable that holds where a load is going, in a chore."""

LEADER, PARTNER = "leader", "partner"
"""In a party. The leader's partner is the first companion, and everyone else's is the leader."""

Key = tuple[str, str]
"""An offer's address: its thing's id and its name, or a chore's id and nothing."""


class Together(Schema):
    """Whoever takes up the offer leads, and brings others who run the same steps."""

    least: Annotated[int, Field(ge=1, le=20)] = 2
    """The fewest with whom it goes ahead."""
    most: Annotated[int, Field(ge=1, le=20)] = 2
    """Both count the leader."""
    within: Annotated[float, Field(gt=0, le=1000)] = 150.0
    """How far from the leader the others may be."""
    replaces: bool = True
    """Whether someone is found in place of one who drops out."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if self.most < self.least:
            yield Fault(("most",), '"most" cannot be less than "least"')


class Offer(Schema):
    """Something that a villager can do at a thing: work, or a way to satisfy a desire."""

    doing: Annotated[str, Field(max_length=80), Prose()] = ""
    """Follows "is", as in "mixing paint"."""
    satisfies: dict[NeedId, Share] = Field(default_factory=dict)
    """How much of each desire it takes away. Work satisfies the desire for work without saying so."""
    appeal: Annotated[float, Field(gt=0, le=100)] = 1.0
    """Multiplies its score."""
    trade: TradeId | None = Field(None, alias="skill")
    """The trade whose work it is."""
    takes: Goods = Field(default_factory=dict)
    """Found and claimed before it starts. `fetch` brings them and `make` uses them up."""
    makes: Goods = Field(default_factory=dict)
    """An offer that makes or brings something is open only while that is wanted."""
    brings: Goods = Field(default_factory=dict)
    """What its steps lead to in some other way, such as felling or sowing."""
    grants: NeedId | None = None
    """A wish of someone who lives here. The offer is open only then, and to others."""
    ordered: bool = False
    """Work that a player has asked for. It is always open, and worth any walk."""
    tool: GoodId | None = None
    """A good that the worker must own. `fetch` brings it from home."""
    finds: dict[Name, Query] = Field(default_factory=dict)
    """Variables, each set to something that is found and claimed before it starts."""
    state: tuple[Name, ...] = ()
    """The thing must be in one of these."""
    hours: tuple[TimeOfDay, TimeOfDay] | None = None
    """From and until. Left out, it is offered all day."""
    when: Conditions = ()
    """It is offered only while all of these hold."""
    places: Annotated[int, Field(ge=1, le=10_000)] = 1
    """How many can do it at once."""
    together: Together | None = None
    """Makes it work for a party, which takes up one of the `places`. Only its leader can `fetch` and `make`."""
    residents: bool = False
    """Only for those who live here."""
    idle: bool = False
    """They will break off for company."""
    deep: bool = False
    """They will not break off even for an urgent desire."""
    steps: Steps

    @cached_property
    def outputs(self) -> dict[str, int]:
        return {good: count for good, count in {**self.brings, **self.makes}.items() if count}

    @property
    def is_work(self) -> bool:
        return bool(self.outputs or self.grants or self.ordered)

    def variables(self) -> set[str]:
        """Those that are set when it starts."""
        return {ME, HERE, HOME, *((LEADER, PARTNER) if self.together else ())}

    def check(self, content: Content, here: Thing | None) -> Iterator[Fault]:
        scope = Scope(content, self.variables(), here)
        yield from scope.branch().steps(self.when, "when")
        for name, query in self.finds.items():
            yield from scope.variable(query.near, "finds", name, "near")
        scope.variables.update(self.finds)
        yield from scope.steps(self.steps, "steps")
        if self.makes and scope.used.isdisjoint(("make", "give_up")):
            yield Fault(("makes",), 'no step makes this: end the steps with "make: outputs"')
        if not (self.is_work or self.satisfies):
            yield Fault((), 'nobody would choose this: give it "satisfies", "makes", "brings" or "grants"')
        if self.grants and not content.get(Need, self.grants).wish_every:
            yield Fault(("grants",), 'only a desire with "wish_every" can be granted')
        for state in self.state if here else ():
            if here and state not in states_of(here):
                yield Fault(("state",), f'{here.name} has no state "{state}"{suggestion(state, states_of(here))}')


class Chore(Offer):
    """Work that arises at any building, whichever pack it is from."""

    does: Literal["supply", "clear", "build", "put_away"]
    """Bring a thing what it wants; take what it has made to a store; help to build it; unload one's own arms."""
    load: Annotated[int, Field(ge=1, le=1000)] = 8
    """The most that is carried at once."""

    @property
    def is_work(self) -> bool:
        return True

    def variables(self) -> set[str]:
        return {*super().variables(), *([STORE] if self.does in ("clear", "put_away") else [])}

    def faults(self, content: Content) -> Iterator[Fault]:
        return self.check(content, None)


def offers_of(thing: Thing) -> dict[str, Offer]:
    return thing.table("offers", Offer)


def address_of(key: Key) -> Path:
    return (Thing.__name__, key[0], "offers", key[1], "steps") if key[1] else (Chore.__name__, key[0], "steps")


def offer_faults(content: Content, thing: Thing) -> Iterator[Fault]:
    for name, offer in offers_of(thing).items():
        for fault in offer.check(content, thing):
            yield Fault(("offers", name, *fault.path), fault.message, past_limit=fault.past_limit)
