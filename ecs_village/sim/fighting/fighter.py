"""A fighter: its definition, its stamina, and what it is in the middle of."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ecs_village.core.registry import component
from ecs_village.core.ticks import TICK_S, Tick
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive, Share
from ecs_village.sim.bonuses import bonus, factor
from ecs_village.sim.clips import ClipId
from ecs_village.sim.fighting.moves import Exhaustion, Guard, Move, MoveKind, Points, Poise
from ecs_village.sim.things import Block, ModelId, block_of
from ecs_village.sim.world import World


class FighterBlock(Block):
    """Lets it fight. Without a `health` block as well, nobody attacks it."""

    key = "fighter"
    needs = ("body",)

    side: str = "wild"
    """Any word. Fighters of different sides are foes."""
    stamina: Positive = 100.0
    """The most that it has. Moves and blocking use it up."""
    recovers: Positive = 12.0
    """Stamina a second, while it is free to act or is exhausted."""
    pedalling: Points = 0.0
    """For a rider, more each second at a steady effort, whatever they are doing. It grows with the effort."""
    armor: Points = 0.0
    """100 halves damage."""
    steadiness: Share = 0.0
    """How much shorter its staggers are."""
    moves: Annotated[dict[str, Move], Field(max_length=20)] = Field(default_factory=dict)
    """By name. A player's buttons use the first of each kind."""
    block: Guard | None = None
    staggered: ClipId | None = None
    """Played while it reels from a break."""
    exhausted: Exhaustion = Exhaustion()
    poise: Poise | None = None
    weapon: ModelId | None = None
    """Held during its moves."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for name, move in self.moves.items():
            if move.costs > self.stamina:
                yield Fault(("moves", name, "costs"), f"this is more than all its stamina, which is {self.stamina:g}")

    def attach(self, world: World, entity: Entity) -> None:
        world.add(entity, Fighter(self.stamina, world.tick))

    def first(self, kind: MoveKind) -> str | None:
        return next((name for name, move in self.moves.items() if move.kind == kind), None)


@component
@dataclass(slots=True)
class Fighter:
    stamina: float
    """As it was at `reckoned_at`, so that no system has to visit one at rest."""
    reckoned_at: Tick


StanceKind = Literal["attack", "break", "block", "staggered", "exhausted"]


@component
@dataclass(slots=True)
class Stance:
    """Present only while a fighter is not free to act."""

    kind: StanceKind
    since: Tick
    ends_at: Tick | None = None
    move: str | None = None
    lands_at: Tick = 0
    target: Entity = 0
    last_gasp: bool = False
    """The move took all the stamina that there was."""


def rules_of(world: World, fighter: Entity) -> FighterBlock:
    return block_of(world, fighter, FighterBlock)


def stance_of(world: World, fighter: Entity) -> StanceKind | None:
    stance = world.find(fighter, Stance)
    return stance.kind if stance else None


def winding_up(world: World, fighter: Entity) -> Stance | None:
    """Its move, if the blow is still to come."""
    stance = world.find(fighter, Stance)
    return stance if stance and stance.move and world.tick < stance.lands_at else None


def most_stamina(world: World, fighter: Entity) -> float:
    return max(1.0, rules_of(world, fighter).stamina + bonus(world, fighter, "stamina"))


def stamina_of(world: World, fighter: Entity) -> float:
    """In points."""
    state = world.get(fighter, Fighter)
    resting = stance_of(world, fighter) in (None, "exhausted")
    rate = rules_of(world, fighter).recovers * factor(world, fighter, "recovery") if resting else 0.0
    return min(most_stamina(world, fighter), state.stamina + rate * (world.tick - state.reckoned_at) * TICK_S)


def stamina_share(world: World, fighter: Entity) -> float:
    return stamina_of(world, fighter) / most_stamina(world, fighter)


def change_stamina(world: World, fighter: Entity, by: float) -> None:
    state = world.get(fighter, Fighter)
    most = most_stamina(world, fighter)
    if state.stamina != most or by < 0:  # a player is topped up in every tick, and is mostly full
        state.stamina = min(most, max(0.0, stamina_of(world, fighter) + by))
    state.reckoned_at = world.tick
