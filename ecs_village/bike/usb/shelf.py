"""Every profile: those of the packs, and the player's own files, which are written like a pack's."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from ecs_village.bike.usb.ports import ids_of
from ecs_village.bike.usb.profile import Profile
from ecs_village.packs.content import Content
from ecs_village.packs.problems import Problem
from ecs_village.packs.single import read_definitions
from ecs_village.saves.files import atomically


class Shelf:
    def __init__(self, content: Content, folder: Path) -> None:
        self.folder, self._content = folder, content
        self.problems: list[Problem] = []
        self._taken = 0
        self._read: list[Profile] = []
        self._learned: list[Profile] = []

    def follow(self, content: Content) -> None:
        self._content = content

    def load(self) -> None:
        """A file with a mistake is left out, and the rest are used."""
        profiles, problems = [], []
        for path in self._files():
            read, wrong = read_definitions(path, Profile, self._content)
            profiles += read
            problems += wrong
        self._read, self.problems = profiles, problems

    def take_problems(self) -> list[Problem]:
        """Those that have not been taken before."""
        fresh = self.problems[self._taken :]
        self._taken += len(fresh)
        return fresh

    def _files(self) -> Iterator[Path]:
        """The newest last, so that learning a device again always takes effect."""
        try:
            paths = [path for path in self.folder.iterdir() if path.suffix.lower() in (".yaml", ".yml")]
            yield from sorted(paths, key=lambda path: (path.lstat().st_mtime, path))
        except OSError:
            return

    def find(self, key: str) -> Profile | None:
        ids, every = ids_of(key), (*self._content.all(Profile).values(), *self._read, *self._learned)
        return next((profile for profile in reversed(every) if ids and profile.fits(*ids)), None)

    def keep(self, profile: Profile) -> None:
        self._learned = [*self._learned, profile]
        name = f"usb_{profile.vendor}_{profile.product}"
        fields = {
            field: int(value) if isinstance(value, float) and value.is_integer() else value
            for field, value in profile.model_dump(mode="json", exclude_defaults=True).items()
        }
        with atomically(self.folder / f"{name}.yaml") as file:
            file.write(yaml.safe_dump({name: fields}, sort_keys=False, allow_unicode=True).encode())
