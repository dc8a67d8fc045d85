"""Kills a process that is saving, again and again, and opens the last good save each time. It needs Linux or macOS.

python -m tools.kill_saving --kills 200 --seed 1
"""

import argparse
import os
import random
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from ecs_village.app.content import load_base
from ecs_village.app.start import Start
from ecs_village.saves.files import sweep
from ecs_village.saves.savefile import capture, read_save, resume
from ecs_village.saves.slots import AUTOSAVES, SaveFolder, slots_in
from ecs_village.saves.snapshot import take
from ecs_village.sim.game import Game

_OCCASIONS = ("named", "quick", "auto")


def _save(game: Game, folder: Path, occasions: list[str], tell: int | None = None) -> None:
    saves = SaveFolder(folder)
    for occasion in occasions:
        game.step()
        save = capture(game.world, "ab", occasion, "Mine" if occasion == "named" else "")
        if tell:
            os.write(tell, f"{save.header.digest} ".encode())
        saves.write(save).result()
    saves.close()


def _victim(game: Game, folder: Path, occasion: str, tell: int) -> NoReturn:
    try:
        _save(game, folder, [occasion] * 200, tell)
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def _drafts(folder: Path) -> dict[str, int]:
    sizes = {}
    for entry in os.scandir(folder):
        with suppress(FileNotFoundError):
            if entry.name.endswith(".part"):
                sizes[entry.name] = entry.stat().st_size
    return sizes


def _kill_one(game: Game, folder: Path, occasion: str, at_bytes: float, after_s: float) -> list[str]:
    """Once its draft has grown so far. Returns the digests of the saves that it began."""
    heard, tell = os.pipe()
    if (child := os.fork()) == 0:
        _victim(game, folder, occasion, tell)
    os.close(tell)
    while not any(size >= at_bytes for size in _drafts(folder).values()):
        assert os.waitpid(child, os.WNOHANG) == (0, 0), "it ended by itself"
        time.sleep(0.0001)
    time.sleep(after_s)
    os.kill(child, signal.SIGKILL)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    with os.fdopen(heard) as digests:
        return digests.read().split()


def kill_while_saving(game: Game, folder: Path, kills: int, seed: int) -> Counter[str]:
    """Goes on until so many kills have cut a file off. Those that fall just after a write are checked as well."""
    luck, tally, content = random.Random(seed), Counter[str](), game.world.content
    _save(game, folder, ["named", "quick", *["auto"] * AUTOSAVES])
    paths = sorted(folder.iterdir())
    while (inside := sum(tally[each] for each in _OCCASIONS)) < kills:
        occasion, before = _OCCASIONS[inside % len(_OCCASIONS)], slots_in(folder)[0]
        size, share = before.path.stat().st_size, luck.uniform(-0.05, 1.1)
        # The last tenth are aimed at the sync and the rename.
        begun = _kill_one(game, folder, occasion, min(share, 0.95) * size, max(0.0, share - 1) * 0.05)

        drafts = _drafts(folder)
        tally[occasion if drafts else "between writes"] += 1
        for written in drafts.values():
            tally[f"cut off in fifth {min(5, 1 + written * 5 // size)} of the file"] += 1
        for name in drafts:
            os.utime(folder / name, (0, 0))  # as if the game were next started some time later
        sweep(folder)
        assert sorted(folder.iterdir()) == paths, "a save has gone, or litter is left"

        newest = slots_in(folder)[0].path
        saves = {path: read_save(path) for path in paths}
        finished, unfinished = [before.header.digest, *begun][-2:]
        game = resume(newest, saves[newest], content)
        assert take(game.world).digest in ((finished,) if drafts else (finished, unfinished)), "it is not the last save"
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if sys.flags.optimize:
        sys.exit("Its checks are assertions: run it without -O.")
    game, _ = Start(scenario="showcase").open(load_base())
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_while_saving(game, Path(folder), asked.kills, asked.seed)
    print(*(f"{count:5} {what}" for what, count in sorted(tally.items())), sep="\n")
    print("After each, every save was whole and the last good one opened.")


if __name__ == "__main__":
    main()
