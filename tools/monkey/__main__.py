"""Sends random actions through the real screens, and reports each fault with the seed that repeats it."""

import argparse
import json
import os
import sys
import tempfile
import time
import traceback
from pathlib import Path

from ecs_village.app.content import load_with_base, playable
from ecs_village.art.assets import Assets
from ecs_village.core.collector import spare_the_collector
from ecs_village.sim.world import COMMANDS
from ecs_village.ui.screen import Screen
from tests import sharing
from tools.monkey.checks import Fault
from tools.monkey.sitting import STARTS, Reached, Sitting

SITTING = 2000
"""Actions for each seed, so that no fault takes long to repeat."""


def _kinds_of(screen):
    for kind in screen.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


def _stay_within(folder):
    """From now on, opening a file for writing anywhere else is a fault."""

    def hook(event, arguments):
        if event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            path = Path(os.fsdecode(arguments[0])).resolve()
            if not path.is_relative_to(folder) and "__pycache__" not in path.parts:
                raise Fault(f"it would have written {path}")

    sys.addaudithook(hook)


def _show(sitting):
    ui = sitting.paws.ui
    print(sitting.actions, *(type(screen).__name__ for screen in ui.screens), getattr(ui.top, "title", ""), sep=" > ")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100_000, help=f"in all, {SITTING} for each seed")
    parser.add_argument("--seed", type=int, default=0, help="the first one")
    parser.add_argument("--trace", action="store_true", help="print the open screens at each frame")
    args = parser.parse_args()
    loaded = playable(load_with_base())
    assets, reached, faults = Assets(loaded.content), Reached(), {}
    spare_the_collector()
    with tempfile.TemporaryDirectory(prefix="monkeys-") as tempfile.tempdir:
        _stay_within(Path(tempfile.tempdir).resolve())
        os.environ[sharing.FOLDER] = tempfile.tempdir
        sharing.share_valleys()
        for seed, done in enumerate(range(0, args.actions, SITTING), args.seed):
            sitting, started = Sitting(loaded, assets, seed, reached), time.process_time()
            if args.trace:
                sitting.tell = lambda sitting=sitting: _show(sitting)
            try:
                outcome = sitting.run(min(SITTING, args.actions - done))
            except Exception as fault:
                traceback.print_exc(limit=-8)
                outcome = faults[f"seed {seed}"] = f"action {sitting.actions}: {fault!r}"
            spent = time.process_time() - started
            print(f"seed {seed}, {STARTS[seed % len(STARTS)]}, {spent:.0f} s: {outcome}", file=sys.stderr)
    met = {base for kind in reached.screens for base in kind.__mro__}
    report = {
        "actions": reached.actions,
        "frames": reached.frames,
        "cpu_s": round(time.process_time()),
        "screens": {kind.__name__: frames for kind, frames in reached.screens.most_common()},
        "screens_never_reached": sorted({kind.__name__ for kind in _kinds_of(Screen) if kind not in met}),
        "commands": dict(reached.commands.most_common()),
        "commands_never_reached": sorted(COMMANDS.keys() - reached.commands.keys()),
        "faults": faults,
    }
    print(json.dumps(report, indent=2))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
