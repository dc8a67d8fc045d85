"""Keyboard and mouse: a pyglet window's events as named inputs."""

from typing import Any

from pyglet.window import key, mouse

from ecs_village.input.controls import Controls, Pointed, Typed

_SAME_AS = {"return": "enter", "num_enter": "enter", "lshift": "shift", "rshift": "shift"}
_CLICK_SLOP_PX = 6


def _source(symbol: int) -> str:
    name = key.symbol_string(symbol).lower().lstrip("_")
    return f"key:{_SAME_AS.get(name, name)}"


class Desk:
    """Its `on_` methods are pyglet's window events."""

    def __init__(self, window: Any, controls: Controls) -> None:
        self._window, self._controls = window, controls
        self._travelled = 0.0
        self._scrolled = 0.0
        window.push_handlers(self)

    def _point(self, x: float, y: float, clicked: bool = False) -> None:
        """pyglet counts from the bottom left, in points on some systems; the interface counts pixels from the top."""
        window = self._window
        ratio = window.get_framebuffer_size()[1] / max(1, window.height)
        self._controls.post(Pointed((x * ratio, (window.height - y) * ratio), clicked))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._controls.press(_source(symbol))
        return True  # or pyglet closes the window on Escape

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._controls.release(_source(symbol))

    def on_text(self, text: str) -> None:
        self._controls.post(Typed(text))

    def on_deactivate(self) -> None:
        self._controls.release_all("key")

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if dx or dy:
            self._point(x, y)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._travelled = 0.0
        self._controls.on_pad = False

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self._travelled += abs(dx) + abs(dy)
        if self._travelled > _CLICK_SLOP_PX:
            height = max(1, self._window.height)
            self._controls.drag(dx / height, dy / height)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self._travelled <= _CLICK_SLOP_PX:
            if button == mouse.LEFT:
                self._point(x, y, clicked=True)
            elif button == mouse.RIGHT:
                self._controls.tap("mouse:right")

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._scrolled += scroll_y  # a touchpad sends fractions of a notch
        while abs(self._scrolled) >= 1:
            self._controls.tap("mouse:wheel_up" if self._scrolled > 0 else "mouse:wheel_down")
            self._scrolled -= 1 if self._scrolled > 0 else -1
