"""Control presets, which packs define, and the shape of bindings in them and in the settings file."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Kind, Prose, Schema
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.input_names import Device, tidied

Table = Mapping[Context, Mapping[Action, tuple[str, ...]]]
"""One device's inputs for each action. The first is the one that hints show."""

SECTIONS = {Device.KEY: "keys", Device.MOUSE: "mouse", Device.PAD: "pad"}


def _in_their_contexts(table: Table) -> Table:
    for context, actions in table.items():
        for action in actions:
            if context not in action.contexts:
                raise ValueError(
                    f'"{action}" does nothing under {context}; it goes under {" or ".join(action.contexts)}'
                )
    return table


_Key = Annotated[str, AfterValidator(partial(tidied, Device.KEY))]
_Mouse = Annotated[str, AfterValidator(partial(tidied, Device.MOUSE))]
_Pad = Annotated[str, AfterValidator(partial(tidied, Device.PAD))]
KeyTable = Annotated[dict[Context, dict[Action, tuple[_Key, ...]]], AfterValidator(_in_their_contexts)]
MouseTable = Annotated[dict[Context, dict[Action, tuple[_Mouse, ...]]], AfterValidator(_in_their_contexts)]
PadTable = Annotated[dict[Context, dict[Action, tuple[_Pad, ...]]], AfterValidator(_in_their_contexts)]


class Assists(Schema):
    """The settings that choosing a preset switches on."""

    cruise_control: bool = False
    """The rider keeps running once the button is let go, until they brake."""
    follow_trail: bool = False
    """Steers along the trail."""
    automatic_camera: bool = False
    """The camera looks into bends, and comes round behind the rider."""
    toggles: bool = False
    """Running, sprinting and blocking are switched on and off, in place of being held."""
    pointer_steering: bool = False
    """Steers with the mouse."""


class Preset(Schema):
    """A way to play. The first one defined is the default, and stands in for any device that another leaves out."""

    name: Annotated[str, Prose()]
    description: Annotated[str, Prose()] = ""
    keys: KeyTable = Field(default_factory=dict)
    """For each context, each action's keys. An action that is left out is in the quick menu."""
    mouse: MouseTable = Field(default_factory=dict)
    """The same for the mouse."""
    pad: PadTable = Field(default_factory=dict)
    """The same for a gamepad."""
    assists: Assists = Assists()
    """What it switches on when it is chosen."""


KINDS = (Kind("controls", Preset, needed="one"),)


def preset_id(content: Content, name: str | None) -> str:
    """The default's, for no name or one that no pack defines."""
    return (name and content.find(Preset, name)) or next(iter(content.all(Preset)))


def preset_table(content: Content, name: str | None, device: Device) -> Table:
    chosen, default = (content.get(Preset, preset_id(content, each)) for each in (name, None))
    table: Table = getattr(chosen, SECTIONS[device]) or getattr(default, SECTIONS[device])
    return table
