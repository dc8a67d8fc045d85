"""The editor of animation events, by mouse, keys and pad."""

import math
import random

import pytest

from ecs_village.app.content import load_with_base
from ecs_village.app.new_pack import write_manifest
from ecs_village.art.assets import Assets
from ecs_village.core.geometry import to_world
from ecs_village.sim.clips import MOST_EVENTS, Clip, ClipEvent, hits
from ecs_village.sim.harvest import Harvest
from ecs_village.sim.work import Working
from ecs_village.workbench.events.editor import EventEditor
from tests.sandbox import EAST, Sandbox
from tests.skinning import Strider
from tests.view.test_effects import Watcher

WAVE = """\
# Greetings.
hail:
  rig: villager   # any build
  length: 2s
  events:
    # The hand is at its highest.
    - {at: 0.50, bone: hand_left, sound: base:swish}  # softly
    - {at: 0.8, effect: clods}  # a stamp
  turn:
    head: {0: [0, 0, 0], 0.5: [10, 0, 0]}  # a nod

other: {length: 1s}  # untouched
"""


@pytest.fixture
def seat(bench):
    bench.open("Animation events")
    return bench


def write(seat, name, data):
    file = seat.folder / name
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(data if isinstance(data, bytes) else data.encode())
    seat.app.live.notice({file})
    seat.settle()
    return file


def choose(seat, field, label):
    seat.click(field)
    seat.pick(label)


def on_track(seat, share):
    track = seat.editor.timeline.track
    return track.x + track.width * share, track.y + 8


def save(seat):
    seat.press("ctrl+s")
    seat.settle()


def bursts(seat):
    return [burst.effect for burst in seat.editor.stage.effects.bursts]


def sounds(seat, name):
    return sum(shot.sound == name for shot in seat.heard)


def test_a_spark_that_is_added_here_flies_from_that_bone_at_that_time_in_a_game(seat):
    seat.click_at(on_track(seat, 0.3))
    seat.click("Add an event")
    choose(seat, "effect", "forge sparks")
    choose(seat, "bone", "hand_left")
    hand = seat.editor.stage.joints["hand_left"]
    assert seat.editor.stage.effects.bursts[-1].at == pytest.approx(hand)
    seat.click("Save")
    seat.settle()
    assert "base:chop" in (seat.folder / "patches" / "clips.yaml").read_text()

    loaded = load_with_base([seat.folder])
    assert not loaded.errors
    game = Sandbox.flat(loaded.content, scenery=[("oak", 6.8, 3)])
    game.stand(5, 3, EAST)
    seen, phases = Watcher(Assets(loaded.content), game), {}
    seen.step(Harvest(game.player, row=0))
    while len(seen.bursts("wood_chips")) < 3:
        seen.step()
        phases[game.world.tick] = game.world.get(game.player, Working).phase
    passing = [tick for tick, phase in phases.items() if phases.get(tick - 1, 1) < 0.3 <= phase]
    sparks = seen.bursts("forge_sparks")
    assert [seen.started[burst] for burst in sparks] == passing
    assert len(sparks) == 3
    x, z = to_world((game.at.x, game.at.z), game.at.heading, hand[::2])
    assert math.dist(sparks[-1].at, (x, game.at.y + hand[1], z)) < 0.05


