"""Spoils the base's definitions at random, as patches. Many go in one pack, since a load costs more than a patch."""

import json
import random
import re
import shutil
from collections import Counter, defaultdict
from dataclasses import dataclass

from ecs_village.app.content import load_with_base
from ecs_village.packs.nodes import List, Map, is_empty, is_word
from ecs_village.packs.schema import Word

PACK = "mutant"
_NUMBER = re.compile(r"(-?[\d.]+)\s*(s|min|h|d|)")
_ID = re.compile(r"[a-z][\w.:]*")
_NUMBERS = {
    "zero": ["0"],
    "negative": ["-1", "-0.5", "-1000"],
    "tiny": ["0.001", "0.000001", "0." + "0" * 310 + "1"],
    "large": ["1", "2", "20", "60", "100", "1000", "10000"],
    "huge": ["1000000", "999999999", "1" + "0" * 18, "1" + "0" * 307],
}
_GAPS = [
    "",
    " ",
    "{",
    "{}",
    "{0}",
    "{nobody}",
    "{count.real} %s",
    "[b]x[/]",
    "İß\u202e😀",
    "a\nb",
    "W" * 23,
    "W " * 200,
]
_WRONG = ["word", "true", "7", "06:30", "3s", ["1", "2"], [[]], {"a": "1"}, None]


@dataclass(frozen=True)
class Mutant:
    kind: str
    id: str
    how: str
    patches: str

    def __str__(self):
        return f"{self.id}: {self.patches}  # {self.how}"


def _plain(node):
    if isinstance(node, Map):
        return {key.text: _plain(value) for key, value in node.pairs}
    if isinstance(node, List):
        return [_plain(item) for item in node.items]
    return {} if is_empty(node) else None if is_word(node, "null") else node.text


def _places(tree, path=()):
    """Every container and key in it, with the path that leads there."""
    for key in tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        here = (*path, key if isinstance(key, str) else "*")
        yield tree, key, here
        yield from _places(tree[key], here)


def _unwritten(value, tree):
    """Each map in a definition, with a field that it leaves at its default."""
    if isinstance(value, Word) and isinstance(tree, dict):
        tree = tree.get(value.key)
    if hasattr(value, "model_fields_set") and isinstance(tree, dict):
        for name, field in type(value).model_fields.items():
            if (key := field.alias or name) in tree:
                yield from _unwritten(getattr(value, name), tree[key])
            elif getattr(value, name) not in (None, {}):
                yield tree, key, "Duration" in repr(field)
    elif isinstance(value, dict) and isinstance(tree, dict):
        for inner, written in zip(value.values(), tree.values(), strict=False):
            yield from _unwritten(inner, written)
    elif isinstance(value, tuple) and isinstance(tree, list):
        for inner, written in zip(value, tree, strict=False):
            yield from _unwritten(inner, written)


