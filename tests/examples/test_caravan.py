import math
from collections import Counter

from ecs_village.bot.hands import Hands
from ecs_village.bot.questing import do_quest
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.enemies.enemy import EnemyDefeated
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.quests.offering import offer, withdraw
from ecs_village.sim.quests.quest import Quest, QuestCompleted, in_hand, log_of, on_offer
from ecs_village.sim.scenarios import begin, prepare
from ecs_village.sim.things import Identity
from tests.quests import hamlet, taken
from tests.sandbox import Sandbox
from tests.saves.outliving import under

LINE = ["caravan:bells_on_the_trail", "caravan:tusks_in_the_bracken", "caravan:the_lead_llama"]


def all_of(game, name):
    return [each for each, identity in game.world.each(Identity) if identity.thing == game.id(name)]


def test_the_bot_rides_the_whole_line_in_order(examples):
    game = Sandbox(begin(examples, prepare(examples, "caravan:lost_caravan")))
    world, hands = game.world, Hands(game.world, game.player)
    ((entity, _),) = on_offer(world)
    for template in LINE:
        assert world.get(entity, Quest).template == template
        for _ in do_quest(hands, entity):
            game.step(*hands.commands())
            assert world.tick < 30_000
        entity = game.seen(QuestCompleted)[-1].next
    assert list(log_of(world, game.player).finished) == LINE
    assert Counter(each.thing for each in game.seen(EnemyDefeated))["caravan:boar"] >= 2
    assert any(world.has(each, Loose) for each in all_of(game, "caravan_bell"))
    assert not problems(world)


def test_an_ordinary_game_has_llamas_boars_and_the_first_quest(examples):
    game = Sandbox(begin(examples, prepare(examples, "base:new")))
    world, start = game.world, place_of(game.world, game.player)
    assert len(all_of(game, "llama")) == 3 and all_of(game, "horse")
    wallow = min((place_of(world, each) for each in all_of(game, "boar_wallow")), key=lambda at: math.dist(at, start))
    assert math.dist(wallow, start) < 330
    game.stand(wallow[0] + 30, wallow[1])
    game.wait_for(lambda: all_of(game, "boar"), 15)
    green = game.found(start)
    game.settle(2, (start[0] + 6, start[1] + 6))
    log_of(world, game.player).completed = 2
    drawn = set()
    for _ in range(8):
        drawn.add(world.get(entity := offer(world, green), Quest).template)
        withdraw(world, entity)
    assert drawn.intersection(LINE) == {LINE[0]}


def test_a_line_half_done_comes_back_with_its_pack(examples, content):
    game = Sandbox.flat(examples)
    green, _ = hamlet(game)
    log_of(game.world, game.player).finished[LINE[0]] = 1
    taken(game, green, LINE[1])
    without = under(content, game)
    without.run(1)
    assert not in_hand(without.world, game.player) and not log_of(without.world, game.player).finished
    again = under(examples, without)
    again.run(1)
    ((_, quest),) = in_hand(again.world, game.player)
    assert quest.foes == all_of(again, "boar") and len(quest.foes) == 2
    assert list(log_of(again.world, game.player).finished) == LINE[:1]
