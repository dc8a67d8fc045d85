"""Drags a path on to the real window, as a file manager does, and then types into the console.

`python -m tests.window.dropping PATH THING` prints what the game said, once THING stands in the world.
"""

import ctypes
import sys
import time
from pathlib import Path

from ecs_village.app import preparing, reloader
from ecs_village.sim.things import Identity, Thing
from tests.window.driving import drive, xdotool

_GIVE_UP_S = 240


def drag(path, target):
    """The source's side of the XDND protocol. With no path, some text is dragged."""
    from pyglet.libs.x11 import xlib

    display = xlib.XOpenDisplay(None)
    source = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
    for name, words in (
        ("XdndEnter", (5 << 24, atom("text/uri-list" if path else "text/plain"))),
        ("XdndPosition", (0, 50 << 16 | 50, 0, atom("XdndActionCopy"))),
        ("XdndDrop", ()),
    ):
        event = xlib.XEvent()
        event.xclient.type, event.xclient.window = xlib.ClientMessage, target
        event.xclient.message_type, event.xclient.format = atom(name), 32
        event.xclient.data.l[: 1 + len(words)] = source, *words
        xlib.XSendEvent(display, target, False, 0, event)
    event = xlib.XEvent()
    while not (event.type == xlib.ClientMessage and event.xclient.message_type == atom("XdndFinished")):
        if not xlib.XPending(display):
            yield
            continue
        xlib.XNextEvent(display, event)
        if event.type == xlib.SelectionRequest:
            hand_over(xlib, display, event, path)


def hand_over(xlib, display, event, path):
    asked, uri = event.xselectionrequest, f"{path.as_uri()}\r\n".encode()
    data = (ctypes.c_ubyte * len(uri))(*uri)
    xlib.XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, 0, data, len(uri))
    answer = xlib.XEvent()
    answer.xselection.type = xlib.SelectionNotify
    for field in ("requestor", "selection", "target", "property", "time"):
        setattr(answer.xselection, field, getattr(asked, field))
    xlib.XSendEvent(display, asked.requestor, False, 0, answer)
    xlib.XFlush(display)


def script(game_window, path, thing):
    app, target = game_window.app, game_window.window._window
    while not app.session:
        yield
    yield from drag(None, target)
    yield from drag(path, target)
    while thing not in app.ui.content.all(Thing):
        yield
    xdotool("key", "grave")
    while len(app.ui.screens) == 1:
        yield
    xdotool("key", "s", "p", "Tab", "type", thing)
    xdotool("key", "Return")
    while not any(each.thing == thing for _, each in app.session.world.each(Identity)):
        yield
    print(*(label.text for label in app.ui.labels), sep="\n")


def play(path, thing):
    latest = time.monotonic() + _GIVE_UP_S

    def in_time(game_window):
        for _ in script(game_window, Path(path), thing):
            if time.monotonic() > latest:
                sys.exit(f"It got no further than {[label.text for label in game_window.app.ui.labels]}")
            yield
        game_window.app.running = False

    preparing.prepare_models = reloader.prepare_models = lambda *_: None  # the few in view are made as they are drawn
    drive(in_time, "play", "--size", "320x200", "--quality", "low", "--scenario", "glade")


if __name__ == "__main__":
    play(*sys.argv[1:])
