"""One pack holds every fault beside its near misses. A line that ends in `# ! words` must get that warning."""

import re

import pytest

from ecs_village.app.content import check, design_warnings, load_with_base

GOODS = """\
good: {abstract: true, extends: base:wood, good: {keep: 0, keep_each: 0, always_shown: no}}
orphan: {extends: good}  # ! nobody can obtain "orphan": list it under
wanted: {extends: good}  # ! nobody can obtain "wanted"
none_of: {extends: good}  # ! nobody can obtain "none_of"
promised: {extends: good}  # ! nobody can obtain "promised"
downstream: {extends: good}  # ! comes from "mill", and that needs "orphan", which nobody can obtain
tooled: {extends: good}  # ! comes from "mill", and that needs "orphan"
unplanted: {extends: good}  # ! comes from "lost_tree", which nothing puts in the game
undrawn: {extends: good}  # ! comes from "lost_table", which nothing puts in the game
"""
HAD = "hen egg dough leaven ingot made grown dropped boxed sold scrip won stocked seen picked earned carved sprung"
MAKE = "steps: [fetch: inputs, wait: 1s, make: outputs]"
BUILDINGS = f"""\
shop: {{abstract: true, name: Shop, model: cabin, footprint: [3, 3], buildable: {{category: village}}}}
mill:
  extends: shop
  offers:
    a: {{takes: {{orphan: 1}}, makes: {{downstream: 1}}, {MAKE}}}
    b: {{tool: orphan, makes: {{tooled: 1}}, {MAKE}}}
    c: {{takes: {{wood: 1, orphan: 0}}, makes: {{made: 1, none_of: 0}}, brings: {{promised: 1}}, {MAKE}}}
    lay: {{takes: {{hen: 1}}, makes: {{egg: 1}}, {MAKE}}}
    hatch: {{takes: {{egg: 1}}, makes: {{hen: 1}}, {MAKE}}}  # ! no way in: "hen" needs "egg" needs "hen"
    knead: {{takes: {{leaven: 1}}, makes: {{dough: 1}}, {MAKE}}}
    prove: {{takes: {{dough: 1}}, makes: {{leaven: 2}}, {MAKE}}}
    start: {{takes: {{wood: 1}}, makes: {{leaven: 1}}, {MAKE}}}
    feast: {{takes: {{wanted: 1}}, satisfies: {{greed: 1}}, {MAKE}}}
    pray: {{satisfies: {{awe: 0.5, envy: 0}}, steps: [spawn: shrub, wait: 1s]}}
    gild: {{grants: gilding, steps: [wait: 1s]}}
    blink: {{satisfies: {{fun: 1}}, steps: [say: Hi, wait: 0s]}}  # ! take no time
    conjure: {{makes: {{wood: 1}}, steps: [fetch: inputs, make: outputs]}}  # ! take no time
    hollow: {{satisfies: {{fun: 1}}, steps: [run: greet]}}  # ! take no time
    haul: {{takes: {{stone: 1}}, makes: {{wood: 1}}, steps: [fetch: inputs, make: outputs]}}
    maybe: {{satisfies: {{fun: 1}}, steps: [run: greet, chance: {{else: [run: pause]}}]}}
    spin: {{satisfies: {{fun: 1}}, steps: [wait: 1s,
      repeat: {{times: 9, until: [chance: 0.1], steps: [say: Hi]}}]}}  # ! "until"
    chant: {{satisfies: {{fun: 1}}, steps: [wait: 1s, repeat: {{times: 9, steps: [say: Hi]}}, become: loud]}}
  states:
    quiet:
    loud: {{lasts: 5s, next: hoarse}}
    hoarse:
    haunted: {{name: Haunted}}  # ! "mill" never becomes "haunted"
    staged:
big_mill: {{extends: mill, states: {{staged: unset}}}}
foundry:
  extends: shop
  buildable: {{cost: {{ingot: 1}}}}
  offers: {{cast: {{makes: {{ingot: 1}}, {MAKE}}}}}  # ! no way in: "ingot" needs "foundry" needs "ingot"
villa: {{extends: cabin, offers: {{thatch: {{grants: thatching, steps: [wait: 1s]}}}}}}
"""
FILES = {
    "goods": GOODS + "".join(f"{name}: {{extends: good}}\n" for name in HAD.split()),
    "buildings": BUILDINGS,
    "scenery": """\
lost_tree: {extends: birch, harvest: {yields: {unplanted: 1}}}
shrub: {extends: birch, harvest: {yields: {sprung: 1}}}
spark: {name: Spark, model: cabin, collectible: {gives: {picked: 1}}}
""",
    "loot": "lost_table: {always: [undrawn]}\nouter: {entries: [table: inner]}\ninner: {always: [dropped]}\n",
    "quests": "errand: {extends: parcel, rewards: [things: [won]]}\n",
    "scenarios": """\
rich: {extends: new, player: {holds: {stocked: 1}}, things: [{thing: mill, at: [20, 20], state: staged}]}
""",
    "patches": """\
birch: {set: {harvest: {yields: {grown: 1}}}}
wolf: {set: {drops: outer}}
deer: {set: {health: {yields: {carved: 1}}}}
chest: {append: {chest: {spawn: [boxed]}}}
trader: {set: {trader: {money: scrip, sells: {sold: {price: 1}}, buys: {wanted: {count: 1, pays: 1}}}}}
cairn: {set: {landmark: {gives: {seen: 1}}}}
rider: {append: {errands: {earns: [{earned: 1}], finds: [spark]}}}
festival: {kind: occasions, set: {satisfies: {revelry: 1}}}
base:mount: {kind: minds, set: {always: []}}  # ! to the state "caught"
""",
    "desires": """\
awe: {name: awe, rises_in: 1d}
revelry: {name: revelry, rises_in: 1d}
toil: {name: toil, rises_in: 1d, work: yes}
thatching: {name: thatch, wish_every: 9d}
envy: {name: envy, rises_in: 1d}  # ! nothing satisfies "envy": name it under
greed: {name: greed, rises_in: 1d}  # ! the offer that would needs "wanted"
gilding: {name: gilt, wish_every: 9d}  # ! give a home an offer that "grants" it
apathy: {name: apathy}  # ! nobody ever has "apathy"
""",
    "plans": """\
greet: [say: Hello]
pause: [wait: 2s]
flash: [say: Hello]  # ! the plan "flash" takes no time
stray: [walk_to: tre]  # ! nothing sets "tre"
seek: [find: {tag: tree, as: tre}, walk_to: tre, walk_to: door]
lent: {uses: [pal], steps: [walk_to: pal]}
""",
    "minds": """\
table:
  remembers:
    - tre
    - pal
    - ghost  # ! nothing in "table" sets "ghost"
  always: [{when: [hurt: {by: pal}], to: sore}]
  states:
    calm:
      rules:
        - {chance: 0, to: lucky}
        - {chance: 0.1, to: seeking}
        - {once: true, do: [wait: 1s]}
        - {do: [wait: 1s]}  # ! those after it are never tried
        - {to: late}
    seeking: {do: [run: seek], rules: [{to: calm}]}
    sore:
    lucky: {doing: smiling}  # ! to the state "lucky": add a rule with "to: lucky"
    late: {doing: dawdling}  # ! to the state "late"
flow:
  states:
    here: {chart: {go: {when: [idle], to: there}}}
    there:
    island: {chart: {go: {to: isle}}}  # ! to the state "island"
    isle: {chart: {go: {to: island}}}  # ! to the state "isle"
""",
}
EXPECTED = {
    (f"extra/{folder}/all.yaml", number): found[1]
    for folder, text in FILES.items()
    for number, line in enumerate(text.splitlines(), 1)
    if (found := re.search(r"# ! (.*)", line))
}


