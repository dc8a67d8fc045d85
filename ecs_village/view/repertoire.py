"""Which strips a body plays. Each is baked when it is first needed."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ecs_village.art.poses.baking import bake, fitted
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.art.poses.tracks import Tracks, read_tracks
from ecs_village.core.arrays import Array
from ecs_village.packs.content import Content
from ecs_village.sim.animation import Bone, Rig
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.view.pose_table import PoseTable

NO_STRIP = -1
FASTEST = 500.0
"""Metres a second."""
_GAIT_FRAMES = 64
_GAITS_BETWEEN = 4
_RIGID = Rig(bones={"whole": Bone()})
_STILL = Clip(length=1.0)


@dataclass(frozen=True, slots=True)
class Repertoire:
    stand: int
    jump: int
    slowest: float
    """The speed of the slowest gait. Below it, that gait is mixed with standing."""
    lane: float
    """Added to a speed, it finds this body's gaits on the line that holds everyone's."""


class Repertoires:
    def __init__(self, content: Content) -> None:
        self.table = PoseTable()
        self._content = content
        self._skeletons: dict[str | None, Skeleton] = {}
        self._tracks: dict[tuple[str | None, int], Tracks] = {}
        self._strips: dict[tuple[Skeleton, str | None, str | None], int] = {}
        self._repertoires: dict[tuple[Skeleton, tuple[str, ...], str | None, str | None], Repertoire] = {}
        self._line: Array = np.zeros((3, 0))

    def skeleton(self, rig: str | None) -> Skeleton:
        if rig not in self._skeletons:
            self._skeletons[rig] = Skeleton(self._content.get(Rig, rig) if rig else _RIGID)
        return self._skeletons[rig]

    def of(self, body: Skeleton, block: BodyBlock, tool: str | None) -> Repertoire:
        hold = None
        if tool and block.carries:
            hold = next((clip for clip in block.carries if tool in self._clip(clip).holds), block.carries[0])
        key = (body, block.gaits, block.jump, hold)
        if key not in self._repertoires:
            self._repertoires[key] = self._learn(body, block, hold)
        return self._repertoires[key]

    def strip(self, body: Skeleton, clip_id: str | None, hold: str | None = None) -> int:
        key = (body, clip_id, hold)
        if key not in self._strips:
            clip = self._clip(clip_id)
            # A blow is over in a few hundredths of a second, and long clips are slow ones.
            frames = min(math.ceil(clip.length * 2) * 50, 200) if clip_id else 1
            self._strips[key] = self.table.add(bake(self._read(body, clip_id, frames, hold), body), clip)
        return self._strips[key]

    def gaits_at(self, places: Array) -> tuple[Array, Array]:
        """For lanes plus speeds: the strips, whose fractions lead to the next strip, and the strides in metres."""
        line, strips, strides_m = self._line
        return np.interp(places, line, strips), np.interp(places, line, strides_m)

    def _learn(self, body: Skeleton, block: BodyBlock, hold: str | None) -> Repertoire:
        by_speed = {self._clip(clip).speed: clip for clip in block.gaits}
        stand = self.strip(body, by_speed.pop(0.0, None), hold)
        jump = self.strip(body, block.jump, hold) if block.jump else NO_STRIP
        gaits = [(self._clip(clip), self._read(body, clip, _GAIT_FRAMES, hold)) for _, clip in sorted(by_speed.items())]
        paces = [(clip.speed, clip, tracks) for clip, tracks in gaits[:1]]
        for (slow, slower), (fast, faster) in pairwise(gaits):
            for share in np.linspace(0, 1, _GAITS_BETWEEN + 1)[1:].tolist():
                speed = slow.speed + (fast.speed - slow.speed) * share
                paces.append((speed, slow if share < 0.5 else fast, slower.towards(faster, share)))
        points = [(speed, self.table.add(bake(tracks, body), clip), tracks.stride_m) for speed, clip, tracks in paces]
        points = points or [(FASTEST / 2, stand, 1.0)]
        lane = len(self._repertoires) * 2 * FASTEST
        line = np.array([(0, *points[0][1:]), *points, (FASTEST, *points[-1][1:])]) + np.array((lane, 0, 0))
        self._line = np.hstack((self._line, line.T))
        return Repertoire(stand, jump, paces[0][0] if paces else math.inf, lane)

    def _clip(self, clip_id: str | None) -> Clip:
        return self._content.get(Clip, clip_id) if clip_id else _STILL

    def _read(self, body: Skeleton, clip_id: str | None, frames: int, hold: str | None) -> Tracks:
        clip = self._clip(clip_id)
        if (clip_id, frames) not in self._tracks:
            self._tracks[clip_id, frames] = read_tracks(clip, frames)
        tracks = fitted(self._tracks[clip_id, frames], self.skeleton(clip.rig), body)
        return tracks.holding(self._read(body, hold, 1, None)) if hold else tracks
