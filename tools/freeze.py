"""Adds to what every later version must open or still have: `python -m tools.freeze`. It never changes or removes.

It saves the busy world wherever that has a component that no frozen save has, notes the sum of each new file in
`tests/frozen`, and adds today's public names to `tests/compatibility/promised.txt`.
"""

import dataclasses
import hashlib
import shutil
import tempfile
import typing
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import typer
from pydantic import BaseModel

import ecs_village
from ecs_village.app.cli import cli
from ecs_village.app.content import KINDS, load_with_base
from ecs_village.bike.household import Household
from ecs_village.core.registry import COMPONENTS
from ecs_village.packs.content import Content
from ecs_village.packs.manifest import Manifest
from ecs_village.saves.savefile import capture, read_save, write_save
from ecs_village.sim.world import COMMANDS
from ecs_village.ui.actions import Action
from ecs_village.ui.settings import Settings
from tests.busy_world import PACK, busy_world, commands

FROZEN = Path(__file__).parents[1] / "tests" / "frozen"
SUMS = FROZEN / "sums.txt"
PROMISED = FROZEN.parent / "compatibility" / "promised.txt"

Names = dict[str, set[str]]


def sums_now() -> dict[str, str]:
    files = sorted(path for path in FROZEN.rglob("*") if path.is_file() and path != SUMS and path.name[0] != ".")
    return {path.relative_to(FROZEN).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files}


def sums_noted() -> dict[str, str]:
    return {name: digest for digest, name in map(str.split, SUMS.read_text(encoding="utf-8").splitlines())}


def unfrozen_components() -> set[str]:
    chunks = {name for path in FROZEN.rglob("*.village") for name in read_save(path).snapshot.chunks}
    return {name for name in COMPONENTS if f"components/{name}.json" not in chunks}


def _fields_within(annotation: object, seen: set[int]) -> Iterator[str]:
    if id(annotation) in seen:
        return
    seen.add(id(annotation))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield field.alias or name
            yield from _fields_within(field.annotation, seen)
    for inner in typing.get_args(annotation):
        yield from _fields_within(inner, seen)


def _calls(command: typing.Any, words: str) -> Iterator[tuple[str, set[str]]]:
    yield words, {"--help", *(flag for each in command.params for flag in each.opts if flag.startswith("-"))}
    for name, inner in getattr(command, "commands", {}).items():
        yield from _calls(inner, f"{words} {name}")


def public_names(content: Content) -> Names:
    names: Names = dict(_calls(typer.main.get_command(cli), "ecs-village"))
    names["exported"] = set(ecs_village.__all__)
    names["HeadlessGame"] = {name for name in vars(ecs_village.HeadlessGame) if not name.startswith("_")}
    names["actions"] = {action.value for action in Action}
    names["folders"] = {name for kind in KINDS for name in (kind.name, *kind.also)}
    for name, command in COMMANDS.items():
        names[f"command {name}"] = {field.name for field in dataclasses.fields(command)}
    for name, schema in {"pack.yaml": Manifest, "settings.yaml": Settings, "bikes.yaml": Household}.items():
        names[f"fields of {name}"] = set(_fields_within(schema, set()))
    for kind in KINDS:
        names[f"fields of {kind.table or kind.name}"] = set(_fields_within(kind.schema, set()))
        ids = (*content.all(kind.schema), *content.packs[0].renamed)
        names[f"ids of {kind.table or kind.name}"] = {each.removeprefix("base:") for each in ids}
    return names


def promised_names() -> Names:
    lines = (line.partition(":") for line in PROMISED.read_text(encoding="utf-8").splitlines())
    return defaultdict(set, {group: set(names.split()) for group, _, names in lines})


def _freeze_new_components(wanted: set[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "extra")
        manifest = "{id: extra, name: Extra, version: 1.0.0, format: 1, requires: [base]}"
        for name, text in {"pack.yaml": manifest, **{f"{kind}/all.yaml": PACK[kind] for kind in PACK}}.items():
            (pack / name).parent.mkdir(parents=True, exist_ok=True)
            (pack / name).write_text(f"{text}\n", encoding="utf-8")
        game, into = busy_world(load_with_base([pack]).content), FROZEN / f"with_{min(wanted).lower()}"
        shutil.copytree(pack, into / "packs" / "extra")
    for _ in range(1000):
        game.step(*commands(game.world))
        if present := {name for name in wanted if game.world.each(COMPONENTS[name])}:
            write_save(into / "home" / "saves" / f"busy-{game.world.tick}.village", capture(game.world, "b0b0", "auto"))
            wanted -= present


def main() -> None:
    if wanted := unfrozen_components():
        _freeze_new_components(wanted)
    sums = sums_now() | sums_noted()
    SUMS.write_text("".join(f"{sums[name]}  {name}\n" for name in sorted(sums)), encoding="utf-8", newline="\n")
    promised = promised_names()
    for group, names in public_names(load_with_base().content).items():
        promised[group] |= names
    lines = (" ".join([f"{group}:", *sorted(promised[group])]) + "\n" for group in sorted(promised))
    PROMISED.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
