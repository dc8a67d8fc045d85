"""What each member of the cast is playing: phases, and the fades between standing, a gait and an action."""

from dataclasses import dataclass

import numpy as np

from ecs_village.core.arrays import Array
from ecs_village.core.easing import smooth
from ecs_village.view.cast import Cast
from ecs_village.view.repertoire import FASTEST, NO_STRIP, Repertoire, Repertoires

_SPEED_LAG_S = 0.1
_LEAN_LAG_S = 0.14
_FADE_IN_S, _FADE_OUT_S = 0.16, 0.22
_SHUFFLE_SPEED = 0.55
"""Turning on the spot moves the feet as this many metres a second would."""
_LEAN_RADIANS = 0.034
"""At full lock, for each metre a second up to ten."""
_PITCH_PER_SURGE = 0.16
"""How far a body tips into speeding up or back from braking, for each metre a second that its gait lags by."""
_MOST_PITCH = 0.22
_MID_JUMP = 0.4
ACTION = 3
"""The layer of a jump or a task."""


@dataclass(frozen=True, slots=True, eq=False)
class Layers:
    """(actors, 4): standing, the gaits on either side of the speed, and a jump or a task."""

    strips: Array
    phases: Array
    weights: Array
    advances: Array
    """How far each phase went in this frame."""
    fading: list[int]
    """The actors who are between unlike poses."""
    aloft: Array
    """By actor, from 0 on the ground to 1 in a jump."""
    going: Array
    """By actor, how much its gaits show."""
    cut_short: list[tuple[int, int, float]]
    """The row, strip and phase of each clip that gave way to another while it still showed."""


class Motion:
    def __init__(self, cast: Cast, repertoires: Repertoires, before: "Motion | None", old: Array) -> None:
        """`old` is each member's row in `before`, or -1."""
        self._cast, self._repertoires = cast, repertoires
        self._state: Array = np.zeros((9, len(cast.members)))
        self.leans: Array = self._state[:2]
        """To the right in radians, and forwards in metres for each metre of height."""
        self._speed, self._standing, self._gait, self._action, self._acted, self._fade, self._began = self._state[2:]
        self._standing[:], self._gait[:], self._action[:] = cast.quirk, cast.quirk * 7 % 1, NO_STRIP
        self._tempo = (0.9 + 0.2 * (cast.quirk * 31 % 1)) / repertoires.table.seconds[cast.stand]
        self._new: Array | None = old < 0
        self._cut_short: list[tuple[int, int, float]] = []
        if before:
            self._state[:, old >= 0] = before._state[:, old[old >= 0]]

    def is_new(self, row: int) -> bool:
        return self._new is not None and bool(self._new[row])

    def pin(self, row: int, phase: float) -> None:
        self._standing[row] = self._gait[row] = phase

    def change_hands(self, row: int, was: Repertoire, now: Repertoire) -> None:
        """A jump goes on, in the strip for what they now hold."""
        if self._action[row] == was.jump:
            self._action[row] = now.jump

    def advance(self, dt: float, speed: Array, turning: Array, airborne: Array, phase: Array, began: Array) -> Layers:
        cast = self._cast
        # With no past to ease from, or no time to do it in, a pose is simply what was asked for.
        settled, self._new = self._new if dt else np.ones(len(speed), bool), None
        easing: Array | float = dt if settled is None else np.where(settled, 1e3, dt)
        self._speed += (speed - self._speed) * -np.expm1(-easing / _SPEED_LAG_S)
        pitch = np.minimum(np.maximum((speed - self._speed) * _PITCH_PER_SURGE, -_MOST_PITCH), _MOST_PITCH)
        leans = np.array((turning * np.minimum(speed, 10) * _LEAN_RADIANS, pitch))
        self.leans += (leans - self.leans) * -np.expm1(-easing / _LEAN_LAG_S)

        pace = np.minimum(np.maximum(abs(self._speed), abs(turning) * _SHUFFLE_SPEED), FASTEST)
        moving = np.minimum(pace / cast.slowest, 1)
        gait, stride_m = self._repertoires.gaits_at(cast.lane + pace)
        faster, slower = np.modf(gait)
        strips = np.empty((4, len(speed)), np.intp)
        advances, phases, weights = np.zeros((3, 4, len(speed)))
        strips[0], strips[1], strips[2] = cast.stand, slower, np.ceil(gait)
        advances[0] = self._tempo * dt
        # Mixed with standing, a gait's steps are shorter by its share.
        advances[1:3] = np.copysign(pace * dt / (stride_m * moving + 1e-9), self._speed + 1e-3)
        phases[0] = self._standing[:] = (self._standing + advances[0]) % 1
        phases[1:3] = self._gait[:] = (self._gait + advances[1]) % 1

        strips[3], going, acting = cast.stand, moving, weights[3]
        aloft, self._cut_short = acting, []
        if np.count_nonzero(airborne) or np.maximum(self._action, cast.task).max() != NO_STRIP:
            advances[3] = self._act(dt, easing, (airborne > 0) & (cast.jump != NO_STRIP), phase, began, moving)
            strips[3], phases[3] = np.where(self._action < 0, cast.stand, self._action), self._acted
            acting[:] = smooth(self._fade)
            going, aloft = moving * (1 - acting), acting * (self._action == cast.jump)
        weights[0], weights[2] = 1 - acting - going, going * faster
        weights[1] = going - weights[2]
        (fading,) = (np.maximum(np.maximum(weights[0], going), acting) < 0.985).nonzero()
        return Layers(strips.T, phases.T, weights.T, advances.T, fading.tolist(), aloft, going, self._cut_short)

    def _act(
        self, dt: float, easing: Array | float, jumping: Array, phase: Array, began: Array, moving: Array
    ) -> Array:
        """Starts, plays and fades jumps and tasks. Returns how far their phases went."""
        cast, working = self._cast, self._cast.task != NO_STRIP
        wanted = np.where(working, cast.task, np.where(jumping, cast.jump, self._action))
        again = jumping & ~working & (self._fade < 1) & (self._acted > _MID_JUMP)
        starting = (wanted != self._action) | again | (working & (began != self._began))
        self._began[:] = began
        for row in (starting & working & (self._fade > 0)).nonzero()[0].tolist():
            self._cut_short.append((row, int(self._action.item(row)), self._acted.item(row)))
        self._acted[starting] = np.where(working, phase, _MID_JUMP * (np.asarray(easing) > 100))[starting]
        self._action[:] = wanted

        # A task's phase may fall back a little between ticks, which is not a whole lap.
        task_advance = np.maximum((phase - self._acted + 0.1) % 1 - 0.1, 0) if dt else (phase - self._acted) % 1
        jump_advance = np.minimum(dt / self._repertoires.table.seconds[cast.jump], 1 - self._acted)
        advance: Array = np.where(working, task_advance, jump_advance * (self._action == cast.jump))
        self._acted += advance
        self._acted[working] %= 1

        # A worker who is still stepping up to the job keeps walking.
        goal = np.where(working, 1 - moving, jumping)
        self._fade += np.minimum(np.maximum(goal - self._fade, -easing / _FADE_OUT_S), easing / _FADE_IN_S)
        self._action[(self._fade <= 0) & ~working] = NO_STRIP
        return advance
