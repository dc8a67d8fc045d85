import pytest
import yaml

from ecs_village.app.home import read_settings
from ecs_village.app.screenshot import SCREENS
from ecs_village.sim.weather import LightningStruck
from ecs_village.ui.actions import Action, Context
from ecs_village.ui.canvas import Box
from ecs_village.ui.controls_screen import LISTEN_S, Capture, bindings_dialog
from ecs_village.ui.input_names import Device
from ecs_village.ui.presets_screen import presets_dialog
from ecs_village.ui.settings import Settings
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.sandbox import Sandbox


def at_row(seat, device, context, label):
    dialog, tab = bindings_dialog(seat.app.ui, device), list(Context).index(context)
    dialog.select(tab, [entry.label for entry in dialog._tabs[tab].entries].index(label))
    seat.app.ui.open(dialog)
    seat.frame()


def written(home):
    return yaml.safe_load((home / "settings.yaml").read_text())


def write(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.yaml").write_text(text)


def test_a_new_key_works_and_only_the_difference_is_written(sit, game, home):
    seat = sit(game)
    at_row(seat, Device.KEY, Context.RIDING, "Build")
    seat.keys("enter", "k", "escape", "b")
    assert "Tabs" not in seat.texts
    assert "K" in seat.texts
    assert "keys:\n  riding:\n    build: [k]\n" in (home / "settings.yaml").read_text()
    seat = sit(game)
    seat.keys("k")
    assert "Tabs" in seat.texts
    at_row(seat, Device.KEY, Context.RIDING, "Build")
    seat.keys("x")
    seat.click("Reset")
    assert written(home)["keys"] == {}


def test_a_pad_swaps_two_buttons_and_binds_a_long_press(sit, home):
    pad = FakePad()
    seat = sit(pads=FakePorts(pad))
    hands = Hands(seat, Device.PAD, pad)
    at_row(seat, Device.PAD, Context.RIDING, "Jump")
    for part in ("a", "y"):
        hands.press(part)
    assert "Y is already used for “Build”." in seat.said
    hands.press("a")
    assert written(home)["pad"] == {"riding": {"jump": ["y"], "build": ["x"]}}
    for part in ("a", "long b"):
        hands.press(part)
    assert written(home)["pad"]["riding"]["jump"] == ["long b"]
    assert "Hold B" in seat.texts


def test_the_mouse_rebinds_itself(sit, home):
    seat = sit()
    hands = Hands(seat, Device.MOUSE, None)
    at_row(seat, Device.MOUSE, Context.RIDING, "Run")
    hands.click("Harvest or help")
    hands.press("left")
    assert written(home)["mouse"] == {"riding": {"interact": ["left"]}}


def test_the_prompt_gives_up_by_itself_and_a_menu_keeps_its_keys(sit):
    seat = sit()
    at_row(seat, Device.KEY, Context.MENU, "Choose")
    seat.keys("enter")
    assert isinstance(seat.top, Capture)
    seat.wait(LISTEN_S)
    seat.keys("x")
    seat.click("Clear")
    assert "“Choose” must keep a button" in seat.said
    assert seat.app.settings == Settings()


def test_a_preset_that_is_not_confirmed_is_undone(sit, home):
    seat = sit()
    seat.app.ui.open(presets_dialog(seat.app.ui))
    seat.keys("down", "enter")
    assert seat.app.settings.cruise_control
    for _ in range(50):
        seat.app.frame(0.33, seat.size)
    assert seat.app.settings == Settings()
    seat.keys("enter", "e")
    assert (written(home)["preset"], written(home)["follow_trail"]) == ("left_hand", True)


def test_a_file_cannot_lock_the_menus_and_its_conflicts_are_shown(sit, home):
    write(home, "keys: {menu: {confirm: [], extra: [enter, escape, backspace]}, riding: {jump: e}}")
    seat = sit()
    seat.keys("enter")
    assert "Valley number" in seat.texts
    seat.keys("escape")
    assert "Valley number" not in seat.texts
    at_row(seat, Device.KEY, Context.RIDING, "Harvest or help")
    assert "E is also set for “Jump”. It does only “Jump”." in seat.said


def test_a_file_is_read_as_it_was_meant(content, home):
    write(
        home,
        "Preset: Left_Hand\nKeys:\n  Riding:\n    JUMP: Page Up\n    build: [ESC, Long  1, '/']\n"
        "pad: {menu: {extra: D-pad up}}",
    )
    settings, trouble = read_settings(home / "settings.yaml", content)
    assert trouble is None
    assert settings.keys == {Context.RIDING: {Action.JUMP: ("pageup",), Action.BUILD: ("escape", "long 1", "slash")}}
    assert settings.pad == {Context.MENU: {Action.EXTRA: ("dpad_up",)}}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("keys:\n  riding:\n    jump: [v, spcae]", ':3:15 (jump: there is no key "spcae"; did you mean "space"?'),
        ("keys:\n  riding:\n    jmup: v", ":3:5 ("),
        ("pad:\n  menu:\n    jump: a", '"jump" does nothing under menu; it goes under riding'),
        ("volume: 5\npreset: lefthand", ':2:9 (there is no preset "lefthand"; did you mean "left_hand"?'),
    ],
)
def test_a_mistake_in_the_file_is_located(content, home, text, said):
    write(home, text)
    assert said in read_settings(home / "settings.yaml", content)[1]


def test_at_the_largest_scale_the_hud_grows_and_every_screen_fits(sit, content):
    game = Sandbox.flat(content, size_m=96)
    game.give(game.found(), wood=300, stone=300)
    game.settle(1)
    seat = sit(game)
    seat.app.change_settings(Settings(interface_scale=150, preset="left_half_pad"))
    seat.frame()
    assert seat.app.ui.scale > 1.2
    for name in sorted(SCREENS, key=lambda name: name == "placing"):
        seat.app.enter(game.game)
        seat.app.controls.device = Device.PAD
        SCREENS[name](seat.app.ui, seat.app.session.play)
        for _ in range(2):
            seat.app.frame(0.2, seat.size)
        window = Box(0, 0, *(side / seat.app.ui.scale for side in seat.size))
        for label in seat.app.ui.labels:
            assert window.holds((label.box.x, label.box.y)), (name, label)
            assert window.holds((label.box.right, label.box.bottom)), (name, label)


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stills_the_view_the_sky_and_the_menus(sit, game, reduced):
    seat = sit(game)
    seat.app.change_settings(Settings(reduced_motion=reduced))
    seat.frame()
    lens = seat.picture.scene.camera.fov_deg
    seat.app.controls.press("key:shift")
    seat.hold("w", 1.5)
    seat.app.session.view.after_tick([LightningStruck(game.area, 0.0, 300.0)])
    seat.frame()
    still = [seat.picture.scene.camera.fov_deg == lens, seat.picture.scene.lightning is None]
    seat.keys("escape")
    first = seat.label("Paused").box
    seat.wait(0.3)
    assert [*still, seat.label("Paused").box == first] == [reduced] * 3


def test_the_automatic_camera_comes_back_behind_a_rider_who_stands(sit, game):
    seat = sit(game)
    camera, yaws = seat.app.session.play.camera, []
    for automatic in (False, True):
        seat.app.change_settings(Settings(automatic_camera=automatic))
        camera.swing(0.5, 0)
        for _ in range(12):
            seat.app.frame(0.3, seat.size)
        yaws.append(camera.yaw)
    assert yaws == pytest.approx([-0.5, 0], abs=0.02)
