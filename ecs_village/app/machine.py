"""The devices that the game runs on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ecs_village.audio.output import NullOutput, Output
from ecs_village.bike.devices import Bus
from ecs_village.view.renderer import NullRenderer, Quality, Renderer


@dataclass(frozen=True, slots=True)
class Machine:
    """The defaults are none at all."""

    renderer: Renderer = field(default_factory=NullRenderer)
    auto_quality: Quality = "high"
    """Where `auto` starts."""
    output: Output = field(default_factory=NullOutput)
    pads: Any | None = None
    """pyglet's ControllerManager."""
    buses: tuple[Bus, ...] = ()
    show_folder: Callable[[Path], bool] = lambda _: False
    """Opens a file manager, and says whether it could."""
