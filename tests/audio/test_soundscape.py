from dataclasses import replace

import pytest

from ecs_village.art.sounds.cues import INTERFACE_CUES
from ecs_village.audio.output import NullOutput
from ecs_village.audio.soundscape import Soundscape
from ecs_village.sim.buildings.commands import Demolish
from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.daylight import Calendar
from ecs_village.sim.goods import GoodsGained
from ecs_village.sim.harvest import Harvest, Harvested
from ecs_village.sim.posing import Staged
from ecs_village.sim.riding.rider import Jump, Shift
from ecs_village.sim.terrain import Surface, Terrain
from ecs_village.sim.things import Position
from ecs_village.view.frame import Camera
from tests.sandbox import Sandbox

BIRDS = {"finch", "blackbird", "tit", "warbler"}


class Ears:
    """A soundscape behind a player who faces south (+z), and so has east (+x) on the left."""

    def __init__(self, game):
        self.game, self.output = game, NullOutput()
        self.sound = Soundscape(game.world.content, self.output, seed=1)
        self.wait(0.1)
        self.output.played.clear()

    def wait(self, seconds, paused=False):
        at = self.game.at
        camera = Camera((at.x, at.y + 3, at.z - 7), (at.x, at.y + 2, at.z))
        for _ in range(round(seconds * 10)):
            self.sound.update(0.1, camera, self.game.world, self.game.player, paused)

    def heard(self):
        """The sounds since the last time of asking, including those for what has happened in the game."""
        self.sound.hear(self.game.world, self.game.player, self.game.events)
        names = [shot.sound.partition(":")[2] for shot in self.output.played]
        self.game.events.clear()
        self.output.played.clear()
        return names

    def gains(self, at):
        self.sound.update(0.05, Camera((0, 5, -7), (0, 4, 0)), None, None, False)
        self.output.played.clear()
        self.sound.play("axe_hit", at)
        return next(((shot.left, shot.right) for shot in self.output.played), (0, 0))


@pytest.fixture
def ears(game):
    return Ears(game)


def test_left_is_left_and_far_is_faint(ears):
    (left, right), near, far = ears.gains((8, 2, 0)), ears.gains((0, 2, 5)), ears.gains((0, 2, 50))
    assert left > 2 * right > 0
    assert ears.gains((-8, 2, 0)) == pytest.approx((right, left))
    assert near[0] == pytest.approx(near[1])
    assert near[0] > 3 * far[0] > 0
    assert ears.gains((0, 2, 500)) == (0, 0)


def test_the_side_that_the_rider_steers_to_is_the_side_that_is_heard(game, ears):
    game.ride(1.5, steer=1)
    left, right = ears.gains((game.at.x, 2, 0))
    assert right > left


def test_every_moment_in_the_interface_has_its_own_sound(ears):
    for name in INTERFACE_CUES:
        ears.sound.cue(name)
    assert len(set(ears.heard())) == len(INTERFACE_CUES)


def test_unknown_names_are_silent(ears):
    ears.sound.cue("nothing")
    ears.sound.play("nothing")
    ears.sound.step("nothing", (0, 2, 0))
    assert ears.heard() == []


def test_every_surface_has_a_step_and_no_step_follows_itself(content, ears):
    for surface in content.all(Surface):
        takes = []
        for _ in range(12):
            ears.sound.update(0.3, None, None, None, False)
            ears.sound.step(surface, (0, 2, 0))
            takes.append(ears.output.played.pop().variant)
        assert all(takes[index] != takes[index + 1] for index in range(11)), surface


@pytest.mark.parametrize(("thing", "sound"), [("oak", "tree_fall"), ("rock", "rock_crumble")])
def test_a_tag_picks_the_sound_of_a_harvest(content, thing, sound):
    ears = Ears(game := Sandbox.flat(content, scenery=[(thing, 0, 3)]))
    game.do(Harvest, row=0)
    game.until(Harvested)
    assert ears.heard() == ["goods_gained", sound]


def test_a_packs_cue_replaces_the_bases(with_pack):
    ears = Ears(game := Sandbox.flat(with_pack(cues="boing: {on: Jumped, sound: frog}").content))
    game.do(Jump)
    game.run(2)
    assert ears.heard() == ["frog", "land"]


def test_a_buildings_life_is_heard(game, ears):
    game.found()
    game.place("cabin", (8, 0))
    assert ears.heard() == ["building_placed"]
    game.until(BuildingFinished)
    (finished,) = game.seen(BuildingFinished)
    assert ears.heard() == ["stage_begun", "building_finished"]
    game.stand(8, -6)
    assert game.do(Demolish, finished.building) is None
    assert "demolished" in ears.heard()


