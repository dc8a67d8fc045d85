"""Showing a clip or a thing outside a game: who plays it, with what, on what, and where its users stand."""

from collections.abc import Iterator

from ecs_village.art.models.model import Model
from ecs_village.art.poses.imported import gaits_and_jump
from ecs_village.packs.content import Content
from ecs_village.sim.animation import Rig
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.clips import Clip
from ecs_village.sim.fighting.fighter import FighterBlock
from ecs_village.sim.mounts.mount import MountBlock
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.spots import Stand, spots_of, stand_for
from ecs_village.sim.things import Position, Thing
from ecs_village.sim.work import Task

RING_FIGURES = 8


def rig_of(content: Content, thing: str) -> Rig | None:
    rig = content.get(Model, content.get(Thing, thing).model).rig
    return content.get(Rig, rig) if rig else None


def body_of(content: Content, thing: str) -> BodyBlock:
    """With the gaits and the jump that it really plays."""
    block = content.get(Thing, thing).block(BodyBlock) or BodyBlock()
    gaits, jump = gaits_and_jump(content, rig_of(content, thing), block)
    return block.model_copy(update={"gaits": gaits, "jump": jump})


def player_of(content: Content, clip_id: str) -> str | None:
    """The creature that a clip suits best: it has the clip's bones, and for choice its very rig."""
    rig_id = content.get(Clip, clip_id).rig
    bones = content.get(Rig, rig_id).bones.keys() if rig_id else set()
    scores = {
        name: (content.get(Model, thing.model).rig == rig_id, bool(thing.block(RiderBlock)))
        for name, thing in content.all(Thing).items()
        if thing.block(BodyBlock) and (rig := rig_of(content, name)) and rig.bones.keys() >= bones
    }
    return max(scores, key=scores.__getitem__, default=None)


def tool_for(content: Content, clip_id: str) -> str | None:
    """What is usually held while it plays."""
    tasks, things = content.all(Task).values(), content.all(Thing).values()
    fitting = [*content.get(Clip, clip_id).holds, *(task.tool for task in tasks if task.clip == clip_id)]
    for thing in things:
        if (mount := thing.block(MountBlock)) and clip_id in mount.seats:
            fitting.append(mount.reins)
        if (fighter := thing.block(FighterBlock)) and any(
            clip_id in (move.clip, move.alternate) for move in fighter.moves.values()
        ):
            fitting.append(fighter.weapon)
    return next(filter(None, fitting), None)


def mount_for(content: Content, clip_id: str) -> tuple[str, float] | None:
    """For a seated clip: a creature with a seat, for choice one that is ridden this way, and a speed that suits."""
    seats = {name: thing.block(MountBlock) for name, thing in content.all(Thing).items()}
    from_speed = {
        name: mount.seats.get(clip_id) if mount else None
        for name, mount in seats.items()
        if (rig := rig_of(content, name)) and rig.seat
    }
    if (name := min(from_speed, key=lambda each: from_speed[each] is None, default=None)) is None:
        return None
    speeds = sorted(speed for gait in body_of(content, name).gaits if (speed := content.get(Clip, gait).speed))
    return name, next((speed for speed in speeds if speed >= (from_speed[name] or 0.0)), max(speeds, default=0.0))


def stands_of(thing: Thing, only: str = "") -> Iterator[tuple[str, Stand]]:
    """Every place of every spot, with the thing at the origin. A ring has no end, so it gives a few."""
    for name, spots in spots_of(thing).items():
        for place in range(RING_FIGURES if spots[0].ring else len(spots)):
            if only in ("", name) and (stand := stand_for(thing, Position(0, 0, 0, 0), name, place)):
                yield name, stand
