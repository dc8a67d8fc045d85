"""Gear on a posed body. Each piece is an instance of its own model, with bones that follow the wearer's."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ecs_village.art.models.model import Model
from ecs_village.art.poses.joints import rotations
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.art.worn import Piece, Worn
from ecs_village.core.arrays import Array
from ecs_village.packs.content import Content
from ecs_village.sim.animation import TOOL, Rig
from ecs_village.sim.fighting.fighter import FighterBlock
from ecs_village.sim.gear.items import ItemBlock
from ecs_village.sim.things import Thing
from ecs_village.view.frame import Batch

_GONE = 1e-4
"""Shrinks a bone's parts to nothing, and still leaves the shader a normal to work with."""
_ALWAYS, _STOWED, _DRAWN = range(3)


@dataclass(frozen=True, slots=True)
class Dress:
    items: tuple[str, ...] = ()
    """Things."""
    drawn: float = 0.0
    """From 0 with the weapons put away to 1 with them in hand."""


class Outfit:
    def __init__(self, content: Content, wearer: str, body: Skeleton, items: tuple[str, ...]) -> None:
        self._pieces: list[tuple[str, int, int]] = []
        """Each one's model, when it shows, and its first bone."""
        self.hidden: list[int] = []
        bones: list[tuple[int, Array, int]] = []
        armed = False
        for worn, model in _ways_of_wearing(content, items):
            self.hidden += [body.rows[bone] for bone in worn.hides if bone in body.rows]
            for piece, when in _pieces_of(worn):
                armed |= piece.bone == TOOL
                if fitted := _fitted(piece, content, piece.model or model, body):
                    self._pieces.append((piece.model or model, when, len(bones)))
                    bones += [(row, offset, when) for row, offset in fitted]
        fighter = content.get(Thing, wearer).block(FighterBlock)
        self.weapon = fighter.weapon if fighter else None
        """The wearer's own, which is a piece unless an item takes its place. It is never drawn as a tool."""
        if self.weapon and not armed:
            self._pieces.append((self.weapon, _DRAWN, len(bones)))
            bones.append((body.tool, np.eye(4), _DRAWN))
        self._rows = np.array([row for row, _, _ in bones], np.intp)
        self._offsets = np.array([offset for _, offset, _ in bones], np.float32).reshape(-1, 4, 4)
        self._when = np.array([when for _, _, when in bones], np.intp)

    def put_on(self, wearer: Array, pose: Array, drawn: float, first_bone: int) -> tuple[list[Batch], Array]:
        """The pieces, and their bones, which are to follow `first_bone`. `wearer` is the body's one instance."""
        sizes = (1.0, 1 - drawn, drawn)
        bones = pose[self._rows] @ self._offsets
        bones[:, :, :3] *= np.array(sizes, np.float32)[self._when, None, None]
        shown = [(model, first) for model, when, first in self._pieces if sizes[when]]
        rows = wearer.repeat(len(shown))
        rows["pose"] = [first_bone + first for _, first in shown]
        return [Batch(model, rows[index : index + 1]) for index, (model, _) in enumerate(shown)], bones


outfit_of = lru_cache(maxsize=16)(Outfit)
Outfits = dict[int, tuple[Outfit, float]]
"""By a wearer's row among the poses, their outfit and how far they have drawn."""


def dressed(outfits: Outfits, bodies: Array, poses: Array) -> tuple[list[Batch], list[Array]]:
    """Everyone's pieces, and the bones that go after all the poses'."""
    batches, bones, first = [], [], poses.shape[0] * poses.shape[1]
    for row, (outfit, drawn) in outfits.items():
        pieces, theirs = outfit.put_on(bodies[row : row + 1], poses[row], drawn, first)
        if pieces:
            batches += pieces
            bones.append(theirs)
            first += len(theirs)
    return batches, bones


def all_bones(outfits: Outfits, poses: Array, gear: list[Array]) -> Array:
    """With what the gear hides left out. `poses` stays as it is."""
    bones = poses.reshape(-1, 3, 4)
    if gear or any(outfit.hidden for outfit, _ in outfits.values()):
        bones = np.concatenate((bones, *gear))
        for row, (outfit, _) in outfits.items():
            bones[row * poses.shape[1] :][outfit.hidden] *= _GONE
    return bones


def _ways_of_wearing(content: Content, items: Iterable[str]) -> Iterable[tuple[Worn, str]]:
    for thing in (content.get(Thing, item) for item in items):
        if (block := thing.block(ItemBlock)) and block.worn:
            worn = content.get(Worn, block.worn)
            yield worn, worn.model or thing.model


def _pieces_of(worn: Worn) -> list[tuple[Piece, int]]:
    if worn.drawn is None:
        return [(piece, _ALWAYS) for piece in worn.pieces]
    return [(piece, _STOWED) for piece in worn.pieces] + [(piece, _DRAWN) for piece in worn.drawn]


def _fitted(piece: Piece, content: Content, model: str, body: Skeleton) -> list[tuple[int, Array]]:
    """For each bone of the model: the wearer's row that carries it, and the way to the wearer at rest."""
    if piece.bone and piece.bone not in body.rows:
        return []
    placing = np.eye(4)
    placing[:3, :3], placing[:3, 3] = rotations(np.array(piece.rotate)) * piece.scale, piece.at
    rig = content.get(Model, model).rig
    own = {name: bone.at for name, bone in content.get(Rig, rig).bones.items()} if rig else {}
    if piece.bone or not own:
        row = body.rows[piece.bone] if piece.bone else 0
        return [(row, _moved(placing, body.joints[row]))] * max(len(own), 1)
    return [
        (body.rows[name], _moved(placing, body.joints[body.rows[name]] - joint))
        if name in body.rows
        else (0, placing * _GONE)
        for name, joint in own.items()
    ]


def _moved(placing: Array, by: Array) -> Array:
    moved = placing.copy()
    moved[:3, 3] += by
    return moved
