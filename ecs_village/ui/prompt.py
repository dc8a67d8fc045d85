"""The prompt at the foot of the HUD: what can be done here, and how far the work has got."""

from collections.abc import Mapping

from ecs_village.core.world import Entity
from ecs_village.sim.buildings.commands import Building, Demolish
from ecs_village.sim.chests.chest import Chest
from ecs_village.sim.construction import ConstructionStage, construction_progress
from ecs_village.sim.economy.flags import Flag, SendVillagers
from ecs_village.sim.economy.orders import Deliver, delivery
from ecs_village.sim.goods import contents
from ecs_village.sim.harvest import Harvestable, harvest_progress
from ecs_village.sim.prompts import Prompt
from ecs_village.sim.riding.rider import Rider
from ecs_village.sim.things import Identity
from ecs_village.sim.villagers import Villager
from ecs_village.sim.villages import Village
from ecs_village.sim.why.asking import name_of
from ecs_village.sim.work import Task, Working
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.mounts import mount_offers
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Interface, Screen
from ecs_village.ui.stock import in_order
from ecs_village.ui.widgets import Hint, draw_hint, draw_meter, hint_width

_NARROWEST_PROMPT, _ABOVE_PANEL = 340, 130
STOPPED = 1.5
"""Buildings only offer something to a rider slower than this, so that a village street is not a string of prompts."""


def demolishable(play: Play, prompt: Prompt) -> int | None:
    entity = prompt.target.entity
    return entity if entity and not Demolish(play.player, entity).check(play.world) else None


def offers(
    ui: Interface, play: Play, prompt: Prompt | None, beside: Entity | None, talk: Hint | None
) -> tuple[list[Hint], float | None]:
    """The lines of the prompt, and how far along the work is."""
    world, words = play.world, ui.words
    beside = beside if beside and world.exists(beside) else None
    inspecting = Hint((Action.INSPECT,), words("inspect_one", name=name_of(world, beside))) if beside else None
    if working := world.find(play.player, Working):
        target: int | None = working.target
        doing = words(world.content.get(Task, working.task).prompt, thing=world.get(working.target, Identity).thing)
        pedals = ui.host.bikes.has_pedals
        harder = Hint((), words("work_pedal_harder")) if pedals else Hint((Action.FORWARD,), words("work_harder"))
        if chest := world.find(working.target, Chest):
            sprinting = Hint((Action.FORWARD, Action.SPRINT), words("chest_sprint"))
            harder = Hint((), words("chest_pedal_hard")) if pedals else sprinting
            return [Hint((), doing), harder, Hint((Action.INTERACT,), words("stop"))], chest.meter
        hints = [Hint((), doing), harder, Hint((Action.INTERACT,), words("stop"))]
    elif talk:
        return [talk, inspecting] if inspecting else [talk], None
    elif chasing := mount_offers(ui, play, prompt):
        return chasing
    elif prompt and (prompt.command or abs(world.get(play.player, Rider).speed) < STOPPED):
        target, thing, hints = prompt.target.entity, prompt.target.thing, []
        if prompt.command and (reason := prompt.command.check(world)):
            hints.append(Hint((), words.reason(reason)))
        elif prompt.line:
            said = words(f"why_{prompt.line.text}", **{"thing": thing, **prompt.line.values})
            hints.append(Hint((Action.INTERACT,) if prompt.command else (), said))
        elif prompt.task:
            hints.append(Hint((Action.INTERACT,), words(world.content.get(Task, prompt.task).prompt, thing=thing)))
        elif target and isinstance(prompt.command, Deliver):
            load = _goods(ui, delivery(world, play.player, target))
            hints.append(Hint((Action.INTERACT,), words("deliver", goods=load)))
        elif target and prompt.command:
            hints.append(Hint((Action.INTERACT,), words("pick_up", goods=_goods(ui, contents(world, target)))))
        elif target and (flag := world.find(target, Flag)):
            hints.append(Hint((), words("flag_for", good=flag.good)))
        elif target and (village := world.find(target, Village)):
            hints.append(Hint((), words("centre_of", village=village.name)))
        else:
            hints.append(Hint((), words.name(thing)))
        if prompt.order and (world.count(Villager) or not isinstance(prompt.order, SendVillagers)):
            sending = isinstance(prompt.order, SendVillagers)
            hints.append(Hint((Action.SEND,), words("action_send" if sending else "take_down_flag")))
        if inspecting or world.find(target or 0, Building):
            hints.append(inspecting or Hint((Action.INSPECT,), words("action_inspect")))
        if demolishable(play, prompt):
            hints.append(Hint((Action.DEMOLISH,), words("demolish")))
    else:
        return [inspecting] if inspecting else [], None
    if target and world.find(target, ConstructionStage):
        return hints, construction_progress(world, target)
    return hints, harvest_progress(world, target) if target and world.find(target, Harvestable) else None


def _goods(ui: Interface, goods: Mapping[str, int]) -> str:
    words = ui.words
    return ", ".join(words("amount", count=goods[good], good=good) for good in in_order(ui.content, goods))


def _fitted(screen: Screen, canvas: Canvas, hint: Hint, size: float, room: float) -> Hint:
    glyphs = hint_width(screen, canvas, Hint(hint.actions, ""), size)
    return Hint(hint.actions, canvas.shortened(hint.text, size, False, room - glyphs))


def draw_prompt(
    screen: Screen,
    canvas: Canvas,
    hints: list[Hint],
    progress: float | None,
    left: float,
    right: float,
    over: Box | None,
) -> None:
    if not hints:
        return
    bottom, end = (over.y - 8, over.right) if over else (canvas.height - 20, None)
    second = sum(hint_width(screen, canvas, hint, theme.SMALL) + 20 for hint in hints[1:]) - 20
    if right - left < max(_NARROWEST_PROMPT, second + 32):  # at a large interface scale, it goes above the ride panel
        left, bottom, end = 20, min(bottom, canvas.height - 20 - _ABOVE_PANEL), right
    room = right - left - 32
    if len(hints) == 1 and not hints[0].actions and progress is None:  # a reason, which has to be read to its end
        hints = [Hint((), line) for line in canvas.wrapped(hints[0].text, 21, room, 2)] or hints
    else:
        hints = [_fitted(screen, canvas, hints[0], 21, room - (0 if progress is None else 106)), *hints[1:]]
    first = hint_width(screen, canvas, hints[0], 21) + (0 if progress is None else 106)
    second = sum(hint_width(screen, canvas, hint, theme.SMALL) + 20 for hint in hints[1:]) - 20
    width, height = max(first, second) + 32, 84 if hints[1:] else 48
    x = min(max(left, end - width if end else (canvas.width - width) / 2), right - width)
    box = Box(x, bottom - height, width, height)
    canvas.panel(box, theme.PANEL, 12)
    draw_hint(screen, canvas, hints[0], box.x + 14, box.y + 24, 21)
    if progress is not None:
        draw_meter(canvas, Box(box.right - 106, box.y + 19, 90, 10), progress)
    x = box.x + 14
    for hint in hints[1:]:
        x += draw_hint(screen, canvas, hint, x, box.y + 60, theme.SMALL) + 20
