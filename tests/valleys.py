"""Grows each valley once in a run of the tests, for both workers and for the games that they start in a window.

The real generator makes it, and everyone gets a copy. Tests of the generator itself call it directly.
"""

import hashlib
import os
import pickle
import tempfile
from pathlib import Path

from ecs_village.sim.scenarios import beginning
from ecs_village.sim.things import Thing
from ecs_village.sim.valley import generate
from ecs_village.workbench.level import preview_land

FOLDER = "ECS_VILLAGE_TEST_VALLEYS"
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
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        pickle.dump(valley, draft, protocol=5)  # the first that keeps an array read-only
    Path(draft.name).replace(path)
    return valley


def _name_of(content, landscape, seed):
    """All that the generator asks of content is how much room each piece of scenery takes."""
    planted = [thing for each in (*landscape.start.clumps, *landscape.scenery) for thing in each.things]
    radii = [content.get(Thing, thing).radius for thing in planted]
    return hashlib.sha256(repr((landscape, seed, radii)).encode()).hexdigest()
