"""What `ecs_village` exports for scripts. It is public, so only add to it: see docs/compatibility.md."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import fields as fields_of
from numbers import Integral, Real
from os import PathLike, fspath
from pathlib import Path
from types import UnionType
from typing import TypedDict, cast

from pydantic import TypeAdapter, ValidationError

from ecs_village.app.content import load_with_base, playable
from ecs_village.app.options import writing
from ecs_village.app.report import run
from ecs_village.app.start import Start, id_named
from ecs_village.bot.player import Bot
from ecs_village.core.errors import BadInput
from ecs_village.core.events import Event
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.packs.content import Content
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.sources import find_sources
from ecs_village.saves.savefile import capture, check_replaceable, write_save
from ecs_village.sim.game import Game
from ecs_village.sim.riding.rider import players
from ecs_village.sim.things import Thing
from ecs_village.sim.weather import Weather
from ecs_village.sim.world import COMMANDS, Command, Refused
from ecs_village.ui.text import Words

__all__ = ["BadInput", "Content", "HeadlessGame", "Report", "load_content", "load_game", "new_game"]


class _Player(TypedDict):
    position: list[float]
    distance_m: float


class _Costs(TypedDict):
    mean: float
    p99: float
    max: float


class Report(TypedDict):
    """What `simulate --json` prints."""

    tick: int
    digest: str
    population: int
    player: _Player
    buildings: dict[str, int]
    sites: dict[str, int]
    stock: dict[str, int]
    buildable: list[str]
    events: dict[str, int]
    problems: list[str]
    tick_ms: _Costs


def _expect(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    if not isinstance(value, kind):
        raise BadInput(f"{quoted(name)} must be {wanted}, not {type(value).__name__}.")


def _expect_content(content: Content) -> None:
    _expect("content", content, Content, "what load_content returns")


def _path(name: str, value: str | PathLike[str]) -> Path:
    _expect(name, value, str | PathLike, "a path")
    _expect(name, text := fspath(value), str, "a path")
    if "\0" in text:
        raise BadInput(f"{quoted(name)} must be a path, and no path has a null character in it.")
    return Path(text)


class HeadlessGame:
    """A game with no window, from `new_game` or `load_game`. Several may be open, all on one thread."""

    def __init__(self, game: Game, lineage: str) -> None:
        self._game, self._lineage, self._player = game, lineage, players(game.world)[0]
        self._bot: Bot | None = None

    def do(self, command: str, /, **fields: object) -> str | None:
        """Runs one tick with the player's command in it. Returns why it was refused, or None if it was not."""
        asked, self._bot = self._command(command, fields), None
        refusals = (event for event in self._whole().step([asked]) if isinstance(event, Refused))
        words = Words(self._game.world.content)
        return next((words.reason(each.reason) for each in refusals if each.player == self._player), None)

    def run(self, minutes: float = 0, seconds: float = 0, *, bot: bool = False) -> Report:
        """Plays on as fast as it goes. The report's events and distance cover this run."""
        _expect("minutes", minutes, Real, "a number")
        _expect("seconds", seconds, Real, "a number")
        if not 0 <= (length_s := minutes * 60 + seconds) < math.inf:
            raise BadInput("A run lasts 0 seconds or more.")
        game = self._whole()
        playing = self._bot = (self._bot or Bot(game.world, self._player)) if bot else None

        def commands(_: Sequence[Event]) -> Sequence[Command]:
            return playing.commands() if playing else ()

        return cast("Report", run(game, round(length_s * TICKS_PER_S), commands))

    def report(self) -> Report:
        """How things stand, with no time passing."""
        return cast("Report", run(self._whole(), 0))

    def save(self, file: str | PathLike[str]) -> None:
        """The game opens it like any other save. It replaces nothing but a whole save."""
        check_replaceable(path := _path("file", file))
        with writing(path):
            write_save(path, capture(self._whole().world, self._lineage, "named", path.stem))

    def _whole(self) -> Game:
        if self._game.mid_tick:
            raise BadInput("This game was stopped half way through a tick: start or load another.")
        return self._game

    def _command(self, name: str, fields: dict[str, object]) -> Command:
        _expect("command", name, str, "a command's name")
        if name not in COMMANDS:
            raise BadInput(f"There is no command {quoted(name)}{suggestion(name, COMMANDS, or_list=True)}")
        known = [field.name for field in fields_of(COMMANDS[name]) if field.name != "player"]
        for field in fields.keys() - set(known):
            raise BadInput(f"{name} has no field {quoted(field)}; it takes {', '.join(known) or 'none'}.")
        for field, schema in (("thing", Thing), ("weather", Weather)):
            if isinstance(typed := fields.get(field), str):
                fields[field] = id_named(self._game.world.content, schema, field, typed)
        try:
            return TypeAdapter[Command](COMMANDS[name]).validate_python({**fields, "player": self._player})
        except ValidationError as error:
            first = error.errors()[0]
            raise BadInput(f"{name} cannot take this {quoted(str(first['loc'][0]))}: {first['msg']}.") from None


def load_content(packs: Iterable[str | PathLike[str]] = ()) -> Content:
    """The base game and these packs, or folders of packs. The player's own packs and settings play no part."""
    _expect("packs", packs, Iterable | PathLike, "a list of paths")
    paths = [_path("packs", each) for each in ([packs] if isinstance(packs, str | PathLike) else packs)]
    for path in paths:
        if not path.exists() or not any(find_sources([path])):
            raise BadInput(f"There is no pack in {path}: check the name.")
    loaded = playable(load_with_base(paths))
    if loaded.errors:
        raise BadInput("\n".join(map(str, loaded.errors)))
    return loaded.content


def new_game(
    content: Content, scenario: str | None = None, *, seed: int | None = None, villagers: int | None = None
) -> HeadlessGame:
    """The arguments mean what the command line's do."""
    _expect_content(content)
    _expect("scenario", scenario, str | None, "a scenario's name")
    _expect("seed", seed, Integral | None, "a whole number")
    _expect("villagers", villagers, Integral | None, "a whole number")
    return HeadlessGame(*Start(seed, scenario, villagers=villagers).open(content))


def load_game(content: Content, file: str | PathLike[str]) -> HeadlessGame:
    _expect_content(content)
    return HeadlessGame(*Start(load=_path("file", file)).open(content))
