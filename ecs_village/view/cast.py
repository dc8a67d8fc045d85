"""Who is in view: all about them that stays the same from frame to frame."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ecs_village.art.assets import Assets
from ecs_village.art.mesh import DYES
from ecs_village.art.models.model import Model
from ecs_village.art.poses.skeleton import Skeleton
from ecs_village.core.arrays import Array
from ecs_village.sim.bodies import BodyBlock
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.things import Thing
from ecs_village.view.frame import Batch, instances
from ecs_village.view.repertoire import NO_STRIP, Repertoire, Repertoires

Role = tuple[int, str, int, str | None, str | None]
"""An actor's entity, thing, looks, clip and tool."""


@dataclass(frozen=True, slots=True, eq=False)
class Member:
    entity: int
    model: str
    rigged: bool
    dyes: bytes
    body: Skeleton
    repertoire: Repertoire
    task: int
    tool: str | None
    quirk: float
    """From 0 to 1. It keeps a crowd out of step."""

    @property
    def animated(self) -> bool:
        return self.rigged or self.task != NO_STRIP


def member(role: Role, assets: Assets, repertoires: Repertoires) -> Member:
    entity, thing_id, looks, clip, tool = role
    thing = assets.content.get(Thing, thing_id)
    block = thing.block(BodyBlock) or BodyBlock()
    chance = random.Random(looks)
    model = chance.choice((thing.model, *block.models))
    dyes = np.zeros((DYES, 4), np.uint8)
    for slot, colors in enumerate(block.dyes):
        if colors:
            dyes[slot] = [*(round(channel * 255) for channel in assets.color(chance.choice(colors))), 255]
    rig = assets.content.get(Model, model).rig
    body = repertoires.skeleton(rig)
    if thing.block(RiderBlock):
        repertoires.rehearse(body, block)
    return Member(
        entity,
        model,
        rig is not None,
        dyes.tobytes(),
        body,
        repertoires.of(body, block, tool),
        repertoires.strip(body, clip) if clip else NO_STRIP,
        tool if body.arms else None,
        (chance.random() + entity * 0.618034) % 1,
    )


class Figures:
    """Members as instances, sorted by model so that each batch is a slice."""

    def __init__(self, everyone: Sequence[Member], chosen: Sequence[int]) -> None:
        order = sorted(chosen, key=lambda index: everyone[index].model)
        self.order: Array = np.array(order, np.intp)
        self.members = members = [everyone[index] for index in order]
        self.instances = instances(len(members))
        self.instances["dyes"] = np.frombuffer(b"".join(each.dyes for each in members), np.uint8).reshape(-1, DYES, 4)
        self._models: list[tuple[str, slice]] = []
        start = 0
        for model, wearers in groupby(each.model for each in members):
            stop = start + len(list(wearers))
            self._models.append((model, slice(start, stop)))
            start = stop

    def placed(self, places: Array) -> Array:
        """The instances, given each member's x, y, z and heading."""
        # Numpy copies a record field by field, which is far slower than copying its bytes.
        rows: Array = self.instances.view(np.uint8).copy().view(self.instances.dtype)
        rows["position"] = places[:, :3]
        half, rotation = (places[:, 3] / 2).astype(np.float32), rows["rotation"]
        rotation[:, 1], rotation[:, 3] = np.sin(half), np.cos(half)
        return rows

    def batches(self, rows: Array) -> list[Batch]:
        return [Batch(model, rows[wearers]) for model, wearers in self._models]


class Cast(Figures):
    """Those who play clips, as columns."""

    def __init__(self, everyone: Sequence[Member], chosen: Sequence[int], width: int) -> None:
        super().__init__(everyone, chosen)
        members = self.members
        self.rows = {(each.entity, each.model): row for row, each in enumerate(members)}
        self.stand: Array = np.array([each.repertoire.stand for each in members])
        self.jump: Array = np.array([each.repertoire.jump for each in members])
        self.slowest: Array = np.array([each.repertoire.slowest for each in members])
        self.lane: Array = np.array([each.repertoire.lane for each in members])
        self.task: Array = np.array([each.task for each in members])
        self.quirk: Array = np.array([each.quirk for each in members])
        self.tilting = [row for row, each in enumerate(members) if each.body.rig.tilts]
        self.holding = [(row, each.tool) for row, each in enumerate(members) if each.tool]
        self.instances["pose"] = [row * width if each.rigged else -1 for row, each in enumerate(members)]
