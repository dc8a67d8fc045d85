"""Turns named inputs, such as `key:w` or `pad:dpad_up`, into actions and axes."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ecs_village.core.geometry import Point, clamp
from ecs_village.input.guarding import Guarding
from ecs_village.input.latches import Latches
from ecs_village.input.presses import Presses
from ecs_village.packs.content import Content
from ecs_village.sim.riding.rider import STEADY_EFFORT
from ecs_village.ui.actions import DRAG_RADIANS, FIGHT_BUTTONS, HELD, ON_THE_MOVE, Action, Axes, Context, Glyph, Pressed
from ecs_village.ui.bindings import Bindings
from ecs_village.ui.input_names import Device, can_be_held
from ecs_village.ui.settings import Settings

CLICK = "mouse:left"
_STICK_RADIANS_PER_S = 2.6
_BRAKE_FROM, _CRUISE_FROM = 0.5, 0.4
_STICK_DOWN, _STICK_UP = 0.65, 0.35
"""Where a stick counts as a button pressed, and let go."""
_NUDGE_S = 0.3
"""How long a held action lasts when it comes from a menu, a click or the wheel."""
_POINTER_DEAD, _POINTER_FULL, _POINTER_LOWEST = 0.12, 0.7, 0.75
"""Shares of the way from the window's middle to its side; and of its height, below which the pointer is for hints."""


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Pointed:
    pixel: Point
    clicked: bool = False


Input = Action | Typed | Pointed | Pressed


def _is_press(event: Input, source: str) -> bool:
    return isinstance(event, Pressed) and event.down and event.source == source


def _split(source: str) -> tuple[Device, str]:
    device, _, part = source.partition(":")
    return Device(device), part


