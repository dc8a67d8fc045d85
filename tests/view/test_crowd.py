import math

import numpy as np
import pytest

from ecs_village.art.assets import Assets
from ecs_village.sim.bodies import Body, follow, stand_at
from ecs_village.sim.clips import Clip
from ecs_village.sim.posing import Pose, Staged, strike_pose
from ecs_village.sim.quests.commands import AbandonQuest
from ecs_village.sim.things import Identity, Position
from ecs_village.view import repertoire
from ecs_village.view.render_system import Pointers, RenderSystem
from ecs_village.view.walkers import MOST_ANIMATED
from tests.quests import hamlet, taken

CHOP, MINE, HAMMER, AXE, LOG = (f"base:{name}" for name in ("chop", "mine", "hammer", "axe", "log"))


class Street:
    """Bodies with no minds of their own, ahead of the camera."""

    def __init__(self, game, assets):
        self.game, self.world = game, game.world
        self.view, self.pointers = RenderSystem(assets, game.world, game.player), Pointers()
        self.moments = []

    def add(self, x, z, looks=3, **pose):
        body = self.world.create(Identity("base:villager"), Position(self.game.area, x, 2.0, z), Body(looks))
        self.pose(body, **pose)
        return body

    def pose(self, body, **pose):
        strike_pose(self.world, body, Pose(**pose))

    def run(self, ticks=1):
        for _ in range(ticks):
            self.game.step()
            self.view.after_tick(self.world.events)
            self.scene = self.view.scene(1 / 30, 0.0, self.pointers)
            self.moments += self.view.moments
        return self

    def drawn(self, model=None):
        """The instances of a model, or else of everything but the player, from west to east."""
        wanted = [b for b in self.scene.moving if (b.model == model if model else b.model != "base:rider")]
        return sorted((row for batch in wanted for row in batch.instances), key=lambda row: row["position"][0])

    def bones(self, row):
        return self.scene.bones[int(row["pose"]) :][:12]


@pytest.fixture
def street(game, shared_assets):
    return Street(game, shared_assets)


def test_a_clip_runs_from_its_start_at_its_pace_and_its_blows_are_reported(street, content):
    body = street.add(0, 6, clip=CHOP, holding=AXE, since=street.world.tick, pace=2.0)
    street.run(round(content.get(Clip, CHOP).length * 60))
    assert [moment.entity for moment in street.moments if moment.event.hit] == [body] * 4
    assert len(street.drawn(AXE)) == 1


def test_two_with_the_same_start_are_in_step_although_one_came_late(street):
    street.add(-1, 6, clip=MINE, since=2)
    street.run(11).add(1, 6, clip=MINE, since=2)
    street.add(3, 6, clip=MINE, since=12)
    first, second, other = map(street.bones, street.run(15).drawn())
    assert first == pytest.approx(second, abs=1e-3)
    assert first != pytest.approx(other, abs=0.05)


def test_a_clip_that_does_not_loop_holds_its_end(street):
    street.add(0, 6, clip="base:jump")
    held = street.bones(street.run(60).drawn()[0])
    for _ in range(3):
        assert street.bones(street.run(7).drawn()[0]) == pytest.approx(held, abs=1e-4)


@pytest.mark.parametrize("then", [{"clip": MINE}, {"clip": CHOP, "since": 20}, {}])
def test_one_clip_fades_into_the_next(street, then):
    body = street.add(0, 6, clip=CHOP)
    before = street.bones(street.run(15).drawn()[0])
    street.pose(body, **then)
    moved = []
    for _ in range(40):
        street.scene = street.view.scene(1 / 120, 0.0, Pointers())
        moved.append(abs(street.bones(street.drawn()[0]) - before).max())
    assert moved[-1] > 0.3
    assert np.diff([0, *moved]).max() < moved[-1] / 5


def test_a_load_goes_round_the_corners_of_a_route(street):
    body = street.add(0, 6, holding=LOG)
    follow(street.world, body, [(3.0, 6.0), (3.0, 12.0)], 3.0)
    (log,) = street.run(60).drawn(LOG)
    assert log["position"] == pytest.approx((3, 3, 9.3), abs=0.5)


