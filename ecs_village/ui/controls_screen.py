"""Rebinding one device's actions."""

from collections.abc import Callable
from functools import partial

from ecs_village.ui import theme
from ecs_village.ui.actions import Action, Axes, Context, Glyph, actions_in
from ecs_village.ui.bindings import Bindings
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.choices import Choice, message
from ecs_village.ui.control_words import action_name, input_name
from ecs_village.ui.detail import Detail
from ecs_village.ui.dialog import Button, Dialog, Entry, Tab
from ecs_village.ui.input_names import LONG, Device
from ecs_village.ui.presets import SECTIONS
from ecs_village.ui.renewing import reopens
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.widgets import draw_glyph, draw_meter

LISTEN_S = 6.0


class Capture(Screen):
    """Waits for one input. It gives up by itself, so that leaving it needs no button."""

    pauses = blurs = True
    room = 720, 400

    def __init__(self, ui: Interface, device: Device, name: str, heard: Callable[[str], None]) -> None:
        super().__init__(ui)
        self._device, self._name, self._heard = device, name, heard

    def _hear(self, part: str) -> None:
        self.close()
        self._heard(part)

    def handle(self, action: Action) -> None:
        if action in (Action.BACK, Action.PAUSE):
            self.ui.host.cue("back")
            self.close()

    def click(self) -> None:
        self.handle(Action.BACK)

    def update(self, dt: float, axes: Axes) -> None:
        if self.age_s > LISTEN_S:
            self.handle(Action.BACK)
        elif self.ui.top is self:
            self.ui.inputs.listen(self._device, self._hear)

    def draw(self, canvas: Canvas) -> None:
        words, box = self.ui.words, around(canvas.width / 2, canvas.height / 2, 660, 250)
        canvas.sheet(box)
        line = partial(canvas.text, x=box.middle_x, align="centre", width=box.width - 50)
        line(self._name, y=box.y + 48, size=theme.TITLE, color=theme.INK, bold=True)
        line(words(f"controls_press_{self._device}"), y=box.y + 100, size=theme.HEADING, color=theme.INK)
        line(words("controls_press_long"), y=box.y + 138, size=theme.BODY, color=theme.GREY)
        draw_meter(canvas, Box(box.x + 50, box.y + 174, 560, 12), 1 - self.age_s / LISTEN_S, theme.GREEN, theme.ROW)
        line(words("controls_press_wait"), y=box.y + 214, size=theme.BODY, color=theme.GREY)


