"""Checks on the bytes of a save, which may be a stranger's, before anything is made from them."""

import math
import re
from collections.abc import Mapping

import numpy as np

from ecs_village.saves.files import TooLarge

MOST_VALUES = 2_000_000
"""In all of a save's JSON. A town of 1,000 has an eighth of this."""

_MEMBER = re.compile(r"[a-z]+\.json|components/\w+\.json|arrays/[0-9a-f]{24}\.npy")
_NPY = re.compile(
    rb"\x93NUMPY\x01\x00..\{'descr': '(\|[biu]1|[<>][iuf][248])', 'fortran_order': (?:False|True), "
    rb"'shape': \(((?:\d{1,8},? ?){1,3})\), \} *\n",
    re.DOTALL,
)
"""Numbers in up to three dimensions, as numpy writes them."""


def values_in(data: bytes) -> int:
    """At least as many as the JSON holds."""
    return 1 + data.count(b",") + data.count(b"[") + data.count(b"{")


def vet(chunks: Mapping[str, bytes]) -> None:
    """Raises ValueError unless reading them takes only so much memory."""
    if not all(map(_MEMBER.fullmatch, chunks)):
        raise ValueError("a member has no place in a save")
    if sum(values_in(data) for name, data in chunks.items() if name.endswith(".json")) > MOST_VALUES:
        raise TooLarge
    for name, data in chunks.items():
        if name.endswith(".npy"):
            _vet_array(data)


def _vet_array(data: bytes) -> None:
    """numpy sets aside all the room that the heading asks for before it reads any."""
    heading = _NPY.match(data)
    if not heading or heading.end() != 10 + int.from_bytes(data[8:10], "little"):
        raise ValueError("not an array of numbers")
    count = math.prod(map(int, re.findall(rb"\d+", heading[2])))
    if count * np.dtype(heading[1].decode()).itemsize != len(data) - heading.end():
        raise ValueError("not the size that was stated")
