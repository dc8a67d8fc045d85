"""The general verbs. Importing a module is what teaches the loader its verbs."""

from ecs_village.sim.plans.verbs import changing, flow, kindling, moving, showing, waterside

__all__ = ["changing", "flow", "kindling", "moving", "showing", "waterside"]
