"""What a player can set."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ecs_village.core.formats import Formats
from ecs_village.packs.editions import Document
from ecs_village.packs.schema import Schema
from ecs_village.ui.presets import KeyTable, MouseTable, PadTable

_Percent = Annotated[int, Field(ge=0, le=100)]


class Settings(Schema):
    formats: ClassVar[Formats[Document]] = Formats()

    format: Annotated[int, Field(ge=1)] = 1
    """As read. It is always written as the current one."""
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
    interface_scale: Annotated[int, Field(ge=70, le=150)] = 100
    """Percent."""
    cruise_control: bool = False
    follow_trail: bool = False
    automatic_camera: bool = False
    toggles: bool = False
    pointer_steering: bool = False
    guidance: bool = True
    has_won_a_fight: bool = False
    """Until then, a fight's buttons are explained."""
    difficulty: str | None = None
    """None leaves each game as it is."""
    debug_view: bool = False
    packs: Mapping[str, bool] = Field(default_factory=dict)
    """By id, those that the player has switched. Otherwise an installed pack is on, and an example off."""
    preset: str | None = None
    """Of controls. None is the first that the packs define."""
    keys: KeyTable = Field(default_factory=dict)
    """Only what differs from the preset, as in `mouse` and `pad`."""
    mouse: MouseTable = Field(default_factory=dict)
    pad: PadTable = Field(default_factory=dict)
