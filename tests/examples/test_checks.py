import pytest

from ecs_village.app.content import check
from ecs_village.core.paths import shipped


@pytest.mark.parametrize("names", [["cider"], ["caravan"], ["caravan", "cider"]])
def test_the_examples_pass_pack_check_with_no_warning(names):
    checked = check([shipped("content") / name for name in names])
    assert not checked.errors and not checked.warnings
    assert [pack.id for pack in checked.content.packs] == ["base", *names]
