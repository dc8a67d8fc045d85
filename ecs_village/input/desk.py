"""Keyboard and mouse: a pyglet window's events as named inputs."""

from typing import Any

from pyglet.window import key, mouse

from ecs_village.input.controls import Controls, Pointed, Typed
from ecs_village.ui.input_names import Device, is_known

_SAME_AS = {"return": "enter", "num_enter": "enter", "quoteleft": "grave", "pound": "hash"} | {
    f"{side}{name}": name for side in "lr" for name in ("shift", "ctrl", "alt")
}
_BUTTONS = {
    mouse.LEFT: "left",
    mouse.RIGHT: "right",
    mouse.MIDDLE: "middle",
    mouse.MOUSE4: "back",
    mouse.MOUSE5: "forward",
}
_CLICK_SLOP_PX = 6


def _source(symbol: int) -> str:
    name = key.symbol_string(symbol).lower().lstrip("_")
    name = _SAME_AS.get(name, name)
    return f"key:{name}" if is_known(Device.KEY, name) else f"key:code_{symbol}"


class Desk:
    """Its `on_` methods are pyglet's window events."""

    def __init__(self, window: Any, controls: Controls) -> None:
        self._window, self._controls = window, controls
        self._travelled = 0.0
        self._scrolled = 0.0
        window.push_handlers(self)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        """pyglet counts from the bottom left, in points on some systems; the interface counts pixels from the top."""
        window = self._window
        ratio = window.get_framebuffer_size()[1] / max(1, window.height)
        return x * ratio, (window.height - y) * ratio

    def _point(self, x: float, y: float) -> None:
        window = self._window
        self._controls.post(Pointed(self._pixel(x, y)))
        self._controls.aim((x / max(1, window.width), 1 - y / max(1, window.height)))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._controls.press(_source(symbol))
        return True  # or pyglet closes the window on Escape

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._controls.release(_source(symbol))

    def on_text(self, text: str) -> None:
        self._controls.post(Typed(text))

    def on_deactivate(self) -> None:
        self._controls.release_all("key")
        self._controls.release_all("mouse")
        self._controls.let_go()
        self._controls.aim(None)

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._controls.aim(None)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if dx or dy:
            self._point(x, y)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._travelled = 0.0
        self._point(x, y)
        if button in _BUTTONS:
            self._controls.press(f"mouse:{_BUTTONS[button]}")

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        if self._controls.mouse_holds_an_action or self._controls.raw():
            self._point(x, y)
            return
        self._travelled += abs(dx) + abs(dy)
        # A hand that steers by pointing is seldom still when it clicks.
        if self._travelled > _CLICK_SLOP_PX * (5 if self._controls.settings.pointer_steering else 1):
            height = max(1, self._window.height)
            self._controls.release_all("mouse")
            self._controls.drag(dx / height, dy / height)
            if buttons & mouse.LEFT:
                self._controls.carry(self._pixel(x, y))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._controls.let_go()
        if button in _BUTTONS:
            self._controls.release(f"mouse:{_BUTTONS[button]}")

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._scrolled += scroll_y  # a touchpad sends fractions of a notch
        while abs(self._scrolled) >= 1:
            self._controls.tap("mouse:wheel_up" if self._scrolled > 0 else "mouse:wheel_down")
            self._scrolled -= 1 if self._scrolled > 0 else -1
