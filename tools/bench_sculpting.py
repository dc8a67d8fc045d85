"""Milliseconds of CPU for the level editor's ground tools: `python tools/bench_sculpting.py [--gl]`.

Each figure is a whole frame of the application, or the worst of a run of them. `--gl` adds the main thread's share of
drawing, at low quality.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ecs_village.app.application import Application, Machine
from ecs_village.app.content import load_with_base
from ecs_village.app.home import Home
from ecs_village.art.assets import Assets
from ecs_village.core.geometry import Point
from ecs_village.input.controls import Pointed
from ecs_village.render.context import headless_context
from ecs_village.render.renderer import GLRenderer
from ecs_village.sim.caves.checking import CaveKind
from ecs_village.sim.valley import Landscape
from ecs_village.workbench.level import model
from ecs_village.workbench.level.editor import LevelEditor
from ecs_village.workbench.level.opening import edit_level

_STROKES = 5


class Hand:
    def __init__(self, app: Application) -> None:
        self.app, self.bench = app, app.benching.bench

    def frame(self, pixel: Point | None = None) -> float:
        if pixel:
            self.app.controls.post(Pointed(pixel))
        began = time.thread_time()
        self.app.frame(1 / 60, (1280, 720))
        return (time.thread_time() - began) * 1000

    def open(self, make: Callable[[], model.Level]) -> LevelEditor:
        if self.bench.editor:
            self.bench.editor.close()
        edit_level(self.bench, lambda _: make())
        self.app.finish_waiting()
        self.frame()
        assert isinstance(self.bench.editor, LevelEditor)
        return self.bench.editor

    def measure(self, name: str, editor: LevelEditor, tool: str) -> None:
        editor.use(tool)
        rows, controls, before = [], self.app.controls, editor.level
        for stroke in range(_STROKES):
            y = 250 + 50 * stroke
            hover = median(self.frame((700 + step, y)) for step in range(5))
            controls.press("mouse:left")
            dab = self.frame()
            drag = median(self.frame((705 + 8 * step, y + step % 3)) for step in range(12))
            controls.release("mouse:left")
            rows.append((hover, dab, drag, max(self.frame() for _ in range(3))))
        assert editor.level != before
        rest = max(self.frame() for _ in range(45))
        print(f"{name:24}", *(f"{median(column):8.1f}" for column in zip(*rows, strict=True)), f"{rest:8.0f}")


def main() -> None:
    loaded = load_with_base([])
    assets, lands, caves = Assets(loaded.content), loaded.content.all(Landscape), loaded.content.all(CaveKind)
    machine = (
        Machine(GLRenderer(headless_context(), assets, "low", offscreen=True)) if "--gl" in sys.argv else Machine()
    )
    with TemporaryDirectory() as folder:
        app = Application(loaded, assets, Home(Path(folder)), machine, "low")
        app.show_title(with_backdrop=False)
        app.open_workbench()
        hand = Hand(app)
        hand.bench.new_pack()
        app.finish_waiting()
        print(f"{'':24}", *(f"{each:>8}" for each in ("hover", "dab", "drag", "release", "at rest")))
        largest, pack = max(lands, key=lambda each: lands[each].size_m), hand.bench.pack_id
        editor = hand.open(lambda: model.new_valley(app.ui.content, pack, "Valley", largest))
        for tool in ("shape", "paint"):
            hand.measure(f"largest valley, {tool}", editor, tool)
        for name, like in (("new cave", None), ("largest cave", max(caves, key=lambda each: caves[each].size_m))):
            editor = hand.open(lambda like=like: model.new_cave(app.ui.content, pack, "Cave", like))  # type: ignore[misc]
            hand.measure(f"{name}, rooms", editor, "rooms")
        app.close()


if __name__ == "__main__":
    main()
