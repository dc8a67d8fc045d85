"""The wizard that learns a USB device: rest, pedal gently, pedal hard."""

import math
import time
from pathlib import Path

from ecs_village.bike.devices import Found, Sort, Trouble
from ecs_village.bike.usb.bus import UsbBus
from ecs_village.bike.usb.lesson import Lesson, Phase
from ecs_village.bike.usb.link import Tap
from ecs_village.bike.usb.ports import RULES_FILE, Port, udev_rule
from ecs_village.bike.usb.profile import Profile
from ecs_village.bike.usb.shelf import Shelf
from ecs_village.core.easing import ease
from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.theme import Rgba
from ecs_village.ui.widgets import Hint, draw_hint_bar, draw_meter

_STEPS = (Phase.REST, Phase.GENTLE, Phase.HARD)
_COLORS = {Phase.REST: theme.BLUE, Phase.GENTLE: theme.GREEN, Phase.HARD: theme.ZONES[4], Phase.STOP: theme.BLUE}
_CUES = {Phase.LEARNED: "saved", Phase.FAILED: "denied"} | dict.fromkeys(_COLORS, "open")
_FULL_RPM, _FULL_LEVEL = 120, 1.25
_COUNTED_DOWN_S = 3


def learn_screen(ui: Interface, found: Found) -> Screen:
    bus = next(bus for bus in ui.host.bikes.buses if isinstance(bus, UsbBus))
    return LearnScreen(ui, found, bus.learn(found))


def sample_learn_screen(ui: Interface) -> Screen:
    """For pictures: on a device that is not there, and says nothing."""
    tap = Tap("usb:0000:0000", time.monotonic)
    tap.connected, tap.port = True, Port(tap.key, ui.words("setup_sort_unknown"), 0, 0, {}, frozenset())
    return LearnScreen(ui, Found(tap.key, tap.port.name, Sort.UNKNOWN), Lesson(tap, Shelf(ui.content, Path())))


