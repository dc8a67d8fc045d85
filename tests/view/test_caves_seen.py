import gc
import math
import weakref

import numpy as np
import pytest

from ecs_village.app.cave_scenes import CAVE_SCENES
from ecs_village.app.screenshot import SHOTS
from ecs_village.art.assets import Assets
from ecs_village.art.cave_rock import cave_rock
from ecs_village.art.sounds.ambience import Ambience
from ecs_village.art.sounds.bank import SoundBank
from ecs_village.art.sounds.composer import Band, bar_s
from ecs_village.art.sounds.music import Music
from ecs_village.audio.surroundings import Surroundings, beside
from ecs_village.core.geometry import Shape
from ecs_village.sim.areas import Underground
from ecs_village.sim.caves.cave import Entrance
from ecs_village.sim.caves.entrances import go_in, go_out
from ecs_village.sim.caves.refilling import refill
from ecs_village.sim.caves.scoring import CaveCleared, Scored, score_of
from ecs_village.sim.exploring import uncover
from ecs_village.sim.terrain import FIELD_STEPS_PER_M, Terrain, half_size, height_at
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.weather import begin_weather
from ecs_village.ui.actions import Action
from ecs_village.ui.maps.pins import in_the_cave, mouths
from ecs_village.view.camera import FollowCamera, Subject
from ecs_village.view.underground import vault_of
from tests.sandbox import Sandbox


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, size_m=96)
    game.mouth = game.spawn("den_mouth", (0, -12))
    game.stand(0, -9.5, math.pi)
    return game


@pytest.fixture(scope="module")
def inside(content):
    """Only to be looked at."""
    game = Sandbox.flat(content, size_m=96)
    go_in(game.world, game.player, game.spawn("den_mouth", (0, -12)))
    return game


def test_riding_in_fades_through_black_and_leaves_the_valley_behind(sit, game):
    game.put("cottage", (20, 10))
    begin_weather(game.world, game.area, "base:rain", at_once=True)
    seat = sit(game)
    valley, scenes = seat.picture.scene, []
    seat.app.session.view.effects.start(valley, "base:celebration", 2.0, Shape(0, -10))
    (burst,) = seat.app.session.view.effects.bursts
    seat.app.controls.press("key:w")
    for _ in range(75):
        seat.frame()
        scenes.append(seat.picture.scene)
    first = next(index for index, scene in enumerate(scenes) if scene.below)
    assert scenes[first - 1].fade == scenes[first].fade == 1
    assert 6 < sum(scene.fade > 0 for scene in scenes) < 30
    assert scenes[-1].fade == 0
    assert valley.weather.rain > scenes[first].weather.rain == 0
    assert burst not in seat.app.session.view.effects.bursts
    assert "base:cottage" not in {batch.model for batch in scenes[first].fixed}
    assert math.dist(scenes[first].camera.eye, scenes[first].below.rider) < 9
    assert "base:cave_entered" in {shot.sound for shot in seat.heard}


def test_the_valley_is_kept_through_a_visit_and_a_cave_that_is_gone_is_let_go(sit, game):
    seat = sit(game)
    fixed = seat.picture.scene.fixed
    go_in(game.world, game.player, game.mouth)
    seat.wait(0.4)
    vault = weakref.ref(seat.picture.scene.below.vault)
    go_out(game.world, game.player)
    seat.wait(0.4)
    assert seat.picture.scene.fixed is fixed
    refill(game.world, game.mouth, game.world.get(game.mouth, Entrance))
    seat.wait(0.4)
    gc.collect()
    assert vault() is None


