import math

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import Walk, place_of, start_walk
from ecs_village.sim.daylight import clock, days
from ecs_village.sim.goods import Inventory
from ecs_village.sim.strolling import Stroll, StrollBlock
from ecs_village.sim.things import block_of
from ecs_village.sim.villagers import population


def test_strollers_wander_within_their_range_and_round_buildings(game):
    game.put("cabin", (15, 10))
    sheep = game.spawn("sheep", (10, 10))
    game.spawn("villager", (10, 5))
    distances = []
    for _ in range(240):
        game.run(0.5)
        distances.append(math.dist(place_of(game.world, sheep), (10, 10)))
        assert problems(game.world) == []
    assert 2 < max(distances) <= block_of(game.world, sheep, StrollBlock).range
    assert population(game.world) == 1


def test_a_walker_stops_when_a_building_is_placed_across_the_way(game):
    game.found()
    sheep = game.spawn("sheep", (10, -10))
    game.world.timers[Stroll].cancel(sheep)
    start_walk(game.world, sheep, (10.0, 10.0), 1.0)
    game.run(2)
    game.place("cabin", (10, 0))
    assert not game.world.find(sheep, Walk)
    assert -8.1 < place_of(game.world, sheep)[1] < -7.9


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
