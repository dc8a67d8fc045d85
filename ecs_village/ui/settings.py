"""What a player can set."""

from typing import Annotated, Literal

from pydantic import Field

from ecs_village.packs.schema import Schema

_Percent = Annotated[int, Field(ge=0, le=100)]


class Settings(Schema):
    format: Annotated[int, Field(ge=1, le=1)] = 1
    quality: Literal["auto", "low", "medium", "high"] = "auto"
    fullscreen: bool = False
    volume: _Percent = 80
    effects_volume: _Percent = 100
    ambience_volume: _Percent = 100
    music_volume: _Percent = 60
    look_speed: Annotated[int, Field(ge=20, le=300)] = 100
    """Percent."""
    invert_look: bool = False
    dead_zone: Annotated[int, Field(ge=0, le=60)] = 20
    """Percent of a stick's travel."""
    rumble: bool = True
    reduced_motion: bool = False
    autosave_minutes: Annotated[int, Field(ge=0, le=60)] = 3
    """0 is never."""
