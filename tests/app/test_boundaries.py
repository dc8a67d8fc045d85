"""Only the simulation changes the world or knows a rule, and only packs name content."""

import re
from functools import cache
from pathlib import Path

import pytest

import ecs_village
from ecs_village.app.screenshot import SCREENS
from ecs_village.bot.player import Bot
from ecs_village.sim.game import Game
from tests.sandbox import Sandbox

PACKAGE = Path(ecs_village.__file__).parent
WRITERS = ("core", "sim", "saves")
STAGERS = ("app/screenshot.py", "app/studio.py", "workbench/level/preview_still.py")
"""They arrange worlds of their own for pictures, in which nobody plays."""
RULES = re.compile(r"\.(tires_above|restless_below|costs|earns|armor|vital|refund|steadiness|burns_for)\b")
"""Fields from which the simulation works something out. Whoever wants the answer asks it."""


@cache
def sources():
    return {path.relative_to(PACKAGE).as_posix(): path.read_text() for path in PACKAGE.rglob("*.py")}


def where(pattern, wanted=lambda _: True):
    return [(name, hit[0]) for name, text in sources().items() if wanted(name) for hit in re.finditer(pattern, text)]


def test_nothing_outside_the_simulation_calls_what_changes_a_world():
    writing = r"world\.(add|remove|create|delete|restore|emit|wake|random)\b|\.apply\([\w.]*world\)"
    assert where(writing, lambda name: name.startswith("sim/"))
    assert where(writing, lambda name: not name.startswith(WRITERS + STAGERS)) == []


def test_the_interface_the_view_and_the_bot_work_out_no_rule_for_themselves():
    assert where(RULES, lambda name: name.startswith("sim/"))
    assert where(RULES, lambda name: name.startswith(("ui/", "view/", "bot/", "audio/", "input/"))) == []


@pytest.fixture
def village(content):
    game = Sandbox.flat(content, scenery=[("oak", 0, 3)], size_m=96)
    game.found()
    game.settle(2, home=game.put("cottage", (-12, 10)))
    return game


def test_no_screen_changes_the_world_between_ticks(sit, village, monkeypatch):
    seat, step, left = sit(village), Game.step, {}

    def checked_step(game, commands=()):
        assert village.digest == left.pop("digest", village.digest), screen
        events = step(game, commands)
        left["digest"] = village.digest
        return events

    monkeypatch.setattr(Game, "step", checked_step)
    for screen in ("hud", "build", "inspect", "village", "people", "stocks", "wishes", "map", "journal", "bag"):
        del seat.app.ui.screens[1:]
        SCREENS[screen](seat.app.ui, seat.app.session.play)
        left["digest"] = village.digest
        seat.frame()
        seat.frame()
        assert village.digest == left.pop("digest"), screen


def test_the_bot_changes_the_world_only_by_its_commands(village):
    bot = Bot(village.world, village.player)
    for _ in range(20):
        before = village.digest
        commands = bot.commands()
        assert village.digest == before
        village.step(*commands)
    assert bot.aim


def test_no_definition_but_a_text_is_looked_up_by_a_name_in_the_source():
    looking_up = r"""\.(find|get)\((?!Text\b)[A-Z]\w+, (f?"|_?[A-Z_]{3,}\b)|\.all\((?!Text\b)\w+\)(\[|\.get\()f?\""""
    assert re.search(looking_up, 'content.find(Clip, "walk")')
    assert re.search(looking_up, 'content.all(Need)["food"]')
    assert where(looking_up) == []


def test_no_id_of_several_words_is_in_the_source_unless_it_is_also_a_role(content):
    """An id of one word, such as `rain`, may be there by chance. Cues are named after what they answer."""
    bare = {kind: {each.partition(":")[2] for each in ids} for kind, ids in content.kinds.items()}
    roles = bare.pop("text") | bare.pop("cues") | {"put_away", "pick_up", "todays_ride"}  # a chore's work, and actions
    ids = {each for names in bare.values() for each in names if "_" in each} - roles
    assert len(ids) > 500
    assert [(name, found) for name, found in where(r'"\w+_\w+"') if found[1:-1] in ids] == []
