import pytest

from ecs_village.packs.overlaps import overlaps

WOOD = "{set: {buildable: {cost: {wood: 9}}}}"


def found(shelf, first, second, manifest="requires: [base]"):
    shelf.write("a", {"patches/p.yaml": first})
    shelf.write("b", {"patches/p.yaml": second}, manifest)
    loaded = shelf.load()
    assert loaded.errors == ()
    return [str(each) for each in overlaps(loaded.written)]


def test_the_later_pack_is_told_of_the_earlier_once_for_a_whole_family(shelf):
    assert found(shelf, f"cabin: {WOOD}", "base:cabin:\n  set:\n    Buildable: {cost: {base:wood: 1}}") == [
        'b/patches/p.yaml:3:35: the pack "a" also sets buildable.cost.wood of "base:cabin", at a/patches/p.yaml:1:40, '
        'and this one wins by loading later: change only one, or list "a" under optional in pack.yaml if that is meant'
    ]


@pytest.mark.parametrize(
    ("first", "second", "field"),
    [
        (f"cabin: {WOOD}", "cabin: {unset: buildable.cost}", "buildable.cost.wood"),
        (f"cabin: {WOOD}", "cabin: {set: {buildable: {cost: {wood: unset}}}}", "buildable.cost.wood"),
        (f"cabin: {WOOD}", "all: {tag: home, set: {buildable: {cost: {wood: 1}}}}", "buildable.cost.wood"),
        ("cabin: {set: {unset: [buildable]}}", f"cabin: {WOOD}", "buildable.cost.wood"),
        ("cabin: {append: {tags: [a]}}", "cabin: {set: {tags: [b]}}", "tags"),
        ("cabin: {multiply: {buildable: {cost: 2}}}", f"cabin: {WOOD}", "buildable.cost.wood"),
        ('stone: {kind: colours, set: "#000000"}', 'stone: {kind: colors, set: {value: "#111111"}}', "value"),
    ],
)
def test_a_change_that_undoes_another_is_found(shelf, first, second, field):
    (warning,) = found(shelf, first, second)
    assert f"also sets {field} of" in warning


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (f"cabin: {WOOD}", "cabin: {set: {buildable: {cost: {stone: 9}}}}"),
        (f"cabin: {WOOD}", "cabin: {set: {buildable: {cost: {wood: 9.0}}}}"),
        (f"cabin: {WOOD}", "cabin: {multiply: {buildable: {cost: 2}}}"),
        (f"cabin: {WOOD}", "lodge: {set: {buildable: {cost: {wood: 1}}}}"),
        ("cabin: {append: {tags: [a]}}", "cabin: {append: {tags: [b]}}"),
        ("cabin: [{set: {name: A}}, {set: {name: B}}]", "cabin: {set: {description: C}}"),
        ("stone: [{set: {name: A}}, {kind: colors, set: '#000000'}]", "stone: {set: {description: B}}"),
    ],
)
def test_changes_that_both_hold_are_not(shelf, first, second):
    assert found(shelf, first, second) == []


@pytest.mark.parametrize("manifest", ["requires: [a]", "requires: [base]\noptional: [a]"])
def test_a_pack_may_overrule_one_that_it_lists(shelf, manifest):
    assert found(shelf, "cabin: {set: {name: A}}", "cabin: {set: {name: B}}", manifest) == []
