import codecs
import copy
import random
import re

import pytest

from ecs_village.core.paths import shipped
from ecs_village.packs.nodes import Origin
from ecs_village.packs.reading import read
from ecs_village.workbench.documents.layout import Layout, Unreadable
from ecs_village.workbench.documents.splicing import Unwritable, rewritten
from ecs_village.workbench.documents.values import Verbatim, plain, says
from ecs_village.workbench.documents.writing import Writer

HOUSE = """\
# The café's houses
hut:  # small
  name: Hut   # for now
  Tags: [home, "cosy"]
  # what it takes
  buildable:
    cost: {wood: 4,  stone: 0.50}
    # more later

# The big one
barn: {name: Barn}
"""
AWKWARD = [
    "no",
    "12:30",
    "010",
    "1.10",
    "null",
    "#b5503c",
    "a: b",
    "a #b",
    "- x",
    "[",
    "it's",
    '"',
    "a\nb",
    "",
    "é☃",
    "*x",
]


def nodes(data):
    reading = read(data, Origin("f", "p"))
    assert not reading.problems
    return {key.text.lower(): node for document in reading.documents for key, node in document.pairs}


def values(data):
    return {name: plain(node) for name, node in nodes(data).items()}


def edit(text, name, value):
    return rewritten(text.encode(), name, value).decode()


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("cp1252") + b"\x1a",
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("\n", "\r\n", 2).encode(),
        lambda text: text.replace("\n  name", "\n\u00a0\u00a0name").replace("é", "e\u0301😀").encode(),
    ],
)
def test_only_what_changes_is_touched_however_the_file_is_encoded(encode):
    hut = {"name": "Shed", "tags": ["home", "cosy", "red"], "model": "cabin", "buildable": {"cost": {"stone": 0.5}}}
    wanted = HOUSE.replace("Hut", "Shed").replace('"cosy"]', '"cosy", red]\n  model: cabin').replace("wood: 4,  ", "")
    assert rewritten(encode(HOUSE), "hut", hut) == encode(wanted)
    added = rewritten(encode(HOUSE), "well", {"name": "Well ☃"})
    assert values(added) == values(HOUSE.encode()) | {"well": {"name": "Well ☃"}}
    assert rewritten(added, "well", None) == encode(HOUSE)


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a: #b5503c  # brick\n", "#000000", 'a: "#000000"  # brick\n'),
        ("a:\n  b: #b5503c\n  c: 1\n", {"b": "#b5503c", "c": 2}, "a:\n  b: #b5503c\n  c: 2\n"),
        ("a:\n  b: yes\n  c: no\n  d: 12:30\n", {"b": True, "c": "no", "d": "12:30"}, None),
        ("a: red  # short\nb: 1\n", {"color": "red", "glow": 1}, "a:  # short\n  color: red\n  glow: 1\nb: 1\n"),
        ("a:\n  good:  # cheap\n  z: 1\n", {"good": {"x": 1}, "z": 1}, "a:\n  good: {x: 1}  # cheap\n  z: 1\n"),
        ("a:\n  good:  # cheap\n    x: 1\n", {"good": {}}, "a:\n  good:  # cheap\n"),
        ("a:    1\nlong: 2\n", 3, "a:    3\nlong: 2\n"),
        ("{a: 1, b: {c: 2}}", [1], "{a: [1], b: {c: 2}}"),
        ("{b: 1}\n", 2, "{b: 1, a: 2}\n"),
        ("b: 1\n---\n# two\na: 1\n...\n---\n", 2, "b: 1\n---\n# two\na: 2\n...\n---\n"),
        ("# nothing yet", {"b": 1}, "# nothing yet\na:\n  b: 1\n"),
        ("b: 1\n\n# about a\na: 1\n\nc: 1\n", None, "b: 1\n\n# about a\n\nc: 1\n"),
        ("a: 1\n\nc: 1\n", None, "c: 1\n"),
        ("a:\n- 1  # one\n- 2  # two\n# last\n- 3\n", [2, 9, 3], "a:\n- 2  # two\n- 9\n# last\n- 3\n"),
        ("a:\n    - b: 1\n      c: 2  # two\n", [{"c": 2, "d": 3}], "a:\n    - c: 2  # two\n      d: 3\n"),
        ("a: [\n  1,  # one\n  2,  # two\n  3,\n]\n", [2, 3, 4], "a: [\n  2,  # two\n  3,\n  4,\n]\n"),
        (
            "a:\n  b: |\n    one\n    two\n\n  c: 1\n",
            {"b": "one\ntwo", "c": 2},
            "a:\n  b: |\n    one\n    two\n\n  c: 2\n",
        ),
        ("a:\n  b: >\n    one\n\n  c: 1\n", {"b": "two", "c": 1}, "a:\n  b: two\n\n  c: 1\n"),
        ("a: {b, c: }\n", {"b": 1, "c": 2}, "a: {b: 1, c: 2}\n"),
        ("a: [b: 1]\n", [{"b": 1, "c": 2}], "a: [{b: 1, c: 2}]\n"),
        ("a:\n  b: &x [1]\n  c: 1\nz: *x\n", {"b": [1], "c": 2}, "a:\n  b: &x [1]\n  c: 2\nz: *x\n"),
        ("a: &x\n  b: 1\nz:\n  <<: *x\ny: *x\n", {"b": 2}, "a: &x\n  b: 2\nz:\n  <<: {b: 1}\ny: {b: 1}\n"),
        ("a: &x [1]\nz: *x  # same\n", None, "z: [1]  # same\n"),
        ("z: &x {b: 1, c: 1}\na:\n  <<: *x\n", {"b": 2, "c": 1}, "z: &x {b: 1, c: 1}\na:\n  <<: *x\n  b: 2\n"),
        ("z: &x {b: 1, c: 1}\na:\n  <<: *x\n", {"c": 1}, "z: &x {b: 1, c: 1}\na:\n  c: 1\n"),
        ("z: &x [1]\na: *x\n", [2], "z: &x [1]\na: [2]\n"),
        ("a: 1\n", {"b": "unset", "c": Verbatim("unset")}, 'a:\n  b: unset\n  c: "unset"\n'),
    ],
)
def test_awkward_files(before, value, after):
    assert edit(before, "a", value) == (after or before)


