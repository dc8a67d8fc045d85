"""Verbs that move the actor."""

import math
from collections.abc import Iterator

from ecs_village.core.geometry import Point, heading_to
from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import place_of
from ecs_village.sim.navigation.travel import can_reach
from ecs_village.sim.plans.going import face, go, go_to_place, is_setting_out, setting_out_from
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import HERE, ME, Name, Outcome, Scope, Verb
from ecs_village.sim.things import Length, Position


class WalkTo(Verb):
    """Walks to a thing, or to one of its spots."""

    key, short = "walk_to", "to"

    to: Name
    """A variable, a spot of `here`, or `variable.spot`."""
    hurry: bool = False
    """Runs there."""

    def run(self, act: Act) -> Outcome:
        name, dot, spot = self.to.partition(".")
        if not dot and name not in act.running.variables:
            name, spot = HERE, name
        return Outcome.DONE if go(act, act[name], spot, hurry=self.hurry) else Outcome.WAIT

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.place(self.to)


class TurnTo(Verb):
    """Faces someone or something."""

    key, short = "turn_to", "to"

    to: Name
    """The variable that holds them."""

    def run(self, act: Act) -> Outcome:
        world = act.world
        face(world, act.actor, heading_to(place_of(world, act.actor), place_of(world, act[self.to])))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.to)


class Wander(Verb):
    """Walks to a random place, or stays put if a few tries find none."""

    key, short = "wander", "within"

    within: Length = 12.0
    """Metres."""
    near: Name = ME
    """The variable from which that is measured."""
    hurry: bool = False
    """Runs there."""

    def run(self, act: Act) -> Outcome:
        goal = self._pick(act) if is_setting_out(act) else None
        return Outcome.DONE if go_to_place(act, goal, hurry=self.hurry) else Outcome.WAIT

    def _pick(self, act: Act) -> Point | None:
        world, random = act.world, act.world.random["plans"]
        area, start = world.get(act.actor, Position).area, setting_out_from(world, act.actor)
        x, z = place_of(world, act.find(self.near) or act.actor)
        for _ in range(5):
            angle, metres = random.random() * math.tau, self.within * math.sqrt(random.random())
            goal = x + metres * math.sin(angle), z + metres * math.cos(angle)
            if can_reach(world, area, start, goal):
                return goal
        return None

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.near, "near")
