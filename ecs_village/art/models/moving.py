"""What a model says about its file's animations, and the rig and clips that come of it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, ClassVar

import numpy as np
from pydantic import AfterValidator, Field

from ecs_village.art.gltf.anatomy import back_of, bone_under, stride_of
from ecs_village.art.gltf.armature import Armature, plain_name, unlike
from ecs_village.art.gltf.geometry import Geometry
from ecs_village.art.gltf.keys import MAX_ANIMATIONS, Take
from ecs_village.art.gltf.spec import GltfError
from ecs_village.art.models.imported import fitting, opened
from ecs_village.art.models.parts import Blueprint
from ecs_village.art.models.reading import ModelError
from ecs_village.art.poses.imported import ATTACK, BLOCK, BREAK, DEATH, HURT, IDLE, JUMP, Act, FileRig, Puppet
from ecs_village.packs.frozen import FrozenDict
from ecs_village.packs.manifest import NAME, NAME_RULE
from ecs_village.packs.problems import quoted, suggestion
from ecs_village.packs.schema import Fault, Schema, Seconds
from ecs_village.sim.animation import Bone, BoneName, Triple
from ecs_village.sim.clips import MOST_EVENTS, Clip, ClipEvent

MAX_GAITS = 8
_WORDS = {
    IDLE: ("idle", "stand", "standing"),
    "walk": ("walk", "walking"),
    "trot": ("trot", "jog", "jogging"),
    "run": ("run", "running", "gallop", "sprint"),
    JUMP: ("jump", "leap"),
    ATTACK: ("attack", "bite", "strike", "slash", "punch"),
    BREAK: ("break", "slam", "stomp"),
    BLOCK: ("block", "guard"),
    HURT: ("hurt", "hit", "damage", "stagger"),
    DEATH: ("death", "die", "dead", "dying"),
}
"""The clips that the game looks for, and the words by which it knows them in a file."""
_PACES = {"walk": 0.9, "trot": 2.0, "run": 3.5}
"""In its own heights a second, for a gait whose feet tell nothing."""
_ONCE = (JUMP, ATTACK, BREAK, HURT, DEATH)
_HIT_AT = 0.5
_LENGTHS_S = 0.05, 600.0
_FOUR_LEGGED = 0.9
"""A body at least this long for its height follows the slope."""

ClipName = Annotated[str, AfterValidator(str.lower)]


class Played(Schema):
    """How one of a file's animations is played."""

    short: ClassVar[str | None] = "source"

    source: str | None = Field(default=None, alias="from")
    """Its name in the file, if the clip's own name does not find it."""
    speed: Annotated[float, Field(ge=0, le=100)] | None = None
    """Makes it a gait: the metres a second at which it lasts its `length`. Measured for `walk`, `trot` and `run`."""
    length: Annotated[Seconds, Field(gt=0)] | None = None
    """In place of its length in the file."""
    loops: bool | None = None
    """Unless told, a clip loops if it ends as it began."""
    events: Annotated[tuple[ClipEvent, ...], Field(max_length=MOST_EVENTS)] | None = None
    """In place of the footfalls that a gait is given, or the hit half way through `attack` and `break`."""


class Seat(Schema):
    short: ClassVar[str | None] = "at"

    at: Triple | None = None
    """Where a rider sits, with the model at rest. Unless told, on top of it, half way between its feet."""
    bone: BoneName | None = None
    """The bone that carries the rider. Unless told, that of the skin beneath them."""


def _few_gaits(clips: dict[str, Played | None]) -> dict[str, Played | None]:
    if sum(bool(played and played.speed) for played in clips.values()) > MAX_GAITS:
        raise ValueError(f'at most {MAX_GAITS} clips may have a "speed"')
    return clips


Clips = Annotated[dict[ClipName, Played | None], Field(max_length=MAX_ANIMATIONS), AfterValidator(_few_gaits)]


def armature_of(blueprint: Blueprint) -> Armature | None:
    """None if nothing in its file moves. Raises `ModelError`."""
    file = blueprint.file
    # A kit has hundreds of files, and those that nothing names are not worth opening.
    if file is None or not (b'"animations"' in file.data or b'"skins"' in file.data):
        return None
    geometry = opened(blueprint)
    try:
        armature = _armature(geometry, fitting(blueprint, geometry).tobytes())
    except GltfError as error:
        raise ModelError(("file",), f'{file.name}: {error}; "still: true" would leave its movement out') from None
    return armature if len(armature.names) > 1 or armature.warnings else None


@lru_cache(maxsize=32)
def _armature(geometry: Geometry, fitted_by: bytes) -> Armature:
    return Armature(geometry, np.frombuffer(fitted_by).reshape(4, 4))


def rigged(model_id: str, armature: Armature, clips: Clips, seat: Seat, tilts: bool | None) -> FileRig:
    """It passes over whatever `moving_faults` reports."""
    acts = {
        name: _act(model_id, name, armature, take, clips.get(name) or Played())
        for name, take in named_takes(armature, clips).items()
    }
    bones = {
        name: Bone.model_construct(parent=armature.names[parent] if bone else None, at=tuple(joint))
        for bone, (name, parent, joint) in enumerate(
            zip(armature.names, armature.parents, armature.joints.tolist(), strict=True)
        )
    }
    at = seat.at or back_of(armature)
    return FileRig.of(
        Puppet(model_id, armature, acts),
        bones=FrozenDict(bones),
        seat=at,
        seat_on=_bone(armature, seat.bone) or armature.names[bone_under(armature, at)],
        tilts=bool(armature.size[2] > _FOUR_LEGGED * armature.size[1]) if tilts is None else tilts,
    )


