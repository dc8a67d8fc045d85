"""What an item is called, what it is worth, and how it compares with what is worn."""

from dataclasses import dataclass
from typing import get_args

from ecs_village.core.world import Entity
from ecs_village.sim.bonuses import BETTER_LOW, Stat, bonus
from ecs_village.sim.fighting.fighter import FighterBlock
from ecs_village.sim.gear.bag import stats_of as stats_of
from ecs_village.sim.gear.bag import worn
from ecs_village.sim.gear.items import Affix, Item, item_block, rarity_of, rounded, slot_of
from ecs_village.sim.health import HealthBlock
from ecs_village.sim.things import Thing, definition
from ecs_village.sim.world import Reason, World

_MERITS: dict[Stat, float] = {
    "damage": 10,
    "armor": 1,
    "health": 1,
    "stamina": 0.7,
    "reach": 25,
    "attack_speed": 80,
    "attack_cost": -60,
    "block_cost": -40,
    "stagger": 35,
    "recovery": 50,
    "critical": 120,
    "leech": 120,
    "work_pace": 60,
    "harvest": 70,
    "speed": 150,
    "climbing": 40,
    "sprint_time": 25,
    "mount_stamina": 25,
    "luck": 60,
}
"""What one of each is roughly worth to a player, where a point of health is 1."""


@dataclass(frozen=True, slots=True)
class Change:
    stat: Stat
    amount: float
    worn: float

    @property
    def by(self) -> float:
        return rounded(self.stat, self.amount - self.worn)

    @property
    def better(self) -> bool | None:
        """None if it makes no difference."""
        return (self.by < 0) == (self.stat in BETTER_LOW) if self.by else None


def name_of(world: World, item: Item) -> Reason:
    """The first prefix and the first suffix go into a pattern from the text."""
    parts: dict[str, str | int] = {}
    for rolled in item.affixes:
        affix = world.content.get(Affix, rolled.affix)
        parts.setdefault(affix.place, affix.name)
    return Reason("_".join(["item_name", *sorted(parts)]), {"thing": item.thing, **parts})


def worth_of(world: World, item: Item) -> int:
    """In coins."""
    extra = sum(world.content.get(Affix, rolled.affix).worth for rolled in item.affixes)
    return round(item_block(world, item).worth * rarity_of(world, item).worth) + extra


def merit_of(world: World, item: Item) -> float:
    return sum(_MERITS[stat] * amount for stat, amount in stats_of(world, item).items())


def rival_of(world: World, player: Entity, item: Item) -> Item | None:
    """What is worn where this would go."""
    slot = slot_of(world, item)
    return worn(world, player).get(slot) if slot else None


def compare(world: World, player: Entity, item: Item) -> list[Change]:
    """Every stat that either it or its rival has, always in the same order."""
    rival = rival_of(world, player, item)
    new, old = stats_of(world, item), stats_of(world, rival) if rival else {}
    return [Change(stat, new.get(stat, 0.0), old.get(stat, 0.0)) for stat in get_args(Stat) if stat in new | old]


def beats_worn(world: World, player: Entity, item: Item) -> bool:
    rival = rival_of(world, player, item)
    return merit_of(world, item) > (merit_of(world, rival) if rival else 0.0) + 1e-9


def _unaided(thing: Thing) -> dict[Stat, float]:
    fighter, health = thing.block(FighterBlock), thing.block(HealthBlock)
    attack = fighter.first("attack") if fighter else None
    return {
        "damage": fighter.moves[attack].damage if fighter and attack else 0.0,
        "armor": fighter.armor if fighter else 0.0,
        "health": health.points if health else 0.0,
        "stamina": fighter.stamina if fighter else 0.0,
    }


def totals(world: World, player: Entity, trying: Item | None = None) -> dict[Stat, Change]:
    """Damage, armour, health and stamina, and then any other stat that gear changes, as with `trying` on."""
    unaided = _unaided(definition(world, player))
    by = {each.stat: each.by for each in compare(world, player, trying)} if trying else {}
    now = {stat: unaided.get(stat, 0.0) + bonus(world, player, stat) for stat in (*unaided, *get_args(Stat))}
    listed = (stat for stat in now if stat in unaided or now[stat] or by.get(stat))
    return {stat: Change(stat, round(now[stat] + by.get(stat, 0.0), 2), now[stat]) for stat in listed}
