import math
from dataclasses import replace

import numpy as np
import pytest

from ecs_village.art.assets import Assets
from ecs_village.core.geometry import Shape
from ecs_village.core.ticks import TICK_S
from ecs_village.sim.buildings.commands import Demolish
from ecs_village.sim.daylight import Calendar, days
from ecs_village.sim.harvest import Felled, Harvest, Harvested
from ecs_village.sim.riding.rider import Jump, Ride
from ecs_village.sim.things import Thing
from ecs_village.sim.weather import begin_weather
from ecs_village.sim.work import Blow
from ecs_village.view.effects import MOST_PARTICLES
from ecs_village.view.effects_rows import BORN, GROUND, HALF_DEPTH, HALF_WIDTH, HEADING, LOOKS, VECTORS, X, Y, Z
from ecs_village.view.render_system import Pointers, RenderSystem
from tests.sandbox import EAST, Sandbox


class Watcher:
    """Draws a frame after each tick, and notes when each burst starts."""

    def __init__(self, assets, game):
        self.game, self.view = game, RenderSystem(assets, game.world, game.player)
        self.started = {}
        self.scene = self.view.scene(0.0, 1.0, Pointers())

    def step(self, *commands):
        self.view.before_tick()
        events = self.game.game.step(commands)
        self.view.after_tick(events)
        self.scene = self.view.scene(TICK_S, 1.0, Pointers())
        for burst in self.view.effects.bursts:
            self.started.setdefault(burst, self.game.world.tick)
        return events

    def run(self, seconds, *commands):
        self.step(*commands)
        for _ in range(round(seconds / TICK_S)):
            self.step()

    def bursts(self, name):
        return [burst for burst in self.started if burst.effect.endswith(f":{name}")]

    def steady(self, shape):
        rows = self.scene.particles[0]
        return rows[rows[:, VECTORS.index("box") * 4 + 3] == LOOKS.index(shape)]

    def set_hour(self, hour):
        self.game.world.only(Calendar).first_hour += hour - days(self.game.world) % 1 * 24
        self.step()

    def set_weather(self, weather):
        begin_weather(self.game.world, self.game.area, f"base:{weather}", at_once=True)
        self.step()


@pytest.fixture
def watch(shared_assets):
    return lambda game: Watcher(shared_assets, game)


def test_an_axe_blow_starts_its_chips_at_the_blade_on_the_tick_that_counts_it(content, watch):
    game = Sandbox.flat(content, scenery=[("oak", 0, 1.8)])
    seen, blows = watch(game), []
    seen.step(Harvest(game.player, row=0))
    while len(blows) < 3:
        blows += [game.world.tick for event in seen.step() if isinstance(event, Blow)]
    chips = seen.bursts("wood_chips")
    assert [seen.started[burst] for burst in chips] == blows
    for x, y, z in (burst.at for burst in chips):
        assert math.hypot(x, z - 1.8) == pytest.approx(0.45, abs=0.3)
        assert 0.5 < y - game.at.y < 1.5


def test_leaves_fly_where_and_when_the_crown_lands_on_a_slope(content, watch):
    game = Sandbox.flat(content, height=lambda x, z: 9 + 0.05 * np.clip(x, -40, 40), scenery=[("oak", 1.8, 0)])
    game.stand(0, 0, EAST)
    seen = watch(game)
    seen.step(Harvest(game.player, row=0))
    while not (felled := [event for event in seen.step() if isinstance(event, Harvested)]):
        pass
    (burst,) = seen.bursts("tree_falls")
    late = burst.rows[burst.rows[:, BORN] > seen.scene.seconds + 1.3]
    assert late[:, HEADING] == pytest.approx(game.world.get(felled[0].source, Felled).towards)
    assert len(late) > 50
    assert (late[:, GROUND] > burst.at[1] + 0.15).all()
    assert not seen.bursts("rock_crumbles")


def test_dust_rises_round_the_whole_footprint_of_a_demolished_building(game, watch):
    game.found()
    house = game.put("farmhouse", (0, 9))
    seen = watch(game)
    seen.run(0.1, Demolish(game.player, house))
    (burst,) = seen.bursts("demolition")
    footprint = game.world.content.get(Thing, game.id("farmhouse")).footprint
    assert burst.at[::2] == (0, 9)
    assert 2 * burst.rows[0, [HALF_WIDTH, HALF_DEPTH]] == pytest.approx(footprint)
    seen.run(4)
    assert not len(seen.scene.particles[1])


