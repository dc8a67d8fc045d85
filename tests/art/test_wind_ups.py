import numpy as np
import pytest

from ecs_village.art.models.model import Model
from ecs_village.art.poses.baking import bake
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.art.poses.tracks import read_tracks
from ecs_village.sim.animation import Rig
from ecs_village.sim.clips import Clip, hits

FOES = ["wolf", "shieldcap", "cave_troll", "spitter", "guardian"]


@pytest.fixture
def played(content, shared_assets):
    """Where every vertex is, at each hundredth of a clip."""

    def play(foe, clip):
        body = Skeleton(content.get(Rig, content.get(Model, f"base:{foe}").rig))
        vertices = shared_assets.mesh(f"base:{foe}").vertices[::3]
        poses = bake(read_tracks(content.get(Clip, f"base:{foe}_{clip}"), 100), body)[:, vertices["bone"].astype(int)]
        return np.einsum("fvij,vj->fvi", poses[..., :3], vertices["position"]) + poses[..., 3]

    return play


@pytest.mark.parametrize("foe", FOES)
def test_a_break_towers_over_an_attack_and_exhaustion_sinks_below_standing(played, foe):
    standing, attack, breaking, exhausted = (
        played(foe, clip)[40, :, 1].max() for clip in ("idle", "attack", "break", "exhausted")
    )
    assert breaking > 1.15 * max(attack, standing)
    assert exhausted < 0.92 * standing


@pytest.mark.parametrize("foe", FOES)
@pytest.mark.parametrize("move", ["attack", "break"])
def test_a_wind_up_is_held_and_the_blow_is_fast(content, played, foe, move):
    (hit,) = hits(content.get(Clip, f"base:{foe}_{move}"))
    speeds = np.linalg.norm(np.diff(played(foe, move), axis=0), axis=-1).mean(axis=1)
    assert 0.55 <= hit <= 0.65
    assert speeds[50 : round(hit * 100)].mean() > 4 * speeds[30:45].mean()
