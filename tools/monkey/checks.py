"""The interface's own invariants, and faults that the game would only have logged."""

import logging
import re
import warnings
from contextlib import contextmanager

from ecs_village.ui.bag.browsing import Browsing
from ecs_village.ui.choices import Choices
from ecs_village.ui.console.screen import ConsoleScreen
from ecs_village.ui.dialog import Dialog
from ecs_village.ui.menus import TitleScreen
from ecs_village.ui.packs.reading import ReadingScreen
from ecs_village.ui.riding import RidingScreen
from ecs_village.ui.text import Text
from ecs_village.workbench.widgets.screen import Panel

_GAP = re.compile(r"\{[A-Za-z_ ]+\}")
_INSIDES = re.compile(r"\bbase:\w|\bNone\b(?! of)(?<!^None)|\bnan\b|\binf\b| at 0x")
_FOR_MODDERS = (Panel, ConsoleScreen, ReadingScreen)
"""These show ids on purpose."""


class Fault(Exception):
    pass


def interface_problems(app):
    """Of the frame that was just drawn."""
    ui = app.ui
    if not isinstance(ui.screens[0], RidingScreen if app.session else TitleScreen):
        yield f"{type(ui.screens[0]).__name__} is at the bottom of the screens"
    if len(set(ui.screens)) < len(ui.screens):
        yield "a screen is open twice"
    for screen in ui.screens:
        if app.session and getattr(screen, "play", app.session.play) is not app.session.play:
            yield f"{type(screen).__name__} is left over from another game"
    if not _has_focus(ui.top):
        yield f"the focus of {type(ui.top).__name__} is on nothing"
    plain = not any(isinstance(screen, _FOR_MODDERS) for screen in ui.screens)
    for text in (label.text for label in ui.labels):
        if _GAP.search(text) or (plain and (_INSIDES.search(text) or ("_" in text and ui.content.find(Text, text)))):
            yield f"{type(ui.top).__name__} shows the unfilled text {text!r}"


def _has_focus(screen):
    match screen:
        case Choices():
            return 0 <= screen.row < len(screen.choices)
        case Dialog():
            return 0 <= screen.row < max(1, screen._rows)
        case Browsing():
            return screen.cursor in screen._cells
        case ConsoleScreen():
            return screen.cursor is None or 0 <= screen.cursor < len(screen.choices)
    return True


class _Logged(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.errors = []

    def emit(self, record):
        self.errors.append(record.exc_info[1] if record.exc_info else Fault(record.getMessage()))


@contextmanager
def logged_errors():
    """Yields a list of those that the game caught and played on from. A warning from numpy is raised."""
    handler = _Logged()
    logging.getLogger().addHandler(handler)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", RuntimeWarning)
            yield handler.errors
    finally:
        logging.getLogger().removeHandler(handler)
