"""Figures and words that float up from a blow."""

from collections.abc import Sequence
from dataclasses import dataclass

from ecs_village.core.arrays import Vec3
from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.bodies import place_of
from ecs_village.sim.fighting.blows import Blocked, Missed, Struck
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.things import Position
from ecs_village.ui import theme
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.fighting.gauges import shout
from ecs_village.ui.fighting.telegraphs import COLORS
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.theme import Rgba

_LASTS_S, _MOST, _WITHIN_M = 0.9, 8, 30.0
_OVER_PLAYER_M, _OVER_OTHERS_M = 1.85, 0.9


@dataclass(slots=True)
class _Number:
    text: str
    at: Vec3
    size: float
    color: Rgba
    side: int
    age_s: float = 0.0


class Numbers:
    def __init__(self, ui: Interface, play: Play) -> None:
        self._words, self._play = ui.words, play
        self._shown: list[_Number] = []
        self._side = 1

    def notice(self, events: Sequence[Event]) -> None:
        world, player, words = self._play.world, self._play.player, self._words
        for event in events:
            match event:
                case Struck(entity, _, _, points) if points and entity == player:
                    self._add(entity, words("fight_lost", count=max(1, round(points))), theme.TITLE, theme.CORAL)
                case Struck(entity, by, _, points, True) if points:
                    self._add(entity, words("fight_telling", count=max(1, round(points))), theme.FIGURE, theme.GOLD)
                case Struck(entity, by, _, points) if points:
                    size = theme.TITLE if by == player else theme.ROW_TEXT
                    self._add(entity, str(max(1, round(points))), size, theme.WHITE)
                case Blocked(entity, by) if player in (entity, by):
                    self._add(entity, words("fight_blocked"), theme.HEADING, COLORS["attack"])
                case Missed(entity) if (lock := world.find(player, Lock)) and entity == lock.foe and lock.engaged:
                    self._add(player, words("fight_dodged"), theme.HEADING, theme.CREAM)

    def _add(self, over: Entity, text: str, size: float, color: Rgba) -> None:
        world = self._play.world
        at, here = world.find(over, Position), world.get(self._play.player, Position)
        if at and at.area == here.area and max(abs(at.x - here.x), abs(at.z - here.z)) < _WITHIN_M:
            (x, z), self._side = place_of(world, over), -self._side
            y = at.y + (_OVER_PLAYER_M if over == self._play.player else _OVER_OTHERS_M)
            side = self._side * (over != self._play.player)
            self._shown = [*self._shown, _Number(text, (x, y, z), size, color, side)][-_MOST:]

    def update(self, dt: float) -> None:
        for number in self._shown:
            number.age_s += dt
        self._shown = [number for number in self._shown if number.age_s < _LASTS_S]

    def draw(self, canvas: Canvas, warnings: Sequence[Box]) -> None:
        """They stop short under a warning, since what is coming matters more than what has been."""
        for number in self._shown:
            if spot := self._play.spot_of(canvas, number.at):
                flown = 1 - (1 - number.age_s / _LASTS_S) ** 3 * canvas.motion
                canvas.opacity = min(1.0, (_LASTS_S - number.age_s) * 5)
                x, y = spot[0] + number.side * (20 + 50 * flown), spot[1] - 40 * flown
                half = canvas.measure(number.text, number.size, bold=True) / 2
                for box in sorted(warnings, key=lambda each: each.y):
                    if box.x - half < x < box.right + half and box.grown(number.size / 2).holds((box.x, y)):
                        y = box.bottom + number.size / 2
                shout(canvas, number.text, x, y, number.size, number.color)
        canvas.opacity = 1.0
