"""Which fields give each shape its size."""

from __future__ import annotations

from functools import cache

_SHAPE_FIELDS: dict[str | None, tuple[tuple[tuple[str, ...], ...], tuple[str, ...]]] = {
    "box": ((("size",),), ("taper", "open")),
    "roof": ((("size",),), ("taper", "open")),
    "wedge": ((("size",),), ("taper", "open")),
    "pyramid": ((("size",),), ("open",)),
    "cylinder": ((("radius", "height"), ("size",)), ("sides", "taper", "open", "stagger")),
    "cone": ((("radius", "height"), ("size",)), ("sides", "open")),
    "sphere": ((("radius",), ("size",)), ("sides", "rings", "taper")),
    "lathe": ((("profile",),), ("sides", "open", "stagger")),
    "prism": ((("points", "depth"),), ("taper", "open")),
    "beam": ((("from", "to", "thickness"),), ("sides", "taper", "open")),
    "blade": ((("size",), ("points",)), ("taper",)),
    None: (((),), ()),
}
"""For each shape: the sets of fields that can give its size, and the other fields that it takes."""
GEOMETRY = {
    "start" if name == "from" else name: name
    for ways, extras in _SHAPE_FIELDS.values()
    for names in (*ways, extras)
    for name in names
}
"""How each of those fields is written."""


@cache
def check_sizing(shape: str | None, *written: str) -> None:
    ways, extras = _SHAPE_FIELDS[shape]
    allowed = [name for names in (*ways, extras) for name in names]
    if stray := sorted(set(written).difference(allowed)):
        if shape is None:
            raise ValueError(f'"{stray[0]}" is only for a part with a "shape"')
        raise ValueError(f'a {shape} takes no "{stray[0]}"; it takes {", ".join(allowed)}')
    if set(written).difference(extras) not in [set(way) for way in ways]:
        choices = ", or else ".join(" and ".join(f'"{name}"' for name in way) for way in ways)
        raise ValueError(f"a {shape} needs {choices}")
