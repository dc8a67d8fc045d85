"""Where two features meet. Each test plays through, and ends with the world and the screen audited."""

import numpy as np
import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.trailways import lay_trails
from tests.quests import hamlet, taken
from tests.sandbox import Sandbox
from tests.seat import Seat
from tools.monkey.checks import interface_problems


class Player(Seat):
    @property
    def world(self):
        return self.game.world

    def run(self, seconds):
        """Ten ticks to a frame, which is quicker."""
        for _ in range(round(seconds * 3)):
            self.app.frame(1 / 3, self.size)

    def until(self, happens, most_s=60):
        for _ in range(most_s * 3):
            if happens():
                return
            self.run(1 / 3)
        raise AssertionError(f"it did not happen within {most_s} s")

    def save_and_load(self):
        self.keys("f5")
        self.settle()
        before = self.app.session
        self.app.load(next(slot for slot in self.app.slots() if slot.header.occasion == "quick"))
        self.settle()
        assert self.app.session is not before
        self.game.game = self.app.session.game

    def audit(self):
        self.frame()
        assert [*problems(self.world), *interface_problems(self.app)] == []


@pytest.fixture
def race(content):
    """The game, and a race that has been taken on in it."""
    game = Sandbox.flat(content, size_m=512)
    green, _ = hamlet(game)
    lay_trails(game.world, game.area, (np.array([(x, 6) for x in range(-20, 250, 2)], np.float32),))
    return game, *taken(game, green, "sprint")


@pytest.fixture
def play(loaded, shared_assets, home):
    seats = []

    def start(game, **options):
        seats.append(Player(loaded, shared_assets, home, game, **options))
        return seats[-1]

    yield start
    for seat in seats:
        try:
            seat.audit()
        finally:
            seat.app.close()
