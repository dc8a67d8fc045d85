"""What a renderer must do, and one that draws nothing."""

from typing import Literal, Protocol

from PIL import Image

from ecs_village.view.frame import Frame

Quality = Literal["low", "medium", "high"]


class Renderer(Protocol):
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

    def set_quality(self, quality: Quality) -> None:
        self.quality = quality

    def draw(self, frame: Frame) -> None:
        self.frame = frame

    def read(self) -> Image.Image:
        return Image.new("RGB", self.frame.size if self.frame else (1, 1))

    def release(self) -> None:
        self.frame = None
