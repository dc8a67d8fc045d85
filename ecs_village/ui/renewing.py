"""Keeps the open screens across a change of content, by opening each again as it was first opened."""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from ecs_village.ui.screen import Screen

_P = ParamSpec("_P")
_S = TypeVar("_S", bound=Screen)


def reopens(make: Callable[_P, _S]) -> Callable[_P, _S]:
    """For a function that makes a screen: sets the screen's `again`."""

    @wraps(make)
    def made(*arguments: _P.args, **options: _P.kwargs) -> _S:
        screen = make(*arguments, **options)
        screen.again = partial(made, *arguments, **options)
        return screen

    return made
