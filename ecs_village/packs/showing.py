"""An explanation as YAML with its places in comments, or as JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ecs_village.packs.explaining import Explanation, Traced
from ecs_village.packs.nodes import Node

_WIDEST_FLOW = 130
_COMMENTS_AT_MOST = 60
_PLAIN = re.compile(r"[\w$(]([\w$()'.!/*+<>= -]|:(?=\w))*(?<! )|-[\w$(.][\w$()./*+ -]*(?<! )")
_PLAIN_ALONE = re.compile(r"\w[\w'.,;!?()/ -]*(?<! )")
_NOT_TEXT = re.compile(r"null|unset|true|false|yes|no|on|off|[-\d._e+]+|\d+:\d+", re.IGNORECASE)
_STEPS = {"parent": "extends {}", "definition": "defined", "patch": "patched by {}", "deletion": "DELETED by {}"}


def as_documents(explanations: Sequence[Explanation]) -> str:
    if len(explanations) == 1:
        return as_yaml(explanations[0])
    each_one = ", ".join(f"{each.definition.id} in {each.definition.kind.name}" for each in explanations)
    return (
        "\n\n---\n".join(map(as_yaml, explanations)) + f"\n\n# Shown above: {each_one}. A full id or --kind picks one."
    )


def as_yaml(explanation: Explanation) -> str:
    definition = explanation.definition
    head = [(f"# {definition.id}, in {definition.kind.name}" + " (abstract)" * definition.abstract, "")]
    steps = [(_STEPS[step.what].format(step.name), _place(step.at)) for step in explanation.steps]
    widest = max(len(what) for what, _ in steps)
    head += [(f"#   {what:{widest}}  {place}", "") for what, place in steps]
    lines = list(_lines(f"{flow(definition.name)}:", explanation.body, "  ", unfold=True))
    column = max((len(text) for text, place in lines if place and len(text) <= _COMMENTS_AT_MOST), default=0)
    return "\n".join(f"{text:{column}}  # {place}" if place else text for text, place in [*head, *lines])


def as_json(explanation: Explanation) -> dict[str, Any]:
    definition, body = explanation.definition, explanation.body
    return {
        "id": definition.id,
        "kind": definition.kind.name,
        "abstract": definition.abstract,
        "definition": body.plain(),
        "steps": [{"what": step.what, "name": step.name, **_located(step.at)} for step in explanation.steps],
        "fields": [{"path": list(path), "value": leaf.plain(), **_located(leaf.at)} for path, leaf in body.leaves()],
    }


def flow(value: Any) -> str:
    """Plain data on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value):
        return value
    # What a terminal would obey is spelt out.
    text = json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in text)


def _lines(lead: str, traced: Traced, indent: str, *, unfold: bool = False) -> Iterator[tuple[str, str]]:
    """What was written on one line stays on one. `indent` is for what is inside it."""
    value = traced.value
    if not value or not isinstance(value, dict | list):
        is_sentence = isinstance(value, str) and " " in value and _PLAIN_ALONE.fullmatch(value)
        yield f"{lead} {value if is_sentence else flow(traced.plain())}", _place(traced.at)
        return
    places = {_place(leaf.at) for _, leaf in traced.leaves()}
    if len(places) == 1 and not unfold and len(text := flow(traced.plain())) <= _WIDEST_FLOW:
        yield f"{lead} {text}", places.pop()
        return
    leads = [f"{flow(key)}:" for key in value] if isinstance(value, dict) else ["-"] * len(value)
    inner = value.values() if isinstance(value, dict) else value
    lines = [line for own, each in zip(leads, inner, strict=True) for line in _lines(indent + own, each, indent + "  ")]
    if lead.endswith("-"):
        yield f"{lead} {lines[0][0].lstrip()}", lines[0][1]
        yield from lines[1:]
    else:
        yield from [(lead, ""), *lines]


def _place(at: Node | None) -> str:
    if at is None:
        return "default"
    return "".join(filter(str.isprintable, f"{at.origin.file}:{at.line}" if at.line else at.origin.file))


def _located(at: Node | None) -> dict[str, Any]:
    return {"file": at and at.origin.file, "line": at and at.line, "column": at and at.column}
