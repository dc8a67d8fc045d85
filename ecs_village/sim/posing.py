"""What a body is seen to be doing, and the effects, sounds and words that go with it."""

from dataclasses import dataclass
from typing import Annotated

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point
from ecs_village.core.registry import component
from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.packs.schema import Ref
from ecs_village.sim.things import ModelId, Position
from ecs_village.sim.world import World


@component
@dataclass(frozen=True, slots=True)
class Pose:
    """Replaced whenever it changes, so that the view can watch for that."""

    clip: Annotated[str, Ref("clips")] | None = None
    holding: ModelId | None = None
    """The model of a tool or a load."""
    since: Tick = 0
    """When the clip began."""
    pace: float = 1.0
    indoors: bool = False
    """Out of sight."""
    floor_y: float | None = None
    """The height of the deck that they stand on, where that is not the ground."""


@component
@dataclass(slots=True)
class Inside:
    """On a body that has stepped within a thing's solid parts, to use one of its spots."""

    thing: Entity
    way_out: Point
    floor_y: float | None = None


_PLAIN = Pose()


def floor_under(world: World, body: Entity) -> float | None:
    inside = world.find(body, Inside)
    return inside.floor_y if inside and world.exists(inside.thing) else None


@dataclass(frozen=True, slots=True)
class Staged(Event):
    """An effect or a sound that a plan asks for."""

    at: Position
    effect: str | None = None
    sound: str | None = None


def strike_pose(world: World, body: Entity, pose: Pose) -> None:
    if pose == _PLAIN:
        world.remove(body, Pose)
    elif pose != world.find(body, Pose):
        world.add(body, pose)
