"""Mends pyglet 2.1's side of drag and drop on X11.

Left alone, it raises if what is dragged comes in three formats or fewer or holds no files, and it tells the root
window that a drop is finished instead of the file manager, which is left waiting.
"""

from ctypes import byref
from typing import Any

_MORE_THAN_THREE = 1


def mend_drops(window: Any) -> None:
    """Call it after pushing `on_file_drop`. On other systems it does nothing."""
    if not hasattr(window, "_xdnd_atoms"):
        return
    from pyglet.libs.x11 import xlib

    enter, drop, files = window._event_drag_enter, window._event_drag_drop, window._xdnd_atoms["text/uri-list"]

    def entered(event: Any) -> None:
        source, flags, *formats = event.xclient.data.l
        if flags & _MORE_THAN_THREE:
            enter(event)
        else:
            window._xdnd_source, window._xdnd_version = source, flags >> 24
            window._xdnd_format = files if files in formats else None

    def finished(*taken: object) -> None:
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, window._xdnd_source, 32
        message.message_type = window._xdnd_atoms["XdndFinished"]
        message.data.l[:3] = window._window, bool(taken), window._xdnd_atoms["XdndActionCopy"] if taken else 0
        xlib.XSendEvent(window._x_display, window._xdnd_source, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(window._x_display)

    window._event_drag_enter = entered
    window._event_drag_drop = lambda event: drop(event) if window._xdnd_format else finished()
    window.push_handlers(on_file_drop=finished)
