import math
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy.spatial import Delaunay

from ecs_village.art.assets import Assets
from ecs_village.art.models.model import Model
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.sim.animation import Rig
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.terrain import Terrain
from ecs_village.sim.things import Thing
from ecs_village.sim.work import Task
from ecs_village.view.animator import Actor, Animator

DT = 1 / 60
RIDER = Actor(1, "base:rider", 0, (0.0, 0.0, 0.0), 0.0)
CHOPPER = replace(RIDER, clip="base:chop", tool="base:axe")
VILLAGER, SHEEP, HORSE = (replace(RIDER, thing=f"base:{name}") for name in ("villager", "sheep", "horse"))


def hill(east=0.0, south=0.0):
    corners = np.array((-200, 200), np.float32)
    nothing = np.zeros((2, 2), np.int8)
    return Terrain(400.0, -999.0, corners * east + corners[:, None] * south, nothing, ("",), nothing, "", nothing)


class Film:
    """One actor, which goes where its speed takes it."""

    def __init__(self, assets, actor, east=0.0, south=0.0, away_m=4.0):
        self.assets, self.actor, self.away_m = assets, actor, away_m
        self.grades, self.terrain = (east, south), hill(east, south)
        self.animator = Animator(assets)
        self.shoot(0.0)
        self.model = self.posed.batches[0].model
        rig = assets.content.get(Model, self.model).rig
        self.body = Skeleton(assets.content.get(Rig, rig)) if rig else None

    def shoot(self, dt=DT, **changes):
        actor = replace(self.actor, **changes)
        x = actor.position[0] + math.sin(actor.heading) * actor.speed * dt
        z = actor.position[2] + math.cos(actor.heading) * actor.speed * dt
        y = x * self.grades[0] + z * self.grades[1]
        self.actor = replace(actor, position=(x, y, z))
        self.posed = self.animator.pose([self.actor], dt, self.terrain, (x, y + self.away_m, z))
        return self

    def placed(self, points, bones=0, batch=0):
        """In the world, as the vertex shader would put them."""
        (instance,) = self.posed.batches[batch].instances
        matrices = self.posed.bones[int(instance["pose"]) + np.asarray(bones, int)]
        local = (matrices[..., :3] @ np.asarray(points, float)[..., None])[..., 0] + matrices[..., 3]
        heading = 2 * math.atan2(instance["rotation"][1], instance["rotation"][3])
        sin, cos = math.sin(heading), math.cos(heading)
        return local @ np.array(((cos, 0, -sin), (0, 1, 0), (sin, 0, cos))) + instance["position"]

    def joint(self, name):
        return self.placed(self.body.joints[self.body.rows[name]], self.body.rows[name])

    def joints(self):
        return self.placed(self.body.joints[:-1], range(self.body.tool))

    def soles(self):
        """By foot, its heel and its toe."""
        rows = [self.body.rows[foot] for foot in self.body.legs]
        points = [
            [(self.body.joints[row, 0], 0, self.body.joints[row, 2] + ahead) for ahead in leg.sole]
            for row, leg in zip(rows, self.body.rig.legs.values(), strict=True)
        ]
        return self.placed(points, np.array(rows)[:, None])

    def above_ground(self, points):
        return points[..., 1] - points[..., 0] * self.grades[0] - points[..., 2] * self.grades[1]


@pytest.fixture(scope="module")
def assets(content):
    return Assets(content)


@pytest.fixture(scope="module")
def builds(assets):
    """A villager of each rig."""
    animator, found = Animator(assets), {}
    for looks in range(60):
        actor = replace(VILLAGER, looks=looks)
        model = animator.pose([actor], 0.0, hill(), (0, 0, 0)).batches[0].model
        found[assets.content.get(Model, model).rig] = actor
    assert len(found) >= 4
    return list(found.values())


def assert_feet_keep_their_places(film):
    soles = np.array([film.shoot(1 / 120).soles() for _ in range(150)])
    heights = film.above_ground(soles)
    down = (heights[1:] < 0.003) & (heights[:-1] < 0.003)
    assert down.any(axis=2).mean(axis=0).min() > 0.08, "every foot spends time on the ground"
    assert heights.min() > -0.015
    slip = np.linalg.norm(np.diff(soles, axis=0)[..., ::2], axis=-1)[down] * 120
    assert slip.mean() < 0.05 * abs(film.actor.speed)


