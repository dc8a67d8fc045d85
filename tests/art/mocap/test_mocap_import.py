import random
from functools import partial

import numpy as np
import pytest

from ecs_village.art.mocap.build import is_biped
from ecs_village.art.mocap.bvh import MocapError, parse
from ecs_village.art.mocap.importing import Instant, Wishes, import_clip
from ecs_village.art.mocap.naming import PARTS, match
from ecs_village.art.poses.joints import lengths
from ecs_village.core.errors import BadInput
from ecs_village.sim.animation import Rig
from tests.captures import CYCLE_S, LEG_M, NAMES, PACE, Played, bvh, standing

FEET = ("foot_left", "foot_right")
SCALE = 0.73 / LEG_M
ONE_STRIDE = partial(bvh, seconds=CYCLE_S)


@pytest.fixture(scope="module")
def bring(content, tmp_path_factory):
    path = tmp_path_factory.mktemp("mocap") / "take.bvh"

    def bring(text, rig="base:villager", **wishes):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return import_clip(path, content.get(Rig, rig), rig, Wishes(**wishes))

    return bring


@pytest.fixture(scope="module")
def usual(bring, content):
    return Played(content, bring(ONE_STRIDE()).clip, frames=50)


@pytest.mark.parametrize(
    "manner",
    [
        {"order": "XYZ", "unit": 1, "rest": 45},
        {"order": "XZY", "unit": 39.37, "up": "z"},
        {"order": "YXZ", "unit": 1000, "heading": 140},
        {"order": "YZX", "rate": 30, "rest": 0},
        {"order": "ZYX", "rate": 120, "posed_first": True},
        {"order": "ZXY", "rest": None, "up": "z", "heading": -90},
    ],
    ids=str,
)
def test_the_same_walk_gives_the_same_clip_however_it_is_written(bring, content, usual, manner):
    clip = bring(ONE_STRIDE(**manner)).clip
    played = Played(content, clip, frames=50)
    assert clip.length == pytest.approx(CYCLE_S)
    assert lengths(played.joints() - usual.joints()).max() < 0.03
    assert abs(played.poses[..., :3] - usual.poses[..., :3]).max() < 0.12


def test_the_layout_of_the_text_does_not_matter():
    text = bvh(seconds=0.1)
    plain = parse(text.encode())
    for data in (
        text.replace("\n", "\r\n").replace(" ", "\t").encode("utf-8-sig"),
        text.replace("\n", "\r").encode("utf-16"),
        text.replace("\n", " \n\n").replace(".", ",").encode() + b"\x1a",
        text.replace("\n{", " {").replace("OFFSET", "offset").rstrip().encode(),
    ):
        other = parse(data)
        assert (other.joints, other.frame_s) == (plain.joints, plain.frame_s)
        assert (other.values == plain.values).all()


@pytest.mark.parametrize("names", [each for each in NAMES if each != "unheard_of"])
def test_bones_are_matched_by_their_usual_names(names):
    capture = parse(bvh(seconds=0, names=names).encode())
    found = {part: capture.joints[joint].name for part, joint in match(capture, {}).items()}
    assert found == {part: NAMES[names][part] for part in PARTS}


def test_other_names_need_a_mapping_file(bring, content, usual, tmp_path):
    text, mapping = ONE_STRIDE(names="unheard_of"), tmp_path / "map.yaml"
    with pytest.raises(MocapError, match=r"thigh_left.*--map.*j0, j1"):
        bring(text)
    lines = [f"{part}: {NAMES['unheard_of'][part]}" for part in PARTS if not part.startswith(("toe", "hips", "chest"))]
    mapping.write_text("\n".join(lines))
    assert (Played(content, bring(text, mapping=mapping).clip, frames=50).poses == usual.poses).all()
    mapping.write_text("\n".join(["head: none", *lines[1:]]))
    assert "No joint was found for head" in bring(text, mapping=mapping).notes[0]
    for line, message in (("tigh_left: j9", 'map.yaml:2:1: .*"thigh_left"'), ("hips: j99", "map.yaml:2:7: .*no joint")):
        mapping.write_text(f"head: j4\n{line}")
        with pytest.raises(BadInput, match=message):
            bring(text, mapping=mapping)


def test_travel_goes_to_the_root_scaled_by_the_legs(usual):
    assert usual.at("hips")[-1] - usual.at("hips")[0] == pytest.approx((0, 0, PACE * CYCLE_S * SCALE), abs=0.01)
    assert usual.at("hand_right")[0, 2] > 0.2 > 0 > usual.at("hand_left")[0, 2]
    assert usual.at("foot_left")[0, 2] > 0.2


@pytest.mark.parametrize("rest", [0, 45, 90])
def test_limbs_point_as_the_performers_did(bring, content, rest):
    arms = {"arm_left": (2, 90), "forearm_left": (2, 180), "hand_left": (2, 180)}
    arms |= dict.fromkeys(("arm_right", "forearm_right", "hand_right"), (0, -90))
    pose = partial(standing, thigh_left=(0, -120), shin_left=(0, -90), foot_left=(0, -90), **arms)
    played = Played(content, bring(bvh(pose, 0.2, rest=rest)).clip, frames=1)
    for top, end, way in (
        ("arm_left", "forearm_left", (1, 0, 0)),
        ("forearm_left", "hand_left", (0, 1, 0)),
        ("arm_right", "hand_right", (0, 0, 1)),
        ("thigh_left", "shin_left", (0, 0.5, 0.866)),
        ("shin_left", "foot_left", (0, 0, 1)),
    ):
        along = (played.at(end) - played.at(top))[0]
        assert along / lengths(along) == pytest.approx(way, abs=0.06), top


