"""One game being played: its ticks, its picture and its recording."""

import secrets
from collections.abc import Callable, Iterator

from ecs_village.art.assets import Assets
from ecs_village.core.events import Event
from ecs_village.core.ticks import TICK_S
from ecs_village.saves.carrying import carry_over
from ecs_village.saves.differences import Differences
from ecs_village.saves.header import Occasion
from ecs_village.saves.lifeline import Lifeline
from ecs_village.saves.replay import Recorder
from ecs_village.saves.savefile import Save, capture
from ecs_village.sim.banking import BankEffort
from ecs_village.sim.game import Game
from ecs_village.sim.riding.rider import players
from ecs_village.sim.world import Command
from ecs_village.ui.play import Play
from ecs_village.view.frame import Scene
from ecs_village.view.render_system import RenderSystem


def new_lineage() -> str:
    return secrets.token_hex(4)


class Session:
    MOST_TICKS = 10
    """In a frame. After a stall the game slows down instead of racing to catch up."""
    MOST_RECORDED = 100_000
    """Commands. A stick gives one a tick, so this is an hour or more. The replay is then cut to its last minutes."""

    def __init__(self, assets: Assets, game: Game, lineage: str | None = None) -> None:
        self.game, self.world = game, game.world
        self.lineage = lineage or new_lineage()
        self.player = players(self.world)[0]
        self.view = RenderSystem(assets, self.world, self.player)
        self.play = Play(self.world, self.player, self.view.camera, heads=self.view.heads)
        start = capture(self.world, self.lineage, "auto")
        self.recorder, self.lifeline = Recorder(start, self.world.tick), Lifeline(game, start)
        self.autosaved_at = self.world.tick
        self.kept = True
        """A level that is only being tried leaves no saves and no replay."""
        self.records_all = False
        self._owed_s = 0.0

    def capture(self, occasion: Occasion, name: str = "") -> Save:
        if self.play.unbanked_s:  # pedalled while the game was paused, and it belongs in the save
            self._tick([])
        save = capture(self.world, self.lineage, occasion, name)
        self.lifeline.offer(save)
        return save

    def under(self, assets: Assets) -> Callable[[], Differences]:
        """Makes the same game under other content. Nothing changes until the result is called, which cannot fail."""
        game, differences = carry_over(self.world, self.capture("auto"), assets.content)
        view = RenderSystem(assets, game.world, self.player)
        # A replay needs the same packs throughout, so it begins again here.
        start = capture(game.world, self.lineage, "auto")

        def take_up() -> Differences:
            view.take_over(self.view)
            self.game, self.world, self.view = game, game.world, view
            self.recorder, self.lifeline = Recorder(start, game.world.tick), Lifeline(game, start)
            self.play.follow(game.world, view.heads)
            return differences

        return take_up

    def advance(self, dt: float) -> Iterator[list[Event]]:
        """Runs the ticks that are due, and yields the events of each."""
        self._owed_s = min(self._owed_s + dt, self.MOST_TICKS * TICK_S)
        while self._owed_s >= TICK_S - 1e-9:
            self._owed_s -= TICK_S
            commands, self.play.at_once, self.play.outbox = self.play.at_once + self.play.outbox, [], []
            yield self._tick(commands)

    def step(self) -> Iterator[list[Event]]:
        """The same for a paused game, which runs only the ticks that a screen asks for."""
        if commands := self.play.at_once:
            self.play.at_once = []
            yield self._tick(commands)
        for _ in range(self.MOST_TICKS):
            if until := self.play.step_until:
                yield self._tick([])
                self.play.step_until = None if until() else until

    def _tick(self, commands: list[Command]) -> list[Event]:
        if seconds := self.play.unbanked_s:
            commands, self.play.unbanked_s = [BankEffort(self.player, seconds), *commands], 0.0
        if self.recorder.count > self.MOST_RECORDED and not self.records_all:
            self.recorder = self.lifeline.recording()
        self.recorder.note(self.world.tick, commands)
        self.lifeline.note(commands)
        self.view.before_tick()
        events = self.game.step(commands)
        self.view.after_tick(events)
        return events

    def scene(self, dt: float, *, paused: bool) -> Scene:
        return self.view.scene(dt, max(0.0, self._owed_s / TICK_S), self.play.pointers, paused=paused)
