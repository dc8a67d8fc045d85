import pytest

from ecs_village.packs import limits

THINGS, PATCHES = "buildings/a.yaml", "patches/a.yaml"


def test_maps_merge_and_lists_replace(shelf):
    text = "hut: {extends: cabin, tags: [small], buildable: {cost: {base:stone: 9}}}"
    hut = shelf.things({THINGS: text})["mod:hut"]
    assert (hut.name, hut.tags, hut.buildable.cost) == ("Cabin", ("small",), {"base:wood": 5, "base:stone": 9})


@pytest.mark.parametrize(
    "text",
    [
        "unset: [shop, buildable.cost.wood]",
        "shop: unset, buildable: {cost: {wood: unset}}",
        "unset: shop, buildable: {cost: {unset: wood}}",
    ],
)
def test_unset_drops_what_was_inherited(shelf, text):
    hut = shelf.things({THINGS: f"hut: {{extends: cabin, {text}}}"})["mod:hut"]
    assert (hut.shop, hut.buildable.cost) == (None, {"base:stone": 2})


def test_a_short_form_merges_like_the_long_one(shelf):
    text = "a: {name: A, construction: {stages: site_pit, stage_time: 9s}}\nb: {extends: a, construction: [site_frame]}"
    construction = shelf.things({THINGS: text})["mod:b"].construction
    assert (construction.stages, construction.stage_time) == (("base:site_frame",), 9)


def test_a_bare_name_means_what_it_meant_to_its_writer(shelf):
    things = shelf.things(
        {
            "goods/a.yaml": "wood: {name: Driftwood}",
            "models/a.yaml": "cabin:",
            THINGS: "cabin: {extends: cabin, buildable: {cost: {wood: 1}}}",
            PATCHES: "lodge: {set: {model: cabin}}",
        }
    )
    assert things["mod:cabin"].buildable.cost == {"base:wood": 5, "base:stone": 2, "mod:wood": 1}
    assert (things["mod:cabin"].model, things["base:lodge"].model) == ("base:cabin", "mod:cabin")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: {extends: b}\nb: {extends: a}", "circle: "),
        ("a: {extends: a}", "1:14: inheritance goes in a circle: a -> a"),
        ("a: {extends: cabn}", '1:14: extends: unknown id "cabn" in things; did you mean "cabin"?'),
        ("a: {extends: [cabin, lodge]}", "1:14: extends takes one name"),
        ("a: {extends: cabin, unset: [shoop]}", '1:29: unknown field "shoop" in a; did you mean "shop"?'),
        ("a: {extends: cabin, unset: name}", '1:1: a needs the field "name"'),
        ("a: {abstract: true, nme: x}", '1:21: unknown field "nme"'),
        ("a: {name: A, footprint: [0, 1]}\nb: {extends: a}\nc: {extends: a}", "1:26: footprint"),
        ("a: {name: A, nme: x}\nb: {extends: a}", '1:14: unknown field "nme"'),
        ("a: {extends: cabin, shop: {from: 17:30}}", "1:27: shop: it closes before it opens"),
        ("base:cabin: {name: Mine}", "patches/"),
    ],
)
def test_a_fault_in_a_family_is_reported_once(shelf, text, cause):
    assert cause in shelf.error({THINGS: text})


@pytest.mark.parametrize("step", [1, -1])
def test_an_endless_line_of_heirs_is_refused(shelf, step):
    lines = ["a0: {name: A}", *(f"a{n + 1}: {{extends: a{n}}}" for n in range(1500))][::step]
    assert f"limit of {limits.INHERITANCE}" in shelf.errors({THINGS: "\n".join(lines)})[0]


def test_things_share_ids_and_models_have_their_own(shelf):
    assert "duplicate id" in shelf.error(
        {THINGS: "a: {name: A}", "goods/a.yaml": "A: {name: A}", "models/a.yaml": "a:"}
    )


@pytest.mark.parametrize(
    ("patch", "read", "expected"),
    [
        ("set: {buildable: {cost: {wood: 1}}}", "buildable.cost", {"base:wood": 1, "base:stone": 2}),
        ("unset: shop", "shop", None),
        ("append: {tags: [warm]}", "tags", ("home", "warm")),
        ("append: {shop: {sells: stone}}", "shop.sells", ("base:wood", "base:stone")),
        ("remove: {shop: {sells: [base:wood]}}", "shop.sells", ()),
        ("remove: {buildable: {cost: [wood]}}", "buildable.cost", {"base:stone": 2}),
        ("remove: [shop]", "shop", None),
        ("multiply: {buildable: {cost: 1.5}}", "buildable.cost", {"base:wood": 8, "base:stone": 3}),
        ("multiply: {buildable: {cost: {stone: 2}}}", "buildable.cost", {"base:wood": 5, "base:stone": 4}),
        ("multiply: {buildable: {quantity: 3}}", "buildable.quantity", 3),
        ("multiply: {footprint: 0.5}", "footprint", (1.0, 1.5)),
        ("multiply: {shop: {for: 2}}, set: {shop: {for: 1min}}", "shop.rest", 120.0),
    ],
)
def test_a_patch_changes_its_target_and_the_targets_heirs(shelf, patch, read, expected):
    things = shelf.things({PATCHES: f"base:cabin: {{{patch}}}"})
    for value in (things["base:cabin"], things["base:lodge"]):
        for name in read.split("."):
            value = getattr(value, name)
        assert repr(value) == repr(expected)


