"""The missions of things carried: collecting and delivering."""

import math
from collections.abc import Iterator
from typing import Literal

from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import place_above
from ecs_village.sim.bodies import place_of
from ecs_village.sim.collecting import Collected, CollectibleBlock
from ecs_village.sim.exploring import Landmark
from ecs_village.sim.language import within
from ecs_village.sim.quests.givers import some_people
from ecs_village.sim.quests.quest import Quest, in_hand
from ecs_village.sim.quests.scattering import laid_out, open_place_near, put_out, scatter
from ecs_village.sim.quests.seeking import landmark_for
from ecs_village.sim.quests.templates import Counts, Distances, Gaps, Leg, Mission, luck, mission_of, roll
from ecs_village.sim.things import ModelId, Thing, ThingId, one_of
from ecs_village.sim.why.asking import name_of
from ecs_village.sim.world import Reason, World


class Collect(Mission):
    """They lie out from when it is offered, so they can be found before anyone has asked."""

    key, gaps = "collect", ("count", "thing", "one")

    things: tuple[ThingId, ...] = ()
    """One is drawn. Left out, anything with a `collectible` block."""
    not_tagged: tuple[str, ...] = ()
    """Collectibles with any of these tags are never asked for."""
    count: Counts = (3, 6)
    """The least and the most."""
    metres: Distances = (100, 400)
    """From the village's centre."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for index, thing in enumerate(self.things):
            if not content.get(Thing, thing).block(CollectibleBlock):
                yield Fault(("things", index), f'{thing} has no "collectible" block, so it cannot be picked up')

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        things = world.content.all(Thing)
        choices = [
            each
            for each in self.things or things
            if things[each].block(CollectibleBlock) and set(things[each].tags).isdisjoint(self.not_tagged)
        ]
        quest.places = scatter(world, quest, roll(world, self.count), self.metres) if choices else []
        if len(quest.places) < self.count[0]:
            return None
        quest.thing, quest.count = choices[luck(world).integers(len(choices))], len(quest.places)
        return {
            "count": str(quest.count),
            "thing": within(world.content, things[quest.thing].name),
            "one": one_of(world, quest.thing),
        }

    def tend(self, world: World, entity: Entity, quest: Quest) -> None:
        lying = [place_of(world, each) for each in laid_out(world, entity)]
        just_drawn = quest.offered_at == world.tick and not (quest.heard or quest.player or lying)
        for index, place in enumerate(quest.places):
            if place not in lying and quest.thing:
                quest.places[index] = place if just_drawn else open_place_near(world, quest, place)
                put_out(world, entity, quest.thing, quest.places[index], luck(world).uniform(-math.pi, math.pi))

    def note(self, world: World, entity: Entity, quest: Quest, collected: Collected) -> None:
        quest.places.remove((collected.at.x, collected.at.z))
        quest.done += 1

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        here = place_above(world, player)
        nearest, *others = sorted(quest.places, key=lambda place: math.dist(place, here))
        target = next((each for each in laid_out(world, entity) if place_of(world, each) == nearest), None)
        line = Reason("quest_collect", {"thing": quest.thing or "", "done": quest.done, "all": quest.count})
        return Leg(line, nearest, tuple(others), target=target)


class DeliverParcel(Mission):
    """It is handed in at the other end."""

    key, gaps = "deliver", ("to",)

    to: Literal["villager", "landmark"] = "villager"
    """Who or what is at the other end."""
    metres: Distances = (100, 600)
    """How far off a landmark may be. Of the villagers, one far from the giver is chosen."""
    model: ModelId | None = None
    """The parcel, as the offer shows it and the rider carries it."""

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        start = place_of(world, quest.giver)
        if self.to == "landmark":
            quest.target = landmark_for(world, quest, self.metres, new=False)
            quest.name = world.get(quest.target, Landmark).name if quest.target else ""
        elif people := some_people(world, quest.village, [quest.giver]):
            quest.target = max(people, key=lambda who: math.dist(start, place_of(world, who)))
            quest.name = name_of(world, quest.target)
        quest.done = quest.count
        return {"to": quest.name} if quest.target else None


def parcel_of(world: World, player: Entity) -> str | None:
    """The model of what they are delivering."""
    missions = (mission_of(world, quest) for _, quest in in_hand(world, player))
    return next((each.model for each in missions if isinstance(each, DeliverParcel) and each.model), None)
