"""Design faults: content that loads and runs, but cannot be what its writer meant."""

from collections.abc import Iterator

from ecs_village.packs.content import Content
from ecs_village.sim.design.charts import chart_flaws
from ecs_village.sim.design.levels import level_flaws
from ecs_village.sim.design.parts import Flaw, Parts
from ecs_village.sim.design.routines import routine_flaws
from ecs_village.sim.design.shortages import shortage_flaws

__all__ = ["Flaw", "design_faults"]


def design_faults(content: Content) -> Iterator[Flaw]:
    parts = Parts(content)
    yield from shortage_flaws(parts)
    yield from routine_flaws(parts)
    yield from chart_flaws(parts)
    yield from level_flaws(content)
