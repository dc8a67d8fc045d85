import re
from collections.abc import Mapping

import numpy as np
import pytest

from ecs_village.app.content import check, load_with_base
from ecs_village.app.home import Home
from ecs_village.app.shelf import Shelf
from ecs_village.app.translator import still_to_translate, write_template
from ecs_village.core.errors import BadInput
from ecs_village.core.paths import shipped
from ecs_village.packs.prose import fields_of
from ecs_village.packs.schema import Schema
from ecs_village.packs.untranslated import template
from ecs_village.saves.differences import open_save
from ecs_village.saves.savefile import capture
from ecs_village.saves.snapshot import take
from ecs_village.sim.economy.offers import offers_of
from ecs_village.sim.quests.templates import QuestTemplate
from ecs_village.sim.things import Thing
from ecs_village.sim.trailways import lay_trails
from ecs_village.ui.text import Words
from tests.quests import hamlet, offered
from tests.sandbox import Sandbox

SPANISH = shipped("content") / "spanish"


@pytest.fixture(scope="module")
def spanish():
    return load_with_base([SPANISH])


def _pack(folder, **files):
    files["pack"] = f"{{id: {folder.name}, name: P, version: 1.0.0, format: 1, requires: [base]}}"
    for kind, text in files.items():
        path = folder / ("pack.yaml" if kind == "pack" else f"{kind}/all.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def test_the_shipped_translation_is_complete_and_every_entry_fits():
    """To top it up: ecs-village pack translate content/spanish --packs content"""
    loaded = load_with_base(sorted(path for path in SPANISH.parent.iterdir() if path.name != "base"))
    assert not loaded.errors
    assert [str(each) for each in loaded.warnings if each.pack == "spanish"] == []
    assert template(loaded, "spanish", [pack.id for pack in loaded.content.packs if pack.id != "spanish"]) == ("", 0)


def test_every_field_that_holds_english_is_marked(content):
    def unmarked(value, field):
        if isinstance(value, Schema):
            for name, (_, rule) in fields_of(type(value)).items():
                yield from () if rule else unmarked(getattr(value, name), f"{type(value).__name__}.{name}")
        elif isinstance(value, Mapping | tuple):
            for each in value.values() if isinstance(value, Mapping) else value:
                yield from unmarked(each, field)
        elif isinstance(value, str) and re.match(r"[A-Z][a-z]{2}|(?!long )[a-z]+ [a-z]{2}", value):
            yield field

    found = {field for table in content.tables.values() for field in unmarked(table, "")}
    assert found == {"Lesson.action", "VillagerBlock.names", "VillagerBlock.names_for", "VillageBlock.names"}


def test_it_reaches_into_lists_and_heirs_follow(with_pack, content):
    loaded = with_pack(
        buildings="shack: {extends: cabin, name: Shack}",
        translations="""
            things: {cabin: {name: Hütte, offers: {nap.doing: dösen}}}
            quests: {stray_lambs: {thanks: ["", Danke]}}
        """,
    )
    assert not (loaded.errors or loaded.warnings)
    things, before = loaded.content.all(Thing), content.get(QuestTemplate, "base:stray_lambs")
    assert [things[each].name for each in ("base:cabin", "extra:shack")] == ["Hütte", "Shack"]
    assert {offers_of(things[each])["nap"].doing for each in ("base:cottage", "extra:shack")} == {"dösen"}
    assert loaded.content.get(QuestTemplate, "base:stray_lambs").thanks == (before.thanks[0], "Danke")
    assert load_with_base().content.get(Thing, "base:cabin").name == "Cabin"


def test_an_entry_that_does_not_fit_is_left_out_with_a_located_warning(with_pack):
    entries = {
        "text: {clock: 'Tag {tag}'}": "the original has no gap {tag}; it has {day}, {time}",
        "texts: {day: Tag}": "the gap {day} of the original is missing",
        "buildings: {cabbin: {name: X}}": 'did you mean "cabin"',
        "things: {cabin: {nmae: X}}": 'did you mean "name"',
        "goods: {wood: {model: stone}}": 'wood has no words at "model"',
        f"ranks: {{camp: {{name: {'x' * 25}}}}}": "there is room for 24",
        "scenery: {cairn: {landmark.names: [A, A]}}": "twice in a list",
    }
    loaded = with_pack(translations="\n".join([*entries, "chests: {chest: {name: Truhe}}"]))
    assert not loaded.errors
    told = {each.line: each.message for each in loaded.warnings}
    for line, message in enumerate(entries.values(), 1):
        assert message in told[line]
    words = Words(loaded.content)
    assert (words("day", day=2), words.name("base:chest")) == ("Day 2", "Truhe")


@pytest.mark.parametrize(
    ("text", "message"),
    [("cabin: {name: X}", "starts with a kind"), ("text: {ok: A, OK: B}", "already translated"), ("text: x", "ids")],
)
def test_a_malformed_file_is_a_located_error(with_pack, text, message):
    (error,) = with_pack(translations=text).errors
    assert (error.file, error.line, message in error.message) == ("extra/translations/all.yaml", 1, True)


def test_words_that_a_stranger_patched_in_are_kept_and_nobody_is_warned(tmp_path):
    loaded = check([SPANISH, _pack(tmp_path / "alps", patches="cabin: {set: {name: Chalet}}")])
    cabin = loaded.content.get(Thing, "base:cabin")
    assert (cabin.name, cabin.description[:7], loaded.warnings) == ("Chalet", "Troncos", ())


def test_articles_agree_and_run_together(spanish, with_pack):
    words = Words(spanish.content)
    assert words("why_seals_door", thing="base:windmill") == "Taparía la puerta del molino"
    assert words("why_seals_door", thing="base:cabin") == "Taparía la puerta de la cabaña"
    assert words("why_already_worn", thing="base:sandals") == "Ya llevas las sandalias"
    assert words.figure(1234.56, 1) == "1.234,6"
    german = with_pack(languages="german: {small_names: no}", text='try: "{The thing}, {thing}"')
    assert Words(german.content)("try", thing="base:cabin") == "Cabin, Cabin"


def test_a_game_runs_the_same_and_its_save_takes_no_notice(content, spanish, tmp_path):
    games = [Sandbox.flat(each, scenery=[("oak", 0, 9)], size_m=96) for each in (content, spanish.content)]
    for game in games:
        game.give(game.found(), wood=30, berries=30)
        game.settle(2, at=(0, -6))
        game.run(20)
    english, translated = (take(game.world).chunks for game in games)
    assert english["world.json"] == translated["world.json"]
    assert english["components/Position.json"] == translated["components/Position.json"]
    saves = [capture(game.world, "a") for game in games]
    assert saves[0].header.marks == saves[1].header.marks
    for save, other in zip(saves, (spanish.content, content), strict=True):
        game, differences = open_save(tmp_path, save, other)
        assert not differences
        assert take(game.world).digest == save.header.digest


def test_a_race_takes_the_same_way_under_its_translated_name(content, spanish):
    races = []
    for each in (content, spanish.content):
        game = Sandbox.flat(each, size_m=256)
        green, _ = hamlet(game)
        round_the_edge = [(x, 6) for x in range(-20, 110, 2)] + [(110, z) for z in range(6, 110, 2)]
        round_the_edge += [(x, 110) for x in range(110, -110, -2)]
        lay_trails(game.world, game.area, (np.array(round_the_edge, np.float32),))
        races.append(offered(game, green, "sprint")[1])
    assert races[0].name != races[1].name
    assert (races[0].course, races[0].places) == (races[1].course, races[1].places)


def test_it_loads_cleanly_without_its_optional_packs(spanish):
    assert not (spanish.errors or spanish.warnings)


def test_the_packs_screen_has_translated_descriptions(spanish, tmp_path):
    listed = {each.id: each for each in Shelf(Home(tmp_path), [SPANISH]).describe(spanish)}
    assert listed["base"].manifest.description.startswith("El valle")


def test_a_template_is_filled_in_bit_by_bit(tmp_path):
    folder, home = _pack(tmp_path / "german"), Home(tmp_path / "home")
    text, count = still_to_translate(folder, home, ())
    line = '  day: ""  # Day {day}\n'
    assert line in text
    first = write_template(folder, text.replace(line, "  day: Tag {day}\n"))
    rest, left = still_to_translate(folder, home, ())
    assert (rest, left) == (text.replace(line, ""), count - 1)
    assert write_template(folder, rest) != first
    with pytest.raises(BadInput, match="not a pack's folder"):
        still_to_translate(tmp_path / "nowhere", home, ())