@pytest.mark.parametrize("speed", [-1.8, 1.1, 1.5, 2.4, 4.4, 6, 9, 13])
def test_the_players_feet_do_not_slide(assets, speed):
    assert_feet_keep_their_places(Film(assets, replace(RIDER, speed=speed, heading=2.0)))


@pytest.mark.parametrize("speed", [1.2, 6])
def test_every_build_shares_the_gaits_without_sliding(assets, builds, speed):
    for actor in builds:
        assert_feet_keep_their_places(Film(assets, replace(actor, speed=speed), away_m=200))


@pytest.mark.parametrize(("animal", "speed"), [(SHEEP, 0.7), (HORSE, 1.0), (HORSE, 3.2)])
def test_hooves_do_not_slide(assets, animal, speed):
    assert_feet_keep_their_places(Film(assets, replace(animal, speed=speed)))


@pytest.mark.parametrize("actor", [RIDER, CHOPPER, HORSE])
@pytest.mark.parametrize(("east", "south"), [(0.35, 0), (0, 0.4), (-0.2, -0.3)])
def test_feet_near_the_camera_rest_on_a_slope(assets, actor, east, south):
    film = Film(assets, replace(actor, heading=0.3), east, south)
    assert abs(film.above_ground(film.soles())).max() < 0.04
    for foot in film.body.legs:
        row = film.body.rows[foot]
        edges = film.placed([film.body.joints[row] * (1, 0, 1) + (side, 0, 0) for side in (-0.06, 0.06)], row)
        assert np.ptp(film.above_ground(edges)) < 0.012, "the sole rolls with the slope"


def test_far_bodies_are_spared_the_ik(assets):
    assert np.array_equal(Film(assets, RIDER, 0.4, away_m=40).posed.bones, Film(assets, RIDER, away_m=40).posed.bones)


def test_every_blow_lands_at_arms_length_with_the_hands_on_the_tool(assets, builds):
    for task in (task for task in assets.content.all(Task).values() if task.tool):
        clip = assets.content.get(Clip, task.clip)
        for actor in (RIDER, *builds):
            film = Film(assets, replace(actor, clip=task.clip, tool=task.tool, heading=math.pi / 2))
            blows = []
            for frame in range(1, 51):
                blows += film.shoot(phase=frame / 50 % 1).posed.moments
                butt, head = film.placed([(0, 0, 0), (0, 1, 0)], batch=1)
                for hand in clip.tool.hands:
                    assert np.linalg.norm(np.cross(film.joint(hand) - butt, head - butt)) < 0.02
            (blow,) = [moment for moment in blows if moment.event.hit]
            assert blow.position[0] == pytest.approx(0.85, abs=0.06 if actor is RIDER else 0.15)
            assert abs(blow.position[2]) < 0.15


def test_a_blow_is_reported_once_although_the_phase_wavers(assets):
    film = Film(assets, replace(CHOPPER, phase=0.6))
    counts = [len(film.shoot(phase=phase).posed.moments) for phase in (0.61, 0.63, 0.615, 0.64, 0.99, 0.3, 0.7)]
    assert counts == [0, 1, 0, 0, 0, 0, 1]


@pytest.mark.parametrize("speed", [1.2, 4.5, 6, 12])
def test_footfalls_alternate_and_happen_on_the_ground(assets, speed):
    film = Film(assets, replace(RIDER, speed=speed))
    steps = [moment for _ in range(180) for moment in film.shoot().posed.moments]
    assert 6 <= len(steps) <= 15
    assert all(step.event.step and abs(step.position[1]) < 0.03 for step in steps)
    assert all(steps[index].event.bone != steps[index + 1].event.bone for index in range(len(steps) - 1))


@pytest.mark.parametrize("tool", ["base:axe", "base:log"])
def test_carrying_changes_the_arms_and_leaves_the_gait(assets, tool):
    free, laden = (Film(assets, replace(RIDER, speed=6, tool=held)) for held in (None, tool))
    gaps = []
    for frame in range(90):
        for film in (free, laden):
            film.shoot(speed=frame / 8, airborne=30 < frame < 60)
        assert laden.soles() == pytest.approx(free.soles(), abs=1e-4)
        gaps.append(np.linalg.norm(laden.joint("hand_right") - laden.placed((0, 0, 0), batch=1)))
    assert np.ptp(gaps) < 0.03
    assert not np.allclose(laden.joint("hand_right"), free.joint("hand_right"), atol=0.05)


