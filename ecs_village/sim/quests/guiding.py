"""What quests would have a player do next, and who is near enough to talk to."""

from collections.abc import Iterator
from dataclasses import replace

from ecs_village.core.world import Entity
from ecs_village.sim.objectives import Objective, guides
from ecs_village.sim.quests.commands import AcceptQuest, HandIn
from ecs_village.sim.quests.givers import is_indoors, meeting_place, metres_to
from ecs_village.sim.quests.offering import giver_name, hand_in_line, receiver_of
from ecs_village.sim.quests.quest import Quest, area_of_quest, in_hand, on_offer
from ecs_village.sim.quests.templates import Leg, mission_of
from ecs_village.sim.things import Position
from ecs_village.sim.world import Reason, World


def next_leg(world: World, player: Entity, entity: Entity) -> Leg:
    quest = world.get(entity, Quest)
    mission, receiver = mission_of(world, quest), receiver_of(world, quest)
    if not mission.is_done(world, quest):
        return mission.leg(world, player, entity, quest)
    line = hand_in_line(world, quest)
    if not world.exists(receiver):  # until it is next tended
        return Leg(line)
    line = replace(line, text="quest_knock") if is_indoors(world, receiver) else line
    return Leg(line, meeting_place(world, receiver), target=receiver, command=HandIn(player, entity))


def callers(world: World, player: Entity) -> list[tuple[Entity, Entity]]:
    """Each quest that there is something to say about, and to whom: those to hand in, then offers, nearest first."""
    ready = [
        (entity, receiver_of(world, quest))
        for entity, quest in in_hand(world, player)
        if mission_of(world, quest).is_done(world, quest)
    ]
    area = world.get(player, Position).area
    offers = [(entity, quest.giver) for entity, quest in on_offer(world) if area_of_quest(world, quest) == area]
    offers.sort(key=lambda pair: metres_to(world, player, pair[1]))
    return [pair for pair in ready + offers if world.exists(pair[1])]


@guides
def _quests(world: World, player: Entity) -> Iterator[Objective]:
    held = in_hand(world, player)
    for entity, quest in held:
        leg, title = next_leg(world, player, entity), Reason("quest_title", {"title": quest.title})
        share = quest.done / quest.count if quest.count > 1 else None
        yield Objective(
            "quest",
            title,
            leg.line,
            share,
            leg.place,
            leg.others,
            leg.way,
            leg.target,
            leg.command,
            leg.action,
            leg.timed,
        )
    if not held and (offers := callers(world, player)):
        (entity, giver), *others = offers
        yield Objective(
            "quest",
            Reason("quest_offered"),
            Reason("quest_has_favour", {"name": giver_name(world, world.get(entity, Quest))}),
            place=meeting_place(world, giver),
            others=tuple(meeting_place(world, who) for _, who in others),
            target=giver,
            command=AcceptQuest(player, entity),
        )
