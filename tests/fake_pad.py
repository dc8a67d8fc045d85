"""A fake device under pyglet's real Controller and ControllerManager."""

import pyglet

pyglet.options.shadow_window = False

from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device  # noqa: E402
from pyglet.input.controller import _parse_mapping  # noqa: E402

BUTTONS = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "lefttrigger", "righttrigger"]
BUTTONS += ["leftstick", "rightstick"]
AXES = ["leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"]


class FakeDevice(Device):
    def __init__(self, trigger_range):
        super().__init__(None, "Fake pad")
        self.buttons = {name: Button(name) for name in BUTTONS}
        self.axes = {
            name: AbsoluteAxis(name, *(trigger_range if "trigger" in name else (-32768, 32767))) for name in AXES
        }
        self.hat = AbsoluteAxis("hat_x", -1, 1), AbsoluteAxis("hat_y", -1, 1, inverted=True)

    def get_controls(self):
        return [*self.buttons.values(), *self.axes.values(), *self.hat]


class FakePad(Controller):
    """`triggers` is how the device sends them: as an unsigned axis, a signed one, or buttons."""

    def __init__(self, triggers="axis"):
        self.triggers = triggers
        self.rumbles = []
        parts = {name: f"b{index}" for index, name in enumerate(BUTTONS)}
        parts |= {name: f"a{index}" for index, name in enumerate(AXES[: 4 if triggers == "buttons" else 6])}
        parts |= {"dpup": "h0.1", "dpright": "h0.2", "dpdown": "h0.4", "dpleft": "h0.8"}
        mapping = _parse_mapping(",".join(["0", "Fake pad", *(f"{name}:{part}" for name, part in parts.items())]))
        super().__init__(FakeDevice((-32768, 32767) if triggers == "signed" else (0, 255)), mapping)

    def tap(self, button):
        self.device.buttons[button].value = True
        self.device.buttons[button].value = False

    def pull(self, side, share):
        name = f"{side}trigger"
        if self.triggers == "buttons":
            self.device.buttons[name].value = share > 0.5
        else:
            axis = self.device.axes[name]
            axis.value = round(axis.min + (axis.max - axis.min) * share)

    def tilt(self, side, right, up):
        self.device.axes[f"{side}x"].value = round(right * 32767)
        self.device.axes[f"{side}y"].value = round(-up * 32767)

    def nudge_dpad(self, right, up):
        self.device.hat[0].value, self.device.hat[1].value = right, -up
        self.device.hat[0].value = self.device.hat[1].value = 0

    def rumble_play_weak(self, strength=1.0, duration=0.5):
        self.rumbles.append(("weak", strength))

    def rumble_play_strong(self, strength=1.0, duration=0.5):
        self.rumbles.append(("strong", strength))


class FakePorts(ControllerManager):
    def __init__(self, *pads):
        self.pads = list(pads)

    def get_controllers(self):
        return self.pads

    def plug(self, pad):
        self.pads.append(pad)
        self.dispatch_event("on_connect", pad)

    def unplug(self, pad):
        self.pads.remove(pad)
        self.dispatch_event("on_disconnect", pad)
