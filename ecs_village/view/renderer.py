"""What a renderer must do, and one that draws nothing."""

from collections.abc import Sequence
from typing import Literal, Protocol

from PIL import Image

from ecs_village.art.assets import Assets
from ecs_village.packs.problems import Problem
from ecs_village.view.frame import Frame

Quality = Literal["low", "medium", "high"]


class Renderer(Protocol):
    @property
    def mistakes(self) -> Sequence[Problem]:
        """In the shaders as they were last saved."""

    def follow(self, assets: Assets) -> None:
        """Draws from other assets from now on."""

    def reload_shaders(self) -> bool:
        """Whether any has changed. None does while there is a mistake."""

    def set_quality(self, quality: Quality) -> None: ...

    def draw(self, frame: Frame) -> None: ...

    def read(self) -> Image.Image:
        """The last frame."""

    def release(self) -> None: ...


class NullRenderer:
    """Keeps the last frame, so that a test can look at what would have been drawn."""

    def __init__(self) -> None:
        self.quality: Quality = "high"
        self.frame: Frame | None = None
        self.mistakes: Sequence[Problem] = ()

    def follow(self, assets: Assets) -> None:
        self.frame = None

    def reload_shaders(self) -> bool:
        return False

    def set_quality(self, quality: Quality) -> None:
        self.quality = quality

    def draw(self, frame: Frame) -> None:
        self.frame = frame

    def read(self) -> Image.Image:
        return Image.new("RGB", self.frame.size if self.frame else (1, 1))

    def release(self) -> None:
        self.frame = None
