"""A cave on the HUD: its name, how much of it is done, points as they are scored, and the cheer when it is cleared."""

from collections.abc import Sequence
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.geometry import clamp
from ecs_village.sim.areas import Transported, is_underground
from ecs_village.sim.caves.entrances import CaveEntered
from ecs_village.sim.caves.scoring import CaveCleared, Score, Scored, score_of
from ecs_village.sim.language import figure as written_out
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.maps.pins import LOOKS
from ecs_village.ui.play import Play
from ecs_village.ui.rides.festive import draw_bunting, draw_confetti
from ecs_village.ui.screen import Interface

_RISES_S, _NAMED_S, _CHEERS_S = 1.8, 3.5, 8.0
_OVER_M, _FIGURE, _NAME_ROOM = 2.4, 22, 210
_CARD_TOP, _CARD_WIDTH = 240, 380


@dataclass(slots=True)
class _Rising:
    scored: Scored
    age_s: float = 0.0


class CaveScore:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._ui, self._play = ui, play
        self._rising: list[_Rising] = []
        self._news: CaveEntered | CaveCleared | None = None
        self._news_s = 0.0

    @property
    def cheers(self) -> bool:
        return isinstance(self._news, CaveCleared) and self._news_s < _CHEERS_S

    def notice(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Transported(self._play.player):
                    self._rising, self._news = [], None
                case Scored(self._play.player, points) if points:
                    self._rising.append(_Rising(event))
                case CaveEntered(self._play.player) | CaveCleared(self._play.player):
                    self._news, self._news_s = event, 0.0

    def update(self, dt: float) -> None:
        """Only while it can be seen, so that nothing is missed behind a menu."""
        self._news_s += dt
        for each in self._rising:
            each.age_s += dt
        self._rising = [each for each in self._rising if each.age_s < _RISES_S]

    def draw_bar(self, canvas: Canvas) -> Box | None:
        """Underground it takes the place of the stock bar."""
        world, player = self._play.world, self._play.player
        if not is_underground(world, player):
            return None
        score = world.derived((Score, player), world.tick, lambda: score_of(world, player))
        fresh = bool(self._rising)
        return canvas.kept("cave score", (score, fresh), lambda: self._draw_bar(canvas, score, fresh=fresh))

    def _draw_bar(self, canvas: Canvas, score: Score, *, fresh: bool) -> Box:
        points = written_out(self._play.world.content, score.points)
        parts = [("star", theme.GOLD, points, theme.GOLD if fresh else theme.CREAM, False)]
        for look, count, total in (("foe", score.foes, score.of_foes), ("chest", score.chests, score.of_chests)):
            if total:
                shown = self._ui.words("cave_count", count=count, total=total)
                parts.append((*LOOKS[look], shown, theme.CREAM, count >= total))
        name = canvas.shortened(score.cave or "", _FIGURE, True, _NAME_ROOM)
        widths = [canvas.measure(part[2], _FIGURE, True) + 52 + 22 * part[4] for part in parts]
        named = canvas.measure(name, _FIGURE, True) + 22 if name else 0.0
        box = Box(20, 18, named + sum(widths) + 12, 44)
        canvas.panel(box, theme.PANEL, 12)
        x, y = box.x + 16, box.middle_y
        if name:
            canvas.text(name, x, y, _FIGURE, theme.CREAM, bold=True)
        x += named
        for (sign, color, shown, ink, done), width in zip(parts, widths, strict=True):
            canvas.sign(sign, x + 12, y, 24, color)
            wide = canvas.text(shown, x + 31, y, _FIGURE, ink, bold=True)
            if done:
                canvas.sign("tick", x + wide + 46, y, 19, theme.GREEN)
            x += width
        return box

    def draw(self, canvas: Canvas) -> None:
        for each in self._rising:
            self._draw_points(canvas, each)
        if isinstance(self._news, CaveEntered) and self._news_s < _NAMED_S:
            self._draw_name(canvas, self._news.name)
        elif isinstance(self._news, CaveCleared) and self.cheers:
            self._draw_cheer(canvas, self._news)
        canvas.opacity = 1.0

    def _draw_points(self, canvas: Canvas, rising: _Rising) -> None:
        at, text = rising.scored.at, f"+{written_out(self._play.world.content, rising.scored.points)}"
        spot = self._play.spot_of(canvas, (at.x, at.y + _OVER_M, at.z))
        x, y = spot or (canvas.width / 2, canvas.height / 2)
        y = clamp(y, 190, canvas.height - 200) - 60 * (rising.age_s / _RISES_S) ** 0.6 * canvas.motion
        box = around(clamp(x, 90, canvas.width - 90), y, canvas.measure(text, theme.HEADING, True) + 58, 40)
        canvas.opacity = clamp((_RISES_S - rising.age_s) * 2.5, 0, 1)
        canvas.panel(box, theme.PANEL, 20)
        canvas.sign("star", box.x + 23, y, 24, theme.GOLD)
        canvas.text(text, box.x + 41, y, theme.HEADING, theme.GOLD, bold=True)

    def _draw_name(self, canvas: Canvas, name: str) -> None:
        canvas.opacity = clamp(min(self._news_s - 0.3, _NAMED_S - self._news_s) * 2, 0, 1)
        x, y = canvas.width / 2, canvas.height * 0.34
        canvas.text(name, x + 2, y + 2, theme.FIGURE, theme.INK, bold=True, align="centre")
        wide = canvas.text(name, x, y, theme.FIGURE, theme.CREAM, bold=True, align="centre")
        canvas.panel(around(x, y + 34, wide, 2), theme.GOLD, 1)
        canvas.sign("diamond", x, y + 34, 14, theme.GOLD)

    def _draw_cheer(self, canvas: Canvas, cleared: CaveCleared) -> None:
        words, age_s = self._ui.words, self._news_s
        box = Box(canvas.width - _CARD_WIDTH - 20, _CARD_TOP, _CARD_WIDTH, 156)
        canvas.opacity = 1.0
        if canvas.motion:
            draw_confetti(canvas, _CARD_WIDTH, age_s)
        canvas.opacity = clamp(min(0.2 + age_s * 4, (_CHEERS_S - age_s) * 2), 0, 1)
        canvas.sheet(box, 18)
        for left, right in ((box.x + 6, box.middle_x), (box.middle_x, box.right - 6)):
            draw_bunting(canvas, left, right, box.y - 6, age_s * canvas.motion)
        lines = (
            (words("cave_cleared_title"), 58, theme.TITLE, theme.INK),
            (cleared.name, 93, theme.ROW_TEXT, theme.GREY),
            (words("cave_cleared_points", count=cleared.points), 126, theme.HEADING, theme.GREEN_INK),
        )
        for text, down, size, color in lines if cleared.points else lines[:2]:
            canvas.text(text, box.middle_x, box.y + down, size, color, bold=True, align="centre", width=box.width - 40)
