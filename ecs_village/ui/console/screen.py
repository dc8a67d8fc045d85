"""The console: a line to type on, what was said, and a list of what may come next that a pad can pick from."""

import math
from collections.abc import Sequence
from functools import partial
from os.path import commonprefix

from ecs_village.core.events import Event
from ecs_village.core.times import time_of_day
from ecs_village.sim.areas import Transported
from ecs_village.sim.buildings.catalogue import BuildableBlock
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.trying import Conjured, Give, SetTime, SetWeather, Spawn
from ecs_village.sim.weather import Weather
from ecs_village.sim.world import Command, Refused
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes, Context
from ecs_village.ui.canvas import Box, Canvas, Hotspot
from ecs_village.ui.console.language import VERBS, Completion, Help, Language, Mistake, Unfinished, split
from ecs_village.ui.input_names import SIGNS, Device
from ecs_village.ui.motion import arrive
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_hint_bar

_LONGEST, _REMEMBERED, _RECENT = 120, 100, 4
_COLUMNS, _ROWS, _PITCH = 2, 5, 42
_WIDTH, _HEIGHT, _LINE = 470, 570, 22
_INKS = {"typed": theme.GREY, "done": theme.GREEN_INK, "refused": theme.RED, "help": theme.INK}
_RUN = Completion("", sign="tick")


