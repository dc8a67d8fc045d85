"""What is plugged in, and why it cannot be opened."""

import importlib
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ecs_village.bike.devices import Trouble

RULES_FILE = "/etc/udev/rules.d/70-ecs-village.rules"
"""`uaccess` only works in a file that comes before number 73."""
_KEYBOARD = (1, 6)
"""Its usage page and usage."""


@dataclass(frozen=True, slots=True)
class Port:
    """One device, with all of its interfaces."""

    key: str
    name: str
    vendor: int
    product: int
    paths: Mapping[bytes, int]
    """The interface that each leads to."""
    keyboards: frozenset[int]
    """The interfaces that the system takes for keyboards."""


def hidapi() -> Any:
    """On Linux `hid` goes through libusb, which takes a device away from the system."""
    try:
        return importlib.import_module("hidraw")
    except ImportError:
        return importlib.import_module("hid")


def ports_of(entries: Iterable[Mapping[str, Any]]) -> dict[str, Port]:
    """Keys leave out the path, which changes with every plugging in."""
    grouped: dict[str, list[Mapping[str, Any]]] = {}
    for entry in entries:
        serial = re.sub(r"[^0-9A-Za-z]", "", entry["serial_number"] or "")[:40]
        key = f"usb:{entry['vendor_id']:04x}:{entry['product_id']:04x}:{serial}".rstrip(":")
        grouped.setdefault(key, []).append(entry)
    return {key: _port(key, group) for key, group in grouped.items()}


def _port(key: str, group: list[Mapping[str, Any]]) -> Port:
    first = group[0]
    name = "".join(filter(str.isprintable, first["product_string"] or first["manufacturer_string"] or "")).strip()
    return Port(
        key,
        name[:80] or f"USB {key[4:13]}",
        first["vendor_id"],
        first["product_id"],
        {entry["path"]: entry["interface_number"] for entry in group},
        frozenset(entry["interface_number"] for entry in group if (entry["usage_page"], entry["usage"]) == _KEYBOARD),
    )


def ids_of(key: str) -> tuple[int, int] | None:
    """The vendor and product."""
    match = re.match(r"usb:([0-9a-f]{4}):([0-9a-f]{4})", key)
    return (int(match[1], 16), int(match[2], 16)) if match else None


def why_not_open(handle: Any, path: bytes) -> Trouble:
    """hidapi raises the same error whatever the cause."""
    said = ""
    with suppress(Exception):  # older versions have nothing to say of a handle that is not open
        said = str(handle.error()).lower()
    if any(words in said for words in ("permission", "not permitted", "privilege")):
        return Trouble.FORBIDDEN
    node = os.fsdecode(path)
    locked = os.path.lexists(node) and not os.access(node, os.R_OK | os.W_OK)
    return Trouble.FORBIDDEN if locked else Trouble.BUSY


def udev_rule(key: str) -> str | None:
    """Lets whoever sits at this Linux machine open the device, and no other. None on other systems."""
    if sys.platform == "linux" and (ids := ids_of(key)):
        return f'SUBSYSTEM=="hidraw", KERNELS=="*:{ids[0]:04X}:{ids[1]:04X}.*", TAG+="uaccess"'
    return None
