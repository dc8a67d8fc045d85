"""The player's own folder, and the settings files in it."""

import itertools
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
import yaml

from ecs_village.bike.household import Household
from ecs_village.packs.content import Content
from ecs_village.packs.nodes import Origin
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.records import record_of
from ecs_village.packs.shapes import Walk, locate
from ecs_village.packs.single import parse, read_yaml
from ecs_village.saves.files import atomically, sweep
from ecs_village.ui.presets import Preset
from ecs_village.ui.settings import Settings

_S = TypeVar("_S", bound=Settings | Household)


@dataclass(frozen=True, slots=True)
class Home:
    folder: Path

    @classmethod
    def of_user(cls) -> "Home":
        chosen = os.environ.get("ECS_VILLAGE_HOME")
        return cls(Path(chosen).expanduser() if chosen else platformdirs.user_data_path("ecs-village", appauthor=False))

    @property
    def cache(self) -> Path:
        """The system's place for caches, unless the home was put somewhere else."""
        usual = self.folder == platformdirs.user_data_path("ecs-village", appauthor=False)
        return platformdirs.user_cache_path("ecs-village", appauthor=False) if usual else self.folder / "cache"

    @property
    def saves(self) -> Path:
        return self.folder / "saves"

    @property
    def photos(self) -> Path:
        return self.folder / "photos"

    @property
    def settings(self) -> Path:
        return self.folder / "settings.yaml"

    @property
    def household(self) -> Path:
        return self.folder / "bikes.yaml"

    @property
    def devices(self) -> Path:
        return self.folder / "devices"

    @property
    def rides(self) -> Path:
        return self.folder / "rides"

    @property
    def workouts(self) -> Path:
        return self.folder / "workouts"

    @property
    def last_replay(self) -> Path:
        return self.folder / "replays" / "last.replay"

    @property
    def log(self) -> Path:
        return self.folder / "logs" / "game.log"

    def sweep(self) -> None:
        """Clears away what a killed game was half way through writing."""
        replays = self.last_replay.parent
        for folder in (self.folder, self.saves, self.photos, self.rides, self.devices, self.cache, replays):
            sweep(folder)

    def packs(self) -> list[Path]:
        """What is installed, as sources for the loader."""
        folder = self.folder / "packs"
        try:
            entries = sorted(folder.iterdir())
        except OSError:
            return []
        wanted = (entry for entry in entries if entry.is_dir() or entry.suffix.lower() == ".zip")
        return [entry for entry in wanted if not entry.name.startswith((".", "__"))]


def in_use(path: Path, schema: type[_S]) -> Path:
    """A newer version's file is left for that version, and this one keeps its own beside it."""
    ours = schema.formats.current
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                stated = re.search(rb"^format: *(\d{1,9})\s*$", file.read(4096), re.MULTILINE)
            if stated and int(stated[1]) > ours:
                return path.with_stem(f"{path.stem}-format-{ours}")
    return path


def as_written(path: Path, schema: type[_S]) -> _S | None:
    """None if there is no file, or it cannot be read."""
    return read_yaml(in_use(path, schema), schema)[0]


def _read(path: Path, schema: type[_S]) -> tuple[_S, str | None]:
    if not os.path.lexists(path):
        return schema(), None
    found, problems = read_yaml(path, schema)
    return (found, None) if found else (schema(), f"{problems[0].place} ({problems[0].message})")


def read_household(path: Path) -> tuple[Household, str | None]:
    household, trouble = _read(in_use(path, Household), Household)
    return household.with_distinct_ids(), trouble


def read_settings(path: Path, content: Content | None = None) -> tuple[Settings, str | None]:
    """The settings, or the defaults and where and how the file goes wrong."""
    path = in_use(path, Settings)
    settings, trouble = _read(path, Settings)
    if content and settings.preset and not content.find(Preset, settings.preset):
        _, whole, _ = parse(path.read_bytes(), Origin(str(path), ""), Settings, path.name)
        place = locate(record_of(Settings), whole, ["preset"], Walk())[0].problem("").place
        names = (each.partition(":")[2] for each in content.all(Preset))
        advice = suggestion(settings.preset.lower(), names, or_list=True)
        trouble = f"{place} (there is no preset {quoted(settings.preset)}{advice})"
    return settings, trouble


class _Dumper(yaml.SafeDumper):
    """Writes a list of names on one line."""

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> yaml.SequenceNode:
        return super().represent_sequence(tag, sequence, all(isinstance(item, str) for item in sequence))

    def ignore_aliases(self, data: Any) -> bool:
        return True


def write_settings(path: Path, settings: Settings | Household) -> None:
    """A file that cannot be read is set aside first, so that whatever was meant by it can still be recovered."""
    path = in_use(path, type(settings))
    if _read(path, type(settings))[1]:
        names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in itertools.count(1))
        path.rename(next(name for name in names if not name.exists()))
    fields = {**settings.model_dump(mode="json"), "format": settings.formats.current}
    with atomically(path) as file:
        file.write(yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True).encode())
