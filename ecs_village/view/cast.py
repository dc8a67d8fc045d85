"""Who is in view: all about them that stays the same from frame to frame."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.mesh import DYES
from ecs_village.art.models.model import Model
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array
from ecs_village.sim.bodies import BodyBlock, model_of
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.things import Thing
from ecs_village.view.frame import Batch, instances
from ecs_village.view.repertoire import NO_STRIP, Repertoire, Repertoires

Role = tuple[int, str, int, str | None, str | None]
"""An actor's entity, thing, looks, clip and tool."""
STATE_COLUMNS = 10
X, Y, Z, HEADING, SIZE, SPEED, TURNING, AIRBORNE, PHASE, BEGAN = range(STATE_COLUMNS)
"""The columns of an actor's state."""
NO_TOOL = -1


class Names:
    """Numbers for ids, so that they can be kept in arrays."""

    def __init__(self) -> None:
        self.ids: list[str] = []
        self._numbers: dict[str, int] = {}

    def number(self, name: str) -> int:
        if name not in self._numbers:
            self._numbers[name] = len(self.ids)
            self.ids.append(name)
        return self._numbers[name]

    def runs(self, numbers: Array) -> list[tuple[str, slice]]:
        """Where each id lies among numbers that are sorted."""
        starts = [0, *((numbers[1:] != numbers[:-1]).nonzero()[0] + 1).tolist()] if len(numbers) else []
        stops = [*starts[1:], len(numbers)]
        return [(self.ids[numbers.item(start)], slice(start, stop)) for start, stop in zip(starts, stops, strict=False)]


@dataclass(frozen=True, slots=True, eq=False)
class Costume:
    """What a thing and the seed of its looks come to."""

    model: str
    rig: str | None
    dyes: bytes
    block: BodyBlock
    rides: bool
    luck: float


class Wardrobe:
    def __init__(self, assets: Assets) -> None:
        self.models = Names()
        self.costume = lru_cache(maxsize=2048)(self._pick)
        self._assets = assets
        self._dye = lru_cache(maxsize=None)(lambda color: dye_of(assets, color))

    def _pick(self, thing_id: str, looks: int) -> Costume:
        thing = self._assets.content.get(Thing, thing_id)
        block = thing.block(BodyBlock) or BodyBlock()
        return self.costume_of(model_of(thing, block, looks), block, looks, rides=thing.block(RiderBlock) is not None)

    def costume_of(self, model: str, block: BodyBlock, looks: int, *, rides: bool = False) -> Costume:
        chance, rig = random.Random(looks), self._assets.content.get(Model, model).rig
        dyes = b"".join(map(self._dye, pick_colors(block, chance)))
        return Costume(model, rig, dyes.ljust(4 * DYES, b"\0"), block, rides, chance.random())


def pick_colors(block: BodyBlock, chance: random.Random) -> tuple[str | None, ...]:
    """One for each dye. `chance` is seeded with the body's looks."""
    return tuple(chance.choice(colors) if colors else None for colors in block.dyes)


def dye_of(assets: Assets, color: str | None) -> bytes:
    return bytes((*(round(channel * 255) for channel in assets.color(color)), 255)) if color else bytes(4)


@dataclass(frozen=True, slots=True, eq=False)
class Member:
    entity: int
    costume: Costume
    body: Skeleton
    repertoire: Repertoire
    task: int
    tool: int
    """A number among the wardrobe's models."""


def member(role: Role, wardrobe: Wardrobe, repertoires: Repertoires) -> Member:
    entity, thing_id, looks, clip, tool = role
    costume = wardrobe.costume(thing_id, looks)
    body = repertoires.skeleton(costume.rig)
    if costume.rides:
        repertoires.rehearse(body, costume.block)
    return Member(
        entity,
        costume,
        body,
        repertoires.of(body, costume.block, tool),
        repertoires.strip(body, clip) if clip else NO_STRIP,
        wardrobe.models.number(tool) if tool and body.arms else NO_TOOL,
    )


class Figures:
    """Bodies as instances, sorted by model so that each batch is a slice."""

    def __init__(self, names: Names, chosen: Array, models: Array, dyes: Array) -> None:
        """`models` and `dyes` have a row for each of `chosen`."""
        order = models.argsort(kind="stable")
        self.order: Array = chosen.take(order)
        self.instances = instances(len(order))
        self.instances["dyes"] = dyes.reshape(-1, DYES, 4).take(order, axis=0)
        self._models = names.runs(models.take(order))

    def placed(self, states: Array) -> Array:
        """The instances, given each one's state."""
        # Numpy copies a record field by field, which is far slower than copying its bytes.
        rows: Array = self.instances.view(np.uint8).copy().view(self.instances.dtype)
        rows["position"] = states[:, :HEADING]
        if states[:, SIZE].min(initial=1) < 1:
            rows["scale"] = np.maximum(states[:, SIZE, None], 0.01)
        half, rotation = (states[:, HEADING] / 2).astype(np.float32), rows["rotation"]
        rotation[:, 1], rotation[:, 3] = np.sin(half), np.cos(half)
        return rows

    def batches(self, rows: Array) -> list[Batch]:
        return [Batch(model, rows[wearers]) for model, wearers in self._models]


class Cast(Figures):
    """Those who play clips, as columns."""

    def __init__(self, names: Names, everyone: Sequence[Member], width: int) -> None:
        models = np.array([names.number(each.costume.model) for each in everyone], np.intp)
        dyes = np.frombuffer(b"".join(each.costume.dyes for each in everyone), np.uint8)
        super().__init__(names, np.arange(len(everyone)), models, dyes)
        self.members = members = [everyone[index] for index in self.order.tolist()]
        self.rows = {(each.entity, each.costume.model): row for row, each in enumerate(members)}
        self._parts: Array = np.array([_part(each) for each in members], np.intp).T.copy()
        self.stand, self.jump, self.task, self.tool, self.last, self.tool_bone = self._parts
        """`stand` and `last` are the first and the last strip of its repertoire."""
        self.slowest: Array = np.array([each.repertoire.slowest for each in members])
        self.lane: Array = np.array([each.repertoire.lane for each in members])
        self.quirk: Array = np.array([(each.costume.luck + each.entity * 0.618034) % 1 for each in members])
        """From 0 to 1. It keeps a crowd out of step."""
        self.tilting = [row for row, each in enumerate(members) if each.body.rig.tilts]
        self.instances["pose"] = [row * width if each.costume.rig else -1 for row, each in enumerate(members)]

    def assign(self, row: int, same_body: Member) -> None:
        """Gives a member another clip or tool."""
        self.members[row], self._parts[:, row], self.lane[row] = same_body, _part(same_body), same_body.repertoire.lane


def _part(each: Member) -> tuple[int, ...]:
    own = each.repertoire
    return own.stand, own.jump, each.task, each.tool, own.strips[-1], each.body.tool
