"""What a plan is written in, and the checks that it must pass at load."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import count
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import AfterValidator, Field

from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Schema, Word
from ecs_village.sim.spots import spots_of
from ecs_village.sim.things import Thing

if TYPE_CHECKING:
    from ecs_village.sim.plans.running import Act

ME, HERE, HOME = "me", "here", "home"
MOST_STEPS = 10_000

Name = Annotated[str, AfterValidator(str.lower)]
"""Of a variable, a spot, a state or a tag."""
Path = tuple[str | int, ...]


class Outcome(Enum):
    DONE = auto()
    WAIT = auto()
    """The verb has set a timer or begun a walk, and is run again after it."""
    CALLED = auto()
    """It has begun some steps of its own, and is run again after them."""


@dataclass(frozen=True, slots=True)
class Scope:
    """What is known at one step of a plan."""

    content: Content
    variables: set[str]
    here: Thing | None = None
    """Unknown in a plan that any thing may run."""
    within: tuple[str, ...] = ()
    """The plans that have run this one."""
    used: set[str] = field(default_factory=set)
    """Every verb and condition met so far, in any branch."""
    met: Iterator[int] = field(default_factory=count)
    """Counts them."""

    def branch(self) -> Scope:
        """What a branch sets is not known after it."""
        return replace(self, variables=set(self.variables))

    def sets(self, name: str | None) -> Iterator[Fault]:
        """The whole check of a word that only sets a variable, if it is given one."""
        self.variables.update([name] if name else ())
        return iter(())

    def variable(self, name: str, *path: str | int) -> Iterator[Fault]:
        if name not in self.variables:
            yield Fault(path, f'nothing has set "{name}" by this step{suggestion(name, self.variables, or_list=True)}')

    def place(self, written: str, *path: str | int) -> Iterator[Fault]:
        """A variable, a spot of `here`, or `variable.spot`."""
        name, dot, spot = written.partition(".")
        if dot:
            yield from self.variable(name, *path)
        if self.here and ((name == HERE and dot) or (not dot and name not in self.variables)):
            known = [*spots_of(self.here), *(["door"] if self.here.door else [])]
            if (spot or name) not in known:
                advice = suggestion(spot or name, [*known, *self.variables], or_list=True)
                yield Fault(path, f'"{spot or name}" is neither a variable nor a spot of {self.here.name}{advice}')

    def steps(self, steps: Iterable[Verb | Condition], *path: str | int) -> Iterator[Fault]:
        for index, step in enumerate(steps):
            self.used.add(step.key)
            if next(self.met) >= MOST_STEPS:
                message = f"there may be {MOST_STEPS:,} steps at most, counting those of a plan each time it is run"
                yield Fault((*path, index), message, past_limit=True)
                return
            for fault in step.check(self):
                yield replace(fault, path=(*path, index, step.key, *fault.path))


class Verb(Word):
    """One step. A new verb is a subclass with a `key` and a `run`."""

    called: ClassVar[str] = "verb"

    def run(self, act: Act) -> Outcome:
        """Raises GiveUp to fail the plan. Whatever must last from one call to the next goes in `act.phase`."""
        raise NotImplementedError

    def check(self, scope: Scope) -> Iterator[Fault]:
        """Also adds to the scope the variables that it sets."""
        return iter(())


class Condition(Word):
    called: ClassVar[str] = "condition"

    def holds(self, act: Act) -> bool:
        raise NotImplementedError

    def check(self, scope: Scope) -> Iterator[Fault]:
        return iter(())


Steps = Annotated[tuple[Verb, ...], Field(max_length=100)]
Conditions = Annotated[tuple[Condition, ...], Field(max_length=20)]
"""All of them must hold."""


class Plan(Schema):
    """Steps that several offers or minds share, by the verb `run`."""

    short = "steps"

    uses: tuple[Name, ...] = ()
    """Variables that must be set before it is run, beside me, here and home."""
    steps: Steps

    def faults(self, content: Content) -> Iterator[Fault]:
        return Scope(content, {ME, HERE, HOME, *self.uses}).steps(self.steps, "steps")
