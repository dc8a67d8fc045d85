"""A real capture: a dancer who kicks, lunges, walks a few steps and stops."""

from pathlib import Path

import numpy as np
import pytest

from ecs_village.art.mocap.importing import Wishes, import_clip
from ecs_village.art.poses.joints import lengths
from ecs_village.sim.animation import Rig
from tests.captures import Played

TAKE = Path(__file__).parents[4] / "shared" / "data" / "mocap" / "131_01.bvh"
pytestmark = [pytest.mark.outside, pytest.mark.skipif(not TAKE.is_file(), reason="there is no shared folder")]
TALL, SHORT = "base:villager_tall", "base:villager_small"


def bring(content, rig, **wishes):
    return import_clip(TAKE, content.get(Rig, rig), rig, Wishes(**wishes))


def assert_planted(played, metres_a_second):
    for foot in played.body.legs:
        slips = played.slips(foot)
        assert len(slips) > 0.4 * len(played.poses)
        assert slips.mean() < metres_a_second
        assert slips.max() * played.frame_s < 0.012
        assert played.sole(foot)[..., 1].min() > -0.003


def test_the_whole_take_drives_a_tall_and_a_short_villager(content):
    tall, short = bring(content, TALL), bring(content, SHORT)
    assert (tall.clip.length, len(tall.matched), tall.notes) == (8.275, 15, [])
    assert (tall.matched["thigh_left"], tall.matched["arm_left"]) == ("LeftHip", "LeftShoulder")
    travels = []
    for made in (tall, short):
        assert_planted(played := Played(content, made.clip), 0.035)
        travels.append(played.at("hips")[-1] - played.at("hips")[0])
    assert travels[0] == pytest.approx((0, 0, 2.8), abs=0.15)
    assert travels[1][2] / travels[0][2] == pytest.approx(0.54 / 0.84, abs=0.01)


@pytest.mark.parametrize("wish", ["cycle", "loop"])
def test_a_loop_neither_slides_nor_jumps_on_either_build(content, wish):
    clip = bring(content, "base:villager", **{wish: True}).clip
    if wish == "cycle":
        assert 1.0 < clip.length < 1.3
        assert 0.9 < clip.speed < 1.4
        assert [event.bone for event in clip.events] == ["foot_left", "foot_right"]
    for rig in (TALL, SHORT):
        assert_planted(played := Played(content, clip, rig), 0.06)
        steps = lengths(np.diff(played.joints(), axis=0)).max(axis=1)
        # A gait begins at a footfall, so the range's own ends meet a little earlier, within this stretch.
        around = np.roll(steps, len(steps) // 10)[: len(steps) // 8]
        assert around.max() / played.frame_s < 3
        assert steps[[-1, 0]].max() / played.frame_s < 1.6
        assert played.jolts()[[-1, 0, 1]].max() < played.jolts()[2:-1].max()
