import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.posing import Pose
from ecs_village.sim.states import State
from ecs_village.sim.things import Position, Thing
from tests.sandbox import Sandbox
from tests.village import doing, feel, found, set_hour

USES = {
    "fountain": (18, "admire", "admire"),
    "triumphal_arch": (18, "parade", "cheer"),
    "rider_statue": (18, "salute", "cheer"),
    "bandstand": (18, "dance", "dance"),
    "hot_spring": (18, "soak", "soak"),
    "observatory": (20, "stargaze", "stargaze"),
    "dovecote": (18, "feed", "sow"),
    "sundial": (18, "tell_time", "admire"),
    "swing_tree": (18, "swing", "swing"),
}


def in_use(content, name):
    """Runs until a bored villager is enjoying the reward."""
    hour, offer, clip = USES[name]
    game = Sandbox.flat(content)
    found(game, (-60, -60))
    reward = game.put(name, (20, 0))
    set_hour(game, hour)
    people = game.settle(2, at=(20, 8))
    for each in people:
        feel(game, each, fun=1, company=0, warmth=0, food=0, rest=0)

    def users():
        posed = [each for each in people if (game.world.find(each, Pose) or Pose()).clip == f"base:{clip}"]
        return [each for each in posed if doing(game, each) == offer]

    game.wait_for(users, 45)
    return game, reward, users()[0]


def test_every_reward_is_tried_here(content):
    assert {name for name, thing in content.all(Thing).items() if "reward" in thing.tags} == {f"base:{n}" for n in USES}


@pytest.mark.parametrize("name", USES)
def test_a_villager_enjoys_each_reward(content, name):
    game, _, user = in_use(content, name)
    at = game.world.get(user, Position)
    assert abs(at.x - 20) < 5
    assert abs(at.z) < 9
    assert not problems(game.world)


def test_the_swing_is_hung_up_again_when_its_user_vanishes(content):
    game, tree, user = in_use(content, "swing_tree")
    assert game.world.get(tree, State).name == "swinging"
    game.world.delete(user)
    game.wait_for(lambda: game.world.get(tree, State).name == "still", 21)


@pytest.mark.parametrize(("x", "passes"), [(0, True), (3.6, False)])
def test_the_arch_is_ridden_through_between_its_piers(content, x, passes):
    game = Sandbox.flat(content)
    game.put("triumphal_arch", (x, 8))
    game.ride(4)
    assert (game.at.z > 10 and abs(game.at.x) < 0.1) == passes
