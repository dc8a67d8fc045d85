"""Hearing, taking, tracking, dropping and handing in a quest."""

from dataclasses import dataclass, replace

from ecs_village.core.world import Entity
from ecs_village.sim.daylight import clock, days
from ecs_village.sim.quests.givers import TALK_M, metres_to
from ecs_village.sim.quests.offering import giver_name, offer, offer_sequel, receiver_of, tend, withdraw
from ecs_village.sim.quests.quest import (
    Deed,
    Quest,
    QuestAbandoned,
    QuestAccepted,
    QuestCompleted,
    in_hand,
    log_of,
    on_offer,
)
from ecs_village.sim.quests.rewards import give
from ecs_village.sim.quests.templates import mission_of
from ecs_village.sim.things import Position
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Command, Reason, World, command

MOST_IN_HAND = 5
_DEEDS_KEPT = 60


@dataclass(frozen=True, slots=True)
class _AboutOffer(Command):
    quest: Entity

    def check(self, world: World) -> Reason | None:
        quest = world.find(self.quest, Quest)
        if quest is None or quest.player:
            return Reason("quest_gone")
        near = quest.heard or metres_to(world, self.player, quest.giver) <= TALK_M
        return None if near else Reason("quest_too_far", {"name": giver_name(world, quest)})


@dataclass(frozen=True, slots=True)
class _AboutOwn(Command):
    quest: Entity

    def check(self, world: World) -> Reason | None:
        quest = world.find(self.quest, Quest)
        return None if quest and quest.player == self.player else Reason("quest_gone")


@command
@dataclass(frozen=True, slots=True)
class HearQuest(_AboutOffer):
    """So that the giver can walk on, and the rider roll on, while the offer is read."""

    def apply(self, world: World) -> None:
        quest = world.get(self.quest, Quest)
        quest.heard, quest.offered_at = True, world.tick


@command
@dataclass(frozen=True, slots=True)
class AcceptQuest(_AboutOffer):
    def check(self, world: World) -> Reason | None:
        if len(in_hand(world, self.player)) >= MOST_IN_HAND:
            return Reason("quest_hands_full", {"count": MOST_IN_HAND})
        return _AboutOffer.check(self, world)

    def apply(self, world: World) -> None:
        quest = world.get(self.quest, Quest)
        quest.player, log_of(world, self.player).tracked = self.player, self.quest
        world.emit(QuestAccepted(self.player, self.quest, quest.title))
        tend(world, self.quest)


@command
@dataclass(frozen=True, slots=True)
class DeclineQuest(_AboutOffer):
    """The village soon thinks of something else."""

    def apply(self, world: World) -> None:
        withdraw(world, self.quest)


@command
@dataclass(frozen=True, slots=True)
class TrackQuest(_AboutOwn):
    def apply(self, world: World) -> None:
        log_of(world, self.player).tracked = self.quest


@command
@dataclass(frozen=True, slots=True)
class AbandonQuest(_AboutOwn):
    def apply(self, world: World) -> None:
        world.emit(QuestAbandoned(self.player, world.get(self.quest, Quest).title))
        withdraw(world, self.quest)


@command
@dataclass(frozen=True, slots=True)
class HandIn(_AboutOwn):
    def check(self, world: World) -> Reason | None:
        if reason := _AboutOwn.check(self, world):
            return reason
        quest = world.get(self.quest, Quest)
        if not mission_of(world, quest).is_done(world, quest):
            return Reason("quest_unfinished")
        return None if metres_to(world, self.player, receiver_of(world, quest)) <= TALK_M else Reason("too_far")

    def apply(self, world: World) -> None:
        quest, log = world.get(self.quest, Quest), log_of(world, self.player)
        receiver = receiver_of(world, quest)
        mission_of(world, quest).settle(world, self.player, quest)
        if quest.prize:
            give(world, self.player, quest.prize)
        villager = world.find(receiver, Villager)
        thanker = villager.name if villager else giver_name(world, quest)
        deed = Deed(quest.title, thanker, quest.thanks, quest.prize, clock(days(world))[0])
        log.completed, log.deeds = log.completed + 1, [*log.deeds, deed][-_DEEDS_KEPT:]
        log.finished[quest.template] = log.finished.get(quest.template, 0) + 1
        withdraw(world, self.quest)
        following = _next_offer(world, quest, receiver if villager else quest.giver)
        world.emit(QuestCompleted(self.player, deed, replace(world.get(self.player, Position)), following))


def _next_offer(world: World, done: Quest, giver: Entity) -> Entity | None:
    """A line goes on. Otherwise one that the player has heard and left comes up again, so that offers never pile up."""
    village = done.village
    waiting = (
        each for each, quest in on_offer(world) if quest.village == village and (quest.heard or quest.giver == giver)
    )
    following = offer_sequel(world, done, giver) or next(waiting, None) or offer(world, village, giver)
    if following:
        quest = world.get(following, Quest)
        quest.heard, quest.offered_at = True, world.tick
    return following
