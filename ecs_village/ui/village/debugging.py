"""The debug view: a villager's scores and running plan, with the means to pause and step."""

import math
from dataclasses import dataclass

from ecs_village.core.world import Entity
from ecs_village.packs.schema import Word
from ecs_village.sim.economy.catalogue import catalogue
from ecs_village.sim.economy.choosing import Chooser
from ecs_village.sim.minds.thinking import Thinking, mind_of
from ecs_village.sim.plans.running import Running, steps_at
from ecs_village.sim.why.asking import name_of, options
from ecs_village.sim.world import World
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.text import Words
from ecs_village.ui.widgets import Hint, draw_hint_bar

_SIZE, _LINE, _MOST_OPTIONS, _REFRESH_S = 17, 22, 9, 0.25
_DIM = theme.faded(theme.CREAM, 0.62)


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    note: str = ""
    color: theme.Rgba = theme.CREAM
    depth: int = 0
    marked: bool = False


def _written(word: Word) -> str:
    """Roughly as in its file, without the steps within it."""
    fields = type(word).model_fields
    given = {
        fields[name].alias or name: f"{value:g}" if isinstance(value, float) else str(value).rpartition(":")[2]
        for name, value in word
        if name in word.model_fields_set and isinstance(value, str | int | float)
    }
    values = [value if len(given) == 1 else f"{key} {value}" for key, value in given.items()]
    return f"{word.key}: {', '.join(values)}" if values else word.key


def _step_of(world: World, who: Entity) -> object:
    running = world.find(who, Running)
    return running and (id(running), [(frame.address, frame.index) for frame in running.frames])


def _plan_lines(words: Words, world: World, running: Running, depth: int = 0) -> list[_Line]:
    frame, lines = running.frames[depth], []
    for index, step in enumerate(steps_at(world, frame.address)):
        current, (file, line) = index == frame.index, step.written_at
        innermost = current and depth == len(running.frames) - 1
        color = theme.GOLD if current else _DIM if index < frame.index else theme.CREAM
        place = "/".join(file.replace("\\", "/").split("/")[-2:])
        lines.append(_Line(_written(step), f"{place}:{line}" if current else f":{line}", color, depth + 1, innermost))
        if current and not innermost:
            lines += _plan_lines(words, world, running, depth + 1)
    return lines


