import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.enemies.enemy import Enemy
from ecs_village.sim.enemies.shooing import Shoo, vanish
from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.quests.commands import AbandonQuest, DeclineQuest
from ecs_village.sim.quests.offering import offer, withdraw
from ecs_village.sim.quests.quest import Quest, QuestCompleted
from tests.chasing import mount_up
from tests.quests import aim, follow, hamlet, taken
from tests.sandbox import Sandbox

QUESTS = """
errand: {abstract: true, title: Errand, asks: [Please], thanks: [Thanks], weight: 10000, once: true}
one: {extends: errand, mission: {deliver: {to: villager}}}
two: {extends: errand, follows: one, mission: {scout: {nowhere: [Yonder], metres: [40, 90]}}}
wolves: {extends: errand, weight: 0, mission: {defeat: {things: [wolf], count: [2, 2], metres: [60, 110]}}}
elk: {extends: errand, weight: 0, mission: {catch: {things: [great_elk]}}}
"""


@pytest.fixture(scope="module")
def modded(module_pack):
    loaded = module_pack(quests=QUESTS)
    assert not loaded.errors
    return loaded.content


@pytest.fixture
def game(modded):
    return Sandbox.flat(modded)


def drawn(game, green):
    """The pack's templates among a few offers."""
    found = set()
    for _ in range(6):
        found.add(game.world.get(entity := offer(game.world, green), Quest).template)
        withdraw(game.world, entity)
    return {each for each in found if each.startswith("extra:")}


def test_a_sequel_comes_next_and_comes_again_if_declined_but_a_quest_that_is_done_once_does_not(game):
    green, _ = hamlet(game)
    taken(game, green, "parcel")
    assert follow(game) is None
    withdraw(game.world, game.seen(QuestCompleted)[-1].next)
    assert drawn(game, green) == {"extra:one"}
    taken(game, green, "extra:one")
    assert not drawn(game, green)
    assert follow(game) is None
    sequel = game.seen(QuestCompleted)[-1].next
    assert game.world.get(sequel, Quest).template == "extra:two"
    assert game.do(DeclineQuest, sequel) is None
    game.reload()
    assert drawn(game, green) == {"extra:two"}


def test_enemies_are_put_out_replaced_counted_and_cleared_away(game):
    green, _ = hamlet(game)
    entity, quest = taken(game, green, "extra:wolves")
    vanish(game.world, quest.foes[0])
    game.run(1)
    assert game.world.count(Enemy) == 2 and quest.done == 0 and aim(game).target in quest.foes
    game.do(SetDifficulty, "base:peaceful")
    for kind, done in (("slug", 0), ("wolf", 1)):
        assert game.do(Shoo, game.spawn(kind, (game.at.x + 3, game.at.z))) is None
        assert quest.done == done
    assert game.do(AbandonQuest, entity) is None
    assert game.world.count(Enemy) == 0 and not problems(game.world)


def test_only_the_mount_that_was_asked_for_will_do(game):
    green, _ = hamlet(game)
    game.spawn("horse", (40, 40))
    assert offer(game.world, green, only="extra:elk") is None
    elk = game.spawn("great_elk", (90, 90))
    _, quest = taken(game, green, "extra:elk")
    assert aim(game).target == elk
    mount_up(game, "horse")
    game.run(1)
    assert quest.done == 0


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("follows: bad", "in a circle"),
        ("follows: hunt, first: true", "cannot be the first"),
        ("mission: {catch: {things: [wolf]}}", 'no "mount" block'),
        ("mission: {defeat: {things: [horse]}}", 'no "enemy" block'),
        ("mission: {defeat: {things: [wolf], count: [1, 50]}}", "at most 12"),
    ],
)
def test_a_quest_that_could_never_be_done_is_an_error(with_pack, fields, message):
    mission = "" if "mission" in fields else "mission: catch, "
    (error,) = with_pack(quests=f"bad: {{title: Bad, asks: [A], thanks: [B], {mission}{fields}}}").errors
    assert message in str(error)
