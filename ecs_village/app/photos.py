"""Writes photos off the frame, and says where they went."""

import itertools
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from PIL import Image

from ecs_village.saves.files import atomically
from ecs_village.ui.screen import Interface


class Photos:
    def __init__(self, folder: Path, ui: Interface) -> None:
        self._folder, self._ui = folder, ui
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="photos")
        self._pending: list[Future[Path]] = []

    def keep(self, picture: Image.Image) -> None:
        self._pending.append(self._writer.submit(self._write, picture, datetime.now().strftime("%Y-%m-%d-%H%M%S")))

    def _write(self, picture: Image.Image, stem: str) -> Path:
        paths = (self._folder / f"{stem}{f'-{number}' if number > 1 else ''}.png" for number in itertools.count(1))
        path = next(path for path in paths if not path.exists())
        with atomically(path) as file:
            picture.save(file, "PNG")
        return path

    def update(self) -> None:
        ui = self._ui
        while self._pending and self._pending[0].done():
            try:
                ui.notices.post(ui.words("photo_saved", folder=self._pending.pop(0).result().parent))
            except OSError as error:
                ui.notices.post(ui.words("photo_not_saved", trouble=error.strerror, folder=self._folder), good=False)

    def close(self) -> None:
        self._writer.shutdown()