@pytest.mark.parametrize(
    ("surface", "height", "weather", "effort", "expected"),
    [
        ("sand", 2, "clear", 0.9, {"step_dust", "landing"}),
        ("sand", 2, "clear", 0.1, {"landing"}),
        ("sand", 2, "storm", 0.9, {"landing"}),
        ("grass", 2, "clear", 0.9, {"landing"}),
        ("grass", 2, "snow", 0.9, {"step_snow", "landing"}),
        ("sand", -0.3, "clear", 0.9, {"step_splash", "big_splash"}),
    ],
)
def test_feet_answer_to_the_ground_the_pace_and_the_weather(content, watch, surface, height, weather, effort, expected):
    game = Sandbox.flat(content, surface=f"base:{surface}", height=lambda x, z: height)
    seen = watch(game)
    seen.set_weather(weather)
    seen.run(2, Ride(game.player, effort))
    seen.run(1.2, Jump(game.player))
    assert {burst.effect for burst in seen.started} == {f"base:{name}" for name in expected}
    assert all(burst.at[1] >= 0 for burst in seen.started)


def test_a_chimney_smokes_from_the_first_frame_and_needs_no_upload_until_something_changes(game, watch, shared_assets):
    game.put("cabin", (6, 9), heading=EAST)
    seen = watch(game)
    smoke, rows = seen.steady("puff"), seen.scene.particles[0]
    (pot,) = shared_assets.mesh("base:cabin").emitters
    assert smoke[0, [X, Y, Z]] == pytest.approx((6 + pot.at[2], 2 + pot.at[1], 9 - pot.at[0]), abs=0.01)
    seen.run(0.5)
    assert seen.scene.particles[0] is rows


def test_smoke_carries_on_unbroken_while_its_house_is_in_motion(game, watch):
    game.put("cabin", (6, 9))
    seen = watch(game)
    before, stirred = seen.scene.particles[0], replace(seen.scene, fixed=())
    after, _ = seen.view.effects.show(stirred, seen.scene.fixed, [], [], np.zeros((0, 8)))
    assert np.array_equal(before, after)


def test_rain_damps_a_campfire(game, watch):
    game.put("camp", (0, 9))
    seen = watch(game)
    dry = len(seen.steady("flame"))
    seen.set_weather("storm")
    assert 0 < len(seen.steady("flame")) < dry / 2


def test_fireflies_keep_to_dry_nights_and_their_own_ground(content, game, watch):
    seen, rocky = watch(game), watch(Sandbox.flat(content, surface="base:rock"))
    seen.set_hour(12)
    assert len(seen.steady("butterfly")) > 10
    assert not len(seen.steady("dot"))
    seen.set_hour(23)
    rocky.set_hour(23)
    assert len(seen.steady("dot")) > 100
    assert not len(seen.steady("butterfly"))
    assert not len(rocky.steady("dot"))
    seen.set_weather("storm")
    assert not len(seen.steady("dot"))


@pytest.mark.parametrize(("tree", "sheds"), [("maple", True), ("pine", False)])
def test_leaves_fall_only_under_trees_that_have_them(content, watch, tree, sheds):
    leaves = watch(Sandbox.flat(content, scenery=[(tree, 2, 8)], surface="base:forest_floor")).steady("leaf")
    assert bool(len(leaves)) == sheds
    assert (np.hypot(leaves[:, X] - 2, leaves[:, Z] - 8) < 7).all()


def test_ambient_effects_stay_put_as_the_camera_passes(game, watch):
    seen = watch(game)
    seen.set_hour(23)
    before, (x, _, z) = seen.scene.particles[0], seen.scene.camera.eye
    seen.run(3, Ride(game.player, 0.9))
    after = seen.scene.particles[0]
    assert after[:, Z].max() > before[:, Z].max() + 5
    near = before[np.hypot(before[:, X] - x, before[:, Z] - z) < 15]
    assert len(near)
    assert {row.tobytes() for row in near} <= {row.tobytes() for row in after}


def test_a_pause_freezes_bursts_and_effects_never_change_the_world(content, watch):
    game, unseen = (Sandbox.flat(content, surface="base:sand") for _ in range(2))
    seen = watch(game)
    seen.run(2, Ride(game.player, 0.9))
    unseen.do(Ride, 0.9)
    unseen.run(2)
    paused = seen.view.scene(30.0, 1.0, Pointers(), paused=True)
    assert paused.seconds == seen.scene.seconds
    assert len(paused.particles[1])
    assert paused.particles[1] is seen.scene.particles[1]
    assert game.digest == unseen.digest


def test_a_flood_of_bursts_keeps_the_newest(game, watch):
    seen = watch(game)
    for x in range(40):
        seen.view.effects.start(seen.scene, "base:celebration", 2.0, Shape(x, 5, 0, 4, 4))
    seen.step()
    assert MOST_PARTICLES / 2 < len(seen.scene.particles[1]) <= MOST_PARTICLES
    assert seen.view.effects.bursts[-1].at[0] == 39


def test_a_pack_that_replaces_a_sound_keeps_the_effect(with_pack):
    content = with_pack(cues="thud: {on: landed, sound: bump}").content
    game = Sandbox.flat(content)
    seen = Watcher(Assets(content), game)
    seen.run(1.5, Jump(game.player))
    assert len(seen.bursts("landing")) == 1
