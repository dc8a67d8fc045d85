from ecs_village.sim.fighting.danger import SetDifficulty
from ecs_village.sim.gear.bag import BAG_SLOTS, outfit
from ecs_village.sim.gear.ground import Loose, throw
from ecs_village.sim.gear.items import Item
from ecs_village.sim.gear.making import make_item
from ecs_village.sim.health import damage
from ecs_village.sim.things import Thing
from ecs_village.ui.village.inspecting import subjects
from ecs_village.view.lens import pixel_of
from tests.caving import PACK, inside
from tests.sandbox import Sandbox


def drawn(seat):
    return {batch.model for batch in (*seat.picture.scene.moving, *seat.picture.scene.fixed)}


def test_a_find_is_seen_lying_and_then_named_with_its_rarity_and_whether_it_is_better(game, sit):
    outfit(game.world, game.player, "base:cudgel")
    throw(game.world, game.at, "base:long_sword", Loose(Item(9, "base:long_sword", "base:epic")))
    seat = sit(game)
    seat.wait(1)
    assert "base:long_sword" in drawn(seat)
    seat.wait(1)
    assert {"Long sword", "Epic", "Better than what you wear"} <= set(seat.texts)
    assert "base:long_sword" not in drawn(seat)


def test_a_full_bag_says_that_the_item_stays(game, sit):
    for _ in range(BAG_SLOTS):
        outfit(game.world, game.player, "base:healing_tonic")
    throw(game.world, game.at, "base:healing_tonic", Loose(make_item(game.world, "base:healing_tonic")))
    seat = sit(game)
    seat.wait(1.6)
    assert "Your bag is full, so it stays here" in seat.texts


def test_the_effort_chest_is_wound_up_from_the_keys(game, sit):
    game.spawn("effort_chest", (0, 2.5))
    seat = sit(game)
    assert "Wind up the flywheel chest" in seat.texts
    seat.keys("e")
    assert "Sprint to wind it hard" in seat.texts
    seat.app.controls.press("key:w")
    seat.hold("shift", 6.2)
    assert "base:effort_chest_open" in drawn(seat)


def test_a_heap_of_loot_is_told_two_cards_at_a_time_and_none_is_left_out(game, sit):
    things = ("base:cudgel", "base:dagger", "base:buckler", "base:sandals", "base:gauntlets", "base:iron_helm")
    names = {game.world.content.get(Thing, thing).name for thing in things}
    for number, thing in enumerate(things):
        throw(game.world, game.at, thing, Loose(Item(90 + number, thing, "base:common")))
    seat, told = sit(game), []
    for _ in range(16):
        seat.wait(0.5)
        told.append(names & set(seat.texts))
    assert max(map(len, told)) == 2
    assert set().union(*told) == names


def test_underground_the_list_of_buttons_offers_the_bag_in_place_of_building(with_pack, sit):
    loaded = with_pack(**PACK)
    game = Sandbox.flat(loaded.content)
    seat = sit(game, loaded=loaded)
    assert {"Build", "Bag"} & set(seat.texts) == {"Build"}
    inside(game)
    seat.wait(0.2)
    assert {"Build", "Bag"} & set(seat.texts) == {"Bag"}


def test_a_moon_chest_gives_its_whole_reason_where_the_hud_is_crowded(game, sit):
    game.spawn("moon_chest", (0, 2.5))
    game.spawn("slug", (0, -11))
    seat = sit(game)
    seat.wait(0.5)
    assert "Attack" in seat.texts
    assert "only at night, from 19:00" in seat.said


def test_a_beaten_foe_is_not_offered_for_inspection(game, sit):
    game.do(SetDifficulty, "base:peaceful")
    slug = game.spawn("slug", (0, 2))
    seat = sit(game)
    assert slug in subjects(game.world, game.player)
    damage(game.world, slug, 100, game.player)
    seat.wait(0.3)
    assert "Inspect" not in seat.said


def test_opening_the_bag_puts_the_cards_away(game, sit):
    throw(game.world, game.at, "base:cudgel", Loose(make_item(game.world, "base:cudgel")))
    seat = sit(game)
    seat.wait(2)
    assert "Now worn" in seat.texts
    seat.keys("i")
    assert "Now worn" not in seat.texts


def test_a_rider_who_winds_a_chest_is_seen_from_head_to_foot_above_the_prompt(game, sit):
    game.spawn("effort_chest", (0, 2.5))
    damage(game.world, game.player, 30, 0)  # the health bar lifts the prompt
    seat = sit(game)
    seat.keys("e")
    seat.wait(1)
    camera, at = seat.picture.scene.camera, game.at
    head, feet = (pixel_of(camera, seat.size, (at.x, at.y + up, at.z))[1] / seat.app.ui.scale for up in (1.8, 0))
    assert 0 < head < feet < seat.label("Winding up the flywheel chest").box.y - 10
