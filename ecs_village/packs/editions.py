"""The `format` of a YAML file: a newer one is refused, and an older one brought up to date as it is read."""

from typing import NamedTuple

from ecs_village.core.formats import Formats
from ecs_village.packs.nodes import Map, Node, Text
from ecs_village.packs.problems import GivingUp


class Document(NamedTuple):
    path: str
    """Inside its pack, such as `buildings/farms.yaml`."""
    top: Map
    """A step keeps the nodes that it can, so that errors still point into the file."""


PACK_FORMATS = Formats[Document]()


def is_mark(key: Text, value: Node) -> bool:
    if key.text.lower() != "format" or not isinstance(value, Text):
        return False
    return value.text.isascii() and value.text.isdigit() and len(value.text) < 10


def up_to_date(top: Map, path: str, formats: Formats[Document]) -> Map:
    """With no mark it is of format 1. Nothing else is said of a newer file, whose fields would only seem mistakes."""
    mark = next((value for key, value in top.pairs if is_mark(key, value) and isinstance(value, Text)), None)
    if mark and int(mark.text) > formats.current:
        raise GivingUp([mark.problem(f"this needs a newer game: this one reads format {formats.current}")])
    return formats.upgraded(Document(path, top), max(1, int(mark.text)) if mark else 1).top
