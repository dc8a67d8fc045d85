"""A stranger who spoils a real save or replay at random, and then works out the right digest for it."""

import io
import json

import numpy as np

from ecs_village.saves.savefile import Save
from ecs_village.saves.snapshot import Snapshot, array_name

_WHOLE = [0, -1, 1, 2, 7, 999, 10**6, -(10**6), 10**9, 10**12, -(10**15), 2**63, 10**40, 10**400]
_REAL = [0.0, -1.0, 1e-300, 1e4, -1e4, 1e9, -1e11, 1e30, 1e308, float("nan"), float("inf"), "NaN"]
_TEXT = ["", "nope", "base:nope", "base:wood", "base:cabin", "{x}", "\x1b[2J", "../..", "x" * 100_000]


def signed(save, chunks):
    snapshot = Snapshot(chunks)
    return Save(save.header.model_copy(update={"digest": snapshot.digest}), snapshot)


def with_array(chunks, old, data):
    """With these bytes wherever the array of that name was."""
    new = array_name(data)
    texts = {name: text.replace(old.encode(), new.encode()) for name, text in chunks.items() if name.endswith("json")}
    return {name: data for name, data in {**chunks, **texts, new: data}.items() if name != old}


def npy(array):
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()


def _other(value, luck):
    if luck.random() < 0.05:
        return luck.choice([None, [], {}, "x", 1.5])
    match value:
        case bool():
            return not value
        case int():
            return luck.choice([*_WHOLE, value + 1, value - 1, luck.randrange(60)])
        case float():
            return luck.choice(_REAL)
        case str():
            return luck.choice(_TEXT)
        case list():
            return luck.choice([[], value[1:], value[::-1], value * 2, value[:1] * 2000, [*value, 999_999]])
        case dict():
            return luck.choice([{}, dict(list(value.items())[1:]), {**value, luck.choice(["nope", "999"]): 1}])
    return luck.choice([999_999, "base:nope", [1e9, 1e9]])


def spoil_json(data, luck):
    """Returns it with one value changed, and which."""
    holder, key, path = (root := [json.loads(data)]), 0, []
    while isinstance(holder[key], list | dict) and holder[key] and luck.random() < 0.93:
        holder = holder[key]
        key = luck.choice(list(holder)) if isinstance(holder, dict) else luck.randrange(len(holder))
        if isinstance(holder, list) and isinstance(holder[-1], dict) and len(holder) <= 3 and luck.random() < 0.8:
            key = len(holder) - 1  # the fields of a component or a command, where most can go wrong
        path.append(key)
    holder[key] = _other(holder[key], luck)
    return json.dumps(root[0]).encode(), f"{path} = {str(holder[key])[:40]!r}"


def _spoil_array(array, luck):
    ways = {
        "emptied": lambda: array[:0],
        "cut": lambda: array[1:],
        "flattened": array.ravel,
        "turned": lambda: array.T,
        "of text": lambda: array.astype("U3"),
        "of floats": lambda: array.astype(np.float64),
        "of bytes": lambda: np.ones_like(array, np.uint8),
        "zeroed": lambda: np.zeros_like(array),
        "at its most": lambda: np.full_like(array, 1e9 if array.dtype.kind == "f" else 127),
        "of NaN": lambda: np.full(array.shape, np.nan, np.float32),
    }
    way = luck.choice(list(ways))
    return npy(ways[way]()), way


def forge(save, luck):
    """The spoiled save, and what was done to it."""
    chunks = dict(save.snapshot.chunks)
    name = luck.choice([*sorted(chunks), *["world.json"] * 5])
    if name.endswith(".npy"):
        owner = next(each for each, text in chunks.items() if name.encode() in text)
        data, how = _spoil_array(np.load(io.BytesIO(chunks[name])), luck)
        return signed(save, with_array(chunks, name, data)), f"an array of {owner} {how}"
    if luck.random() < 0.05:
        del chunks[name]
        return signed(save, chunks), f"{name} left out"
    chunks[name], how = spoil_json(chunks[name], luck)
    return signed(save, chunks), f"{name} {how}"
