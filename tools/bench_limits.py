"""Measures the refusal of packs past the limits: the CPU time on top of the base's load, and the peak memory."""

import argparse
import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

from ecs_village.app.content import load_with_base

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.past_limits import CASES

MOST_S, MOST_MB = 2.0, 500
_GIVE_UP_S = 12
_ONLY_KNOWN_ONCE_READ = ("size: values",)
"""This takes as long as reading the largest pack allowed. A miss of the time is shown, but does not fail the run."""


def _measure(pack: Path) -> tuple[float, float, str]:
    start = time.process_time()
    resource.setrlimit(resource.RLIMIT_CPU, (round(start) + _GIVE_UP_S,) * 2)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (3 << 30,) * 2)
    loaded = load_with_base([pack])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.process_time() - start, peak, " ".join(error.message for error in loaded.errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="parts of the cases' names")
    only, missed = parser.parse_args().only, False
    start = time.process_time()
    load_with_base()
    print(f"The base alone takes {time.process_time() - start:.2f} s. The limits are {MOST_S:g} s and {MOST_MB} MB.")
    for name, (make, cause) in CASES.items():
        if only and not any(part in name for part in only):
            continue
        with (
            tempfile.TemporaryDirectory() as folder,
            ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool,
        ):
            try:
                seconds, megabytes, said = pool.submit(_measure, make(Path(folder))).result()
            except (BrokenProcessPool, MemoryError):
                seconds, megabytes, said = _GIVE_UP_S, 0, "it was stopped"
        well = seconds <= MOST_S and megabytes <= MOST_MB and cause in said
        missed |= not well and not (name in _ONLY_KNOWN_ONCE_READ and cause in said and megabytes <= MOST_MB)
        print(f"{name:32} {seconds:5.2f} s {megabytes:4.0f} MB  {'' if well else 'MISSED: '}{said[:90]}", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
