"""Nodes as plain data, and whether a node already says what a value says."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ecs_village.packs import scalars
from ecs_village.packs.manual import scalar_of
from ecs_village.packs.nodes import List, Map, Node, Text, is_empty, is_word, items_of
from ecs_village.packs.shapes import BAD, Either, Keyed, Many, Row, Shape, Table, Walk

UNSET = "unset"
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,19})(\.\d+)?")


class Verbatim(str):
    """Text that is only text, though it looks like `unset`."""


def plain(node: Node, shape: Shape | None = None) -> Any:
    """With a shape, each value has its field's type. Without one, it has the type that it looks like."""
    here = shape.settled(node) if shape else None
    if isinstance(node, Text):
        return _single(node, shape, here)
    if isinstance(node, List):
        return [plain(item, _item_shape(here, node, index)) for index, item in enumerate(node.items)]
    assert isinstance(node, Map)
    if isinstance(here, Many):
        return plain(node, here.item)
    if isinstance(here, Keyed) and (pairs := here.pairs(node)) and pairs[0][1] is node:
        return plain(node, _child(here, pairs[0][0]))
    found: dict[str, Any] = {}
    for key, value in node.pairs:
        found.setdefault(key.text.lower(), plain(value, _child(here, key)))
    return found


def _child(shape: Shape | None, key: Text) -> Shape | None:
    if isinstance(shape, Table):
        return shape.values
    if isinstance(shape, Keyed) and (known := shape.key(key, Walk(), "")) is not BAD:
        return shape.child(known)
    return None


def _item_shape(shape: Shape | None, node: List, index: int) -> Shape | None:
    if isinstance(shape, Keyed) and (pairs := shape.pairs(node)):
        short = _child(shape, pairs[0][0])
        return _item_shape(short and short.settled(node), node, index)
    if isinstance(shape, Row):
        return shape.items[index] if index < len(shape.items) else None
    return shape.item if isinstance(shape, Many) else None


def _single(node: Text, shape: Shape | None, here: Shape | None) -> Any:
    if node.text.lower() == UNSET:
        return UNSET if node.plain else Verbatim(node.text)
    if shape is None or here is None:
        return _guessed(node)
    if isinstance(here, Either):
        return "" if is_empty(node) else None if is_word(node, "null", "~") else _guessed(node)
    if is_empty(node):
        return {} if isinstance(here, Keyed) else [] if isinstance(here, Many) else ""
    if isinstance(here, Many):
        return plain(node, here.item)
    if isinstance(here, Keyed):
        pairs = here.pairs(node)
        return plain(node, _child(here, pairs[0][0])) if pairs and pairs[0][1] is node else node.text
    for member in shape.members if isinstance(shape, Either) else [here]:
        with suppress(scalars.Mismatch):
            if scalar_of(member) == "truth":
                return scalars.truth(node.text)
            if scalar_of(member) in ("number", "whole_number"):
                number = scalars.finite(node.text)
                return scalars.whole_number(node.text) if number.is_integer() else number
    return node.text


def _guessed(node: Text) -> Any:
    if not node.plain:
        return node.text
    if not node.text:
        return {}
    if found := _NUMBER.fullmatch(node.text):
        number = float(node.text) if found[2] else int(node.text)
        return number if spelt(number) == node.text else node.text  # `1.10` may be a version
    return {"true": True, "false": False, "null": None, "~": None}.get(node.text, node.text)


def spelt(value: object) -> str:
    """One value's text, before any quotes."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 1e15 else f"{value:.10g}"
    return unicodedata.normalize("NFC", str(value).strip())


def is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def says(node: Node, value: Any) -> bool:
    """However it is spelt: `yes` says True, and `0.50` says 0.5."""
    if isinstance(value, Mapping):
        if not isinstance(node, Map):
            return is_empty(node) and not value
        wanted = {spelt(key).lower(): inner for key, inner in value.items()}
        keys = [key.text.lower() for key, _ in node.pairs]
        return set(keys) == set(wanted) and all(says(inner, wanted[key.text.lower()]) for key, inner in node.pairs)
    if is_list(value):
        items = items_of(node)
        return (isinstance(node, List) or not items) and len(items) == len(value) and all(map(says, items, value))
    if not isinstance(node, Text):
        return False
    if value is None:
        return is_word(node, "null", "~")
    if isinstance(value, str):
        if value.lower() == UNSET:
            return node.text.lower() == UNSET and node.plain != isinstance(value, Verbatim)
        return node.text == spelt(value)
    with suppress(scalars.Mismatch):
        if isinstance(value, bool):
            return scalars.truth(node.text) == value
        if isinstance(value, int):
            return scalars.whole_number(node.text) == value
        return node.text == spelt(value) or scalars.finite(node.text) == value
    return False


def alike(one: Node | None, other: Node | None) -> bool:
    return one is other if one is None or other is None else plain(one) == plain(other)
