import numpy as np

from ecs_village.bot import keeping
from ecs_village.bot.building import build
from ecs_village.bot.gathering import gather
from ecs_village.bot.hands import Hands
from ecs_village.bot.player import Bot
from ecs_village.bot.plots import plots_in
from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.buildings.catalogue import Placing
from ecs_village.sim.buildings.commands import StartPlacing
from ecs_village.sim.construction import BuildingFinished
from ecs_village.sim.harvest import Harvested
from ecs_village.sim.things import Thing
from tests.botting import carry_out
from tests.sandbox import Sandbox


def start(content, **ground):
    game = Sandbox.flat(content, **ground)
    return game, Hands(game.world, game.player)


def test_it_passes_over_a_nearer_tree_that_it_cannot_get_to(content):
    game, hands = start(
        content, height=lambda x, z: np.where(abs(z - 10) < 6, -3.0, 2.0), scenery=[("pine", 0, 22), ("pine", 0, -30)]
    )
    assert carry_out(game, hands, gather(hands, {game.id("wood"): 8}), most_s=30)
    assert game.stock["wood"] == 8 and game.at.z < -25


def test_it_gives_up_gathering_what_is_not_there(content):
    game, hands = start(content, scenery=[("pine", 0, 6)])
    assert not carry_out(game, hands, gather(hands, {game.id("wood"): 9}), most_s=30)
    assert not carry_out(game, hands, gather(hands, {game.id("bread"): 1}), most_s=1)


def test_it_clears_a_plot_and_supplies_a_site_that_waits_for_wood(content):
    game, hands = start(content, scenery=[("pine", -12, 1.5), ("pine", 12, 12)])
    green = game.found((-12, -12))
    game.give(green, wood=72, stone=48)
    assert carry_out(game, hands, build(hands, game.id("tavern"), green), most_s=120)
    (finished,) = game.seen(BuildingFinished)
    assert place_of(game.world, finished.building) == (-12, 1.5)
    assert len(game.seen(Harvested)) == 2
    assert problems(game.world) == []


def test_a_full_village_leads_to_a_new_one(content):
    game, hands = start(content, size_m=512)
    green, cabin = game.found(), game.id("cabin")
    game.give(wood=100, stone=100)
    assert list(keeping.housing(hands)) == [(cabin, green)]
    for plot in plots_in(game.world, green, content.get(Thing, game.id("storehouse"))):
        game.put("storehouse", plot.centre, plot.heading)
    for plot in plots_in(game.world, green, content.get(Thing, cabin)):
        game.put("watchtower", plot.centre, plot.heading)
    (project,) = keeping.housing(hands)
    assert carry_out(game, hands, build(hands, *project), most_s=90)
    assert len(keeping.villages(hands)) == 2


def test_it_takes_over_from_a_player_who_was_placing_something(game):
    game.give(wood=8, stone=8)
    assert game.do(StartPlacing, game.id("village_green")) is None
    game.step(*Bot(game.world, game.player).commands())
    assert not game.world.find(game.player, Placing)
    assert game.stock["wood"] == 8
