"""Times loading packs, in seconds of CPU time. All but the last figure are the least of a few fresh processes."""

import argparse
import multiprocessing
import shutil
import tempfile
import time
from pathlib import Path

from ecs_village.app.content import load_with_base
from ecs_village.app.preparing import prepare_models
from ecs_village.art.assets import Assets
from ecs_village.core.paths import shipped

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs

    def least(packs: list[Path], cache: Path | None = None, broken: bool = False, further: bool = False) -> list[float]:
        with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
            results = [pool.apply(_measure, (packs, cache, broken, further)) for _ in range(runs)]
        return [min(step) for step in zip(*results, strict=True)]

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, broken = _small_pack(folder / "small", "1"), _small_pack(folder / "broken", "$missing")
        base = shipped("content") / "base"
        copies = [_manifest(Path(shutil.copytree(base, folder / f"copy{number}"))) for number in range(1, TIMES)]
        least([], folder / "cache")  # Fills the cache.
        bases = []
        for label, cache in ("cold", None), ("warm", folder / "cache"):
            base_s, again_s, meshes_s = least([], cache, further=True)
            bases.append(base_s)
            print(f"{label}: base {base_s:.2f}, again {again_s:.2f}, then prepare_models {meshes_s:.2f}")
            print(f"{label}: with a small pack {least([small], cache)[0]:.2f}")
            print(f"{label}: with a broken pack {least([broken], cache, broken=True)[0]:.2f}")
        (many_s,) = _measure(copies, None, broken=False, further=False)
        print(f"cold: {TIMES} times the content {many_s:.2f}, which is {many_s / bases[0]:.1f} times the base")


if __name__ == "__main__":
    main()
