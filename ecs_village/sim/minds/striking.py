"""Striking a creature, its fall, and what is taken from it."""

import math
from collections.abc import Iterator

from ecs_village.core.geometry import heading_to
from ecs_village.core.ticks import ticks
from ecs_village.packs.schema import Fault, Positive
from ecs_village.sim import goods
from ecs_village.sim.bodies import place_of
from ecs_village.sim.clips import Clip, ClipId, hits
from ecs_village.sim.health import Fallen, HealthBlock, Hurt, damage
from ecs_village.sim.minds.herds import herd_of
from ecs_village.sim.minds.thinking import Thinking, startle
from ecs_village.sim.navigation.travel import stand_still
from ecs_village.sim.plans.going import face
from ecs_village.sim.plans.removing import remove_thing
from ecs_village.sim.plans.running import Act, end_plan
from ecs_village.sim.plans.steps import Name, Outcome, Scope, Verb
from ecs_village.sim.posing import Pose, strike_pose
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Length, ModelId, block_of, definition
from ecs_village.sim.world import System, World

_BARE_S = 1.0
"""How long a carcass lies once everything has been taken."""


class Strike(Verb):
    """Plays a clip at someone. The blow lands at the clip's hit event, if they are in reach then."""

    key, short = "strike", "who"

    who: Name
    """The variable that holds the target."""
    clip: ClipId
    tool: ModelId | None = None
    """What is held meanwhile."""
    damage: Positive = 1.0
    """The health that it takes."""
    reach: Length = 1.5
    """From the striker's middle to the target's edge."""

    def run(self, act: Act) -> Outcome:
        world, clip, target = act.world, act.world.content.get(Clip, self.clip), act.find(self.who)
        act.phase += 1
        if act.phase == 1:
            face(world, act.actor, heading_to(place_of(world, act.actor), place_of(world, act[self.who])))
            act.show(self.clip, self.tool)
            return act.wait(clip.length * hits(clip)[0])
        if act.phase == 2:
            gap = math.dist(place_of(world, act.actor), place_of(world, target)) if target else math.inf
            if target and gap - definition(world, target).radius <= self.reach:
                damage(world, target, self.damage, act.actor)
            return act.wait(clip.length * (1 - hits(clip)[0]))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        yield from scope.variable(self.who, "who")
        if (clip := scope.content.all(Clip).get(self.clip)) and not hits(clip):
            yield Fault(("clip",), f'"{self.clip}" has no event with "hit", so the blow would never land')


class Butcher(Verb):
    """Takes all of one good from what has fallen, if any is left. Several who repeat it share the load."""

    key, short = "butcher", "who"

    who: Name

    def run(self, act: Act) -> Outcome:
        world, carcass = act.world, act.find(self.who) or 0
        if (fallen := world.find(carcass, Fallen)) and fallen.left:
            good = min(fallen.left)
            goods.make(world, act.actor, {good: fallen.left.pop(good)})
            if not fallen.left:
                world.wake(carcass, Fallen, world.tick + ticks(_BARE_S))
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.who)


class HealthSystem(System):
    def process(self, world: World) -> None:
        for hurt in world.happened(Hurt):
            for each in herd_of(world, hurt.entity):
                startle(world, each)
        for entity, fallen in world.due(Fallen):
            if fallen.down and world.has(entity, Rider):
                continue
            if fallen.down:
                remove_thing(world, entity)
                continue
            fallen.down, block = True, block_of(world, entity, HealthBlock)
            world.remove(entity, Thinking)
            end_plan(world, entity)
            stand_still(world, entity)
            strike_pose(world, entity, Pose(block.falls, since=world.tick))
            world.wake(entity, Fallen, world.tick + ticks(block.lies_for))
