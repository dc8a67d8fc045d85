"""Banked effort: pedalling that had nowhere to go speeds up the next harvest or construction."""

import math
from dataclasses import dataclass

from ecs_village.core.registry import component
from ecs_village.core.world import Entity
from ecs_village.sim.world import Command, Reason, World, command


@component
@dataclass(slots=True)
class Bank:
    seconds: float
    """Of steady effort."""


def banked(world: World, player: Entity) -> float:
    bank = world.find(player, Bank)
    return bank.seconds if bank else 0.0


def withdraw(world: World, player: Entity, seconds: float) -> float:
    """Returns as much of it as there was."""
    bank = world.find(player, Bank)
    if bank is None:
        return 0.0
    taken = min(seconds, bank.seconds)
    bank.seconds -= taken
    if not bank.seconds:
        world.remove(player, Bank)
    return taken


@command
@dataclass(frozen=True, slots=True)
class BankEffort(Command):
    seconds: float

    def check(self, world: World) -> Reason | None:
        return None if math.isfinite(self.seconds) and self.seconds > 0 else Reason("cannot")

    def apply(self, world: World) -> None:
        (world.find(self.player, Bank) or world.add(self.player, Bank(0.0))).seconds += self.seconds
