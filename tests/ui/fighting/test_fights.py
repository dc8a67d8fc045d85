import math

import pytest

from ecs_village.core.ticks import TICK_S
from ecs_village.sim.bodies import place_of, stand_at
from ecs_village.sim.enemies.defeat import WokeUp
from ecs_village.sim.fighting.blows import Blocked, Shot
from ecs_village.sim.fighting.danger import difficulty_id
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.fighting.fighter import rules_of, stance_of, winding_up
from ecs_village.sim.fighting.stances import WoundUp, begin_move, stagger
from ecs_village.sim.health import Fallen, damage, health_of, most_health
from ecs_village.sim.riding.rider import Controls
from ecs_village.sim.things import Position, definition
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.input_names import Device
from ecs_village.ui.settings_screen import settings_dialog
from ecs_village.view.lens import pixel_of
from ecs_village.view.missiles import height_of
from tests.fake_bike import on_a_bike
from tests.fake_pad import FakePad, FakePorts
from tests.input.test_presets import IN_REACH, ONE_HANDED, hands_on
from tests.sandbox import NORTH, Sandbox

UNSEEN = 0, 0
"""A window with no size has no interface drawn, which is quicker."""


def meet(seat, name="wolf", at=(0, 2)):
    """A foe that stands dazed until it is given a move."""
    game, size, seat.size = seat.game, seat.size, UNSEEN
    foe = game.spawn(name, at)
    stand_at(game.world, foe, at, NORTH)
    daze(game, foe)
    seat.wait(0.4)
    seat.size = size
    seat.frame()
    return foe


def daze(game, foe):
    stagger(game.world, foe, 600, game.player)


def wind_up(game, foe, kind="attack"):
    begin_move(game.world, foe, rules_of(game.world, foe).first(kind), game.player)
    return winding_up(game.world, foe)


def heard(seat, sound):
    return any(shot.sound == f"base:{sound}" for shot in seat.heard)


def stance(game):
    return stance_of(game.world, game.player)


@pytest.mark.parametrize(("preset", "device"), ONE_HANDED.items())
def test_one_hand_beats_a_wolf_from_a_moving_bike(sit, game, preset, device):
    pad = FakePad()
    seat, _ = on_a_bike(
        lambda *args, **more: sit(*args, pads=FakePorts(pad), **more), game, power_w=160, cadence_rpm=85
    )
    hands, world = hands_on(seat, preset, device, pad), game.world
    wolf, seat.size = game.spawn("wolf", (0, 10)), UNSEEN
    damage(world, wolf, most_health(world, wolf) * 0.6, 0)
    seat.wait(0.5)
    hands.do(Action.BREAK)
    for _ in range(1800):
        if health_of(world, wolf) == 0 or world.has(game.player, Fallen):
            break
        blow, reeling = winding_up(world, wolf), stance_of(world, wolf) in ("staggered", "exhausted")
        if blow and blow.kind == "attack" and stance(game) is None:
            hands.do(Action.BLOCK)
        elif blow and blow.kind == "break" and stance(game) in (None, "block"):
            hands.do(Action.BREAK)
        elif stance(game) in (None, "block") and reeling:
            hands.do(Action.ATTACK)
        else:
            seat.frame()
    assert (health_of(world, wolf), world.has(game.player, Fallen)) == (0, False)
    assert all(heard(seat, sound) for sound in ("warn_attack", "blow_blocked", "blow_lands"))
    assert hands.used <= IN_REACH.get(preset, {"left", "right", "middle"})


def test_buttons_are_borrowed_only_near_a_foe_and_no_press_leaks_across(sit, game):
    seat = sit(game, size=UNSEEN)
    seat.app.controls.press("key:q")
    wolf = meet(seat)
    gear = game.rider.gear
    assert (seat.top.context, stance(game)) == (Context.FIGHTING, None)
    seat.keys("space")
    assert (stance(game), game.rider.rising) == ("attack", None)
    damage(game.world, wolf, 999, game.player)
    seat.wait(0.8)
    seat.keys("r", "space")
    assert (game.rider.gear, game.rider.rising) == (gear, None)
    seat.wait(2.5)
    seat.keys("r")
    assert (seat.top.context, game.rider.gear) == (Context.RIDING, gear + 1)