@pytest.fixture(scope="module")
def warnings(module_pack):
    loaded = module_pack(**FILES)
    assert list(map(str, loaded.errors)) == []
    return design_warnings(loaded)


@pytest.mark.parametrize(("place", "words"), EXPECTED.items(), ids=EXPECTED.values())
def test_a_fault_is_told_once_on_its_own_line(warnings, place, words):
    (message,) = [each.message for each in warnings if (each.file, each.line) == place]
    assert words in message


def test_the_near_misses_get_no_warning(warnings):
    assert [str(each) for each in warnings if (each.file, each.line) not in EXPECTED] == []


def test_the_base_has_no_warning(loaded):
    assert [*loaded.warnings, *map(str, design_warnings(loaded))] == []


@pytest.mark.outside
def test_the_wishing_well_has_no_warning(wishing_well):
    assert design_warnings(load_with_base([wishing_well])) == []


def test_a_variable_that_a_step_reads_too_early_is_an_error(with_pack):
    (error,) = with_pack(plans="early:\n  - turn_to: tree\n  - find: {tag: tree, as: tree}").errors
    assert (error.line, error.message.partition(";")[0]) == (2, 'nothing has set "tree" by this step')


def test_check_gives_the_warnings_and_still_loads_the_pack(with_pack, tmp_path):
    with_pack(desires="envy: {name: envy, rises_in: 1d}")
    checked = check([tmp_path / "extra"])
    assert ([each.place for each in checked.warnings], checked.errors) == (["extra/desires/all.yaml:1:1"], ())
