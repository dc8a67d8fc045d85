"""Models with a skin or animations, as the animator and a real world show them."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from ecs_village.app.content import load_with_base
from ecs_village.art.assets import Assets
from ecs_village.sim.animation import Rig
from ecs_village.sim.clips import Clip, hits
from ecs_village.sim.mounts.mount import is_mounted
from ecs_village.sim.riding.rider import Ride, Shift
from ecs_village.view.animator import Actor, Animator
from ecs_village.view.render_system import Pointers, RenderSystem
from tests.chasing import chase
from tests.gltf_files import Drawing, write_pack
from tests.sandbox import Sandbox
from tests.skinning import (
    ARMATURE,
    HIPS,
    LEFT,
    RIGHT,
    TOP_M,
    Strider,
    animate,
    drawn,
    furthest_apart,
    posed_by_the_book,
)
from tools.clip_strip import EYE, hillside

FOX = Path(__file__).parents[3] / "shared" / "data" / "gltf" / "khronos" / "Fox.glb"
FLAT = hillside(0)
WAYS = ("LINEAR", "STEP", "CUBICSPLINE")


def contortionist():
    """Every kind of channel in every interpolation, each with times of its own."""
    strider, chance = Strider(), np.random.default_rng(1)
    for way in WAYS:
        values = {
            (ARMATURE, "translation"): chance.uniform(-1, 1, (3, 3)),
            (HIPS, "scale"): chance.uniform(0.5, 2, (3, 3)),
            (LEFT, "translation"): [strider.local_place(LEFT, chance.uniform(-0.3, 0.3, 3)) for _ in range(3)],
            (RIGHT, "rotation"): np.array([strider.local_turn(RIGHT, (x, 9, 0)) for x in (0, 70, -50)])
            * [[1], [-1], [1]],
        }
        channels = []
        for index, ((node, path), rows) in enumerate(values.items()):
            keys = np.array(rows)
            if way == "CUBICSPLINE":
                keys = np.stack((keys[::-1] * 0.3, keys, keys * -0.2), axis=1).reshape(9, -1)
            channels.append((node, path, [0.5 + 0.11 * index, 1.23, 2.5 - 0.13 * index], keys, way))
        strider.act(way, *channels)
    return strider.glb()


def mill():
    drawing = Drawing()
    mesh = drawing.mesh()
    drawing.add("nodes", name="Sails", mesh=mesh, translation=[0, 3, 1])
    drawing.add("nodes", name="Tower", mesh=mesh, children=[0])
    turns = Rotation.from_euler("z", [[0], [120], [240], [360]], degrees=True).as_quat()
    animate(drawing, "SailsAction", (0, "rotation", [0, 4, 8, 12], turns))
    return drawing.glb()


@pytest.fixture(scope="module")
def assets(tmp_path_factory):
    runner = Strider().nod("Idle", 0, 2, 0).gait("Walk").gait("Run", 0.6, 30, late=0.5)
    fighter = Strider().nod("Attack", 0, 40, 0, 0, 0).nod("Death", 0, -80).nod("Wolf_Howl", -20, -45)
    files = {
        "models/bent.glb": contortionist(),
        "models/runner.glb": runner.glb(),
        "models/rover.glb": Strider().gait("Walk", travel_m=1.4).glb(),
        "models/fighter.glb": fighter.glb(),
        "models/swelling.glb": Strider().act("Idle", (HIPS, "scale", [0], [(90, 90, 90)])).gait("Walk").glb(),
        "models/mill.glb": mill(),
        "models/all.yaml": """
