"""Named colours."""

import re
from functools import lru_cache
from typing import ClassVar

from pydantic import field_validator

from ecs_village.core.arrays import Vec3
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Schema

HEX = r"#[0-9a-fA-F]{6}"


class Swatch(Schema):
    """A colour with a name, which models and effects can use."""

    short: ClassVar[str | None] = "hex"

    hex: str
    """The colour in sRGB, as `"#rrggbb"`."""

    @field_validator("hex")
    @classmethod
    def _six_digits(cls, text: str) -> str:
        if not re.fullmatch(HEX, text):
            raise ValueError(f'a colour is written "#rrggbb", not "{text}"')
        return text


def srgb(content: Content, color: str) -> Vec3:
    """A full palette id or `#rrggbb`, with channels from 0 to 1."""
    red, green, blue = bytes.fromhex((color if color.startswith("#") else content.get(Swatch, color).hex)[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=1024)
def to_linear(color: Vec3) -> Vec3:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color)
    return red, green, blue
