"""The names under which components are saved."""

from typing import Any, TypeVar

_T = TypeVar("_T", bound=type)

COMPONENTS: dict[str, type[Any]] = {}


def component(cls: _T) -> _T:
    """Marks a slotted dataclass as a component. Its class and field names are part of the save format."""
    if COMPONENTS.setdefault(cls.__name__, cls) is not cls:
        raise TypeError(f"two components are called {cls.__name__}")
    return cls
