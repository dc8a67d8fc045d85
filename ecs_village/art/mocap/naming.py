"""Which joint of a capture is which part of a body."""

import re
from collections.abc import Mapping
from pathlib import Path

from ecs_village.art.mocap.bvh import Capture, MocapError
from ecs_village.core.errors import BadInput
from ecs_village.packs import limits
from ecs_village.packs.nodes import Map, Origin, Text
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.reading import read

SIDES = ("left", "right")
LEG, ARM = ("thigh", "shin", "foot"), ("arm", "forearm", "hand")
_USUAL = {
    "hips": ("pelvis", "hips", "hip"),
    "head": ("head",),
    "neck": ("neck",),
    "spine": ("spine",),
    "thigh": ("thigh", "upleg", "upperleg", "femur", "hip", "leg"),
    "shin": ("shin", "calf", "lowerleg", "lowleg", "knee", "tibia", "leg"),
    "foot": ("ankle", "foot"),
    "toe": ("toebase", "toe", "toes", "ball"),
    "arm": ("upperarm", "uparm", "arm", "humerus", "shldr", "shoulder"),
    "forearm": ("forearm", "lowerarm", "lowarm", "elbow", "radius"),
    "hand": ("wrist", "hand"),
}
"""The surest name first: a "shoulder" is the upper arm only where nothing is called an arm."""
_GIRDLES = ("hip", "shoulder")
"""Of two joints so named, the first is part of the trunk. Any other name repeats for a bone's lower half."""
_KNOWN = {name for names in _USUAL.values() for name in names}
_HELPERS = {"ik", "fk", "mch", "pole", "target", "twist", "roll", "ctrl"}
_SIDE = {"l": "left", "left": "left", "r": "right", "right": "right"}
_TOKEN = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_GLUED = re.compile(rf"(left|right|l|r)({'|'.join(sorted(_KNOWN))})")
PARTS = ("hips", "chest", "head", *(f"{part}_{side}" for side in SIDES for part in (*ARM, *LEG, "toe")))
_LEFT_OUT = "none"


def meaning(name: str) -> tuple[str | None, str | None]:
    """The usual name that this one ends in, whatever its prefix, and its side."""
    words: list[str] = []
    for word in _TOKEN.findall(re.split("[:|]", name)[-1]):
        glued = _GLUED.fullmatch(word.lower())
        words += glued.groups() if glued else [word.lower()]
    side = next((_SIDE[word] for word in reversed(words) if word in _SIDE), None)
    words = [word for word in words if word not in _SIDE and word not in ("joint", "jnt", "bone", "bend")]
    endings = ("".join(words[start:]) for start in range(len(words)))
    return None if _HELPERS & {*words} else next((each for each in endings if each in _KNOWN), None), side


def match(capture: Capture, given: Mapping[str, int | None]) -> dict[str, int]:
    """Joints by part. Both legs, the hips and the chest are always there; an arm is whole or absent."""
    meanings = [meaning(joint.name) for joint in capture.joints]
    found = dict(given)

    def named(part: str, side: str | None = None) -> list[int]:
        alike = {name: [index for index, each in enumerate(meanings) if each == (name, side)] for name in _USUAL[part]}
        return [index for name, joints in alike.items() for index in joints[:: -1 if name in _GIRDLES else 1]]

    for side in SIDES:
        for limb in (LEG, ARM):
            below: int | None = None
            for part in reversed(limb):
                free = [index for index in named(part, side) if index not in found.values()]
                in_line = [index for index in free if below is not None and index in capture.above(below)]
                below = found.setdefault(f"{part}_{side}", next(iter(in_line or free), None))
        if any(found[f"{part}_{side}"] is None for part in ARM):
            found |= {f"{part}_{side}": None for part in ARM}
        foot = found[f"foot_{side}"]
        tips = [] if foot is None else capture.children(foot)
        found.setdefault(f"toe_{side}", next(iter([each for each in named("toe", side) if each in tips] or tips), None))
    if missing := [f"{part}_{side}" for side in SIDES for part in LEG if found[f"{part}_{side}"] is None]:
        names = [joint.name for joint in capture.joints if joint.name]
        raise MocapError(
            f"no joint is known as {', '.join(missing)}; give --map a file with lines like "
            f'"{missing[0]}: NAME", choosing from {", ".join(names[:80])}{" ..." * (len(names) > 80)}'
        )
    parts = {part: index for part, index in found.items() if index is not None}
    fork = _forks(capture, parts["thigh_left"], parts["thigh_right"])
    hips = parts.setdefault("hips", next(iter([each for each in named("hips") if each in fork] or fork), 0))
    arms = [parts[name] for side in SIDES if (name := f"arm_{side}") in parts]
    trunk = [each for each in _forks(capture, *arms) if each not in named("neck") and not meanings[each][1]]
    chest = parts.setdefault("chest", next(iter(trunk), hips))
    # Rigify numbers its spine all the way up to the head.
    crown = [each for each in reversed(named("spine")) if chest != hips and chest in capture.above(each)]
    if "head" not in given and (heads := named("head") or crown or named("neck")):
        parts["head"] = heads[0]
    return parts


def _forks(capture: Capture, *joints: int) -> list[int]:
    """The joints above all of these, nearest first."""
    lines = [capture.above(joint) for joint in joints]
    return [each for line in lines[:1] for each in line if all(each in other for other in lines)]


def read_mapping(path: Path, capture: Capture) -> dict[str, int | None]:
    try:
        with path.open("rb") as stream:
            reading = read(stream.read(limits.FILE_BYTES + 1), Origin(str(path), ""))
    except OSError as error:
        raise BadInput(f"{path}: this cannot be read: {error.strerror}") from None
    if reading.problems:
        raise BadInput(str(reading.problems[0]))
    joints = {joint.name: index for index, joint in reversed(list(enumerate(capture.joints))) if joint.name}
    given: dict[str, int | None] = {}
    for document in reading.documents:
        if not isinstance(document, Map):
            raise BadInput(str(document.problem('write a line for each part, like "thigh_left: LeftUpLeg"')))
        for key, value in document.pairs:
            if (part := key.text.lower()) not in PARTS:
                advice = suggestion(part, PARTS, or_list=True)
                raise BadInput(str(key.problem(f"{quoted(key.text)} is not a part of the body{advice}")))
            name = value.text if isinstance(value, Text) else ""
            alike = [each for each in joints if name.lower() in (each.lower(), each.lower().rpartition(":")[2])]
            if not alike and name != _LEFT_OUT:
                advice = suggestion(name, list(joints)[::-1], or_list=True)
                raise BadInput(str(value.problem(f"the capture has no joint {quoted(name)}{advice}")))
            given[part] = joints.get(name, joints[alike[0]]) if alike else None
    return given
