import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings

from ecs_village.app.content import load_with_base, playable
from ecs_village.app.preparing import prepare_models
from ecs_village.art.assets import Assets
from ecs_village.core.collector import spare_the_collector
from ecs_village.view.animator import Animator
from tests import sharing
from tests.bench_seat import BenchSeat
from tests.fake_bluez import bluez, private_bus  # noqa: F401
from tests.sandbox import Sandbox
from tests.seat import Seat

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")

CHECKOUT = Path(__file__).parent.parent
_NEEDED_IN_CI = ("gl", "window", "bus")


def pytest_configure(config):
    """Workers and subprocesses inherit the environment."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, on the other worker's core
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="ecs-village-tests-")
        config.add_cleanup(folder.cleanup)
        os.environ[sharing.FOLDER] = folder.name
    sharing.share_valleys()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and any(item.get_closest_marker(name) for name in _NEEDED_IN_CI):
        report.outcome, report.longrepr = "failed", f"This may not be skipped in CI: {report.longrepr}"
    return report


def pytest_collection_modifyitems(items):
    """The real-window tests take longest, so each worker should begin with one."""
    slow = [item for item in items if item.get_closest_marker("window")]
    rest = [item for item in items if item not in slow]
    half = len(rest) // 2
    items[:] = [*slow[::2], *rest[:half], *slow[1::2], *rest[half:]]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own saves, or the machine's Bluetooth."""
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.setenv("ECS_VILLAGE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def loaded():
    loaded = playable(load_with_base())
    spare_the_collector()  # as the game does
    return loaded


@pytest.fixture(scope="session")
def content(loaded):
    return loaded.content


@pytest.fixture(scope="session")
def shared_assets(content):
    assets = Assets(content)
    Animator(assets)  # it leaves its poses there, so that whatever follows these assets bakes for all
    return assets


@pytest.fixture(scope="session")
def assets_for(shared_assets):
    """Assets for any content, with those of the base's meshes that it leaves as they are."""
    return lambda content: shared_assets if content is shared_assets.content else shared_assets.following(content)


@pytest.fixture
def game(content):
    return Sandbox.flat(content)


def _load_extra(parent, **files):
    folder = parent / "extra"
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text("{id: extra, name: Extra, version: 1.0.0, format: 1, requires: [base]}")
    for kind, text in files.items():
        (folder / kind).mkdir(exist_ok=True)
        (folder / kind / "all.yaml").write_text(text)
    return load_with_base([folder])


@pytest.fixture
def with_pack(tmp_path):
    """Loads the base with a pack called `extra`, given as the text of a file for each folder."""
    return partial(_load_extra, tmp_path)


@pytest.fixture(scope="module")
def module_pack(tmp_path_factory):
    """The same, for a pack that a whole file of tests shares."""
    return partial(_load_extra, tmp_path_factory.mktemp("pack"))


@pytest.fixture
def wishing_well():
    folder = CHECKOUT.parent / "shared" / "packs" / "wishing_well"
    if not folder.is_dir():
        pytest.skip("the shared folder is not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def graphics():
    """For tests that draw in a process of their own."""
    probe = "from ecs_village.render.context import headless_context; headless_context()"
    if subprocess.run([sys.executable, "-c", probe], cwd=CHECKOUT, capture_output=True).returncode:
        pytest.skip("there is no OpenGL 3.3 without a display: install Mesa with EGL")


@pytest.fixture
def at_bench(loaded, shared_assets, assets_for, home):
    """Starts the application at the workbench's first screen, with a new pack to write to."""
    seats = []

    def start(*, loaded=loaded, **options):
        if options.get("with_pack", True):
            prepare_models(shared_assets, lambda _: None)  # once, or each reload would build them all
        assets = assets_for(loaded.content)
        seats.append(BenchSeat(loaded, assets, home, **options))
        return seats[-1]

    yield start
    for seat in seats:
        seat.app.close()


@pytest.fixture
def bench(at_bench):
    return at_bench()


@pytest.fixture
def sit(loaded, assets_for, home):
    """Starts the application on the null renderer: in a game if given one, or else at the title."""
    seats = []

    def start(game=None, *, loaded=loaded, **options):
        assets = assets_for(loaded.content)
        seats.append(Seat(loaded, assets, home, game, **options))
        return seats[-1]

    yield start
    for seat in seats:
        seat.app.close()