def test_every_build_grips_every_tool_and_load_in_every_gait(assets, builds):
    content = assets.content
    block = content.get(Thing, VILLAGER.thing).block(BodyBlock)
    ways = [content.get(Clip, name) for name in block.carries]
    holds = {way.holds[0]: way for way in ways if way.holds and way.tool} | {"base:load_crate": ways[0]}
    for actor in builds:
        free, laden = Film(assets, actor), Film(assets, actor)
        for (tool, hold), gait in product(holds.items(), block.gaits):
            for dt in (0.0, 0.13, 0.26):
                free.shoot(dt, speed=content.get(Clip, gait).speed)
                laden.shoot(dt, speed=free.actor.speed, tool=tool)
                assert laden.posed.batches[1].model == tool
                assert abs(laden.soles() - free.soles()).max() < 1e-3
                for hand, grip in hold.tool.hands.items():
                    assert math.dist(laden.joint(hand), laden.placed(grip, batch=1)) < 0.01, (tool, gait, hand)


def test_every_build_sits_on_a_horse_with_its_hands_on_the_reins(assets, builds):
    horse = Film(assets, replace(HORSE, speed=0.7))
    muzzle = horse.body.joints[horse.body.rows["head"]] + (0, -0.25, 0.34)
    straps = assets.mesh("base:reins").vertices["position"]
    bit = straps[straps[:, 2] > straps[:, 2].max() - 0.08].mean(axis=0)
    for actor in builds:
        rider = Film(assets, replace(actor, clip="base:ride", tool="base:reins"))
        for frame in range(10):
            seat = horse.shoot(0.13).placed(horse.body.rig.seat)
            rider.posed = rider.animator.pose(
                [replace(rider.actor, position=tuple(seat), phase=frame / 10)], 0.13, hill(0.1), tuple(seat)
            )
            for hand in rider.body.arms:
                assert np.linalg.norm(rider.placed(straps, batch=1) - rider.joint(hand), axis=1).min() < 0.03
            assert math.dist(rider.joint("hips"), seat) < 0.16
            assert rider.joint("foot_left")[0] - rider.joint("foot_right")[0] > 0.6
            assert math.dist(rider.placed(bit, batch=1), horse.placed(muzzle, horse.body.rows["head"])) < 0.12


@pytest.mark.parametrize("airborne", [False, True])
def test_a_tool_is_taken_up_and_put_away_smoothly(assets, airborne):
    film, free = Film(assets, RIDER), Film(assets, RIDER)
    before, size = film.joint("hand_right"), 0.0
    for tool, goal in ((None, 0), ("base:axe", 1), (None, 0)):
        for _ in range(40):
            film.shoot(1 / 150, tool=tool, airborne=airborne)
            now = sum(float(batch.instances["scale"][0, 0]) for batch in film.posed.batches[1:])
            assert math.dist(film.joint("hand_right"), before) < 0.07
            assert abs(now - size) < 0.1
            assert abs(film.soles() - free.shoot(1 / 150, airborne=airborne).soles()).max() < 1e-3
            before, size = film.joint("hand_right"), now
        assert size == goal


def test_a_players_work_is_baked_before_it_begins(assets, monkeypatch):
    film = Film(Assets(assets.content), RIDER)
    monkeypatch.delattr("ecs_village.view.repertoire.bake")
    for task in assets.content.all(Task).values():
        held = film.shoot(0.0, clip=task.clip, tool=task.tool).posed.batches[1:]
        assert not task.tool or held[0].model == task.tool


@pytest.mark.parametrize("speed", [1.1, 3, 6])
def test_a_skirt_spreads_to_hold_both_knees(assets, speed):
    film = Film(assets, replace(RIDER, speed=speed))
    dress = assets.mesh("base:goodwife").vertices
    cloth = dress[np.isin(dress["bone"], [film.body.rows[name] for name in film.body.rig.drapes])]
    cloth = cloth[np.unique(np.column_stack([cloth["position"], cloth["bone"]]), axis=0, return_index=True)[1]]
    for _ in range(20):
        hull = Delaunay(film.shoot(0.04).placed(cloth["position"], cloth["bone"]))
        assert (hull.find_simplex([film.joint("shin_left"), film.joint("shin_right")]) >= 0).all()


def test_a_runner_tips_into_a_start_and_back_from_a_stop(assets):
    def ahead(was, speed):
        film = Film(assets, replace(RIDER, speed=was))
        for _ in range(8):
            film.shoot(speed=speed)
        return film.joint("hips")[2] - film.actor.position[2]

    assert ahead(0, 3) - 0.05 > ahead(3, 3) > ahead(6, 3) + 0.05


