import pytest

from ecs_village.app.content import load_with_base
from ecs_village.sim.audit import problems
from ecs_village.sim.buildings.catalogue import grant, on_offer, remaining
from ecs_village.sim.buildings.commands import Building, CancelPlacing, Demolish, Place, StartPlacing
from ecs_village.sim.construction import BuildingFinished, HelpBuild, StageBegun, construction_progress
from ecs_village.sim.goals import Goal, PinGoal, next_errand
from ecs_village.sim.goods import contents
from ecs_village.sim.riding.rider import Ride
from ecs_village.sim.things import Thing
from tests.sandbox import Sandbox


@pytest.fixture
def game(content):
    game = Sandbox.flat(content, scenery=[("rock", 30, 30), ("rock", -20, 30), ("oak", 0, 40)])
    game.centre = game.found()
    yield game
    assert problems(game.world) == []


def test_the_cost_is_held_while_placing_and_paid_exactly_once(game):
    game.give(wood=30, stone=10)
    game.do(StartPlacing, "base:cabin")
    assert game.stock == {"wood": 18, "stone": 6}
    assert game.do(StartPlacing, "base:cabin") == "busy"
    assert game.do(Place, 0, 0) == "on_you"
    assert game.step(Place(game.player, 10, 0), Place(game.player, 20, 0), CancelPlacing(game.player)) == "cannot"
    assert game.stock == {"wood": 18, "stone": 6}
    assert len(game.world.each(Building)) == 2


def test_the_stock_is_what_is_carried_plus_all_stores_and_cancelling_puts_it_all_back(game):
    barn = game.put("storehouse", (20, 20))
    game.give(wood=5)
    game.give(game.centre, wood=4, stone=9)
    game.give(barn, wood=4)
    before = [dict(contents(game.world, holder)) for holder in (game.player, game.centre, barn)]
    game.do(StartPlacing, "base:cabin")
    assert game.stock == {"wood": 1, "stone": 5}
    game.do(CancelPlacing)
    assert [contents(game.world, holder) for holder in (game.player, game.centre, barn)] == before


def test_what_cannot_be_afforded_cannot_be_started(game):
    game.give(wood=12, stone=3)
    assert StartPlacing(game.player, "base:cabin").check(game.world).values == {"good": "base:stone", "count": 1}
    assert game.do(StartPlacing, "base:cabin") == "short"
    assert game.do(StartPlacing, "base:oak") == game.do(StartPlacing, "nonsense") == "cannot"
    assert game.stock == {"wood": 12, "stone": 3}


def test_goods_held_from_a_store_outlive_the_store(game):
    barn, other = game.put("storehouse", (20, 20)), game.spawn("rider", (20, 26))
    game.give(barn, wood=12, stone=4)
    game.do(StartPlacing, "base:cabin")
    assert game.step(Demolish(other, barn)) is None
    game.do(CancelPlacing)
    assert game.stock == {"wood": 12, "stone": 4}


def test_a_count_goes_down_and_a_reward_is_hidden_until_granted(game):
    assert (remaining(game.world, "base:cabin"), remaining(game.world, "base:bell_tower")) == (None, 1)
    game.place("bell_tower", (10, 0))
    assert {"base:bell_tower", "base:fountain"}.isdisjoint(on_offer(game.world))
    assert game.do(StartPlacing, "base:fountain") == "none_left"
    grant(game.world, "base:fountain", 2)
    game.place("fountain", (20, 0))
    assert "base:fountain" in on_offer(game.world)
    assert remaining(game.world, "base:fountain") == 1


def test_two_players_cannot_both_take_the_last_one(game):
    other = game.spawn("rider", (5, 5))
    grant(game.world, "base:fountain", 1)
    assert game.step(StartPlacing(game.player, "base:fountain"), StartPlacing(other, "base:fountain")) == "none_left"


def test_sites_begun_apart_keep_their_own_clocks(game):
    first = game.place("cabin", at=(10, 0))
    game.run(seconds=4)
    second = game.place("cabin", at=(20, 0))
    game.run(seconds=7)
    assert (game.stage_of(first), game.stage_of(second)) == (1, 0)
    assert construction_progress(game.world, first) == pytest.approx(11 / 20, abs=0.01)
    game.run(seconds=13)
    assert [event.building for event in game.seen(BuildingFinished)] == [first, second]


