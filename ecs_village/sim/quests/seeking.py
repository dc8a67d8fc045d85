"""The missions of going to find something: scouting and catching."""

import math
from collections.abc import Iterator
from typing import Annotated

from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Prose
from ecs_village.sim.areas import place_above
from ecs_village.sim.bodies import place_of
from ecs_village.sim.exploring import Landmark, is_found, landmarks
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.mounts.mount import MountBlock, free_mounts, is_mounted
from ecs_village.sim.quests.quest import Quest, area_of_quest
from ecs_village.sim.quests.scattering import scatter
from ecs_village.sim.quests.templates import Distances, Gaps, Leg, Mission, luck
from ecs_village.sim.riding.rider import players
from ecs_village.sim.riding.saddle import Mounted
from ecs_village.sim.things import Identity, Position, Thing, ThingId, one_of, outline_of
from ecs_village.sim.world import Reason, World

_ARRIVED_M = 10.0
_CHOICES = 3


def riders_for(world: World, quest: Quest) -> list[Entity]:
    """Whose deeds count towards it: anyone's, while it is on offer."""
    riders = [quest.player] if quest.player else players(world)
    return [each for each in riders if world.get(each, Position).area == area_of_quest(world, quest)]


def landmark_for(world: World, quest: Quest, metres: tuple[float, float], *, new: bool) -> Entity:
    """One of the nearest few that no other quest is about, or 0."""
    home, taken = place_of(world, quest.village), {other.target for _, other in world.each(Quest)}
    near = sorted(
        (away, each)
        for each, _ in landmarks(world)
        if each not in taken
        and world.get(each, Position).area == area_of_quest(world, quest)
        and metres[0] <= (away := math.dist(home, place_of(world, each))) <= metres[1]
        and not (new and any(is_found(world, player, each) for player in players(world)))
    )[:_CHOICES]
    return near[luck(world).integers(len(near))][1] if near else 0


class Scout(Mission):
    """A landmark that nobody has found, or else a far place by a trail."""

    key, gaps = "scout", ("place",)

    metres: Distances = (200, 650)
    """How far off it is: the least and the most."""
    nowhere: tuple[Annotated[str, Prose()], ...] = ()
    """Names for a place that has no landmark. Left out, only landmarks are scouted."""

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        quest.target = landmark_for(world, quest, (0, self.metres[1]), new=True)
        if quest.target:
            quest.name, quest.places = world.get(quest.target, Landmark).name, [place_of(world, quest.target)]
        elif self.nowhere:
            quest.name = self.nowhere[luck(world).integers(len(self.nowhere))]
            quest.places = scatter(world, quest, 1, self.metres)
        return {"place": quest.name} if quest.places else None

    def tend(self, world: World, entity: Entity, quest: Quest) -> None:
        for player in riders_for(world, quest):
            here, marked = place_of(world, player), world.has(quest.target, Landmark)
            away = outline_of(world, quest.target).distance(*here) if marked else math.dist(here, quest.places[0])
            if away <= _ARRIVED_M or (marked and is_found(world, player, quest.target)):
                quest.done = quest.count

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        return Leg(Reason("quest_scout", {"place": quest.name}), quest.places[0], target=quest.target or None)


class CatchMount(Mission):
    """The giver names the nearest, and any that is wanted will do."""

    key, gaps = "catch", ("one",)

    things: tuple[ThingId, ...] = ()
    """Only these will do. Left out, any mount."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for index, thing in enumerate(self.things):
            if not content.get(Thing, thing).block(MountBlock):
                yield Fault(("things", index), f'{thing} has no "mount" block, so it cannot be caught')

    def _wanted(self, world: World, mounts: list[Entity]) -> list[Entity]:
        return [each for each in mounts if not self.things or world.get(each, Identity).thing in self.things]

    def _rides_one(self, world: World, riders: list[Entity]) -> bool:
        return bool(self._wanted(world, [world.get(each, Mounted).mount for each in riders if is_mounted(world, each)]))

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        free = self._wanted(world, free_mounts(world, area_of_quest(world, quest), place_of(world, quest.village)))
        if not free or self._rides_one(world, players(world)):
            return None
        quest.thing = world.get(free[0], Identity).thing
        return {"one": one_of(world, quest.thing)}

    def tend(self, world: World, entity: Entity, quest: Quest) -> None:
        if self._rides_one(world, riders_for(world, quest)):
            quest.done = quest.count

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        for mount in self._wanted(world, free_mounts(world, area_of_quest(world, quest), place_above(world, player)))[
            :1
        ]:
            line = Reason("quest_catch", {"thing": world.get(mount, Identity).thing})
            return Leg(line, place_of(world, mount), target=mount, command=Catch(player, mount))
        return Leg(Reason("quest_catch_none"))
