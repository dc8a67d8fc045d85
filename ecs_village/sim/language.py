"""The little grammar by which names and numbers go into sentences."""

import re
from typing import Annotated

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Schema

_Mark = Annotated[str, Field(max_length=1)]


class Language(Schema):
    """How names and numbers go into sentences. The last that is defined is used, so a translation brings its own."""

    small_names: bool = True
    """Whether a name loses its capital inside a sentence. German's do not."""
    articles: dict[str, str] = Field(default_factory=dict)
    """For each first word of a thing's `one`, the definite article that `{the thing}` puts in its place."""
    contractions: dict[str, str] = Field(default_factory=dict)
    """Words that run together once a gap is filled, as in `de el: del`."""
    decimal_mark: _Mark = "."
    """What comes before the tenths of a number."""
    thousands_mark: _Mark = ","
    """What parts the thousands of a score."""


_ENGLISH = Language()


def language_of(content: Content) -> Language:
    return next(reversed(list(content.all(Language).values())), _ENGLISH)


def within(content: Content, name: str) -> str:
    """A name as it stands inside a sentence."""
    return name[:1].lower() + name[1:] if language_of(content).small_names else name


def contracted(content: Content, sentence: str) -> str:
    for apart, together in language_of(content).contractions.items():
        if apart in sentence:
            sentence = together.join(re.split(rf"\b{re.escape(apart)}\b", sentence))
    return sentence


def figure(content: Content, number: float, decimals: int = 0) -> str:
    language = language_of(content)
    return f"{number:,.{decimals}f}".translate({ord("."): language.decimal_mark, ord(","): language.thousands_mark})
