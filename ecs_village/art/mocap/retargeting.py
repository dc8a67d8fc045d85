"""A performance as a clip for one build."""

from dataclasses import dataclass, field, replace

import numpy as np
from pydantic import ValidationError

from ecs_village.art.mocap import travel
from ecs_village.art.mocap.build import Build
from ecs_village.art.mocap.bvh import MocapError
from ecs_village.art.mocap.keying import degrees_of, keyed_moves, keyed_turns
from ecs_village.art.mocap.naming import ARM, SIDES
from ecs_village.art.mocap.performance import AHEAD, UP, Performance, swung_left, upright
from ecs_village.art.mocap.planting import Contact, contact_of, crouch, foot_track, lapped, levelled, planted, runs
from ecs_village.art.poses.joints import about, lengths, turned
from ecs_village.core.arrays import Array
from ecs_village.sim.clips import MOST_EVENTS, Clip, ClipEvent, Track

_LAPS = 5
"""A loop is planted as the middle one of several, so that a step across its ends is one step."""
_LEGS_A_DEGREE = 0.003
_SPLAY = np.radians(8)
"""A hanging arm is held this much further out, since the game's bodies are stouter than people."""
_STEP_S = 0.15
"""A foot that is up for less than this has only shuffled."""
_LONGEST_GAIT_S = 3.0


@dataclass(slots=True)
class Retargeted:
    clip: Clip
    notes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class _Curves:
    """By bone, a value for every frame."""

    turn: dict[str, Array] = field(default_factory=dict)
    move: dict[str, Array] = field(default_factory=dict)
    knees: dict[str, Array] = field(default_factory=dict)


def retarget(take: Performance, build: Build, rig_id: str, *, loops: bool, tolerance: float) -> Retargeted:
    take = travel.facing_forward(travel.off_the_treadmill(take) if loops else take)
    contacts = {side: contact_of(take, side) for side in SIDES}
    stride, way, notes = travel.stride_of(take) if loops else 0.0, np.zeros(3), []
    if loops:
        if lengths(travel.travel_of(take)) > travel.SLOWEST * take.seconds:
            way = travel.travel_of(take)
            if not stride:
                notes.append("It travels, but not forwards, so it has no speed and its feet move as on a treadmill.")
        take = travel.closed(travel.in_place(take))
        if stride and (landings := _landings(contacts["left"], take, loops=True)):
            take, contacts = _begun_at(landings[0], take, contacts)
        if stride and take.seconds > _LONGEST_GAIT_S:
            notes.append("It is long for a gait, which plays smoothly only as one or two strides: try --cycle.")
    curves = _Curves()
    _upper_body(curves, take, build)
    _legs(curves, take, build, contacts, way * build.leg_m if loops else None)
    events = _footfalls(take, build, contacts, loops)
    if len(events) > MOST_EVENTS:
        notes.append(f"Only the first {MOST_EVENTS} of its {len(events)} footfalls are events.")
    tracks, fits = _keyed(curves, build, tolerance, loops)
    if not fits:
        notes.append("Some tracks stray further than the tolerance, at the limit of keys or of decimals.")
    seconds = round(take.seconds, 3)
    fields = {"length": seconds, "rig": rig_id, "loops": loops, "events": tuple(events[:MOST_EVENTS])}
    try:
        clip = Clip.model_validate({**fields, **tracks, "speed": round(stride * build.leg_m / seconds, 3)})
    except ValidationError:
        raise MocapError("it goes too far or too fast for a clip; check its positions' unit") from None
    return Retargeted(clip, notes)


def _landings(contact: Contact, take: Performance, *, loops: bool) -> list[int]:
    frames, laps = len(take) - 1, 2 if loops else 1
    down = lapped(contact.down, laps) if loops else contact.down
    ends = (stop for start, stop in runs(~down) if (stop - start) * take.frame_s >= _STEP_S)
    return [stop % frames for stop in ends if (laps - 1) * frames <= stop < laps * frames]


def _begun_at(frame: int, take: Performance, contacts: dict[str, Contact]) -> tuple[Performance, dict[str, Contact]]:
    """Gaits mix only if the same foot lands at the start of each."""
    order = (np.arange(len(take)) + frame) % (len(take) - 1)
    turns = {part: each[order] for part, each in take.turns.items()}
    moved = {side: Contact(each.down[order], each.on_toe[order]) for side, each in contacts.items()}
    return replace(take.placed(lambda points: points[order]), turns=turns), moved


