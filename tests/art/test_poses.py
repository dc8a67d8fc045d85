import numpy as np
import pytest

from ecs_village.app.content import load_with_base
from ecs_village.art.assets import Assets
from ecs_village.art.models.model import Model
from ecs_village.art.poses.baking import bake, fitted
from ecs_village.art.poses.joints import reach
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.art.poses.tracks import read_tracks, sample
from ecs_village.sim.animation import Rig
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.mounts.mount import MountBlock
from ecs_village.sim.things import Thing

MISTAKES = {
    "rigs": """
upside_down: {bones: {arm: {parent: body}, body: {}}}
stump: {bones: {body: {}, foot: {parent: body}}, legs: {foot: {}}}
toed: {extends: villager, bones: {toe: {parent: foot_left}}}
caped: {extends: villager, drapes: {cape: {way: [0, 0, -1]}}}
stilts: {extends: villager, legs: {foot_left: {bends: [0, 1, 0]}}}
""",
    "clips": """
wag: {rig: villager, length: 1s, turn: {tail: [0, 9, 0]}}
handstand: {rig: villager, length: 1s, steps: {hand_left: {}}}
adrift: {length: 1s, turn: {head: [0, 9, 0]}}
""",
}


def test_two_bones_reach_a_goal_or_point_at_it():
    goals = np.random.default_rng(1).uniform(-0.8, 0.8, (200, 3))
    bends = np.array((0.0, 0.0, 1.0))
    _, knees, ends = reach(np.zeros(3), goals, bends, np.array((0.5, 0.4)))
    spans = np.linalg.norm(goals, axis=1, keepdims=True)
    assert ends == pytest.approx(goals / spans * spans.clip(0.1, 0.9), abs=1e-3)
    assert np.linalg.norm(knees, axis=1) == pytest.approx(0.5)
    assert np.linalg.norm(ends - knees, axis=1) == pytest.approx(0.4)
    off_the_line = knees - goals * (knees * goals).sum(axis=1, keepdims=True) / spans**2
    assert (off_the_line @ bends > -1e-9).all()


def test_a_track_meets_its_keys_and_holds_between_equal_ones():
    track = {0.2: (0, 0, 0), 0.4: (10, 0, 0), 0.6: (10, 0, 0)}
    phases = np.array((0, 0.2, 0.4, 0.5, 0.9, 1))
    assert sample(track, phases, loops=False)[:, 0] == pytest.approx((0, 0, 10, 10, 10, 10))
    looped = sample(track, phases, loops=True)[:, 0]
    assert looped[1:5] == pytest.approx((0, 10, 10, 5))
    assert looped[0] == pytest.approx(looped[-1])


def test_looping_clips_have_no_hitch_at_the_seam(content):
    loops = {name: clip for name, clip in content.all(Clip).items() if clip.loops and clip.rig}
    assert len(loops) > 8
    for name, clip in loops.items():
        poses = bake(read_tracks(clip, 200), Skeleton(content.get(Rig, clip.rig)))
        assert poses[-1] == pytest.approx(poses[0], abs=1e-5), name
        changes = abs(np.diff(poses, axis=0)).max(axis=(1, 2, 3))
        assert max(changes[0], changes[-1]) <= 1.5 * changes[1:-1].max() + 1e-6, name


def test_the_right_side_mirrors_the_left_half_a_cycle_later(content):
    body = Skeleton(content.get(Rig, "base:villager"))
    poses = bake(read_tracks(content.get(Clip, "base:run"), 20), body)[:-1]
    for limb in ("hand", "foot"):
        left, right = (
            poses[:, row] @ (*body.joints[row], 1) for row in map(body.rows.get, (f"{limb}_left", f"{limb}_right"))
        )
        assert np.ptp(left[:, 2]) > 0.4
        assert np.roll(left, 10, axis=0) * (-1, 1, 1) == pytest.approx(right, abs=1e-4)


def test_every_creatures_limbs_lie_where_its_rig_says(content):
    assets = Assets(content)
    bodies = [(thing, body) for thing in content.all(Thing).values() if (body := thing.block(BodyBlock))]
    models = {model for thing, body in bodies for model in (thing.model, *body.models)}
    assert len(models) > 10
    mounts = {thing.model for thing, _ in bodies if thing.block(MountBlock)}  # seen up close, and never in a crowd
    for model in models:
        body, vertices = Skeleton(content.get(Rig, content.get(Model, model).rig)), assets.mesh(model).vertices
        giant = vertices["position"][:, 1].max() > 2.8  # fills the screen, and comes alone
        most = 1600 if giant or model in mounts else 950
        assert assets.mesh(model, 2).triangles < assets.mesh(model).triangles <= most, model
        for limb in (*body.legs.values(), *body.arms.values()):
            for bone in limb.bones:
                points = vertices["position"][vertices["bone"] == bone]
                assert (points.min(axis=0) - 0.035 < body.joints[bone]).all(), (model, bone)
                assert (points.max(axis=0) + 0.035 > body.joints[bone]).all(), (model, bone)


def test_mistakes_in_rigs_and_clips_are_named(tmp_path):
    (tmp_path / "pack.yaml").write_text("{id: odd, name: Odd, version: 1.0.0, format: 1, requires: [base]}")
    for kind, text in MISTAKES.items():
        (tmp_path / kind).mkdir()
        (tmp_path / kind / "odd.yaml").write_text(text)
    errors = "\n".join(map(str, load_with_base([tmp_path]).errors))
    for words in ("listed before", "three more", '"toe" does', "across it", '"tail" is not', '"hand_left" is not'):
        assert words in errors
    assert 'needs a "rig"' in errors
    assert "higher than the knees" in errors


@pytest.mark.parametrize("build", ["villager_tall", "villager_stout", "villager_small"])
def test_every_build_meets_the_same_seat_and_the_same_bench(content, build):
    written_for, body = (Skeleton(content.get(Rig, f"base:{name}")) for name in ("villager", build))

    def lowest(clip, bone):
        poses = bake(fitted(read_tracks(content.get(Clip, clip), 20), written_for, body), body)
        return (poses[:, body.rows[bone], 1] @ (*body.joints[body.rows[bone]], 1)).min()

    assert lowest("base:sit_talk", "hips") == pytest.approx(0.55, abs=0.01)
    assert lowest("base:knead", "hand_left") == pytest.approx(0.9, abs=0.04)
