"""Frame -> pixels, with OpenGL 3.3."""

from collections.abc import Sequence

import moderngl
from PIL import Image

from ecs_village.art.assets import Assets
from ecs_village.packs.problems import Problem
from ecs_village.render.area import Ground
from ecs_village.render.finish import Finish
from ecs_village.render.meshes import Meshes
from ecs_village.render.overlay import OverlayPass
from ecs_village.render.portrait import PortraitPass
from ecs_village.render.presets import PRESETS
from ecs_village.render.scene import ScenePass
from ecs_village.render.shaders import Shaders
from ecs_village.render.targets import Target
from ecs_village.view.frame import Frame
from ecs_village.view.renderer import Quality
from ecs_village.view.sky import CAVE_SKY, sky_at

_NO_SCENE = (0.13, 0.1, 0.08, 1.0)


class GLRenderer:
    def __init__(self, ctx: moderngl.Context, assets: Assets, quality: Quality, *, offscreen: bool = False) -> None:
        # Whatever is dropped, such as the targets of an earlier size, is released at the end of the frame.
        ctx.gc_mode = "context_gc"
        self.quality: Quality = quality
        self._ctx = ctx
        self._assets = assets
        self._offscreen = offscreen
        self._shaders = Shaders(ctx)
        self._overlay = OverlayPass(ctx, self._shaders)
        self._size = (0, 0)
        self._meshes: Meshes | None = None
        self._target: Target | None = None
        self._scene: ScenePass | None = None
        self._portrait: PortraitPass | None = None
        self._finish: Finish | None = None
        self._spare: Ground | None = None

    @property
    def mistakes(self) -> Sequence[Problem]:
        return self._shaders.mistakes

    def follow(self, assets: Assets) -> None:
        self._assets = assets
        if self._meshes and not self._meshes.follow(assets):
            self._meshes = None
        self._drop_passes()

    def reload_shaders(self) -> bool:
        if changed := self._shaders.reload():
            self._overlay = OverlayPass(self._ctx, self._shaders)
            self._drop_passes()
        return changed

    def _drop_passes(self) -> None:
        self._spare = self._scene.spare_ground() if self._scene else self._spare
        self._scene = self._portrait = None

    def set_quality(self, quality: Quality) -> None:
        if quality != self.quality:
            self.quality = quality
            self._scene = self._portrait = self._finish = self._spare = None

    def draw(self, frame: Frame) -> None:
        if min(frame.size) < 1:  # a minimised window
            return
        ctx, preset, scene, overlay = self._ctx, PRESETS[self.quality], frame.scene, frame.overlay
        if frame.size != self._size:
            self._size, self._finish = frame.size, None
            self._target = Target(ctx, frame.size) if self._offscreen else None
        self._meshes = self._meshes or Meshes(ctx, self._assets)
        ctx.depth_func, ctx.front_face, ctx.cull_face = "<=", "ccw", "back"
        ctx.blend_func = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA
        screen = self._screen()
        screen.viewport = (0, 0, *frame.size)

        portrait = None
        if overlay and overlay.portrait:
            self._portrait = self._portrait or PortraitPass(self._shaders, self._meshes, preset)
            portrait = self._portrait.draw(overlay.portrait, scene.seconds if scene else 0.0)
        if scene:
            self._scene, self._spare = self._scene or ScenePass(self._shaders, self._meshes, preset, self._spare), None
            self._finish = self._finish or Finish(self._shaders, frame.size, bloom=preset.fine)
            sky = CAVE_SKY if scene.below else sky_at(scene.days, scene.weather, scene.lightning)
            # Behind a dialog nobody can tell, and the time saved pays for its portrait.
            resolution = frame.resolution / (2 if frame.blur > 0.7 and not preset.fine else 1)
            picture = self._scene.draw(scene, sky, frame.size, resolution)
            self._finish.draw(picture, screen, frame.blur, sky.lamp_level, scene.fade)
        else:
            ctx.enable_only(moderngl.NOTHING)
            screen.use()
            screen.clear(*_NO_SCENE)
        if overlay:
            self._overlay.draw(overlay, frame.size, portrait)
        self._sweep()

    def read(self) -> Image.Image:
        """The last frame. In a window, call it before the buffers are swapped."""
        pixels = self._screen().read((0, 0, *self._size), components=3)
        if not self._offscreen:
            # moderngl asks a window for an attachment it lacks. The read is right, but pyglet would raise the error.
            _ = self._ctx.error
        return Image.frombytes("RGB", self._size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def release(self) -> None:
        self._overlay.release()
        self._shaders.release()
        self._meshes = self._target = self._scene = self._portrait = self._finish = self._spare = None
        self._sweep()

    def _screen(self) -> moderngl.Framebuffer:
        return self._target.framebuffer if self._target else self._ctx.screen

    def _sweep(self) -> None:
        """Context.gc does the same, but fails on anything that was released before it was dropped."""
        while self._ctx.objects:
            if release := getattr(self._ctx.objects.popleft(), "release", None):
                release()
