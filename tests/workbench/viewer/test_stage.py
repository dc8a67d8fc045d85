"""The stage and its playhead, against the game's own animator."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_village.sim.clips import Clip, ClipEvent
from ecs_village.sim.spots import spots_of
from ecs_village.sim.states import states_of
from ecs_village.sim.things import Thing
from ecs_village.view.animator import Actor, Animator
from ecs_village.view.frame import Camera
from ecs_village.workbench.viewer.playhead import Playhead
from ecs_village.workbench.viewer.show import Show, of_clip, of_thing, with_clip
from ecs_village.workbench.viewer.stage import Stage

CAMERA = Camera((2.0, 2.0, 4.0), (0.0, 1.0, 0.0))


def scene_of(stage, show, phase=0.0, **options):
    playhead = Playhead()
    playhead.arrive(phase)
    return stage.scene(show, CAMERA, playhead, 0.01, **options)


def models(scene):
    return {batch.model for batch in scene.moving}


@given(st.lists(st.floats(0, 1), max_size=5), st.sampled_from((0.013, 1 / 30, 0.25)), st.booleans())
def test_each_event_passes_once_a_lap(times, dt, loops):
    clip, playhead = Clip(length=1.0, loops=loops, events=[ClipEvent(at=at) for at in times]), Playhead()
    playhead.jump(0.123456)
    passed, laps = [], 0
    while laps < 3:
        before = playhead.phase
        playhead.advance(dt, clip)
        passed += playhead.passed(clip.events)
        laps += playhead.phase < before
    playhead.seek(0.123456)
    passed += playhead.passed(clip.events)
    for event in clip.events:
        overshot = 0.123456 < event.at <= (before + dt) % 1
        assert sum(each is event for each in passed) == 3 + overshot


def test_stepping_goes_by_ticks_round_the_ends_and_passes_events_only_forwards():
    playhead, events = Playhead(), [ClipEvent(at=0), ClipEvent(at=0.1), ClipEvent(at=0.99)]
    passed = []
    for _ in range(30):
        playhead.step(1)
        passed += playhead.passed(events)
    assert (playhead.phase, playhead.playing) == (0, False)
    assert sorted(each.at for each in passed) == [0, 0.1, 0.99]
    playhead.step(-1)
    assert (playhead.phase, playhead.passed(events)) == (pytest.approx(29 / 30), [])


def test_an_event_is_where_the_games_animator_puts_it(content, shared_assets):
    stage, show = Stage(shared_assets), of_clip(content, "base:chop")
    scene = scene_of(stage, show, 0.62)
    animator, actor = Animator(shared_assets), Actor(0, show.thing, 0, (0, 0, 0), 0.0, clip=show.clip, tool=show.tool)
    for phase in (0.6, 0.6201):
        posed = animator.pose([replace(actor, phase=phase)], 0.02, scene.terrain, CAMERA.eye)
    (mine,), (theirs,) = stage.moments, posed.moments
    assert (mine.event, mine.position) == (theirs.event, pytest.approx(theirs.position, abs=0.005))
    assert [(burst.effect, burst.at) for burst in stage.effects.bursts] == [("base:wood_chips", mine.position)]
    assert models(scene) == {"base:rider", "base:axe"}


def test_other_events_take_the_place_of_the_clips_own(content, shared_assets):
    stage, spark = (
        Stage(shared_assets),
        ClipEvent(at=0.62, bone="head").model_copy(update={"effect": "base:pick_sparks"}),
    )
    scene_of(stage, of_clip(content, "base:chop"), 0.62, events=[spark])
    assert [(burst.effect, burst.at) for burst in stage.effects.bursts] == [(spark.effect, stage.joints["head"])]


def test_a_gait_can_be_scrubbed_with_a_load_carried_as_in_the_game(content, shared_assets):
    stage, free = Stage(shared_assets), with_clip(content, of_thing(content, "base:rider"), "base:run")
    joints = {}
    for tool, phase in (("", 0.2), ("base:load_planks", 0.2), ("base:load_planks", 0.7)):
        scene_of(stage, replace(free, tool=tool), phase)
        joints[tool, phase] = {name: np.array(at) for name, at in stage.joints.items()}
    empty, laden, later = joints.values()
    assert laden["foot_left"] == pytest.approx(empty["foot_left"], abs=0.02)
    assert np.linalg.norm(laden["hand_right"] - empty["hand_right"]) > 0.1
    assert np.linalg.norm(laden["foot_left"] - later["foot_left"]) > 0.3
    assert stage.events == content.get(Clip, "base:run").events


def test_a_seated_clip_is_played_on_its_mount(content, shared_assets):
    stage = Stage(shared_assets)
    scene = scene_of(stage, of_clip(content, "base:ride"))
    assert content.get(Thing, "base:horse").model in models(scene)
    assert stage.joints["hips"][1] > 1.2


def test_every_clip_has_a_player_and_a_rig_plays_the_clips_of_others(content, shared_assets):
    stage = Stage(shared_assets)
    assert all(of_clip(content, name) for name in content.all(Clip))
    clips = {(bool(clip.tool), bool(clip.steps), clip.seated): name for name, clip in content.all(Clip).items()}
    for model in (content.get(Thing, f"base:{name}").model for name in ("rider", "horse", "wolf")):
        for clip in clips.values():
            scene = scene_of(stage, with_clip(content, Show(model), clip), 0.4)
            assert np.isfinite(scene.bones).all(), (model, clip)
            assert model in models(scene)


def test_every_kind_of_thing_can_be_shown_with_all_its_switches_on(content, shared_assets):
    stage = Stage(shared_assets)
    kinds = {
        (bool(spots_of(each)), bool(states_of(each)), each.solid is None, not each.footprint, not each.radius): name
        for name, each in content.all(Thing).items()
    }
    for name in kinds.values():
        show = replace(of_thing(content, name), footprint=True, spots=True, bones=True, rider=True)
        assert stage.props(show)[0].model in models(scene_of(stage, show)), name


def test_a_model_that_is_held_lies_above_the_ground_and_a_building_stays_sunk(content, shared_assets):
    stage = Stage(shared_assets)
    assert stage.bounds(Show("base:axe"))[0][1] == pytest.approx(0)
    assert stage.bounds(of_thing(content, "base:cabin"))[0][1] < 0
