"""Ids for what an editor makes."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count


def id_from(name: str, noun: str, longest: int = 32) -> str:
    """`noun` goes before a name that YAML would not read as a word."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower().replace("'", "")
    stem = re.sub(r"[^a-z0-9]+", "_", plain)[:longest].strip("_")
    return stem if stem[:1].isalpha() and stem not in ("null", "unset") else f"{noun}_{stem}".strip("_")


def numbered(stem: str) -> Iterator[str]:
    """Itself, and then with 2, 3 and so on, for ever."""
    return (f"{stem}_{number}" if number > 1 else stem for number in count(1))
