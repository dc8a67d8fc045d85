"""Names for numpy arrays, and the rule for those that are saved.

A saved array is read-only: a change replaces it with a changed copy. Its identity is therefore its revision,
which is how saves and the renderer know that they may reuse earlier work.
"""

from typing import Annotated, Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import GetPydanticSchema
from pydantic_core import core_schema

# In a save an array is a name. The context turns one into the other: see saves/snapshot.py.
_BY_NAME = core_schema.with_info_after_validator_function(
    lambda name, info: info.context(name),
    core_schema.str_schema(),
    serialization=core_schema.plain_serializer_function_ser_schema(
        lambda array, info: info.context(array), info_arg=True
    ),
)

Array = Annotated[NDArray[Any], GetPydanticSchema(lambda _type, _handler: _BY_NAME)]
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
