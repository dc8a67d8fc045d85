import ast
import random
from pathlib import Path

import pytest

import ecs_village
from ecs_village.app.screenshot import SCREENS, SHOTS
from ecs_village.input.controls import Pointed, Typed
from ecs_village.sim.audit import problems
from ecs_village.ui.presets import SECTIONS, preset_table
from ecs_village.ui.text import Text, Words
from tests.sandbox import Sandbox


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, scenery=[("oak", 0, 3), ("rock", 4, 0)], size_m=96)
    game.give(game.found(), wood=300, stone=300)
    game.settle(1, at=(0, -6))
    return game


def test_every_text_that_the_source_asks_for_exists(content):
    keys = set()
    for path in Path(ecs_village.__file__).parent.rglob("*.py"):
        for call in (
            node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Call) and node.args
        ):
            called = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
            prefix = {"words": "", "_words": "", "Reason": "why_"}.get(called)
            first = call.args[0]
            for choice in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                if prefix is not None and isinstance(choice, ast.Constant):
                    keys.add(prefix + choice.value)
    assert len(keys) > 100
    assert [key for key in keys if not content.find(Text, key)] == []


def test_gaps_take_names_and_a_packs_braces_are_only_text(with_pack):
    words = Words(with_pack(text='odd: "{Thing}, {thing}, {0}, {thing.__class__} {"').content)
    assert words("odd", thing="base:oak_tall") == "Tall oak, tall oak, {0}, {thing.__class__} {"


def test_pausing_stops_the_game(sit, game):
    seat = sit(game)
    seat.keys("escape")
    tick = game.world.tick
    seat.hold("w", 1)
    assert game.world.tick == tick
    seat.keys("enter")
    assert game.world.tick > tick


def test_a_long_menu_has_two_columns_that_left_and_right_cross(sit, game):
    seat = sit(game)
    seat.keys("escape", "down", "right")
    beside, save = seat.label(seat.top.choices[seat.top.row].label).box, seat.label("Save").box
    assert beside.x > save.right
    assert beside.middle_y == pytest.approx(save.middle_y)


def test_left_and_right_turn_a_long_lists_pages(sit, game):
    seat = sit(game)
    SHOTS["buttons"](seat.app.ui, seat.app.session.play)
    seat.keys("up", "right", "right", "left")
    assert (seat.top.tab, seat.top.page) == (0, 1)


def test_the_mouse_alone_works_the_menus(sit, game):
    seat = sit(game, size=(1920, 1080))
    for text in ("Pause", "Settings", "Sound", "Back", "Resume", "Build", "Work", "Lumber mill"):
        seat.click(text)
    assert seat.picture.scene.ghost.model == "base:lumber_mill"


def test_drawing_and_browsing_never_change_the_world(sit, game):
    seat = sit(game)
    SCREENS["quest"](seat.app.ui, seat.app.session.play)  # this first makes a quest to show
    SCREENS["trade"](seat.app.ui, seat.app.session.play)  # and this some gear and a trader
    before = game.digest
    for screen in SCREENS.keys() - {"placing"}:
        SCREENS[screen](seat.app.ui, seat.app.session.play)
        seat.app.frame(0.0, (800, 600))
    assert game.digest == before


def test_resizing_again_and_again_never_runs_out_of_room_for_letters(sit, game):
    seat = sit(game)
    first = seat.picture.overlay.atlas
    for height in range(500, 2200, 40):
        seat.size = (height * 2, height)
        seat.frame()
    assert seat.picture.overlay.atlas is not first
    assert "Build" in seat.texts


def test_random_presses_and_clicks_break_nothing(sit, game):
    seat, luck = sit(game), random.Random(2)
    seat.app.leave = seat.app.quit = lambda: None
    tables = {device: preset_table(game.world.content, None, device).values() for device in SECTIONS}
    sources = sorted(
        {
            f"{device}:{part}"
            for device in tables
            for actions in tables[device]
            for parts in actions.values()
            for part in parts
        }
    )
    sources = [source for source in sources if source not in ("key:f5", "pad:view")]
    controls, seen = seat.app.controls, set()
    for _ in range(2500):
        for _ in range(luck.randint(1, 3)):
            roll = luck.random()
            if roll < 0.1:
                controls.post(Pointed((luck.uniform(0, 1280), luck.uniform(0, 720)), luck.random() < 0.5))
            elif roll < 0.12:
                controls.post(Typed(luck.choice("a9 /é")))
            else:
                luck.choice([controls.tap, controls.press, controls.release])(luck.choice(sources))
        seat.app.frame(luck.choice([0.005, 0.03, 0.1]), seat.size)
        seen.add(type(seat.top).__name__)
    assert problems(seat.app.session.world) == []
    assert {"RidingScreen", "Dialog", "PlacingScreen", "_Menu"} <= seen
