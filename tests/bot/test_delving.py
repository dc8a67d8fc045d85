import pytest

from ecs_village.bot.player import Bot
from ecs_village.sim.audit import problems
from ecs_village.sim.caves.entrances import CaveLeft
from ecs_village.sim.caves.scoring import CaveCleared
from ecs_village.sim.fighting.blows import Struck
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.scenarios import begin, prepare
from tests.sandbox import Sandbox


@pytest.mark.parametrize("difficulty", ["fair", "peaceful"])
def test_the_bot_clears_a_cave_and_comes_out(content, difficulty):
    game = Sandbox(begin(content, prepare(content, "base:cave_inside")))
    game.do(SetDifficulty, f"base:{difficulty}")
    bot = Bot(game.world, game.player)
    while not game.world.happened(CaveLeft) and game.world.tick < 6 * 60 * 30:
        game.step(*bot.commands())
    assert (len(game.seen(CaveCleared)), len(game.seen(CaveLeft)), problems(game.world)) == (1, 1, [])
    assert bool(game.seen(Struck)) == (difficulty == "fair")