def test_steering_and_cruising_carry_on_into_a_fight_and_through_a_step_back(sit, game):
    seat = sit(game)
    hands = hands_on(seat, "mouse_only", Device.MOUSE)
    hands.do(Action.FORWARD)
    hands.steer(0.5)
    meet(seat, at=(0, 6))
    controls = game.world.get(game.player, Controls)
    assert (seat.top.context, controls.steer > 0.3, controls.effort) == (Context.FIGHTING, True, 0.75)
    hands.do(Action.ATTACK)
    seat.wait(1.5)
    hands.do(Action.BRAKE)
    seat.wait(0.4)
    assert (game.world.get(game.player, Lock).engaged, controls.effort) == (True, 0.75)
    hands.do(Action.BRAKE)
    hands.steer(0)
    seat.wait(3)
    assert not game.world.has(game.player, Lock)


@pytest.mark.parametrize(
    ("toggles", "held_s", "up"),
    [(False, 0.04, [True, False]), (True, 0.04, [True, True]), (False, 0.6, [False] * 2), (True, 0.6, [False] * 2)],
)
def test_a_tap_of_block_lasts_a_moment_or_until_the_next_with_toggles(sit, game, toggles, held_s, up):
    seat = sit(game, size=UNSEEN)
    seat.app.change_settings(seat.app.settings.model_copy(update={"toggles": toggles}))
    meet(seat)
    seat.hold("q", held_s)
    assert stance(game) == "block"
    seen = []
    for _ in up:
        seat.wait(0.7)
        seen.append(stance(game) == "block")
    assert seen == up
    seat.keys("q")
    assert (stance(game) == "block") != up[-1]


def test_holding_the_brake_runs_away(sit, game):
    seat = sit(game, size=UNSEEN)
    meet(seat)
    seat.keys("space")
    seat.hold("s", 3.5)
    assert (game.at.z < -12, game.rider.speed > 4) == (True, True)
    seat.frame()
    seat.hold("s", 0.5)
    assert game.rider.speed <= 0


def test_an_early_tap_of_block_waits_for_a_slow_blow(sit, game):
    seat = sit(game, size=UNSEEN)
    guardian = meet(seat, "guardian", (0, 3))
    blow = wind_up(game, guardian)
    blow.lands_at, blow.ends_at = game.world.tick + 45, game.world.tick + 60
    seat.keys("q")
    seat.wait(1.9)
    assert (stance_of(game.world, guardian), health_of(game.world, game.player), stance(game)) == ("staggered", 1, None)


def test_the_quick_menu_stops_a_fight_and_holds_what_was_borrowed(sit, game):
    seat = sit(game)
    meet(seat)
    seat.keys("c")
    assert seat.app.ui.paused
    assert {Action.JUMP, Action.GEAR_UP} <= set(seat.top.actions)


def test_a_wind_up_is_told_by_word_and_sound_and_a_sweep_on_the_ground(sit, game):
    seat = sit(game)
    guardian = meet(seat, "guardian", (0, 4))
    assert definition(game.world, guardian).name in seat.texts
    for kind, words in (("attack", "Block!"), ("break", "Break, or step back!")):
        wind_up(game, guardian, kind)
        seat.app.ui.notice([WoundUp(guardian, kind)])
        seat.wait(0.2)
        assert words in seat.texts
        assert heard(seat, f"warn_{kind}")
    wind_up(game, guardian)
    seat.wait(0.1)
    sweep = max(seat.picture.scene.marks, key=lambda mark: mark.shape.radius)
    assert sweep.shape.radius > 3
    assert sweep.arc_deg == 160


def test_a_missile_is_seen_on_its_way(sit, game):
    seat = sit(game, size=UNSEEN)
    wind_up(game, meet(seat, "spitter", (0, 9)))
    places = []
    for _ in range(75):
        seat.frame()
        models = {shot.model for _, shot in game.world.each(Shot)}
        places += [each.instances["position"][0] for each in seat.picture.scene.moving if each.model in models]
    assert len(places) > 5
    assert [place[2] for place in places] == sorted((place[2] for place in places), reverse=True)
    assert all(2.2 < place[1] < 5 for place in places)


@pytest.mark.parametrize("name", ["wolf", "guardian"])
def test_the_camera_shows_both_fighters_apart(sit, game, name):
    seat = sit(game, size=UNSEEN)
    foe = meet(seat, name, (0, 5))
    seat.keys("space")
    seat.hold("d", 2.5)
    camera, tall = seat.picture.scene.camera, height_of(seat.app.ui.assets, game.world, foe)
    (x, z), (foe_x, foe_z) = place_of(game.world, game.player), place_of(game.world, foe)
    feet, top = (pixel_of(camera, (1280, 720), place) for place in ((x, 2, z), (foe_x, 2 + tall, foe_z)))
    assert abs(feet[0] - top[0]) > 90
    assert all(200 < across < 1080 and 60 < down < 640 for across, down in (feet, top))


