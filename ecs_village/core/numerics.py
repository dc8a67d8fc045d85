"""What the game uses of scipy and tcod. They take most of a second to import, so each is imported when first used."""

import sys
import threading
from importlib import import_module
from types import ModuleType
from typing import Any

_importing = threading.Lock()
"""Their packages import each other, and two threads that enter at different ones can be handed a half-made module."""
_modules: list[str] = []


def not_yet_imported() -> list[str]:
    """For importing behind a meter, since each would stall the frame of play that first needed it."""
    return [module for module in dict.fromkeys(_modules) if module not in sys.modules]


def import_now(module: str) -> ModuleType:
    with _importing:
        return import_module(module)


class _Later:
    """Stands in for a module, or for a function or class in one."""

    def __init__(self, module: str, name: str | None) -> None:
        self._module, self._name = module, name
        self._found: Any = None

    def _find(self) -> Any:
        if self._found is None:
            module = import_now(self._module)
            self._found = getattr(module, self._name) if self._name else module
        return self._found

    def __getattr__(self, name: str) -> Any:
        return getattr(self._find(), name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._find()(*arguments, **options)


def _later(module: str, name: str | None = None) -> Any:
    _modules.append(module)
    return _Later(module, name)


fft = _later("scipy.fft")
ndimage = _later("scipy.ndimage")
sparse = _later("scipy.sparse")
tcod_path = _later("tcod.path")
wavfile: Any = _Later("scipy.io.wavfile", None)  # only packs with recordings need it, and they do as they load

cdist = _later("scipy.spatial.distance", "cdist")
connected_components = _later("scipy.sparse.csgraph", "connected_components")
dijkstra = _later("scipy.sparse.csgraph", "dijkstra")
spsolve = _later("scipy.sparse.linalg", "spsolve")

CubicSpline = _later("scipy.interpolate", "CubicSpline")
KDTree = _later("scipy.spatial", "KDTree")
PchipInterpolator = _later("scipy.interpolate", "PchipInterpolator")
Rotation = _later("scipy.spatial.transform", "Rotation")
Slerp = _later("scipy.spatial.transform", "Slerp")
