"""A replay: a save, the commands that followed it, and the digest that they led to."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, TypeAdapter

from ecs_village.core.errors import BadInput
from ecs_village.core.ticks import TICKS_PER_S, Tick
from ecs_village.packs.content import Content
from ecs_village.saves.files import DAMAGE, read_zip
from ecs_village.saves.header import Showable
from ecs_village.saves.savefile import Damaged, Save, read_header, reading, resume, unpack, write_save
from ecs_village.saves.snapshot import take
from ecs_village.saves.soundness import check_values
from ecs_village.saves.vetting import values_in
from ecs_village.sim.game import Game
from ecs_village.sim.world import COMMANDS, Command, World

_RECORD = "replay.json"
_LONGEST = 24 * 3600 * TICKS_PER_S
_MOST_VALUES = 12_000_000
"""Ten hours of steering at every tick."""
_MOST_AT_ONCE = 1000


class _Record(BaseModel):
    ticks: int = Field(ge=0)
    digest: Showable
    commands: list[tuple[Tick, str, dict[str, Any]]] = Field(fail_fast=True)
    """The tick that the world stood at, the command's name and its fields."""
    fault: Showable = ""
    """What cut the recording short, if anything did. If that was inside a tick, there is no digest."""


class Recorder:
    def __init__(self, start: Save, tick: Tick) -> None:
        self._start, self._first_tick = start, tick
        self._commands: list[tuple[Tick, Command]] = []

    @property
    def count(self) -> int:
        return len(self._commands)

    def note(self, tick: Tick, commands: Sequence[Command]) -> None:
        self._commands += [(tick, command) for command in commands]

    def write(self, path: Path, world: World, fault: str = "", *, whole: bool = True) -> None:
        commands = [(tick, type(command).__name__, asdict(command)) for tick, command in self._commands]
        digest = take(world).digest if whole else ""
        record = _Record(ticks=world.tick - self._first_tick, digest=digest, commands=commands, fault=fault)
        write_save(path, self._start, {_RECORD: record.model_dump_json().encode()})


@dataclass(frozen=True, slots=True)
class Replay:
    game: Game
    ticks: int
    commands: dict[Tick, list[Command]]
    digest: str
    fault: str


def check_recordable(path: Path) -> None:
    """Only a replay may be written over by another, and not one from a newer version."""
    if path.is_file() and path.stat().st_size:
        with suppress(OSError, *DAMAGE):
            if read_zip(path, lambda name: name == _RECORD):
                with suppress(Damaged):
                    read_header(path)
                return
        raise BadInput(f"{path.name} is not a replay, so it would be lost: choose another name.")


def read_replay(path: Path, content: Content) -> Replay:
    read_header(path)  # a newer version's may be past this one's limits
    with reading(path):
        chunks = read_zip(path)
        if _RECORD not in chunks:
            raise BadInput(f"{path.name} is not a replay: make one with --record, or look in the replays folder.")
        too_long = BadInput(f"{path.name} is too long to be run again: record a shorter stretch.")
        if values_in(chunks[_RECORD]) > _MOST_VALUES:
            raise too_long
        if (record := _Record.model_validate_json(chunks.pop(_RECORD))).ticks > _LONGEST:
            raise too_long
        save = unpack(chunks)
        adapters = {name: TypeAdapter[Command](kind) for name, kind in COMMANDS.items()}
        commands = defaultdict(list)
        for tick, name, fields in record.commands:
            commands[tick].append(adapters[name].validate_python(fields))
            if len(commands[tick]) > _MOST_AT_ONCE:
                raise ValueError("too many commands in one tick")
        check_values(commands.values())
    recorded, loaded = ({pack.id: pack.digest for pack in packs} for packs in (save.header.packs, content.packs))
    for pack in sorted({*recorded, *loaded}):
        if recorded.get(pack) != loaded.get(pack):
            raise BadInput(f'The pack "{pack}" is not as it was when {path.name} was recorded: use the same packs.')
    game = resume(path, save, content, trial=not record.fault)  # showing the fault is what such a replay is for
    return Replay(game, record.ticks, dict(commands), record.digest, record.fault)