bent: {file: bent.glb, height: 3, turn: 90, offset: [0, 0, 1]}
statue: {file: runner.glb, still: true}
fighter: {file: fighter.glb, clips: {attack: {events: {at: 0.25, hit: true}}}}
""",
        "clips/all.yaml": "kick: {rig: runner, length: 1s, turn: {leg_l: [-90, 0, 0]}}",
        "creatures/all.yaml": "\n".join(
            f"{name}: {{extends: wolf, model: {name}}}" for name in ("bent", "runner", "rover", "fighter", "swelling")
        ),
        "buildings/all.yaml": "mill: {extends: cabin, model: mill}",
    }
    loaded = load_with_base([write_pack(tmp_path_factory.mktemp("bodies") / "kit", files)])
    assert loaded.errors == ()
    return Assets(loaded.content)


class Film:
    def __init__(self, assets, name, **fields):
        self.assets, self.animator, self.moments = assets, Animator(assets), []
        self.actor, self.mesh = Actor(1, f"kit:{name}", 0, (0, 0, 0), 0.0, **fields), assets.mesh(f"kit:{name}")
        rest = self.mesh.vertices["position"]
        self.feet = [np.linalg.norm(rest - (x, 0, 0), axis=1).argmin() for x in (0.3, -0.3)]

    def shoot(self, dt=0.0, **fields):
        posed = self.animator.pose([replace(self.actor, **fields)], dt, FLAT, EYE)
        self.moments += posed.moments
        return drawn(self.mesh, posed.bones, posed.batches[0].instances[0])

    def steps(self, seconds):
        """(frames, feet, 3), at a hundred frames a second."""
        return np.array([self.shoot(0.01)[self.feet] for _ in range(round(seconds * 100))])


@pytest.mark.parametrize("way", WAYS)
def test_poses_are_those_of_the_specification_once_fitted(assets, way):
    film, glb = Film(assets, "bent", clip=f"kit:bent.{way.lower()}"), contortionist()
    for phase in (0, 0.1, 0.3, 0.45, 0.75, 0.95):
        x, y, z = posed_by_the_book(glb, way, 0.5 + 2 * phase).T * 3 / TOP_M
        assert furthest_apart(film.shoot(phase=phase), np.array((z, y, 1 - x)).T) < 1e-3


@pytest.mark.parametrize(("name", "speed"), [("runner", 1.4), ("runner", 2.4), ("runner", 3.4), ("rover", 1.4)])
def test_a_foot_that_is_down_keeps_pace_with_the_ground_even_between_gaits_that_are_out_of_step(assets, name, speed):
    film = Film(assets, name, speed=speed)
    steps = film.steps(3)
    down = steps[1:, :, 1] < 0.03
    assert np.median(np.diff(steps[..., 2], axis=0)[down]) * 100 == pytest.approx(-speed, rel=0.08)
    assert abs(steps[..., 2]).max() < 0.55  # the file's own travel is undone
    landings = np.count_nonzero(np.diff(np.sign(np.diff(steps[..., 2], axis=0)), axis=0) < 0)
    assert abs(len(film.moments) - landings) <= 1
    assert all(moment.event.step for moment in film.moments)


def test_legs_do_not_blur_at_a_speed_that_the_file_never_meant(assets):
    ahead = Film(assets, "runner", speed=25).steps(2)[:, 0, 2] > 0
    assert 9 <= np.count_nonzero(np.diff(ahead)) <= 11


def test_starting_and_stopping_never_jerk(assets):
    film = Film(assets, "runner")
    frames = [film.shoot(0.01, speed=speed) for speed in [0] * 20 + [3] * 80 + [0] * 80]
    assert np.linalg.norm(np.diff(frames, axis=0), axis=2).max() < 0.12
    assert furthest_apart(frames[-1], frames[0]) < 0.05


def test_a_bone_that_grows_keeps_its_size_through_a_fade(assets):
    film = Film(assets, "swelling")
    heights = [np.ptp(film.shoot(0.01, speed=speed)[:, 1]) for speed in [0] + [0.5] * 20]
    assert min(heights) > 30 * TOP_M


def test_a_files_own_clips_stand_in_for_the_games_and_strike_when_they_would(assets):
    film, (hit,) = Film(assets, "fighter"), hits(assets.content.get(Clip, "base:wolf_attack"))
    for asked, phase, own, own_phase in [
        ("wolf_attack", hit, "attack", 0.25),
        ("wolf_fall", 0.9, "death", 0.9),
        ("wolf_howl", 0.5, "wolf_howl", 0.5),
    ]:
        shown = film.shoot(clip=f"base:{asked}", phase=phase)
        assert furthest_apart(shown, film.shoot(clip=f"kit:fighter.{own}", phase=own_phase)) < 0.01
        assert furthest_apart(shown, film.shoot()) > 0.3


def test_with_no_such_clip_the_whole_body_mimes_it(assets):
    film = Film(assets, "runner")
    fallen, lunging = film.shoot(clip="base:wolf_fall", phase=0.99), film.shoot(clip="base:wolf_attack", phase=0.6)
    assert (fallen[:, 1].min(), fallen[:, 1].max()) == pytest.approx((0, 0.8), abs=0.15)
    assert lunging[:, 2].mean() > 0.3
    assert film.shoot(clip="base:wolf_break", phase=0.4)[:, 1].max() > 1.3 * TOP_M


def test_a_clip_in_yaml_can_turn_a_files_bones(assets):
    film = Film(assets, "runner", clip="kit:kick")
    assert film.shoot()[film.feet] == pytest.approx(np.array([(0.3, 1, 1), (-0.3, 0, 0)]), abs=1e-3)


def test_a_model_with_bones_is_held_just_as_one_without(assets):
    def held(tool):
        actor = Actor(1, "base:rider", 0, (2, 0, 0), 0.7, clip="base:chop", phase=0.3, tool=tool)
        posed = Animator(assets).pose([actor], 0.0, FLAT, EYE)
        mesh, (instance,) = assets.mesh(tool), posed.batches[-1].instances
        points = drawn(mesh, posed.bones, instance) if instance["pose"] >= 0 else mesh.vertices["position"].copy()
        return Rotation.from_quat(instance["rotation"]).apply(points) + instance["position"]

    assert held("kit:runner") == pytest.approx(held("kit:statue"), abs=0.01)


def on_show(scene, model):
    return next(batch.instances[0] for batch in scene.moving if batch.model == model)


def test_a_building_plays_its_files_only_animation(assets):
    game = Sandbox.flat(assets.content)
    game.put("mill", (10, 0))
    view, mesh = RenderSystem(assets, game.world, game.player), assets.mesh("kit:mill")
    frames = []
    for dt in (0, 3):
        scene = view.scene(dt, 1.0, Pointers())
        frames.append(drawn(mesh, scene.bones, on_show(scene, "kit:mill")))
    sails, hub = mesh.vertices["position"][:, 2] > 0.5, np.array((0, 3, 1))
    quarter = Rotation.from_euler("z", 90, degrees=True)
    assert frames[1][sails] == pytest.approx(hub + quarter.apply(frames[0][sails] - hub), abs=1e-3)
    assert frames[1][~sails] == pytest.approx(mesh.vertices["position"][~sails])


@pytest.fixture(scope="module")
def foxes(tmp_path_factory):
    if not FOX.is_file():
        pytest.skip("the shared folder is not beside the checkout")
    files = {
        "models/Fox.glb": FOX.read_bytes(),
        "models/fox.yaml": "fox: {file: Fox.glb, height: 1.7}",
        "creatures/fox.yaml": "fox: {extends: horse, name: Fox, model: fox}",
    }
    loaded = load_with_base([write_pack(tmp_path_factory.mktemp("foxes") / "kit", files)])
    assert loaded.errors == ()
    return Assets(loaded.content)


@pytest.mark.outside
@pytest.mark.parametrize(("clip", "animation"), [("idle", "Survey"), ("walk", "Walk"), ("run", "Run")])
def test_the_fox_is_posed_as_the_specification_says(foxes, clip, animation):
    film, glb = Film(foxes, "fox", clip=f"kit:fox.{clip}"), FOX.read_bytes()
    heights, length = posed_by_the_book(glb)[:, 1], foxes.content.get(Clip, film.actor.clip).length
    for phase in (0.1, 0.46, 0.83):
        expected = (posed_by_the_book(glb, animation, phase * length) - (0, heights.min(), 0)) * 1.7 / np.ptp(heights)
        assert furthest_apart(film.shoot(phase=phase), expected) < 0.005


@pytest.mark.outside
def test_the_fox_is_run_down_and_ridden_with_its_legs_going_and_the_rider_on_its_back(foxes):
    game = Sandbox.flat(foxes.content)
    assert chase(game, game.spawn("fox", (0, 20)), 41, 1.5)
    assert game.step(game.prompt.command) is None
    assert is_mounted(game.world, game.player)
    game.stand(0, -60)
    game.do(Shift, 2)
    view, mesh = RenderSystem(foxes, game.world, game.player), foxes.mesh("kit:fox")
    rest, rig = mesh.vertices["position"], foxes.content.get(Rig, "base:villager")
    paws, hips = [], []
    for tick in range(120):
        view.before_tick()
        game.do(Ride, 1.0, 0.0)
        view.after_tick(game.world.events)
        scene = view.scene(1 / 30, 1.0, Pointers())
        if tick >= 90:
            fox, rider = on_show(scene, "kit:fox"), on_show(scene, "base:rider")
            points = drawn(mesh, scene.bones, fox)
            seated = scene.bones[int(rider["pose"])] @ (*rig.bones["hips"].at, 1) + rider["position"] - fox["position"]
            back = points[(rest[:, 1] > 1.3) & (abs(rest[:, 0]) < 0.01) & (abs(rest[:, 2]) < 0.7)]
            assert 0 < seated[1] - np.interp(seated[2], *back[back[:, 2].argsort()].T[:0:-1]) < 0.3
            assert math.hypot(seated[0], seated[2]) < 0.4
            paws.append(points[rest[:, 1] < 0.05])
            hips.append(seated[1])
    assert game.rider.speed > 6
    assert np.ptp(paws, axis=0)[:, 2].min() > 0.8
    assert np.ptp(hips) > 0.1
    assert np.min(paws, axis=(0, 1))[1] == pytest.approx(0, abs=0.12)