def _upper_body(curves: _Curves, take: Performance, build: Build) -> None:
    posed = {build.bones[part]: take.turns[part] for part in ("hips", "chest", "head") if _shared(part, take, build)}
    for side in SIDES:
        names = [f"{part}_{side}" for part in ARM]
        if _shared(names[0], take, build):
            upper, lower = -np.diff([build.joint(name) for name in names], axis=0)
            chest = take.turns["chest"]
            hanging = np.sum(chest[..., 1] * take.turns[names[0]][..., 1], axis=1).clip(0, 1)
            out = chest @ about(2, hanging * _SPLAY * (1 if side == "left" else -1)) @ chest.swapaxes(1, 2)
            for name, up in zip(names, (upper, lower, lower), strict=True):
                posed[build.bones[name]] = out @ take.turns[name] @ upright(up, swung_left(up)).T
    for bone, turns in posed.items():
        above = build.body.rig.bones[bone].parent
        while above is not None and above not in posed:
            above = build.body.rig.bones[above].parent
        curves.turn[bone] = degrees_of(turns if above is None else posed[above].swapaxes(1, 2) @ turns)


def _shared(part: str, take: Performance, build: Build) -> bool:
    return part in take.turns and part in build.bones


def _legs(curves: _Curves, take: Performance, build: Build, contacts: dict[str, Contact], way: Array | None) -> None:
    """`way` is how far a loop goes each time round, in metres."""
    frames, laps = len(take) - 1, 1 if way is None else _LAPS
    kept = slice(laps // 2 * frames, (laps // 2 + 1) * frames + 1)
    ground = np.linspace(0, laps, laps * frames + 1)[:, None] * (np.zeros(3) if way is None else way)

    def laid_out(values: Array) -> Array:
        return values if way is None else lapped(values, laps)

    def settled(values: Array) -> Array:
        """Whatever a foot that never lifts has crept by is spread over the loop."""
        creep = 0 if way is None else values[kept][-1] - values[kept][0]
        result: Array = values[kept] - np.linspace(0, 1, frames + 1)[:, None] * creep
        return result

    pelvis = laid_out(take.turns["hips"])
    fork = (build.joint("thigh_left") + build.joint("thigh_right")) / 2
    lift = (build.joint("foot_left") + build.joint("foot_right")) / 2 * UP
    middle = laid_out(take.points["hips"]) * build.leg_m + lift + ground
    tops, ankles, down = [], [], []
    for side in SIDES:
        thigh, foot = f"thigh_{side}", f"foot_{side}"
        bone, contact = build.bones[foot], contacts[side] if way is None else contacts[side].laps(laps)
        top = middle + turned(pelvis, build.joint(thigh) - fork)
        # From the build's own hip, so that wider hips do not cross its legs.
        ankle = top + laid_out(take.points[foot] - take.points[thigh]) * build.leg_m
        degrees = levelled(degrees_of(laid_out(take.turns[foot])), contact)
        ankle = planted(build, side, ankle, degrees, contact)
        curves.turn[bone] = degrees[kept] - 360 * np.round(degrees[kept][0] / 360)
        curves.move[bone] = settled(foot_track(build, side, ankle, degrees) - ground)
        knee = turned(take.turns["hips"].swapaxes(1, 2), take.turns[thigh] @ AHEAD)
        curves.knees[bone] = knee - build.body.legs[bone].bends
        tops.append(top)
        ankles.append(ankle)
        down.append(contact.down)
    middle = middle - crouch(np.array(tops), np.array(ankles), np.array(down), build.leg_m)[:, None] * UP
    hips = middle - turned(pelvis, fork - build.joint("hips")) - build.joint("hips")
    curves.move = {build.bones["hips"]: settled(hips - ground), **curves.move}


def _footfalls(take: Performance, build: Build, contacts: dict[str, Contact], loops: bool) -> list[ClipEvent]:
    events = [
        ClipEvent(
            at=round(frame / (len(take) - 1), 3),
            bone=build.bones[f"foot_{side}"],
            offset=(0, -round(build.joint(f"foot_{side}").item(1), 3), 0),
            step=True,
        )
        for side in SIDES
        for frame in _landings(contacts[side], take, loops=loops)
    ]
    return sorted(events, key=lambda event: event.at)


def _keyed(curves: _Curves, build: Build, degrees: float, loops: bool) -> tuple[dict[str, dict[str, Track]], bool]:
    """The tracks, and whether all are within the tolerance. Feet are held closer, since a slip shows."""
    tracks: dict[str, dict[str, Track]] = {"move": {}, "turn": {}, "knees": {}}
    metres, fits = max(degrees * _LEGS_A_DEGREE * build.leg_m, 0.0003), True
    for name, written in tracks.items():
        for bone, values in getattr(curves, name).items():
            closer = 0.5 if bone in build.body.legs else 1.0
            if name == "turn":
                keys, error = keyed_turns(values, allowed := degrees * closer, loops)
            elif name == "move":
                keys, error = keyed_moves(values, allowed := metres * closer, loops, 3 if metres > 0.002 else 4)
            else:
                keys, error = keyed_moves(values, allowed := max(0.05 * degrees, 0.02), loops, 2)
            fits &= error <= 2 * allowed
            if keys != (0, 0, 0):
                written[bone] = keys
    return tracks, fits
