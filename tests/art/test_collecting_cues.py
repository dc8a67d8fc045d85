import pytest

from ecs_village.art.sounds.cues import answer, cues_by_event, subject
from ecs_village.sim.collecting import Collected
from tests.sandbox import Sandbox


@pytest.mark.parametrize(("name", "sound"), [("acorn", "base:picked_up"), ("race_gate", "base:gate_passed")])
def test_a_gate_sounds_unlike_a_keepsake(content, name, sound):
    game = Sandbox.flat(content)
    game.spawn(name, (0, 1))
    game.step()
    (event,) = game.seen(Collected)
    assert answer(cues_by_event(content, "sound")["collected"], subject(game.world, event), [event]).sound == sound
