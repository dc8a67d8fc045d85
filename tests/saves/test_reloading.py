import numpy as np
import pytest

from ecs_village.app.report import run
from ecs_village.core.errors import BadInput
from ecs_village.core.registry import COMPONENTS
from ecs_village.saves.replay import Recorder, read_replay
from ecs_village.saves.savefile import capture, write_save
from ecs_village.saves.snapshot import load_array, store_array, take
from ecs_village.saves.soundness import check_fitted, check_state
from ecs_village.sim.audit import problems
from ecs_village.sim.world import COMMANDS
from tests.busy_world import PACK, busy_world, commands


def test_reloading_every_tick_never_changes_the_future(with_pack):
    content = with_pack(**PACK).content
    steady, reloaded = busy_world(content), busy_world(content)
    components, sent = set(), set()
    for _ in range(1000):
        sent |= {type(command).__name__ for command in commands(steady.world)}
        steady.step(*commands(steady.world))
        reloaded.reload()
        reloaded.step(*commands(reloaded.world))
        assert take(reloaded.world).chunks == take(steady.world).chunks
        if steady.world.tick % 25 == 0:  # nothing that the game makes may be taken for a forgery
            check_state(steady.world)
            check_fitted(steady.world)
        components |= {name for name, kind in COMPONENTS.items() if steady.world.each(kind)}
    assert reloaded.events == steady.events
    assert problems(steady.world) == []
    assert components == set(COMPONENTS), "the busy world must use every component"
    assert sent == set(COMMANDS), "the busy world must use every command"


def test_unchanged_arrays_are_not_encoded_again(game):
    first = take(game.world).chunks
    game.ride(1)
    second = take(game.world).chunks
    arrays = [name for name in first if name.endswith(".npy")]
    assert arrays
    assert all(second[name] is first[name] for name in arrays)
    assert second != first


@pytest.mark.parametrize(
    "array", [np.zeros((0, 3), np.float32), np.arange(6).reshape(2, 3).T, np.arange(9, dtype=np.uint16)[::2] > 3]
)
def test_an_array_of_any_shape_and_order_comes_back_the_same_and_read_only(array):
    chunks = {}
    back = load_array(chunks, store_array(chunks, array))
    assert (back.dtype, back.shape, back.tolist()) == (array.dtype, array.shape, array.tolist())
    assert not back.flags.writeable


def test_a_replay_leads_to_the_same_digest_and_needs_the_same_packs(with_pack, content, tmp_path):
    modded, path = with_pack(**PACK).content, tmp_path / "busy.replay"
    game = busy_world(modded)
    game.run(1)
    recorder = Recorder(capture(game.world, "ab"), game.world.tick)
    for _ in range(300):
        sent = list(commands(game.world))
        recorder.note(game.world.tick, sent)
        game.step(*sent)
    recorder.write(path, game.world)

    replay = read_replay(path, modded)
    report = run(replay.game, replay.ticks, lambda _: replay.commands.get(replay.game.world.tick, ()))
    assert report["digest"] == replay.digest == game.digest
    idle = read_replay(path, modded)
    assert run(idle.game, idle.ticks)["digest"] != game.digest
    with pytest.raises(BadInput, match='pack "extra" is not as it was'):
        read_replay(path, content)
    write_save(path, capture(game.world, "ab"))
    with pytest.raises(BadInput, match="not a replay"):
        read_replay(path, modded)