def test_nothing_jumps_or_comes_apart_between_standing_running_leaping_and_working(assets):
    film = Film(assets, RIDER)
    script = [{}, {"speed": 6}, {"airborne": True}, {"airborne": False}, {"speed": 0}, {"clip": "base:mine"}]
    carriers = [parent or 0 for parent in film.body.parents]
    jointed = [row for name, row in film.body.rows.items() if name not in ("hips", "hat", "pack", "tool")]
    before = film.joints()
    for changes in [*script, {"clip": None}, {"speed": -1.8}, {"speed": 0, "turning": 1}]:
        for _ in range(120):
            joints = film.shoot(1 / 240, **changes).joints()
            assert film.placed(film.body.joints[:-1], carriers)[jointed] == pytest.approx(joints[jointed], abs=0.02)
            assert abs(joints - film.actor.position - before).max() < 0.08
            before = joints - film.actor.position


def test_a_neck_keeps_its_length_as_it_rises_from_grazing(assets):
    film = Film(assets, replace(HORSE, clip="base:graze"))
    assert any(film.shoot(0.1, phase=step / 150).joint("head")[1] < 0.7 for step in range(150))
    necks = [np.linalg.norm(film.shoot(speed=1, clip=None).joint("head") - film.joint("neck")) for _ in range(30)]
    assert min(necks) > 0.95 * max(necks)
    assert film.joint("head")[1] > 1.5


def test_a_runner_leans_into_a_turn(assets):
    left, straight, right = (Film(assets, replace(RIDER, speed=6, turning=way)).joint("head")[0] for way in (-1, 0, 1))
    assert left - 0.2 > straight > right + 0.2


def test_a_crowd_is_varied_and_out_of_step_in_its_first_frame(assets):
    crowd = [replace(VILLAGER, entity=n, looks=n * 7919, speed=1.2) for n in range(40)]
    posed = Animator(assets).pose(crowd, 0.0, hill(), (0, 99, 0))
    rows = np.concatenate([batch.instances for batch in posed.batches])
    assert len(rows) == 40
    assert len(posed.batches) >= 6
    assert len({row["dyes"].tobytes() for row in rows}) > 30
    assert len({posed.bones[int(row["pose"])].round(3).tobytes() for row in rows}) > 30
    assert not posed.moments


def test_others_coming_and_going_leave_a_walker_alone(assets):
    walker = replace(RIDER, speed=2)
    alone, among = Animator(assets), Animator(assets)
    for frame in range(12):
        others = [replace(HORSE, entity=9), replace(SHEEP, entity=8)][: frame % 3]
        expected = alone.pose([walker], DT, hill(), (0, 99, 0))
        posed = among.pose([*others, walker], DT, hill(), (0, 99, 0))
        first = next(int(batch.instances["pose"][0]) for batch in posed.batches if batch.model == "base:rider")
        assert posed.bones[first:][: len(expected.bones)] == pytest.approx(expected.bones, abs=1e-5)


def test_one_who_left_comes_back_afresh(assets):
    film = Film(assets, replace(RIDER, speed=6)).shoot()
    assert film.animator.pose([], DT, hill(), (0, 0, 0)).batches == []
    film.shoot(speed=0, position=(0, 0, 0))
    assert film.posed.bones == pytest.approx(Film(assets, RIDER).posed.bones, abs=0.01)


def test_a_thing_with_no_rig_is_placed_unposed(assets):
    rock = Actor(5, "base:rock", 0, (3.0, 0.0, 4.0), math.pi, speed=2, airborne=True, clip="base:chop", tool="base:axe")
    (batch,) = Film(assets, rock).shoot(speed=0).posed.batches
    assert batch.instances["pose"].tolist() == [-1]
    assert batch.instances["position"].tolist() == [[3, 0, 4]]
    assert batch.instances["rotation"][0] == pytest.approx((0, 1, 0, 0), abs=1e-6)


def test_things_with_no_rig_keep_their_places_among_animated_ones_and_take_no_bones(assets):
    rocks = [Actor(n, "base:rock", 0, (float(n), 0.0, 0.0), 0.0, speed=1) for n in range(2, 9)]
    posed = Animator(assets).pose([*rocks[:3], RIDER, *rocks[3:]], DT, hill(), (0, 0, 0))
    places = {batch.model: batch.instances["position"][:, 0].tolist() for batch in posed.batches}
    assert sorted(places.values()) == [[0], list(range(2, 9))]
    assert len(posed.bones) == len(Film(assets, RIDER).posed.bones)
