"""Where the files that ship with the game are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["shaders", "content"]) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder
