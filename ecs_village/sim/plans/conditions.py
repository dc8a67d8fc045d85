"""The general conditions, for `if`, for offers and for minds."""

from collections.abc import Iterator

from pydantic import Field

from ecs_village.packs.schema import Fault, Share, TimeOfDay
from ecs_village.sim.bodies import place_of
from ecs_village.sim.daylight import hour, is_between
from ecs_village.sim.goods import Goods, contents
from ecs_village.sim.plans.finding import Query, sightings
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import HERE, ME, Condition, Conditions, Name, Scope
from ecs_village.sim.states import is_in_state
from ecs_village.sim.things import Position
from ecs_village.sim.weather import Spell, WeatherId


def all_hold(conditions: tuple[Condition, ...], act: Act) -> bool:
    return all(condition.holds(act) for condition in conditions)


class Chance(Condition):
    """Holds by chance, rolled each time that it is asked."""

    key, short = "chance", "odds"

    odds: Share
    """How likely it is to hold."""

    def holds(self, act: Act) -> bool:
        return bool(act.world.random["plans"].random() < self.odds)


class Hours(Condition):
    """The clock is between two times."""

    key, short = "hours", "between"

    between: tuple[TimeOfDay, TimeOfDay]
    """From and until."""

    def holds(self, act: Act) -> bool:
        return is_between(hour(act.world), self.between)


class WeatherIs(Condition):
    """The weather is one of these."""

    key, short = "weather", "any_of"

    any_of: tuple[WeatherId, ...]

    def holds(self, act: Act) -> bool:
        spell = act.world.find(act.world.get(act.actor, Position).area, Spell)
        return spell is not None and spell.weather in self.any_of


class Exists(Condition):
    """A variable is set, and its thing is still there."""

    key, short = "exists", "who"

    who: Name

    def holds(self, act: Act) -> bool:
        return act.find(self.who) is not None

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)


class InState(Condition):
    """A thing is in one of these `states`."""

    key, short = "state", "any_of"

    any_of: tuple[Name, ...]
    """The names of the states."""
    who: Name = HERE
    """The variable that holds the thing."""

    def holds(self, act: Act) -> bool:
        return is_in_state(act.world, act.find(self.who) or 0, self.any_of)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who, "who")


class Has(Condition):
    """Someone or something holds at least these goods."""

    key = "has"

    goods: Goods
    who: Name = ME
    """The variable that holds them."""

    def holds(self, act: Act) -> bool:
        held = contents(act.world, act.find(self.who) or 0)
        return all(held.get(good, 0) >= count for good, count in self.goods.items())

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who, "who")


class Near(Condition, Query):
    """Something that fits is close by, claimed or not."""

    key = "near"
    short = "tag"

    name: Name | None = Field(None, alias="as")
    """A variable to set to the nearest such creature or building."""

    def holds(self, act: Act) -> bool:
        world, origin = act.world, act.find(self.near)
        if origin is None:
            return False
        for each in sightings(world, world.get(origin, Position).area, self, place_of(world, origin)):
            if each.entity != act.actor and (each.entity or not self.name):
                if self.name:
                    act[self.name] = each.entity
                return True
        return False

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.near, "near")
        scope.variables.update([self.name] if self.name else ())


class Not(Condition):
    """These conditions do not all hold."""

    key, short = "not", "all_of"

    all_of: Conditions

    def holds(self, act: Act) -> bool:
        return not all_hold(self.all_of, act)

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.branch().steps(self.all_of, "all_of")
