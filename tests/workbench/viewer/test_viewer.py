"""The viewer, by mouse, keys and pad."""

import pytest

from ecs_village.sim.clips import MOST_EVENTS, ClipEvent
from ecs_village.sim.construction import ConstructionBlock
from ecs_village.sim.spots import spots_of
from ecs_village.sim.things import Thing
from ecs_village.view.sky import sky_at
from tests.skinning import Strider

CRATE = "crate_of_mine: {parts: [{shape: box, size: [2, %s, 1], at: [0, 1, 0], repeat: {count: %s, axis: y}}]}"


@pytest.fixture
def viewer(at_bench):
    seat = at_bench(with_pack=False)
    seat.open("Models and clips")
    return seat


def drawn(seat):
    return {batch.model: batch.instances for batch in seat.picture.scene.moving}


def choose(seat, field, label):
    seat.click(field)
    seat.pick(label)


def sounds(seat, name):
    return sum(shot.sound == name for shot in seat.heard)


def save(seat, name, data):
    file = seat.folder / name
    file.parent.mkdir(exist_ok=True)
    if data is None:
        file.unlink()
    else:
        file.write_bytes(data if isinstance(data, bytes) else data.encode())
    seat.app.live.notice({file})
    seat.settle()


def test_the_camera_goes_with_a_clip_that_travels(bench):
    stride = "stride: {rig: villager, length: 2s, loops: false, move: {hips: {0: [0, 0, 0], 0.9: [4, 0, 2]}}}"
    save(bench, "clips/stride.yaml", stride)
    bench.open("Models and clips")
    choose(bench, "clip", "stride")
    editor, places = bench.editor, []
    editor.playhead.playing = False
    for phase in (0.0, 0.9):
        editor.playhead.jump(phase)
        bench.wait(0.2)
        places.append(editor.pixel_of(editor.stage.joints["hips"]))
    assert editor.stage.joints["hips"][0] > 3
    assert places[1] == pytest.approx(places[0], abs=bench.app.ui.size[1] / 8)


def test_a_building_by_night_with_its_footprint_spots_stages_and_levels(viewer, content, shared_assets):
    thing = content.get(Thing, "base:pottery")
    viewer.pick("Pottery")
    assert list(drawn(viewer)) == [thing.model]
    assert f"{shared_assets.mesh(thing.model).triangles:,} triangles" in viewer.said
    assert "timeline" not in viewer.editor.gui.spots

    viewer.slide("hour", 22 / 24)
    assert "22:00" in viewer.texts
    assert sky_at(viewer.picture.scene.days).lamp_level == 1

    viewer.click("Footprint")
    shapes = [mark.shape for mark in viewer.picture.scene.marks]
    assert {thing.outline((0, 0), 0), *thing.solids((0, 0), 0)} < set(shapes)
    assert thing.door in [shape.centre for shape in shapes]

    viewer.click("Spots")
    assert all(name in viewer.said for name in spots_of(thing))
    name, spots = next((name, spots) for name, spots in spots_of(thing).items() if not spots[0].indoors)
    choose(viewer, "spot", name)
    figures = [row["position"][::2] for model, rows in drawn(viewer).items() if model != thing.model for row in rows]
    assert sorted(map(tuple, figures)) == [pytest.approx(at) for at in sorted(spot.at for spot in spots)]
    viewer.click("Spots")

    viewer.click("A rider, for scale")
    assert drawn(viewer)["base:rider"]["position"][0, 0] > thing.footprint[0] / 2
    viewer.click("Far")
    assert viewer.picture.scene.levels == {thing.model: 2}
    assert f"{shared_assets.mesh(thing.model, 2).triangles:,} triangles" in viewer.said

    viewer.slide("stage", 0)
    assert set(drawn(viewer)) == {thing.block(ConstructionBlock).stages[0].model, "base:rider"}
    viewer.pick("Cabin")
    assert {"Finished", "22:00"} <= set(viewer.texts)


def test_smoke_rises_from_a_chimney_but_not_from_its_site(viewer):
    viewer.pick("Cabin")
    smoking = len(viewer.picture.scene.particles[0])
    viewer.slide("stage", 0)
    assert len(viewer.picture.scene.particles[0]) < smoking


def test_a_clip_plays_with_its_tool_and_its_events_are_seen_and_heard(viewer):
    choose(viewer, "clip", "chop")
    assert "base:axe" in drawn(viewer)
    assert "wood_chips, axe_hit" in viewer.texts
    viewer.wait(0.7)
    assert sounds(viewer, "base:axe_hit") == 1
    assert [burst.effect for burst in viewer.editor.stage.effects.bursts] == ["base:wood_chips"]
    viewer.wait(1.1)
    assert sounds(viewer, "base:axe_hit") == 2

    playhead = viewer.editor.playhead
    viewer.click("25%")
    before = playhead.phase
    viewer.wait(0.4)
    assert (playhead.phase - before) % 1 == pytest.approx(0.1 / 1.1)

    viewer.press("space")
    bones = viewer.picture.scene.bones.copy()
    viewer.wait(0.2)
    assert (viewer.picture.scene.bones == bones).all()

    track = viewer.editor.timeline.track
    early, late = ((track.x + track.width * share, track.y + 8) for share in (0.5, 0.7))
    viewer.heard.clear()
    viewer.drag(late, early)
    assert "0.55 / 1.10 s" in viewer.texts
    assert (viewer.picture.scene.bones != bones).any()
    assert sounds(viewer, "base:axe_hit") == 0
    viewer.drag(early, late)
    assert sounds(viewer, "base:axe_hit") == 1

    viewer.click("event0")
    assert (playhead.phase, sounds(viewer, "base:axe_hit")) == (0.62, 2)
    viewer.press("period", "period")
    viewer.click("step_back")
    assert "0.70 / 1.10 s" in viewer.texts