def test_each_change_is_seen_and_heard_and_lists_are_sampled_as_they_are_pointed_at(seat):
    editor = seat.editor
    seat.click_at(on_track(seat, 0.2))
    seat.click_at(on_track(seat, 0.2))
    assert editor.event == ClipEvent(at=0.2)

    seat.click("sound")
    seat.type("sw")
    seat.move(seat.middle_of("sound list base:swish"))
    seat.wait(0.4)
    assert (sounds(seat, "base:swish"), editor.event.sound) == (1, None)
    seat.click("sound list base:swish")
    assert sounds(seat, "base:swish") == 2

    seat.click("effect")
    seat.type("smoke")
    assert "effect list base:chimney_smoke" not in editor.gui.spots
    seat.press("ctrl+a", "backspace")
    seat.type("confe")
    seat.move(seat.middle_of("effect list base:confetti"))
    seat.wait(0.4)
    assert "base:confetti" in bursts(seat)
    seat.press("escape")
    assert editor.event == ClipEvent(at=0.2, sound="base:swish")

    choose(seat, "effect", "hearts")
    seat.click_at(editor.pixel_of(editor.stage.joints["head"]))
    seat.fill("y", 0.5)
    seat.wait(0.3)
    assert math.dist(editor.stage.effects.bursts[-1].at, editor.stage.joints["head"]) == pytest.approx(0.5, abs=0.01)
    seat.click("step")
    assert editor.event == ClipEvent(
        at=0.2, bone="head", offset=(0, 0.5, 0), step=True, sound="base:swish", effect="base:hearts"
    )

    x, y = seat.middle_of("event1")
    seat.drag((x, y), (x + editor.timeline.track.width * 0.6, y))
    assert (editor.event.at, editor.playhead.phase) == (0.8, 0.8)
    seat.press("left", "left", "right")
    assert editor.event.at == pytest.approx(0.8 - 1 / 30 / 1.1, abs=1e-3)
    seat.press(*["ctrl+z"] * 4)
    assert editor.event.at == 0.2
    seat.press("delete")
    assert editor.events() == editor.clip.events
    assert not editor.history.dirty


@pytest.mark.parametrize("seed", range(2))
def test_undoing_any_edits_restores_the_start_and_redoing_them_the_end(seat, seed):
    editor, luck = seat.editor, random.Random(seed)
    clips = ["base:chop", "base:run", "base:mine"]
    fields = {"bone": ["head", None], "effect": ["base:clods", None], "sound": ["base:swish"], "step": [True, False]}

    def alter():
        name = luck.choice(list(fields))
        editor.alter(luck.choice([None, name]), **{name: luck.choice(fields[name])})

    def everything():
        return {name: editor._events_in(editor.state, name) for name in clips}

    moves = [
        lambda: editor.add(luck.random()),
        lambda: editor.events() and editor.visit(luck.randrange(len(editor.events()))),
        lambda: editor.alter("drag", at=luck.uniform(-0.2, 1.2)),
        lambda: editor._play(luck.choice(clips)),
        alter,
        *(editor.duplicate, editor.delete, editor.undo, editor.redo, editor.new_gesture),
    ]
    start = {name: seat.app.ui.content.get(Clip, name).events for name in clips}
    for _ in range(300):
        luck.choices(moves, (2, 4, 2, 1, 4, 1, 1, 1, 1, 2))[0]()
    editor.add(0.5)
    end, steps = everything(), 0
    assert end != start
    while editor.history.can_undo:
        editor.undo()
        steps += 1
    assert steps > 20
    assert (everything(), editor.state, editor.history.dirty) == (start, {}, False)
    for _ in range(steps):
        editor.redo()
    assert everything() == end


def test_the_packs_own_clip_is_changed_in_place_and_follows_its_file(seat):
    file = write(seat, "clips/hail.yaml", WAVE)
    choose(seat, "clip", "hail")
    seat.click("row1")
    seat.fill("time", 0.5)
    slower = WAVE.replace("2s", "3s")
    write(seat, "clips/hail.yaml", slower)
    save(seat)
    assert file.read_text() == slower.replace("at: 0.8", "at: 0.25")

    seat.press("ctrl+z")
    save(seat)
    assert file.read_text() == slower

    write(seat, "clips/hail.yaml", slower.replace("clods", "chaff"))
    assert seat.editor.events()[1].effect == "base:chaff"
    seat.click("row1")
    seat.click("Delete")
    write(seat, "clips/hail.yaml", slower)
    save(seat)
    assert "changed on disk" in seat.said
    assert file.read_text() == slower
    seat.click("Overwrite it")
    assert file.read_text() == slower.replace("    - {at: 0.8, effect: clods}  # a stamp\n", "")


def test_saving_on_the_way_out_still_leaves_once_the_file_is_overwritten(seat):
    file = write(seat, "clips/hail.yaml", WAVE)
    choose(seat, "clip", "hail")
    seat.click("row1")
    seat.click("Delete")
    write(seat, "clips/hail.yaml", WAVE.replace("clods", "chaff"))
    editor = seat.editor
    seat.click("Close")
    for answer in ("Save", "Overwrite it"):
        assert seat.editor is editor
        seat.click(answer)
    assert "chaff" not in file.read_text()
    assert seat.editor is None


