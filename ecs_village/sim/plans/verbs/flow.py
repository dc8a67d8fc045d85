"""Verbs that choose what comes next."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ecs_village.packs.schema import Fault, Ref, Share
from ecs_village.sim.bodies import place_of
from ecs_village.sim.plans.conditions import all_hold
from ecs_village.sim.plans.finding import Query, look_for, take_sighting
from ecs_village.sim.plans.running import Act, GiveUp
from ecs_village.sim.plans.steps import Conditions, Name, Outcome, Plan, Scope, Steps, Verb
from ecs_village.sim.world import Reason


class _Fork(Verb):
    then: Steps = ()
    """The steps for when it turns out so."""
    otherwise: Steps = Field((), alias="else")
    """The steps for when it does not."""

    def run(self, act: Act) -> Outcome:
        if act.phase:
            return Outcome.DONE
        act.phase = 1
        return act.call("then" if self._holds(act) else "otherwise")

    def _holds(self, act: Act) -> bool:
        raise NotImplementedError

    def _branches(self, scope: Scope, holding: Scope) -> Iterator[Fault]:
        failing = scope.branch()
        yield from holding.steps(self.then, "then")
        yield from failing.steps(self.otherwise, "else")
        scope.variables.update(holding.variables & failing.variables)


class Chance(_Fork):
    """Runs `then` by chance, or else `else`."""

    key = "chance"

    odds: Share = 0.5
    """How likely `then` is."""

    def _holds(self, act: Act) -> bool:
        return bool(act.world.random["plans"].random() < self.odds)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return self._branches(scope, scope.branch())


class If(_Fork):
    """Runs `then` if its conditions hold, or else `else`."""

    key = "if"

    when: Conditions
    """All of these must hold."""

    def _holds(self, act: Act) -> bool:
        return all_hold(self.when, act)

    def check(self, scope: Scope) -> Iterator[Fault]:
        holding = scope.branch()
        yield from holding.steps(self.when, "when")
        yield from self._branches(scope, holding)


class Find(_Fork, Query):
    """Claims the nearest that fits and sets a variable. If there is none it runs `else`, or fails without one."""

    key = "find"
    short = "tag"

    name: Name = Field("it", alias="as")
    """The variable to set."""

    def _holds(self, act: Act) -> bool:
        found = look_for(act.world, act.actor, self, place_of(act.world, act[self.near]))
        if not isinstance(found, Reason):
            act[self.name] = take_sighting(act, self, found)
        elif "otherwise" not in self.model_fields_set:
            raise GiveUp(found)
        return not isinstance(found, Reason)

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.near, "near")
        holding = scope.branch() if "otherwise" in self.model_fields_set else scope
        holding.variables.add(self.name)
        yield from self._branches(scope, holding)


class Repeat(Verb):
    """Runs its steps several times."""

    key = "repeat"

    times: Annotated[int, Field(ge=1, le=1000)]
    """The most that they are run."""
    until: Conditions = ()
    """Ends it early."""
    steps: Steps

    def run(self, act: Act) -> Outcome:
        if act.phase == self.times or (self.until and all_hold(self.until, act)):
            return Outcome.DONE
        act.phase += 1
        return act.call("steps")

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.branch().steps(self.until, "until")
        yield from (scope.branch() if self.until else scope).steps(self.steps, "steps")


class Run(Verb):
    """Runs a plan from `plans/`, which shares the variables."""

    key, short = "run", "plan"

    plan: Annotated[str, Ref("plans")]

    def run(self, act: Act) -> Outcome:
        if act.phase:
            return Outcome.DONE
        act.phase = 1
        return act.call_at((Plan.__name__, self.plan, "steps"))

    def check(self, scope: Scope) -> Iterator[Fault]:
        if self.plan in scope.within:
            yield Fault((), f'"{self.plan}" runs itself, so it would never end; use repeat')
        elif len(scope.within) > 8:
            yield Fault((), "plans may run each other only 8 deep", past_limit=True)
        elif plan := scope.content.all(Plan).get(self.plan):
            for fault in replace(scope, within=(*scope.within, self.plan)).steps(plan.steps):
                yield replace(fault, path=(), message=f'in "{self.plan}": {fault.message}')
                return


class Fail(Verb):
    """Ends the plan as a failure."""

    key = "give_up"

    def run(self, act: Act) -> Outcome:
        raise GiveUp(Reason("gave_up"))
