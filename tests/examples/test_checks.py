import numpy as np
import pytest

from ecs_village.app.content import check
from ecs_village.art.sounds.bank import SoundBank
from ecs_village.art.sounds.sound import Sound
from ecs_village.core.paths import shipped


@pytest.mark.parametrize("names", [["cider"], ["caravan"], ["caravan", "cider"]])
def test_the_examples_pass_pack_check_with_no_warning(names):
    checked = check([shipped("content") / name for name in names])
    assert not checked.errors and not checked.warnings
    assert [pack.id for pack in checked.content.packs] == ["base", *names]


def test_their_sounds_peak_at_their_volume_and_have_no_click(examples, content):
    bank, own = SoundBank(examples), examples.all(Sound).keys() - content.all(Sound).keys()
    assert own
    for name in own:
        samples = bank.take(name)
        assert np.abs(samples).max() == pytest.approx(examples.get(Sound, name).volume), name
        assert max(abs(samples[0]), abs(samples[-1])) < 1e-4, name
