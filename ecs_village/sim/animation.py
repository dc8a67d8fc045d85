"""Rigs: the skeletons that models are hung on."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Schema

TOOL = "tool"
"""Stands in place of a bone's name for whatever is being held."""

BoneName = Annotated[str, AfterValidator(str.lower)]
Amount = Annotated[float, Field(ge=-1000, le=1000)]
Triple = tuple[Amount, Amount, Amount]


class Bone(Schema):
    parent: BoneName | None = None
    """The bone that carries this one. It must be listed earlier."""
    at: Triple = (0.0, 0.0, 0.0)
    """The joint it turns about, in the model's own space."""


class Limb(Schema):
    """A hand or a foot with the two bones above it."""

    bends: Triple = (0.0, 0.0, 1.0)
    """The way that the knee or elbow points."""


class Leg(Limb):
    sole: tuple[Amount, Amount] = (0.0, 0.0)
    """How far ahead of the ankle the heel and the toe are. The foot rolls over them."""


class Drape(Schema):
    """Cloth that hangs from its bone's joint, and is pushed aside by the knees."""

    way: Triple
    """The side that it covers. It goes with whichever knee is furthest that way."""
    give: Annotated[float, Field(ge=0, le=2)] = 0.7
    """The share of a knee's swing that it follows. Loose cloth needs less."""


class Rig(Schema):
    """A skeleton, whose bones a model's parts name and a clip moves."""

    bones: dict[BoneName, Bone] = Field(min_length=1, max_length=64)
    """The order gives each bone its index. Parts that name no bone follow the first."""
    legs: dict[BoneName, Leg] = Field(default_factory=dict)
    """By the foot's bone. Feet stay on the ground however the body above them moves."""
    arms: dict[BoneName, Limb] = Field(default_factory=dict)
    """By the hand's bone, whose joint is the middle of the fist. The first one carries tools."""
    drapes: dict[BoneName, Drape] = Field(default_factory=dict)
    """By bone. Clips do not move these; the legs do."""
    seat: Triple | None = None
    """Where a rider sits."""
    seat_on: BoneName | None = None
    """The bone that carries the rider, if not the first."""
    tilts: bool = False
    """The whole body follows the slope of the ground, as a four-legged one does."""

    def chain(self, end: str) -> list[str]:
        """A limb's bones from the top down: three, in a sound rig."""
        names = [end]
        while len(names) < 3 and names[0] in self.bones and (parent := self.bones[names[0]].parent):
            names.insert(0, parent)
        return [name for name in names if name in self.bones]

    def faults(self, content: Content) -> Iterator[Fault]:
        earlier: set[str] = set()
        for name, bone in self.bones.items():
            if name == TOOL:
                yield Fault(("bones", name), f'"{TOOL}" means whatever is being held; give this bone another name')
            if bone.parent is not None and bone.parent not in earlier:
                yield Fault(("bones", name, "parent"), f'"{bone.parent}" is not among the bones listed before this one')
            earlier.add(name)
        if self.seat_on and self.seat_on not in self.bones:
            yield Fault(("seat_on",), f'"{self.seat_on}" is not among the bones')
        for field, limbs in (("legs", self.legs), ("arms", self.arms)):
            for end, limb in limbs.items():
                if problem := self._limb_problem(end, limb):
                    yield Fault((field, end), problem)
        knees = [self.bones[chain[1]].at[1] for chain in map(self.chain, self.legs) if len(chain) == 3]
        for name in self.drapes:
            cloth = self.bones.get(name)
            if not (cloth and cloth.parent and knees and cloth.at[1] > max(knees)):
                yield Fault(("drapes", name), f'"{name}" must be a bone with a parent, higher than the knees of "legs"')

    def _limb_problem(self, end: str, limb: Limb) -> str | None:
        chain = self.chain(end)
        if len(chain) < 3 or self.bones[chain[0]].parent is None:
            return f'"{end}" must be a bone with three more above it, such as shin, thigh and hips'
        for name, bone in self.bones.items():
            if bone.parent in chain and name not in chain:
                return f'no other bone may hang from a limb, and "{name}" does'
        top, middle, bottom = (self.bones[name].at for name in chain)
        for start, stop in ((top, middle), (middle, bottom), (top, bottom)):
            along = sum((b - a) * way for a, b, way in zip(start, stop, limb.bends, strict=True))
            if abs(along) >= 0.99 * math.dist(start, stop) * math.hypot(*limb.bends):
                return 'a limb\'s three joints must be apart, and "bends" must point across it'
        return None
