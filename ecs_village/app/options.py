"""What several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ecs_village.core.errors import BadInput

Packs = Annotated[list[Path] | None, typer.Option(metavar="DIR", help="A pack or a folder of packs. May be repeated.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def printable(text: str) -> str:
    """Names come from files, and must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be written ({error.strerror or error}): choose another place.") from None