@pytest.mark.parametrize("on_the_spot", [False, True])
def test_a_cycle_is_found_and_becomes_a_gait(bring, content, on_the_spot):
    made = bring(bvh(seconds=3, heading=70, on_the_spot=on_the_spot), start=Instant(0.3), cycle=True)
    clip, played = made.clip, Played(content, made.clip)
    assert (clip.length, clip.speed) == pytest.approx((CYCLE_S, PACE * SCALE), abs=0.02)
    assert [(event.bone, round(event.at, 1), event.step) for event in clip.events] == [
        ("foot_left", 0, True),
        ("foot_right", 0.5, True),
    ]
    assert not made.notes
    for foot in FEET:
        assert len(played.slips(foot)) > 0.5 * len(played.poses)
        assert played.slips(foot).mean() < 0.04


def test_ends_that_differ_are_blended(bring, content):
    made = bring(bvh(), end=Instant(100, in_frames=True), loop=True)
    played = Played(content, made.clip)
    assert "far apart" in made.notes[0]
    assert lengths(np.diff(played.joints(), axis=0)).max() / played.frame_s < 4
    assert max(played.slips(foot).mean() for foot in FEET) < 0.06


@pytest.mark.parametrize("loop", [False, True])
def test_a_long_spin_never_unwinds(bring, content, loop):
    played = Played(content, bring(bvh(partial(standing, spin=2), 2, rate=30), loop=loop).clip)
    left = played.poses[:, 0, :, 0]
    steps = np.diff(np.unwrap(np.arctan2(-left[:, 2], left[:, 0])))
    assert steps.min() > 0
    assert steps.sum() == pytest.approx(8 * np.pi, abs=0.1)


def test_more_tolerance_is_fewer_keys(bring):
    fine, coarse = (bring(ONE_STRIDE(), tolerance=each).clip for each in (0.3, 5))
    assert 3 <= len(coarse.turn["arm_left"]) < len(fine.turn["arm_left"]) < 40
    assert "hips" not in coarse.turn


def test_any_biped_can_be_driven(bring, content):
    for rig in ("base:shieldcap", "base:guardian"):
        played = Played(content, bring(ONE_STRIDE(), rig, loop=True).clip)
        assert played.slips("foot_left").mean() < 0.05 * played.body.joints[0, 1]
    assert not is_biped(content.get(Rig, "base:wolf"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("HIERARCHY", "glTF", "not a BVH file"),
        ("OFFSET 0.000000 10.000000", "OFFSET 0.000000 ten", 'found "ten"'),
        ("Yposition", "Wposition", 'found "Wposition"'),
        ("CHANNELS 6", "CHANNELS 60", "from 0 to 6"),
        ("MOTION", "}", 'expected MOTION, but found "}"'),
        ("Frames: 7", "Frames: -7", "Frames: 100"),
        ("Frames: 7", "Frames: 0", "no frames"),
        ("Frames: 7", "Frames: 999999999", "past the limit"),
        ("Time: 0.01666667", "Time: 0", "in seconds"),
        ("300.00000 89.50000", "300.00000 nan", 'found "nan"'),
        ("300.00000 89.50000", "300.00000", "only 65 of its 66"),
        ("300.00000 89.50000", "300 1 2", "more numbers"),
    ],
)
def test_a_mistake_is_reported_at_its_line(old, new, message):
    text = bvh(seconds=0.1)
    with pytest.raises(MocapError, match=message) as caught:
        parse(text.replace(old, new, 1).encode())
    assert caught.value.line == text[: text.index(old)].count("\n") + 1


def test_a_file_cut_anywhere_is_reported_at_its_last_line():
    text = bvh(seconds=0.04)
    for size in range(10, len(text) - 12, 37):
        with pytest.raises(MocapError) as caught:
            parse(text[:size].encode())
        assert caught.value.line == text[:size].rstrip().count("\n") + 1


def test_sizes_are_limited(bring):
    with pytest.raises(MocapError, match="more joints than the limit"):
        parse(b"HIERARCHY ROOT a { OFFSET 0 0 0 " + b"JOINT b { OFFSET 0 0 0 " * 5000)
    with pytest.raises(MocapError, match="--from and --to"):
        bring(bvh(seconds=70, rate=2))


@pytest.mark.filterwarnings("error")
def test_damage_gives_a_clip_or_a_message(bring):
    chance, outcomes = random.Random(1), set()
    words = bvh(seconds=0.1, rate=30).replace("\n", " \n ").split(" ")
    for _ in range(80):
        damaged = words.copy()
        for _ in range(chance.choice((1, 1, 4))):
            swap = chance.choice(("0", "9999999", "-1e-30", "180", "}", "\0", "", chance.choice(words)))
            damaged[chance.choice([index for index, word in enumerate(words) if word.strip()])] = swap
        try:
            outcomes.add(type(bring(" ".join(damaged), loop=chance.random() < 0.5, tolerance=10).clip.length))
        except MocapError:
            outcomes.add(MocapError)
    assert outcomes == {float, MocapError}