def moving_faults(armature: Armature, clips: Clips, seat: Seat) -> Iterator[Fault]:
    def bone_faults(name: str | None, *path: str | int) -> Iterator[Fault]:
        if name and not _bone(armature, name):
            advice = suggestion(plain_name(name), armature.names) or next(
                (f'; did you mean "{each}"?' for each in armature.names if plain_name(name) in each),
                f"; choose from {', '.join(armature.names)}",
            )
            yield Fault((*path, "bone"), f"the file has no bone {quoted(name)}{advice}")

    takes, names = named_takes(armature, clips), [take.name for take in armature.takes]
    for name, played in clips.items():
        if not NAME.fullmatch(name):
            yield Fault(("clips", name), f"{quoted(name)} cannot be a clip's name; {NAME_RULE}")
        elif played and name not in takes:
            advice = suggestion(played.source or name, names, or_list=True) or "; it has none at all"
            yield Fault(("clips", name, "from"), f"the file has no animation {quoted(played.source or name)}{advice}")
        for index, event in enumerate((played and played.events) or ()):
            yield from bone_faults(event.bone, "clips", name, "events", index)
    yield from bone_faults(seat.bone, "seat")
    for warning in armature.warnings:
        yield Fault(("file",), warning, warning=True)
    pace = next((name for name in _PACES if name in takes), None)
    if pace and (clips.get(pace) or Played()).speed is None and stride_of(armature, takes[pace]).speed < 0:
        message = f'in {quoted(takes[pace].name)} it goes backwards; if it faces the wrong way, add "turn: 180"'
        yield Fault(("file",), message, warning=True)


def named_takes(armature: Armature, clips: Clips) -> dict[str, Take]:
    """Those that are written, then those that the game looks for, then all the rest under their own names."""
    takes, found = armature.takes, dict[str, Take]()
    for name, played in clips.items():
        if played and (take := _called(takes, played.source) if played.source else _known_as(takes, name)):
            found[name] = take
    for name in _WORDS:
        if name not in clips and (take := _known_as([each for each in takes if each not in found.values()], name)):
            found[name] = take
    spare = [take for take in takes if take not in found.values()]
    unclaimed = IDLE not in clips and IDLE not in found
    # A chest's only animation opens it, and a windmill's goes round and round.
    if unclaimed and len(spare) == 1 and spare[0].is_seamless:
        found[IDLE] = spare.pop()
    for take in spare:
        if (name := plain_name(take.name) or "clip") not in clips or clips[name]:
            found[unlike(name, list(found))] = take
    return found


def _called(takes: list[Take], name: str) -> Take | None:
    exact = (take for take in takes if take.name == name)
    alike = (take for take in takes if plain_name(take.name) == plain_name(name) != "")
    return next(exact, None) or next(alike, None)


def _known_as(takes: list[Take], name: str) -> Take | None:
    """Of `Idle_2` and `Idle_HitReact`, the shorter is the plain one."""

    def words(take: Take) -> list[str]:
        return re.findall("[a-z]+", plain_name(re.sub("(?<=[a-z])(?=[A-Z])", "_", take.name)))

    fitting = [take for take in takes if set(words(take)).intersection(_WORDS.get(name, ()))]
    return _called(takes, name) or min(fitting, key=lambda take: len(plain_name(take.name)), default=None)


def _bone(armature: Armature, name: str | None) -> str | None:
    return plain_name(name) if name and plain_name(name) in armature.names else None


def _act(model_id: str, name: str, armature: Armature, take: Take, played: Played) -> Act:
    length = played.length or min(max(take.lasts_s or 1.0, _LENGTHS_S[0]), _LENGTHS_S[1])
    speed, travel = played.speed or 0.0, (0.0, 0.0, 0.0)
    events = (ClipEvent(at=_HIT_AT, hit=True),) if name in (ATTACK, BREAK) else tuple[ClipEvent, ...]()
    if speed or (name in _PACES and played.speed is None):
        stride = stride_of(armature, take)
        measured = abs(stride.speed) * take.lasts_s / length or _PACES.get(name, 1.0) * float(armature.size[1])
        speed, travel = speed or min(measured, 100.0), stride.travel
        events = tuple(ClipEvent(at=at, bone=armature.names[bone], step=True) for at, bone in stride.footfalls)
    if played.events is not None:
        events = tuple(each.model_copy(update={"bone": _bone(armature, each.bone)}) for each in played.events)
    loops = played.loops
    if loops is None:
        loops = bool(speed) or name == IDLE or (name not in _ONCE and take.is_seamless)
    clip = Clip(length=length, events=events, rig=model_id, loops=loops, speed=speed)
    return Act(f"{model_id}.{name}", clip, take, travel)
