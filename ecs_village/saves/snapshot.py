"""A world as named chunks of JSON and .npy, and back."""

import hashlib
import io
import re
import weakref
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, FailFast, TypeAdapter

from ecs_village.core.arrays import Array, frozen
from ecs_village.core.registry import COMPONENTS
from ecs_village.packs.content import Content
from ecs_village.sim.game import Game
from ecs_village.sim.world import World

_WORLD = "world.json"
_COMPONENTS = "components/"
DORMANT = "dormant.json"
_NPY_PREAMBLE = 10
"""Bytes, of which the last two give the length of the header that follows."""


class _WorldRecord(BaseModel):
    seed: int
    tick: int
    next_entity: int
    generators: dict[str, dict[str, Any]]
    timers: dict[str, list[tuple[int, int]]]
    """By component: the entity, and the tick that it wakes at."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Immutable bytes, so that a thread can write it while the game goes on."""

    chunks: Mapping[str, bytes]

    @property
    def digest(self) -> str:
        """A hash of all saved state. An array is covered by its name, which is its own hash."""
        total = hashlib.sha256()
        for name in sorted(self.chunks):
            total.update(name.encode() + b"\0" + (b"" if name.endswith(".npy") else self.chunks[name]) + b"\0")
        return total.hexdigest()


def array_name(data: bytes) -> str:
    return f"arrays/{hashlib.sha256(data).hexdigest()[:24]}.npy"


_encoded: dict[int, tuple[str, bytes]] = {}
"""By the identity of a read-only array, for as long as it lives."""


def _remember(array: Array, name: str, data: bytes) -> None:
    _encoded[id(frozen(array))] = name, data
    weakref.finalize(array, _encoded.pop, id(array), None)


@cache
def _rows_of(name: str) -> TypeAdapter[list[tuple[int, Any]]]:
    return TypeAdapter(Annotated[list[tuple[int, COMPONENTS[name]]], FailFast()])  # type: ignore[valid-type, arg-type]


def prepare_formats() -> None:
    """Working out how a kind of component is written takes longer than writing it, so an autosave should not."""
    for name in COMPONENTS:
        _rows_of(name)


def store_array(chunks: dict[str, bytes], array: Array) -> str:
    if id(array) not in _encoded:
        buffer = io.BytesIO()
        np.save(buffer, array, allow_pickle=False)
        _remember(array, array_name(buffer.getvalue()), buffer.getvalue())
    name, chunks[name] = _encoded[id(array)]
    return name


def load_array(chunks: Mapping[str, bytes], name: str) -> Array:
    data = chunks[name]
    start = _NPY_PREAMBLE + int.from_bytes(data[_NPY_PREAMBLE - 2 : _NPY_PREAMBLE], "little")
    shape, by_columns, dtype = _layout_in(data[:start])
    # It refuses Python objects, and a shape that is not that of the data.
    array: Array = np.frombuffer(data, dtype, offset=start).reshape(shape, order="F" if by_columns else "C")
    _remember(array, name, data)
    return array


@lru_cache(maxsize=256)
def _layout_in(header: bytes) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    """Parsing a header takes far longer than reading a small array, and most are alike."""
    stream = io.BytesIO(header)
    if np.lib.format.read_magic(stream) != (1, 0):
        raise ValueError("the game writes no such array")
    return np.lib.format.read_array_header_1_0(stream)


def take(world: World) -> Snapshot:
    chunks = dict(world.dormant)
    store = partial(store_array, chunks)
    for name, kind in COMPONENTS.items():
        if rows := world.each(kind):
            chunks[f"{_COMPONENTS}{name}.json"] = _rows_of(name).dump_json(rows, context=store)
    timers = {kind.__name__: pending for kind, queue in world.timers.items() if (pending := queue.pending())}
    record = _WorldRecord(
        seed=world.random.seed,
        tick=world.tick,
        next_entity=world.next_entity,
        generators={name: dict(state) for name, state in world.random.states().items()},
        timers=dict(sorted(timers.items())),
    )
    chunks[_WORLD] = record.model_dump_json().encode()
    return Snapshot(chunks)


def restore(snapshot: Snapshot, content: Content) -> Game:
    """Raises ValueError, KeyError or TypeError if the chunks do not make a world."""
    load = partial(load_array, snapshot.chunks)
    record = _WorldRecord.model_validate_json(snapshot.chunks[_WORLD])
    entities: dict[int, list[object]] = {}
    for name, data in snapshot.chunks.items():
        if name.startswith(_COMPONENTS):
            kind = name.removeprefix(_COMPONENTS).removesuffix(".json")
            for entity, component in _rows_of(kind).validate_json(data, context=load):
                entities.setdefault(entity, []).append(component)

    world = World(content, record.seed)
    world.tick, world.next_entity = record.tick, record.next_entity
    world.random.restore(record.generators)
    if dormant := snapshot.chunks.get(DORMANT):
        names = [DORMANT, *re.findall(r'"(arrays/\w+\.npy)"', dormant.decode())]
        world.dormant = {name: snapshot.chunks[name] for name in names}
    for entity in sorted(entities):
        world.restore(entity, entities[entity])
    for name, pending in record.timers.items():
        for entity, tick in pending:
            world.get(entity, COMPONENTS[name])
            world.wake(entity, COMPONENTS[name], tick)
    return Game(world)
