"""Spoils the base pack at random. Each change must give a located error, or load and run. It needs Linux or macOS.

python -m tools.mutate_packs --minutes 30 --seed 1000
"""

import argparse
import itertools
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ecs_village.app.content import load_with_base
from tests.mutant_trials import Trial
from tests.mutants import Breeder, sift

_HANG_S = 40
_MOST_BYTES = 4 << 30


class Hang(BaseException):
    """Not an Exception, which the loader would turn into an error."""


def _hang(*_: object) -> None:
    raise Hang(f"over {_HANG_S} s of CPU time")


def _attempt(name: str, step: Callable[[], object], failures: Counter) -> object:
    """Prints each kind of failure once, and returns None for it."""
    signal.setitimer(signal.ITIMER_PROF, _HANG_S)
    try:
        return step() or True
    except (Exception, Hang) as error:
        signal.setitimer(signal.ITIMER_PROF, 0)
        frames = traceback.extract_tb(error.__traceback__)
        kind = type(error), frames[-1][:2], str(error)[:40] if isinstance(error, AssertionError) else ""
        failures[kind] += 1
        if failures[kind] == 1:
            print(f"\nFAILED {name[:600]}\n{''.join(traceback.format_list(frames[-5:]))}{error!r:.500}", flush=True)
        return None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10, help="0 runs one seed")
    parser.add_argument("--seed", type=int, default=1000, help="the first")
    parser.add_argument("--changes", type=int, default=150, help="tried together for each seed")
    parser.add_argument("--kind", action="append", help="only these folders")
    parser.add_argument("--how", action="append", help="only these changes, such as graft, zero or 'wrong id'")
    parser.add_argument("--list", action="store_true", help="print the changes that loaded")
    parser.add_argument("--wipe", action="store_true", help="delete all that can go of one kind for each seed")
    asked = parser.parse_args()
    signal.signal(signal.SIGPROF, _hang)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    breeder, failures, end = Breeder(load_with_base()), Counter(), time.monotonic() + asked.minutes * 60
    refused = ran = 0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in itertools.count(asked.seed):
            litter, kinds = (
                breeder.litter(seed, asked.changes, asked.kind, asked.how),
                asked.kind or list(breeder.trees),
            )
            litter = breeder.wipe(kinds[seed % len(kinds)]) if asked.wipe else litter
            if sifted := _attempt(f"seed {seed}: loading", partial(sift, litter, Path(scratch)), failures):
                loaded, mutants, gone = sifted
                print(*mutants if asked.list else (), sep="\n", end="")
                trial = Trial(loaded, Path(scratch) / f"home{seed}")
                for name, step in trial.steps(mutants, village_s=60):
                    if not _attempt(f"seed {seed}: {name}", step, failures):
                        trial.close()
                trial.close()
                refused, ran = refused + gone.total(), ran + len(mutants)
            print(f"\nseed {seed}: {refused} refused, {ran} run, {len(failures)} kinds of failure", flush=True)
            if time.monotonic() > end:
                sys.exit(bool(failures))


if __name__ == "__main__":
    main()