class LearnScreen(Screen):
    pauses = blurs = True

    def __init__(self, ui: Interface, found: Found, lesson: Lesson) -> None:
        super().__init__(ui)
        self.lesson, self._name = lesson, found.name
        self._meter = 0.0

    def handle(self, action: Action) -> None:
        lesson, host = self.lesson, self.ui.host
        if action in (Action.BACK, Action.PAUSE):
            host.cue("back")
            self.close()
        elif action == Action.CONFIRM and lesson.profile:
            host.cue("choose")
            found, error = lesson.keep()
            if error:
                self.ui.notices.post(self.ui.words("learn_not_kept", trouble=error.strerror), good=False)
            if not host.bikes.find(found.key):  # one in use keeps its place and settings
                host.bikes.use(found)
            self.close()
        elif action == (Action.EXTRA if lesson.profile else Action.CONFIRM) and (lesson.profile or lesson.doubt):
            host.cue("choose")
            lesson.start_again()
        elif action == Action.MENU_DOWN and lesson.counts_turns:
            host.cue("move")
            lesson.toggle_cadence()

    def close(self) -> None:
        self.lesson.close()
        super().close()

    def update(self, dt: float, axes: Axes) -> None:
        lesson = self.lesson
        phase, second = lesson.phase, math.ceil(lesson.left_s)
        lesson.update(dt)
        if lesson.phase != phase and lesson.phase in _CUES:
            self.ui.host.cue(_CUES[lesson.phase])
        elif second != math.ceil(lesson.left_s) and 0 < lesson.left_s <= _COUNTED_DOWN_S:
            self.ui.host.cue("move")
        share = (lesson.reading.cadence_rpm or 0) / _FULL_RPM + (lesson.reading.level or 0) / _FULL_LEVEL
        self._meter += (share - self._meter) * ease(dt, 8)

    def draw(self, canvas: Canvas) -> None:
        words, lesson = self.ui.words, self.lesson
        box = around(canvas.width / 2, canvas.height / 2 - 14, 900, 520)
        canvas.sheet(box)
        title = words("learn_title", name=self._name)
        canvas.text(title, box.x + 33, box.y + 43, theme.HEADING, theme.INK, bold=True, width=440)
        self._draw_steps(canvas, Box(box.right - 402, box.y + 24, 380, 38))
        size, color = (48, theme.RED) if lesson.doubt or self._refusal else (72, theme.INK)
        heading = words(f"setup_state_{self._refusal}" if self._refusal else f"learn_{lesson.phase}")
        canvas.text(heading, box.middle_x, box.y + 146, size, color, bold=True, align="centre", width=box.width - 60)
        for row, line in enumerate(canvas.wrapped(self._about(), theme.HEADING, box.width - 100, 3)):
            canvas.text(line, box.middle_x, box.y + 222 + row * 34, theme.HEADING, theme.INK, align="centre")
        panel = Box(box.x + 30, box.bottom - 210, box.width - 60, 150)
        if lesson.profile:
            self._draw_result(canvas, panel, lesson.profile)
        elif lesson.phase in _COLORS:
            _draw_figure(canvas, panel, str(max(1, math.ceil(lesson.left_s))), lesson.share_done, _COLORS[lesson.phase])
        elif self._rule:
            canvas.panel(panel, theme.INK, 14)
            canvas.text(self._rule, panel.middle_x, panel.middle_y, theme.ROW_TEXT, theme.CREAM, align="centre")
        if lesson.tap.connected:
            self._draw_foot(canvas, box.middle_x, box.bottom - 31)
        draw_hint_bar(self, canvas, self._hints(), box.middle_x, box.bottom + 16)

    @property
    def _refusal(self) -> Trouble | None:
        trouble = self.lesson.tap.trouble
        return trouble if self.lesson.phase == Phase.WAITING and trouble != Trouble.ABSENT else None

    @property
    def _rule(self) -> str | None:
        return udev_rule(self.lesson.tap.key) if self._refusal == Trouble.FORBIDDEN else None

    def _about(self) -> str:
        words, lesson = self.ui.words, self.lesson
        if profile := lesson.profile:
            return words(
                f"learn_found_{'turns' if profile.per_turn else 'key' if profile.signal == 'key' else 'level'}"
            )
        if lesson.doubt:
            return words(f"learn_{lesson.doubt}")
        if self._refusal:
            return words("setup_udev", file=RULES_FILE) if self._rule else words(f"trouble_{self._refusal}")
        return words(f"learn_{lesson.phase}_about")

    def _draw_steps(self, canvas: Canvas, strip: Box) -> None:
        order, phase, pitch = list(Phase), self.lesson.phase, strip.width / len(_STEPS)
        for place, step in enumerate(_STEPS):
            box = Box(strip.x + place * pitch, strip.y, pitch - 8, strip.height)
            done = order.index(step) < order.index(phase)
            canvas.panel(box, theme.INK if step == phase else theme.ROW, box.height / 2)
            if done:
                canvas.sign("tick", box.x + 21, box.middle_y, 16, theme.GREEN_INK)
            label, color = self.ui.words(f"learn_step_{step}"), theme.CREAM if step == phase else theme.INK
            canvas.text(label, box.middle_x + 10 * done, box.middle_y, 20, color, bold=True, align="centre")

    def _draw_result(self, canvas: Canvas, panel: Box, profile: Profile) -> None:
        words, reading = self.ui.words, self.lesson.reading
        if profile.per_turn:
            figure = words("learn_rpm", count=round(reading.cadence_rpm or 0))
        elif profile.signal == "key" or not reading.level:
            figure = words("learn_pedalling" if reading.level else "learn_still")
        else:
            figure = words("learn_share", count=round(reading.level * 20) * 5)
        _draw_figure(canvas, panel, figure, self._meter if self._meter > 0.01 else 0.0, theme.GOLD)

    def _draw_foot(self, canvas: Canvas, x: float, y: float) -> None:
        words, lesson = self.ui.words, self.lesson
        mutes = lesson.profile.mutes if lesson.profile else ()
        if keys := ", ".join(name[4:].replace("_", " ").upper() for name in mutes if name.startswith("key:")):
            canvas.text(words("learn_mutes", keys=keys), x, y, theme.BODY, theme.GREY, align="centre", width=840)
            return
        canvas.panel(around(x - 70, y, 20), theme.ROW, 10)
        canvas.panel(around(x - 70, y, 20 + 6 * lesson.activity), theme.faded(theme.GREEN, lesson.activity), 13)
        canvas.text(words("learn_active" if lesson.sending else "learn_quiet"), x - 48, y, theme.ROW_TEXT, theme.GREY)

    def _hints(self) -> list[Hint]:
        words, lesson, hints = self.ui.words, self.lesson, []
        if lesson.profile:
            hints += [Hint((Action.CONFIRM,), words("learn_use")), Hint((Action.EXTRA,), words("learn_again"))]
            if lesson.counts_turns:
                denial = words("learn_not_cadence" if lesson.profile.per_turn else "learn_is_cadence")
                hints.append(Hint((Action.MENU_DOWN,), denial))
        elif lesson.doubt:
            hints.append(Hint((Action.CONFIRM,), words("learn_again")))
        return [*hints, Hint((Action.BACK,), words("cancel"))]


def _draw_figure(canvas: Canvas, panel: Box, figure: str, share: float, color: Rgba) -> None:
    canvas.panel(panel, theme.INK, 14)
    canvas.text(figure, panel.middle_x, panel.y + 54, 64, theme.CREAM, bold=True, align="centre")
    draw_meter(canvas, Box(panel.x + 30, panel.bottom - 46, panel.width - 60, 22), share, color)
