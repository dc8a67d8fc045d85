"""Hands frames to the renderer at the quality that was asked for, or that holds the frame rate."""

import math
from dataclasses import replace
from typing import Literal

from PIL import Image

from ecs_village.art.assets import Assets
from ecs_village.view.frame import Frame
from ecs_village.view.pacing import Pacer
from ecs_village.view.renderer import Quality, Renderer

Setting = Quality | Literal["auto"]


class Picture:
    def __init__(self, renderer: Renderer, first_guess: Quality) -> None:
        self._renderer, self._pacer = renderer, Pacer(first_guess)
        self.quality: Setting = "auto"

    def draw(self, frame: Frame, dt: float) -> None:
        if self.quality == "auto" and frame.scene and not frame.blur:  # a dialog's frames say little about the game's
            self._pacer.watch(dt)
        self._draw(frame)

    def follow(self, assets: Assets) -> None:
        self._renderer.follow(assets)

    def photograph(self, frame: Frame) -> Image.Image:
        """Without the interface, and at the window's full resolution whatever the preset."""
        self._draw(replace(frame, overlay=None, blur=0.0), math.inf)
        return self._renderer.read()

    def _draw(self, frame: Frame, sharpness: float = 1.0) -> None:
        rung = self._pacer.rung
        quality, resolution = (rung.quality, rung.resolution) if self.quality == "auto" else (self.quality, 1.0)
        frame.resolution = resolution * sharpness
        self._renderer.set_quality(quality)
        self._renderer.draw(frame)
