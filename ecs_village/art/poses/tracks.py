"""A clip's keys as a value for each frame."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.numerics import PchipInterpolator
from ecs_village.sim.clips import Clip, Step, Track

_LEFT = re.compile("(?<![a-z])left(?![a-z])")
_MANY_KEYS = 32
_MOST_FRAMES = 1800
_K = TypeVar("_K")


@dataclass(frozen=True, slots=True, eq=False)
class Tracks:
    """Each array has a row of three for each phase. Lengths are already those of the body that will play it."""

    phases: Array
    turn: dict[str, Array]
    move: dict[str, Array]
    steps: dict[str, Step]
    stride_m: float
    """The ground covered in one cycle."""
    tool: dict[str, Array]
    """Empty, or `at` and `turn`."""
    hands: dict[str, Array]
    follows: str | None
    seated: bool
    perched: bool
    level: bool
    knees: dict[str, Array]

    def towards(self, other: "Tracks", share: float) -> "Tracks":
        """A gait between two."""
        steps = {**other.steps, **self.steps}
        for foot in self.steps.keys() & other.steps.keys():
            mine, theirs = dict(self.steps[foot]), dict(other.steps[foot])
            theirs["at"] -= round(theirs["at"] - mine["at"])
            steps[foot] = Step.model_construct(**{k: v + (theirs[k] - v) * share for k, v in mine.items()})
        return replace(
            self,
            turn=_between(self.turn, other.turn, share),
            move=_between(self.move, other.move, share),
            knees=_between(self.knees, other.knees, share),
            steps=steps,
            stride_m=self.stride_m + (other.stride_m - self.stride_m) * share,
        )

    def holding(self, hold: "Tracks") -> "Tracks":
        """With the first frame of `hold` in place of whatever that moves."""

        def still(tracks: dict[str, Array]) -> dict[str, Array]:
            return {name: np.tile(values[0], (len(self.phases), 1)) for name, values in tracks.items()}

        held = replace(self, turn=self.turn | still(hold.turn), move=self.move | still(hold.move))
        return replace(held, tool=still(hold.tool), hands=still(hold.hands), follows=hold.follows)


def end_to_end(gaits: Sequence[Tracks]) -> Tracks:
    """Gaits of equal length as one, which is far quicker to bake. Their steps must already be tracks."""
    still = np.zeros((len(gaits[0].phases), 3))

    def joined(tracks: list[dict[str, Array]]) -> dict[str, Array]:
        return {name: np.concatenate([each.get(name, still) for each in tracks]) for name in set().union(*tracks)}

    return replace(
        gaits[0],
        phases=np.concatenate([each.phases for each in gaits]),
        turn=joined([each.turn for each in gaits]),
        move=joined([each.move for each in gaits]),
        knees=joined([each.knees for each in gaits]),
        tool=joined([each.tool for each in gaits]),
        hands=joined([each.hands for each in gaits]),
    )


def _between(start: Mapping[str, Array], end: Mapping[str, Array], share: float) -> dict[str, Array]:
    zero = np.zeros(3)
    return {name: start.get(name, zero) * (1 - share) + end.get(name, zero) * share for name in {*start, *end}}


def sample(track: Track, phases: Array, loops: bool) -> Array:
    """A smooth curve that never overshoots its keys, so that two equal keys hold still."""
    keys = track if isinstance(track, Mapping) else {0.0: track}
    if loops:
        keys = {round(at, 6) % 1 + lap: value for lap in (-1, 0, 1, 2) for at, value in keys.items()}
    times = sorted(keys)
    if len(set(keys.values())) == 1:
        return np.tile(np.array(keys[times[0]], np.float64), (len(phases), 1))
    curve = PchipInterpolator(times, [keys[at] for at in times])
    values: Array = curve(phases % 1 if loops else phases.clip(times[0], times[-1]))
    return values


def frames_for(clip: Clip) -> int:
    """How many poses to bake. A blow is over in a few hundredths of a second, and long clips are mostly slow ones."""
    keys = max((len(track) for track in (*clip.turn.values(), *clip.move.values())), default=0)
    busy = min(math.ceil(clip.length * 50), _MOST_FRAMES) if keys > _MANY_KEYS else 0
    return max(min(math.ceil(clip.length * 2) * 50, 200), busy)


def read_tracks(clip: Clip, frames: int) -> Tracks:
    """At the size that the clip is written for. There is one more phase than `frames`: the end."""
    phases = np.linspace(0, 1, frames + 1)
    later = clip.mirror or 0.0

    def unwritten(written: Mapping[str, _K]) -> dict[str, _K]:
        twins = {_LEFT.sub("right", name): value for name, value in written.items() if clip.mirror is not None}
        return {name: value for name, value in twins.items() if name not in written}

    def read(written: Mapping[str, Track]) -> dict[str, Array]:
        return {name: sample(track, phases, clip.loops) for name, track in written.items()}

    def both_sides(written: Mapping[str, Track], flip: tuple[int, int, int]) -> dict[str, Array]:
        twins = unwritten(written).items()
        return read(written) | {name: sample(track, phases - later, clip.loops) * flip for name, track in twins}

    steps = {
        foot: step.model_copy(update={"at": (step.at + later) % 1}) for foot, step in unwritten(clip.steps).items()
    }
    tool = clip.tool
    return Tracks(
        phases,
        both_sides(clip.turn, (1, -1, -1)),
        both_sides(clip.move, (-1, 1, 1)),
        {**clip.steps, **steps},
        clip.speed * clip.length,
        read({"at": tool.at, "turn": tool.turn} if tool else {}),
        read(tool.hands if tool else {}),
        tool.follows if tool else None,
        clip.seated,
        clip.perched,
        bool(tool and tool.level),
        both_sides(clip.knees, (-1, 1, 1)),
    )
