"""The definition in a pack's `models` folder."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from ecs_village.art.models.imported import cautions
from ecs_village.art.models.layout import lay_out
from ecs_village.art.models.moving import Clips, Seat, armature_of, moving_faults, rigged
from ecs_village.art.models.parts import Blueprint
from ecs_village.art.models.reading import ModelError
from ecs_village.art.poses.imported import puppet_of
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
    """A shape to draw: a list of parts, or a glTF file."""

    rests_on: ClassVar[tuple[str, ...]] = ("models", "rigs", "effects", "colors")

    seed: int = 0
    """Another number gives all its jitter another result."""
    ground_shade: Share = 0.6
    """The brightness at ground level. 1 switches the darkening off, for things that are carried or hung."""
    fits: tuple[Positive, Positive] | None = None
    """The width and depth that a construction site is drawn for. It is stretched to each building's footprint."""
    lid: Lid | None = None
    """It swings open when a thing enters a state with this model, and then stays open."""
    clips: Clips = Field(default_factory=dict)
    """The file's animations by what they are for, as in `run: Gallop`. Those with telling names need no line."""
    seat: Seat = Seat()
    """Where a rider sits on a file that moves."""
    tilts: bool | None = None
    """A file that moves follows the slope of the ground. Unless told, it does if it is about as long as it is tall."""
    still: bool = False
    """Leaves out the file's bones and animations, as for a statue."""

    def faults(self, content: Content) -> Iterator[Fault]:
        try:
            lay_out(self, content, self.seed)
            yield from self._moving_faults(content)
            if self.file:
                yield from (Fault(("file",), f"{self.file.name}: {text}", warning=True) for text in cautions(self))
        except ModelError as error:
            yield Fault(error.path, error.message, past_limit=error.past_limit)

    def _moving_faults(self, content: Content) -> Iterator[Fault]:
        puppet = puppet_of(content, self.rig)
        if self.file and not self.still and (puppet or not self.rig) and (armature := armature_of(self)):
            yield from moving_faults(armature, self.clips, self.seat)
        elif not self.still:
            lack = 'a model with a "rig" of its own has neither' if self.rig else "this model has neither"
            for name in sorted(self.model_fields_set & {"clips", "seat", "tilts"}):
                yield Fault((name,), f'"{name}" is for a file with a skin or animations, and {lack}')


def brings(model_id: str, model: Model) -> dict[tuple[str, str], Schema]:
    """The rig and clips in a model's file. Whatever is wrong with it is left for `faults` to report."""
    try:
        armature = None if model.rig or model.still else armature_of(model)
    except ModelError:
        return {}
    if armature is None:
        return {}
    rig = rigged(model_id, armature, model.clips, model.seat, model.tilts)
    brought = {("models", model_id): model.model_copy(update={"rig": model_id}), ("rigs", model_id): rig}
    return {**brought, **{("clips", act.id): act.clip for act in rig.puppet.acts.values()}}
