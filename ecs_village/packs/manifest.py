"""`pack.yaml`: who a pack is, and which others it gets on with."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field

from ecs_village.core.formats import Formats
from ecs_village.packs.editions import PACK_FORMATS, Document
from ecs_village.packs.problems import quoted
from ecs_village.packs.schema import Schema

NAME = re.compile(r"\w[\w.-]{0,79}")
NAME_RULE = "use up to 80 letters, digits and underscores"


def _name(text: str) -> str:
    if not NAME.fullmatch(text):
        raise ValueError(f"{quoted(text)} cannot be an id; {NAME_RULE}")
    return text.lower()


def _version(text: str) -> str:
    try:
        Version(text)
    except InvalidVersion:
        raise ValueError(f"{quoted(text)} is not a version, such as 1.0.0") from None
    return text


def _range(text: str) -> str:
    if text.lower() in ("", "*", "any"):
        return ""
    try:
        return str(SpecifierSet(f">={text}" if text[0].isdigit() else text))
    except InvalidSpecifier:
        raise ValueError(f'{quoted(text)} is not a range of versions, such as ">=1.0, <2"') from None


def _format(number: int) -> int:
    if not 1 <= number <= PACK_FORMATS.current:
        raise ValueError(f"this game reads format {PACK_FORMATS.current}")
    return number


Name = Annotated[str, AfterValidator(_name)]
Packs = Mapping[str, Annotated[str, AfterValidator(_range)]] | tuple[Name, ...]


class Manifest(Schema):
    formats: ClassVar[Formats[Document]] = PACK_FORMATS

    id: Name
    """Comes before the colon in the full id of everything that the pack defines."""
    name: str
    version: Annotated[str, AfterValidator(_version)]
    format: Annotated[int, AfterValidator(_format)]
    """The edition of the pack format that the files are written in."""
    description: str = ""
    author: str = ""
    license: str = ""
    requires: Packs = Field(default_factory=dict)
    """Packs that must be loaded first, each with a range of versions."""
    optional: Packs = Field(default_factory=dict)
    """Packs that are loaded first, and may be used, when they are there."""
    conflicts: Packs = Field(default_factory=dict)
    """Packs beside which this one is switched off."""
    renamed: Mapping[str, str] = Field(default_factory=dict)
    """The present id for each one that an earlier version used."""


def ranges(packs: Mapping[str, str] | tuple[str, ...]) -> dict[str, str]:
    """A list of packs accepts any version of each."""
    return dict(packs) if isinstance(packs, Mapping) else dict.fromkeys(packs, "")


def satisfies(version: str, wanted: str) -> bool:
    return SpecifierSet(wanted).contains(version, prereleases=True)
