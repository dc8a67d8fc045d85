"""What the prompt says during a chase and in the saddle."""

import math
from collections.abc import Sequence

from ecs_village.core.events import Event
from ecs_village.sim.mounts.catching import Catch, slowed_by
from ecs_village.sim.mounts.fleeing import is_after, pressure_on, tiring_effort
from ecs_village.sim.mounts.mount import (
    Dismounted,
    MountCaught,
    Mounted,
    is_just_let_go,
    is_restless,
    quarry_of,
    wind_of,
)
from ecs_village.sim.prompts import Prompt
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.terrain import Surface
from ecs_village.sim.things import Identity
from ecs_village.ui.actions import Action
from ecs_village.ui.bike.numbers import threshold_on_show
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface
from ecs_village.ui.widgets import Hint

_LOOKING_SPEED = 5.0
"""Any faster, and each passing tree would flash its refusal."""
_METER_STEPS = 90
_STILL_FRESH = 0.9
"""With more wind than this, a mount that the rider is not heading for was never being chased."""


def mount_offers(ui: Interface, play: Play, prompt: Prompt | None) -> tuple[list[Hint], float | None] | None:
    """The lines of the prompt and its meter, or None if no mount is in play."""
    world, player, words = play.world, play.player, ui.words
    rider = world.get(player, Rider)
    if mounted := world.find(player, Mounted):
        hints = [Hint((Action.INTERACT,), words("mount_dismount"))]
        if prompt and prompt.refusal and abs(rider.speed) < _LOOKING_SPEED:
            hints.append(Hint((), words.reason(prompt.refusal)))
        elif is_restless(world, mounted):
            hints.append(Hint((), words("mount_restless")))
        elif surface := slowed_by(world, mounted.mount):
            hints.append(Hint((), words("mount_slow", ground=words.within(ui.content.get(Surface, surface).name))))
        return hints, _stepped(mounted.stamina)
    if prompt and isinstance(prompt.command, Catch):
        catch = words("mount_catch", thing=prompt.target.thing)
        return [Hint((Action.INTERACT,), catch), Hint((Action.JUMP,), words("mount_or_jump"))], None
    quarry = quarry_of(world, player)
    if quarry is None or is_just_let_go(world, quarry):
        return None
    wind, thing = wind_of(world, quarry), world.get(quarry, Identity).thing
    other_business = prompt and prompt.command
    if not is_after(world, player, quarry) and (other_business or wind > _STILL_FRESH):
        return None
    if pressure_on(world, quarry, player) or not wind:
        return [Hint((), words("mount_tiring" if wind else "mount_winded", thing=thing))], _stepped(wind)
    if other_business:
        return None
    if whole := threshold_on_show(ui):
        watts = math.floor(tiring_effort(world, quarry) * whole / 5) * 5 + 5
        return [Hint((), words("mount_chase_watts", thing=thing, count=watts))], _stepped(wind)
    if ui.host.bikes.has_pedals:
        return [Hint((), words("mount_chase_pedals", thing=thing))], _stepped(wind)
    return [Hint((Action.SPRINT,), words("mount_chase", thing=thing))], _stepped(wind)


def _stepped(share: float) -> float:
    """The prompt is drawn afresh whenever this changes."""
    return round(share * _METER_STEPS) / _METER_STEPS


def post_mount_news(ui: Interface, play: Play, events: Sequence[Event]) -> None:
    for event in events:
        match event:
            case MountCaught(play.player, mount):
                ui.notices.post(ui.words("mount_caught", thing=play.world.get(mount, Identity).thing))
            case Dismounted(play.player, mount, True) if identity := play.world.find(mount, Identity):
                ui.notices.post(ui.words("mount_threw", thing=identity.thing), good=False)