def test_a_patch_that_would_break_the_game_is_refused_and_one_that_is_undone_goes(seat):
    patches = seat.folder / "patches" / "clips.yaml"
    seat.click("event0")
    seat.click("hit")
    assert "No blow lands now" in seat.said
    save(seat)
    assert "No blow lands in “chop” now" in seat.said
    assert not patches.exists()
    seat.press("escape", "ctrl+z", "right")
    choose(seat, "clip", "run")
    seat.press("e")
    save(seat)
    assert hits(seat.app.ui.content.get(Clip, "base:chop")) == [pytest.approx(0.65, abs=0.001)]
    assert "base:run" in patches.read_text()

    seat.press("ctrl+z", "ctrl+z")
    assert seat.editor.show.clip == "base:chop"
    seat.click("Close")
    seat.click("Cancel")
    seat.click("Close")
    seat.click("Save")
    assert not patches.exists()
    assert seat.editor is None


def test_a_clip_from_a_file_is_changed_through_its_model(seat):
    (seat.folder / "models").mkdir()
    (seat.folder / "models" / "strider.glb").write_bytes(Strider().nod("Sway", 0, 20, 0).gait("Amble").glb())
    written = "strider:\n  file: strider.glb  # mine\n  clips:\n    walk: Amble\n"
    file = write(seat, "models/strider.yaml", written)
    before = seat.app.ui.content.get(Clip, "my_pack:strider.walk").events
    choose(seat, "clip", "strider.walk")
    seat.press("e")
    seat.click("bone")
    assert "tool" not in seat.texts
    seat.pick(before[0].bone)
    walking = seat.editor.events()
    choose(seat, "clip", "strider.idle")
    seat.press("e")
    choose(seat, "sound", "swish")
    save(seat)
    clips = seat.app.ui.content.all(Clip)
    assert clips["my_pack:strider.walk"].events == walking == (*before, walking[-1])
    assert [event.sound for event in clips["my_pack:strider.idle"].events] == ["base:swish"]
    assert "# mine" in file.read_text()
    seat.press(*["ctrl+z"] * 4)
    save(seat)
    assert file.read_text() == written


def test_another_packs_file_is_patched_and_a_patch_that_would_spoil_the_result_stops_a_save(seat):
    other = seat.folder.parent / "herd"
    write_manifest(other, "herd", "Herd", "")
    (other / "models").mkdir()
    (other / "models" / "strider.glb").write_bytes(Strider().gait("Amble").glb())
    (other / "models" / "strider.yaml").write_text("strider: {file: strider.glb, clips: {walk: Amble}}")
    write(seat, "patches/more.yaml", "base:chop: {kind: clips, append: {events: [{at: 0.1, sound: swish}]}}")
    choose(seat, "clip", "strider.walk")
    seat.press("e")
    walking = seat.editor.events()
    save(seat)
    assert seat.app.ui.content.get(Clip, "herd:strider.walk").events == walking
    assert "herd:strider" in (seat.folder / "patches" / "models.yaml").read_text()

    choose(seat, "clip", "chop")
    seat.press("e")
    save(seat)
    assert "Another patch changes the events" in seat.said


def test_from_the_viewer_with_a_pad_up_to_the_most_events(bench):
    bench.open("Models and clips")
    choose(bench, "clip", "mine")
    bench.click("Edit events")
    editor = bench.editor
    assert isinstance(editor, EventEditor)
    assert editor.show.clip == "base:mine"

    def go_to(key):
        for _ in range(60):
            if editor.gui.focus != key:
                bench.pad("rb")
        assert editor.gui.focus == key

    go_to("add")
    bench.pad("a")
    go_to("effect")
    bench.pad("a", "dpad_down", "a")
    assert bursts(bench)[-1] == editor.event.effect
    assert editor.gui.focus == "effect"

    for _ in range(MOST_EVENTS):
        editor.duplicate()
    bench.wait(0.2)
    assert len(editor.events()) == MOST_EVENTS
    assert f"at most {MOST_EVENTS} events" in bench.said
    bench.click("Close")
    bench.click("Discard")
    assert not (bench.folder / "patches").exists()


def test_blows_come_in_the_order_of_time_however_they_are_listed():
    clip = Clip(length=1, events=(ClipEvent(at=0.7, hit=True), ClipEvent(at=0.2, hit=True)))
    assert hits(clip) == [0.2, 0.7]
