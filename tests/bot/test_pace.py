from ecs_village.app.start import Start
from ecs_village.bot.player import Bot
from ecs_village.core.ticks import TICKS_PER_S
from ecs_village.sim.audit import problems
from ecs_village.sim.riding.rider import players

MINUTE = 60 * TICKS_PER_S


def test_a_new_game_keeps_its_pace(content):
    """tools/bench_pace.py plays more seeds, and for longer."""
    game, _ = Start(seed=1).open(content)
    bot = Bot(game.world, players(game.world)[0])
    due = {"building_finished": 3, "newcomer_coming": 6, "quest_completed": 12, "mount_caught": 20}
    while due:
        assert game.world.tick < min(due.values()) * MINUTE, due
        for event in game.step(bot.commands()):
            assert event.label() != "refused"
            due.pop(event.label(), None)
    assert problems(game.world) == []
