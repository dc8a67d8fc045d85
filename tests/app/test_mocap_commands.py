import json
import sys
from pathlib import Path

import numpy as np
import pytest

from ecs_village.app import cli, start
from ecs_village.art.assets import Assets
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.terrain import Terrain
from ecs_village.view.animator import Actor, Animator
from ecs_village.view.repertoire import Repertoires
from tests.captures import CYCLE_S, bvh

OUT = Path("clips/Slow March.yaml")
BARE = np.zeros((2, 2), np.int8)
LEVEL = Terrain(100.0, -100.0, BARE.astype(np.float32), BARE, ("",), BARE, "", BARE)


@pytest.fixture
def run(capsys, monkeypatch, loaded, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(start, "load_content", lambda *_: loaded)
    Path("take.bvh").write_text(bvh(seconds=CYCLE_S, rate=30, posed_first=True))

    def run(*more, file="take.bvh"):
        arguments = ["mocap", "import", file, "--rig", "villager", "--out", OUT, *more]
        monkeypatch.setattr(sys, "argv", ["ecs-village", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_an_imported_walk_loads_in_a_pack_and_is_heard_as_a_gait(run, with_pack):
    code, out, _ = run("--loop", "--json")
    report = json.loads(out)
    assert (code, report["seconds"], report["bones"], report["clip"]) == (0, CYCLE_S, 15, "slow_march")
    assert "first frame" in report["notes"][0]
    marcher = "marcher: {name: Marcher, model: lad, radius: 0.3, body: {gaits: [idle, slow_march]}}"
    loaded = with_pack(clips=OUT.read_text(), creatures=marcher)
    assert not loaded.errors
    assert loaded.content.get(Clip, "extra:slow_march").speed == report["speed"] > 0
    animator, actor = Animator(Assets(loaded.content)), Actor(1, "extra:marcher", 0, (0, 0, 0), 0.0, report["speed"])
    frames = [animator.pose([actor], 0.05, LEVEL, (0, 2, 4)) for _ in range(50)]
    falls = [moment for frame in frames for moment in frame.moments]
    assert {fall.event.bone for fall in falls} == {"foot_left", "foot_right"}
    assert max(abs(fall.position[1]) for fall in falls) < 0.03


def test_it_mixes_with_a_gait_that_is_made_of_steps(run, with_pack):
    run("--loop")
    content = with_pack(clips=OUT.read_text()).content
    gaits, repertoires = ("extra:slow_march", "base:walk"), Repertoires(content)
    body = repertoires.skeleton("base:villager")
    paces = repertoires.of(body, BodyBlock(gaits=gaits), None).strips[1:]
    foot = body.rows["foot_left"]
    reaches = [np.ptp(repertoires.table.strips[each].poses[:, foot, 2] @ [*body.joints[foot], 1]) for each in paces]
    assert len(reaches) > 2
    assert max(reaches[1:-1]) < max(reaches[0], reaches[-1]) + 0.01


def test_a_range_is_in_seconds_or_frames(run):
    assert "0.5, from 0.2 to 0.7" in run("--from", "0.2s", "--to", "21f")[1]


def test_the_rest_of_a_file_is_kept_and_so_is_work_on_the_clip(run):
    mine = b"# Mine\r\nnod: {length: 1s}  # slow\r\n"
    OUT.parent.mkdir()
    OUT.write_bytes(mine)
    assert run("--to", "0.3")[0] == 0
    first = OUT.read_bytes()
    assert first.startswith(mine)
    assert "in place of the old one" in run("--to", "0.3")[1]
    assert OUT.read_bytes() == first
    OUT.write_bytes(edited := first.replace(b"  rig:", b"  holds: [axe]\r\n  rig:"))
    for more in ((), ("--name", "nod")):
        code, _, error = run("--to", "0.3", *more)
        assert (code, "--replace" in error, OUT.read_bytes()) == (1, True, edited)
    assert run("--to", "0.3", "--replace")[0] == 0
    assert OUT.read_bytes() == first
    OUT.write_text("nod: {length")
    assert (run("--to", "0.3")[0], OUT.read_text()) == (1, "nod: {length")


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (("--rig", "villagr"), 'no rig "villagr": choose from base:'),
        (("--rig", "wolf"), "has not got two `legs`"),
        (("--from", "9"), "past the end of the take"),
        (("--from", "1", "--to", "0.5"), "later than --from"),
        (("--to", "0.2", "--cycle"), "too short to hold a cycle"),
        (("--name", "a b"), "cannot be a clip's id"),
        (("--map", "nothing.yaml"), "nothing.yaml: this cannot be read"),
        (("--out", "take.bvh"), "end it in .yaml"),
        (("--to", "0.2", "--out", "take.bvh/a.yaml"), "cannot be written"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(run, more, message):
    code, out, error = run("--json", *more)
    assert (code, out, error.count("\n"), OUT.exists()) == (1, "", 1, False)
    assert message in error


def test_a_bad_file_is_named_with_its_line(run):
    Path("cut.bvh").write_text(text := Path("take.bvh").read_text()[:-300])
    assert run(file="cut.bvh")[2].startswith(f"cut.bvh:{len(text.splitlines())}: this frame has only")
    assert run(file="gone.bvh")[2].startswith("gone.bvh: this cannot be read")
