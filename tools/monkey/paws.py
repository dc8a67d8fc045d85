"""The monkey's devices. Each gesture is a generator that yields once for each action: the seconds to let pass."""

from ecs_village.bike.demo import DEMO
from ecs_village.input.controls import Typed
from ecs_village.ui.actions import Action
from ecs_village.ui.input_names import LONG, Device
from ecs_village.ui.quick_menu import QuickMenu
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands

AT_ONCE, FRAME_S = 0.0, 1 / 30
_LONG_PRESS_S = 0.75


class Paws:
    def __init__(self, sit):
        self.pad = FakePad()
        self.ports = FakePorts(self.pad)
        self.seat = sit(pads=self.ports)
        self.app, self.ui = self.seat.app, self.seat.app.ui
        self._hands = {device: Hands(self.seat, device, self.pad) for device in Device}
        self.desk = self._hands[Device.MOUSE].desk
        self.held = {}
        """In the order that they went down."""

    def set(self, device, part, down):
        self._hands[device].set(part, down)
        self.held.pop((device, part), None)
        if down:
            self.held[device, part] = None
        if down and device == Device.KEY and (len(part) == 1 or part == "space"):
            self.app.controls.post(Typed(" " if part == "space" else part))

    def press(self, device, part, seconds=FRAME_S):
        self.set(device, part.removeprefix(LONG), True)
        if part.startswith(LONG):
            yield _LONG_PRESS_S
        self.set(device, part.removeprefix(LONG), False)
        yield seconds

    def hold(self, device, part, seconds):
        self.set(device, part.removeprefix(LONG), True)
        yield seconds
        self.set(device, part.removeprefix(LONG), False)

    def chord(self, keys):
        for key in keys.split("+"):
            self.set(Device.KEY, key, True)
        for key in keys.split("+"):
            self.set(Device.KEY, key, False)
        yield FRAME_S

    def let_go(self):
        for device, part in list(self.held):
            self.set(device, part, False)
        for stick in ("left", "right"):
            self.pad.tilt(stick, 0, 0)

    def inputs(self, device, action):
        return self.app.controls.bindings.inputs(device, self.ui.top.context, action)

    def do(self, device, action, seconds=FRAME_S):
        """By its own button, or else by the quick menu."""
        if parts := self.inputs(device, action):
            yield from self.press(device, parts[0], seconds)
        elif not isinstance(self.ui.top, QuickMenu) and (parts := self.inputs(device, Action.QUICK_MENU)):
            yield from self.press(device, parts[0])
            menu = self.ui.top
            if isinstance(menu, QuickMenu) and action in menu.actions:
                for _ in range((menu.actions.index(action) - menu.row) % len(menu.actions)):
                    yield from self.do(device, Action.MENU_DOWN, AT_ONCE)
                yield from self.do(device, Action.CONFIRM)
            elif isinstance(menu, QuickMenu):
                yield from self.do(device, Action.BACK)

    def type(self, text):
        self.desk.on_text(text)
        yield FRAME_S

    def point(self, across, down):
        self._hands[Device.MOUSE].point(across, down)

    def share_of(self, box):
        """Where its middle is, in shares of the window."""
        (width, height), scale = self.seat.size, self.ui.scale
        return box.middle_x * scale / max(1, width), box.middle_y * scale / max(1, height)

    def click(self, place, button="left"):
        self.point(*place)
        yield from self.press(Device.MOUSE, button)

    def drag(self, start, path, button="left"):
        hand, (width, height) = self._hands[Device.MOUSE], self.seat.size
        self.point(*start)
        self.set(Device.MOUSE, button, True)
        yield FRAME_S
        for across, down in path:
            (x, y), hand.pointer = hand.pointer, (across * width, (1 - down) * height)
            self.desk.on_mouse_drag(*hand.pointer, hand.pointer[0] - x, hand.pointer[1] - y, hand.buttons[button], 0)
            yield FRAME_S
        self.set(Device.MOUSE, button, False)
        yield FRAME_S

    def resize(self, size):
        self.seat.size = self.desk._window.width, self.desk._window.height = size
        yield FRAME_S

    def replug(self):
        (self.ports.unplug if self.ports.pads else self.ports.plug)(self.pad)
        yield FRAME_S

    def jog_the_bike(self):
        """Connects the simulated rider, or breaks or mends its link."""
        if bike := self.app.bikes.find(DEMO.key):
            bike.device.connected = not bike.device.connected
        else:
            self.app.cycling.seek(DEMO.key)
        yield 1.2
