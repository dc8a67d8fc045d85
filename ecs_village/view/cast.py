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
from ecs_village.sim.things import Thing
from ecs_village.view.frame import instances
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


class Cast:
    """Members as columns, sorted by model so that each batch is a slice."""

    def __init__(self, members: Sequence[Member], width: int) -> None:
        order = sorted(range(len(members)), key=lambda index: members[index].model)
        self.order: Array = np.array(order)
        self.members = members = [members[index] for index in order]
        self.stand: Array = np.array([each.repertoire.stand for each in members])
        self.jump: Array = np.array([each.repertoire.jump for each in members])
        self.slowest: Array = np.array([each.repertoire.slowest for each in members])
        self.lane: Array = np.array([each.repertoire.lane for each in members])
        self.task: Array = np.array([each.task for each in members])
        self.quirk: Array = np.array([each.quirk for each in members])
        self.tilting: Array = np.array([each.body.rig.tilts for each in members])
        self.holders: dict[str, list[int]] = {}
        for row, each in enumerate(members):
            if each.tool:
                self.holders.setdefault(each.tool, []).append(row)

        self.instances = instances(len(members))
        self.instances["pose"] = [row * width if each.rigged else -1 for row, each in enumerate(members)]
        self.instances["dyes"] = np.frombuffer(b"".join(each.dyes for each in members), np.uint8).reshape(-1, DYES, 4)
        self.models: list[tuple[str, slice]] = []
        start = 0
        for model, wearers in groupby(each.model for each in members):
            stop = start + len(list(wearers))
            self.models.append((model, slice(start, stop)))
            start = stop
