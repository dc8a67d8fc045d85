"""One sitting: a fresh home, a start that the seed picks, and so many actions."""

import hashlib
import random
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

from ecs_village.app.start import Start
from ecs_village.bike.demo import DEMO
from ecs_village.saves.snapshot import restore, take
from ecs_village.sim.audit import problems
from ecs_village.sim.game import Game
from ecs_village.sim.world import Refused
from ecs_village.ui.bindings import with_preset
from ecs_village.ui.presets import Preset
from tests.chasing import mount_up
from tests.sandbox import Sandbox
from tests.seat import Seat
from tools.monkey.checks import Fault, interface_problems, logged_errors
from tools.monkey.lockstep import lockstep
from tools.monkey.paws import Paws
from tools.monkey.whims import Whims

TITLE, WORKBENCH = "title", "workbench"
STARTS = ("showcase", "new", WORKBENCH, "cave_inside", "showcase", TITLE, "cave", WORKBENCH, "showcase", "new")
"""Scenarios, but for two. A seed's last digit picks one."""
_LONGEST_FRAME_S = 0.3
_AUDIT_FRAMES = 10
_VALLEYS = 2


@cache
def _new_world(content, scenario, seed):
    return take(Start(seed, scenario).open(content)[0].world)


@dataclass
class Reached:
    actions: int = 0
    frames: int = 0
    screens: Counter = field(default_factory=Counter)
    """Frames with each class on top."""
    commands: Counter = field(default_factory=Counter)
    """Those that were carried out, and not refused."""


class Sitting:
    def __init__(self, loaded, assets, seed, reached=None, game=None):
        """`game` is where it starts, in place of the seed's own start."""
        self.loaded, self.assets, self.seed, self.game = loaded, assets, seed, game
        self.reached = reached or Reached()
        self.actions = self.frames = 0
        self.trace = hashlib.sha256()
        """Of the screens and ticks, and the last world."""
        self.tell = lambda: None
        """Called after each frame."""

    def run(self, actions):
        """Raises at the first fault."""
        with (
            tempfile.TemporaryDirectory(prefix="monkey-") as home,
            lockstep(self.seed, lambda: self.frames),
            logged_errors() as self._errors,
            patch.object(Game, "step", self._counting(Game.step)),
        ):
            chance, tried, start = random.Random(self.seed), Counter(), STARTS[self.seed % len(STARTS)]
            while self.actions < actions:  # after Quit it starts the game again, on what that left behind
                self.paws = Paws(partial(Seat, self.loaded, self.assets, Path(home)))
                try:
                    if not self.actions:
                        self._begin(start, chance)
                    self._play(Whims(self.paws, chance, tried), actions)
                finally:
                    self.paws.app.close()
        return self.trace.hexdigest()[:16]

    def _begin(self, start, chance):
        app, content = self.paws.app, self.loaded.content
        if chance.random() < 0.4:
            app.change_settings(with_preset(content, app.settings, chance.choice(list(content.all(Preset)))))
        if self.game or start not in (TITLE, WORKBENCH):
            game = Sandbox(self.game or restore(_new_world(content, start, self.seed // 10 % _VALLEYS), content))
            if chance.random() < 0.3:  # no monkey would ever run one down
                mount_up(game)
            app.enter(game.game)
        elif start == WORKBENCH:
            app.open_workbench()
        if chance.random() < 0.4:
            app.cycling.seek(DEMO.key)

    def _play(self, whims, actions):
        app = self.paws.app
        while app.running and self.actions < actions:
            for seconds in whims.next():
                self.actions += 1
                self.reached.actions += 1
                while seconds > 1e-6 and app.running:
                    self._frame(min(seconds, _LONGEST_FRAME_S))
                    seconds -= _LONGEST_FRAME_S
                if self.actions == actions or not app.running:
                    break
        if app.session:
            self._audit(app.session.world)
            snapshot = take(app.session.world)
            if take(restore(snapshot, app.session.world.content).world).digest != snapshot.digest:
                raise Fault("the world is not the same once saved and loaded")
            self.trace.update(snapshot.digest.encode())

    def _frame(self, dt):
        app, size = self.paws.app, self.paws.seat.size
        self.frames += 1
        self.reached.frames += 1
        app.frame(dt, size)
        self.tell()
        if self._errors:
            raise self._errors[0]
        self.reached.screens[type(app.ui.top)] += 1
        self.trace.update(f"{type(app.ui.top).__name__} {app.session and app.session.world.tick}".encode())
        for problem in interface_problems(app) if min(size) else ():
            raise Fault(problem)
        if app.session and self.frames % _AUDIT_FRAMES == 0:
            self._audit(app.session.world)

    def _audit(self, world):
        for problem in problems(world):
            raise Fault(problem)

    def _counting(self, step):
        def counted(game, commands=()):
            events = step(game, commands := list(commands))
            if commands and not any(isinstance(event, Refused) for event in events):
                self.reached.commands.update(type(command).__name__ for command in commands)
            return events

        return counted
