import pytest

from ecs_village.sim.harvest import Harvestable, Harvested, Regrowing
from ecs_village.sim.scenery import bring_to_life
from ecs_village.sim.states import enter_state, phase_of
from ecs_village.sim.things import Position
from ecs_village.sim.work import Blow
from ecs_village.view.prop import Prop
from ecs_village.view.props import Props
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


def test_a_state_gives_a_model_and_a_dye_after_a_small_spring(game, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    white, _plain, fire = game.put("cabin", (10, 0)), game.put("cabin", (20, 0)), game.put("campfire", (0, 9))
    before = watch(game, view, 0.1)
    enter_state(game.world, white, "white")
    enter_state(game.world, fire, "lit")
    view.after_tick(game.world.events)
    assert 0.85 < view.scene(0.01, 1.0, Pointers()).moving[0].instances["scale"][0, 1] < 0.95
    after = watch(game, view, 1)
    assert {row["position"][0]: row["dyes"][0, 3] for row in after["cabin"]} == {10: 255, 20: 0}
    assert after.keys() - before.keys() == {phase_of(game.world, fire).model.partition(":")[2]}
    assert len(after) == len(before)


def test_a_change_leaves_other_models_alone_and_one_far_off_waits_a_little(content, shared_assets):
    game = Sandbox.flat(content, size_m=512)
    view = RenderSystem(shared_assets, game.world, game.player)
    game.put("cabin", (10, 0))
    (cabins,) = view.scene(0.1, 1.0, Pointers()).fixed
    game.put("bench", (0, 9))
    fixed = view.scene(0.1, 1.0, Pointers()).fixed
    assert (len(fixed), fixed[0]) == (2, cabins)
    game.put("cottage", (200, 0))
    assert view.scene(0.1, 1.0, Pointers()).fixed is fixed
    assert len(view.scene(3.0, 1.0, Pointers()).fixed) == 3
    assert all(shape.x < 100 for shape in view.scene(0.1, 1.0, Pointers()).bare)


def test_a_villagers_blow_shakes_a_tree_which_is_drawn_once_throughout(content, shared_assets):
    game = Sandbox.flat(content, scenery=[("oak", 0, 9)])
    view = RenderSystem(shared_assets, game.world, game.player)
    watch(game, view, 0.1)
    tree = bring_to_life(game.world, game.area, 0)
    view.after_tick([Blow(game.spawn("sheep", (0, 8)), tree, "base:chop")])
    leans = []
    for _ in range(50):
        scene = view.scene(0.1, 1.0, Pointers())
        (oak,) = (row for each in (*scene.fixed, *scene.moving) if each.model == "base:oak" for row in each.instances)
        assert not scene.scenery.standing[0]
        leans.append(abs(oak["rotation"][0]))
    assert (max(leans) > 0.005, leans[-1]) == (True, 0)


def test_a_sapling_grows_and_goes_back_among_the_scenery(content, shared_assets):
    game = Sandbox.flat(content, scenery=[("oak", 0, 9), ("oak", 0, 90)])
    view = RenderSystem(shared_assets, game.world, game.player)
    for row in range(2):
        tree = bring_to_life(game.world, game.area, row)
        game.world.add(tree, Regrowing(game.world.tick, game.world.tick + 240))
        game.world.wake(tree, Regrowing, game.world.tick + 240)
    watch(game, view, 6)
    scene = view.scene(0.01, 1.0, Pointers())
    sizes = [each.instances["scale"][0, 0] for each in (*scene.fixed, *scene.moving) if each.model == "base:oak"]
    assert sizes == [pytest.approx(0.7, abs=0.2), pytest.approx(0.8, abs=0.01)]
    assert "oak" not in watch(game, view, 2.2)
    assert view.scene(0.01, 1.0, Pointers()).scenery.standing.all()


def test_a_component_can_bring_a_model_of_its_own(game, shared_assets):
    props, cabin = Props(shared_assets, game.world, game.area, (0, 0)), game.put("cabin", (10, 0))
    props.adorn(Harvestable, lambda world, entity: Prop("base:torch", world.get(entity, Position)))
    shown = []
    for change in (lambda: game.world.add(cabin, Harvestable()), lambda: game.world.remove(cabin, Harvestable)):
        change()
        props.draw((0, 0), 0.1, 0.0, None)
        shown.append({batch.model for batch in props.fixed})
    assert shown == [{"base:cabin", "base:torch"}, {"base:cabin"}]
