"""Mends pyglet 2.1's typing on X11, which raises at any letter beyond ASCII unless the locale is UTF-8."""

import locale
from typing import Any


def mend_text(window: Any) -> None:
    """On other systems it does nothing."""
    if not hasattr(window, "_event_text_symbol"):
        return
    look_up = window._event_text_symbol

    def text_and_symbol(event: Any) -> Any:
        try:
            return look_up(event)
        except UnicodeDecodeError as error:
            try:
                return error.object.decode(locale.getpreferredencoding(do_setlocale=False)), None
            except UnicodeDecodeError:  # in the C locale, X gives Latin-1
                return error.object.decode("latin-1"), None

    window._event_text_symbol = text_and_symbol