class Controls:
    def __init__(self, settings: Settings, content: Content) -> None:
        self.ignored: frozenset[str] = frozenset()
        """Inputs that do nothing, such as the key that a bike types."""
        self.device = Device.KEY
        """The last one touched."""
        self.raw: Callable[[], bool] = lambda: False
        """Whether keys and mouse buttons are wanted as they are, and not as actions."""
        self.latches, self._guarding = Latches(), Guarding()
        self._content, self._settings, self.bindings = content, settings, Bindings(content, settings)
        if settings.pointer_steering:
            self.device = Device.MOUSE
        self._presses = Presses(self._meaning)
        self._down: set[str] = set()
        self._carried: Point | None = None
        self._carrying = False
        self._tilts: dict[str, float] = {}
        self._nudges: dict[Action, float] = {}
        self._tapped: set[str] = set()
        self._queue: deque[Input] = deque()
        self._dragged = self._pointer = (0.0, 0.0)
        self._pointer_steer, self._braking = 0.0, False
        self._context = Context.MENU
        self._listener: tuple[Device, Callable[[str], None]] | None = None

    @property
    def settings(self) -> Settings:
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if settings is not self._settings:
            self._settings, self.bindings = settings, Bindings(self._content, settings)
            self.latches.clear()

    def follow(self, content: Content) -> None:
        """Cruise control, and whatever is held, carry on."""
        self._content, self.bindings = content, Bindings(content, self._settings)

    @property
    def on_pad(self) -> bool:
        return self.device == Device.PAD

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._down)

    def _meaning(self, context: Context, source: str) -> Action | None:
        device, part = _split(source)
        return self.bindings.meaning(device, context, part)

    def press(self, source: str) -> None:
        if source not in self._down and source not in self.ignored:
            self._down.add(source)
            self._tapped.add(source)
            self._queue.append(Pressed(source, True, self._pointer, self.held))
            self.device = _split(source)[0]

    def release(self, source: str) -> None:
        if source in self._down:
            self._down.remove(source)
            self._queue.append(Pressed(source, False, self._pointer, self.held))

    def tap(self, source: str) -> None:
        self.press(source)
        self.release(source)

    def release_all(self, device: str) -> None:
        """For a pad that is unplugged, a window that loses the keyboard, or a click that turns into a drag."""
        for source in [source for source in self._down if source.startswith(f"{device}:")]:
            self._down.remove(source)
            self._presses.forget(source)
            self._queue = deque(each for each in self._queue if not _is_press(each, source))
        if device == Device.PAD:
            self._tilts.clear()
            if self.on_pad:
                self.latches.clear()

    def tilt(self, stick: str, x: float, y: float) -> None:
        """A stick's raw position, with y up. The dead zone is round, and the travel beyond it starts from zero."""
        length, dead = math.hypot(x, y), self.settings.dead_zone / 100
        scale = min(1.0, (length - dead) / (0.95 - dead)) / length if length > dead else 0.0
        for direction, value in (("right", x), ("left", -x), ("up", y), ("down", -y)):
            source = f"pad:{stick}_{direction}"
            tilt = self._tilts[source] = 0.0 if source in self.ignored else max(0.0, value * scale)
            if tilt > _STICK_DOWN and value >= max(abs(x), abs(y)):
                self.press(source)
            elif tilt < _STICK_UP:
                self.release(source)
            if tilt:
                self.device = Device.PAD

    def drag(self, right: float, up: float) -> None:
        """In window heights."""
        self._dragged = self._dragged[0] + right, self._dragged[1] + up

    def carry(self, pixel: Point) -> None:
        self._carried, self._carrying = pixel, True

    def let_go(self) -> None:
        """The next frame still sees where the drag ended, however quick it was."""
        self._carrying = False

    @property
    def mouse_holds_an_action(self) -> bool:
        """While it does, moving it is not a drag."""
        sources = (source for source in (*self._down, *self._presses.held_long) if source.startswith("mouse:"))
        return any(self._meaning(self._context, source) in (*HELD, *FIGHT_BUTTONS) for source in sources)

    def aim(self, place: Point | None) -> None:
        """The pointer, as shares of the window from its top left; None once it has left."""
        self._pointer_steer = 0.0
        if place and place[1] < _POINTER_LOWEST:
            side = place[0] * 2 - 1
            share = clamp((abs(side) - _POINTER_DEAD) / (_POINTER_FULL - _POINTER_DEAD), 0.0, 1.0)
            self._pointer_steer = math.copysign(share, side)

    def post(self, event: Typed | Pointed) -> None:
        if isinstance(event, Pointed):
            self._pointer = event.pixel
            if self._queue and isinstance(last := self._queue[-1], Pointed) and not last.clicked:
                self._queue.pop()
        elif f"key:{event.text.lower()}" in self.ignored or (event.text == " " and "key:space" in self.ignored):
            return
        self._queue.append(event)

    def perform(self, action: Action) -> None:
        self._queue.append(action)

    def click_through(self, context: Context) -> None:
        if (action := self._meaning(context, CLICK)) and (action not in HELD or action == Action.BLOCK):
            self.perform(action)

    def square_up(self, *, squared: bool) -> None:
        self.latches.squared_up = squared

    def lower_guard(self) -> None:
        self._guarding.lower()

    def listen(self, device: Device, heard: Callable[[str], None]) -> None:
        self._listener = device, heard

    def events(self, dt: float, context: Callable[[], Context]) -> Iterator[Input]:
        """In the order they happened. Each may open a screen, so the context is asked for each."""
        for event in self._queued(context):
            yield self._noted(event)
        for source in self._presses.wait(dt, context()):
            yield from map(self._noted, self._mean(source, context()))

    def _noted(self, event: Input) -> Input:
        if event in (Action.ATTACK, Action.BREAK):
            self._guarding.strike()
            self.latches.end_sprint()
        return event

    def _raise_guard(self) -> None:
        self._guarding.press(toggles=self.settings.toggles)
        self.latches.end_sprint()

    def _queued(self, context: Callable[[], Context]) -> Iterator[Input]:
        while self._queue:
            match event := self._queue.popleft():
                case Pressed(source, True) if source in self.ignored:  # a bike's key is known only as it is pressed
                    self._down.discard(source)
                case Pressed(source) if self.raw() and not source.startswith("pad:"):
                    self._presses.forget(source)
                    yield event
                case Pressed(source, down):
                    device, part = _split(source)
                    wanted = self._listener is not None and self._listener[0] == device and can_be_held(part)
                    presses, now = self._presses, context()
                    for each in presses.down(source, now, may_be_long=wanted) if down else presses.up(source, now):
                        yield from self._mean(each, now)
                case Action.SPRINT | Action.FORWARD if context() in ON_THE_MOVE:
                    self.latches.flip(event)
                case Action.BLOCK:
                    self._raise_guard()
                case Action() if event in HELD:
                    self._nudges[event] = _NUDGE_S
                case _:
                    yield event

    def _mean(self, source: str, context: Context) -> Iterator[Action | Pointed]:
        (device, part), action = _split(source), self._meaning(context, source)
        if self._listener and self._listener[0] == device:
            heard, self._listener = self._listener[1], None
            heard(part)
        elif source == CLICK:
            yield Pointed(self._pointer, clicked=True)
        elif action and action not in HELD:
            yield action
        elif action == Action.BLOCK:
            self._raise_guard()
        elif action and context in ON_THE_MOVE and self._toggles(action, source):
            self.latches.flip(action)
        elif action and not can_be_held(part):
            self._nudges[action] = _NUDGE_S

    def _toggles(self, action: Action, source: str) -> bool:
        runs = action == Action.FORWARD and not self.settings.cruise_control and source not in self._tilts
        return self.settings.toggles and (action == Action.SPRINT or runs)

    def _value(self, context: Context, action: Action) -> float:
        value = float(action in self._nudges)
        if not (self._down or self._tapped or self._presses.held_long or self._tilts):
            return value
        for device in Device:
            for part in self.bindings.inputs(device, context, action):
                source = f"{device}:{part}"
                down = source in self._down or source in self._tapped or source in self._presses.held_long
                value = max(value, self._tilts.get(source, float(down)))
        return value

    def axes(self, dt: float, context: Context) -> Axes:
        """Call once a frame. A key that went down and up within the frame counts as held for it."""
        settings, value = self.settings, {action: self._value(context, action) for action in HELD}
        if context != self._context and not (context in ON_THE_MOVE and self._context in ON_THE_MOVE):
            self._pointer_steer = 0.0  # the pointer lies wherever a menu left it
        self._context = context
        right, ahead = value[Action.RIGHT] - value[Action.LEFT], value[Action.FORWARD] - value[Action.BRAKE]
        speed, flip = settings.look_speed / 100, -1 if settings.invert_look else 1
        stick = _STICK_RADIANS_PER_S * dt
        look_right = (value[Action.LOOK_RIGHT] - value[Action.LOOK_LEFT]) * stick + self._dragged[0] * DRAG_RADIANS
        look_up = (value[Action.LOOK_UP] - value[Action.LOOK_DOWN]) * stick / 2 + self._dragged[1] * DRAG_RADIANS
        self._tapped, self._dragged, self._listener = set(), (0.0, 0.0), None
        carried, self._carried = self._carried, self._carried if self._carrying else None
        self._nudges = {action: left_s - dt for action, left_s in self._nudges.items() if left_s > dt}
        # A stick pushed forward and to the side is still pushed all the way, so steering costs no speed.
        push = min(1.0, math.hypot(ahead, right), ahead * 3) if ahead > 0 else 0.0
        brake, sprint = value[Action.BRAKE] > _BRAKE_FROM, value[Action.SPRINT] > 0 and not settings.toggles
        if context != Context.FIGHTING or (brake and not self._braking):
            self._guarding.lower()
        self._braking = brake
        if context in ON_THE_MOVE:
            push, sprinting = self.latches.hold(settings, push, meant=ahead > _CRUISE_FROM, brake=brake)
            sprint = sprint or sprinting
            if settings.pointer_steering and self.device == Device.MOUSE:
                right = right or self._pointer_steer
        elif context == Context.PLACING:  # or the rider would set off straight into the new site
            self.latches.clear()
        return Axes(
            move=(right, ahead),
            look=(look_right * speed, look_up * speed * flip),
            effort=push * STEADY_EFFORT,
            brake=brake,
            sprint=sprint and push > 0,
            guard=self._guarding.hold(dt, down=value[Action.BLOCK] > 0),
            dragging=carried,
        )

    def glyph(self, context: Context, action: Action) -> Glyph | None:
        return self.bindings.glyph(self.device, context, action)
