"""The player's own folder, and the settings file in it."""

import itertools
import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import yaml

from ecs_village.packs.single import read_yaml
from ecs_village.saves.files import atomically
from ecs_village.ui.settings import Settings


@dataclass(frozen=True, slots=True)
class Home:
    folder: Path

    @classmethod
    def of_user(cls) -> "Home":
        chosen = os.environ.get("ECS_VILLAGE_HOME")
        return cls(Path(chosen).expanduser() if chosen else platformdirs.user_data_path("ecs-village", appauthor=False))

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
    def last_replay(self) -> Path:
        return self.folder / "replays" / "last.replay"

    @property
    def log(self) -> Path:
        return self.folder / "logs" / "game.log"

    def packs(self) -> list[Path]:
        """What is installed, as sources for the loader."""
        folder = self.folder / "packs"
        try:
            entries = sorted(folder.iterdir())
        except OSError:
            return []
        wanted = (entry for entry in entries if entry.is_dir() or entry.suffix.lower() == ".zip")
        return [entry for entry in wanted if not entry.name.startswith((".", "__"))]


def read_settings(path: Path) -> tuple[Settings, str | None]:
    """The settings, or the defaults and where and how the file goes wrong."""
    if not os.path.lexists(path):
        return Settings(), None
    settings, problems = read_yaml(path, Settings)
    return (settings, None) if settings else (Settings(), f"{problems[0].place} ({problems[0].message})")


def write_settings(path: Path, settings: Settings) -> None:
    """A file that cannot be read is set aside first, so that whatever was meant by it can still be recovered."""
    if read_settings(path)[1]:
        names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in itertools.count(1))
        path.rename(next(name for name in names if not name.exists()))
    with atomically(path) as file:
        file.write(yaml.safe_dump(settings.model_dump(), sort_keys=False).encode())
