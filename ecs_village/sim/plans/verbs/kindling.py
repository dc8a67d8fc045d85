"""Setting things alight."""

from collections.abc import Iterator

from ecs_village.packs.schema import Fault
from ecs_village.sim.bodies import place_of
from ecs_village.sim.fire import FlammableBlock, ignite, is_too_wet
from ecs_village.sim.harvest import Harvestable
from ecs_village.sim.plans.claims import WHOLE, claimed
from ecs_village.sim.plans.finding import Query, sightings
from ecs_village.sim.plans.running import Act
from ecs_village.sim.plans.steps import Outcome, Scope, Verb
from ecs_village.sim.scenery import Scenery, bring_to_life, thing_in
from ecs_village.sim.things import Identity, Position, Thing


class Ignite(Verb, Query):
    """Sets fire to the nearest that fits, is `flammable` and is not spoken for. In the rain nothing catches."""

    key = "ignite"
    short = "tag"

    def run(self, act: Act) -> Outcome:
        world, area = act.world, act.world.get(act.actor, Position).area
        scenery = world.get(area, Scenery)
        for each in () if is_too_wet(world, area) else sightings(world, area, self, place_of(world, act[self.near])):
            if each.entity and (claimed(world, each.entity, WHOLE) or not world.find(each.entity, Harvestable)):
                continue
            thing = world.get(each.entity, Identity).thing if each.entity else thing_in(scenery, each.row)
            if world.content.get(Thing, thing).block(FlammableBlock):
                ignite(world, each.entity or bring_to_life(world, area, each.row))
                break
        return Outcome.DONE

    def check(self, scope: Scope) -> Iterator[Fault]:
        return scope.variable(self.near, "near")
