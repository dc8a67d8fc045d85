from ecs_village.sim.navigation.routes import find_route


def test_few_walkers_keep_few_routes_and_find_the_same_one_again(game):
    world, goals = game.world, [(x, z) for x in range(10, 20) for z in range(10, 20)]
    routes = [find_route(world, game.area, (0, 0), goal) for goal in goals]
    assert len(world.derived((find_route, game.area), None, dict)) == 60
    assert find_route(world, game.area, (0, 0), goals[0]) == routes[0]
