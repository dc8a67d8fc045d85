"""Requirements that are met by what villages have."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Prose
from ecs_village.sim.buildings.catalogue import buildable_block
from ecs_village.sim.buildings.commands import building_counts
from ecs_village.sim.economy.market import Market, people_of
from ecs_village.sim.economy.orders import SetTarget
from ecs_village.sim.economy.survey import target_of
from ecs_village.sim.goods import GoodId
from ecs_village.sim.harvest import nearest_source
from ecs_village.sim.life.mood import mean_happiness
from ecs_village.sim.life.newcomers import newcomer_outlook
from ecs_village.sim.progress import advice
from ecs_village.sim.progress.tally import tallied
from ecs_village.sim.ranking import Lead, Requirement
from ecs_village.sim.things import Thing, ThingId
from ecs_village.sim.villagers import Villager
from ecs_village.sim.world import Reason, World


class People(Requirement):
    """Villagers, in all villages together."""

    key = "people"

    def have(self, world: World) -> int:
        return world.count(Villager)

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        village, people = advice.main_village(world), self.have(world)
        outlook = newcomer_outlook(world, village) if village else None
        if outlook and outlook.text == "too_little_food":
            return advice.building(world, player, advice.food_to_build(world, people))
        if outlook and outlook.text == "too_unhappy":
            return advice.building(world, player, advice.cheer_to_build(world))
        roomy = advice.beds_in(world, building_counts(world)) >= people + min(more, 2)
        return Lead(waiting=True) if roomy else advice.building(world, player, advice.home_to_build(world))


class Beds(Requirement):
    """Beds in finished homes."""

    key = "beds"

    def have(self, world: World) -> int:
        return advice.beds_in(world, advice.finished(world))

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        coming = advice.beds_in(world, building_counts(world)) - self.have(world)
        return advice.building(world, player, advice.home_to_build(world) if coming < more else None)


class Built(Requirement):
    """Finished buildings of a kind."""

    key, short = "built", "thing"

    thing: ThingId | None = None
    tag: str | None = None
    """In place of `thing`: any that have it."""
    begun: bool = False
    """Whether sites count."""
    name: Annotated[str, Field(max_length=30), Prose()] = ""
    """What comes before "2 of 5". Left out, the thing's name, or the tag, which no translation can reach."""

    def faults(self, content: Content) -> Iterator[Fault]:
        if (self.thing is None) == (self.tag is None):
            yield Fault((), 'give either a "thing" or a "tag"')
        elif not any(self._fits(*pair) and buildable_block(content, pair[0]) for pair in content.all(Thing).items()):
            yield Fault(("thing" if self.thing else "tag",), "no such thing can be built")

    def _fits(self, thing_id: str, thing: Thing) -> bool:
        return thing_id == self.thing or self.tag in thing.tags

    def _among(self, world: World, *, with_sites: bool) -> int:
        counts = (building_counts if with_sites else advice.finished)(world)
        return sum(count for each, count in counts.items() if self._fits(each, world.content.get(Thing, each)))

    def have(self, world: World) -> int:
        return self._among(world, with_sites=self.begun)

    def told(self, world: World, have: int, count: int) -> Reason:
        if self.name:
            return Reason("need_happened", {"have": have, "count": count, "name": self.name})
        text = "need_built" if self.thing else "need_built_tag"
        return Reason(text, {"have": have, "count": count, "thing": self.thing or (self.tag or "").capitalize()})

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        coming = self._among(world, with_sites=True) - self.have(world)
        return advice.building(world, player, advice.fewest(world, self._fits) if coming < more else None)


class Made(Requirement):
    """Ever, by anyone, harvesting included."""

    key, short = "made", "good"

    good: GoodId

    def have(self, world: World) -> int:
        return tallied(world, f"made {self.good}")

    def told(self, world: World, have: int, count: int) -> Reason:
        return Reason("need_made", {"have": have, "count": count, "good": self.good})

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        if source := nearest_source(world, player, self.good):
            return Lead(place=source[1])
        if not (village := advice.main_village(world)):
            return Lead(waiting=True)
        if workplaces := advice.workplaces_for(world, village, self.good):
            return advice.building(world, player, advice.first_unbegun(world, workplaces))
        market = world.get(village, Market)
        stock = market.stock.get(self.good, 0)
        # Villagers make only what is wanted, so a good that nobody uses up has to be asked for.
        if target_of(world, market, self.good) <= stock and self.good not in market.orders:
            order = SetTarget(player, village, self.good, stock + more)
            return Lead(Reason("lead_target", {"good": self.good}), command=order, action="village")
        return Lead(waiting=True)


class Happiness(Requirement):
    """The average in the largest village, in percent."""

    key = "happiness"

    count: Annotated[int, Field(ge=1, le=100)] = 50

    def have(self, world: World) -> int:
        village = advice.main_village(world)
        return round(100 * mean_happiness(world, village)) if village and people_of(world, village) else 0

    def lead(self, world: World, player: Entity, more: int) -> Lead:
        return advice.building(world, player, advice.cheer_to_build(world))
