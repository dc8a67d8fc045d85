"""Progression: the lessons of the first ten minutes, and the climb from rank to rank.

Importing a module is what teaches the loader its requirements.
"""

from ecs_village.sim.progress import deeds, requirements

__all__ = ["deeds", "requirements"]
