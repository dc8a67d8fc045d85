"""Spoils real saves and replays at random, with the right digest. Each must be refused or play. It needs Linux.

python -m tools.forge_saves --count 2000 --seed 0
"""

import argparse
import random
import resource
import signal
import tempfile
import traceback
import warnings
from collections import Counter
from pathlib import Path

from ecs_village.app.content import load_with_base, playable
from ecs_village.app.report import run
from ecs_village.art.assets import Assets
from ecs_village.core.errors import BadInput
from ecs_village.packs.loader import Loaded
from ecs_village.saves.files import read_zip, write_zip
from ecs_village.saves.replay import Recorder, read_replay
from ecs_village.saves.savefile import capture, read_save, resume, write_save
from tests.busy_world import PACK, busy_world, commands
from tests.forging import forge, spoil_json
from tests.sandbox import Sandbox
from tests.seat import Seat

_HANG_S = 8
_MOST_BYTES = 3 << 30


class Hang(BaseException):
    """Not an Exception, which a trial would take for damage."""


class Forger:
    def __init__(self, loaded: Loaded, folder: Path, ticks: int = 1000) -> None:
        self._loaded, self._assets, self._folder = loaded, Assets(loaded.content), folder
        game, self.saves, self.replays = busy_world(loaded.content), [], []
        for _ in range(0, ticks, 100):
            self.saves.append(capture(game.world, "ab"))
            recorder = Recorder(self.saves[-1], game.world.tick)
            for _ in range(100):
                recorder.note(game.world.tick, sent := list(commands(game.world)))
                game.step(*sent)
            recorder.write(folder / "true.replay", game.world)
            self.replays.append(read_zip(folder / "true.replay"))
        self.how = ""

    def attempt(self, seed: int, ticks: int = 150) -> str:
        """Raises anything but a plain refusal. `how` then says what had been done."""
        luck, content = random.Random(seed), self._loaded.content
        try:
            if seed % 5 == 0:
                chunks, path = luck.choice(self.replays), self._folder / "forged.replay"
                record, self.how = spoil_json(chunks["replay.json"], luck)
                write_zip(path, {**chunks, "replay.json": record})
                replay = read_replay(path, content)
                world = replay.game.world
                run(replay.game, min(replay.ticks, ticks), lambda _: replay.commands.get(world.tick, ()))
                return "played"
            save, self.how = forge(luck.choice(self.saves), luck)
            write_save(path := self._folder / "forged.village", save)
            game = resume(path, read_save(path), content)
        except BadInput:
            return "refused"
        seat = Seat(self._loaded, self._assets, self._folder / "home", Sandbox(game))
        try:
            seat.hold("w", 0.1)
            run(game, ticks)
            seat.frame()
        finally:
            seat.app.session.kept = False
            seat.app.close()
        return "played"


def _busy_packs(folder: Path) -> Loaded:
    folder.mkdir()
    (folder / "pack.yaml").write_text("{id: extra, name: Extra, version: 1.0.0, format: 1, requires: [base]}")
    for kind, text in PACK.items():
        (folder / kind).mkdir()
        (folder / kind / "all.yaml").write_text(text)
    return playable(load_with_base([folder]))


def _hang(*_: object) -> None:
    raise Hang


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="of the first; each has the next")
    parser.add_argument("--only", type=int, nargs="+", help="these seeds, with their tracebacks")
    asked, tally = parser.parse_args(), Counter[str]()
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    signal.signal(signal.SIGPROF, _hang)
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        forger = Forger(_busy_packs(Path(folder, "extra")), Path(folder))
        for seed in asked.only or range(asked.seed, asked.seed + asked.count):
            signal.setitimer(signal.ITIMER_PROF, _HANG_S)
            try:
                tally[forger.attempt(seed)] += 1
            except (Exception, Hang) as error:
                tally["hung" if isinstance(error, Hang) else "failed later"] += 1
                ours = [each for each in traceback.extract_tb(error.__traceback__) if "ecs_village" in each.filename]
                where = " < ".join(f"{Path(each.filename).stem}:{each.lineno}" for each in ours[:-4:-1])
                print(seed, forger.how, f"{error!r:.60}", where, sep=" | ", flush=True)
                if asked.only:
                    traceback.print_exc()
        signal.setitimer(signal.ITIMER_PROF, 0)
    print(dict(tally))
    raise SystemExit(bool(tally["hung"] + tally["failed later"]))


if __name__ == "__main__":
    main()
