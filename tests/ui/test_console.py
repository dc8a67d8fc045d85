import pytest

from ecs_village.input.controls import Typed
from ecs_village.saves.replay import read_replay
from ecs_village.saves.snapshot import take
from ecs_village.sim.daylight import clock, days
from ecs_village.sim.things import Identity, Thing
from ecs_village.ui.actions import Action
from ecs_village.ui.console.language import Language
from ecs_village.ui.console.screen import ConsoleScreen
from ecs_village.ui.input_names import Device
from tests.fake_pad import FakePad, FakePorts
from tests.hands import Hands
from tests.sandbox import Sandbox


def opened(seat):
    seat.app.controls.tap("key:grave")
    type_in(seat, "`")
    return seat


@pytest.fixture
def seat(sit, game):
    return opened(sit(game))


def type_in(seat, text):
    for letter in text:
        seat.app.controls.post(Typed(letter))
    seat.frame()


def enter(seat, line):
    type_in(seat, line)
    seat.keys("enter")


def offered(seat):
    return [choice.word for choice in seat.top.choices]


def test_the_backquote_opens_and_closes_it_and_is_never_typed(seat):
    assert (type(seat.top), seat.top.line) == (ConsoleScreen, "")
    assert not isinstance(opened(seat).top, ConsoleScreen)


def test_every_command_does_its_work_says_so_and_is_replayed(seat, game, content):
    for line, answer in (
        ("spawn Cabin", "Spawned: Cabin × 1"),
        ("give 40 base:wood", "Given: Wood × 40"),
        ("teleport -20, 30.2", "You are now at -20 30."),
        ("time 6:05", "It is now 06:05."),
        ("weather rain", "The weather is now: Rain"),
        ("help give", "give THING [COUNT]"),
    ):
        enter(seat, line)
        assert answer in seat.texts
    assert (game.stock["wood"], clock(days(game.world))[1:]) == (40, (6, 5))
    seat.app.show_title(with_backdrop=False)
    replay = read_replay(seat.app.replay_path, content)
    for _ in range(replay.ticks):
        replay.game.step(replay.commands.get(replay.game.world.tick, ()))
    assert take(replay.game.world).digest == game.digest


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("spwan cabin", "There is no command “spwan”. Did you mean “spawn”?"),
        ("spawn cabbin", "Nothing has the id “cabbin”. Did you mean “cabin”?"),
        ("weather rian", "Did you mean “rain”?"),
        ("give wood lots", "“lots” is not a whole number."),
        ("give wood 99999999999999999999999", "Ask for 1 to 100000"),
        ("give ² wood", "Nothing has the id “²”."),
        ("give wolf", "The wolf cannot be carried"),
        ("time 25", "A day runs from 00:00 to 23:59"),
        ("time 12:61", "is not a time such as 06:30."),
        ("teleport 1 inf", "Write it like this: teleport THING, or X Z"),
        ("teleport 900 0", "runs from -128 to 128"),
        ("spawn", "Write it like this: spawn THING [COUNT]"),
        ("spawn {thing}", "Nothing has the id “{thing}”."),
        (",", "There is no command"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_sent(seat, line, answer):
    type_in(seat, line)
    seat.top.handle(Action.SUBMIT)
    assert seat.app.session.play.at_once == []
    seat.frame()
    assert answer in seat.said


def test_tab_completes_commands_and_ids_and_mends_slips(seat):
    for typed, line in (("sp", "spawn "), ("wolf_", "spawn wolf_den ")):
        type_in(seat, typed)
        seat.keys("tab")
        assert seat.top.line == line
    seat.keys("enter")
    type_in(seat, "spawn windmlil")
    seat.keys("tab")
    assert seat.top.line == "spawn windmill "


def test_history_outlasts_closing(seat):
    enter(seat, "time noon")
    enter(seat, "give wood 3")
    seat.keys("escape")
    opened(seat)
    for key, line in (("up", "give wood 3"), ("up", "time noon"), ("up", "time noon"), ("down", "give wood 3")):
        seat.keys(key)
        assert seat.top.line == line


def test_a_pad_alone_reaches_it_and_spawns_a_packs_thing_twice(sit, with_pack):
    loaded, pad = with_pack(buildings="hut: {extends: cabin, name: Hut}"), FakePad()
    game = Sandbox.flat(loaded.content)
    seat = sit(game, loaded=loaded, pads=FakePorts(pad))
    hands = Hands(seat, Device.PAD, pad)
    hands.do(Action.CONSOLE)
    for word in ("spawn", "extra:", "extra:hut", "", "spawn extra:hut", ""):
        for _ in range(offered(seat).index(word)):
            hands.press("dpad_down")
        hands.press("a")
    assert [each.thing for _, each in game.world.each(Identity)].count("extra:hut") == 2
    hands.press("a")
    hands.press("x")
    assert seat.top.line == ""


def test_the_mouse_picks_from_the_list(seat, game):
    for text in ("give", "goods/", "bread", "50"):
        seat.click(text)
    seat.click("Run")
    assert game.stock["bread"] == 50


def test_every_thing_is_in_some_group_and_every_word_offered_is_understood(seat, content):
    language = Language(seat.app.ui.words, seat.app.session.play)
    words = {
        each.word for group in language.completions("spawn ") for each in language.completions(f"spawn {group.word}")
    }
    assert {language.meaning(f"spawn {word}").thing for word in words} == set(content.all(Thing))
    for verb in ("time", "weather"):
        for each in language.completions(f"{verb} "):
            assert language.meaning(f"{verb} {each.word}").check(seat.game.world) is None
