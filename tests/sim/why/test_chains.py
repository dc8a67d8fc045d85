import re

import pytest

from ecs_village.sim.construction import ConstructionBlock, begin_stage
from ecs_village.sim.daylight import Calendar, hour
from ecs_village.sim.desires import wish_for
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.economy.orders import SetPriority, SetTarget
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.life.newcomers import Welcome
from ecs_village.sim.states import enter_state
from ecs_village.sim.things import Thing, block_of
from ecs_village.sim.villagers import Villager
from ecs_village.sim.why.asking import options
from ecs_village.sim.why.missing import Trace, is_stuck, remedy
from ecs_village.sim.why.purposes import activity, building_chains, idleness, troubles, villager_chains
from ecs_village.ui.text import Words
from ecs_village.ui.village.chains import tell
from tests.sandbox import Sandbox


class Hamlet:
    """Edda and Bram, who want no stock of anything."""

    def __init__(self, content, people=2, **options):
        game = self.game = Sandbox.flat(content, size_m=128, **options)
        self.green, self.house = game.found(), game.put("cottage", (12, 0))
        game.world.remove(self.green, Welcome)
        self.people = game.settle(people, home=self.house)
        for who, name in zip(self.people, ("Edda", "Bram"), strict=False):
            game.world.get(who, Villager).name = name
        self.set_clock(9)
        goods = [good for good, thing in content.all(Thing).items() if thing.block(GoodBlock)]
        game.step(*(SetTarget(game.player, self.green, good, 0) for good in goods))

    def set_clock(self, to):
        self.game.world.only(Calendar).first_hour += (to - hour(self.game.world)) % 24

    def want(self, good, count=10):
        self.game.do(SetTarget, self.green, self.game.id(good), count)
        self.game.run(0.2)

    @property
    def trace(self):
        return Trace(self.game.world, self.green)

    def say(self, chain):
        return str(tell(Words(self.game.world.content), chain))

    def about(self, good):
        self.want(good)
        return self.say(self.trace.good(self.game.id(good)))

    def wish(self):
        wish_for(self.game.world, self.people[0], "base:white_house")
        self.game.run(6)
        return self.trace.wish(self.people[0], "base:white_house")


@pytest.fixture
def hamlet(content):
    return Hamlet(content)


def test_a_wish_is_followed_down_to_the_building_that_is_missing(hamlet):
    hamlet.game.give(hamlet.green, brush=1)
    chain = hamlet.wish()
    assert (
        hamlet.say(chain) == "Edda wants a white house → Bram needs paint → nobody is mixing paint: build a paint works"
    )
    assert is_stuck(chain)
    assert remedy(chain) == "base:paint_works"


def test_a_missing_tool_is_followed_through_its_workshop_to_too_few_hunters(content):
    hamlet = Hamlet(content, people=1)
    hamlet.game.put("tool_shop", (0, 16))
    hamlet.game.give(hamlet.green, wood=9)
    assert hamlet.about("brush").startswith("The tool shop needs hair → nobody is hunting bison: build a")
    hamlet.game.put(remedy(hamlet.trace.good("base:hair")).partition(":")[2], (-30, 16))
    hamlet.game.spawn("bison", (30, 30))
    assert hamlet.about("hair") == "Hunting bison takes 2 people: make room for newcomers"


def test_work_is_followed_up_to_the_wish_even_once_the_market_has_forgotten_it(hamlet):
    game = hamlet.game
    game.give(hamlet.green, brush=1)
    game.put("paint_works", (0, 16))
    game.put("lime_quarry", (-35, 20))
    hamlet.wish()

    def doings():
        return [hamlet.say(activity(game.world, who)) for who in hamlet.people]

    game.wait_for(lambda: "quarrying" in str(doings()), 60)
    game.run(6)
    assert {
        "Bram is quarrying limestone → for paint → for Edda, who wants a white house",
        "Edda is quarrying limestone → for paint → because Edda wants a white house",
    } & set(doings())


