"""Offering: each village keeps a few quests on offer, and looks after those that are open."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.ticks import ticks
from ecs_village.core.world import Entity
from ecs_village.sim.areas import place_above
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.collecting import Collected
from ecs_village.sim.economy.market import Market
from ecs_village.sim.enemies.enemy import EnemyDefeated
from ecs_village.sim.goods import GoodsGained
from ecs_village.sim.language import contracted
from ecs_village.sim.quests import needs as _missions_of_need  # noqa: F401
from ecs_village.sim.quests import racing as _races  # noqa: F401
from ecs_village.sim.quests.fetching import Collect, DeliverParcel
from ecs_village.sim.quests.givers import is_staying, some_people
from ecs_village.sim.quests.greeting import greet
from ecs_village.sim.quests.hunting import call_off
from ecs_village.sim.quests.quest import Quest, QuestAdvanced, QuestLog, QuestOffered, QuestPassedOn, on_offer
from ecs_village.sim.quests.rewards import draw_prize
from ecs_village.sim.quests.scattering import WALLS_WITHIN_M, is_shut_off, laid_out, take_in
from ecs_village.sim.quests.templates import QuestTemplate, filled, luck, mission_of
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Appeared, Thing, on_spawn
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village, VillageBlock
from ecs_village.sim.why.asking import name_of
from ecs_village.sim.world import Reason, System, World

_TEND, _WHILE_EMPTY, _BETWEEN_OFFERS, _OFFER_LASTS = ticks(0.3), ticks(2), ticks(40), ticks(900)
_MOST_OFFERS, _PEOPLE_AN_OFFER = 3, 5


@component
@dataclass(slots=True)
class QuestBoard:
    """On a village's centre. Its timer brings the next offer."""

    last_mission: str = ""


@on_spawn
def _open_board(world: World, entity: Entity, thing: Thing) -> None:
    if thing.block(VillageBlock):
        world.add(entity, QuestBoard())
        world.wake(entity, QuestBoard, world.tick + _WHILE_EMPTY)


def _completed(world: World) -> int:
    return sum(log.completed for _, log in world.each(QuestLog))


def _due(world: World) -> dict[str, QuestTemplate]:
    done, finished = _completed(world), {name for _, log in world.each(QuestLog) for name in log.finished}
    begun = finished | {quest.template for _, quest in world.each(Quest)}
    return {
        name: each
        for name, each in world.content.all(QuestTemplate).items()
        if each.weight
        and each.after <= done
        and not (each.first and done)
        and not (each.once and name in begun)
        and (each.follows is None or each.follows in finished)
    }


def offer_sequel(world: World, done: Quest, giver: Entity) -> Entity | None:
    sequels = (name for name, each in _due(world).items() if each.follows == done.template)
    return next(filter(None, (offer(world, done.village, giver, name) for name in sequels)), None)


def _templates(world: World, village: Entity) -> list[str]:
    """In the order to try them: shuffled by weight, with missions that are open or were last offered at the back."""
    due = _due(world)
    stale = {
        world.get(village, QuestBoard).last_mission,
        *(mission_of(world, each).key for _, each in world.each(Quest)),
    }
    order = {
        name: (not each.first, each.mission.key in stale, luck(world).exponential() / each.weight)
        for name, each in due.items()
    }
    return sorted(due, key=order.__getitem__)


def _nearest_free(world: World, village: Entity) -> Entity | None:
    busy = {quest.giver for _, quest in world.each(Quest)}
    riders = [place_above(world, player) for player in players(world)]

    def inconvenience(who: Entity) -> tuple[bool, float]:
        return who in busy, min(math.dist(place, place_of(world, who)) for place in riders)

    return min(some_people(world, village), key=inconvenience, default=None)


def offer(world: World, village: Entity, giver: Entity | None = None, only: str | None = None) -> Entity | None:
    """A new quest, from any template or `only` one. Whoever has a wish asks about it, in place of `giver`."""
    giver = giver if giver and is_staying(world, giver) else _nearest_free(world, village)
    if giver is None:
        return None
    for name in [only] if only else _templates(world, village):
        template, quest = world.content.get(QuestTemplate, name), Quest(name, village, giver, world.tick)
        if (gaps := template.mission.draw(world, quest)) is not None:
            gaps |= {"giver": name_of(world, quest.giver), "village": world.get(village, Village).name}
            quest.title, quest.ask, quest.thanks = (
                contracted(world.content, filled(lines[luck(world).integers(len(lines))], gaps))
                for lines in ((template.title,), template.asks, template.thanks)
            )
            quest.prize = draw_prize(world, template)
            world.get(village, QuestBoard).last_mission = template.mission.key
            entity = world.create(quest)
            tend(world, entity)
            world.emit(QuestOffered(entity, quest.giver))
            return entity
    return None


def withdraw(world: World, entity: Entity) -> None:
    """Ends a quest, and clears away what it put out."""
    take_in(world, laid_out(world, entity))
    call_off(world, world.get(entity, Quest))
    world.delete(entity)


def receiver_of(world: World, quest: Quest) -> Entity:
    """To whom, or where, it is handed in."""
    return quest.target if isinstance(mission_of(world, quest), DeliverParcel) else quest.giver


