import pytest

from ecs_village.app.content import load_with_base
from ecs_village.core.paths import shipped


@pytest.fixture(scope="session")
def examples():
    """Both at once, so that each is also known to work beside the other."""
    loaded = load_with_base([shipped("content") / name for name in ("caravan", "cider")])
    assert not loaded.errors
    return loaded.content
