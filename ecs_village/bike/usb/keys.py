"""The game's names for the keys in a USB keyboard's report, as on a US keyboard."""

from string import ascii_lowercase

KEY_SLOTS = 6
"""A report ends with a byte of modifiers, a spare one, and this many key codes."""
_FIRST_CODE = 4
_NAMES = (
    *ascii_lowercase,
    *"1234567890",
    *("enter", "escape", "backspace", "tab", "space", "minus", "equal", "bracketleft", "bracketright", "backslash"),
    *("hash", "semicolon", "apostrophe", "grave", "comma", "period", "slash", "capslock"),
    *(f"f{number}" for number in range(1, 13)),
    *("print", "scrolllock", "pause", "insert", "home", "pageup", "delete", "end", "pagedown"),
    *("right", "left", "down", "up", "numlock", "num_divide", "num_multiply", "num_subtract", "num_add", "enter"),
    *(f"num_{digit}" for digit in "1234567890"),
)
_MODIFIERS = ("ctrl", "shift", "alt", "lwindows", "ctrl", "shift", "alt", "rwindows")


def is_key_report(data: bytes) -> bool:
    """With or without a report id."""
    return len(data) in (KEY_SLOTS + 2, KEY_SLOTS + 3)


def keys_down(data: bytes) -> set[str]:
    if not is_key_report(data):
        return set()
    names = [name for bit, name in enumerate(_MODIFIERS) if data[-KEY_SLOTS - 2] >> bit & 1]
    names += [_NAMES[code - _FIRST_CODE] for code in data[-KEY_SLOTS:] if 0 <= code - _FIRST_CODE < len(_NAMES)]
    return {f"key:{name}" for name in names}
