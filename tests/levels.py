"""A pack to make levels in, with no interface."""

from pathlib import Path

from ecs_village.app.content import load_with_base
from ecs_village.art.assets import Assets
from ecs_village.packs.loader import Loaded
from ecs_village.workbench.documents import PackFolder
from ecs_village.workbench.level import model
from ecs_village.workbench.level.preview import Preview


class Desk:
    def __init__(self, folder: Path, **files: str) -> None:
        self.folder = folder
        folder.mkdir(exist_ok=True)
        (folder / "pack.yaml").write_text("{id: mine, name: Mine, version: 1.0.0, format: 1, requires: [base]}")
        for kind, text in files.items():
            (folder / kind).mkdir()
            (folder / kind / "all.yaml").write_text(text)
        self.reload()

    def reload(self) -> Loaded:
        self.loaded = load_with_base([self.folder])
        assert not self.loaded.errors, "\n".join(map(str, self.loaded.errors))
        self.content, self.files = self.loaded.content, PackFolder(self.folder, self.loaded)
        return self.loaded

    def trial(self, draft) -> Loaded:
        return self.files.trial(self.loaded, draft).loaded

    def preview(self, assets: Assets, level: model.Level) -> Preview:
        preview = Preview(assets, self.trial)
        preview.show(level)
        assert not preview.errors, "\n".join(map(str, preview.errors))
        return preview

    def open(self, scenario_id: str, *, as_cave: bool = False) -> model.Level:
        return model.open_level(self.content, "mine", scenario_id, lambda *key: self.files.read(key), as_cave)

    def save(self, level: model.Level) -> Loaded:
        self.files.save(level.draft)
        return self.reload()
