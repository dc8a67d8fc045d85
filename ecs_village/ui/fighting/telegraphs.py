"""Warnings of a blow to come. An attack's is a blue ring round a shield, and a break's a red diamond round a bolt."""

import math
from dataclasses import replace

import numpy as np

from ecs_village.core.geometry import Shape, clamp
from ecs_village.core.world import Entity
from ecs_village.sim.fighting.blows import Shot, reach_of
from ecs_village.sim.fighting.danger import is_foe
from ecs_village.sim.fighting.fighter import Stance, rules_of, winding_up
from ecs_village.sim.things import Position, definition
from ecs_village.sim.world import World
from ecs_village.ui import theme
from ecs_village.ui.actions import Action
from ecs_village.ui.canvas import Box, Canvas, around
from ecs_village.ui.fighting.gauges import DARK
from ecs_village.ui.screen import Screen
from ecs_village.ui.theme import Rgba
from ecs_village.ui.widgets import Hint, draw_hint, hint_width
from ecs_village.view.frame import Mark

RADIUS = 38
COLORS: dict[str, Rgba] = {"attack": (0.45, 0.78, 1.0, 1.0), "break": (1.0, 0.33, 0.22, 1.0)}
_PIECES = 48
_MOST_MARKS = 8


def wound_share(world: World, stance: Stance) -> float:
    return clamp((world.tick - stance.since) / max(1, stance.lands_at - 1 - stance.since), 0.0, 1.0)


def _outline(kind: str, x: float, y: float, share: float) -> np.ndarray:
    """Clockwise from the top, as rows for `Canvas.tiles`."""
    angles = np.linspace(0, math.tau, _PIECES + 1)
    across, up = np.sin(angles), -np.cos(angles)
    radii = RADIUS - 7 if kind == "attack" else (RADIUS + 1) / (abs(across) + abs(up))
    corners = np.stack((x + across * radii, y + up * radii), axis=1)
    steps, rows = np.diff(corners, axis=0), np.zeros((_PIECES, 9))
    rows[:, :2], rows[:, 2], rows[:, 3] = corners[:-1] + steps / 2, np.hypot(*steps.T) + 2.5, 8
    rows[:, 4], rows[:, 5:] = np.arctan2(steps[:, 1], steps[:, 0]), (0.36, 0.33, 0.3, 1.0)
    rows[: round(share * _PIECES), 5:] = COLORS[kind]
    return rows


def draw_telegraph(screen: Screen, canvas: Canvas, kind: str, share: float, x: float, y: float, *, told: bool) -> Box:
    """With `told`, the answer and its button stand beside it. Returns the room that it all takes."""
    taken = around(x, y, 2 * RADIUS)
    if told:
        words = screen.ui.words
        hint = Hint(
            (Action.BLOCK,) if kind == "attack" else (Action.BREAK, Action.BRAKE), words(f"fight_answer_{kind}")
        )
        width = hint_width(screen, canvas, hint, theme.ROW_TEXT)
        left = x + RADIUS + 18 if x + RADIUS + 40 + width < canvas.width else x - RADIUS - 18 - width
        card = around(left + width / 2, y, width + 18, 42)
        taken = replace(taken, x=min(taken.x, card.x), width=max(taken.right, card.right) - min(taken.x, card.x))
        canvas.panel(card, DARK, 12)
        hotspots = len(canvas.hotspots)
        draw_hint(screen, canvas, hint, left, y, theme.ROW_TEXT)
        del canvas.hotspots[hotspots:]  # it comes and goes under the pointer, and must not catch a click
    if kind == "attack":
        canvas.panel(around(x, y, 2 * RADIUS), DARK, RADIUS)
    else:
        canvas.panel(around(x, y, RADIUS * 1.85), DARK, 5, turn=math.pi / 4)
    canvas.tiles(_outline(kind, x, y, share))
    canvas.sign("shield" if kind == "attack" else "bolt", x, y, 34, theme.WHITE)
    canvas.urgent.append(taken)
    return taken


def danger_marks(world: World, player: Entity) -> list[Mark]:
    """On the ground: where a sweeping blow will reach, filling as it nears, and where a missile will land."""
    marks = []
    for foe, stance in world.each(Stance):
        move = rules_of(world, foe).moves.get(stance.move or "") if winding_up(world, foe) else None
        if move and move.sweeps and not move.missile and is_foe(world, player, foe):
            at, color = world.get(foe, Position), COLORS[move.kind][:3]
            reach_m = reach_of(world, foe, move) + definition(world, player).radius
            for share, line_m, fill in ((1.0, 0.16, 0.16), (wound_share(world, stance), 0.05, 0.35)):
                marks.append(Mark(Shape(at.x, at.z, at.heading, radius=reach_m * share), color, line_m, fill, move.arc))
    shots = (shot for _, shot in world.each(Shot) if shot.target == player)
    return [*marks, *(Mark(Shape(*shot.end, radius=1.0), COLORS["attack"][:3], 0.1, 0.3) for shot in shots)][
        :_MOST_MARKS
    ]
