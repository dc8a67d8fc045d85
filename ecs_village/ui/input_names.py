"""The names of keys, mouse buttons and parts of a pad, as the settings file and packs write them."""

import re
import string
from enum import StrEnum, auto

from ecs_village.packs.problems import quoted, suggestion


class Device(StrEnum):
    KEY = auto()
    MOUSE = auto()
    PAD = auto()


LONG = "long "
"""Before a name, it means that button held for a moment."""

_DIRECTIONS = ("up", "down", "left", "right")
_KEYS = """space enter escape tab backspace shift ctrl alt capslock insert delete home end pageup pagedown pause print
menu scrolllock numlock less num_add num_subtract num_multiply num_divide num_decimal num_separator num_insert
num_delete num_home num_end num_begin num_page_up num_page_down num_up num_down num_left num_right"""
_SIGNS = """` grave ' apostrophe , comma . period / slash ; semicolon - minus = equal [ bracketleft ] bracketright
\\ backslash + plus # hash"""
SIGNS = dict(zip(_SIGNS.split()[1::2], _SIGNS.split()[::2], strict=True))
"""What is printed on each punctuation key."""
_PARTS = {
    Device.KEY: (
        *string.ascii_lowercase,
        *string.digits,
        *_DIRECTIONS,
        *_KEYS.split(),
        *SIGNS,
        *(f"f{number}" for number in range(1, 25)),
        *(f"num_{digit}" for digit in string.digits),
    ),
    Device.MOUSE: ("left", "right", "middle", "back", "forward", "wheel_up", "wheel_down"),
    Device.PAD: (
        *("a", "b", "x", "y", "lb", "rb", "lt", "rt", "ls", "rs", "view", "start"),
        *(f"{part}_{direction}" for part in ("dpad", "left", "right") for direction in _DIRECTIONS),
    ),
}
_ALSO = {
    Device.KEY: {sign: name for name, sign in SIGNS.items()}
    | {"esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown", "del": "delete", "control": "ctrl"}
    | {"backquote": "grave", "code_96": "grave", "code_35": "hash"},
    Device.MOUSE: {},
    Device.PAD: {"select": "view", "l1": "lb", "r1": "rb", "l2": "lt", "r2": "rt", "l3": "ls", "r3": "rs"},
}
_SPELLINGS = {
    device: {part.replace("_", ""): part for part in parts} | _ALSO[device] for device, parts in _PARTS.items()
}
_KEY_CODE = re.compile(r"code_\w+")
"""A key of some other alphabet, which has no name here."""


def is_known(device: Device, part: str) -> bool:
    return part in _PARTS[device]


def can_be_held(part: str) -> bool:
    return not part.startswith("wheel_")


def tidied(device: Device, written: str) -> str:
    """The one spelling of a name that a person wrote. Raises ValueError, in words, if there is none."""
    text = " ".join(written.lower().split())
    name = text.removeprefix(LONG).removeprefix(f"{device}:")
    spellings = _SPELLINGS[device]
    part = spellings.get(name) or spellings.get(re.sub(r"[ _-]", "", name))
    if part is None and device == Device.KEY and _KEY_CODE.fullmatch(name):
        part = name
    if part is None:
        called = "key" if device == Device.KEY else f"{device} button"
        advice = suggestion(name, _PARTS[device], or_list=device != Device.KEY)
        raise ValueError(f"there is no {called} {quoted(written)}{advice}")
    if text.startswith(LONG) and not can_be_held(part):
        raise ValueError(f"the wheel cannot be held: write {quoted(part)}")
    return LONG + part if text.startswith(LONG) else part
