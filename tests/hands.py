"""A player who has only one device, and on it only what the preset in use binds."""

from types import SimpleNamespace

from ecs_village.ui.actions import Action
from ecs_village.ui.input_names import LONG, Device
from ecs_village.ui.quick_menu import QuickMenu
from tests.fake_pad import FakePad

_PAD = {"lb": "leftshoulder", "rb": "rightshoulder", "ls": "leftstick", "rs": "rightstick", "view": "back"}
_WAYS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


class Hands:
    def __init__(self, seat, device, pad: FakePad):
        from pyglet.window import mouse  # after fake_pad has set pyglet's options

        from ecs_village.input.desk import Desk

        self.seat, self.device, self.pad, self.used = seat, device, pad, set()
        width, height = seat.size
        window = SimpleNamespace(width=width, height=height, get_framebuffer_size=lambda: seat.size, push_handlers=id)
        self.desk, self.pointer = Desk(window, seat.app.controls), (width / 2, height * 0.7)
        self.buttons = {
            "left": mouse.LEFT,
            "right": mouse.RIGHT,
            "middle": mouse.MIDDLE,
            "back": mouse.MOUSE4,
            "forward": mouse.MOUSE5,
        }

    def set(self, part, down):
        self.used.add(part)
        group, _, way = part.rpartition("_")
        if self.device == Device.KEY:
            (self.seat.app.controls.press if down else self.seat.app.controls.release)(f"key:{part}")
        elif group == "wheel":
            self.desk.on_mouse_scroll(*self.pointer, 0, _WAYS[way][1] * down)
        elif self.device == Device.MOUSE:
            (self.desk.on_mouse_press if down else self.desk.on_mouse_release)(*self.pointer, self.buttons[part], 0)
        elif group == "dpad":
            self.pad.device.hat[0].value, self.pad.device.hat[1].value = _WAYS[way][0] * down, -_WAYS[way][1] * down
        elif group:
            self.pad.tilt(group, *(axis * down for axis in _WAYS[way]))
        elif part in ("lt", "rt"):
            self.pad.pull("left" if part == "lt" else "right", float(down))
        else:
            self.pad.device.buttons[_PAD.get(part, part)].value = down

    def press(self, part):
        self.set(part.removeprefix(LONG), True)
        self.seat.wait(0.5 if part.startswith(LONG) else 0.04)
        self.set(part.removeprefix(LONG), False)
        self.seat.wait(0.07)

    def point(self, across, down):
        self.pointer = across * self.seat.size[0], (1 - down) * self.seat.size[1]
        self.desk.on_mouse_motion(*self.pointer, 1, 1)

    def click(self, text):
        box, scale, (width, height) = self.seat.label(text).box, self.seat.app.ui.scale, self.seat.size
        self.point(box.middle_x * scale / width, box.middle_y * scale / height)
        self.press("left")
        self.point(0.5, 0.3)

    def inputs(self, action):
        return self.seat.app.controls.bindings.inputs(self.device, self.seat.top.context, action)

    def do(self, action):
        if parts := self.inputs(action):
            self.press(parts[0])
        else:
            self.press(self.inputs(Action.QUICK_MENU)[0])
            menu = self.seat.top
            assert isinstance(menu, QuickMenu)
            self.choose(menu.choices[menu.actions.index(action)].label)

    def choose(self, label):
        top = self.seat.top
        if self.device == Device.MOUSE:
            self.click(label)
            return
        for _ in range(20):
            entry = top.selected if hasattr(top, "selected") else top.choices[top.row]
            if entry and entry.label == label:
                self.do(Action.CONFIRM)
                return
            self.do(Action.MENU_DOWN)
        raise AssertionError(f"there is no {label}")

    def steer(self, side):
        if self.device == Device.MOUSE:
            self.point(0.5 + 0.4 * side, 0.3)
        else:
            parts = self.inputs(Action.LEFT)[0], self.inputs(Action.RIGHT)[0]
            for part, down in sorted(zip(parts, (side < 0, side > 0), strict=True), key=lambda pair: pair[1]):
                self.set(part, down)
