"""Choosing a preset of controls."""

from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes, Context
from ecs_village.ui.bindings import Bindings, with_preset
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.control_words import action_name
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.input_names import Device
from ecs_village.ui.presets import SECTIONS, Preset, preset_id
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import Hint, draw_glyph, draw_hint_bar, draw_meter

_TRIAL_S = 15


class _Trial(Screen):
    """A preset moves the very buttons that would undo it, so it undoes itself unless the player can confirm it."""

    pauses = blurs = True
    room = 760, 480

    def __init__(self, ui: Interface, full_id: str) -> None:
        super().__init__(ui)
        self._before, self._name = ui.host.settings, ui.content.get(Preset, full_id).name
        ui.host.change_settings(with_preset(ui.content, self._before, full_id))

    def handle(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.BACK):
            self.ui.host.cue("saved" if action == Action.CONFIRM else "back")
            self.close()
            if action == Action.BACK:
                self.ui.host.change_settings(self._before)

    def update(self, dt: float, axes: Axes) -> None:
        if self.age_s > _TRIAL_S:
            self.handle(Action.BACK)

    def draw(self, canvas: Canvas) -> None:
        words, box = self.ui.words, around(canvas.width / 2, canvas.height / 2 - 20, 660, 190)
        canvas.sheet(box)
        canvas.text(self._name, box.middle_x, box.y + 50, theme.TITLE, theme.INK, bold=True, align="centre", width=600)
        canvas.text(words("controls_trial"), box.middle_x, box.y + 100, theme.ROW_TEXT, theme.INK, align="centre")
        draw_meter(canvas, Box(box.x + 50, box.y + 140, 560, 12), 1 - self.age_s / _TRIAL_S, theme.GREEN, theme.ROW)
        hints = Hint((Action.CONFIRM,), words("keep_it")), Hint((Action.BACK,), words("cancel"))
        draw_hint_bar(self, canvas, hints, box.middle_x, box.bottom + 16)


_SHOWN = (
    (Action.FORWARD, Action.BRAKE, Action.LEFT, Action.RIGHT, Action.INTERACT),
    (Action.BUILD, Action.GEAR_DOWN, Action.GEAR_UP, Action.PAUSE, Action.QUICK_MENU),
)


@reopens
def presets_dialog(ui: Interface) -> Dialog:
    def detail(full_id: str, preset: Preset) -> Detail:
        bindings = Bindings(ui.content, with_preset(ui.content, ui.host.settings, full_id))
        laid_out = [device for device, section in SECTIONS.items() if getattr(preset, section)]
        device = laid_out[0] if len(laid_out) == 1 else ui.inputs.device
        assists = ", ".join(ui.words.within(ui.words(f"setting_{name}")) for name, on in preset.assists if on)
        footnote = ui.words("controls_switches_on", assists=assists) if assists else ""
        return Detail(preset.name, preset.description, footnote=footnote, figure=partial(draw, bindings, device))

    def draw(bindings: Bindings, device: Device, canvas: Canvas, box: Box) -> None:
        for column, actions in enumerate(_SHOWN):
            for row, action in enumerate(actions):
                x, y = box.x + 2 + column * 250, box.bottom - 190 + row * 38
                canvas.text(action_name(ui, Context.RIDING, action), x, y, theme.BODY, theme.INK, width=140)
                if glyph := bindings.glyph(device, Context.RIDING, action):
                    draw_glyph(ui, canvas, glyph, x + 146, y)

    def entry(full_id: str, preset: Preset) -> Entry:
        note = ui.words("controls_in_use") if full_id == preset_id(ui.content, ui.host.settings.preset) else ""
        use = Button(ui.words("controls_use"), lambda: ui.open(_Trial(ui, full_id)))
        return Entry(preset.name, partial(detail, full_id, preset), note, choose=use)

    def tabs() -> list[Tab]:
        return [Tab("", [entry(*pair) for pair in ui.content.all(Preset).items()])]

    return Dialog(ui, ui.words("controls_preset"), tabs, pauses=True)