class ConsoleScreen(Screen):
    context = Context.TYPING

    def __init__(self, ui: Interface, play: Play) -> None:
        super().__init__(ui)
        self.play, self.line = play, ""
        self.pauses = ui.top.context == Context.FIGHTING
        self.choices: list[Completion] = []
        self.cursor: int | None = None
        """In the list. None is on the line itself, where up and down go through the history."""
        self._back = 0
        """How far back in the history the line is from."""
        self._sent: list[Command] = []
        self._preview = "", False
        self._content = ui.content
        self._set("")
        ui.host.cue("open")

    @property
    def _language(self) -> Language:
        return Language(self.ui.words, self.play)

    def _set(self, line: str, back: int = 0) -> None:
        self.line, self._back = line.lstrip()[:_LONGEST], back
        language, (done, word) = self._language, split(self.line)
        self.choices = language.completions(self.line)
        verb = next(iter((*done, word)))
        self._preview = (language.usage(verb) if verb in VERBS else ""), False
        try:
            meant = language.meaning(self.line)
            if isinstance(meant, Command) and (reason := meant.check(self.play.world)):
                self._preview = self.ui.words.reason(reason), True
            elif not word:
                self.choices.insert(0, _RUN)
        except Mistake as mistake:
            if not isinstance(mistake, Unfinished) and self.line and not self.choices:
                self._preview = str(mistake), True
        if not self.line:
            again = list(dict.fromkeys(reversed(self.play.typed)))[:_RECENT]
            self.choices += [Completion(each, self.ui.words("console_again"), sign="arrow") for each in again]
        self.cursor = 0 if self.choices and self.ui.inputs.device == Device.PAD else None

    def typed(self, text: str) -> None:
        keys = self.ui.inputs.bindings.inputs(Device.KEY, Context.RIDING, Action.CONSOLE)
        if not self.age_s:  # the key that opened it types a letter too
            return
        if text == "`" or (not self.line and text in (SIGNS.get(key) for key in keys)):
            self.handle(Action.BACK)
        elif text := "".join(letter for letter in text if letter.isprintable()):
            self._set(self.line + text)
            self.ui.host.cue("type")

    def handle(self, action: Action) -> None:
        match action:
            case Action.MENU_UP | Action.MENU_DOWN:
                self._step(1 if action == Action.MENU_DOWN else -1)
            case Action.MENU_LEFT | Action.MENU_RIGHT if self.cursor is not None:
                self._point_at((self.cursor + (_ROWS if action == Action.MENU_RIGHT else -_ROWS)), clamped=True)
            case Action.COMPLETE | Action.MENU_RIGHT:
                self._complete()
            case Action.CONFIRM:
                self._pick(self.cursor or 0)
            case Action.SUBMIT if self.cursor is not None and self.ui.inputs.device != Device.PAD:
                self._pick(self.cursor)
            case Action.SUBMIT:
                self._run()
            case Action.ERASE:
                # What a pad puts in a word at a time, it takes out a word at a time.
                by_word = self.ui.inputs.device != Device.KEY
                self._set(self.line[: self.line.rstrip().rfind(" ") + 1] if by_word else self.line[:-1])
                self.ui.host.cue("type")
            case Action.BACK:
                self.ui.host.cue("back")
                self.close()

    def _step(self, step: int) -> None:
        history = self.play.typed
        if self.cursor is None and (step < 0 or self._back):
            back = min(self._back - step, len(history))
            if back != self._back:
                self._set(history[-back] if back else "", back)
                self.cursor = None
                self.ui.host.cue("move")
        elif self.cursor == 0 and step < 0 and self.ui.inputs.device == Device.KEY:
            self.cursor = None
        elif self.choices:
            self._point_at(0 if self.cursor is None else (self.cursor + step) % len(self.choices))

    def _point_at(self, index: int, *, clamped: bool = False) -> None:
        index = min(max(index, 0), len(self.choices) - 1) if clamped else index
        if index != self.cursor and index < len(self.choices):
            self.cursor = index
            self.ui.host.cue("move")

    def _with(self, word: str) -> str:
        return " ".join([*split(self.line)[0], word])

    def _complete(self) -> None:
        word = split(self.line)[1]
        shared = commonprefix([each.word for each in self.choices if each.word.startswith(word)] or [""])  # noqa: RUF071
        if self.cursor is None and len(shared) > len(word) and all(each.word != shared for each in self.choices):
            self._set(self._with(shared))
            self.ui.host.cue("type")
        elif self.cursor is None and not word and self.choices:
            self._point_at(0)
        else:
            self._pick(self.cursor or 0)

    def _pick(self, index: int) -> None:
        if index >= len(self.choices):
            self.ui.host.cue("denied")
        elif (choice := self.choices[index]) is _RUN:
            self._run()
        else:
            self._set(self._with(choice.word) + ("" if choice.is_group else " "))
            self.ui.host.cue("choose")

    def _run(self) -> None:
        if not (line := " ".join(self.line.split())):
            return
        play, language = self.play, self._language
        if play.typed[-1:] != [line]:
            play.typed[:] = [*play.typed, line][-_REMEMBERED:]
        self._say(f"› {line}", "typed")
        try:
            meant = language.meaning(line)
            if isinstance(meant, Command) and (reason := meant.check(play.world)):
                raise Mistake(self.ui.words.reason(reason))
        except Mistake as mistake:
            usage = self.ui.words("console_write_it", usage=mistake)
            self._say(usage if isinstance(mistake, Unfinished) else str(mistake), "refused")
            self.ui.host.cue("denied")
            self._set(f"{line} " if isinstance(mistake, Unfinished) else "")
            return
        if isinstance(meant, Help):
            for verb in meant.verbs:
                self._say(language.usage(verb), "help")
            self._say(language.about(meant.verbs[0]) if len(meant.verbs) == 1 else "", "help")
        else:
            play.at_once.append(meant)
            self._sent.append(meant)
        self.ui.host.cue("choose")
        self._set("")

    def _say(self, text: str, manner: str) -> None:
        self.play.answers[:] = [*self.play.answers, (text, manner)][-_REMEMBERED:]

    def notice(self, events: Sequence[Event]) -> None:
        """These are the events of the tick that carried out whatever was sent."""
        sent, self._sent, words, player = self._sent, [], self.ui.words, self.play.player
        made = iter([event for event in events if isinstance(event, Conjured) and event.player == player])
        for command in sent:
            match command:
                case Spawn() | Give() if conjured := next(made, None):
                    plans = isinstance(command, Give) and self.ui.content.get(Thing, command.thing).block(
                        BuildableBlock
                    )
                    key = "console_gave_cost" if plans else f"console_{type(command).__name__.lower()}_done"
                    self._say(words(key, thing=conjured.thing, count=conjured.count), "done")
                    if conjured.count < command.count:
                        self._say(words("console_no_more_room"), "refused")
                case SetTime(_, hour):
                    self._say(words("console_time_done", time=time_of_day(hour)), "done")
                case SetWeather(_, weather) if weather in self.ui.content.all(Weather):
                    self._say(words("console_weather_done", name=self.ui.content.get(Weather, weather).name), "done")
                case _ if any(isinstance(event, Transported) and event.body == player for event in events):
                    self._say(words("console_teleport_done", place=self._place()), "done")
                case _ if refused := next((event for event in events if isinstance(event, Refused)), None):
                    self._say(words.reason(refused.reason), "refused")

    def _place(self) -> str:
        at = self.play.world.get(self.play.player, Position)
        return f"{round(at.x)} {round(at.z)}"

    def update(self, dt: float, axes: Axes) -> None:
        if self._content is not self.ui.content:
            self._content = self.ui.content
            self._set(self.line)

    def notice_lane(self, canvas: Canvas) -> Box:
        return Box(_WIDTH + 40, 76, canvas.width - _WIDTH - 60, 200)

    def draw(self, canvas: Canvas) -> None:
        words = self.ui.words
        box = Box(20 - arrive(canvas, self.age_s), 76, _WIDTH, _HEIGHT)
        canvas.sheet(box)
        canvas.hotspots.append(Hotspot(box, lambda: None))
        left, width = box.x + 22, box.width - 44
        canvas.text(words("console"), left + 2, box.y + 34, theme.HEADING, theme.INK, bold=True, width=width / 2)
        place = words("console_place", place=self._place())
        canvas.text(place, left + width, box.y + 36, theme.SMALL, theme.GREY, align="right", width=width / 2)
        self._draw_answers(canvas, Box(left + 2, box.y + 58, width - 4, 8 * _LINE))
        self._draw_line(canvas, Box(left, box.y + 242, width, 46))
        self._draw_choices(canvas, Box(left, box.y + 298, width, _ROWS * _PITCH))
        text, bad = self._preview
        if self.cursor is not None and self.choices[self.cursor].about and not bad:
            text = self.choices[self.cursor].about
        for index, line in enumerate(canvas.wrapped(text, theme.SMALL, width - 64, 2)):
            canvas.text(line, left + 2, box.y + 524 + index * _LINE, theme.SMALL, theme.RED if bad else theme.GREY)
        draw_hint_bar(self, canvas, self._hints(), box.x, box.bottom + 12, "left")

    def _draw_answers(self, canvas: Canvas, area: Box) -> None:
        room = int(area.height // _LINE)
        said = self.play.answers[-room:] or [(self.ui.words("console_welcome"), "typed")]
        lines = [(line, manner) for text, manner in said for line in canvas.wrapped(text, theme.SMALL, area.width)]
        for index, (line, manner) in enumerate(lines[-room:], -min(room, len(lines))):
            canvas.text(line, area.x, area.bottom + (index + 0.5) * _LINE, theme.SMALL, _INKS[manner])

    def _draw_line(self, canvas: Canvas, field: Box) -> None:
        canvas.panel(field, theme.WHITE, 11)
        canvas.panel(
            field, theme.INK if self.cursor is None else theme.GREY, 11, border=3 if self.cursor is None else 2
        )
        shown = self.line
        while canvas.measure(shown, theme.ROW_TEXT) > field.width - 34:
            shown = shown[1:]
        wide = canvas.text(shown, field.x + 15, field.middle_y, theme.ROW_TEXT, theme.INK)
        if self.age_s % 1 < 0.6 or not canvas.motion:
            canvas.panel(Box(field.x + 17 + wide, field.y + 10, 2, 26), theme.INK)

    def _draw_choices(self, canvas: Canvas, area: Box) -> None:
        size, width = _COLUMNS * _ROWS, (area.width + 6) / _COLUMNS
        page, pages = (self.cursor or 0) // size, math.ceil(len(self.choices) / size)
        for index, choice in list(enumerate(self.choices))[page * size : (page + 1) * size]:
            column, row = divmod(index % size, _ROWS)
            spot, chosen = (
                Box(area.x + column * width, area.y + row * _PITCH, width - 6, _PITCH - 5),
                index == self.cursor,
            )
            canvas.panel(spot, theme.ROW_CHOSEN if chosen else theme.ROW, 9)
            if chosen:
                canvas.panel(spot, theme.INK, 9, border=3)
            ink = theme.GREEN_INK if choice is _RUN else theme.INK
            if choice.model:
                canvas.sticker(choice.model, spot.x + 22, spot.middle_y, 30)
            elif choice.sign:
                canvas.sign(choice.sign, spot.x + 22, spot.middle_y, 20, theme.GREEN_INK)
            label = choice.word or self.ui.words("console_run")
            canvas.text(label, spot.x + 42, spot.middle_y, theme.BODY, ink, bold=chosen, width=spot.width - 48)
            canvas.hotspots.append(Hotspot(spot, partial(self._pick, index), partial(self._point_at, index)))
        if pages > 1:
            y = area.bottom + 16
            canvas.text(f"{page + 1} / {pages}", area.right - 2, y, theme.SMALL, theme.INK, bold=True, align="right")
            turn = partial(self._point_at, (page + 1) % pages * size)
            canvas.hotspots.append(Hotspot(Box(area.right - 60, y - 14, 64, 28), turn))

    def _hints(self) -> list[Hint]:
        words, inputs = self.ui.words, self.ui.inputs
        hints = [
            Hint((Action.CONFIRM,), words("select")),
            Hint((Action.COMPLETE,), words("action_complete")),
            Hint((Action.SUBMIT,), words("console_run")),
            Hint((Action.ERASE,), words("erase")),
            Hint((Action.MENU_DOWN,), words("choose")),
            *([Hint((Action.MENU_UP,), words("console_earlier"))] if self.cursor is None and self.play.typed else []),
            Hint((Action.BACK,), words("back")),
        ]
        return [hint for hint in hints if inputs.glyph(self.context, hint.actions[0])]
