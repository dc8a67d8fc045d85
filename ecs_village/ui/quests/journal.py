"""The journal: quests in hand and on offer, those done, and race bests."""

from dataclasses import replace
from functools import partial

from ecs_village.core.world import Entity
from ecs_village.sim.quests.commands import AbandonQuest, TrackQuest
from ecs_village.sim.quests.guiding import next_leg
from ecs_village.sim.quests.offering import giver_name
from ecs_village.sim.quests.quest import Best, Deed, Prize, Quest, QuestLog, in_hand, on_offer
from ecs_village.sim.quests.racing import stopwatch
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.detail import Amount, Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.play import Play
from ecs_village.ui.quests.offer import offer_dialog, prize_words
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface


class _Journal(Dialog):
    def handle(self, action: Action) -> None:
        super().handle(Action.BACK if action == Action.JOURNAL else action)


def _story(ui: Interface, play: Play, title: str, name: str, line: str, prize: Prize | None) -> Detail:
    detail = Detail(title, ui.words("journal_from", name=name, line=line))
    if prize is None:
        return detail
    thing = ui.content.get(Thing, prize.thing)
    return replace(detail, model=thing.model, amounts=[Amount(thing.pictured_by, prize_words(ui, play, prize))])


def _quest_detail(ui: Interface, play: Play, entity: Entity, quest: Quest) -> Detail:
    world = play.world
    line = ui.words.reason(next_leg(world, play.player, entity).line) if quest.player and world.exists(entity) else ""
    return replace(_story(ui, play, quest.title, giver_name(world, quest), quest.ask, quest.prize), footnote=line)


@reopens
def _abandon_dialog(ui: Interface, play: Play, entity: Entity, quest: Quest) -> Dialog:
    def answer(abandon: bool) -> None:
        if abandon:
            play.send(AbandonQuest(play.player, entity))
        dialog.close()

    detail, words = partial(_quest_detail, ui, play, entity, quest), ui.words
    entries = [
        Entry(words(key), detail, choose=Button(words(key), partial(answer, key == "journal_abandon")))
        for key in ("journal_keep", "journal_abandon")
    ]
    dialog = Dialog(ui, words("journal_abandon_title"), lambda: [Tab("", entries)])
    return dialog


@reopens
def journal(ui: Interface, play: Play) -> Dialog:
    world, player, words = play.world, play.player, ui.words

    def held(entity: Entity, quest: Quest, tracked: bool) -> Entry:
        return Entry(
            quest.title,
            partial(_quest_detail, ui, play, entity, quest),
            choose=Button(words("journal_track"), partial(play.send, TrackQuest(player, entity))),
            extra=Button(words("journal_abandon"), lambda: ui.open(_abandon_dialog(ui, play, entity, quest))),
            marked=tracked,
            mark=("flag", theme.RED),
            key=str(entity),
        )

    def offered(entity: Entity, quest: Quest) -> Entry:
        read = Button(words("journal_read"), lambda: ui.open(offer_dialog(ui, play, entity)))
        detail = partial(_quest_detail, ui, play, entity, quest)
        return Entry(quest.title, detail, words("journal_offer"), choose=read, key=str(entity))

    def done(deed: Deed) -> Entry:
        detail = partial(_story, ui, play, deed.title, deed.giver, deed.thanks, deed.prize)
        return Entry(deed.title, detail, words("journal_day", day=deed.day))

    def raced(best: Best) -> Entry:
        time = stopwatch(best.ticks)
        text = words("journal_race", best=time, metres=best.metres, count=best.runs)
        return Entry(best.name, partial(Detail, best.name, text), time)

    def tabs() -> list[Tab]:
        log, own = world.find(player, QuestLog) or QuestLog(), in_hand(world, player)
        entries = [held(entity, quest, entity == own[0][0]) for entity, quest in sorted(own, key=lambda pair: pair[0])]
        entries += [offered(entity, quest) for entity, quest in on_offer(world) if quest.heard]
        return [
            Tab(words("journal_open"), entries, words("journal_none_open")),
            Tab(words("journal_done"), [done(deed) for deed in reversed(log.deeds)], words("journal_none_done")),
            Tab(words("journal_races"), [raced(best) for best in log.bests.values()], words("journal_no_races")),
        ]

    return _Journal(ui, words("action_journal"), tabs)
