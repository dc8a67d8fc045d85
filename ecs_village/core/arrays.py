"""Names for numpy arrays, and the rule for those that are saved.

A saved array is read-only: a change replaces it with a changed copy. Its identity is therefore its revision,
which is how saves and the renderer know that they may reuse earlier work.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Vec3 = tuple[float, float, float]

_A = TypeVar("_A", bound=Array)


def frozen(array: _A) -> _A:
    array.flags.writeable = False
    return array


def changed(array: Array, where: Any, value: Any) -> Array:
    """A read-only copy of `array` with `value` put at `where`."""
    copy = np.array(array)
    copy[where] = value
    return frozen(copy)