def test_correct_idling_reads_as_correct(hamlet):
    works = hamlet.game.put("paint_works", (0, 16))
    hamlet.game.give(hamlet.green, wood=50)
    hamlet.game.run(1)
    (chain,) = building_chains(hamlet.game.world, works)
    assert hamlet.say(chain) == "The paint works is idle, as it should be → nobody wants more paint"
    assert not is_stuck(chain)
    assert hamlet.say(idleness(hamlet.game.world, hamlet.people[0])) == "Not at work: the village has all that it wants"
    hamlet.set_clock(22)
    assert hamlet.say(idleness(hamlet.game.world, hamlet.people[0])) == "Not at work: these are not working hours"


def test_the_land_can_be_what_is_missing(hamlet):
    assert hamlet.about("wood").startswith("No wood can be found near the village green")
    enter_state(hamlet.game.world, hamlet.game.put("wheat_field", (0, 20)), "green")
    assert hamlet.about("wheat") == "The wheat field is not ready: it is growing"
    assert [thing for thing, _ in troubles(hamlet.trace)] == ["base:wood"]
    hamlet.game.do(SetPriority, hamlet.green, "base:wood", 0)
    assert hamlet.about("wood") == "You have stopped all work on wood"


def test_a_river_can_be_what_is_in_the_way(content):
    hamlet = Hamlet(content, height=lambda x, z: 2.0 - 8 * (abs(z - 25) < 5), scenery=[("oak", 0, 40)])
    hamlet.game.put("lime_quarry", (-20, 45))
    assert hamlet.about("wood") == "Nobody can get to the wood near the village green: clear a way"
    assert hamlet.about("limestone") == "Nobody can get to the lime quarry: clear a way"


def test_nobody_there_and_nobody_up(content):
    empty = Hamlet(content, people=0, scenery=[("oak", 0, 9)])
    assert empty.about("wood").startswith("Nobody lives here yet")
    hamlet = Hamlet(content, scenery=[("oak", 0, 9)])
    hamlet.set_clock(20)
    assert hamlet.about("wood") == "It must wait for working hours"


LOOP = {
    "goods": "egg: {extends: flour, name: Eggs}\nhen: {extends: flour, name: Hens}",
    "buildings": """
coop:
  extends: fence
  name: Coop
  offers:
    lay: {doing: collecting eggs, takes: {hen: 1}, makes: {egg: 1}, steps: [make: outputs]}
    hatch: {doing: hatching hens, takes: {egg: 1}, makes: {hen: 1}, steps: [make: outputs]}
    dream: {satisfies: {fun: 1}, appeal: 50, when: [chance: 0.5], steps: [wait: 9s]}
""",
}


def test_circular_recipes_are_named_and_asking_changes_nothing(with_pack):
    hamlet = Hamlet(with_pack(**LOOP).content)
    game, coop = hamlet.game, hamlet.game.put("coop", (0, 9))
    assert hamlet.about("egg").startswith("The coop needs hens → it takes hens to make hens")
    hamlet.wish()
    game.wait_for(lambda: not any((job := game.world.find(who, Job)) and job.here == coop for who in hamlet.people))
    before = game.digest
    for who in hamlet.people:
        assert villager_chains(game.world, who)
        assert ("extra:coop", "dream") in [each.opening.offer for each in options(game.world, who, 30)]
    assert building_chains(game.world, coop)
    assert troubles(hamlet.trace)
    assert game.digest == before


def test_full_stores_are_named_at_the_workshop(hamlet):
    works = hamlet.game.put("paint_works", (0, 16))
    hamlet.game.give(hamlet.green, paint=10_000)
    hamlet.game.give(works, paint=3)
    hamlet.game.run(6)
    assert hamlet.say(building_chains(hamlet.game.world, works)[0]) == "No store has room for more paint"


def test_a_waiting_site_says_what_for_and_why_none_comes(hamlet):
    game, site = hamlet.game, hamlet.game.put("tavern", (0, 22))
    stages = block_of(game.world, site, ConstructionBlock).stages
    begin_stage(game.world, site, next(index for index, stage in enumerate(stages) if stage.needs))
    game.run(6)
    (chain,) = building_chains(game.world, site)
    assert re.match(r"The tavern is waiting for \d+ more wood → no wood can be found near", hamlet.say(chain))
    assert troubles(hamlet.trace)[0] == ("base:tavern", chain)
