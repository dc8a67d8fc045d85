"""What a model asks of the shaders that draw it. Each is compiled in only for those that do."""

from functools import cache

ANIMATED = 1
"""It has a pose or spinning parts."""
SKINNED = 2
"""Some vertices are shared between bones."""
TEXTURED = 4
HOLED = 8
"""A texture cuts holes in it."""
COMBINATIONS = 16


@cache
def defines(needs: int) -> dict[str, bool]:
    named = {"SKINNED": needs & ANIMATED and needs & SKINNED, "TEXTURED": needs & TEXTURED, "HOLED": needs & HOLED}
    return {"ANIMATED": bool(needs & ANIMATED)} | {name: True for name, needed in named.items() if needed}
