"""What a world keeps for packs that are missing, and the state of one fitting."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, Literal

from ecs_village.core.ticks import Tick
from ecs_village.core.world import Entity
from ecs_village.sim.buildings.catalogue import Buildable
from ecs_village.sim.caves.cave import Cave
from ecs_village.sim.desires import Desire
from ecs_village.sim.gear.ground import Loose
from ecs_village.sim.gear.items import Item
from ecs_village.sim.goods import Belongings, Inventory
from ecs_village.sim.outliving.ids import Known
from ecs_village.sim.outliving.marks import key_of, mark
from ecs_village.sim.quests.quest import Quest
from ecs_village.sim.scenery import Scenery
from ecs_village.sim.things import Identity, Thing
from ecs_village.sim.world import World

How = Literal["whole", "shed", "part", "original"]
"""With the rest of its entity; for a block that its thing lost; some entries of one; or what has a stand-in."""


@dataclass(slots=True)
class Kept:
    entity: Entity
    how: How
    component: Any
    wakes_at: Tick | None = None


@dataclass(slots=True)
class Dormant:
    kept: list[Kept] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)
    """Of the quests among them."""


@dataclass(slots=True)
class Fitting:
    world: World
    known: Known
    marks: dict[str, str]
    kept: list[Kept]
    asleep: set[Entity] = field(default_factory=set)
    woken: set[Entity] = field(default_factory=set)
    altered: set[Entity] = field(default_factory=set)
    """Those that are awake and whose definition may have changed, the woken included."""
    replanted: set[Entity] = field(default_factory=set)
    """Areas whose scenery may now be in somebody's way."""

    def differs(self, schema: type | str | int, full_id: str | int) -> bool:
        """With no mark to go by, as in an old save, it may."""
        key = key_of(schema, full_id)
        now = mark(self.world.content, key)
        return not now or self.marks.get(key) != now

    def thing(self, entity: Entity) -> Thing | None:
        identity = self.world.find(entity, Identity)
        return self.world.content.all(Thing).get(identity.thing) if identity else None

    def take(self, how: How, kind: type = object) -> list[Kept]:
        """Out of what is kept. Whoever takes one puts it back, if it must go on waiting."""
        taken = [each for each in self.kept if each.how == how and isinstance(each.component, kind)]
        self.kept[:] = [each for each in self.kept if each.how != how or not isinstance(each.component, kind)]
        return taken

    def lift(self, entity: Entity, kind: type, how: How) -> None:
        world = self.world
        self.kept.append(Kept(entity, how, world.get(entity, kind), world.timers[kind].set_for(entity)))
        world.remove(entity, kind)

    def put_back(self, kept: Kept) -> None:
        """Time has not stood still for it: whatever fell due meanwhile happens at once."""
        self.world.add(kept.entity, kept.component)
        if kept.wakes_at is not None:
            self.world.wake(kept.entity, type(kept.component), max(kept.wakes_at, self.world.tick + 1))


def items_in(value: Any) -> Iterator[Item]:
    if isinstance(value, Item):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from items_in(each)
    elif is_dataclass(value):
        for part in fields(value):
            yield from items_in(getattr(value, part.name))


def goods_in(component: Any) -> Counter[str]:
    if isinstance(component, Inventory):
        return Counter(component.goods)
    return Counter(component.tools if isinstance(component, Belongings) else ())


def census(kept: list[Kept]) -> Counter[str]:
    """What a player would miss, by id."""
    total: Counter[str] = Counter()
    desires: set[str] = set()
    for each in kept:
        total.update(goods_in(each.component))
        match each.component:
            case Identity(thing):
                total[thing] += 1
            case Loose():
                pass  # its Identity counts
            case Quest(template=full_id) | Cave(kind=full_id):
                total[full_id] += 1
            case Buildable(thing, change) if change > 0:
                total[thing] += change
            case Desire(table) if each.how == "part":
                desires.update(table)
            case Scenery() as scenery if each.how == "original":
                total.update(scenery.kinds[index] for index in scenery.kind[scenery.standing].tolist())
            case other:
                total.update(item.thing for item in items_in(other))
    return total + Counter(sorted(desires))