def test_any_number_of_stages_with_repeated_models_and_their_own_times(with_pack):
    loaded = with_pack(
        buildings="""
        slow: {extends: cabin, construction: {stages: [site_pit, site_pit, {model: site_frame, time: 1s}, site_pit]}}
        instant: {extends: cabin, construction: unset}
        """
    )
    game = Sandbox.flat(loaded.content)
    game.found()
    game.place("slow", (10, 0))
    assert game.until(BuildingFinished) == 31
    assert [event.index for event in game.seen(StageBegun)] == [0, 1, 2, 3]
    instant = game.place("instant", (20, 0))
    assert game.seen(BuildingFinished)[-1].building == instant


def test_effort_at_a_site_speeds_it_up(game):
    def seconds(z, effort=None):
        game.do(Ride, 0, brake=False)
        game.run(3)
        game.stand(6, z)
        site = game.place("cabin", (10, z))
        if effort is not None:
            assert game.step(HelpBuild(game.player, site), Ride(game.player, effort)) is None
        return game.until(BuildingFinished)

    alone, resting, steady, hard = seconds(0), seconds(10, 0), seconds(20, 0.75), seconds(30, 1.5)
    assert alone == 20
    assert alone > resting * 1.4 > steady * 1.8 > hard * 2.2


def test_demolishing_gives_back_half_and_the_contents_and_frees_the_ground(game):
    barn = game.place("storehouse", (7, 0))
    game.run(60)
    game.give(barn, stone=3)
    assert game.do(Demolish, barn) is None
    assert game.stock == {"wood": 20, "stone": 9}
    assert game.do(Demolish, barn) == "gone"
    assert game.why_not("storehouse", (7, 0)) is None


def test_demolishing_a_site_stops_its_clock_and_its_helpers_and_returns_its_permit(game):
    site, helper = game.place("bell_tower", (5, 0)), game.spawn("rider", (9, 0))
    game.step(HelpBuild(helper, site))
    game.do(Demolish, site)
    game.run(90)
    assert not game.seen(BuildingFinished)
    assert remaining(game.world, "base:bell_tower") == 1


def test_a_centre_is_permanent(game):
    game.stand(-12, -7)
    assert game.do(Demolish, game.centre) == "permanent"


def test_a_goal_points_at_the_nearest_source_of_what_is_missing_until_it_is_placed(game):
    game.do(PinGoal, "base:cabin")
    game.give(wood=12, stone=1)
    errand = next_errand(game.world, game.player, "base:cabin")
    assert (errand.good, errand.count, errand.place) == ("base:stone", 3, (-20, 30))
    game.place("fence", (10, 10))
    assert game.world.find(game.player, Goal)
    game.place("cabin", (10, 0))
    assert not game.world.find(game.player, Goal)


@pytest.mark.parametrize(
    ("definition", "complaint"),
    [
        ("{extends: cabin, footprint: unset}", 'also needs "footprint"'),
        ("{extends: cabin, door: [0, 2]}", "from the walls"),
        ("{extends: cabin, buildable: {cost: {oak: 1}}}", "oak"),
    ],
)
def test_a_building_that_could_not_work_is_refused_at_load(with_pack, definition, complaint):
    (error,) = with_pack(buildings=f"hut: {definition}").errors
    assert complaint in error.message


def test_a_scenario_that_could_not_work_is_refused_at_load(with_pack):
    errors = with_pack(
        scenarios="""
        odd:
          extends: new
          player: {at: [1900, 1900]}
          things:
            - {thing: cabin, at: [9, 0], stage: 9}
            - {thing: cabin, at: [10, 0], holds: {wood: 5}}
        """
    ).errors
    said = " ".join(f"{error.line} {error.message}" for error in errors)
    for complaint in ("4 this is off the map", '6 "base:cabin" is built in 2', "7 this overlaps", 'no "storage"'):
        assert complaint in said


@pytest.mark.outside
def test_the_wishing_well_loads_unchanged_and_can_be_built(wishing_well):
    loaded = load_with_base([wishing_well])
    assert (loaded.errors, loaded.warnings) == ((), ())
    assert "wishing well" in loaded.content.get(Thing, "base:cabin").description
    grand = loaded.content.get(Thing, "wishing_well:grand_wishing_well")
    assert grand.buildable.cost == {"base:wood": 4, "base:stone": 30}
    game = Sandbox.flat(loaded.content)
    game.found()
    assert [each for each in on_offer(game.world) if "well" in each] == ["wishing_well:wishing_well"]
    game.place("wishing_well:wishing_well", (8, 0))
    assert game.until(BuildingFinished) == 20
    assert not game.stock
