"""From a file and what was asked of it to a clip."""

from dataclasses import dataclass
from pathlib import Path

from ecs_village.art.mocap.build import build_of
from ecs_village.art.mocap.bvh import MocapError, read_bvh
from ecs_village.art.mocap.naming import match, read_mapping
from ecs_village.art.mocap.performance import perform
from ecs_village.art.mocap.retargeting import retarget
from ecs_village.art.mocap.travel import cycles, gap_of
from ecs_village.core.arrays import Array
from ecs_village.sim.animation import Rig
from ecs_village.sim.clips import Clip

LONGEST_S = 60.0
_LONGEST_TAKE_S = 1800.0
_FAR_APART = 0.15
"""Legs between the ends of a loop, past which the blend shows."""


@dataclass(frozen=True, slots=True)
class Instant:
    amount: float
    in_frames: bool = False

    def seconds(self, frame_s: float) -> float:
        return self.amount * (frame_s if self.in_frames else 1)


@dataclass(frozen=True, slots=True, eq=False)
class Wishes:
    start: Instant | None = None
    end: Instant | None = None
    loop: bool = False
    cycle: bool = False
    """Loop the best cycle within the range."""
    mapping: Path | None = None
    tolerance: float = 2.0
    """Degrees."""
    up: Array | None = None


@dataclass(frozen=True, slots=True)
class Imported:
    clip: Clip
    matched: dict[str, str]
    """The file's joint for each bone of the rig."""
    range_s: tuple[float, float]
    """By the file's clock, as are the cycles."""
    cycles: list[tuple[float, float]]
    notes: list[str]


def import_clip(path: Path, rig: Rig, rig_id: str, wishes: Wishes) -> Imported:
    """The rig must be a biped's."""
    capture, build, notes = read_bvh(path), build_of(rig), []
    parts = match(capture, read_mapping(wishes.mapping, capture) if wishes.mapping else {})
    whole, skipped = perform(capture, parts, wishes.up)
    begins_s = skipped * capture.frame_s
    start, end = _range(wishes, begins_s, begins_s + whole.seconds, capture.frame_s)
    if skipped and not (wishes.start and wishes.start.amount):
        notes.append("The first frame is a pose of its own, such as a T, and is left out.")
    if end - start > (most := _LONGEST_TAKE_S if wishes.cycle else LONGEST_S):
        raise MocapError(f"{end - start:.1f} s is past the limit of {most:g} s; choose a part with --from and --to")
    take, found = whole.between(start - begins_s, end - begins_s), []
    if wishes.cycle:
        found = [(round(start + each.start_s, 3), round(start + each.end_s, 3)) for each in cycles(take)]
        if not found:
            raise MocapError(f"{end - start:.2f} s is too short to hold a cycle; widen the range, or use --loop")
        start, end = found[0]
        take = whole.between(start - begins_s, end - begins_s)
    loops = wishes.loop or wishes.cycle
    if loops and gap_of(take) > _FAR_APART:
        advice = "" if wishes.cycle else " --cycle looks for a stretch that repeats."
        notes.append(f"Its ends are far apart, so the blend will show.{advice}")
    if unmatched := [bone for part, bone in build.bones.items() if part not in parts]:
        notes.append(f"No joint was found for {', '.join(unmatched)}, which will not move: name them with --map.")
    made = retarget(take, build, rig_id, loops=loops, tolerance=wishes.tolerance)
    matched = {bone: capture.joints[parts[part]].name for part, bone in build.bones.items() if part in parts}
    in_order = {bone: matched[bone] for bone in rig.bones if bone in matched}
    return Imported(made.clip, in_order, (round(start, 3), round(end, 3)), found, notes + made.notes)


def _range(wishes: Wishes, first_s: float, last_s: float, frame_s: float) -> tuple[float, float]:
    start = max(wishes.start.seconds(frame_s), first_s) if wishes.start else first_s
    end = wishes.end.seconds(frame_s) if wishes.end else last_s
    # The count of frames, or the length rounded up, is a fair way to name the end.
    if start >= last_s or end > last_s + max(1.5 * frame_s, 0.05):
        raise MocapError(f"the range is past the end of the take, at {last_s:.2f} s or frame {last_s / frame_s:.0f}")
    if (end := min(end, last_s)) - start < 0.99 * max(frame_s, 0.001):
        raise MocapError("--to must be at least one frame later than --from")
    return start, end
