class Fields:
    """Reads a packet from front to back. One that is cut short keeps its whole fields, and the rest are None."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def take(self, size: int, present: object = True, *, signed: bool = False) -> int | None:
        if not present:
            return None
        start, self._at = self._at, self._at + size
        if self._at > len(self._data):
            return None
        return int.from_bytes(self._data[start : self._at], "little", signed=signed)
