"""Rigs: the skeletons that models are hung on."""

from pydantic import Field

from ecs_village.packs.schema import Schema


class Bone(Schema):
    parent: str | None = None
    """The bone that carries this one."""
    at: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """The joint it turns about, in the model's own space."""


class Rig(Schema):
    bones: dict[str, Bone] = Field(min_length=1, max_length=64)
    """The order gives each bone its index. Parts that name no bone follow the first."""
