"""A scenario's definition."""

import math
from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from ecs_village.core.geometry import Point, Shape
from ecs_village.packs.content import Content
from ecs_village.packs.schema import Fault, Prose, Ref, Schema, TimeOfDay
from ecs_village.sim.buildings.catalogue import buildable_block
from ecs_village.sim.caves.cave import EntranceBlock
from ecs_village.sim.loot.treasure import MOST_SPOTS
from ecs_village.sim.quests.quest import QuestId
from ecs_village.sim.ranking import RankId
from ecs_village.sim.riding.rider import RiderBlock
from ecs_village.sim.scenarios.district import District
from ecs_village.sim.scenarios.placed import MOST_PLACED, Lane, Placed, Treasure, crowding_faults
from ecs_village.sim.scenarios.strokes import MOST_STROKES, Stroke, stroke_faults
from ecs_village.sim.things import ModelId, Thing, ThingId
from ecs_village.sim.valley import Landscape
from ecs_village.sim.villagers import VillagerBlock
from ecs_village.sim.weather import WeatherId


class Scenario(Schema):
    """How a game begins."""

    name: Annotated[str, Prose()]
    description: Annotated[str, Prose()] = ""
    picture: ModelId | None = None
    """Turns beside the description under New game."""
    order: int = 100
    """Its place under New game: lowest first. The first is the default."""
    behind_title: bool = False
    """Whether it is the view behind the title screen. The last one that says so is used."""
    landscape: Annotated[str, Ref("landscapes")]
    """The kind of valley."""
    seed: int = 1
    """Used when none is asked for."""
    same_land: bool = False
    """The land is always that of `seed`, and a seed that is asked for changes only the luck. So it is with `terrain`
    or a `water_level`."""
    terrain: Annotated[tuple[Stroke, ...], Field(max_length=MOST_STROKES)] = ()
    """Strokes that reshape and paint the ground, in order."""
    water_level: Annotated[float, Field(ge=-500, le=2000)] | None = None
    """Floods or drains the valley to this height. Left out, it is the landscape's."""
    time: TimeOfDay = 8.0
    """The time of day at the start."""
    weather: WeatherId | None = None
    """What it starts with. Left out, it is the first that is defined."""
    player: Placed
    """What the player is, where they start, and what they hold."""
    starts_at: ThingId | None = None
    """An entrance to a cave, from the landscape or from `things`. The player starts before the first, facing it."""
    inside: bool = False
    """Starts them just inside it."""
    goal: ThingId | None = None
    """A building that starts pinned."""
    quest: QuestId | None = None
    """It is on offer from the start in the first village, if anyone lives there."""
    rank: RankId | None = None
    """The one that it starts at. Left out, the top, with nothing locked."""
    lessons: bool = False
    """Whether the player is given the lessons."""
    things: tuple[Placed, ...] = ()
    """What stands in the valley at the start."""
    treasure: Annotated[tuple[Treasure, ...], Field(max_length=MOST_SPOTS)] = ()
    """Spots that a loot table fills."""
    lanes: tuple[Lane, ...] = ()
    villager: ThingId | None = None
    """What the `residents` of homes are."""
    district: District | None = None
    """Repeated over the meadow, which grows to fit, until `--villagers` are housed."""

    @property
    def keeps_its_land(self) -> bool:
        return self.same_land or bool(self.terrain) or self.water_level is not None

    def faults(self, content: Content) -> Iterator[Fault]:
        if not content.get(Thing, self.player.thing).block(RiderBlock):
            yield Fault(("player", "thing"), 'a player needs a "rider" block')
        if self.goal and not buildable_block(content, self.goal):
            yield Fault(("goal",), 'a goal needs a "buildable" block')
        entrances = [each.thing for each in content.get(Landscape, self.landscape).caves]
        entrances += [each.thing for each in self.things]
        if self.starts_at and not content.get(Thing, self.starts_at).block(EntranceBlock):
            yield Fault(("starts_at",), 'this needs an "entrance" block')
        elif self.starts_at and self.starts_at not in entrances:
            yield Fault(("starts_at",), 'there is none of these among the landscape\'s "caves" or the "things"')
        if self.inside and not self.starts_at:
            yield Fault(("inside",), 'say which cave, with "starts_at"')
        if self.villager and not content.get(Thing, self.villager).block(VillagerBlock):
            yield Fault(("villager",), 'this needs a "villager" block')
        if not self.villager and (self.district or any(each.residents for each in self.things)):
            yield Fault((), 'say who lives in the homes, with "villager"')
        yield from stroke_faults(self.terrain)
        crowding = list(crowding_faults(self.things))
        yield from crowding or self._placing_faults(content)

    def _placing_faults(self, content: Content) -> Iterator[Fault]:
        size_m = content.get(Landscape, self.landscape).size_m
        places: list[tuple[tuple[str | int, ...], list[Point]]] = [(("player",), self.player.spots())]
        places += [(("things", index), each.spots()) for index, each in enumerate(self.things)]
        places += [(("treasure", index), [each.at]) for index, each in enumerate(self.treasure)]
        for path, spots in places:
            if any(math.hypot(*spot) > size_m / 2 for spot in spots):
                yield Fault((*path, "at"), f"this is off the map, which is {size_m:g} m across")
        for index, other in overlaps(content, self.things):
            message = f'this overlaps the "{other}" listed before it'
            # A level by hand may be unfinished, or lean one ruin on another.
            yield Fault(("things", index, "at"), message, warning=self.keeps_its_land)


def overlaps(content: Content, things: tuple[Placed, ...]) -> Iterator[tuple[int, str]]:
    """The index of each whose footprint lies on an earlier one's, and that one's id."""
    circles, taken = np.empty((3, MOST_PLACED)), list[tuple[str, Shape]]()
    for index, placed in enumerate(things):
        thing = content.get(Thing, placed.thing)
        for right, ahead in placed.spots() if thing.footprint else ():
            outline = thing.outline((-right, ahead), -math.radians(placed.facing))
            x, z, reach = circles[:, : len(taken)]
            gaps = np.hypot(x - outline.centre[0], z - outline.centre[1]) - reach
            near = (taken[each] for each in np.flatnonzero(gaps < outline.reach))
            if other := next((name for name, shape in near if shape.overlaps(outline)), None):
                yield index, other
                break
            circles[:, len(taken)] = *outline.centre, outline.reach
            taken.append((placed.thing, outline))


def scenarios(content: Content) -> list[str]:
    return sorted(content.all(Scenario), key=lambda each: content.get(Scenario, each).order)