def test_a_patch_may_name_another_kind(shelf):
    text = """\
        stone: {kind: colours, set: "#000000"}
        cabin:
          - {kind: models, append: {parts: [{sides: 3}]}}
          - {set: {name: Cabane}}
        """
    content = shelf.good({PATCHES: text})
    assert content.get(shelf.schemas.Paint, "base:stone").value == "#000000"
    assert [part.sides for part in content.get(shelf.schemas.Model, "base:cabin").parts] == [6, 3]
    assert content.get(shelf.schemas.Thing, "base:cabin").name == "Cabane"


def test_a_patch_by_tag_applies_once_to_each(shelf):
    shelf.write("later", {THINGS: "hut: {extends: lodge}\ntent: {name: T, tags: home}"}, "requires: [mod]")
    things = shelf.things({PATCHES: "dearer: {tag: Home, multiply: {buildable: {cost: 2}}}"})
    assert [things[name].buildable.cost["base:wood"] for name in ("base:cabin", "base:lodge", "later:hut")] == [10] * 3
    assert things["later:tent"].buildable is None


def test_a_deleted_parent_still_has_heirs(shelf):
    things = shelf.things({PATCHES: "cabin: {delete: true}"})
    assert "base:cabin" not in things
    assert things["base:lodge"].model == "base:cabin"


def test_an_optional_patch_may_miss(shelf):
    text = "other:hut: {optional: true, set: {model: other:hut}}\nx: {tag: none, optional: yes, delete: true}"
    assert len(shelf.things({PATCHES: text})) == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cabn: {set: {name: A}}", 'did you mean "cabin"?'),
        ("site_pit: {set: {parts: []}}", 'there is one in models, so give its "kind"'),
        ("cabin: {kind: model, delete: true}", 'did you mean "models"?'),
        ("cabin: {description: A}", 'under "set"'),
        ("cabin: {optional: true}", "changes nothing"),
        ("cabin: {set: 3}", "expected a map"),
        ("x: {tag: hom, delete: true}", "nothing has the tag"),
        ("cabin: {set: {buildable: {cost: {wood: -1}}}}", "1:40: wood: must be at least 0"),
        ("cabin: {multiply: {buildable: {cost: {wood: -1}}}}", "1:45: wood: must be at least 0, not -5"),
        ("cabin: {multiply: {name: 2}}", "no number"),
        ("cabin: {multiply: {footprint: 1e308}}", "smaller factor"),
        ("cabin: {append: {name: x}}", "needs a list"),
        ("cabin: {remove: {tags: [hom]}}", "cannot be removed"),
        ("cabin: {append: {construction: {stages: site_pit}}}", "use set"),
        ("cabin: {unset: name}", 'needs the field "name"'),
        ("wood: {append: {tags: priceless}}", "base:wood is not for sale"),
        ("stone: {delete: true}", "1:1: this breaks base/buildings/homes.yaml:4:31: "),
    ],
)
def test_a_bad_patch_is_blamed_and_the_base_is_unharmed(shelf, text, cause):
    assert cause in shelf.errors({PATCHES: text})[0]


def test_a_patch_by_tag_is_blamed_even_when_it_loads_before_its_victim(shelf):
    shelf.write("aaa", {PATCHES: "x: {tag: home, optional: true, unset: name}"}, "")
    loaded = shelf.load()
    assert list(loaded.disabled) == ["aaa"]
    assert loaded.errors[0].file == "aaa/patches/a.yaml"


def test_patches_apply_in_load_order(shelf):
    shelf.write("aaa", {PATCHES: "cabin: {append: {tags: second}}"}, "requires: [mod]")
    things = shelf.things({PATCHES: "cabin: {append: {tags: first}}"})
    assert things["base:cabin"].tags == ("home", "first", "second")


def test_a_small_file_cannot_copy_a_big_definition_without_end(shelf):
    heirs = "".join(f"b{number}: {{extends: a}}\n" for number in range(1000))
    assert "copy past the limit" in shelf.error({THINGS: f"a: {{name: A, tags: [{'x, ' * 5000}]}}\n{heirs}"})


@pytest.mark.parametrize(
    "files",
    [
        {THINGS: f"a: {{name: A, shop: {{sells: [{'x, ' * 5000}]}}}}"},
        {THINGS: "".join(f"a{number}: {{}}\n" for number in range(5000))},
        {THINGS: "a: {name: A}\n" * 5000},
        {"pack.yaml": "".join(f"a{number}: 1\n" for number in range(5000))},
    ],
    ids=["in one definition", "across definitions", "in ids", "in the manifest"],
)
def test_errors_are_not_listed_without_end(shelf, files):
    errors = shelf.errors(files)
    assert len(errors) <= limits.ERRORS + 2
    assert any("too many errors" in error for error in errors)
