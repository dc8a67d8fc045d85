"""The last few minutes of a game, from which a whole world can be made again after a fault.

A world that failed half way through a tick is never saved. The simulation is repeatable, so the same commands take an
earlier snapshot to any tick before the fault.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ecs_village.core.ticks import Tick, ticks
from ecs_village.saves.replay import Recorder
from ecs_village.saves.savefile import Save, capture
from ecs_village.saves.snapshot import restore
from ecs_village.sim.banking import BankEffort
from ecs_village.sim.game import Game
from ecs_village.sim.world import Command

_SHORTEST_LEG = ticks(60)
_LONGEST_LEG = ticks(300)
"""Longer than the usual time between autosaves, whose snapshots cost nothing more."""
_STEPS_BACK = (0, ticks(5), ticks(30))
_TRIAL = ticks(3)
"""How far past the fault a world must get by itself."""


@dataclass(frozen=True, slots=True)
class _Leg:
    start: Save
    tick: Tick
    commands: dict[Tick, Sequence[Command]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Salvage:
    save: Save
    ticks_lost: int
    plays_on: bool
    """False if every world that was tried ran into a fault again."""


def _as_emergency(save: Save) -> Save:
    return Save(save.header.model_copy(update={"occasion": "emergency", "name": ""}), save.snapshot)


class Lifeline:
    def __init__(self, game: Game, start: Save) -> None:
        """`start` is the game as it is now."""
        self._game, self._lineage = game, start.header.lineage
        self._legs = deque([_Leg(start, game.world.tick)], maxlen=2)
        self._last_offered = game.world.tick, start

    def offer(self, save: Save) -> None:
        """The game as it is now, which has been captured anyway."""
        self._last_offered = self._game.world.tick, save
        if self._game.world.tick - self._legs[-1].tick >= _SHORTEST_LEG:
            self._legs.append(_Leg(save, self._game.world.tick))

    def note(self, commands: Sequence[Command]) -> None:
        """Before every tick."""
        world = self._game.world
        if world.tick - self._legs[-1].tick >= _LONGEST_LEG:
            self.offer(capture(world, self._lineage, "auto"))
        if commands:
            self._legs[-1].commands[world.tick] = tuple(commands)

    def recording(self) -> Recorder:
        recorder = Recorder(self._legs[0].start, self._legs[0].tick)
        for tick, commands in self._commands().items():
            recorder.note(tick, commands)
        return recorder

    def write_replay(self, path: Path, fault: str) -> None:
        """It takes in the tick that failed."""
        self.recording().write(path, self._game.world, fault, whole=not self._game.mid_tick)

    def salvage(self, unbanked: Sequence[BankEffort] = ()) -> Salvage:
        """The latest world that plays on. If none does, the latest: a game with the fault mended can open it."""
        end, latest = self._game.world.tick - self._game.mid_tick, None
        for tick, save in self._whole_worlds(end):
            kept = save
            with suppress(Exception):
                game = self._with_banked(save, [*self._banked_since(tick), *unbanked])
                kept = self._capture(game)
                while game.world.tick < end + _TRIAL:
                    game.step()
                return Salvage(kept, end - tick, plays_on=True)
            latest = latest or Salvage(kept, end - tick, plays_on=False)
        assert latest, "a leg's start is always there"
        return latest

    def _whole_worlds(self, end: Tick) -> Iterator[tuple[Tick, Save]]:
        """The latest first. Any of this may be where the fault lies."""
        if not self._game.mid_tick:
            with suppress(Exception):
                yield end, self._capture(self._game)
        marks = {end - back for back in _STEPS_BACK}
        leg = next((leg for leg in reversed(self._legs) if leg.tick <= min(marks)), self._legs[0])
        commands = self._commands()
        # A fault that strikes every world stops the replay at once, and the player's last save must still count.
        made = {tick: _as_emergency(save) for tick, save in [(leg.tick, leg.start), self._last_offered]}
        with suppress(Exception):
            game = restore(leg.start.snapshot, self._game.world.content)
            while game.world.tick < end:
                game.step(commands.get(game.world.tick, ()))
                if game.world.tick in marks:
                    made[game.world.tick] = self._capture(game)
        yield from ((tick, made[tick]) for tick in sorted(made, reverse=True))

    def _commands(self) -> dict[Tick, Sequence[Command]]:
        return {tick: commands for leg in self._legs for tick, commands in leg.commands.items()}

    def _banked_since(self, tick: Tick) -> list[BankEffort]:
        since = (commands for at, commands in self._commands().items() if at >= tick)
        return [command for commands in since for command in commands if isinstance(command, BankEffort)]

    def _with_banked(self, save: Save, banked: Sequence[BankEffort]) -> Game:
        """With the pedalling that would be lost put in its bank."""
        game = restore(save.snapshot, self._game.world.content)
        for command in banked:
            command.apply(game.world)
        return game

    def _capture(self, game: Game) -> Save:
        return capture(game.world, self._lineage, "emergency")
