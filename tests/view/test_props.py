import pytest

from ecs_village.sim.harvest import Harvested
from ecs_village.view.render_system import Pointers, RenderSystem
from tests.sandbox import Sandbox


def watch(game, view, seconds):
    for _ in range(round(seconds * 30)):
        game.step()
        view.after_tick(game.world.events)
        scene = view.scene(1 / 30, 1.0, Pointers())
    return {batch.model.partition(":")[2]: batch.instances for batch in (*scene.fixed, *scene.moving)}


def test_a_site_shows_each_stage_stretched_to_its_footprint_and_then_the_building(game, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    game.found()
    game.place("cabin", (10, 0))
    assert watch(game, view, 5)["site_pit"]["scale"][0, 0] == pytest.approx(5 / 6)
    assert {"site_pit", "site_frame", "cabin"} & set(watch(game, view, 10)) == {"site_frame"}
    assert {"site_pit", "site_frame", "cabin"} & set(watch(game, view, 10)) == {"cabin"}
    assert view.scene(0.1, 1, Pointers()).fixed is view.scene(0.1, 1, Pointers()).fixed


def test_a_tree_falls_away_from_the_axe_and_leaves_a_stump(content, shared_assets):
    game = Sandbox.flat(content, scenery=[("oak", 0, 3)])
    view = RenderSystem(shared_assets, game.world, game.player)
    game.step(game.prompt.command)
    game.until(Harvested)
    view.after_tick(game.world.events)
    x, _, z, _ = watch(game, view, 1.3)["oak"]["rotation"][0]
    assert (x > 0.4, z) == (True, pytest.approx(0, abs=1e-3))  # about +x, which tips the top towards +z
    assert {"oak", "stump"} & set(watch(game, view, 2)) == {"stump"}
