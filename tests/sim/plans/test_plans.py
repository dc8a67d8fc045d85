"""The verbs, and the checks at load."""

import math
import re
from pathlib import Path

import pytest

from ecs_village.sim.audit import problems
from ecs_village.sim.bodies import place_of
from ecs_village.sim.desires import levels
from ecs_village.sim.economy.jobs import Job
from ecs_village.sim.goods import Belongings
from ecs_village.sim.plans.running import Running, current_verb, start_plan
from ecs_village.sim.plans.steps import Verb
from ecs_village.sim.plans.verbs.showing import Said
from ecs_village.sim.posing import Inside, Pose, Staged
from ecs_village.sim.things import Identity, Position
from ecs_village.sim.villagers import Villager
from tests.sandbox import Sandbox
from tests.village import doing, feel, finished, found, set_hour, workers

PACK = {
    "desires": "wonder: {name: a wonder, rises_in: 1h, weight: 9}",
    "plans": """
count:
  - repeat: {times: 3, steps: [{say: again}]}
  - repeat: {times: 9, until: {near: {thing: flag, within: 6}}, steps: [{spawn: {thing: flag, as: it}}]}
  - if: {when: [{hours: ["07:00", "09:00"]}, {not: {weather: snow}}], then: {say: morning}, else: {say: night}}
  - chance: {odds: 0, then: {say: never}, else: {say: always}}
  - find: {thing: fountain, else: {say: none}}
  - find: {thing: flag, as: flag}
  - remove: flag
  - if: {when: {exists: flag}, else: {say: gone}}
  - find: {thing: fountain}
  - say: unreached
spin:
  - repeat: {times: 1000, steps: [{repeat: {times: 1000, steps: [{turn_to: me}]}}]}
""",
    "buildings": """
telescope:
  extends: cabin
  home: unset
  spots: {eyepiece: [{at: [1, 1], facing: 90}]}
  offers:
    gaze:
      satisfies: {wonder: 1}
      steps:
        - walk_to: eyepiece
        - Sound: coins
        - play: {clip: admire, for: 3s, tool: mug}
        - satisfy
    polish:
      makes: {coin: 1}
      tool: brush
      steps: [fetch, {walk_to: door}, {wait: 2s}, make]
""",
}


@pytest.fixture(scope="module")
def modded(module_pack):
    loaded = module_pack(**PACK)
    assert not loaded.errors
    return loaded.content


def test_flow_verbs(modded):
    game = Sandbox.flat(modded)
    start_plan(game.world, game.spawn("pile", (9, 9)), ("Plan", "extra:count", "steps"), {})
    game.run(1)
    assert [event.text for event in game.seen(Said)] == [*["again"] * 3, "morning", "always", "none", "gone"]
    assert not game.world.each(Running)
    assert "base:flag" not in {identity.thing for _, identity in game.world.each(Identity)}


def test_a_plan_that_takes_no_time_cannot_hold_up_a_tick(modded):
    game = Sandbox.flat(modded)
    running = start_plan(game.world, game.spawn("pile", (9, 9)), ("Plan", "extra:spin", "steps"), {}).running
    game.step()
    assert running.frames[0].phase == 1 and running.frames[1].phase < 64


def test_a_new_object_with_a_new_desire_needs_no_change_to_the_villager(modded):
    game = Sandbox.flat(modded)
    found(game)
    telescope = game.put("telescope", (8, 8))
    (person,) = workers(game)
    game.wait_for(lambda: game.seen(Staged), 60)
    world = game.world
    assert place_of(world, person) == pytest.approx((9, 9))
    assert world.get(person, Position).heading == pytest.approx(math.pi / 2)
    assert world.get(person, Inside).thing == telescope
    assert (world.get(person, Pose).clip, world.get(person, Pose).holding) == ("base:admire", "base:mug")
    file, line = current_verb(world, world.get(person, Running)).written_at
    assert file.endswith("all.yaml") and "play: {clip: admire" in PACK["buildings"].splitlines()[line - 1]
    game.run(3)
    assert "gaze" in finished(game) and levels(world, person)["extra:wonder"] < 0.1
    assert problems(world) == []


def test_a_tool_is_owned_left_at_home_overnight_and_fetched_again(modded):
    game = Sandbox.flat(modded)
    game.give(found(game, coin=500), brush=1)
    game.put("telescope", (8, 8))
    home = game.put("cabin", (20, -14))
    (person,) = workers(game, home=home)
    game.wait_for(lambda: "polish" in finished(game))
    belongings = game.world.get(person, Belongings)
    assert belongings.tools == belongings.in_hand == ["base:brush"]
    set_hour(game, 5)
    feel(game, person, rest=0.89)
    game.world.get(person, Villager).skills.clear()
    game.wait_for(lambda: doing(game, person) == "sleep" and not belongings.in_hand)
    assert game.world.get(person, Pose).indoors
    game.wait_for(lambda: belongings.in_hand, 240)
    assert math.dist(place_of(game.world, person), (20, -14)) < 6
    assert game.world.get(person, Job).offer[1] == "polish"


def test_there_are_about_twenty_verbs_and_each_is_in_the_manual(content):
    manual = "".join((Path(__file__).parents[3] / "docs" / page).read_text() for page in ("villagers.md", "combat.md"))
    assert len(Verb.words) >= 20
    assert [verb for verb in Verb.words if not re.search(f"`{verb}[`:]", manual)] == []


MISTAKES = {
    "[{wlak_to: door}]": 'unknown verb "wlak_to" in steps; did you mean "walk_to"?',
    "[{walk_to: vat}]": '"vat" is neither a variable nor a spot',
    "[{turn_to: tree}]": 'nothing has set "tree"',
    "[{chance: {then: [{find: {tag: tree, as: t}}]}}, {work_on: t}]": 'nothing has set "t"',
    "[{find: {tag: unicorn}}]": "no thing fits this",
    "[{play: jig}]": '"jig"',
    "[{play: wave, for: 3s}]": '"for" shares an entry with "play"',
    "[{wait: 3}]": "a time with a unit",
    "[{become: blue}]": 'has no state "blue"',
    "[{run: loop}]": "runs itself",
    "[{run: sit_by_the_fire}]": '"seat" is neither a variable nor a spot',
    "[{if: {when: {raining: true}}}]": 'unknown condition "raining"',
}


def test_mistakes_are_found_at_load_with_their_lines(with_pack):
    """Those that are only seen once a pack links are tried apart from those that stop it linking."""
    said = {}
    for _ in range(2):
        left = [steps for steps in MISTAKES if steps not in said]
        lines = [
            f"b{i}: {{extends: cabin, offers: {{x: {{satisfies: {{fun: 1}}, steps: {s}}}}}}}"
            for i, s in enumerate(left)
        ]
        for error in with_pack(buildings="\n".join(lines), plans="loop: [{run: loop}]").errors:
            if "buildings" in error.file:
                said[left[error.line - 1]] = error.message
    assert {steps: said.get(steps) for steps, words in MISTAKES.items() if words not in said.get(steps, "")} == {}


def test_a_recipe_that_never_makes_and_an_occasion_at_no_spot_are_found_at_load(with_pack):
    loaded = with_pack(
        buildings="idle: {extends: cabin, offers: {x: {makes: {pot: 1}, steps: [{wait: 1s}]}}}",
        occasions='fair: {name: a fair, first_day: 1, every_days: 5, at: "16:00", doing: x, steps: [walk_to: thong]}',
    )
    said = " ".join(error.message for error in loaded.errors)
    assert "no step makes this" in said and 'did you mean "throng"' in said
