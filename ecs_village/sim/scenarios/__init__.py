"""Scenarios: how a new game begins."""

from ecs_village.sim.scenarios.beginning import Beginning, begin, prepare
from ecs_village.sim.scenarios.placed import Placed
from ecs_village.sim.scenarios.scenario import Scenario, scenarios

__all__ = ["Beginning", "Placed", "Scenario", "begin", "prepare", "scenarios"]
