"""The vocabulary in which ranks and lessons say what they ask for."""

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
from ecs_village.sim.buildings.catalogue import buildable_block
from ecs_village.sim.construction import ConstructionStage, HelpBuild, is_being_built
from ecs_village.sim.economy.market import Market, people_of
from ecs_village.sim.economy.orders import SetTarget
from ecs_village.sim.economy.survey import target_of
from ecs_village.sim.exploring import is_found, landmarks
from ecs_village.sim.goods import GoodId
from ecs_village.sim.harvest import nearest_source
from ecs_village.sim.life.mood import mean_happiness
from ecs_village.sim.life.newcomers import newcomer_outlook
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
from ecs_village.sim.things import Thing, ThingId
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


class People(Requirement):
    """Villagers, in all villages together."""

    key = "people"

    def have(self, world: World) -> int:
        return world.count(Villager)

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        village, people = advice.main_village(world), self.have(world)
        outlook = newcomer_outlook(world, village) if village else None
        if outlook and outlook.text == "too_little_food":
            return advice.building(world, player, advice.food_to_build(world, people))
        if outlook and outlook.text == "too_unhappy":
            return advice.building(world, player, advice.cheer_to_build(world))
        roomy = advice.beds_in(world, advice.placed(world)) >= people + min(more, 2)
        return Lead(waiting=True) if roomy else advice.building(world, player, advice.home_to_build(world))


class Beds(Requirement):
    """Beds in finished homes."""

    key = "beds"

    def have(self, world: World) -> int:
        return advice.beds_in(world, advice.finished(world))

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        coming = advice.beds_in(world, advice.placed(world)) - self.have(world)
        return advice.building(world, player, advice.home_to_build(world) if coming < more else None)


class Built(Requirement):
    """Finished buildings of a kind."""

    key, short = "built", "thing"

    thing: ThingId | None = None
    tag: str | None = None
    """In place of `thing`: any that have it."""
    begun: bool = False
    """Whether sites count."""
    name: Annotated[str, Field(max_length=30), Prose()] = ""
    """What comes before "2 of 5". Left out, the thing's name, or the tag, which no translation can reach."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if (self.thing is None) == (self.tag is None):
            yield Fault((), 'give either a "thing" or a "tag"')
        elif not any(self._fits(*pair) and buildable_block(content, pair[0]) for pair in content.all(Thing).items()):
            yield Fault(("thing" if self.thing else "tag",), "no such thing can be built")

    def _fits(self, thing_id: str, thing: Thing) -> bool:
        return thing_id == self.thing or self.tag in thing.tags

    def _among(self, world: World, *, with_sites: bool) -> int:
        counts = (advice.placed if with_sites else advice.finished)(world)
        return sum(count for each, count in counts.items() if self._fits(each, world.content.get(Thing, each)))

    def have(self, world: World) -> int:
        return self._among(world, with_sites=self.begun)

    def told(self, world: World, have: int, count: int) -> Reason:
        if self.name:
            return Reason("need_happened", {"have": have, "count": count, "name": self.name})
        text = "need_built" if self.thing else "need_built_tag"
        return Reason(text, {"have": have, "count": count, "thing": self.thing or (self.tag or "").capitalize()})

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        coming = self._among(world, with_sites=True) - self.have(world)
        return advice.building(world, player, advice.fewest(world, self._fits) if coming < more else None)


class Made(Requirement):
    """Ever, by anyone, harvesting included."""

    key, short = "made", "good"

    good: GoodId

    def have(self, world: World) -> int:
        return tallied(world, f"made {self.good}")

    def told(self, world: World, have: int, count: int) -> Reason:
        return Reason("need_made", {"have": have, "count": count, "good": self.good})

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        if source := nearest_source(world, player, self.good):
            return Lead(place=source[1])
        if not (village := advice.main_village(world)):
            return Lead(waiting=True)
        if workplaces := advice.workplaces_for(world, village, self.good):
            return advice.building(world, player, advice.first_unbegun(world, workplaces))
        market = world.get(village, Market)
        stock = market.stock.get(self.good, 0)
        # Villagers make only what is wanted, so a good that nobody uses up has to be asked for.
        if target_of(world, market, self.good) <= stock and self.good not in market.orders:
            order = SetTarget(player, village, self.good, stock + more)
            return Lead(Reason("lead_target", {"good": self.good}), command=order, action="village")
        return Lead(waiting=True)


class Happiness(Requirement):
    """The average in the largest village, in percent."""

    key = "happiness"

    count: Annotated[int, Field(ge=1, le=100)] = 50

    def have(self, world: World) -> int:
        village = advice.main_village(world)
        return round(100 * mean_happiness(world, village)) if village and people_of(world, village) else 0

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        return advice.building(world, player, advice.cheer_to_build(world))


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
