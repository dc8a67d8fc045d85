"""How a mind is written, and the checks that it must pass at load."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Prose, Schema, Seconds, Share
from ecs_village.sim.fighting.danger import Difficulty
from ecs_village.sim.plans.steps import HERE, HOME, ME, Conditions, Name, Path, Scope, Steps
from ecs_village.sim.things import Thing


class Rule(Schema):
    """What to do, or which state to change to, when its conditions hold."""

    when: Conditions = ()
    """All of these must hold."""
    chance: Share = 1.0
    """Rolled at each thought in which the conditions hold."""
    roll: Name | None = None
    """A name for that roll, by which a difficulty changes its odds."""
    once: bool = False
    """It is followed only once in the creature's life."""
    to: Name | None = None
    """The state to change to."""
    do: Steps = ()
    """Breaks off whatever it was doing. It takes the place of the new state's own `do`."""


Rules = Annotated[tuple[Rule, ...], Field(max_length=50)]
"""The first that applies is followed. One with neither `to` nor `do` means carrying on."""


class Mood(Schema):
    """One of a mind's states."""

    doing: Annotated[str, Field(max_length=80), Prose()] = ""
    """Follows "is", as in "grazing"."""
    every: Annotated[Seconds, Field(ge=0.03)] = 1.0
    """How often it thinks. It also does so when its steps end, and when it or one of its herd is hurt."""
    do: Steps = ()
    """On changing to this state."""
    rules: Rules = ()
    """Tried in order."""
    chart: Annotated[dict[Name, Rule], Field(max_length=50)] = Field(default_factory=dict)
    """More rules, tried in order after those. They have names, so that `extends` can change or unset any one."""


class Mind(Schema):
    """How a creature thinks: states, each with rules for what to do and when to change."""

    remembers: tuple[Name, ...] = ()
    """Variables that last from one thought to the next. `home` is its herd."""
    watched_within: Annotated[float, Field(gt=0, le=10_000)] = 60.0
    """Further than this from every player it thinks less and less often, unless someone is after it."""
    always: Rules = ()
    """Tried before a state's own rules, except those that lead to the state that it is already in."""
    states: Annotated[dict[Name, Mood], Field(min_length=1, max_length=50)]
    """It begins in the first."""

    def faults(self, content: Content) -> Iterator[Fault]:
        return self.faults_for(content, None)

    def faults_for(self, content: Content, thing: Thing | None) -> Iterator[Fault]:
        scope = Scope(content, {ME, HERE, HOME, *self.remembers}, thing)
        yield from self._check(scope, enumerate(self.always), ("always",))
        for name, mood in self.states.items():
            yield from scope.branch().steps(mood.do, "states", name, "do")
            yield from self._check(scope, enumerate(mood.rules), ("states", name, "rules"))
            yield from self._check(scope, mood.chart.items(), ("states", name, "chart"))

    def rules_in(self, state: str) -> Iterator[tuple[Path, Rule]]:
        """In the order that they are tried, each with where it is written."""
        yield from ((("always", index), rule) for index, rule in enumerate(self.always) if rule.to != state)
        yield from ((("states", state, "rules", index), rule) for index, rule in enumerate(self.states[state].rules))
        yield from ((("states", state, "chart", name), rule) for name, rule in self.states[state].chart.items())

    def rolls(self) -> set[str]:
        rules = (rule for mood in self.states.values() for rule in (*mood.rules, *mood.chart.values()))
        return {rule.roll for rule in (*self.always, *rules) if rule.roll}

    def _check(self, scope: Scope, rules: Iterable[tuple[str | int, Rule]], path: Path) -> Iterator[Fault]:
        for index, rule in rules:
            known = scope.branch()
            yield from known.steps(rule.when, *path, index, "when")
            yield from known.steps(rule.do, *path, index, "do")
            if rule.to and rule.to not in self.states:
                advice = suggestion(rule.to, self.states, or_list=True)
                yield Fault((*path, index, "to"), f'there is no state "{rule.to}"{advice}')


def odds_faults(content: Content, difficulty: Difficulty) -> Iterator[Fault]:
    rolls = sorted({roll for mind in content.all(Mind).values() for roll in mind.rolls()})
    for roll in difficulty.odds:
        if roll not in rolls:
            yield Fault(("odds", roll), f'no mind has a roll "{roll}"{suggestion(roll, rolls, or_list=bool(rolls))}')
