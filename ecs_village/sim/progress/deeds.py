"""Requirements that are met by what players do."""

import math
from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Prose
from ecs_village.sim.areas import area_of, is_underground, place_above, valley_of
from ecs_village.sim.bodies import place_of
from ecs_village.sim.construction import ConstructionStage, HelpBuild, is_being_built
from ecs_village.sim.exploring import is_found, landmarks
from ecs_village.sim.mounts.catching import Catch
from ecs_village.sim.mounts.mount import free_mounts, is_mounted
from ecs_village.sim.progress import advice
from ecs_village.sim.progress.tally import event_labels, tallied
from ecs_village.sim.quests.commands import AcceptQuest
from ecs_village.sim.quests.givers import meeting_place
from ecs_village.sim.quests.guiding import callers
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.ranking import Lead, Requirement
from ecs_village.sim.riding.rider import Rider, players
from ecs_village.sim.villagers import Villager
from ecs_village.sim.work import Working
from ecs_village.sim.world import Reason, World


def nearest(world: World, player: Entity, entities: Iterable[Entity]) -> Entity | None:
    here, valley = place_above(world, player), valley_of(world, player)
    entities = (each for each in entities if area_of(world, each) == valley)
    return min(entities, key=lambda each: math.dist(here, place_of(world, each)), default=None)


def _towards(world: World, player: Entity, entities: Iterable[Entity]) -> Lead:
    target = nearest(world, player, entities)
    return Lead(place=place_of(world, target), target=target) if target else Lead(waiting=True)


class Ridden(Requirement):
    """Metres ridden."""

    key = "ridden_m"

    def have(self, world: World) -> int:
        return int(sum(rider.distance_m for _, rider in world.each(Rider)))

    def told(self, world: World, have: int, count: int) -> Reason:
        return Reason("need_ridden", {"have": f"{have // 100 / 10:g}", "count": f"{count / 1000:g}"})


class Counted(Requirement):
    """Counts events by their label."""

    label: ClassVar[str]

    @property
    def counts(self) -> str:
        return self.label

    def have(self, world: World) -> int:
        return tallied(world, self.counts)


class Wishes(Counted):
    """Wishes granted."""

    key, label = "wishes", "wish_granted"

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        village = advice.main_village(world)
        thing = advice.first_unbegun(world, advice.workplaces_for_wishes(world, village)) if village else None
        return advice.building(world, player, thing)


class Quests(Counted):
    """Quests done."""

    key, label = "quests", "quest_completed"


class QuestsTaken(Counted):
    """Quests accepted."""

    key, label = "quests_taken", "quest_accepted"

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        for quest, giver in callers(world, player):
            if not world.get(quest, Quest).player:
                return Lead(place=meeting_place(world, giver), target=giver, command=AcceptQuest(player, quest))
        return Lead(waiting=True)


class Mounts(Counted):
    """Mounts caught."""

    key, label = "mounts", "mount_caught"

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        area, place = valley_of(world, player), place_above(world, player)
        for mount in () if is_mounted(world, player) else free_mounts(world, area, place):
            return Lead(place=place_of(world, mount), target=mount, command=Catch(player, mount))
        return Lead(waiting=True)


class Landmarks(Counted):
    """Landmarks found, or all that the valley has if that is fewer."""

    key, label = "landmarks", "landmark_found"

    def wanted(self, world: World) -> int:
        return min(self.count, len(landmarks(world)))

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        return _towards(world, player, (each for each, _ in landmarks(world) if not is_found(world, player, each)))


class Happened(Counted):
    """Times that an event has happened."""

    key, short = "happened", "event"

    event: str
    """Any that a cue could answer, such as `jumped`."""
    name: Annotated[str, Field(max_length=30), Prose()] = ""
    """What comes before "2 of 5", such as "Jumps made"."""

    @property
    def counts(self) -> str:
        return self.event.lower()

    def faults(self, content: Content) -> Iterator[Fault]:
        if self.counts not in (known := sorted(event_labels())):
            yield Fault(("event",), f'there is no event "{self.event}"{suggestion(self.counts, known)}')

    def told(self, world: World, have: int, count: int) -> Reason:
        return Reason("need_happened", {"have": have, "count": count, "name": self.name or self.counts})


class Riding(Requirement):
    """For `count` seconds in all."""

    key, short = "riding", "how"

    how: Literal["steering", "sprinting", "braking"]
    """What the rider must be doing."""

    def have(self, world: World) -> int:
        return tallied(world, f"riding {self.how}") // TICKS_PER_S


class Opened(Requirement):
    """A screen, by the name of the action that opens it. It counts only while lessons are being given."""

    key, short = "opened", "action"

    action: Annotated[str, Field(max_length=40)]
    """Its name in `controls/`."""

    def have(self, world: World) -> int:
        return tallied(world, f"opened {self.action}")


class Sites(Requirement):
    """Those that a player could help with now."""

    key = "sites"

    def have(self, world: World) -> int:
        return sum(is_being_built(world, each) for each, _ in world.each(ConstructionStage))


class Helping(Requirement):
    """Players who are helping to build now."""

    key = "helping"

    def have(self, world: World) -> int:
        working = (world.find(player, Working) for player in players(world))
        return sum(world.has(each.target, ConstructionStage) for each in working if each)

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        lead = _towards(
            world, player, (each for each, _ in world.each(ConstructionStage) if is_being_built(world, each))
        )
        return lead._replace(command=HelpBuild(player, lead.target)) if lead.target else lead


class OnFoot(Requirement):
    """Players who are not on a mount now."""

    key = "on_foot"

    def have(self, world: World) -> int:
        return sum(not is_mounted(world, player) for player in players(world))


class Meeting(Requirement):
    """Villagers who are beside a player now."""

    key = "meeting"
    beside_m: ClassVar[float] = 5.0

    def have(self, world: World) -> int:
        places = [place_of(world, player) for player in players(world) if not is_underground(world, player)]
        people = (place_of(world, each) for each, _ in world.each(Villager))
        return sum(any(math.dist(person, place) <= self.beside_m for place in places) for person in people)

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        return _towards(world, player, (each for each, _ in world.each(Villager)))
