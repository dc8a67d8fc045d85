"""What the monkey does next. Pure chance would never leave the first field, so it prefers what it has seldom tried."""

import string
from collections import Counter

from ecs_village.core.paths import shipped
from ecs_village.sim.objectives import objectives
from ecs_village.sim.things import Thing
from ecs_village.sim.trying import can_be_given, destinations
from ecs_village.sim.weather import Weather
from ecs_village.ui.actions import HELD, ON_THE_MOVE, Action, Context, live_in
from ecs_village.ui.choices import Choices
from ecs_village.ui.console.screen import ConsoleScreen
from ecs_village.ui.dialog import Dialog
from ecs_village.ui.input_names import _PARTS, Device
from ecs_village.ui.menus import WaitScreen
from ecs_village.workbench.widgets.screen import Panel
from tools.monkey.checks import Fault
from tools.monkey.paws import AT_ONCE, FRAME_S

_SIZES = ((1280, 720), (1920, 1080), (811, 503), (320, 200), (400, 900), (2560, 400), (1, 1), (0, 0))
_TEXTS = ("0", "7", "-1", "0.5", "1e9", "99999999999", " ", "wolf", "Élan 村 🐺", "../..", "{0} %s", "a: [", "²", "\t")
_TEXTS += ("x" * 200, "CON", "'\"\\", "12:30", "٣", "\r")
_CHORDS = ("ctrl+z", "ctrl+shift+z", "ctrl+a", "shift+tab", "tab", "enter", "delete", "up", "down", "left", "right")
_SLOW = ("quit", "quit_to_title", "start", "load", "continue")
"""The texts of what takes seconds. It mostly steps round them, or a run would be nothing but meters."""
_MOST_PRESSES_BACK = 12


