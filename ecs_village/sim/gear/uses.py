"""What using an item can do."""

from collections.abc import Iterator
from dataclasses import dataclass

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Positive
from ecs_village.sim.buildings.catalogue import grant, is_limited, prizes, remaining
from ecs_village.sim.fighting.fighter import Fighter, change_stamina, stamina_share
from ecs_village.sim.gear.items import Use
from ecs_village.sim.gear.making import by_weight
from ecs_village.sim.health import heal, health_of
from ecs_village.sim.things import ThingId
from ecs_village.sim.world import Reason, World


class Heal(Use):
    """Gives back health."""

    key, short = "heal", "points"

    points: Positive

    def check(self, world: World, player: Entity) -> Reason | None:
        return Reason("not_hurt") if health_of(world, player) >= 1 else None

    def apply(self, world: World, player: Entity) -> None:
        heal(world, player, self.points)

    def told(self, world: World) -> Reason:
        return Reason("use_heal", {"count": round(self.points)})


class Refresh(Use):
    """Gives back stamina."""

    key, short = "refresh", "stamina"

    stamina: Positive

    def check(self, world: World, player: Entity) -> Reason | None:
        return None if world.has(player, Fighter) and stamina_share(world, player) < 1 else Reason("not_tired")

    def apply(self, world: World, player: Entity) -> None:
        change_stamina(world, player, self.stamina)

    def told(self, world: World) -> Reason:
        return Reason("use_refresh", {"count": round(self.stamina)})


@dataclass(frozen=True, slots=True)
class PermitWon(Event):
    player: Entity
    thing: str


class Permit(Use):
    """Allows one more of a limited building. Those with the fewest unspent permits are the likeliest."""

    key, short = "permit", "buildings"

    buildings: tuple[ThingId, ...] = ()
    """Left out, any limited building."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for index, thing in enumerate(self.buildings):
            if not is_limited(content, thing):
                yield Fault(("buildings", index), f'{thing} needs no permit: it has no "buildable" with a "quantity"')

    def _choices(self, world: World) -> list[str]:
        return list(self.buildings) or prizes(world.content)

    def check(self, world: World, player: Entity) -> Reason | None:
        return None if self._choices(world) else Reason("cannot")

    def apply(self, world: World, player: Entity) -> None:
        choices = self._choices(world)
        thing = choices[by_weight(world, [(1 + (remaining(world, each) or 0)) ** -3 for each in choices])]
        grant(world, thing, 1)
        world.emit(PermitWon(player, thing))
