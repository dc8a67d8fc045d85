"""A fight from the player's seat: when the three buttons are live, what they send, and all that is drawn of it."""

from collections.abc import Sequence
from dataclasses import replace

from ecs_village.core.events import Event
from ecs_village.core.world import Entity
from ecs_village.sim.fighting.blows import Shot, Struck
from ecs_village.sim.fighting.danger import Difficulty, SetDifficulty, difficulty_id
from ecs_village.sim.fighting.duelling import Attack, Break, HoldGuard, Intent, Lock, check_fight
from ecs_village.sim.fighting.fighter import Stance, stance_of, winding_up
from ecs_village.sim.fighting.stances import Exhausted, WoundUp
from ecs_village.sim.health import Fallen, Slain
from ecs_village.sim.riding.rider import STEADY_EFFORT, Footwork
from ecs_village.ui.actions import Action, Axes
from ecs_village.ui.canvas import Box, Canvas
from ecs_village.ui.fighting.buttons import draw_buttons
from ecs_village.ui.fighting.defeat import Blackout
from ecs_village.ui.fighting.foes import BOSS_HEIGHT, Foes
from ecs_village.ui.fighting.numbers import Numbers
from ecs_village.ui.fighting.telegraphs import danger_marks
from ecs_village.ui.fighting.vitals import Vitals
from ecs_village.ui.play import Play
from ecs_village.ui.screen import Screen
from ecs_village.view.frame import Mark

_WARNING_S, _LINGERS_S = 0.25, 1.2
"""The buttons change a moment after the HUD does, and change back only when the last presses have died away."""


class Fight:
    def __init__(self, screen: Screen, play: Play) -> None:
        self._screen, self._ui, self._play = screen, screen.ui, play
        self._foes, self._numbers = Foes(screen, play), Numbers(screen.ui, play)
        self.vitals, self.blackout = Vitals(screen.ui, play), Blackout(screen.ui, play)
        self.is_on = False
        """Whether the fighting buttons are live."""
        self._near_s = self._clear_s = 0.0
        self._felled = self._fleeing = False

    @property
    def squared_up(self) -> bool:
        return self._play.world.has(self._play.player, Footwork)

    @property
    def foe(self) -> Entity | None:
        lock = self._play.world.find(self._play.player, Lock)
        return lock.foe if lock else None

    def under_boss(self, lane: Box) -> Box:
        """What is left of it below a boss's bar."""
        return replace(lane, y=lane.y + BOSS_HEIGHT + 8) if self._foes.boss else lane

    def strike(self, action: Action) -> None:
        play = self._play
        command = (Attack if action == Action.ATTACK else Break)(play.player)
        if not command.check(play.world):
            play.send(command)

    def carrying_on(self, axes: Axes) -> Axes:
        """The pull that made the rider turn tail runs them away, and brakes again only once it has been let go."""
        lock = self._play.world.find(self._play.player, Lock)
        self._fleeing = axes.brake and (self._fleeing or bool(lock and lock.runs_at is not None))
        if not self._fleeing:
            return axes
        return replace(axes, brake=False, effort=axes.effort if axes.pedals else STEADY_EFFORT)

    def update(self, dt: float, axes: Axes) -> None:
        ui, play = self._ui, self._play
        self._keep_difficulty()
        ui.inputs.square_up(squared=self.squared_up or self._fleeing)
        if ui.paused:
            return
        self._switch(dt)
        self._guard(raised=axes.guard or (not axes.brake and self._awaits_a_blow()))
        self._foes.update(dt)
        self._numbers.update(dt)
        self.vitals.update(dt, fighting=play.world.has(play.player, Lock))
        self.blackout.update(dt)

    def _keep_difficulty(self) -> None:
        play, chosen = self._play, self._ui.host.settings.difficulty
        wanted = self._ui.content.find(Difficulty, chosen) if chosen else None
        play.outbox[:] = [command for command in play.outbox if not isinstance(command, SetDifficulty)]
        if wanted and wanted != difficulty_id(play.world):
            play.send(SetDifficulty(play.player, wanted))

    def _switch(self, dt: float) -> None:
        world, player, host = self._play.world, self._play.player, self._ui.host
        down, able = world.has(player, Fallen), not check_fight(world, player)
        near = able and world.has(player, Lock)
        self._near_s, self._clear_s = (self._near_s + dt, 0.0) if near else (0.0, self._clear_s + dt)
        if not self.is_on and self._near_s > _WARNING_S:
            self.is_on = True
            host.cue("foe_near")
        if self._felled and not near:
            self._felled = False
            if not down:
                host.cue("fight_won")
                if not host.settings.has_won_a_fight:
                    host.change_settings(host.settings.model_copy(update={"has_won_a_fight": True}))
        if not down and (not able or self._clear_s > _LINGERS_S):
            self.is_on = False

    def _awaits_a_blow(self) -> bool:
        """A guard that went up early stays up for the attack that is on its way."""
        world, player = self._play.world, self._play.player
        if stance_of(world, player) != "block":
            return False
        coming = (stance for foe, stance in world.each(Stance) if stance.kind == "attack" and winding_up(world, foe))
        return any(each.target == player for each in coming) or any(
            shot.target == player for _, shot in world.each(Shot)
        )

    def _guard(self, *, raised: bool) -> None:
        world, player, outbox = self._play.world, self._play.player, self._play.outbox
        raised = raised and stance_of(world, player) != "exhausted" and not check_fight(world, player)
        intent, sent = world.find(player, Intent), [each.raised for each in outbox if isinstance(each, HoldGuard)]
        if raised != (sent[-1] if sent else bool(intent and intent.guarding)):
            outbox.append(HoldGuard(player, raised))

    def notice(self, events: Sequence[Event]) -> None:
        world, player, cue = self._play.world, self._play.player, self._ui.host.cue
        for event in events:
            match event:
                case WoundUp(entity, kind) if (stance := world.find(entity, Stance)) and stance.target == player:
                    self._look_up()
                    cue(f"warn_{kind}")
                case Struck(_, by, _, _, True) if by == player:
                    cue("telling_blow")
                case Exhausted(entity) if entity == player:
                    self._ui.inputs.lower_guard()
                case Slain(_, by) if by == player and self.is_on:
                    self._felled = True
        self._numbers.notice(events)
        self.vitals.notice(events)
        self.blackout.notice(events)

    def _look_up(self) -> None:
        """From any page under which the game runs on, since the blow could be neither seen nor met from there."""
        for screen in () if self._ui.paused else self._ui.screens[:0:-1]:
            screen.handle(Action.BACK)

    def marks(self) -> list[Mark]:
        return danger_marks(self._play.world, self._play.player)

    def draw_overhead(self, canvas: Canvas, lane: Box) -> None:
        """`lane` is where a boss's bar may go."""
        self.vitals.draw_wound(canvas)
        warnings = self._foes.draw(canvas, lane)
        self._numbers.draw(canvas, warnings)

    def draw_buttons(self, canvas: Canvas, bottom: float) -> float | None:
        """Returns their left edge, if they are up."""
        if not (self.is_on or self._near_s):
            return None
        ui, settings = self._ui, self._ui.host.settings
        explained = settings.guidance and not settings.has_won_a_fight
        stamp = ui.inputs.device, ui.inputs.bindings, ui.host.bikes.has_pedals, explained, bottom
        return canvas.kept("fight", stamp, lambda: draw_buttons(ui, canvas, bottom, explained=explained))