class Whims:
    def __init__(self, paws, chance, tried=None):
        self.paws, self.ui, self.app, self.chance = paws, paws.ui, paws.app, chance
        self.device = Device.KEY
        self._tried = Counter() if tried is None else tried

    def next(self):
        top = self.ui.top
        weights = {self.any_button: 4, self.hold_or_let_go: 2, self.type: 0.5, self.mishap: 1, self.mash: 1}
        if isinstance(top, Panel):
            weights |= {self.widget: 30, self.drag: 10, self.shortcut: 12, self.click: 4, self.type: 5, self.act: 4}
            weights[self.go_back] = 0.15
        elif top.context in ON_THE_MOVE:
            weights |= {self.act: 16, self.ride: 5, self.visit: 5, self.conjure: 2, self.follow: 2, self.tilt: 2}
            weights |= {self.fight: 30 if top.context == Context.FIGHTING else 0, self.click: 1, self.drag: 0.5}
        elif top.context == Context.PLACING:
            weights |= {self.act: 12, self.ride: 4, self.confirm: 6, self.click: 3, self.drag: 1, self.tilt: 2}
        else:
            weights |= {self.act: 14, self.pick: 16, self.click: 6, self.drag: 1, self.tilt: 1, self.go_back: 1}
            weights[self.type] = 8 if top.context == Context.TYPING else 0.5
        if self._cursor_is_on_something_slow() and self.chance.random() < 0.9:
            return self.paws.do(Device.KEY, Action.MENU_DOWN) if self.chance.random() < 0.8 else self.go_back()
        return self.chance.choices(list(weights), list(weights.values()))[0]()

    def _seldom(self, options, name=str):
        """One of them, likelier the less often it has been picked on this kind of screen."""
        keys = [(type(self.ui.top), name(each)) for each in options]
        (index,) = self.chance.choices(range(len(keys)), [(1 + self._tried[key]) ** -2 for key in keys])
        self._tried[keys[index]] += 1
        return options[index]

    def _is_slow(self, label):
        return label in map(self.ui.words, _SLOW)

    def _cursor_is_on_something_slow(self):
        match top := self.ui.top:
            case Choices():
                return self._is_slow(top.choices[top.row].label)
            case Dialog() if top.selected and top.selected.choose:
                return self._is_slow(top.selected.choose.label) or top.title == self.ui.words("packs")
        return False

    def _anywhere(self):
        return self.chance.uniform(-0.02, 1.02), self.chance.uniform(-0.02, 1.02)

    def _pause(self):
        """Often none, since two inputs within one frame are what a screen least expects."""
        return self.chance.choice((AT_ONCE, FRAME_S, FRAME_S))

    def act(self):
        actions = [action for action in live_in(self.ui.top.context) if action not in HELD]
        rare = (Action.QUICK_SAVE, Action.FULL_SCREEN, Action.BACK, Action.PAUSE, Action.QUICK_MENU)
        action = self.chance.choice(actions)
        if action in rare and (action != Action.PAUSE or self.ui.top.context not in ON_THE_MOVE):
            action = self.chance.choice(actions)
        return self.paws.do(self.device, action, self._pause())

    def confirm(self):
        return self.paws.do(self.device, Action.CONFIRM)

    def any_button(self):
        device = self.chance.choice(list(Device))
        keys = (*string.ascii_lowercase, "escape", "enter", "space", "tab", "backspace")
        parts = keys if device == Device.KEY and self.chance.random() < 0.7 else _PARTS[device]
        return self.paws.press(device, self.chance.choice(parts), self._pause())

    def mash(self):
        """Several buttons that mean something here, within one frame."""
        bound = [part for action in live_in(self.ui.top.context) for part in self.paws.inputs(self.device, action)[:1]]
        for part in self.chance.choices(bound, k=4) if bound else ():
            yield from self.paws.press(self.device, part, AT_ONCE)
        yield FRAME_S

    def hold_or_let_go(self):
        if self.paws.held:
            self.paws.let_go()
        elif parts := self.paws.inputs(self.device, self.chance.choice(live_in(self.ui.top.context))):
            self.paws.set(self.device, parts[0].split()[-1], True)
        yield FRAME_S

    def tilt(self):
        self.paws.pad.tilt(self.chance.choice(("left", "right")), *(self.chance.uniform(-1, 1) for _ in "xy"))
        yield 0.3
        if self.chance.random() < 0.8:
            self.paws.let_go()

    def ride(self):
        way = self.chance.choice((Action.FORWARD,) * 3 + (Action.LEFT, Action.RIGHT, Action.BRAKE, Action.SPRINT))
        for part in self.paws.inputs(self.device, way)[:1]:
            yield from self.paws.hold(self.device, part, self.chance.uniform(0.1, 1.0))

    def fight(self):
        move = self.chance.choice((Action.ATTACK, Action.ATTACK, Action.BREAK, Action.BLOCK))
        return self.paws.do(self.device, move, 0.3)

    def type(self):
        return self.paws.type(self.chance.choice(_TEXTS))

    def click(self):
        boxes = [spot.box for spot in self.ui._hotspots if not self._says_something_slow(spot.box)]
        aimed = boxes and self.chance.random() < 0.8
        place = self.paws.share_of(self.chance.choice(boxes)) if aimed else self._anywhere()
        return self.paws.click(place, "left" if self.chance.random() < 0.9 else "right")

    def _says_something_slow(self, box):
        return any(
            self._is_slow(label.text) for label in self.ui.labels if box.holds((label.box.x, label.box.middle_y))
        )

    def drag(self):
        boxes = [spot.box for spot in (*self.ui._hotspots, *self._widgets())]
        ends = [
            self.paws.share_of(self.chance.choice(boxes)) if boxes and self.chance.random() < 0.4 else self._anywhere()
            for _ in range(self.chance.randint(2, 4))
        ]
        return self.paws.drag(ends[0], ends[1:], self.chance.choice(("left",) * 5 + ("right", "middle")))

    def pick(self):
        """Steps to an entry and chooses it."""
        match top := self.ui.top:
            case Choices():
                labels, row = [choice.label for choice in top.choices], top.row
            case Dialog() if top._rows:
                labels, row = [*(entry.label for entry in top._shown), "more"][: top._rows], top.row
            case _:
                labels, row = list(range(4)), 0
        for _ in range((labels.index(self._seldom(labels)) - row) % len(labels)):
            yield from self.paws.do(self.device, Action.MENU_DOWN, AT_ONCE)
        yield FRAME_S
        if not self._cursor_is_on_something_slow() or self.chance.random() < 0.25:
            yield from self.confirm()

    def _widgets(self):
        spots = self.ui.top.gui.spots.values() if isinstance(self.ui.top, Panel) else ()
        return [spot for spot in spots if spot.is_in_sight and (spot.takes_focus or spot.press or spot.drag)]

    def widget(self):
        if widgets := self._widgets():
            spot = self._seldom(widgets, lambda spot: spot.key)
            yield from self.paws.click(self.paws.share_of(spot.box))
            if spot.typable:
                yield from self.type()
                yield from self.paws.chord("enter")

    def shortcut(self):
        keys = [each.keys for each in self.ui.top.all_shortcuts() if each.do and each.keys != "escape"]
        if self.chance.random() < 0.15:
            return self.paws.press(Device.MOUSE, self.chance.choice(("wheel_up", "wheel_down")))
        return self.paws.chord(self.chance.choice([*keys, *_CHORDS]))

    def mishap(self):
        """What befalls a player between two presses."""
        paws, which = self.paws, self.chance.random()
        if which < 0.3:
            self.device = self.chance.choice((Device.KEY, Device.PAD if paws.ports.pads else Device.MOUSE))
        elif which < 0.55:
            yield from paws.resize(size := self.chance.choice(_SIZES))
            if min(size) < 200:
                yield from self.act()
                yield from paws.resize(_SIZES[0])
        elif which < 0.7:
            yield from paws.replug()
            self.device = Device.PAD if paws.ports.pads else Device.KEY
        elif which < 0.85:
            yield from paws.jog_the_bike()
        elif which < 0.99:
            paws.desk.on_deactivate()
            yield FRAME_S
        else:
            self.app.shelving.drop([shipped("content") / self.chance.choice(self._shipped_packs())])
            yield FRAME_S

    def _shipped_packs(self):
        return sorted(path.name for path in shipped("content").iterdir())

    def console(self, line):
        yield from self.paws.do(Device.KEY, Action.CONSOLE)
        if isinstance(self.ui.top, ConsoleScreen):
            yield from self.paws.type(line)
            yield from self.paws.do(Device.KEY, Action.SUBMIT)
            yield from self.paws.do(Device.KEY, Action.BACK)

    def _some_thing(self, among):
        """Each kind gets its turn, however few things are of it."""
        kinds = [[each for each in ids if each in among] for ids in self.ui.content.kinds.values()]
        kinds = [ids for ids in kinds if ids]
        return self._seldom(self.chance.choice(kinds)) if kinds else "nothing"

    def conjure(self):
        things, which = self.ui.content.all(Thing), self.chance.random()
        if which < 0.45:
            yield from self.console(f"spawn {self._some_thing(things)}")
            yield from self._use()
        elif which < 0.9:
            given = {each for each, thing in things.items() if can_be_given(thing)}
            yield from self.console(f"give {self._some_thing(given)} {self.chance.choice((1, 3, 50))}")
        elif which < 0.93:
            yield from self.console(f"weather {self.chance.choice(list(self.ui.content.all(Weather)))}")
        else:
            yield from self.console(f"time {self.chance.randrange(24)}")

    def visit(self):
        play = self.app.session.play
        yield from self.console(f"teleport {self._some_thing(destinations(play.world, play.player))}")
        yield from self._use()

    def follow(self):
        """Goes where the game would have it go."""
        play = self.app.session.play
        if places := [each.place for each in objectives(play.world, play.player) if each.place]:
            yield from self.console("teleport {:.1f} {:.1f}".format(*self.chance.choice(places)))
            yield from self._use()

    def _use(self):
        for part in self.paws.inputs(self.device, Action.FORWARD)[:1]:
            yield from self.paws.hold(self.device, part, self.chance.choice((FRAME_S, 0.7)))
        use = self.chance.choice((Action.INTERACT,) * 5 + (Action.INSPECT, Action.SEND, Action.DEMOLISH))
        yield from self.paws.do(self.device, use, 0.3)

    def go_back(self):
        """The check that there is always a way back: the keys or the pad, as they are bound now, must shut it."""
        screen = self.ui.top
        device = Device.PAD if self.device == Device.PAD and self.paws.ports.pads else Device.KEY
        self.paws.let_go()
        if screen is self.ui.screens[0] or isinstance(screen, WaitScreen):
            return
        for _ in range(_MOST_PRESSES_BACK):
            if self.ui.top is not screen:
                return
            yield from self.paws.chord("escape") if screen.raw else self.paws.do(device, Action.BACK, 0.3)
        raise Fault(f"there is no way back from {type(screen).__name__} by {device}")