class Breeder:
    def __init__(self, loaded):
        self.content, self.trees, self.seen = loaded.content, defaultdict(dict), defaultdict(list)
        self.schemas, self.names = {}, defaultdict(list)
        for definition, draft in loaded.written.drafts.items():
            kind = definition.kind
            if definition.id in self.content.kinds[kind.name] and not definition.abstract:
                tree = self.trees[kind.name][definition.id] = _plain(draft.node)
                self.schemas[kind.name] = kind.schema
                self.names[kind.schema].append(definition.name)
                for holder, key, path in _places(tree):
                    self.seen[kind.schema, path[-2:]].append(holder[key])

    def litter(self, seed, count, kinds=None, hows=None):
        """No two spoil one definition. A kind's share grows with how much is written of it."""
        luck, kinds = random.Random(seed), kinds or list(self.trees)
        weights = [len(json.dumps(self.trees[kind])) ** 0.4 for kind in kinds]
        mutants = {}
        for kind in luck.choices(kinds, weights, k=count):
            tries = (self._mutant(luck, kind, luck.choice(list(self.trees[kind]))) for _ in range(40))
            if mutant := next((each for each in tries if not hows or each.how in hows), None):
                mutants[kind, mutant.id] = mutant
        return list(mutants.values())

    def wipe(self, kind):
        return [Mutant(kind, each, "delete", f"{{kind: {kind}, delete: true}}") for each in self.trees[kind]]

    def _mutant(self, luck, kind, target):
        old = self.trees[kind][target]
        root = {"": json.loads(json.dumps(old))}
        how = "delete" if luck.random() < 0.06 else self._spoil(luck, kind, target, root)
        new, edits = root.get(""), [{"delete": True}]
        if how != "delete" and isinstance(old, dict) and isinstance(new, dict):
            changed = [key for key in {**old, **new} if old.get(key, ...) != new.get(key, ...)]
            edits = [{"unset": changed}, {"set": {key: new[key] for key in changed if key in new}}]
        elif how != "delete":
            edits = [{"set": new}]
        return Mutant(kind, target, how, json.dumps([{"kind": kind, **edit} for edit in edits], ensure_ascii=False))

    def _spoil(self, luck, kind, target, root):
        schema, tree = self.schemas[kind], root[""]
        if isinstance(tree, dict) and luck.random() < 0.12:
            donors = [
                each for other in self.trees if self.schemas[other] is schema for each in self.trees[other].values()
            ]
            donor = luck.choice([each for each in donors if isinstance(each, dict)])
            foreign = [key for key in donor if key not in tree]
            tree.update({key: donor[key] for key in luck.sample(foreign, min(len(foreign), luck.choice([1, 1, 2, 9])))})
            return "graft"
        if isinstance(tree, dict) and tree and luck.random() < 0.06:
            del tree[luck.choice(list(tree))]
            return "drop"
        if luck.random() < 0.2 and (unwritten := list(_unwritten(self.content.get(schema, target), tree))):
            holder, key, is_time = luck.choice(unwritten)
            holder[key] = luck.choice(_NUMBERS[how := luck.choice(list(_NUMBERS))]) + ("s" if is_time else "")
            return how
        by_path = defaultdict(list)
        for holder, key, path in _places(root):
            by_path[path].append((holder, key))
        path = luck.choice(list(by_path)[1:] or list(by_path))
        holder, key = luck.choice(by_path[path])
        value, how = holder[key], luck.choice(["drop", "swap", "wrong type", *["own"] * 6])
        if how == "drop":
            del holder[key]
        elif how == "swap":
            holder[key] = luck.choice(self.seen[schema, path[1:][-2:]] or [value])
        elif how == "wrong type" or value is None:
            holder[key] = luck.choice(_WRONG)
        elif not isinstance(value, str):
            how = luck.choice(["empty", "empty", "reverse", "double"] if isinstance(value, list) else ["empty", "drop"])
            changes = {"empty": type(value), "reverse": lambda: value[::-1], "double": lambda: value * 2}
            holder[key] = changes.get(how, lambda: dict(list(value.items())[1:]))()
        elif number := _NUMBER.fullmatch(value):
            holder[key] = luck.choice(_NUMBERS[how := luck.choice(list(_NUMBERS))]) + number[2]
        elif _ID.fullmatch(value):
            alike = [names for names in self.names.values() if value in names]
            how, holder[key] = "wrong id", luck.choice(luck.choice(alike or [["nobody", "me", "here", "home", ""]]))
        else:
            how, holder[key] = "text gaps", luck.choice(_GAPS)
        return how


def load(mutants, folder):
    """Each has a file of its own, so that an error's place names it."""
    pack = folder / PACK
    shutil.rmtree(pack, ignore_errors=True)
    (pack / "patches").mkdir(parents=True)
    (pack / "pack.yaml").write_text(f"{{id: {PACK}, name: Mutant, version: 1.0.0, format: 1, requires: [base]}}")
    for index, mutant in enumerate(mutants):
        (pack / "patches" / f"{index}.yaml").write_text(f'"{mutant.id}": {mutant.patches}', encoding="utf-8")
    return load_with_base([pack], folder / "cache")


def _likeliest(mutants, folder):
    """Halves them a few times, keeping to a half that is refused."""
    low, high = 0, len(mutants)
    while high - low > max(1, len(mutants) // 8):
        middle = (low + high) // 2
        low, high = (low, middle) if load(mutants[:middle], folder).errors else (middle, high)
    return set(range(low, high))


def sift(mutants, folder):
    """Takes out those that are refused until the rest load. Returns the load, the rest, and how many were refused."""
    refused = Counter()
    while (loaded := load(mutants, folder)).errors:
        assert list(loaded.disabled) == [PACK]
        for error in loaded.errors:
            assert error.line and "could not be checked" not in error.message, str(error)
        blamed = {int(found) for error in loaded.errors for found in re.findall(r"patches/(\d+)\.yaml", str(error))}
        refused.update(mutants[index].how for index in blamed)
        # An error in another definition names only the pack, so the likeliest causes go, uncounted.
        said = set(re.findall(r"\w+", " ".join(error.message for error in loaded.errors)))
        blamed = blamed or {index for index, each in enumerate(mutants) if each.id.partition(":")[2] in said}
        blamed = blamed or _likeliest(mutants, folder)
        mutants = [each for index, each in enumerate(mutants) if index not in blamed]
    return loaded, mutants, refused
