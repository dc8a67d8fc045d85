import json
import re
import shlex
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from ecs_village.app import cli
from ecs_village.app.content import check
from ecs_village.app.home import Home
from ecs_village.app.new_pack import id_for, write_starter
from ecs_village.app.start import load_content
from ecs_village.packs.pack import open_pack
from ecs_village.packs.sources import find_sources
from ecs_village.sim.buildings.catalogue import buildable_block
from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.goods import stock
from tests.sandbox import Sandbox

TUTORIAL = Path(__file__).parents[2] / "docs" / "modding.md"


@pytest.fixture
def run(capsys, monkeypatch, loaded, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ecs-village", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_tutorial_does_what_it_says(run, sit, monkeypatch):
    """Each YAML block is saved under the last file named before it. A text block is output of the last command."""
    seats, stocks = [], []

    def open_game(start, packs, *_):
        loaded = load_content(Home.of_user(), packs)
        game = Sandbox(start.open(loaded.content)[0])
        stocks.append(stock(game.world, game.player))
        seats.append(sit(game, loaded=loaded))
        seats[0].app.shelf.asked_for = tuple(packs)

    monkeypatch.setattr(cli, "_open_game", open_game)
    results, shown = [], []
    for before, language, block in re.findall(r"(.*?)^```(\w+)\n(.*?)^```", TUTORIAL.read_text("utf-8"), re.S | re.M):
        if language == "yaml":
            file = Path(re.findall(r"`(my_pack/[^`]+)`", before)[-1])
            file.parent.mkdir(exist_ok=True)
            file.write_text(block)
        elif language == "sh":
            for program, *arguments in map(shlex.split, block.splitlines()):
                assert program == "ecs-village"
                results.append(run(*arguments))
        else:
            shown.append(block)
            assert " ".join(block.split()) in " ".join("".join(results[-1][1:]).split())
    assert [status for status, *_ in results] == [0, 0, 1, 0, 0, 0] and len(shown) == 2
    assert "warning" not in results[3][2]

    seats[0].app.reloader.ask()
    seats[0].settle()
    seats[0].keys("b")
    seats[0].click("Village")
    assert {"Gazebo", "Obelisk"} <= set(seats[0].texts)

    content = seats[0].app.reloader.loaded.content
    for name in ("gazebo", "obelisk"):
        assert all(stocks[0][good] >= count for good, count in buildable_block(content, f"my_pack:{name}").cost.items())
    game = Sandbox.flat(content)
    game.found()
    for name, at in (("gazebo", (6, 6)), ("obelisk", (-6, 6))):
        game.place(name, at)
    game.wait_for(lambda: len(game.seen(BuildingFinished)) == 2)


def test_a_new_pack_is_clean_and_wired_to_schemas_that_know_its_ids(run):
    status, out, _ = run("pack", "new", "mods/Zoë's 2nd pack!")
    folder = Path("mods/Zoë's 2nd pack!")
    assert status == 0 and "zoes_2nd_pack" in out
    assert ["ecs-village", "pack", "check", str(folder)] in map(shlex.split, out.splitlines()[4:])
    checked = check([folder])
    assert not checked.errors and not checked.warnings
    assert checked.content.packs[1].name == "Zoë's 2nd pack!"
    files = list(folder.rglob("*.yaml"))
    assert len(files) == 3
    for file in files:
        text = file.read_text("utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        Draft7Validator(json.loads(schema.read_text())).validate(yaml.safe_load(text))
    settings = json.loads((folder / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert (
        all((folder / name).is_file() for name in settings) and "goods/**/*.yaml" in settings["./.schemas/things.json"]
    )
    assert "gazebo" in json.loads((folder / ".schemas/things.json").read_text())["definitions"]["id.models"]["examples"]


@pytest.mark.parametrize(
    ("folder", "pack_id"),
    [
        ("My Mod", "my_mod"),
        ("base", "my_base"),
        ("007", "007"),
        ("null", "null"),
        ("!!!", "my_pack"),
        ("___", "my_pack"),
        ("村", "村"),
        ("a: #b {PACK_ID}", "a_b_pack_id"),
        ("x" * 200, "x" * 40),
    ],
)
def test_any_folder_name_gives_a_manifest_that_loads(tmp_path, folder, pack_id):
    assert id_for(folder, {"base"}) == write_starter(tmp_path / folder, {"base"})[0] == pack_id
    (source,) = find_sources([tmp_path / folder])
    pack, problems = open_pack(source)
    assert not problems and pack.id == pack_id


def test_new_overwrites_nothing(run):
    Path("mine").mkdir()
    Path("mine/notes.txt").write_text("keep")
    for target, why in (("mine", "is not empty"), ("mine/notes.txt", "is a file"), ("mine/notes.txt/a", "cannot be")):
        status, _, err = run("pack", "new", target)
        assert status == 1 and why in err
    assert [(file.name, file.read_text()) for file in Path("mine").iterdir()] == [("notes.txt", "keep")]


def test_schema_prints_one_schema_for_any_file_or_for_a_kind(run):
    status, out, _ = run("pack", "schema")
    assert status == 0
    Draft7Validator.check_schema(schema := json.loads(out))
    validator = Draft7Validator(schema)
    assert validator.is_valid({"hut": {"name": "Hut", "model": "cabin"}}) and validator.is_valid({"brick": "#b5503c"})
    assert not validator.is_valid({"hut": {"name": "Hut", "modle": "cabin"}})
    assert json.loads(run("pack", "schema", "Buildings")[1])["title"].endswith("things")
    status, out, err = run("pack", "schema", "bildings")
    assert (status, out) == (1, "") and 'did you mean "buildings"' in err


def test_schemas_are_refreshed_in_a_broken_pack_and_keep_the_editors_settings(run):
    write_starter(Path("mine"), ())
    Path("mine/buildings/gazebo.yaml").write_text("gazebo: [")
    settings = Path("mine/.vscode/settings.json")
    settings.parent.mkdir()
    settings.write_text('{"editor.tabSize": 2, "yaml.schemas": {"own.json": "own/*"}}')
    assert run("pack", "schema", "--into", "mine")[0] == 0
    kept = json.loads(settings.read_text())
    assert kept["editor.tabSize"] == 2 and {"own.json", "./.schemas/models.json"} <= set(kept["yaml.schemas"])
    settings.write_text("// mine\n{}")
    assert "left as it is" in run("pack", "schema", "--into", "mine")[2] and settings.read_text() == "// mine\n{}"
    assert run("pack", "schema", "--into", "mine/models")[0] == 1


def test_explain_shows_every_kind_of_a_name_as_yaml_or_json(run):
    status, out, _ = run("pack", "explain", "Cabin")
    building, model = yaml.safe_load_all(out)
    assert status == 0 and building["cabin"]["name"] == "Cabin" and model["cabin"]["parts"]
    (found,) = json.loads(run("pack", "explain", "base:cabin", "--kind", "things", "--json")[1])["definitions"]
    assert (found["id"], found["kind"], found["definition"]) == ("base:cabin", "buildings", building["cabin"])
    status, out, err = run("pack", "explain", "cabbin", "--json")
    assert (status, out) == (1, "") and 'did you mean "cabin"' in err