def hand_in_line(world: World, quest: Quest) -> Reason:
    if isinstance(mission_of(world, quest), DeliverParcel):
        return Reason("quest_deliver", {"name": quest.name})
    return Reason("quest_return", {"name": giver_name(world, quest)})


def giver_name(world: World, quest: Quest) -> str:
    villager = world.find(quest.giver, Villager)
    return villager.name if villager else world.get(quest.village, Village).name


def tend(
    world: World,
    entity: Entity,
    collected: Sequence[Collected] = (),
    gained: Sequence[GoodsGained] = (),
    defeats: Sequence[EnemyDefeated] = (),
) -> None:
    quest = world.get(entity, Quest)
    mission, was_done = mission_of(world, quest), quest.done >= quest.count
    for each in collected:
        mission.note(world, entity, quest, each)
    for gain in gained:
        mission.note_gain(quest, gain)
    for defeated in defeats:
        mission.note_defeat(quest, defeated)
    mission.tend(world, entity, quest)
    if quest.player and not was_done and quest.done >= quest.count:
        world.emit(QuestAdvanced(quest.player, entity, hand_in_line(world, quest)))
    world.wake(entity, Quest, world.tick + _TEND)


def _has_left(world: World, who: Entity) -> bool:
    return not world.exists(who) or (world.has(who, Villager) and not is_staying(world, who))


def _pass_on(world: World, quest: Quest) -> None:
    """A neighbour takes the place of whoever has gone, or else the village's centre does."""
    receiver = receiver_of(world, quest)
    if _has_left(world, quest.giver):
        quest.giver = _nearest_free(world, quest.village) or quest.village
    if isinstance(mission_of(world, quest), DeliverParcel) and _has_left(world, quest.target):
        quest.target, quest.name = quest.giver, giver_name(world, quest)
    if quest.player and receiver != receiver_of(world, quest):
        world.emit(QuestPassedOn(quest.player, quest.title, receiver_of(world, quest)))


def _is_stale(world: World, quest: Quest) -> bool:
    """For an offer. One that someone has made a start on waits for them."""
    parcel = isinstance(mission_of(world, quest), DeliverParcel)
    if quest.done and not parcel:
        return False
    gone = _has_left(world, quest.giver) or _has_left(world, receiver_of(world, quest))
    return gone or (world.tick - quest.offered_at > _OFFER_LASTS and _completed(world) > 0)


def _restock(world: World, village: Entity) -> None:
    people = len(world.get(village, Market).people)
    if _completed(world):
        have = sum(quest.village == village for _, quest in on_offer(world))
        wanted = min(_MOST_OFFERS, 1 + people // _PEOPLE_AN_OFFER)
    else:
        have, wanted = world.count(Quest), 1
    if people and have < wanted:
        offer(world, village)
    world.wake(village, QuestBoard, world.tick + (_BETWEEN_OFFERS if people else _WHILE_EMPTY))


def _make_way(world: World, building: Entity) -> None:
    """What it has covered or shut in is taken up, and its quest puts it out again nearby."""
    site = place_of(world, building)
    for entity, quest in world.each(Quest):
        near = [each for each in laid_out(world, entity) if math.dist(site, place_of(world, each)) < WALLS_WITHIN_M]
        if lost := [each for each in near if is_shut_off(world, quest, place_of(world, each))]:
            take_in(world, lost)
            tend(world, entity)


def mend_quests(world: World) -> None:
    for entity, quest in world.each(Quest):
        if not world.has(quest.giver, Villager):
            quest.giver = _nearest_free(world, quest.village) or quest.village
        _pass_on(world, quest)
        tend(world, entity)
    for _, log in world.each(QuestLog):
        log.deeds.sort(key=lambda deed: deed.day)


def quest_problems(world: World) -> Iterator[str]:
    tended = {entity for entity, _ in world.timers[Quest].pending()}
    for entity, quest in world.each(Quest):
        if entity not in tended:
            yield f'the quest "{quest.title}" (entity {entity}) will never be looked at again'
        lying = len(laid_out(world, entity))
        if isinstance(mission_of(world, quest), Collect) and quest.done + lying != quest.count:
            yield f'the quest "{quest.title}" (entity {entity}) needs {quest.count - quest.done} more, of {lying}'


class QuestSystem(System):
    def process(self, world: World) -> None:
        if world.count(Quest):
            collected, gained = world.happened(Collected), world.happened(GoodsGained)
            defeats = world.happened(EnemyDefeated)
            for entity, _ in world.each(Quest) if collected or gained or defeats else ():
                tend(world, entity, [each for each in collected if each.owner == entity], gained, defeats)
            for appeared in world.happened(Appeared):
                if world.has(appeared.entity, Building):
                    _make_way(world, appeared.entity)
        for entity, quest in world.due(Quest):
            if not quest.player and _is_stale(world, quest):
                withdraw(world, entity)
            else:
                _pass_on(world, quest)
                tend(world, entity)
                if not quest.player:
                    greet(world, quest, quest.giver)
                elif mission_of(world, quest).is_done(world, quest):
                    greet(world, quest, receiver_of(world, quest))
        for village, _ in world.due(QuestBoard):
            _restock(world, village)
