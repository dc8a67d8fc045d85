"""Gamepads: pyglet's controllers as named inputs, plugged in and out at any time."""

import logging
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any

from ecs_village.input.controls import Controls
from ecs_village.input.muting import Ids, Muting
from ecs_village.ui.input_names import Device

_log = logging.getLogger(__name__)

_BUTTONS = {
    "leftshoulder": "lb",
    "rightshoulder": "rb",
    "lefttrigger": "lt",  # many mappings send triggers as buttons
    "righttrigger": "rt",
    "leftstick": "ls",
    "rightstick": "rs",
    "back": "view",
}
_PULLED, _LET_GO = 0.55, 0.35


def system_pads() -> Any | None:
    """pyglet's ControllerManager, or None on a system with no input devices to look at."""
    try:
        from pyglet.input import ControllerManager

        return ControllerManager()
    except (OSError, ImportError) as error:
        _log.info("no pads can be used: %s", error)
        return None


class Pads:
    """Every connected pad drives the same controls. Its `on_` methods are pyglet's events."""

    def __init__(self, manager: Any | None, controls: Controls, changed: Callable[[bool], None]) -> None:
        """`changed` is told True when a pad arrives during play and False when one leaves."""
        self._manager, self._controls, self._changed = manager, controls, changed
        self._open: list[Any] = []
        self._trigger_rest: dict[tuple[int, str], float] = {}
        self._active: Any | None = None
        self.muting = Muting()
        if manager is not None:
            manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for pad in manager.get_controllers():
                self._take(pad)

    def _take(self, pad: Any) -> bool:
        from pyglet.input import DeviceException

        try:
            pad.open()
        except (OSError, DeviceException) as error:
            _log.warning("%s cannot be opened: %s", pad.name, error)
            return False
        pad.push_handlers(self)
        self._open.append(pad)
        self._active, self._controls.device = pad, Device.PAD
        return True

    def on_connect(self, pad: Any) -> None:
        if pad not in self._open and self._take(pad):
            self._changed(True)

    def on_disconnect(self, pad: Any) -> None:
        if pad in self._open:
            self._let_go(pad)
            self._controls.release_all("pad")
            self._changed(False)
            if self._controls.on_pad and not self._open:
                self._controls.device = Device.KEY

    def _let_go(self, pad: Any) -> None:
        self._open.remove(pad)
        pad.remove_handlers(self)
        self.muting.forget(pad)
        self._trigger_rest = {key: rest for key, rest in self._trigger_rest.items() if key[0] != id(pad)}
        self._active = None if self._active is pad else self._active
        with suppress(OSError):
            pad.close()

    def mute(self, muted: Mapping[Ids, Collection[str]]) -> None:
        if muted != self.muting.muted:
            self.muting.muted = muted
            if any(self.muting.holds_back(pad) for pad in self._open):
                self._controls.release_all("pad")  # its letting go will not be heard

    def _set(self, pad: Any, part: str, down: bool) -> None:
        if not self.muting.passes(pad, f"pad:{part}", down):
            return
        if down:
            self._active = pad
            self._controls.press(f"pad:{part}")
        else:
            self._controls.release(f"pad:{part}")

    def on_button_press(self, pad: Any, button: str) -> None:
        self._set(pad, _BUTTONS.get(button, button), True)

    def on_button_release(self, pad: Any, button: str) -> None:
        self._set(pad, _BUTTONS.get(button, button), False)

    def on_dpad_motion(self, pad: Any, vector: Any) -> None:
        for direction, value in (("right", vector.x), ("left", -vector.x), ("up", vector.y), ("down", -vector.y)):
            self._set(pad, f"dpad_{direction}", value > 0.5)

    def on_stick_motion(self, pad: Any, stick: str, vector: Any) -> None:
        stick = stick.removesuffix("stick")
        if tilt := self.muting.tilt(pad, stick, vector.x, vector.y):
            self._controls.tilt(stick, *tilt)

    def on_trigger_motion(self, pad: Any, trigger: str, value: float) -> None:
        # A signed axis runs from -0.5 to 0.5, which shows the first time that it is seen below zero.
        if value < -0.02:
            self._trigger_rest[id(pad), trigger] = -0.5
        pull = value - self._trigger_rest.get((id(pad), trigger), 0.0)
        if not _LET_GO < pull < _PULLED:
            self._set(pad, _BUTTONS[trigger], pull >= _PULLED)

    def rumble(self, strength: float, seconds: float, *, heavy: bool) -> None:
        pad = self._active
        if pad is not None and self._controls.on_pad and self._controls.settings.rumble:
            with suppress(OSError):  # not every pad has motors
                (pad.rumble_play_strong if heavy else pad.rumble_play_weak)(min(1.0, strength), seconds)

    def close(self) -> None:
        if self._manager is not None:
            self._manager.remove_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for pad in list(self._open):
            self._let_go(pad)
