"""What the editor shows of a level is what is then played."""

import math

import numpy as np
import pytest

from ecs_village.sim.riding.rider import players
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.terrain import Terrain, heights_at
from ecs_village.sim.things import Identity, Position, Thing
from ecs_village.view.frame import Camera
from ecs_village.workbench.level import model
from ecs_village.workbench.level.model import Part
from tests.levels import Desk


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Desk(tmp_path_factory.mktemp("desk") / "mine")


def _seen(world):
    area = world.get(players(world)[0], Position).area
    terrain, scenery = world.get(area, Terrain), world.get(area, Scenery)
    arrays = terrain.heights, terrain.surface, terrain.trail, terrain.clearance, scenery.position, scenery.standing
    things = [(each.thing, world.get(entity, Position)) for entity, each in world.each(Identity)]
    return terrain.water_level, [each.tobytes() for each in arrays], things


def _over(preview, at):
    """A slanting ray at a place, and a camera along it."""
    target = at[0], preview.height(at) + 0.4, at[1]
    eye = at[0], target[1] + 25, at[1] - 15
    return (eye, tuple(np.subtract(target, eye).tolist())), Camera(eye, target)


@pytest.mark.parametrize("make", [model.new_valley, model.new_cave])
def test_what_is_previewed_is_what_is_played(tmp_path, shared_assets, make):
    desk = Desk(tmp_path / "mine")
    level = make(desk.content, "mine", "Same")
    preview, place = desk.preview(shared_assets, level), (lambda at: at) if level.cave else level.origin.place
    for edit in (
        lambda level: model.extend_stroke(model.begin_stroke(level, "raise", place((30, 0)), 14), place((40, 20))),
        lambda level: model.begin_stroke(level, "paint", place((20, 0)), 6, surface="base:snow"),
        lambda level: model.add_pool(model.carve_room(level, (40, 0)), (10, 10)),
        lambda level: model.add_treasure(
            model.place(level, "base:wolf", place((6, 0))), "base:wayside_treasure", place((9, 9))
        ),
        lambda level: model.set_water(model.move(level, Part("thing"), place((8, -3))), 0.25),
    ):
        level = edit(level)
        preview.show(level, settled=False)
        preview.show(level)
    content = desk.save(level).content
    assert _seen(preview.world) == _seen(begin(content, prepare(content, level.id)).world)


def test_a_stroke_and_a_drag_show_at_once_with_no_load(desk, shared_assets):
    level = model.new_valley(desk.content, "mine", "Quick")
    place = level.origin.place
    for index, thing in enumerate(("base:chest", "base:wolf", "base:wood")):
        level = model.place(level, thing, place((20, 6 * index)))
    preview, hill = desk.preview(shared_assets, level), place((45, 30))
    world, was, camera = preview.world, preview.height(hill), _over(preview, place((20, 0)))[1]
    terrain = preview.scene(camera, 0.1).terrain
    level = model.begin_stroke(level, "raise", hill, 12, 0.5)
    for index in range(3):
        level = model.move(level, Part("thing", index), place((30, 6 * index)))
    preview.show(level, settled=False)
    scene = preview.scene(camera, 0.1)
    assert (preview.world, scene.terrain) == (world, terrain)
    assert preview.height(hill) == pytest.approx(was + 3, abs=0.2)
    drawn = np.concatenate([batch.instances["position"][:, ::2] for batch in (*scene.fixed, *scene.moving)])
    for index in range(3):
        assert np.hypot(*(drawn - place((30, 6 * index))).T).min() < 0.6
        assert np.hypot(*(drawn - place((20, 6 * index))).T).min() > 3
    preview.show(level)
    assert np.array_equal(preview.terrain.heights, scene.retouched.heights)
    terrain = preview.terrain
    preview.show(model.delete(level, Part("thing")))
    assert preview.terrain is terrain


def test_digging_in_one_place_leaves_the_walls_elsewhere_alone(desk, shared_assets):
    level = model.new_cave(desk.content, "mine", "Steady")
    preview, x = desk.preview(shared_assets, level), np.arange(-25.0, 0)
    before = heights_at(preview.terrain, x, x * 0)
    preview.show(model.add_pool(model.carve_room(level, (150, 0)), (150, 12)))
    assert heights_at(preview.terrain, x, x * 0) == pytest.approx(before, abs=1e-3)


def test_rays_find_things_the_ground_and_rooms(desk, shared_assets):
    level = model.add_pool(model.place(model.new_cave(desk.content, "mine", "Rays"), "base:slug", (-5, 0)), (9, 9))
    preview, everything = desk.preview(shared_assets, level), ("thing", "start", "pool", "room", "passage")
    wanted = {(-5, 0): "thing", (9, 9): "pool", (0, -7): "room", (0, -22): "passage", (0, -37): "start"}
    assert {at: preview.pick(*_over(preview, at)[0], everything).kind for at in wanted} == wanted
    assert preview.pick(*_over(preview, (0, -7))[0]) is None
    assert preview.ground((70, 50, 0), (0, -1, 0))[::2] == (70, 0)
    preview = desk.preview(shared_assets, level := model.new_valley(desk.content, "mine", "Rays"))
    x, y, z = preview.ground(*_over(preview, at := level.origin.place((30, 5)))[0])
    assert math.dist((x, z), at) < 0.5
    assert y == pytest.approx(preview.height((x, z)), abs=0.05)
    assert preview.ground((0, 300, 0), (0, 1, 1)) is None


def test_it_says_what_cannot_be_reached_and_where(desk, shared_assets):
    level = model.new_valley(desk.content, "mine", "Moat")
    place = level.origin.place
    level = model.place(model.place(level, "base:chest", place((40, 20))), "base:chest", place((10, -20)))
    preview = desk.preview(shared_assets, level)
    assert preview.unreachable() == []
    for _ in range(2):
        level = model.begin_stroke(level, "lower", place((58, 20)), 8, 1.0)
        for turn in np.linspace(0, math.tau, 24).tolist():
            level = model.extend_stroke(level, place((40 + 18 * math.cos(turn), 20 + 18 * math.sin(turn))))
    preview.show(model.set_start(model.add_treasure(level, "base:tower_treasure", place((-50, 0))), place((-45, 20))))
    found = {(each.kind, each.index, each.why): each.at for each in preview.unreachable()}
    assert found.keys() == {("start", 0, "water"), ("thing", 0, "cut_off"), ("treasure", 0, "water")}
    assert found["thing", 0, "cut_off"] == pytest.approx(place((40, 20)), abs=0.02)


def test_a_level_that_does_not_load_leaves_the_last_one_in_view(desk, shared_assets):
    level = model.place(model.new_cave(desk.content, "mine", "Broken"), "base:wolf", (0, 0))
    preview = desk.preview(shared_assets, level)
    preview.show(model.set_own_fields(level, Part("thing"), {"radius": -1}))
    assert "radius" in str(preview.errors[0])
    assert preview.scene(Camera((0, 40, -30), (0, 0, 0)), 0.1, selected=Part("thing")).marks
    preview.show(model.set_own_fields(level, Part("thing"), {"name": "Grey"}))
    assert not preview.errors
    assert preview.content.get(Thing, "mine:broken--wolf_1").name == "Grey"
    assert preview.scene(Camera((0, 40, -30), (0, 0, 0)), 0.1).moving
