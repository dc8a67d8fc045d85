"""Packs that ask for too much. Each makes itself in a folder, and is listed with words from its refusal."""

import stat
import struct
import zipfile
from functools import partial

from ecs_village.packs import limits

MANIFEST = "{id: big, name: Big, version: 1.0.0, format: 1, requires: [base]}"


def folder(files, parent):
    for name, text in {"pack.yaml": MANIFEST, **files}.items():
        (path := parent / "big" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return parent / "big"


def zipped(entries, parent):
    """An entry is a name and a count of megabytes."""
    with zipfile.ZipFile(parent / "big.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("pack.yaml", MANIFEST)
        for name, megabytes in entries:
            with archive.open(name, "w") as stream:
                for _ in range(megabytes):
                    stream.write(b" " * 1_000_000)
    return parent / "big.zip"


def _understated(parent):
    data = bytearray((path := zipped([("goods/a.yaml", 100)], parent)).read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    path.write_bytes(data)
    return path


def _linked(parent):
    (parent / "outside.yaml").write_text("secret: {name: Secret}")
    (folder({"goods/b.yaml": ""}, parent) / "goods" / "a.yaml").symlink_to(parent / "outside.yaml")
    return parent / "big"


def _link_in_a_zip(parent):
    entry = zipfile.ZipInfo("goods/a.yaml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped([(entry, 0)], parent)


def _chain(first, each, count):
    """`each` names itself NEW and the one before it OLD."""
    return "\n".join([first, *(each.replace("NEW", f"a{n + 1}").replace("OLD", f"a{n}") for n in range(count))])


def _many(text, count):
    return "[" + ", ".join([text] * count) + "]"


def _one(kind, text):
    return partial(folder, {f"{kind}/a.yaml": text})


def _scenario(fields, parent="new"):
    return _one("scenarios", f"a: {{extends: {parent}, {fields}}}")


_BOX = "shape: box, size: 1"
_LAUGHS = partial(_chain, "a0: &a0 [x, x]", "NEW: &NEW " + _many("*OLD", 9))
_MODELS = _chain(f"a0: {{parts: [{{{_BOX}}}]}}", f"NEW: {{parts: {_many('{model: OLD}', 10)}}}", 20)
_HEAVY = f"a0: {{parts: [{{{_BOX}, repeat: {{count: 7000, step: [0.1, 0, 0]}}}}]}}"

CASES = {
    "aliases: in one file": (_one("goods", _LAUGHS(30)), "counting aliases"),
    "aliases: in many files": (partial(folder, {f"goods/{n}.yaml": _LAUGHS(4) for n in range(900)}), "the limit"),
    "aliases: merge keys": (
        _one("goods", _chain("a0: &a0 {k: v}", f"NEW: &NEW {{<<: {_many('*OLD', 9)}}}", 30)),
        "counting aliases",
    ),
    "aliases: one long text": (
        _one("goods", f"a: {{extends: wood, name: &t {'x' * 400_000}, tags: {_many('*t', 100_000)}}}"),
        "counting aliases",
    ),
    "aliases: extends": (
        _one("goods", _chain(f"a0: {{extends: wood, tags: {_many('x', 20_000)}}}", "NEW: {extends: a0}", 9000)),
        "copy past the limit",
    ),
    "nesting: lists": (_one("goods", "a: " + "[" * 900_000), "nested past"),
    "nesting: maps": (_one("goods", "a: " + "{a: " * 200_000), "nested past"),
    "nesting: by alias": (_one("goods", _chain("a0: &a0 [x]", "NEW: &NEW [*OLD]", 9000)), "nested past"),
    "nesting: extends": (_one("goods", _chain("a0: {extends: wood}", "NEW: {extends: OLD}", 9000)), "chain of extends"),
    "nesting: folders": (partial(folder, {"a/" * 200 + "a.yaml": ""}), "nested past"),
    "nesting: models": (
        _one("models", _chain(f"a0: {{parts: [{{{_BOX}}}]}}", "NEW: {parts: [{model: OLD}]}", 2000)),
        "deep",
    ),
    "nesting: arithmetic": (_one("models", f"a: {{parts: [{{shape: box, size: '{'(' * 90_000}1'}}]}}"), "200"),
    "nesting: plans": (_one("plans", _chain("a0: [wait: 1s]", "NEW: [run: OLD]", 9000)), "8 deep"),
    "nesting: loot": (_one("loot", _chain("a0: {always: [wood]}", "NEW: {always: [table: OLD]}", 3000)), "nests over"),
    "repeats: a part": (_one("models", f"a: {{parts: [{{{_BOX}, repeat: {{count: 1000000000}}}}]}}"), "count"),
    "repeats: of repeats": (
        _one("models", "a: {parts: [" + "{repeat: {count: 900}, parts: [" * 9 + f"{{{_BOX}}}" + "]}" * 10),
        "triangles",
    ),
    "repeats: models in models": (_one("models", _MODELS), "triangles"),
    "repeats: many heavy models": (_one("models", _chain(_HEAVY, "NEW: {extends: a0}", 3000)), "triangles"),
    "repeats: plans in plans": (_one("plans", _chain("a0: [wait: 1s]", f"NEW: {_many('run: OLD', 100)}", 7)), "steps"),
    "repeats: loot": (_one("loot", "a: {entries: [wolf], rolls: 10000}"), "things at once"),
    "repeats: a sound": (_one("sounds", "a: {extends: blow, variants: 1000000000}"), "variants"),
    "repeats: a count": (_scenario("things: [{thing: sheep, at: [0, 0], count: 1000000000}]"), "count"),
    "repeats: a scenario's things": (
        _scenario("things: " + _many("{thing: sheep, at: [0, 0], count: 1000}", 9000)),
        "sets down",
    ),
    "repeats: a scenario's rows": (
        _scenario(
            "things: ["
            + ", ".join(f"{{thing: lamp_post, at: [-600, {n * 2}], count: 600, step: [2, 0]}}" for n in range(300))
            + "]"
        ),
        "sets down",
    ),
    "repeats: a district's things": (
        _scenario("district: {things: " + _many("{thing: sheep, at: [0, 0], count: 1000}", 9000) + "}", "town"),
        "sets down",
    ),
    "repeats: a town's people": (_scenario("district: {people: 1000000000}", "town"), "people"),
    "repeats: a valley's size": (_one("landscapes", "a: {extends: valley, size_m: 1000000000}"), "size_m"),
    "repeats: errors": (_one("goods", _chain("a0: {}", "NEW: {extends: OLDx}", 20_000)), "extends"),
    "size: a file": (_one("goods", "#" * (limits.FILE_BYTES + 1)), "larger than"),
    "size: values": (
        partial(folder, {f"goods/{n}.yaml": f"a{n}: {{tags: {_many('x', 190_000)}}}" for n in range(12)}),
        "the limit",
    ),
    "zip: YAML": (partial(zipped, [("goods/a.yaml", 100)]), "expands past"),
    "zip: models": (
        partial(zipped, [(f"{n}.glb", 30) for n in range(limits.UNZIPPED_BYTES // 30_000_000 + 1)]),
        "past",
    ),
    "zip: a false size": (_understated, "cannot be read"),
    "zip: entries": (partial(zipped, [(f"{n}.txt", 0) for n in range(20_000)]), "files and folders"),
    "paths: a zip's entry": (partial(zipped, [("../outside.yaml", 0)]), "leads out"),
    "paths: a link": (_linked, "leads out"),
    "paths: a link in a zip": (_link_in_a_zip, "is a link"),
    "paths: a model's file": (_one("models", "a: {file: ../../outside.glb}"), "out of the pack"),
}
