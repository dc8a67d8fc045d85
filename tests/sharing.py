"""What is made once in a run of the tests, for both workers and for the games that they start in a window.

The game itself makes it, and everyone gets a copy. Tests of the generator and of the caches go round this.
"""

import hashlib
import os
import pickle
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from ecs_village.app.home import Home
from ecs_village.sim.scenarios import beginning
from ecs_village.sim.things import Thing
from ecs_village.sim.valley import generate
from ecs_village.workbench.level import preview_land

FOLDER = "ECS_VILLAGE_TEST_RUN"
"""The environment variable that names a folder, which lasts for one run."""


def share_valleys():
    if FOLDER in os.environ:
        beginning.generate = preview_land.generate = shared_valley


def shared_valley(content, landscape, seed, progress=None):
    path = Path(os.environ[FOLDER], _name_of(content, landscape, seed))
    if path.exists():
        if progress:
            progress(1.0)
        return pickle.loads(path.read_bytes())
    valley = generate(content, landscape, seed, progress)
    _publish(path, pickle.dumps(valley, protocol=5))  # the first that keeps an array read-only
    return valley


@contextmanager
def caches_of_an_earlier_start(home):
    """The first game of the run finds none, and leaves its own for the rest."""
    shared, own = Path(os.environ[FOLDER]), Home(home).cache
    for file in shared.glob("*.cache"):
        own.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, own)
    yield
    for file in () if Home(home).packs() else own.glob("*.cache"):
        if not (shared / file.name).exists():
            _publish(shared / file.name, file.read_bytes())


def _publish(path, data):
    """Whole or not at all, since the other worker may be looking."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(data)
    Path(draft.name).replace(path)


def _name_of(content, landscape, seed):
    """All that the generator asks of content is how much room each piece of scenery takes."""
    planted = [thing for each in (*landscape.start.clumps, *landscape.scenery) for thing in each.things]
    radii = [content.get(Thing, thing).radius for thing in planted]
    return hashlib.sha256(repr((landscape, seed, radii)).encode()).hexdigest()
