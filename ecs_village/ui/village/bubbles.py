"""Bubbles over the nearest villagers: what they say, and what they are thinking of."""

import math
from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.core.world import Entity
from ecs_village.sim.desires import Desire, Need, cravings, wishes
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.plans.verbs.showing import Said
from ecs_village.sim.world import World
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.play import Play

_MOST_HEADS, _MOST_BUBBLES, _MOST_WORDY = 12, 4, 2
_WORDS_WITHIN_M, _SEEN_WITHIN_M = 26.0, 40.0
_SPEECH_S, _THINKS_S, _EVERY_S = 4.0, 7.0, 12.0
_CLEAR_OF_EDGE, _WIDEST, _MARGIN = 70, 260, 8


def thought_of(world: World, who: Entity) -> Need | None:
    """An urgent desire that they are not already seeing to, or else a wish."""
    if not world.find(who, Desire):
        return None
    needs, job = world.content.all(Need), world.find(who, Job)
    in_hand = catalogue(world).gains[job.offer] if job else {}
    urgent = [need for need in cravings(world, who) if need not in in_hand]
    return next((needs[need] for need in (*urgent, *wishes(world, who)) if needs[need].thought), None)


class Bubbles:
    def __init__(self, play: Play) -> None:
        self._play, self._seconds = play, 0.0
        self._speech: dict[Entity, tuple[str, float]] = {}
        """What each said, and when."""

    def notice(self, events: Sequence[Event]) -> None:
        self._speech.update({each.entity: (each.text, self._seconds) for each in events if type(each) is Said})

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._speech = {who: said for who, said in self._speech.items() if self._seconds - said[1] < _SPEECH_S}

    def draw(self, canvas: Canvas, marked: Sequence[Entity] = ()) -> list[Entity]:
        """Returns who got one. Those who are `marked` have a sign over their heads, which only speech replaces."""
        play, wordy = self._play, 0
        taken: dict[Entity, Box] = {}
        signed = set(marked) - self._speech.keys()
        sky = Box(0, 0, canvas.width, canvas.height).grown(-_CLEAR_OF_EDGE)
        heads = [
            head for head in play.heads(_MOST_HEADS) if head.away_m <= _SEEN_WITHIN_M and head.entity not in signed
        ]
        # Speech is said only once, so it comes first.
        for head in sorted(heads, key=lambda head: head.entity not in self._speech):
            if len(taken) == _MOST_BUBBLES:
                break
            in_words, icon = head.away_m < _WORDS_WITHIN_M and wordy < _MOST_WORDY, None
            if speech := self._speech.get(head.entity):
                text, age, lasts = speech[0], self._seconds - speech[1], _SPEECH_S
            else:
                # Thoughts come and go, each villager's at a different moment.
                age, lasts = (self._seconds + head.entity * 4.6) % _EVERY_S, _THINKS_S
                if age > lasts or not (need := thought_of(play.world, head.entity)):
                    continue
                text, icon = need.thought, need.icon
            spot = play.spot_of(canvas, head.position)
            if not (spot and (in_words or icon)):
                continue
            x, y = spot[0], spot[1] - 6
            lines = canvas.wrapped(text, theme.SMALL, _WIDEST, 3) if in_words else []
            words_width = max((canvas.measure(line, theme.SMALL) for line in lines), default=0)
            width = words_width + (30 + 30 * bool(icon) if lines else 44)
            height = max(40 if icon else 36, len(lines) * 21 + 14)
            left = min(x - (width * 0.3 if lines else width / 2), canvas.width - width - _MARGIN)
            box = Box(max(_MARGIN, left), y - 18 - height, width, height)
            if sky.holds((x, box.y)) and not any(box.grown(6).overlaps(other) for other in taken.values()):
                taken[head.entity] = box
                wordy += bool(lines)
                canvas.opacity = clamp(min(0.1 + age * 5, (lasts - age) * 3), 0, 1)
                _draw_bubble(canvas, box, x, lines, icon, spoken=speech is not None)
        canvas.opacity = 1.0
        return list(taken)


def _draw_bubble(canvas: Canvas, box: Box, x: float, lines: list[str], icon: str | None, *, spoken: bool) -> None:
    radius = 12 if spoken else 20
    canvas.panel(box.grown(1.5), theme.SHADOW, radius + 1.5)
    canvas.panel(box, theme.CREAM, radius)
    if spoken:
        canvas.sign("triangle", x, box.bottom + 5, 20, theme.CREAM, math.pi)
    else:
        canvas.panel(around(x + 2, box.bottom + 6, 10), theme.CREAM, 5)
        canvas.panel(around(x - 1, box.bottom + 15, 6), theme.CREAM, 3)
    if icon:
        canvas.icon(icon, box.x + (24 if lines else 22), box.middle_y, 28)
    for index, line in enumerate(lines):
        y = box.middle_y + (index - (len(lines) - 1) / 2) * 21
        canvas.text(line, box.x + (44 if icon else 15), y, theme.SMALL, theme.INK)
