"""A level's draft on its way to the screen: the pack that it is tried in, and what was wrong with it."""

from ecs_village.packs.explaining import FieldPath
from ecs_village.packs.loader import Loaded
from ecs_village.workbench.bench import Bench
from ecs_village.workbench.documents import Draft, Key, PackFolder, Trial
from ecs_village.workbench.level.model import Level
from ecs_village.workbench.level.preview import Preview

_QUICK_M = 800


class Trying:
    def __init__(self, bench: Bench) -> None:
        self._bench, self.files = bench, PackFolder(bench.folder, bench.loaded)
        self.preview = Preview(bench.ui.assets, self._load)
        self._trial: Trial | None = None
        self._faults: dict[Key, dict[FieldPath, str]] = {}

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
