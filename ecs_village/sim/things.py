"""Things: anything that can stand in the world, defined as a set of blocks."""

from typing import Annotated

from pydantic import Field

from ecs_village.packs.schema import Positive, Ref, Schema

ThingId = Annotated[str, Ref("things")]
ModelId = Annotated[str, Ref("models")]


class Thing(Schema):
    name: str
    description: str = ""
    model: ModelId
    tags: tuple[str, ...] = ()
    footprint: tuple[Positive, Positive] | None = None
    radius: Annotated[float, Field(ge=0, le=20)] = 0.0