@pytest.mark.parametrize("calm", [False, True])
def test_a_blow_pauses_the_game_which_then_catches_up_and_shakes_unless_told_not_to(sit, game, calm):
    seat = sit(game, size=UNSEEN)
    seat.app.change_settings(seat.app.settings.model_copy(update={"reduced_motion": calm}))
    meet(seat)
    seat.keys("space")
    first, behind, shaken = game.world.tick, [], False
    for frame in range(1, 46):
        seat.frame()
        behind.append(frame - (game.world.tick - first))
        shaken |= seat.picture.scene.camera != seat.app.session.play.camera.view
    assert (max(behind) * TICK_S > 0.05, behind[-1], shaken) == (True, 0, not calm)


def test_slashes_alternate_and_the_rider_side_steps(sit, game):
    seat = sit(game, size=UNSEEN)
    meet(seat, "guardian", (0, 3))
    riders, clips = seat.app.session.view._riders, []
    for key in ("space", "space", "a", "d"):
        seat.hold(key, 0.3)
        clips.append(riders.actors(game.area, 1.0, 0.0)[game.player].clip)
        seat.wait(0.7)
    assert clips == ["base:slash", "base:backhand", "base:fight_step_left", "base:fight_step_right"]


def test_the_buttons_are_explained_until_a_fight_is_won(sit, game):
    seat = sit(game)
    wolf = meet(seat)
    assert "round ring" in seat.said
    damage(game.world, wolf, health_of(game.world, wolf) * most_health(game.world, wolf) - 1, game.player)
    seat.keys("space")
    seat.wait(1)
    meet(seat)
    assert "Block" in seat.texts
    assert "round ring" not in seat.said


def test_a_beaten_player_wakes_at_home(sit, game):
    seat = sit(game)
    damage(game.world, game.player, 999, meet(seat, at=(0, 3)))
    seat.wait(2.5)
    assert "Everything goes dark…" in seat.texts
    seat.wait(2)
    assert "You wake at home" in seat.texts


def test_the_village_green_is_not_in_the_cameras_way_on_waking(sit, game):
    game.found((-30, -30))
    seat = sit(game)
    camera = seat.app.session.play.camera
    usual = math.dist(camera.view.eye, camera.view.target)
    damage(game.world, game.player, 999, 0)
    game.until(WokeUp, 5)
    seat.wait(1)
    assert math.dist(camera.view.eye, camera.view.target) > 0.9 * usual


def test_the_difficulty_in_the_settings_reaches_the_game_and_the_next_one(sit, game, content):
    seat = sit(game)
    meet(seat)
    seat.app.ui.open(settings_dialog(seat.app.ui, seat.app.session.play))
    seat.frame()
    seat.click("Difficulty")
    seat.click("Peaceful")
    assert "Nobody fights" in seat.said
    seat.keys("escape")
    seat.wait(0.3)
    assert (difficulty_id(game.world), seat.top.context) == ("base:peaceful", Context.RIDING)
    later = sit(Sandbox.flat(content))
    later.frame()
    assert difficulty_id(later.game.world) == "base:peaceful"


@pytest.mark.parametrize("side", [-1, 1])
def test_the_camera_takes_the_side_that_the_construct_is_not_on(sit, game, side):
    seat = sit(game)
    construct = game.spawn("construct", (2 * side, 0))
    meet(seat, "guardian", (0, 4))
    seat.keys("q")
    seat.wait(1.2)
    assert seat.picture.scene.camera.eye[0] * side < -1 < 1 < game.world.get(construct, Position).x * side


def test_a_giant_behind_a_standing_rider_does_not_hide_them(sit, game):
    seat = sit(game)
    meet(seat, "guardian", (0, -4))
    seat.wait(1.5)
    assert seat.picture.scene.camera.eye[2] > 0


@pytest.mark.parametrize("side", [-1, 1])
def test_the_words_from_the_last_blow_never_cover_the_answer_to_the_next(sit, game, side):
    seat = sit(game, size=UNSEEN)
    foe = meet(seat, "spitter", (0.3 * side, 2))
    seat.keys("q")
    seat.wait(1.5)
    seat.size = 1280, 720
    seat.top.notice([Blocked(game.player, foe)])
    wind_up(game, foe, "break")
    for _ in range(16):
        seat.frame()
        answer, word = seat.label("Break, or step back!").box, seat.label("Blocked").box
        assert word.right < answer.x or word.x > answer.right or word.bottom < answer.y or word.y > answer.bottom
