"""Which strips a body plays. Each is baked when it is first needed."""

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ecs_village.art.poses.baking import bake, fitted, trodden
from ecs_village.art.poses.imported import FileRig, gaits_and_jump
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.art.poses.tracks import Tracks, end_to_end, frames_for, read_tracks
from ecs_village.core.arrays import Array
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Schema
from ecs_village.sim.animation import Bone, Rig
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.things import Thing
from ecs_village.sim.work import Task
from ecs_village.view.imported_gaits import Pace, most_strides, paces_between
from ecs_village.view.pose_table import PoseTable

NO_STRIP = -1
FASTEST = 500.0
"""Metres a second."""
_GAIT_FRAMES = 48
_GAITS_BETWEEN = 4
_GAITS_AT_ONCE = 5
_RIGID = Rig(bones={"whole": Bone()})
_STILL = Clip(length=1.0)
_Way = tuple[Skeleton, tuple[str, ...], str | None, str | None]
"""A build, its gaits, its jump and how it holds something."""


@dataclass(frozen=True, slots=True)
class Repertoire:
    strips: range
    """Its own, which are in the same order whatever the body holds."""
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
        self._strips: dict[tuple[Skeleton, str], int] = {}
        self._paces: dict[tuple[Skeleton, tuple[str, ...]], list[tuple[float, Clip, Tracks]]] = {}
        self._repertoires: dict[_Way, Repertoire] = {}
        self._lessons: dict[_Way, Iterator[None]] = {}
        self._line: Array = np.zeros((3, 0))

    def follow(self, content: Content) -> bool:
        """Takes up other content, if all that has been baked still holds under it."""
        # A body from a file is also posed by what things use each clip for.
        from_files = any(isinstance(each.rig, FileRig) for each in self._skeletons.values())
        schemas: list[type[Schema]] = [Rig, Clip, Thing] if from_files else [Rig, Clip]
        for schema in () if content is self._content else schemas:
            if list(self._content.tables[schema].items()) != list(content.tables[schema].items()):
                return False
        self._content = content
        return True

    def skeleton(self, rig: str | None) -> Skeleton:
        if rig not in self._skeletons:
            self._skeletons[rig] = Skeleton(self._content.get(Rig, rig) if rig else _RIGID)
        return self._skeletons[rig]

    def of(self, body: Skeleton, block: BodyBlock, tool: str | None) -> Repertoire:
        return self._holding(body, block, self._hold(block, tool))

    def knows(self, body: Skeleton, block: BodyBlock, clip_id: str | None, tool: str | None) -> bool:
        """Whether this can be played with no baking."""
        held = (body, block.gaits, block.jump, self._hold(block, tool)) in self._repertoires
        return held and (clip_id is None or (body, clip_id) in self._strips)

    def practise(self, body: Skeleton, block: BodyBlock, clip_id: str | None, tool: str | None) -> None:
        """Bakes one piece, of about a clip's size, of what it does not yet know."""
        if not self.knows(body, block, None, tool):
            next(self._lessons_for(body, block, self._hold(block, tool)), None)
        elif clip_id:
            self.strip(body, clip_id)

    def _hold(self, block: BodyBlock, tool: str | None) -> str | None:
        if not (tool and block.carries):
            return None
        return next((clip for clip in block.carries if tool in self._clip(clip).holds), block.carries[0])

    def strip(self, body: Skeleton, clip_id: str) -> int:
        if (body, clip_id) not in self._strips:
            self._strips[body, clip_id] = self.table.add(*self._bake(body, clip_id, None))
        return self._strips[body, clip_id]

    def rehearse(self, body: Skeleton, block: BodyBlock) -> None:
        """Bakes all that a worker can need, so that no frame in play has to."""
        for task in self._content.all(Task).values():
            self.of(body, block, task.tool)
            self.strip(body, task.clip)

    def gaits_at(self, places: Array) -> tuple[Array, Array]:
        """For lanes plus speeds: the strips, whose fractions lead to the next strip, and the strides in metres."""
        line, strips, strides_m = self._line
        return np.interp(places, line, strips), np.interp(places, line, strides_m)

    def _holding(self, body: Skeleton, block: BodyBlock, hold: str | None) -> Repertoire:
        key = (body, block.gaits, block.jump, hold)
        if key not in self._repertoires:
            for _ in self._lessons_for(body, block, hold):
                pass
        return self._repertoires[key]

    def _lessons_for(self, body: Skeleton, block: BodyBlock, hold: str | None) -> Iterator[None]:
        return self._lessons.setdefault((body, block.gaits, block.jump, hold), self._learn(body, block, hold))

    def _bake(self, body: Skeleton, clip_id: str | None, hold: str | None) -> tuple[Array, Clip | None]:
        clip = self._clip(clip_id)
        frames = frames_for(clip) if clip_id else 1
        if isinstance(body.rig, FileRig):
            return body.rig.puppet.bake(self._content, body, clip_id, max(frames, min(round(clip.length * 30), 600)))
        return bake(self._with(self._read(body, clip_id, frames), body, hold), body), clip

    def _paces_of(self, body: Skeleton, clip_ids: tuple[str, ...]) -> list[tuple[float, Clip, Tracks]]:
        """Each gait by its speed, with a few more between neighbours."""
        if (body, clip_ids) not in self._paces:
            by_speed = sorted({self._clip(clip).speed: clip for clip in clip_ids}.items())
            gaits = [(self._clip(clip), self._read(body, clip, _GAIT_FRAMES)) for speed, clip in by_speed if speed]
            paces = [(clip.speed, clip, trodden(tracks)) for clip, tracks in gaits[:1]]
            for (slow, slower), (fast, faster) in pairwise(gaits):
                # A step mixes only with a step, and captured feet have tracks instead.
                ends = (slower, faster)
                start, end = ends if slower.steps.keys() == faster.steps.keys() else map(trodden, ends)
                for share in np.linspace(0, 1, _GAITS_BETWEEN + 1)[1:].tolist():
                    speed = slow.speed + (fast.speed - slow.speed) * share
                    paces.append((speed, slow if share < 0.5 else fast, trodden(start.towards(end, share))))
            self._paces[body, clip_ids] = paces
        return self._paces[body, clip_ids]

    def _learn(self, body: Skeleton, block: BodyBlock, hold: str | None) -> Iterator[None]:
        """Pauses between bakes, and adds the strips to the table together at the end."""
        gaits, leap = gaits_and_jump(self._content, body.rig, block)
        standing = self._bake(body, next((clip for clip in gaits if not self._clip(clip).speed), None), hold)
        yield
        jumping = self._bake(body, leap, hold) if leap else None
        paces = yield from self._bake_paces(body, gaits, hold)
        stand, jump = self.table.add(*standing), self.table.add(*jumping) if jumping else NO_STRIP
        points = [(speed, self.table.add(poses, clip), stride_m) for speed, clip, poses, stride_m in paces]
        points = points or [(FASTEST / 2, stand, 1.0)]
        if paces and isinstance(body.rig, FileRig):
            (_, strip, stride_m), rate = points[-1], most_strides(paces[-1][1])
            if stride_m * rate < FASTEST - 1:
                points += [(speed, strip, speed / rate) for speed in (stride_m * rate, FASTEST - 1)]
        lane = len(self._repertoires) * 2 * FASTEST
        line = np.array([(0, *points[0][1:]), *points, (FASTEST, *points[-1][1:])]) + np.array((lane, 0, 0))
        self._line = np.hstack((self._line, line.T))
        own, slowest = range(stand, len(self.table.strips)), paces[0][0] if paces else math.inf
        self._repertoires[body, block.gaits, block.jump, hold] = Repertoire(own, stand, jump, slowest, lane)

    def _bake_paces(
        self, body: Skeleton, gaits: tuple[str, ...], hold: str | None
    ) -> Generator[None, None, list[Pace]]:
        if isinstance(body.rig, FileRig):
            by_speed = sorted({self._clip(clip).speed: clip for clip in gaits}.items())
            puppet, moving = body.rig.puppet, [clip for speed, clip in by_speed if speed]
            own = [(self._clip(clip), puppet.bake(self._content, body, clip, _GAIT_FRAMES)[0]) for clip in moving]
            yield
            return paces_between(body, own, _GAITS_BETWEEN)
        paces, baked = self._paces_of(body, gaits), []
        for first in range(0, len(paces), _GAITS_AT_ONCE):
            yield
            some = [tracks for *_, tracks in paces[first : first + _GAITS_AT_ONCE]]
            baked += np.split(bake(self._with(end_to_end(some), body, hold), body), len(some))
        return [
            (speed, clip, poses, tracks.stride_m) for (speed, clip, tracks), poses in zip(paces, baked, strict=True)
        ]

    def _clip(self, clip_id: str | None) -> Clip:
        return self._content.get(Clip, clip_id) if clip_id else _STILL

    def _read(self, body: Skeleton, clip_id: str | None, frames: int) -> Tracks:
        clip = self._clip(clip_id)
        if (clip_id, frames) not in self._tracks:
            self._tracks[clip_id, frames] = read_tracks(clip, frames)
        return fitted(self._tracks[clip_id, frames], self.skeleton(clip.rig), body)

    def _with(self, tracks: Tracks, body: Skeleton, hold: str | None) -> Tracks:
        return tracks.holding(self._read(body, hold, 1)) if hold else tracks
