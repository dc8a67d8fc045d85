"""A level's draft and its pack: trying it there, saving it, and noticing when its files are edited by hand."""

from contextlib import suppress

from ecs_village.packs.explaining import FieldPath
from ecs_village.packs.loader import Loaded
from ecs_village.sim.scenarios import Scenario
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.documents import Draft, Key, PackFolder, Refused, Trial
from ecs_village.workbench.level.model import Level, open_level
from ecs_village.workbench.level.preview import Preview

_QUICK_M = 800


class Trying:
    def __init__(self, bench: Bench) -> None:
        self._bench, self.files = bench, PackFolder(bench.folder, bench.loaded)
        self.preview = Preview(bench.ui.assets, self._load)
        self._on_disk: dict[Key, object] = {}
        self._trial: Trial | None = None
        self._faults: dict[Key, dict[FieldPath, str]] = {}

    def _read(self, level: Level) -> dict[Key, object]:
        """Through a folder of its own, since reading makes one forget what it has saved."""
        files = PackFolder(self._bench.folder, self._bench.loaded)
        return {key: files.read(key) for key in level.draft}

    def written(self, kind: str, full_id: str) -> object:
        return self.files.read((kind, full_id))

    def note_disk(self, level: Level) -> None:
        with suppress(Refused):
            self._on_disk = self._read(level)

    def save(self, level: Level, *, force: bool) -> None:
        self.files.save(level.draft, force=force)
        self.note_disk(level)

    def edited_by_hand(self, level: Level) -> Level | None:
        """As its files now have it, if they have changed since it was opened or saved."""
        bench = self._bench
        with suppress(Refused):
            if level.id in bench.ui.content.all(Scenario) and self._read(level) != self._on_disk:
                files = PackFolder(bench.folder, bench.loaded)
                now = open_level(bench.ui.content, bench.pack_id, level.id, lambda *key: files.read(key))
                if (now.id, now.cave) == (level.id, level.cave):
                    self.files, self._on_disk = files, self._read(now)
                    return now
        return None

    def _load(self, draft: Draft) -> Loaded:
        self._trial, self._faults = self.files.trial(self._bench.loaded, draft), {}
        return self._trial.loaded

    def faults(self, key: Key) -> dict[FieldPath, str]:
        if key not in self._faults:
            self._faults[key] = self._trial.faults(key) if self._trial and self._trial.errors else {}
        return self._faults[key]

    def is_quick(self, level: Level) -> bool:
        """Whether it can be searched for what is out of reach after every edit, and not only when asked."""
        return bool(level.cave) or level.landscape.size_m <= _QUICK_M