def test_another_body_keeps_the_clip_and_footfalls_follow_the_ground(viewer, content):
    choose(viewer, "clip", "run")
    choose(viewer, "body", "Villager")
    choose(viewer, "ground", "Sand")
    viewer.heard.clear()
    viewer.wait(1)
    assert (viewer.editor.show.thing, viewer.editor.show.clip) == ("base:villager", "base:run")
    assert {shot.sound for shot in viewer.heard if "step" in shot.sound} == {"base:step_sand"}
    before = set(drawn(viewer))
    viewer.click("Another look")
    assert set(drawn(viewer)) != before


def test_a_bone_is_named_under_the_pointer(viewer):
    viewer.press("space")
    knee = viewer.editor.pixel_of(viewer.editor.stage.joints["shin_left"])
    viewer.move(knee)
    assert "shin_left" not in viewer.texts
    viewer.press("b")
    assert "shin_left" in viewer.texts
    viewer.move((knee[0] + 150, knee[1]))
    assert "shin_left" not in viewer.texts


def test_whatever_is_picked_fits_between_the_panels(viewer):
    for name in ("Village green", "Horse", "Wood"):
        viewer.pick(name)
        editor = viewer.editor
        low, high = editor.stage.bounds(editor.seen)
        (x, top), (_, bottom) = (editor.pixel_of((0, y, 0)) for y in (high[1], low[1]))
        assert 500 < x < 780
        assert 50 < top < top + 60 < bottom < (520 if editor.rig else 680)


def test_a_crowd_of_events_has_a_pin_for_each(viewer):
    viewer.editor.events = lambda: [ClipEvent(at=index // 48, hit=True) for index in range(MOST_EVENTS)]
    viewer.wait(0.1)
    lane, pins = viewer.box_of("timeline"), [viewer.box_of(f"event{index}") for index in range(MOST_EVENTS)]
    for pin in pins:
        middle = pin.middle_x, pin.middle_y
        assert lane.holds(middle)
        assert [each for each in pins if each.grown(8).holds(middle)] == [pin]


def test_a_pad_reaches_the_timeline_and_steps_along_it(viewer):
    for _ in range(40):
        if viewer.editor.gui.focus != "timeline":
            viewer.pad("rb")
    viewer.pad("dpad_right")
    before = viewer.editor.playhead.phase
    viewer.pad("dpad_right")
    assert viewer.editor.playhead.phase == pytest.approx(before + 1 / 30 / viewer.editor.playhead.length_s)
    viewer.pad("a")
    assert viewer.editor.playhead.playing


def test_it_follows_a_file_and_outlives_it(bench):
    bench.open("Models and clips")
    save(bench, "models/crate.yaml", CRATE % (2, 1))
    bench.pick("crate_of_mine")
    bench.slide("hour", 0.75)
    bench.drag((640, 300), (700, 330), button="right")
    camera, days = bench.picture.scene.camera, bench.picture.scene.days
    assert "12 triangles" in bench.said

    save(bench, "models/crate.yaml", CRATE % (1.5, 2))
    assert "24 triangles" in bench.said
    assert "1.50 tall" in bench.said
    save(bench, "models/crate.yaml", "crate_of_mine: {parts: [")
    assert list(drawn(bench)) == ["my_pack:crate_of_mine"]
    save(bench, "models/crate.yaml", None)
    assert not drawn(bench)
    assert "No pack has “crate_of_mine” now" in bench.said
    save(bench, "models/crate.yaml", CRATE % (2, 3))
    assert "36 triangles" in bench.said
    assert (bench.picture.scene.camera, bench.picture.scene.days) == (camera, days)


def test_a_gltf_file_that_is_dropped_in_plays_its_own_clips_and_outlives_them(bench):
    bench.open("Models and clips")
    (bench.folder / "models").mkdir()
    (bench.folder / "models" / "3 Bad.GLB").write_bytes(b"glTF, but cut short")
    save(bench, "models/strider.glb", Strider().nod("Idle", 0, 20, 0).gait("Walk").glb())
    bench.pick("3 bad")
    bench.click("Add it")
    assert "It cannot be used" in bench.texts
    assert not list(bench.folder.glob("models/*.yaml"))
    bench.press("escape")
    bench.pick("strider")
    bench.click("Add it")
    bench.settle()
    assert "strider.glb" not in bench.texts
    assert bench.editor.seen.clip == "my_pack:strider.idle"
    choose(bench, "clip", "strider.walk")
    bench.click("Bones")
    joints = bench.editor.stage.joints
    bench.wait(0.2)
    assert joints != bench.editor.stage.joints
    assert "event1" in bench.editor.gui.spots

    save(bench, "models/strider.glb", Strider().nod("Idle", 0, 20, 0).glb())
    assert "No pack has “strider.walk” now" in bench.said
    assert list(drawn(bench)) == ["my_pack:strider"]

    save(bench, "models/strider.yaml", "strider: {file: strider.glb, height: 150}")
    bench.press("f")
    assert "may not be in metres" in bench.said
    assert 50 < bench.editor.pixel_of((0, 150, 0))[1] < bench.editor.pixel_of((0, 0, 0))[1] < 680
