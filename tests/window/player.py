"""Plays the real game in its real window: `python -m tests.window.player keys|pad first|again|resize|mouse|fight`.

It starts the game by its ordinary command line. Between frames it looks at the screen's text and the world, as a
player would, and it acts only through its hands: X11 key presses, or a fake device under pyglet's controller layer.
"""

import json
import math
import sys
from typing import ClassVar

from ecs_village.app import window
from ecs_village.core.geometry import heading_to, to_world, wrap_angle
from ecs_village.sim.buildings.commands import Building
from ecs_village.sim.construction import ConstructionStage
from ecs_village.sim.goods import stock
from ecs_village.sim.harvest import nearest_source
from ecs_village.sim.health import health_of
from ecs_village.sim.prompts import prompt_for
from ecs_village.sim.riding.rider import Controls, Rider
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.work import Working
from ecs_village.ui.actions import Context
from ecs_village.ui.placing import PlacingScreen
from ecs_village.ui.riding import RidingScreen
from tests.fake_pad import FakePad, FakePorts
from tests.sandbox import Sandbox
from tests.window.driving import drive, xdotool

MOST_FRAMES = 4000
FRAME_S = {"first": 1 / 3, "again": 1 / 3, "fight": 2 / 15}
"""The other parts are short, and keep to the real clock."""


class Keys:
    NAMES: ClassVar = {
        "confirm": "Return",
        "use": "e",
        "up": "Up",
        "down": "Down",
        "tab": "Right",
        "build": "b",
        "pause": "Escape",
    }

    def __init__(self):
        self.held = set()

    def tap(self, what):
        xdotool("key", self.NAMES[what])

    def move(self, right, ahead):
        wanted = {key for key, down in zip("daws", (right > 0, right < 0, ahead > 0, ahead < 0), strict=True) if down}
        changes = [("keyup", key) for key in self.held - wanted] + [("keydown", key) for key in wanted - self.held]
        if changes:
            xdotool(*(word for change in changes for word in change))
        self.held = wanted

    def enter_one(self):
        xdotool("key", "1", "Return")


class Pad:
    NAMES: ClassVar = {"confirm": "a", "use": "a", "tab": "rightshoulder", "build": "y", "pause": "start"}

    def __init__(self):
        self.pad = FakePad()
        window.system_pads = lambda: FakePorts(self.pad)

    def tap(self, what):
        if what in ("up", "down"):
            for share in (1, 0):
                self.pad.pull("left" if what == "up" else "right", share)
        else:
            self.pad.tap(self.NAMES[what])

    def move(self, right, ahead):
        length = math.hypot(right, ahead) or 1
        self.pad.tilt("left", right / length, ahead / length)

    def enter_one(self):
        self.pad.tap("a")  # the on-screen keyboard starts on 1
        self.pad.tap("start")


