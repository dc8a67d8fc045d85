"""Breaks each system, each command's effect and each command's check in turn, and names a test that notices.

python -m tools.break_systems                  # all of them
python -m tools.break_systems Fire Place.check # those whose names contain these

The tests are collected and the content loaded once. Each break is then made in a fork, so it needs Linux or macOS.
"""

import argparse
import inspect
import math
import os
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol

import ecs_village.sim.kinds  # noqa: F401  (registers every command)
from ecs_village.sim.schedule import SYSTEMS
from ecs_village.sim.world import COMMANDS, Command
from ecs_village.view.render_system import RenderSystem

_TESTS = Path(__file__).parent.parent / "tests"
_FOLDERS = ("sim", "ui", "view", "bot")
_HANG_S = 15


@dataclass(frozen=True)
class Break:
    owner: type
    method: str
    stand_in: Callable = lambda *_: None

    @property
    def name(self) -> str:
        return f"{self.owner.__name__}.{self.method}"

    @property
    def kind(self) -> str:
        return {"apply": "effects", "check": "checks"}.get(self.method, "systems")


def _stuck(method: Callable) -> Callable:
    """For what must return something: it gives its first answer for ever."""
    answers = {}
    return lambda self, *args, **named: answers.get(self) or answers.setdefault(self, method(self, *args, **named))


def breaks() -> Iterator[Break]:
    yield from (Break(system, "process") for system in SYSTEMS)
    yield Break(RenderSystem, "before_tick")
    yield Break(RenderSystem, "after_tick")
    yield Break(RenderSystem, "scene", _stuck(RenderSystem.scene))
    for kind in COMMANDS.values():
        yield Break(kind, "apply")
        if kind.check is not Command.check:
            yield Break(kind, "check")


def _words(text: str) -> set[str]:
    return set(re.findall(r"[A-Za-z_]{3,}", text))


@cache
def _source(code: object) -> set[str]:
    return _words(inspect.getsource(code))


def _nearest_first(broken: Break, tests: Sequence[pytest.Function]) -> list[pytest.Function]:
    """A test is near if it uses the broken code's rarer words, or lies in a file or folder named like its module."""
    uses = Counter(word for function in {test.function for test in tests} for word in _source(function))
    module = sys.modules[broken.owner.__module__]
    own = {name for name, value in vars(module).items() if getattr(value, "__module__", None) == module.__name__}
    code = _source(getattr(broken.owner, broken.method)) | own
    place = {part[:5] for part in module.__name__.split(".")[2:]}

    def nearness(test: pytest.Function) -> float:
        words = _source(test.function)
        path = {part[:5] for part in re.split(r"[/_.]", str(test.path.relative_to(_TESTS)))}
        named = broken.owner.__name__ in words, broken.owner.__name__ in vars(test.module)
        shared = sum(1 / math.sqrt(uses[word]) for word in words & code)
        return shared + len(place & path) + 2 * named[0] + named[1] + ("sim" in path) / 2

    return sorted(tests, key=nearness, reverse=True)


def _in_fork(work: Callable[[], str]) -> str:
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            os.write(writer, work().encode())
        finally:
            os._exit(0)
    os.close(writer)
    os.waitpid(child, 0)
    answer = os.read(reader, 1 << 16).decode()
    os.close(reader)
    return answer


def _first_failure(tests: Sequence[pytest.Function], budget_s: float, broken: Break | None = None) -> str:
    if broken:
        setattr(broken.owner, broken.method, broken.stand_in)
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("it hangs"))
    started = time.process_time()
    for test, following in zip(tests, [*tests[1:], None], strict=True):
        signal.setitimer(signal.ITIMER_PROF, _HANG_S)
        if any(report.failed for report in runtestprotocol(test, log=False, nextitem=following)):
            return test.nodeid
        if time.process_time() - started > budget_s:
            break
    return "none"


def catcher(broken: Break, tests: Sequence[pytest.Function], budget_s: float) -> str | None:
    """The nearest test that fails with the break and passes without it."""
    left = _nearest_first(broken, tests)
    while True:
        failed = _in_fork(partial(_first_failure, left, budget_s, broken))
        at = next((index for index, test in enumerate(left) if test.nodeid == failed), None)
        if at is None:
            return None
        if _in_fork(partial(_first_failure, [left[at]], budget_s)) == "none":
            return failed
        left = left[at + 1 :]


@dataclass(eq=False)
class Breaker:
    """A pytest plugin that takes over the running of the collected tests."""

    chosen: Sequence[Break]
    budget_s: float
    survivors: int = 0

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        # The busy world's tests fail whenever a component goes unused, which says nothing about behaviour.
        tests = [test for test in session.items if "busy_world" not in vars(test.module)]
        _load_content(session, tests)
        tried, caught = Counter(), Counter()
        for broken in self.chosen:
            test = catcher(broken, tests, self.budget_s)
            tried[broken.kind] += 1
            caught[broken.kind] += test is not None
            print(f"{broken.name:32}{test or 'SURVIVED'}", flush=True)
        print(", ".join(f"{caught[kind]} of {count} {kind}" for kind, count in tried.items()), "caught")
        self.survivors = tried.total() - caught.total()
        return True


def _load_content(session: pytest.Session, tests: Sequence[pytest.Function]) -> None:
    """Runs one test and keeps the session's fixtures, which every fork then inherits."""
    runtestprotocol(next(test for test in tests if "game" in test.fixturenames), log=False, nextitem=session)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--seconds", type=float, default=60, help="CPU time after which a break has survived")
    parser.add_argument("--tests", nargs="+", default=[str(_TESTS / folder) for folder in _FOLDERS])
    args = parser.parse_args()
    chosen = [each for each in breaks() if not args.names or any(name in each.name for name in args.names)]
    if not chosen:
        parser.error("no system or command has such a name")
    breaker = Breaker(chosen, args.seconds)
    options = ["-qq", "-s", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "-m", "not (gl or window or bus)"]
    sys.exit(pytest.main([*options, *args.tests], plugins=[breaker]) or bool(breaker.survivors))


if __name__ == "__main__":
    main()
