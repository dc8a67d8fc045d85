from ecs_village.sim.audit import problems
from ecs_village.sim.daylight import clock, days
from ecs_village.sim.goods import Inventory


def test_a_day_lasts_24_minutes(game):
    assert clock(days(game.world)) == (1, 8, 0)
    game.world.tick += 30 * (24 * 60 + 90)
    assert clock(days(game.world)) == (2, 9, 30)


def test_the_audit_notices_lost_goods_and_someone_inside_a_wall(game):
    game.give(wood=3)
    game.world.get(game.player, Inventory).goods["base:wood"] -= 1
    game.put("cabin", (0, 0))
    lost, inside = problems(game.world)
    assert "should be 3 of base:wood" in lost
    assert "inside a wall" in inside
