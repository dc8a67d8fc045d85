"""Hand-made valleys in which a rider cannot get to everything."""

from collections.abc import Iterator
from itertools import islice

from ecs_village.core.errors import BadInput
from ecs_village.packs.content import Content
from ecs_village.sim.design.parts import Flaw, Site, named
from ecs_village.sim.scenarios import Scenario, begin, prepare
from ecs_village.sim.scenarios.reach import out_of_reach
from ecs_village.sim.valley import Landscape

_LARGEST_M, _MOST = 1024, 8
"""Each has to be grown, so a check looks only at so many, and only at small ones."""
_WHY = {"water": "is in the water", "steep": "is on a cliff", "cut_off": "cannot be reached from the start"}


def level_flaws(content: Content) -> Iterator[Flaw]:
    small = (
        (full_id, each)
        for full_id, each in content.all(Scenario).items()
        if each.keeps_its_land and not each.district and content.get(Landscape, each.landscape).size_m <= _LARGEST_M
    )
    for full_id, scenario in islice(small, _MOST):
        site, beginning = Site(Scenario, full_id), prepare(content, full_id)
        try:
            world = begin(content, beginning).world
        except BadInput:
            yield Flaw(site.at("starts_at"), 'the valley has no room for this cave: try another "seed"')
            continue
        for each in out_of_reach(content, scenario, beginning, world):
            if why := _WHY.get(each.why):
                if each.kind == "start":
                    yield Flaw(site.at("player", "at"), f"the start {why}, so the player begins on the nearest land")
                elif each.index < 0:
                    yield Flaw(site.at("landscape"), f"its {named(each.what)} {why}: open a way to it")
                else:
                    listed = "treasure" if each.kind == "treasure" else "things"
                    yield Flaw(site.at(listed, each.index, "at"), f"this {why}: move it, or reshape the ground")
