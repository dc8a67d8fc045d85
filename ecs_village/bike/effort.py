"""Effort: the best measure that there is, as a share of what this rider can keep up."""

from collections.abc import Collection
from dataclasses import replace

from ecs_village.bike.household import Cyclist
from ecs_village.bike.live import Live
from ecs_village.bike.zones import effort_of_heart
from ecs_village.sim.riding.rider import MOST_EFFORT

EXPONENT = 2.0
"""On a friction or magnetic brake, power grows about as the square of cadence or speed."""
CREEPING_KMH = 2.0
_HARD_EFFORT = 1.2
"""What someone who is asked to pedal hard for a few seconds is taken to give."""
_LEAST_BY_HEART = 0.3
"""A heart takes a minute to catch up, and the first strokes must move the rider."""


def with_effort(measured: Live, proven: Collection[str], cyclist: Cyclist, level: float | None = None) -> Live:
    """`proven` names the fields that have been above zero at some time. `level` is as in a reading."""
    live, effort = measured, 0.0
    if "power_w" in proven:
        effort = (live.power_w or 0.0) / cyclist.threshold_w
    elif "cadence_rpm" in proven:
        effort = ((live.cadence_rpm or 0.0) / cyclist.threshold_rpm) ** EXPONENT
    elif live.speed_kmh and live.speed_kmh > CREEPING_KMH:
        effort = (live.speed_kmh / cyclist.threshold_kmh) ** EXPONENT
    elif level:
        effort = _HARD_EFFORT * level**EXPONENT
    effort = min(effort, MOST_EFFORT)
    if "power_w" not in proven and (effort or live.power_w is None or "cadence_rpm" in proven):
        turns = live.cadence_rpm is not None or live.speed_kmh is not None or level is not None
        live = replace(live, power_w=None, estimated_w=effort * cyclist.threshold_w if turns else None)
    if effort and cyclist.effort_from == "heart" and live.hr_bpm:
        effort = max(_LEAST_BY_HEART, effort_of_heart(live.hr_bpm, cyclist.max_hr_bpm))
    return replace(live, effort=effort)