class DebugScreen(Screen):
    room = 1100, 700

    def __init__(self, ui: Interface, play: Play, subject: Entity) -> None:
        super().__init__(ui)
        self.play, self.subject = play, subject
        self.again = lambda: DebugScreen(ui, play, subject) if play.world.exists(subject) else None
        self._columns: tuple[list[_Line], list[_Line]] = [], []
        self._refreshed_s = -math.inf

    def handle(self, action: Action) -> None:
        play, was = self.play, _step_of(self.play.world, self.subject)
        play.step_until = None
        match action:
            case Action.CONFIRM:
                self.pauses = not self.pauses
            case Action.MENU_DOWN:
                self.pauses, play.step_until = True, lambda: self._has_stepped(was)
            case Action.MENU_RIGHT:
                self.pauses, play.step_until = True, lambda: True
            case Action.BACK | Action.PAUSE:
                self.close()

    def _has_stepped(self, was: object) -> bool:
        world = self.play.world
        return not world.exists(self.subject) or _step_of(world, self.subject) != was

    def update(self, dt: float, axes: Axes) -> None:
        if not self.play.world.exists(self.subject):
            self.close()

    def _scores(self) -> list[_Line]:
        world, words, who = self.play.world, self.ui.words, self.subject
        if not world.find(who, Chooser):
            return self._mind()
        lines = [_Line(words("debug_scores"), color=_DIM)]
        for option in options(world, who, _MOST_OPTIONS):
            here, key = option.opening.here, option.opening.offer
            color = theme.GOLD if option.chosen else _DIM if option.refusal else theme.CREAM
            doing = catalogue(world).offers[key].doing or key[1]
            place = name_of(world, here) if here != who and world.exists(here) else ""
            lines.append(_Line(f"{option.score:.3f}  {doing}", place, color, 1, option.chosen))
            if option.refusal:
                lines.append(_Line(words.reason(option.refusal), color=theme.CORAL, depth=4))
        return lines

    def _mind(self) -> list[_Line]:
        world, thinking = self.play.world, self.play.world.find(self.subject, Thinking)
        if thinking is None:
            return []
        lines = [_Line(self.ui.words("debug_mind"), color=_DIM)]
        for name, mood in mind_of(world, self.subject).states.items():
            now = name == thinking.state
            since = self.ui.words("debug_since", count=thinking.since) if now else ""
            lines.append(_Line(name, since, theme.GOLD if now else theme.CREAM, 1, now))
            for rule in mood.rules if now else ():
                then = rule.to or ", ".join(step.key for step in rule.do)
                lines.append(_Line(" + ".join(map(_written, rule.when)), f"{rule.chance:.0%} {then}", _DIM, 2))
        return lines

    def _plan(self) -> list[_Line]:
        world, words = self.play.world, self.ui.words
        running = world.find(self.subject, Running)
        if running is None:
            return [_Line(words("debug_no_plan"), color=_DIM)]
        steps = _plan_lines(words, world, running)
        first = max(0, min(len(steps) - 15, next((i for i, line in enumerate(steps) if line.marked), 0) - 7))
        lines = [_Line(words("debug_plan"), color=_DIM), *steps[first : first + 15]]
        lines += [_Line(""), _Line(words("debug_variables"), color=_DIM)]
        for name, entity in running.variables.items():
            value = f"{name_of(world, entity)} #{entity}" if world.exists(entity) else words("nothing_listed")
            lines.append(_Line(name, value, depth=1))
        return lines

    def draw(self, canvas: Canvas) -> None:
        world, words = self.play.world, self.ui.words
        if not world.exists(self.subject):
            return
        if self.pauses or self.age_s - self._refreshed_s > _REFRESH_S:
            self._columns = world.derived((DebugScreen, 0), (self, world.tick), lambda: (self._scores(), self._plan()))
            self._refreshed_s = self.age_s
        for side, lines in enumerate(self._columns):
            box = Box(canvas.width - 520 if side else 20, 124, 500 if side else 470, len(lines[:23]) * _LINE + 20)
            if lines:
                _draw_lines(canvas, box, lines[:23])
        title = words(
            "debug_paused" if self.pauses else "debug_title", name=name_of(world, self.subject), count=world.tick
        )
        canvas.panel(Box(canvas.width - 520, 72, 500, 44), theme.PANEL, 12)
        canvas.text(title, canvas.width - 504, 94, theme.ROW_TEXT, theme.GOLD, bold=True, width=470)
        hints = [
            Hint((Action.CONFIRM,), words("resume" if self.pauses else "do_pause")),
            Hint((Action.MENU_DOWN,), words("debug_step")),
            Hint((Action.MENU_RIGHT,), words("debug_tick")),
            Hint((Action.BACK,), words("back")),
        ]
        draw_hint_bar(self, canvas, hints, canvas.width / 2, canvas.height - 58)


def _draw_lines(canvas: Canvas, box: Box, lines: list[_Line]) -> None:
    canvas.panel(box, theme.faded(theme.INK, 0.92), 12)
    for index, line in enumerate(lines):
        x, y = box.x + 14 + line.depth * 16, box.y + 10 + (index + 0.5) * _LINE
        if line.marked:
            canvas.sign("triangle", x - 11, y, 12, theme.GOLD, math.pi / 2)
        used = canvas.text(line.note, box.right - 14, y, _SIZE, _DIM, align="right", width=250) if line.note else 0
        if line.text:
            canvas.text(line.text, x, y, _SIZE, line.color, bold=line.marked, width=box.right - x - used - 24)