def test_going_indoors_and_coming_out_take_a_moment(street):
    body = street.add(0, 6)
    street.run().pose(body, indoors=True)
    assert 0.2 < street.run(4).drawn()[0]["scale"][0] < 0.95
    assert street.run(25).drawn() == street.view.heads(9) == []
    street.pose(body)
    sizes = [row["scale"][0] for _ in range(30) for row in street.run().drawn()]
    assert (sizes[0] < 0.5, sizes[-1]) == (True, 1)


def test_a_standing_body_turns_smoothly(street):
    body = street.add(0, 6)
    stand_at(street.run().world, body, (0, 6), 2.0)
    headings = [2 * math.asin(street.run().drawn()[0]["rotation"][1]) for _ in range(30)]
    assert (headings[0] < 0.6, headings[-1]) == (True, pytest.approx(2, abs=0.01))


def test_only_the_nearest_are_animated_and_one_who_goes_takes_nobody_with_them(street):
    bodies = [street.add(n % 20 - 10.0, 8.0 + n // 20 * 2) for n in range(MOST_ANIMATED + 40)]
    street.add(0, -120)
    rows = np.array(street.run().drawn())
    assert (len(rows), (rows["pose"] >= 0).sum()) == (len(bodies), MOST_ANIMATED)
    assert rows["position"][rows["pose"] < 0, 2].min() > 20
    street.world.delete(bodies[0])
    street.pose(bodies[1], holding=AXE)
    street.run(45)  # the way of carrying it may still have to be baked, a piece every other frame
    assert street.drawn(AXE)[0]["position"][::2] == pytest.approx((-9, 8), abs=0.6)
    assert len(street.drawn()) == len(bodies)


def test_a_crowd_that_wants_several_new_clips_bakes_one_in_a_frame(game, content, monkeypatch):
    street, bake, baked_at = Street(game, Assets(content)), repertoire.bake, []
    clips = ("base:ride", "base:jump", "base:carry_load")
    bodies = [street.add(x, 6) for x in range(3)]
    street.run()
    monkeypatch.setattr(repertoire, "bake", lambda *args: baked_at.append(game.world.tick) or bake(*args))
    for body, clip in zip(bodies, clips, strict=True):
        street.pose(body, clip=clip)
    street.run(15)
    assert len(set(baked_at)) == len(baked_at) == 3


def test_heads_come_nearest_first_and_the_chosen_body_has_a_ring(street):
    far, near, _behind = street.add(2, 15), street.add(-1, 5), street.add(0, -25)
    street.pointers.body = far
    heads = street.run().view.heads(5)
    assert [head.entity for head in heads] == [near, far]
    assert heads[0].position == pytest.approx((-1, 3.7, 5), abs=0.45)
    assert [mark.shape.centre for mark in street.scene.marks] == [(2, 15)]


def test_a_staged_effect_starts_at_its_place(street):
    street.run().view.after_tick([Staged(Position(street.game.area, 3.0, 2.5, 7.0), "base:landing")])
    street.run()
    assert [(burst.effect, burst.at) for burst in street.view.effects.bursts] == [("base:landing", (3, 2.5, 7))]


def test_a_worker_stands_on_a_deck_but_never_under_the_ground(street):
    street.add(-1, 6, floor_y=2.5)
    street.add(1, 6, floor_y=1.0)
    heights = [row["position"][1] for row in street.run(45).drawn()]
    assert heights == pytest.approx([2.5, 2.0], abs=0.01)


def test_a_rider_is_seen_with_a_parcel_for_as_long_as_they_have_it(game, content):
    entity, _ = taken(game, hamlet(game)[0], "parcel")
    street = Street(game, Assets(content))
    (parcel,) = street.run(2).drawn("base:parcel")
    assert math.dist(parcel["position"], (game.at.x, game.at.y + 1.4, game.at.z)) < 0.6
    game.do(AbandonQuest, entity)
    assert street.run(30).drawn("base:parcel") == []
