import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from ecs_village.art.assets import Assets
from ecs_village.sim.chests.chest import OpenChest
from ecs_village.sim.fighting.duelling import HoldGuard
from ecs_village.sim.gear.bag import outfit
from ecs_village.sim.gear.commands import Unequip
from ecs_village.sim.gear.items import ItemBlock
from ecs_village.sim.things import Position, Thing, spawn
from ecs_village.view.render_system import Pointers, RenderSystem
from ecs_village.view.wearers import Mannequin
from tests.sandbox import EAST, Sandbox


def points(assets, batches, bones):
    """By model, where its vertices are drawn, from its instance. Those that are shrunk away are left out."""
    found = {}
    for batch in batches:
        if (pose := int(batch.instances["pose"][0])) >= 0:
            vertices = assets.mesh(batch.model).vertices
            matrices = bones[pose + vertices["bone"].astype(int)]
            placed = np.einsum("nij,nj->ni", matrices[..., :3], vertices["position"]) + matrices[..., 3]
            found[batch.model.partition(":")[2]] = placed[np.linalg.det(matrices[..., :3]) > 0.01]
    return found


def watch(game, view, seconds):
    for _ in range(round(seconds * 30)):
        game.step()
        view.after_tick(game.world.events)
        scene = view.scene(1 / 30, 1.0, Pointers())
    return scene


def seen(game, view, assets, seconds):
    scene = watch(game, view, seconds)
    return points(assets, scene.moving, scene.bones)


def test_every_item_with_a_slot_shows_on_its_part_of_the_body(content, shared_assets):
    heights = {"head": (1.5, 1.9), "body": (0.9, 1.4), "feet": (0, 0.3), "charm": (1.1, 1.35)}
    mannequin = Mannequin(shared_assets, "base:rider", 0)
    for name, thing in content.all(Thing).items():
        if (block := thing.block(ItemBlock)) and block.slot:
            shown = points(shared_assets, *mannequin.wearing([name], armed=False))
            (piece,) = (placed for model, placed in shown.items() if model != "rider")
            low, high = heights.get(block.slot, (0.6, 1.5))
            assert low < piece[:, 1].mean() < high, name


def test_a_helmet_takes_the_place_of_the_hat_until_it_is_taken_off(game, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    hatted = len(seen(game, view, shared_assets, 0.1)["rider"])
    outfit(game.world, game.player, "base:iron_helm")
    shown = seen(game, view, shared_assets, 0.1)
    assert len(shown["rider"]) < hatted
    assert shown["iron_helm"][:, 1].max() > shown["rider"][:, 1].max()
    game.step(Unequip(game.player, "head"))
    assert {model: len(each) for model, each in seen(game, view, shared_assets, 0.1).items()} == {"rider": hatted}


def test_weapons_come_off_the_back_for_a_fight_and_go_back_afterwards(game, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    for thing in ("base:short_sword", "base:round_shield"):
        outfit(game.world, game.player, thing)

    def ahead(seconds):
        shown = seen(game, view, shared_assets, seconds)
        assert "stick" not in shown
        return [shown[model][:, 2].mean() > 0 for model in ("short_sword_held", "round_shield_held")]

    assert ahead(0.1) == [False, False]
    game.step(HoldGuard(game.player, True))
    assert ahead(1) == [True, True]
    game.step(HoldGuard(game.player, False))
    assert ahead(2) == [True, True]
    assert ahead(2) == [False, False]


def test_the_unarmed_have_one_stick_and_only_in_a_fight(game, shared_assets):
    view = RenderSystem(shared_assets, game.world, game.player)
    assert [batch.model for batch in watch(game, view, 0.1).moving] == ["base:rider"]
    game.step(HoldGuard(game.player, True))
    assert [batch.model for batch in watch(game, view, 1).moving] == ["base:rider", "base:stick"]


def test_work_puts_the_weapon_away_at_once(content, shared_assets):
    game = Sandbox.flat(content, scenery=[("oak", 0, 2)])
    view = RenderSystem(shared_assets, game.world, game.player)
    outfit(game.world, game.player, "base:short_sword")
    game.step(HoldGuard(game.player, True))
    watch(game, view, 0.5)
    game.step(HoldGuard(game.player, False))
    game.step(game.prompt.command)
    shown = seen(game, view, shared_assets, 1)
    assert "axe" in shown
    assert shown["short_sword_held"][:, 2].mean() < 0.1


def test_a_lid_swings_up_about_its_hinge_and_is_open_when_next_seen(game, shared_assets):
    def lid(scene):
        rows = [batch.instances[0] for batch in (*scene.fixed, *scene.moving) if batch.model == "base:chest_lid"]
        return rows and (rows[0]["position"], Rotation.from_quat(rows[0]["rotation"]).apply((0, 0, 1)))

    chest = spawn(game.world, "base:chest", Position(game.area, 0.0, 2.0, 1.5, EAST))
    view = RenderSystem(shared_assets, game.world, game.player)
    assert not lid(watch(game, view, 0.1))
    game.step(OpenChest(game.player, chest))
    view.after_tick(game.world.events)
    hinge, front = lid(watch(game, view, 0.1))
    assert hinge == pytest.approx((-0.33, 2.55, 1.5), abs=0.06)
    assert front[0] > 0.9
    assert 0 < front[1] < 0.4
    _, front = lid(watch(game, view, 1))
    assert front == pytest.approx((-0.31, 0.95, 0), abs=0.01)
    afresh = RenderSystem(shared_assets, game.world, game.player).scene(0.0, 1.0, Pointers())
    assert lid(afresh)[1] == pytest.approx(front)


def test_a_pack_puts_its_own_weapon_in_the_hand(with_pack):
    loaded = with_pack(items="frying_pan: {name: Pan, model: paddle, item: {slot: weapon, worn: haft}}")
    assets = Assets(loaded.content)
    shown = points(assets, *Mannequin(assets, "base:rider", 0).wearing(["extra:frying_pan"]))
    assert shown.keys() == {"rider", "paddle"}
    x, _, z = shown["paddle"].mean(axis=0)
    assert (x < -0.25, z > 0.2) == (True, True)


def test_a_wrong_bone_is_an_error_with_its_place(with_pack):
    (error,) = with_pack(worn="spur:\n  rig: villager\n  pieces: [{bone: foot_lft}]").errors
    assert "worn/all.yaml:3:" in str(error)
    assert 'did you mean "foot_left"' in str(error)