def test_another_players_gears_are_private_but_their_jump_has_a_place(game, ears):
    other = game.spawn("rider", (10, 0))
    game.step(Shift(other, 1), Shift(other, 99), Jump(other))
    ears.sound.hear(game.world, game.player, game.events)
    (shot,) = ears.output.played
    assert (shot.sound, shot.left > shot.right) == ("base:jump", True)


def test_birds_sing_by_day_and_crickets_by_night(game, ears):
    ears.wait(60)
    assert BIRDS & set(ears.heard())
    assert "base:crickets" not in ears.output.held
    game.world.only(Calendar).first_hour = 23
    ears.wait(60)
    assert not BIRDS & set(ears.heard())
    assert ears.output.held["base:crickets"] == 1


def test_water_grows_louder_towards_the_shore_and_laps_from_its_side(content):
    ears = Ears(game := Sandbox.flat(content, height=lambda x, z: (40 - x) * 0.05))
    terrain = game.world.get(game.area, Terrain)
    wet = (terrain.heights < 0).astype("u1")
    game.world.add(game.area, replace(terrain, surface=wet, surfaces=("base:grass", "base:shallows")))
    levels = []
    for x in (-40, 10, 32):
        game.stand(x, 0)
        ears.wait(20)
        levels.append(ears.output.held.get("base:shore", 0))
    assert 0 == levels[0] < levels[1] < levels[2]
    laps = [shot for shot in ears.output.played if shot.sound == "base:wavelet"]
    assert laps
    assert all(shot.left > shot.right for shot in laps)


def test_air_rushes_only_while_riding(game, ears):
    assert "base:rushing_air" not in ears.output.held
    game.ride(5)
    ears.wait(1)
    assert ears.output.held["base:rushing_air"] > 0.1
    ears.wait(1, paused=True)
    assert "base:rushing_air" not in ears.output.held


def test_each_volume_has_its_own_sounds(ears):
    ears.sound.set_volumes(1, 0, 1, 0)
    ears.sound.cue("choose")
    assert ears.heard() == []
    ears.wait(1)
    assert set(ears.output.held) == {"base:breeze"}
    ears.heard()
    ears.sound.set_volumes(0.5, 1, 0, 1)
    ears.sound.cue("choose")
    ears.wait(60)
    assert (ears.heard(), ears.output.held) == (["ui_choose"], {"music": 0.25})


def test_only_the_music_goes_on_without_a_world(ears):
    ears.sound.update(1, None, None, None, False)
    assert set(ears.output.held) == {"music"}


def test_the_music_follows_the_riders_effort(content):
    class Tap(NullOutput):
        def hold(self, stream, volume):
            self.held[stream.name] = stream

    def loudness(effort):
        game, tap = Sandbox.flat(content), Tap()
        sound = Soundscape(content, tap, seed=1)
        game.ride(1, effort)
        sound.update(20, None, game.world, game.player, False)
        return tap.held["music"].more().std()

    assert loudness(1.2) > 1.2 * loudness(0)


def test_listening_changes_nothing(game, ears):
    game.do(Jump)
    before = game.digest
    ears.wait(5)
    assert "jump" in ears.heard()
    assert game.digest == before


def test_a_villagers_harvest_is_heard_from_the_tree_and_its_gains_are_not(game, ears):
    villager, tree = game.spawn("villager", (-9, 0)), game.spawn("oak", (10, 0))
    ears.sound.hear(game.world, game.player, [GoodsGained(villager, "base:wood", 2), Harvested(villager, tree)])
    (shot,) = ears.output.played
    assert (shot.sound, shot.left > shot.right) == ("base:tree_fall", True)


def test_a_staged_sound_comes_from_its_place(game, ears):
    ears.sound.hear(game.world, game.player, [Staged(Position(game.area, -6.0, 2.0, 0.0), sound="base:frog")])
    (shot,) = ears.output.played
    assert (shot.sound, shot.left < shot.right) == ("base:frog", True)


def test_a_crowds_sounds_are_rationed_but_never_the_players_own(ears):
    heard = []
    for _ in range(50):
        ears.wait(0.1)
        for sound in ("jump", "land", "bump"):
            ears.sound.play(sound, (5, 2, 0))
        ears.sound.play("gear_shift", (0, 2, 0))
        heard += ears.heard()
    assert heard.count("gear_shift") == 50
    assert 30 < sum(map(heard.count, ("jump", "land", "bump"))) < 80
