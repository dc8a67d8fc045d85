"""A bike may also be a pad. This holds back what its pedals press, and lets its handlebars and buttons through."""

from collections.abc import Collection, Mapping
from typing import Any

Ids = tuple[int, int]
"""A USB vendor and product."""
_TILTED = 0.25


def ids_of(pad: Any) -> Ids | None:
    """From an SDL-style GUID. XInput's pads have none."""
    try:
        guid = bytes.fromhex(pad.guid)
    except (TypeError, ValueError):
        return None
    return int.from_bytes(guid[4:6], "little"), int.from_bytes(guid[8:10], "little")


class Muting:
    def __init__(self) -> None:
        self.muted: Mapping[Ids, Collection[str]] = {}
        """Names of inputs, or `pad` for all of them."""
        self._down: dict[Ids | None, set[str]] = {}
        self._pressed: dict[Ids | None, set[str]] = {}
        self._tilts: dict[tuple[Ids | None, str], tuple[float, float]] = {}

    def holds_back(self, pad: Any) -> bool:
        return ids_of(pad) in self.muted

    def passes(self, pad: Any, name: str, down: bool) -> bool:
        ids = ids_of(pad)
        held = self._down.setdefault(ids, set())
        (held.add if down else held.discard)(name)
        self._pressed.setdefault(ids, set()).update(held)
        muted = self.muted.get(ids, ()) if ids else ()
        return name not in muted and "pad" not in muted

    def tilt(self, pad: Any, stick: str, x: float, y: float) -> tuple[float, float] | None:
        """None if only a muted part has moved, which must not undo what another pad's stick is doing."""
        parts = {"right": x, "left": -x, "up": y, "down": -y}
        heard = {way: self.passes(pad, f"pad:{stick}_{way}", value > _TILTED) for way, value in parts.items()}
        if all(heard.values()):
            return x, y
        tilt = x * heard["right" if x > 0 else "left"], y * heard["up" if y > 0 else "down"]
        before, self._tilts[ids_of(pad), stick] = self._tilts.get((ids_of(pad), stick), (0.0, 0.0)), tilt
        return None if tilt == before else tilt

    def overheard(self) -> dict[Ids, set[str]]:
        """What each muted pad has had down since the last call."""
        pressed, self._pressed = self._pressed, {ids: set(held) for ids, held in self._down.items()}
        return {ids: pressed[ids] for ids in self.muted if ids in pressed}

    def forget(self, pad: Any) -> None:
        self._down.pop(ids_of(pad), None)
