"""What a list of saves shows without reading the rest, and how it is checked."""

import hashlib
import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, BeforeValidator, Field

from ecs_village import __version__
from ecs_village.saves.files import TooLarge
from ecs_village.saves.migrations import FORMAT
from ecs_village.saves.vetting import values_in

MOST_HEADER_BYTES = 8 << 20
_MOST_VALUES = 200_000
_LONGEST_NAME = 300
_UNSHOWABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")

Occasion = Literal["named", "quick", "auto", "quit", "emergency"]


def _showable(text: object) -> object:
    """A name may come from a stranger, or from a file's name that is not even text."""
    return _UNSHOWABLE.sub("?", text[:_LONGEST_NAME]) if isinstance(text, str) else text


Showable = Annotated[str, BeforeValidator(_showable)]


class Newer(Exception):
    """Written by a later version of the game."""


class PackRecord(BaseModel):
    id: Showable
    name: Showable
    version: str
    digest: str


class Header(BaseModel):
    format: int = Field(ge=1)
    game_version: str
    saved_at: AwareDatetime = Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
    occasion: Occasion
    name: Showable
    lineage: str = Field(pattern=r"^[0-9a-f]{1,16}$")
    """Shared by all saves of one game, so that its autosaves replace only each other."""
    village: Showable | None
    days: float = Field(ge=-1e9, le=1e9)
    buildings: int = Field(ge=0, le=10**9)
    newest_building: str | None
    packs: list[PackRecord] = Field(max_length=1000)
    digest: str
    marks: dict[str, str] = Field(default_factory=dict)
    """Fingerprints of the definitions that the world rests on."""
    names: dict[str, Showable] = Field(default_factory=dict)
    """By id, to say what will sleep once its pack is not there to ask."""


def _check(fields: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:24]


def encode(header: Header) -> bytes:
    fields = header.model_dump(mode="json")
    return json.dumps({**fields, "check": _check(fields)}, indent=1, ensure_ascii=False).encode()


def _release(version: str) -> list[int]:
    numbers = re.match(r"\d{1,9}(\.\d{1,9}){0,2}", version)
    return [int(number) for number in numbers[0].split(".")] if numbers else []


def decode(data: bytes) -> Header:
    """A later release of the same format may have fields that this one would drop, so that too is `Newer`."""
    if len(data) > MOST_HEADER_BYTES or values_in(data) > _MOST_VALUES:
        raise TooLarge
    fields = json.loads(data)
    if fields["format"] > FORMAT or _release(fields["game_version"]) > _release(__version__):
        raise Newer
    check = fields.pop("check", None)  # the first saves had none
    if check is not None and check != _check(fields):
        raise ValueError("altered")
    return Header.model_validate_json(data)
