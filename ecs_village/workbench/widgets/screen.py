"""A screen of widgets. It takes the keys and the mouse as they are, and a pad as in any menu."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ecs_village.core.geometry import Point
from ecs_village.input.presses import REPEAT_AFTER_S
from ecs_village.ui.actions import Action, Axes, Pressed
from ecs_village.ui.canvas import Canvas
from ecs_village.ui.input_names import Device
from ecs_village.ui.screen import Interface, Screen
from ecs_village.workbench.pointer import Pointer
from ecs_village.workbench.widgets.gui import Gui

_MODIFIERS = ("ctrl", "alt", "shift")
_SLOP, _DOUBLE_S, _REPEAT_EVERY_S = 4, 0.4, 0.05
_REPEATED = ("left", "right", "up", "down", "backspace", "delete", "tab", "pageup", "pagedown")
_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_AS_KEYS = {
    Action.MENU_UP: "up",
    Action.MENU_DOWN: "down",
    Action.MENU_LEFT: "left",
    Action.MENU_RIGHT: "right",
    Action.CONFIRM: "enter",
    Action.NEXT_TAB: "tab",
    Action.PREVIOUS_TAB: "shift+tab",
}


@dataclass(frozen=True, slots=True)
class Shortcut:
    keys: str
    """Such as `delete` or `ctrl+shift+z`, with ctrl, alt and shift in that order; or `mouse:left`, as a hint."""
    text: str = ""
    """For the hint bar."""
    do: Callable[[], object] | None = None
    repeats: bool = False


class Panel(Screen):
    raw = pauses = True

    def __init__(self, ui: Interface) -> None:
        super().__init__(ui)
        self.gui = Gui(ui)
        self._pressed_s = -math.inf
        self._repeating: tuple[str, str] | None = None
        self._repeat_in_s = 0.0

    @property
    def pointer(self) -> Pointer:
        return self.gui.pointer

    def build(self, gui: Gui) -> None:
        """Draws the widgets."""

    def shortcuts(self) -> Sequence[Shortcut]:
        return ()

    def all_shortcuts(self) -> Sequence[Shortcut]:
        return self.shortcuts()

    def back(self) -> None:
        """Escape, or a pad's B."""
        self.ui.host.cue("back")
        self.close()

    def new_gesture(self) -> None:
        """A button or key has gone down, so what follows is not part of the edit before."""

    def outside(self, event: str) -> None:
        """A press, drag or release that no widget took, or a turn of the wheel: `wheel_up`, `wheel_down`."""

    def draw(self, canvas: Canvas) -> None:
        self.gui.begin(canvas)
        self.build(self.gui)
        self.gui.end()

    def handle(self, action: Action) -> None:
        if action == Action.BACK:
            self.gui.stop_typing()
            self.back()
        elif chord := _AS_KEYS.get(action):
            if action not in (Action.MENU_LEFT, Action.MENU_RIGHT):
                self.new_gesture()
            self.gui.key(chord)
            self.gui.shows_focus = True

    def typed(self, text: str) -> None:
        if self.gui.typing and not (self.pointer.ctrl and not self.pointer.alt):  # AltGr may come as both
            self.gui.typing.insert(text)

    def _hold(self, held: frozenset[str]) -> None:
        ctrl, alt, shift = (f"key:{name}" in held for name in _MODIFIERS)
        self.gui.pointer = replace(self.pointer, ctrl=ctrl, alt=alt, shift=shift, scale=self.ui.scale)

    def point(self, pixel: Point) -> None:
        was = self.pointer
        if pixel == was.pixel:
            return
        dragged = was.down and (was.dragged or math.dist(pixel, was.start) > _SLOP * self.ui.scale)
        moved = pixel[0] - was.pixel[0], pixel[1] - was.pixel[1]
        self.gui.pointer = replace(was, pixel=pixel, moved=moved, dragged=dragged, scale=self.ui.scale)
        self.gui.move()
        if was.down and not self.gui.held:
            self.outside("drag")

    def pressed(self, event: Pressed) -> None:
        self._hold(event.held)
        device, _, name = event.source.partition(":")
        if device == Device.KEY:
            if event.down and name not in _MODIFIERS:
                self._key_down(name)
            return
        self.point(event.pixel)
        if name in _WHEEL:
            if event.down and not self.gui.wheel(_WHEEL[name]):
                self.outside(name)
        elif event.down and not self.pointer.down:
            self._press(name)
        elif not event.down and self.pointer.down and name == self.pointer.button:
            self._release()

    def _press(self, button: str) -> None:
        was, gui = self.pointer, self.gui
        if button != "left" and gui.under_pointer():
            return
        near = math.dist(was.pixel, was.start) <= _SLOP * was.scale and button == was.button
        double = near and not was.double and self.age_s - self._pressed_s < _DOUBLE_S
        self._pressed_s = self.age_s
        gui.pointer = replace(
            was, start=was.pixel, moved=(0, 0), button=button, down=True, dragged=False, double=double
        )
        self.new_gesture()
        if not gui.press():
            self.outside("press")

    def _release(self) -> None:
        self.gui.pointer = replace(self.pointer, down=False, moved=(0, 0))
        if self.gui.held:
            self.gui.release()
        else:
            self.outside("release")

    def _key_down(self, name: str) -> None:
        chord = "+".join([*(each for each in _MODIFIERS if getattr(self.pointer, each)), name])
        if not self.gui.typing:
            self.new_gesture()
        self._repeating, self._repeat_in_s = (name, chord) if self._key(chord) else None, REPEAT_AFTER_S

    def _key(self, chord: str) -> bool:
        """Returns whether holding the key should do it again."""
        gui, name = self.gui, chord.rpartition("+")[2]
        shortcut = next((each for each in self.all_shortcuts() if each.keys == chord and each.do), None)
        if (gui.typing or gui.shows_focus or not shortcut) and gui.key(chord):
            return name in _REPEATED
        is_letter = "ctrl" not in chord and not (name[:1] == "f" and name[1:].isdigit())
        if gui.typing and (is_letter or self.pointer.alt):
            return False
        if shortcut and shortcut.do:
            if self.pointer.down and not self.gui.held and "ctrl" in chord:  # undoing under a drag would tear it
                return False
            gui.stop_typing()
            shortcut.do()
            return shortcut.repeats
        if chord == "escape":
            gui.shows_focus = False
            self.ui.inputs.perform(Action.BACK)  # by way of the application, for which it may put a mistake away
        elif self.ui.inputs.bindings.meaning(Device.KEY, self.context, chord) == Action.FULL_SCREEN:
            self.ui.inputs.perform(Action.FULL_SCREEN)
        return False

    def update(self, dt: float, axes: Axes) -> None:
        self.gui.seconds += dt
        held = self.ui.inputs.held if self.ui.top is self else frozenset()
        self._hold(held)
        if self.pointer.down and f"mouse:{self.pointer.button}" not in held:  # the window lost the mouse
            self.gui.pointer = replace(self.pointer, dragged=True)
            self.gui.held = self.gui.held and "lost"
            self._release()
        if self._repeating and f"key:{self._repeating[0]}" in held:
            self._repeat_in_s -= min(dt, 0.1)  # one slow frame is not a long press
            if self._repeat_in_s <= 0:
                self._repeat_in_s = _REPEAT_EVERY_S
                self._key(self._repeating[1])
        else:
            self._repeating = None