class Player:
    """Each method is a generator that yields once a frame."""

    def __init__(self, game_window, hands):
        self.app, self.window, self.hands = game_window.app, game_window.window, hands

    @property
    def world(self):
        return self.app.session.world

    @property
    def me(self):
        return self.app.session.player

    def sees(self, text):
        return any(text in label.text for label in self.app.ui.labels)

    def until(self, condition):
        for _ in range(MOST_FRAMES):
            if condition():
                return
            yield
        raise AssertionError(f"waited in vain at line {condition.__code__.co_firstlineno}: {self.app.ui.labels}")

    def tap(self, what):
        def state():
            top = self.app.ui.top
            return top, getattr(top, "row", None), getattr(top, "tab", None)

        before = state()
        self.hands.tap(what)
        yield from self.until(lambda: state() != before)
        yield

    def choose(self, label):
        top = self.app.ui.top
        for _ in range(len(getattr(top, "choices", range(8)))):
            if (top.selected if hasattr(top, "selected") else top.choices[top.row]).label == label:
                yield from self.tap("confirm")
                return
            yield from self.tap("down")
        raise AssertionError(f"there is no {label}")

    def gather(self, good, count):
        while stock(self.world, self.me)[good] < count:
            for _ in range(MOST_FRAMES):
                prompt, at = prompt_for(self.world, self.me), self.world.get(self.me, Position)
                thing, place = nearest_source(self.world, self.me, good)
                if prompt and prompt.target.thing == thing:
                    self.hands.move(0, 0)
                    if self.world.get(self.me, Rider).speed < 1:
                        break
                else:
                    off = wrap_angle(at.heading - heading_to((at.x, at.z), place))
                    self.hands.move(0 if abs(off) < 0.25 else math.copysign(1, off), abs(off) < 0.7)
                yield
            yield
            self.hands.tap("use")
            yield from self.until(lambda: self.world.find(self.me, Working))
            self.hands.move(0, 1)
            yield from self.until(lambda: not self.world.find(self.me, Working))
            self.hands.move(0, 0)

    def build(self, name):
        yield from self.tap("build")
        for _ in range(4):
            if any(entry.label == name for entry in self.app.ui.top._shown):
                break
            yield from self.tap("tab")
        yield from self.choose(name)
        yield from self.until(lambda: isinstance(self.app.ui.top, PlacingScreen))
        count, screen = len(self.world.each(Building)), self.app.ui.top
        for attempt in range(200):
            yield from (None, None, None)
            if self.sees("A good spot"):
                break
            turn, start = attempt // 4, screen.place
            self.hands.move(round(math.cos(math.sqrt(turn) * 2)), round(math.sin(math.sqrt(turn) * 2)))
            since = screen.age_s
            yield from self.until(
                lambda start=start, since=since: math.dist(start, screen.place) > 2 or screen.age_s > since + 1
            )
            self.hands.move(0, 0)
        yield from self.tap("confirm")
        assert len(self.world.each(Building)) == count + 1

    def first(self):
        yield from self.until(lambda: self.sees("nothing saved yet"))
        yield from self.choose("New game")
        yield from self.choose("Valley number")
        self.hands.enter_one()
        yield from self.until(lambda: self.sees("Every number"))
        yield from self.choose("A new valley")
        yield from self.until(lambda: isinstance(self.app.ui.top, RidingScreen))
        assert self.world.random.seed == 1
        self.hands.move(0, 1)
        yield from self.until(lambda: self.world.get(self.me, Rider).distance_m > 10)
        yield from self.gather("base:stone", 12)
        yield from self.gather("base:wood", 20)
        yield from self.build("Village green")
        yield from self.build("Cabin")
        yield from self.until(lambda: not self.world.each(ConstructionStage))
        yield from self.tap("pause")
        yield from self.choose("Save")
        yield from self.choose("Quick save")
        yield from self.until(lambda: self.sees("Saved"))
        yield from self.finish()

    def again(self):
        yield from self.until(lambda: self.sees("Continue"))
        yield from self.choose("Continue")
        yield from self.until(lambda: isinstance(self.app.ui.top, RidingScreen))
        yield from self.tap("pause")
        yield from self.finish()

    def click(self, text, opens=True):
        yield from self.until(lambda: any(label.text == text for label in self.app.ui.labels))
        box = next(label.box for label in self.app.ui.labels if label.text == text)
        top, scale = self.app.ui.top, self.app.ui.scale
        xdotool("mousemove", "--window", self.window._window, round(box.middle_x * scale), round(box.middle_y * scale))
        xdotool("click", 1)
        yield from self.until(lambda: not opens or (self.app.ui.top is not top and self.app.ui.top.age_s > 0.2))

    def resize(self):
        """The mouse must find the same buttons at each size."""
        sizes = []
        for change in ((), ("windowsize", self.window._window, 701, 533), ("key", "F11")):
            if change:
                xdotool(*change)
                yield from self.until(lambda: self.app.ui.size != sizes[-1])
            yield from self.click("Settings")
            yield from self.click("Back")
            sizes.append(self.app.ui.size)
        print(json.dumps(sizes))
        self.app.quit()

    def mouse(self):
        """Chooses the preset, rides, steers and opens the menus, with the mouse alone."""
        for text in (
            "Settings",
            "Controls",
            "Preset",
            "Mouse only",
            "Keep it",
            "Back",
            "Back",
            "New game",
            "A new valley",
        ):
            yield from self.click(text, opens=text != "Controls")
        yield from self.until(lambda: isinstance(self.app.ui.top, RidingScreen))
        (width, height), controls = self.app.ui.size, self.world.get(self.me, Controls)
        xdotool("click", 4)
        yield from self.until(lambda: self.world.get(self.me, Rider).distance_m > 3)
        xdotool("mousemove", "--window", self.window._window, width - 10, height // 2)
        yield from self.until(lambda: controls.steer == 1)
        xdotool("mousemove", "--window", self.window._window, width // 2, height // 3, "click", 5)
        yield from self.until(lambda: controls.effort == 0)
        xdotool("mousedown", 1)
        yield from self.until(lambda: self.sees("Village green") and self.sees("Tabs"))
        xdotool("mouseup", 1, "click", 3)
        yield from self.until(lambda: isinstance(self.app.ui.top, RidingScreen))
        xdotool("click", 3)
        yield from self.until(lambda: self.sees("Demolish"))
        yield from self.click("Pause")
        assert self.app.ui.paused
        self.app.quit()

    def fight(self):
        """Reads a wolf's wind-ups off the HUD, and answers them with the mouse."""
        yield from self.until(lambda: isinstance(self.app.ui.top, RidingScreen))
        xdotool("mousemove", "--window", self.window._window, self.window.width // 2, self.window.height // 2)
        game = Sandbox(self.app.session.game)
        wolf = game.spawn("wolf", to_world((game.at.x, game.at.z), game.at.heading, (0, 8)))
        yield from self.until(lambda: self.app.ui.top.context == Context.FIGHTING)
        self.hands.move(0, 1)
        xdotool("click", 1)
        for _ in range(MOST_FRAMES):
            if self.sees("Block!"):
                xdotool("click", 3)
            elif self.sees("Break its guard") or self.sees("or step back!"):
                xdotool("key", "r")
            elif self.sees("Strike now") or self.sees("Exhausted!"):
                xdotool("click", 1)
            if not (health_of(self.world, wolf) and health_of(self.world, self.me)):
                break
            yield
        self.hands.move(0, 0)
        print(json.dumps({"wolf": health_of(self.world, wolf), "player": health_of(self.world, self.me)}))
        self.app.quit()

    def finish(self):
        finished = [each for each, _ in self.world.each(Building) if not self.world.find(each, ConstructionStage)]
        buildings = {self.world.get(each, Identity).thing: repr(self.world.get(each, Position)) for each in finished}
        print(json.dumps({"buildings": buildings, "stock": stock(self.world, self.me)}))
        yield from self.choose("Quit")


def play(device, part):
    hands = {"keys": Keys, "pad": Pad}[device]()

    def script(game_window):
        return getattr(Player(game_window, hands), part)()

    start = ["play", "--seed", "1"] if part == "fight" else []  # the same ground and the same luck every time
    drive(script, *start, "--size", "480x270", frame_s=FRAME_S.get(part))


if __name__ == "__main__":
    play(*sys.argv[1:])
