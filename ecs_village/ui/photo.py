"""Photo mode: the game stands still, the interface goes, and the camera and the sun can be moved."""

import math

from ecs_village.core.geometry import to_world
from ecs_village.ui.actions import Action, Axes, Context
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.theme import WHITE
from ecs_village.ui.widgets import Hint, draw_hint_bar
from ecs_village.view.render_system import Pointers

_PAN_SPEED, _FURTHEST_M = 8.0, 40.0
_HOURS_A_STEP = 0.25
_HINTS_S = 4.0
_SHUTTER_S = 0.25


class PhotoScreen(Screen):
    context = Context.PHOTO
    pauses = True
    room = 1100, 480

    def __init__(self, ui: Interface, play: Play) -> None:
        super().__init__(ui)
        self._play = play
        self._before = play.pointers, play.camera.stance
        self._touched_s = 0.0
        self._taken_s = -math.inf
        play.pointers, play.camera.pan = Pointers(), (0.0, 0.0)
        ui.host.cue("open")

    def handle(self, action: Action) -> None:
        play = self._play
        self._touched_s = self.age_s
        match action:
            case Action.CONFIRM:
                self._taken_s = self.age_s
                self.ui.host.take_photo()
            case Action.TURN_LEFT | Action.TURN_RIGHT:
                play.pointers.hours_ahead += _HOURS_A_STEP if action == Action.TURN_RIGHT else -_HOURS_A_STEP
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                play.camera.zoom(1 if action == Action.ZOOM_IN else -1)
            case Action.BACK:
                (play.pointers, play.camera.stance), play.camera.pan = self._before, None
                self.ui.notices.clear()
                self.ui.host.cue("back")
                self.close()

    def point(self, pixel: tuple[float, float]) -> None:
        self._touched_s = self.age_s

    def update(self, dt: float, axes: Axes) -> None:
        camera, step = self._play.camera, _PAN_SPEED * dt
        camera.swing(*axes.look)
        x, z = to_world(camera.pan or (0.0, 0.0), camera.yaw, (-axes.move[0] * step, axes.move[1] * step))
        share = min(1.0, _FURTHEST_M / (math.hypot(x, z) or 1.0))
        camera.pan = x * share, z * share

    def draw(self, canvas: Canvas) -> None:
        if (since := self.age_s - self._taken_s) < _SHUTTER_S:
            canvas.opacity = 0.5 * canvas.motion * (1 - since / _SHUTTER_S)
            canvas.panel(Box(0, 0, canvas.width, canvas.height), WHITE)
        canvas.opacity = min(1.0, (_HINTS_S - self.age_s + self._touched_s) * 2)
        if canvas.opacity > 0:
            words = self.ui.words
            hints = (
                Hint((Action.CONFIRM,), words("take_photo")),
                Hint((Action.FORWARD, Action.LEFT, Action.BRAKE, Action.RIGHT), words("do_move")),
                Hint((Action.LOOK_LEFT, Action.LOOK_RIGHT), words("do_turn")),
                Hint((Action.ZOOM_IN, Action.ZOOM_OUT), words("do_zoom")),
                Hint((Action.TURN_LEFT, Action.TURN_RIGHT), words("do_time")),
                Hint((Action.BACK,), words("back")),
            )
            draw_hint_bar(self, canvas, hints, canvas.width / 2, canvas.height - 66)
