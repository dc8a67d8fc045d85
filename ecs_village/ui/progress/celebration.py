"""The card that comes and goes by itself when a rank is reached, while the ride goes on."""

from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.sim.buildings.catalogue import brought_by
from ecs_village.sim.progress.climbing import RankReached
from ecs_village.sim.ranking import Rank
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.rides.festive import draw_bunting, draw_confetti
from ecs_village.ui.screen import Interface

_LASTS_S = 12.0
_TOP, _WIDTH = 240, 420
"""Under the clock, where it hides neither the way ahead nor the notices."""
_PICTURE, _LINE, _MOST = 200, 23, 8


class Celebration:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self._waiting: list[RankReached] = []
        self._age_s = 0.0

    def left(self, canvas: Canvas) -> float | None:
        """Of the card, while it is up."""
        return canvas.width - _WIDTH - 20 if self._waiting else None

    def notice(self, events: Sequence[Event]) -> None:
        self._waiting += [each for each in events if isinstance(each, RankReached) and each.player == self._play.player]

    def update(self, dt: float) -> None:
        """Only while it can be seen, so that it is not missed behind a menu."""
        self._age_s += dt if self._waiting else 0.0
        if self._age_s > _LASTS_S:
            self._waiting, self._age_s = self._waiting[1:], 0.0

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        reached, words, age_s = self._waiting[0], self._ui.words, self._age_s
        rank = self._ui.content.get(Rank, reached.rank)
        things = [] if reached.stars else brought_by(self._ui.content, reached.rank)[:_MOST]
        title = words("star_earned" if reached.stars else "rank_reached", rank=rank.name, count=reached.stars)
        line = words("rank_brings") if things else words("star_about") if reached.stars else rank.description
        box = Box(canvas.width - _WIDTH - 20, _TOP, _WIDTH, 120 + _MOST * _LINE if things else 112)
        if canvas.motion:
            draw_confetti(canvas, _WIDTH, age_s)
        canvas.opacity = clamp(min(0.2 + age_s * 4, (_LASTS_S - age_s) * 2), 0, 1)
        canvas.sheet(box, 18)
        for left, right in ((box.x + 6, box.middle_x), (box.middle_x, box.right - 6)):
            draw_bunting(canvas, left, right, box.y - 6, age_s * canvas.motion)
        middle, room = box.middle_x, _WIDTH - 40
        canvas.text(title, middle, box.y + 56, theme.HEADING, theme.INK, bold=True, align="centre", width=room)
        canvas.text(line, middle, box.y + 86, theme.BODY, theme.GREY, align="centre", width=room)
        if things:
            self._draw_things(canvas, Box(box.x + 16, box.y + 104, _WIDTH - 32, box.height - 120), things)
        canvas.opacity = 1.0

    def _draw_things(self, canvas: Canvas, box: Box, things: Sequence[str]) -> None:
        """Each has a turn in the picture."""
        turn = min(len(things) - 1, int(self._age_s / _LASTS_S * len(things))) if canvas.motion else 0
        model = self._ui.content.get(Thing, things[turn]).model
        canvas.portrait(Box(box.x, box.y, _PICTURE, box.height), model, self._age_s * 0.6 * canvas.motion, 11)
        for index, thing in enumerate(things):
            x, y = box.x + _PICTURE + 14, box.middle_y + (index - (len(things) - 1) / 2) * _LINE
            color = theme.RED if index == turn else theme.INK
            canvas.text(self._ui.words.name(thing), x, y, theme.BODY, color, bold=index == turn, width=box.right - x)
