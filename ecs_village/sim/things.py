"""Things: anything that can stand in the world, defined as a set of blocks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field

from ecs_village.core.events import Event
from ecs_village.core.geometry import Point, Shape, to_world
from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Prose, Ref, Schema
from ecs_village.sim.world import World, add_hook

ThingId = Annotated[str, Ref("things")]
ModelId = Annotated[str, Ref("models")]
TextId = Annotated[str, Ref("text")]
Length = Annotated[float, Field(gt=0, le=60)]
Offset = Annotated[float, Field(ge=-60, le=60)]

DOORSTEP_M = 0.6


class Block(Schema):
    """One feature's part of a thing's definition."""

    key: ClassVar[str]
    mobile: ClassVar[bool] = False
    """Whether a thing with this block gets about."""
    needs: ClassVar[tuple[str, ...]] = ()
    """Other fields of the thing without which this block cannot work."""

    def attach(self, world: World, entity: Entity) -> None:
        """Gives a newly spawned thing this feature's components."""


_B = TypeVar("_B", bound=Block)
_T = TypeVar("_T")


class SolidPart(Schema):
    """A rectangle that nobody can pass through."""

    size: tuple[Length, Length]
    """Width and depth."""
    at: tuple[Offset, Offset] = (0.0, 0.0)
    """Its centre: x and z in the model."""


class Thing(Schema):
    """Anything that can stand in the world: a few fields of its own, and a block for each ability."""

    name: Annotated[str, Field(min_length=1, max_length=60), Prose()]
    one: Annotated[str, Field(max_length=64), Prose(always=True)] = ""
    """What a sentence calls one of them, such as "a brush". Left out, its name after "a" or "an".
    Without its first word it also follows a count of 1."""
    description: Annotated[str, Field(max_length=400), Prose()] = ""
    model: ModelId
    icon: ModelId | None = None
    """A PNG in the pack, or another model, that stands for it in lists and bars. Left out, its own model does."""
    tags: tuple[str, ...] = ()
    """Free words, by which a patch can pick out many things."""
    footprint: tuple[Length, Length] | None = None
    """The width and depth of the ground that it takes up."""
    radius: Annotated[float, Field(ge=0, le=20)] = 0.0
    """The same for a round thing, such as a trunk or a creature."""
    solid: tuple[SolidPart, ...] | None = None
    """The parts that nobody can pass through, where that is not all of the footprint."""
    door: tuple[Offset, Offset] | None = None
    """Where one stands to go in, just outside the solid parts. It is always kept reachable."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for key, value in self:
            for needed in value.needs if isinstance(value, Block) else ():
                if not getattr(self, needed):
                    yield Fault((key,), f'a thing with "{key}" also needs "{needed}"')
        if self.door and any(solid.distance(*self.door) < DOORSTEP_M for solid in self.solids((0, 0), 0)):
            yield Fault(
                ("door",), f"the door is where one stands to go in: put it {DOORSTEP_M} m or more from the walls"
            )

    @property
    def called_one(self) -> str:
        """The guess is English, as an untranslated name is taken to be."""
        return self.one or f"{'an' if self.name[0] in 'AEIOU' else 'a'} {self.name[0].lower()}{self.name[1:]}"

    @property
    def pictured_by(self) -> str:
        """The model that its icon is made from."""
        return self.icon or self.model

    def block(self, kind: type[_B]) -> _B | None:
        found: _B | None = getattr(self, kind.key)
        return found

    def table(self, key: str, _of: type[_T]) -> dict[str, _T]:
        """A feature's map of named parts, such as `states`."""
        found: dict[str, _T] = getattr(self, key)
        return found

    def outline(self, at: Point, heading: float, scale: float = 1.0) -> Shape:
        """The ground that it takes up when it stands here."""
        if self.footprint:
            return Shape(*at, heading, self.footprint[0] * scale / 2, self.footprint[1] * scale / 2)
        return Shape(*at, radius=self.radius * scale)

    def solids(self, at: Point, heading: float, scale: float = 1.0) -> list[Shape]:
        if self.solid is None:
            return [self.outline(at, heading, scale)] if self.footprint or self.radius else []
        return [
            Shape(
                *to_world(at, heading, (part.at[0] * scale, part.at[1] * scale)),
                heading,
                part.size[0] * scale / 2,
                part.size[1] * scale / 2,
            )
            for part in self.solid
        ]

    def doorstep(self, at: Point, heading: float) -> Point | None:
        return to_world(at, heading, self.door) if self.door else None


@component
@dataclass(slots=True)
class Identity:
    thing: ThingId


@component
@dataclass(slots=True)
class Position:
    area: Entity
    """The entity that holds the terrain and scenery."""
    x: float
    y: float
    z: float
    heading: float = 0.0
    scale: float = 1.0


@component
@dataclass(slots=True)
class Fixed:
    """A thing that stays where it was put, and is in others' way."""


@dataclass(frozen=True, slots=True)
class Appeared(Event):
    """Something now stands where the way was clear."""

    entity: Entity


def definition(world: World, entity: Entity) -> Thing:
    return world.content.get(Thing, world.get(entity, Identity).thing)


def block_of(world: World, entity: Entity, kind: type[_B]) -> _B:
    """The block behind a component that the entity is known to have."""
    block = definition(world, entity).block(kind)
    if block is None:
        raise LookupError(f"{world.get(entity, Identity).thing} has no {kind.key} block")
    return block


def outline_of(world: World, entity: Entity) -> Shape:
    at = world.get(entity, Position)
    return definition(world, entity).outline((at.x, at.z), at.heading, at.scale)


_Outfitter = Callable[[World, Entity, Thing], None]
_OUTFITTERS: list[_Outfitter] = []


def on_spawn(outfit: _Outfitter) -> _Outfitter:
    """For a feature that has no block of its own: it sees each new thing once the blocks are attached."""
    return add_hook(_OUTFITTERS, outfit)


def spawn(world: World, thing_id: str, position: Position) -> Entity:
    entity = world.create(Identity(thing_id), position)
    thing = world.content.get(Thing, thing_id)
    blocks = [value for _, value in thing if isinstance(value, Block)]
    if not any(block.mobile for block in blocks):
        set_in_the_way(world, entity, True)
    for block in blocks:
        block.attach(world, entity)
    for outfit in _OUTFITTERS:
        outfit(world, entity, thing)
    return entity


def outfit_again(world: World, entity: Entity) -> None:
    """For a thing whose definition has changed: it gains what a new one would have, and keeps what it has."""
    had = [(each, world.timers[type(each)].set_for(entity)) for each in world.components(entity)]
    for outfit in _OUTFITTERS:
        outfit(world, entity, definition(world, entity))
    for each, wakes_at in had:
        if (now := world.find(entity, type(each))) is not None and now is not each:
            world.remove(entity, type(each))
            world.add(entity, each)
            if wakes_at is not None:
                world.wake(entity, type(each), wakes_at)


def one_of(world: World, thing_id: str) -> str:
    """Its name with an article."""
    return world.content.get(Thing, thing_id).called_one


def set_in_the_way(world: World, entity: Entity, in_the_way: bool) -> None:
    if in_the_way:
        world.add(entity, Fixed())
        world.emit(Appeared(entity))
    else:
        world.remove(entity, Fixed)
