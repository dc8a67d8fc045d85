"""tools/bench_limits.py times these, and the refusals that test_reading.py and test_loader.py assert."""

import pytest

from ecs_village.app.content import load_with_base
from tests.past_limits import CASES

SHOWN_ONLY_HERE = (
    "aliases: merge keys",
    "aliases: one long text",
    "repeats: a part",
    "repeats: many heavy models",
    "repeats: plans in plans",
    "repeats: a scenario's rows",
    "repeats: a district's things",
    "repeats: a valley's size",
    "zip: a false size",
    "paths: a model's file",
)


@pytest.mark.parametrize("name", SHOWN_ONLY_HERE)
def test_a_pack_past_a_limit_is_refused_and_the_base_loads(tmp_path, name):
    make, cause = CASES[name]
    loaded = load_with_base([make(tmp_path)])
    assert [pack.id for pack in loaded.content.packs] == ["base"]
    assert any(cause in error.message and error.file.startswith("big") for error in loaded.errors)
