"""What a rider is seen to do in a fight: the clip of their pose, or else their footwork."""

from ecs_village.core.ticks import TICK_S, Tick
from ecs_village.core.world import Entity
from ecs_village.sim.clips import Clip
from ecs_village.sim.fighting.duelling import Lock
from ecs_village.sim.fighting.fighter import Fighter, Stance, rules_of
from ecs_village.sim.posing import Pose
from ecs_village.sim.riding.rider import Controls, Footwork
from ecs_village.sim.world import World
from ecs_village.view.animator import Actor

_LAST_PHASE = 0.9999
_RUNS_FROM, _BACKS_FROM, _SIDESTEPS_FROM = 2.0, -0.8, 0.25


class Sparring:
    def __init__(self, world: World) -> None:
        self._world = world
        self._swings: dict[Entity, tuple[Tick, bool]] = {}
        """When each one's last move with two clips began, and whether it showed the second."""

    def show(self, actor: Actor, share: float) -> None:
        world, rider = self._world, actor.entity
        pose, footwork = world.find(rider, Pose), world.find(rider, Footwork)
        rules = rules_of(world, rider) if world.has(rider, Fighter) else None
        if rules and world.has(rider, Lock):
            actor.tool = actor.tool or rules.weapon
        if pose and pose.clip:
            actor.tool = pose.holding
            self._play(actor, self._in_turn(rider, pose) or pose.clip, share, pose.since, pose.pace)
        elif rules and rules.poise and footwork and footwork.foe_at:
            poise, steer, actor.tool = rules.poise, world.get(rider, Controls).steer, rules.weapon
            if footwork.step == "turn_tail":
                actor.speed = abs(actor.speed)
            elif actor.speed < _BACKS_FROM:
                self._play(actor, poise.back, share)
            elif actor.speed < _RUNS_FROM:
                aside = poise.right if steer > 0 else poise.left
                self._play(actor, aside if abs(steer) > _SIDESTEPS_FROM else poise.ready, share)

    def _play(self, actor: Actor, clip_id: str, share: float, since: Tick = 0, pace: float = 1.0) -> None:
        clip = self._world.content.get(Clip, clip_id)
        laps = max(0.0, self._world.tick - 1 + share - since) * TICK_S * pace / clip.length
        actor.clip, actor.phase, actor.began = clip_id, laps % 1 if clip.loops else min(laps, _LAST_PHASE), since
        actor.speed = actor.turning = 0.0  # or the gait would show in its place

    def _in_turn(self, rider: Entity, pose: Pose) -> str | None:
        stance = self._world.find(rider, Stance)
        move = rules_of(self._world, rider).moves.get(stance.move or "") if stance else None
        if not (move and move.alternate):
            return None
        since, second = self._swings.get(rider, (-1, True))
        second ^= since != pose.since
        self._swings[rider] = pose.since, second
        return move.alternate if second else None
