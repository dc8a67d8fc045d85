"""The definition in a pack's `models` folder."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from ecs_village.art.models.layout import lay_out
from ecs_village.art.models.parts import Blueprint
from ecs_village.art.models.reading import ModelError
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive, Schema, Share
from ecs_village.sim.animation import Triple
from ecs_village.sim.things import ModelId


class Lid(Schema):
    model: ModelId
    """Drawn shut, with its origin on the hinge, which runs along x."""
    at: Triple
    """Where the hinge is."""
    opens: Annotated[float, Field(ge=-180, le=180)] = 108.0
    """The degrees by which its front swings up."""


class Model(Blueprint):
    rests_on: ClassVar[tuple[str, ...]] = ("models", "rigs", "effects", "colors")

    seed: int = 0
    """Another number gives all its jitter another result."""
    ground_shade: Share = 0.6
    """The brightness at ground level. 1 switches the darkening off, for things that are carried or hung."""
    fits: tuple[Positive, Positive] | None = None
    """The width and depth that a construction site is drawn for. It is stretched to each building's footprint."""
    lid: Lid | None = None
    """It swings open when a thing enters a state with this model, and then stays open."""

    def faults(self, content: Content) -> Iterator[Fault]:
        try:
            lay_out(self, content, self.seed)
        except ModelError as error:
            yield Fault(error.path, error.message)
