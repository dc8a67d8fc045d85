"""A giver's dialogs: the offer and the thanks, each with the reward turning beside it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ecs_village.core.world import Entity
from ecs_village.sim.areas import place_above
from ecs_village.sim.quests.commands import AcceptQuest, DeclineQuest, HearQuest
from ecs_village.sim.quests.fetching import DeliverParcel
from ecs_village.sim.quests.guiding import next_leg
from ecs_village.sim.quests.offering import giver_name
from ecs_village.sim.quests.quest import Deed, Prize, Quest
from ecs_village.sim.quests.racing import Race, best_on, stopwatch
from ecs_village.sim.quests.rewards import is_permit
from ecs_village.sim.quests.templates import mission_of
from ecs_village.sim.things import Thing, one_of
from ecs_village.sim.world import Command, Reason
from ecs_village.ui.build_menu import build_menu
from ecs_village.ui.detail import Amount, Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Speech, Tab
from ecs_village.ui.directions import way_words
from ecs_village.ui.play import Play
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface

_FAR_M = 30.0


def prize_words(ui: Interface, play: Play, prize: Prize) -> str:
    key = (
        ("quest_permits" if prize.count > 1 else "quest_permit")
        if is_permit(play.world, prize.thing)
        else "quest_prize"
    )
    return ui.words(key, thing=prize.thing, one=one_of(play.world, prize.thing), count=prize.count)


def prize_detail(ui: Interface, play: Play, prize: Prize | None) -> Detail:
    if prize is None:
        return Detail("")
    thing = ui.content.get(Thing, prize.thing)
    return Detail(prize_words(ui, play, prize), thing.description, thing.model)


def _subject(ui: Interface, play: Play, quest: Quest) -> Amount | None:
    mission = mission_of(play.world, quest)
    if isinstance(mission, DeliverParcel):
        return Amount(mission.model, ui.words("quest_parcel", name=quest.name)) if mission.model else None
    if quest.thing is None:
        return None
    thing = ui.content.get(Thing, quest.thing)
    count = quest.count - isinstance(mission, Race)  # as on the tracker, the starting gate is not counted
    return Amount(thing.pictured_by, ui.words("amount", count=count, good=quest.thing) if count > 1 else thing.name)


def _particulars(ui: Interface, play: Play, entity: Entity, quest: Quest) -> str:
    """A word on what it will take."""
    world, words, mission = play.world, ui.words, mission_of(play.world, quest)
    if isinstance(mission, Race):
        best = best_on(world, play.player, quest)
        return words("quest_to_beat", best=stopwatch(best.ticks)) if best else words("quest_no_best")
    if mission.is_done(world, replace(quest, player=play.player)) and not isinstance(mission, DeliverParcel):
        return words("quest_already")
    here, place = place_above(world, play.player), next_leg(world, play.player, entity).place
    return words("quest_away", way=way_words(words, here, place)) if place and math.dist(here, place) > _FAR_M else ""


@reopens
def offer_dialog(ui: Interface, play: Play, entity: Entity) -> Dialog:
    world, words, quest = play.world, ui.words, play.world.get(entity, Quest)
    accepting = AcceptQuest(play.player, entity)

    def detail(footnote: str = "") -> Detail:
        particulars = _particulars(ui, play, entity, quest) if world.exists(entity) else ""
        shown = replace(prize_detail(ui, play, quest.prize), footnote=footnote or particulars)
        reason = None if footnote else refusal()
        return replace(shown, footnote=words.reason(reason), warning=True) if reason else shown

    def refusal() -> Reason | None:
        reason = accepting.check(world)
        return None if reason is None or reason.text == "quest_too_far" else reason  # it is heard at the next tick

    def answer(command: Command | None) -> None:
        if command:
            play.send(command)
        dialog.close()

    def tabs() -> list[Tab]:
        yes = Button(words("quest_take"), partial(answer, accepting))
        later = Button(words("quest_later"), partial(answer, None))
        no = Button(words("quest_decline"), partial(answer, DeclineQuest(play.player, entity)))
        entries = [
            Entry(words("quest_accept"), detail, enabled=refusal() is None, choose=yes),
            Entry(later.label, partial(detail, words("quest_later_note")), choose=later),
            Entry(no.label, partial(detail, words("quest_decline_note")), choose=no),
        ]
        return [Tab("", entries)]

    play.send(HearQuest(play.player, entity))
    dialog = Dialog(
        ui, quest.title, tabs, speech=Speech(giver_name(world, quest), quest.ask, _subject(ui, play, quest))
    )
    return dialog


@reopens
def thanks_dialog(ui: Interface, play: Play, deed: Deed, following: Entity | None) -> Dialog:
    words, prize = ui.words, deed.prize
    permit = prize.thing if prize and is_permit(play.world, prize.thing) else None
    detail = replace(prize_detail(ui, play, prize), footnote=words("quest_in_build_menu") if permit else "")

    def entry(key: str, then: Callable[[], Dialog] | None, note: str = "") -> Entry:
        def press() -> None:
            dialog.close()
            if then:
                ui.open(then())

        return Entry(words(key), lambda: detail, note, choose=Button(words(key), press))

    def tabs() -> list[Tab]:
        entries = []
        if following and (quest := play.world.find(following, Quest)):
            title = words("quest_quoted", title=quest.title)
            entries.append(entry("quest_hear_next", partial(offer_dialog, ui, play, following), title))
        if permit:
            entries.append(entry("quest_build_now", partial(build_menu, ui, play, permit)))
        return [Tab("", [*entries, entry("quest_ride_on", None)])]

    dialog = Dialog(ui, words("quest_done"), tabs, speech=Speech(deed.giver, deed.thanks))
    return dialog
