"""Rigs and clips that come from a model's file, and what such a body does when the game asks for one that it lacks."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from pydantic import PrivateAttr

from ecs_village.art.gltf.anatomy import supports
from ecs_village.art.gltf.armature import Armature, placed
from ecs_village.art.gltf.keys import Take
from ecs_village.art.poses.baking import bake
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.art.poses.tracks import read_tracks
from ecs_village.core.arrays import Array, Vec3
from ecs_village.packs.content import Content
from ecs_village.sim.animation import Rig
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip, hits
from ecs_village.sim.fighting.fighter import FighterBlock
from ecs_village.sim.health import HealthBlock
from ecs_village.sim.things import Thing

IDLE, JUMP, ATTACK, BREAK, BLOCK, HURT, DEATH = "idle", "jump", "attack", "break", "block", "hurt", "death"
_HIPS = 0.62
"""How high a body's first bone usually is, as a share of its height."""


@dataclass(frozen=True, slots=True, eq=False)
class Act:
    """One of a model's own clips, with the keys behind it."""

    id: str
    clip: Clip
    take: Take
    travel: Vec3 = (0.0, 0.0, 0.0)


@dataclass(frozen=True, slots=True, eq=False)
class Puppet:
    id: str
    """Of the model, and of its rig."""
    armature: Armature
    acts: Mapping[str, Act]
    """By their short names."""

    def poses(self, act: Act | None, phases: Array) -> Array:
        """As `bake` gives them, with a last row for the tool."""
        poses = self.armature.poses(act.take if act else None, phases)
        if act:
            poses[:, 1:, :, 3] -= (phases[:, None] * act.travel)[:, None]
        return np.concatenate((poses, poses[:, :1]), axis=1)

    def bake(self, content: Content, body: Skeleton, clip_id: str | None, frames: int) -> tuple[Array, Clip | None]:
        """Any clip at all, and the clip whose length and events go with the poses."""
        phases = np.linspace(0, 1, frames + 1)
        if clip_id is None:
            return self._waiting(phases * 0), None
        clip = content.get(Clip, clip_id)
        if own := next((act for act in self.acts.values() if act.id == clip_id), None):
            return self.poses(own, phases), clip
        if clip.rig == self.id:
            return bake(read_tracks(clip, frames), body), clip
        role = _role(content, clip_id)
        if act := self.acts.get(clip_id.partition(":")[2]) or self.acts.get(role or ""):
            return self._standing_in(act, clip, phases)
        laps = round(clip.length / self.acts[IDLE].clip.length) if IDLE in self.acts else 0
        poses = self._stretched(phases) if role == JUMP else self._waiting(phases * laps % 1)
        return self._mimed(poses, content, clip), clip

    def _waiting(self, phases: Array) -> Array:
        """With no idle it holds the start of its slowest gait, since a model at rest may have its arms spread wide."""
        if IDLE in self.acts:
            return self.poses(self.acts[IDLE], phases)
        paces = [act for act in self.acts.values() if act.clip.speed]
        return self.poses(min(paces, key=lambda act: act.clip.speed, default=None), phases * 0)

    def _stretched(self, phases: Array) -> Array:
        """The moment of its fastest gait at which it is longest."""
        fastest = max(self.acts.values(), key=lambda act: act.clip.speed, default=None)
        poses = self.poses(fastest, phases) if fastest and fastest.clip.speed else self._waiting(phases * 0)
        longest = np.ptp(placed(poses[:, :-1], self.armature.joints)[..., 2], axis=1).argmax()
        held: Array = poses[np.full(len(phases), longest)]
        return held

    def _standing_in(self, act: Act, clip: Clip, phases: Array) -> tuple[Array, Clip]:
        """The simulation times a blow by the clip that it asked for, so the act is made to strike at that moment."""
        blows = list(zip(hits(clip), hits(act.clip), strict=False))[:1]
        asked, own = zip((0.0, 0.0), *blows, (1.0, 1.0), strict=True)
        kept = [each for each in act.clip.events if not each.hit or each.sound or each.effect]
        moved = [each.model_copy(update={"at": float(np.interp(each.at, own, asked)), "hit": False}) for each in kept]
        poses = self.poses(act, np.interp(phases, asked, own))
        return poses, clip.model_copy(update={"events": (*clip.events, *moved)})

    def _mimed(self, poses: Array, content: Content, clip: Clip) -> Array:
        """The whole model lunges, rears or topples as the clip's first bone does, and stays out of the ground."""
        if clip.rig is None:
            return poses
        other, armature = Skeleton(content.get(Rig, clip.rig)), self.armature
        whole = bake(read_tracks(clip, len(poses) - 1), other)[:, :1]
        hips_m = _HIPS * armature.size[1]
        whole[..., 3] *= hips_m / other.joints[0, 1] if other.joints[0, 1] > 0.05 else 1.0
        moved: Array = whole[..., :3] @ poses
        moved[..., 3] += whole[..., 3]
        was, now = (armature.carried(each, supports(armature))[..., 1].min(axis=1) for each in (poses, moved))
        moved[..., 1, 3] += np.maximum(np.minimum(was, 0) - now, 0)[:, None]
        return moved


class FileRig(Rig):
    """The rig that a model's file brings. It has the model's id."""

    _puppet: Puppet = PrivateAttr()

    @staticmethod
    def of(puppet: Puppet, **fields: object) -> "FileRig":
        rig = FileRig.model_construct(None, **fields)
        rig._puppet = puppet
        return rig

    @property
    def puppet(self) -> Puppet:
        return self._puppet


def puppet_of(content: Content, rig_id: str | None) -> Puppet | None:
    rig = content.all(Rig).get(rig_id or "")
    return rig.puppet if isinstance(rig, FileRig) else None


def gaits_and_jump(content: Content, rig: Rig | None, block: BodyBlock) -> tuple[tuple[str, ...], str | None]:
    """Those that a body plays. A file's own stand in for a rest, for paces or for a jump written for another rig."""
    if not isinstance(rig, FileRig):
        return block.gaits, block.jump
    acts, clips = rig.puppet.acts, content.all(Clip)
    named = [each for each in block.gaits if clips[each].rig == rig.puppet.id]
    resting = [each for each in named if not clips[each].speed] or ([acts[IDLE].id] if IDLE in acts else [])
    paces = [each for each in named if clips[each].speed] or [act.id for act in acts.values() if act.clip.speed]
    suits = block.jump and clips[block.jump].rig == rig.puppet.id
    return (*resting, *paces), acts[JUMP].id if JUMP in acts and not suits else block.jump


def _role(content: Content, clip_id: str) -> str | None:
    """What the game uses a clip for."""
    for thing in content.all(Thing).values():
        roles: dict[str | None, str] = {}
        if body := thing.block(BodyBlock):
            roles[body.jump] = JUMP
        if health := thing.block(HealthBlock):
            roles[health.falls] = DEATH
        if fighter := thing.block(FighterBlock):
            roles |= {fighter.staggered: HURT, fighter.block.clip if fighter.block else None: BLOCK}
            for move in fighter.moves.values():
                roles |= dict.fromkeys((move.clip, move.alternate), BREAK if move.kind == "break" else ATTACK)
        if clip_id in roles:
            return roles[clip_id]
    return ATTACK if hits(content.get(Clip, clip_id)) else None
