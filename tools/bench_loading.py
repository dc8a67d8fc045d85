"""Times loading packs, in seconds of CPU time. Each figure is the least of a few fresh processes."""

import argparse
import multiprocessing
import shutil
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from ecs_village.app.content import KINDS, load_with_base
from ecs_village.app.preparing import prepare_models
from ecs_village.art.assets import Assets
from ecs_village.core.paths import shipped
from ecs_village.packs.loader import load_packs

TIMES = 10


def _manifest(folder: Path, requires: str = "") -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(
        f"{{id: {folder.name}, name: N, version: 1.0.0, format: 1, requires: [{requires}]}}"
    )
    return folder


def _small_pack(folder: Path, size: str) -> Path:
    (_manifest(folder, "base") / "models").mkdir()
    (folder / "models" / "block.yaml").write_text(f"block: {{parts: [{{shape: box, size: {size}}}]}}")
    return folder


def _measure(packs: list[Path], cache: Path | None, broken: bool, further: bool) -> list[float]:
    """The load; then, if asked, the same load again and the meshes of a new game."""
    clock = [time.process_time()]
    loaded = load_with_base(packs, cache)
    clock.append(time.process_time())
    if bool(loaded.errors) != broken:
        raise RuntimeError(f"the packs did not load as expected: {loaded.errors[:3]}")
    if further:
        load_with_base(packs, cache)
        clock.append(time.process_time())
        prepare_models(Assets(loaded.content), lambda _: None)
        clock.append(time.process_time())
    return [clock[step] - clock[step - 1] for step in range(1, len(clock))]


def _measure_checking(packs: list[Path]) -> list[float]:
    began = time.process_time()
    if errors := load_packs(packs, KINDS).errors:
        raise RuntimeError(f"the packs did not load: {errors[:3]}")
    return [time.process_time() - began]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    for library in "scipy.interpolate", "scipy.ndimage":  # checking a cave needs them, and imports are not timed here
        import_module(library)

    def least(measure: Callable[..., list[float]], *arguments: object) -> list[float]:
        with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
            results = [pool.apply(measure, arguments) for _ in range(runs)]
        return [min(step) for step in zip(*results, strict=True)]

    with tempfile.TemporaryDirectory() as name:
        folder, base = Path(name), shipped("content") / "base"
        copies = [_manifest(Path(shutil.copytree(base, folder / f"copy{number}"))) for number in range(1, TIMES)]
        base_s, again_s, meshes_s = least(_measure, [], None, False, True)
        print(f"the base, with no cache {base_s:.2f}; again in that process {again_s:.2f}; then meshes {meshes_s:.2f}")
        for label, size in ("small", "1"), ("broken", "$missing"):
            (with_s,) = least(_measure, [_small_pack(folder / label, size)], None, label == "broken", False)
            print(f"with a {label} pack {with_s:.2f}")
        with multiprocessing.Pool(1) as pool:
            pool.apply(_measure, (copies, folder / "cache", False, False))  # fills the cache
        (many_s,) = least(_measure, copies, folder / "cache", False, False)
        print(f"{TIMES} times the content, on a second start {many_s:.2f}: {many_s / base_s:.1f} times the base")
        (base_s,), (many_s,) = least(_measure_checking, [base]), least(_measure_checking, [base, *copies])
        print(f"checking every model: base {base_s:.2f}, {TIMES} times it {many_s:.2f}: {many_s / base_s:.1f} times")


if __name__ == "__main__":
    main()
