"""How an item looks on whoever wears it."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.packs.content import Content
from ecs_village.packs.problems import suggestion
from ecs_village.packs.schema import Fault, Ref, Schema
from ecs_village.sim.animation import TOOL, BoneName, Rig, Triple
from ecs_village.sim.things import ModelId


class Piece(Schema):
    """One model, and the bone that carries it."""

    model: ModelId | None = None
    """Left out, the `model` of the whole."""
    bone: BoneName | None = None
    """What carries it, or `tool` for where a clip holds its tool. Left out, each part goes with the bone it names."""
    at: Triple = (0.0, 0.0, 0.0)
    """From that bone's joint, with the wearer at rest."""
    rotate: Triple = (0.0, 0.0, 0.0)
    """As a part's."""
    scale: Annotated[float, Field(ge=0.01, le=20)] = 1.0


_Pieces = Annotated[tuple[Piece, ...], Field(max_length=8)]


class Worn(Schema):
    """How an item looks on whoever wears it."""

    rig: Annotated[str, Ref("rigs")]
    """The rig that it is written for. On another, bones are matched by name."""
    model: ModelId | None = None
    """Left out, the item's own."""
    pieces: _Pieces = (Piece(),)
    drawn: _Pieces | None = None
    """In place of `pieces` during a fight."""
    hides: tuple[BoneName, ...] = ()
    """Bones whose parts of the wearer's own model are left out."""

    def faults(self, content: Content) -> Iterator[Fault]:
        bones = [*content.get(Rig, self.rig).bones, TOOL]
        named: dict[tuple[str | int, ...], str | None] = {("hides", at): bone for at, bone in enumerate(self.hides)}
        for field, pieces in (("pieces", self.pieces), ("drawn", self.drawn or ())):
            named |= {(field, at, "bone"): piece.bone for at, piece in enumerate(pieces)}
        for path, bone in named.items():
            if bone and bone not in bones:
                yield Fault(path, f'the rig has no bone "{bone}"{suggestion(bone, bones)}')
