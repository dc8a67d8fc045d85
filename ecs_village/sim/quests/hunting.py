"""The mission of defeating enemies."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ecs_village.core.world import Entity
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault
from ecs_village.sim.areas import on_ground, place_above
from ecs_village.sim.bodies import place_of
from ecs_village.sim.enemies.enemy import EnemyBlock, EnemyDefeated, is_enemy
from ecs_village.sim.enemies.shooing import vanish
from ecs_village.sim.language import within
from ecs_village.sim.quests.quest import Quest, area_of_quest
from ecs_village.sim.quests.scattering import open_place_near, scatter
from ecs_village.sim.quests.templates import Counts, Distances, Gaps, Leg, Mission, luck, roll
from ecs_village.sim.things import Thing, ThingId, one_of, spawn
from ecs_village.sim.world import Reason, World

_MOST = 12


def _at_large(world: World, quest: Quest) -> list[Entity]:
    return [each for each in quest.foes if is_enemy(world, each)]


class DefeatEnemies(Mission):
    """They are put out in the country when it is taken. Any other of their kind counts too, slain or shooed."""

    key, gaps = "defeat", ("count", "thing", "one")

    things: Annotated[tuple[ThingId, ...], Field(min_length=1)]
    """One is drawn. Each needs an `enemy` block."""
    count: Counts = (1, 3)
    """The least and the most, up to 12."""
    metres: Distances = (120, 350)
    """From the village's centre."""

    def faults(self, content: Content) -> Iterator[Fault]:
        for index, thing in enumerate(self.things):
            if not content.get(Thing, thing).block(EnemyBlock):
                yield Fault(("things", index), f'{thing} has no "enemy" block, so it cannot be defeated')
        if self.count[1] > _MOST:
            yield Fault(("count",), f"a quest puts out at most {_MOST} enemies")

    def draw(self, world: World, quest: Quest) -> Gaps | None:
        quest.places = scatter(world, quest, roll(world, self.count), self.metres)
        if len(quest.places) < self.count[0]:
            return None
        quest.thing, quest.count = self.things[luck(world).integers(len(self.things))], len(quest.places)
        name = within(world.content, world.content.get(Thing, quest.thing).name)
        return {"count": str(quest.count), "thing": name, "one": one_of(world, quest.thing)}

    def tend(self, world: World, entity: Entity, quest: Quest) -> None:
        """One that goes any other way, as by its own mind's doing, is replaced."""
        if not (quest.player and quest.thing and world.content.get(Thing, quest.thing).block(EnemyBlock)):
            return
        quest.foes, area = _at_large(world, quest), area_of_quest(world, quest)
        for near in quest.places[quest.done + len(quest.foes) :]:
            place = open_place_near(world, quest, near)
            heading = luck(world).uniform(-math.pi, math.pi)
            quest.foes.append(spawn(world, quest.thing, on_ground(world, area, place, heading)))

    def note_defeat(self, quest: Quest, defeated: EnemyDefeated) -> None:
        if defeated.thing == quest.thing:
            quest.done = min(quest.count, quest.done + 1)

    def leg(self, world: World, player: Entity, entity: Entity, quest: Quest) -> Leg:
        here = place_above(world, player)
        foes = sorted(_at_large(world, quest), key=lambda each: math.dist(here, place_of(world, each)))
        nearest, *others = [place_of(world, each) for each in foes] or quest.places
        line = Reason("quest_defeat", {"thing": quest.thing or "", "done": quest.done, "all": quest.count})
        return Leg(line, nearest, tuple(others), target=foes[0] if foes else None)


def call_off(world: World, quest: Quest) -> None:
    for each in _at_large(world, quest):
        vanish(world, each)