def test_a_list_that_outgrows_its_line_gets_one_for_each_item():
    things = [{"thing": "market_stall", "at": [number, 2.5]} for number in range(4)]
    lines = edit("a:\n  things: [{thing: market_stall, at: [0, 2.5]}]\n", "a", {"things": things}).splitlines()
    assert lines[2:] == [f"    - {{thing: market_stall, at: [{number}, 2.5]}}" for number in range(4)]


def test_new_definitions_look_like_the_base_pack():
    cave = {
        "name": "The smugglers' den",
        "time": "09:00",
        "player": {"thing": "rider", "at": (0.0, 0.1 + 0.2)},
        "good": {},
        "things": [{"thing": "base:wolf", "at": [1, -2]}],
        "heights": list(range(100, 150)),
    }
    text = Writer().entry("cave:", cave, 0) + "\n"
    assert text.startswith(
        'cave:\n  name: The smugglers\' den\n  time: "09:00"\n  player: {thing: rider, at: [0, 0.3]}\n  good:\n'
        "  things:\n    - {thing: base:wolf, at: [1, -2]}\n  heights: [100, 101, "
    )
    assert max(map(len, text.splitlines())) <= 120
    assert says(nodes(text.encode())["cave"], cave)


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_reads_back(text):
    value = {"alone": text, "listed": [text, {text or "key": text}]}
    assert values(rewritten(b"", "a", value)) == {"a": value}


def test_what_cannot_be_read_or_would_not_be_is_refused():
    with pytest.raises(Unreadable, match=r"huts\.yaml:1:4"):
        rewritten(b"a: [1\n", "a", 1, file="huts.yaml")
    with pytest.raises(Unwritable, match="invisible character"):
        rewritten(b"a: 1\n", "a", "bell\x07")


def mutate(value, chance):
    """In place, somewhere inside it."""
    steps = list(value) if isinstance(value, dict) else list(range(len(value)))
    step = chance.choice(steps) if steps else None
    if step is not None and isinstance(value[step], dict | list) and chance.random() < 0.75:
        return mutate(value[step], chance)
    new = chance.choice([*AWKWARD, 7, -0.25, True, None, {}, [], [1, 2], {"deep": [{"er": [1]}] * 20}])
    new, way = copy.deepcopy(new), chance.randrange(3) if steps else 0
    if way == 0:
        value.update(novel=new) if isinstance(value, dict) else value.insert(chance.randint(0, len(value)), new)
    elif way == 1:
        value[step] = new
    else:
        del value[step]
    return None


def test_any_edit_of_the_base_pack_reads_back_and_leaves_the_rest_alone():
    chance, tried = random.Random(9), 0
    files = [path for path in sorted(shipped("content").glob("base/*/**/*.yaml")) if path.stat().st_size < 5000]
    for path in chance.sample(files, 70):
        data = path.read_bytes()
        layout = Layout(data)
        entry = chance.choice(layout.documents[0].entries)
        holder = [plain(entry.value.node)]
        assert rewritten(data, entry.name, holder[0]) == data
        if not isinstance(holder[0], dict) or any(span.start != span.inner for span in entry.value.within()):
            continue
        for _ in range(chance.randint(1, 4)):
            mutate(holder[0], chance)
        after = rewritten(data, entry.name, holder[0])
        assert says(nodes(after)[entry.name], holder[0]), path
        text = after.decode()
        assert text.startswith(layout.text[: entry.start]), path
        assert text.endswith(layout.text[layout.line_end(entry.value.end) :]), path
        assert set(re.findall(r"^ {0,2}#.*", layout.text, re.MULTILINE)) <= set(text.splitlines()) or not holder[0], (
            path
        )
        tried += 1
    assert tried > 40
