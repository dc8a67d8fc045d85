"""Quests while riding: the marks over givers, the prompt to talk, and the news."""

import math
from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.prompts import Prompt
from ecs_village.sim.quests.commands import HandIn
from ecs_village.sim.quests.givers import TALK_M, is_indoors, meeting_place, metres_to
from ecs_village.sim.quests.guiding import callers
from ecs_village.sim.quests.offering import giver_name
from ecs_village.sim.quests.quest import (
    Quest,
    QuestAbandoned,
    QuestAccepted,
    QuestAdvanced,
    QuestCompleted,
    QuestPassedOn,
    RaceBegun,
    RaceFinished,
    area_of_quest,
)
from ecs_village.sim.quests.racing import stopwatch
from ecs_village.sim.riding.rider import Busy
from ecs_village.sim.terrain import Terrain, ground_at
from ecs_village.sim.villagers import Villager
from ecs_village.sim.why.asking import name_of
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Canvas, around
from ecs_village.ui.play import Play
from ecs_village.ui.quests.offer import offer_dialog, thanks_dialog
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint

_BEFORE_WORK_M = 3.0
"""An offer takes the button from a tree or a site only from this near."""
_MARKED_WITHIN_M, _MARK_HEIGHT_M = 90.0, 2.1
_MOST_HEADS = 12


class Talking:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self._callers: list[tuple[Entity, Entity]] = []
        self._near: tuple[Entity, Entity] | None = None
        self._seconds = 0.0

    @property
    def marked(self) -> list[Entity]:
        return [who for _, who in self._callers]

    @property
    def listener(self) -> Entity | None:
        """Whom the prompt offers to talk to, unless it is through a door."""
        world, who = self._play.world, self._near[1] if self._near else None
        return who if who and world.has(who, Villager) and not is_indoors(world, who) else None

    def update(self, dt: float, prompt: Prompt | None) -> None:
        world, player = self._play.world, self._play.player
        self._seconds += dt
        self._callers = world.derived((Talking, player), world.tick, lambda: callers(world, player))

        def in_reach(entity: Entity, who: Entity) -> bool:
            yields = prompt and prompt.task and not world.get(entity, Quest).player
            return metres_to(world, player, who) <= (_BEFORE_WORK_M if yields else TALK_M)

        self._near = (
            None if world.has(player, Busy) else next((pair for pair in self._callers if in_reach(*pair)), None)
        )

    def hint(self) -> Hint | None:
        world, words = self._play.world, self._ui.words
        if not self._near or not (quest := world.find(self._near[0], Quest)):
            return None
        if quest.player:
            return Hint((Action.INTERACT,), words("quest_hand_in", title=quest.title))
        key = "quest_knock" if is_indoors(world, quest.giver) else "quest_talk"
        return Hint((Action.INTERACT,), words(key, name=giver_name(world, quest)))

    def talk(self) -> None:
        play = self._play
        if self._near and (quest := play.world.find(self._near[0], Quest)):
            if quest.player:
                play.send(HandIn(play.player, self._near[0]))
            else:
                self._ui.open(offer_dialog(self._ui, play, self._near[0]))

    def notice(self, events: Sequence[Event]) -> None:
        ui, play = self._ui, self._play
        words, post = ui.words, ui.notices.post
        for event in events:
            match event:
                case QuestAccepted(play.player, _, title):
                    post(words("quest_taken", title=title))
                case QuestAdvanced(play.player, _, line):
                    post(words.reason(line))
                case QuestAbandoned(play.player, title):
                    post(words("quest_dropped", title=title), good=False)
                case QuestPassedOn(play.player, title, heir) if play.world.exists(heir):
                    post(words("quest_passed_on", title=title, name=name_of(play.world, heir)))
                case QuestCompleted(play.player, deed, _, following):
                    ui.open(thanks_dialog(ui, play, deed, following))
                case RaceBegun(play.player):
                    post(words("race_begun"))
                case RaceFinished(play.player, ticks, best, counted):
                    key = "race_first" if best is None else "race_record" if ticks < best else "race_slower"
                    post(words(key if counted else "race_aided", time=stopwatch(ticks), best=stopwatch(best or 0)))

    def draw(self, canvas: Canvas, speaking: Sequence[Entity]) -> None:
        """Over the head of whoever is in sight, and over the door of whoever is not."""
        world, play = self._play.world, self._play
        here = place_of(world, play.player)
        heads = {head.entity: head.position for head in play.heads(_MOST_HEADS)} if self._callers else {}
        for entity, who in reversed(self._callers):
            if who in speaking or not (world.exists(who) and (quest := world.find(entity, Quest))):
                continue
            x, z = meeting_place(world, who)
            if (away := math.dist(here, (x, z))) > _MARKED_WITHIN_M or not world.has(who, Villager):
                continue
            y = ground_at(world.get(area_of_quest(world, quest), Terrain), x, z) + _MARK_HEIGHT_M
            if spot := play.spot_of(canvas, heads.get(who, (x, y, z))):
                size = max(26.0, 44 - away * 0.35)
                bob = 3 * math.sin(self._seconds * 3.5) * canvas.motion
                _draw_mark(canvas, spot[0], spot[1] - size + bob, size, quest)


def _draw_mark(canvas: Canvas, x: float, y: float, size: float, quest: Quest) -> None:
    """Gold with an exclamation for an offer, green with a tick for handing in."""
    size = round(size / 4) * 4
    color = theme.GREEN if quest.player else theme.GOLD
    canvas.panel(around(x, y, size + 5), theme.INK, size / 2 + 2.5)
    canvas.sign("triangle", x, y + size * 0.56, size * 0.5, color, math.pi)
    canvas.panel(around(x, y, size), color, size / 2)
    if quest.player:
        canvas.sign("tick", x, y, size * 0.6, theme.WHITE)
    else:
        canvas.text("!", x, y, round(size * 0.8), theme.INK, bold=True, align="centre")
