"""`--bike NAME`: finding the device that a command line means."""

from ecs_village.bike.devices import Found, Sort
from ecs_village.bike.hub import Bikes


def is_called(found: Found, name: str) -> bool:
    name = name.strip().casefold()
    if found.sort == Sort.DEMO:
        return name in (found.key, found.name.casefold())
    return name in found.name.casefold() or name in found.key.casefold()


class NamedBike:
    """Scans until a device of that name turns up, and then uses it."""

    def __init__(self, bikes: Bikes, name: str) -> None:
        self._bikes, self.name = bikes, name

    def look(self) -> bool:
        """Whether it is now in use."""
        bikes = self._bikes
        if any(is_called(each.found, self.name) for each in bikes.attached):
            return True
        usable = (found for found in bikes.found() if found.sort != Sort.UNKNOWN)
        if found := next((found for found in usable if is_called(found, self.name)), None):
            bikes.use(found)
        bikes.scan(found is None)
        return found is not None