def test_the_camera_keeps_clear_of_the_rock_that_is_drawn(inside, content):
    assets = Assets(content)
    world, area = inside.world, inside.at.area
    terrain, vault, chance = world.get(area, Terrain), vault_of(world, area), np.random.default_rng(1)
    points = cave_rock(assets, vault).points
    by_walls = np.argwhere((terrain.clearance > 0.4 * FIELD_STEPS_PER_M) & (terrain.clearance < 4 * FIELD_STEPS_PER_M))
    for z, x in (chance.permutation(by_walls)[:120] * terrain.cell_m - half_size(terrain)).tolist():
        subject = Subject(area, (x, height_at(terrain, x, z), z), chance.uniform(-3, 3), 0.0)
        camera = FollowCamera(assets, subject)
        camera.zoom(chance.uniform(-8, 3))
        camera.swing(0.01, chance.uniform(-1.2, 0.3))
        eye = camera.follow(world, subject, 0.1).eye
        assert vault.room_m(eye) > 0.2
        assert eye[1] > height_at(terrain, eye[0], eye[2])
        assert np.linalg.norm(points - eye, axis=1).min() > 0.3


def test_the_hud_counts_what_is_done_and_cheers(sit, game):
    seat = sit(game)
    go_in(game.world, game.player, game.mouth)
    seat.wait(0.3)
    score = score_of(game.world, game.player)
    assert {score.cave, f"0 of {score.of_foes}", f"0 of {score.of_chests}"} <= set(seat.texts)
    seat.app.ui.notice([Scored(game.player, 25, game.at), CaveCleared(game.player, game.at.area, score.cave, 100)])
    seat.frame()
    assert {"+25", "Cave cleared!", "+100 points"} <= set(seat.texts)
    seat.wait(2)
    assert "+25" not in seat.texts


def test_pins_are_of_this_area_and_only_where_it_is_charted(sit, game):
    seat = sit(game)
    seat.wait(0.3)
    play = seat.app.session.play
    assert ([pin.place for pin in mouths(play)], in_the_cave(play)) == ([(0, -12)], [])
    go_in(game.world, game.player, game.mouth)
    assert (mouths(play), [pin.look for pin in in_the_cave(play)]) == ([], ["exit"])
    uncover(game.world, game.player, (0, 0), 300)
    assert {pin.look for pin in in_the_cave(play)} == {"exit", "chest", "foe"}


def test_the_map_closes_when_the_ride_behind_it_leaves_the_area(sit, game):
    seat = sit(game)
    riding = seat.top
    riding.handle(Action.MAP)
    seat.frame()
    assert seat.top is not riding
    go_in(game.world, game.player, game.mouth)
    seat.frame()
    assert seat.top is riding


def test_each_cave_scene_can_be_shot_and_its_text_does_not_collide(sit, game):
    seat = sit(game)
    for name in [*CAVE_SCENES, "map"]:
        SHOTS[f"cave-{name}"](seat.app.ui, seat.app.session.play)
        seat.wait(0.3)
        assert bool(seat.picture.scene.below) == (name != "mouth")
        boxes = [label.box for label in seat.app.ui.labels if len(label.text) > 6]
        assert not any(one.holds((other.x, other.y)) for one in boxes for other in boxes if one is not other), name


def test_a_cave_has_its_own_sounds_and_none_of_the_valleys(inside, content):
    world, at = inside.world, inside.at
    terrain, every = world.get(at.area, Terrain), content.all(Ambience)
    below, above = (
        {name for name, each in every.items() if Surroundings(terrain, (0, 1, 0), 12, 5, underground=it).level(each)}
        for it in (True, False)
    )
    assert "base:drips" in below
    assert "base:birds" in above
    assert not below & above
    torch = next(world.get(each, Position) for each, it in world.each(Identity) if it.thing == "base:cave_torch")
    x, z = world.get(at.area, Underground).way_out
    by = every["base:torches"].by
    assert beside(world, at.area, (torch.x + 1, 2, torch.z), by) > 0.7 > beside(world, at.area, (x, 2, z), by)


def test_the_music_changes_within_a_bar_of_going_underground(content):
    band = Band(SoundBank(content), np.random.default_rng(0))
    (piece,) = (each for each in content.all(Music).values() if each.underground)
    assert next(band._bars)[0] != bar_s(piece)
    band.underground = True
    assert next(band._bars)[0] == bar_s(piece)
