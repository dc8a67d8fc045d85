"""The card that comes and goes by itself when a rank is reached, while the ride goes on."""

from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.sim.buildings.catalogue import brought_by
from ecs_village.sim.progress.climbing import RankReached
from ecs_village.sim.ranking import Rank
from ecs_village.sim.things import Thing
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.rides.festive import draw_bunting, draw_confetti
from ecs_village.ui.screen import Interface

_LASTS_S, _EACH_S = 11.0, 0.25
_TOP, _WIDTH, _CELL_HEIGHT = 240, 420, 48
"""Under the clock, where it hides neither the way ahead nor the notices."""
_COLUMNS, _MOST = 2, 8


class Celebration:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self._waiting: list[RankReached] = []
        self._age_s = 0.0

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
        rows = -(-len(things) // _COLUMNS)
        box = Box(canvas.width - _WIDTH - 20, _TOP, _WIDTH, 112 + rows * _CELL_HEIGHT)
        if canvas.motion:
            draw_confetti(canvas, _WIDTH, age_s)
        canvas.opacity = max(0.0, min(1.0, 0.2 + age_s * 4, (_LASTS_S - age_s) * 2))
        canvas.panel(box.grown(3), theme.SHADOW, 21)
        canvas.panel(box, theme.CREAM, 18)
        for left, right in ((box.x + 6, box.middle_x), (box.middle_x, box.right - 6)):
            draw_bunting(canvas, left, right, box.y - 6, age_s * canvas.motion)
        middle, room = box.middle_x, _WIDTH - 40
        canvas.text(title, middle, box.y + 56, theme.HEADING, theme.INK, bold=True, align="centre", width=room)
        canvas.text(line, middle, box.y + 86, theme.BODY, theme.GREY, align="centre", width=room)
        # They appear in turn, which also spreads the cost of drawing their pictures over several frames.
        for index, thing_id in enumerate(things[: int(age_s / _EACH_S)]):
            thing, (row, column) = self._ui.content.get(Thing, thing_id), divmod(index, _COLUMNS)
            x, y = box.x + 10 + column * 202, box.y + 102 + (row + 0.5) * _CELL_HEIGHT
            canvas.icon(thing.model, x + 24, y, 46)
            canvas.text(thing.name, x + 51, y, theme.SMALL, theme.INK, bold=True, width=150)
        canvas.opacity = 1.0
