"""What docs/compatibility.md promises."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ecs_village
from ecs_village.app import content as packs
from ecs_village.app.cli import main
from ecs_village.sim.riding.rider import Jump
from tests.captures import CYCLE_S, bvh
from tools.freeze import FROZEN, promised_names, public_names

CHECKOUT = Path(__file__).parents[2]
QUICK = FROZEN / "format_1/home/saves/quick.village"
HEIRLOOM = FROZEN / "format_1/packs/heirloom"
REPORT = (
    "tick digest population player.position player.distance_m buildings sites stock buildable problems tick_ms.mean "
    "tick_ms.p99 tick_ms.max events.building_finished events.cave_cleared events.chest_opened events.enemy_defeated "
    "events.mount_caught events.quest_completed"
)
KEYS = {
    f"simulate --load {QUICK.name} --minutes 0": REPORT,
    "replay a.replay": f"{REPORT} recorded_digest matches",
    "pack check empty": "warnings errors.file errors.line errors.column errors.message",
    "pack list": "id name version author description license path requires errors warnings state source",
    "pack explain fence --kind buildings": " ".join(
        f"definitions.{key}"
        for key in (
            *("id", "kind", "abstract", "definition"),
            *(f"steps.{each}" for each in ("what", "name", "file", "line", "column")),
            *(f"fields.{each}" for each in ("path", "value", "file", "line", "column")),
        )
    ),
    "model check board.glb": "triangles size clips",
    "mocap import take.bvh --rig villager --out clips/a.yaml": "seconds bones clip out replaced notes speed",
    "bike decode ftms 4402e803a000960084": "speed_kmh cadence_rpm power_w hr_bpm",
}


def test_no_command_flag_field_id_or_exported_name_has_gone(content):
    now = public_names(content)
    gone = {group: names - now.get(group, set()) for group, names in promised_names().items()}
    assert {group: names for group, names in gone.items() if names} == {}
    assert promised_names()["ecs-village simulate"] >= {"--bot", "--json"}


def keys_in(value, prefix=""):
    for each in value if isinstance(value, list) else [value]:
        for key, inner in each.items() if isinstance(each, dict) else ():
            yield prefix + key
            yield from keys_in(inner, f"{prefix}{key}.")


@pytest.mark.parametrize("call", KEYS)
def test_no_json_key_has_gone(call, capsys, monkeypatch, loaded, tmp_path):
    def run(call):
        monkeypatch.setattr(sys, "argv", ["ecs-village", *call.split(), "--json"])
        with pytest.raises(SystemExit):
            main()
        return json.loads(capsys.readouterr().out)

    monkeypatch.setattr(packs, "load_packs", lambda *_, **__: loaded)
    monkeypatch.chdir(tmp_path)
    Path("empty").mkdir()
    for source in (QUICK, HEIRLOOM / "models/board.glb"):
        Path(source.name).write_bytes(source.read_bytes())
    if "take.bvh" in call:
        Path("take.bvh").write_text(bvh(seconds=CYCLE_S, rate=30, posed_first=True))
    if "a.replay" in call:
        run(f"simulate --load {QUICK.name} --minutes 0 --record a.replay")
    assert set(KEYS[call].split()) - set(keys_in(run(call))) == set()


def test_importing_the_package_imports_nothing_else():
    script = "import sys; before = {*sys.modules}; import ecs_village; print({*sys.modules} - before)"
    printed = subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, capture_output=True, text=True).stdout
    assert printed == "{'ecs_village'}\n"
    assert all(getattr(ecs_village, name) for name in ecs_village.__all__)
    assert not hasattr(ecs_village, "Game")


def test_the_manuals_script_prints_what_the_manual_says(capsys, monkeypatch, tmp_path):
    page = (CHECKOUT / "docs/compatibility.md").read_text(encoding="utf-8")
    script, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    monkeypatch.chdir(tmp_path)
    exec(script, {})
    assert capsys.readouterr().out == printed


@pytest.fixture
def scripted(content):
    return ecs_village.load_game(content, QUICK)


def test_a_scripts_report_has_the_keys_that_its_type_says(scripted):
    assert scripted.report().keys() == ecs_village.Report.__annotations__.keys()


def test_a_run_in_parts_is_the_same_game_as_in_one(content, scripted):
    whole = ecs_village.load_game(content, QUICK).run(seconds=6, bot=True)
    first, second = (scripted.run(minutes=0.05, bot=True) for _ in range(2))
    assert second["digest"] == whole["digest"]
    assert first["player"]["distance_m"] + second["player"]["distance_m"] == pytest.approx(
        whole["player"]["distance_m"]
    )
    assert whole["player"]["distance_m"] > 1


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda game: game.do("Rid"), 'did you mean "Ride"'),
        (lambda game: game.do("Ride", efort=1), "it takes effort, steer"),
        (lambda game: game.do("Ride", effort="lots"), 'cannot take this "effort"'),
        (lambda game: game.do("Place", x=1), '"z": Field required'),
        (lambda game: game.do("Give", thing="wod"), 'did you mean "wood"'),
        (lambda game: game.do("SetWeather", weather="base:hail"), "no weather"),
        (lambda game: game.run(-1), "0 seconds or more"),
        (lambda game: game.run(float("nan")), "0 seconds or more"),
        (lambda game: game.save(QUICK / "inside.village"), "cannot be written"),
        (lambda _: ecs_village.load_content("nowhere"), "no pack in nowhere"),
        (lambda game: game.run(minutes="x"), '"minutes" must be a number, not str'),
        (lambda game: game.run(seconds=None), '"seconds" must be a number'),
        (lambda game: game.do(["Ride"]), '"command" must be'),
        (lambda game: game.do("Give", thing=3), 'cannot take this "thing"'),
        (lambda game: game.save(None), '"file" must be a path'),
        (lambda game: game.save("a\0.village"), "null character"),
        (lambda _: ecs_village.load_content(3), '"packs" must be a list'),
        (lambda _: ecs_village.load_content([None]), '"packs" must be a path'),
        (lambda _: ecs_village.new_game("showcase"), '"content" must be'),
        (lambda _: ecs_village.load_game(None, QUICK), '"content" must be'),
    ],
)
def test_a_scripts_mistake_is_a_sentence_and_changes_nothing(scripted, mistake, said):
    before = scripted.report()["digest"]
    with pytest.raises(ecs_village.BadInput, match=said):
        mistake(scripted)
    assert scripted.report()["digest"] == before


@pytest.mark.parametrize("wrong", [{"seed": "a"}, {"seed": 1.5}, {"scenario": 1}, {"villagers": "ten"}])
def test_a_new_game_names_the_argument_of_the_wrong_type(content, wrong):
    with pytest.raises(ecs_village.BadInput, match=f'"{next(iter(wrong))}" must be'):
        ecs_village.new_game(content, **wrong)


def test_a_script_may_leave_the_pack_out_of_an_id(scripted):
    before = scripted.report()["stock"].get("base:wood", 0)
    assert scripted.do("Give", thing="wood", count=2) is None
    assert scripted.report()["stock"]["base:wood"] == before + 2


def test_a_script_cannot_save_half_a_tick(scripted, monkeypatch, tmp_path):
    monkeypatch.setattr(Jump, "apply", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        scripted.do("Jump")
    with pytest.raises(ecs_village.BadInput, match="half way through a tick"):
        scripted.save(tmp_path / "torn.village")