class _Row:
    """One action of one context, on one device."""

    def __init__(self, ui: Interface, device: Device, context: Context, action: Action) -> None:
        self._ui, self._device, self._context, self._action = ui, device, context, action
        self._where = device, context, action
        self._name = action_name(ui, context, action)

    @property
    def _bindings(self) -> Bindings:
        return self._ui.inputs.bindings

    def entry(self) -> Entry:
        words, parts = self._ui.words, self._bindings.inputs(*self._where)
        gesture = self._device == Device.MOUSE and self._bindings.gesture(self._context, self._action)
        note = input_name(self._ui, self._device, parts[0] if parts else gesture or "") if parts or gesture else ""
        return Entry(
            self._name,
            self._detail,
            (f"{note} +{len(parts) - 1}" if parts[1:] else note) or words("controls_none"),
            choose=Button(words("change"), partial(self._capture, ())),
            extra=Button(words("controls_options"), self._options),
            marked=bool(self._bindings.rivals(*self._where)),
        )

    def _detail(self) -> Detail:
        ui, bindings, (device, context, _) = self._ui, self._bindings, self._where
        troubles = [
            ui.words(
                "controls_conflict",
                input=input_name(ui, device, part),
                other=action_name(ui, context, other),
                winner=action_name(ui, context, bindings.meaning(device, context, part) or other),
            )
            for part, other in bindings.rivals(*self._where)
        ]
        if self._where in bindings.restored:
            troubles.append(ui.words("controls_restored"))
        left_over = self._action in bindings.remaining(device, context) and not bindings.inputs(*self._where)
        text = ui.words("controls_in_quick_menu") if left_over else ""
        return Detail(self._name, text, footnote="\n".join(troubles), warning=True, figure=self._draw_inputs)

    def _draw_inputs(self, canvas: Canvas, box: Box) -> None:
        for row, device in enumerate(Device):
            x, y, mine = box.x + 140, box.y + 34 + row * 50, device == self._device
            canvas.panel(Box(box.x, y - 22, box.width, 44), theme.faded(theme.ROW, 1.0 if mine else 0.4), 11)
            canvas.text(self._ui.words(f"controls_{device}"), box.x + 14, y, theme.BODY, theme.INK, bold=mine)
            for part in self._bindings.inputs(device, self._context, self._action):
                if x < box.right - 110:
                    x += draw_glyph(self._ui, canvas, Glyph.of(device, part), x, y) + 8

    def _options(self) -> None:
        ui, words, bindings = self._ui, self._ui.words, self._bindings
        choices = (
            Choice(words("controls_add"), partial(self._capture, bindings.inputs(*self._where))),
            Choice(words("controls_clear"), partial(self._change, {self._action: ()})),
            Choice(words("controls_reset"), partial(self._offer, (), bindings.usual(*self._where))),
        )
        ui.open(message(ui, self._name, "", *choices))

    def _capture(self, kept: tuple[str, ...]) -> None:
        self._ui.open(Capture(self._ui, self._device, self._name, lambda part: self._offer(kept, (part,))))

    def _offer(self, kept: tuple[str, ...], new: tuple[str, ...]) -> None:
        """Binds them, after asking if another action has one."""
        ui, bindings, (device, context, action) = self._ui, self._bindings, self._where
        parts = tuple(dict.fromkeys((*kept, *new)))
        if device == Device.KEY and context == Context.TYPING and any(_types(part) for part in new):
            self._refuse(ui.words("controls_types"))
            return
        owners = {
            part: other for part in new if (other := bindings.meaning(device, context, part)) not in (None, action)
        }
        taken = {
            other: tuple(part for part in bindings.inputs(device, context, other) if part not in new)
            for other in owners.values()
            if other
        }
        if not taken:
            self._change({action: parts})
            return
        text = "\n".join(
            ui.words("controls_taken", input=input_name(ui, device, part), other=action_name(ui, context, other))
            for part, other in owners.items()
            if other
        )
        choices = [Choice(ui.words("controls_take"), partial(self._change, taken | {action: parts}))]
        if freed := tuple(part for part in bindings.inputs(*self._where) if part not in parts):
            other = next(iter(taken))
            swapped = taken | {other: (*freed, *taken[other]), action: parts}
            choices.insert(0, Choice(ui.words("controls_swap"), partial(self._change, swapped)))
        ui.host.cue("denied")
        ui.open(message(ui, ui.words("controls_taken_title"), text, *choices, Choice(ui.words("cancel"), lambda: None)))

    def _change(self, changes: dict[Action, tuple[str, ...]]) -> None:
        ui = self._ui
        settings = self._bindings.changed(self._device, self._context, changes)
        if stranded := Bindings(ui.content, settings).restored - self._bindings.restored:
            self._refuse(ui.words("controls_needed", action=action_name(ui, self._context, min(stranded)[2])))
        else:
            ui.host.cue("saved")
            ui.host.change_settings(settings)

    def _refuse(self, why: str) -> None:
        self._ui.host.cue("denied")
        self._ui.open(message(self._ui, self._ui.words("controls_unchanged"), why))


def _types(part: str) -> bool:
    name = part.removeprefix(LONG)
    return len(name) == 1 or name == "space"


@reopens
def bindings_dialog(ui: Interface, device: Device) -> Dialog:
    def tabs() -> list[Tab]:
        return [
            Tab(
                ui.words(f"controls_in_{context}"),
                [_Row(ui, device, context, each).entry() for each in actions_in(context)],
            )
            for context in Context
        ]

    return Dialog(ui, ui.words(f"controls_{device}"), tabs, pauses=True)


def confirm_reset(ui: Interface) -> None:
    def reset() -> None:
        ui.host.change_settings(ui.host.settings.model_copy(update={section: {} for section in SECTIONS.values()}))

    words = ui.words
    choices = Choice(words("cancel"), lambda: None), Choice(words("controls_reset"), reset)
    ui.open(message(ui, words("controls_reset_all"), words("controls_reset_all_about"), *choices))
